//! Works round the argument parser: its errors in Chinese, and cells that look like options.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::console::Console;
use super::failure::Failure;
use crate::render::language::{Language, Phrase};
use crate::render::report::Status;

/// Writes the hyphen of `-1,-1` as a minus sign, which readers of numbers take for a hyphen and the
/// argument parser does not.
pub(super) fn protect_minus(word: OsString) -> OsString {
    match word.to_str().and_then(|word| word.strip_prefix('-')) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => format!("−{rest}").into(),
        _ => word,
    }
}

/// Prints the help or the version, or what is wrong with the arguments.
pub(super) fn explain(error: &clap::Error, console: Console) -> Result<Status, Failure> {
    let is_help =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if is_help || console.language == Language::English {
        error.print()?;
        return Ok(if error.use_stderr() { Status::Error } else { Status::Found });
    }
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let option = part(ContextKind::InvalidArg).unwrap_or_default();
    let cause = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => format!("这条命令不接受 {option}"),
        (ErrorKind::InvalidSubcommand, _) => {
            format!("没有 {} 这条命令", part(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::MissingRequiredArgument, _) => format!("还需要 {option}"),
        (ErrorKind::MissingSubcommand, _) => "缺少命令".into(),
        (ErrorKind::ArgumentConflict, _) => match part(ContextKind::PriorArg) {
            Some(other) if other != option => format!("{option} 不能与 {other} 同时使用"),
            _ => format!("{option} 只能给出一次"),
        },
        (_, Some(value)) => format!("{option} 的值“{value}”不合法"),
        (ErrorKind::InvalidValue, None) => format!("{option} 需要一个值"),
        _ => "参数不合法".into(),
    };
    let suggestion = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    let mend = (error.source().and_then(|source| source.downcast_ref::<Failure>()))
        .map(|failure| failure.message.zh.clone())
        .or_else(|| part(ContextKind::ValidValue).map(|values| format!("可选的值有 {values}")))
        .or_else(|| suggestion.into_iter().find_map(part).map(|name| format!("是想写 {name} 吗？")))
        .unwrap_or_else(|| "用法见 --help".into());
    Err(Phrase::translating(error, format!("{cause}；{mend}")).into())
}

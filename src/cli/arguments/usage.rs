//! Works round the argument parser: its errors in both languages, and words that look like options.

use std::ffi::{OsStr, OsString};

use clap::error::{ContextKind, ErrorKind};

use crate::app::Failure;
use crate::report::phrase;

/// No argument of a process can hold this character.
const GUARD: char = '\0';

/// Hides the hyphen of a word such as `-1,-1` or `-5.txt`, so that it is not taken for an option.
pub(super) fn protected(word: &OsStr) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!("{GUARD}{}", word.display()).into(),
        _ => word.into(),
    }
}

pub(super) fn unprotected(word: &OsStr) -> &OsStr {
    word.to_str().and_then(|word| word.strip_prefix(GUARD)).map_or(word, OsStr::new)
}

/// What is wrong with the arguments.
pub(super) fn explain(error: &clap::Error) -> Failure {
    let part = |kind| Some(error.get(kind)?.to_string().trim_start_matches(GUARD).to_owned());
    let word =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => {
            phrase!("this command does not take {word}", "这条命令不接受 {word}")
        }
        ErrorKind::InvalidSubcommand => {
            phrase!("there is no command {word}", "没有 {word} 这条命令")
        }
        ErrorKind::MissingSubcommand => phrase!("the command is missing", "缺少命令"),
        ErrorKind::MissingRequiredArgument => phrase!("{word} is missing", "还需要 {word}"),
        ErrorKind::ArgumentConflict => {
            phrase!("{word} can be given only once", "{word} 只能给出一次")
        }
        ErrorKind::InvalidValue => phrase!("{word} needs a value", "{word} 需要一个值"),
        _ => phrase!("{word} has the wrong number of values", "{word} 的值的个数不对"),
    };
    let suggestion = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    let usage = part(ContextKind::Usage).unwrap_or_default();
    let is_in_compare = error.kind() == ErrorKind::InvalidSubcommand && usage.contains("compare");
    let hint = match suggestion.filter(|name| !name.is_empty()) {
        Some(name) => phrase!("did you mean {name}?", "是想写 {name} 吗？"),
        None if is_in_compare => {
            phrase!("write compare paths or compare tours", "请写 compare paths 或 compare tours")
        }
        None => phrase!("see --help", "用法见 --help"),
    };
    phrase!("{cause}; {hint}", "{cause}；{hint}"; cause, hint).into()
}

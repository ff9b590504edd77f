//! The command line: arguments to a question, and an answer to an exit status.
//!
//! It is public only for the binary's sake. It lives in the library so that its matches on the
//! library's enums are exhaustive, and a message that lacks a language does not compile.

mod batch;
mod board_options;
mod board_world;
mod catalog;
mod commands;
mod console;
mod control;
mod failure;
mod format;
mod graph_world;
mod input;
mod options;
mod printer;
mod quantities;
mod sink;
mod typed_cells;
mod usage;
mod world;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use self::commands::Command;
use self::console::Console;
use self::options::LanguageName;
use crate::render::language::Language;
use crate::render::report::Status;

const EXAMPLES: &str = "\
Examples:
  hoofprint tour                              a knight's tour of the 9x9 board
  hoofprint path 0,0 8,8                      a shortest path
  hoofprint tour 0,1                          why there is no tour from here
  hoofprint tour --closed --board 1000x1000   a million cells
  hoofprint compare paths                     ten algorithms on all 6,561 pairs
  hoofprint tour a1 --board chess --strategy warnsdorff -o replay.html
  hoofprint check homework.txt --lang zh

Exit status: 0 found or valid, 1 impossible or invalid, 2 bad input, 3 undecided.";

/// Paths and tours for any piece, board or graph
#[derive(Parser)]
#[command(name = "hoofprint", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of answers and errors [default: from the locale]
    #[arg(long, global = true, help_heading = "Output", display_order = 100)]
    lang: Option<LanguageName>,
}

/// Runs the command that the process's arguments describe.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().map(usage::protect_minus).collect();
    let console = Console { language: language(&words) };
    let result = match Arguments::try_parse_from(words) {
        Ok(Arguments { command, .. }) => {
            command.run(console, <Arguments as clap::CommandFactory>::command)
        }
        Err(error) => usage::explain(&error, console),
    };
    let status = result.unwrap_or_else(|failure| {
        console.error(&failure);
        Status::Error
    });
    ExitCode::from(match status {
        Status::Found | Status::Valid => 0,
        Status::Impossible | Status::Invalid => 1,
        Status::Error => 2,
        Status::Undecided => 3,
    })
}

/// The language is needed before the arguments are parsed, to say what is wrong with them.
fn language(words: &[OsString]) -> Language {
    let words = words.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    let asked = words.skip_while(|&word| word != "--lang").nth(1);
    let is_chinese = match asked.and_then(|name| LanguageName::from_str(name, true).ok()) {
        Some(name) => name == LanguageName::Zh,
        None => sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
    };
    if is_chinese { Language::Chinese } else { Language::English }
}

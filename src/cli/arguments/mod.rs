//! The command line's words as a [`Request`], with help and errors in either language.

mod commands;
mod errors;
mod negative;
mod options;
mod parameter;
mod quantities;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction};
use clap_complete::Shell;
use itertools::Itertools;

use self::commands::Subcommand;
use crate::app::{Failure, Language, Request};
use crate::report::{Phrase, phrase};

const LANGUAGES: &[(&str, Language)] = &[
    ("en", Language::English),
    ("zh", Language::Chinese),
    ("zh-CN", Language::Chinese),
    ("zh_CN", Language::Chinese),
];
const SHELLS: &[(&str, Shell)] = &[
    ("bash", Shell::Bash),
    ("elvish", Shell::Elvish),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
    ("zsh", Shell::Zsh),
];

/// What the words ask for.
pub enum Invocation {
    Request(Box<Request>),
    /// The help or the version, which the parser hands over as an error.
    Help(clap::Error),
    Completions(Shell),
}

/// The language that `--lang` names. It is needed first, to say what is wrong with the other words.
pub fn language(words: &[OsString]) -> Option<Language> {
    let words = words.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    quantities::choice(words.skip_while(|&word| word != "--lang").nth(1)?, LANGUAGES).ok()
}

/// Reads the words that follow the program's name.
pub fn parse(words: &[OsString], language: Language) -> Result<Invocation, Failure> {
    let words =
        ["hoofprint".into()].into_iter().chain(words.iter().map(|word| negative::protected(word)));
    let matches = match grammar(language).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => {
            let is_bare = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
            let is_help = is_bare || !error.use_stderr();
            return if is_help {
                Ok(Invocation::Help(error))
            } else {
                Err(errors::explain(&error))
            };
        }
    };
    let (mut names, mut matches) = (Vec::new(), &matches);
    while let Some((name, inner)) = matches.subcommand() {
        names.push(name);
        matches = inner;
    }
    if let Some(name) = matches.get_one::<String>("lang") {
        quantities::choice(name, LANGUAGES).map_err(|failure| failure.within("--lang"))?;
    }
    let Some(subcommand) = commands::all().into_iter().find(|other| other.name == names.join(" "))
    else {
        let shell = matches.get_one::<String>("shell").expect("only `completions` is left");
        return quantities::choice(shell, SHELLS).map(Invocation::Completions);
    };
    let is_given = |name: &&str| matches.value_source(name) == Some(ValueSource::CommandLine);
    let given = matches.ids().map(clap::Id::as_str).filter(is_given).collect_vec();
    let mut request = Request { command: subcommand.command, language, ..Request::default() };
    for parameter in subcommand.groups().into_iter().flat_map(|(_, parameters)| parameters) {
        parameter.apply(matches, &given, &mut request)?;
    }
    Ok(Invocation::Request(Box::new(request)))
}

/// The whole command line.
pub(crate) fn grammar(language: Language) -> clap::Command {
    let say = |phrase: Phrase| phrase.get(language).to_owned();
    let global = |name, help| {
        Arg::new(name)
            .long(name)
            .global(true)
            .help(say(help))
            .help_heading(say(phrase!("General", "通用")))
    };
    let lang = global(
        "lang",
        phrase!("en or zh [default: from the locale]", "en 或 zh [默认：依系统语言]"),
    );
    let help = global("help", phrase!("Print help", "显示帮助")).short('h').action(ArgAction::Help);
    let version = global("version", phrase!("Print the version", "显示版本")).global(false);
    let shells = quantities::main_names(SHELLS).join(", ");
    let completions = phrase!(
        "Print a script that completes these commands in a shell",
        "输出在 shell 中补全这些命令的脚本"
    );
    let shell = Arg::new("shell").value_name("SHELL").required(true).help(shells);

    let mut compare =
        parent("compare", phrase!("Algorithms side by side", "并排比较算法"), language);
    let mut program = parent("hoofprint", commands::about(), language);
    for subcommand in commands::all() {
        match subcommand.name.strip_prefix("compare ") {
            Some(name) => compare = compare.subcommand(leaf(name, &subcommand, language)),
            None => program = program.subcommand(leaf(subcommand.name, &subcommand, language)),
        }
    }
    program
        .subcommands([compare, described("completions", completions, language).arg(shell)])
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([lang.value_name("LANG"), help, version.short('V').action(ArgAction::Version)])
        .after_help(say(commands::overview()))
}

fn described(name: &'static str, about: Phrase, language: Language) -> clap::Command {
    let layout = phrase!(
        "{{about}}\n\nUsage: {{usage}}\n\n{{all-args}}{{after-help}}",
        "{{about}}\n\n用法：{{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let (about, layout) = (about.get(language).to_owned(), layout.get(language).to_owned());
    clap::Command::new(name).about(about).help_template(layout)
}

fn parent(name: &'static str, about: Phrase, language: Language) -> clap::Command {
    described(name, about, language)
        .subcommand_help_heading(phrase!("Commands", "命令").get(language).to_owned())
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn leaf(name: &'static str, subcommand: &Subcommand, language: Language) -> clap::Command {
    let examples =
        subcommand.examples.iter().map(|words| format!("\n  hoofprint {words}")).join("");
    let examples = phrase!("Examples:{examples}", "例子：{examples}").get(language).to_owned();
    let mut command = described(name, subcommand.about.clone(), language).after_help(examples);
    for (heading, parameters) in subcommand.groups() {
        let args = parameters.iter().map(|parameter| parameter.arg(language));
        command = command.next_help_heading(heading.get(language).to_owned()).args(args);
    }
    command
}

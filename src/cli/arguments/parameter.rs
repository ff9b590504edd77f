//! One option of a command: how it is written, its help, and where its value goes in a request.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches};
use itertools::Itertools;

use super::{negative, quantities};
use crate::app::{Failure, Language, Request, refuse};
use crate::report::{Phrase, phrase};

type Setter = Box<dyn Fn(&mut Request, &OsStr) -> Result<(), Failure>>;

pub(super) struct Parameter {
    name: &'static str,
    arg: Arg,
    help: Phrase,
    set: Setter,
    /// Options that it cannot go with, and options of which it needs one.
    excludes: &'static [&'static str],
    needs: &'static [&'static str],
}

/// An option without a value.
pub(super) fn flag(name: &'static str, help: Phrase, set: fn(&mut Request)) -> Parameter {
    let set = move |request: &mut Request, _: &OsStr| {
        set(request);
        Ok(())
    };
    Parameter::new(name, Arg::new(name).long(name).action(ArgAction::SetTrue), help, Box::new(set))
}

/// An option whose value is read by `parse`.
pub(super) fn value<T: 'static>(
    name: &'static str,
    value_name: &'static str,
    help: Phrase,
    parse: impl Fn(&str) -> Result<T, Failure> + 'static,
    set: fn(&mut Request, T),
) -> Parameter {
    let set = move |request: &mut Request, word: &OsStr| {
        parse(&word.to_string_lossy()).map(|value| set(request, value))
    };
    Parameter::with_value(name, value_name, help, Box::new(set))
}

pub(super) fn text(
    name: &'static str,
    value_name: &'static str,
    help: Phrase,
    set: fn(&mut Request, String),
) -> Parameter {
    value(name, value_name, help, |text| Ok(text.to_owned()), set)
}

/// An option that names a file, which need not be in Unicode.
pub(super) fn file(name: &'static str, help: Phrase, set: fn(&mut Request, PathBuf)) -> Parameter {
    let set = move |request: &mut Request, word: &OsStr| {
        set(request, word.into());
        Ok(())
    };
    Parameter::with_value(name, "FILE", help, Box::new(set))
}

/// An option whose value is one of these names. A later name for the same value is an alias.
pub(super) fn choice<T: Copy + PartialEq>(
    name: &'static str,
    value_name: &'static str,
    help: Phrase,
    names: &'static [(&'static str, T)],
    set: fn(&mut Request, T),
) -> Parameter {
    value(name, value_name, help, |text| quantities::choice(text, names), set)
        .suggesting(quantities::main_names(names))
}

impl Parameter {
    fn new(name: &'static str, arg: Arg, help: Phrase, set: Setter) -> Self {
        Self { name, arg, help, set, excludes: &[], needs: &[] }
    }

    fn with_value(name: &'static str, value_name: &'static str, help: Phrase, set: Setter) -> Self {
        let arg =
            Arg::new(name).long(name).value_name(value_name).value_parser(AnyWord(Vec::new()));
        Self::new(name, arg, help, set)
    }

    /// Lists these values in the help, and offers them as completions.
    pub fn suggesting(mut self, names: Vec<&'static str>) -> Self {
        let (help, list) = (&self.help, names.join(", "));
        self.help = phrase!("{help}\n{list}", "{help}\n{list}"; help);
        self.with(|arg| arg.value_parser(AnyWord(names)).hide_possible_values(true))
    }

    /// Makes it the command's words that follow no option.
    pub fn positional(self) -> Self {
        self.with(|arg| arg.long(None).num_args(1..)).repeatable()
    }

    pub fn repeatable(self) -> Self {
        self.with(|arg| arg.action(ArgAction::Append))
    }

    /// Lets it take several values separated by commas.
    pub fn list(self) -> Self {
        self.with(|arg| arg.value_delimiter(',')).repeatable()
    }

    pub fn with(self, refine: impl FnOnce(Arg) -> Arg) -> Self {
        Self { arg: refine(self.arg), ..self }
    }

    pub fn excludes(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    pub fn needs(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }

    pub fn arg(&self, language: Language) -> Arg {
        self.arg.clone().help(self.help.get(language).to_owned())
    }

    /// Puts its values into the request, if it is among the options that were `given`.
    pub fn apply(
        &self,
        matches: &ArgMatches,
        given: &[&str],
        request: &mut Request,
    ) -> Result<(), Failure> {
        if !given.contains(&self.name) {
            return Ok(());
        }
        let name = self.name;
        if let Some(other) = self.excludes.iter().find(|other| given.contains(other)) {
            let other = if *other == "cells" { "P".into() } else { format!("--{other}") };
            refuse!(
                "--{name} cannot be used with {other}; leave one out",
                "--{name} 不能与 {other} 同时使用；请去掉一个"
            );
        }
        if !self.needs.is_empty() && !self.needs.iter().any(|other| given.contains(other)) {
            let [english, chinese] = [" or --", " 或 --"].map(|or| self.needs.iter().join(or));
            refuse!("--{name} needs --{english}", "--{name} 需要与 --{chinese} 一起使用");
        }
        let mut words = matches.get_raw(name).into_iter().flatten().map(negative::unprotected);
        let set = words.try_for_each(|word| (self.set)(request, word));
        set.map_err(|failure| failure.within(format_args!("--{name}")))
    }
}

/// Lets any word through, since the setter judges it in the user's language. It knows the values
/// to suggest.
#[derive(Clone)]
struct AnyWord(Vec<&'static str>);

impl TypedValueParser for AnyWord {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

//! One figure or word, which each format writes in its own way.

use std::time::Duration;

use super::language::{Language, Phrase};
use super::markup::printable;

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Nothing,
    /// Users' text, or a name.
    Text(String),
    /// A word that scripts get in English and people in their language.
    Word(Phrase),
    /// An exact number, written out.
    Number(String),
    /// An average, which people see rounded.
    Mean(f64),
    Time(Duration),
    Flag(bool),
    /// Something with a JSON form of its own, such as a cell.
    Structured {
        text: String,
        json: String,
    },
}

impl Value {
    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Mean(_) | Self::Time(_))
    }

    pub fn for_people(&self, language: Language) -> String {
        match self {
            Self::Nothing => "-".into(),
            Self::Word(word) => word.get(language).into(),
            Self::Mean(mean) if *mean >= 1000.0 || mean.fract() == 0.0 => format!("{mean:.0}"),
            Self::Mean(mean) if *mean >= 10.0 => format!("{mean:.1}"),
            Self::Mean(mean) => format!("{mean:.2}"),
            Self::Time(time) => time_for_people(*time),
            Self::Flag(flag) => match language {
                Language::English => if *flag { "yes" } else { "no" }.into(),
                Language::Chinese => if *flag { "是" } else { "否" }.into(),
            },
            _ => printable(&self.for_scripts()),
        }
    }

    pub fn for_scripts(&self) -> String {
        match self {
            Self::Nothing => String::new(),
            Self::Text(text) | Self::Number(text) | Self::Structured { text, .. } => text.clone(),
            Self::Word(word) => word.en.clone(),
            Self::Mean(mean) => mean.to_string(),
            Self::Time(time) => time.as_secs_f64().to_string(),
            Self::Flag(flag) => flag.to_string(),
        }
    }

    pub fn json(&self) -> String {
        match self {
            Self::Nothing => "null".into(),
            Self::Mean(mean) if !mean.is_finite() => "null".into(),
            Self::Text(_) | Self::Word(_) => json_string(&self.for_scripts()),
            Self::Structured { json, .. } => json.clone(),
            _ => self.for_scripts(),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

pub(crate) fn json_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A JSON object of keys that need no escaping, and values that are JSON already.
pub(crate) fn json_object<'a>(members: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let members = members.into_iter().map(|(key, json)| format!("\"{key}\":{json}"));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}

pub(crate) fn json_array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

pub(crate) fn time_for_people(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds if seconds >= 1e-3 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{:.1} µs", seconds * 1e6),
    }
}

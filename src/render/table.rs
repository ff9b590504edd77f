//! Rows and columns, for a terminal, Markdown, CSV or JSON.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::language::{Language, Phrase};
use super::value::{Value, json_array, json_object};

/// A column's key for scripts, and its title for people.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub key: &'static str,
    pub title: Phrase,
}

impl Column {
    pub fn new(key: &'static str, chinese: &str) -> Self {
        Self { key, title: Phrase::translating(key.trim_end_matches("_seconds"), chinese) }
    }
}

/// A table of results. Its `Display` has aligned columns for a terminal.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<Value>>,
    pub(crate) language: Language,
}

impl Table {
    /// The table in Markdown.
    pub fn markdown(&self) -> String {
        let escape = |text: &String| {
            let special =
                |c: char| "\\|*_`[]<>&~".contains(c).then_some('\\').into_iter().chain([c]);
            text.chars().flat_map(special).collect::<String>()
        };
        let rule = self.numeric_columns().map(|numeric| if numeric { "--:" } else { "---" });
        let rule = format!("|{}|\n", rule.format("|"));
        let mut lines =
            self.lines().map(|line| format!("| {} |\n", line.iter().map(escape).join(" | ")));
        lines.next().into_iter().chain([rule]).chain(lines).collect()
    }

    /// The table in CSV, with times in seconds. Text that a spreadsheet would run as a formula gets
    /// an apostrophe in front.
    pub fn csv(&self) -> String {
        let mut bytes = Vec::new();
        let rows = [csv_header(&self.columns)].into_iter().chain(self.rows.iter().cloned());
        write_csv(&mut bytes, rows).expect("a vector takes all that is written");
        String::from_utf8_lossy(&bytes).into()
    }

    /// An array with an object for each row.
    pub(crate) fn json(&self) -> String {
        let keys = || self.columns.iter().map(|column| column.key);
        json_array(self.rows.iter().map(|row| json_object(keys().zip(row.iter().map(Value::json)))))
    }

    /// The keys and the rows, apart by tabs.
    pub(crate) fn plain(&self) -> String {
        let line = |row: &Vec<Value>| row.iter().map(Value::for_scripts).join("\t") + "\n";
        [csv_header(&self.columns)].iter().chain(&self.rows).map(line).collect()
    }

    /// The titles, and then each row, as people read them.
    fn lines(&self) -> impl Iterator<Item = Vec<String>> + Clone {
        let titles = self.columns.iter().map(|column| column.title.get(self.language).into());
        let words = |row: &Vec<Value>| row.iter().map(|v| v.for_people(self.language)).collect();
        [titles.collect()].into_iter().chain(self.rows.iter().map(words))
    }

    fn numeric_columns(&self) -> impl Iterator<Item = bool> {
        (0..self.columns.len()).map(|column| self.rows.iter().any(|row| row[column].is_numeric()))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.columns.len()];
        for line in self.lines() {
            widths.iter_mut().zip(line).for_each(|(width, text)| *width = text.width().max(*width));
        }
        let layout = widths.into_iter().zip(self.numeric_columns()).collect_vec();
        for line in self.lines() {
            let mut padded = line.iter().zip(&layout).map(|(text, &(width, numeric))| {
                let padding = " ".repeat(width - text.width());
                if numeric { padding + text } else { format!("{text}{padding}") }
            });
            writeln!(f, "{}", padded.join("  ").trim_end())?;
        }
        Ok(())
    }
}

pub(crate) fn csv_header(columns: &[Column]) -> Vec<Value> {
    columns.iter().map(|column| Value::Text(column.key.into())).collect()
}

pub(crate) fn write_csv(
    out: impl Write,
    rows: impl IntoIterator<Item = Vec<Value>>,
) -> io::Result<()> {
    let field = |value: &Value| {
        let text = value.for_scripts();
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
                || text.starts_with(['\t', '\r']);
        if is_formula && !value.is_numeric() { format!("'{text}") } else { text }
    };
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.write_record(row.iter().map(field)).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}

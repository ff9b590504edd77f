//! The lines of an edge list as records of two labels and a cost, however they are written.

use super::connectors;
use crate::read::fields::{Field, Line};
use crate::read::graph::attributes;
use crate::read::records::{Layout, Record};

#[derive(Clone)]
pub(super) struct EdgeRows<I> {
    lines: I,
    layout: Layout,
    /// Whether the labels are joined as in `a-b`.
    are_joined: bool,
}

impl<'a, I: Iterator<Item = Line<'a>> + Clone> EdgeRows<I> {
    pub fn new(lines: I) -> Self {
        let layout = Layout::of(lines.clone().map(|line| without_dictionary(line).0));
        let rows = Self { lines, layout, are_joined: false };
        // A hyphen is part of a label, unless every line but perhaps a title is `a-b`.
        let are_joined = rows.clone().skip(1).all(|row| connectors::joined_parts(&row).is_some());
        Self { are_joined, ..rows }
    }

    /// Whether `label` is among the first three fields of any row.
    pub fn mention(&self, label: &str) -> bool {
        let candidates =
            self.lines.clone().filter(|l| l.text.contains(label) || label.contains('"'));
        let mut rows = candidates.map(|line| self.row(line));
        rows.any(|row| row.fields.iter().take(3).any(|field| field.text == label))
    }

    fn row(&self, line: Line<'a>) -> Record<'a> {
        let (labels, dictionary) = without_dictionary(line);
        let set_off = connectors::set_off_cost(labels.text);
        let labels = set_off.map_or(labels, |(text, _)| Line { text, ..line });
        let mut row = Record { line, ..self.layout.record(labels) };
        let field = |cost| Field::new(cost, Line::whole(cost).offset_in(line.text));
        row.fields.extend(set_off.map(|(_, cost)| field(cost)));
        let cost =
            dictionary.and_then(|text| attributes::cost(|key| value(text, key), |text| text));
        if let Some((name, cost)) = cost.filter(|_| row.fields.len() > 1) {
            row.fields.push(field(cost));
            row.cost_name = Some(name);
        }
        if self.are_joined { connectors::unjoined(row) } else { row }
    }
}

impl<'a, I: Iterator<Item = Line<'a>> + Clone> Iterator for EdgeRows<I> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        self.lines.next().map(|line| self.row(line))
    }

    /// Splits only the last line.
    fn last(self) -> Option<Record<'a>> {
        self.lines.clone().last().map(|line| self.row(line))
    }
}

/// The line without the attributes that networkx writes after an edge, and those attributes.
fn without_dictionary(line: Line<'_>) -> (Line<'_>, Option<&str>) {
    let text = line.text.trim_end();
    let start = text.ends_with('}').then(|| {
        let mut braces = text.match_indices('{').map(|(at, _)| at);
        braces.find(|&at| at > line.margin() && text[at + 1..].starts_with(['}', '\'', '"']))
    });
    match start.flatten() {
        Some(start) => (Line { text: &text[..start], ..line }, Some(&text[start..])),
        None => (line, None),
    }
}

/// The number after `'key':`, without any `np.float64(` round it.
fn value<'a>(dictionary: &'a str, key: &str) -> Option<&'a str> {
    let (at, _) = dictionary.match_indices(key).find(|&(at, _)| {
        let after = &dictionary[at + key.len()..];
        dictionary[..at].ends_with(['\'', '"'])
            && (after.starts_with("':") || after.starts_with("\":"))
    })?;
    let value = dictionary[at + key.len() + 2..].split([',', '}', ')']).next()?;
    Some(value.rsplit('(').next()?.trim_matches([' ', '\'', '"']))
}

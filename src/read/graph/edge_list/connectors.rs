//! Edges that are written with more than their labels: `a -> b` or `a-b`.

use crate::read::fields::{Field, Separator, is_finite_number};
use crate::read::records::Record;

/// What can stand between two labels, the longest first, and whether it is a one-way arrow.
const CONNECTORS: [(&str, bool); 6] =
    [("<->", false), ("->", true), ("=>", true), ("→", true), ("--", false), ("-", false)];

/// For `a -> b` or `a -- b`, whether what stands between the labels is an arrow.
pub(super) fn is_arrow(record: &Record) -> Option<bool> {
    let [_, middle, _, ..] = &record.fields[..] else { return None };
    let connector = CONNECTORS.iter().find(|(text, _)| middle.text == *text && !middle.is_quoted);
    connector.filter(|_| record.separator == Separator::Spaces).map(|&(_, is_arrow)| is_arrow)
}

/// For `a-b` or `a->b 2`, the first field in its three parts.
pub(super) fn joined_parts<'a>(record: &Record) -> Option<[Field<'a>; 3]> {
    let (first, rest) = record.fields.split_first()?;
    let is_cost = |field: &Field| field.text.starts_with(|c: char| c.is_ascii_digit());
    let (connector, _) = CONNECTORS.iter().find(|(text, _)| first.text.contains(text))?;
    let (from, to) = first.text.split_once(connector)?;
    let is_label = |text: &str| !text.is_empty() && !text.contains(connector);
    let part = |text: &str, at| Field {
        text: text.to_owned().into(),
        is_quoted: false,
        offset: first.offset + at,
    };
    (!first.is_quoted
        && is_label(from)
        && is_label(to)
        && rest.len() <= 1
        && rest.iter().all(is_cost))
    .then(|| [part(from, 0), part(connector, from.len()), part(to, from.len() + connector.len())])
}

/// The record with its labels and its connector in fields of their own.
pub(super) fn unjoined(mut record: Record<'_>) -> Record<'_> {
    if let Some(parts) = joined_parts(&record) {
        record.fields.splice(..1, parts);
        record.separator = Separator::Spaces;
    }
    record
}

/// Whether the text is two labels with an arrow or a double dash between them.
pub(in crate::read::graph) fn has_connector(text: &str) -> bool {
    let mut ends = ["->", "→", "--"].into_iter().filter_map(|sign| text.split_once(sign));
    ends.any(|(from, to)| !from.trim().is_empty() && !to.trim().is_empty())
}

/// The edge and its cost, where the cost is set off as in `a -> b: 2`, `a -> b = 2` or `a -> b (2)`.
pub(super) fn set_off_cost(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end();
    let (edge, cost) = match text.strip_suffix(')') {
        Some(rest) => rest.rsplit_once(" (")?,
        None => {
            let (rest, cost) = text.rsplit_once(' ')?;
            (rest.trim_end().strip_suffix([':', '='])?, cost)
        }
    };
    (is_finite_number(cost) && has_connector(edge)).then_some((edge, cost))
}

//! Tells the titles and headers of an edge list from its first edge.
//!
//! A line is taken for an edge unless it looks like a title. A label that appears again further down
//! is evidence for an edge. Each line that is skipped or doubtful gets a note.

use super::columns::Columns;
use super::rows::EdgeRows;
use crate::read::fields::{Line, is_among, is_number};
use crate::read::records::Record;

const TITLE_WORDS: &str = "graph digraph edges network roads example exercise figure title 图 图表";

#[derive(PartialEq, Eq)]
pub(super) enum Heading {
    Edge,
    /// An edge that touches no other.
    LoneEdge,
    Title,
}

/// What `record` is, given the records below it.
pub(super) fn classify<'a>(
    record: &Record,
    below: &EdgeRows<impl Iterator<Item = Line<'a>> + Clone>,
) -> Heading {
    let fields = &record.fields;
    if below.clone().next().is_none() {
        return Heading::Edge;
    }
    let names_columns = Columns::named_by(record).is_some();
    if fields.len() < 2 || names_columns && fields.iter().skip(2).any(|f| !is_numeric(&f.text)) {
        return Heading::Title;
    }
    let recurring = fields.iter().take(2).filter(|field| below.mention(&field.text)).count();
    let have_costs = || below.clone().last().is_some_and(|last| last.fields.len() > 2);
    let has_numbers = |record: &Record| record.fields.iter().take(2).all(|f| is_number(&f.text));
    let has_title_word =
        fields.iter().any(|f| is_among(TITLE_WORDS, &f.text) && !below.mention(&f.text));
    match &fields[..] {
        _ if recurring == 2 => Heading::Edge,
        [_, _, cost] if is_numeric(&cost.text) && have_costs() && !record.is_odd => Heading::Edge,
        _ if record.is_odd || has_title_word => Heading::Title,
        _ if recurring == 1 => Heading::Edge,
        [_, _, third, more @ ..] if !is_numeric(&third.text) || !more.is_empty() => Heading::Title,
        [_, _] if names_columns || have_costs() => Heading::Title,
        _ if !has_numbers(record) && below.clone().all(|other| has_numbers(&other)) => {
            Heading::Title
        }
        _ if fields[..2].iter().all(|f| f.text.chars().count() > 1 && !is_numeric(&f.text)) => {
            Heading::LoneEdge
        }
        _ => Heading::Edge,
    }
}

/// Whether the text is meant as a number, be it a sound cost or not.
fn is_numeric(text: &str) -> bool {
    text.starts_with(|c: char| c.is_numeric() || "+-.".contains(c)) || text.parse::<f64>().is_ok()
}

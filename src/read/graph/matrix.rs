//! Adjacency matrices. The entry in row i and column j is the cost of an edge from i to j.

use itertools::{Either, Itertools};

use super::builder::{Direction, GraphBuilder};
use crate::read::array;
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{Field, Line, MOST_TITLE_LINES, Separator, data_lines, is_number};
use crate::read::note::Note;

/// These mean that there is no edge. Beside them, 0 is a cost.
const INFINITE: [&str; 5] = ["inf", "infinity", "∞", "oo", "max"];
/// These mean the same, and so does 0 beside them.
const ABSENT: [&str; 9] = ["", "-", "-1", ".", "x", "nan", "null", "none", "false"];

fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

fn is_entry(text: &str) -> bool {
    number(text).is_some() || [&INFINITE[..], &ABSENT, &["true"]].iter().any(|w| is_among(w, text))
}

/// Whether the entry is a positive cost, or meant as one.
fn is_edge(text: &str) -> bool {
    number(text) != Some(0.0) && !is_among(&INFINITE, text) && !is_among(&ABSENT, text)
}

#[derive(Clone, Copy)]
struct Row<'a> {
    line: Line<'a>,
    is_bracketed: bool,
}

impl<'a> Row<'a> {
    fn separator(self) -> Separator {
        let mark = Separator::MARKS.into_iter().find(|&mark| self.line.text.contains(mark));
        mark.map_or(Separator::Spaces, Separator::Mark)
    }

    fn fields(self) -> Vec<Field<'a>> {
        let (line, text) = (self.line, self.line.text.trim());
        if self.is_bracketed {
            array::items(line).map(|(offset, text)| Field::new(text, offset)).collect()
        } else if text.len() > 2 && text.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
            (0..text.len()).map(|at| Field::new(&text[at..=at], line.margin() + at)).collect()
        } else {
            line.fields(self.separator()).collect()
        }
    }
}

/// Where the matrix is in its file.
struct Layout<'a> {
    rows: Vec<Row<'a>>,
    /// From a header row or a first column.
    labels: Option<Vec<String>>,
    /// The number of fields before a row's entries.
    margin: usize,
    skipped: Vec<usize>,
}

fn layout(text: &str) -> Option<Layout<'_>> {
    let array = array::find(text);
    let (is_bracketed, lines) = match &array {
        Some(array) => (true, Either::Left(array.rows.iter().copied())),
        None => (false, Either::Right(data_lines(text))),
    };
    let mut rows = lines.map(|line| Row { line, is_bracketed });
    let mut skipped = array.as_ref().map_or(Vec::new(), |array| array.titles.clone());
    for _ in 0..MOST_TITLE_LINES {
        for (has_header, margin) in [(true, 1), (false, 0), (true, 0), (false, 1)] {
            if let Some(mut layout) = layout_from(rows.clone(), has_header, margin) {
                layout.skipped.splice(..0, skipped);
                return Some(layout);
            }
        }
        // Above the matrix there may be a title, or its size.
        let above = rows.next()?;
        let fields = above.fields();
        if fields.len() > 2 && fields.iter().all(|field| is_entry(&field.text)) {
            return None;
        }
        skipped.push(above.line.number);
    }
    None
}

/// The layout, if these rows are a square matrix with this header and margin.
fn layout_from<'a>(
    mut rows: impl Iterator<Item = Row<'a>> + Clone,
    has_header: bool,
    margin: usize,
) -> Option<Layout<'a>> {
    let header = if has_header { Some(rows.next()?) } else { None };
    let width = rows.clone().next()?.fields().len();
    let header_labels = match header {
        Some(header) => Some(labels_in(header, margin)?),
        None => None,
    };
    let size = header_labels.as_ref().map_or(width.checked_sub(margin)?, Vec::len);
    let (mut body, mut row_labels) = (Vec::new(), Vec::new());
    for row in rows.by_ref().take(size) {
        let fields = row.fields();
        // A spreadsheet's row may end in empty cells.
        let may_be_short = row.line.text.trim_end_matches(' ').ends_with(Separator::MARKS);
        let fits = fields.len() == margin + size || fields.len() < margin + size && may_be_short;
        let (label, entries) = fields.split_at_checked(margin).filter(|_| fits)?;
        if !entries.iter().all(|entry| is_entry(&entry.text)) {
            return None;
        }
        row_labels.extend(label.iter().map(|label| label.text.trim_end_matches(':').to_owned()));
        body.push(row);
    }
    // A programming contest's input may end with a line for the start and the goal.
    let after = rows.take(2).collect_vec();
    let is_whole = size > 1 && body.len() == size && after.len() < 2;
    if !is_whole || after.iter().any(|row| row.fields().len() > 2.min(size - 1)) {
        return None;
    }
    let labels = match header_labels {
        Some(labels) if margin == 0 || labels == row_labels => Some(labels),
        None if margin == 0 => None,
        None if row_labels.iter().all(|label| !is_number(label)) => Some(row_labels),
        _ => return None,
    };
    let skipped = after.iter().map(|row| row.line.number).collect();
    labels.iter().flatten().all_unique().then_some(Layout { rows: body, labels, margin, skipped })
}

/// The labels in a header row, unless it is more likely a title or a row of the matrix.
fn labels_in(header: Row, margin: usize) -> Option<Vec<String>> {
    let mut labels = header.fields().into_iter().map(|field| field.text.into_owned()).collect_vec();
    let is_spaced = header.separator() == Separator::Spaces;
    let has_corner = margin == 1 && !is_spaced;
    if has_corner && (labels.is_empty() || number(&labels.remove(0)).is_some()) {
        return None;
    }
    let counts_from = |first| labels.iter().zip(first..).all(|(l, n): (_, u32)| l.parse() == Ok(n));
    let is_name = |label: &String| {
        let is_prose = is_spaced && label.len() > 2 && label.starts_with(char::is_lowercase);
        number(label).is_none() && !label.is_empty() && !is_prose
    };
    (margin == 1 || counts_from(0) || counts_from(1) || labels.iter().all(is_name))
        .then_some(labels)
}

impl<'a> Layout<'a> {
    /// Each entry, with its row and column.
    fn entries(&self) -> impl Iterator<Item = (usize, usize, Field<'a>)> {
        self.rows.iter().enumerate().flat_map(|(i, row)| {
            let entries = row.fields().into_iter().skip(self.margin);
            entries.enumerate().map(move |(j, entry)| (i, j, entry))
        })
    }
}

/// Three edges with costs are a square of numbers too, so a fit needs one more sign of a matrix.
pub(super) fn fits(text: &str) -> bool {
    layout(text).is_some_and(|layout| {
        let is_bit = |text: &str| matches!(number(text), Some(0.0 | 1.0));
        layout.entries().all(|(i, j, entry)| i != j || !is_edge(&entry.text))
            || layout.entries().all(|(.., entry)| is_bit(&entry.text))
    })
}

pub(super) fn read(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let layout = layout(text).ok_or(Flaw::NotSquare)?;
    layout.skipped.iter().for_each(|&line| builder.note(Note::Skipped(line)));
    let numbers = || (0..layout.rows.len()).map(|number| number.to_string()).collect();
    let labels: Vec<String> = layout.labels.clone().unwrap_or_else(numbers);
    let nodes: Vec<_> = labels.iter().map(|label| builder.node(label)).try_collect()?;
    let zero_is_cost = layout.entries().any(|(i, j, e)| i != j && is_among(&INFINITE, &e.text));
    for (i, j, entry) in layout.entries().filter(|(i, j, _)| i != j) {
        if is_edge(&entry.text) || zero_is_cost && number(&entry.text) == Some(0.0) {
            let row = layout.rows[i];
            let cost = match entry.text.eq_ignore_ascii_case("true") {
                true => 1.into(),
                false => builder.cost(row.line, Some(&entry), row.separator())?,
            };
            builder.edge((nodes[i], nodes[j]), cost, Direction::OneWay)?;
        }
    }
    builder.pair_edges();
    Ok(())
}

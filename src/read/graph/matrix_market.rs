//! Square matrices in the Matrix Market exchange format. The entry in row i and column j is the cost
//! of an edge from node i to node j.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::builder::{Direction, GraphBuilder};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{Line, MOST_TITLE_LINES, Separator, data_lines, is_number, lines};
use crate::read::note::Note;
use crate::search::Cost;

const SIZE_LINE: &str = "NUMBER NUMBER [NUMBER]";

/// The line `%%MatrixMarket matrix coordinate real general`. Some collections write only one `%`.
fn banner(text: &str) -> Option<Line<'_>> {
    lines(text).take(MOST_TITLE_LINES).find(|line| {
        let word = line.text.split_whitespace().next().and_then(|word| word.strip_prefix('%'));
        word.is_some_and(|word| word.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket"))
    })
}

pub(super) fn is_declared(text: &str) -> bool {
    banner(text).is_some()
}

pub(super) fn read(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let banner = banner(text);
    let says = |word: &str| {
        banner
            .is_some_and(|line| line.text.split_whitespace().any(|w| w.eq_ignore_ascii_case(word)))
    };
    if let Some(kind) = ["complex", "skew-symmetric", "vector"].into_iter().find(|kind| says(kind))
    {
        let flaw = Flaw::NoCosts(kind);
        return Err(banner.map_or(flaw.clone().into(), |line| line.reject(flaw)));
    }
    let direction = match banner {
        None => Direction::Unstated,
        Some(_) if says("symmetric") || says("hermitian") => Direction::TwoWay,
        Some(_) => Direction::OneWay,
    };
    let mut data = data_lines(text).peekable();
    while let Some(title) = data.next_if(|line| banner.is_some_and(|b| line.number < b.number)) {
        builder.note(Note::Skipped(title.number));
    }
    let size_line = data.next().ok_or(Flaw::Empty)?;
    let sizes = size_line.text.split_whitespace().take(4).collect_vec();
    if sizes.len() != if says("array") { 2 } else { 3 } || !sizes.iter().all(|s| is_number(s)) {
        return Err(size_line.reject(Flaw::BadLine(SIZE_LINE)));
    }
    if sizes[0] != sizes[1] {
        return Err(size_line.reject(Flaw::NotSquare));
    }
    builder.numbered_nodes(sizes[0], 1).map_err(|flaw| size_line.reject(flaw))?;
    let Some(promised) = sizes.get(2) else { return read_array(data, direction, builder) };
    let (promised, found) = (promised.parse().unwrap_or(usize::MAX), data.clone().count());
    if promised != found {
        // Without a banner, only the right count shows that this is no edge list.
        banner.ok_or_else(|| size_line.reject(Flaw::WrongHeight(promised, found)))?;
        builder.note(Note::EdgeCount(promised, found));
    }
    for line in data {
        let fields = line.fields(Separator::Spaces).take(4).collect_vec();
        let ([row, column] | [row, column, _]) = &fields[..] else {
            return Err(line.reject(Flaw::BadLine("ROW COLUMN [COST]")));
        };
        let (from, to) = (builder.numbered(line, row)?, builder.numbered(line, column)?);
        if from != to {
            let cost = builder.cost(line, fields.get(2), Separator::Spaces)?;
            builder.edge((from, to), cost, direction)?;
        }
    }
    Ok(())
}

/// Reads a dense matrix, column by column. A symmetric one gives only its lower triangle.
fn read_array<'a>(
    data: impl Iterator<Item = Line<'a>>,
    direction: Direction,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    let size = builder.node_count();
    let top = |column| if direction == Direction::TwoWay { column } else { 0 };
    let mut places = (0..size).flat_map(|column| (top(column)..size).map(move |row| (row, column)));
    for line in data {
        for field in line.fields(Separator::Spaces) {
            let (row, column) =
                places.next().ok_or_else(|| line.error(field.offset, Flaw::NotSquare))?;
            if row == column {
                continue;
            }
            let cost = builder.cost(line, Some(&field), Separator::Spaces)?;
            if cost != Cost::ZERO {
                builder.edge((NodeIndex::new(row), NodeIndex::new(column)), cost, direction)?;
            }
        }
    }
    if places.next().is_some() { Err(Flaw::NotSquare.into()) } else { Ok(()) }
}

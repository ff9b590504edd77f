//! Graphs as lines of `u v [cost]`.

mod columns;
mod comments;
mod connectors;
mod heading;
mod rows;
mod sizes;

use itertools::Either;

use self::columns::Columns;
pub(super) use self::connectors::has_connector;
use self::connectors::is_arrow;
use self::heading::{Heading, classify};
use self::rows::EdgeRows;
use self::sizes::{Evidence, Sizes, sizes};
use super::builder::{Direction, GraphBuilder};
use crate::read::array;
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{Field, Line, MOST_TITLE_LINES, data_lines, excerpt, lines};
use crate::read::note::Note;
use crate::read::records::Record;

pub(crate) const FORM: &str = "NODE NODE [COST]";
/// Lines that end a programming contest's input and cannot be an edge.
const END_MARKERS: [&str; 7] =
    ["end", "eof", "end of input", "end of file", "end of data", "-1", "-1 -1 -1"];

pub(super) fn read(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let end = end_marker(text);
    let array = array::find(text).filter(|array| array.is_nested);
    let lines = match &array {
        Some(array) => Either::Left(array.rows.iter().copied()),
        None => Either::Right(data_lines(&text[..end])),
    };
    array.iter().flat_map(|array| &array.titles).for_each(|&n| builder.note(Note::Skipped(n)));
    let mut rows = EdgeRows::new(lines);
    let header = read_header(&mut rows, builder)?;
    let declared = comments::declarations(text);
    let mut reader = EdgeReader {
        columns: header.columns,
        direction: if declared.is_directed { Direction::OneWay } else { Direction::Unstated },
        has_decimal_comma: false,
        thousands_point: None,
    };
    let promised = header.sizes.as_ref().and_then(|sizes| sizes.edges);
    for row in rows.by_ref().take(promised.unwrap_or(usize::MAX)) {
        // A query after the edges need not look like one, so the header may be the cause.
        reader.read(row, builder).map_err(|error| match (&error.flaw, header.suspected) {
            (Flaw::LoneLabel, Some(line)) => line.reject(Flaw::UnclearHeader),
            _ => error,
        })?;
    }
    if let Some(error) = reader.thousands_point.filter(|_| reader.has_decimal_comma) {
        return Err(error);
    }
    let unread = rows.map(|row| row.line).chain(
        self::lines(text)
            .filter(|_| end < text.len())
            .skip_while(|line| line.offset_in(text) < end),
    );
    unread.take(MOST_TITLE_LINES).for_each(|line| builder.note(Note::Skipped(line.number)));
    let sizes = header.sizes.and_then(|sizes| Some((sizes.nodes, sizes.edges?)));
    match sizes.or(declared.sizes) {
        Some((nodes, edges)) if edges == builder.edge_count() => builder.fill_up_to(nodes)?,
        Some((_, edges)) => builder.note(Note::EdgeCount(edges, builder.edge_count())),
        None => {}
    }
    Ok(())
}

/// Where a line such as `END` begins near the end of the text, or else the text's length.
fn end_marker(text: &str) -> usize {
    let last_lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    let is_marker = |line: &&str| END_MARKERS.iter().any(|m| m.eq_ignore_ascii_case(line.trim()));
    // A lone `end` in the midst of the edges is a faulty edge.
    let mut candidates = last_lines.take(MOST_TITLE_LINES).enumerate();
    let marker = candidates
        .find(|(index, line)| is_marker(line) && (*index == 0 || line.trim().contains(" OF ")));
    marker.map_or(text.len(), |(_, line)| Line::whole(line).offset_in(text))
}

/// What the lines above the first edge say.
struct Header<'a> {
    columns: Columns,
    sizes: Option<Sizes>,
    /// A line that was not taken for the sizes, but may be.
    suspected: Option<Line<'a>>,
}

/// Moves `rows` on to the first edge.
fn read_header<'a>(
    rows: &mut EdgeRows<impl Iterator<Item = Line<'a>> + Clone>,
    builder: &mut GraphBuilder,
) -> Result<Header<'a>, ReadError> {
    let mut header = Header { columns: Columns::PLAIN, sizes: None, suspected: None };
    let mut is_header = builder.options.header;
    for _ in 0..MOST_TITLE_LINES {
        let mut below = rows.clone();
        let Some(row) = below.next().filter(|row| is_arrow(row).is_none()) else { break };
        let is_header = is_header.take();
        if is_header == Some(false) {
            break;
        }
        if let Some((sizes, after)) = sizes_in(&row, below.clone()) {
            match (sizes.evidence, is_header, row.fields.len()) {
                // A lone number is no edge.
                (Evidence::Sure, ..) | (_, Some(true), _) | (Evidence::Ambiguous, _, 1) => {
                    builder.note(Note::Skipped(row.line.number));
                    if let Some(first) = sizes.first_number {
                        let added = builder.numbered_nodes(&sizes.nodes.to_string(), first);
                        added.map_err(|flaw| row.line.reject(flaw))?;
                    }
                    *rows = after;
                    return Ok(Header { sizes: Some(sizes), ..header });
                }
                (Evidence::Ambiguous, ..) => return Err(row.line.reject(Flaw::UnclearHeader)),
                (Evidence::Suspected, ..) => {
                    builder.note(Note::MaybeSizes(row.line.number));
                    header.suspected = Some(row.line);
                }
                (Evidence::Weak, ..) => {}
            }
        }
        match if is_header.is_some() { Heading::Title } else { classify(&row, &below) } {
            Heading::Edge => break,
            Heading::LoneEdge => {
                builder.note(Note::LoneFirstEdge(row.line.number));
                break;
            }
            Heading::Title => builder.note(Note::Skipped(row.line.number)),
        }
        *rows = below;
        if let Some(columns) = Columns::named_by(&row) {
            if columns.leaves_some_out() {
                builder.note(Note::CostColumn(columns.cost.map(|column| column + 1)));
            }
            return Ok(Header { columns, ..header });
        }
    }
    Ok(header)
}

/// The sizes that `row` gives, alone or with the next row, and the rows after them.
fn sizes_in<'a, I: Iterator<Item = Record<'a>> + Clone>(
    row: &Record,
    below: I,
) -> Option<(Sizes, I)> {
    let numbers = |row: &Record| -> Option<Vec<usize>> {
        row.fields.iter().map(|field| field.text.parse().ok()).collect()
    };
    let (mut first, mut after) = (numbers(row)?, below.clone());
    match after.next().as_ref().and_then(numbers).as_deref() {
        Some(&[edges]) if first.len() == 1 => first.push(edges),
        _ => after = below,
    }
    sizes(&first, after.clone()).map(|sizes| (sizes, after))
}

struct EdgeReader {
    columns: Columns,
    direction: Direction,
    has_decimal_comma: bool,
    /// Beside decimal commas, `1.200` is more likely twelve hundred.
    thousands_point: Option<ReadError>,
}

impl EdgeReader {
    fn read(&mut self, mut row: Record, builder: &mut GraphBuilder) -> Result<(), ReadError> {
        let (line, columns) = (row.line, self.columns);
        let mut direction = self.direction;
        if let Some(is_arrow) = is_arrow(&row) {
            let connector = row.fields.remove(1);
            if is_arrow && direction == Direction::Unstated && builder.options.directed.is_none() {
                return Err(line.error(connector.offset, Flaw::Arrow));
            }
            if connector.text == "<->" {
                direction = Direction::TwoWay;
            }
        }
        // `1: 2 3` lists neighbours, and would pass for an edge with a cost.
        let list_head =
            row.fields.first().filter(|first| first.text.ends_with(':') && !first.is_quoted);
        let is_unclosed = |field: &&Field| {
            field.text.starts_with('"') && field.text.matches('"').count() == 1 && !field.is_quoted
        };
        let unclosed = row.fields.iter().find(is_unclosed);
        if let Some(misfit) = row.fields.get(columns.width).or(list_head).or(unclosed) {
            return Err(line.error(misfit.offset, Flaw::BadLine(FORM)));
        }
        let field = |column: usize| row.fields.get(column).filter(|field| !field.text.is_empty());
        if columns.kind.and_then(field).is_some_and(|f| f.text.eq_ignore_ascii_case("directed")) {
            direction = Direction::OneWay;
        }
        let known_nodes = builder.node_count();
        let mut node = |column| {
            let label = field(column).ok_or_else(|| line.reject(Flaw::LoneLabel))?;
            builder.node(label.text.trim()).map_err(|flaw| line.reject(flaw))
        };
        let ends = (node(columns.from)?, node(columns.to)?);
        let is_new_loop = ends.0 == ends.1 && ends.0.index() == known_nodes && known_nodes > 0;
        if is_new_loop && row.fields.iter().all(|field| field.text == "0" || field.text == "-1") {
            builder.note(Note::MaybeEndMarker(line.number));
        }
        let cost = columns.cost.and_then(field);
        if let Some(cost) = cost {
            self.note_decimal_separators(line, cost);
        }
        if let Some(name) = row.cost_name {
            builder.cost_is_named(name);
        }
        let cost = builder.cost(line, cost, row.separator)?;
        Ok(builder.edge(ends, cost, direction)?)
    }

    fn note_decimal_separators(&mut self, line: Line, cost: &Field) {
        self.has_decimal_comma |= cost.text.bytes().any(|byte| byte == b',');
        let point = cost.text.len().checked_sub(4).filter(|&at| cost.text.as_bytes()[at] == b'.');
        if point.is_some_and(|at| &cost.text[..at] != "0") {
            let error = || line.error(cost.offset, Flaw::UnclearNumber(excerpt(&cost.text)));
            self.thousands_point.get_or_insert_with(error);
        }
    }
}

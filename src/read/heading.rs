//! Tells the titles and headers of an edge list from its first edge.
//!
//! A line is an edge unless something speaks against it, and a label that comes back further down
//! speaks for it. Whatever is skipped or doubtful is noted.

use super::error::{Flaw, ReadError};
use super::graph_file::is_number;
use super::records::Record;

const SOURCES: &str = "source from src u start origin tail node1 node_1 node_a vertex1 起点 从";
const TARGETS: &str =
    "target to dst dest v end destination head node2 node_2 node_b vertex2 终点 到";
const COSTS: &str = "cost weight w length distance dist km time value 权重 权值 代价 距离 费用";
const TITLE_WORDS: &str = "graph digraph edges network roads example exercise figure title 图 图表";

/// Which fields hold an edge's parts.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    pub width: usize,
}

impl Columns {
    pub const PLAIN: Self = Self { from: 0, to: 1, cost: Some(2), width: 3 };

    /// The columns that a header names, if it names both ends.
    pub fn named_by(header: &Record) -> Option<Self> {
        let find = |names| header.fields.iter().position(|field| is_among(names, &field.text));
        let (from, to, width) = (find(SOURCES)?, find(TARGETS)?, header.fields.len().max(3));
        let only_other = (0..3).find(|column| width == 3 && ![from, to].contains(column));
        Some(Self { from, to, cost: find(COSTS).or(only_other), width })
    }
}

fn is_among(names: &str, text: &str) -> bool {
    let word = text.split([' ', '(', '（']).next().unwrap_or("");
    names.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

pub(super) enum Heading {
    Edge,
    /// An edge that touches no other.
    LoneEdge,
    Title,
    /// The numbers of nodes and edges, as judges' inputs begin.
    Sizes,
}

/// What `record` is, given the records below it. `is_header` is the user's word on it, if any.
pub(super) fn classify<'a>(
    record: &Record,
    below: impl Iterator<Item = Record<'a>> + Clone,
    is_header: Option<bool>,
) -> Result<Heading, ReadError> {
    let fields = &record.fields;
    let sizes = gives_sizes(record, below.clone());
    match (is_header, sizes) {
        (Some(false), _) => return Ok(Heading::Edge),
        (Some(true), Some(_)) | (None, Some(Certainty::Sure)) => return Ok(Heading::Sizes),
        (Some(true), None) => return Ok(Heading::Title),
        (None, Some(Certainty::Perhaps)) => return Err(record.line.reject(Flaw::UnclearHeader)),
        (None, None) => {}
    }
    let Some(last) = below.clone().last() else { return Ok(Heading::Edge) };
    let comes_back = |label: &str| {
        below.clone().any(|other| other.fields.iter().take(3).any(|field| field.text == label))
    };
    let recurring = fields.iter().take(2).filter(|field| comes_back(&field.text)).count();
    let has_numbers = |record: &Record| record.fields.iter().take(2).all(|f| is_number(&f.text));
    let names_columns = Columns::named_by(record).is_some();
    let has_title_word =
        fields.iter().any(|f| is_among(TITLE_WORDS, &f.text) && !comes_back(&f.text));
    Ok(match &fields[..] {
        [] | [_] => Heading::Title,
        _ if names_columns && fields.iter().skip(2).any(|f| !is_numeric(&f.text)) => Heading::Title,
        _ if recurring == 2 => Heading::Edge,
        [_, _, cost] if is_numeric(&cost.text) && last.fields.len() > 2 && !record.is_odd => {
            Heading::Edge
        }
        _ if record.is_odd || has_title_word => Heading::Title,
        _ if recurring == 1 => Heading::Edge,
        [_, _, third, more @ ..] if !is_numeric(&third.text) || !more.is_empty() => Heading::Title,
        [_, _] if names_columns || last.fields.len() > 2 => Heading::Title,
        _ if !has_numbers(record) && below.clone().all(|other| has_numbers(&other)) => {
            Heading::Title
        }
        _ if fields[..2].iter().all(|f| f.text.chars().count() > 1 && !is_numeric(&f.text)) => {
            Heading::LoneEdge
        }
        _ => Heading::Edge,
    })
}

/// Whether the text is meant as a number, be it a sound cost or not.
fn is_numeric(text: &str) -> bool {
    text.starts_with(|c: char| c.is_numeric() || "+-.".contains(c)) || text.parse::<f64>().is_ok()
}

enum Certainty {
    Sure,
    Perhaps,
}

/// Whether the record is `n m`, with m edges below it between nodes numbered up to n.
fn gives_sizes<'a>(
    record: &Record,
    mut below: impl Iterator<Item = Record<'a>> + Clone,
) -> Option<Certainty> {
    let [nodes, edges] = &record.fields[..] else { return None };
    let (nodes, edges): (usize, usize) = (nodes.text.parse().ok()?, edges.text.parse().ok()?);
    let is_in_range = |other: Record| {
        other.fields.iter().take(2).all(|f| f.text.parse().is_ok_and(|node: usize| node <= nodes))
    };
    let fits = edges > 0 && below.clone().all(is_in_range) && below.clone().count() == edges;
    let is_no_edge = edges > nodes || below.all(|other| other.fields.len() == 3);
    fits.then_some(if is_no_edge { Certainty::Sure } else { Certainty::Perhaps })
}

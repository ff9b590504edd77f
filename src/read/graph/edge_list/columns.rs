//! Which fields of an edge list hold an edge's parts, as far as its header says.

use itertools::Itertools;

use crate::read::fields::is_among;
use crate::read::graph::attributes::COSTS;
use crate::read::records::Record;

const SOURCES: &str = "source from src u start origin tail node1 node_1 node_a vertex1 起点 从";
const TARGETS: &str =
    "target to dst dest v end destination head node2 node_2 node_b vertex2 终点 到";
const NO_COSTS: &str = " id index no key edge type label name 序号 编号";

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    /// The column in which Gephi says `Directed` or `Undirected`.
    pub kind: Option<usize>,
    pub width: usize,
}

impl Columns {
    pub const PLAIN: Self = Self { from: 0, to: 1, cost: Some(2), kind: None, width: 3 };

    /// The columns that a header names, if it names both ends.
    pub fn named_by(header: &Record) -> Option<Self> {
        let fields = &header.fields;
        let column = |name| fields.iter().position(|field| is_among(name, &field.text));
        let find = |names: &'static str| names.split(' ').find_map(column);
        let (from, to, width) = (find(SOURCES)?, find(TARGETS)?, fields.len().max(3));
        let may_be_cost = |&column: &usize| {
            ![from, to].contains(&column)
                && fields.get(column).is_none_or(|f| !is_among(NO_COSTS, &f.text))
        };
        let only_other = (0..width).filter(may_be_cost).exactly_one().ok();
        let named = COSTS.into_iter().chain(["value"]).find_map(column);
        Some(Self { from, to, cost: named.or(only_other), kind: find("type"), width })
    }

    /// Whether some column goes unused, so that the choice of the costs may be wrong.
    pub fn leaves_some_out(&self) -> bool {
        self.width > 3 || self.cost.is_none()
    }
}

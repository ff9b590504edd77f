//! A labelled graph, and how the readers put one together.

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::decode::make_room;
use super::error::{Flaw, ReadError};
use super::fields::{Field, Line, excerpt};
use super::note::Note;
use crate::search::Decimal;

const MAX_NODES: usize = 20_000_000;
/// Two copies of a label, a table entry and a node, with their spare capacity.
const BYTES_PER_NODE: usize = 220;
/// An entry in the draft's growing list, and two edges.
const BYTES_PER_EDGE: usize = 130;

/// How to read a graph file.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct GraphOptions {
    pub(super) directed: bool,
    pub(super) header: Option<bool>,
}

impl GraphOptions {
    /// Reads each edge as one-way. The arcs of a DIMACS `.gr` file always are.
    pub fn directed(self) -> Self {
        Self { directed: true, ..self }
    }

    /// Says whether an edge list's first line is a header, which the reader otherwise works out.
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }
}

/// A graph with what else its file said.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphFile {
    /// The labels and costs. A two-way edge is stored as two arcs, so that every node's `neighbors`
    /// come in the file's order. Loops are dropped.
    pub graph: DiGraph<String, Decimal>,
    /// Whether any edge was read as one-way.
    pub directed: bool,
    /// What the reader skipped or assumed.
    pub notes: Vec<Note>,
    nodes: FxHashMap<String, NodeIndex>,
}

impl GraphFile {
    /// The node with this label.
    pub fn node(&self, label: &str) -> Option<NodeIndex> {
        self.nodes.get(label).copied()
    }
}

/// A graph file that is still being read.
pub(super) struct Draft {
    file: GraphFile,
    edges: Vec<Edge>,
}

pub(super) struct Edge {
    pub from: NodeIndex,
    pub to: NodeIndex,
    pub cost: Option<Decimal>,
    pub one_way: bool,
}

impl Draft {
    pub fn new() -> Self {
        let (graph, nodes) = (DiGraph::new(), FxHashMap::default());
        let file = GraphFile { graph, directed: false, notes: Vec::new(), nodes };
        Self { file, edges: Vec::new() }
    }

    pub fn note(&mut self, note: Note) {
        self.file.notes.push(note);
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn node(&mut self, label: &str) -> Result<NodeIndex, Flaw> {
        if let Some(node) = self.file.node(label) {
            return Ok(node);
        }
        self.allow(1)?;
        let node = self.file.graph.add_node(label.into());
        self.file.nodes.insert(label.into(), node);
        Ok(node)
    }

    /// Adds the nodes that a header announces, numbered from `first`.
    pub fn numbered_nodes(&mut self, count: &str, first: usize) -> Result<(), Flaw> {
        let count = count.parse().map_err(|_| Flaw::TooManyNodes)?;
        self.allow(count)?;
        (first..first + count).try_for_each(|number| self.node(&number.to_string()).map(drop))
    }

    /// The announced node that `field` gives by its number.
    pub fn numbered(&self, line: Line, field: &Field) -> Result<NodeIndex, ReadError> {
        let node = self.file.node(field.text.trim_start_matches('0'));
        node.ok_or_else(|| line.error(field.offset, Flaw::NoSuchNode(excerpt(&field.text))))
    }

    pub fn edge(&mut self, edge: Edge) -> Result<(), Flaw> {
        self.allow(0)?;
        self.edges.push(edge);
        Ok(())
    }

    fn allow(&self, more_nodes: usize) -> Result<(), Flaw> {
        let nodes = self.file.nodes.len().saturating_add(more_nodes);
        if nodes > MAX_NODES {
            return Err(Flaw::TooManyNodes);
        }
        make_room(nodes * BYTES_PER_NODE + self.edges.len() * BYTES_PER_EDGE)
    }

    pub fn finish(mut self) -> Result<GraphFile, ReadError> {
        let graph = &mut self.file.graph;
        if graph.node_count() == 0 {
            return Err(Flaw::Empty.into());
        }
        graph.reserve_exact_edges(2 * self.edges.len());
        // A stored graph lists its newest edge first.
        for edge in self.edges.iter().rev().filter(|edge| edge.from != edge.to) {
            let cost = edge.cost.unwrap_or(1.into());
            graph.add_edge(edge.from, edge.to, cost);
            if edge.one_way {
                self.file.directed = true;
            } else {
                graph.add_edge(edge.to, edge.from, cost);
            }
        }
        Ok(self.file)
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

//! The backtracker's route so far, and what is left of the graph.

use super::compact::{Compact, Id};

pub(super) struct Trail<'a> {
    pub graph: &'a Compact,
    pub route: Vec<Id>,
    /// For each node its unvisited successors, plus `VISITED` once it is on the route. The two
    /// share a word because they are always read together.
    states: Vec<u32>,
}

const VISITED: u32 = 1 << 31;

impl<'a> Trail<'a> {
    pub fn new(graph: &'a Compact) -> Self {
        let states = graph.nodes().map(|node| graph.successors(node).len() as u32).collect();
        Self { graph, route: Vec::with_capacity(graph.len()), states }
    }

    #[inline]
    pub fn is_visited(&self, node: Id) -> bool {
        self.states[node as usize] >= VISITED
    }

    /// How many unvisited nodes are one move on from `node`.
    #[inline]
    pub fn degree(&self, node: Id) -> u32 {
        self.states[node as usize] & !VISITED
    }

    #[inline]
    pub fn unvisited(&self) -> usize {
        self.graph.len() - self.route.len()
    }

    #[inline]
    pub fn push(&mut self, node: Id) {
        self.route.push(node);
        self.states[node as usize] += VISITED;
        for &before in self.graph.predecessors(node) {
            self.states[before as usize] -= 1;
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Id> {
        let node = self.route.pop()?;
        self.states[node as usize] -= VISITED;
        for &before in self.graph.predecessors(node) {
            self.states[before as usize] += 1;
        }
        Some(node)
    }
}

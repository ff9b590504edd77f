//! The backtracker's route so far, and what is left of the graph.
//!
//! On a large board, fetching each cell's moves from memory would take most of the time. But most
//! cells have the same moves as the cell before, when written as differences between node numbers.
//! So the trail keeps each run of such lists once, where it stays in the processor's cache.

use super::compact::{Compact, Id};
use crate::search::{Meter, Stop};

pub(super) struct Trail<'a> {
    pub graph: &'a Compact,
    pub route: Vec<Id>,
    states: Vec<State>,
    /// For each run, the number of successors and the differences to them. With one-way moves, the
    /// same for the predecessors comes next.
    patterns: Vec<u32>,
}

#[derive(Clone, Copy)]
struct State {
    /// The node's unvisited successors, plus `VISITED` once it is on the route.
    degree: u32,
    /// Where its pattern begins.
    pattern: u32,
}

const VISITED: u32 = 1 << 31;

impl<'a> Trail<'a> {
    pub fn new(graph: &'a Compact, meter: &mut Meter) -> Result<Self, Stop> {
        let (states, route) = (Vec::with_capacity(graph.len()), Vec::with_capacity(graph.len()));
        let mut this = Self { graph, route, states, patterns: Vec::new() };
        let mut pattern = 0;
        for node in graph.nodes() {
            let repeats = |moves: fn(&Compact, Id) -> &[Id]| {
                let (own, before) = (moves(graph, node), moves(graph, node - 1));
                own.len() == before.len()
                    && own.iter().zip(before).fold(true, |all, (&a, &b)| all & (a == b + 1))
            };
            if node == 0
                || !repeats(Compact::successors)
                || !(graph.is_reversible() || repeats(Compact::predecessors))
            {
                pattern = u32::try_from(this.patterns.len()).map_err(|_| Stop::Memory)?;
                this.write_pattern(node, graph.successors(node));
                if !graph.is_reversible() {
                    this.write_pattern(node, graph.predecessors(node));
                }
            }
            let degree = graph.successors(node).len() as u32;
            meter.work(degree.into())?;
            this.states.push(State { degree, pattern });
        }
        Ok(this)
    }

    fn write_pattern(&mut self, node: Id, moves: &[Id]) {
        self.patterns.push(moves.len() as u32);
        self.patterns.extend(moves.iter().map(|other| other.wrapping_sub(node)));
    }

    /// The nodes that are one move on from `node`, in move order.
    #[inline]
    pub fn successors(&self, node: Id) -> impl ExactSizeIterator<Item = Id> + '_ {
        read_pattern(&self.patterns, self.states[node as usize].pattern as usize, node)
    }

    #[inline]
    pub fn is_visited(&self, node: Id) -> bool {
        self.states[node as usize].degree >= VISITED
    }

    /// How many unvisited nodes are one move on from `node`.
    #[inline]
    pub fn degree(&self, node: Id) -> u32 {
        self.states[node as usize].degree & !VISITED
    }

    #[inline]
    pub fn unvisited(&self) -> usize {
        self.states.len() - self.route.len()
    }

    #[inline]
    pub fn push(&mut self, node: Id) {
        self.route.push(node);
        self.states[node as usize].degree += VISITED;
        self.add_to_predecessors(node, -1);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Id> {
        let node = self.route.pop()?;
        self.states[node as usize].degree -= VISITED;
        self.add_to_predecessors(node, 1);
        Some(node)
    }

    #[inline]
    fn add_to_predecessors(&mut self, node: Id, change: i32) {
        let mut start = self.states[node as usize].pattern as usize;
        if !self.graph.is_reversible() {
            start += 1 + self.patterns[start] as usize;
        }
        for before in read_pattern(&self.patterns, start, node) {
            let degree = &mut self.states[before as usize].degree;
            *degree = degree.wrapping_add_signed(change);
        }
    }
}

#[inline]
fn read_pattern(
    patterns: &[u32],
    start: usize,
    node: Id,
) -> impl ExactSizeIterator<Item = Id> + '_ {
    let differences = &patterns[start + 1..][..patterns[start] as usize];
    differences.iter().map(move |difference| difference.wrapping_add(node))
}

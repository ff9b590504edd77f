//! When each vertex is swept, and which slot it has while it is on the frontier.

use super::state::{Slot, State};
use crate::tour::compact::{Compact, Id};

/// The widest state, in words.
pub(super) const MOST_WORDS: usize = 6;

pub(in crate::tour) struct Plan<'a> {
    pub(super) graph: &'a Compact,
    pub(super) order: &'a [Id],
    /// For each vertex, its place in the order.
    pub(super) turn: Vec<u32>,
    pub(super) slot: Vec<Slot>,
    /// The most slots in use at once.
    pub(super) width: usize,
}

impl<'a> Plan<'a> {
    /// Plans to sweep an undirected graph in this order, unless no state is wide enough.
    pub fn new(graph: &'a Compact, order: &'a [Id]) -> Option<Self> {
        let mut turn = vec![0; graph.len()];
        (0..).zip(order).for_each(|(place, &vertex)| turn[vertex as usize] = place);
        let (mut slot, mut width) = (vec![0; graph.len()], 0);
        let mut free: Vec<_> = (1..=State::<MOST_WORDS>::SLOTS as Slot).rev().collect();
        for &vertex in order {
            // The vertex gives up its slot first, so that a neighbour can have it.
            for &next in [vertex].iter().chain(graph.successors(vertex)) {
                if slot[next as usize] == 0 {
                    slot[next as usize] = free.pop()?;
                    width = width.max(slot[next as usize].into());
                }
                if next == vertex {
                    free.push(slot[vertex as usize]);
                }
            }
        }
        Some(Self { graph, order, turn, slot, width })
    }

    /// The neighbours of `vertex` that are swept after turn `now`.
    pub(super) fn ahead(&self, vertex: Id, now: usize) -> impl Iterator<Item = Id> {
        let neighbours = self.graph.successors(vertex).iter().copied();
        neighbours.filter(move |&next| self.turn[next as usize] as usize > now)
    }
}

//! What the move graph hands to petgraph: its edges, and its iterators.

use std::fmt;

use petgraph::visit::EdgeRef;

use super::Cell;

/// An edge of a [`MoveGraph`](crate::MoveGraph). Read it through petgraph's `EdgeRef`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) cost: u64,
}

impl EdgeRef for Move {
    type NodeId = Cell;
    type EdgeId = (Cell, Cell);
    type Weight = u64;

    fn source(&self) -> Cell {
        self.from
    }

    fn target(&self) -> Cell {
        self.to
    }

    fn weight(&self) -> &u64 {
        &self.cost
    }

    fn id(&self) -> (Cell, Cell) {
        (self.from, self.to)
    }
}

/// The nodes or edges of a move graph. It is opaque, so that how they are computed can change.
pub struct Items<'a, T>(Box<dyn Iterator<Item = T> + 'a>);

impl<'a, T> Items<'a, T> {
    pub(super) fn new(items: impl Iterator<Item = T> + 'a) -> Self {
        Self(Box::new(items))
    }
}

impl<T> Iterator for Items<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> fmt::Debug for Items<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Items").finish_non_exhaustive()
    }
}

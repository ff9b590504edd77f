//! A node in an algorithm's hands.

use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use crate::search::Route;

/// A node that an [`Algorithm`](super::Algorithm) holds. It derefs, compares and hashes as the node.
///
/// Each one counts itself while it lives. That is how the `stored` counter and the memory budget
/// see into any algorithm's queues and tables.
pub struct State<'a, N> {
    node: N,
    alive: &'a Cell<u64>,
}

impl<'a, N> State<'a, N> {
    #[inline]
    pub(super) fn new(node: N, alive: &'a Cell<u64>) -> Self {
        alive.set(alive.get() + 1);
        Self { node, alive }
    }
}

impl<N> Drop for State<'_, N> {
    #[inline]
    fn drop(&mut self) {
        self.alive.set(self.alive.get() - 1);
    }
}

impl<N: Clone> Clone for State<'_, N> {
    fn clone(&self) -> Self {
        Self::new(self.node.clone(), self.alive)
    }
}

impl<N> Deref for State<'_, N> {
    type Target = N;

    fn deref(&self) -> &N {
        &self.node
    }
}

impl<N: PartialEq> PartialEq for State<'_, N> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<N: Eq> Eq for State<'_, N> {}

impl<N: Hash> Hash for State<'_, N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.node.hash(state);
    }
}

impl<N: fmt::Debug> fmt::Debug for State<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.node.fmt(f)
    }
}

impl<'a, N: Clone> FromIterator<State<'a, N>> for Route<N> {
    fn from_iter<I: IntoIterator<Item = State<'a, N>>>(states: I) -> Self {
        states.into_iter().map(|state| state.node.clone()).collect()
    }
}

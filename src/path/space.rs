//! What a path search runs on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::search::{Cost, Reason, SearchError};

/// Nodes and the moves between them. It may be endless, and need not be stored.
///
/// Only [`successors`](Self::successors) is required. The rest tell searches what they could not
/// find out in time.
pub trait Space {
    /// A cell, a graph's node, or any state.
    type Node: Clone + Eq + Hash;
    /// What a move costs.
    type Cost: Cost;

    /// The moves from `node` in the order to try them, with each target once and none to itself.
    fn successors(&self, node: &Self::Node) -> Vec<(Self::Node, Self::Cost)>;

    /// The moves that lead to `node`, if the space can tell.
    fn predecessors(&self, _node: &Self::Node) -> Option<Vec<(Self::Node, Self::Cost)>> {
        None
    }

    /// What the move costs, or `None` if there is no such move.
    fn cost(&self, from: &Self::Node, to: &Self::Node) -> Option<Self::Cost> {
        self.successors(from).into_iter().find(|(next, _)| next == to).map(|(_, cost)| cost)
    }

    /// A cost that no route from `node` to `goal` can beat. It is the default heuristic.
    fn lower_bound(&self, _node: &Self::Node, _goal: &Self::Node) -> Self::Cost {
        Self::Cost::ZERO
    }

    /// A proof, found without searching, that no route leads from `from` to `to`.
    fn obstacle(&self, _from: &Self::Node, _to: &Self::Node) -> Option<Reason<Self::Node>> {
        None
    }

    /// Whether all moves surely cost the same, which makes the fewest moves the cheapest too.
    fn has_equal_costs(&self) -> bool {
        false
    }

    /// Whether the nodes are known to be endless.
    fn is_infinite(&self) -> bool {
        false
    }

    /// Whether `node` is in the space.
    fn contains(&self, _node: &Self::Node) -> bool {
        true
    }

    /// Refuses every search, if the space is unfit for them.
    ///
    /// # Errors
    /// For example, if some cost is negative.
    fn check(&self) -> Result<(), SearchError> {
        Ok(())
    }
}

impl<S: Space + ?Sized> Space for &S {
    type Node = S::Node;
    type Cost = S::Cost;

    fn successors(&self, node: &S::Node) -> Vec<(S::Node, S::Cost)> {
        (**self).successors(node)
    }

    fn predecessors(&self, node: &S::Node) -> Option<Vec<(S::Node, S::Cost)>> {
        (**self).predecessors(node)
    }

    fn cost(&self, from: &S::Node, to: &S::Node) -> Option<S::Cost> {
        (**self).cost(from, to)
    }

    fn lower_bound(&self, node: &S::Node, goal: &S::Node) -> S::Cost {
        (**self).lower_bound(node, goal)
    }

    fn obstacle(&self, from: &S::Node, to: &S::Node) -> Option<Reason<S::Node>> {
        (**self).obstacle(from, to)
    }

    fn has_equal_costs(&self) -> bool {
        (**self).has_equal_costs()
    }

    fn is_infinite(&self) -> bool {
        (**self).is_infinite()
    }

    fn contains(&self, node: &S::Node) -> bool {
        (**self).contains(node)
    }

    fn check(&self) -> Result<(), SearchError> {
        (**self).check()
    }
}

pub(super) type AnySpace<'a, N, C> = dyn Space<Node = N, Cost = C> + 'a;

/// Refuses a question about ends that the space does not have.
pub(super) fn check_ends<S: Space + ?Sized>(
    space: &S,
    from: &S::Node,
    to: &S::Node,
) -> Result<(), SearchError> {
    space.check()?;
    space.contains(from).then_some(()).ok_or(SearchError::NoSuchStart)?;
    space.contains(to).then_some(()).ok_or(SearchError::NoSuchEnd)
}

pub(super) fn is_valid<C: Cost>(cost: C) -> bool {
    cost >= C::ZERO && cost <= C::MAX
}

/// Drops the loops from `node`, and keeps the cheapest of the moves that share a target.
pub(super) fn tidy<N: Clone + Eq + Hash, C: Cost>(
    node: &N,
    moves: impl IntoIterator<Item = (N, C)>,
) -> Vec<(N, C)> {
    // Most nodes have so few moves that a scan beats hashing.
    const FEW: usize = 16;
    let mut kept: Vec<(N, C)> = Vec::new();
    let mut places_of_rest = FxHashMap::default();
    for (next, cost) in moves.into_iter().filter(|(next, _)| next != node) {
        let place = kept.iter().take(FEW).position(|(other, _)| *other == next);
        match place.or_else(|| places_of_rest.get(&next).copied()) {
            Some(place) if cost < kept[place].1 || !is_valid(cost) => kept[place].1 = cost,
            Some(_) => {}
            None => {
                places_of_rest.extend((kept.len() >= FEW).then(|| (next.clone(), kept.len())));
                kept.push((next, cost));
            }
        }
    }
    kept
}

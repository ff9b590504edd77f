//! The check that a tour passes before it is returned.

use itertools::Itertools;

use super::compact::{Compact, Id, NONE};
use super::ends::Ends;
use crate::search::Route;

/// Whether `route` visits each of `len` nodes once, by legal moves, between the given ends.
pub(super) fn is_tour(
    route: &Route<Id>,
    ends: Ends<Id>,
    len: usize,
    is_move: impl Fn(Id, Id) -> bool,
) -> bool {
    let (Some(first), Some(last)) = (route.first(), route.last()) else {
        return false;
    };
    // The moves are checked in the order of the nodes, which is the graph's order in memory.
    let mut next = vec![NONE; len];
    route.iter().tuple_windows().for_each(|(from, to)| next[from as usize] = to);
    let moves_on = |(node, &next)| node == last || (next != NONE && is_move(node, next));
    // A route of this length that misses no node has none twice.
    route.len() == len
        && (0..).zip(&next).all(moves_on)
        && ends.from.is_none_or(|from| from == first)
        && ends.to.is_none_or(|to| to == last)
        && (!ends.closed || (len >= 3 && is_move(last, first)))
}

impl Compact {
    /// Whether `route` visits every node once, by legal moves, between the given ends.
    pub fn is_tour(&self, route: &Route<Id>, ends: Ends<Id>) -> bool {
        is_tour(route, ends, self.len(), |from, to| self.is_move(from, to))
    }
}

//! The least cost to every node.

use std::fmt;
use std::hash::Hash;

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::problem::Problem;
use super::space::{AnySpace, Space, check_ends};
use crate::search::{Answer, Budget, Cost, Meter, SearchError, Verdict};

/// The least cost from one node to each that it can reach.
#[derive(Clone, Debug)]
pub struct Distances<N, C>(FxHashMap<N, C>);

impl<N: Eq + Hash, C: Copy> Distances<N, C> {
    /// The least cost to `node`, or `None` if it cannot be reached.
    pub fn to(&self, node: &N) -> Option<C> {
        self.0.get(node).copied()
    }

    /// Every node that can be reached, with its cost, in no particular order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&N, C)> {
        self.0.iter().map(|(node, &cost)| (node, cost))
    }
}

/// Asks for the least cost from `from` to every node of `space`.
pub fn distances<'a, S: Space + 'a>(
    space: S,
    from: S::Node,
) -> DistanceSearch<'a, S::Node, S::Cost> {
    DistanceSearch { space: Box::new(space), from, budget: Budget::default() }
}

/// A question about [`Distances`], to be [`run`](Self::run).
#[must_use = "nothing is searched until `run`"]
pub struct DistanceSearch<'a, N, C> {
    space: Box<AnySpace<'a, N, C>>,
    from: N,
    budget: Budget,
}

impl<N: Clone + Eq + Hash, C: Cost> DistanceSearch<'_, N, C> {
    /// Sets what the search may spend.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Runs Dijkstra's algorithm, in O(E log V) time and O(V) memory.
    ///
    /// # Errors
    /// If the space is infinite or lacks the start, or a cost is negative or overflows.
    pub fn run(self) -> Result<Answer<N, Distances<N, C>>, SearchError> {
        let mut meter = Meter::new(&self.budget);
        meter.stats.algorithm = "dijkstra".into();
        if self.space.is_infinite() {
            return Err(SearchError::Infinite);
        }
        check_ends(&*self.space, &self.from, &self.from)?;
        let problem = Problem::new(&*self.space, [&self.from; 2], meter);
        let costs: FxHashMap<N, C> = dijkstra_reach(problem.start(), |node| problem.moves(node))
            .inspect(|_| problem.add_bytes(4 * size_of::<(N, C)>() as u64))
            .map(|reached| (N::clone(&reached.node), reached.total_cost.0))
            .collect();
        let (stop, mut meter) = problem.finish()?;
        meter.stats.stored = costs.len() as u64;
        let verdict = match stop {
            Some(stop) => stop.into(),
            None if costs.values().any(|&cost| cost == C::MAX) => Err(SearchError::CostOverflow)?,
            None => Verdict::Found(Distances(costs)),
        };
        Ok(Answer { verdict, stats: meter.finish() })
    }
}

impl<N: fmt::Debug, C> fmt::Debug for DistanceSearch<'_, N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceSearch").field("from", &self.from).finish_non_exhaustive()
    }
}

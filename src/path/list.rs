//! Every simple path through a corridor, one at a time.
//!
//! This is depth-first search with one addition. A node from which the goal could not be reached
//! stays barred until a node that did lead to the goal leaves the route, since only that can open
//! a new way. So the time between two paths is linear, however many dead ends there are.

use std::fmt;

use petgraph::graph::{NodeIndex, WalkNeighbors};

use super::corridor::Corridor;
use crate::search::{Cost, Meter, Route, Stop};

/// A lazy list of paths, in move order. If the budget ends first, the last item says so.
pub struct PathList<N, C> {
    corridor: Corridor<N, C>,
    pub(super) meter: Meter,
    route: Vec<(NodeIndex, WalkNeighbors<u32>)>,
    /// How many nodes at the start of the route have led to the goal.
    fruitful: usize,
    /// The nodes on the route and the barred ones.
    closed: Vec<bool>,
    barred: Vec<NodeIndex>,
}

impl<N: Clone, C: Cost> PathList<N, C> {
    pub(super) fn new(corridor: Corridor<N, C>, meter: Meter) -> Self {
        let closed = vec![false; corridor.graph.node_count()];
        let mut list =
            Self { corridor, meter, route: Vec::new(), fruitful: 0, closed, barred: Vec::new() };
        list.enter(list.corridor.start);
        list
    }

    fn enter(&mut self, node: NodeIndex) {
        self.closed[node.index()] = true;
        self.route.push((node, self.corridor.graph.neighbors(node).detach()));
    }

    fn leave(&mut self) {
        self.barred.extend(self.route.pop().map(|(node, _)| node));
        if self.fruitful > self.route.len() {
            self.fruitful = self.route.len();
            self.barred.drain(..).for_each(|node| self.closed[node.index()] = false);
        }
    }

    /// Moves on until the route is a new path, and returns whether there was one.
    pub(super) fn advance(&mut self) -> Result<bool, Stop> {
        loop {
            let is_new = self.fruitful < self.route.len();
            let Some((node, moves)) = self.route.last_mut() else { return Ok(false) };
            if *node == self.corridor.goal && is_new {
                self.fruitful = self.route.len();
                return Ok(true);
            }
            match moves.next_node(&self.corridor.graph) {
                Some(next) if self.closed[next.index()] => self.meter.work(1)?,
                Some(next) => self.meter.step().map(|()| self.enter(next))?,
                None => self.leave(),
            }
        }
    }
}

impl<N: Clone, C: Cost> Iterator for PathList<N, C> {
    type Item = Result<Route<N>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.advance().and_then(|found| {
            self.meter.work(self.route.len() as u64)?;
            Ok(found)
        });
        let node = |(index, _): &(NodeIndex, _)| self.corridor.graph[*index].clone();
        match found {
            Ok(found) => found.then(|| Ok(self.route.iter().map(node).collect())),
            Err(stop) => (!std::mem::take(&mut self.route).is_empty()).then_some(Err(stop)),
        }
    }
}

impl<N, C> fmt::Debug for PathList<N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PathList").finish_non_exhaustive()
    }
}

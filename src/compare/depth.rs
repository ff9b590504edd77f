//! Draws random questions whose shortest answer has a given number of moves.

use std::fmt;

use itertools::Itertools;
use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use crate::path::{self, Saturating, Space};
use crate::search::{Budget, Cost, DEFAULT_SEED, Meter, Random, Stop, Verdict};

/// This many nodes round a start are listed. Goals further out are found by walking outward.
const MOST_LISTED: usize = 200_000;
/// How many walks may end short of the depth, for each goal that is wanted.
const WALKS_PER_GOAL: usize = 3;

/// Asks for random pairs of one of the `starts` and a goal, whose cheapest route has `depth` moves.
///
/// ```
/// use hoofprint::compare;
/// use hoofprint::path::{AStar, Iddfs};
/// use hoofprint::tiles::SlidingTiles;
///
/// let puzzle = SlidingTiles::new(3, 3)?;
/// let pairs = compare::pairs_at_depth(puzzle, [puzzle.solved()], 8).per_start(20).run()?;
/// let comparison = compare::paths(puzzle, pairs).algorithm(Iddfs).algorithm(AStar).run()?;
/// assert_eq!(comparison.at_depth(8).rows[1].summary().cost, Some(8.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn pairs_at_depth<S: Space>(
    space: S,
    starts: impl IntoIterator<Item = S::Node>,
    depth: u32,
) -> PairsAtDepth<S> {
    let (starts, budget) = (starts.into_iter().collect(), Budget::default());
    PairsAtDepth { space, starts, depth, per_start: 1, seed: DEFAULT_SEED, budget }
}

/// A draw of random questions, to be refined and then [`run`](Self::run).
#[must_use = "nothing is drawn until `run`"]
pub struct PairsAtDepth<S: Space> {
    space: S,
    starts: Vec<S::Node>,
    depth: u32,
    per_start: usize,
    seed: u64,
    budget: Budget,
}

impl<S: Space> PairsAtDepth<S> {
    /// Draws up to this many different goals for each start, in place of one.
    pub fn per_start(self, per_start: usize) -> Self {
        Self { per_start, ..self }
    }

    /// Sets the seed, in place of 0. The same seed gives the same pairs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets what the draw may spend.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Draws the pairs. A start with no goal at that depth has none.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn run(self) -> Result<Vec<Pair<S>>, Stop> {
        let mut sampler = DepthSampler::new(self.space, self.seed, &self.budget);
        let mut pairs = Vec::new();
        for start in self.starts {
            let goals = sampler.goals(&start, self.depth, self.per_start)?;
            pairs.extend(goals.into_iter().map(|goal| (start.clone(), goal)));
        }
        Ok(pairs)
    }
}

type Pair<S> = (<S as Space>::Node, <S as Space>::Node);

impl<S: Space> fmt::Debug for PairsAtDepth<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PairsAtDepth").field("depth", &self.depth).finish_non_exhaustive()
    }
}

pub(crate) struct DepthSampler<S> {
    space: S,
    pub random: Random,
    pub meter: Meter,
}

impl<S: Space> DepthSampler<S> {
    pub fn new(space: S, seed: u64, budget: &Budget) -> Self {
        Self { space, random: Random::new(seed), meter: Meter::new(budget) }
    }

    /// Up to `count` different goals that are `depth` moves from `start`.
    pub fn goals(
        &mut self,
        start: &S::Node,
        depth: u32,
        count: usize,
    ) -> Result<Vec<S::Node>, Stop> {
        let near = self.nearest(start, depth)?;
        let deepest = near.iter().map(|&(_, moves)| moves).filter(|&moves| moves <= depth).max();
        let is_whole = near.len() < MOST_LISTED;
        let layer = near.into_iter().filter(|&(_, moves)| Some(moves) == deepest);
        let mut layer = layer.map(|(node, _)| node).collect_vec();
        let mut goals = Vec::new();
        let tries = if deepest == Some(depth) || !is_whole {
            count.saturating_mul(WALKS_PER_GOAL)
        } else {
            0
        };
        for _ in 0..tries {
            let Some(node) = self.draw(&mut layer).filter(|_| goals.len() < count) else { break };
            let goal = self.walk_outward(start, node, deepest.unwrap_or(0)..depth)?;
            goals.extend(goal);
        }
        Ok(goals.into_iter().unique().collect())
    }

    /// The nodes nearest to `start`, each with the number of moves on its cheapest route.
    fn nearest(&mut self, start: &S::Node, depth: u32) -> Result<Vec<(S::Node, u32)>, Stop> {
        let Self { space, meter, .. } = self;
        let moves = |node: &S::Node| {
            space.successors(node).into_iter().map(|(next, cost)| (next, Saturating(cost)))
        };
        let (mut depths, mut near) = (FxHashMap::default(), Vec::new());
        let mut bytes = 0;
        for reached in dijkstra_reach(start, moves).take(MOST_LISTED) {
            // The node is held here, and its successors by the search.
            let held = 2 + space.successors(&reached.node).len() as u64;
            let size =
                48 + size_of::<(S::Node, S::Cost)>() as u64 + space.heap_bytes(&reached.node);
            bytes += held * size;
            meter.step().and(meter.work(held)).and(meter.fits(bytes))?;
            let moves = reached.parent.map_or(0, |parent| depths[&parent] + 1);
            if moves > depth && space.has_equal_costs() && reached.total_cost.0 > S::Cost::ZERO {
                break;
            }
            depths.insert(reached.node.clone(), moves);
            near.push((reached.node, moves));
        }
        Ok(near)
    }

    /// Makes random moves from `node`, of which each leads one move further from `start`.
    fn walk_outward(
        &mut self,
        start: &S::Node,
        mut node: S::Node,
        depths: std::ops::Range<u32>,
    ) -> Result<Option<S::Node>, Stop> {
        for depth in depths {
            let mut moves = self.space.successors(&node);
            node = loop {
                let Some((next, _)) = self.draw(&mut moves) else { return Ok(None) };
                if self.distance(start, &next)? == Some(depth + 1) {
                    break next;
                }
            };
        }
        Ok(Some(node))
    }

    fn distance(&self, from: &S::Node, to: &S::Node) -> Result<Option<u32>, Stop> {
        let search = path::between(&self.space, from.clone(), to.clone());
        match search.budget(self.meter.share()).run().map(|answer| answer.verdict) {
            Ok(Verdict::Found(path)) => Ok(Some(path.route.len() as u32 - 1)),
            Ok(Verdict::Undecided(undecided)) => Err(undecided.stop),
            _ => Ok(None),
        }
    }

    /// Removes a random item.
    fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.random.below(items.len() as u32) as usize;
        (!items.is_empty()).then(|| items.swap_remove(index))
    }
}

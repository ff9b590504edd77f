//! Tests a heuristic against the true costs, for admissibility and consistency.

use std::fmt;
use std::hash::Hash;

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::distances::distances;
use super::fn_space::from_weighted_fn;
use super::goals::{Goals, least};
use super::heuristic::Heuristic;
use super::problem::Problem;
use super::saturating::Saturating;
use super::space::{AnySpace, Space};
use super::state::State;
use crate::search::{Answer, Budget, Cost, Meter, SearchError, Stop, Verdict};

/// A heuristic beside the true costs. The lists are in the order of the nodes that were given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit<N, C> {
    /// Every node.
    pub estimates: Vec<Estimate<N, C>>,
    /// The moves across which the estimate falls by more than they cost.
    pub inconsistent: Vec<InconsistentMove<C>>,
}

/// One node of an [`Audit`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate<N, C> {
    /// The node.
    pub node: N,
    /// The heuristic's estimate.
    pub h: C,
    /// The true cost to the nearest goal, or `None` if no route leads to one.
    pub least: Option<C>,
    pub(crate) is_goal: bool,
}

/// A move for which h(from) > cost + h(to). Its ends are indices into [`Audit::estimates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InconsistentMove<C> {
    /// The node that it leaves.
    pub from: usize,
    /// The node that it leads to.
    pub to: usize,
    /// What it costs.
    pub cost: C,
}

impl<N, C: Cost> Estimate<N, C> {
    /// Whether the estimate is greater than the true cost.
    pub fn overestimates(&self) -> bool {
        self.least.is_some_and(|least| self.h.exceeds(least))
    }
}

impl<N, C: Cost> Audit<N, C> {
    /// The nodes whose estimate is greater than their true cost.
    pub fn overestimates(&self) -> impl Iterator<Item = &Estimate<N, C>> {
        self.estimates.iter().filter(|estimate| estimate.overestimates())
    }

    /// Whether the heuristic never overestimates.
    pub fn is_admissible(&self) -> bool {
        self.overestimates().next().is_none()
    }

    /// Whether the heuristic is zero at the goals, and no move is inconsistent.
    pub fn is_consistent(&self) -> bool {
        self.inconsistent.is_empty() && !self.overestimates().any(|estimate| estimate.is_goal)
    }
}

/// Asks how good a heuristic is toward `goal`. `nodes` lists all the nodes of `space`.
///
/// ```
/// use hoofprint::{Cell, Metric, Puzzle, path};
///
/// let puzzle = Puzzle::default();
/// let audit = || path::audit(&puzzle, puzzle.board().cells(), Cell::new(4, 4));
/// assert!(audit().run()?.found().unwrap().is_consistent());
/// let manhattan = Metric::manhattan(puzzle.board(), puzzle.piece());
/// assert!(!audit().heuristic(manhattan).run()?.found().unwrap().is_admissible());
/// # Ok::<(), hoofprint::SearchError>(())
/// ```
pub fn audit<'a, S: Space + 'a>(
    space: S,
    nodes: impl IntoIterator<Item = S::Node> + 'a,
    goal: S::Node,
) -> HeuristicAudit<'a, S::Node, S::Cost> {
    HeuristicAudit {
        space: Box::new(space),
        nodes: Box::new(nodes.into_iter()),
        goals: Goals::one(goal),
        heuristic: None,
        budget: Budget::default(),
    }
}

/// A question about a heuristic, to be refined and then [`run`](Self::run).
#[must_use = "nothing is searched until `run`"]
pub struct HeuristicAudit<'a, N, C> {
    space: Box<AnySpace<'a, N, C>>,
    nodes: Box<dyn Iterator<Item = N> + 'a>,
    goals: Goals<'a, N>,
    heuristic: Option<Box<dyn Heuristic<N, C> + 'a>>,
    budget: Budget,
}

impl<'a, N: Clone + Eq + Hash, C: Cost> HeuristicAudit<'a, N, C> {
    /// Tests this heuristic, in place of the space's lower bound.
    pub fn heuristic(self, heuristic: impl Heuristic<N, C> + 'a) -> Self {
        Self { heuristic: Some(Box::new(heuristic)), ..self }
    }

    /// Makes this node a goal too. The estimate is then the least toward any goal.
    pub fn or(mut self, goal: impl Into<N>) -> Self {
        self.goals.add(goal.into());
        self
    }

    /// Sets what the audit may spend.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Finds the true costs by a search backward from each goal, and then looks at every move.
    ///
    /// # Errors
    /// If the space is infinite or lacks a goal, or a cost is negative or overflows.
    pub fn run(mut self) -> Result<Answer<N, Audit<N, C>>, SearchError> {
        let mut meter = Meter::new(&self.budget);
        self.goals.check(&*self.space, &self.goals.first)?;
        if self.space.is_infinite() {
            return Err(SearchError::Infinite);
        }
        let verdict = match self.estimates(&mut meter) {
            Err(stop) => stop.into(),
            Ok(mut estimates) => match self.add_true_costs(&mut estimates, &mut meter)? {
                Some(stop) => stop.into(),
                None => {
                    self.audit(estimates, &mut meter).map_or_else(Verdict::from, Verdict::Found)
                }
            },
        };
        Ok(Answer { verdict, stats: meter.finish() })
    }

    /// A node in the list of estimates and in the index of that list, with their spare room.
    const BYTES_PER_NODE: u64 = (4 * size_of::<N>() + 6 * size_of::<C>()) as u64 + 32;

    fn estimates(&mut self, meter: &mut Meter) -> Result<Vec<Estimate<N, C>>, Stop> {
        let mut estimates = Vec::new();
        for node in &mut self.nodes {
            meter.work(1).and(meter.fits(estimates.len() as u64 * Self::BYTES_PER_NODE))?;
            let h = least(self.goals.iter().map(|goal| match &self.heuristic {
                Some(heuristic) => heuristic.estimate(&node, goal),
                None => self.space.lower_bound(&node, goal),
            }));
            estimates.push(Estimate { is_goal: self.goals.contains(&node), node, h, least: None });
        }
        Ok(estimates)
    }

    /// Returns what stopped it, if anything did.
    fn add_true_costs(
        &self,
        estimates: &mut [Estimate<N, C>],
        meter: &mut Meter,
    ) -> Result<Option<Stop>, SearchError> {
        // Where the space cannot tell the moves into a node, they are collected from all nodes.
        let mut incoming = FxHashMap::<N, Vec<(N, C)>>::default();
        if self.space.arrays().is_none() && self.space.predecessors(&self.goals.first).is_none() {
            for Estimate { node, .. } in &*estimates {
                for (next, cost) in self.space.successors(node) {
                    incoming.entry(next).or_default().push((node.clone(), cost));
                }
            }
        }
        let backward = from_weighted_fn(|node: &N| {
            self.space
                .predecessors(node)
                .or_else(|| incoming.get(node).cloned())
                .unwrap_or_default()
        });
        for goal in self.goals.iter() {
            let budget = meter.share().steps(meter.steps_left());
            let search = match self.space.arrays() {
                Some(_) => distances(&*self.space, goal.clone()).backward(),
                None => distances(&backward, goal.clone()),
            };
            let answer = search.budget(budget).run()?;
            meter.absorb(&answer.stats);
            meter.stats.algorithm = answer.stats.algorithm;
            let to_goal = match answer.verdict {
                Verdict::Found(costs) => costs,
                Verdict::Undecided(undecided) => return Ok(Some(undecided.stop)),
                Verdict::Impossible(_) => continue,
            };
            for estimate in &mut *estimates {
                let cost = to_goal.to(&estimate.node);
                if cost.is_some() && (estimate.least.is_none() || cost < estimate.least) {
                    estimate.least = cost;
                }
            }
        }
        Ok(None)
    }

    fn audit(
        &self,
        estimates: Vec<Estimate<N, C>>,
        meter: &mut Meter,
    ) -> Result<Audit<N, C>, Stop> {
        let index: FxHashMap<&N, usize> = estimates.iter().map(|e| &e.node).zip(0..).collect();
        let mut inconsistent = Vec::new();
        for (from, estimate) in estimates.iter().enumerate() {
            let (moves, before) = (self.space.successors(&estimate.node), inconsistent.len());
            let rows = (estimates.len() + before + moves.len()) as u64;
            meter.work(1 + moves.len() as u64).and(meter.fits(rows * Self::BYTES_PER_NODE))?;
            for (next, cost) in moves {
                let Some(&to) = index.get(&next) else { continue };
                if estimate.h.exceeds((Saturating(cost) + Saturating(estimates[to].h)).0) {
                    inconsistent.push(InconsistentMove { from, to, cost });
                }
            }
            inconsistent[before..].sort_by_key(|fault| fault.to);
        }
        Ok(Audit { estimates, inconsistent })
    }
}

impl<N: fmt::Debug, C> fmt::Debug for HeuristicAudit<'_, N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HeuristicAudit").field("goal", &self.goals.first).finish_non_exhaustive()
    }
}

/// The node nearest to the `goals` at which `heuristic` overestimates, if the budget reaches one.
/// Unlike an audit, this works on a space of any size.
pub(crate) fn nearest_overestimate<S: Space>(
    space: S,
    goals: &[S::Node],
    heuristic: &dyn Heuristic<S::Node, S::Cost>,
    budget: &Budget,
) -> Option<Estimate<S::Node, S::Cost>> {
    let problem = Problem::new(&space, [goals.first()?; 2], Meter::new(budget));
    // `None` is a root from which every goal is reached at no cost.
    let backward = |state: &Option<State<S::Node>>| {
        let moves: Vec<_> = match state {
            Some(state) => problem.predecessors(state).collect(),
            None => goals.iter().map(|goal| (State::new(goal.clone()), S::Cost::ZERO)).collect(),
        };
        moves.into_iter().map(|(before, cost)| (Some(before), Saturating(cost)))
    };
    let reached = dijkstra_reach(&None, backward).take_while(|_| !problem.is_stopped());
    let mut estimates = reached.filter_map(|reached| {
        let node = S::Node::clone(reached.node.as_ref()?);
        let h = least(goals.iter().map(|goal| heuristic.estimate(&node, goal)));
        Some(Estimate {
            is_goal: goals.contains(&node),
            node,
            h,
            least: Some(reached.total_cost.0),
        })
    });
    estimates.find(Estimate::overestimates)
}

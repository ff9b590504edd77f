//! A question as an algorithm sees it: the wrapper that counts, reports and enforces the budget.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::hash::Hash;

use super::heuristic::Heuristic;
use super::space::{AnySpace, is_valid};
use super::state::{self, State};
use super::total::Total;
use crate::search::{Cost, Event, Meter, Observer, SearchError, Stats, Stop};

/// The question that an [`Algorithm`](super::Algorithm) is given.
///
/// Once the budget is spent, no node has successors and every node is the goal, so that any
/// algorithm soon returns. What it then returns is reported as a partial route.
pub struct Problem<'a, N, C> {
    space: &'a AnySpace<'a, N, C>,
    heuristic: Option<&'a dyn Heuristic<N, C>>,
    start: State<N>,
    goal: State<N>,
    /// The states that were alive before the algorithm began, the start and the goal among them.
    states_before: u64,
    other_bytes: Cell<u64>,
    meter: RefCell<Meter>,
    observer: RefCell<Observer<'a, N>>,
    /// Set once the search must not go on: out of budget, or refused.
    halt: OnceCell<Result<Stop, SearchError>>,
}

enum Way {
    Forward,
    Backward,
}

impl<'a, N: Clone + Eq + Hash, C: Cost> Problem<'a, N, C> {
    /// A slot in each of a table of parents, its index, and a heap.
    const BYTES_PER_SLOT: u64 = (size_of::<N>() + 3 * size_of::<C>()) as u64 + 38;

    pub(super) fn new(space: &'a AnySpace<'a, N, C>, [start, goal]: [&N; 2], meter: Meter) -> Self {
        Self {
            space,
            heuristic: None,
            start: State::new(start.clone()),
            goal: State::new(goal.clone()),
            states_before: state::alive(),
            other_bytes: 0.into(),
            meter: meter.into(),
            observer: RefCell::default(),
            halt: OnceCell::new(),
        }
    }

    pub(super) fn steered_by(self, heuristic: Option<&'a dyn Heuristic<N, C>>) -> Self {
        Self { heuristic, ..self }
    }

    pub(super) fn watched_by(self, observer: Observer<'a, N>) -> Self {
        Self { observer: observer.into(), ..self }
    }

    /// The node to start from.
    pub fn start(&self) -> &State<N> {
        &self.start
    }

    /// The node to reach. To test for it, use [`is_goal`](Self::is_goal).
    pub fn goal(&self) -> &State<N> {
        &self.goal
    }

    /// Whether the search should end at `state`.
    #[inline]
    pub fn is_goal(&self, state: &State<N>) -> bool {
        *state == self.goal || self.halt.get().is_some()
    }

    /// The heuristic's estimate of the cost from `state` to the goal.
    #[inline]
    pub fn estimate(&self, state: &State<N>) -> C {
        match self.heuristic {
            Some(heuristic) => heuristic.estimate(state, &self.goal),
            None => self.space.lower_bound(state, &self.goal),
        }
    }

    /// The moves from `state`, each with its cost. This is one step.
    #[inline]
    pub fn successors(
        &self,
        state: &State<N>,
    ) -> impl Iterator<Item = (State<N>, C)> + use<'a, N, C> {
        self.expand(state, Way::Forward)
    }

    /// The moves that lead to `state`, each with its cost. This is one step. If the space cannot
    /// tell, the search ends with [`SearchError::NoPredecessors`].
    pub fn predecessors(
        &self,
        state: &State<N>,
    ) -> impl Iterator<Item = (State<N>, C)> + use<'a, N, C> {
        self.expand(state, Way::Backward)
    }

    /// The successors without their costs.
    pub(super) fn neighbours(
        &self,
        state: &State<N>,
    ) -> impl Iterator<Item = State<N>> + use<'a, N, C> {
        self.successors(state).map(|(next, _)| next)
    }

    /// The successors with costs that `pathfinding` can add and order.
    pub(super) fn moves(
        &self,
        state: &State<N>,
    ) -> impl Iterator<Item = (State<N>, Total<C>)> + use<'a, N, C> {
        self.successors(state).map(|(next, cost)| (next, Total(cost)))
    }

    /// Books memory that is not held in states.
    pub(super) fn add_bytes(&self, bytes: u64) {
        self.other_bytes.set(self.other_bytes.get() + bytes);
    }

    /// What ended the search early, if anything did, and the meter to go on with.
    pub(super) fn finish(self) -> Result<(Option<Stop>, Meter), SearchError> {
        Ok((self.halt.into_inner().transpose()?, self.meter.into_inner()))
    }

    #[inline(always)]
    fn expand(&self, node: &N, way: Way) -> impl Iterator<Item = (State<N>, C)> + use<'a, N, C> {
        let mut moves = Vec::new();
        if self.halt.get().is_none() {
            let (found, event): (_, fn(N) -> Event<N>) = match way {
                Way::Forward => (Some(self.space.successors(node)), Event::Expand),
                Way::Backward => (self.space.predecessors(node), Event::ExpandBackward),
            };
            match found {
                None => self.halt_with(Err(SearchError::NoPredecessors)),
                Some(found) if found.iter().all(|&(_, cost)| is_valid(cost)) => moves = found,
                Some(_) => self.halt_with(Err(SearchError::BadCost)),
            }
            // The moves go out even if they cannot be paid for: the next goal test then succeeds,
            // and the algorithm returns the route that it was working on.
            match self.pay(moves.len() as u64) {
                Ok(()) => self.report(|| event(node.clone()), &moves),
                Err(stop) => self.halt_with(Ok(stop)),
            }
        }
        moves.into_iter().map(|(next, cost)| (State::new(next), cost))
    }

    #[inline(always)]
    fn pay(&self, moves: u64) -> Result<(), Stop> {
        let mut meter = self.meter.borrow_mut();
        let stored = state::alive().saturating_sub(self.states_before);
        // Tables double when they are seven eighths full.
        let slots = ((stored + moves) / 7 * 8 + 1).next_power_of_two();
        meter.fits(slots * Self::BYTES_PER_SLOT + self.other_bytes.get())?;
        meter.work(moves)?;
        meter.step()?;
        let Stats { generated, stored: most_stored, .. } = &mut meter.stats;
        *generated += moves;
        *most_stored = stored.max(*most_stored);
        Ok(())
    }

    #[inline]
    fn report(&self, expansion: impl FnOnce() -> Event<N>, moves: &[(N, C)]) {
        let mut observer = self.observer.borrow_mut();
        if observer.is_watching() {
            observer.tell(expansion);
            moves.iter().for_each(|(next, _)| observer.tell(|| Event::Generate(next.clone())));
        }
    }

    #[cold]
    fn halt_with(&self, halt: Result<Stop, SearchError>) {
        self.halt.get_or_init(|| halt);
    }
}

impl<N: fmt::Debug, C> fmt::Debug for Problem<'_, N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, goal, .. } = self;
        f.debug_struct("Problem").field("start", start).field("goal", goal).finish_non_exhaustive()
    }
}

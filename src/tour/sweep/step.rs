//! Sweeping one vertex: the ways to give it its two edges, and the states worth keeping.

use super::plan::Plan;
use super::state::{FULL, Slot, Slots, State};
use crate::tour::compact::Id;

pub(super) struct Step<const WORDS: usize> {
    slot: Slot,
    /// Its neighbours that are not yet swept.
    ahead: Vec<Slot>,
    /// The state of a finished cycle, once all the vertices left are on the frontier.
    finished: Option<State<WORDS>>,
    risks: Vec<Risk<WORDS>>,
    /// The slots whose number of edges the next step cannot change.
    pub calm_next: Slots<WORDS>,
}

/// A frontier vertex that will lack edges if its neighbours on the frontier fill up.
struct Risk<const WORDS: usize> {
    vertex: Slots<WORDS>,
    neighbours: Slots<WORDS>,
    /// Its neighbours beyond the frontier: none or one.
    beyond: u8,
}

impl<const WORDS: usize> Step<WORDS> {
    /// The steps of a plan, in order.
    pub fn all(plan: &Plan<'_>) -> impl Iterator<Item = Self> {
        let mut frontier = Vec::new();
        plan.order.iter().enumerate().map(move |(now, &vertex)| {
            frontier.retain(|&other| other != vertex);
            for next in plan.ahead(vertex, now) {
                if !frontier.contains(&next) {
                    frontier.push(next);
                }
            }
            Self::new(plan, now, &frontier)
        })
    }

    /// Step `now`, which leaves this frontier.
    fn new(plan: &Plan<'_>, now: usize, frontier: &[Id]) -> Self {
        let slot = |vertex: Id| plan.slot[vertex as usize];
        let fill = |state: State<WORDS>, &vertex: &Id| state.with(slot(vertex), FULL);
        let is_all_in_view = now + 1 + frontier.len() == plan.order.len();
        let risk = |&vertex: &Id| {
            // The length tells early of most vertices with many neighbours, without a look at each.
            let ahead = || plan.ahead(vertex, now);
            let beyond = ahead().filter(|next| !frontier.contains(next)).take(2).count() as u8;
            (beyond < 2).then(|| Risk {
                vertex: Slots::of([slot(vertex)]),
                neighbours: Slots::of(ahead().filter(|next| frontier.contains(next)).map(slot)),
                beyond,
            })
        };
        let stirred = plan
            .order
            .get(now + 1)
            .into_iter()
            .flat_map(|&next| plan.ahead(next, now).chain([next]));
        Self {
            slot: slot(plan.order[now]),
            ahead: plan.ahead(plan.order[now], now).map(slot).collect(),
            finished: is_all_in_view.then(|| frontier.iter().fold(State::BLANK, fill)),
            risks: frontier.iter().filter_map(risk).collect(),
            calm_next: !Slots::of(stirred.map(slot)),
        }
    }

    /// The most states that one can lead to.
    pub fn most_successors(&self) -> usize {
        1 + self.ahead.len() * (self.ahead.len() + 1) / 2
    }

    /// Calls `emit` with the state after each way to give the vertex the edges that it lacks.
    #[inline]
    pub fn successors(&self, state: State<WORDS>, mut emit: impl FnMut(State<WORDS>)) {
        let mate = state.mate(self.slot);
        let state = state.with(self.slot, self.slot);
        if mate == FULL {
            return emit(state);
        }
        // Each new edge runs from the end of a path to a neighbour, and on to the neighbour's mate.
        let mut extend = |state: State<WORDS>, end: Slot, choices: &[Slot]| {
            for &next in choices {
                let (far, state) = (state.mate(next), state.with(next, FULL));
                if far == FULL {
                } else if next != end {
                    emit(state.with(end, far).with(far, end));
                } else if Some(state) == self.finished {
                    emit(state);
                }
            }
        };
        if mate != self.slot {
            return extend(state, mate, &self.ahead);
        }
        for (index, &first) in self.ahead.iter().enumerate() {
            if state.mate(first) != FULL {
                extend(state.with(first, FULL), state.mate(first), &self.ahead[index + 1..]);
            }
        }
    }

    /// Whether every frontier vertex still has enough neighbours that can take an edge.
    #[inline]
    pub fn is_viable(&self, state: State<WORDS>) -> bool {
        let (not_full, untouched) = (state.not_full(), !state.touched());
        self.risks.iter().fold(true, |viable, risk| {
            let among = |slots: Slots<WORDS>| u8::from(!(slots & risk.vertex).is_empty());
            let lacks = among(not_full) + among(untouched);
            viable & (lacks <= risk.beyond + (risk.neighbours & not_full).few())
        })
    }
}

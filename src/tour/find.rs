//! The builder for a question about one tour.

use std::fmt;

use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};

use super::backtrack::{Scoring, Settings, Strategy, StrategySearch};
use super::graph::{Ends, Id, Numbered, OffsetGraph, TourProblem, is_tour};
use super::reduce::Demands;
use super::run::Run;
use super::tour_graph::{Petgraph, TourGraph};
use super::{proofs, solve, wrong_step};
use crate::search::{
    Answer, Budget, Cause, DEFAULT_SEED, Event, Meter, Observer, Random, Route, SearchError, Stop,
    Verdict,
};

/// Asks for a tour of a petgraph graph, directed or not. Edge weights play no part.
///
/// ```
/// use hoofprint::petgraph::graph::UnGraph;
///
/// let square = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
/// let answer = hoofprint::tour::on(&square).closed().run()?;
/// assert_eq!(answer.found().map(|tour| tour.len()), Some(4));
/// # Ok::<(), hoofprint::SearchError>(())
/// ```
pub fn on<'a, G>(graph: G) -> TourSearch<'a, G::NodeId>
where
    G: IntoNeighbors + IntoNodeIdentifiers + NodeIndexable + 'a,
{
    TourSearch::new(Petgraph(graph))
}

/// A question about a tour, to be refined and then [`run`](Self::run).
#[must_use = "nothing is searched until `run`"]
pub struct TourSearch<'a, N> {
    pub(super) graph: Box<dyn TourGraph<N> + 'a>,
    pub(super) ends: Ends<N>,
    pub(super) demands: Demands<N>,
    pub(super) strategy: Option<Box<dyn StrategySearch<N> + 'a>>,
    settings: Settings,
    pub(super) budget: Budget,
    pub(super) seed: u64,
    pub(super) observer: Observer<'a, N>,
}

impl<'a, N: Clone + PartialEq> TourSearch<'a, N> {
    pub(crate) fn new(graph: impl TourGraph<N> + 'a) -> Self {
        Self {
            graph: Box::new(graph),
            ends: Ends::ANY,
            demands: Demands::NONE,
            strategy: None,
            settings: Settings::TEXTBOOK,
            budget: Budget::default(),
            seed: DEFAULT_SEED,
            observer: Observer::default(),
        }
    }

    /// Starts the tour here, rather than anywhere.
    pub fn from(mut self, start: impl Into<N>) -> Self {
        self.ends.from = Some(start.into());
        self
    }

    /// Ends an open tour here, rather than anywhere.
    pub fn to(mut self, end: impl Into<N>) -> Self {
        self.ends.to = Some(end.into());
        self
    }

    /// Demands a move from the last cell back to the first.
    pub fn closed(mut self) -> Self {
        self.ends.closed = true;
        self
    }

    /// Demands that the tour begins with these cells. They stay on the board, so they block no rider
    /// and no horse's leg. If they cannot be finished, the reason names the first
    /// [wrong step](crate::Reason::wrong_step).
    ///
    /// ```
    /// use hoofprint::{Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::default();
    /// let answer = puzzle.tour().begin([(0, 0), (1, 2)]).forbid((4, 4), (5, 6)).run()?;
    /// assert_eq!(answer.found().map(|tour| tour.len()), Some(81));
    ///
    /// // Once both its neighbours are visited, the corner 0,0 can neither be left nor come last.
    /// let answer = puzzle.tour().begin([(2, 0), (1, 2), (3, 3), (2, 1), (4, 2)]).run()?;
    /// let Verdict::Impossible(reason) = answer.verdict else { unreachable!() };
    /// assert_eq!(reason.wrong_step.map(|wrong| wrong.step), Some(3));
    /// # Ok::<(), hoofprint::SearchError>(())
    /// ```
    pub fn begin(mut self, cells: impl IntoIterator<Item: Into<N>>) -> Self {
        self.demands.beginning = cells.into_iter().map(Into::into).collect();
        self
    }

    /// Demands a move directly between these two, in either direction.
    pub fn require(mut self, a: impl Into<N>, b: impl Into<N>) -> Self {
        self.demands.required.push([a.into(), b.into()]);
        self
    }

    /// Rules out a move directly between these two, in either direction.
    pub fn forbid(mut self, a: impl Into<N>, b: impl Into<N>) -> Self {
        self.demands.forbidden.push([a.into(), b.into()]);
        self
    }

    /// Runs the textbook backtracker under this rule, in place of the automatic pipeline.
    pub fn strategy(mut self, strategy: impl Strategy<N> + 'a) -> Self {
        self.strategy = Some(Box::new(strategy));
        self
    }

    /// Makes a [`strategy`](Self::strategy) back up as soon as it has stranded a cell, and tries
    /// the cheap proofs of impossibility, such as the colour count, before it starts.
    pub fn prune(mut self) -> Self {
        self.settings.prune = true;
        self
    }

    /// Makes a [`strategy`](Self::strategy) stop at its first dead end, as undecided.
    pub fn no_backtrack(mut self) -> Self {
        self.settings.backtrack = false;
        self
    }

    /// Sets what the search may spend.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets the seed of all random choices, in place of 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Calls `observer` with each thing that the search does.
    pub fn observe(self, observer: impl FnMut(Event<N>) + 'a) -> Self {
        Self { observer: Observer::new(observer), ..self }
    }

    /// Finds a tour, proves that there is none, or runs out of budget. Every tour is verified
    /// before it is returned.
    ///
    /// The problem is NP-complete, so the worst case is exponential.
    ///
    /// # Errors
    /// If the question makes no sense, as when the start is blocked, the board is infinite, or the
    /// beginning is no route.
    pub fn run(mut self) -> Result<Answer<N>, SearchError> {
        self.check()?;
        let mut meter = self.meter(&self.budget);
        let verdict = self.decide(&mut meter)?;
        Ok(Answer { verdict, stats: meter.finish() })
    }

    /// The same graph and ends, with all else as by default.
    pub(crate) fn without_method(self) -> Self {
        let (settings, observer) = (Settings::TEXTBOOK, Observer::default());
        Self {
            strategy: None,
            settings,
            budget: Budget::default(),
            seed: DEFAULT_SEED,
            observer,
            ..self
        }
    }

    pub(crate) fn ends(&self) -> &Ends<N> {
        &self.ends
    }

    /// The one stage of `auto` that scores moves may break its ties at random.
    pub(crate) fn scoring(&self) -> Scoring {
        self.strategy.as_ref().map_or(Scoring::DegreeThenRandom, |strategy| strategy.scoring())
    }

    pub(crate) fn name(&self) -> &str {
        self.strategy.as_ref().map_or("auto", |strategy| strategy.name())
    }

    pub(crate) fn numbered(&self, meter: &mut Meter) -> Result<Numbered<N>, Stop> {
        self.graph.number(meter)
    }

    pub(super) fn check(&self) -> Result<(), SearchError> {
        if self.strategy.is_none() && (self.settings.prune || !self.settings.backtrack) {
            return Err(SearchError::NeedsStrategy);
        }
        self.graph.check(&self.ends)
    }

    pub(super) fn meter(&self, budget: &Budget) -> Meter {
        let mut meter = Meter::new(budget);
        meter.stats.algorithm = self.name().to_owned().into();
        meter
    }

    fn decide(&mut self, meter: &mut Meter) -> Result<Verdict<N>, SearchError> {
        if self.demands.is_empty()
            && let Some(verdict) = self.shortcut(meter)
        {
            return Ok(verdict);
        }
        let (numbered, demands) = match self.graph.number_with(&self.demands, meter)? {
            Ok(both) => both,
            Err(stop) => return Ok(stop.into()),
        };
        let question = TourProblem { graph: &numbered.graph, ends: numbered.ids(&self.ends) };
        let mut verdict = self.solve(&numbered, question.ends, &demands, meter);
        if let Verdict::Found(tour) = &verdict {
            assert!(demands.is_begun_by(tour), "a search returned a tour with another beginning");
        }
        if let Verdict::Impossible(reason) = &mut verdict
            && !demands.beginning.is_empty()
        {
            let run = &mut Run::new(meter, self.seed);
            reason.wrong_step = wrong_step::find(question, &demands, run).ok();
        }
        Ok(numbered.into_named(verdict))
    }

    /// The ways to a verdict that do without a graph with every move written out.
    pub(super) fn shortcut(&mut self, meter: &mut Meter) -> Option<Verdict<N>> {
        if self.strategy.is_none() {
            let observer = self.observer.renaming(|node| node);
            let mut run = Run { meter, random: Random::new(self.seed), observer };
            return self.graph.shortcut(&self.ends, &mut run);
        }
        if self.settings.prune {
            return None;
        }
        Some(self.graph.number_with_offsets(meter)?.map_or_else(Verdict::from, |numbered| {
            let ends = numbered.ids(&self.ends);
            let verdict = self.backtrack(&numbered.graph, &numbered.nodes, ends, meter);
            self.graph.name(numbered, verdict)
        }))
    }

    pub(super) fn solve(
        &mut self,
        numbered: &Numbered<N>,
        ends: Ends<Id>,
        demands: &Demands<Id>,
        meter: &mut Meter,
    ) -> Verdict<Id> {
        let Numbered { graph, nodes } = numbered;
        if ends.closed && graph.len() < 3 {
            return Verdict::Impossible(Cause::TooFewCells.into());
        }
        let constrained = match demands.for_tours(TourProblem { graph, ends }, meter) {
            Ok(constrained) => constrained,
            Err(halt) => return halt.into_verdict(Vec::new()),
        };
        let question @ TourProblem { graph, ends } = constrained.problem();
        if self.strategy.is_some() {
            if self.settings.prune
                && let Err(halt) = proofs::quick_checks(graph, ends, meter)
            {
                return halt.into_verdict(Vec::new());
            }
            return match OffsetGraph::new(graph, meter) {
                Ok(graph) => self.backtrack(&graph, nodes, ends, meter),
                Err(stop) => stop.into(),
            };
        }
        let observer = self.observer.renaming(|id| numbered.node(id));
        let run = &mut Run { meter, random: Random::new(self.seed), observer };
        verified(solve::decide(question, run), |route| question.is_tour(route, run.meter))
    }

    fn backtrack(
        &mut self,
        graph: &OffsetGraph,
        nodes: &[N],
        ends: Ends<Id>,
        meter: &mut Meter,
    ) -> Verdict<Id> {
        if ends.closed && graph.len() < 3 {
            return Verdict::Impossible(Cause::TooFewCells.into());
        }
        let strategy = self.strategy.as_mut().expect("only a strategy backtracks alone");
        let observer = self.observer.renaming(|id: Id| nodes[id as usize].clone());
        let run = &mut Run { meter, random: Random::new(self.seed), observer };
        let verdict = strategy.search(graph, nodes, ends, self.settings, run);
        let is_move = |a, b| graph.is_move(a, b);
        verified(verdict, |route| {
            Ok(is_tour(route, ends, graph.len(), is_move, run.meter)?
                && graph.required().are_made_by(route.iter(), ends.closed))
        })
    }
}

fn verified(
    verdict: Verdict<Id>,
    is_tour: impl FnOnce(&Route<Id>) -> Result<bool, Stop>,
) -> Verdict<Id> {
    if let Verdict::Found(route) = &verdict {
        match is_tour(route) {
            Ok(is_tour) => assert!(is_tour, "a search returned a route that is no tour"),
            Err(stop) => return stop.into(),
        }
    }
    verdict
}

impl<N: fmt::Debug> fmt::Debug for TourSearch<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourSearch").field("ends", &self.ends).finish_non_exhaustive()
    }
}

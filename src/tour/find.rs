//! The front door for finding one tour.

use std::fmt;

use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};

use super::auto;
use super::backtrack::{Engine, Settings};
use super::compact::Id;
use super::ends::Ends;
use super::ground::{Ground, Numbered, Petgraph};
use super::proofs;
use super::run::Run;
use super::strategy::Strategy;
use crate::search::{
    Answer, Budget, Cause, DEFAULT_SEED, Event, Meter, Observer, Random, SearchError, Stop, Verdict,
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
    pub(super) ground: Box<dyn Ground<N> + 'a>,
    pub(super) ends: Ends<N>,
    pub(super) strategy: Option<Box<dyn Engine<N> + 'a>>,
    settings: Settings,
    pub(super) budget: Budget,
    seed: u64,
    observer: Observer<'a, N>,
}

impl<'a, N: Clone + PartialEq> TourSearch<'a, N> {
    pub(crate) fn new(ground: impl Ground<N> + 'a) -> Self {
        Self {
            ground: Box::new(ground),
            ends: Ends::ANY,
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
    /// If the question makes no sense, as when the start is blocked or the board is infinite.
    pub fn run(mut self) -> Result<Answer<N>, SearchError> {
        self.check()?;
        let mut meter = self.meter(&self.budget);
        let verdict =
            self.shortcut(&mut meter).unwrap_or_else(|| match self.ground.number(&mut meter) {
                Ok(numbered) => self
                    .solve(&numbered, numbered.ids(&self.ends), &mut meter)
                    .map_nodes(|id| numbered.node(id)),
                Err(stop) => stop.into(),
            });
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

    pub(crate) fn start(&self) -> Option<N> {
        self.ends.from.clone()
    }

    pub(crate) fn numbered(&self, meter: &mut Meter) -> Result<Numbered<N>, Stop> {
        self.ground.number(meter)
    }

    pub(super) fn check(&self) -> Result<(), SearchError> {
        if self.strategy.is_none() && (self.settings.prune || !self.settings.backtrack) {
            return Err(SearchError::NeedsStrategy);
        }
        self.ground.check(&self.ends)
    }

    pub(super) fn meter(&self, budget: &Budget) -> Meter {
        let mut meter = Meter::new(budget);
        meter.stats.algorithm = match &self.strategy {
            Some(strategy) => strategy.name().to_owned().into(),
            None => "auto".into(),
        };
        meter
    }

    fn shortcut(&mut self, meter: &mut Meter) -> Option<Verdict<N>> {
        if self.strategy.is_some() {
            return None;
        }
        let observer = self.observer.renaming(|node| node);
        let mut run = Run { meter, random: Random::new(self.seed), observer };
        self.ground.shortcut(&self.ends, &mut run)
    }

    pub(super) fn solve(
        &mut self,
        numbered: &Numbered<N>,
        ends: Ends<Id>,
        meter: &mut Meter,
    ) -> Verdict<Id> {
        let Numbered { graph, nodes } = numbered;
        let observer = self.observer.renaming(|id| numbered.node(id));
        let run = &mut Run { meter, random: Random::new(self.seed), observer };
        let verdict = match self.strategy.as_deref_mut() {
            _ if ends.closed && graph.len() < 3 => Verdict::Impossible(Cause::TooFewCells.into()),
            Some(strategy) => {
                let proof =
                    self.settings.prune.then(|| proofs::at_a_glance(graph, ends, run.meter));
                match proof {
                    Some(Err(halt)) => halt.into_verdict(Vec::new()),
                    _ => strategy.search(graph, nodes, ends, self.settings, run),
                }
            }
            None => auto::decide(graph, ends, run),
        };
        if let Verdict::Found(route) = &verdict {
            assert!(graph.is_tour(route, ends), "a search returned a route that is no tour");
        }
        verdict
    }
}

impl<N: fmt::Debug> fmt::Debug for TourSearch<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourSearch").field("ends", &self.ends).finish_non_exhaustive()
    }
}

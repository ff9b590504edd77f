//! Which cells can begin a tour.

use super::ends::Ends;
use super::find::TourSearch;
use crate::search::{Outcome, SearchError, Stats, Stop, Verdict};

/// The outcome of a tour from each cell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Starts<N> {
    /// Every free cell in order, with its outcome. It is empty if the budget could not even hold
    /// the graph.
    pub cells: Vec<(N, Outcome)>,
    /// What stopped the last search that ended undecided, if any did.
    pub stop: Option<Stop>,
    /// The work of all the searches together.
    pub stats: Stats,
}

impl<N: Clone + PartialEq> TourSearch<'_, N> {
    /// Asks the question from every cell in turn, whatever [`from`](Self::from) said. Each start
    /// has the budget's steps to itself, and all share its time.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn starts(mut self) -> Result<Starts<N>, SearchError> {
        self.ends.from = None;
        self.check()?;
        let mut total = self.meter(&self.budget);
        let numbered = match self.ground.number(&mut total) {
            Ok(numbered) => numbered,
            Err(stop) => {
                return Ok(Starts { cells: Vec::new(), stop: Some(stop), stats: total.finish() });
            }
        };
        let (ends, len) = (numbered.ids(&self.ends), numbered.graph.len());
        let (mut cells, mut stop, mut work) = (Vec::new(), None, Stats::default());
        for start in numbered.graph.nodes() {
            total.progress(start as usize, len);
            let outcome = if ends.to == Some(start) && len > 1 {
                Outcome::Impossible
            } else if let Err(interruption) = total.interruption() {
                stop = Some(interruption);
                Outcome::Undecided
            } else {
                let mut meter = self.meter(&total.share());
                let verdict = self.solve(&numbered, Ends { from: Some(start), ..ends }, &mut meter);
                work.absorb(&meter.finish());
                if let Verdict::Undecided(undecided) = &verdict {
                    stop = Some(undecided.stop);
                }
                verdict.outcome()
            };
            cells.push((numbered.node(start), outcome));
        }
        let mut stats = total.finish();
        stats.absorb(&work);
        Ok(Starts { cells, stop, stats })
    }
}

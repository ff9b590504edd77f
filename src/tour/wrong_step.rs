//! Finds the first step of a beginning after which no tour remained, by bisection.

use super::graph::{Id, TourProblem};
use super::reduce::Demands;
use super::run::Run;
use super::solve;
use crate::search::{Stop, Verdict, WrongStep};

/// The caller has shown that no tour has the whole beginning. Fails if the budget ends first.
pub(super) fn find(
    question: TourProblem,
    demands: &Demands<Id>,
    run: &mut Run<'_, Id>,
) -> Result<WrongStep<Id>, Stop> {
    if question.ends.closed && question.graph.len() < 3 {
        return Ok(WrongStep { step: 0, instead: None });
    }
    run.meter.begin_extra_stage("wrong-step");
    // No tour has the first `wrong` cells, and `tour` has all before `right`.
    let (mut right, mut wrong, mut tour) = (0, demands.beginning.len(), None);
    // The last move is tried first: a user who checks after every move can only have erred there.
    let mut kept = wrong - 1;
    while wrong > right + usize::from(tour.is_some()) {
        let mut shorter = demands.clone();
        shorter.beginning.truncate(kept);
        let verdict = run.aside(u64::MAX, |run| match shorter.for_tours(question, run.meter) {
            Ok(constrained) => solve::decide(constrained.problem(), run),
            Err(halt) => halt.into_verdict(Vec::new()),
        });
        match verdict {
            Verdict::Found(found) => (right, tour) = (kept, Some(found)),
            Verdict::Impossible(_) => wrong = kept,
            Verdict::Undecided(undecided) => return Err(undecided.stop),
        }
        kept = right.midpoint(wrong);
    }
    Ok(WrongStep { step: right, instead: tour.and_then(|tour| tour.iter().nth(right)) })
}

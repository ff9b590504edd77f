//! The quick stages of the solver alone, for a caller who has use for a route that misses cells.

use super::cover::CycleCover;
use super::local_search::LocalSearch;
use super::two_factor;
use crate::search::Stop;
use crate::tour::graph::{Id, TourProblem};
use crate::tour::proofs::colours;
use crate::tour::reduce::{CycleProblem, walk};
use crate::tour::run::{Halt, Run};

/// Finds a cycle cover, and joins its cycles until `steps` go by without a gain. Returns the cells
/// of the main cycle, which the caller must check: they may miss a required move, or be no route
/// at all. The graph needs three nodes.
pub(crate) fn main_cycle(
    question: TourProblem,
    steps: u64,
    run: &mut Run<'_, Id>,
) -> Result<Vec<Id>, Stop> {
    let colours = colours::check(question.graph, question.ends, run.meter).ok().flatten();
    let problem = &CycleProblem::new(question, colours.as_ref(), run.meter)?;
    let mut cover = CycleCover::new(problem);
    match two_factor::find(problem, &mut cover, run) {
        Ok(()) => {}
        Err(Halt::Impossible(_)) => return Ok(problem.route(&cover.mates, run.meter)),
        Err(Halt::Stopped(stop)) => return Err(stop),
    }
    if let Some(mut search) = LocalSearch::join_cycles(problem, &mut cover, run)? {
        search.run(problem, &mut cover, steps, u64::MAX, run)?;
    }
    if !question.ends.closed || question.ends.from.is_some() {
        return Ok(problem.route(&cover.mates, run.meter));
    }
    let cycles = cover.cycles(run.meter)?;
    let size = |&node: &Id| cycles.sizes[cycles.of(node) as usize];
    // Of the two nodes of a one-way cell, the last is its way out.
    let first = problem.nodes().max_by_key(size).expect("there are nodes");
    let nodes = walk(&cover.mates, first, problem.fixed(first));
    let stride = if question.graph.is_reversible() { 1 } else { 2 };
    Ok(nodes.step_by(stride).filter_map(|node| problem.cell(node)).collect())
}

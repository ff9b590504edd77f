//! The proofs that cost too much to try before a search, or that need a cycle cover.

use super::cover::CycleCover;
use super::{filter, two_factor};
use crate::tour::graph::{Id, TourProblem};
use crate::tour::proofs::{colours, cuts};
use crate::tour::reduce::CycleProblem;
use crate::tour::run::{Halt, Run};

/// If no proof applies, this returns the problem without the edges that lie in no cover.
pub(super) fn look_for_cuts<'a>(
    problem: &CycleProblem<'a>,
    cover: &CycleCover,
    run: &mut Run<'_, Id>,
) -> Result<CycleProblem<'a>, Halt> {
    cuts::single_cell(problem.graph, problem.ends, run.meter)?;
    cuts::highest_degrees(problem.graph, problem.ends, run.meter)?;
    if !problem.graph.is_reversible() {
        refute_as_two_way(problem, run)?;
    }
    filter::usable_edges(problem, cover, run.meter)
}

/// A graph that has no tour even when its moves go both ways has none. Arguments that ignore
/// direction are much easier to find in that form.
fn refute_as_two_way(problem: &CycleProblem, run: &mut Run<'_, Id>) -> Result<(), Halt> {
    let run = &mut run.unwatched();
    run.meter.fits(3 * CycleProblem::bytes_for(problem.graph))?;
    let graph = problem.graph.two_way(run.meter)?;
    let colours = colours::check(&graph, problem.ends, run.meter)?;
    let problem = CycleProblem::new(
        TourProblem { graph: &graph, ends: problem.ends },
        colours.as_ref(),
        run.meter,
    )?;
    let mut cover = CycleCover::new(&problem);
    two_factor::find(&problem, &mut cover, run)?;
    filter::usable_edges(&problem, &cover, run.meter)?;
    Ok(())
}

//! The default way to a tour or a reason: a pipeline of stages, from cheap to thorough.
//!
//! | Stage | What it does |
//! |---|---|
//! | `proofs` | Looks for a reason at a glance |
//! | `warnsdorff` | Tries Warnsdorff's rule, with a little backtracking |
//! | `cover` | Gives every cell two moves, which makes a set of cycles, or proves that it cannot |
//! | `merge` | Joins the cycles into one |
//! | `cuts` | Looks for a reason why they will not join |
//! | `search` | Takes turns at joining and at a complete search, for twice as long each time |
//! | `sweep` | Joins those turns if the graph is narrow, and decides it by counting |
//!
//! From `cover` on, every question has the one form that [`circuit`] gives it. Stages hand over
//! by step counts, so a seed gives the same answer on any machine.

mod alternate;
mod circuit;
mod clauses;
mod cover;
mod fill;
mod flip;
mod merge;
mod narrow;
pub(super) mod plain;
mod push;
pub(super) mod rotate;
mod sat;
mod strands;
#[cfg(test)]
mod tests;
mod thin;
mod variables;
mod witness;

use self::circuit::Circuit;
use self::cover::Cover;
use self::flip::Flipper;
use self::sat::Sat;
use self::thin::Thinner;
use super::backtrack::{Backtracker, Settings};
use super::compact::{Compact, Id};
use super::ends::Ends;
use super::halt::Halt;
use super::patterns::Patterned;
use super::proofs::colours::Colours;
use super::proofs::{self, cuts};
use super::run::Run;
use super::strategies::Warnsdorff;
use crate::search::{Event, Stop, Undecided, Verdict};

/// On larger graphs Warnsdorff's rule fails too often to be worth following to the end.
const LONGEST_ATTEMPT: u64 = 10_000;

/// Enough to settle the graphs of one or two nodes, which the later stages cannot take.
const SPARE_PLACEMENTS: u64 = 16;

/// The steps without a gain, besides one for each node, after which a reason is looked for.
const FIRST_PATIENCE: u64 = 1000;

/// About what it costs to set up the SAT solver, in steps for each node. Flips get as much first.
const SAT_SETUP: u64 = 32;

/// How many steps the SAT solver gets for each step of the flips.
const SAT_SHARE: u64 = 4;

/// Most questions that need the SAT solver are over within this many steps, and planning a sweep
/// would only slow them down.
const BEFORE_SWEEP: u64 = 20_000;

/// Finds a tour or a reason, unless the budget runs out. A closed tour needs three nodes.
pub(crate) fn decide(graph: &Compact, ends: Ends<Id>, run: &mut Run<'_, Id>) -> Verdict<Id> {
    run.begin_stage("proofs");
    let colours = match proofs::at_a_glance(graph, ends, run.meter) {
        Ok(colours) => colours,
        Err(halt) => return halt.into_verdict(Vec::new()),
    };

    run.begin_stage("warnsdorff");
    let partial = match attempt(graph, ends, run) {
        Verdict::Undecided(Undecided { stop: Stop::Stuck, partial }) => partial.to_vec(),
        // The later stages may find a better reason than that everything was tried.
        Verdict::Impossible(_) if graph.len() >= 3 => Vec::new(),
        verdict => return verdict,
    };

    run.begin_stage("cover");
    let circuit = match Circuit::new(graph, ends, colours.as_ref(), run.meter) {
        Ok(circuit) => circuit,
        Err(stop) => return Verdict::undecided(stop, partial),
    };
    let mut cover = Cover::new(&circuit);
    let result = make_one_cycle(&circuit, &mut cover, run);
    let route = circuit.route(&cover.mates);
    let stored = &mut run.meter.stats.stored;
    *stored = (*stored).max(graph.len() as u64);
    match result {
        Ok(()) => Verdict::Found(route.into()),
        Err(halt) => halt.into_verdict(std::cmp::max_by_key(partial, route, Vec::len)),
    }
}

/// Follows Warnsdorff's rule for a short while.
fn attempt(graph: &Compact, ends: Ends<Id>, run: &mut Run<'_, Id>) -> Verdict<Id> {
    let patience = LONGEST_ATTEMPT.min(graph.len() as u64 + SPARE_PLACEMENTS);
    let settings = Settings { prune: true, backtrack: true, patience };
    let nodes = vec![(); graph.len()];
    match Patterned::new(graph, run.meter) {
        Ok(graph) => Backtracker::search(&graph, &nodes, ends, &mut Warnsdorff, settings, run),
        Err(stop) => stop.into(),
    }
}

/// The stages that work on edges. If they succeed, `cover` is the tour.
fn make_one_cycle(circuit: &Circuit, cover: &mut Cover, run: &mut Run<'_, Id>) -> Result<(), Halt> {
    if !fill::fill(circuit, cover, run)? {
        // Odd cycles hid the last edges of the cover, if it has any.
        run.begin_stage("search");
        *cover = Sat::new(circuit, cover, run.meter)?.run(u64::MAX, run)?.ok_or(Stop::Steps)?;
        cover.show(circuit, Event::Link, &mut run.observer);
        return Ok(());
    }

    run.begin_stage("merge");
    cover.show(circuit, Event::Link, &mut run.observer);
    let cycles = cover.cycles(run.meter)?;
    if merge::merge(circuit, cover, &cycles, run)? == 1 {
        return Ok(());
    }
    let mut flipper = Flipper::new(circuit, cover, run.meter)?;
    if flipper.run(circuit, cover, FIRST_PATIENCE + circuit.len() as u64, run)? {
        return Ok(());
    }

    run.begin_stage("cuts");
    let circuit = &look_for_cuts(circuit, cover, run)?;

    run.begin_stage("search");
    cover.show(circuit, Event::Link, &mut run.observer);
    let (mut patience, mut sat, mut thinner) = (SAT_SETUP * circuit.len() as u64, None, None);
    while !flipper.run(circuit, cover, patience, run)? {
        let sat = match &mut sat {
            Some(sat) => sat,
            None => sat.insert(Sat::new(circuit, cover, run.meter)?),
        };
        let turn = SAT_SHARE * patience;
        let mut tour = sat.run(turn, run)?;
        if tour.is_none() && turn > BEFORE_SWEEP {
            tour = thinner.get_or_insert_with(|| Thinner::new(circuit)).run(turn, run.meter)?;
        }
        if let Some(tour) = tour {
            cover.show(circuit, Event::Unlink, &mut run.observer);
            *cover = tour;
            cover.show(circuit, Event::Link, &mut run.observer);
            break;
        }
        patience *= 2;
    }
    Ok(())
}

/// The proofs that are too dear to try first. If none applies, this returns the circuit without
/// the edges that lie in no cover.
fn look_for_cuts<'a>(
    circuit: &Circuit<'a>,
    cover: &Cover,
    run: &mut Run<'_, Id>,
) -> Result<Circuit<'a>, Halt> {
    cuts::single_cell(circuit.graph, circuit.ends, run.meter)?;
    cuts::hubs(circuit.graph, circuit.ends, run.meter)?;
    if !circuit.graph.is_reversible() {
        refute_as_two_way(circuit, run)?;
    }
    narrow::narrow(circuit, cover, run.meter)
}

/// A graph that has no tour even when its moves go both ways has none. Arguments that ignore
/// direction are much easier to find in that form.
fn refute_as_two_way(circuit: &Circuit, run: &mut Run<'_, Id>) -> Result<(), Halt> {
    let run = &mut run.unwatched();
    run.meter.fits(3 * Circuit::bytes_for(circuit.graph))?;
    let graph = circuit.graph.two_way(run.meter)?;
    let colours = Colours::of_connected(&graph, 0, run.meter)?;
    let circuit = Circuit::new(&graph, circuit.ends, colours.as_ref(), run.meter)?;
    let mut cover = Cover::new(&circuit);
    if fill::fill(&circuit, &mut cover, run)? {
        narrow::narrow(&circuit, &cover, run.meter)?;
    }
    Ok(())
}

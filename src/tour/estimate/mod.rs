//! Estimates the number of tours by sequential Monte Carlo.
//!
//! One *run* of a [`population`] gives an unbiased estimate by itself. The answer is the mean of
//! many independent runs, and their spread gives its standard error. A pilot decides how many runs
//! of what size are needed. Its own runs are then thrown away, because to stop when the figures
//! look good would bias them.
//!
//! All arithmetic is `+`, `-`, `*`, `/` and the square root, which every machine rounds alike.

mod beliefs;
mod population;
mod sampler;
mod scientific;
mod tour_estimate;

use self::beliefs::Plan;
use self::sampler::{Sampler, Summary};
use self::scientific::Scientific;
pub use self::tour_estimate::TourEstimate;
use super::count::{self, refute};
use super::graph::TourProblem;
use super::reduce::tiny_tours;
use crate::search::{Meter, Stop};

/// The relative standard error to aim at.
const WANTED_ERROR: f64 = 0.01;

/// The pilot knows the variance only roughly, so this many times the runs that it suggests are made.
const MARGIN: f64 = 2.0;

/// The size of the first population that the pilot tries. It goes on by doubling.
const FIRST_SIZE: usize = 64;

/// The runs that the pilot makes of each size.
const PILOT_RUNS: u64 = 16;

/// The squared relative spread below which runs are close to normally distributed.
const EVEN_ENOUGH: f64 = 0.1;

/// The fewest runs that give a standard error worth stating.
const LEAST_RUNS: u64 = 32;

/// Uneven runs count for less, and must still be worth this many even ones.
const LEAST_EFFECTIVE_RUNS: f64 = 24.0;

/// A step of the solver takes about as long as this many of a run.
const STEPS_PER_SOLVER_STEP: u64 = 16;

pub(super) fn estimate(
    question: TourProblem,
    seed: u64,
    meter: &mut Meter,
) -> Result<TourEstimate, Stop> {
    let exactly = |tours: usize| Ok(TourEstimate::exactly(tours, question.is_directed()));
    meter.begin_stage("proofs");
    if question.graph.len() < 3 {
        return exactly(tiny_tours(question, meter)?.len());
    }
    let Some(reduction) = refute::search_and_reduce(question, meter)? else { return exactly(0) };

    meter.begin_stage("pilot");
    let edges = reduction.graph.moves() as u64 / 2;
    if edges * FIRST_SIZE as u64 * (PILOT_RUNS + LEAST_RUNS) > meter.steps_left() {
        return Err(Stop::Steps);
    }
    let plan = Plan::new(&reduction.graph, meter)?;
    let mut sampler = Sampler::new(&plan, FIRST_SIZE, seed);
    let Some(runs) = pilot(question, &mut sampler, meter)? else { return exactly(0) };

    meter.begin_stage("sample");
    let summary = Summary::of(&sampler.run(runs, meter, |meter, done| {
        meter.progress(done as usize, runs as usize);
    })?);
    if summary.effective_runs() < LEAST_EFFECTIVE_RUNS {
        return Err(Stop::Uneven);
    }
    let samples = runs * sampler.size as u64;
    // What is rarer than one sample in all may have gone unseen, so the error is never less.
    let error = (summary.variance / runs as f64).sqrt().max(1.0 / samples as f64);
    let tours = summary.mean.times(count::tours_per_cycle(question).into());
    Ok(TourEstimate::new(tours, error, samples, question.is_directed()))
}

/// Sets the size of the population and returns the number of runs to make, or `None` if the solver
/// proves that there is no tour.
fn pilot(
    question: TourProblem,
    sampler: &mut Sampler,
    meter: &mut Meter,
) -> Result<Option<u64>, Stop> {
    let mut results = loop {
        let results = sampler.run(PILOT_RUNS, meter, |_, _| {})?;
        let solver_steps = PILOT_RUNS * sampler.steps_per_run() / STEPS_PER_SOLVER_STEP;
        if results.iter().all(Scientific::is_zero)
            && refute::has_no_tour(question, solver_steps, meter)?
        {
            return Ok(None);
        }
        let can_double = sampler.affordable_runs(meter) >= 2 * (PILOT_RUNS + LEAST_RUNS)
            && meter.fits(2 * sampler.bytes_per_run()).is_ok();
        if Summary::of(&results).variance <= EVEN_ENOUGH || !can_double {
            break results;
        }
        sampler.size *= 2;
    };
    let needed = |results: &[Scientific], sampler: &Sampler, meter: &Meter| {
        let runs = MARGIN * Summary::of(results).variance / (WANTED_ERROR * WANTED_ERROR);
        (runs as u64).max(LEAST_RUNS).min(sampler.affordable_runs(meter))
    };
    // A few runs, and those chosen for looking even, tell the variance poorly.
    let more = (needed(&results, sampler, meter) / 8).saturating_sub(PILOT_RUNS);
    results.extend(sampler.run(more, meter, |_, _| {})?);
    match needed(&results, sampler, meter) {
        runs if runs < LEAST_RUNS || results.iter().all(Scientific::is_zero) => Err(Stop::Uneven),
        runs => Ok(Some(runs)),
    }
}

//! `compare paths`: which algorithms run, and on which pairs.

use std::path::Path;

use itertools::{Either, Itertools};

use super::{Measured, Plan, depths, scenario, steps_for_each_run};
use crate::app::commands::question::{start_and_goal, warned_heuristic};
use crate::app::world::{AnyAlgorithm, AnyHeuristic, World};
use crate::app::{AlgorithmName, Failure, Request, Session, refuse};
use crate::compare::{self, PathComparison};
use crate::export::record;
use crate::path::LowerBound;
use crate::search::{Budget, Random, SearchError};

/// Up to this many cells, all pairs are compared.
const SMALL_BOARD: u64 = 100;
/// A sample has as many pairs as it takes to search about this many cells, within 3 to 100.
const SAMPLE_CELLS: u64 = 1_000_000;
const MOST_PAIRS: u64 = 100_000_000;
/// The runs of an exponential algorithm on a scenario share this many steps.
const TREE_SEARCH_STEPS: u64 = 10_000_000;

type Pair<W> = (<W as World>::Node, <W as World>::Node);

pub(in crate::app) fn paths<W: World>(
    session: &Session,
    world: &mut W,
    plan: &Plan,
) -> Result<Measured<W::Node>, Failure> {
    let request = session.request;
    if !request.compare.depths.is_empty() {
        return by_depth(session, world, plan);
    }
    if let Some(file) = &request.compare.scenario {
        return by_scenario(session, world, plan, file);
    }
    // The infinite board has no pairs to choose from.
    let is_named = !request.cells.is_empty() || world.nodes_to_sample().is_none();
    let named = is_named.then(|| start_and_goal(world, &request.cells)).transpose()?;
    let (world, scene) = (&*world, world.scene());
    // Events are about one question, so without one the piece crosses the board.
    let far_apart = || world.nodes().next().zip(world.nodes().take(SAMPLE_CELLS as usize).last());
    let raced = plan.race.then(|| named.clone().or_else(far_apart).ok_or(SearchError::NoCells));
    let raced = raced.transpose()?;

    let goal = if plan.table { &named } else { &raced }.as_ref().map(|(_, goal)| goal);
    let entrants = Entrants::of(session, world, goal.cloned().as_slice())?;
    let (count, pairs) = pairs(request, world, named)?;
    let mut comparison = entrants.compare(world, pairs);

    let budget = |steps| plan.clock.share().steps(steps);
    let race = match raced {
        Some(ends) => {
            comparison = comparison.budget(budget(steps_for_each_run(request, 1, scene)));
            record::path_race(scene, &comparison, ends)?
        }
        None => Vec::new(),
    };
    let steps = steps_for_each_run(request, count, scene);
    let table = plan.table.then(|| comparison.budget(budget(steps)).run()).transpose()?;
    Ok(Measured { race, table: table.map(|table| (table, [steps; 2])) })
}

fn by_depth<W: World>(
    session: &Session,
    world: &W,
    plan: &Plan,
) -> Result<Measured<W::Node>, Failure> {
    refuse_race(plan, "--depth")?;
    if !world.can_draw_nodes() {
        return Err(SearchError::Infinite.into());
    }
    refuse_too_many(session.request.compare.pairs.unwrap_or(0))?;
    let entrants = Entrants::of(session, world, &[])?;
    let compare = |pairs, budget| Ok(entrants.compare(world, pairs).budget(budget).run()?);
    Ok(Measured {
        race: Vec::new(),
        table: Some(depths::sweep(session, world, plan.clock, compare)?),
    })
}

fn by_scenario<W: World>(
    session: &Session,
    world: &mut W,
    plan: &Plan,
    file: &Path,
) -> Result<Measured<W::Node>, Failure> {
    refuse_race(plan, "--scenario")?;
    let (request, cases) = (session.request, scenario::load(session, world, file)?);
    let buckets: Option<Vec<u32>> = cases.iter().map(|case| case.bucket).collect();
    if request.compare.by_bucket && buckets.is_none() {
        refuse!(
            "--buckets groups the questions by their lengths; end each line of the scenario with one",
            "--buckets 按长度给问题分组；请在场景的每一行末尾写出长度"
        );
    }
    let (count, given_steps) = (cases.len() as u64, request.budget.max_steps);
    let steps = given_steps.unwrap_or(Budget::default().steps);
    let tree_search_steps = given_steps.unwrap_or((TREE_SEARCH_STEPS / count).max(10_000));
    let entrants = Entrants::of(session, world, &[])?;
    let mut comparison = entrants
        .compare(world, cases.iter().map(|case| case.ends.clone()))
        .known_costs(cases.iter().map(|case| case.length).collect())
        .budget(plan.clock.share().steps(steps))
        .tree_search_steps(tree_search_steps)
        .run()?;
    if let Some(buckets) = buckets.filter(|_| request.compare.by_bucket || plan.chart) {
        comparison = comparison.by_bucket(&buckets);
    }
    let has_tree_search = entrants.algorithms.iter().any(|a| a.bookkeeping().is_tree_search());
    let fewest = if has_tree_search { tree_search_steps } else { steps };
    Ok(Measured { race: Vec::new(), table: Some((comparison, [fewest, steps])) })
}

fn refuse_race(plan: &Plan, option: &str) -> Result<(), Failure> {
    if plan.race {
        refuse!(
            "a replay shows one question; leave out {option}",
            "回放只显示一个问题；请去掉 {option}"
        );
    }
    Ok(())
}

/// The algorithms and the heuristics that are compared.
struct Entrants<W: World> {
    algorithms: Vec<AnyAlgorithm<W>>,
    /// `None` is the space's own bound.
    heuristics: Vec<(String, Option<AnyHeuristic<W>>)>,
}

impl<W: World> Entrants<W> {
    fn of(session: &Session, world: &W, goals: &[W::Node]) -> Result<Self, Failure> {
        let named = |name: &str| Ok((name.into(), warned_heuristic(session, world, name, goals)?));
        let heuristics: Result<_, Failure> = match session.request.path.heuristic.as_deref() {
            None => Ok(vec![(W::BOUND_NAME.into(), None)]),
            // A file's name may have a comma in it.
            Some(file) if file.contains(',') && session.host.open(file.as_ref()).is_ok() => {
                named(file).map(|one| vec![one])
            }
            Some(_) => session.request.path.heuristics().unique().map(named).collect(),
        };
        let algorithms =
            names(session.request, world)?.into_iter().map(|name| world.algorithm(name));
        Ok(Self { heuristics: heuristics?, algorithms: algorithms.try_collect()? })
    }

    fn compare<'a>(
        &'a self,
        world: &'a W,
        pairs: impl IntoIterator<Item = Pair<W>> + 'a,
    ) -> PathComparison<'a, W::Node, W::Cost> {
        let mut comparison = compare::paths(world.space(), pairs);
        for (name, heuristic) in &self.heuristics {
            comparison = match heuristic {
                Some(heuristic) => comparison.named_heuristic(name, &**heuristic),
                None => comparison.named_heuristic(name, LowerBound(world.space())),
            };
        }
        self.algorithms.iter().fold(comparison, PathComparison::algorithm)
    }
}

/// The named pair, all pairs or a sample, and how many they are.
fn pairs<W: World>(
    request: &Request,
    world: &W,
    named: Option<Pair<W>>,
) -> Result<(u64, impl Iterator<Item = Pair<W>>), Failure> {
    let cells = world.nodes_to_sample().unwrap_or(1);
    let all = cells.saturating_mul(cells);
    let usual = if cells <= SMALL_BOARD { all } else { (SAMPLE_CELLS / cells).clamp(3, 100) };
    let count = if named.is_some() { 1 } else { request.compare.pairs.unwrap_or(usual).min(all) };
    refuse_too_many(count)?;
    let mut random = Random::new(request.seed);
    let sample = move |_| (world.random_node(&mut random), world.random_node(&mut random));
    let pairs = match named {
        Some(pair) => Either::Left(Either::Left([pair].into_iter())),
        None if count == all => Either::Left(Either::Right(compare::all_pairs(world.nodes()))),
        None => Either::Right((0..count).map(sample)),
    };
    Ok((count, pairs))
}

fn refuse_too_many(pairs: u64) -> Result<(), Failure> {
    if pairs > MOST_PAIRS {
        refuse!("--pairs is limited to 100,000,000", "--pairs 至多为 100,000,000");
    }
    Ok(())
}

fn names(request: &Request, world: &impl World) -> Result<Vec<AlgorithmName>, Failure> {
    let options = &request.path;
    if options.algorithms.is_empty() {
        return Ok(AlgorithmName::USUAL
            .into_iter()
            .filter(|&a| world.algorithm(a).is_ok())
            .collect());
    }
    if options.heuristic.is_some() && !options.algorithms.iter().any(|name| name.uses_heuristic()) {
        refuse!(
            "none of these algorithms uses a heuristic; leave out --heuristic, or add astar",
            "这些算法都不使用启发函数；请去掉 --heuristic，或加上 astar"
        );
    }
    Ok(options.algorithms.iter().copied().unique().collect())
}

//! `compare paths`.

use std::path::Path;

use clap::{Args, ValueEnum};
use itertools::{Either, Itertools};

use super::contest::{Contest, TableOptions};
use crate::cli::catalog::AlgorithmName;
use crate::cli::commands::{path, question};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, refuse};
use crate::cli::quantities;
use crate::cli::world::{Node, World};
use crate::compare::{self, Comparison};
use crate::render::scene::Scene;
use crate::render::trace::Take;
use crate::search::{Budget, Meter, Random, SearchError};

/// Up to this many cells, all pairs are compared.
const SMALL_BOARD: u64 = 100;
/// A sample has as many pairs as it takes to search about this many cells, within 3 to 100.
const SAMPLE_CELLS: u64 = 1_000_000;
const MOST_PAIRS: u64 = 100_000_000;

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint compare paths
  hoofprint compare paths --algo bfs,astar --heuristic manhattan
  hoofprint compare paths --sizes 5..40 -o paths.svg
  hoofprint compare paths 0,0 8,8 --algo bfs,astar -o race.html")]
pub(crate) struct Paths {
    /// One start and goal [default: all pairs up to 100 cells, else a sample]
    #[arg(value_name = "P Q")]
    cells: Vec<String>,
    /// The algorithms, apart by commas [default: all that apply]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    algo: Vec<AlgorithmName>,
    /// piece (its own bound), zero, manhattan, euclidean, or for a graph a file of estimates
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    /// Sample this many pairs; as many as there are gives all pairs
    #[arg(long, value_name = "N", conflicts_with = "cells", value_parser = quantities::positive)]
    pairs: Option<u64>,
    /// The seed of the sample
    #[arg(long, value_name = "N", default_value = "0", value_parser = quantities::whole)]
    seed: u64,
    #[command(flatten)]
    table: TableOptions,
}

impl Paths {
    fn names(&self, world: &impl World) -> Result<Vec<AlgorithmName>, Failure> {
        if self.algo.is_empty() {
            let all = AlgorithmName::value_variants().iter().copied();
            return Ok(all.filter(|&name| world.algorithm(name).is_ok()).collect());
        }
        if self.heuristic.is_some() && !self.algo.iter().any(|name| name.uses_heuristic()) {
            refuse!(
                "none of these algorithms uses a heuristic; leave out --heuristic, or add astar",
                "这些算法都不使用启发函数；请去掉 --heuristic，或加上 astar"
            );
        }
        Ok(self.algo.iter().copied().unique().collect())
    }

    /// The one pair that was named, if any. The infinite board has no pairs to choose from.
    fn named_pair<W: World>(&self, world: &mut W) -> Result<Option<Pair<W>>, Failure> {
        let is_named = !self.cells.is_empty() || world.scene().len().is_none();
        is_named.then(|| question::start_and_goal(world, &self.cells)).transpose()
    }
}

type Pair<W> = (Node<W>, Node<W>);

impl Contest for Paths {
    fn options(&self) -> &TableOptions {
        &self.table
    }

    fn input(&self) -> Option<&Path> {
        self.heuristic.as_deref().map(Path::new)
    }

    fn compare<W: World>(
        &self,
        world: &mut W,
        budget: Budget,
        console: Console,
    ) -> Result<(Comparison<Node<W>>, u64), Failure> {
        let named = self.named_pair(world)?;
        let (world, scene) = (&*world, world.scene());
        let cells = scene.len().unwrap_or(1);
        let all = cells.saturating_mul(cells);
        let usual = if cells <= SMALL_BOARD { all } else { (SAMPLE_CELLS / cells).clamp(3, 100) };
        let count = if named.is_some() { 1 } else { self.pairs.unwrap_or(usual).min(all) };
        if count > MOST_PAIRS {
            refuse!("--pairs is limited to 100,000,000", "--pairs 至多为 100,000,000");
        }
        let mut random = Random::new(self.seed);
        let sample = move |_| (world.random_place(&mut random), world.random_place(&mut random));
        let pairs = match named {
            Some(pair) => Either::Left(Either::Left([pair].into_iter())),
            None if count == all => Either::Left(Either::Right(compare::all_pairs(scene.nodes()))),
            None => Either::Right((0..count).map(sample)),
        };

        let steps = self.table.steps(count, scene);
        let mut comparison = compare::paths(world.space(), pairs).budget(budget.steps(steps));
        let goal = named.map(|(_, goal)| goal);
        if let Some(heuristic) =
            question::heuristic(world, self.heuristic.as_deref(), goal, console)?
        {
            comparison = comparison.heuristic(heuristic);
        }
        for name in self.names(world)? {
            comparison = comparison.algorithm(world.algorithm(name)?);
        }
        Ok((comparison.run()?, steps))
    }

    fn takes<W: World>(
        &self,
        world: &mut W,
        clock: &Meter,
        console: Console,
    ) -> Result<Vec<Take<'static, Node<W>>>, Failure> {
        // Events are about one question, so without one the piece crosses the board.
        let named = self.named_pair(world)?;
        let far_apart = || {
            world
                .scene()
                .nodes()
                .next()
                .zip(world.scene().nodes().take(SAMPLE_CELLS as usize).last())
        };
        let ends = named.or_else(far_apart).ok_or(SearchError::NoCells)?;
        let heuristic =
            question::heuristic(world, self.heuristic.as_deref(), Some(ends.1), console)?;
        let budget = || clock.share().steps(self.table.steps(1, world.scene()));
        let take = |name| path::search(world, ends, name, heuristic.as_deref(), budget(), true);
        self.names(world)?.into_iter().map(take).collect()
    }
}

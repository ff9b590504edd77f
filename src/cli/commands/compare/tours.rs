//! `compare tours`.

use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::contest::{Contest, TableOptions};
use crate::cli::catalog::StrategyName;
use crate::cli::commands::wanted::Wanted;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, refuse};
use crate::cli::options::{BacktrackOptions, EndOptions};
use crate::cli::quantities;
use crate::cli::world::{Node, World};
use crate::compare::{self, Comparison};
use crate::render::scene::Scene;
use crate::render::trace::Take;
use crate::search::{Budget, Meter, SearchError};

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint compare tours --board chess
  hoofprint compare tours 0,0 --sizes 5..40 --no-backtrack --trials 50 -o tours.svg
  hoofprint compare tours 0,0 --board 5x5 --strategy naive,warnsdorff -o race.html")]
pub(crate) struct Tours {
    /// One start [default: every start that has a tour]
    #[arg(value_name = "P")]
    cells: Vec<String>,
    #[command(flatten)]
    ends: EndOptions,
    /// The strategies, apart by commas [default: all that apply]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    strategy: Vec<StrategyName>,
    /// Repeat the random strategy this many times from each start
    #[arg(long, value_name = "N", value_parser = quantities::positive)]
    trials: Option<u64>,
    #[command(flatten)]
    backtrack: BacktrackOptions,
    #[command(flatten)]
    table: TableOptions,
}

impl Tours {
    fn names(&self, world: &impl World) -> Result<Vec<StrategyName>, Failure> {
        let is_textbook = self.backtrack.prune || self.backtrack.no_backtrack;
        if self.strategy.is_empty() {
            let applies = |name| world.strategy(name).is_ok_and(|s| s.is_some() || !is_textbook);
            return Ok(StrategyName::value_variants()
                .iter()
                .copied()
                .filter(|&n| applies(n))
                .collect());
        }
        if is_textbook && self.strategy.contains(&StrategyName::Auto) {
            refuse!(
                "--prune and --no-backtrack do not apply to auto; leave it out of --strategy",
                "--prune 和 --no-backtrack 不适用于 auto；请把它从 --strategy 中去掉"
            );
        }
        if self.trials.is_some() && !self.strategy.contains(&StrategyName::Random) {
            refuse!(
                "--trials repeats the strategy random; add it to --strategy",
                "--trials 用于重复 random 策略；请把它加入 --strategy"
            );
        }
        Ok(self.strategy.iter().copied().unique().collect())
    }
}

impl Contest for Tours {
    fn options(&self) -> &TableOptions {
        &self.table
    }

    fn compare<W: World>(
        &self,
        world: &mut W,
        budget: Budget,
        _: Console,
    ) -> Result<(Comparison<Node<W>>, u64), Failure> {
        let wanted = Wanted::new(world, &self.cells, &self.ends)?;
        let cells = world.scene().len().ok_or(SearchError::Infinite)?;
        let steps = self.table.steps(if wanted.from.is_some() { 1 } else { cells }, world.scene());
        let mut comparison = compare::tours(|| wanted.one(world))
            .trials(self.trials.unwrap_or(1).try_into().unwrap_or(u32::MAX))
            .seed(self.backtrack.seed)
            .budget(budget.steps(steps));
        if self.backtrack.prune {
            comparison = comparison.prune();
        }
        if self.backtrack.no_backtrack {
            comparison = comparison.no_backtrack();
        }
        for name in self.names(world)? {
            comparison = match world.strategy(name)? {
                Some(strategy) => comparison.strategy(strategy),
                None => comparison.auto(),
            };
        }
        Ok((comparison.run()?, steps))
    }

    fn takes<W: World>(
        &self,
        world: &mut W,
        clock: &Meter,
        _: Console,
    ) -> Result<Vec<Take<'static, Node<W>>>, Failure> {
        if self.trials.is_some() {
            refuse!(
                "a replay or trace shows one run of each strategy; leave out --trials",
                "回放和轨迹只显示每种策略的一次运行；请去掉 --trials"
            );
        }
        let wanted = Wanted::new(world, &self.cells, &self.ends)?;
        let budget = || clock.share().steps(self.table.steps(1, world.scene()));
        let take = |name| wanted.search(world, name, &self.backtrack, budget(), true);
        self.names(world)?.into_iter().map(take).collect()
    }
}

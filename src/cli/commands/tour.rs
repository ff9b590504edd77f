//! `tour` and `starts`.

use clap::Args;

use super::question::{self, Question};
use super::wanted::Wanted;
use crate::cli::batch::each_question;
use crate::cli::catalog::StrategyName;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::{Failure, refuse};
use crate::cli::format::Format;
use crate::cli::options::{BacktrackOptions, Common, EndOptions, RouteOptions};
use crate::cli::printer::Printer;
use crate::cli::world::World;
use crate::render::answers;
use crate::render::report::{Show, Status};

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint tour
  hoofprint tour 0,0 --to 8,8 --format plain
  hoofprint tour --closed --board 100x100 --piece zebra -o zebra.svg
  hoofprint tour a1 --board chess --strategy warnsdorff -o replay.html")]
pub(crate) struct Tour {
    /// The start, or - to read one question a line from standard input [default: anywhere]
    #[arg(value_name = "P")]
    cells: Vec<String>,
    #[command(flatten)]
    how: How,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    route: RouteOptions,
}

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint starts --board 7x3
  hoofprint starts --board 6x6 --strategy warnsdorff --no-backtrack")]
pub(crate) struct Starts {
    #[command(flatten)]
    how: How,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct How {
    #[command(flatten)]
    ends: EndOptions,
    /// A textbook rule for the backtracker, or auto for all that it takes to decide
    #[arg(long, default_value = "auto", ignore_case = true)]
    strategy: StrategyName,
    #[command(flatten)]
    backtrack: BacktrackOptions,
}

impl Question for Tour {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        if self.route.show == Some(Show::Cost) {
            refuse!(
                "costs play no part in a tour; use --show matrix or --show cells",
                "巡游不计代价；请用 --show matrix 或 --show cells"
            );
        }
        let printer = Printer::new(&self.common, &self.route, &[], Format::ALL, console)?;
        let control = Control::new(&self.common.budget, console.language);
        let How { ends, strategy, backtrack } = &self.how;
        each_question(&self.cells, world, printer, &control, console, |world, words, printer| {
            let wanted = Wanted::new(world, words, ends)?;
            let records = printer.needs_events();
            let take = control
                .watching(|budget| wanted.search(world, *strategy, backtrack, budget, records))?;
            printer.take(world.scene(), take)
        })
    }
}

impl Question for Starts {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, mut world: impl World, console: Console) -> Result<Status, Failure> {
        question::must_fit_a_grid(world.scene())?;
        let mut printer =
            Printer::new(&self.common, &RouteOptions::default(), &[], Format::STILLS, console)?;
        let control = Control::new(&self.common.budget, console.language);
        let wanted = Wanted::new(&mut world, &[], &self.how.ends)?;
        let search = wanted.under(&world, self.how.strategy, &self.how.backtrack)?;
        let starts = control.watching(|budget| search.budget(budget).starts())?;
        printer.report(world.scene(), answers::starts(world.scene(), starts))?;
        printer.finish()
    }
}

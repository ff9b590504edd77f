//! `count`.

use clap::Args;

use super::listing;
use super::question::Question;
use super::wanted::Wanted;
use crate::cli::batch::each_question;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::Failure;
use crate::cli::format::Format;
use crate::cli::options::{Common, EndOptions, RouteOptions};
use crate::cli::printer::Printer;
use crate::cli::quantities;
use crate::cli::world::World;
use crate::render::answers;
use crate::render::report::Status;

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint count --board 6x6 --closed
  hoofprint count 0,0 --board 5x5 --list --limit 3")]
pub(crate) struct Count {
    /// The start, or - to read one question a line from standard input [default: anywhere]
    #[arg(value_name = "P")]
    cells: Vec<String>,
    #[command(flatten)]
    ends: EndOptions,
    /// Print the tours themselves, in move order
    #[arg(long)]
    list: bool,
    /// List at most this many
    #[arg(long, value_name = "N", requires = "list", value_parser = quantities::positive)]
    limit: Option<u64>,
    #[command(flatten)]
    common: Common,
}

impl Question for Count {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        let formats = if self.list { listing::FORMATS } else { Format::RECORDS };
        let printer = Printer::new(&self.common, &RouteOptions::default(), &[], formats, console)?;
        let control = Control::new(&self.common.budget, console.language);
        each_question(&self.cells, world, printer, &control, console, |world, words, printer| {
            let tours = Wanted::new(world, words, &self.ends)?.all(world);
            if self.list {
                let list = tours.budget(control.budget.clone()).list()?;
                return listing::print(
                    printer,
                    world.scene(),
                    list,
                    self.limit,
                    &control,
                    |report| report,
                );
            }
            let answer = control.watching(|budget| tours.budget(budget).count())?;
            printer
                .report(world.scene(), answers::tour_count(world.scene(), self.ends.closed, answer))
        })
    }
}

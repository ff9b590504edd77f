//! `distances`.

use clap::Args;

use super::question::{self, Question};
use crate::cli::batch::each_question;
use crate::cli::console::Console;
use crate::cli::control::Control;
use crate::cli::failure::{Failure, refuse};
use crate::cli::format::Format;
use crate::cli::options::{Common, RouteOptions};
use crate::cli::printer::Printer;
use crate::cli::world::World;
use crate::path;
use crate::render::answers;
use crate::render::report::Status;

#[derive(Args)]
#[command(after_help = "Examples:
  hoofprint distances 4,4
  hoofprint distances 1,1 --board 5x5 --coords rc1 --format plain
  hoofprint distances 0,0 --board 30 --piece zebra -o heat.svg")]
pub(crate) struct Distances {
    /// The start, or - to read one a line from standard input
    #[arg(value_name = "P")]
    cells: Vec<String>,
    #[command(flatten)]
    common: Common,
}

impl Question for Distances {
    fn common(&self) -> &Common {
        &self.common
    }

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure> {
        question::must_fit_a_grid(world.scene())?;
        // A row for each question has no room for a distance to each cell.
        let formats = match self.cells == ["-"] {
            true => &[Format::Text, Format::Plain, Format::Json],
            false => Format::STILLS,
        };
        let printer = Printer::new(&self.common, &RouteOptions::default(), &[], formats, console)?;
        let control = Control::new(&self.common.budget, console.language);
        each_question(&self.cells, world, printer, &control, console, |world, words, printer| {
            let [from] = world.pose(words)?[..] else {
                refuse!("name one start, as in: distances 0,0", "请给出一个起点，如 distances 0,0");
            };
            let answer = control
                .watching(|budget| path::distances(world.space(), from).budget(budget).run())?;
            printer.report(world.scene(), answers::distances(world.scene(), from, answer))
        })
    }
}

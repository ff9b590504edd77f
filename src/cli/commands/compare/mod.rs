//! `compare paths` and `compare tours`.

mod contest;
mod paths;
mod tours;

use clap::Subcommand;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::render::report::Status;

#[derive(Subcommand)]
pub(crate) enum Compare {
    /// Path algorithms on one pair, all pairs, or a seeded sample of a large board's
    Paths(paths::Paths),
    /// Tour strategies from one start, or from all that have a tour
    Tours(tours::Tours),
}

impl Compare {
    pub fn run(&self, console: Console) -> Result<Status, Failure> {
        match self {
            Self::Paths(paths) => contest::run(paths, console),
            Self::Tours(tours) => contest::run(tours, console),
        }
    }
}

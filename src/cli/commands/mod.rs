//! The commands, one file each.

mod check;
mod compare;
mod count;
mod distances;
mod graph;
mod listing;
mod path;
mod question;
mod tour;
mod wanted;

use std::io::Write;

use clap::Subcommand;
use clap_complete::Shell;

use self::question::ask;
use super::console::Console;
use super::failure::Failure;
use crate::render::report::Status;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Can the piece get from P to Q? Shows one way
    Reach(path::Reach),
    /// A shortest or cheapest way from P to Q
    Path(path::Path),
    /// The least cost from P to every cell
    Distances(distances::Distances),
    /// A route through every free cell once, or the reason why there is none
    Tour(tour::Tour),
    /// Which cells can begin a tour
    Starts(tour::Starts),
    /// How many tours there are
    Count(count::Count),
    /// Algorithms side by side
    #[command(subcommand)]
    Compare(compare::Compare),
    /// Is this route right, and where does it first go wrong?
    Check(check::Check),
    /// The move graph: its size, degrees and components, or DOT
    Graph(graph::Graph),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Command {
    /// `grammar` describes the whole command line, for completions.
    pub fn run(self, console: Console, grammar: fn() -> clap::Command) -> Result<Status, Failure> {
        match self {
            Self::Reach(command) => ask(&command, console),
            Self::Path(command) => ask(&command, console),
            Self::Distances(command) => ask(&command, console),
            Self::Tour(command) => ask(&command, console),
            Self::Starts(command) => ask(&command, console),
            Self::Count(command) => ask(&command, console),
            Self::Compare(command) => command.run(console),
            Self::Check(command) => ask(&command, console),
            Self::Graph(command) => ask(&command, console),
            Self::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut grammar(), "hoofprint", &mut script);
                std::io::stdout().write_all(&script)?;
                Ok(Status::Found)
            }
        }
    }
}

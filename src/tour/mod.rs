//! Tours: routes that visit every node of a graph exactly once.
//!
//! [`on`] asks for a tour of any petgraph graph, and [`Puzzle::tour`](crate::Puzzle::tour) for one
//! of a board. By default a pipeline of stages finds a tour or proves that there is none. Give a
//! [`Strategy`] to run the plain backtracker under that rule instead.

mod all;
mod auto;
mod backtrack;
mod compact;
mod ends;
mod find;
mod ground;
mod halt;
mod patterns;
mod proofs;
mod prune;
mod run;
mod starts;
mod strategies;
mod strategy;
mod sweep;
mod trail;
mod verify;

pub use all::{TourCount, TourList, Tours, all_on};
pub(crate) use auto::decide;
pub(crate) use compact::{Compact, Id, Lists};
pub(crate) use ends::Ends;
pub use find::{TourSearch, on};
pub(crate) use ground::{Ground, Numbered};
pub(crate) use patterns::{Patterned, Patterns};
pub(crate) use proofs::colours::colour_clash;
pub(crate) use run::Run;
pub use starts::Starts;
pub use strategies::{Naive, Pohl, RandomTies, Warnsdorff};
pub use strategy::{Spot, Strategy, View};

//! Paths and tours for any piece, board or graph.

mod board;
pub mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod compare;
pub mod path;
mod puzzle;
pub mod read;
pub mod render;

mod search;
pub mod tour;

pub use board::{Board, BoardError, Cell, Coords, Move, MoveGraph, Piece, Wrap};
pub use num_bigint::BigUint;
pub use petgraph;
pub use puzzle::{Direction, Distance, Puzzle, Roth, SquirrelCull};
pub use search::{
    Answer, Budget, Cause, Cost, Count, Decimal, DecimalError, Event, Monitor, Outcome, Reason,
    Route, Score, SearchError, Stage, Stats, Stop, Undecided, Verdict, Weight,
};

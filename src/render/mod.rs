//! Answers in forms that people read. Nothing here searches or prints. Replays, JSON and Chinese are the
//! command line's alone.
//!
//! ```
//! use hoofprint::tour::{Naive, Warnsdorff};
//! use hoofprint::{Board, Piece, Puzzle, compare, render};
//!
//! let puzzle = Puzzle::new(Board::new(5, 5)?, Piece::knight());
//! let tour = puzzle.tour().run()?.into_found().unwrap();
//! println!("{}", render::route_text(&puzzle, &tour)?);
//! assert!(render::route_svg(&puzzle, &tour)?.starts_with("<svg"));
//!
//! let comparison = compare::tours(|| puzzle.tour()).strategy(Naive).strategy(Warnsdorff).run()?;
//! assert!(render::Table::of(&comparison).csv().starts_with("name,runs,found,"));
//! assert!(render::chart(&comparison).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod answers;
pub(crate) mod census;
pub(crate) mod chart;
pub(crate) mod comparison;
pub(crate) mod dot;
pub(crate) mod errors;
pub(crate) mod faults;
pub(crate) mod json;
pub(crate) mod language;
pub(crate) mod markup;
pub(crate) mod plain;
mod reason;
pub(crate) mod replay;
pub(crate) mod report;
mod route;
pub(crate) mod rows;
pub(crate) mod scene;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod text;
mod text_board;
pub(crate) mod trace;
pub(crate) mod value;

pub use chart::chart;
pub use route::{TooLarge, route_svg, route_text};
pub use table::Table;

//! Users' files as boards and graphs, in the forms in which people really save them.
//!
//! Decode a file with [`text`], then hand it to [`board`] or [`graph`]. Reading takes linear time.
//! What a reader skipped or assumed comes back as [`Note`]s.
//!
//! ```
//! use hoofprint::read::{self, GraphOptions, Legend};
//!
//! let picture = read::text("My board\r\n. . #\r\n. . .\r\n".as_bytes())?;
//! assert_eq!(read::board(&picture, &Legend::default())?.board.free_count(), Some(5));
//!
//! let roads = read::graph("from;to;km\nUlm;Bad Urach;52,5\n", GraphOptions::default())?;
//! assert!(roads.node("Bad Urach").is_some());
//! # Ok::<(), read::ReadError>(())
//! ```

mod board_file;
mod columns;
mod connectors;
mod decode;
mod dimacs;
mod edge_list;
mod error;
mod estimates;
mod fen;
mod fields;
mod graph_file;
mod heading;
mod json;
mod labels;
mod legend;
mod note;
mod picture;
mod records;
mod route;
mod route_rows;
mod route_tokens;
mod tsplib;

pub use board_file::BoardFile;
pub use decode::text;
pub use error::{Flaw, ReadError};
pub(crate) use estimates::estimates;
pub(crate) use fen::is_fen;
pub use graph_file::{GraphFile, GraphOptions};
pub(crate) use labels::{labels, split_labels};
pub use legend::Legend;
pub use note::Note;
pub(crate) use route::{Written, route};

/// Reads a board from a picture, a Moving AI map, or a chess or xiangqi FEN.
///
/// # Errors
/// If the text is none of these, is ambiguous, or has more than 100 million cells.
pub fn board(text: &str, legend: &Legend) -> Result<BoardFile, ReadError> {
    fen::find(text).unwrap_or_else(|| picture::read(text, legend))
}

/// Reads a graph from an edge list, a TSPLIB `.hcp` file, or a DIMACS `.col` or `.gr` file.
///
/// # Errors
/// If the text is none of these, is ambiguous, has a bad cost, or has more than 20 million nodes.
pub fn graph(text: &str, options: GraphOptions) -> Result<GraphFile, ReadError> {
    let draft = match (tsplib::is_tsplib(text), dimacs::is_dimacs(text)) {
        (false, false) => edge_list::read(text, options),
        _ if options.header.is_some() => Err(Flaw::NoEdgeList.into()),
        (true, _) => tsplib::read(text, options),
        (_, true) => dimacs::read(text, options),
    };
    draft?.finish()
}

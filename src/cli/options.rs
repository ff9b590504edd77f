//! The options that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::format::Format;
use super::quantities::{self, Costs, Moves};
use crate::board::{Coords, Wrap};
use crate::render::report::Show;

#[derive(Args)]
#[command(next_help_heading = "Board, piece or graph")]
pub(super) struct SpaceOptions {
    /// WxH (width first), N, chess, xiangqi, infinite, a FEN, or a file [default: 9x9]
    #[arg(long)]
    pub board: Option<String>,
    /// A name, a leap such as 2,3, or Betza notation [default: knight; horse for xiangqi]
    /// Names: knight horse camel zebra giraffe antelope wazir ferz king
    ///        elephant rook bishop queen nightrider
    #[arg(long, verbatim_doc_comment)]
    pub piece: Option<String>,
    /// The piece's own steps in move order, such as "1,2 2,1 -2,1", on the axes of --coords
    #[arg(long, value_name = "STEPS", value_parser = quantities::moves, conflicts_with = "piece")]
    pub moves: Option<Moves>,
    /// Cells to block, such as "1,0 3,4"
    #[arg(long, value_name = "CELLS")]
    pub block: Vec<String>,
    /// Join opposite edges
    #[arg(long, value_name = "AXES", ignore_case = true, value_parser = one_of(&WRAPS))]
    pub wrap: Option<Wrap>,
    /// The symbols of a picture that are free; the others are blocked
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub free: Option<String>,
    /// What entering a picture's symbols costs, such as "~=5 ^=9"
    #[arg(long, value_name = "COSTS", value_parser = quantities::costs, allow_hyphen_values = true)]
    pub cost: Option<Costs>,
    /// The notation of cells [default: xy, or algebraic if a cell is written as d5]
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = one_of(&NOTATIONS))]
    pub coords: Option<Coords>,
    /// A graph in place of a board: an edge list, TSPLIB or DIMACS
    #[arg(long, value_name = "FILE", conflicts_with_all = BOARD_OPTIONS)]
    pub graph: Option<PathBuf>,
    /// Read the graph's edges as one-way
    #[arg(long, requires = "graph", conflicts_with_all = BOARD_OPTIONS)]
    pub directed: bool,
    /// Whether an edge list's first line is a header [default: work it out]
    #[arg(long, requires = "graph", conflicts_with_all = BOARD_OPTIONS)]
    #[arg(value_parser = one_of(&[("yes", true), ("no", false)]))]
    pub header: Option<bool>,
}

const BOARD_OPTIONS: [&str; 8] =
    ["board", "piece", "moves", "block", "wrap", "free", "cost", "coords"];

impl SpaceOptions {
    /// The file that the board or graph may come from.
    pub fn file(&self) -> Option<&Path> {
        self.graph.as_deref().or(self.board.as_deref().map(Path::new))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputOptions {
    /// The form of the answer [default: text, or what the ending of -o says]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Write the answer to this file, which is replaced only once the answer is whole
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// For the commands that find one route.
#[derive(Args, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct RouteOptions {
    /// What the plain format prints [default: cells of a path, matrix of a tour]
    #[arg(long, value_name = "WHAT", value_parser = one_of(&SHOWS))]
    pub show: Option<Show>,
    /// The number of a route's first cell [default: 1]
    #[arg(long, value_name = "N", value_parser = one_of(&FIRST_STEPS))]
    pub number_from: Option<i64>,
    /// Write the search's events to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Budget")]
pub(super) struct BudgetOptions {
    /// Give up as undecided after this time, such as 2, 500ms or 5m
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = quantities::duration)]
    pub timeout: Duration,
    /// Give up after this many cells expanded or placed [default: 2e9; less for each run of compare]
    #[arg(long, value_name = "N", value_parser = quantities::whole)]
    pub max_steps: Option<u64>,
    /// Give up rather than use more memory than this, such as 200MB
    #[arg(long, value_name = "SIZE", default_value = "4GB", value_parser = quantities::bytes)]
    pub max_memory: u64,
}

/// What every command that asks a question takes.
#[derive(Args)]
pub(super) struct Common {
    #[command(flatten)]
    pub space: SpaceOptions,
    #[command(flatten)]
    pub budget: BudgetOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

/// Where a tour must end.
#[derive(Args)]
pub(super) struct EndOptions {
    /// End on this cell
    #[arg(long, value_name = "Q")]
    pub to: Option<String>,
    /// End one move from the start
    #[arg(long)]
    pub closed: bool,
}

/// How a named strategy runs.
#[derive(Args)]
pub(super) struct BacktrackOptions {
    /// Let the strategy try the cheap proofs first, and back up once it has stranded a cell
    #[arg(long)]
    pub prune: bool,
    /// Stop where the strategy first gets stuck, and show the partial tour
    #[arg(long)]
    pub no_backtrack: bool,
    /// The seed of all random choices
    #[arg(long, value_name = "N", default_value = "0", value_parser = quantities::whole)]
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum LanguageName {
    En,
    #[value(aliases = ["zh-CN", "zh_CN"])]
    Zh,
}

const WRAPS: [(&str, Wrap); 3] = [("x", Wrap::X), ("y", Wrap::Y), ("xy", Wrap::Xy)];
const SHOWS: [(&str, Show); 3] =
    [("cells", Show::Cells), ("matrix", Show::Matrix), ("cost", Show::Cost)];
pub(super) const FIRST_STEPS: [(&str, i64); 2] = [("0", 0), ("1", 1)];
const NOTATIONS: [(&str, Coords); 6] = [
    ("xy", Coords::Xy),
    ("xy1", Coords::Xy1),
    ("rc", Coords::Rc),
    ("rc1", Coords::Rc1),
    ("algebraic", Coords::Algebraic),
    ("iccs", Coords::Iccs),
];

/// Reads one of the library's values by name, which keeps the parser's traits off the public types.
pub(super) fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(|typed| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        choice.expect("the parser lets only these names through").1
    })
}

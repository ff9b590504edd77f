//! What a reader skipped or assumed.

use std::fmt;

use super::graph_format::GraphFormat;

/// Something that a reader skipped or assumed, which its user should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This line was skipped as a title, a header or a remark.
    Skipped(usize),
    /// This line was read as an edge, but touches no other, so it may be a title.
    LoneFirstEdge(usize),
    /// This line is the first without a cost, where others have one. Such edges cost 1.
    MissingCost(usize),
    /// A header names spare columns, and the costs were taken from this one, or from none.
    CostColumn(Option<usize>),
    /// A TSPLIB file demands that its tour use certain edges. The graph alone does not say so: they
    /// are in [`GraphFile::fixed_edges`](super::GraphFile::fixed_edges).
    FixedEdgesIgnored,
    /// A header promises this many edges, and the file has that many.
    EdgeCount(usize, usize),
    /// The legend gives this symbol a cost, but no cell of the picture has it.
    UnusedCost(char),
    /// The file was read as an edge list, but fits this format exactly too.
    OtherFormat(GraphFormat),
    /// This line may give the numbers of nodes and edges, though the edges do not quite match.
    MaybeSizes(usize),
    /// This line was read as a node without edges, but may mark the end of the input.
    MaybeEndMarker(usize),
    /// This line was read as a row of the picture, but may be a spreadsheet's header.
    MaybeHeaderRow(usize),
    /// An adjacency list has an edge at one end only, and it was read as two-way.
    OneSidedList,
    /// One-way edges were asked for, but the file declares that they are two-way.
    DeclaredUndirected,
    /// This line has the first cost that was rounded to 20 decimal places.
    Rounded(usize),
    /// The costs were taken from the attribute with this name.
    CostAttribute(&'static str),
    /// The file holds several graphs, and the first was read.
    FirstGraphOnly,
    /// The file is not in Unicode, and was taken to be in this encoding.
    #[doc(hidden)]
    GuessedEncoding(&'static str),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(line) => write!(f, "skipped line {line} as a title, header or remark"),
            Self::LoneFirstEdge(line) => write!(
                f,
                "read line {line} as an edge, though it touches no other; if it is a title, put # before it"
            ),
            Self::MissingCost(line) => {
                write!(f, "line {line} has no cost while others do; edges without one cost 1")
            }
            Self::CostColumn(Some(column)) => write!(f, "took the costs from column {column}"),
            Self::CostColumn(None) => {
                write!(f, "no column is named cost or weight, so every edge costs 1")
            }
            Self::FixedEdgesIgnored => {
                write!(f, "FIXED_EDGES binds only a tour that is told to use those edges")
            }
            Self::EdgeCount(promised, found) => {
                write!(f, "the header promises {promised} edges, but there are {found}")
            }
            Self::UnusedCost(symbol) => {
                write!(f, "'{symbol}' is given a cost, but no cell of the picture has that symbol")
            }
            Self::OtherFormat(format) => {
                write!(f, "read this as an edge list, but it is also {format}")
            }
            Self::MaybeSizes(line) => write!(
                f,
                "line {line} may give the numbers of nodes and edges, but they do not match what follows, so no edge was left out"
            ),
            Self::MaybeEndMarker(line) => write!(
                f,
                "read line {line} as a node without edges; if it marks the end of the input, delete it"
            ),
            Self::MaybeHeaderRow(line) => {
                write!(f, "read line {line} as a row of cells, but it may be a header")
            }
            Self::OneSidedList => {
                write!(f, "some edges are listed at one end only, and were read as two-way")
            }
            Self::DeclaredUndirected => {
                write!(f, "the file declares its edges two-way, so they stay two-way")
            }
            Self::Rounded(line) => {
                write!(f, "rounded costs to 20 decimal places, first on line {line}")
            }
            Self::CostAttribute(name) => write!(f, "took the costs from the attribute '{name}'"),
            Self::FirstGraphOnly => write!(f, "the file holds several graphs; read the first"),
            Self::GuessedEncoding(name) => {
                write!(f, "this is not Unicode; guessed the encoding {name}")
            }
        }
    }
}

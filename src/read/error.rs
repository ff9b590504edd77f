//! Files that cannot be read.

use std::{fmt, io};

use crate::board::BoardError;
use crate::search::DecimalError;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub flaw: Flaw,
    /// The line and column, from one, unless the flaw is in the file as a whole.
    pub position: Option<(usize, usize)>,
}

impl From<Flaw> for ReadError {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, position: None }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Flaw::Io(error.kind(), error.to_string()).into()
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Flaw::Board(error).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.flaw.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// The kinds of [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The system could not read the file, and said this.
    #[error("{1}")]
    Io(io::ErrorKind, String),
    /// The file is over the limit.
    #[error("the file is larger than the limit of 256 MB")]
    FileTooLarge,
    /// The picture is over the limit.
    #[error("the picture has more than the limit of 100,000,000 cells")]
    TooManyCells,
    /// The graph is over the limit.
    #[error("the graph has more than the limit of 20,000,000 nodes")]
    TooManyNodes,
    /// The system would not let the process hold what the file describes.
    #[error("the file needs more memory than the system allows this process")]
    OutOfMemory,
    /// The file is binary.
    #[error("this is not a text file; save it as plain text or CSV")]
    NotText,
    /// The file has no data.
    #[error("no data was found here: each line is blank, a comment, or mostly words")]
    Empty,
    /// A row has this many cells, where it should have that many.
    #[error("this row has {0} cells where {1} are expected; make all rows equally long")]
    Ragged(usize, usize),
    /// A picture's symbol may stand for a free cell or a blocked one.
    #[error("it is unclear whether '{0}' is a free cell or a blocked one")]
    UnclearSymbol(char),
    /// A picture's cell is empty or has several characters.
    #[error("a cell of a picture must be one character, such as . or #")]
    NotOneSymbol,
    /// A picture marks two starts.
    #[error("'{0}' marks a second cell, and can name only one")]
    RepeatedMark(char),
    /// A header promises this many rows, and the map has that many.
    #[error("the header promises {0} rows, but there are {1}")]
    WrongHeight(usize, usize),
    /// A line is not of the form that its format has, which is given.
    #[error("this line should have the form `{0}`")]
    BadLine(&'static str),
    /// A line of an edge list has one label only.
    #[error("an edge needs two labels; for a node without edges, write its label twice")]
    LoneLabel,
    /// The first line of an edge list may be an edge, or the numbers of nodes and edges.
    #[error("this line may be an edge, or the numbers of nodes and edges")]
    UnclearHeader,
    /// An edge is written with an arrow, in a graph that is read as undirected.
    #[error("this edge has an arrow, but the graph is read as undirected")]
    Arrow,
    /// The mark in this number may be for decimals or for thousands.
    #[error(
        "'{0}' may have decimals or thousands; write all costs with a decimal point and no other mark"
    )]
    UnclearNumber(String),
    /// A header was spoken of, but the file is in a format that leaves no doubt.
    #[error("only an edge list has a header to decide on, and this file is in another format")]
    NoEdgeList,
    /// This text is no cost.
    #[error("'{0}' is no cost: {1}")]
    BadCost(String, DecimalError),
    /// This is not one of the graph's nodes.
    #[error("the graph has no node '{0}'")]
    NoSuchNode(String),
    /// This word of a route is no step number and no cell.
    #[error("'{0}' is neither a step number nor a cell")]
    BadWord(String),
    /// A JSON answer has no route of the kind that is needed.
    #[error("this JSON has no \"route\" that is a list of [x, y] cells or, for a graph, of labels")]
    NoRoute,
    /// The route was cut short for display.
    #[error("the route is cut short here; save it in the plain or json format")]
    Abridged,
    /// A list of cells has an odd number of coordinates.
    #[error("this cell lacks its second coordinate")]
    HalfCell,
    /// A board or cell in the file is at fault.
    #[error(transparent)]
    Board(BoardError),
    /// The graph is over the limit.
    #[error("the graph has more than the limit of 64,000,000 edges")]
    TooManyEdges,
    /// Brackets or elements are nested past the limit.
    #[error("this is nested more than the limit of 100 levels deep")]
    TooDeep,
    /// The file is in this format, which is not read as a graph.
    #[error(
        "this is a {0} file, which hoofprint does not read as a graph; convert it to an edge list or GraphML"
    )]
    ForeignFormat(&'static str),
    /// The file ends within a bracket or an element.
    #[error("the file ends before its graph does; it may have been cut short")]
    CutShort,
    /// The XML is not well-formed, for this reason.
    #[error("this XML is not well-formed: {0}")]
    BadXml(String),
    /// The line is no graph6.
    #[error("this line is no graph6: it has a wrong character, or the wrong length for its nodes")]
    BadGraph6,
    /// An adjacency matrix does not have a row and a column for each node.
    #[error("an adjacency matrix needs as many rows as columns, with a number in each place")]
    NotSquare,
    /// A matrix is of this kind, whose entries cannot be costs.
    #[error(
        "a matrix of the kind '{0}' does not hold costs; save its pattern or its absolute values"
    )]
    NoCosts(&'static str),
    // Only the command's own readers give the rest.
    /// The bytes are not text in this encoding.
    #[error("the file is not text in the encoding {0}")]
    #[doc(hidden)]
    NotInEncoding(&'static str),
    /// The file, which begins with this text, has no route and no claim that there is none.
    #[error("found no route, and no claim that there is none, in this text that begins '{0}'")]
    #[doc(hidden)]
    NoAnswer(String),
    /// A grid marks cells, but not their order.
    #[error(
        "this grid marks cells but does not number them; print each step's number, or list the cells"
    )]
    #[doc(hidden)]
    NoStepNumbers,
    /// A row of a table of steps does not fit the header.
    #[error("this row does not fit the header above it; give one value for each column")]
    #[doc(hidden)]
    BadRow,
    /// A table of estimates has two different ones for this node.
    #[error("'{0}' already has another estimate; keep one of the two")]
    #[doc(hidden)]
    TwoEstimates(String),
}

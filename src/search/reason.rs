//! Why something is impossible.

use std::fmt;

/// A proof of impossibility: an argument, and the cells that show it.
///
/// Its `Display` states the argument. It calls the [`cells`](Self::cells) "marked" and the
/// [`others`](Self::others) "circled", and leaves naming or drawing them to the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason<N> {
    /// The argument.
    pub cause: Cause,
    /// The cells that the argument is about.
    pub cells: Vec<N>,
    /// A second set of cells, for the arguments that need two.
    pub others: Vec<N>,
}

impl<N> Reason<N> {
    pub(crate) fn new(cause: Cause, cells: Vec<N>) -> Self {
        Self { cause, cells, others: Vec::new() }
    }

    pub(crate) fn map_nodes<M>(self, rename: impl Fn(N) -> M) -> Reason<M> {
        Reason {
            cause: self.cause,
            cells: self.cells.into_iter().map(&rename).collect(),
            others: self.others.into_iter().map(&rename).collect(),
        }
    }
}

impl<N> From<Cause> for Reason<N> {
    fn from(cause: Cause) -> Self {
        Self::new(cause, Vec::new())
    }
}

impl<N> fmt::Display for Reason<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

/// The argument of a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Every cell that can be reached was searched, and the goal is not among them.
    Unreachable,
    /// The goal is no sum of the piece's moves away from the start.
    NoSumOfMoves,
    /// A closed tour needs three cells.
    TooFewCells,
    /// A complete search found no tour.
    Exhausted,
}

impl Cause {
    /// A short name that never changes, for scripts.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::NoSumOfMoves => "no-sum-of-moves",
            Self::TooFewCells => "too-few-cells",
            Self::Exhausted => "exhausted",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable => {
                write!(f, "the goal is not among the cells that can be reached from the start")
            }
            Self::NoSumOfMoves => {
                write!(f, "no sum of the piece's moves leads from the start to the goal")
            }
            Self::TooFewCells => write!(f, "a closed tour needs at least three cells"),
            Self::Exhausted => write!(f, "a complete search ruled out every way"),
        }
    }
}

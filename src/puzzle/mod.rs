//! A piece on a board: the easy front door, and home of all that uses geometry.

mod ground;
mod roth;
mod squirrel_cull;
mod tiling;

pub use roth::Roth;
pub use squirrel_cull::SquirrelCull;

use crate::board::{Board, BoardError, Cell, MoveGraph, Piece, Rules};
use crate::tour::{TourSearch, Tours};

/// A piece on a board, ready for questions. The default is the knight on 9x9.
#[derive(Clone, Debug)]
pub struct Puzzle {
    rules: Rules,
}

impl Puzzle {
    /// Puts `piece` on `board`. Nothing is stored for each cell, so the board can be huge.
    pub fn new(board: Board, piece: Piece) -> Self {
        Self { rules: Rules::new(board, piece) }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.rules.board
    }

    /// The piece.
    pub fn piece(&self) -> &Piece {
        &self.rules.piece
    }

    /// The move graph, for petgraph's algorithms.
    ///
    /// # Errors
    /// If the board is infinite.
    pub fn graph(&self) -> Result<MoveGraph<'_>, BoardError> {
        MoveGraph::new(&self.rules)
    }

    /// Asks for a route through every free cell.
    pub fn tour(&self) -> TourSearch<'_, Cell> {
        TourSearch::new(&self.rules)
    }

    /// Asks about all the routes through every free cell, to count or list them.
    pub fn tours(&self) -> Tours<'_, Cell> {
        Tours::new(&self.rules)
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::new(Board::default(), Piece::knight())
    }
}

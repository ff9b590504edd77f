//! Turns rows of symbols into a board, whichever format they were read from.

use rustc_hash::FxHashMap;

use super::file::{BoardFile, BoardFormat};
use super::legend::{Legend, Meaning};
use crate::board::{Board, Cell};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::Line;
use crate::read::memory::make_room;
use crate::read::note::Note;

pub(super) const MAX_CELLS: usize = 100_000_000;

/// The cells of a row, each with its offset in the line.
pub(super) type Symbols = Vec<(usize, char)>;

pub(super) struct BoardBuilder<'a> {
    pub format: BoardFormat,
    pub legend: &'a Legend,
    pub size: (usize, usize),
    /// The lines that were skipped.
    pub titles: Vec<usize>,
}

impl BoardBuilder<'_> {
    pub fn build<'t>(
        self,
        rows: impl Iterator<Item = Line<'t>>,
        symbols: impl Fn(Line<'t>) -> Result<Symbols, ReadError>,
    ) -> Result<BoardFile, ReadError> {
        let (legend, (width, height)) = (self.legend, self.size);
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(Flaw::TooManyCells.into());
        }
        let is_maze = self.format == BoardFormat::Maze;
        let mut file = BoardFile::from(Board::new(width as u32, height as u32)?);
        let has_marks = self.format != BoardFormat::MovingAi;
        // Each symbol's first cell and place, and whether it has come again.
        let mut seen: FxHashMap<char, (Cell, Line, bool)> = FxHashMap::default();
        let mut terrain_cells = 0;
        for (line, y) in rows.zip(0..) {
            let mut symbols = symbols(line)?;
            // An editor may have trimmed the floor at the end of a line.
            if legend.names(' ') && symbols.len() < width {
                symbols.resize(width, (line.text.len(), ' '));
            }
            let is_word = width > 2 && symbols.iter().all(|&(_, c)| legend.meaning(c).is_none());
            for (&(offset, symbol), x) in symbols.iter().take(width).zip(0..) {
                let cell = Cell::new(x, y);
                let entry = seen.entry(symbol).and_modify(|(.., again)| *again = true);
                let &mut (_, first, again) =
                    entry.or_insert_with(|| (cell, line.from(offset), false));
                match legend.meaning(symbol) {
                    // A letter that stands once only names its cell.
                    None if symbol.is_alphabetic() && !again && !is_word => {}
                    None => return Err(first.error(0, Flaw::UnclearSymbol(symbol))),
                    Some(Meaning::Free) => {}
                    Some(Meaning::Blocked) => {
                        file.board = file.board.block([cell])?;
                        if symbol == 'W' && !has_marks {
                            file.water.insert(cell, None);
                        }
                    }
                    Some(Meaning::Terrain(cost)) => {
                        terrain_cells += 1;
                        make_room(48 * terrain_cells)?;
                        file.board = file.board.terrain([cell], cost)?;
                    }
                }
                match symbol {
                    'G' if has_marks && again && (is_maze || !legend.names(symbol)) => {
                        file.other_goals.push(cell);
                    }
                    // A letter that the legend names is a kind of ground, and may be anywhere.
                    'S' if has_marks && again && !legend.names(symbol) => {
                        return Err(line.error(offset, Flaw::RepeatedMark(symbol)));
                    }
                    'S' if has_marks => file.start = Some(cell),
                    'G' if has_marks => file.goal = Some(cell),
                    _ => {}
                }
            }
            if symbols.len() != width {
                let offset = symbols.get(width).map_or(line.text.len(), |&(offset, _)| offset);
                return Err(line.error(offset, Flaw::Ragged(symbols.len(), width)));
            }
        }
        let unused = legend.terrain_symbols().into_iter().filter(|c| !seen.contains_key(c));
        file.notes.extend(self.titles.into_iter().map(Note::Skipped));
        file.notes.extend(unused.map(Note::UnusedCost));
        let once = seen.into_iter().filter(|&(_, (.., again))| has_marks && !again);
        file.marks = once.map(|(symbol, (cell, ..))| (symbol, cell)).collect();
        Ok(BoardFile { format: Some(self.format), ..file })
    }
}

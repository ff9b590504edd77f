//! Cells as they are typed on the command line.

use itertools::Itertools;

use crate::app::{Failure, refuse};
use crate::board::{Board, BoardError, Cell, Coords, typed};
use crate::read::BoardFile;
use crate::report::{Phrase, phrase};
use crate::tiles::Arrangement;

/// Reads cells on one board, and notes the notation that they were in.
pub(super) struct CellReader<'a> {
    pub file: &'a BoardFile,
    pub given: Option<Coords>,
    pub saw_letters: bool,
}

impl CellReader<'_> {
    /// Two numbers make a cell, and so does a name. Each must be on the board.
    pub fn cells(&mut self, texts: &[String]) -> Result<Vec<Cell>, Failure> {
        let mut words = texts.iter().flat_map(|text| typed::words(text));
        let mut cells = Vec::new();
        while let Some(word) = words.next() {
            if word.len() == 9
                && self.file.board.size().is_some()
                && word.parse::<Arrangement>().is_ok()
            {
                refuse!(
                    "{word} is a state of sliding tiles; add --space tiles",
                    "{word} 是数码问题的状态；请加上 --space tiles"
                );
            }
            cells.push(match self.mark(&word) {
                Some(cell) => cell?,
                _ if word.starts_with(char::is_alphabetic) => self.cell(&word, true)?,
                _ => self.cell(&[word].into_iter().chain(words.next()).join(","), false)?,
            });
        }
        Ok(cells)
    }

    /// The cell that a picture marks with `word`, if that is one symbol and no digit.
    pub fn mark(&self, word: &str) -> Option<Result<Cell, Failure>> {
        let symbol = word.chars().exactly_one().ok().filter(|symbol| !symbol.is_ascii_digit())?;
        let cell = self.file.mark(symbol).or(match symbol {
            'S' | 's' => self.file.start,
            'G' | 'g' => self.file.goal,
            _ => None,
        });
        Some(cell.ok_or_else(|| {
            phrase!(
                "no single cell is marked {symbol}; mark one in the picture, or write a cell such as 3,4",
                "没有唯一标为 {symbol} 的格子；请在图形中标出，或写出格子，如 3,4"
            )
            .into()
        }))
    }

    fn cell(&mut self, text: &str, is_name: bool) -> Result<Cell, Failure> {
        let board = &self.file.board;
        let cell = self.given.unwrap_or_default().read(text, board)?;
        let coords = if is_name { lettered(self.given, board)? } else { self.numeric() };
        self.saw_letters |= is_name;
        match board.on_board(cell) {
            Err(BoardError::OffBoard { width, height, .. }) => {
                let ranges = ranges(coords, board, width, height);
                let hint = match coords {
                    Coords::Xy => {
                        phrase!("; --coords xy1 counts from one", "；--coords xy1 从 1 数起")
                    }
                    Coords::Rc => {
                        phrase!("; --coords rc1 counts from one", "；--coords rc1 从 1 数起")
                    }
                    _ => Phrase::default(),
                };
                refuse!("{text} is off the board: {ranges}{hint}", "{text} 不在棋盘上：{ranges}{hint}"; ranges, hint)
            }
            cell => Ok(cell?),
        }
    }

    fn numeric(&self) -> Coords {
        self.given.filter(|coords| !coords.is_lettered()).unwrap_or_default()
    }
}

/// The notation of names such as `b1`, on which xiangqi players do not agree.
pub(super) fn lettered(given: Option<Coords>, board: &Board) -> Result<Coords, Failure> {
    match given.filter(|coords| coords.is_lettered()) {
        Some(coords) => Ok(coords),
        None if board.is_xiangqi() => refuse!(
            "on a xiangqi board, ranks run 0 to 9 in iccs and 1 to 10 in algebraic; choose with --coords iccs or --coords algebraic",
            "在象棋棋盘上，iccs 的横线是 0 到 9，algebraic 的是 1 到 10；请用 --coords iccs 或 --coords algebraic 选择"
        ),
        None => Ok(Coords::Algebraic),
    }
}

fn ranges(coords: Coords, board: &Board, width: u32, height: u32) -> Phrase {
    let [left, right] = [0, width as i32 - 1].map(|x| coords.column_label(x));
    let rows = if coords.is_lettered() { [height as i32 - 1, 0] } else { [0, height as i32 - 1] };
    let [least, most] = rows.map(|y| coords.row_label(y, board));
    phrase!(
        "columns run from {left} to {right} and rows from {least} to {most}",
        "列的范围是 {left} 到 {right}，行的范围是 {least} 到 {most}"
    )
}

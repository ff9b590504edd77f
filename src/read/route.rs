//! Routes on a board as students write them: a matrix of step numbers, or a list of cells.

use itertools::Itertools;

use super::decode::make_room;
use super::error::{Flaw, ReadError};
use super::fields::lines;
use super::json;
use super::note::Note;
use super::route_tokens::{Token, Word, tokens};
use crate::board::{Board, Cell, Coords};
use crate::check::{Entry, Matrix};

/// A route in the form in which it was written.
pub(crate) enum Written {
    Matrix(Matrix),
    /// The cells, and whether they were written as `b3` rather than as two numbers.
    Cells(Vec<Cell>, bool),
}

type Row<'a> = Vec<Token<'a>>;

/// Reads a route. Cells are in the notation `coords` on `board`, which `is_given` by the user or
/// else only a default.
pub(crate) fn route(
    text: &str,
    coords: Coords,
    board: &Board,
    is_given: bool,
) -> Result<(Written, Vec<Note>), ReadError> {
    make_room(50 * text.len())?;
    if let Some(cells) = json::cells(text) {
        return Ok((Written::Cells(cells?, false), Vec::new()));
    }
    let (mut rows, notes) = data_rows(text)?;
    let written = if let Some(inner) = inside_axes(&rows) {
        Written::Matrix(matrix(&inner)?)
    } else if rows.iter().flatten().any(|token| matches!(token.word, Word::Name(_))) {
        drop_step_numbers(&mut rows, 1);
        Written::Cells(named_cells(&rows, coords, board)?, true)
    } else {
        rows = split_at_brackets(rows);
        drop_step_numbers(&mut rows, 2);
        match is_list(&rows, board.size().filter(|_| is_given)) {
            true => Written::Cells(paired_cells(&rows, coords)?, false),
            false => Written::Matrix(matrix(&rows)?),
        }
    };
    Ok((written, notes))
}

/// The lines between any titles above and any remarks below.
fn data_rows(text: &str) -> Result<(Vec<Row<'_>>, Vec<Note>), ReadError> {
    let mut gap = String::new();
    let rows = lines(text).map(|line| (line.number, tokens(line, &mut gap)));
    let mut rows = rows.filter(|(_, row)| !row.is_empty()).collect_vec();
    // A row with a slip in it is no title, and must be an error rather than vanish.
    let is_prose = |(_, row): &(usize, Row)| {
        let prose = row.iter().filter_map(|token| match &token.word {
            Word::Prose(word) => Some(word.len()),
            _ => None,
        });
        2 * prose.clone().count() >= row.len() || prose.clone().any(|bytes| bytes >= 3)
    };
    let first = rows.iter().position(|row| !is_prose(row)).ok_or(Flaw::Empty)?;
    let last = rows.iter().rposition(|row| !is_prose(row)).unwrap_or(first);
    let data = rows.drain(first..=last).map(|(_, row)| row).collect();
    Ok((data, rows.iter().map(|&(number, _)| Note::Skipped(number)).collect()))
}

/// The matrix within row labels, if the rows are labelled as in hoofprint's own text. The column
/// labels above it, and the list of cells that a path comes with, are left out.
fn inside_axes<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let is_barred = |row: &&Row| {
        row.len() > 1
            && !row[0].gap.contains(['|', '│'])
            && row[1].gap.starts_with(['|', '│'])
            && !row[2..].iter().any(|token| token.gap.contains(['|', '│']))
    };
    let mut labelled = rows.iter().filter(is_barred).collect_vec();
    if labelled.is_empty() {
        // Without a bar, the sign of labels is a first row that counts up and is one short.
        let (top, rest) = rows.split_first()?;
        let fits =
            top.len() > 2 && counts(top) && rest.iter().all(|row| row.len() == top.len() + 1);
        labelled = rest.iter().filter(|_| fits).collect();
    }
    let labels = labelled.iter().map(|row| &row[0]);
    let is_axis = counts(labels.clone()) || counts(labels.rev());
    (is_axis && !labelled.is_empty()).then(|| labelled.iter().map(|row| row[1..].into()).collect())
}

/// Whether the tokens count up from 0 or 1.
fn counts<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> bool {
    let mut numbers = tokens.into_iter().map(Token::number).peekable();
    let first = numbers.peek().copied().flatten().unwrap_or(-1);
    matches!(first, 0 | 1) && numbers.zip(first..).all(|(number, step)| number == Some(step))
}

/// Drops the first column of `1: b3` or `1,4,5`, where a cell takes `tokens_per_cell` tokens.
fn drop_step_numbers(rows: &mut [Row], tokens_per_cell: usize) {
    let is_numbered = rows.len() > 1
        && rows.iter().all(|row| row.len() == 1 + tokens_per_cell)
        && counts(rows.iter().map(|row| &row[0]));
    // A matrix three wide can look the same, but repeats no number.
    if is_numbered && (tokens_per_cell == 1 || !is_numbering(rows)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
}

/// In JSON, Python and C, brackets make the rows, wherever the lines break.
fn split_at_brackets(rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let opens = |token: &Token| token.gap.contains(['[', '{']);
    if rows.iter().flatten().filter(|token| opens(token)).count() < 2 {
        return rows;
    }
    let mut split: Vec<Row> = Vec::new();
    for token in rows.into_iter().flatten() {
        match split.last_mut() {
            Some(row) if !opens(&token) => row.push(token),
            _ => split.push(vec![token]),
        }
    }
    split
}

/// Whether the step numbers run from 0 or 1 without a gap or a repeat.
fn is_numbering(rows: &[Row]) -> bool {
    let steps = rows.iter().flatten().filter(|token| token.number().is_some_and(|n| n >= 0));
    counts(steps.sorted_by_key(|token| token.number()))
}

fn is_list(rows: &[Row], given_size: Option<(u32, u32)>) -> bool {
    let tokens = || rows.iter().flatten();
    // `0,0 2,1` and `(0, 0), (2, 1)` have one gap within the cells and another between them.
    let is_paired = |row: &Row| {
        row.len() > 2
            && row[1..].iter().enumerate().all(|(i, t)| (t.gap == row[1].gap) == (i % 2 == 0))
    };
    if tokens().any(Token::follows_arrow) || is_paired(&rows[0]) && rows[0].len().is_multiple_of(2)
    {
        return true;
    }
    if tokens().any(|token| token.number().is_none()) {
        return false;
    }
    // Two numbers a line, or all on one line, is a list unless it makes a matrix of the right size.
    let shape = (rows[0].len() as u32, rows.len() as u32);
    let is_matrix = is_numbering(rows) && given_size.map_or(shape != (2, 1), |size| size == shape);
    let pairs = rows.iter().filter(|row| row.len() == 2).count();
    (rows.len() == 1 || 2 * pairs >= rows.len()) && !is_matrix
}

fn matrix(rows: &[Row]) -> Result<Matrix, ReadError> {
    let entry = |token: &Token| match token.word {
        Word::Entry(entry) => Ok(entry),
        _ => Err(token.misfit()),
    };
    let entries: Vec<Entry> = rows.iter().flatten().map(entry).try_collect()?;
    let width = rows[0].len();
    match rows.iter().find(|row| row.len() != width) {
        Some(row) => Err(row[width.min(row.len() - 1)].error(Flaw::Ragged(row.len(), width))),
        None => Ok(Matrix::new(width, entries)),
    }
}

fn named_cells(rows: &[Row], coords: Coords, board: &Board) -> Result<Vec<Cell>, ReadError> {
    let cell = |token: &Token| match &token.word {
        Word::Name(name) => coords.read(name, board).map_err(|e| token.error(Flaw::Board(e))),
        _ => Err(token.misfit()),
    };
    rows.iter().flatten().map(cell).collect()
}

fn paired_cells(rows: &[Row], coords: Coords) -> Result<Vec<Cell>, ReadError> {
    let number = |token: &Token| token.number().ok_or_else(|| token.misfit());
    let cell = |pair: &[Token]| match pair {
        [first, second] => coords
            .cell(number(first)?, number(second)?)
            .map_err(|error| first.error(Flaw::Board(error))),
        _ => Err(number(&pair[0]).err().unwrap_or_else(|| pair[0].error(Flaw::HalfCell))),
    };
    rows.iter().flat_map(|row| row.chunks(2)).map(cell).collect()
}

//! Boards drawn with one symbol a cell.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::builder::{BoardBuilder, Symbols};
use super::file::{BoardFile, BoardFormat};
use super::legend::Legend;
use super::spreadsheet;
use crate::board::typed::{self, to_half_width};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{Field, Line, MOST_TITLE_LINES, Separator, all_lines, lines};
use crate::read::memory::make_room;
use crate::read::note::Note;

pub(super) fn read(text: &str, legend: &Legend) -> Result<BoardFile, ReadError> {
    make_room(64 * text.lines().count() as u64)?;
    let mut rows =
        if legend.names(' ') { rows_with_spaces(text, 0) } else { lines(text).collect() };
    let (mut titles, mut doubt) = (Vec::new(), None);
    while legend.header != Some(false)
        && titles.len() < MOST_TITLE_LINES
        && let [line, below @ ..] = &mut rows[..]
        && !below.is_empty()
    {
        let (line, may_be_header) = (*line, spreadsheet::is_header(*line));
        let is_told = legend.header == Some(true) && (titles.is_empty() || may_be_header);
        let had_index = (may_be_header || is_told) && spreadsheet::drop_index(line, below);
        let is_skipped = had_index
            || is_told
            || line.text.is_empty()
            || (may_be_header || is_size(line, below, legend)) && is_no_row(line, below, legend)
            || is_title(line, below, legend);
        if !is_skipped {
            doubt = may_be_header.then_some(Note::MaybeHeaderRow(line.number));
            break;
        }
        titles.extend((!line.text.is_empty()).then_some(line.number));
        rows.remove(0);
    }
    let size = (width(&rows, legend)?, rows.len());
    let builder = BoardBuilder { format: BoardFormat::Picture, legend, size, titles };
    let mut file = builder.build(rows.into_iter(), |line| symbols(line, legend))?;
    file.notes.extend(doubt);
    Ok(file)
}

/// The rows below line `after` of a picture in which spaces are cells. An empty line among them is
/// a row of floor, if an editor has trimmed other rows too and the text is not double-spaced.
pub(super) fn rows_with_spaces(text: &str, after: usize) -> Vec<Line<'_>> {
    let lines = all_lines(text).skip(after).filter(|line| !line.is_markup());
    let mut rows = lines.skip_while(|line| line.text.is_empty()).collect_vec();
    while rows.pop_if(|row| row.text.is_empty()).is_some() {}
    let drawn = rows.iter().filter(|row| !row.text.is_empty());
    let is_trimmed = !drawn.map(|row| row.text.chars().count()).all_equal();
    let has_neighbours =
        rows.iter().tuple_windows().any(|(a, b)| !a.text.is_empty() && !b.text.is_empty());
    rows.retain(|row| !row.text.is_empty() || is_trimmed && has_neighbours);
    rows
}

/// The width of the first row, or of the widest where line ends may have been trimmed.
fn width(rows: &[Line], legend: &Legend) -> Result<usize, ReadError> {
    let measured = rows.iter().take(if legend.names(' ') { rows.len() } else { 1 });
    let widths = measured.map(|&row| symbols(row, legend).map(|symbols| symbols.len()));
    widths.process_results(|widths| widths.max())?.ok_or(Flaw::Empty.into())
}

/// Whether the line gives the size of the rows below, as `3 4`, `4x3` or `3` does.
fn is_size(line: Line, below: &[Line], legend: &Legend) -> bool {
    let pair = typed::pair(&line.text.replace(['x', '×'], " "));
    let square = || line.text.trim().parse().ok().map(|side| (side, side));
    pair.or_else(square).is_some_and(|(a, b)| {
        let size = width(below, legend).map(|width| (width as i64, below.len() as i64));
        size == Ok((a, b)) || size == Ok((b, a))
    })
}

/// Whether the line is unlike the rows below: of another width, or with none of their symbols.
fn is_no_row(line: Line, below: &[Line], legend: &Legend) -> bool {
    let is_cell = |c: char| legend.names(c) || below.iter().any(|row| row.text.contains(c));
    let own_width = symbols(line, legend).map(|symbols| symbols.len());
    own_width != width(below, legend)
        || !line.text.chars().filter(|c| c.is_alphanumeric()).unique().any(is_cell)
}

/// A title is mostly letters or digits that the picture does not use. A row with a typo in it is
/// not, and must be an error rather than vanish.
fn is_title(line: Line, below: &[Line], legend: &Legend) -> bool {
    let Some(&last) = below.last() else { return false };
    let in_picture: FxHashSet<char> = last.text.chars().collect();
    let signs = line.text.chars().filter(|&c| !c.is_whitespace() && !",;\"".contains(c));
    let is_foreign = |&c: &char| !legend.knows(c) && !in_picture.contains(&c);
    let foreign = signs.clone().filter(is_foreign).collect_vec();
    let width = |line| symbols(line, legend).map(|symbols| symbols.len()).ok();
    let letters = foreign.iter().filter(|c| c.is_alphabetic()).unique().count();
    let is_wordy = 2 * foreign.len() > signs.count();
    if width(line) != width(last) {
        return is_wordy || letters >= 2;
    }
    // As wide as a row, it must read as a word and not like `TWT` or `rnbqkbnr`.
    let mut pairs = line.text.chars().tuple_windows();
    is_wordy
        && pairs.any(|(a, b)| {
            a.is_uppercase() && b.is_lowercase() || a != b && !a.is_ascii() && a.is_alphabetic()
        })
}

/// The cells of a row, which may be separated by spaces or by a separator.
pub(super) fn symbols(line: Line, legend: &Legend) -> Result<Symbols, ReadError> {
    make_room(32 * line.text.len() as u64)?;
    // A row that was cut out of an array may have kept a bracket.
    let is_bracket = |c: char| "[]".contains(c) && !legend.names(c) && line.text.contains(',');
    let unbracketed = line.text.replace(is_bracket, " ");
    let line = Line { text: &unbracketed, ..line };
    let own = |c: char| if legend.names(c) { c } else { to_half_width(c) };
    let is_used = |&mark: &char| line.text.trim().chars().any(|c| own(c) == mark);
    let mark = Separator::MARKS.into_iter().filter(|&mark| !legend.names(mark)).find(is_used);
    let spaces_are_cells = legend.names(' ');
    if spaces_are_cells && mark.is_none() {
        return Ok(line.text.char_indices().map(|(offset, c)| (offset, own(c))).collect());
    }
    let fields = line.fields(mark.map_or(Separator::Spaces, Separator::Mark)).collect_vec();
    let is_margin = |field: &&Field| field.text.is_empty() && !spaces_are_cells;
    let left = fields.iter().take_while(is_margin).count();
    let right = fields[left..].iter().rev().take_while(is_margin).count();
    let cells = &fields[left..fields.len() - right];
    let mut symbols = Vec::new();
    for field in cells {
        // Among separators, `10` is one cell and not two.
        let is_number = field.text.len() > 1 && field.text.contains(|c: char| c.is_ascii_digit());
        if field.text.is_empty() && spaces_are_cells {
            symbols.push((field.offset, ' '));
        } else if field.text.is_empty() || (is_number && cells.len() > 1) {
            return Err(line.error(field.offset, Flaw::NotOneSymbol));
        }
        let chars = field.text.char_indices().filter(|(_, c)| !c.is_whitespace());
        symbols.extend(chars.map(|(at, c)| (field.offset + at, own(c))));
    }
    Ok(symbols)
}

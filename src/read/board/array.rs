//! Boards as programs print an array of cells, or an array of strings.

use itertools::Itertools;

use super::builder::{BoardBuilder, Symbols};
use super::file::{BoardFile, BoardFormat};
use super::legend::Legend;
use crate::read::array::{self, Array};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::Line;
use crate::read::memory::make_room;

pub(super) fn find(text: &str, legend: &Legend) -> Option<Result<BoardFile, ReadError>> {
    // `[]` may draw a box.
    let has_items = |array: &Array| array.rows.iter().all(|row| row.text.len() > 2);
    let Array { titles, rows, .. } =
        array::find(text).filter(|array| has_items(array) && !legend.names('['))?;
    let builder = |size| BoardBuilder { format: BoardFormat::Array, legend, size, titles };
    Some(match strings(&rows) {
        Some(rows) => {
            let symbols = |row: Line| Ok(row.text.char_indices().collect());
            let width = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
            builder((width, rows.len())).build(rows.into_iter(), symbols)
        }
        None => {
            let size = (array::items(*rows.first()?).count(), rows.len());
            builder(size).build(rows.into_iter(), symbols)
        }
    })
}

/// The rows of `["#..", "..#"]`.
fn strings<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let (&[array], mut rest) = (rows, *rows.first()?) else { return None };
    let string = |(offset, text): (usize, &'a str)| {
        rest = rest.from(offset - rest.offset_in(array.text));
        let is_row = array.text[..offset].ends_with(['"', '\'']) && text.chars().nth(1).is_some();
        is_row.then_some(Line { text, ..rest })
    };
    array::items(array).map(string).collect()
}

fn symbols(row: Line) -> Result<Symbols, ReadError> {
    make_room(16 * row.text.len() as u64)?;
    let symbol = |(offset, item): (usize, &str)| {
        // NumPy writes `1.` or `1.0`.
        let digit = item.parse::<f64>().ok().and_then(|n| (0..=9).find(|&d| f64::from(d) == n));
        match (item.chars().exactly_one(), digit) {
            (Ok(symbol), _) => Ok((offset, symbol)),
            (_, Some(digit)) if item.contains('.') => Ok((offset, char::from(b'0' + digit))),
            _ if item.eq_ignore_ascii_case("true") => Ok((offset, '1')),
            _ if item.eq_ignore_ascii_case("false") => Ok((offset, '0')),
            _ => Err(row.error(offset, Flaw::NotOneSymbol)),
        }
    };
    array::items(row).map(symbol).collect()
}

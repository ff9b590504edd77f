//! The cells in a line: names such as `b3`, and pairs of numbers such as `(1, 2)` or `x=1 y=2`.

use super::place::{Axis, Likeness, PlaceReader};
use super::tokens::{Form, Gap, Kind, Token};
use super::word_at;
use super::words::Senses;
use crate::board::typed::{to_ascii, to_half_width};
use crate::board::{Board, Cell, Coords};
use crate::check::Entry;
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::Line;

/// The number, sign or word that `text` begins with. A word ends after its digits, as in `A1B3`.
pub(super) fn token<N>(text: &str, before: char) -> Option<(Kind<N>, usize)> {
    let char_at = |at: usize| text[at..].chars().next().map_or(' ', to_half_width);
    let skip = |at: usize, is: fn(char) -> bool| {
        text.len() - text[at..].trim_start_matches(|c| is(to_half_width(c))).len()
    };
    let digits = |at| skip(at, |c| c.is_ascii_digit());
    let next = |at: usize| at + text[at..].chars().next().map_or(0, char::len_utf8);
    let (first, before) = (char_at(0), to_half_width(before));
    // In `a1-b3`, `(0,0)-(1,2)` and `0,0-1,2` the dash joins two cells.
    let is_sign = first == '-'
        && char_at(next(0)).is_ascii_digit()
        && !before.is_alphanumeric()
        && !")]-".contains(before);
    let word = |end: usize| (Kind::Word(Senses::of(&text[..end])), end);
    Some(match first {
        _ if first.is_ascii_digit() || is_sign => {
            let mut end = digits(next(0));
            if "x×".contains(char_at(end)) && char_at(next(end)).is_ascii_digit() {
                return Some((Kind::Quantity, digits(next(end))));
            }
            // Spreadsheets and NumPy write whole numbers as `7.`, `7.0` or `7.0e+00`.
            if char_at(end) == '.' {
                end = digits(next(end));
                if "eE".contains(char_at(end)) && "+-".contains(char_at(next(end))) {
                    end = digits(next(next(end)));
                }
            }
            let number = text[..end].parse().or_else(|_| to_ascii(&text[..end]).parse());
            let whole = number.ok().filter(|number: &f64| number.fract() == 0.0);
            (whole.map_or(Kind::Quantity, |number| Kind::Entry(Entry::Number(number as i32))), end)
        }
        _ if first.is_ascii_alphabetic() => {
            let letters = skip(0, |c| c.is_ascii_alphabetic());
            match (&text[..letters], digits(letters)) {
                ("x" | "X" | "xx" | "XX" | "null" | "None", end) if end == letters => {
                    (Kind::Entry(Entry::Blocked), end)
                }
                (_, end) if text[..letters].chars().count() <= 2 => word(end),
                _ => word(letters),
            }
        }
        _ if first.is_alphabetic() => word(skip(0, |c| c.is_alphabetic() && !c.is_ascii())),
        '#' | '*' | '@' | '■' => (Kind::Entry(Entry::Blocked), skip(0, |c| "#*@■".contains(c))),
        '.' | '·' | '_' => (Kind::Entry(Entry::Unvisited), skip(0, |c| ".·_".contains(c))),
        '?' => word(next(0)),
        _ => return None,
    })
}

pub(super) struct CellReader<'a> {
    pub coords: Coords,
    pub board: &'a Board,
}

impl CellReader<'_> {
    /// The cell at `a` on this axis and `b` on the other. Many programs call the row x, so x is
    /// always the first number of the notation.
    fn on_axes(&self, axis: Axis, a: i32, b: i32) -> Option<Cell> {
        let is_first = match axis {
            Axis::X | Axis::Y => axis == Axis::X,
            _ => (axis == Axis::Row) == self.coords.is_row_first(),
        };
        let (first, second) = if is_first { (a, b) } else { (b, a) };
        self.coords.cell(first.into(), second.into()).ok()
    }

    /// The cell that `tokens` begin with, its form, and the number of its tokens.
    fn cell(&self, text: &str, tokens: &[Token<Cell>]) -> Option<(Cell, Form, usize)> {
        let axis = |token: &Token<Cell>| Axis::named(token.text(text));
        if let [first, a, second, b, ..] = tokens
            && let (Some(a), Some(b), None) = (a.number(), b.number(), first.number())
            && let Some(axis) = axis(first).filter(|first| axis(second) == Some(first.other()))
        {
            return Some((self.on_axes(axis, a, b)?, Form::Pair(Gap::WORD), 4));
        }
        if let Kind::Word(_) = tokens[0].kind {
            let name = without_piece(tokens[0].text(text));
            let letters = name.chars().filter(|c| c.is_alphabetic()).count();
            let is_name = letters <= 2 && name.ends_with(char::is_numeric);
            let cell = self.coords.read(Some(name).filter(|_| is_name)?, self.board).ok()?;
            return Some((cell, Form::Name(letters as u8), 1));
        }
        let [a, b, ..] = tokens else { return None };
        let is_index = a.gap.has(Gap::SQUARE) && b.gap == Gap::CLOSE | Gap::SQUARE;
        let is_step = a.text(text).ends_with('.') && !b.text(text).contains('.');
        let are_apart = b.gap.has(Gap::COLON | Gap::ARROWS | Gap::OPEN | Gap::CLOSE) || is_step;
        let cell = self.coords.cell(a.number()?.into(), b.number()?.into()).ok()?;
        let form = Form::Pair(b.gap.only(Gap::COMMA) | b.gap.only(Gap::SEMICOLON));
        (is_index || !are_apart).then_some((cell, form, 2))
    }

    /// The error for a token that stands in a route and is no cell.
    pub fn misfit(&self, text: &str, offset: usize) -> ReadError {
        let word = word_at(text, offset);
        let flaw = match token::<Cell>(&text[offset..], ' ') {
            Some((Kind::Entry(Entry::Number(number)), _)) => {
                self.coords.cell(number.into(), 0).map_or_else(Flaw::Board, |_| Flaw::HalfCell)
            }
            _ => Flaw::BadWord(word),
        };
        Line::whole(text).error(offset, flaw)
    }
}

/// In `Nc3`, the capital is the piece.
fn without_piece(name: &str) -> &str {
    match name.as_bytes() {
        [b'A'..=b'Z', b'a'..=b'z', ..] => &name[1..],
        _ => name,
    }
}

/// Whether the tokens are a step's number and a cell, as in `1 0 0` or `1, 0,0`.
fn is_numbered_pair(tokens: &[Token<Cell>]) -> bool {
    let numbers = tokens.iter().take(4).take_while(|token| token.number().is_some()).count();
    numbers == 3
        && !tokens[0].gap.has(Gap::OPEN)
        && (tokens[2].gap.has(Gap::COMMA) || tokens[1].gap.joiner() == tokens[2].gap.joiner())
        && !tokens[2].gap.has(Gap::CLOSE | Gap::COLON)
}

impl PlaceReader for CellReader<'_> {
    type Place = Cell;

    fn token(&self, text: &str, before: char) -> Option<(Kind<Cell>, usize)> {
        token(text, before)
    }

    fn join_places(&self, text: &str, tokens: &mut Vec<Token<Cell>>) {
        let (mut read, mut written, mut carried) = (0, 0usize, Gap::NONE);
        let mut follows_number = false;
        while let Some(&token) = tokens.get(read) {
            let is_number_of_step = !follows_number && is_numbered_pair(&tokens[read..]);
            let cell = self.cell(text, &tokens[read..]).filter(|_| !is_number_of_step);
            let kind = cell.map_or(token.kind, |(cell, form, _)| Kind::Place(cell, form));
            let mut token = token.with(kind, token.gap | std::mem::take(&mut carried));
            read += cell.map_or(1, |(.., length)| length);
            follows_number = tokens[read - 1].number().is_some();
            let is_in_chain = token.gap.has(Gap::ARROWS)
                && tokens.get(read).is_some_and(|next| next.gap.has(Gap::ARROWS));
            match kind {
                // A full stop or a bullet.
                Kind::Entry(Entry::Blocked | Entry::Unvisited) if !is_in_chain => {
                    carried = token.gap;
                    continue;
                }
                // The name of a type, as in `Point(1, 2)` or `java.awt.Point[x=1,y=2]`.
                Kind::Place(..)
                    if token.gap.has(Gap::OPEN) && !token.gap.has(Gap::COLON | Gap::ARROWS) =>
                {
                    while let Some(name) = written.checked_sub(1).map(|last| tokens[last])
                        && matches!(name.kind, Kind::Word(senses) if !senses.is_known())
                        && (!token.gap.has(Gap::SPACE) || kind_is_named(kind))
                        && token.gap.joiner() == Gap::NONE
                    {
                        (token.gap, written) = (token.gap | name.gap, written - 1);
                    }
                }
                _ => {}
            }
            tokens[written] = token;
            written += 1;
        }
        tokens.truncate(written);
    }

    fn cell_at(&self, axis: Axis, a: i32, b: i32) -> Option<Cell> {
        self.on_axes(axis, a, b)
    }

    fn likeness(&self, word: &str) -> Likeness {
        if word.parse::<i64>().is_ok() { Likeness::Like } else { Likeness::Never }
    }

    fn is_size(&self, cell: Cell) -> bool {
        let as_cell = |a: u32, b: u32| self.coords.cell(a.into(), b.into()) == Ok(cell);
        self.board.size().is_some_and(|(w, h)| as_cell(w, h) || as_cell(h, w))
    }
}

fn kind_is_named(kind: Kind<Cell>) -> bool {
    matches!(kind, Kind::Place(_, Form::Pair(Gap::WORD)))
}

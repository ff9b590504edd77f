//! The states of sliding tiles in a line, and those that are drawn as rows of numbers.

use std::cell::RefCell;

use indexmap::IndexSet;
use itertools::Itertools;

use super::place::{Likeness, PlaceReader};
use super::tokens::{Form, Gap, Kind, Token};
use super::words::Senses;
use crate::board::typed::{self, to_half_width};
use crate::check::Entry;
use crate::tiles::Arrangement;

/// The smallest puzzle is 2x2.
const FEWEST_PLACES: usize = 4;

pub(super) struct StateReader {
    /// How many tiles a state has, with the gap. If that is not known, the puzzle is square.
    places: Option<usize>,
    /// Each state as text, in the order in which they were met. A place is an index into this.
    states: RefCell<IndexSet<String>>,
}

impl StateReader {
    pub fn new(places: Option<usize>) -> Self {
        Self { places, states: RefCell::default() }
    }

    pub fn place(&self, state: &str) -> usize {
        self.states.borrow_mut().insert_full(state.into()).0
    }

    pub fn state(&self, place: usize) -> String {
        self.states.borrow()[place].clone()
    }

    fn parse(&self, text: &str) -> Option<Arrangement> {
        let fits = |len: usize| self.places.unwrap_or(len.isqrt().pow(2)) == len;
        text.parse().ok().filter(|state: &Arrangement| fits(state.tiles().len()))
    }

    /// The text with each drawn state on one line. Every other line keeps its number.
    pub fn with_drawings_joined(&self, text: &str) -> String {
        let mut lines = text.lines().map(String::from).collect_vec();
        for first in 0..lines.len() {
            let Some(width) = row_width(&lines[first]) else { continue };
            let height = self.places.map_or(width, |places| places / width);
            let is_drawn = |rows: &&[String]| {
                height > 1 && rows.iter().all(|row| row_width(row) == Some(width))
            };
            // Rows that make a faulty state are joined too, so that it is not skipped. But a number
            // alone on its line may be any figure.
            let is_no_state =
                |row: &String| typed::words(row).len() > 1 && self.parse(row).is_none();
            // Our own text draws the states between bars, after it has listed them.
            if lines[first].contains('|') {
                lines[first].clear();
            } else if let Some(rows) = lines.get(first..first + height).filter(is_drawn)
                && let state = rows.join(" ")
                && (self.parse(&state).is_some() || rows.iter().all(is_no_state))
            {
                lines[first..first + height].fill(String::new());
                lines[first] = state;
            }
        }
        lines.join("\n")
    }
}

fn is_tile(c: char) -> bool {
    matches!(to_half_width(c), '0'..='9' | '_')
}

/// How many tiles the line has, if it may be one row of a drawing, such as `1 4 2` or `142`.
fn row_width(line: &str) -> Option<usize> {
    let tiles = typed::words(&line.replace('|', " "));
    let is_row = tiles.iter().all(|tile| tile.chars().all(is_tile) && tile.len() < FEWEST_PLACES);
    match &tiles[..] {
        _ if !is_row => None,
        [] => None,
        [digits] => Some(digits.chars().count()),
        tiles => Some(tiles.len()),
    }
}

/// The numbers that `text` begins with, each with the place where it ends.
fn numbers(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|c| " \t,/[]".contains(to_half_width(c)));
        rest = start.trim_start_matches(is_tile);
        let number = &start[..start.len() - rest.len()];
        (!number.is_empty()).then_some((number, text.len() - rest.len()))
    })
}

impl PlaceReader for StateReader {
    type Place = usize;

    fn token(&self, text: &str, _: char) -> Option<(Kind<usize>, usize)> {
        let word = &text[..text.find(|c| Gap::of(c).is_some()).unwrap_or(text.len())];
        if word.is_empty() || word.starts_with('#') {
            return None;
        }
        if word.chars().all(is_tile) {
            // A state has no tile twice, so it ends before the first number that repeats.
            let distinct = numbers(text)
                .scan(IndexSet::new(), |seen, (number, end)| seen.insert(number).then_some(end));
            let ends = distinct.collect_vec();
            let state = ends.iter().rev().find_map(|&end| Some((self.parse(&text[..end])?, end)));
            // A row of numbers that is no state is a faulty one, which must not be skipped.
            let faulty = || {
                let (last, (_, end)) = numbers(text).enumerate().last()?;
                let is_row = last + 1 >= FEWEST_PLACES && word.len() < FEWEST_PLACES;
                is_row.then(|| (text[..end].to_owned(), end))
            };
            if let Some((state, end)) = state.map(|(s, end)| (s.to_string(), end)).or_else(faulty) {
                return Some((Kind::Place(self.place(&state), Form::Pair(Gap::NONE)), end));
            }
        }
        let number = word.parse().map(|number| Kind::Entry(Entry::Number(number)));
        Some((number.unwrap_or(Kind::Word(Senses::of(word))), word.len()))
    }

    fn join_places(&self, _: &str, _: &mut Vec<Token<usize>>) {}

    fn likeness(&self, word: &str) -> Likeness {
        match word.chars().filter(|&c| is_tile(c)).count() >= FEWEST_PLACES {
            true => Likeness::Like,
            false => Likeness::Never,
        }
    }
}

/// The states that a line lists, or the one state that it is.
pub(crate) fn tile_words(line: &str) -> Vec<String> {
    if line.parse::<Arrangement>().is_ok() {
        return vec![line.trim().into()];
    }
    let line = line.replace("->", ";").replace(['→', '；', '"'], ";");
    let words = |part: &str| match part.parse::<Arrangement>() {
        Ok(_) => vec![part.trim().to_owned()],
        Err(_) => part.split_whitespace().map(|word| word.trim_matches(',').into()).collect(),
    };
    line.split(';').flat_map(words).filter(|word| !word.is_empty()).collect()
}

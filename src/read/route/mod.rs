//! Finds the routes in what a person wrote or a program printed.
//!
//! A route is a matrix of step numbers or a list of places. Lines round it may be skipped as
//! prompts and remarks. Whatever is joined to it stays, so that a fault cannot be skipped.
//!
//! A list is found in four passes: `tokens` splits the lines, `runs` finds the places that are joined
//! on each, `blocks` chooses the lines that are the answer, and `list` makes routes of them.
//! `cells`, `labels` and `states` recognise the places, `rows` and `grid` find matrices, and `costs`
//! and `denial` find what an answer says in words.

mod blocks;
mod cells;
mod costs;
mod decoration;
mod denial;
mod grid;
mod json;
mod labels;
mod list;
mod noise;
mod place;
mod rows;
mod runs;
mod states;
mod table;
mod tokens;
mod tsplib;
mod words;

use std::ops::Range;

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use self::cells::CellReader;
use self::costs::Statement;
use self::labels::LabelReader;
pub(crate) use self::labels::split_labels;
use self::list::List;
pub(super) use self::noise::without_noise;
use self::states::StateReader;
pub(crate) use self::states::tile_words;
use self::tokens::Form;
use super::error::{Flaw, ReadError};
use super::fields::{Line, MOST_TITLE_LINES, excerpt, lines};
use super::graph::GraphFile;
use super::memory::make_room;
use super::note::Note;
use crate::board::{Board, Cell, Coords};
use crate::check::{Solution, WrittenRoute};
use crate::tiles::Arrangement;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sought {
    Tour,
    Path,
}

/// What is known about the question, which settles some doubts about where a route begins and ends.
#[derive(Clone, Copy)]
pub(crate) struct RouteRequest<N> {
    pub sought: Sought,
    /// How many places there are, unless the board is to be inferred or is infinite.
    pub places: Option<u64>,
    pub from: Option<N>,
    pub to: Option<N>,
}

/// What a file says in answer to a question.
pub(crate) struct Submission<R> {
    /// Empty if the file says that there is no solution.
    pub solutions: Vec<Solution<R>>,
    pub notes: Vec<Note>,
}

/// A route that was found, with the part of the text that it stands in.
struct Found<R> {
    solution: Solution<R>,
    span: Range<usize>,
    length: usize,
    /// Whether it is taken for the answer only because the text has no other.
    is_last_resort: bool,
}

/// Reads routes on `board`, which is only a default if `wanted.places` is not known.
pub(crate) fn board_routes(
    text: &str,
    coords: Coords,
    board: &Board,
    wanted: RouteRequest<Cell>,
) -> Result<Submission<WrittenRoute>, ReadError> {
    make_room(12 * text.len() as u64)?;
    if let Some(answers) = json::cells(text) {
        return answers;
    }
    let text = &*without_noise(text);
    let size = board.size().filter(|_| wanted.places.is_some());
    let grids = grid::find(text, size, wanted.sought)?;
    let reader = CellReader { coords, board };
    let (lists, statements) = list::find(text, &reader, &grids.spans, wanted)?;
    let lists = lists.into_iter().map(|list| {
        let cells = list.places(|offset| reader.misfit(text, offset))?;
        let is_named = matches!(list.form(), Form::Name(_));
        Ok(list.found(if is_named {
            WrittenRoute::Names(cells)
        } else {
            WrittenRoute::Pairs(cells)
        }))
    });
    let mut found = grids.routes;
    if found.is_empty() {
        let has_list = lists.len() > 0;
        let routes = match (has_list, grids.doubtful) {
            (false, Some(grid)) => grid.map(|grid| vec![grid]),
            _ => refuse_abridged(text).and_then(|()| lists.try_collect()),
        };
        return submit(text, routes, &statements, wanted);
    }
    // A list beside a matrix is the same route again, perhaps in another notation. If it is as long
    // and has other moves, it is checked too.
    let differs = |list: &Found<WrittenRoute>| {
        let rivals = found.iter().filter(|grid| grid.length.abs_diff(list.length) <= 1);
        let mut rivals = rivals.map(|grid| &grid.solution.route).peekable();
        rivals.peek().is_some() && !rivals.any(|grid| grid.has_moves_of(&list.solution.route))
    };
    let others = lists.flatten().filter(|list| list.length > 2 && differs(list)).collect_vec();
    found.extend(others);
    found.sort_by_key(|route| route.span.start);
    submit(text, Ok(found), &statements, wanted)
}

/// Reads routes through a graph. A label that the graph lacks becomes `NodeIndex::end()`.
pub(crate) fn graph_routes(
    text: &str,
    graph: &GraphFile,
    wanted: RouteRequest<NodeIndex>,
) -> Result<Submission<Vec<NodeIndex>>, ReadError> {
    make_room(30 * text.len() as u64)?;
    if let Some(answers) = json::nodes(text, graph).or_else(|| tsplib::tours(text, graph)) {
        return answers;
    }
    let text = &*without_noise(text);
    let find = |reader| list::find(text, &reader, &[], wanted);
    let (mut lists, mut statements) = find(LabelReader::new(graph))?;
    if let Some(reader) = LabelReader::for_spelled_routes(graph).filter(|_| lists.is_empty()) {
        (lists, statements) = find(reader)?;
    }
    let found = |list: List<NodeIndex>| {
        let nodes = list.places_or(|_| NodeIndex::end(), |offset| bad_label(text, offset))?;
        Ok(list.found(nodes))
    };
    let routes = refuse_abridged(text).and_then(|()| lists.into_iter().map(found).try_collect());
    submit(text, routes, &statements, wanted)
}

/// Reads routes of sliding tiles, whose states have `places` tiles if that is known. Each state comes
/// as text, which may be faulty.
pub(crate) fn tile_routes(
    text: &str,
    places: Option<usize>,
    wanted: RouteRequest<Arrangement>,
) -> Result<Submission<Vec<String>>, ReadError> {
    make_room(30 * text.len() as u64)?;
    if let Some(answers) = json::states(text) {
        return answers;
    }
    let given_end = wanted.from.as_ref().or(wanted.to.as_ref());
    let reader = StateReader::new(places.or(given_end.map(|end| end.tiles().len())));
    let text = &reader.with_drawings_joined(&without_noise(text));
    let [from, to] = [wanted.from, wanted.to].map(|end| Some(reader.place(&end?.to_string())));
    let wanted = RouteRequest { sought: wanted.sought, places: None, from, to };
    let (lists, statements) = list::find(text, &reader, &[], wanted)?;
    let found = |list: List<usize>| {
        let word = |offset| reader.place(&word_at(text, offset));
        let places = list.places_or(word, |offset| bad_label(text, offset))?;
        Ok(list.found(places.into_iter().map(|place| reader.state(place)).collect()))
    };
    let routes = refuse_abridged(text).and_then(|()| lists.into_iter().map(found).try_collect());
    submit(text, routes, &statements, wanted)
}

/// Whether the text says that there is no solution.
fn denies_solution(text: &str) -> bool {
    lines(text).any(|line| denial::denies_solution(line.text))
}

fn word_at(text: &str, offset: usize) -> String {
    excerpt(text[offset..].split([' ', '\t', '\n', ',', ';', '|']).next().unwrap_or(""))
}

fn bad_label(text: &str, offset: usize) -> ReadError {
    Line::whole(text).error(offset, Flaw::NoSuchNode(word_at(text, offset)))
}

/// The text format cuts a long route short, and what is left would pass for a whole one.
fn refuse_abridged(text: &str) -> Result<(), ReadError> {
    let cut = ["→ …", "-> ... ->"].into_iter().find_map(|dots| text.find(dots));
    cut.map_or(Ok(()), |offset| Err(Line::whole(text).error(offset, Flaw::Abridged)))
}

/// Chooses between the routes and a claim that there is none, and gives each route its stated costs.
fn submit<N, R>(
    text: &str,
    routes: Result<Vec<Found<R>>, ReadError>,
    statements: &[Statement],
    wanted: RouteRequest<N>,
) -> Result<Submission<R>, ReadError> {
    // A program that fails may still print its input, or how far it got.
    let is_answer = |route: &Found<R>| match (wanted.sought, wanted.places) {
        _ if route.is_last_resort => false,
        (Sought::Tour, Some(places)) => route.length as u64 >= places,
        _ => route.length > 2,
    };
    let has_answer = routes.as_ref().is_ok_and(|routes| routes.iter().any(is_answer));
    if !has_answer && denies_solution(text) {
        return Ok(Submission { solutions: Vec::new(), notes: Vec::new() });
    }
    let mut routes = routes?;
    if routes.is_empty() {
        let first = lines(text).next().ok_or(Flaw::Empty)?;
        return Err(first.reject(Flaw::NoAnswer(excerpt(first.text.trim()))));
    }
    let spans = routes.iter().map(|route| route.span.clone()).collect_vec();
    for (index, cost) in costs::assign(text, statements, &spans) {
        routes[index].solution.costs.push(cost);
    }
    let is_skipped = |line: &Line| {
        let start = line.offset_in(text);
        let end = start + line.text.len();
        let next_span = spans.get(spans.partition_point(|span| span.end <= start));
        let next_statement = statements.get(statements.partition_point(|s| s.offset < start));
        next_span.is_none_or(|span| span.start >= end)
            && next_statement.is_none_or(|statement| statement.offset >= end)
            && line.text.contains(char::is_alphanumeric)
    };
    let skipped = lines(text).filter(is_skipped).take(MOST_TITLE_LINES);
    let notes = skipped.map(|line| Note::Skipped(line.number)).collect();
    Ok(Submission { solutions: routes.into_iter().map(|route| route.solution).collect(), notes })
}

//! A route on its board, for users of the library.

use super::report::{Body, Report, Shape, Status, Style};
use super::scene::{BoardScene, Scene};
use super::{svg, text_board};
use crate::board::{Cell, Coords};
use crate::puzzle::Puzzle;
use crate::search::Route;

/// The board is too large for this form of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is too large to draw")]
#[non_exhaustive]
pub struct TooLarge;

/// The board in characters, with the route's step numbers, its start in brackets and its end in
/// parentheses.
///
/// # Errors
/// If the board has over 100 rows, or would be over 200 characters across.
pub fn route_text(puzzle: &Puzzle, route: &Route<Cell>) -> Result<String, TooLarge> {
    let (scene, report) = staged(puzzle, route);
    text_board::draw(&scene, &report, Style::default()).ok_or(TooLarge)
}

/// The route on its board as an SVG picture.
///
/// # Errors
/// If the route has over 1.1 million cells, or the part of the board that it crosses over 4 million.
pub fn route_svg(puzzle: &Puzzle, route: &Route<Cell>) -> Result<String, TooLarge> {
    let ((scene, report), mut bytes) = (staged(puzzle, route), Vec::new());
    svg::write(&mut bytes, &scene, &report, Style::default()).map_err(|_| TooLarge)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn staged(puzzle: &Puzzle, route: &Route<Cell>) -> (BoardScene, Report<'static, Cell>) {
    let scene = BoardScene { puzzle: puzzle.clone(), coords: Coords::Xy, decimal_places: 0 };
    let headline = scene.places(route.len());
    (scene, Report::new(Status::Found, headline).with(Body::Route(route.clone(), Shape::Path)))
}

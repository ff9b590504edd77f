//! What an answer is about: a board or a graph, and how its places are written.

use super::{Amount, Phrase, Place, PlaceRoute, TileRows, Value, counted};
use crate::board::{Board, Cell, Coords};
use crate::puzzle::Puzzle;
use crate::search::Route;

/// A space as reports and exporters see it, whatever its types of node and cost.
pub(crate) trait Scene {
    /// Such as "knight on 9 columns × 9 rows".
    fn title(&self) -> Phrase;

    /// Whether it comes from a file. The title then says how that was read.
    fn is_from_file(&self) -> bool {
        false
    }

    /// What one place is called, such as "cell".
    fn noun(&self) -> Phrase;

    fn name(&self, place: Place) -> String;

    /// The free cells in reading order, or the nodes in the order of their numbers.
    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_>;

    /// How many those are, unless they are endless.
    fn len(&self) -> Option<u64>;

    fn moves(&self, from: Place) -> Vec<(Place, Amount)>;

    /// Whether every move costs one, so that a route's cost is its number of moves.
    fn counts_moves(&self) -> bool;

    /// Whether every move has a way back at the same cost. It may look at all the moves.
    fn is_two_way(&self) -> bool;

    /// The board, if the places are its cells.
    fn grid(&self) -> Option<Grid<'_>> {
        None
    }

    /// Whether its places are states of sliding tiles.
    fn has_tiles(&self) -> bool {
        false
    }

    /// The place as rows of tiles, if it is a state of sliding tiles.
    fn tiles(&self, _place: Place) -> Option<TileRows> {
        None
    }

    /// What the cheapest move onto a cell of a board costs.
    fn cost_to_enter(&self, _place: Place) -> Option<Amount> {
        None
    }

    /// A place as an entry of a table.
    fn value(&self, place: Place) -> Value {
        match place {
            Place::Cell(cell) => Value::Cell(cell, self.name(place)),
            Place::Node(_) => Value::Text(self.name(place)),
        }
    }

    /// `81 cells` or `81 nodes`.
    fn counted(&self, places: u64) -> Phrase {
        let Phrase { en, zh } = self.noun();
        counted(places, &en, &format!("个{zh}"))
    }
}

/// The scene of a space whose nodes are `N`.
pub(crate) trait SceneOf<N>: Scene {
    fn place(&self, node: &N) -> Place;

    fn node(&self, place: Place) -> Option<N>;

    fn route(&self, route: Route<N>) -> PlaceRoute;

    fn name_of(&self, node: &N) -> String {
        self.name(self.place(node))
    }
}

/// A scene's board, with its piece and the notation of its cells.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'a> {
    pub puzzle: &'a Puzzle,
    pub board: &'a Board,
    pub coords: Coords,
}

impl Grid<'_> {
    /// Each row from the top, as its cells from the left. The infinite board has none.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone {
        let (width, height) = self.board.size().unwrap_or_default();
        (0..height as i32).map(move |y| (0..width as i32).map(move |x| Cell::new(x, y)))
    }
}

//! A space that is not stored, such as sliding tiles, as a scene. It numbers states as they come.

use std::cell::RefCell;
use std::hash::Hash;

use indexmap::IndexSet;

use super::{Amount, Phrase, Place, PlaceRoute, Scene, SceneOf, phrase};
use crate::search::Route;
use crate::tiles::{Arrangement, SlidingTiles};

/// The rows of a state of sliding tiles, with 0 for the gap.
pub(crate) type TileRows = Vec<Vec<u16>>;

/// Makes a `T` that shows a state.
type Show<'a, N, T> = Box<dyn Fn(&N) -> T + 'a>;

pub(crate) struct StateScene<'a, N> {
    title: Phrase,
    name: Show<'a, N, String>,
    tiles: Option<Show<'a, N, TileRows>>,
    states: RefCell<IndexSet<N>>,
}

impl<'a, N> StateScene<'a, N> {
    pub fn new(name: impl Fn(&N) -> String + 'a) -> Self {
        Self {
            title: phrase!("a space of states", "状态空间"),
            name: Box::new(name),
            tiles: None,
            states: RefCell::default(),
        }
    }
}

impl StateScene<'_, Arrangement> {
    pub fn of_tiles(puzzle: SlidingTiles, with_commas: bool) -> Self {
        let ((width, height), tiles) = (puzzle.size(), puzzle.places() - 1);
        let rows = move |state: &Arrangement| {
            state.as_slice().chunks(width as usize).map(Vec::from).collect()
        };
        let name = move |state: &Arrangement| match with_commas {
            true => format!("{state:#}"),
            false => state.to_string(),
        };
        Self {
            title: phrase!(
                "the {tiles}-puzzle, {width} columns × {height} rows",
                "{tiles} 数码，{width} 列 × {height} 行"
            ),
            tiles: Some(Box::new(rows)),
            ..Self::new(name)
        }
    }
}

impl<N: Clone + Eq + Hash> Scene for StateScene<'_, N> {
    fn title(&self) -> Phrase {
        self.title.clone()
    }

    fn noun(&self) -> Phrase {
        phrase!("state", "状态")
    }

    fn name(&self, place: Place) -> String {
        self.node(place).map_or_else(|| "?".into(), |state| (self.name)(&state))
    }

    fn has_tiles(&self) -> bool {
        self.tiles.is_some()
    }

    fn tiles(&self, place: Place) -> Option<TileRows> {
        Some(self.tiles.as_ref()?(&self.node(place)?))
    }

    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        Box::new(std::iter::empty())
    }

    fn len(&self) -> Option<u64> {
        None
    }

    fn moves(&self, _: Place) -> Vec<(Place, Amount)> {
        Vec::new()
    }

    fn counts_moves(&self) -> bool {
        self.has_tiles()
    }

    fn is_two_way(&self) -> bool {
        false
    }
}

impl<N: Clone + Eq + Hash> SceneOf<N> for StateScene<'_, N> {
    fn place(&self, state: &N) -> Place {
        Place::Node(self.states.borrow_mut().insert_full(state.clone()).0 as u32)
    }

    fn node(&self, place: Place) -> Option<N> {
        match place {
            Place::Node(number) => self.states.borrow().get_index(number as usize).cloned(),
            Place::Cell(_) => None,
        }
    }

    fn route(&self, route: Route<N>) -> PlaceRoute {
        PlaceRoute::Listed(route.iter().map(|state| self.place(&state)).collect())
    }
}

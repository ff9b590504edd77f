//! The board or graph that an export draws.

use std::fmt;
use std::hash::Hash;

use petgraph::EdgeType;
use petgraph::graph::{Graph, NodeIndex};

use crate::board::{Cell, Coords};
use crate::puzzle::{OctilePuzzle, Puzzle};
use crate::report::{BoardScene, GraphScene, SceneOf, StateScene};
use crate::search::Weight;
use crate::tiles::{Arrangement, SlidingTiles};

/// What a search ran on, so that its nodes `N` can be named and drawn.
///
/// Pass a `&Puzzle`, an `&OctilePuzzle`, a `SlidingTiles`, or a `&Graph` of petgraph whose node
/// weights are the labels. For any other space, give the states [names](Self::named), as in the
/// example of [`explain`](super::explain).
pub struct Setting<'a, N>(pub(super) Box<dyn SceneOf<N> + 'a>);

impl<'a, N: Clone + Eq + Hash + 'a> Setting<'a, N> {
    /// A space of your own, whose states are called by these names. It has no picture as a whole,
    /// but its search tree has.
    pub fn named(name: impl Fn(&N) -> String + 'a) -> Self {
        Self(Box::new(StateScene::new(name)))
    }
}

impl From<SlidingTiles> for Setting<'_, Arrangement> {
    fn from(puzzle: SlidingTiles) -> Self {
        Self(Box::new(StateScene::of_tiles(puzzle, false)))
    }
}

impl From<&Puzzle> for Setting<'_, Cell> {
    fn from(puzzle: &Puzzle) -> Self {
        Self(Box::new(BoardScene { space: puzzle.clone(), coords: Coords::Xy, source: None }))
    }
}

impl From<&OctilePuzzle> for Setting<'_, Cell> {
    fn from(puzzle: &OctilePuzzle) -> Self {
        Self(Box::new(BoardScene { space: puzzle.clone(), coords: Coords::Xy, source: None }))
    }
}

impl<'a, N: fmt::Display, E: Weight, Ty: EdgeType> From<&'a Graph<N, E, Ty>>
    for Setting<'a, NodeIndex>
{
    fn from(graph: &'a Graph<N, E, Ty>) -> Self {
        Self(Box::new(GraphScene { graph, source: None, is_directed: graph.is_directed() }))
    }
}

impl<N> fmt::Debug for Setting<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Setting").field(&self.0.title().en).finish()
    }
}

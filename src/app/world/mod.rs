//! The trait [`World`]: what commands need from a board, a graph or sliding tiles, so that each
//! command is written once for all three.

mod board;
mod board_options;
mod graph;
mod tiles;
mod typed_cells;

use std::hash::Hash;

pub(super) use self::board::BoardWorld;
pub(super) use self::board_options::{is_octile, load_board};
pub(super) use self::graph::{GraphWorld, load_graph};
pub(super) use self::tiles::TileWorld;
use super::{AlgorithmName, Failure, Session, StrategyName, refuse};
use crate::path::{Algorithm, Heuristic, Space};
use crate::read::{RouteRequest, Submission};
use crate::report::check::Claim;
use crate::report::{Phrase, Report, SceneOf, reading};
use crate::search::{Cost, Random};
use crate::tour::{Strategy, TourSearch, Tours};

pub(super) type AnyAlgorithm<W> = Box<dyn Algorithm<<W as World>::Node, <W as World>::Cost>>;
pub(super) type AnyHeuristic<W> = Box<dyn Heuristic<<W as World>::Node, <W as World>::Cost>>;
/// `None` is the automatic pipeline.
pub(super) type AnyStrategy<W> = Option<Box<dyn Strategy<<W as World>::Node>>>;

/// The space that a request is about, with the ways in which a user names its parts.
pub(super) trait World: Sized {
    type Node: Clone + Eq + Hash + 'static;
    type Cost: Cost + 'static;
    /// A route as someone's answer writes it.
    type Written;

    /// What `--heuristic` calls the space's own lower bound.
    const BOUND_NAME: &str = "piece";
    /// A start and a goal as they are typed.
    const EXAMPLE_ENDS: &str = "0,0 8,8";

    fn scene(&self) -> &dyn SceneOf<Self::Node>;

    fn space(&self) -> impl Space<Node = Self::Node, Cost = Self::Cost>;

    /// The free cells in reading order, or the nodes in the file's.
    fn nodes(&self) -> impl Iterator<Item = Self::Node>;

    /// How many nodes there are, unless a comparison cannot take its pairs from among them.
    fn nodes_to_sample(&self) -> Option<u64> {
        self.scene().len()
    }

    /// Whether [`random_node`](Self::random_node) covers the whole space.
    fn can_draw_nodes(&self) -> bool {
        self.scene().len().is_some()
    }

    /// Any node, each as likely as the next. There must be one.
    fn random_node(&self, random: &mut Random) -> Self::Node;

    fn tour(&self) -> TourSearch<'_, Self::Node>;

    fn tours(&self) -> Tours<'_, Self::Node>;

    /// Becomes the next board of a sweep.
    fn resize(&mut self, _size: (u32, u32)) -> Result<(), Failure> {
        refuse!("only a board has a size; leave out --sizes", "只有棋盘才有大小；请去掉 --sizes")
    }

    /// Begins a question: reads its nodes, of which the first is the start.
    fn read_question(&mut self, words: &[String]) -> Result<Vec<Self::Node>, Failure>;

    /// Reads one more node of the question, which may be a blocked cell.
    fn read_node(&mut self, word: &str) -> Result<Self::Node, Failure>;

    /// Reads a list of nodes that is no question.
    fn read_nodes(&mut self, words: &[String]) -> Result<Vec<Self::Node>, Failure> {
        words.iter().map(|word| self.read_node(word)).collect()
    }

    /// The other nodes that `word` names, where a picture has several goals.
    fn also_marked(&self, _word: &str) -> Vec<Self::Node> {
        Vec::new()
    }

    /// Reads the node that an option names, if the option was given.
    fn read_option(
        &mut self,
        option: &str,
        word: &Option<String>,
    ) -> Result<Option<Self::Node>, Failure> {
        let node = word.as_deref().map(|word| self.read_node(word));
        node.transpose().map_err(|failure| failure.within(option))
    }

    /// The words of a line of standard input.
    fn words(&self, line: &str) -> Vec<String>;

    /// Whether the first line of standard input is a title rather than a faulty question.
    fn is_title(&self, words: &[String]) -> bool;

    /// The words for the start and goal that the file itself marks, if it does.
    fn marked_ends(&self) -> Option<[String; 2]> {
        None
    }

    fn algorithm(&self, name: AlgorithmName) -> Result<AnyAlgorithm<Self>, Failure>;

    fn strategy(&self, name: StrategyName) -> Result<AnyStrategy<Self>, Failure>;

    /// A heuristic that is particular to this kind of world.
    fn heuristic(
        &self,
        session: &Session,
        name: &str,
        goals: &[Self::Node],
    ) -> Result<AnyHeuristic<Self>, Failure>;

    /// The edges that the file itself demands of every tour.
    fn fixed_edges(&self) -> Vec<(Self::Node, Self::Node)> {
        Vec::new()
    }

    /// Finds the routes in someone's answer.
    fn read_answer(
        &mut self,
        text: &str,
        wanted: RouteRequest<Self::Node>,
    ) -> Result<Submission<Self::Written>, Failure>;

    /// Gives the nodes of one of those routes, and takes the board from it if none was given.
    fn place(
        &mut self,
        route: Self::Written,
        claim: Claim,
        first_step: Option<i64>,
    ) -> Result<Placed<Self::Node>, Failure>;
}

pub(super) struct Placed<N> {
    /// The route, or the report on why the file describes none.
    pub route: Result<Vec<N>, Box<Report<'static>>>,
    pub first_step: i64,
    pub is_board_inferred: bool,
    /// What to tell the user if the route is invalid, since the question may be at fault instead.
    pub hints_if_invalid: Vec<Phrase>,
    /// How the route was read.
    pub reading: Phrase,
}

impl<N> Placed<N> {
    /// A route that was written as a list of its nodes.
    pub fn listed(scene: &dyn SceneOf<N>, route: Vec<N>, first_step: Option<i64>) -> Self {
        Self {
            reading: reading::list(scene, route.len()),
            route: Ok(route),
            first_step: first_step.unwrap_or(1),
            is_board_inferred: false,
            hints_if_invalid: Vec::new(),
        }
    }
}

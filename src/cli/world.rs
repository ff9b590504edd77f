//! What commands need from a board or a graph, so that each is written once for both.

use super::catalog::{AlgorithmName, StrategyName};
use super::console::Console;
use super::failure::Failure;
use crate::path::{Algorithm, Heuristic, Space};
use crate::read::Note;
use crate::render::faults::Claim;
use crate::render::language::Phrase;
use crate::render::report::Report;
use crate::render::scene::Scene;
use crate::search::Random;
use crate::tour::{Strategy, TourSearch, Tours};

pub(super) type Node<W> = <<W as World>::Scene as Scene>::Node;
pub(super) type CostOf<W> = <<W as World>::Scene as Scene>::Cost;
pub(super) type AnyAlgorithm<W> = Box<dyn Algorithm<Node<W>, CostOf<W>>>;
pub(super) type AnyHeuristic<W> = Box<dyn Heuristic<Node<W>, CostOf<W>>>;
/// `None` is the automatic pipeline.
pub(super) type AnyStrategy<W> = Option<Box<dyn Strategy<Node<W>>>>;

pub(super) trait World: Sized {
    type Scene: Scene;

    fn scene(&self) -> &Self::Scene;

    fn space(&self) -> impl Space<Node = Node<Self>, Cost = CostOf<Self>>;

    fn tour(&self) -> TourSearch<'_, Node<Self>>;

    fn tours(&self) -> Tours<'_, Node<Self>>;

    /// Begins a question: reads its places, of which the first is the start.
    fn pose(&mut self, words: &[String]) -> Result<Vec<Node<Self>>, Failure>;

    /// Reads one more place of the question, which may be a blocked cell.
    fn place(&mut self, word: &str) -> Result<Node<Self>, Failure>;

    /// The words of a line of standard input.
    fn words(&self, line: &str) -> Vec<String>;

    /// Whether the first line of standard input is a title rather than a faulty question.
    fn is_title(&self, words: &[String]) -> bool;

    /// The words for the start and goal that the file itself marks, if it does.
    fn marked_ends(&self) -> Option<[String; 2]> {
        None
    }

    /// Any place, each as likely as the next. There must be one.
    fn random_place(&self, random: &mut Random) -> Node<Self>;

    fn algorithm(&self, name: AlgorithmName) -> Result<AnyAlgorithm<Self>, Failure>;

    fn strategy(&self, name: StrategyName) -> Result<AnyStrategy<Self>, Failure>;

    /// A heuristic that is particular to this kind of world.
    fn heuristic(
        &self,
        name: &str,
        goal: Option<Node<Self>>,
        console: Console,
    ) -> Result<AnyHeuristic<Self>, Failure>;

    /// Reads a route to be checked, and takes the board from it if none was given.
    fn submission(
        &mut self,
        text: &str,
        claim: Claim,
        first_step: Option<i64>,
    ) -> Result<Submission<Node<Self>>, Failure>;
}

pub(super) struct Submission<N: 'static> {
    /// The route, or the report on why the file describes none.
    pub route: Result<Vec<N>, Box<Report<'static, N>>>,
    pub first_step: i64,
    pub is_board_inferred: bool,
    /// What to tell the user if the route is invalid, since the question may be at fault instead.
    pub doubts: Vec<Phrase>,
    pub notes: Vec<Note>,
}

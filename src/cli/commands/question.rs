//! What the commands have in common: their world, and the cells and heuristic that they name.

use crate::cli::board_options;
use crate::cli::board_world::BoardWorld;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, refuse};
use crate::cli::graph_world::GraphWorld;
use crate::cli::options::Common;
use crate::cli::world::{AnyHeuristic, Node, World};
use crate::path::Zero;
use crate::render::language::phrase;
use crate::render::report::Status;
use crate::render::scene::Scene;

/// An answer with a value for each cell is refused on a larger board.
const MOST_CELLS: u64 = 100_000_000;

/// A command that works on a board and on a graph alike.
pub(super) trait Question {
    fn common(&self) -> &Common;

    fn answer(&self, world: impl World, console: Console) -> Result<Status, Failure>;
}

pub(super) fn ask(question: &impl Question, console: Console) -> Result<Status, Failure> {
    let options = &question.common().space;
    match &options.graph {
        Some(path) => question.answer(GraphWorld::load(path, options, console)?, console),
        None => {
            let file = board_options::board(options, console)?;
            question.answer(BoardWorld::new(options, file)?, console)
        }
    }
}

pub(super) fn start_and_goal<W: World>(
    world: &mut W,
    words: &[String],
) -> Result<(Node<W>, Node<W>), Failure> {
    let marked = world.marked_ends().filter(|_| words.is_empty());
    match world.pose(marked.as_ref().map_or(words, |marked| marked))?[..] {
        [from, to] => Ok((from, to)),
        _ => refuse!(
            "name a start and a goal, as in 0,0 8,8, or - to read them from standard input",
            "请给出起点和终点，如 0,0 8,8；或用 - 从标准输入读取"
        ),
    }
}

/// The heuristic of this name, or `None` for the space's own bound.
pub(super) fn heuristic<W: World>(
    world: &W,
    name: Option<&str>,
    goal: Option<Node<W>>,
    console: Console,
) -> Result<Option<AnyHeuristic<W>>, Failure> {
    let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case("piece")) else {
        return Ok(None);
    };
    let heuristic = match name.eq_ignore_ascii_case("zero") {
        true => Box::new(Zero),
        false => world.heuristic(name, goal, console)?,
    };
    if !heuristic.is_admissible() {
        console.warn_once(&phrase!(
            "the heuristic {name} can overestimate here (it is not admissible), so a path that it steers may not be the shortest",
            "启发函数 {name} 在这里可能高估（不可采纳），用它找到的路径不一定最短"
        ));
    }
    Ok(Some(heuristic))
}

pub(super) fn must_fit_a_grid(scene: &impl Scene) -> Result<(), Failure> {
    let size = scene.grid().and_then(|grid| grid.board.size());
    if size.is_some_and(|(width, height)| u64::from(width) * u64::from(height) > MOST_CELLS) {
        refuse!(
            "this answer is about every cell, and is limited to 100,000,000 of them; use a smaller --board",
            "这个结果涉及每一个格子，至多 100,000,000 个；请用更小的 --board"
        );
    }
    Ok(())
}

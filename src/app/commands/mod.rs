//! The commands, and the helpers that they share: `question`, `tour_request`, `answer_files` and
//! `listing`.

mod answer_files;
mod check;
mod compare;
mod count;
mod distances;
mod explain;
mod graph;
mod heuristic;
mod listing;
mod order;
mod path;
mod question;
mod tour;
mod tour_request;

use super::world::{self, BoardWorld, GraphWorld, TileWorld, World};
use super::{Command, Failure, Session, refuse};
use crate::puzzle::{DecimalPuzzle, OctilePuzzle};
use crate::report::{Scene, Status};
use crate::search::OctileCost;

/// An answer with a value for each cell is refused on a larger board.
const MOST_CELLS: u64 = 100_000_000;

/// Loads what the request is about, and runs its command there.
pub(super) fn run(session: &Session) -> Result<Status, Failure> {
    if session.request.space.tiles {
        return run_on_tiles(session, TileWorld::new(session)?);
    }
    if let Some(name) = &session.request.space.graph {
        let file = world::load_graph(session, name)?;
        return run_in(session, GraphWorld::new(&file, name));
    }
    let (file, places) = world::load_board(session)?;
    match places {
        _ if world::is_octile(session.request, &file) => {
            let space = move |puzzle| OctilePuzzle::scaled(puzzle, places);
            refuse_finer_costs(places)?;
            run_in(session, BoardWorld::new(session, file, space)?)
        }
        0 => run_in(session, BoardWorld::new(session, file, |puzzle| puzzle)?),
        _ => {
            let space = move |puzzle| DecimalPuzzle::new(puzzle, places);
            run_in(session, BoardWorld::new(session, file, space)?)
        }
    }
}

fn run_in(session: &Session, world: impl World) -> Result<Status, Failure> {
    match session.request.command {
        Command::Reach | Command::Path => path::run(session, world),
        Command::Explain => explain::run(session, world),
        Command::Heuristic => heuristic::run(session, world),
        Command::Distances => distances::run(session, world),
        Command::Tour => tour::run(session, world),
        Command::Starts => tour::starts(session, world),
        Command::Count => count::run(session, world),
        Command::ComparePaths => compare::run(session, world, compare::paths),
        Command::CompareTours => compare::run(session, world, compare::tours),
        Command::Check => check::run(session, world),
        Command::Graph => graph::run(session, &world),
    }
}

fn run_on_tiles(session: &Session, world: TileWorld) -> Result<Status, Failure> {
    match session.request.command {
        Command::Reach | Command::Path => path::run(session, world),
        Command::Explain => explain::run(session, world),
        Command::ComparePaths => compare::run(session, world, compare::paths),
        Command::Check if !session.request.tour.closed => check::run(session, world),
        _ => refuse!(
            "tiles have only paths, for reach, path, explain, compare paths and check",
            "数码问题只有路径，可用于 reach、path、explain、compare paths 和 check"
        ),
    }
}

fn refuse_finer_costs(places: u32) -> Result<(), Failure> {
    if places > OctileCost::DECIMAL_PLACES {
        refuse!(
            "--cost: octile moves take costs with at most 6 decimal places; round them",
            "--cost：八方向走法的代价至多有 6 位小数；请四舍五入"
        );
    }
    Ok(())
}

fn refuse_too_many_cells(scene: &dyn Scene) -> Result<(), Failure> {
    let size = scene.grid().and_then(|grid| grid.board.size());
    if size.is_some_and(|(width, height)| u64::from(width) * u64::from(height) > MOST_CELLS) {
        refuse!(
            "this answer is about every cell, and is limited to 100,000,000 of them; use a smaller --board",
            "这个结果涉及每一个格子，至多 100,000,000 个；请用更小的 --board"
        );
    }
    Ok(())
}

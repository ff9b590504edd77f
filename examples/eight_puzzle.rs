//! Search algorithms on the 8-puzzle, a space that is given only by its successor function.

use hoofprint::path::{self, AStar, Admissible, Bfs, Dijkstra, Fringe, Greedy, IdaStar};
use hoofprint::{SearchError, compare};

/// The tiles row by row, with 0 for the gap.
type Tiles = [u8; 9];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn place_of(tile: u8, tiles: &Tiles) -> usize {
    tiles.iter().position(|&other| other == tile).expect("every tile is on the board")
}

fn distance(a: usize, b: usize) -> u64 {
    ((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)) as u64
}

fn slides(tiles: &Tiles) -> Vec<Tiles> {
    let gap = place_of(0, tiles);
    let slide = |place| {
        let mut next = *tiles;
        next.swap(gap, place);
        next
    };
    (0..9).filter(|&place| distance(place, gap) == 1).map(slide).collect()
}

/// A slide moves one tile by one place, so this never overestimates.
fn manhattan(tiles: &Tiles, goal: &Tiles) -> u64 {
    (1..9).map(|tile| distance(place_of(tile, tiles), place_of(tile, goal))).sum()
}

fn main() -> Result<(), SearchError> {
    let scrambles =
        [[7, 2, 4, 5, 0, 6, 8, 3, 1], [8, 1, 3, 4, 0, 2, 7, 6, 5], [8, 6, 7, 2, 5, 4, 3, 0, 1]];
    let comparison = compare::paths(path::from_fn(slides), scrambles.map(|tiles| (tiles, SOLVED)))
        .heuristic(Admissible(manhattan))
        .algorithm(Bfs)
        .algorithm(Dijkstra)
        .algorithm(AStar)
        .algorithm(IdaStar)
        .algorithm(Fringe)
        .algorithm(Greedy)
        .run()?;
    print!("{comparison}");
    Ok(())
}

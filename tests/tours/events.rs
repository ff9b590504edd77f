//! The events of `auto` are enough to replay it.

use hoofprint::{Board, Cell, Event, Piece, Puzzle};
use itertools::Itertools;

use crate::question::puzzle;

#[test]
fn warnsdorff_answers_the_classic_question() {
    let answer = Puzzle::default().tour().run().unwrap();
    let stages = answer.stats.stages.iter().map(|stage| stage.name).collect_vec();
    assert_eq!(stages, ["proofs", "warnsdorff"]);
}

#[test]
fn the_links_that_remain_are_the_tour() {
    let holes = Board::new(10, 10).unwrap().block([(4, 4), (4, 5), (6, 3), (3, 7)]).unwrap();
    let horse = Puzzle::new(holes, Piece::horse());
    for puzzle in [puzzle(10, 10, "zebra"), puzzle(9, 12, "giraffe"), horse] {
        // With one-way moves, a cover may hold a move and its reverse at once.
        let mut links = Vec::new();
        let replay = |event| match event {
            Event::Stage(_) => links.clear(),
            Event::Link(a, b) => links.push(minmax(a, b)),
            Event::Unlink(a, b) => {
                links.swap_remove(links.iter().position(|&link| link == minmax(a, b)).unwrap());
            }
            _ => {}
        };
        let tour = puzzle.tour().closed().observe(replay).run().unwrap().into_found().unwrap();
        let moves = tour.to_vec().into_iter().circular_tuple_windows().map(|(a, b)| minmax(a, b));
        links.sort();
        assert_eq!(links, moves.sorted().collect_vec());
    }
}

fn minmax(a: Cell, b: Cell) -> (Cell, Cell) {
    (a.min(b), a.max(b))
}

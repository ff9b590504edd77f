//! Large boards and graphs, where only the stages that scale can answer.

use hoofprint::{Board, Outcome, Puzzle, Verdict, Wrap};
use itertools::Itertools;

use crate::question::{Ends, Question, decide, puzzle};

#[test]
fn tiling_serves_any_ends_and_odd_boards() {
    let last = |width: u32, height: u32| (width * height - 1) as usize;
    for (piece, width, height, ends) in [
        ("knight", 100, 100, Ends::CLOSED),
        ("knight", 101, 90, Ends { closed: true, ..Ends::from(4321) }),
        ("knight", 99, 101, Ends::ANY),
        ("knight", 99, 101, Ends::from(5000)),
        ("knight", 99, 101, Ends { to: Some(98), ..Ends::ANY }),
        ("knight", 99, 101, Ends::between(last(99, 101), 0)),
        ("knight", 90, 90, Ends::between(0, 1)),
        ("knight", 6, 999, Ends::CLOSED),
        ("zebra", 130, 111, Ends::between(129, last(130, 111) - 129)),
        ("king", 71, 71, Ends::CLOSED),
    ] {
        let answer = decide(&puzzle(width, height, piece), ends);
        assert!(answer.found().is_some());
        assert_eq!(answer.stats.algorithm, "tiling", "{piece} {width}x{height}");
    }
}

#[test]
fn a_million_cells() {
    let answer = puzzle(1000, 1000, "knight").tour().closed().run().unwrap();
    assert_eq!(answer.found().map(|tour| tour.len()), Some(1_000_000));
}

#[test]
fn colours_are_counted_without_building_the_board() {
    let answer = puzzle(1_000_001, 1_000_001, "knight").tour().from((0, 1)).run().unwrap();
    let Verdict::Impossible(reason) = answer.verdict else { panic!("there is no reason") };
    assert!(reason.to_string().contains("500001000001 cells of one colour against 500001000000"));

    // Round an odd cylinder, a move can keep its colour.
    let cylinder = Board::new(71, 71).unwrap().wrap(Wrap::X).unwrap();
    assert!(decide(&Puzzle::new(cylinder, Default::default()), Ends::CLOSED).found().is_some());
}

#[test]
fn boards_with_holes() {
    // Each hole has a twin of the other colour in the far half of the board.
    let scattered = (0..150).map(|i| (5 + i * 37 % 53, 5 + i * i % 109)).unique();
    let holes = scattered.flat_map(|(x, y)| [(x, y), (119 - x, y)]);
    let board = Board::new(120, 120).unwrap().block(holes).unwrap();
    for piece in ["knight", "horse"] {
        for ends in [Ends::CLOSED, Ends::ANY, Ends::between(0, 119)] {
            let puzzle = Puzzle::new(board.clone(), piece.parse().unwrap());
            assert_eq!(decide(&puzzle, ends).verdict.outcome(), Outcome::Found, "{piece} {ends:?}");
        }
    }
}

#[test]
fn a_long_chain_overflows_no_stack() {
    let chain = (0..200_000).tuple_windows().collect_vec();
    for build in [Question::undirected, Question::directed] {
        assert!(build(200_000, &chain, Ends::ANY).decide().found().is_some());
    }
}

#[test]
fn dense_graphs() {
    assert!(decide(&puzzle(21, 21, "rook"), Ends::between(0, 220)).found().is_some());
    let tournament = (0..200).array_combinations().map(|[a, b]| match (a * 7 + b * b) % 3 {
        0 => (a, b),
        _ => (b, a),
    });
    // Rédei: every tournament has a Hamiltonian path.
    assert!(
        Question::directed(200, &tournament.collect_vec(), Ends::ANY).decide().found().is_some()
    );
}

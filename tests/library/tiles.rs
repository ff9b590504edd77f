//! Sliding tiles, against published figures and breadth-first search.

use hoofprint::compare;
use hoofprint::path::{self, AStar, Heuristic, Iddfs, Space};
use hoofprint::tiles::{Arrangement, SlidingTiles, TilesError};
use itertools::Itertools;

#[test]
fn the_8_puzzle_has_181_440_states_within_31_moves() {
    let puzzle = SlidingTiles::new(3, 3).unwrap();
    let distances = path::distances(puzzle, puzzle.solved()).run().unwrap().into_found().unwrap();
    assert_eq!(distances.iter().len(), 181_440);
    assert_eq!(distances.iter().map(|(_, moves)| moves).max(), Some(31));
    assert_eq!(distances.to(&"724506831".parse().unwrap()), Some(26));
}

#[test]
fn parity_decides_reachability_and_the_heuristics_are_consistent() {
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        let (puzzle, places) = (SlidingTiles::new(width, height).unwrap(), width * height);
        let states = (0..places).permutations(places as usize);
        let states = states.map(|tiles| Arrangement::new(tiles).unwrap()).collect_vec();
        let goal = &states[states.len() * 2 / 3 + 1];
        let heuristics = [puzzle.misplaced(), puzzle.manhattan(), puzzle.conflict()];
        for heuristic in heuristics {
            let audit = path::audit(puzzle, states.clone(), goal.clone()).heuristic(heuristic);
            let audit = audit.run().unwrap().into_found().unwrap();
            assert!(audit.is_admissible() && audit.is_consistent(), "{heuristic:?}");
            for row in audit.estimates {
                assert_eq!(puzzle.obstacle(&row.node, goal).is_some(), row.least.is_none());
            }
        }
        assert!(states.iter().all(|state| heuristics.map(|h| h.estimate(state, goal)).is_sorted()));
    }
}

#[test]
fn a_reversed_row_makes_two_tiles_leave_it() {
    let puzzle = SlidingTiles::new(3, 3).unwrap();
    let tiles = "012543678".parse().unwrap();
    assert_eq!(puzzle.conflict().estimate(&tiles, &puzzle.solved()), 4 + 2 * 2);
}

#[test]
fn states_are_read_as_people_write_them() {
    let read = str::parse::<Arrangement>;
    for text in [
        "7,2,4,5,0,6,8,3,1",
        "724/506/831",
        "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]",
        "７２４５_６８３１",
    ] {
        assert_eq!(read(text), read("724506831"));
    }
    assert!(matches!(read("724506833"), Err(TilesError::Repeated { repeated: 3, missing: 1, .. })));
    assert!(matches!(read("1234"), Err(TilesError::OutOfRange { tile: 4, .. })));
    assert!(matches!(read("0123456789101112131415"), Err(TilesError::NotTiles(_))));
    assert_eq!(SlidingTiles::new(1, 9), Err(TilesError::BadSize));
}

#[test]
fn questions_by_depth_give_the_book_s_ranking() {
    let puzzle = SlidingTiles::new(3, 3).unwrap();
    let pairs = compare::pairs_at_depth(puzzle, [puzzle.solved()], 12).per_start(20).seed(1).run();
    let comparison = compare::paths(puzzle, pairs.unwrap()).algorithm(Iddfs).algorithm(AStar);
    let comparison = comparison.named_heuristic("misplaced", puzzle.misplaced());
    let rows = comparison.named_heuristic("manhattan", puzzle.manhattan()).run().unwrap().rows;
    let names = rows.iter().map(|row| row.heuristic.as_deref()).collect_vec();
    assert_eq!(names, [None, Some("misplaced"), Some("manhattan")]);
    assert!(rows.iter().all(|row| (row.runs.len(), row.summary().cost) == (20, Some(12.0))));
    assert!(rows.iter().rev().map(|row| row.summary().branching.unwrap()).is_sorted());
}

#[test]
fn deep_questions_are_drawn_from_a_space_too_large_to_list() {
    let puzzle = SlidingTiles::new(4, 4).unwrap();
    let pairs = compare::pairs_at_depth(puzzle, [puzzle.solved()], 24).per_start(3).run();
    let rows = compare::paths(puzzle, pairs.unwrap()).algorithm(path::IdaStar).run().unwrap().rows;
    assert_eq!(rows[0].runs.iter().map(|run| run.cost).collect_vec(), [Some(24.0); 3]);
}

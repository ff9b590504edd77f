//! Published results as oracles.

use hoofprint::{Outcome, Puzzle};
use itertools::Itertools;

use crate::question::{Ends, Question, decide, puzzle};

fn exists(puzzle: &Puzzle, ends: Ends) -> bool {
    decide(puzzle, ends).found().is_some()
}

#[test]
fn exactly_the_even_cells_of_9x9_start_a_tour() {
    let puzzle = Puzzle::default();
    let starts = puzzle.tour().starts().unwrap().cells;
    for (from, (_, outcome)) in starts.into_iter().enumerate() {
        assert_eq!(exists(&puzzle, Ends::from(from)), from % 2 == 0);
        assert_eq!(outcome, if from % 2 == 0 { Outcome::Found } else { Outcome::Impossible });
    }
}

#[test]
fn schwenk_tells_which_boards_have_a_closed_tour() {
    for (width, height) in (1..=14).cartesian_product(1..=14) {
        let (m, n) = (width.min(height), width.max(height));
        let none = m * n % 2 == 1 || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        assert_eq!(exists(&puzzle(width, height, "knight"), Ends::CLOSED), !none, "{m}x{n}");
    }
}

#[test]
fn all_but_a_few_boards_have_an_open_tour() {
    for (width, height) in (1..=14).cartesian_product(1..=14) {
        let (m, n) = (width.min(height), width.max(height));
        let none = matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        assert_eq!(exists(&puzzle(width, height, "knight"), Ends::ANY), !none, "{m}x{n}");
    }
}

/// On 9x9, that is all 1,640 ordered pairs of even cells.
#[test]
fn conrad_tells_which_ends_a_tour_can_have() {
    for side in 6..=9 {
        let puzzle = puzzle(side as u32, side as u32, "knight");
        let (mut question, cells) = Question::on_board(&puzzle, Ends::ANY);
        let colour = |cell: usize| (cell / side + cell % side) % 2;
        for [from, to] in (0..side * side).permutations(2).map(|ends| [ends[0], ends[1]]) {
            question.ends = Ends::between(from, to);
            let answer = question.ends.ask(puzzle.tour(), &cells).run().unwrap();
            question.check(&answer.verdict, &cells);
            assert_eq!(answer.found().is_some(), colour(from) + colour(to) == 1 - side % 2);
        }
    }
}

#[test]
fn starts_match_the_known_counts() {
    for (width, height, count) in [(6, 6, 36), (7, 3, 10), (4, 6, 12), (5, 6, 30), (41, 41, 841)] {
        let starts = puzzle(width, height, "knight").tour().starts().unwrap();
        let found = starts.cells.iter().filter(|(_, outcome)| *outcome == Outcome::Found);
        assert_eq!((found.count(), starts.stop), (count, None), "{width}x{height}");
    }
}

#[test]
fn leapers_have_the_tours_that_other_solvers_find() {
    for (piece, width, height, ends, expected) in [
        ("zebra", 10, 10, Ends::CLOSED, true),
        ("zebra", 12, 12, Ends::ANY, false),
        ("zebra", 12, 14, Ends::CLOSED, false),
        ("giraffe", 8, 8, Ends::ANY, false),
        ("giraffe", 8, 13, Ends::CLOSED, false),
        ("giraffe", 9, 12, Ends::CLOSED, true),
        ("antelope", 14, 14, Ends::CLOSED, true),
    ] {
        assert_eq!(exists(&puzzle(width, height, piece), ends), expected, "{piece} {width}");
    }
}

/// Alspach: GP(n, 2) has a Hamiltonian cycle unless n is 5 modulo 6.
#[test]
fn generalised_petersen_graphs() {
    // The large ones are hard to search, and narrow enough to sweep.
    for n in (5..=24).chain([59, 60, 101]) {
        let edges = |i| [(i, (i + 1) % n), (i, n + i), (n + i, n + (i + 2) % n)];
        let graph =
            Question::undirected(2 * n, &(0..n).flat_map(edges).collect_vec(), Ends::CLOSED);
        assert_eq!(graph.decide().found().is_some(), n % 6 != 5, "{n}");
    }
}

//! One example of each kind of reason, with its wording. `decide` checks the marked cells.

use hoofprint::tour::Warnsdorff;
use hoofprint::{Answer, Puzzle, Reason, Verdict};

use crate::question::{Ends, Question, decide, puzzle};

fn reason<N>(answer: Answer<N>) -> Reason<N> {
    match answer.verdict {
        Verdict::Impossible(reason) => reason,
        _ => panic!("there is no reason"),
    }
}

#[track_caller]
fn says<N>(answer: Answer<N>, kind: &str, words: &str) {
    let reason = reason(answer);
    assert_eq!(reason.cause.kind(), kind, "{reason}");
    assert!(reason.to_string().contains(words), "{reason}");
}

#[test]
fn colours() {
    let on_9x9 = |ends| decide(&Puzzle::default(), ends);
    assert_eq!(
        reason(on_9x9(Ends::from(9))).to_string(),
        "every move changes colour, and there are 41 cells of one colour against 40, so a tour \
         starts and ends among the 41; the start is among the 40"
    );
    says(on_9x9(Ends::between(0, 1)), "colours", "the end is among the 40");
    says(on_9x9(Ends::CLOSED), "colours", "a closed tour needs as many of each");
    says(decide(&puzzle(8, 8, "knight"), Ends::between(0, 63)), "colours", "32 cells of each");
    let star = Question::undirected(4, &[(0, 1), (0, 2), (0, 3)], Ends::ANY);
    says(star.decide(), "colours", "3 cells of one colour against 1");
}

#[test]
fn cells_out_of_reach() {
    let camel = decide(&puzzle(8, 8, "camel"), Ends::ANY);
    says(camel, "cut-off", "only 32 of 64 cells can be reached");
    let line = Question::directed(3, &[(0, 1), (1, 2)], Ends { to: Some(1), ..Ends::ANY });
    says(line.decide(), "no-way-back", "no route leads there");
    let diamond = Question::directed(4, &[(0, 1), (0, 2), (1, 3), (2, 3)], Ends::ANY);
    says(diamond.decide(), "apart", "neither");
}

#[test]
fn dead_ends() {
    let two_sources = Question::directed(5, &[(0, 1), (1, 2), (2, 3), (4, 3)], Ends::ANY);
    says(two_sources.decide(), "no-way-in", "nothing leads to the marked cells");
    assert_eq!(reason(two_sources.decide()).cells, [0.into(), 4.into()]);
    says(Question::directed(3, &[(0, 1), (0, 2)], Ends::ANY).decide(), "no-way-out", "come last");
    let net = [(0, 1), (1, 2), (2, 0), (0, 3), (1, 4), (2, 5)];
    says(Question::undirected(6, &net, Ends::ANY).decide(), "dead-ends", "only two ends");
}

#[test]
fn four_wide_boards_are_refuted_by_a_cut_and_not_by_search() {
    for ends in [Ends::CLOSED, Ends::from(1), Ends::from(202)] {
        let answer = decide(&puzzle(4, 100, "knight"), ends);
        assert_eq!(answer.stats.algorithm, "cuts");
        says(answer, "cut", "without the 100 marked cells the rest falls into 101 separate parts");
    }
    let answer = puzzle(20_000, 4, "knight").tour().closed().run().unwrap();
    says(answer, "cut", "20001 separate parts");
}

#[test]
fn other_cuts() {
    let bow_tie = [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2), (0, 5), (1, 5), (3, 6), (4, 6)];
    says(Question::undirected(7, &bow_tie, Ends::CLOSED).decide(), "cut", "the marked cell the");
    // Eleven triangles, which touch only by way of ten hubs.
    let spokes = (10..43).flat_map(|node| (0..10).map(move |hub| (hub, node)));
    let triangles = (0..33).map(|i| (10 + i, 10 + i / 3 * 3 + (i + 1) % 3));
    let edges: Vec<_> = spokes.chain(triangles).collect();
    says(Question::undirected(43, &edges, Ends::CLOSED).decide(), "cut", "11 separate parts");
}

#[test]
fn covers() {
    let three_corners = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4)];
    let answer = Question::undirected(5, &three_corners, Ends::CLOSED).decide();
    says(answer, "shortage", "at least 6 at the marked cells; their circled neighbours can supply");
    let dead_ends_alike = [(0, 1), (1, 2), (2, 3), (3, 4), (2, 5), (5, 6), (6, 3), (6, 7), (7, 2)];
    let answer = Question::undirected(8, &dead_ends_alike, Ends::ANY).decide();
    says(answer, "shortage", "lets only one of the marked cells be an end");
    let funnel = [(0, 1), (0, 2), (1, 3), (2, 3), (3, 0), (3, 4), (4, 0)];
    says(Question::directed(5, &funnel, Ends::CLOSED).decide(), "bottleneck", "at least 2");
    says(decide(&puzzle(8, 10, "giraffe"), Ends::CLOSED), "sealed-off", "loops of their own");
}

#[test]
fn search_is_the_last_resort() {
    says(decide(&puzzle(3, 8, "knight"), Ends::CLOSED), "exhausted", "complete search");
    says(decide(&puzzle(1, 2, "wazir"), Ends::CLOSED), "too-few-cells", "three");
}

#[test]
fn pruning_brings_the_cheap_proofs_to_a_named_strategy() {
    let puzzle = Puzzle::default();
    let answer = puzzle.tour().from((0, 1)).strategy(Warnsdorff).prune().run().unwrap();
    assert_eq!((answer.stats.expanded, &*answer.stats.algorithm), (0, "warnsdorff"));
    says(answer, "colours", "among the 40");
}

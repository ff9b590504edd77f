//! Counts and lists of tours, against published numbers and against brute force.

use std::time::Duration;

use hoofprint::petgraph::graph::{DiGraph, NodeIndex};
use hoofprint::tour::TourCount;
use hoofprint::tour::{Tours, all_on};
use hoofprint::{Answer, BigUint, Board, Budget, Monitor, Puzzle, Stop, Verdict, Wrap};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzle(width: u32, height: u32, piece: &str) -> Puzzle {
    Puzzle::new(Board::new(width, height).unwrap(), piece.parse().unwrap())
}

fn number<N: Clone + PartialEq>(tours: Tours<'_, N>) -> BigUint {
    tours.count().unwrap().into_found().expect("the budget is enough").number
}

fn stop<N>(answer: &Answer<N, TourCount>) -> Option<Stop> {
    match &answer.verdict {
        Verdict::Undecided(undecided) => Some(undecided.stop),
        _ => None,
    }
}

/// A graph whose nodes have these successors, in this order.
fn graph(moves: &[Vec<usize>]) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    let nodes = moves.iter().map(|_| graph.add_node(())).collect_vec();
    for (from, successors) in moves.iter().enumerate() {
        graph.extend_with_edges(successors.iter().rev().map(|&to| (nodes[from], nodes[to])));
    }
    graph
}

#[derive(Clone, Copy, Debug)]
struct Ends {
    from: Option<usize>,
    to: Option<usize>,
    closed: bool,
}

impl Ends {
    /// The nearest question that makes sense for this many nodes.
    fn within(self, len: usize) -> Self {
        let from = self.from.map(|from| from % len);
        let to = self.to.map(|to| to % len).filter(|&to| !self.closed && Some(to) != from);
        Self { from, to, ..self }
    }

    fn ask<'a, N: Clone + PartialEq>(self, tours: Tours<'a, N>, nodes: &[N]) -> Tours<'a, N> {
        let tours = self.from.iter().fold(tours, |tours, &from| tours.from(nodes[from].clone()));
        let tours = self.to.iter().fold(tours, |tours, &to| tours.to(nodes[to].clone()));
        if self.closed { tours.closed() } else { tours }
    }
}

/// Every tour in move order, by the conventions spelled out.
fn brute_force(moves: &[Vec<usize>], ends: Ends) -> Vec<Vec<usize>> {
    fn extend(moves: &[Vec<usize>], route: &mut Vec<usize>, routes: &mut Vec<Vec<usize>>) {
        if route.len() == moves.len() {
            routes.push(route.clone());
        }
        for &next in &moves[route[route.len() - 1]] {
            if !route.contains(&next) {
                route.push(next);
                extend(moves, route, routes);
                route.pop();
            }
        }
    }
    let len = moves.len();
    let mut routes = Vec::new();
    let only_start = ends.from.or(ends.closed.then_some(0));
    for start in (0..len).filter(|&start| only_start.is_none_or(|only| only == start)) {
        extend(moves, &mut vec![start], &mut routes);
    }
    let two_way = (0..len).all(|from| moves[from].iter().all(|&to| moves[to].contains(&from)));
    routes.retain(|route| {
        let (first, last) = (route[0], route[len - 1]);
        let rank = |node| moves[first].iter().position(|&next| next == node);
        match ends.closed {
            true if len < 3 || !moves[last].contains(&first) => false,
            true => !two_way || rank(route[1]) < rank(last),
            false => ends.to.is_none_or(|to| to == last),
        }
    });
    routes
}

fn agrees_with_brute_force<'a, N: Clone + PartialEq + std::fmt::Debug>(
    tours: impl Fn() -> Tours<'a, N>,
    nodes: &[N],
    moves: &[Vec<usize>],
    ends: Ends,
) {
    let ends = ends.within(nodes.len());
    let named = |route: Vec<usize>| route.into_iter().map(|id| nodes[id].clone()).collect_vec();
    let expected = brute_force(moves, ends).into_iter().map(named).collect_vec();
    let listed = ends.ask(tours(), nodes).list().unwrap().map(|tour| tour.unwrap().to_vec());
    assert_eq!(listed.collect_vec(), expected);
    assert_eq!(number(ends.ask(tours(), nodes)), expected.len().into());
}

fn any_ends() -> impl Strategy<Value = Ends> {
    let end = || prop::option::of(0..1000_usize);
    (end(), end(), prop::bool::weighted(0.3)).prop_map(|(from, to, closed)| Ends {
        from,
        to,
        closed,
    })
}

fn any_moves() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let edges = prop::collection::vec((0..1000_usize, 0..1000_usize), 0..50);
    (1..10_usize, edges, any::<bool>()).prop_map(|(len, edges, two_way)| {
        let edges = edges.into_iter().map(|(a, b)| (a % len, b % len));
        let edges = edges.flat_map(|(a, b)| [(a, b), if two_way { (b, a) } else { (a, b) }]);
        let mut moves = vec![Vec::new(); len];
        edges.filter(|(a, b)| a != b).unique().for_each(|(a, b)| moves[a].push(b));
        moves
    })
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let kinds =
        [("knight", 4, 5), ("horse", 5, 4), ("wazir", 4, 4), ("king", 3, 3), ("fhNbsW", 4, 3)];
    let blocks = prop::collection::vec((0..60, 0..60), 0..4);
    (prop::sample::select(kinds.to_vec()), blocks, any::<bool>()).prop_map(
        |(kind, blocks, wraps)| {
            let (piece, width, height) = kind;
            let blocks = blocks.into_iter().map(|(x, y)| (x % width, y % height));
            let board = Board::new(width as u32, height as u32).unwrap().block(blocks).unwrap();
            let wrap = if wraps && width * height < 20 { Wrap::X } else { Wrap::None };
            Puzzle::new(board.wrap(wrap).unwrap(), piece.parse().unwrap())
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn graphs_agree_with_brute_force(moves in any_moves(), ends in any_ends()) {
        let graph = graph(&moves);
        agrees_with_brute_force(|| all_on(&graph), &graph.node_indices().collect_vec(), &moves, ends);
    }

    #[test]
    fn boards_agree_with_brute_force(puzzle in any_puzzle(), ends in any_ends()) {
        let stored = puzzle.graph().unwrap().to_graph().unwrap();
        let successors = |node| stored.neighbors(node).map(NodeIndex::index).collect_vec();
        let moves = stored.node_indices().map(successors).collect_vec();
        let cells = stored.node_weights().copied().collect_vec();
        agrees_with_brute_force(|| puzzle.tours(), &cells, &moves, ends);
    }
}

#[test]
fn closed_counts_are_the_published_ones() {
    for (width, height, piece, count) in [
        (2, 2, "king", "3"),
        (6, 6, "king", "22853860116"),
        (8, 8, "wazir", "4638576"),
        (4, 8, "knight", "0"),
        (5, 6, "knight", "8"),
        (6, 6, "knight", "9862"),
        (10, 5, "knight", "13311268"),
        (3, 100, "knight", "4861943174181138724903568742746024250554974208"),
    ] {
        assert_eq!(number(puzzle(width, height, piece).tours().closed()).to_string(), count);
    }
}

#[test]
fn open_counts_are_the_published_ones() {
    for (width, height, piece, count) in [
        (1, 1, "knight", "1"),
        (4, 4, "knight", "0"),
        (5, 5, "king", "729237344"),
        (8, 8, "wazir", "6046626568"),
        (29, 3, "knight", "185014269876672"),
        (4, 11, "knight", "13367704"),
    ] {
        assert_eq!(number(puzzle(width, height, piece).tours()).to_string(), count);
    }
}

fn complete_graph(len: usize) -> DiGraph<(), ()> {
    graph(&(0..len).map(|from| (0..len).filter(|&to| to != from).collect()).collect_vec())
}

#[test]
fn a_count_says_whether_directions_count_apart() {
    let directed = |tours: Tours<'_, _>| tours.count().unwrap().into_found().unwrap().directed;
    let (two_way, one_way) = (complete_graph(3), graph(&[vec![1], vec![2], vec![0]]));
    assert!(directed(all_on(&two_way)));
    assert!(!directed(all_on(&two_way).closed()));
    assert!(directed(all_on(&one_way).closed()));
}

#[test]
fn the_method_suits_the_question() {
    let method = |puzzle: Puzzle| puzzle.tours().closed().count().unwrap().stats.algorithm;
    assert_eq!(method(puzzle(99, 99, "knight")), "proofs");
    assert_eq!(method(puzzle(4, 100, "knight")), "proofs");
    assert_eq!(method(puzzle(5, 6, "knight")), "list");
    assert_eq!(method(puzzle(5, 12, "knight")), "sweep");
}

#[test]
fn a_complete_graph_has_a_factorial_of_tours() {
    assert_eq!(number(all_on(&complete_graph(11))), (1..=11_u32).product::<u32>().into());
}

#[test]
fn a_long_chain_is_linear_work() {
    let len = 20_000_usize;
    let beside =
        |node: usize| [node.wrapping_sub(1), node + 1].into_iter().filter(|&next| next < len);
    let chain = graph(&(0..len).map(|node| beside(node).collect()).collect_vec());
    let budget = Budget::default().steps(20 * len as u64);
    assert_eq!(number(all_on(&chain).budget(budget.clone())), 2_u32.into());
    assert_eq!(all_on(&chain).budget(budget).list().unwrap().map(Result::unwrap).count(), 2);
}

#[test]
fn threads_change_neither_count_nor_counters() {
    let with_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let answer = pool.install(|| puzzle(5, 8, "knight").tours().count().unwrap());
        let stats = &answer.stats;
        (answer.found().unwrap().to_string(), stats.expanded, stats.generated, stats.stored)
    };
    let alone = with_threads(1);
    assert_eq!(alone.0, "36122108");
    assert_eq!(with_threads(3), alone);
}

#[test]
fn turning_the_board_changes_neither_count_nor_effort() {
    for (width, height, piece) in [(5, 12, "knight"), (6, 20, "king"), (8, 30, "wazir")] {
        let count = |width, height| puzzle(width, height, piece).tours().closed().count().unwrap();
        let (tall, wide) = (count(width, height), count(height, width));
        assert_eq!(tall.found().unwrap(), wide.found().unwrap());
        let steps = [tall.stats.expanded, wide.stats.expanded];
        assert!(steps[0] < 2 * steps[1] && steps[1] < 2 * steps[0], "{piece}: {steps:?}");
    }
}

#[test]
fn a_count_out_of_budget_says_how_far_it_got() {
    for (budget, expected) in [
        (Budget::default().steps(200_000), Stop::Steps),
        (Budget::default().memory(2_000_000), Stop::Memory),
    ] {
        let answer = puzzle(6, 10, "knight").tours().closed().budget(budget).count().unwrap();
        assert_eq!(stop(&answer), Some(expected));
        assert!(matches!(answer.stats.swept, Some((1..60, 60))), "{:?}", answer.stats.swept);
    }
}

#[test]
fn the_clock_and_the_monitor_stop_counts_and_lists() {
    let monitor = Monitor::new();
    monitor.cancel();
    for (budget, expected) in [
        (Budget::default().time(Duration::ZERO), Stop::Time),
        (Budget::default().monitor(&monitor), Stop::Cancelled),
    ] {
        let puzzle = puzzle(8, 8, "knight");
        let tours = || puzzle.tours().budget(budget.clone());
        assert_eq!(stop(&tours().count().unwrap()), Some(expected));
        assert_eq!(tours().list().unwrap().collect_vec(), [Err(expected)]);
    }
}

#[test]
fn the_monitor_sees_every_step_once() {
    let (monitor, puzzle) = (Monitor::new(), puzzle(5, 12, "knight"));
    let answer = puzzle.tours().closed().budget(Budget::default().monitor(&monitor)).count();
    assert_eq!(monitor.steps(), answer.unwrap().stats.expanded);
    assert_eq!(monitor.fraction(), Some(1.0));
}

#[test]
fn a_frontier_too_wide_is_undecided() {
    let budget = || Budget::default().memory(4_000_000).steps(1_000_000);
    for puzzle in [puzzle(8, 8, "queen"), puzzle(40, 40, "knight")] {
        assert_eq!(stop(&puzzle.tours().budget(budget()).count().unwrap()), Some(Stop::Memory));
    }
    let answer = all_on(&complete_graph(20)).budget(budget()).count().unwrap();
    assert_eq!(stop(&answer), Some(Stop::Memory));
}

#[test]
fn a_sweep_out_of_memory_hands_over_to_the_list() {
    let (puzzle, budget) = (puzzle(5, 8, "knight"), Budget::default().memory(60_000));
    let answer = puzzle.tours().closed().budget(budget).count().unwrap();
    assert_eq!(answer.found().unwrap().to_string(), "44202");
    let stages = answer.stats.stages.iter().map(|stage| stage.name).collect_vec();
    assert!(stages.ends_with(&["sweep", "list"]), "{stages:?}");
}

#[test]
fn a_list_out_of_steps_ends_with_the_reason() {
    let (puzzle, budget) = (puzzle(8, 8, "knight"), Budget::default().steps(5000));
    let mut items = puzzle.tours().budget(budget).list().unwrap().collect_vec();
    assert_eq!(items.pop(), Some(Err(Stop::Steps)));
    assert!(!items.is_empty() && items.iter().all(Result::is_ok));
}

#[test]
fn a_list_jumps_out_of_dead_ends_and_misses_nothing() {
    let budget = || Budget::default().steps(5_000_000);
    let first = puzzle(20, 4, "knight").tours().budget(budget()).list().unwrap().next();
    assert_eq!(first.unwrap().unwrap().len(), 80);
    assert_eq!(
        puzzle(4, 50, "knight").tours().closed().budget(budget()).list().unwrap().count(),
        0
    );
    assert_eq!(puzzle(8, 4, "knight").tours().list().unwrap().map(Result::unwrap).count(), 62176);
}

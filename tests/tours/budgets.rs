//! Every stage stops when it is told to, and says how far it came.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use hoofprint::petgraph::visit::IntoNeighbors;
use hoofprint::{Answer, Budget, Cell, Event, Monitor, Outcome, Stop, Verdict};
use itertools::Itertools;

use crate::question::puzzle;

fn stop<T>(answer: &Answer<Cell, T>) -> Option<Stop> {
    match &answer.verdict {
        Verdict::Undecided(undecided) => Some(undecided.stop),
        _ => None,
    }
}

#[test]
fn too_few_steps_leave_a_legal_partial_route() {
    for puzzle in [puzzle(12, 12, "zebra"), puzzle(200, 200, "knight")] {
        for steps in [5, 100, 200, 1000, 3000, 10_000, 30_000] {
            let search = puzzle.tour().budget(Budget::default().steps(steps));
            let answer = search.run().unwrap();
            assert_eq!(stop(&answer), Some(Stop::Steps), "{steps}");
            assert!(answer.stats.expanded <= steps);
            let Verdict::Undecided(undecided) = answer.verdict else { unreachable!() };
            let (partial, graph) = (undecided.partial.to_vec(), puzzle.graph().unwrap());
            assert!(partial.len() >= 5 && partial.iter().all_unique());
            assert!(partial.iter().tuple_windows().all(|(&a, b)| graph.neighbors(a).contains(b)));
        }
    }
}

#[test]
fn a_cancelled_search_stops_in_the_stage_that_it_is_in() {
    for (side, piece, stage) in
        [(200, "knight", "tiling"), (90, "antelope", "cover"), (12, "zebra", "search")]
    {
        let (puzzle, monitor) = (puzzle(side, side, piece), Monitor::new());
        let cancel = |event| {
            if event == Event::Stage(stage) {
                monitor.cancel();
            }
        };
        let budget = Budget::default().monitor(&monitor);
        let answer = puzzle.tour().budget(budget).observe(cancel).run().unwrap();
        assert_eq!((stop(&answer), &*answer.stats.algorithm), (Some(Stop::Cancelled), stage));
    }
}

#[test]
fn absurd_sizes_are_refused_for_memory() {
    for (side, piece) in [(1_000_000, "knight"), (1_000_000_000, "king"), (20_000, "1,20")] {
        let answer = puzzle(side, side, piece).tour().run().unwrap();
        assert_eq!(stop(&answer), Some(Stop::Memory), "{piece}");
    }
}

#[test]
fn no_memory_cap_makes_a_verdict_wrong() {
    let zebra = puzzle(12, 12, "zebra");
    let outcomes = (10..26).map(|bits| {
        let answer = zebra.tour().budget(Budget::default().memory(1 << bits)).run().unwrap();
        (answer.verdict.outcome(), stop(&answer))
    });
    let expected = [(Outcome::Undecided, Some(Stop::Memory)), (Outcome::Impossible, None)];
    assert_eq!(outcomes.dedup().collect_vec(), expected);
}

#[test]
fn starts_without_time_are_undecided() {
    let no_time = Budget::default().time(Duration::ZERO);
    assert_eq!(
        puzzle(9, 9, "knight").tour().budget(no_time).starts().unwrap().stop,
        Some(Stop::Time)
    );
}

#[test]
fn a_seed_decides_the_route_and_the_counters() {
    let puzzle = puzzle(9, 12, "giraffe");
    let run = |seed| {
        let answer = puzzle.tour().closed().seed(seed).run().unwrap();
        (answer.stats.expanded, answer.into_found().unwrap().to_vec())
    };
    assert_eq!(run(7), run(7));
    assert!(!(0..5).map(run).all_equal());
}

/// Cancels at one poll of the monitor after another, and expects the search to end there.
fn stops_at_every_poll(search: impl Fn(Budget) -> Option<Stop>) {
    let polls_when_cancelled_at = |last: u64| {
        let polls = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&polls);
        let monitor = Monitor::with_callback(move |monitor| {
            if counter.fetch_add(1, Relaxed) >= last {
                monitor.cancel();
            }
        });
        (search(Budget::default().steps(300_000).monitor(&monitor)), polls.load(Relaxed))
    };
    let (_, all) = polls_when_cancelled_at(u64::MAX);
    assert!(all > 40, "only {all} polls");
    for last in (0..all * 9 / 10).step_by(all as usize / 23) {
        let (stop, polls) = polls_when_cancelled_at(last);
        assert_eq!(stop, Some(Stop::Cancelled), "at poll {last} of {all}");
        assert!(polls < last + 10, "cancelled at poll {last}, but went on to {polls}");
    }
}

#[test]
fn every_phase_stops_at_the_next_poll() {
    for (side, piece) in [(12, "zebra"), (90, "antelope"), (500, "knight")] {
        let puzzle = puzzle(side, side, piece);
        stops_at_every_poll(|budget| stop(&puzzle.tour().budget(budget).run().unwrap()));
    }
    let puzzle = puzzle(6, 7, "knight");
    stops_at_every_poll(|budget| stop(&puzzle.tours().closed().budget(budget).count().unwrap()));
}

#[test]
fn a_monitor_sees_each_step_once() {
    for (side, piece) in [(12, "zebra"), (90, "antelope"), (200, "knight")] {
        let monitor = Monitor::new();
        let budget = Budget::default().monitor(&monitor);
        let answer = puzzle(side, side, piece).tour().budget(budget).run().unwrap();
        assert_eq!(monitor.steps(), answer.stats.expanded, "{piece}");
    }
}

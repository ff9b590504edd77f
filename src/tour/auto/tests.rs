//! Each later stage on its own, because the early ones answer most small questions before it runs.
//! The oracle is the plain backtracker.

use itertools::Itertools;

use super::*;
use crate::search::{Budget, Meter, Observer, Random};
use crate::tour::compact::Lists;
use crate::tour::strategies::Naive;

/// A sparse graph: undirected, two-coloured, or with one-way moves.
fn random_graph(random: &mut Random, meter: &mut Meter) -> Compact {
    let (len, kind) = (3 + random.below(11), random.below(3));
    let mut moves = Vec::new();
    for node in (0..len).cycle().take((2 * len + random.below(len)) as usize) {
        let other = random.below(len);
        if node != other && (kind != 1 || node % 2 != other % 2) {
            moves.push((node, other));
            moves.extend((kind != 2 || random.below(2) == 0).then_some((other, node)));
        }
    }
    let lists = Lists::build(len as usize, 0, meter, |node, list| {
        list.extend(moves.iter().filter(|edge| edge.0 == node).map(|edge| edge.1).unique());
    });
    Compact::new(lists.unwrap(), meter).unwrap()
}

/// Calls `test` with many questions that pass the cheap proofs, and whether each has a tour.
fn for_each_question(mut test: impl FnMut(&Circuit, bool, &mut Run<'_, Id>)) {
    let meter = &mut Meter::new(&Budget::default());
    let run = &mut Run { meter, random: Random::new(5), observer: Observer::default() };
    for round in 0..3000 {
        let graph = random_graph(&mut run.random, run.meter);
        let (from, to) = ((round % 2 == 0).then_some(0), (round % 3 == 0).then_some(1));
        let ends = Ends { from, to, closed: to.is_none() && round % 5 < 3 };
        if let Ok(colours) = proofs::at_a_glance(&graph, ends, run.meter) {
            let nodes = vec![(); graph.len()];
            let oracle = Backtracker::search(
                &Patterned::new(&graph, run.meter).unwrap(),
                &nodes,
                ends,
                &mut Naive,
                Settings::TEXTBOOK,
                run,
            );
            let circuit = Circuit::new(&graph, ends, colours.as_ref(), run.meter).unwrap();
            test(&circuit, matches!(oracle, Verdict::Found(_)), run);
        }
    }
}

/// The same for the questions that have a cover.
fn for_each_cover(mut test: impl FnMut(&Circuit, Cover, bool, &mut Run<'_, Id>)) {
    for_each_question(|circuit, has_tour, run| {
        let mut cover = Cover::new(circuit);
        match fill::fill(circuit, &mut cover, run) {
            Ok(true) => test(circuit, cover, has_tour, run),
            Ok(false) => assert!(circuit.sides.is_none(), "only odd cycles excuse giving up"),
            Err(_) => assert!(!has_tour),
        }
    });
}

fn is_tour(circuit: &Circuit, cover: &Cover) -> bool {
    circuit.graph.is_tour(&circuit.route(&cover.mates).into(), circuit.ends)
}

#[test]
fn merging_counts_the_cycles_that_are_left() {
    for_each_cover(|circuit, mut cover, _, run| {
        let cycles = cover.cycles(run.meter).unwrap();
        let left = merge::merge(circuit, &mut cover, &cycles, run).unwrap();
        assert_eq!(left, cover.cycles(run.meter).unwrap().count());
        assert_eq!(left == 1, is_tour(circuit, &cover));
    });
}

#[test]
fn flips_alone_find_nearly_every_tour() {
    let mut missed = 0;
    for_each_cover(|circuit, mut cover, has_tour, run| {
        let mut flipper = Flipper::new(circuit, &cover, run.meter).unwrap();
        let found = flipper.run(circuit, &mut cover, 10_000, run).unwrap();
        assert_eq!(found, is_tour(circuit, &cover));
        missed += u32::from(found != has_tour);
    });
    assert!(missed < 10, "{missed}");
}

#[test]
fn cuts_refute_nothing_that_has_a_tour() {
    for_each_cover(|circuit, cover, has_tour, run| {
        assert!(!has_tour || look_for_cuts(circuit, &cover, run).is_ok());
    });
}

#[test]
fn the_sat_solver_is_complete_with_and_without_narrowing() {
    for_each_cover(|circuit, cover, has_tour, run| {
        let narrowed = narrow::narrow(circuit, &cover, run.meter).ok();
        for circuit in narrowed.iter().chain([circuit]) {
            let result = Sat::new(circuit, &cover, run.meter).unwrap().run(u64::MAX, run);
            assert_eq!(result.is_ok_and(|tour| is_tour(circuit, &tour.unwrap())), has_tour);
        }
    });
}

#[test]
fn the_sat_solver_needs_no_cover_where_there_are_odd_cycles() {
    for_each_question(|circuit, has_tour, run| {
        if circuit.sides.is_none() {
            let mut sat = Sat::new(circuit, &Cover::new(circuit), run.meter).unwrap();
            assert_eq!(sat.run(u64::MAX, run).is_ok(), has_tour);
        }
    });
}

#[test]
fn pushing_fills_all_but_a_few_vacancies() {
    let meter = &mut Meter::new(&Budget::default());
    let neighbours = |node: Id| [1, 7, 993, 999].map(|step| (node + step) % 1000);
    let ring = Lists::build(1000, 0, meter, |node, list| list.extend(neighbours(node))).unwrap();
    let (graph, ends) = (Compact::reversible(ring), Ends { closed: true, ..Ends::ANY });
    let colours = proofs::at_a_glance(&graph, ends, meter).unwrap();
    let circuit = Circuit::new(&graph, ends, colours.as_ref(), meter).unwrap();
    let mut cover = Cover::new(&circuit);
    let run = &mut Run { meter, random: Random::new(0), observer: Observer::default() };
    push::push(&circuit, circuit.sides.as_ref().unwrap(), &mut cover, run).unwrap();
    assert!(circuit.nodes().map(|node| cover.vacancies(node)).sum::<u32>() < 20);
}

#[test]
fn the_sweep_alone_decides_every_question() {
    for_each_cover(|circuit, _, has_tour, run| {
        match Thinner::new(circuit).run(1 << 40, run.meter) {
            Ok(tour) => assert!(tour.is_some_and(|tour| is_tour(circuit, &tour))),
            Err(halt) => assert!(!has_tour && matches!(halt, Halt::Impossible(_))),
        }
    });
}

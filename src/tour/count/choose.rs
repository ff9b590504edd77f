//! Chooses how to count.
//!
//! | Stage | When it gives the answer |
//! |---|---|
//! | `proofs` | The solver soon proves that there is no tour |
//! | `plan` | Never: it estimates the work of the other two |
//! | `list` | Enumerating the tours looks like less work, or the sweep does not fit in memory |
//! | `sweep` | Otherwise |

use num_bigint::BigUint;

use super::enumerate::{Enumerator, Rule};
use super::refute;
use super::sweep::{self, Order};
use crate::search::{Meter, Stop};
use crate::tour::graph::{Ends, IndexedGraph, TourProblem};
use crate::tour::reduce::{UndirectedReduction, tiny_tours};

/// A step of enumeration is worth this many states: it is slower, runs on one core, and is usually
/// underestimated.
const STATES_PER_STEP: f64 = 8.0;

pub(crate) fn count(question: TourProblem, meter: &mut Meter) -> Result<BigUint, Stop> {
    let graph = question.graph;
    if graph.len() < 3 {
        meter.begin_stage("list");
        meter.step()?;
        return Ok(tiny_tours(question, meter)?.len().into());
    }
    meter.begin_stage("proofs");
    let Some(reduction) = refute::search_and_reduce(question, meter)? else {
        return Ok(BigUint::ZERO);
    };
    let cycles = match count_cycles(graph, &reduction, meter) {
        // No method can count them, but the solver may yet show that there are none.
        Err(Stop::Memory) if refute::has_no_tour(question, u64::MAX, meter)? => {
            meter.begin_stage("proofs");
            BigUint::ZERO
        }
        cycles => cycles?,
    };
    Ok(cycles * tours_per_cycle(question))
}

/// Where nothing tells its two ends apart, a cycle of the reduction is a tour in each direction.
pub(crate) fn tours_per_cycle(TourProblem { graph, ends }: TourProblem) -> u32 {
    if graph.is_reversible() && ends == Ends::ANY { 2 } else { 1 }
}

fn count_cycles(
    graph: &IndexedGraph,
    reduction: &UndirectedReduction,
    meter: &mut Meter,
) -> Result<BigUint, Stop> {
    meter.begin_stage("plan");
    let mut enumerator = Enumerator::new(&reduction.graph, Rule::MostConstrained, meter)?;
    let list_steps = enumerator.estimate_steps(meter)?;
    let mut found = 0_u64;
    let mut list = |steps: u64, meter: &mut Meter| {
        meter.begin_stage("list");
        let until = meter.stats.expanded.saturating_add(steps);
        while enumerator.advance(until, meter)? {
            found += 1;
        }
        Ok(found.into())
    };
    if list_steps == 0.0 {
        return list(u64::MAX, meter);
    }

    let order = Order::find(&graph.two_way(meter)?, list_steps * STATES_PER_STEP, meter)?;
    let sweep_steps = order.states / STATES_PER_STEP;
    let is_affordable = |meter: &Meter| list_steps < meter.steps_left() as f64;
    if list_steps < sweep_steps && is_affordable(meter) {
        // The estimates may be wrong, so this stops once it has cost as much as the sweep.
        match list((sweep_steps as u64).min(meter.steps_left() / 2), meter) {
            Err(Stop::Stuck) => {}
            result => return result,
        }
    }
    meter.begin_stage("sweep");
    let vertices = reduction.sweep_order(&order.nodes, meter)?;
    match sweep::count(
        &reduction.graph,
        &vertices,
        graph.len(),
        UndirectedReduction::bytes_for(graph),
        meter,
    ) {
        Err(Stop::Memory) if is_affordable(meter) => list(u64::MAX, meter),
        result => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Budget, Random};
    use crate::tour::graph::{AdjacencyLists, Ends, Id};

    /// Each node has a few moves to nodes at most `reach` away in number.
    fn random_graph(random: &mut Random, reach: u32, meter: &mut Meter) -> IndexedGraph {
        let len = 3 + random.below(16);
        let is_two_way = random.below(2) == 0;
        let moves = AdjacencyLists::build(len as usize, 0, meter, |from, list| {
            let near = (0..len).filter(|&to| to != from && to.abs_diff(from) <= reach);
            let odds = if is_two_way { reach + 2 } else { reach / 2 + 2 };
            list.extend(near.filter(|_| random.below(odds) < 2));
        });
        let graph = IndexedGraph::new(moves.unwrap(), meter).unwrap();
        if is_two_way { graph.two_way(meter).unwrap() } else { graph }
    }

    /// `count` picks one method, so this runs both. It sweeps the nodes in an order that
    /// moves each by less than `disorder`, and returns whether there is a tour.
    fn compare(graph: &IndexedGraph, ends: Ends<Id>, disorder: u32, random: &mut Random) -> bool {
        let meter = &mut Meter::new(&Budget::default());
        let Some(reduction) = refute::check_and_reduce(TourProblem { graph, ends }, meter).unwrap()
        else {
            return false;
        };
        let (mut enumerator, mut found) =
            (Enumerator::new(&reduction.graph, Rule::MostConstrained, meter).unwrap(), 0_u32);
        while enumerator.advance(u64::MAX, meter).unwrap() {
            found += 1;
        }
        let mut cells: Vec<_> = graph.nodes().collect();
        cells.sort_by_cached_key(|&cell| cell + random.below(disorder));
        let vertices = reduction.sweep_order(&cells, meter).unwrap();
        let swept = sweep::count(&reduction.graph, &vertices, 1, 0, meter);
        assert_eq!(swept, Ok(found.into()), "{graph:?} {ends:?}");
        found > 0
    }

    #[test]
    fn the_sweep_agrees_with_the_walk() {
        let (random, meter) = (&mut Random::new(1), &mut Meter::new(&Budget::default()));
        let mut with_tours = 0;
        for case in 0..1200 {
            let graph = random_graph(random, [2, 3, 5, 9][case % 4], meter);
            let len = graph.len() as u32;
            let (from, closed) = (random.below(len), random.below(3) == 0);
            let to = (from + 1 + random.below(len - 1)) % len;
            let from = (random.below(2) == 0).then_some(from);
            let ends = Ends { from, to: (random.below(2) == 0 && !closed).then_some(to), closed };
            with_tours += u32::from(compare(&graph, ends, 1 + case as u32 % 5 * 4, random));
        }
        assert!(with_tours > 300, "only {with_tours} graphs had tours");
    }

    /// A ring that is swept in no order has a wide frontier but few states.
    #[test]
    fn states_of_every_size_agree_with_the_walk() {
        let (random, meter) = (&mut Random::new(1), &mut Meter::new(&Budget::default()));
        for len in (20..=120).step_by(4) {
            let moves = AdjacencyLists::build(len as usize, 0, meter, |node, list| {
                list.push((node + 1) % len);
                list.extend((node % 20 < 2).then_some((node + 2) % len));
            });
            let ring = IndexedGraph::new(moves.unwrap(), meter).unwrap().two_way(meter).unwrap();
            assert!(compare(&ring, Ends { closed: true, ..Ends::ANY }, 10_000, random));
        }
    }
}

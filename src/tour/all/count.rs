//! Chooses how to count.
//!
//! | Stage | When it gives the answer |
//! |---|---|
//! | `proofs` | The tour finder soon proves that there is no tour |
//! | `plan` | Never: it estimates the work of the other two |
//! | `list` | Meeting each tour looks like less work, or the sweep does not fit in memory |
//! | `sweep` | Otherwise |

use num_bigint::BigUint;

use super::refute;
use super::walk::{Rule, Walk};
use crate::search::{Meter, Stop};
use crate::tour::auto::plain::{Plain, tiny_tours};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;
use crate::tour::sweep::{self, Order};

/// A step of the walk is worth this many states: it is slower, runs on one core, and is usually
/// underestimated.
const STATES_PER_STEP: f64 = 8.0;

pub(super) fn count(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<BigUint, Stop> {
    if graph.len() < 3 {
        meter.begin_stage("list");
        meter.step()?;
        return Ok(tiny_tours(graph, ends).len().into());
    }
    meter.begin_stage("proofs");
    if refute::has_no_tour(graph, ends, refute::brief(graph), meter)? {
        return Ok(BigUint::ZERO);
    }
    let Some(plain) = Plain::new(graph, ends, meter)? else { return Ok(BigUint::ZERO) };
    let cycles = match count_cycles(graph, &plain, meter) {
        // No method can count them, but the finder may yet show that there are none.
        Err(Stop::Memory) if refute::has_no_tour(graph, ends, u64::MAX, meter)? => {
            meter.begin_stage("proofs");
            BigUint::ZERO
        }
        cycles => cycles?,
    };
    // Where nothing tells its two ends apart, a cycle is an open tour in each direction.
    let is_either_way = graph.is_reversible() && ends == Ends::ANY;
    Ok(cycles << u32::from(is_either_way))
}

fn count_cycles(graph: &Compact, plain: &Plain, meter: &mut Meter) -> Result<BigUint, Stop> {
    meter.begin_stage("plan");
    let mut walk = Walk::new(&plain.graph, Rule::Tightest);
    let walk_steps = walk.estimate_steps(meter)?;
    let mut met = 0_u64;
    let mut list = |steps: u64, meter: &mut Meter| {
        meter.begin_stage("list");
        let until = meter.stats.expanded.saturating_add(steps);
        while walk.advance(until, meter)? {
            met += 1;
        }
        Ok(met.into())
    };
    if walk_steps == 0.0 {
        return list(u64::MAX, meter);
    }

    let order = Order::find(&graph.two_way(meter)?, walk_steps * STATES_PER_STEP, meter)?;
    // With one-way moves each path has a direction too, which the order knows nothing of.
    let directions = if graph.is_reversible() { 1.0 } else { order.states.sqrt().sqrt() };
    let sweep_steps = order.states * directions / STATES_PER_STEP;
    let is_affordable = |meter: &Meter| walk_steps < meter.steps_left() as f64;
    if walk_steps < sweep_steps && is_affordable(meter) {
        // The estimates may be wrong, so the walk hands over once it has cost as much as the sweep.
        match list((sweep_steps as u64).min(meter.steps_left() / 2), meter) {
            Err(Stop::Stuck) => {}
            result => return result,
        }
    }
    meter.begin_stage("sweep");
    let vertices = plain.sweep_order(&order.nodes);
    match sweep::count(&plain.graph, &vertices, graph.len(), Plain::bytes_for(graph), meter) {
        Err(Stop::Memory) if is_affordable(meter) => list(u64::MAX, meter),
        result => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Budget, Random};
    use crate::tour::compact::Lists;

    /// Each node has a few moves to nodes at most `reach` away in number.
    fn random_graph(random: &mut Random, reach: u32, meter: &mut Meter) -> Compact {
        let len = 3 + random.below(16);
        let is_two_way = random.below(2) == 0;
        let moves = Lists::build(len as usize, 0, meter, |from, list| {
            let near = (0..len).filter(|&to| to != from && to.abs_diff(from) <= reach);
            let odds = if is_two_way { reach + 2 } else { reach / 2 + 2 };
            list.extend(near.filter(|_| random.below(odds) < 2));
        });
        let graph = Compact::new(moves.unwrap(), meter).unwrap();
        if is_two_way { graph.two_way(meter).unwrap() } else { graph }
    }

    /// The front door picks one method, so this runs both. It sweeps the nodes in an order that
    /// moves each by less than `disorder`, and returns whether there is a tour.
    fn compare(graph: &Compact, ends: Ends<Id>, disorder: u32, random: &mut Random) -> bool {
        let meter = &mut Meter::new(&Budget::default());
        let Some(plain) = Plain::new(graph, ends, meter).unwrap() else { return false };
        let (mut walk, mut met) = (Walk::new(&plain.graph, Rule::Tightest), 0_u32);
        while walk.advance(u64::MAX, meter).unwrap() {
            met += 1;
        }
        let mut cells: Vec<_> = graph.nodes().collect();
        cells.sort_by_cached_key(|&cell| cell + random.below(disorder));
        let swept = sweep::count(&plain.graph, &plain.sweep_order(&cells), 1, 0, meter);
        assert_eq!(swept, Ok(met.into()), "{graph:?} {ends:?}");
        met > 0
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
            let moves = Lists::build(len as usize, 0, meter, |node, list| {
                list.push((node + 1) % len);
                list.extend((node % 20 < 2).then_some((node + 2) % len));
            });
            let ring = Compact::new(moves.unwrap(), meter).unwrap().two_way(meter).unwrap();
            assert!(compare(&ring, Ends { closed: true, ..Ends::ANY }, 10_000, random));
        }
    }
}

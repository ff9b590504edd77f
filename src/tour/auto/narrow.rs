//! Drops the edges that lie in no cover, and sees whether the graph still hangs together.
//!
//! Two covers differ by alternating cycles. So an edge outside this cover is in another only if it
//! lies on an alternating cycle, and strongly connected parts tell which do. This refutes the
//! closed knight's tour on any board four cells wide, and finds Pósa's cut for it.

use super::circuit::Circuit;
use super::cover::Cover;
use crate::search::{Cause, Meter, Reason};
use crate::tour::compact::{Id, Lists, NONE};
use crate::tour::halt::Halt;
use crate::tour::proofs::cuts;
use crate::tour::proofs::parts::Parts;
use crate::tour::proofs::strong::strong_parts;

/// How many of the sealed parts to try as the source of a cut.
const CUTS_TRIED: usize = 4;

pub(super) fn narrow<'a>(
    circuit: &Circuit<'a>,
    cover: &Cover,
    meter: &mut Meter,
) -> Result<Circuit<'a>, Halt> {
    let (len, items) = (circuit.len(), circuit.edges.items());
    meter.fits(Circuit::bytes_for(circuit.graph) + 2 * circuit.edges.bytes() + 32 * len as u64)?;
    // The nodes that lose an edge when a node takes a new one.
    let losers = Lists::build(len, 2 * items, meter, |node, list| {
        let others = circuit.edges.of(node).iter().filter(|&&next| !cover.has(node, next));
        list.extend(others.flat_map(|&next| cover.loose_mates(circuit, next)));
    })?;
    let parts = strong_parts(len, |node| losers.of(node), meter)?;
    drop(losers);
    let comes_back = |a, b| cover.loose_mates(circuit, b).any(|mate| parts.of(mate) == parts.of(a));
    let edges = Lists::build(len, items, meter, |a, list| {
        let is_usable = |&&b: &&Id| cover.has(a, b) || (comes_back(a, b) && comes_back(b, a));
        list.extend(circuit.edges.of(a).iter().filter(is_usable));
    })?;
    let narrowed = circuit.with_edges(edges);
    check_connected(&narrowed, meter)?;
    Ok(narrowed)
}

fn check_connected(circuit: &Circuit, meter: &mut Meter) -> Result<(), Halt> {
    let neighbours = |node| {
        let fixed = Some(circuit.fixed(node)).filter(|&fixed| fixed != NONE);
        circuit.edges.of(node).iter().copied().chain(fixed)
    };
    let parts = Parts::connected(circuit.len(), |_| true, neighbours, meter)?;
    if parts.count() == 1 {
        return Ok(());
    }
    let mut smallest_first: Vec<_> = (0..parts.count() as u32).collect();
    smallest_first.sort_by_key(|&part| parts.sizes[part as usize]);
    // A cut is easier to check than a claim about all covers, and the rim of a part often is one.
    for &part in smallest_first.iter().take(CUTS_TRIED) {
        let cells = circuit.cells(parts.members(part));
        let is_outside = |next| cells.binary_search(&next).is_err();
        let is_on_rim = |&cell: &Id| circuit.graph.neighbours(cell).any(is_outside);
        let rim = cells.iter().copied().filter(is_on_rim).collect();
        cuts::check(circuit.graph, circuit.ends, rim, meter)?;
    }
    let has_no_end = |&&part: &&u32| circuit.ends.closed || part != parts.of(circuit.anchor());
    let loops = smallest_first.iter().find(has_no_end).expect("there are several parts");
    Err(Reason::new(Cause::SealedOff, circuit.cells(parts.members(*loops))).into())
}

//! Cells that cannot get to each other.
//!
//! Along a tour, each cell reaches all the later ones. So a tour passes through the strongly
//! connected parts of a graph in the one order that its one-way moves allow.

use super::strong::strong_parts;
use crate::search::{Cause, Meter, Reason, Stop};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;
use crate::tour::halt::Halt;

pub(super) fn cut_off(graph: &Compact, origin: Id, missed: Vec<Id>) -> Reason<Id> {
    let total = graph.len() as u64;
    let cause = Cause::CutOff { reached: total - missed.len() as u64, total };
    Reason { cause, cells: missed, others: vec![origin] }
}

pub(super) fn one_way(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<(), Halt> {
    let anchor = ends.closed.then(|| ends.from.unwrap_or(0));
    if let Some(first) = ends.from.or(anchor) {
        let missed = unreached(graph, first, Compact::successors, meter)?;
        if !missed.is_empty() {
            return Err(cut_off(graph, first, missed).into());
        }
    }
    if let Some(last) = ends.to.or(anchor) {
        let cells = unreached(graph, last, Compact::predecessors, meter)?;
        if !cells.is_empty() {
            return Err(Reason { cause: Cause::NoWayBack, cells, others: vec![last] }.into());
        }
    }
    if ends.closed { Ok(()) } else { parts_in_line(graph, meter) }
}

fn unreached(
    graph: &Compact,
    origin: Id,
    onward: fn(&Compact, Id) -> &[Id],
    meter: &mut Meter,
) -> Result<Vec<Id>, Stop> {
    let (mut seen, mut stack) = (vec![false; graph.len()], vec![origin]);
    seen[origin as usize] = true;
    while let Some(node) = stack.pop() {
        meter.work(onward(graph, node).len() as u64)?;
        let is_new = |next: &&Id| !std::mem::replace(&mut seen[**next as usize], true);
        stack.extend(onward(graph, node).iter().filter(is_new));
    }
    Ok(graph.nodes().filter(|&node| !seen[node as usize]).collect())
}

/// Moves lead to lower part numbers only, so each part needs a move to the very next.
fn parts_in_line(graph: &Compact, meter: &mut Meter) -> Result<(), Halt> {
    let parts = strong_parts(graph.len(), |node| graph.successors(node), meter)?;
    let mut leads_on = vec![false; parts.count()];
    for node in graph.nodes() {
        let is_next = |&next: &Id| parts.of(next) + 1 == parts.of(node);
        leads_on[parts.of(node) as usize] |= graph.successors(node).iter().any(is_next);
    }
    let Some(gap) = (1..parts.count() as Id).find(|&part| !leads_on[part as usize]) else {
        return Ok(());
    };
    let cells = [gap, gap - 1].into_iter().filter_map(|part| parts.members(part).next());
    Err(Reason::new(Cause::Apart, cells.collect()).into())
}

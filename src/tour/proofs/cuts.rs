//! Proofs from vertex cuts (Chvátal's toughness condition).
//!
//! Take k cells out of a closed tour, and it falls into k paths at most. So if the graph without
//! those cells has more than k components, it has no closed tour. An open tour allows one more.

use itertools::Itertools;
use petgraph::unionfind::UnionFind;

use crate::search::{Cause, Meter, Reason};
use crate::tour::graph::{Components, Ends, Id, IndexedGraph, NONE, blocks, sorted_by_key};
use crate::tour::run::Halt;

/// Fails if taking out `cut`, one or more distinct cells, leaves too many parts.
pub(crate) fn check(
    graph: &IndexedGraph,
    ends: Ends<Id>,
    cut: Vec<Id>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut is_kept = vec![true; graph.len()];
    cut.iter().for_each(|&node| is_kept[node as usize] = false);
    let keep = |node: Id| is_kept[node as usize];
    let parts = Components::connected(graph.len(), keep, |node| graph.neighbours(node), meter)?;

    // An end in the cut means one path fewer, and so do two ends in one component.
    let saved = match ends.given().map(|&end| parts.of(end)).collect_vec()[..] {
        _ if ends.closed => 1,
        [first, last] if first == last && first != NONE => 1,
        ref ends => ends.iter().filter(|&&part| part == NONE).count(),
    };
    let (removed, parts) = (cut.len() as u64, parts.count() as u64);
    let most = removed + 1 - saved as u64;
    if parts <= most {
        return Ok(());
    }
    Err(Reason::new(Cause::Cut { removed, parts, most }, cut).into())
}

/// Tries the single cell whose loss splits the connected graph into the most parts.
pub(crate) fn single_cell(
    graph: &IndexedGraph,
    ends: Ends<Id>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    // Without a cell, each block that it lies in becomes a part of its own.
    let mut parts = vec![0_u32; graph.len()];
    for block in blocks(graph, [0], meter)? {
        block.rest.iter().chain([&block.entrance]).for_each(|&node| parts[node as usize] += 1);
    }
    let excess = |&node: &Id| parts[node as usize] + u32::from(ends.given().contains(&node));
    match graph.nodes().filter(|&node| parts[node as usize] > 1).max_by_key(excess) {
        Some(node) => check(graph, ends, vec![node], meter),
        None => Ok(()),
    }
}

/// Tries the best of the cuts that consist of the cells with the most neighbours.
pub(crate) fn highest_degrees(
    graph: &IndexedGraph,
    ends: Ends<Id>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let degree = |&node: &Id| graph.successors(node).len() + graph.predecessors(node).len();
    let order = sorted_by_key(graph.len(), |node| degree(&node) as u32, meter)?;
    // Putting the cells back one by one counts the parts of every such cut in one pass.
    let (mut joined, mut is_back) = (UnionFind::new(graph.len()), vec![false; graph.len()]);
    let (mut parts, mut best) = (0, None);
    for (kept, &node) in (1..graph.len()).zip(&order) {
        meter.work(degree(&node) as u64)?;
        is_back[node as usize] = true;
        let joins = |&next: &Id| is_back[next as usize] && joined.union(node, next);
        parts = parts + 1 - graph.neighbours(node).filter(joins).count();
        best = best.max(parts.checked_sub(graph.len() - kept).map(|excess| (excess, kept)));
    }
    best.map_or(Ok(()), |(_, kept)| check(graph, ends, order[kept..].to_vec(), meter))
}

//! Guesses which cells a longest route visits, by rounding the matching.
//!
//! While some node has room for another arc, one node is dropped and the matching is repaired.
//! In the end every node that is left has all its arcs, so these nodes are likely to have a tour.

use itertools::Itertools;

use super::longest_cycle::LongestCycle;
use super::matching::{Matching, Port};
use crate::search::{Meter, Random, Stop};
use crate::tour::graph::Id;

/// The node to drop is chosen among this many ports around the one with room.
const PORTS_IN_VIEW: usize = 256;

/// The cells to keep, in order. Of those outside `chain`, only the needed ones are kept. No route
/// has more than `bound` cells, so any beyond that are dropped too.
pub(super) fn cells_to_keep(
    problem: &LongestCycle,
    mut matching: Matching,
    chain: &[Id],
    bound: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Vec<Id>, Stop> {
    let graph = &problem.graph;
    let mut is_kept = graph.nodes().map(|node| problem.is_needed(node)).collect_vec();
    chain.iter().for_each(|&cell| is_kept[cell as usize] = true);
    let off_chain = graph.nodes().filter(|&node| !is_kept[node as usize]).collect_vec();
    drop_nodes(&off_chain, &mut matching, meter)?;

    let mut kept = graph.len() - off_chain.len();
    let mut pending = graph.nodes().collect_vec();
    loop {
        meter.work(1)?;
        let spare = match pending.pop() {
            Some(node) => {
                let Some(port) = matching.port_with_room(node) else { continue };
                if matching.augment([port], PORTS_IN_VIEW, |_| true, meter)? {
                    pending.push(node);
                    continue;
                }
                // Dropping any node on an alternating path gives this one an arc.
                let rivals = matching.reached(port % 2).map(|port| port / 2);
                let Some(spare) = hardest(problem, rivals, random) else { continue };
                pending.push(node);
                spare
            }
            None if kept > bound + problem.extra_nodes() => {
                meter.work(graph.len() as u64)?;
                let nodes = graph.nodes().filter(|&node| is_kept[node as usize]);
                let Some(spare) = hardest(problem, nodes, random) else { break };
                spare
            }
            None => break,
        };
        kept -= usize::from(std::mem::take(&mut is_kept[spare as usize]));
        pending.extend(drop_nodes(&[spare], &mut matching, meter)?);
    }
    let is_cell = |&node: &Id| is_kept[node as usize] && Some(node) != problem.terminal;
    Ok(graph.nodes().filter(is_cell).collect())
}

/// Of the nodes that may be left out, one with the fewest moves, since it is the hardest to visit.
fn hardest(
    problem: &LongestCycle,
    nodes: impl Iterator<Item = Id>,
    random: &mut Random,
) -> Option<Id> {
    let rank = |&node: &Id| (problem.graph.neighbours(node).count(), random.next());
    nodes.filter(|&node| !problem.is_needed(node)).min_by_key(rank)
}

/// Takes the nodes out and repairs the matching. Returns the nodes that lost an arc.
fn drop_nodes(nodes: &[Id], matching: &mut Matching, meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    meter.work(nodes.len() as u64)?;
    let freed: Vec<Port> = nodes.iter().flat_map(|&node| matching.remove(node)).collect();
    for side in 0..2 {
        let roots = || freed.iter().copied().filter(|port| port % 2 == side);
        while matching.augment(roots(), usize::MAX, |_| true, meter)? {}
    }
    Ok(freed.iter().map(|port| port / 2).collect())
}

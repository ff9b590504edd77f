//! A bound for open routes: the most cells in a chain of parts that cannot be entered twice.
//!
//! The parts are the blocks, and with one-way moves the strongly connected components too. On a
//! tree, and on a graph without cycles, the heaviest chain is itself a longest route.

use itertools::Itertools;

use crate::search::{Meter, Stop};
use crate::tour::graph::{
    Id, IndexedGraph, NONE, TourProblem, blocks, sorted_by_key, strong_components,
};

/// As many cells as any route has, in the places where a longest one is likely to run. The graph
/// must be connected if directions are ignored.
pub(super) fn heaviest(
    TourProblem { graph, ends }: TourProblem,
    meter: &mut Meter,
) -> Result<Vec<Id>, Stop> {
    if ends.spare() == 0 {
        return Ok(graph.nodes().collect());
    }
    // In a tree, whatever is farthest from anywhere is an end of a longest path.
    let end = match ends.from.or(ends.to) {
        Some(end) => end,
        None => of_blocks(graph, 0, meter)?[0],
    };
    let chain = of_blocks(graph, end, meter)?;
    match graph.is_reversible() {
        true => Ok(chain),
        false => Ok(std::cmp::min_by_key(chain, of_strong_components(graph, meter)?, Vec::len)),
    }
}

/// The cells of the heaviest chain of blocks from `root`, from the far end back.
fn of_blocks(graph: &IndexedGraph, root: Id, meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    let blocks = blocks(graph, [root], meter)?;
    // For each cell, the cells on the chain to it, and the last block of that chain.
    let mut reached = vec![(0, None); graph.len()];
    for block in blocks.iter().rev() {
        let weight = reached[block.entrance as usize].0 + block.rest.len();
        block.rest.iter().for_each(|&cell| reached[cell as usize] = (weight, Some(block)));
    }
    let last = reached.iter().max_by_key(|(weight, _)| weight).and_then(|&(_, block)| block);
    let chain = std::iter::successors(last, |block| reached[block.entrance as usize].1);
    Ok(chain.flat_map(|block| &block.rest).copied().chain([root]).collect())
}

/// The cells of the heaviest chain of strongly connected components.
fn of_strong_components(graph: &IndexedGraph, meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    let components = strong_components(graph.len(), |node| graph.successors(node), meter)?;
    // For each component, the cells on the heaviest chain from it, and the next of that chain.
    let mut onward = components.sizes.iter().map(|&size| (size, NONE)).collect_vec();
    for node in sorted_by_key(graph.len(), |node| components.of(node), meter)? {
        meter.work(graph.successors(node).len() as u64)?;
        let own = components.of(node) as usize;
        for next in graph.successors(node).iter().map(|&next| components.of(next)) {
            if next as usize != own {
                onward[own] =
                    onward[own].max((components.sizes[own] + onward[next as usize].0, next));
            }
        }
    }
    let mut is_on_chain = vec![false; components.count()];
    let mut component = onward.iter().position_max().unwrap_or(0);
    while let Some(is_on_chain) = is_on_chain.get_mut(component) {
        *is_on_chain = true;
        component = onward[component].1 as usize;
    }
    Ok(graph.nodes().filter(|&node| is_on_chain[components.of(node) as usize]).collect())
}

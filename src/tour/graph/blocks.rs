//! Biconnected components (blocks), by Hopcroft and Tarjan's depth-first search.
//!
//! A cycle stays within one block. A path that has left a block can never return to it.

use super::indexed::IndexedGraph;
use super::{Id, NONE};
use crate::search::{Meter, Stop};

pub(crate) struct Block {
    /// The node by which the search entered it.
    pub entrance: Id,
    /// Its other nodes.
    pub rest: Vec<Id>,
}

/// The blocks that the `roots` lead to, if directions are ignored. Each comes after those beyond it.
pub(crate) fn blocks(
    graph: &IndexedGraph,
    roots: impl IntoIterator<Item = Id>,
    meter: &mut Meter,
) -> Result<Vec<Block>, Stop> {
    // The nodes that have no block yet, and the place that each was given among them.
    let (mut waiting, mut places) = (Vec::new(), vec![NONE; graph.len()]);
    // A node, how many of its edges are done, and the lowest place that its subtree touches.
    let (mut path, mut blocks) = (Vec::<(Id, usize, u32)>::new(), Vec::new());
    for root in roots {
        path.extend((places[root as usize] == NONE).then_some((root, 0, NONE)));
        while let Some((node, done, lowest)) = path.pop() {
            meter.work(1)?;
            if done == 0 {
                places[node as usize] = waiting.len() as u32;
                waiting.push(node);
            }
            if let Some(next) = graph.neighbours(node).nth(done) {
                path.push((node, done + 1, lowest.min(places[next as usize])));
                path.extend((places[next as usize] == NONE).then_some((next, 0, NONE)));
            } else if let Some((parent, _, parents_lowest)) = path.last_mut() {
                *parents_lowest = lowest.min(*parents_lowest);
                if lowest >= places[*parent as usize] {
                    let rest = waiting.split_off(places[node as usize] as usize);
                    rest.iter().for_each(|&done| places[done as usize] = NONE - 1);
                    blocks.push(Block { entrance: *parent, rest });
                }
            }
        }
    }
    Ok(blocks)
}

//! Moves the vacancies of one side of a cover toward those of the other, until they meet.
//!
//! Blocked cells leave one colour short here and the other short far away. A search for each pair
//! would cross the board every time. This is push-relabel: one search gives every node its height
//! above the nearest vacancy of the far side, and then all the vacancies roll downhill.

use std::collections::VecDeque;

use super::circuit::Circuit;
use super::cover::Cover;
use crate::search::{Meter, Stop};
use crate::tour::compact::Id;
use crate::tour::run::Run;

/// This many vacancies are quicker to fill by a search each.
const FEW: usize = 4;

const UNREACHED: u32 = u32::MAX / 2;

/// Fills most of the vacancies. Every edge of the circuit must join the two `sides`.
pub(super) fn push(
    circuit: &Circuit,
    sides: &[bool],
    cover: &mut Cover,
    run: &mut Run<'_, Id>,
) -> Result<(), Stop> {
    let vacancies = |node| std::iter::repeat_n(node, cover.vacancies(node) as usize);
    let (mut rolling, mut waiting): (VecDeque<_>, VecDeque<_>) =
        circuit.nodes().flat_map(vacancies).partition(|&node| sides[node as usize]);
    let mut before = usize::MAX;
    while (FEW + 1..before).contains(&rolling.len()) {
        before = rolling.len();
        waiting.retain(|&node| cover.vacancies(node) > 0);
        let mut heights = heights(circuit, cover, waiting.clone(), run.meter)?;
        // The heights go stale as vacancies are filled, so they are measured again after a while.
        for _ in 0..circuit.len() / 4 {
            let Some(node) = rolling.pop_front() else { break };
            if heights[node as usize] >= UNREACHED {
                return Ok(());
            }
            rolling.extend(roll(circuit, cover, &mut heights, node, run)?);
        }
    }
    Ok(())
}

/// How many edges must change hands before each node of the near side gets a new one.
fn heights(
    circuit: &Circuit,
    cover: &Cover,
    mut queue: VecDeque<Id>,
    meter: &mut Meter,
) -> Result<Vec<u32>, Stop> {
    let mut heights = vec![UNREACHED; circuit.len()];
    queue.iter().for_each(|&node| heights[node as usize] = 0);
    while let Some(far) = queue.pop_front() {
        meter.step()?;
        meter.work(circuit.edges.of(far).len() as u64)?;
        let height = heights[far as usize];
        for &near in circuit.edges.of(far) {
            if heights[near as usize] == UNREACHED && !cover.has(far, near) {
                heights[near as usize] = height;
                for mate in cover.loose_mates(circuit, near) {
                    if heights[mate as usize] == UNREACHED {
                        heights[mate as usize] = height + 1;
                        queue.push_back(mate);
                    }
                }
            }
        }
    }
    Ok(heights)
}

/// Gives `node` its lowest edge, and returns the node that lost an edge by it, if one did.
fn roll(
    circuit: &Circuit,
    cover: &mut Cover,
    heights: &mut [u32],
    node: Id,
    run: &mut Run<'_, Id>,
) -> Result<Option<Id>, Stop> {
    run.meter.step()?;
    run.meter.work(circuit.edges.of(node).len() as u64)?;
    let (mut best, mut lowest, mut second) = (None, UNREACHED, UNREACHED);
    for &next in circuit.edges.of(node).iter().filter(|&&next| !cover.has(node, next)) {
        let loser = cover.loose_mates(circuit, next).min_by_key(|&mate| heights[mate as usize]);
        let loser = loser.filter(|_| cover.vacancies(next) == 0);
        let height = loser.map_or(0, |loser| heights[loser as usize] + 1);
        second = second.min(height.max(lowest));
        if height < lowest {
            (best, lowest) = (Some((next, loser)), height);
        }
    }
    let Some((next, loser)) = best else {
        heights[node as usize] = UNREACHED;
        return Ok(Some(node));
    };
    // The next time, it takes its second choice, or the way back to the loser's.
    heights[node as usize] = second.min(lowest + 2);
    if let Some(loser) = loser {
        cover.unlink(circuit, next, loser, &mut run.observer);
    }
    cover.link(circuit, node, next, &mut run.observer);
    Ok(loser)
}

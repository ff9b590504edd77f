//! Joins the cycles of a cover in one sweep.
//!
//! Where the edges a-b and c-d lie on different cycles, and a-c and b-d are edges too, trading the
//! first two for the other two makes one cycle of both.

use petgraph::unionfind::UnionFind;

use super::circuit::Circuit;
use super::cover::Cover;
use crate::search::Stop;
use crate::tour::compact::Id;
use crate::tour::proofs::parts::Parts;
use crate::tour::run::Run;

/// Merges the `cycles` of `cover`, and returns how many are left.
pub(super) fn merge(
    circuit: &Circuit,
    cover: &mut Cover,
    cycles: &Parts,
    run: &mut Run<'_, Id>,
) -> Result<usize, Stop> {
    let (mut joined, mut left) = (UnionFind::new(cycles.count()), cycles.count());
    for a in 0..circuit.first_helper() {
        if left == 1 {
            break;
        }
        run.meter.step()?;
        run.meter.work(circuit.edges.of(a).len() as u64)?;
        for &c in circuit.edges.of(a) {
            let (ours, theirs) = (cycles.of(a), cycles.of(c));
            if ours == theirs || joined.find_mut(ours) == joined.find_mut(theirs) {
                continue;
            }
            run.meter.work(circuit.edges.of(c).len().min(circuit.edges.of(a).len()) as u64)?;
            let trade = cover.loose_mates(circuit, a).find_map(|b| {
                let d = cover.loose_mates(circuit, c).find(|&d| circuit.is_edge(b, d))?;
                Some([a, c, d, b, a])
            });
            if let Some(trail) = trade {
                cover.exchange(circuit, &trail, &mut run.observer);
                joined.union(ours, theirs);
                left -= 1;
            }
        }
    }
    Ok(left)
}

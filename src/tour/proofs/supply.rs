//! Hall's argument: some cells need more moves than their neighbours can supply.

use itertools::Itertools;

use crate::search::{Cause, Reason};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;

/// Fails if the distinct cells in `needy` cannot all get their moves.
pub(in crate::tour) fn check(
    graph: &Compact,
    ends: Ends<Id>,
    needy: &[Id],
) -> Result<(), Reason<Id>> {
    // How many needy cells have a move to each cell. No cell can serve more than two.
    let mut demands = vec![0_u8; graph.len()];
    for &next in needy.iter().flat_map(|&node| graph.successors(node)) {
        demands[next as usize] = 2.min(demands[next as usize] + 1);
    }
    let neighbours = graph.nodes().filter(|&node| demands[node as usize] > 0);
    if graph.is_reversible() {
        let moves_at = |node: Id| 2 - u64::from(ends.given().contains(&node));
        let needed = needy.iter().map(|&node| moves_at(node)).sum::<u64>();
        let needed = needed.saturating_sub(ends.spare() as u64);
        let others = neighbours.collect_vec();
        let supply = |&node: &Id| moves_at(node).min(demands[node as usize].into());
        let available = others.iter().map(supply).sum();
        if needed > available {
            let cause = Cause::Shortage { needed, available };
            return Err(Reason { cause, cells: needy.to_vec(), others });
        }
    } else {
        let has_last = !ends.closed && ends.to.is_none_or(|to| needy.contains(&to));
        let needed = (needy.len() as u64).saturating_sub(has_last.into());
        let others =
            neighbours.filter(|&node| ends.closed || ends.from != Some(node)).collect_vec();
        let available = others.len() as u64;
        if needed > available {
            let cause = Cause::Bottleneck { needed, available };
            return Err(Reason { cause, cells: needy.to_vec(), others });
        }
    }
    Ok(())
}

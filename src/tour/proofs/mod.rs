//! Proofs that there is no tour. Each takes linear time, and names the cells that show it.

pub(super) mod colours;
pub(super) mod cuts;
mod dead_ends;
pub(super) mod parts;
mod reach;
pub(super) mod strong;
pub(super) mod supply;

use self::colours::Colours;
use super::compact::{Compact, Id};
use super::ends::Ends;
use super::halt::Halt;
use crate::search::Meter;

/// The proofs that are cheap enough to try before any search. If none applies, this returns the
/// colours of the cells, provided that every move changes colour.
pub(super) fn at_a_glance(
    graph: &Compact,
    ends: Ends<Id>,
    meter: &mut Meter,
) -> Result<Option<Colours>, Halt> {
    meter.fits(2 * graph.bytes() + 32 * graph.len() as u64)?;
    if !graph.is_reversible() {
        dead_ends::one_way(graph)?;
        reach::one_way(graph, ends, meter)?;
    }
    let colours = Colours::of_connected(graph, ends.from.or(ends.to).unwrap_or(0), meter)?;
    if let Some(colours) = &colours {
        colours.check(ends)?;
    }
    dead_ends::single_neighbours(graph, ends)?;
    Ok(colours)
}

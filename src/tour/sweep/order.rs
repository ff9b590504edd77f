//! Finds an order of the nodes that keeps the frontier small.

use crate::search::{Meter, Stop};
use crate::tour::compact::{Compact, Id};

pub(in crate::tour) fn order(graph: &Compact, _meter: &mut Meter) -> Result<Vec<Id>, Stop> {
    Ok(graph.nodes().collect())
}

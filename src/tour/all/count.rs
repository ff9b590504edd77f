//! Chooses how to count.

use num_bigint::BigUint;

use super::circuit::Circuit;
use super::links::Links;
use super::walk::Walk;
use crate::search::{Meter, Stop};
use crate::tour::compact::{Compact, Id};
use crate::tour::ends::Ends;
use crate::tour::sweep::{self, Plan};

pub(super) fn count(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<BigUint, Stop> {
    if graph.len() == 1 || (graph.len() == 2 && ends.closed) {
        return Ok(u32::from(!ends.closed).into());
    }
    let circuit = Circuit::new(graph, ends, meter)?;
    let mut walk = Walk::new(&circuit.graph);
    meter.begin_stage("plan");
    let walk_steps = walk.estimate_steps(200, meter)?;
    let nodes = sweep::order(graph, meter)?;
    let order = circuit.sweep_order(graph, &nodes);
    let cycles = match Plan::new(&circuit.graph, &order) {
        Some(plan) if walk_steps > 1e4 => {
            meter.begin_stage("sweep");
            sweep::count(&plan, graph.len(), meter)?
        }
        _ => {
            meter.begin_stage("list");
            let mut cycles = 0_u64;
            while walk.advance(Links::tightest, meter)? {
                cycles += 1;
            }
            cycles.into()
        }
    };
    Ok(cycles * circuit.tours_per_cycle)
}

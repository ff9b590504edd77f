//! A question as a plain undirected graph, whose cycles through every vertex are the tours.
//!
//! It is the question's [`Circuit`] with a *joint* on each fixed edge: a vertex with two
//! neighbours, which a cycle must enter by one and leave by the other. So the walk and the sweep
//! need to know nothing of ends, one-way moves or fixed edges.

use itertools::Itertools;

use super::circuit::Circuit;
use crate::search::{Meter, Stop};
use crate::tour::compact::{Compact, Id, Lists, NONE};
use crate::tour::ends::Ends;
use crate::tour::halt::Halt;
use crate::tour::proofs;

pub(in crate::tour) struct Plain {
    /// A vertex lists the moves from its cell in move order. Joints have the highest numbers.
    pub graph: Compact,
    /// The cell that each vertex other than the joints stands for, unless it is a helper.
    cells: Vec<Option<Id>>,
    /// Where the tour is read from, if it has a given start.
    pub origin: Id,
}

impl Plain {
    /// Returns `None` if a glance shows that there is no tour. The graph needs three nodes.
    pub fn new(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let colours = match proofs::at_a_glance(graph, ends, meter) {
            Ok(colours) => colours,
            Err(Halt::Impossible(_)) => return Ok(None),
            Err(Halt::Stopped(stop)) => return Err(stop),
        };
        meter.fits(Self::bytes_for(graph))?;
        Self::of(&Circuit::new(graph, ends, colours.as_ref(), meter)?, meter).map(Some)
    }

    pub(super) fn of(circuit: &Circuit, meter: &mut Meter) -> Result<Self, Stop> {
        let is_fixed = |&node: &Id| node < circuit.fixed(node) && circuit.fixed(node) != NONE;
        let ties = circuit.nodes().filter(is_fixed).map(|a| [a, circuit.fixed(a)]).collect_vec();
        let mut joints = vec![None; circuit.len()];
        for (joint, tie) in (circuit.len() as Id..).zip(&ties) {
            tie.iter().for_each(|&side| joints[side as usize] = Some(joint));
        }
        let (len, items) = (circuit.len() + ties.len(), circuit.edges.items() + 4 * ties.len());
        let lists =
            Lists::build(len, items, meter, |vertex, list| match joints.get(vertex as usize) {
                Some(joint) => list.extend(circuit.edges.of(vertex).iter().chain(joint)),
                None => list.extend(ties[vertex as usize - circuit.len()]),
            })?;
        let cells = circuit.nodes().map(|node| circuit.cell(node)).collect();
        Ok(Self { graph: Compact::reversible(lists), cells, origin: circuit.anchor() })
    }

    /// A bound on the memory of `graph`, its plain form, a walk on that and the plan of a sweep.
    pub fn bytes_for(graph: &Compact) -> u64 {
        Circuit::bytes_for(graph) + 12 * graph.bytes() + 200 * graph.len() as u64
    }

    /// The cells that a path through these vertices visits.
    pub fn cells(&self, vertices: impl Iterator<Item = Id>) -> impl Iterator<Item = Id> {
        vertices.filter_map(|vertex| *self.cells.get(vertex as usize)?).dedup()
    }

    /// The order in which to sweep the vertices, given that of the cells. Helpers come last. A joint
    /// comes just before anything touches its sides, because it only ties the two together.
    pub fn sweep_order(&self, cells: &[Id]) -> Vec<Id> {
        let mut turns = vec![0; cells.len()];
        (0..).zip(cells).for_each(|(turn, &cell)| turns[cell as usize] = turn);
        let turn =
            |&vertex: &Id| self.cells[vertex as usize].map_or(NONE, |cell| turns[cell as usize]);
        let first_joint = self.cells.len() as Id;
        let mut is_listed = vec![false; self.graph.len()];
        let with_joints = |vertex: Id| {
            let touched = self.graph.neighbours(vertex).chain([vertex]);
            let joints = touched.filter_map(|near| self.graph.successors(near).last().copied());
            joints.filter(move |&joint| joint >= first_joint).chain([vertex])
        };
        let vertices = (0..first_joint).sorted_by_key(turn).flat_map(with_joints);
        vertices
            .filter(|&vertex| !std::mem::replace(&mut is_listed[vertex as usize], true))
            .collect()
    }
}

/// The tours of a graph with one or two nodes, which is too small to have a plain form.
pub(in crate::tour) fn tiny_tours(graph: &Compact, ends: Ends<Id>) -> Vec<Vec<Id>> {
    let routes = graph.nodes().permutations(graph.len());
    routes.filter(|route| graph.is_tour(&route.clone().into(), ends)).collect()
}

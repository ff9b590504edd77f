//! Shrinks a [`CycleProblem`] by taking the edges that are forced, and contracting their paths.
//!
//! A node with two edges needs both, which may leave its neighbours with two, and so on. Of each
//! path of forced edges only the two ends remain, with a fixed edge between them.

use super::cycle_problem::CycleProblem;
use super::edge_states::{EdgeStates, Status};
use super::undirected::UndirectedReduction;
use crate::search::Meter;
use crate::tour::graph::{AdjacencyLists, Id, IndexedGraph, NONE};
use crate::tour::run::Halt;

pub(crate) struct Kernel {
    /// The edges that are still open.
    graph: IndexedGraph,
    fixed: Vec<Id>,
    /// The node of the original problem that each node stands for.
    originals: Vec<Id>,
    /// The edges of the original problem that are forced, without its fixed ones.
    forced: Vec<(Id, Id)>,
}

impl Kernel {
    /// Fails if the forced edges rule out every tour. If they make one, no node remains.
    pub fn of(problem: &CycleProblem, meter: &mut Meter) -> Result<Self, Halt> {
        meter.fits(UndirectedReduction::bytes_for(problem.graph))?;
        let mut states = EdgeStates::new(&UndirectedReduction::of(problem, meter)?.graph, meter)?;
        if !states.propagate() {
            return Err(Halt::exhausted());
        }
        states.charge(meter)?;
        let (mut originals, mut forced) = (Vec::new(), Vec::new());
        let mut ids = vec![NONE; problem.len()];
        for node in problem.nodes() {
            meter.work(problem.edges.of(node).len() as u64)?;
            let taken = states.neighbours(node, Status::Taken);
            forced.extend(taken.filter(|&next| next < node).map(|next| (node, next)));
            if states.other_end(node).is_some() {
                ids[node as usize] = originals.len() as Id;
                originals.push(node);
            }
        }
        let edges = AdjacencyLists::build(originals.len(), 0, meter, |id, list| {
            let open = states.neighbours(originals[id as usize], Status::Open);
            list.extend(open.map(|next| ids[next as usize]));
        })?;
        let other_end = |&node: &Id| states.other_end(node).filter(|&end| end != node);
        let fixed: Vec<_> = originals
            .iter()
            .map(|node| other_end(node).map_or(NONE, |end| ids[end as usize]))
            .collect();
        Ok(Self { graph: IndexedGraph::reversible(edges), fixed, originals, forced })
    }

    pub fn problem(&self) -> CycleProblem<'_> {
        CycleProblem::with_fixed_edges(&self.graph, self.fixed.clone())
    }

    /// The edges that the original problem must choose, given those chosen in the kernel.
    pub fn expand(&self, chosen: impl Iterator<Item = (Id, Id)>) -> impl Iterator<Item = (Id, Id)> {
        let original = |id: Id| self.originals[id as usize];
        chosen.map(move |(a, b)| (original(a), original(b))).chain(self.forced.iter().copied())
    }
}

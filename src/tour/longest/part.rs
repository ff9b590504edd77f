//! The same question about some of the cells (an induced subgraph).

use super::longest_cycle::LongestCycle;
use crate::search::{Meter, Stop};
use crate::tour::graph::{
    AdjacencyLists, Ends, Id, IndexedGraph, NONE, TourProblem, blocks, strong_components,
};

pub(super) struct Part {
    graph: IndexedGraph,
    ends: Ends<Id>,
    /// The cell of the whole that each node stands for.
    pub cells: Vec<Id>,
}

impl Part {
    /// The cells must include the given ends, and those of the required moves.
    pub fn of(whole: TourProblem, cells: Vec<Id>, meter: &mut Meter) -> Result<Self, Stop> {
        meter.work(whole.graph.len() as u64)?;
        let mut ids = vec![NONE; whole.graph.len()];
        (0..).zip(&cells).for_each(|(id, &cell)| ids[cell as usize] = id);
        let id = |&cell: &Id| ids[cell as usize];
        let successors = AdjacencyLists::build(cells.len(), 0, meter, |node, list| {
            let moves = whole.graph.successors(cells[node as usize]);
            list.extend(moves.iter().map(id).filter(|&next| next != NONE));
        })?;
        let required = whole.graph.required().pairs().iter().map(|pair| pair.each_ref().map(id));
        let graph = whole.graph.with_moves(successors, meter)?.requiring(required.collect());
        Ok(Self { graph, ends: whole.ends.map(id), cells })
    }

    pub fn problem(&self) -> TourProblem<'_> {
        TourProblem { graph: &self.graph, ends: self.ends }
    }

    /// A route of this part, in the cells of the whole.
    pub fn in_whole(&self, route: impl IntoIterator<Item = Id>) -> Vec<Id> {
        route.into_iter().map(|node| self.cells[node as usize]).collect()
    }
}

/// Sets of cells such that every route with a move lies within one of them, the largest first. They
/// are the blocks that have all that the route must visit, once it is made a cycle.
pub(super) fn separate(question: TourProblem, meter: &mut Meter) -> Result<Vec<Vec<Id>>, Stop> {
    let problem = LongestCycle::of(question, meter)?;
    let graph = &problem.graph;
    let strong = strong_components(graph.len(), |node| graph.successors(node), meter)?;
    let on_cycles = AdjacencyLists::build(graph.len(), graph.moves(), meter, |node, list| {
        list.extend(graph.successors(node).iter().filter(|&&n| strong.of(n) == strong.of(node)));
    })?;
    let graph = graph.with_moves(on_cycles, meter)?;
    let needed = problem.count_needed(graph.nodes());
    let mut parts = Vec::new();
    for block in blocks(&graph, graph.nodes(), meter)? {
        let mut nodes = block.rest;
        nodes.push(block.entrance);
        if nodes.len() >= 3 && problem.count_needed(nodes.iter().copied()) == needed {
            nodes.retain(|&node| Some(node) != problem.terminal);
            nodes.sort_unstable();
            parts.push(nodes);
        }
    }
    parts.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    Ok(parts)
}

//! The board or graph that a tour question is about, before its nodes are numbered.

use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};

use super::graph::{AdjacencyLists, Ends, Id, IndexedGraph, Numbered, OffsetGraph};
use super::reduce::Demands;
use super::run::Run;
use crate::search::{Meter, SearchError, Stop, Verdict};

/// A graph or a board.
pub(crate) trait TourGraph<N> {
    /// The number of nodes, unless they are endless.
    fn len(&self) -> Option<u64>;

    fn contains(&self, node: &N) -> bool;

    fn number(&self, meter: &mut Meter) -> Result<Numbered<N>, Stop>;

    /// The same numbering for the backtracker alone, if that is quicker to make than `number`.
    fn number_with_offsets(&self, _: &mut Meter) -> Option<Result<Numbered<N, OffsetGraph>, Stop>> {
        None
    }

    /// Puts the nodes in place of their numbers, in a verdict about `number_with_offsets`.
    fn name(&self, numbered: Numbered<N, OffsetGraph>, verdict: Verdict<Id>) -> Verdict<N>
    where
        N: Clone + PartialEq,
    {
        numbered.into_named(verdict)
    }

    /// A verdict that the structure of a board gives faster than numbering it would.
    fn shortcut(&self, _ends: &Ends<N>, _run: &mut Run<'_, N>) -> Option<Verdict<N>> {
        None
    }
}

/// A graph and its demands by number, or what stopped the numbering.
type NumberedWith<N> = Result<(Numbered<N>, Demands<Id>), Stop>;

impl<N: Clone + PartialEq> dyn TourGraph<N> + '_ {
    /// Numbers the nodes and the demands. It refuses demands that are no moves.
    pub(super) fn number_with(
        &self,
        demands: &Demands<N>,
        meter: &mut Meter,
    ) -> Result<NumberedWith<N>, SearchError> {
        let both = self.number(meter).and_then(|numbered| {
            Ok(demands.numbered(&numbered, meter)?.map(|demands| (numbered, demands)))
        });
        both.map_or_else(|stop| Ok(Err(stop)), |both| both.map(Ok))
    }

    /// Refuses a question that makes no sense here.
    pub fn check(&self, ends: &Ends<N>) -> Result<(), SearchError> {
        let len = self.len().ok_or(SearchError::Infinite)?;
        match ends {
            _ if len == 0 => Err(SearchError::NoCells),
            Ends { from: Some(from), .. } if !self.contains(from) => Err(SearchError::NoSuchStart),
            Ends { to: Some(to), .. } if !self.contains(to) => Err(SearchError::NoSuchEnd),
            Ends { to: Some(_), closed: true, .. } => Err(SearchError::ClosedWithEnd),
            Ends { from: Some(from), to: Some(to), .. } if from == to && len > 1 => {
                Err(SearchError::SameEnds)
            }
            _ => Ok(()),
        }
    }
}

/// Any petgraph graph.
pub(super) struct Petgraph<G>(pub G);

impl<G> TourGraph<G::NodeId> for Petgraph<G>
where
    G: IntoNeighbors + IntoNodeIdentifiers + NodeIndexable,
{
    fn len(&self) -> Option<u64> {
        Some(self.0.node_identifiers().count() as u64)
    }

    fn contains(&self, node: &G::NodeId) -> bool {
        self.0.node_identifiers().any(|other| other == *node)
    }

    fn number(&self, meter: &mut Meter) -> Result<Numbered<G::NodeId>, Stop> {
        let graph = self.0;
        meter
            .fits((graph.node_bound() as u64).saturating_mul(8 + size_of::<G::NodeId>() as u64))?;
        let nodes: Vec<_> = graph.node_identifiers().collect();
        // petgraph's indices may have gaps; ours have none.
        let mut ids = vec![0; graph.node_bound()];
        for (id, &node) in nodes.iter().enumerate() {
            ids[graph.to_index(node)] = id as Id;
        }
        let mut listed_by = vec![Id::MAX; nodes.len()];
        let successors = AdjacencyLists::build(nodes.len(), 0, meter, |id, list| {
            for next in graph.neighbors(nodes[id as usize]).map(|next| ids[graph.to_index(next)]) {
                if next != id && std::mem::replace(&mut listed_by[next as usize], id) != id {
                    list.push(next);
                }
            }
        })?;
        Ok(Numbered { graph: IndexedGraph::new(successors, meter)?, nodes })
    }
}

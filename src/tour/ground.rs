//! What a tour runs on, before it is numbered for the engines.

use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};

use super::compact::{Compact, Id, Lists};
use super::ends::Ends;
use super::patterns::Patterned;
use super::run::Run;
use crate::search::{Meter, Route, SearchError, Stop, Verdict};

/// A graph or a board.
pub(crate) trait Ground<N> {
    /// The number of nodes, unless they are endless.
    fn len(&self) -> Option<u64>;

    fn contains(&self, node: &N) -> bool;

    fn number(&self, meter: &mut Meter) -> Result<Numbered<N>, Stop>;

    /// The same numbering for the backtracker alone, if that is quicker to make than `number`.
    fn number_as_patterns(&self, _: &mut Meter) -> Option<Result<Numbered<N, Patterned>, Stop>> {
        None
    }

    /// A verdict that the ground's own structure gives faster than numbering it would.
    fn shortcut(&self, _ends: &Ends<N>, _run: &mut Run<'_, N>) -> Option<Verdict<N>> {
        None
    }
}

impl<N: PartialEq> dyn Ground<N> + '_ {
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

/// A graph, and the node that each number stands for.
pub(crate) struct Numbered<N, G = Compact> {
    pub graph: G,
    pub nodes: Vec<N>,
}

impl<N: Clone + PartialEq, G> Numbered<N, G> {
    pub fn node(&self, id: Id) -> N {
        self.nodes[id as usize].clone()
    }

    /// The numbers of ends that have passed `check`.
    pub fn ids(&self, ends: &Ends<N>) -> Ends<Id> {
        let position = |end: &N| self.nodes.iter().position(|node| node == end);
        ends.map(|end| position(end).expect("the ends were checked") as Id)
    }

    /// Puts the nodes in place of their numbers. The graph goes first, to make room for them.
    pub fn into_named(self, verdict: Verdict<Id>) -> Verdict<N> {
        drop(self.graph);
        verdict.map_nodes(|id| self.nodes[id as usize].clone())
    }
}

impl<N: Clone + PartialEq> Numbered<N> {
    /// Whether a move leads from the last node of `tour` back to its first.
    pub fn closes(&self, tour: &Route<N>) -> bool {
        let ends = self.ids(&Ends { from: tour.first(), to: tour.last(), closed: false });
        tour.len() >= 3 && ends.to.zip(ends.from).is_some_and(|(a, b)| self.graph.is_move(a, b))
    }
}

/// Any petgraph graph.
pub(super) struct Petgraph<G>(pub G);

impl<G> Ground<G::NodeId> for Petgraph<G>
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
        let successors = Lists::build(nodes.len(), 0, meter, |id, list| {
            for next in graph.neighbors(nodes[id as usize]).map(|next| ids[graph.to_index(next)]) {
                if next != id && std::mem::replace(&mut listed_by[next as usize], id) != id {
                    list.push(next);
                }
            }
        })?;
        Ok(Numbered { graph: Compact::new(successors, meter)?, nodes })
    }
}

//! A petgraph graph as a space.

use std::cell::OnceCell;
use std::hash::Hash;

use itertools::Itertools;
use petgraph::visit::{EdgeRef, IntoEdges, IntoNodeIdentifiers};
use rustc_hash::FxHashMap;

use super::space::{Space, is_valid, tidy};
use crate::search::{SearchError, Weight};

/// A petgraph graph as a space. Its edge weights are the costs, with `()` as one per move.
///
/// This reads every edge once, since a negative cost anywhere would make "cheapest" a lie.
///
/// ```
/// use hoofprint::path;
/// use hoofprint::petgraph::graphmap::UnGraphMap;
///
/// let roads = UnGraphMap::<_, f64>::from_edges([("s", "v", 6.0), ("v", "t", 6.0), ("s", "t", 10.5)]);
/// let answer = path::between(path::graph(&roads), "s", "t").run()?;
/// assert_eq!(answer.found().map(|path| path.cost), Some(10.5));
/// # Ok::<(), hoofprint::SearchError>(())
/// ```
pub fn graph<G>(graph: G) -> impl Space<Node = G::NodeId, Cost = CostOf<G>>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeWeight: Weight> + IntoNodeIdentifiers,
{
    let costs = || graph.edge_references().map(|edge| edge.weight().cost());
    GraphSpace {
        graph,
        valid_costs: costs().all(is_valid),
        equal_costs: costs().all_equal(),
        incoming: OnceCell::new(),
    }
}

type CostOf<G> = <<G as petgraph::visit::Data>::EdgeWeight as Weight>::Cost;
type Moves<G> = Vec<(<G as petgraph::visit::GraphBase>::NodeId, CostOf<G>)>;

struct GraphSpace<G: IntoEdges<EdgeWeight: Weight>> {
    graph: G,
    valid_costs: bool,
    equal_costs: bool,
    /// Built when first needed, because not every petgraph type can list incoming edges.
    incoming: OnceCell<FxHashMap<G::NodeId, Moves<G>>>,
}

impl<G> Space for GraphSpace<G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeWeight: Weight> + IntoNodeIdentifiers,
{
    type Node = G::NodeId;
    type Cost = CostOf<G>;

    fn successors(&self, node: &G::NodeId) -> Moves<G> {
        tidy(node, self.graph.edges(*node).map(|edge| (edge.target(), edge.weight().cost())))
    }

    fn predecessors(&self, node: &G::NodeId) -> Option<Moves<G>> {
        let incoming = self.incoming.get_or_init(|| {
            let mut incoming = FxHashMap::<_, Vec<_>>::default();
            for from in self.graph.node_identifiers() {
                for (to, cost) in self.successors(&from) {
                    incoming.entry(to).or_default().push((from, cost));
                }
            }
            incoming
        });
        Some(incoming.get(node).cloned().unwrap_or_default())
    }

    fn has_equal_costs(&self) -> bool {
        self.equal_costs
    }

    fn contains(&self, node: &G::NodeId) -> bool {
        self.graph.node_identifiers().contains(node)
    }

    fn check(&self) -> Result<(), SearchError> {
        self.valid_costs.then_some(()).ok_or(SearchError::BadCost)
    }
}

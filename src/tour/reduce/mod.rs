//! Reduces every tour question to the Hamiltonian cycle problem on an undirected graph.
//!
//! [`Demands`] take moves out of the graph, and [`CycleProblem::new`] turns what is left of the
//! question into nodes and edges. The solver's stages and the counter work on its result, and so
//! need no case for open tours, given ends, or one-way and required moves. Each solution stands for
//! exactly one tour.
//!
//! [`EdgeStates`] works out which edges are forced by others, and [`Kernel`] uses that to shrink a
//! problem.

mod cycle_problem;
mod demands;
mod edge_states;
mod kernel;
mod undirected;
mod waypoints;

pub(super) use cycle_problem::{CycleProblem, walk};
pub(super) use demands::{Constrained, Demands};
pub(super) use edge_states::{ArcId, EdgeStates};
pub(super) use kernel::Kernel;
pub(super) use undirected::{UndirectedReduction, tiny_tours};

//! Guesses how many ways a partial tour can be finished, by belief propagation.
//!
//! Each end of an edge has *odds*: how much the rest of the graph favours taking that edge. A
//! vertex that lacks k edges then has a *weight*: the sum, over every choice of k of its undecided
//! edges, of the product of their odds. The guess for a partial tour is the product of its vertices'
//! weights (the Bethe approximation for 2-factors). A poor guess widens the error of the estimate,
//! but cannot bias it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::scientific::Scientific;
use crate::search::{Meter, Stop};
use crate::tour::graph::{Id, IndexedGraph};

/// The rounds of belief propagation. More gain nothing that can be measured.
const ROUNDS: u32 = 200;

/// No odds are further from even than this, so that every tour keeps a chance.
const MAX_ODDS: f64 = 1e4;

/// The weight of a vertex if it lacks no edge, one or two.
#[derive(Clone, Copy)]
pub(super) struct Weights(pub [f64; 3]);

impl Weights {
    const WITHOUT_EDGES: Self = Self([1.0, 0.0, 0.0]);

    /// With one more undecided edge.
    pub fn with(self, odds: f64) -> Self {
        self.and(Self([1.0, odds, 0.0]))
    }

    /// With the undecided edges of both.
    fn and(self, Self([_, one, two]): Self) -> Self {
        Self([1.0, self.0[1] + one, self.0[2] + self.0[1] * one + two])
    }

    /// The odds that this vertex gives a further edge: with it, it would lack one and not two.
    fn odds(self) -> f64 {
        let odds = if self.0[2] == 0.0 { MAX_ODDS } else { self.0[1] / self.0[2] };
        odds.clamp(1.0 / MAX_ODDS, MAX_ODDS)
    }
}

/// One end of an edge.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub vertex: Id,
    pub odds: f64,
    /// The weights of the vertex once this edge and all before it are decided.
    pub after: Weights,
}

impl End {
    pub fn is_last(&self) -> bool {
        self.after.0[1] == 0.0
    }
}

/// The edges of an undirected graph in the order in which they are decided.
pub(super) struct Plan {
    pub vertices: usize,
    pub edges: Vec<[End; 2]>,
    /// The guess before any edge is decided.
    pub guess: Scientific,
    /// The most vertices at once that have some of their edges decided, but not all.
    pub width: u64,
}

impl Plan {
    pub fn new(graph: &IndexedGraph, meter: &mut Meter) -> Result<Self, Stop> {
        meter.fits(Self::bytes_for(graph.len(), graph.moves() / 2) + 4 * graph.bytes())?;
        let mut edges = fewest_choices_first(graph, meter)?;
        for _ in 0..ROUNDS {
            look_ahead(graph.len(), &mut edges, meter)?;
            update_odds(graph.len(), &mut edges, meter)?;
        }
        let weights = look_ahead(graph.len(), &mut edges, meter)?;
        let guess = weights.iter().fold(Scientific::ONE, |guess, weight| guess.times(weight.0[2]));
        Ok(Self { vertices: graph.len(), width: width(graph.len(), &edges), edges, guess })
    }

    pub fn bytes_for(vertices: usize, edges: usize) -> u64 {
        48 * vertices as u64 + 80 * edges as u64
    }
}

/// The edges, vertex by vertex. Next is always the vertex with the fewest edges undecided, as in
/// Warnsdorff's rule, because a sample that is to fail had better fail early.
fn fewest_choices_first(graph: &IndexedGraph, meter: &mut Meter) -> Result<Vec<[End; 2]>, Stop> {
    let mut left: Vec<_> = graph.nodes().map(|v| graph.successors(v).len() as u32).collect();
    let mut queue: BinaryHeap<_> = graph.nodes().map(|v| Reverse((left[v as usize], v))).collect();
    let mut edges = Vec::with_capacity(graph.moves() / 2);
    while let Some(Reverse((_, vertex))) = queue.pop() {
        if std::mem::take(&mut left[vertex as usize]) == 0 {
            continue;
        }
        meter.work(8 * graph.successors(vertex).len() as u64)?;
        for &next in graph.successors(vertex) {
            if left[next as usize] > 0 {
                left[next as usize] -= 1;
                queue.push(Reverse((left[next as usize], next)));
                let end = |vertex| End { vertex, odds: 1.0, after: Weights::WITHOUT_EDGES };
                edges.push([end(vertex), end(next)]);
            }
        }
    }
    Ok(edges)
}

/// Sets `after` at every end, and returns the weights of each vertex with all its edges.
fn look_ahead(len: usize, edges: &mut [[End; 2]], meter: &mut Meter) -> Result<Vec<Weights>, Stop> {
    let mut weights = vec![Weights::WITHOUT_EDGES; len];
    for end in edges.as_flattened_mut().iter_mut().rev() {
        meter.work(1)?;
        end.after = weights[end.vertex as usize];
        weights[end.vertex as usize] = end.after.with(end.odds);
    }
    Ok(weights)
}

/// Moves each end's odds halfway to those that the other end gives. Whole steps would oscillate.
fn update_odds(len: usize, edges: &mut [[End; 2]], meter: &mut Meter) -> Result<(), Stop> {
    let mut earlier = vec![Weights::WITHOUT_EDGES; len];
    for edge in edges {
        meter.work(2)?;
        let [a, b] = edge.map(|end| earlier[end.vertex as usize].and(end.after).odds());
        for (end, given) in edge.iter_mut().zip([b, a]) {
            end.odds = (end.odds * given).sqrt();
            earlier[end.vertex as usize] = earlier[end.vertex as usize].with(end.odds);
        }
    }
    Ok(())
}

fn width(len: usize, edges: &[[End; 2]]) -> u64 {
    let (mut is_begun, mut now, mut most) = (vec![false; len], 0, 0);
    for end in edges.as_flattened() {
        now += u64::from(!std::mem::replace(&mut is_begun[end.vertex as usize], true));
        most = most.max(now + 1);
        now -= u64::from(end.is_last());
    }
    most
}

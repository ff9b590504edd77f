//! Finds an order of the nodes that keeps the states few.
//!
//! The order decides everything: along a board rather than across it is the difference between a
//! second and never, and even then a ragged front beats a straight one many times over. So the order
//! is searched for. It starts from one end of the graph and is then annealed, by swapping nodes
//! that follow each other, for as long as that is cheap next to the sweep itself.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::search::{DEFAULT_SEED, Meter, Random, Stop};
use crate::tour::compact::{Compact, Id};

/// Numbers of states are kept as logarithms, with this many units to a doubling.
const DOUBLING: i64 = 16;

/// How much a frontier node multiplies the states, by the number of its swept neighbours: by 2.3
/// for one, and then by about 3, for it may have no edge, one edge or both.
const WEIGHTS: [i64; 5] = [0, 19, 24, 25, 26];

/// A node with more neighbours than this can only be swept after most of them, and tells nothing
/// of where they lie.
const HUB_DEGREE: usize = 64;

/// The most nodes and edges that one round of annealing may look at.
const MOST_WORK: f64 = 5e7;

#[derive(Clone)]
pub(in crate::tour) struct Order {
    pub nodes: Vec<Id>,
    /// A guess at the states that a sweep would meet in all.
    pub states: f64,
}

impl Order {
    /// A good order for an undirected graph. `rival` is the cost of another method, in states,
    /// which limits what a better order is worth.
    pub fn find(graph: &Compact, rival: f64, meter: &mut Meter) -> Result<Self, Stop> {
        let mut random = Random::new(DEFAULT_SEED);
        let mut settle = |mut nodes: Vec<Id>| {
            nodes.sort_by_key(|&node| is_hub(graph, node));
            let mut order = Self { nodes, states: 0.0 };
            order.shake(graph, 0, &mut random, meter).map(|()| order)
        };
        let (given, found) = (settle(graph.nodes().collect())?, settle(end_to_end(graph))?);
        let mut best = if given.states < found.states { given } else { found.clone() };
        for passes in (2..).map(|round| 1_i64 << round) {
            let work = 2.0 * passes as f64 * (graph.len() + graph.moves()) as f64;
            if work > (best.states.min(rival) / 2.0).min(MOST_WORK) {
                break;
            }
            // The best so far may face the wrong way, so the other gets a fresh chance too.
            for mut order in [best.clone(), found.clone()] {
                for left in (0..passes).rev() {
                    order.shake(graph, DOUBLING * left / passes, &mut random, meter)?;
                    if order.states < best.states {
                        best.clone_from(&order);
                    }
                }
            }
        }
        Ok(best)
    }

    /// Goes through the order once. Each node gives way to the next if that leaves fewer states,
    /// or by chance: the odds halve for each `heat` by which it leaves more.
    fn shake(
        &mut self,
        graph: &Compact,
        heat: i64,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut front = Front { graph, levels: vec![0; graph.len()] };
        let mut size = 0;
        self.states = 0.0;
        for now in 0..self.nodes.len() {
            meter.work(graph.successors(self.nodes[now]).len() as u64)?;
            let mut growth = front.growth(self.nodes[now]);
            if let Some(other) = self.nodes.get(now + 1).map(|&next| front.growth(next)) {
                let luck = i64::from(2 * random.next().leading_zeros() + random.below(2));
                if 2 * (other - growth) < heat * luck {
                    self.nodes.swap(now, now + 1);
                    growth = other;
                }
            }
            front.sweep(self.nodes[now]);
            size += growth;
            self.states += from_logarithm(size);
        }
        Ok(())
    }
}

/// Roughly. Unlike `exp2`, this gives the same on every machine.
fn from_logarithm(size: i64) -> f64 {
    let (doublings, rest) = (size / DOUBLING, size % DOUBLING);
    let power = (1_u64 << doublings.min(62)) as f64 * (1 + (doublings - 62).max(0)) as f64;
    power * (1.0 + rest as f64 / DOUBLING as f64)
}

/// A sweep in outline, without its states.
struct Front<'a> {
    graph: &'a Compact,
    /// Each node's place in `WEIGHTS`. A swept node has the last, where it can gain no more.
    levels: Vec<u8>,
}

impl Front<'_> {
    const TOP: u8 = WEIGHTS.len() as u8 - 1;

    /// What sweeping `node` next would add to the logarithm of the states.
    fn growth(&self, node: Id) -> i64 {
        let weight = |level: u8| WEIGHTS[usize::from(level.min(Self::TOP))];
        let gain = |&next: &Id| {
            weight(self.levels[next as usize] + 1) - weight(self.levels[next as usize])
        };
        self.graph.successors(node).iter().map(gain).sum::<i64>()
            - weight(self.levels[node as usize])
    }

    fn sweep(&mut self, node: Id) {
        self.levels[node as usize] = Self::TOP;
        for &next in self.graph.successors(node) {
            self.levels[next as usize] = Self::TOP.min(self.levels[next as usize] + 1);
        }
    }
}

fn is_hub(graph: &Compact, node: Id) -> bool {
    graph.successors(node).len() > HUB_DEGREE
}

/// The nodes by how much nearer they are to one far end of the graph than to the other.
fn end_to_end(graph: &Compact) -> Vec<Id> {
    let from_farthest = |of: &[i32]| distances(graph, of.iter().position_max().unwrap_or(0) as Id);
    let one = from_farthest(&distances(graph, 0));
    let other = from_farthest(&one);
    graph.nodes().sorted_by_key(|&node| one[node as usize] - other[node as usize]).collect()
}

/// The moves from `start` to each node, or -1. Hubs are no short cuts.
fn distances(graph: &Compact, start: Id) -> Vec<i32> {
    let mut distances = vec![-1; graph.len()];
    distances[start as usize] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(node) = queue.pop_front() {
        for &next in graph.successors(node) {
            if distances[next as usize] < 0 && !is_hub(graph, next) {
                distances[next as usize] = distances[node as usize] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

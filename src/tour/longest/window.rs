//! Lengthens a cycle by solving a small part of it exactly (large neighbourhood search).
//!
//! The *window* is the nodes near one that the cycle misses. Each stretch of the cycle outside the
//! window stays as it is, and is stood in for by one node with two required moves.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::longest_cycle::LongestCycle;
use super::matching::Matching;
use super::sat::{CycleSat, Progress};
use crate::search::{Meter, Random, Stop};
use crate::tour::graph::{AdjacencyLists, Id, RequiredMoves};

/// Half the windows have this many nodes, a quarter twice as many, and so on.
pub(super) const LEAST_SIZE: usize = 32;

/// The steps that the search of a window may take, for each of its nodes.
const STEPS_PER_NODE: u64 = 500;

/// Tries one window at random, and returns a longer cycle if it finds one.
pub(super) fn lengthen(
    problem: &LongestCycle,
    cycle: &[Id],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Vec<Id>>, Stop> {
    meter.steps(1 + problem.graph.len() as u64 / 16)?;
    let nodes = choose(problem, cycle, random);
    let ids: FxHashMap<Id, Id> = nodes.iter().copied().zip(0..).collect();
    let visits = cycle.iter().positions(|node| ids.contains_key(node)).collect_vec();
    if visits.len() < 2 {
        return Ok(None);
    }
    let stretches = visits.iter().circular_tuple_windows().filter_map(|(&from, &to)| {
        let places = (from + 1..).map(|place| place % cycle.len()).take_while(|&place| place != to);
        let inner = places.map(|place| cycle[place]).collect_vec();
        (!inner.is_empty()).then(|| Stretch { from: ids[&cycle[from]], inner, to: ids[&cycle[to]] })
    });
    let window = Window { stretches: stretches.collect(), nodes, ids };

    let small = window.problem(problem, meter)?;
    let step = if small.parity(meter)?.is_some() { 2 } else { 1 };
    let least = visits.len() + window.stretches.len() + step;
    let matching = Matching::of(&small.graph, meter)?;
    if matching.bound() < least {
        return Ok(None);
    }
    meter.steps(small.graph.moves() as u64 * 16)?;
    let until = meter.stats.expanded + STEPS_PER_NODE * window.nodes.len() as u64;
    match CycleSat::new(&small, matching, 0, meter)?.resume(&small, least, until, meter)? {
        Progress::Found(longer) => Ok(Some(window.expand(&longer))),
        Progress::Exhausted | Progress::Paused => Ok(None),
    }
}

/// The nodes nearest to a missed one, and half the time to an end of the route too.
fn choose(problem: &LongestCycle, cycle: &[Id], random: &mut Random) -> Vec<Id> {
    let graph = &problem.graph;
    let size = (LEAST_SIZE << random.next().trailing_zeros().min(4)).min(graph.len() / 2);
    let mut is_listed = vec![false; graph.len()];
    cycle.iter().for_each(|&node| is_listed[node as usize] = true);
    let missed = graph.nodes().filter(|&node| !is_listed[node as usize]).collect_vec();
    let mut nodes = vec![missed[random.below(missed.len() as u32) as usize]];
    if problem.terminal.is_some() && random.below(2) == 0 {
        nodes.push(cycle[if random.below(2) == 0 { 0 } else { cycle.len() - 2 }]);
    }

    is_listed.fill(false);
    nodes.iter().chain(&problem.terminal).for_each(|&node| is_listed[node as usize] = true);
    for place in 0.. {
        let Some(&node) = nodes.get(place).filter(|_| nodes.len() < size) else { break };
        let is_new = |&next: &Id| !std::mem::replace(&mut is_listed[next as usize], true);
        nodes.extend(graph.neighbours(node).filter(is_new).take(size));
    }
    nodes.extend(problem.terminal);
    nodes
}

struct Window {
    nodes: Vec<Id>,
    /// The place of each in `nodes`, which is its number in the window.
    ids: FxHashMap<Id, Id>,
    /// They are numbered after the nodes.
    stretches: Vec<Stretch>,
}

struct Stretch {
    from: Id,
    inner: Vec<Id>,
    to: Id,
}

impl Window {
    fn problem(&self, whole: &LongestCycle, meter: &mut Meter) -> Result<LongestCycle, Stop> {
        let (graph, id) = (&whole.graph, |node: &Id| self.ids.get(node).copied());
        let within = |[a, b]: &[Id; 2]| Some([id(a)?, id(b)?]);
        let stand_ins = (self.nodes.len() as Id..).zip(&self.stretches);
        let links =
            stand_ins.flat_map(|(node, stretch)| [[stretch.from, node], [node, stretch.to]]);
        let links: RequiredMoves = links.collect();
        let len = self.nodes.len() + self.stretches.len();
        let successors = AdjacencyLists::build(len, 0, meter, |node, list| {
            let moves = self.nodes.get(node as usize).map_or(&[][..], |&n| graph.successors(n));
            list.extend(moves.iter().filter_map(id));
            let is_forward = |place: u32| links.pairs()[place as usize][0] == node;
            let linked =
                links.at(node).filter(|&(place, _)| graph.is_reversible() || is_forward(place));
            list.extend(linked.map(|(_, next)| next));
        })?;
        let required = graph.required().pairs().iter().filter_map(within);
        let required = required.chain(links.pairs().iter().copied()).collect();
        let graph = graph.with_moves(successors, meter)?.requiring(required);
        Ok(LongestCycle { graph, anchor: whole.anchor.as_ref().and_then(id), terminal: None })
    }

    /// The cycle of the whole graph that one of the window stands for.
    fn expand(&self, cycle: &[Id]) -> Vec<Id> {
        let mut whole = Vec::new();
        for (&previous, &node) in cycle.iter().circular_tuple_windows() {
            match (node as usize).checked_sub(self.nodes.len()).map(|index| &self.stretches[index])
            {
                None => whole.push(self.nodes[node as usize]),
                Some(stretch) if stretch.from == previous => whole.extend(&stretch.inner),
                Some(stretch) => whole.extend(stretch.inner.iter().rev()),
            }
        }
        whole
    }
}

//! Turns any question about tours into one about the cycles through every vertex of an undirected
//! graph, so that the engines need to know nothing of ends or one-way moves.
//!
//! The tool is the *joint*: a vertex with two neighbours, which a cycle must enter by one and leave
//! by the other. An open tour is closed through a joint, whose sides lead to its two ends. With
//! one-way moves every node is a joint too, between a door in and a door out.

use crate::search::{Meter, Stop};
use crate::tour::compact::{Compact, Id, Lists};
use crate::tour::ends::Ends;

/// The vertices are the nodes under their own numbers, then their doors, then those that close an
/// open tour. A vertex that leads on to nodes lists them in move order.
pub(super) struct Circuit {
    pub graph: Compact,
    /// From here, by its first edge, a cycle reads as the tour.
    pub origin: Id,
    /// Two where a cycle stands for both directions of an open tour.
    pub tours_per_cycle: u32,
}

impl Circuit {
    /// The graph needs two nodes, or three for a closed tour.
    pub fn new(graph: &Compact, ends: Ends<Id>, meter: &mut Meter) -> Result<Self, Stop> {
        let len = graph.len();
        meter.fits(bytes_needed(graph))?;
        let vertices = if graph.is_reversible() { len } else { 3 * len };
        let mut edges = vec![Vec::new(); vertices];
        let doors = |node: Id| doors(graph, node);
        for node in graph.nodes() {
            meter.work(1 + graph.successors(node).len() as u64)?;
            let [way_in, way_out] = doors(node);
            edges[way_out as usize].extend(graph.successors(node).iter().map(|&to| doors(to)[0]));
            if !graph.is_reversible() {
                let before = graph.predecessors(node).iter().map(|&from| doors(from)[1]);
                edges[way_in as usize].extend(before);
                join(&mut edges, node, way_out);
                join(&mut edges, node, way_in);
            }
        }
        let (origin, tours_per_cycle) = match ends.closed {
            true => (ends.from.unwrap_or(0), 1),
            false => close(graph, ends, &mut edges),
        };
        let items = edges.iter().map(Vec::len).sum();
        let lists = Lists::build(edges.len(), items, meter, |vertex, list| {
            list.extend(&edges[vertex as usize]);
        })?;
        Ok(Self { graph: Compact::reversible(lists), origin, tours_per_cycle })
    }

    /// The order in which to sweep the vertices, given that of the nodes of `graph`. A joint comes
    /// before anything touches its sides, because it only ties the two together.
    pub fn sweep_order(&self, graph: &Compact, nodes: &[Id]) -> Vec<Id> {
        let mut order = Vec::with_capacity(self.graph.len());
        let mut is_listed = vec![false; self.graph.len()];
        let mut list = |vertex: Id| {
            if !std::mem::replace(&mut is_listed[vertex as usize], true) {
                order.push(vertex);
            }
        };
        let closers = doors(graph, graph.len() as Id - 1)[1] + 1..self.graph.len() as Id;
        closers
            .clone()
            .filter(|&closer| self.graph.successors(closer).len() <= 2)
            .for_each(&mut list);
        for &node in nodes {
            list(node);
            if !graph.is_reversible() {
                let around = graph.successors(node).iter().chain(graph.predecessors(node));
                around.chain(&doors(graph, node)).copied().for_each(&mut list);
            }
        }
        closers.for_each(list);
        order
    }
}

/// A generous estimate for the graph, its circuit, and a walk or the plan of a sweep on that.
pub(super) fn bytes_needed(graph: &Compact) -> u64 {
    let scale = if graph.is_reversible() { 1 } else { 2 };
    scale * (256 * graph.len() as u64 + 32 * graph.moves() as u64)
}

/// The vertices by which a tour enters and leaves `node`.
fn doors(graph: &Compact, node: Id) -> [Id; 2] {
    let way_in = graph.len() as Id + 2 * node;
    if graph.is_reversible() { [node, node] } else { [way_in, way_in + 1] }
}

fn join(edges: &mut [Vec<Id>], a: Id, b: Id) {
    edges[a as usize].push(b);
    edges[b as usize].push(a);
}

/// Adds a vertex next to `neighbours`.
fn add(edges: &mut Vec<Vec<Id>>, neighbours: impl IntoIterator<Item = Id>) -> Id {
    let vertex = edges.len() as Id;
    edges.push(Vec::new());
    neighbours.into_iter().for_each(|neighbour| join(edges, vertex, neighbour));
    vertex
}

/// Adds the way from the last node of an open tour back to its first. Returns the origin, and how
/// many tours a cycle stands for.
fn close(graph: &Compact, ends: Ends<Id>, edges: &mut Vec<Vec<Id>>) -> (Id, u32) {
    let (firsts, lasts) = possible_ends(graph, ends);
    let either_way = graph.is_reversible() && ends.from.is_none() && ends.to.is_none();
    if either_way && firsts == lasts {
        return (add(edges, firsts), 2);
    }
    let sides = [(firsts, 0), (lasts, 1)].map(|(nodes, door)| match nodes[..] {
        [only] => doors(graph, only)[door],
        _ => add(edges, nodes.iter().map(|&node| doors(graph, node)[door])),
    });
    (add(edges, sides), if either_way { 2 } else { 1 })
}

/// The nodes that may be first, and those that may be last. Where moves are two-way and alternate
/// colours, few are left; if the ends are free and must differ in colour, node 0's comes first.
fn possible_ends(graph: &Compact, ends: Ends<Id>) -> (Vec<Id>, Vec<Id>) {
    let colours = graph.is_reversible().then(|| two_colours(graph)).flatten();
    let fits = |node: Id, is_last: bool| {
        let Some(is_dark) = &colours else { return true };
        let differ = graph.len().is_multiple_of(2);
        let first_is_dark = match (ends.from, ends.to) {
            _ if !differ => 2 * is_dark.iter().filter(|&&dark| dark).count() > graph.len(),
            (Some(from), _) => is_dark[from as usize],
            (_, Some(to)) => !is_dark[to as usize],
            _ => is_dark[0],
        };
        is_dark[node as usize] == (first_is_dark != (is_last && differ))
    };
    let colour_of_end = |is_last| fits(0, is_last);
    let side = |given: Option<Id>, other: Option<Id>, is_last| {
        let like_first_node = colour_of_end(is_last);
        let has_colour = |node: Id| {
            colours.as_ref().is_none_or(|dark| (dark[node as usize] == dark[0]) == like_first_node)
        };
        let is_wanted = |node| given.is_none_or(|end| end == node) && Some(node) != other;
        graph.nodes().filter(|&node| is_wanted(node) && has_colour(node)).collect()
    };
    (side(ends.from, ends.to, false), side(ends.to, ends.from, true))
}

/// Colours that alternate along every move, if the graph is connected and has such.
fn two_colours(graph: &Compact) -> Option<Vec<bool>> {
    let mut colours = vec![None; graph.len()];
    let mut stack = vec![(0, false)];
    colours[0] = Some(false);
    while let Some((node, colour)) = stack.pop() {
        for &next in graph.successors(node) {
            match colours[next as usize].replace(!colour) {
                None => stack.push((next, !colour)),
                Some(earlier) if earlier == colour => return None,
                Some(_) => {}
            }
        }
    }
    colours.into_iter().collect()
}

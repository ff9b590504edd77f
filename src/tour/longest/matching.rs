//! A bound on the length of a cycle, from a maximum matching.
//!
//! Each node is split into an *exit* and an *entry*, and a move is an arc from one node's exit to
//! another's entry. A cycle through k nodes gives k arcs, no two with the same exit or entry. Where
//! moves go both ways, it gives 2k arcs, with two at each. So no cycle is longer than the most arcs
//! that can be chosen in this way. The colour count is a special case of this.

use crate::search::{Meter, Stop};
use crate::tour::graph::{AdjacencyLists, Id, IndexedGraph, NONE};

/// The exit of node `n` is `2n`, and its entry `2n + 1`.
pub(super) type Port = u32;

/// An index into `Matching::arcs`.
pub(super) type ArcId = u32;

#[derive(Clone)]
pub(super) struct Matching {
    /// The arcs that a port can have: 2 if moves go both ways, and otherwise 1.
    capacity: usize,
    /// The exit and entry of each arc.
    pub arcs: Vec<[Port; 2]>,
    arcs_at: AdjacencyLists,
    is_chosen: Vec<bool>,
    /// How many more arcs each port can have.
    room: Vec<u8>,
    size: usize,
    /// The ports that the last search reached, and for each port its root and the arc to it.
    queue: Vec<Port>,
    reached_by: Vec<(Port, ArcId)>,
    /// The roots from which it has used a path, which puts their other paths out of date.
    is_spent: Vec<bool>,
}

impl Matching {
    /// A maximum matching of `graph`.
    pub fn of(graph: &IndexedGraph, meter: &mut Meter) -> Result<Self, Stop> {
        let capacity: u8 = if graph.is_reversible() { 2 } else { 1 };
        // Where moves go both ways, the required ones are chosen for good and need no arcs.
        let required = |node| graph.required().partners(node).filter(|_| capacity == 2);
        let mut arcs = Vec::with_capacity(graph.moves());
        for a in graph.nodes() {
            meter.work(graph.successors(a).len() as u64)?;
            let free = graph.successors(a).iter().filter(|&&b| required(a).all(|other| other != b));
            arcs.extend(free.map(|&b| [2 * a, 2 * b + 1]));
        }
        let ports = 2 * graph.len();
        let ends = AdjacencyLists::build(arcs.len(), 2 * arcs.len(), meter, |arc, list| {
            list.extend(arcs[arc as usize]);
        })?;
        let room = (0..ports as Port).map(|port| capacity - required(port / 2).count() as u8);
        let mut this = Self {
            capacity: capacity.into(),
            arcs_at: ends.inverted(ports, meter)?,
            is_chosen: vec![false; arcs.len()],
            arcs,
            room: room.collect(),
            size: graph.nodes().flat_map(required).count(),
            queue: Vec::new(),
            reached_by: vec![(NONE, NONE); ports],
            is_spent: vec![false; ports],
        };
        this.grow(usize::MAX, |_| true, meter)?;
        Ok(this)
    }

    /// The most nodes on a cycle, if the matching is maximum.
    pub fn bound(&self) -> usize {
        self.size / self.capacity
    }

    /// A port of `node` that has room for another arc.
    pub fn port_with_room(&self, node: Id) -> Option<Port> {
        [2 * node, 2 * node + 1].into_iter().find(|&port| self.room[port as usize] > 0)
    }

    /// Gives an arc up, and tells whether it was chosen.
    pub fn release(&mut self, arc: ArcId) -> bool {
        let was_chosen = std::mem::take(&mut self.is_chosen[arc as usize]);
        if was_chosen {
            self.size -= 1;
            self.arcs[arc as usize].iter().for_each(|&port| self.room[port as usize] += 1);
        }
        was_chosen
    }

    /// Gives up the arcs of `node`, and leaves it no room. Returns the other ports that had them.
    pub fn remove(&mut self, node: Id) -> Vec<Port> {
        let mut freed = Vec::new();
        for port in [2 * node, 2 * node + 1] {
            for arc in self.arcs_at.of(port).to_vec() {
                freed.extend(self.release(arc).then(|| self.across(arc, port)));
            }
            self.room[port as usize] = 0;
        }
        freed
    }

    /// Adds open arcs until the bound is `wanted`, and tells whether it could.
    pub fn grow(
        &mut self,
        wanted: usize,
        is_open: impl Fn(ArcId) -> bool,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        while self.bound() < wanted {
            let exits = (0..self.room.len() as Port).step_by(2);
            meter.work(self.room.len() as u64 / 8)?;
            if !self.augment(exits, usize::MAX, &is_open, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// After `grow` has failed, the arcs of which one must be opened for it to succeed.
    pub fn cut(&self) -> impl Iterator<Item = ArcId> + '_ {
        let arcs = self.reached(0).flat_map(|exit| self.arcs_at.of(exit)).copied();
        arcs.filter(|&arc| {
            let entry = self.arcs[arc as usize][1];
            !self.is_chosen[arc as usize] && self.reached_by[entry as usize].0 == NONE
        })
    }

    /// The exits (side 0) or entries (side 1) that the last search reached, the nearest first.
    pub fn reached(&self, side: Port) -> impl Iterator<Item = Port> + '_ {
        self.queue.iter().copied().filter(move |port| port % 2 == side)
    }

    /// Searches breadth first for augmenting paths from those `roots` that have room, which must
    /// all be exits or all entries. It looks at `limit` ports, and tells whether it added any arc.
    pub fn augment(
        &mut self,
        roots: impl IntoIterator<Item = Port>,
        limit: usize,
        is_open: impl Fn(ArcId) -> bool,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        for port in self.queue.drain(..) {
            (self.reached_by[port as usize], self.is_spent[port as usize]) = ((NONE, NONE), false);
        }
        for root in roots {
            if self.room[root as usize] > 0 && self.reached_by[root as usize].0 == NONE {
                self.reached_by[root as usize] = (root, NONE);
                self.queue.push(root);
            }
        }
        let (before, mut place) = (self.size, 0);
        while let Some(&port) = self.queue.get(place).filter(|_| place < limit) {
            place += 1;
            let root = self.reached_by[port as usize].0;
            if self.is_spent[root as usize] {
                continue;
            }
            meter.step()?;
            meter.work(self.arcs_at.of(port).len() as u64)?;
            let is_far_side = port % 2 != root % 2;
            let mut goal = None;
            for &arc in self.arcs_at.of(port) {
                let next = self.across(arc, port);
                let is_new = self.reached_by[next as usize].0 == NONE;
                if self.is_chosen[arc as usize] == is_far_side && is_new && is_open(arc) {
                    if !is_far_side && self.room[next as usize] > 0 {
                        goal = Some((next, arc));
                        break;
                    }
                    self.reached_by[next as usize] = (root, arc);
                    self.queue.push(next);
                }
            }
            goal.into_iter().for_each(|(goal, arc)| self.flip_path(goal, arc));
        }
        Ok(self.size > before)
    }

    /// Chooses and gives up the arcs in turn, from `goal` by `last` back to the root.
    fn flip_path(&mut self, goal: Port, last: ArcId) {
        let (mut port, mut arc) = (goal, last);
        while arc != NONE {
            self.is_chosen[arc as usize] ^= true;
            port = self.across(arc, port);
            arc = self.reached_by[port as usize].1;
        }
        self.room[goal as usize] -= 1;
        self.room[port as usize] -= 1;
        self.size += 1;
        self.is_spent[port as usize] = true;
    }

    fn across(&self, arc: ArcId, port: Port) -> Port {
        self.arcs[arc as usize][1 - port as usize % 2]
    }
}

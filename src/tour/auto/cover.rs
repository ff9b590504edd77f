//! A choice of up to two edges at each node. Once every node has two, it is a set of cycles that
//! cover the graph, and if that is a single cycle, it is a tour.

use itertools::Itertools;

use super::circuit::{Circuit, walk};
use crate::search::{Event, Meter, Observer, Stop};
use crate::tour::compact::{Id, NONE};
use crate::tour::proofs::parts::Parts;

#[derive(Clone)]
pub(super) struct Cover {
    /// The nodes that each is linked to. `NONE` is a vacancy.
    pub mates: Vec<[Id; 2]>,
}

impl Cover {
    /// The fixed edges alone.
    pub fn new(circuit: &Circuit) -> Self {
        Self { mates: circuit.nodes().map(|node| [circuit.fixed(node), NONE]).collect() }
    }

    #[inline]
    pub fn vacancies(&self, node: Id) -> u32 {
        let [a, b] = self.mates[node as usize];
        u32::from(a == NONE) + u32::from(b == NONE)
    }

    #[inline]
    pub fn has(&self, a: Id, b: Id) -> bool {
        let [first, second] = self.mates[a as usize];
        first == b || second == b
    }

    /// The mates that `node` is free to give up.
    #[inline]
    pub fn loose_mates(&self, circuit: &Circuit, node: Id) -> impl Iterator<Item = Id> + use<> {
        let fixed = circuit.fixed(node);
        self.mates[node as usize].into_iter().filter(move |&mate| mate != NONE && mate != fixed)
    }

    #[inline]
    pub fn link(&mut self, circuit: &Circuit, a: Id, b: Id, observer: &mut Observer<'_, Id>) {
        self.replace(a, NONE, b);
        self.replace(b, NONE, a);
        circuit.tell(observer, Event::Link, a, b);
    }

    #[inline]
    pub fn unlink(&mut self, circuit: &Circuit, a: Id, b: Id, observer: &mut Observer<'_, Id>) {
        self.replace(a, b, NONE);
        self.replace(b, a, NONE);
        circuit.tell(observer, Event::Unlink, a, b);
    }

    #[inline]
    fn replace(&mut self, node: Id, old: Id, new: Id) {
        let mates = &mut self.mates[node as usize];
        debug_assert!(mates.contains(&old));
        mates[usize::from(mates[0] != old)] = new;
    }

    /// Links the first two nodes of `trail`, unlinks the second and third, and so on.
    pub fn exchange(&mut self, circuit: &Circuit, trail: &[Id], observer: &mut Observer<'_, Id>) {
        trail[1..].iter().tuples().for_each(|(&a, &b)| self.unlink(circuit, a, b, observer));
        trail.iter().tuples().for_each(|(&a, &b)| self.link(circuit, a, b, observer));
    }

    /// Tells of every chosen edge.
    pub fn show(
        &self,
        circuit: &Circuit,
        event: fn(Id, Id) -> Event<Id>,
        observer: &mut Observer<'_, Id>,
    ) {
        if observer.is_watching() {
            for node in circuit.nodes() {
                for mate in self.loose_mates(circuit, node).filter(|&mate| node < mate) {
                    circuit.tell(observer, event, node, mate);
                }
            }
        }
    }

    /// The cycles of a complete cover.
    pub fn cycles(&self, meter: &mut Meter) -> Result<Parts, Stop> {
        let mut cycles = Parts { labels: vec![NONE; self.mates.len()], sizes: Vec::new() };
        for first in 0..self.mates.len() as Id {
            if cycles.of(first) == NONE {
                let mut size = 0;
                for node in walk(&self.mates, first, NONE) {
                    meter.work(1)?;
                    cycles.labels[node as usize] = cycles.count() as u32;
                    size += 1;
                }
                cycles.sizes.push(size);
            }
        }
        Ok(cycles)
    }
}

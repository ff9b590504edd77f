//! Meets the cycles of a circuit one by one: choose an edge, first take it and later ban it.
//!
//! Which edge is chosen is up to the caller. The tightest one gives the smallest search, and the
//! next one along the tour gives the cycles in move order. No cycle is met twice, in either
//! direction, because any two differ in an edge that one took and the other banned.

use super::links::{ArcId, Links, Status};
use crate::search::{Meter, Random, Stop};
use crate::tour::compact::{Compact, Id};

pub(super) struct Walk {
    links: Links,
    /// The edges that are taken by choice, with the moment before each.
    choices: Vec<(ArcId, usize)>,
    /// Whether the present decisions may still lead to a cycle not yet met.
    is_alive: bool,
}

impl Walk {
    pub fn new(circuit: &Compact) -> Self {
        let mut links = Links::new(circuit);
        let is_alive = links.settle();
        Self { links, choices: Vec::new(), is_alive }
    }

    /// Goes on to the next cycle, if there is one.
    pub fn advance(
        &mut self,
        mut choose: impl FnMut(&mut Links) -> ArcId,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        loop {
            self.pay(meter)?;
            if !self.is_alive {
                let Some((arc, mark)) = self.choices.pop() else { return Ok(false) };
                meter.stats.backtracks += 1;
                self.links.undo(mark);
                self.is_alive = self.links.decide(arc, false);
            } else if self.links.is_cycle() {
                self.is_alive = false;
                return Ok(true);
            } else {
                let arc = choose(&mut self.links);
                self.choices.push((arc, self.links.mark()));
                self.is_alive = self.links.decide(arc, true);
            }
        }
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    /// Knuth's estimate of the steps that meeting every cycle by tightest edges would take: follow
    /// random decisions down, and let each stand for all those at its depth.
    pub fn estimate_steps(&mut self, probes: u32, meter: &mut Meter) -> Result<f64, Stop> {
        let (mark, mut random, mut total) = (self.links.mark(), Random::new(0), 0.0);
        self.pay(meter)?;
        for _ in 0..probes {
            let (mut is_alive, mut peers) = (self.is_alive, 1.0_f64);
            while is_alive && !self.links.is_cycle() && total < 1e30 {
                let arc = self.links.tightest();
                is_alive = self.links.decide(arc, random.below(2) == 0);
                peers *= 2.0;
                total += peers * (1 + self.links.unpaid.0) as f64;
                self.pay(meter)?;
            }
            self.links.undo(mark);
        }
        Ok(total / f64::from(probes))
    }

    fn pay(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (steps, work) = std::mem::take(&mut self.links.unpaid);
        meter.steps(steps)?;
        meter.work(work)
    }
}

/// The arcs that the first cycle in move order would follow from `origin`, as far as they are
/// taken, and then the open one that it would try next.
pub(super) fn arcs_from(links: &Links, origin: Id) -> impl Iterator<Item = ArcId> {
    let onward = move |vertex, previous| {
        let is_onward =
            |&arc: &ArcId| links.arc(arc).status != Status::Banned && links.arc(arc).to != previous;
        links.arcs_of(vertex).find(is_onward).map(|arc| (vertex, arc))
    };
    let next = move |&(vertex, arc): &(Id, ArcId)| {
        let arc = links.arc(arc);
        (arc.status == Status::Taken && arc.to != origin).then(|| onward(arc.to, vertex))?
    };
    std::iter::successors(onward(origin, origin), next).map(|(_, arc)| arc)
}

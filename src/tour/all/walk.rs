//! Meets the cycles through every vertex one by one: choose an edge, first take it and later ban it.
//!
//! No cycle is met twice, in either direction, because any two differ in an edge that one took and
//! the other banned.

use super::links::{ArcId, Links};
use crate::search::{DEFAULT_SEED, Meter, Random, Stop};
use crate::tour::compact::{Compact, Id};

/// An estimate ends after this many probes, or once they have taken this many steps.
const MOST_PROBES: u32 = 200;
const MOST_PROBE_STEPS: u64 = 20_000;

/// An estimate need not tell larger searches apart.
const ENDLESS: f64 = 1e30;

/// Which edge to choose next.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// The one that keeps the search small.
    Tightest,
    /// The next one along the path from this vertex, which gives the cycles in move order.
    OnwardFrom(Id),
}

pub(super) struct Walk {
    links: Links,
    rule: Rule,
    /// The edges that are taken by choice, with the moment before each.
    choices: Vec<(ArcId, usize)>,
    /// Whether the present decisions may still lead to a cycle not yet met.
    is_alive: bool,
}

impl Walk {
    pub fn new(graph: &Compact, rule: Rule) -> Self {
        let mut links = Links::new(graph);
        let is_alive = links.settle();
        Self { links, rule, choices: Vec::new(), is_alive }
    }

    /// Goes on to the next cycle, if there is one. Once the meter reads `until` it pauses as
    /// [`Stop::Stuck`], and can be resumed.
    pub fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<bool, Stop> {
        loop {
            self.links.pay(meter)?;
            if !self.is_alive {
                let Some((arc, mark)) = self.choices.pop() else { return Ok(false) };
                meter.stats.backtracks += 1;
                self.links.undo(mark);
                self.is_alive = self.links.decide(arc, false);
            } else if self.links.is_cycle() {
                self.is_alive = false;
                return Ok(true);
            } else if meter.stats.expanded >= until {
                return Err(Stop::Stuck);
            } else {
                let arc = self.choose();
                self.choices.push((arc, self.links.mark()));
                self.is_alive = self.links.decide(arc, true);
            }
        }
    }

    fn choose(&mut self) -> ArcId {
        let Rule::OnwardFrom(origin) = self.rule else { return self.links.tightest() };
        let known = self.choices.last().map_or_else(|| self.links.first_arc(origin), |last| last.0);
        self.links.follow(known).last().expect("a path has its first arc")
    }

    /// The vertices of the path from `origin`, which is the cycle if one was just met.
    pub fn path(&self, origin: Id) -> impl Iterator<Item = Id> {
        self.links.path(origin)
    }

    /// The vertex that each standing choice led to, oldest first.
    pub fn chosen(&self) -> impl Iterator<Item = Id> {
        self.choices.iter().map(|&(arc, _)| self.links.head(arc))
    }

    /// Gives up the choice at this depth, and with it all the later ones.
    pub fn give_up(&mut self, depth: usize) {
        self.choices.truncate(depth + 1);
        self.is_alive = false;
    }

    /// Knuth's estimate of the steps that a walk not yet begun would take: follow random decisions
    /// down, and let each stand for all those at its depth. It is seldom much too high.
    pub fn estimate_steps(&mut self, meter: &mut Meter) -> Result<f64, Stop> {
        self.links.pay(meter)?;
        let (mark, until) = (self.links.mark(), meter.stats.expanded + MOST_PROBE_STEPS);
        let (mut random, mut probes, mut total) = (Random::new(DEFAULT_SEED), 0, 0.0);
        while probes < MOST_PROBES && meter.stats.expanded < until {
            let (mut is_alive, mut peers) = (self.is_alive, 1.0);
            while is_alive && !self.links.is_cycle() && total < ENDLESS {
                let arc = self.links.tightest();
                is_alive = self.links.decide(arc, random.below(2) == 0);
                peers *= 2.0;
                total += peers * self.links.pay(meter)? as f64;
            }
            self.links.undo(mark);
            probes += 1;
        }
        Ok(total / f64::from(probes))
    }
}

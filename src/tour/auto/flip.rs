//! Joins the cycles that no single trade can, by flipping alternating cycles near them.
//!
//! A flip that leaves more cycles is usually taken back. One that leaves as many is kept, because
//! it changes the shape of a stubborn cycle until some flip does join it to another.

use std::collections::VecDeque;

use itertools::Itertools;

use super::alternate::{Alternator, Search, Start};
use super::circuit::Circuit;
use super::cover::Cover;
use super::strands::Strands;
use crate::search::{Meter, Random, Stop};
use crate::tour::compact::Id;
use crate::tour::run::Run;

/// The edges that half of the searches may look at. A quarter get twice as many, and so on.
const LEAST_LIMIT: usize = 128;

/// One in this many of the flips that make one more cycle is kept, as a way out of a rut.
const UPHILL_ODDS: u32 = 64;

/// What one edge of a flip costs, in steps.
const STEPS_PER_EDGE: u64 = 4;

pub(super) struct Flipper {
    strands: Strands,
    alternator: Alternator,
    /// A node of every cycle, except perhaps one that has most of the nodes.
    seeds: VecDeque<Id>,
}

impl Flipper {
    pub fn new(circuit: &Circuit, cover: &Cover, meter: &mut Meter) -> Result<Self, Stop> {
        let (strands, seeds) = Strands::new(cover, meter)?;
        Ok(Self { strands, alternator: Alternator::new(circuit), seeds: seeds.into() })
    }

    /// Flips until `cover` is one cycle and returns true, or until `patience` steps go by without
    /// a gain.
    pub fn run(
        &mut self,
        circuit: &Circuit,
        cover: &mut Cover,
        patience: u64,
        run: &mut Run<'_, Id>,
    ) -> Result<bool, Stop> {
        let (mut fewest, mut last_gain) = (self.strands.cycles(), run.meter.stats.expanded);
        while self.strands.cycles() > 1 {
            if run.meter.stats.expanded - last_gain > patience {
                return Ok(false);
            }
            run.meter.step()?;
            let seed = self.seeds.pop_front().expect("one of several cycles has half at most");
            if self.strands.len(seed) as usize > circuit.len() / 2 {
                continue;
            }
            self.seeds.push_back(seed);
            if let Some(trail) = self.propose(circuit, cover, seed, run)? {
                run.meter.steps(STEPS_PER_EDGE * trail.len() as u64)?;
                if self.try_flip(&trail, &mut run.random) {
                    cover.exchange(circuit, &trail, &mut run.observer);
                    self.sow(&trail);
                }
            }
            if self.strands.cycles() < fewest {
                (fewest, last_gain) = (self.strands.cycles(), run.meter.stats.expanded);
            }
        }
        Ok(true)
    }

    /// A short alternating cycle that starts on or near the cycle of `seed`.
    fn propose(
        &mut self,
        circuit: &Circuit,
        cover: &Cover,
        seed: Id,
        run: &mut Run<'_, Id>,
    ) -> Result<Option<Vec<Id>>, Stop> {
        let random = &mut run.random;
        let mut root = seed;
        if random.below(2) == 0 {
            let rank = random.below(self.strands.len(seed));
            root = self.strands.pick(seed, rank);
        }
        while random.below(2) == 0 {
            root = choose(circuit.edges.of(root), random).unwrap_or(root);
        }
        let Some(first) = choose(circuit.edges.of(root), random) else { return Ok(None) };
        let limit = LEAST_LIMIT << random.next().trailing_zeros().min(24);
        let start = Start { root, first: &[first], limit };
        let is_mate = |node| cover.has(root, node) && node != circuit.fixed(root);
        Ok(match self.alternator.search(circuit, cover, start, |_, _| true, is_mate, run)? {
            // The last edge, back to the root, must not be one that the trail has given up.
            Search::Found(mut trail) => {
                let last = trail[trail.len() - 1];
                let is_closing = |(&a, &b)| (a, b) == (root, last) || (a, b) == (last, root);
                let is_new = !trail.iter().tuple_windows().any(is_closing);
                trail.push(root);
                is_new.then_some(trail)
            }
            Search::Exhausted | Search::Unsure => None,
        })
    }

    /// Flips the strands, and back again if that was for the worse.
    fn try_flip(&mut self, trail: &[Id], random: &mut Random) -> bool {
        let before = self.strands.cycles();
        self.trade(&trail[1..], trail);
        let is_kept = self.strands.cycles() <= before + usize::from(random.below(UPHILL_ODDS) == 0);
        if !is_kept {
            self.trade(trail, &trail[1..]);
        }
        is_kept
    }

    fn trade(&mut self, old: &[Id], new: &[Id]) {
        old.iter().tuples().for_each(|(&a, &b)| self.strands.cut(a, b));
        new.iter().tuples().for_each(|(&a, &b)| self.strands.link(a, b));
    }

    /// Every cycle that a flip made passes through its trail.
    fn sow(&mut self, trail: &[Id]) {
        let strands = &self.strands;
        self.seeds.extend(trail.iter().step_by(2).unique_by(|&&node| strands.name(node)));
        if self.seeds.len() > 2 * strands.cycles() {
            let newest = self.seeds.iter().rev().copied().unique_by(|&node| strands.name(node));
            self.seeds = newest.collect_vec().into_iter().rev().collect();
        }
    }
}

fn choose(nodes: &[Id], random: &mut Random) -> Option<Id> {
    nodes.get(random.below(nodes.len() as u32) as usize).copied()
}

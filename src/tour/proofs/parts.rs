//! A division of the nodes into numbered parts.

use crate::search::{Meter, Stop};
use crate::tour::compact::{Id, NONE};

pub(in crate::tour) struct Parts {
    /// The part of each node, or `NONE` for a node that was left out.
    pub labels: Vec<u32>,
    pub sizes: Vec<u32>,
}

impl Parts {
    /// The connected parts of the nodes below `len` that `keep` accepts.
    pub fn connected<I: Iterator<Item = Id>>(
        len: usize,
        keep: impl Fn(Id) -> bool,
        neighbours: impl Fn(Id) -> I,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (mut labels, mut sizes, mut stack) = (vec![NONE; len], Vec::new(), Vec::new());
        for first in (0..len as Id).filter(|&node| keep(node)) {
            if labels[first as usize] != NONE {
                continue;
            }
            let (part, mut size) = (sizes.len() as u32, 0);
            labels[first as usize] = part;
            stack.push(first);
            while let Some(node) = stack.pop() {
                size += 1;
                for next in neighbours(node) {
                    meter.work(1)?;
                    if labels[next as usize] == NONE && keep(next) {
                        labels[next as usize] = part;
                        stack.push(next);
                    }
                }
            }
            sizes.push(size);
        }
        Ok(Self { labels, sizes })
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    #[inline]
    pub fn of(&self, node: Id) -> u32 {
        self.labels[node as usize]
    }

    pub fn members(&self, part: u32) -> impl Iterator<Item = Id> + '_ {
        (0..self.labels.len() as Id).filter(move |&node| self.of(node) == part)
    }
}

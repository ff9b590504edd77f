//! Seeded randomness that is the same on every machine.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) const DEFAULT_SEED: u64 = 0;

#[derive(Clone)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    #[inline]
    pub fn next(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> 32) as u32
    }
}

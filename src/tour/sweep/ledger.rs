//! The memory that all the threads of a sweep hold together.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::search::{Meter, Stop};

pub(super) struct Ledger<'a> {
    pub meter: &'a Meter,
    held: AtomicU64,
}

impl<'a> Ledger<'a> {
    pub fn new(meter: &'a Meter, held: u64) -> Self {
        Self { meter, held: held.into() }
    }

    /// Call this before allocating.
    pub fn claim(&self, bytes: usize) -> Result<(), Stop> {
        self.meter.fits(self.held.fetch_add(bytes as u64, Relaxed) + bytes as u64)
    }

    pub fn release(&self, bytes: usize) {
        self.held.fetch_sub(bytes as u64, Relaxed);
    }
}

//! Merges equal states, adding up their numbers.

use super::layer::split;
use super::ledger::Ledger;
use super::state::State;
use crate::search::Stop;

const VACANT: u32 = u32::MAX;

pub(super) struct Table<const WORDS: usize> {
    /// Where each record begins, by its hash. The length is a power of two.
    index: Vec<u32>,
    records: Vec<u64>,
    /// Words in a record.
    stride: usize,
    claimed: usize,
}

impl<const WORDS: usize> Table<WORDS> {
    pub fn new(limbs: usize) -> Self {
        Self { index: Vec::new(), records: Vec::new(), stride: WORDS + limbs, claimed: 0 }
    }

    pub fn records(&self) -> impl Iterator<Item = &[u64]> {
        self.records.chunks_exact(self.stride)
    }

    pub fn clear(&mut self) {
        self.index.clear();
        self.records.clear();
    }

    /// Makes room for `more` states.
    pub fn reserve(&mut self, more: usize, ledger: &Ledger<'_>) -> Result<(), Stop> {
        let needed = self.records.len() / self.stride + more;
        if 2 * needed <= self.index.len() {
            return Ok(());
        }
        let places = (4 * needed).next_power_of_two();
        let words = places / 2 * self.stride;
        u32::try_from(words).map_err(|_| Stop::Memory)?;
        let bytes = 4 * places + 8 * words;
        if bytes > self.claimed {
            ledger.claim(bytes)?;
            self.records.reserve_exact(words - self.records.len());
            ledger.release(std::mem::replace(&mut self.claimed, bytes));
        }
        self.index.clear();
        self.index.resize(places, VACANT);
        for start in (0..self.records.len()).step_by(self.stride) {
            let place = self.place_of(split(&self.records[start..]).0);
            self.index[place] = start as u32;
        }
        Ok(())
    }

    #[inline]
    fn place_of(&self, state: State<WORDS>) -> usize {
        let mut place = (state.hash() >> 32) as usize;
        loop {
            place &= self.index.len() - 1;
            let start = self.index[place];
            if start == VACANT || split(&self.records[start as usize..]).0 == state {
                return place;
            }
            place += 1;
        }
    }

    #[inline]
    pub fn add(&mut self, state: State<WORDS>, number: &[u64]) {
        let place = self.place_of(state);
        if self.index[place] == VACANT {
            self.index[place] = self.records.len() as u32;
            self.records.extend(state.0);
            number.iter().for_each(|&limb| self.records.push(limb));
            if WORDS + number.len() < self.stride {
                self.records.push(0);
            }
            return;
        }
        let start = self.index[place] as usize;
        let sum = &mut self.records[start + WORDS..start + self.stride];
        let mut carry = 0;
        for (index, limb) in sum.iter_mut().enumerate() {
            let total =
                u128::from(*limb) + u128::from(number.get(index).copied().unwrap_or(0)) + carry;
            (*limb, carry) = (total as u64, total >> 64);
        }
    }
}

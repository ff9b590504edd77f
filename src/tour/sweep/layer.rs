//! All the states between two steps, each with the number of partial tours that it stands for.
//!
//! A *record* is a state's words and then the limbs of its number, lowest first. Records are kept
//! in *shards*, chosen so that two which the next step may merge are in the same one. A shard is a
//! list of small blocks, which are freed as they are read and so make room for the next layer.

use std::mem;

use super::ledger::Ledger;
use super::state::State;
use crate::search::Stop;

const BLOCK_WORDS: usize = 512;

pub(super) type Block = Vec<u64>;

/// What a block costs, with its handle and the allocator's header.
pub(super) fn block_bytes(block: &Block) -> usize {
    8 * block.capacity() + 64
}

pub(super) struct Layer<const WORDS: usize> {
    pub shards: Vec<Vec<Block>>,
    /// The block of each shard that is being filled.
    filling: Vec<Block>,
    pub limbs: usize,
    pub len: u64,
    /// The highest limbs of all the numbers, or-ed together.
    highest: u64,
}

impl<const WORDS: usize> Layer<WORDS> {
    /// An empty layer. The number of shards is a power of two.
    pub fn new(shards: usize, limbs: usize) -> Self {
        Self {
            shards: vec![Vec::new(); shards],
            filling: vec![Vec::new(); shards],
            limbs,
            len: 0,
            highest: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, hash: u64, record: &[u64], ledger: &Ledger<'_>) -> Result<(), Stop> {
        let shard = (hash >> 32) as usize & (self.filling.len() - 1);
        if self.filling[shard].capacity() - self.filling[shard].len() < record.len() {
            self.renew(shard, ledger)?;
        }
        record.iter().for_each(|&word| self.filling[shard].push(word));
        self.len += 1;
        self.highest |= record[record.len() - 1];
        Ok(())
    }

    #[cold]
    fn renew(&mut self, shard: usize, ledger: &Ledger<'_>) -> Result<(), Stop> {
        let words = BLOCK_WORDS.max(WORDS + self.limbs);
        ledger.claim(8 * words + 64)?;
        let full = mem::replace(&mut self.filling[shard], Vec::with_capacity(words));
        self.shards[shard].extend((!full.is_empty()).then_some(full));
        Ok(())
    }

    /// Takes in the records of another part of the same layer.
    pub fn merge(mut self, other: Self) -> Self {
        for (shard, theirs) in
            self.shards.iter_mut().zip(other.into_shards_ref(&mut self.len, &mut self.highest))
        {
            shard.extend(theirs);
        }
        self
    }

    fn into_shards_ref(self, len: &mut u64, highest: &mut u64) -> Vec<Vec<Block>> {
        *len += self.len;
        *highest |= self.highest;
        self.into_shards()
    }

    pub fn into_shards(mut self) -> Vec<Vec<Block>> {
        for (shard, block) in self.shards.iter_mut().zip(self.filling) {
            shard.extend((!block.is_empty()).then_some(block));
        }
        self.shards
    }

    pub fn bytes(&self) -> u64 {
        let blocks =
            self.shards.iter().flatten().chain(self.filling.iter().filter(|b| !b.is_empty()));
        blocks.map(|block| block_bytes(block) as u64).sum()
    }

    /// The limbs that the next layer needs. Far fewer than 2^24 ways lead to any one state, so that
    /// much room at the top rules out overflow.
    pub fn limbs_after(&self) -> usize {
        self.limbs + usize::from(self.highest >> 40 != 0)
    }
}

/// The state of a record, and its number.
#[inline]
pub(super) fn split<const WORDS: usize>(record: &[u64]) -> (State<WORDS>, &[u64]) {
    let (state, number) = record.split_first_chunk().expect("a record begins with a state");
    (State(*state), number)
}

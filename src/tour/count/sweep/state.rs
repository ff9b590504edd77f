//! What a partial tour looks like along the frontier, packed into a few words.
//!
//! Each frontier vertex has a slot, which holds its *mate*: the slot at the other end of its path.
//! A vertex with no edge yet is its own mate, as is an unused slot. One with both edges is `FULL`.

use std::array;
use std::ops::{BitAnd, Not};

/// A place in a state. They are numbered from one.
pub(super) type Slot = u8;

pub(super) const FULL: Slot = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> State<WORDS> {
    const BITS: usize = match WORDS {
        1 => 4,
        2 => 5,
        _ => 6,
    };
    const PER_WORD: usize = 64 / Self::BITS;
    const FIELD: u64 = (1 << Self::BITS) - 1;
    /// The lowest bit of each field of a word.
    const LOW: u64 = (u64::MAX >> (64 % Self::BITS)) / Self::FIELD;
    const HIGH: u64 = Self::LOW << (Self::BITS - 1);

    /// How many slots there are. A field must be able to name each, and `FULL` too.
    pub const SLOTS: usize = if WORDS == 1 { 15 } else { WORDS * Self::PER_WORD };

    /// No vertex has an edge.
    pub const BLANK: Self = {
        let (mut state, mut slot) = (Self([0; WORDS]), 1);
        while slot as usize <= Self::SLOTS {
            state = state.with(slot, slot);
            slot += 1;
        }
        state
    };

    /// The word that holds `slot`, and how far up.
    #[inline]
    const fn place(slot: Slot) -> (usize, usize) {
        let index = slot as usize - 1;
        match WORDS {
            1 => (0, index * Self::BITS),
            _ => (index / Self::PER_WORD, index % Self::PER_WORD * Self::BITS),
        }
    }

    #[inline]
    pub fn mate(self, slot: Slot) -> Slot {
        let (word, shift) = Self::place(slot);
        (self.0[word] >> shift & Self::FIELD) as Slot
    }

    #[inline]
    pub const fn with(mut self, slot: Slot, mate: Slot) -> Self {
        let (word, shift) = Self::place(slot);
        self.0[word] = self.0[word] & !(Self::FIELD << shift) | (mate as u64) << shift;
        self
    }

    /// The vertices that have fewer than two edges.
    #[inline]
    fn not_full(self) -> Slots<WORDS> {
        // Adding to the lower bits of a field carries into its highest, unless they are all zero.
        let lower = Self::HIGH - Self::LOW;
        Slots(self.0.map(|word| (((word & lower) + lower) | word) & Self::HIGH))
    }

    /// The vertices that have an edge.
    #[inline]
    fn touched(self) -> Slots<WORDS> {
        Self(array::from_fn(|word| self.0[word] ^ Self::BLANK.0[word])).not_full()
    }

    /// A hash of how many edges each of `slots` has, whoever their mates are.
    #[inline]
    pub fn hash_of_degrees(self, slots: Slots<WORDS>) -> u64 {
        let (not_full, touched) = (self.not_full() & slots, self.touched() & slots);
        Self(array::from_fn(|word| not_full.0[word] | touched.0[word] >> 1)).hash()
    }

    /// Its high bits are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
        };
        self.0.into_iter().fold(0, mix)
    }
}

/// A set of slots: the highest bit of the field of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slots<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Slots<WORDS> {
    pub fn of(slots: impl IntoIterator<Item = Slot>) -> Self {
        slots.into_iter().fold(State([0; WORDS]), |state, slot| state.with(slot, 1)).not_full()
    }
}

impl<const WORDS: usize> BitAnd for Slots<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Slots<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

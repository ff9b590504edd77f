//! A cost in the form that `pathfinding` needs: ordered, and safe to add.

use std::cmp::Ordering;
use std::ops::Add;

use num_traits::{Bounded, Zero};

use crate::search::Cost;

/// A sum that sticks at the greatest cost where it would overflow. Such a route then loses to every
/// other, and adding it up again with checks reveals the overflow.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Total<C>(pub C);

impl<C: Cost> Eq for Total<C> {}

impl<C: Cost> Ord for Total<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for Total<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> Add for Total<C> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.checked_add(other.0).unwrap_or(C::MAX))
    }
}

impl<C: Cost> Zero for Total<C> {
    fn zero() -> Self {
        Self(C::ZERO)
    }

    fn is_zero(&self) -> bool {
        self.0 == C::ZERO
    }
}

impl<C: Cost> Bounded for Total<C> {
    fn min_value() -> Self {
        Self(C::ZERO)
    }

    fn max_value() -> Self {
        Self(C::MAX)
    }
}

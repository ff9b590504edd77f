//! What a move costs.

use std::fmt::Debug;

/// A number that moves can cost: any integer, `f32`, `f64` or [`Decimal`](crate::Decimal).
///
/// Searches refuse negative and non-finite costs, and sums that overflow.
pub trait Cost: Copy + PartialOrd + Debug {
    /// The cost of staying put.
    const ZERO: Self;
    /// The greatest finite cost.
    const MAX: Self;

    /// The sum, or `None` if it exceeds [`MAX`](Self::MAX).
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The nearest `f64`, for averages.
    fn to_f64(self) -> f64;
}

/// An edge weight of a petgraph graph. A [`Cost`] stands for itself, and `()` for one per move.
pub trait Weight {
    /// The type of the cost.
    type Cost: Cost;

    /// What the edge costs.
    fn cost(&self) -> Self::Cost;
}

impl<C: Cost> Weight for C {
    type Cost = C;

    fn cost(&self) -> C {
        *self
    }
}

impl Weight for () {
    type Cost = u64;

    fn cost(&self) -> u64 {
        1
    }
}

macro_rules! costs {
    ($($number:ty),* => $checked_add:expr) => {$(
        impl Cost for $number {
            const ZERO: Self = 0 as Self;
            const MAX: Self = Self::MAX;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                $checked_add(self, other)
            }

            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

costs!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => Self::checked_add);
costs!(f32, f64 => |a: Self, b: Self| Some(a + b).filter(|sum| sum.is_finite()));

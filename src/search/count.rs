//! How many routes there are.

use std::fmt;

use num_bigint::BigUint;

/// An exact number of routes. Its `Display` prints the number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many there are.
    pub number: BigUint,
    /// Whether a route and its reverse count as two.
    pub directed: bool,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}

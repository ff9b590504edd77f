//! About how many tours there are.

use std::fmt;

use super::scientific::Scientific;

/// An unbiased estimate of a number of tours, which is `mantissa` times ten to the `exponent`.
///
/// Its `Display` prints it like `1.472e22`, with as many digits as the error makes worth giving.
/// [`Tours::estimate`](crate::tour::Tours::estimate) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TourEstimate {
    /// At least 1 and below 10. It is 0 only if there is a proof that there is no tour.
    pub mantissa: f64,
    /// The power of ten, which may be far beyond those of an `f64`.
    pub exponent: i64,
    /// One standard error, as a share of the estimate. The true number is within two of these about
    /// 19 times in 20. It is 0 if the number is known for sure.
    pub relative_error: f64,
    /// How many random partial tours it rests on.
    pub(crate) samples: u64,
    /// Whether a route and its reverse count as two.
    pub directed: bool,
}

impl TourEstimate {
    pub(super) fn new(
        tours: Scientific,
        relative_error: f64,
        samples: u64,
        directed: bool,
    ) -> Self {
        let Scientific { mantissa, exponent } = tours;
        Self { mantissa, exponent, relative_error, samples, directed }
    }

    pub(crate) fn exactly(tours: usize, directed: bool) -> Self {
        Self::new(Scientific::ONE.times(tours as f64), 0.0, 0, directed)
    }

    /// The estimate as one number, which is infinite beyond about 1e308.
    pub fn to_f64(&self) -> f64 {
        format!("{}e{}", self.mantissa, self.exponent).parse().expect("that is a number")
    }
}

impl fmt::Display for TourEstimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.relative_error == 0.0 {
            return self.to_f64().fmt(f);
        }
        // The last digit is worth less than the error, so that rounding adds little to it.
        let error = Scientific::ONE.times(self.mantissa * self.relative_error / 2.0);
        let decimals = (-error.exponent).max(1) as usize;
        // Rounding may carry the mantissa up to 10.
        let rounded = format!("{:.decimals$e}", self.mantissa);
        let (digits, carry) = rounded.split_once('e').expect("that is scientific notation");
        write!(f, "{digits}e{}", self.exponent + i64::from(carry == "1"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_beyond_floats() {
        let factorial = (1..=1000).fold(Scientific::ONE, |product, n| product.times(n.into()));
        let estimate = TourEstimate::new(factorial, 0.001, 1, true);
        assert_eq!((&*estimate.to_string(), estimate.to_f64()), ("4.024e2567", f64::INFINITY));
    }

    #[test]
    fn rounding_carries_into_the_exponent() {
        let estimate = TourEstimate::new(Scientific::ONE.times(9996.0), 0.01, 1, true);
        assert_eq!(estimate.to_string(), "1.00e4");
    }
}

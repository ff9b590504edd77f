//! The textbook strategies that need no geometry.

use super::strategy::{Scoring, Spot, Strategy, View};
use crate::search::Score;

/// Plain backtracking: try the moves in their order. Its time is exponential in the board's size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naive;

impl<N> Strategy<N> for Naive {
    fn name(&self) -> &str {
        "naive"
    }

    #[inline]
    fn scoring(&self) -> Scoring {
        Scoring::MoveOrder
    }

    #[inline]
    fn score(&mut self, _: Spot<'_, N>, _: &View<'_, N>) -> Score {
        Score::default()
    }
}

/// Warnsdorff's rule: go where the fewest moves lead on, before that cell is cut off.
///
/// It takes linear time when it needs no backtracking, which nothing guarantees.
#[derive(Clone, Copy, Debug, Default)]
pub struct Warnsdorff;

impl<N> Strategy<N> for Warnsdorff {
    fn name(&self) -> &str {
        "warnsdorff"
    }

    #[inline]
    fn scoring(&self) -> Scoring {
        Scoring::Degree
    }

    #[inline]
    fn score(&mut self, candidate: Spot<'_, N>, _: &View<'_, N>) -> Score {
        Score::new(candidate.degree())
    }
}

/// [`Warnsdorff`]'s rule with ties broken at random. Tables call it `random`.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomTies;

impl<N> Strategy<N> for RandomTies {
    fn name(&self) -> &str {
        "random"
    }

    #[inline]
    fn scoring(&self) -> Scoring {
        Scoring::DegreeThenRandom
    }

    #[inline]
    fn score(&mut self, candidate: Spot<'_, N>, view: &View<'_, N>) -> Score {
        Score::new(candidate.degree()).tie_break(view.random())
    }

    fn is_random(&self) -> bool {
        true
    }
}

/// Pohl's rule: break [`Warnsdorff`]'s ties by the least sum of the degrees one move further on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pohl;

impl<N> Strategy<N> for Pohl {
    fn name(&self) -> &str {
        "pohl"
    }

    #[inline]
    fn scoring(&self) -> Scoring {
        Scoring::DegreeThenOnwardDegrees
    }

    #[inline]
    fn score(&mut self, candidate: Spot<'_, N>, _: &View<'_, N>) -> Score {
        Score::new(candidate.degree()).tie_break(candidate.onward_degrees())
    }
}

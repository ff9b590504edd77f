//! A route in someone's answer, with what the answer says about it.

use itertools::Itertools;

use crate::path::Space;
use crate::search::Cost;

pub(crate) struct Solution<R> {
    pub route: R,
    pub costs: Vec<StatedCost>,
    pub defect: Option<Defect>,
}

impl<R> Solution<R> {
    pub fn new(route: R) -> Self {
        Self { route, costs: Vec::new(), defect: None }
    }
}

/// A fault in how a list is written, which its places alone do not show. Each has its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    /// The step's number is lower than the one before.
    Misnumbered(usize),
    /// The move does not begin where the one before ended.
    Disjoint(usize),
}

/// The word by which an answer calls a number, which decides what that number may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    Cost,
    /// The cost, or the number of moves.
    Distance,
    /// The cost, or the number of moves or of places.
    Length,
    /// The same, or the steps of the search, which are never fewer than the moves.
    Steps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StatedCost {
    pub measure: Measure,
    pub text: String,
}

/// What a legal route measures.
#[derive(Clone, Copy)]
pub(crate) struct Measured {
    pub cost: f64,
    pub moves: usize,
}

impl StatedCost {
    /// A figure with decimals is right if the true one rounds to it.
    fn agrees(&self, route: Measured) -> bool {
        let Ok(stated) = self.text.parse::<f64>() else { return true };
        let decimals = self.text.split_once('.').map(|(_, rest)| rest.len() as i32);
        let rounding = decimals
            .filter(|_| !self.text.contains(['e', 'E']))
            .map_or(0.0, |d| 0.5 / 10f64.powi(d));
        let is = |figure: f64| (stated - figure).abs() <= rounding + 1e-12 * figure;
        let moves = route.moves as f64;
        is(route.cost)
            || match self.measure {
                Measure::Cost => false,
                Measure::Distance => is(moves),
                Measure::Length => is(moves) || is(moves + 1.0),
                Measure::Steps => stated >= moves,
            }
    }
}

/// A figure that is wrong however the route is `measured`: a tour that closes has two measurements.
/// Of several figures with one name, only one need be about the route.
pub(crate) fn wrong_cost<'a>(
    stated: &'a [StatedCost],
    measured: &[Measured],
) -> Option<&'a StatedCost> {
    let is_right = |cost: &StatedCost| measured.iter().any(|&route| cost.agrees(route));
    let right =
        stated.iter().filter(|cost| is_right(cost)).map(|cost| cost.measure).unique().collect_vec();
    stated.iter().find(|cost| !right.contains(&cost.measure))
}

/// What a legal route measures as it is written, and with the move that closes it.
pub(crate) fn measurements<S: Space>(
    space: &S,
    route: &[S::Node],
    cost: S::Cost,
    closes: bool,
) -> Vec<Measured> {
    let written = Measured { cost: cost.to_f64(), moves: route.len() - 1 };
    let closing = space.cost(&route[route.len() - 1], &route[0]).filter(|_| closes);
    let closed =
        closing.map(|last| Measured { cost: written.cost + last.to_f64(), moves: route.len() });
    [written].into_iter().chain(closed).collect()
}

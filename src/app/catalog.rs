//! The algorithms and strategies that can be asked for by name.

use std::hash::Hash;

use super::{Failure, refuse};
use crate::board::typed::to_ascii;
use crate::path::textbook::{Method, Rules};
use crate::path::{self, Algorithm};
use crate::report::{name_of, phrase};
use crate::search::{Cost, Decimal};
use crate::tour::{self, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AlgorithmName {
    Bfs,
    Dfs,
    Bidirectional,
    Dijkstra,
    AStar,
    IdaStar,
    Iddfs,
    Fringe,
    Greedy,
    Direction,
    Ucs,
    Flood,
    JumpPoints,
    WeightedAStar(Decimal),
    Beam(u32),
    DepthLimited(u32),
}

impl AlgorithmName {
    pub const NAMES: &[(&str, Self)] = &[
        ("bfs", Self::Bfs),
        ("dfs", Self::Dfs),
        ("bidirectional", Self::Bidirectional),
        ("dijkstra", Self::Dijkstra),
        ("astar", Self::AStar),
        ("a*", Self::AStar),
        ("idastar", Self::IdaStar),
        ("ida*", Self::IdaStar),
        ("iddfs", Self::Iddfs),
        ("fringe", Self::Fringe),
        ("greedy", Self::Greedy),
        ("direction", Self::Direction),
        ("ucs", Self::Ucs),
        ("flood", Self::Flood),
        ("jps", Self::JumpPoints),
    ];

    /// Those that have an order by the textbook's rules.
    pub const METHODS: [&str; 10] =
        ["bfs", "dfs", "ucs", "greedy", "astar", "wastar:W", "beam:K", "dls:L", "iddfs", "idastar"];

    /// The rows of a comparison that names none.
    pub(super) const USUAL: [Self; 10] = [
        Self::Bfs,
        Self::Dfs,
        Self::Bidirectional,
        Self::Dijkstra,
        Self::AStar,
        Self::IdaStar,
        Self::Iddfs,
        Self::Fringe,
        Self::Greedy,
        Self::Direction,
    ];

    /// Reads `wastar:W`, `beam:K` or `dls:L`. Any other name gives `None`.
    ///
    /// # Errors
    /// If the number is missing or out of range.
    pub fn with_number(text: &str) -> Result<Option<Self>, Failure> {
        let text = to_ascii(text).to_lowercase();
        let (name, number) = text.split_once([':', '=']).unwrap_or((&text, ""));
        let (algorithm, number) = match (name, number.trim()) {
            ("wastar" | "wa*", weight) => (
                weight.parse().ok().map(Self::WeightedAStar),
                phrase!(
                    "a weight of at least 1, as in wastar:1.5",
                    "不小于 1 的权重，如 wastar:1.5"
                ),
            ),
            ("beam", width) => (
                width.parse().ok().map(Self::Beam),
                phrase!(
                    "a whole width of at least 1, as in beam:3",
                    "不小于 1 的整数束宽，如 beam:3"
                ),
            ),
            ("dls", limit) => (
                limit.parse().ok().map(Self::DepthLimited),
                phrase!(
                    "a whole depth limit of 0 or more, as in dls:4",
                    "不小于 0 的整数深度限制，如 dls:4"
                ),
            ),
            _ => return Ok(None),
        };
        let is_valid = |name: &Self| name.method().is_some_and(|m| Rules::new(m).check().is_ok());
        match algorithm.filter(is_valid) {
            None => {
                refuse!("'{text}': {name} needs {number}", "“{text}”：{name} 需要{number}"; number)
            }
            algorithm => Ok(algorithm),
        }
    }

    pub(super) fn name(self) -> String {
        match (name_of(Self::NAMES, self), self.method()) {
            ("", Some(method)) => method.to_string(),
            (name, _) => name.into(),
        }
    }

    /// The refusal of a name that is not among the [`METHODS`](Self::METHODS).
    pub fn no_method(name: &str) -> Failure {
        let [en, zh] = [", ", "、"].map(|comma| Self::METHODS.join(comma));
        phrase!(
            "{name} has no order by the textbook's rules; choose one of {en}",
            "{name} 没有按教科书规则的扩展顺序；请从 {zh} 中选择一个"
        )
        .into()
    }

    /// The textbook's method of this name, if it has one.
    pub(super) fn method(self) -> Option<Method> {
        Some(match self {
            Self::Bfs => Method::Bfs,
            Self::Dfs => Method::Dfs,
            Self::Ucs | Self::Dijkstra => Method::Ucs,
            Self::Greedy => Method::Greedy,
            Self::AStar => Method::AStar,
            Self::WeightedAStar(weight) => Method::WeightedAStar(nearest(weight)),
            Self::Beam(width) => Method::Beam(width),
            Self::DepthLimited(limit) => Method::DepthLimited(limit),
            Self::Iddfs => Method::Iddfs,
            Self::IdaStar => Method::IdaStar,
            _ => return None,
        })
    }

    pub(super) fn uses_heuristic(self) -> bool {
        self == Self::Fringe || self.method().is_some_and(Method::uses_heuristic)
    }

    /// The algorithm, unless it needs a board.
    pub(super) fn for_any_space<N, C>(self) -> Option<Box<dyn Algorithm<N, C>>>
    where
        N: Clone + Eq + Hash,
        C: Cost,
    {
        Some(match self {
            Self::Bfs => Box::new(path::Bfs),
            Self::Dfs => Box::new(path::Dfs),
            Self::Bidirectional => Box::new(path::Bidirectional),
            Self::Dijkstra => Box::new(path::Dijkstra),
            Self::AStar => Box::new(path::AStar),
            Self::IdaStar => Box::new(path::IdaStar),
            Self::Iddfs => Box::new(path::Iddfs),
            Self::Fringe => Box::new(path::Fringe),
            Self::Greedy => Box::new(path::Greedy),
            Self::Ucs => Box::new(path::Ucs),
            Self::WeightedAStar(weight) => {
                Box::new(path::WeightedAStar::new(nearest(weight)).ok()?)
            }
            Self::Beam(width) => Box::new(path::Beam::new(width).ok()?),
            Self::DepthLimited(limit) => Box::new(path::DepthLimited::new(limit)),
            Self::Flood => Box::new(path::Flood),
            Self::Direction | Self::JumpPoints => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StrategyName {
    Naive,
    Random,
    Warnsdorff,
    Pohl,
    Roth,
    SquirrelCull,
    Auto,
}

impl StrategyName {
    pub const NAMES: &[(&str, Self)] = &[
        ("naive", Self::Naive),
        ("random", Self::Random),
        ("warnsdorff", Self::Warnsdorff),
        ("pohl", Self::Pohl),
        ("roth", Self::Roth),
        ("squirrel-cull", Self::SquirrelCull),
        ("auto", Self::Auto),
    ];

    pub(super) fn name(self) -> &'static str {
        name_of(Self::NAMES, self)
    }

    /// The strategy, unless it needs a board or is the automatic pipeline.
    pub(super) fn for_any_graph<N>(self) -> Option<Box<dyn Strategy<N>>> {
        Some(match self {
            Self::Naive => Box::new(tour::Naive),
            Self::Random => Box::new(tour::RandomTies),
            Self::Warnsdorff => Box::new(tour::Warnsdorff),
            Self::Pohl => Box::new(tour::Pohl),
            Self::Roth | Self::SquirrelCull | Self::Auto => return None,
        })
    }
}

/// The `f64` that is written with the same digits.
fn nearest(weight: Decimal) -> f64 {
    weight.to_string().parse().unwrap_or(f64::NAN)
}

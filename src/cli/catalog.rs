//! The algorithms and strategies that the command line knows by name.

use std::hash::Hash;

use clap::ValueEnum;

use crate::path::{self, Algorithm};
use crate::search::Cost;
use crate::tour::{self, Strategy};

#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
pub(super) enum AlgorithmName {
    Bfs,
    Dfs,
    Bidirectional,
    Dijkstra,
    #[value(alias = "a*")]
    Astar,
    #[value(alias = "ida*")]
    Idastar,
    Iddfs,
    Fringe,
    Greedy,
    Direction,
}

impl AlgorithmName {
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Idastar | Self::Fringe | Self::Greedy)
    }

    /// The algorithm, unless it needs a board.
    pub fn for_any_space<N: Clone + Eq + Hash, C: Cost>(self) -> Option<Box<dyn Algorithm<N, C>>> {
        Some(match self {
            Self::Bfs => Box::new(path::Bfs),
            Self::Dfs => Box::new(path::Dfs),
            Self::Bidirectional => Box::new(path::Bidirectional),
            Self::Dijkstra => Box::new(path::Dijkstra),
            Self::Astar => Box::new(path::AStar),
            Self::Idastar => Box::new(path::IdaStar),
            Self::Iddfs => Box::new(path::Iddfs),
            Self::Fringe => Box::new(path::Fringe),
            Self::Greedy => Box::new(path::Greedy),
            Self::Direction => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
pub(super) enum StrategyName {
    Naive,
    Random,
    Warnsdorff,
    Pohl,
    Roth,
    SquirrelCull,
    Auto,
}

impl StrategyName {
    /// The strategy, unless it needs a board or is the automatic pipeline.
    pub fn for_any_graph<N>(self) -> Option<Box<dyn Strategy<N>>> {
        Some(match self {
            Self::Naive => Box::new(tour::Naive),
            Self::Random => Box::new(tour::RandomTies),
            Self::Warnsdorff => Box::new(tour::Warnsdorff),
            Self::Pohl => Box::new(tour::Pohl),
            Self::Roth | Self::SquirrelCull | Self::Auto => return None,
        })
    }
}

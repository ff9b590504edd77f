//! The algorithms that know nothing of where the goal lies.
//!
//! In the complexities, the space has V nodes and E moves, with b moves from a node, and the goal
//! is d moves away.

use pathfinding::prelude::{bfs, bfs_bidirectional, dfs, dijkstra, iddfs};

use super::algorithm::algorithm;

algorithm! {
    /// Breadth-first search: the fewest moves, in O(V + E) time and O(V) memory.
    Bfs, "bfs", FewestMoves,
    |problem| bfs(problem.start(), |node| problem.neighbours(node), |node| problem.is_goal(node))
}

algorithm! {
    /// Depth-first search: some route, often a long one, in O(V + E) time and memory.
    Dfs, "dfs", AnyRoute,
    |problem| {
        // Its stack holds an index for every move generated, not only for every node.
        let neighbours = |node: &_| problem.neighbours(node).inspect(|_| problem.add_bytes(16));
        dfs(problem.start().clone(), neighbours, |node| problem.is_goal(node))
    }
}

algorithm! {
    /// Breadth-first search from both ends: the fewest moves, in O(b^(d/2)) time and memory, and
    /// O(V + E) at worst. It needs the space's predecessors.
    Bidirectional, "bidirectional", FewestMoves,
    |problem| {
        let backward = |node: &_| problem.predecessors(node).map(|(before, _)| before).collect();
        let forward = |node: &_| Vec::from_iter(problem.neighbours(node));
        bfs_bidirectional(problem.start(), problem.goal(), forward, backward)
    }
}

algorithm! {
    /// Dijkstra's algorithm: a cheapest route, in O(E log V) time and O(V) memory.
    Dijkstra, "dijkstra", Cheapest,
    |problem| {
        dijkstra(problem.start(), |node| problem.moves(node), |node| problem.is_goal(node))
            .map(|(route, _)| route)
    }
}

algorithm! {
    /// Iterative deepening: the fewest moves, in O(b^d) time and O(d) memory. It tries every simple
    /// path before it calls a goal unreachable.
    Iddfs, "iddfs", FewestMoves,
    |problem| {
        let start = problem.start().clone();
        iddfs(start, |node| problem.neighbours(node), |node| problem.is_goal(node))
    }
}

//! Places a graph's nodes so that the distances on the page follow those in the graph.
//!
//! Every two nodes are joined by a spring as long as the shortest way between them, and each node in
//! turn moves to where its springs would have it (stress majorisation).

use std::f64::consts::TAU;

use itertools::Itertools;
use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;

use super::backdrop::Point;

const ROUNDS: usize = 200;

/// A point for each node, with an edge about one unit long.
pub(super) fn layout(graph: &UnGraph<(), ()>) -> Vec<Point> {
    let count = graph.node_count();
    let reach = graph.node_indices().map(|node| dijkstra(graph, node, None, |_| 1)).collect_vec();
    let apart = reach.iter().flat_map(|to| to.values()).max().map_or(1, |most| most / 2 + 2);
    let length = |a: usize, b| f64::from(reach[a].get(&b).copied().unwrap_or(apart));
    let lengths = (0..count).map(|a| graph.node_indices().map(|b| length(a, b)).collect_vec());
    let lengths = lengths.collect_vec();

    // A spiral is a start without symmetries to get caught in.
    let spiral = |n: f64| (n.sqrt() * (n * TAU * 0.382).cos(), n.sqrt() * (n * TAU * 0.382).sin());
    let mut points = (0..count).map(|n| spiral(n as f64)).collect_vec();
    for (round, node) in (0..ROUNDS).cartesian_product(0..count).filter(|_| count > 1) {
        let (x, y) = points[node];
        let (mut sum, mut weights) = ((0.0, 0.0), 0.0);
        for (&(ox, oy), &length) in points.iter().zip(&lengths[node]).filter(|(_, l)| **l > 0.0) {
            // Long springs settle the overall shape first, and short ones the detail after.
            let weight = if round < ROUNDS / 2 { 1.0 } else { length.powi(-2) };
            let stretch = length / (x - ox).hypot(y - oy).max(1e-6);
            sum.0 += weight * (ox + (x - ox) * stretch);
            sum.1 += weight * (oy + (y - oy) * stretch);
            weights += weight;
        }
        points[node] = (sum.0 / weights, sum.1 / weights);
    }
    points
}

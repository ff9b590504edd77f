//! Places a graph's nodes so that the distances on the page follow those in the graph.
//!
//! Every two nodes are joined by a spring as long as the shortest way between them, and each node in
//! turn moves to where its springs would have it (stress majorisation).

use itertools::Itertools;
use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;

use super::backdrop::Point;
use crate::search::{DEFAULT_SEED, Random};

const ROUNDS: usize = 200;
const MOST_STARTS: usize = 30;
/// The starts times the pairs of nodes stay under this.
const START_WORK: usize = 250_000;

/// A point for each node, with an edge about one unit long. The picture is wider than it is high.
pub(super) fn layout(graph: &UnGraph<(), ()>) -> Vec<Point> {
    let count = graph.node_count();
    let reach = graph.node_indices().map(|node| dijkstra(graph, node, None, |_| 1)).collect_vec();
    let apart = reach.iter().flat_map(|to| to.values()).max().map_or(1, |most| most / 2 + 2);
    let length = |a: usize, b| f64::from(reach[a].get(&b).copied().unwrap_or(apart));
    let lengths = (0..count).map(|a| graph.node_indices().map(|b| length(a, b)).collect_vec());
    let lengths = lengths.collect_vec();

    // Springs can settle with a fold in the graph, so the best of several starts is taken.
    let starts = (START_WORK / (count * count).max(1)).clamp(1, MOST_STARTS);
    let mut random = Random::new(DEFAULT_SEED);
    let mut anywhere = || f64::from(random.below(1000)) / 100.0;
    let settled = (0..starts)
        .map(|_| settle((0..count).map(|_| (anywhere(), anywhere())).collect(), &lengths));
    let strained = settled.map(|points| (strain(&points, &lengths), points));
    strained
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, points)| lengthwise(&points))
        .unwrap_or_default()
}

/// Turns the points so that they spread the most from left to right, which suits a screen.
fn lengthwise(points: &[Point]) -> Vec<Point> {
    let pairs = points.iter().array_combinations().map(|[a, b]| (b.0 - a.0, b.1 - a.1));
    let (along, across) =
        pairs.fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x * x - y * y, sum.1 + 2.0 * x * y));
    let (sin, cos) = (f64::atan2(across, along) / 2.0).sin_cos();
    points.iter().map(|(x, y)| (x * cos + y * sin, y * cos - x * sin)).collect()
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt().max(1e-6)
}

fn strain(points: &[Point], lengths: &[Vec<f64>]) -> f64 {
    let stretch = |(a, b): (usize, usize)| distance(points[a], points[b]) / lengths[a][b] - 1.0;
    (0..points.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|pair| stretch(pair).powi(2))
        .sum()
}

fn settle(mut points: Vec<Point>, lengths: &[Vec<f64>]) -> Vec<Point> {
    for (round, node) in
        (0..ROUNDS).cartesian_product(0..points.len()).filter(|_| lengths.len() > 1)
    {
        let (x, y) = points[node];
        let (mut sum, mut weights) = ((0.0, 0.0), 0.0);
        for (&(ox, oy), &length) in points.iter().zip(&lengths[node]).filter(|(_, l)| **l > 0.0) {
            // Long springs settle the overall shape first, and short ones the detail after.
            let weight = if round < ROUNDS / 4 { 1.0 } else { length.powi(-2) };
            let stretch = length / distance((x, y), (ox, oy));
            sum.0 += weight * (ox + (x - ox) * stretch);
            sum.1 += weight * (oy + (y - oy) * stretch);
            weights += weight;
        }
        points[node] = (sum.0 / weights, sum.1 / weights);
    }
    points
}

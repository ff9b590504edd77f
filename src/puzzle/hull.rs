//! The convex hull of a piece's moves, which says how fast it can go in each direction.

use itertools::Itertools;

pub(super) type Vector = (i64, i64);

#[inline]
pub(super) fn dot(a: Vector, b: Vector) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

/// One side of the hull: no move goes further than `reach` along `normal`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub normal: Vector,
    pub reach: i64,
}

/// The sides of the hull of `moves` and the origin. A flat hull gets a side at each end too.
pub(super) fn sides(moves: &[Vector]) -> Vec<Side> {
    let points = moves.iter().copied().chain([(0, 0)]).sorted().dedup().collect_vec();
    let mut corners = chain(points.iter().copied());
    corners.extend(chain(points.iter().rev().copied()));
    let edges = corners.iter().circular_tuple_windows().map(|(a, b)| (b.0 - a.0, b.1 - a.1));
    let ends = edges.clone().filter(|_| corners.len() == 2);
    let side = |(x, y): Vector| {
        let divisor = num_integer::gcd(x, y);
        let normal = (x / divisor, y / divisor);
        Side { normal, reach: points.iter().map(|&point| dot(normal, point)).max().unwrap_or(0) }
    };
    edges.map(|(x, y)| (y, -x)).chain(ends).map(side).collect()
}

/// Half of the hull of sorted points, without its last corner (Andrew's monotone chain).
fn chain(points: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut corners: Vec<Vector> = Vec::new();
    for point in points {
        while let [.., a, b] = corners[..]
            && (b.0 - a.0) * (point.1 - a.1) <= (b.1 - a.1) * (point.0 - a.0)
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

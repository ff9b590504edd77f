//! A graph as a backdrop: labelled points and the edges between them.

use std::io::Write;

use itertools::Itertools;
use petgraph::graph::{NodeIndex, UnGraph};
use rustc_hash::FxHashMap;

use super::backdrop::{Backdrop, Point, UNIT, disc, path, text};
use super::names::{self, Area};
use super::stress_layout;
use crate::render::markup::escape;
use crate::report::{Amount, Place, Scene};

const MOST_NODES: u64 = 500;
const MOST_COST_LABELS: usize = 200;
const LONGEST_LABEL: usize = 18;
const RADIUS: f64 = 17.0;
const MARGIN: f64 = UNIT / 2.0;

type Move = ((Place, Place), Amount);

pub(super) fn draw(scene: &dyn Scene) -> Option<Backdrop<'static>> {
    scene.len().filter(|count| (1..=MOST_NODES).contains(count))?;
    let moves_from = |from| scene.moves(from).into_iter().map(move |(to, cost)| ((from, to), cost));
    let moves = scene.places().flat_map(moves_from).collect_vec();
    let centres = lay_out(scene, &moves);
    let node_area = |&centre| Area { centre, size: (2.0 * RADIUS, 2.0 * RADIUS) };
    let mut taken = scene.places().map(|place| node_area(&centres[&place])).collect_vec();

    let cost_of: FxHashMap<_, _> = moves.iter().copied().collect();
    let shows_costs = !scene.counts_moves() && moves.len() <= MOST_COST_LABELS;
    let (mut lines, mut heads, mut costs) = (Vec::new(), Vec::new(), Vec::new());
    for &((from, to), cost) in &moves {
        let is_two_way = cost_of.get(&(to, from)) == Some(&cost);
        if is_two_way && from > to {
            continue;
        }
        let line = [centres[&from], centres[&to]];
        lines.push(line);
        heads.extend((!is_two_way).then_some(line));
        if shows_costs {
            let area = cost_area(line, is_two_way, &cost.to_string(), &taken);
            taken.push(area);
            costs.push((area.centre, cost));
        }
    }
    let mut names = Vec::new();
    for place in scene.places() {
        let (centre, name) = (centres[&place], shortened(&scene.name(place)));
        let neighbours = lines.iter().filter(|line| line.contains(&centre)).flatten();
        let neighbours = neighbours.copied().filter(|&end| end != centre).collect_vec();
        let found = names::place(&name, centre, RADIUS, &neighbours, &taken);
        taken.push(found.area);
        names.push((found, name));
    }

    // Everything is moved so that the picture begins at its margin.
    let bounds = |axis: fn(Point) -> f64| {
        let edges = taken
            .iter()
            .flat_map(|area| [-0.5, 0.5].map(|side| axis(area.centre) + side * axis(area.size)));
        edges
            .minmax()
            .into_option()
            .map(|(least, most)| ((least - MARGIN).floor(), (most + MARGIN).ceil()))
    };
    let ((left, right), (top, bottom)) = (bounds(|p| p.0)?, bounds(|p| p.1)?);
    let moved = move |(x, y): Point| (x - left, y - top);
    let costs = costs.into_iter().map(|(at, cost)| text("cost", moved(at), cost));
    let names = names
        .iter()
        .map(|(to, name)| text(&format!("label {}", to.anchor), moved(to.at), escape(name)));
    let discs = scene.places().map(|place| disc("node", moved(centres[&place]), RADIUS)).join("");
    let draw = move |out: &mut dyn Write| {
        let lines = lines.iter().map(|line| line.map(moved));
        path(out, "edge", lines.map(|[(x1, y1), (x2, y2)]| format!("M{x1} {y1}L{x2} {y2}")))?;
        path(out, "head", heads.iter().map(|line| arrowhead(line.map(moved))))?;
        out.write_all(discs.as_bytes())
    };
    Some(Backdrop {
        draw: Box::new(draw),
        labels: costs.chain(names).collect(),
        terrain: Vec::new(),
        width: right - left,
        height: bottom - top,
        has_squares: false,
        is_legible: true,
        wraps_beyond: (f64::MAX, f64::MAX),
        centre: Box::new(move |place| centres.get(&place).copied().map(moved)),
    })
}

/// The middle of each node.
fn lay_out(scene: &dyn Scene, moves: &[Move]) -> FxHashMap<Place, Point> {
    let mut graph = UnGraph::default();
    let ids: FxHashMap<_, NodeIndex> = scene.places().map(|n| (n, graph.add_node(()))).collect();
    graph.extend_with_edges(moves.iter().map(|((from, to), _)| (ids[from], ids[to])));
    let points = stress_layout::layout(&graph);
    let width = points.iter().map(|p| p.0).minmax().into_option().map_or(1.0, |(a, b)| b - a);
    // A dense graph has a small diameter, and needs longer edges to leave its nodes room.
    let room = 2.2 * UNIT * (points.len() as f64).sqrt() / width.max(1.0);
    let scale = room.max(2.4 * UNIT);
    let centre = |(x, y): Point| ((x * scale).round(), (y * scale).round());
    ids.into_iter().map(|(place, id)| (place, centre(points[id.index()]))).collect()
}

/// A cost goes near the middle of its line, where it covers the least. The two costs of opposite
/// arrows each go nearer their own head.
fn cost_area([a, b]: [Point; 2], is_two_way: bool, cost: &str, taken: &[Area]) -> Area {
    let shares = if is_two_way { [0.5, 0.35, 0.65] } else { [0.6, 0.68, 0.52] };
    let at =
        |share: f64| ((a.0 + (b.0 - a.0) * share).round(), (a.1 + (b.1 - a.1) * share).round());
    let overlap = |area: &Area| taken.iter().map(|&other| area.overlap(other)).sum::<f64>();
    let areas = shares.map(|share| Area::of_text(at(share), cost));
    areas.into_iter().min_by(|a, b| overlap(a).total_cmp(&overlap(b))).expect("there are three")
}

fn shortened(name: &str) -> String {
    let ellipsis = name.chars().nth(LONGEST_LABEL).map(|_| '…');
    name.chars().take(LONGEST_LABEL).chain(ellipsis).collect()
}

/// A triangle that points at the rim of the node at `tip`.
fn arrowhead([(x1, y1), tip]: [Point; 2]) -> String {
    let (sin, cos) = (tip.1 - y1).atan2(tip.0 - x1).sin_cos();
    let corner = |back: f64, side: f64| {
        format!("{:.1} {:.1}", tip.0 - back * cos - side * sin, tip.1 - back * sin + side * cos)
    };
    format!(
        "M{}L{}L{}z",
        corner(RADIUS, 0.0),
        corner(RADIUS + 13.0, 5.5),
        corner(RADIUS + 13.0, -5.5)
    )
}

//! The move graph in Graphviz's DOT language, with an answer's route and marks picked out.

use std::io::{self, Write};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::markup::printable;
use super::report::{Report, Shape, Unwritten};
use super::scene::Scene;
use crate::search::process_can_hold;

const MOST_NODES: u64 = 4_000_000;
const MOST_MOVES: usize = 20_000_000;

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
) -> Result<(), Unwritten> {
    let costs = costs(scene).ok_or(Unwritten::NoPicture)?;
    let is_two_way = costs.iter().all(|(&(a, b), cost)| costs.get(&(b, a)) == Some(cost));
    let ids: FxHashMap<_, _> = scene.nodes().zip(0..).collect();
    writeln!(out, "{} {{", if is_two_way { "graph" } else { "digraph" })?;
    nodes(out, scene, report)?;

    let on_route: FxHashSet<(_, _)> = match report.route() {
        Some((route, Shape::ClosedTour)) => {
            route.iter().chain(route.first()).tuple_windows().collect()
        }
        Some((route, _)) => route.iter().tuple_windows().collect(),
        None => FxHashSet::default(),
    };
    let (arrow, counts_moves) = (if is_two_way { "--" } else { "->" }, scene.counts_moves());
    for from in scene.nodes() {
        let moves = scene.moves(from).into_iter();
        for (to, cost) in moves.filter(|(to, _)| !is_two_way || ids[&from] < ids[to]) {
            let is_used =
                on_route.contains(&(from, to)) || is_two_way && on_route.contains(&(to, from));
            let label = (!counts_moves).then(|| format!("label={}", quoted(&scene.amount(cost))));
            let stroke = is_used.then(|| "color=\"#0072b2\" penwidth=3".into());
            let attributes =
                label.into_iter().chain(stroke).map(|text| format!(" [{text}]")).join("");
            writeln!(out, "  {} {arrow} {}{attributes}", ids[&from], ids[&to])?;
        }
    }
    Ok(writeln!(out, "}}")?)
}

type Costs<S> = FxHashMap<(<S as Scene>::Node, <S as Scene>::Node), <S as Scene>::Cost>;

/// Every move with its cost, unless they are too many.
fn costs<S: Scene>(scene: &S) -> Option<Costs<S>> {
    scene.len().filter(|&nodes| nodes <= MOST_NODES)?;
    let mut costs = FxHashMap::default();
    for from in scene.nodes() {
        costs.extend(scene.moves(from).into_iter().map(|(to, cost)| ((from, to), cost)));
        if costs.len() > MOST_MOVES || !process_can_hold(120 * costs.len() as u64) {
            return None;
        }
    }
    Some(costs)
}

fn nodes<S: Scene>(out: &mut dyn Write, scene: &S, report: &Report<S::Node>) -> io::Result<()> {
    let marked: FxHashSet<_> = report.marked().iter().collect();
    let circled: FxHashSet<_> = report.circled().iter().collect();
    for (node, id) in scene.nodes().zip(0..) {
        write!(out, "  {id} [label={}", quoted(&scene.name(node)))?;
        if let Some(cell) = scene.grid().map(|grid| (grid.cell)(node)) {
            // `neato` and `fdp` then keep the board's shape.
            write!(out, " pos=\"{},{}!\"", cell.x, -cell.y)?;
        }
        if marked.contains(&node) {
            write!(out, " style=filled fillcolor=\"#f4b08a\"")?;
        }
        writeln!(out, "{}]", if circled.contains(&node) { " peripheries=2" } else { "" })?;
    }
    Ok(())
}

/// Graphviz reads backslash escapes and HTML entities in a label, so both are escaped.
fn quoted(text: &str) -> String {
    let text = printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{text}\"")
}

//! An answer for diffing and judges: bare cells and numbers, never translated.

use std::io::{self, Write};

use itertools::Itertools;

use super::report::{Body, Report, Shape, Show, Status, Style, Unwritten};
use super::scene::{Grid, Scene};
use super::value::{Value, json_string};
use crate::board::Cell;
use crate::search::{Route, process_can_hold};

const MOST_MATRIX_CELLS: u64 = 400_000_000;

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
    style: Style,
) -> Result<(), Unwritten> {
    if let Some(count) = report.fact("count") {
        return Ok(writeln!(out, "{}", count.for_scripts())?);
    }
    if report.status != Status::Found {
        writeln!(out, "{}", report.status.word().en)?;
    }
    if let Some((_, value)) = report.by_node() {
        return Ok(by_node(out, scene, value)?);
    }
    let Body::Route(route, shape) = &report.body else { return Ok(()) };
    let usual = if *shape == Shape::Path { Show::Cells } else { Show::Matrix };
    match (style.show.unwrap_or(usual), scene.grid()) {
        _ if route.is_empty() => {}
        (Show::Cost, _) => {
            if let Some(cost) = report.fact("cost") {
                writeln!(out, "{}", cost.for_scripts())?;
            }
        }
        (Show::Matrix, Some(grid)) => matrix(out, &grid, route, style.first_step)?,
        _ => route.iter().try_for_each(|node| writeln!(out, "{}", scene.name(node)))?,
    }
    Ok(())
}

pub(crate) fn takes_several_lines<N>(report: &Report<N>, style: Style) -> bool {
    match report.body {
        Body::Route(..) => style.show != Some(Show::Cost),
        Body::Distances(_) | Body::Starts(_) => true,
        _ => false,
    }
}

/// A route of a list, on one line. A label with a space in it is quoted.
pub(crate) fn line<S: Scene>(scene: &S, route: &Route<S::Node>) -> String {
    let word =
        |name: String| if name.contains([' ', '\t', '"']) { json_string(&name) } else { name };
    route.iter().map(|node| word(scene.name(node))).join(" ")
}

fn by_node<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    value: impl Fn(S::Node) -> Value,
) -> io::Result<()> {
    let word = |node| match value(node) {
        Value::Nothing => "-1".into(),
        value => value.for_scripts(),
    };
    match scene.grid() {
        Some(grid) => grid.rows().try_for_each(|row| {
            writeln!(out, "{}", row.map(|cell| word((grid.node)(cell))).format(" "))
        }),
        None => scene.nodes().try_for_each(|n| writeln!(out, "{} {}", scene.name(n), word(n))),
    }
}

fn matrix<N: Copy>(
    out: &mut dyn Write,
    grid: &Grid<N>,
    route: &Route<N>,
    first_step: i64,
) -> Result<(), Unwritten> {
    let (width, height) = grid.board.size().ok_or(Unwritten::NoMatrix)?;
    let area = u64::from(width) * u64::from(height);
    if area > MOST_MATRIX_CELLS || !process_can_hold(5 * area) {
        return Err(Unwritten::NoMatrix);
    }
    let mut steps = vec![-1i32; area as usize];
    for (Cell { x, y }, step) in route.iter().map(grid.cell).zip(first_step as i32..) {
        steps[y as usize * width as usize + x as usize] = step;
    }
    let mut rows = steps.chunks(width as usize);
    Ok(rows.try_for_each(|row| writeln!(out, "{}", row.iter().format(" ")))?)
}

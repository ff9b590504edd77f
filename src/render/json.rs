//! An answer as one JSON object on one line. It is written as it goes, since a route can be huge.

use std::io::{self, Write};

use super::report::{Body, Report, Status, Style};
use super::scene::Scene;
use super::value::{Value, json_array, json_object, json_string};
use crate::search::Stats;

/// The version of the format of answers and traces.
pub(crate) const VERSION: u32 = 1;

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
    style: Style,
) -> io::Result<()> {
    let nodes = |out: &mut dyn Write, key: &str, nodes: &mut dyn Iterator<Item = S::Node>| {
        write!(out, ",\"{key}\":")?;
        list(out, "[]", nodes, |out, node| out.write_all(scene.json(node).as_bytes()))
    };
    write!(out, "{{\"version\":{VERSION},\"verdict\":\"{}\"", report.status.word().en)?;
    for (key, value) in &report.facts {
        write!(out, ",\"{key}\":{}", value.json())?;
    }
    if let Some(grounds) = &report.grounds {
        let (kind, message) = (grounds.kind, json_string(grounds.message.get(style.language)));
        write!(out, ",\"reason\":{{\"kind\":\"{kind}\",\"message\":{message}")?;
        nodes(out, "cells", &mut grounds.marked.iter().copied())?;
        nodes(out, "others", &mut grounds.circled.iter().copied())?;
        write!(out, "}}")?;
    }
    if let Body::Route(route, _) = &report.body {
        let key = if report.status == Status::Found { "route" } else { "partial" };
        nodes(out, key, &mut route.iter())?;
    }
    if let Some((key, value)) = report.by_node() {
        write!(out, ",\"{key}\":")?;
        match scene.grid() {
            Some(grid) => list(out, "[]", grid.rows(), |out, row| {
                list(out, "[]", row, |out, cell| write!(out, "{}", value((grid.node)(cell)).json()))
            })?,
            None => list(out, "{}", scene.nodes(), |out, node| {
                write!(out, "{}:{}", scene.json(node), value(node).json())
            })?,
        }
    }
    if let Some(stats) = &report.stats {
        write!(out, ",\"stats\":{}", statistics(stats))?;
    }
    writeln!(out, "}}")
}

fn list<T>(
    out: &mut dyn Write,
    brackets: &str,
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    let (open, close) = brackets.as_bytes().split_at(1);
    out.write_all(open)?;
    for (index, item) in items.enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write_item(out, item)?;
    }
    out.write_all(close)
}

fn statistics(stats: &Stats) -> String {
    let stages = stats.stages.iter().map(|stage| {
        json_object([
            ("name", json_string(stage.name)),
            ("steps", stage.steps.to_string()),
            ("seconds", Value::Time(stage.time).json()),
        ])
    });
    let members = [
        ("algorithm", json_string(&stats.algorithm)),
        ("expanded", stats.expanded.to_string()),
        ("generated", stats.generated.to_string()),
        ("stored", stats.stored.to_string()),
        ("backtracks", stats.backtracks.to_string()),
        ("seconds", Value::Time(stats.time).json()),
        ("stages", json_array(stages)),
    ];
    let swept = stats.swept.map(|(done, all)| ("swept", format!("[{done},{all}]")));
    json_object(members.into_iter().chain(swept))
}

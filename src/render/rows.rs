//! An answer as rows, for CSV and Markdown: one for each cell, or one for the whole answer.

use std::io::{self, Write};

use itertools::Itertools;

use super::language::Language;
use super::plain;
use super::report::{Body, Report, Status, Style};
use super::scene::Scene;
use super::table::{Column, Table, csv_header, write_csv};
use super::value::Value;

type Rows<'a> = Box<dyn Iterator<Item = Vec<Value>> + 'a>;

pub(super) fn table<S: Scene>(scene: &S, report: &Report<S::Node>, style: Style) -> Table {
    let (columns, rows) = rows(scene, report, style);
    Table { columns, rows: rows.collect(), language: style.language }
}

/// The rows are written in parts, since a huge route would not fit in one table.
pub(crate) fn markdown<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
    style: Style,
) -> io::Result<()> {
    let (columns, rows) = rows(scene, report, style);
    for (index, rows) in rows.chunks(10_000).into_iter().enumerate() {
        let part =
            Table { columns: columns.clone(), rows: rows.collect(), language: style.language };
        let heading = if index == 0 { 0 } else { 2 };
        part.markdown().lines().skip(heading).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(())
}

pub(crate) fn csv<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    report: &Report<S::Node>,
    style: Style,
) -> io::Result<()> {
    let (columns, rows) = rows(scene, report, style);
    write_csv(out, [csv_header(&columns)].into_iter().chain(rows))
}

fn rows<'a, S: Scene>(
    scene: &'a S,
    report: &'a Report<S::Node>,
    style: Style,
) -> (Vec<Column>, Rows<'a>) {
    let mut columns = place_columns(scene);
    if let Some((key, value)) = report.by_node() {
        columns.push(match key {
            "starts" => Column::new("verdict", "结论"),
            _ => Column::new("distance", "距离"),
        });
        let row = move |node| [place(scene, node), vec![value(node)]].concat();
        return (columns, Box::new(scene.nodes().map(row)));
    }
    if let (Body::Route(route, _), Status::Found) = (&report.body, report.status) {
        columns.insert(0, Column::new("step", "步"));
        let row = |(node, step)| [vec![Value::number(step)], place(scene, node)].concat();
        return (columns, Box::new(route.iter().zip(style.first_step..).map(row)));
    }
    let (columns, values) = summary(scene, report, style.language).into_iter().unzip();
    (columns, Box::new([values].into_iter()))
}

/// The whole answer in one row, with the same columns whatever the answer is.
pub(crate) fn summary<S: Scene>(
    scene: &S,
    report: &Report<S::Node>,
    language: Language,
) -> Vec<(Column, Value)> {
    let fact = |key| Value::from(report.fact(key).cloned());
    let route = match &report.body {
        Body::Route(route, _) => Value::Text(plain::line(scene, route)),
        _ => Value::Nothing,
    };
    let kind = report.grounds.as_ref().map(|grounds| Value::Text(grounds.kind.into()));
    let message = report.grounds.as_ref().map_or(&report.headline, |grounds| &grounds.message);
    let mut row = vec![(Column::new("verdict", "结论"), Value::Word(report.status.word()))];
    if report.fact("file").is_some() {
        row.insert(0, (Column::new("file", "文件"), fact("file")));
        row.push((Column::new("closed", "闭合"), fact("closed")));
        row.push((Column::new("cost", "代价"), fact("cost")));
        row.push((Column::new("board", "棋盘"), fact("board")));
    } else {
        row.push((Column::new("cost", "代价"), fact("cost")));
        row.push((Column::new("count", "数量"), fact("count")));
        row.push((Column::new("route", "路线"), route));
    }
    row.push((Column::new("kind", "类型"), kind.into()));
    row.push((Column::new("message", "说明"), Value::Text(message.get(language).into())));
    row
}

/// A cell in numbers gets a column for each, so that a spreadsheet can plot it.
fn place_columns<S: Scene>(scene: &S) -> Vec<Column> {
    match scene.grid().map(|grid| grid.coords) {
        None => vec![Column::new("node", "顶点")],
        Some(coords) if coords.is_lettered() => vec![Column::new("cell", "格子")],
        Some(coords) if coords.is_row_first() => {
            vec![Column::new("row", "行"), Column::new("column", "列")]
        }
        Some(_) => vec![Column::new("x", "x"), Column::new("y", "y")],
    }
}

fn place<S: Scene>(scene: &S, node: S::Node) -> Vec<Value> {
    match scene.grid() {
        Some(grid) if !grid.coords.is_lettered() => {
            scene.name(node).split(',').map(Value::number).collect()
        }
        _ => vec![Value::Text(scene.name(node))],
    }
}

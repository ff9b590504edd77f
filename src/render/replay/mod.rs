//! One self-contained page that plays back the events of real searches.
//!
//! The page holds the backdrop, the events, and the final picture. Its script keeps track of what
//! the events say, and searches for nothing.

mod words;

use std::io::Write;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::language::Language;
use super::markup::{escape, printable};
use super::report::{Style, Unwritten};
use super::scene::Scene;
use super::svg;
use super::trace::{self, Take};
use crate::search::Event;

/// The page stays quick to open and to scrub with this many events of each search.
const MOST_EVENTS: usize = 50_000;

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    takes: &[Take<S::Node>],
    style: Style,
) -> Result<(), Unwritten> {
    let language = style.language;
    let shown = |take: &'_ Take<S::Node>| take.recording.events.len().min(MOST_EVENTS);
    let events = takes.iter().flat_map(|take| &take.recording.events[..shown(take)]);
    let ends = takes.iter().flat_map(|take| take.ends).flatten();
    let nodes = events.flat_map(|event| trace::parts(event).1).chain(ends).unique().collect_vec();
    let routes = takes.iter().filter_map(|take| take.report.route()).flat_map(|(r, _)| r.iter());
    let backdrop = svg::backdrop(scene, nodes.iter().copied().chain(routes))?;
    let ids: FxHashMap<_, _> = nodes.iter().copied().zip(0..).collect();

    let event = |event: &Event<S::Node>| {
        let (name, nodes) = trace::parts(event);
        let mut fields = vec![json!(name)];
        fields.extend(nodes.iter().map(|node| json!(ids[node])));
        match event {
            Event::Score(_, score) => fields.extend([json!(score.value), json!(score.tie_break)]),
            Event::Stage(stage) => fields.push(json!(stage)),
            _ => {}
        }
        fields
    };
    let search = |take: &Take<S::Node>| {
        let report = &take.report;
        let answer = svg::overlay(scene, report, &backdrop, style).ok_or(Unwritten::NoPicture)?;
        Ok(json!({
            "name": take.name,
            "events": take.recording.events[..shown(take)].iter().map(event).collect_vec(),
            "ends": take.ends.map(|end| end.map(|node| ids[&node])),
            "total": take.recording.total,
            "verdict": report.status.word().en,
            "headline": report.headline.get(language),
            "counters": report.stats.as_ref().map(|s| [s.expanded, s.generated, s.backtracks]),
            "answer": answer,
        }))
    };
    let node = |&node: &S::Node| json!([printable(&scene.name(node)), (backdrop.centre)(node)]);
    let data = json!({
        "words": words::all().into_iter().map(|(key, word)| (key, word.get(language).to_owned())).collect::<Value>(),
        "width": backdrop.width,
        "height": backdrop.height,
        "unit": svg::UNIT,
        "hasSquares": backdrop.has_squares,
        "isLegible": backdrop.is_legible,
        "backdrop": backdrop.markup,
        "labels": backdrop.labels,
        "firstStep": style.first_step,
        "nodes": nodes.iter().map(node).collect_vec(),
        "searches": takes.iter().map(search).collect::<Result<Vec<_>, Unwritten>>()?,
    });

    let fill = |slot: &str| match slot {
        "language" => if language == Language::Chinese { "zh-CN" } else { "en" }.into(),
        "title" => escape(scene.title().get(language)),
        "style" => [svg::STYLE, include_str!("page.css")].concat(),
        // Without a `<`, nothing in the data can end the script element that holds it.
        "data" => data.to_string().replace('<', "\\u003c"),
        _ => [include_str!("state.js"), include_str!("panel.js"), include_str!("player.js")]
            .join("\n"),
    };
    // The template is filled in one pass, so that users' text is never taken for a slot.
    for (index, part) in include_str!("page.html").split("%%").enumerate() {
        write!(out, "{}", if index % 2 == 0 { part.into() } else { fill(part) })?;
    }
    Ok(())
}

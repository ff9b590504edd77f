//! A search's events, kept for a replay or written as JSON Lines.

use std::io::{self, Write};

use super::json::VERSION;
use super::report::Report;
use super::scene::Scene;
use super::value::{json_object, json_string};
use crate::search::Event;

/// The first events of a search, and how many there were in all.
pub(crate) struct Recording<N> {
    pub events: Vec<Event<N>>,
    pub total: u64,
}

impl<N> Recording<N> {
    const MOST_EVENTS: usize = 1_000_000;

    pub fn new() -> Self {
        Self { events: Vec::new(), total: 0 }
    }

    pub fn record(&mut self, event: Event<N>) {
        self.total += 1;
        if self.events.len() < Self::MOST_EVENTS {
            self.events.push(event);
        }
    }
}

/// One search, with the name that it was asked for by.
pub(crate) struct Take<'a, N> {
    pub name: String,
    /// The start and the end, where the question names them.
    pub ends: [Option<N>; 2],
    pub recording: Recording<N>,
    pub report: Report<'a, N>,
}

/// The event's name in a trace, and its cells.
pub(super) fn parts<N: Copy>(event: &Event<N>) -> (&'static str, Vec<N>) {
    match *event {
        Event::Expand(node) => ("expand", vec![node]),
        Event::ExpandBackward(node) => ("expand-backward", vec![node]),
        Event::Generate(node) => ("generate", vec![node]),
        Event::Place(node) => ("place", vec![node]),
        Event::Score(node, _) => ("score", vec![node]),
        Event::Backtrack(node) => ("backtrack", vec![node]),
        Event::Link(a, b) => ("link", vec![a, b]),
        Event::Unlink(a, b) => ("unlink", vec![a, b]),
        Event::Stage(_) => ("stage", vec![]),
    }
}

pub(crate) fn write<S: Scene>(
    out: &mut dyn Write,
    scene: &S,
    take: &Take<S::Node>,
) -> io::Result<()> {
    let mut line = |event: &str, members: Vec<(&str, String)>| {
        let head = [("version", VERSION.to_string()), ("event", json_string(event))];
        writeln!(out, "{}", json_object(head.into_iter().chain(members)))
    };
    line("begin", vec![("algorithm", json_string(&take.name))])?;
    let Recording { events, total } = &take.recording;
    for event in events {
        let (name, nodes) = parts(event);
        let mut members = Vec::from_iter(
            ["cell", "other"].into_iter().zip(nodes.into_iter().map(|n| scene.json(n))),
        );
        match event {
            Event::Score(_, score) => members.extend([
                ("score", score.value.to_string()),
                ("tie_break", score.tie_break.to_string()),
            ]),
            Event::Stage(stage) => members.push(("name", json_string(stage))),
            _ => {}
        }
        line(name, members)?;
    }
    let verdict = json_string(&take.report.status.word().en);
    let left_out = total - events.len() as u64;
    line("end", vec![("verdict", verdict), ("left_out", left_out.to_string())])
}

//! The routes in hoofprint's own JSON answers, of which a file may hold one a line.

use petgraph::graph::NodeIndex;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Number, Value};

use super::Submission;
use crate::board::Cell;
use crate::check::{Measure, Solution, StatedCost, WrittenRoute};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{MOST_TITLE_LINES, lines};
use crate::read::graph::GraphFile;

const FORM: &str = r#"{"version": 1, "route": [...]}"#;

#[derive(Deserialize)]
struct Answer<T> {
    verdict: Option<String>,
    cost: Option<Number>,
    route: Option<Vec<T>>,
    partial: Option<Vec<T>>,
}

pub(super) fn cells(text: &str) -> Option<Result<Submission<WrittenRoute>, ReadError>> {
    answers(text, |pairs: Vec<(i64, i64)>| {
        let cells = pairs.into_iter().map(|(x, y)| Cell::within_limit(x, y));
        Ok(WrittenRoute::Pairs(cells.collect::<Result<_, _>>()?))
    })
}

pub(super) fn nodes(
    text: &str,
    graph: &GraphFile,
) -> Option<Result<Submission<Vec<NodeIndex>>, ReadError>> {
    let node = |item: Value| {
        let node = item.as_str().map_or_else(|| graph.node(&item.to_string()), |s| graph.node(s));
        node.unwrap_or(NodeIndex::end())
    };
    let route = |items: Vec<Value>| items.into_iter().map(node).collect::<Vec<_>>();
    let is_label = |item: &Value| item.is_string() || item.is_number();
    match serde_json::from_str::<Vec<Value>>(text) {
        Ok(labels) if !labels.is_empty() && labels.iter().all(is_label) => Some(Ok(Submission {
            solutions: vec![Solution::new(route(labels))],
            notes: Vec::new(),
        })),
        _ => answers(text, |items| Ok(route(items))),
    }
}

pub(super) fn states(text: &str) -> Option<Result<Submission<Vec<String>>, ReadError>> {
    let state = |item: Value| item.to_string().replace('"', "");
    answers(text, |items| Ok(items.into_iter().map(state).collect()))
}

/// `None` if the text is not meant as an answer of ours.
fn answers<T: DeserializeOwned, R>(
    text: &str,
    route: impl Fn(Vec<T>) -> Result<R, ReadError>,
) -> Option<Result<Submission<R>, ReadError>> {
    let first =
        lines(text).take(MOST_TITLE_LINES).find(|line| line.text.trim_start().starts_with('{'))?;
    let json = &text[first.offset_in(text)..];
    if !["\"verdict\"", "\"route\"", "\"partial\""].iter().any(|key| json.contains(key)) {
        return None;
    }
    let solution = |answer: serde_json::Result<Answer<T>>| {
        let answer = answer.map_err(|error| ReadError {
            flaw: if error.is_data() { Flaw::NoRoute } else { Flaw::BadLine(FORM) },
            position: Some((first.number + error.line().max(1) - 1, error.column().max(1))),
        })?;
        let Some(items) = answer.route.or(answer.partial) else {
            let is_denial = answer.verdict.as_deref() == Some("impossible");
            return if is_denial { Ok(None) } else { Err(Flaw::NoRoute.into()) };
        };
        let cost =
            answer.cost.map(|cost| StatedCost { measure: Measure::Cost, text: cost.to_string() });
        Ok(Some(Solution { costs: cost.into_iter().collect(), ..Solution::new(route(items)?) }))
    };
    let answers =
        serde_json::Deserializer::from_str(json.trim_end().trim_end_matches('`')).into_iter();
    let mut solutions = Vec::new();
    for answer in answers {
        match solution(answer) {
            Ok(solution) => solutions.extend(solution),
            // A list of routes ends with its count.
            Err(ReadError { flaw: Flaw::NoRoute, position: None }) if !solutions.is_empty() => {}
            Err(error) => return Some(Err(error)),
        }
    }
    Some(Ok(Submission { solutions, notes: Vec::new() }))
}

//! A route through a graph, as a list of labels.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::decode::make_room;
use super::error::{Flaw, ReadError};
use super::fields::{Line, Separator, lines};
use super::graph_file::GraphFile;
use super::json;
use super::note::Note;

/// The nodes of the route, with `None` for a label that the graph lacks.
pub(crate) fn labels(
    text: &str,
    graph: &GraphFile,
) -> Result<(Vec<Option<NodeIndex>>, Vec<Note>), ReadError> {
    make_room(40 * text.len())?;
    if let Some(labels) = json::labels(text) {
        return Ok((labels?.iter().map(|label| graph.node(label)).collect(), Vec::new()));
    }
    let rows = lines(text).map(|line| (line, nodes_of(line, graph))).collect_vec();
    // Sentences around a route mention nodes too, so where arrows are used, only they count.
    let uses_arrows = rows.iter().any(|(line, _)| has_arrow(*line, graph));
    let is_data = |(line, nodes): &(Line, Vec<Option<NodeIndex>>)| match uses_arrows {
        true => has_arrow(*line, graph) || nodes.iter().all(Option::is_some),
        false => 2 * nodes.iter().flatten().count() > nodes.len(),
    };
    let first = rows.iter().position(is_data).ok_or(Flaw::Empty)?;
    // A lone word after the route is a wrong label, not a remark.
    let last = rows.iter().rposition(|row| is_data(row) || row.1.len() == 1 && !uses_arrows);
    let data = first..=last.unwrap_or(first).max(first);
    let skipped = rows.iter().enumerate().filter(|(index, _)| !data.contains(index));
    let notes = skipped.map(|(_, (line, _))| Note::Skipped(line.number)).collect();
    Ok((rows[data].iter().flat_map(|(_, nodes)| nodes).copied().collect(), notes))
}

fn has_arrow(line: Line, graph: &GraphFile) -> bool {
    graph.node(line.text.trim()).is_none() && ["->", "→"].iter().any(|a| line.text.contains(a))
}

/// Labels may hold spaces and commas, so the split that finds the most of them wins.
fn nodes_of(line: Line, graph: &GraphFile) -> Vec<Option<NodeIndex>> {
    if let Some(node) = graph.node(line.text.trim()) {
        return vec![Some(node)];
    }
    let text = line.text.replace("->", "\t").replace('→', "\t");
    let bare = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
    let node = |label: &str| graph.node(label).or_else(|| graph.node(label.trim_matches('\'')));
    let split = |(text, separator)| {
        let fields = Line { text, ..line }.fields(separator).filter(|field| !field.text.is_empty());
        fields.map(|field| node(&field.text)).collect_vec()
    };
    let separators = Separator::MARKS.map(Separator::Mark).into_iter().chain([Separator::Spaces]);
    let splits = [&*text, bare].into_iter().cartesian_product(separators).map(split);
    let known = |nodes: &Vec<Option<_>>| nodes.iter().flatten().count();
    splits.max_by_key(|nodes| (known(nodes), nodes.len())).unwrap_or_default()
}

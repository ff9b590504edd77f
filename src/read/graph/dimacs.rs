//! Graphs in the DIMACS formats: `e` lines are edges, and `a` lines one-way arcs with a cost.

use itertools::Itertools;

use super::builder::{Direction, GraphBuilder};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{Line, Separator, data_lines, is_number};
use crate::read::note::Note;

/// A title or two may come before the problem line.
const LINES_TO_TRY: usize = 4;
/// These lines describe a node or how the graph was made, which tours and paths do not need.
const DESCRIPTORS: [&str; 4] = ["n", "v", "d", "x"];

fn statements(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    data_lines(text).filter(|line| first_word(*line) != "c")
}

fn first_word(line: Line<'_>) -> &str {
    line.text.split_whitespace().next().unwrap_or("")
}

/// `p edge 10 15`, `p 10 15`, or only `10 15`.
struct ProblemLine<'a> {
    has_p: bool,
    kind: Option<&'a str>,
    nodes: &'a str,
    edges: &'a str,
}

fn problem_line(line: Line<'_>) -> Option<ProblemLine<'_>> {
    let words = line.text.split_whitespace().take(5).collect_vec();
    let (has_p, kind, nodes, edges) = match words[..] {
        ["p", ref kind @ .., nodes, edges] => (true, kind.first().copied(), nodes, edges),
        [nodes, edges] => (false, None, nodes, edges),
        _ => return None,
    };
    (is_number(nodes) && is_number(edges)).then_some(ProblemLine { has_p, kind, nodes, edges })
}

/// Whether the line is `e` with two numbers or more, or `a` with three.
fn is_edge(line: Line) -> bool {
    match line.text.split_whitespace().take(5).collect_vec()[..] {
        ["e", from, to, ..] | ["a", from, to, _] => is_number(from) && is_number(to),
        _ => false,
    }
}

pub(super) fn is_declared(text: &str) -> bool {
    statements(text).take(LINES_TO_TRY).enumerate().any(|(index, line)| {
        let mut below = statements(text).skip(index + 1);
        // Without its kind, a problem line could be an edge of an edge list.
        match problem_line(line) {
            None => false,
            Some(ProblemLine { kind: Some(_), .. }) => true,
            Some(ProblemLine { has_p: true, .. }) => {
                below.all(|line| matches!(first_word(line), "e" | "a"))
            }
            Some(ProblemLine { edges, .. }) => {
                let found = below.try_fold(0, |count, line| is_edge(line).then_some(count + 1));
                found.is_some_and(|found| found > 0 && counts_agree(edges, found))
            }
        }
    })
}

/// Whether the text is edges alone, perhaps below one other line.
pub(super) fn fits(text: &str) -> bool {
    statements(text).nth(1).is_some() && statements(text).skip(1).all(is_edge)
}

/// Some files count each edge once for each direction, or list it so.
fn counts_agree(promised: &str, found: usize) -> bool {
    promised.parse().is_ok_and(|promised| [found, 2 * found, found / 2].contains(&promised))
}

pub(super) fn read(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let start = statements(text).position(|line| problem_line(line).is_some() || is_edge(line));
    let start = start.filter(|&start| start < LINES_TO_TRY);
    let start = start.ok_or(Flaw::BadLine("p edge NUMBER NUMBER"))?;
    let mut statements = statements(text).peekable();
    statements.by_ref().take(start).for_each(|line| builder.note(Note::Skipped(line.number)));
    let first = statements.next_if(|&line| !is_edge(line));
    let problem = first.and_then(problem_line);
    match first.zip(problem.as_ref()) {
        Some((_, ProblemLine { kind: Some("cnf" | "wcnf"), .. })) => {
            return Err(Flaw::ForeignFormat("DIMACS CNF").into());
        }
        // An edge list's header is no problem line.
        Some((line, ProblemLine { has_p: false, .. })) if !statements.clone().any(is_edge) => {
            return Err(line.reject(Flaw::BadLine("p edge NUMBER NUMBER")));
        }
        Some((line, problem)) => {
            builder.numbered_nodes(problem.nodes, 1).map_err(|flaw| line.reject(flaw))?;
        }
        // Nodes are numbered from one, so the highest number says how many there are.
        None => {
            let ends = statements.clone().flat_map(|l| l.text.split_whitespace().skip(1).take(2));
            let highest = ends.filter_map(|end| end.parse::<u64>().ok()).max();
            builder.numbered_nodes(&highest.unwrap_or(0).to_string(), 1)?;
        }
    }
    for line in statements.filter(|&line| !DESCRIPTORS.contains(&first_word(line))) {
        let kind = first_word(line);
        let fields = line.fields(Separator::Spaces).skip(matches!(kind, "e" | "a").into());
        let fields = fields.take(4).collect_vec();
        let ([from, to] | [from, to, _]) = &fields[..] else {
            return Err(line.reject(Flaw::BadLine("e|a NODE NODE [COST]")));
        };
        let ends = (builder.numbered(line, from)?, builder.numbered(line, to)?);
        let cost = builder.cost(line, fields.get(2), Separator::Spaces)?;
        builder.edge(
            ends,
            cost,
            if kind == "a" { Direction::OneWay } else { Direction::Unstated },
        )?;
    }
    let found = builder.edge_count();
    if let Some(problem) = problem.filter(|problem| !counts_agree(problem.edges, found)) {
        builder.note(Note::EdgeCount(problem.edges.parse().unwrap_or(usize::MAX), found));
    }
    Ok(())
}

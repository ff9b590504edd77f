//! Graphs as lines of `u v [cost]`.

use super::error::{Flaw, ReadError};
use super::fields::Separator;
use super::graph_file::{Draft, Edge, GraphOptions};
use super::heading::{Columns, Heading, classify};
use super::note::Note;
use super::records::{Record, records};

const MOST_HEADING_LINES: usize = 10;

pub(super) fn read(text: &str, options: GraphOptions) -> Result<Draft, ReadError> {
    let mut draft = Draft::new();
    let mut records = records(text).map(without_networkx_data);
    let (mut columns, mut is_header) = (Columns::PLAIN, options.header);
    for _ in 0..MOST_HEADING_LINES {
        let mut below = records.clone();
        let Some(record) = below.next().filter(|record| connector(record).is_none()) else { break };
        match classify(&record, below.clone(), is_header.take())? {
            Heading::Edge => break,
            Heading::LoneEdge => {
                draft.note(Note::LoneFirstEdge(record.line.number));
                break;
            }
            Heading::Title => columns = Columns::named_by(&record).unwrap_or(columns),
            Heading::Sizes => {
                let has_zero =
                    below.clone().any(|r| r.fields.iter().take(2).any(|f| f.text == "0"));
                let added = draft.numbered_nodes(&record.fields[0].text, (!has_zero).into());
                added.map_err(|flaw| record.line.reject(flaw))?;
            }
        }
        draft.note(Note::Skipped(record.line.number));
        records = below;
        // Only edges can follow the sizes or the columns' names.
        if draft.has_nodes() || Columns::named_by(&record).is_some() {
            break;
        }
    }

    let (mut has_costs, mut first_without_cost) = (false, None);
    for record in records {
        let number = record.line.number;
        let edge = edge(record, columns, options, &mut draft)?;
        has_costs |= edge.cost.is_some();
        first_without_cost = first_without_cost.or(edge.cost.is_none().then_some(number));
        draft.edge(edge)?;
    }
    if let Some(line) = first_without_cost.filter(|_| has_costs) {
        draft.note(Note::MissingCost(line));
    }
    Ok(draft)
}

fn edge(
    mut record: Record,
    columns: Columns,
    options: GraphOptions,
    draft: &mut Draft,
) -> Result<Edge, ReadError> {
    let line = record.line;
    let mut one_way = options.directed;
    if let Some(is_arrow) = connector(&record) {
        let offset = record.fields.remove(1).offset;
        if is_arrow && !options.directed {
            return Err(line.error(offset, Flaw::Arrow));
        }
        one_way &= is_arrow || !record.line.text[offset..].starts_with("<->");
    }
    if let Some(extra) = record.fields.get(columns.width) {
        return Err(line.error(extra.offset, Flaw::BadLine("NODE NODE [COST]")));
    }
    let field = |column: usize| record.fields.get(column).filter(|field| !field.text.is_empty());
    let mut node = |column| {
        let label = field(column).ok_or_else(|| line.reject(Flaw::LoneLabel))?;
        draft.node(label.text.trim()).map_err(|flaw| line.reject(flaw))
    };
    let (from, to) = (node(columns.from)?, node(columns.to)?);
    let cost = columns.cost.and_then(field).map(|cost| line.cost(cost, record.separator));
    Ok(Edge { from, to, cost: cost.transpose()?, one_way })
}

/// For `a -> b` or `a -- b`, whether what stands between the labels is an arrow.
fn connector(record: &Record) -> Option<bool> {
    match &record.fields[..] {
        [_, middle, _, ..] if !middle.is_quoted && record.separator == Separator::Spaces => {
            match &*middle.text {
                "->" | "→" | "=>" => Some(true),
                "-" | "--" | "<->" => Some(false),
                _ => None,
            }
        }
        _ => None,
    }
}

/// networkx writes `{}` or `{'weight': 2}` after each edge.
fn without_networkx_data(mut record: Record<'_>) -> Record<'_> {
    match &mut record.fields[..] {
        [_, _, data] if data.text == "{}" => record.fields.truncate(2),
        [_, _, key, weight] if key.text == "{'weight':" && weight.text.ends_with('}') => {
            weight.text.to_mut().pop();
            record.fields.remove(2);
        }
        _ => {}
    }
    record
}

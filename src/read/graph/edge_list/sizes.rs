//! The numbers of nodes and edges that a programming contest's input begins with.

use rustc_hash::FxHashSet;

use crate::read::records::Record;

/// `n`, `n m`, or those and a start and a goal, held against the edges below.
pub(super) struct Sizes {
    pub nodes: usize,
    pub edges: Option<usize>,
    /// The number of the first node, if the edges name their nodes by numbers up to `nodes`.
    pub first_number: Option<usize>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The numbers are the sizes, and no edge.
    Sure,
    /// They are the sizes, but make as good an edge.
    Ambiguous,
    /// The number of edges is off, but more speaks for a header, such as a query after those edges.
    Suspected,
    /// Only the user's word could make them a header.
    Weak,
}

/// The sizes, unless the edges `below` have more nodes than `numbers` allow.
pub(super) fn sizes<'a>(
    numbers: &[usize],
    below: impl Iterator<Item = Record<'a>>,
) -> Option<Sizes> {
    let (&nodes, edges) =
        (numbers.first().filter(|_| numbers.len() <= 4)?, numbers.get(1).copied());
    let (mut found, mut has_zero, mut uses_numbers) = (0, false, false);
    let (mut same_width, mut other_width) = (false, false);
    let (mut names, mut are_numbered) = (FxHashSet::default(), true);
    for record in below.take(edges.map_or(usize::MAX, |edges| edges.saturating_add(2))) {
        found += 1;
        same_width |= record.fields.len() == numbers.len();
        other_width |= record.fields.len() != numbers.len();
        if edges.is_some_and(|edges| found > edges) {
            continue;
        }
        for label in record.fields.into_iter().take(2) {
            let number = label.text.parse::<usize>().ok();
            has_zero |= number == Some(0);
            uses_numbers |=
                number.is_some_and(|number| numbers.iter().take(2).any(|&n| n == number));
            if number.is_none_or(|number| number > nodes) {
                are_numbered = false;
                names.insert(label.text);
            }
        }
        if names.len() > nodes {
            return None;
        }
    }
    let evidence = match edges {
        _ if found == 0 || edges == Some(0) => return None,
        // A lone number may count the edges instead, or be a year.
        None if are_numbered && nodes != found && nodes <= 3 * found => Evidence::Sure,
        None => return None,
        Some(_) if !are_numbered && uses_numbers => Evidence::Weak,
        Some(edges) if edges == found && !are_numbered => match names.len() == nodes {
            true => Evidence::Sure,
            false => Evidence::Suspected,
        },
        Some(edges) if edges == found => match edges > nodes || !same_width || !uses_numbers {
            true => Evidence::Sure,
            false => Evidence::Ambiguous,
        },
        Some(edges) if found == edges + 1 && edges > 2 || other_width => Evidence::Suspected,
        Some(_) => Evidence::Weak,
    };
    let first_number = are_numbered.then_some((!has_zero).into());
    Some(Sizes { nodes, edges, first_number, evidence })
}

//! Lines of labels and numbers, set apart by whichever separator the file uses.

use itertools::Itertools;

use super::fields::{Field, Line, Separator, lines};
use super::graph_file::is_number;
use crate::board::typed;

/// How many lines are looked at to find the separator.
const SAMPLE: usize = 200;
/// No record has a use for more fields.
const MOST_FIELDS: usize = 64;

pub(super) struct Record<'a> {
    pub line: Line<'a>,
    pub fields: Vec<Field<'a>>,
    pub separator: Separator,
    /// Whether it lacks the file's separator, and was split at another.
    pub is_odd: bool,
}

/// The lines that are not comments, split into fields.
pub(super) fn records(text: &str) -> impl Iterator<Item = Record<'_>> + Clone {
    let data = lines(text).filter(|line| !line.is_comment());
    let votes = data.clone().take(SAMPLE).map(separator_of).collect_vec();
    // A tie goes to the later line, since the first may be a title.
    let usual = votes.iter().max_by_key(|&vote| votes.iter().filter(|&v| v == vote).count());
    let usual = usual.copied().unwrap_or(Separator::Spaces);
    data.map(move |line| {
        let own = separator_of(line);
        let fields = split(line, usual);
        // `a,b,1` among spaced lines has one field by their rule, and `a, b` has commas in its labels.
        let is_misfit = fields.len() < 2
            || (usual == Separator::Spaces && fields[0].text.ends_with([',', ';']));
        if own != usual && is_misfit {
            Record { line, fields: split(line, own), separator: own, is_odd: true }
        } else {
            Record { line, fields, separator: usual, is_odd: false }
        }
    })
}

/// The fields before any comment, without the empty ones at either end.
fn split(line: Line<'_>, separator: Separator) -> Vec<Field<'_>> {
    let line = Line { text: without_comment(line.text), ..line };
    let fields = line.fields(separator).skip_while(|field| field.text.is_empty());
    let mut fields = fields.take(MOST_FIELDS).collect_vec();
    while fields.pop_if(|field| field.text.is_empty()).is_some() {}
    fields
}

/// A comment at the end of a line starts after a space and outside quotes. `Room #4` is a label.
fn without_comment(text: &str) -> &str {
    let mut in_quotes = false;
    for ((_, before), (at, c)) in text.char_indices().tuple_windows() {
        in_quotes ^= before == '"';
        let rest = &text[at..];
        let is_hash = c == '#' && !rest[1..].starts_with(|c: char| c.is_ascii_digit());
        if before.is_whitespace() && !in_quotes && (is_hash || rest.starts_with("//")) {
            return &text[..at];
        }
    }
    text
}

fn separator_of(line: Line) -> Separator {
    let splits = |&mark: &Separator| split(line, mark).len() > 1;
    let words = split(line, Separator::Spaces);
    let has_inner_comma = |word: &Field| word.text.trim_matches(',').contains(',');
    let commas_belong_to_words = match &words[..] {
        // Quoted labels, or cells as labels: `0,0 1,2`.
        [from, to, ..] if from.is_quoted && to.is_quoted => true,
        [from, to, ..] if has_inner_comma(from) && has_inner_comma(to) => {
            [from, to].iter().all(|cell| typed::pair(&cell.text).is_some())
        }
        // A decimal comma: `a b 1,5`.
        [from, to, cost] => {
            !from.text.contains(',')
                && !to.text.contains(',')
                && cost.text.split(',').all(is_number)
        }
        _ => false,
    };
    match Separator::MARKS.map(Separator::Mark).into_iter().find(splits) {
        Some(Separator::Mark(',')) if commas_belong_to_words => Separator::Spaces,
        Some(mark) => mark,
        None => Separator::Spaces,
    }
}

//! Lines of labels and numbers, set apart by whichever separator the file uses.

use itertools::Itertools;

use super::fields::{Field, Line, Separator, data_lines, is_number, without_comment};
use crate::board::typed;

/// How many lines are looked at to find the file's layout.
const SAMPLE: usize = 200;
/// No record has a use for more fields.
const MOST_FIELDS: usize = 64;

pub(super) struct Record<'a> {
    pub line: Line<'a>,
    pub fields: Vec<Field<'a>>,
    pub separator: Separator,
    /// Whether it lacks the file's separator, and was split at another.
    pub is_odd: bool,
    /// The name of the attribute that the cost was taken from, if it had one.
    pub cost_name: Option<&'static str>,
}

/// The lines that are not comments, split into fields.
pub(super) fn records(text: &str) -> impl Iterator<Item = Record<'_>> + Clone {
    let data = data_lines(text);
    let layout = Layout::of(data.clone());
    data.map(move |line| layout.record(line))
}

/// How a file sets its fields apart.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    separator: Separator,
    /// The empty columns to the left of a spreadsheet's table.
    margin: usize,
}

impl Layout {
    pub fn of<'a>(data: impl Iterator<Item = Line<'a>> + Clone) -> Self {
        let sample = data.take(SAMPLE);
        let votes = sample.clone().map(separator_of).collect_vec();
        // A tie goes to the later line, since the first may be a title.
        let usual = votes.iter().max_by_key(|&vote| votes.iter().filter(|&v| v == vote).count());
        let separator = usual.copied().unwrap_or(Separator::Spaces);
        let margin = |line| split(line, separator).iter().position(|field| !field.text.is_empty());
        let margins = sample.filter(|&line| separator_of(line) == separator).filter_map(margin);
        Self { separator, margin: margins.min().unwrap_or(0) }
    }

    pub fn record(self, line: Line<'_>) -> Record<'_> {
        let usual = self.separator;
        let mut fields = split(line, usual);
        let empty = fields.iter().take(self.margin).take_while(|f| f.text.is_empty()).count();
        fields.drain(..empty);
        // Among spaced lines, `a,b,1` has one field, and `a, b` has a comma in a label.
        let is_misfit = fields.len() < 2
            || (usual == Separator::Spaces && fields[0].text.ends_with([',', ';']));
        let own = is_misfit.then(|| separator_of(line)).filter(|&own| own != usual);
        Record {
            line,
            fields: own.map_or(fields, |own| split(line, own)),
            separator: own.unwrap_or(usual),
            is_odd: own.is_some(),
            cost_name: None,
        }
    }
}

/// The fields before any comment and within any brackets, without the empty ones at the end.
fn split(line: Line<'_>, separator: Separator) -> Vec<Field<'_>> {
    if let Some(fields) = split_plain(line.text, separator) {
        return fields;
    }
    let text = without_comment(line.text).trim_end().trim_end_matches([';', ',']);
    let (start, text) = within_brackets(text).unwrap_or((0, text));
    let fields = Line { text, ..line }.fields(separator).take(MOST_FIELDS);
    let mut fields =
        fields.map(|field| Field { offset: start + field.offset, ..field }).collect_vec();
    while fields.pop_if(|field| field.text.is_empty()).is_some() {}
    join_tuples(&mut fields, line.text);
    for field in fields.iter_mut().filter(|_| start > 0) {
        field.text = field.text.trim_matches('\'').to_owned().into();
    }
    fields
}

/// The fields of a line with only letters, digits and single separators, as in most large files.
fn split_plain(text: &str, separator: Separator) -> Option<Vec<Field<'_>>> {
    let separator = match separator {
        Separator::Spaces => b' ',
        Separator::Mark(mark) => mark as u8,
    };
    let (mut fields, mut start) = (Vec::with_capacity(3), 0);
    for (at, byte) in text.bytes().chain([separator]).enumerate() {
        if byte == separator && at > start && fields.len() < MOST_FIELDS {
            fields.push(Field::new(&text[start..at], start));
            start = at + 1;
        } else if !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'_') {
            return None;
        }
    }
    Some(fields)
}

/// Makes one field of a label such as `(0, 1)`, which networkx writes without quotes.
fn join_tuples<'a>(fields: &mut Vec<Field<'a>>, line: &'a str) {
    let opens = |f: &Field| !f.is_quoted && f.text.starts_with('(') && !f.text.contains(')');
    let closes = |f: &Field| !f.is_quoted && f.text.ends_with(')');
    while let Some(first) = fields.iter().position(opens)
        && let Some(count) = fields[first..].iter().position(closes)
    {
        let (start, last) = (fields[first].offset, &fields[first + count]);
        let tuple = Field::new(&line[start..last.offset + last.text.len()], start);
        fields.splice(first..=first + count, [tuple]);
    }
}

/// The inside of an edge that is written as a tuple, such as `(1, 2)`, and where it starts.
fn within_brackets(text: &str) -> Option<(usize, &str)> {
    let inside = text.trim_start().strip_prefix(['(', '['])?.strip_suffix([')', ']'])?;
    let inside = inside.trim_start_matches(['(', '[']);
    let start = text.len() - 1 - inside.len();
    let inside = inside.trim_end_matches([')', ']']);
    (!inside.contains(['(', '[', ')', ']'])).then_some((start, inside))
}

fn separator_of(line: Line) -> Separator {
    let splits =
        |&mark: &Separator| split(line, mark).iter().filter(|f| !f.text.is_empty()).count() > 1;
    let is_cell = |word: &Field| word.text.contains(',') && typed::pair(&word.text).is_some();
    let commas_belong_to_words = || match &split(line, Separator::Spaces)[..] {
        // Quoted labels, or cells as labels: `0,0 1,2`.
        [from, to, ..] if from.is_quoted && to.is_quoted || is_cell(from) && is_cell(to) => true,
        // A decimal comma: `a b 1,5`.
        [from, to, cost] => {
            !from.text.contains(',')
                && !to.text.contains(',')
                && cost.text.split(',').all(is_number)
        }
        _ => false,
    };
    match Separator::MARKS.map(Separator::Mark).into_iter().find(splits) {
        Some(Separator::Mark(',')) if commas_belong_to_words() => Separator::Spaces,
        Some(mark) => mark,
        None => Separator::Spaces,
    }
}

//! Adjacency lists: a node and then its neighbours, as in `a: b c`, `a -> b(2), c(5)`, `a b c`, or
//! a dictionary in Python or JSON.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::attributes;
use super::builder::{Direction, GraphBuilder};
use super::edge_list::has_connector;
use crate::board::typed::to_half_width;
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::{
    Field, Line, MOST_TITLE_LINES, Separator, data_lines, is_finite_number, is_number,
    without_comment,
};
use crate::read::memory::make_room;
use crate::read::note::Note;

pub(crate) const FORM: &str = "NODE: NODE NODE";

/// A label or a cost.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The punctuation before it.
    gap: &'a str,
    /// The number of brackets round it.
    depth: usize,
    offset: usize,
}

impl Word<'_> {
    fn follows(&self, signs: &str) -> bool {
        self.gap.chars().any(|c| signs.contains(to_half_width(c)))
    }

    fn is_numeric(&self) -> bool {
        is_finite_number(self.text)
    }
}

/// A node's line: the node, then its neighbours and their costs.
struct List<'a> {
    line: Line<'a>,
    words: Vec<Word<'a>>,
}

/// The words of a line. `depth` carries the open brackets from one line to the next.
fn words<'a>(line: Line<'a>, depth: &mut usize, spaces_separate: bool) -> Vec<Word<'a>> {
    let text = without_comment(line.text);
    let sign_length = |rest: &str| match rest.chars().next() {
        _ if rest.starts_with("->") || rest.starts_with("--") => Some(2),
        Some(c) if "\t,;:=>→()[]{}".contains(to_half_width(c)) => Some(c.len_utf8()),
        _ => None,
    };
    // Where commas separate, a space may be part of a label. A number after it is a cost.
    let ends_word = |rest: &str| {
        let is_space = rest.starts_with(char::is_whitespace);
        let next = rest.chars().nth(1).unwrap_or(' ');
        sign_length(rest).is_some() || is_space && (spaces_separate || !next.is_alphabetic())
    };
    let (mut words, mut gap_start, mut at) = (Vec::new(), 0, 0);
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some(length) = sign_length(rest).or(c.is_whitespace().then(|| c.len_utf8())) {
            *depth += usize::from("([{".contains(c));
            *depth = depth.saturating_sub(")]}".contains(c).into());
            at += length;
            continue;
        }
        let quoted = rest.strip_prefix(['"', '\'']).and_then(|inside| inside.split_once(c));
        let (word, length) = quoted.map_or_else(
            || {
                let end = rest.char_indices().map(|(i, _)| i).find(|&i| ends_word(&rest[i..]));
                let word = &rest[..end.unwrap_or(rest.len())];
                (word, word.len())
            },
            |(inside, _)| (inside, inside.len() + 2),
        );
        words.push(Word { text: word, gap: &text[gap_start..at], depth: *depth, offset: at });
        at += length;
        gap_start = at;
    }
    words
}

/// The line on which a dictionary opens, from its brace on: `{`, or `graph = {`.
fn dictionary_start(text: &str) -> Option<Line<'_>> {
    data_lines(text).take(MOST_TITLE_LINES).find_map(|line| {
        let (before, _) = line.text.split_once('{')?;
        let is_start = before.trim().is_empty() || before.trim_end().ends_with('=');
        is_start.then(|| line.from(before.len()))
    })
}

/// The node before a colon, and where its neighbours begin. `10:30` is one label.
fn head(line: Line<'_>) -> Option<(&str, usize)> {
    let (at, colon) = line.text.match_indices([':', '：']).next()?;
    let (head, rest) = (line.text[..at].trim(), &line.text[at + colon.len()..]);
    let is_apart = colon != ":" || rest.is_empty() || rest.starts_with([' ', '\t', '[', '{', '(']);
    let is_prefix = |word: &str| ["node", "vertex"].contains(&&*word.to_lowercase());
    let label = head.split_once(' ').filter(|(first, _)| is_prefix(first)).map_or(head, |p| p.1);
    // The labels of an edge list may hold a colon: in quotes, or on both sides.
    let is_in_label = head.matches('"').count() == 1
        || rest.split(": ").skip(1).any(|after| after.starts_with(char::is_alphabetic));
    // `a -> b : 2` is an edge and its cost.
    let is_edge = has_connector(head);
    (is_apart && !is_in_label && !is_edge && !head.is_empty() && !head.contains('{'))
        .then(|| (label.trim_matches(['"', '\'']), at))
}

pub(super) fn is_declared(text: &str) -> bool {
    if let Some(start) = dictionary_start(text) {
        return text[start.offset_in(text)..].contains(':');
    }
    // One line with a colon below others is more likely a remark after an edge list.
    let titles = data_lines(text).take(MOST_TITLE_LINES).take_while(|&l| head(l).is_none()).count();
    let mut lists = data_lines(text).skip(titles).peekable();
    lists.peek().is_some()
        && lists
            .try_fold(0, |count, line| head(line).map(|_| count + 1))
            .is_some_and(|n| n > titles || n > 1)
}

/// The lists, in the order of the file.
fn lists(text: &str) -> Box<dyn Iterator<Item = List<'_>> + '_> {
    let has_commas = data_lines(text).take(200).any(|line| line.text.contains([',', '，', '\t']));
    let mut depth = 0;
    let Some(start) = dictionary_start(text) else {
        return Box::new(data_lines(text).filter_map(move |line| {
            let head = head(line);
            let start = head.map_or(0, |(_, colon)| colon);
            let mut words = words(line.from(start), &mut 0, !has_commas);
            words.iter_mut().for_each(|word| word.offset += start);
            let head = head.map(|(text, _)| Word { text, gap: ":", depth: 0, offset: 0 });
            words.splice(..0, head);
            (!words.is_empty()).then_some(List { line, words })
        }));
    };
    // A key's list may span several lines, so the whole dictionary counts as one.
    let base = start.offset_in(text);
    let whole = Line { text: &text[base..], ..start };
    let all = data_lines(whole.text).flat_map(move |line| {
        let offset = line.offset_in(whole.text);
        let words = words(line, &mut depth, false).into_iter();
        words.map(move |word| Word { offset: offset + word.offset, ..word })
    });
    let (mut all, mut rest) = (all.peekable(), whole);
    Box::new(std::iter::from_fn(move || {
        let key = all.next()?;
        rest = rest.from(key.offset - rest.offset_in(whole.text));
        let is_value = |word: &Word| word.depth > 1 || word.follows(":") && !word.follows(",");
        let words = [Word { gap: ":", ..key }].into_iter().chain(all.peeking_take_while(is_value));
        let own = |word: Word<'_>| (word.depth.saturating_sub(1), word.offset - key.offset);
        let words = words.map(|word| Word { depth: own(word).0, offset: own(word).1, ..word });
        Some(List { line: rest, words: words.collect() })
    }))
}

/// Whether the text is a list for each of its nodes, and no ordinary edge list.
pub(super) fn fits(text: &str) -> bool {
    const SAMPLE_LINES: usize = 10_000;
    let (mut heads, mut arcs) = (FxHashSet::<&str>::default(), FxHashSet::default());
    let (mut branches, mut could_be_edges) = (false, true);
    let mut lists = lists(text).peekable();
    lists.next_if(|first| is_heading(first, text));
    for List { words, .. } in lists {
        // A long edge list shows itself early, and is not read to its end a second time.
        let is_one_sided = |&(from, to): &_| heads.contains(to) && !arcs.contains(&(to, from));
        if heads.len() == SAMPLE_LINES && could_be_edges && arcs.iter().any(is_one_sided) {
            return false;
        }
        if !heads.insert(words[0].text) || make_room(64 * arcs.len() as u64).is_err() {
            return false;
        }
        arcs.extend(words[1..].iter().map(|word| (words[0].text, word.text)));
        branches |= words.len() > 2;
        could_be_edges &= words.len() == 2 || words.len() == 3 && words[2].is_numeric();
    }
    let is_symmetric = || arcs.iter().all(|&(from, to)| from != to && arcs.contains(&(to, from)));
    branches && arcs.iter().all(|(_, to)| heads.contains(to)) && (!could_be_edges || is_symmetric())
}

/// Whether the first line is a title, or the number of lists below it.
fn is_heading(first: &List, text: &str) -> bool {
    let (head, below) = (first.words[0], || lists(text).skip(1));
    let Some(second) = below().next() else { return false };
    if second.words[0].gap == ":" {
        let is_named = || below().any(|list| list.words.iter().any(|word| word.text == head.text));
        return head.gap != ":" || first.words.len() == 1 && head.text.len() > 3 && !is_named();
    }
    match head.text.parse::<usize>() {
        Ok(size) => {
            let is_node = || below().any(|list| list.words[0].text == head.text);
            let counts_from_zero = second.words[0].text == "0";
            first.words.len() <= 2
                && below().take(size.saturating_add(1)).count() == size
                && (counts_from_zero || is_node())
        }
        Err(_) => is_number(second.words[0].text),
    }
}

pub(super) fn read(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let mut lists = lists(text).peekable();
    if let Some(heading) = lists.next_if(|first| is_heading(first, text)) {
        builder.note(Note::Skipped(heading.line.number));
    }
    let mut has_colons = false;
    for List { line, words } in lists {
        let from = builder.node(words[0].text).map_err(|flaw| line.reject(flaw))?;
        has_colons |= words[0].gap == ":";
        let has_arrow = words.get(1).is_some_and(|word| word.follows(">→"));
        let direction = if has_arrow { Direction::OneWay } else { Direction::Unstated };
        let mut rest = words[1..].iter().peekable();
        while let Some(neighbour) = rest.next() {
            // networkx writes `{'b': {'weight': 2, 'color': 'red'}}`.
            let is_inside = |word: &&Word| word.depth > neighbour.depth;
            let cost = if rest.peek().is_some_and(|word| is_inside(word) && word.follows("{")) {
                let inside = rest.peeking_take_while(is_inside).collect_vec();
                named_cost(&inside, builder)
            } else {
                rest.next_if(|word| is_cost(word, neighbour, &words[0]))
            };
            let cost = cost.map(|word| Field::new(word.text, word.offset));
            let is_stray_number =
                neighbour.is_numeric() && !words[0].is_numeric() && words[0].gap == ":";
            let is_value_of_key = neighbour.depth > 1 && neighbour.gap.trim() == ":";
            if is_stray_number || is_value_of_key {
                return Err(line.error(neighbour.offset, Flaw::BadLine(FORM)));
            }
            let to = builder.node(neighbour.text).map_err(|flaw| line.reject(flaw))?;
            let cost = builder.cost(line, cost.as_ref(), Separator::Spaces)?;
            builder.edge((from, to), cost, direction)?;
        }
    }
    if !builder.pair_edges() && has_colons && builder.options.directed.is_none() {
        builder.note(Note::OneSidedList);
    }
    Ok(())
}

/// The cost among the names and values of an edge's attributes.
fn named_cost<'w, 'a>(words: &[&'w Word<'a>], builder: &mut GraphBuilder) -> Option<&'w Word<'a>> {
    let value_of = |name: &str| {
        let is_named =
            |pair: &&[&Word]| pair[0].text.eq_ignore_ascii_case(name) && pair[1].follows(":");
        words.windows(2).find(is_named).map(|pair| pair[1])
    };
    let (name, cost) = attributes::cost(value_of, |word| word.text)?;
    builder.cost_is_named(name);
    Some(cost)
}

/// Whether `word` is the cost of the edge from `node` to `neighbour`, and not the next neighbour.
fn is_cost(word: &Word, neighbour: &Word, node: &Word) -> bool {
    let is_bracketed = word.depth > neighbour.depth;
    let is_in_pair = word.depth == neighbour.depth
        && !word.follows(")]")
        && (neighbour.follows("(") || neighbour.depth > 1);
    let is_among_names = !node.is_numeric() && !neighbour.is_numeric() && node.gap == ":";
    word.is_numeric() && (is_bracketed || is_in_pair || is_among_names || word.follows(":="))
}

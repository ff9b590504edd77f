//! Finds what an answer says that its route costs.

use std::ops::Range;

use super::Sought;
use super::tokens::{Gap, Kind, Token};
use super::words::Sense;
use crate::board::typed::to_ascii;
use crate::check::{Measure, StatedCost};

pub(super) struct Statement {
    pub cost: StatedCost,
    pub offset: usize,
}

/// Finds `cost = 8`, `length of the path is 4`, `moves: 5` or `shortest: 6 moves` in a line's
/// tokens, and marks those numbers as figures.
pub(super) fn take_costs<N>(text: &str, tokens: &mut [Token<N>], sought: Sought) -> Vec<Statement> {
    let mut statements = Vec::new();
    // The measure that the clause has named so far, and whether it is the route's.
    let (mut measure, mut is_other, mut is_least) = (None, false, false);
    for index in 0..tokens.len() {
        let (token, next) = (&tokens[index], tokens.get(index + 1));
        let counts_moves = |token: &Token<N>| {
            ["moves", "steps", "步"]
                .iter()
                .any(|word| token.text(text).to_lowercase().contains(word))
        };
        if token.gap.has(Gap::SEPARATORS) && !token.is_numeric(text) {
            (measure, is_other) = (None, false);
        }
        is_least |= token.means(Sense::Least);
        is_other |= token.means(Sense::OtherMeasure);
        let is_last_word = next.is_some_and(|next| next.is_numeric(text));
        let named = match () {
            () if token.means(Sense::Cost) => Some(Measure::Cost),
            () if token.means(Sense::Distance) => Some(Measure::Distance),
            () if token.means(Sense::Length) || is_least && counts_moves(token) => {
                Some(Measure::Length)
            }
            () => counted_moves(text, &tokens[..=index], sought).filter(|_| is_last_word),
        };
        if let Some(named) = named {
            measure = Some((named, index));
        }
        if measure.is_none() && !is_least || !token.is_numeric(text) {
            continue;
        }
        let follows_name = |&(_, at): &(Measure, usize)| {
            let is_verb = ["is", "of", "was"].contains(&tokens[index - 1].text(text));
            at + 1 == index || token.gap.is_colon() || is_verb
        };
        let has_unit =
            is_least && next.is_some_and(|next| counts_moves(next) && !next.gap.has(Gap::CLOSE));
        let own = measure.filter(follows_name).map(|(measure, _)| measure);
        // `lowest cost: 1 2 5` is a route, and `cost: 1 + 2 = 3` has its figure further on.
        let is_in_list = next.is_some_and(|next| {
            (next.is_numeric(text) || next.is_place() && next.gap.has(Gap::ARROWS))
                && (!next.gap.has(Gap::COLON | Gap::CLOSE | Gap::BAR)
                    || token.gap.is_colon() && next.gap.is_colon())
        });
        let Some(own) = own.or(has_unit.then_some(Measure::Length)).filter(|_| !is_in_list) else {
            continue;
        };
        if !is_other
            && !next.is_some_and(|next| next.means(Sense::OtherMeasure) && next.means(Sense::Unit))
        {
            let text = to_ascii(token.text(text).trim_end_matches('.'));
            let cost = StatedCost { measure: own, text };
            statements.push(Statement { cost, offset: token.offset() });
        }
        tokens[index].kind = Kind::Quantity;
        (measure, is_other, is_least) = (None, false, is_least && !has_unit);
    }
    statements
}

/// What a caption such as `Number of moves` measures, if `tokens` end with one. With any other
/// word in it, as in `wrong moves`, it is not about the route.
fn counted_moves<N>(text: &str, tokens: &[Token<N>], sought: Sought) -> Option<Measure> {
    let word = |token: &Token<N>| token.text(text).to_lowercase();
    let (last, before) = tokens.split_last()?;
    let measure = match &*word(last) {
        "moves" | "步数" | "总步数" if sought == Sought::Path => Measure::Length,
        "moves" | "步数" | "总步数" | "steps" => Measure::Steps,
        _ => return None,
    };
    let mut caption = before.iter().rev().take_while(|token| matches!(token.kind, Kind::Word(_)));
    caption
        .all(|token| ["the", "total", "number", "of", "path"].contains(&&*word(token)))
        .then_some(measure)
}

/// Finds the last number of `a -> b -> c: 8` or `([a, b, c], 8)`, and marks it as a figure.
pub(super) fn take_closing_figure<N>(text: &str, tokens: &mut [Token<N>]) -> Option<Statement> {
    let [.., a, b, figure] = tokens else { return None };
    let is_set_off =
        figure.gap.has(Gap::COLON | Gap::CLOSE) && !figure.gap.has(Gap::OPEN | Gap::ARROWS);
    (a.is_place() && b.is_place() && is_set_off && figure.is_numeric(text)).then(|| {
        figure.kind = Kind::Quantity;
        let cost = StatedCost { measure: Measure::Length, text: to_ascii(figure.text(text)) };
        Statement { cost, offset: figure.offset() }
    })
}

/// The route, by its index in `spans`, that each statement is about. A statement on a route's line
/// is about that route. The others all stand before their routes, or all after them.
pub(super) fn assign(
    text: &str,
    statements: &[Statement],
    spans: &[Range<usize>],
) -> Vec<(usize, StatedCost)> {
    let share_line = |a: usize, b: usize| !text.as_bytes()[a.min(b)..a.max(b)].contains(&b'\n');
    let come_first = statements.first().is_some_and(|first| first.offset < spans[0].start)
        && statements.last().is_some_and(|last| last.offset < spans[spans.len() - 1].start);
    // Costs within a route are those of its steps, and so is one more on its last line.
    let has_step_costs = |span: &Range<usize>| {
        let next = statements.get(statements.partition_point(|s| s.offset < span.start));
        next.is_some_and(|statement| statement.offset < span.end)
    };
    let route_of = |offset: usize| {
        let after = spans.partition_point(|span| span.start <= offset);
        let before = after.checked_sub(1);
        match before.filter(|&i| offset < spans[i].end || share_line(spans[i].end, offset)) {
            Some(own) => (!has_step_costs(&spans[own])).then_some(own),
            None if spans
                .get(after)
                .is_some_and(|next| come_first || share_line(offset, next.start)) =>
            {
                Some(after)
            }
            None => before.or(Some(0)),
        }
    };
    statements.iter().filter_map(|s| Some((route_of(s.offset)?, s.cost.clone()))).collect()
}

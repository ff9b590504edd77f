//! Marks or drops the tokens of a line that stand round a route and are no part of it.

use super::tokens::{Form, Gap, Kind, Token};
use super::words::{Sense, is_direction};

/// Marks the numbers in `3 ms` and `6 nodes`, but not the 5 in `1 2 5 steps: 2`.
pub(super) fn mark_quantities<N>(text: &str, tokens: &mut [Token<N>]) {
    for index in 1..tokens.len() {
        let (number, unit, next) = (&tokens[index - 1], &tokens[index], tokens.get(index + 1));
        let names_next = next.is_some_and(|next| next.gap.is_colon() && next.is_numeric(text))
            && tokens.get(index + 2).is_none_or(|after| !after.is_numeric(text));
        let ends_pair =
            number.gap == Gap::COMMA && index > 1 && tokens[index - 2].number().is_some();
        if unit.means(Sense::Unit)
            && unit.gap.without(Gap::SPACE) == Gap::NONE
            && number.is_numeric(text)
            && !number.gap.has(Gap::ARROWS)
            && !names_next
            && !ends_pair
        {
            tokens[index - 1].kind = Kind::Quantity;
        }
    }
}

/// Drops what a route may have at each step: `A(3)`, `A [g=1, h=2]`, `A -3-> B` and `A (start)`.
pub(super) fn drop_annotations<N: Copy>(text: &str, tokens: &mut Vec<Token<N>>, line_end: Gap) {
    const MOST_TOKENS: usize = 8;
    let (mut read, mut written) = (0, 0usize);
    while let Some(&token) = tokens.get(read) {
        let gap_at = |index: usize| tokens.get(index).map_or(line_end, |token| token.gap);
        let is_figure =
            |token: &Token<N>| matches!(token.kind, Kind::Quantity) || token.is_numeric(text);
        let is_on_arrow = is_figure(&token)
            && token.gap.only(Gap::DASH | Gap::ARROWS) == Gap::DASH
            && gap_at(read + 1).has(Gap::ARROW);
        let opens = token.gap.without(Gap::SPACE | Gap::OPEN) == Gap::NONE
            || token.gap.without(Gap::SPACE | Gap::OPEN) == Gap::CLOSE && !token.is_place();
        let follows_place = written > 0 && tokens[written - 1].is_place();
        let end = match () {
            () if !follows_place => None,
            () if is_on_arrow => Some(read + 1),
            () if opens && token.gap.has(Gap::OPEN) => {
                let end = (read + 1..=tokens.len())
                    .take(MOST_TOKENS)
                    .find(|&i| gap_at(i).has(Gap::CLOSE));
                // Each figure but a lone one has a name or a unit.
                end.filter(|&end| match &tokens[read..end] {
                    [only] => is_figure(only) || only.means(Sense::Filler),
                    group => group.chunks(2).all(|pair| match pair {
                        [name, value] if is_figure(value) => {
                            !name.is_place() && !is_figure(name) || value.gap.is_colon()
                        }
                        _ => false,
                    }),
                })
            }
            () => None,
        };
        let kept = end.unwrap_or(read);
        if let Some(&next) = tokens.get(kept) {
            tokens[written] = next;
            written += 1;
        }
        read = kept + 1;
    }
    tokens.truncate(written);
}

/// Drops the words that name a move beside a cell or a state, as in `1,2 down`, and one that ends
/// a line such as `0,0 start`.
pub(super) fn drop_directions<N>(text: &str, tokens: &mut Vec<Token<N>>) {
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Place(_, Form::Pair(_)))) {
        return;
    }
    if let [_, word] = &tokens[..]
        && ["start", "goal"].iter().any(|end| end.eq_ignore_ascii_case(word.text(text)))
    {
        tokens.pop();
    }
    let mut dropped = Gap::NONE;
    tokens.retain_mut(|token| {
        token.gap = token.gap | std::mem::take(&mut dropped);
        let is_dropped = matches!(token.kind, Kind::Word(_)) && is_direction(token.text(text));
        if is_dropped {
            dropped = token.gap;
        }
        !is_dropped
    });
}

/// Marks the numbers in `Step 3 (1, 2)`, `3: b`, `3. b` and `3 b`.
pub(super) fn mark_step_numbers<N>(text: &str, tokens: &mut [Token<N>], line_end: Gap) {
    let (mut has_place, mut is_numbered) = (false, false);
    for index in 0..tokens.len() {
        let (token, next) = (&tokens[index], tokens.get(index + 1));
        let after = next.map_or(line_end.only(Gap::COLON), |next| next.gap);
        let is_last_but_one = index + 2 == tokens.len();
        let is_marked = after.is_colon()
            || after.has(Gap::STOP)
            || index == 0 && after.has(Gap::CLOSE) && !token.gap.has(Gap::OPEN);
        let is_named = index > 0 && tokens[index - 1].means(Sense::Step) && !token.gap.is_colon();
        // `Move 1 -> 2` and `move 1 to 2` are moves, if 1 is a node.
        let is_left =
            after.has(Gap::ARROWS) || next.is_some_and(|next| next.means(Sense::Connector));
        let is_before_pair =
            next.is_some_and(|next| matches!(next.kind, Kind::Place(_, Form::Pair(_))));
        let is_unmarked = !token.is_place()
            && !is_left
            && (after.has(Gap::OPEN)
                || token.text(text).ends_with('.')
                || is_last_but_one && (index == 0 || is_before_pair));
        let is_in_chain = index > 0 && token.gap.has(Gap::ARROWS);
        let is_number = (is_marked
            || next.is_some() && (is_unmarked || is_named && !(is_left && token.is_place())))
            && (is_numbered || !has_place)
            && !is_in_chain;
        let number = token.text(text).trim_end_matches('.').parse().ok();
        match number.filter(|_| is_number && token.is_numeric(text)) {
            Some(number) => (tokens[index].kind, is_numbered) = (Kind::StepNumber(number), true),
            None => has_place |= token.is_place(),
        }
    }
}

/// Turns the "to" of `a to b` into punctuation.
pub(super) fn drop_connectors<N>(tokens: &mut Vec<Token<N>>) {
    let is_step =
        |token: &Token<N>| !token.senses().is_known() && !matches!(token.kind, Kind::StepNumber(_));
    for index in 1..tokens.len().saturating_sub(1) {
        if tokens[index].means(Sense::Connector)
            && tokens[index - 1].is_place()
            && is_step(&tokens[index + 1])
        {
            tokens[index + 1].gap = tokens[index + 1].gap | Gap::WORD;
            tokens[index].gap = Gap::WORD;
        }
    }
    tokens.retain(|token| token.gap != Gap::WORD || !token.means(Sense::Connector));
}

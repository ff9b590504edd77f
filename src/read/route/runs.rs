//! Cuts each line into runs: places that are joined to one another, with the caption before them.

use std::hash::BuildHasher;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::Sought;
use super::costs::{Statement, take_closing_figure, take_costs};
use super::decoration::{
    drop_annotations, drop_connectors, drop_directions, mark_quantities, mark_step_numbers,
};
use super::place::{Likeness, PlaceReader};
use super::table::Table;
use super::tokens::{Form, Gap, Kind, Lexer, Token};
use super::words::{Role, Sense, Senses};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::all_lines;

/// A place in a list, or what stands where one should.
#[derive(Clone, Copy)]
pub(super) struct Step<N> {
    pub place: Option<N>,
    pub form: Form,
    pub gap: Gap,
    pub offset: u32,
}

/// What a line looks like, so that lines of one kind can be told from remarks round them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// It has no words.
    Bare,
    /// It has a step's number.
    Numbered,
    /// It has words, and this is a hash of the first.
    Worded(u16),
}

pub(super) struct Run {
    /// Its place among all steps.
    pub steps: Range<u32>,
    pub number: Option<i32>,
    pub style: Style,
    /// From its own caption, or else from the heading above it.
    pub role: Option<Role>,
    /// Whether a `Route` caption or heading stands between it and the run before.
    pub is_announced: bool,
    /// Whether it is part of a caption, as in `Path from S to G:`.
    pub is_caption: bool,
    /// Whether its line has no place at all, and only resembles a step.
    pub is_doubtful: bool,
}

pub(super) struct Runs<N> {
    pub steps: Vec<Step<N>>,
    pub runs: Vec<Run>,
    pub statements: Vec<Statement>,
}

/// The runs of all lines but those in the `skipped` parts of the text.
pub(super) fn find<R: PlaceReader>(
    text: &str,
    reader: &R,
    skipped: &[Range<usize>],
    sought: Sought,
) -> Result<Runs<R::Place>, ReadError> {
    let found = Runs { steps: Vec::new(), runs: Vec::new(), statements: Vec::new() };
    let mut splitter = RunSplitter {
        text,
        reader,
        found,
        heading: None,
        is_announced: false,
        previous: None,
        tentative: None,
    };
    let (mut lexer, mut table) = (Lexer::new(text), None);
    for line in all_lines(text) {
        let start = line.offset_in(text);
        let next_skipped = skipped.get(skipped.partition_point(|span| span.end <= start));
        if next_skipped.is_some_and(|span| span.start < start + line.text.len()) {
            continue;
        }
        let mut tokens = lexer.line(line, |text, before| reader.token(text, before));
        if let Some(header) = Table::named_by(text, &tokens) {
            table = Some(header);
        } else if let Some(row) = table.as_ref().and_then(|table| table.row(text, reader, &tokens))
        {
            splitter.line(&row, Gap::NONE);
        } else if table.as_ref().is_some_and(|table| table.claims(&tokens)) {
            return Err(line.reject(Flaw::BadRow));
        } else {
            table = table.filter(|_| tokens.is_empty());
            splitter.found.statements.extend(take_costs(text, &mut tokens, sought));
            mark_quantities(text, &mut tokens);
            reader.join_places(text, &mut tokens);
            drop_directions(text, &mut tokens);
            drop_annotations(text, &mut tokens, lexer.gap);
            splitter.found.statements.extend(take_closing_figure(text, &mut tokens));
            mark_step_numbers(text, &mut tokens, lexer.gap);
            drop_connectors(&mut tokens);
            splitter.line(&tokens, lexer.gap);
        }
    }
    if splitter.tentative.is_some() {
        splitter.found.runs.pop();
    }
    Ok(splitter.found)
}

struct RunSplitter<'a, R: PlaceReader> {
    text: &'a str,
    reader: &'a R,
    found: Runs<R::Place>,
    /// The role that the last heading gives to the lines below it.
    heading: Option<Role>,
    is_announced: bool,
    /// The style and the number of tokens of the last line that had a place.
    previous: Option<(Style, usize)>,
    /// The first word and the number of tokens of a line that is a step only if the next is like it.
    tentative: Option<(Style, usize)>,
}

impl<R: PlaceReader> RunSplitter<'_, R> {
    fn likeness(&self, token: &Token<R::Place>) -> Likeness {
        if token.is_place() { Likeness::Like } else { self.reader.likeness(token.text(self.text)) }
    }

    /// Whether the token at `index` is part of a caption and so ends a run. Between two arrows, nothing is.
    fn is_caption(tokens: &[Token<R::Place>], index: usize) -> bool {
        let has_arrow = |index: usize| tokens.get(index).is_some_and(|t| t.gap.has(Gap::ARROWS));
        match tokens[index].kind {
            Kind::StepNumber(_) => true,
            _ if index > 0 && has_arrow(index) && has_arrow(index + 1) => false,
            Kind::Word(senses) => senses.is_known(),
            kind => kind == Kind::Quantity,
        }
    }

    fn line(&mut self, tokens: &[Token<R::Place>], line_end: Gap) {
        let Some(first) = tokens.first() else { return };
        if self.tentative.take().is_some_and(|shape| shape != (self.worded(first), tokens.len())) {
            self.found.runs.pop();
            self.found.steps.pop();
        }
        let (first_run, first_step) = (self.found.runs.len(), self.found.steps.len());
        let (mut caption, mut number, mut style) = (Senses::default(), None, Style::Bare);
        let mut start = 0;
        while start < tokens.len() {
            let ends_run =
                |&i: &usize| Self::is_caption(tokens, i) || i > start && tokens[i].gap.is_colon();
            let end = (start..tokens.len()).find(ends_run).unwrap_or(tokens.len());
            let chain = self.chain(&tokens[start..end], start == 0);
            // What comes before a chain, or else the next token, adds to the caption.
            let (words, steps) = match chain {
                Some(chain) => (start..start + chain.start, start + chain.start..start + chain.end),
                None => match (start..end).find(|&i| tokens[i].is_place()) {
                    Some(place) => (start..place, place..place + 1),
                    None => (start..end.max(start + 1), end.max(start + 1)..end.max(start + 1)),
                },
            };
            for token in &tokens[words] {
                caption = caption.and(token.senses());
                match (token.kind, style) {
                    (Kind::StepNumber(n), _) if !caption.has(Sense::Route) => {
                        (number, style) = (Some(n), Style::Numbered)
                    }
                    (_, Style::Bare) => style = self.worded(token),
                    _ => {}
                }
            }
            start = steps.end;
            if steps.is_empty() {
                continue;
            }
            let after = tokens.get(steps.end).map_or(line_end, |next| next.gap);
            let is_short = steps.len() <= 2;
            // A sentence may begin with a place: `A shortest path`, `6 is the least`.
            let begins_sentence =
                style == Style::Bare && steps.len() == 1 && steps.end < tokens.len();
            let run = Run {
                steps: self.push_steps(&tokens[steps]),
                number: number.take(),
                style: if begins_sentence { self.worded(&tokens[start]) } else { style },
                role: caption.role().or(self.heading),
                is_announced: std::mem::take(&mut self.is_announced)
                    || caption.role() == Some(Role::Route),
                is_caption: is_short && after.is_colon() && caption != Senses::default(),
                is_doubtful: false,
            };
            self.found.runs.push(run);
            if !is_short {
                caption = Senses::default();
            }
        }
        if self.found.runs.len() == first_run {
            self.doubtful_line(tokens, style, number);
        } else {
            self.previous = Some((style, tokens.len()));
        }
        if let Some(step) = self.found.steps.get_mut(first_step) {
            step.gap = step.gap | first.gap.only(Gap::NEW_LINE | Gap::BLANK_LINE);
        }
        let has_route = self.found.runs[first_run..].iter().any(|run| {
            !run.is_caption
                && !run.is_doubtful
                && (run.steps.len() > 2 || !matches!(run.style, Style::Worded(_)))
        });
        self.set_heading(caption.role().filter(|_| !has_route), line_end.is_colon(), has_route);
    }

    fn set_heading(&mut self, role: Option<Role>, has_colon: bool, has_route: bool) {
        self.is_announced |= role == Some(Role::Route);
        self.heading = match (role, self.heading) {
            _ if has_colon => role,
            (Some(Role::Route | Role::Prompt), _) => role,
            // A prompt is answered in one line.
            (_, Some(Role::Prompt)) => None,
            (_, Some(Role::NotRoute)) if !has_route => None,
            (_, heading) => heading,
        };
    }

    fn worded(&self, token: &Token<R::Place>) -> Style {
        let word = token.text(self.text).to_lowercase().replace(char::is_numeric, "");
        Style::Worded(FxBuildHasher.hash_one(word).rotate_left(20) as u16)
    }

    /// The part of `tokens` that is a chain of places, with any unknown word that is joined to it.
    fn chain(&self, tokens: &[Token<R::Place>], begins_line: bool) -> Option<Range<usize>> {
        let has_arrow = |index: usize| index > 0 && tokens[index].gap.has(Gap::ARROWS);
        let is_linked =
            |index: usize| has_arrow(index) || index + 1 < tokens.len() && has_arrow(index + 1);
        let core = (0..tokens.len()).filter(|&index| tokens[index].is_place() || is_linked(index));
        let (mut first, mut last) = core.minmax().into_option()?;
        // Any sentence begins with a capital, so its first word says nothing.
        let is_like = |(index, token): &(usize, &Token<R::Place>)| {
            let is_capital =
                begins_line && *index == 0 && !token.is_place() && token.text(self.text).len() > 2;
            self.likeness(token) >= Likeness::Short && !is_capital
        };
        let like = tokens.iter().enumerate().filter(is_like).count();
        let has_place = tokens.iter().any(Token::is_place);
        if !(has_place && (0..tokens.len()).any(has_arrow) || like >= 2 && 2 * like > tokens.len())
        {
            return None;
        }
        let joiner = tokens.get(first + 1).filter(|_| first < last).map(|next| next.gap.joiner());
        let is_joined = |token: &Token<R::Place>, gap: Gap| match self.likeness(token) {
            Likeness::Never => false,
            Likeness::Unlike => {
                joiner == Some(gap.joiner()) && !gap.has(Gap::OPEN | Gap::CLOSE | Gap::STOP)
            }
            Likeness::Short | Likeness::Like => true,
        };
        while first > 0 && is_joined(&tokens[first - 1], tokens[first].gap) {
            first -= 1;
        }
        while tokens.get(last + 1).is_some_and(|next| is_joined(next, next.gap)) {
            last += 1;
        }
        Some(first..last + 1)
    }

    fn push_steps(&mut self, tokens: &[Token<R::Place>]) -> Range<u32> {
        let start = self.found.steps.len() as u32;
        for (index, token) in tokens.iter().enumerate() {
            let is_outer = !tokens[..index].iter().rev().any(Token::is_place)
                || !tokens[index..].iter().any(Token::is_place);
            let is_linked = tokens[index..].iter().take(2).any(|token| token.gap.has(Gap::ARROWS));
            let (place, form) = match token.kind {
                Kind::Place(place, form) => (Some(place), form),
                // It may as well be a caption in a language that is not known here.
                _ if self.likeness(token) < Likeness::Short && !is_linked && is_outer => {
                    (None, Form::Prose)
                }
                _ => (None, Form::Label),
            };
            self.found.steps.push(Step {
                place,
                form,
                gap: token.gap,
                offset: token.offset() as u32,
            });
        }
        start..self.found.steps.len() as u32
    }

    /// Keeps a line without a place if it may be a faulty step: a lone word, or a line like its neighbour.
    fn doubtful_line(&mut self, tokens: &[Token<R::Place>], style: Style, number: Option<i32>) {
        let is_unknown =
            |token: &Token<R::Place>| !token.senses().is_known() && token.kind != Kind::Quantity;
        let is_like = |(index, token): (usize, &Token<R::Place>)| {
            let is_linked = tokens[index..].iter().take(2).any(|token| token.gap.has(Gap::ARROWS));
            let is_short = token.length() <= 2 || token.is_numeric(self.text);
            is_unknown(token) && !token.gap.is_colon() && (is_linked || is_short)
        };
        let last = &tokens[tokens.len() - 1];
        let (style, suspects) = match tokens {
            [only] if is_unknown(only) && !matches!(only.kind, Kind::StepNumber(_)) => {
                (Style::Bare, tokens)
            }
            _ if self.previous == Some((style, tokens.len())) && style != Style::Bare => {
                (style, &tokens[tokens.iter().rposition(is_unknown).unwrap_or(0)..][..1])
            }
            _ if number.is_none() && tokens.iter().enumerate().all(is_like) => {
                (Style::Bare, tokens)
            }
            [first, _, ..] if is_unknown(last) && !matches!(last.kind, Kind::StepNumber(_)) => {
                self.tentative = Some((self.worded(first), tokens.len()));
                (style, &tokens[tokens.len() - 1..])
            }
            _ => return,
        };
        let steps = self.push_steps(suspects);
        let role = self.found.runs.last().and_then(|run| run.role);
        let run = Run {
            steps,
            number,
            style,
            role,
            is_announced: false,
            is_caption: false,
            is_doubtful: true,
        };
        self.found.runs.push(run);
    }
}

//! Groups runs of places into blocks, and chooses the blocks that are the answer.

use itertools::Itertools;

use super::place::{Likeness, PlaceReader};
use super::runs::{Run, Step, Style};
use super::tokens::{Form, Gap};
use super::words::Role;
use super::{RouteRequest, Sought, word_at};

/// How sure it is that a block is the answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// A sentence names a place or two.
    Mention,
    /// Its caption says that it is something else, such as the nodes that were visited.
    NotRoute,
    Plain,
    /// Its caption says that it is the answer.
    Announced,
}

/// Runs of one style in a row.
type Block<'a> = &'a [Run];

pub(super) struct ListFinder<'a, R: PlaceReader> {
    pub text: &'a str,
    pub reader: &'a R,
    pub steps: &'a [Step<R::Place>],
    pub wanted: RouteRequest<R::Place>,
}

impl<R: PlaceReader> ListFinder<'_, R> {
    pub fn of(&self, run: &Run) -> &[Step<R::Place>] {
        &self.steps[run.steps.start as usize..run.steps.end as usize]
    }

    fn of_block(&self, block: Block) -> &[Step<R::Place>] {
        &self.steps[block[0].steps.start as usize..block[block.len() - 1].steps.end as usize]
    }

    /// Whether `b` goes on with the block that `a` is in.
    pub fn continues(&self, a: &Run, b: &Run) -> bool {
        let (last, first) = (self.of(a)[a.steps.len() - 1], self.of(b)[0]);
        // A route that is wrapped has no line longer than its first.
        let is_echo = a.steps.len() <= 2 && b.steps.len() > 2;
        match (a.style, b.style) {
            _ if a.is_caption || b.is_caption || a.is_doubtful || b.is_doubtful => false,
            _ if first.gap.has(Gap::ARROWS) && b.style == Style::Bare => true,
            _ if last.form != first.form && last.place.is_some() && first.place.is_some() => false,
            _ if is_echo => false,
            (_, Style::Bare) if b.is_announced || a.role == Some(Role::Prompt) => false,
            (Style::Worded(_), Style::Bare) => {
                a.steps.len() > 1 && !self.of(a)[1].gap.has(Gap::WORD)
            }
            (a_style, b_style) => a_style == b_style && a.role == b.role,
        }
    }

    pub fn rank(&self, block: Block) -> Rank {
        let (run, steps) = (&block[0], self.of_block(block));
        let known = steps.iter().filter(|step| step.place.is_some()).count();
        let has_arrow = steps[1..].iter().any(|step| step.gap.has(Gap::ARROWS));
        let is_on_one_line = !steps[1..].iter().any(|step| step.gap.has(Gap::NEW_LINE));
        let is_sentence = matches!(run.style, Style::Worded(_))
            && is_on_one_line
            && (block.len() > 1 && block.iter().all(|run| run.steps.len() == 1)
                || steps.len() == 2 && steps[1].gap.has(Gap::WORD));
        let is_short = steps.len() <= 2 && !has_arrow;
        match (run.role, run.style) {
            _ if run.is_caption || run.is_doubtful || is_sentence => Rank::Mention,
            _ if 2 * known < steps.len() && !has_arrow && steps[0].place.is_none() => Rank::Mention,
            (Some(Role::Route), Style::Worded(_))
                if steps.len() == 1 && run.is_announced && steps[0].gap.is_colon() =>
            {
                Rank::NotRoute
            }
            (_, Style::Worded(_)) if steps.len() == 1 => Rank::Mention,
            (Some(Role::Route), _) => Rank::Announced,
            (Some(Role::NotRoute), Style::Worded(_)) | (Some(Role::Prompt), Style::Worded(_))
                if is_short =>
            {
                Rank::Mention
            }
            (Some(Role::NotRoute), _) => Rank::NotRoute,
            _ => Rank::Plain,
        }
    }

    /// The runs of the blocks of this rank, without echoes of the question, and with the lines next
    /// to them that may be steps too.
    pub fn choose<'r>(&self, blocks: &[Block<'r>], rank: Rank) -> Vec<&'r Run> {
        let length = |&index: &usize| self.of_block(blocks[index]).len();
        let ranked =
            (0..blocks.len()).filter(|&index| self.rank(blocks[index]) == rank).collect_vec();
        let main_index = ranked.iter().copied().rev().max_by_key(length).unwrap_or(0);
        let (main, main_steps) = (blocks[main_index], self.of_block(blocks[main_index]));
        let (first, last) = (main_steps[0], main_steps[main_steps.len() - 1]);
        let names_ends = |block: Block| {
            let is_end = |place| {
                [first.place, last.place].contains(&Some(place)) || self.reader.is_size(place)
            };
            let steps = self.of_block(block);
            steps.len() <= 2 && steps.iter().all(|step| step.place.is_some_and(is_end))
        };
        let is_kept = |index: usize| {
            let (block, steps) = (blocks[index], self.of_block(blocks[index]));
            let is_rival = block[0].style == main[0].style
                && (block[0].is_announced || steps.last().is_some_and(|s| s.gap.has(Gap::ARROWS)));
            match self.rank(block) {
                _ if index == main_index => true,
                own if own < rank => {
                    own == Rank::Plain && steps.len() > 2 && steps[0].place == first.place
                }
                _ if steps.len() > 2 || is_rival && steps.len() == 2 => true,
                _ if index > main_index => block[0].style == Style::Bare || !names_ends(block),
                // Above the route stand titles such as `HW3`, the input, and the route's length.
                _ if names_ends(block) || steps[0].form != first.form => false,
                _ => {
                    steps.len() > 1
                        || block[0].role == Some(Role::Prompt)
                            && main.len() > 1
                            && main[0].steps.len() == 1
                        || self.is_lacking(steps[0], main_steps)
                }
            }
        };
        let mut kept = (0..blocks.len()).map(is_kept).collect_vec();
        let (low, high) =
            kept.iter().positions(|&kept| kept).minmax().into_option().unwrap_or_default();
        // A faulty step, or a step in other words, next to the lines of a route.
        let is_column = main.len() > 1 || main[0].style == Style::Numbered;
        let is_step = |index: usize| {
            let (run, steps) = (&blocks[index][0], self.of_block(blocks[index]));
            let is_like = || {
                let word = word_at(self.text, steps[0].offset as usize);
                let may_be_remark =
                    !is_column && word.len() > 2 && !word.contains(char::is_numeric);
                steps.len() > 1 || self.reader.likeness(&word) >= Likeness::Short && !may_be_remark
            };
            match run.style {
                _ if run.is_doubtful && run.style != Style::Bare => run.style == main[0].style,
                _ if run.is_doubtful => index > low && (index < high && is_column || is_like()),
                Style::Bare => false,
                _ => {
                    is_column
                        && (main[0].style != Style::Bare || low < index && index < high)
                        && !run.is_caption
                        && !names_ends(blocks[index])
                        && steps[0].form == first.form
                        && !matches!(run.role, Some(Role::NotRoute | Role::Prompt))
                        && steps.len() == main[0].steps.len()
                }
            }
        };
        let is_passed =
            |index: usize| self.rank(blocks[index]) == Rank::Mention && names_ends(blocks[index]);
        let before = (0..low).rev().take_while(|&index| is_step(index) || is_passed(index));
        let after = (high + 1..blocks.len()).take_while(|&index| is_step(index));
        for index in before.chain(low..high).chain(after) {
            kept[index] |= is_step(index);
        }
        blocks.iter().zip(kept).filter(|&(_, kept)| kept).flat_map(|(block, _)| *block).collect()
    }

    /// Whether a place on a line of its own above the route is the route's first, and not a count.
    fn is_lacking(&self, step: Step<R::Place>, route: &[Step<R::Place>]) -> bool {
        let is_number = word_at(self.text, step.offset as usize).parse::<u64>().is_ok()
            && step.form == Form::Label;
        let is_new = route.iter().all(|other| other.place != step.place);
        !is_number
            || is_new && (self.wanted.sought == Sought::Tour || step.place == self.wanted.from)
    }
}

//! Joins the runs of places that are the answer into one route or several.

use std::ops::Range;

use itertools::Itertools;

use super::blocks::{ListFinder, Rank};
use super::costs::Statement;
use super::place::PlaceReader;
use super::runs::{self, Run, Step, Style};
use super::tokens::{Form, Gap};
use super::{Found, RouteRequest, Sought, word_at};
use crate::check::{Defect, Measure, Solution, StatedCost};
use crate::read::error::ReadError;
use crate::read::fields::Line;

/// One route, as it is written.
pub(super) struct List<N> {
    steps: Vec<Step<N>>,
    span: Range<usize>,
    defect: Option<Defect>,
    is_last_resort: bool,
}

impl<N: Copy> List<N> {
    pub fn form(&self) -> Form {
        self.steps[0].form
    }

    /// The places, or the `error` for the offset of the first step that is none.
    pub fn places(&self, error: impl Fn(usize) -> ReadError) -> Result<Vec<N>, ReadError> {
        self.steps
            .iter()
            .map(|step| step.place.ok_or_else(|| error(step.offset as usize)))
            .collect()
    }

    /// The places, with `unknown` of its offset for a wrong label.
    /// A word that may be a remark is an `error`.
    pub fn places_or(
        &self,
        unknown: impl Fn(usize) -> N,
        error: impl Fn(usize) -> ReadError,
    ) -> Result<Vec<N>, ReadError> {
        match self.steps.iter().find(|step| step.form == Form::Prose) {
            Some(step) => Err(error(step.offset as usize)),
            None => Ok(self
                .steps
                .iter()
                .map(|step| step.place.unwrap_or_else(|| unknown(step.offset as usize)))
                .collect()),
        }
    }

    pub fn found<R>(self, route: R) -> Found<R> {
        let solution = Solution { defect: self.defect, ..Solution::new(route) };
        Found {
            solution,
            span: self.span,
            length: self.steps.len(),
            is_last_resort: self.is_last_resort,
        }
    }
}

type Lists<N> = (Vec<List<N>>, Vec<Statement>);

/// The routes in the text outside the `skipped` parts, and all costs that it states.
pub(super) fn find<R: PlaceReader>(
    text: &str,
    reader: &R,
    skipped: &[Range<usize>],
    wanted: RouteRequest<R::Place>,
) -> Result<Lists<R::Place>, ReadError> {
    let runs::Runs { steps, runs, mut statements } =
        runs::find(text, reader, skipped, wanted.sought)?;
    let finder = ListFinder { text, reader, steps: &steps, wanted };
    let blocks = runs.chunk_by(|a, b| finder.continues(a, b)).collect_vec();
    let Some(rank) =
        blocks.iter().map(|block| finder.rank(block)).max().filter(|&r| r > Rank::Mention)
    else {
        return Ok((Vec::new(), statements));
    };
    let mut chosen = finder.choose(&blocks, rank);
    if let Some(figure) = finder.take_trailing_figure(&mut chosen) {
        statements.insert(statements.partition_point(|s| s.offset < figure.offset), figure);
    }
    let outlines = finder.solutions(&chosen).into_iter().map(|runs| finder.outline(runs));
    let outlines = outlines.collect_vec();
    // A long route has a run for each line. They make room before the steps are copied.
    drop(chosen);
    drop(runs);
    let lists = outlines.into_iter().map(|outline| finder.list(outline, rank == Rank::NotRoute));
    Ok((lists.collect(), statements))
}

/// Where the steps of one route are.
struct Outline {
    /// Stretches of all steps, in the route's order.
    stretches: Vec<Range<usize>>,
    span: Range<usize>,
    defect: Option<Defect>,
}

impl<R: PlaceReader> ListFinder<'_, R> {
    /// Takes a lone number below a whole route on one line, which can only be its cost or length.
    fn take_trailing_figure(&self, runs: &mut Vec<&Run>) -> Option<Statement> {
        let [route, figure] = runs[..] else { return None };
        let (route, &[step]) = (self.of(route), self.of(figure)) else { return None };
        let text = word_at(self.text, step.offset as usize);
        let is_whole = match self.wanted.sought {
            Sought::Tour => {
                Some(route.len() as u64) >= self.wanted.places
                    && (step.place != route[0].place
                        || route[route.len() - 1].place == route[0].place)
            }
            _ => route[route.len() - 1].place == self.wanted.to,
        };
        let is_figure = route.len() > 1
            && figure.style == Style::Bare
            && step.form == Form::Label
            && text.parse::<f64>().is_ok();
        (is_figure && (step.place.is_none() || is_whole)).then(|| {
            runs.pop();
            Statement {
                cost: StatedCost { measure: Measure::Length, text },
                offset: step.offset as usize,
            }
        })
    }

    /// Splits the runs at headings, paragraphs or lines, if that makes each part a whole answer.
    fn solutions<'r>(&self, runs: &'r [&'r Run]) -> Vec<&'r [&'r Run]> {
        let gap = |run: &Run| self.of(run)[0].gap;
        let restarts = |run: &Run| run.number.is_some() && run.number == runs[0].number;
        let begins: [&dyn Fn(&Run) -> bool; 3] = [
            &|run| run.is_announced || restarts(run),
            &|run| run.is_announced || gap(run).has(Gap::BLANK_LINE),
            &|run| gap(run).has(Gap::NEW_LINE) && !gap(run).has(Gap::ARROWS),
        ];
        let length = |part: &[&Run]| part.iter().map(|run| run.steps.len() as u64).sum::<u64>();
        let ends = |part: &[&Run]| {
            (self.of(part[0])[0].place, self.of(part[part.len() - 1]).last().and_then(|s| s.place))
        };
        let distinct = || {
            runs.iter().flat_map(|run| self.of(run)).map(|step| step.place).unique().count() as u64
        };
        for (level, begins) in begins.into_iter().enumerate() {
            let mut parts = runs.chunk_by(|_, run| !begins(run));
            let Some(first) =
                parts.next().filter(|first| first.len() < runs.len() && length(first) > 1)
            else {
                continue;
            };
            let are_whole = match self.wanted.sought {
                Sought::Tour => {
                    let places = self.wanted.places.unwrap_or_else(distinct);
                    length(runs) > places + 1
                        && [first].into_iter().chain(parts).all(|part| 2 * length(part) > places)
                }
                _ => parts.all(|part| {
                    let ((from, to), (first_from, first_to)) = (ends(part), ends(first));
                    let is_same_question =
                        from == first_from && (to == first_to || self.wanted.to.is_some());
                    length(part) > 1 && (is_same_question || level == 0 && first[0].is_announced)
                }),
            };
            if are_whole {
                return runs.chunk_by(|_, run| !begins(run)).collect();
            }
        }
        vec![runs]
    }

    fn line(&self, step: &Step<R::Place>) -> usize {
        Line::whole(self.text).from(step.offset as usize).number
    }

    fn outline(&self, runs: &[&Run]) -> Outline {
        let offset = |step: &Step<R::Place>| step.offset as usize;
        let last = self.of(runs[runs.len() - 1]);
        let span = offset(&self.of(runs[0])[0])..offset(&last[last.len() - 1]) + 1;

        let (mut order, mut defect) = (runs.to_vec(), None);
        if let Some(late) = misnumbered(runs) {
            // A few steps out of order are a fault. More are listed by place, or from the end.
            let descents = runs.iter().tuple_windows().filter(|(a, b)| a.number > b.number).count();
            match descents > 2 || descents + 1 == runs.len() {
                true => order.sort_by_key(|run| run.number),
                false => defect = Some(Defect::Misnumbered(self.line(&self.of(late)[0]))),
            }
        }
        let stretches = (order.iter().map(|run| run.steps.start as usize..run.steps.end as usize))
            .coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) });
        Outline { stretches: stretches.collect(), span, defect }
    }

    fn list(&self, outline: Outline, is_last_resort: bool) -> List<R::Place> {
        let Outline { stretches, span, mut defect } = outline;
        let mut steps =
            Vec::from_iter(stretches.into_iter().flat_map(|range| &self.steps[range]).copied());
        if are_moves(&steps) {
            let mut junctions = steps[1..].iter().tuples();
            let broken = junctions.find(|(end, start)| end.place != start.place);
            defect = defect.or(broken.map(|(_, start)| Defect::Disjoint(self.line(start))));
            let is_repeat = |index: usize| {
                index.is_multiple_of(2) && index > 0 && steps[index].place == steps[index - 1].place
            };
            steps = (0..steps.len())
                .filter(|&index| !is_repeat(index))
                .map(|index| steps[index])
                .collect();
        } else if steps.len() > 1
            && steps[1..].iter().all(|s| s.gap.only(Gap::ARROWS) == Gap::BACK_ARROW)
        {
            steps.reverse();
        }
        List { steps, span, defect, is_last_resort }
    }
}

/// The first run whose number is out of order, if the runs' numbers are a range.
fn misnumbered<'r>(runs: &[&'r Run]) -> Option<&'r Run> {
    let (_, late) = runs.iter().tuple_windows().find(|(a, b)| a.number > b.number)?;
    let numbers: Vec<i32> = runs.iter().map(|run| run.number).collect::<Option<_>>()?;
    let sorted = numbers.into_iter().sorted().map(i64::from);
    sorted.tuple_windows().all(|(a, b)| a + 1 == b).then_some(late)
}

/// Whether the steps are written in pairs, each a move: `a -> b, b -> c`.
fn are_moves<N: PartialEq>(steps: &[Step<N>]) -> bool {
    let link =
        |step: &Step<N>| step.gap.joiner() | step.gap.only(Gap::NEW_LINE | Gap::CLOSE | Gap::SPACE);
    let Some(within) =
        steps.get(1).map(link).filter(|_| steps.len() >= 4 && steps.len().is_multiple_of(2))
    else {
        return false;
    };
    let signs = |gap: Gap| gap.without(Gap::SPACE);
    let is_paired = steps[1..]
        .iter()
        .enumerate()
        .all(|(i, step)| (signs(link(step)) == signs(within)) == (i % 2 == 0));
    let junctions = || steps[1..].iter().tuples();
    let meeting = junctions().filter(|(end, start)| end.place == start.place).count();
    let pointer = Gap::ARROW | Gap::WORD;
    let only_pairs_point =
        within.has(pointer) && junctions().all(|(_, start)| !start.gap.has(pointer));
    is_paired && !within.has(Gap::NEW_LINE) && (only_pairs_point || 2 * meeting >= steps.len() / 2)
}

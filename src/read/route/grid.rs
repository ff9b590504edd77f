//! Finds the matrices of step numbers in a text, and takes off their axes and borders.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::rows::{Break, Row, rows};
use super::words::Role;
use super::{Found, Sought, word_at};
use crate::check::{Entry, Matrix, Solution, WrittenRoute};
use crate::read::error::{Flaw, ReadError};
use crate::read::fields::Line;

#[derive(Default)]
pub(super) struct Grids {
    pub routes: Vec<Found<WrittenRoute>>,
    /// A grid that looks like no route, to be judged if the text has nothing better.
    pub doubtful: Option<Result<Found<WrittenRoute>, ReadError>>,
    /// The parts of the text that all grids stand in.
    pub spans: Vec<Range<usize>>,
}

/// Finds the matrices for a board of this size, if it is known.
pub(super) fn find(
    text: &str,
    size: Option<(u32, u32)>,
    sought: Sought,
) -> Result<Grids, ReadError> {
    let Some((entries, rows)) = rows(text) else { return Ok(Grids::default()) };
    let size = size.map(|(width, height)| (width as usize, height as usize));
    let finder = MatrixFinder { text, entries: &entries, size, sought };
    let blocks = rows
        .chunk_by(|a, b| a.entries.len() == b.entries.len())
        .flat_map(|same| finder.split(same));
    let (blocks, mut grids, mut spans) = (blocks.collect_vec(), Vec::new(), Vec::new());
    let is_alone = |block: &[Row]| {
        blocks.iter().all(|other| {
            other.len() == 1 && other[0].entries.len() <= 2 || other.as_ptr() == block.as_ptr()
        })
    };
    for (index, &block) in blocks.iter().enumerate() {
        let grid = finder.grid(block);
        let is_thin = grid.width <= 2 || block.len() == 1;
        if is_thin && !(finder.is_thin_matrix(&grid) && is_alone(block)) || grid.is_numbered_list()
        {
            continue;
        }
        let above = index.checked_sub(1).map(|above| (blocks[above], block[0].before));
        let below = blocks.get(index + 1).map(|below| (*below, below[0].before));
        let grid = finder.trimmed(grid, block);
        for (other, _) in
            above.into_iter().chain(below).filter(|&(_, between)| between < Break::Words)
        {
            finder.refuse_ragged(&grid, block, other)?;
        }
        if let Some(offset) = block.iter().find_map(|row| row.typo) {
            let offset = offset as usize;
            return Err(Line::whole(text).error(offset, Flaw::BadWord(word_at(text, offset))));
        }
        // An axis above or below is no list of cells.
        let is_axis =
            |other: &&[Row]| other.len() == 1 && counts(finder.of(&other[0]).iter().copied());
        let top = above.map(|(other, _)| other).filter(is_axis).unwrap_or(block);
        let bottom = below.map(|(other, _)| other).filter(is_axis).unwrap_or(block);
        spans.push(top[0].span[0] as usize..bottom[bottom.len() - 1].span[1] as usize + 1);
        grids.push(grid);
    }
    Ok(choose(text, grids, spans))
}

/// Sets aside the grids that show something else: a maze, or the board at an earlier step.
fn choose(text: &str, grids: Vec<Grid>, spans: Vec<Range<usize>>) -> Grids {
    let (routes, others): (Vec<_>, Vec<_>) = grids.into_iter().partition(Grid::looks_like_route);
    let has_answer = routes.iter().any(|grid| grid.heading != Some(Role::NotRoute));
    let is_earlier = routes.iter().tuple_windows().map(|(a, b)| a.is_earlier_than(b)).collect_vec();
    let routes = routes.into_iter().zip(is_earlier.into_iter().chain([false]));
    let routes = routes.filter(|(grid, is_earlier)| {
        !is_earlier && (!has_answer || grid.heading != Some(Role::NotRoute))
    });
    let doubtful = others.into_iter().next_back().map(|grid| {
        if grid.distinct_steps() == 1 {
            return Err(Line::whole(text).error(grid.span.start, Flaw::NoStepNumbers));
        }
        Ok(Found { is_last_resort: true, ..grid.found() })
    });
    Grids { routes: routes.map(|(grid, _)| grid.found()).collect(), doubtful, spans }
}

fn number(entry: Entry) -> Option<i32> {
    if let Entry::Number(number) = entry { Some(number) } else { None }
}

/// The numbers that are steps however the route is counted.
fn steps(entries: &[Entry]) -> impl Iterator<Item = i32> + Clone {
    entries.iter().filter_map(|&entry| number(entry)).filter(|&number| number > 0)
}

/// Whether the entries count up from 0 or 1, or down to it.
fn counts(entries: impl DoubleEndedIterator<Item = Entry> + Clone) -> bool {
    let from = |first| {
        let agrees = |(entry, due): (Entry, i32)| entry == Entry::Number(due);
        entries.clone().zip(first..).all(agrees) || entries.clone().rev().zip(first..).all(agrees)
    };
    entries.clone().nth(1).is_some() && (from(0) || from(1))
}

struct MatrixFinder<'a> {
    text: &'a str,
    entries: &'a [Entry],
    size: Option<(usize, usize)>,
    sought: Sought,
}

impl MatrixFinder<'_> {
    fn of(&self, row: &Row) -> &[Entry] {
        self.of_block(std::slice::from_ref(row))
    }

    fn of_block(&self, block: &[Row]) -> &[Entry] {
        &self.entries[block[0].entries.start as usize..block[block.len() - 1].entries.end as usize]
    }

    fn grid(&self, block: &[Row]) -> Grid {
        let span = block[0].span[0] as usize..block[block.len() - 1].span[1] as usize + 1;
        Grid {
            width: block[0].entries.len(),
            entries: self.of_block(block).to_vec(),
            span,
            heading: block[0].heading,
        }
    }

    /// Splits rows of one width into matrices: at words, at blank lines, or by the board's height.
    fn split<'r>(&self, rows: &'r [Row]) -> Vec<&'r [Row]> {
        let height = self.size.map(|(_, height)| height);
        let is_own = |part: &[Row]| {
            steps(self.of_block(part)).all(|n| n != 1) == (steps(self.of_block(part)).count() == 0)
        };
        let split_further = |part: &'r [Row]| {
            let paragraphs = part.chunk_by(|_, row| row.before == Break::None).collect_vec();
            let boards = part
                .chunks(
                    self.size
                        .filter(|&(width, _)| width == part[0].entries.len())
                        .map_or(part.len(), |(_, height)| height),
                )
                .collect_vec();
            let are_whole = |parts: &Vec<&[Row]>| {
                parts.iter().all(|p| p.len() > 1 && p.len() == parts[0].len() && is_own(p))
            };
            let parts =
                [paragraphs, boards].into_iter().find(|parts| parts.len() > 1 && are_whole(parts));
            parts
                .filter(|_| height != Some(part.len()) && part[0].entries.len() > 2)
                .unwrap_or(vec![part])
        };
        // A remark between the rows of one matrix does not split it.
        let parts = rows.chunk_by(|_, row| row.before < Break::Words).collect_vec();
        let has_steps = |part: &&[Row]| {
            steps(self.of_block(part)).next().is_some() && Some(part.len()) != height
        };
        if parts.len() > 1 && parts.iter().all(has_steps) && steps(self.of_block(rows)).all_unique()
        {
            return vec![rows];
        }
        parts.into_iter().flat_map(split_further).collect()
    }

    /// Two numbers a line, or all on one line, are a list unless they make a matrix of the right size.
    fn is_thin_matrix(&self, grid: &Grid) -> bool {
        let shape = (grid.width, grid.height());
        let has_signs = grid.entries.iter().any(|&entry| number(entry).is_none());
        (grid.is_numbering() || has_signs && self.size == Some(shape))
            && self.size.map_or(shape != (2, 1), |size| size == shape)
    }

    /// Takes off the axes, a prompt's input, and a border round a board of known size.
    fn trimmed(&self, mut grid: Grid, block: &[Row]) -> Grid {
        let labels = block.iter().filter(|row| row.has_label).count();
        for (row, is_first) in [(&block[0], true), (&block[block.len() - 1], false)] {
            let is_prompt = is_first && labels == 1 && row.has_label;
            let is_unlabelled = 2 * labels >= block.len() && !row.has_label;
            let is_surplus = match self.size {
                Some((_, height)) => grid.height() > height,
                None => grid.height() > 2 && grid.width > 2 && grid.repeats() || is_unlabelled,
            };
            if is_surplus
                && grid.height() > 1
                && (is_prompt || grid.has_axis(is_first) && (grid.repeats() || is_unlabelled))
            {
                grid.drop_edge(is_first);
            }
        }
        grid = grid.transposed();
        for is_first in [true, false] {
            let is_surplus =
                grid.height() > self.size.map_or(2, |(width, _)| width) && grid.width > 2;
            if is_surplus && grid.has_axis(is_first) && grid.repeats() {
                grid.drop_edge(is_first);
            }
        }
        grid = grid.transposed();
        self.size.and_then(|size| grid.within_border(size)).unwrap_or(grid)
    }

    /// A row of another width next to the matrix is an error if it has a step that the matrix lacks.
    fn refuse_ragged(&self, grid: &Grid, block: &[Row], other: &[Row]) -> Result<(), ReadError> {
        let is_above = other[0].span[0] < block[0].span[0];
        let row = if is_above { &other[other.len() - 1] } else { &other[0] };
        let (found, expected) = (row.entries.len(), block[0].entries.len());
        let is_whole = self.size == Some((grid.width, grid.height()));
        let is_short = found <= if self.sought == Sought::Tour { 1 } else { 2 };
        if is_whole
            || is_short
            || found == expected
            || row.typo.is_some()
            || counts(self.of(row).iter().copied())
        {
            return Ok(());
        }
        let known: FxHashSet<i32> = grid.steps().collect();
        let next = grid.steps().max().unwrap_or(0).saturating_add(1);
        match steps(self.of(row)).any(|step| step <= next && !known.contains(&step))
            && grid.looks_like_route()
        {
            true => {
                Err(Line::whole(self.text)
                    .error(row.span[1] as usize, Flaw::Ragged(found, expected)))
            }
            false => Ok(()),
        }
    }
}

struct Grid {
    width: usize,
    entries: Vec<Entry>,
    span: Range<usize>,
    heading: Option<Role>,
}

impl Grid {
    fn height(&self) -> usize {
        self.entries.len() / self.width
    }

    fn steps(&self) -> impl Iterator<Item = i32> + Clone {
        steps(&self.entries)
    }

    fn distinct_steps(&self) -> usize {
        self.steps().sorted_unstable().dedup().count()
    }

    fn repeats(&self) -> bool {
        self.distinct_steps() < self.steps().count()
    }

    /// Whether its numbers run from 0 or 1 without a gap or a repeat.
    fn is_numbering(&self) -> bool {
        let numbers = self.entries.iter().filter_map(|&entry| number(entry)).filter(|&n| n >= 0);
        let mut sorted = numbers.sorted_unstable().peekable();
        sorted
            .peek()
            .copied()
            .is_some_and(|first| first <= 1 && sorted.zip(first..).all(|(a, b)| a == b))
    }

    /// Whether its rows are a step's number and a cell. A matrix three wide repeats no number.
    fn is_numbered_list(&self) -> bool {
        self.width == 3 && counts(self.entries.iter().copied().step_by(3)) && !self.is_numbering()
    }

    /// Most steps of a route differ, unlike the numbers of a maze or a table of degrees.
    fn looks_like_route(&self) -> bool {
        3 * self.distinct_steps() > 2 * self.steps().count()
    }

    /// Whether it shows the route of `later` part of the way.
    fn is_earlier_than(&self, later: &Self) -> bool {
        let agrees = |(&a, &b): (&Entry, &Entry)| a == b || number(a).is_none_or(|step| step <= 0);
        let count = self.steps().count();
        (self.heading != Some(Role::Route) || count == 1)
            && self.entries.len() == later.entries.len()
            && count < later.steps().count()
            && self.entries.iter().zip(&later.entries).all(agrees)
    }

    /// The place of its first or last row among the entries.
    fn edge(&self, is_first: bool) -> Range<usize> {
        if is_first { 0..self.width } else { self.entries.len() - self.width..self.entries.len() }
    }

    fn has_axis(&self, is_first: bool) -> bool {
        counts(self.entries[self.edge(is_first)].iter().copied())
    }

    fn drop_edge(&mut self, is_first: bool) {
        self.entries.drain(self.edge(is_first));
    }

    fn transposed(self) -> Self {
        let columns = (0..self.width).flat_map(|x| self.entries[x..].iter().step_by(self.width));
        Self { width: self.height(), entries: columns.copied().collect(), ..self }
    }

    /// The board within a border of one value: as thick on opposite sides, or the unused row and
    /// column of an array that counts from one.
    fn within_border(&self, (width, height): (usize, usize)) -> Option<Self> {
        let extra = [self.width.checked_sub(width)?, self.height().checked_sub(height)?];
        let is_even = extra != [0, 0] && extra.iter().all(|extra| extra.is_multiple_of(2));
        let [left, top] =
            Some(extra).filter(|_| is_even || extra == [1, 1])?.map(|e| e.div_ceil(2));
        let (inside, border): (Vec<_>, Vec<_>) = (0..self.entries.len()).partition(|index| {
            (left..left + width).contains(&(index % self.width))
                && (top..top + height).contains(&(index / self.width))
        });
        border.into_iter().map(|index| self.entries[index]).all_equal().then(|| {
            let entries = inside.into_iter().map(|index| self.entries[index]).collect();
            Self { width, entries, span: self.span.clone(), heading: self.heading }
        })
    }

    fn found(self) -> Found<WrittenRoute> {
        let zeros = self.entries.iter().filter(|&&entry| entry == Entry::Number(0)).count();
        let length = self.steps().count() + usize::from(zeros == 1);
        let solution = Solution::new(WrittenRoute::Matrix(Matrix::new(self.width, self.entries)));
        Found { solution, span: self.span, length, is_last_resort: false }
    }
}

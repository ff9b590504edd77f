//! A board cut into blocks, numbered in reading order.

use std::ops::Range;

use crate::board::Cell;

pub(super) struct Blocks {
    across: Axis,
    down: Axis,
}

/// One side of the board, cut into equal stretches, of which one also takes what is left over.
struct Axis {
    len: i32,
    side: i32,
    count: i32,
    widest: i32,
}

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub(super) struct Area {
    pub xs: Range<i32>,
    pub ys: Range<i32>,
}

impl Blocks {
    /// `side` is even, so only the block of `anchor` can have an odd number of cells.
    pub fn new(width: i32, height: i32, side: i32, anchor: Cell) -> Self {
        Self { across: Axis::new(width, side, anchor.x), down: Axis::new(height, side, anchor.y) }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.across.len, self.down.len)
    }

    /// The number of cells.
    pub fn cells(&self) -> u64 {
        self.across.len as u64 * self.down.len as u64
    }

    pub fn count(&self) -> usize {
        self.columns().saturating_mul(self.down.count as usize)
    }

    /// The column and row of the block that holds `cell`.
    pub fn at(&self, cell: Cell) -> (usize, usize) {
        (self.across.index(cell.x), self.down.index(cell.y))
    }

    pub fn area(&self, block: usize) -> Area {
        let (column, row) = (block % self.columns(), block / self.columns());
        Area { xs: self.across.stretch(column as i32), ys: self.down.stretch(row as i32) }
    }

    /// The blocks along the row of one block and then the column of another, both included.
    pub fn between(&self, from: (usize, usize), to: (usize, usize)) -> impl Iterator<Item = usize> {
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        let along = span(from.0, to.0).map(move |column| (column, from.1));
        let down = span(from.1, to.1).filter(move |&row| row != from.1).map(move |row| (to.0, row));
        along.chain(down).map(|(column, row)| row * self.columns() + column)
    }

    /// Each block with the one to its right, and with the one below it.
    pub fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.count()).flat_map(|block| {
            let right = Some(block + 1).filter(|next| next % self.columns() != 0);
            let below = Some(block + self.columns()).filter(|&next| next < self.count());
            right.into_iter().chain(below).map(move |next| (block, next))
        })
    }

    fn columns(&self) -> usize {
        self.across.count as usize
    }
}

impl Axis {
    fn new(len: i32, side: i32, anchor: i32) -> Self {
        let side = side.min(len);
        let count = len / side;
        Self { len, side, count, widest: (anchor / side).min(count - 1) }
    }

    fn start(&self, index: i32) -> i32 {
        index * self.side + if index > self.widest { self.len % self.side } else { 0 }
    }

    fn stretch(&self, index: i32) -> Range<i32> {
        self.start(index)..self.start(index + 1)
    }

    fn index(&self, at: i32) -> usize {
        let guess = at / self.side;
        (guess - i32::from(at < self.start(guess))) as usize
    }
}

impl Area {
    pub fn size(&self) -> (i32, i32) {
        (self.xs.len() as i32, self.ys.len() as i32)
    }

    pub fn len(&self) -> u64 {
        self.xs.len() as u64 * self.ys.len() as u64
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.xs.contains(&cell.x) && self.ys.contains(&cell.y)
    }

    pub fn at_origin(&self) -> Self {
        Self { xs: 0..self.size().0, ys: 0..self.size().1 }
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.ys.flat_map(move |y| self.xs.clone().map(move |x| Cell::new(x, y)))
    }
}

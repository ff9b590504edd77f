//! Checks a tiled tour from its cells alone, with no code of the tiling.

use crate::board::Cell;
use crate::search::{Meter, Route, Stop};
use crate::tour::Ends;

/// Whether `route` visits every cell of the empty board once, by `leaps`, between the given ends.
pub(super) fn is_tour(
    route: &Route<Cell>,
    (width, height): (i32, i32),
    leaps: &[(i32, i32)],
    ends: &Ends<Cell>,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    let Some(first) = route.first() else { return Ok(false) };
    // Looking at every leap is faster than stopping at the right one, which cannot be predicted.
    let is_leap = |from: Cell, to: Cell| {
        let leap = (to.x - from.x, to.y - from.y);
        leaps.iter().fold(false, |found, &(dx, dy)| found | ((dx == leap.0) & (dy == leap.1)))
    };
    let cells = width as usize * height as usize;
    let (mut seen, mut last) = (vec![0_u64; cells.div_ceil(64)], None);
    for cell in route.iter() {
        meter.work(1)?;
        let is_on_board = (0..width).contains(&cell.x) && (0..height).contains(&cell.y);
        if !is_on_board || last.is_some_and(|last| !is_leap(last, cell)) {
            return Ok(false);
        }
        let index = cell.y as usize * width as usize + cell.x as usize;
        seen[index / 64] |= 1 << (index % 64);
        last = Some(cell);
    }
    Ok(route.len() == cells
        && seen.iter().map(|bits| bits.count_ones() as usize).sum::<usize>() == cells
        && ends.from.is_none_or(|from| from == first)
        && ends.to.is_none_or(|to| Some(to) == last)
        && (!ends.closed || last.is_some_and(|last| is_leap(last, first))))
}

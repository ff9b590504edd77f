//! Proofs that a board has no tour, which look at its holes and not at all its cells.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::board::{Cell, Rules};
use crate::search::{Cause, Meter, Reason, Stop};
use crate::tour::{Ends, colour_clash};

/// With one hole in this many cells or fewer, looking round each is much quicker than numbering.
const CELLS_PER_HOLE: u64 = 1000;

/// A reason why there is no tour, if one is found. It marks no more than a few cells.
pub(super) fn refute(
    rules: &Rules,
    ends: &Ends<Cell>,
    meter: &mut Meter,
) -> Result<Option<Reason<Cell>>, Stop> {
    match colours(rules, ends, meter)? {
        Some(reason) => Ok(Some(reason)),
        None => stranded_cells(rules, ends, meter),
    }
}

/// The colour argument, if every move goes between the light and the dark cells of a chequered
/// board.
fn colours(
    rules: &Rules,
    ends: &Ends<Cell>,
    meter: &mut Meter,
) -> Result<Option<Reason<Cell>>, Stop> {
    let (width, height) = rules.board.size().unwrap_or_default();
    if !rules.changes_colour() {
        return Ok(None);
    }
    let colour = |cell: &Cell| ((cell.x + cell.y) % 2) as usize;
    let area = u64::from(width) * u64::from(height);
    let mut counts = [area.div_ceil(2), area / 2];
    for hole in rules.board.blocked() {
        meter.work(1)?;
        counts[colour(&hole)] -= 1;
    }
    let rare = usize::from(counts[1] <= counts[0]);
    Ok(colour_clash(counts[1 - rare], counts[rare], ends, |cell| colour(cell) == rare))
}

/// Looks for cells that the holes leave with one neighbour or none.
fn stranded_cells(
    rules: &Rules,
    ends: &Ends<Cell>,
    meter: &mut Meter,
) -> Result<Option<Reason<Cell>>, Stop> {
    let (board, steps) = (&rules.board, rules.piece.steps());
    let total = board.free_count().unwrap_or(0);
    if board.blocked_cells() > total / CELLS_PER_HOLE || steps.iter().any(|step| step.range > 1) {
        return Ok(None);
    }
    let mut stranded = BTreeMap::new();
    for hole in board.blocked() {
        let near = steps.iter().map(|step| board.shift(hole, -step.dx, -step.dy));
        for cell in near.filter(|&cell| board.is_free(cell)) {
            meter.work(2 * steps.len() as u64)?;
            let neighbours = [rules.successors(cell), rules.predecessors(cell)].concat();
            if neighbours.iter().all_equal() {
                stranded.insert((cell.y, cell.x), (cell, neighbours.is_empty()));
            }
        }
    }
    if let Some(&(cell, _)) = stranded.values().find(|&&(_, is_alone)| is_alone) {
        return Ok(Some(Reason {
            others: vec![cell],
            ..Cause::CutOff { reached: 1, total }.into()
        }));
    }
    let cells = stranded.into_values().map(|(cell, _)| cell);
    let dead_ends = cells.filter(|cell| !ends.given().contains(cell)).collect_vec();
    let (count, spare_ends) = (dead_ends.len() as u64, ends.spare() as u64);
    Ok((count > spare_ends).then(|| Reason::new(Cause::DeadEnds { count, spare_ends }, dead_ends)))
}

//! A board as ground for tours.

use super::tiling;
use crate::board::{Cell, Rules};
use crate::search::{Meter, Stop, Verdict};
use crate::tour::{Compact, Ends, Ground, Id, Lists, Numbered, Run, colour_clash};

/// From this many cells on, an empty board is answered without its graph where that is possible.
const LARGE: u64 = 4096;

const BLOCKED: Id = Id::MAX;

impl Ground<Cell> for &Rules {
    fn len(&self) -> Option<u64> {
        self.board.free_count()
    }

    fn contains(&self, cell: &Cell) -> bool {
        self.board.is_free(*cell)
    }

    /// Numbers the free cells in reading order.
    fn number(&self, meter: &mut Meter) -> Result<Numbered<Cell>, Stop> {
        let (width, height) = self.board.size().ok_or(Stop::Memory)?;
        let area = u64::from(width) * u64::from(height);
        let moves = area.saturating_mul(self.most_moves().min(area));
        meter.fits(area.saturating_mul(20).saturating_add(moves.saturating_mul(4)))?;

        let (width, height) = (width as i32, height as i32);
        let has_holes = self.board.blocked_cells() > 0;
        // Without holes, a cell's number is its place in reading order, and `ids` stays empty.
        let (mut nodes, mut ids) = (Vec::with_capacity(area as usize), Vec::new());
        for y in 0..height {
            for cell in (0..width).map(|x| Cell::new(x, y)) {
                meter.work(1)?;
                let is_free = self.board.is_free(cell);
                if has_holes {
                    ids.push(if is_free { nodes.len() as Id } else { BLOCKED });
                }
                if is_free {
                    nodes.push(cell);
                }
            }
        }
        let place = |cell: Cell| cell.y as isize * width as isize + cell.x as isize;
        let id_at = |place: isize| if has_holes { ids[place as usize] } else { place as Id };

        // Away from the edges, a plain leap is a fixed distance in reading order.
        let steps = self.piece.steps();
        let leaps: Vec<_> = steps.iter().map(|step| place(Cell::new(step.dx, step.dy))).collect();
        let reach = steps.iter().map(|step| step.dx.abs().max(step.dy.abs())).max().unwrap_or(0);
        let is_inner = |at: i32, len: i32| (reach..len - reach).contains(&at);
        let successors = Lists::build(nodes.len(), moves as usize, meter, |id, list| {
            let cell = nodes[id as usize];
            let landings = leaps.iter().map(|leap| id_at(place(cell) + leap));
            match self.has_plain_leaps() && is_inner(cell.x, width) && is_inner(cell.y, height) {
                true if has_holes => list.extend(landings.filter(|&id| id != BLOCKED)),
                true => list.extend(landings),
                false => self.for_each_successor(cell, |next| list.push(id_at(place(next)))),
            }
        })?;
        let graph = match self.is_surely_reversible() {
            true => Compact::reversible(successors),
            false => Compact::new(successors, meter)?,
        };
        Ok(Numbered { graph, nodes })
    }

    fn shortcut(&self, ends: &Ends<Cell>, run: &mut Run<'_, Cell>) -> Option<Verdict<Cell>> {
        let (size, cells) = (self.board.size()?, self.board.free_count()?);
        if cells < LARGE || self.board.blocked_cells() > 0 {
            return None;
        }
        let is_rare = |cell: &Cell| (cell.x + cell.y) % 2 == 1;
        if always_changes_colour(self, size)
            && let Some(reason) = colour_clash(cells.div_ceil(2), cells / 2, ends, is_rare)
        {
            run.begin_stage("proofs");
            return Some(Verdict::Impossible(reason));
        }
        tiling::tour(size, &self.piece, ends, run)
    }
}

/// Whether every move goes between the light and the dark cells of a chequered board.
fn always_changes_colour(rules: &Rules, (width, height): (u32, u32)) -> bool {
    let (wraps_x, wraps_y) = rules.board.wrapping().axes();
    rules.piece.steps().iter().all(|step| step.range == 1 && (step.dx + step.dy) % 2 != 0)
        && (!wraps_x || width % 2 == 0)
        && (!wraps_y || height % 2 == 0)
}

//! A board as ground for tours.

use super::tiling;
use crate::board::{Cell, Rules};
use crate::search::{Meter, Stop, Verdict};
use crate::tour::{Compact, Ends, Ground, Id, Lists, Numbered, Run, colour_clash};

/// From this many cells on, an empty board is answered without its graph where that is possible.
const LARGE: u64 = 4096;

impl Ground<Cell> for &Rules {
    fn len(&self) -> Option<u64> {
        self.board.free_cells()
    }

    fn contains(&self, cell: &Cell) -> bool {
        self.board.is_free(*cell)
    }

    /// Numbers the free cells in reading order.
    fn number(&self, meter: &mut Meter) -> Result<Numbered<Cell>, Stop> {
        let (width, height) = self.board.size().ok_or(Stop::Memory)?;
        let area = u64::from(width) * u64::from(height);
        let moves = area.saturating_mul(self.most_moves().min(area));
        meter.fits(area.saturating_mul(16).saturating_add(moves.saturating_mul(4)))?;

        let index = |cell: Cell| cell.y as usize * width as usize + cell.x as usize;
        let (mut nodes, mut ids) = (Vec::with_capacity(area as usize), vec![0; area as usize]);
        for cell in self.board.cells() {
            meter.work(1)?;
            ids[index(cell)] = nodes.len() as Id;
            nodes.push(cell);
        }
        let successors = Lists::build(nodes.len(), moves as usize, meter, |id, list| {
            self.for_each_successor(nodes[id as usize], |next| list.push(ids[index(next)]));
        })?;
        let graph = match self.is_surely_reversible() {
            true => Compact::reversible(successors),
            false => Compact::new(successors, meter)?,
        };
        Ok(Numbered { graph, nodes })
    }

    fn shortcut(&self, ends: &Ends<Cell>, run: &mut Run<'_, Cell>) -> Option<Verdict<Cell>> {
        let (size, cells) = (self.board.size()?, self.board.free_cells()?);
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

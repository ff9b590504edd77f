//! A board as ground for tours.

use crate::board::{Cell, Rules};
use crate::search::{Meter, Stop};
use crate::tour::{Compact, Ground, Id, Lists, Numbered};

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
}

//! Which moves the search tries, and in what order.

use super::cell::{Cell, CellSet};
use super::pattern::Threat;
use super::position::Position;

/// The mover's sensible moves, most promising first. The order is found only as far as it is used.
pub struct Moves {
    /// Each move's urge in the high half and its cell in the low, so that the greatest is the best.
    ranked: Vec<i32>,
}

impl Moves {
    pub fn new(position: &Position, favourite: Option<Cell>) -> Self {
        let mut ranked = Vec::with_capacity(128);
        sensible(position).iter().for_each(|cell| {
            let urge = if favourite == Some(cell) { i16::MAX } else { urge(position, cell) };
            ranked.push(i32::from(urge) << u16::BITS | i32::from(cell.0));
        });
        Self { ranked }
    }
}

impl Iterator for Moves {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let best = self.ranked.iter().copied().max()?;
        let index = self.ranked.iter().position(|&rank| rank == best)?;
        Some(Cell(self.ranked.swap_remove(index) as u16))
    }
}

fn urge(position: &Position, cell: Cell) -> i16 {
    position.appraisal(cell, position.mover()).urge_to_make + position.appraisal(cell, position.waiter()).urge_to_block
}

/// Leaves out the moves that ignore a five or an open four. It is empty only on a full board.
fn sensible(position: &Position) -> CellSet {
    let (mover, waiter) = (position.mover(), position.waiter());
    if let Some(stone) = [mover, waiter].into_iter().find(|&stone| position.can_make(stone, Threat::Five)) {
        return position.threats(stone, Threat::Five);
    }
    let open_fours = position.threats(waiter, Threat::OpenFour);
    let blocks = open_fours.iter().map(|cell| position.partners_in_four(cell, waiter));
    match blocks.reduce(|blocks, others| blocks & others) {
        None => position.candidates(),
        // Nothing blocks them all, but the game must go on.
        Some(blocks) if blocks.is_empty() => open_fours | position.fours(mover),
        Some(blocks) => blocks | position.fours(mover),
    }
}

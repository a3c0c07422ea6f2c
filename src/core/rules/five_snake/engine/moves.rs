//! Which moves the search tries, and in what order.

use super::cell::{CELLS, Cell, CellSet};
use super::pattern::Threat;
use super::position::Position;

/// A move that has refuted another line at the same ply has its odds multiplied by this.
const REFUTATION_ODDS: f32 = 5.0;
const CELL_MASK: i32 = CELLS.next_power_of_two() as i32 - 1;

/// A move, and how unlikely the model finds it.
#[derive(Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    /// The logarithm of one over its probability, in sixteenths of a bit.
    pub surprise: i32,
}

/// The mover's sensible moves, most likely first. The order is found only as far as it is used.
pub struct Moves {
    /// Each move's odds, with its cell in the lowest bits. Positive floats are ordered as their bits are.
    ranked: Vec<i32>,
    total_odds: f32,
}

impl Moves {
    pub fn new(position: &Position, refutation: Option<Cell>) -> Self {
        let situation = usize::from(position.is_threatened());
        let mut moves = Self { ranked: Vec::with_capacity(128), total_odds: 0.0 };
        for cell in sensible_moves(position).iter() {
            let [to_make, _] = position.pattern_value(cell, position.mover()).move_odds[situation];
            let [_, to_block] = position.pattern_value(cell, position.waiter()).move_odds[situation];
            let odds = to_make * to_block * if refutation == Some(cell) { REFUTATION_ODDS } else { 1.0 };
            moves.total_odds += odds;
            moves.ranked.push(odds.to_bits() as i32 & !CELL_MASK | i32::from(cell.0));
        }
        moves
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let best = self.ranked.iter().copied().max()?;
        let index = self.ranked.iter().position(|&rank| rank == best)?;
        self.ranked.swap_remove(index);
        // A float's bits, read as a number, are close to its logarithm.
        let surprise = (self.total_odds.to_bits() as i32 - best) >> (f32::MANTISSA_DIGITS - 5);
        Some(Move { cell: Cell((best & CELL_MASK) as u16), surprise })
    }
}

/// The moves worth trying, which leaves out those that ignore a five or an open four. The set is empty only on a full
/// board.
pub fn sensible_moves(position: &Position) -> CellSet {
    let mover = position.mover();
    let waiter = position.waiter();
    if let Some(stone) = [mover, waiter].into_iter().find(|&stone| position.can_make(stone, Threat::Five)) {
        return position.threats(stone, Threat::Five);
    }
    let open_fours = position.threats(waiter, Threat::OpenFour);
    let blocks = open_fours.iter().map(|cell| position.partners_in_four(cell, waiter));
    match blocks.reduce(|blocks, others| blocks & others) {
        None => position.candidates(),
        // No move blocks every open four, but the mover must still play.
        Some(blocks) if blocks.is_empty() => open_fours | position.fours(mover),
        Some(blocks) => blocks | position.fours(mover),
    }
}

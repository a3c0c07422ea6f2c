//! What the player points at. None of it is a move, and none of it is stored.

use crate::rules::board::{Board, Cell, Face};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    pub cursor: Cell,
    pub selected: Option<Cell>,
    /// The face whose tiles are all lit.
    pub lit_face: Option<Face>,
    /// Whether the next tile that is picked will be bombed.
    pub is_aiming: bool,
}

impl Pointer {
    /// Moves the cursor by one cell, or with `jump` as far as the next tile. The cursor stops at the edge.
    pub(super) fn move_cursor(&mut self, board: &Board, down: i8, right: i8, jump: bool) {
        let step = |cell: &Cell| {
            let next = Cell { row: cell.row.checked_add_signed(down)?, column: cell.column.checked_add_signed(right)? };
            (next != *cell && board.size().contains(next)).then_some(next)
        };
        let mut ahead = std::iter::successors(step(&self.cursor), step);
        self.cursor = ahead.find(|&cell| !jump || board.face(cell).is_some()).unwrap_or(self.cursor);
    }

    pub fn has_marks(&self) -> bool {
        self.selected.is_some() || self.lit_face.is_some() || self.is_aiming
    }

    pub(super) fn clear_marks(&mut self) {
        *self = Pointer { cursor: self.cursor, ..Pointer::default() };
    }
}

//! Which faces the player may see, under Fog and under veils.

use super::Seat;
use super::pieces::Piece;
use crate::rules::board::{Cell, Face, Mark};

/// What hides a tile's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Fog,
    Veil,
}

impl Seat {
    /// What hides a piece's face from a player who points at the `[row, column]` of `sight`, which may lie off the
    /// board. A view that has no such place shows no Fog.
    pub fn cover_of(&self, piece: &Piece, sight: Option<[i32; 2]>) -> Option<Cover> {
        if piece.spot.face().is_none() || !piece.is_on_board() || self.pointer.selected == Some(piece.cell) {
            return None;
        }
        if piece.spot.mark() == Mark::Veil {
            return Some(Cover::Veil);
        }
        let [row, column] = sight?;
        let rows = i32::from(piece.cell.row).saturating_sub(row);
        let columns = i32::from(piece.cell.column).saturating_sub(column);
        let is_foggy = !self.game.is_over() && self.game.is_in_fog(rows, columns);
        (is_foggy && !self.is_hinted(piece.cell) && !self.is_lit(piece.cell)).then_some(Cover::Fog)
    }

    pub fn is_hinted(&self, cell: Cell) -> bool {
        self.game.hint().is_some_and(|hint| hint.pair.contains(&cell))
    }

    /// Whether the light on twins falls on this cell.
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.pointer.lit_face.is_some() && self.unveiled_face(cell) == self.pointer.lit_face
    }

    /// The face in a cell, unless a veil hides it now.
    pub(super) fn unveiled_face(&self, cell: Cell) -> Option<Face> {
        let spot = self.game.board().spot(cell);
        if spot.mark() == Mark::Veil && self.pointer.selected != Some(cell) { None } else { spot.face() }
    }
}

//! Gives each tile and stone an identity, so that a view can move it instead of redrawing the board.

use crate::rules::board::{Board, Cell, Mark, Pair, Slide, Spot};

/// Whether a piece is on the board, and whether it has just come or gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// The last change brought the piece back.
    Arriving,
    /// The last change removed the piece.
    Leaving,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub spot: Spot,
    pub cell: Cell,
    /// The cell on which the piece stood before the last change.
    pub from: Cell,
    pub presence: Presence,
}

#[derive(Clone, Debug, Default)]
pub struct Pieces(Vec<Piece>);

impl Piece {
    fn at(cell: Cell, spot: Spot) -> Piece {
        Piece { spot, cell, from: cell, presence: Presence::Here }
    }

    /// A tile never moves to or from a veil, because the player could follow it there.
    fn can_become(&self, cell: Cell, spot: Spot) -> bool {
        match (self.spot.mark() == Mark::Veil, spot.mark() == Mark::Veil) {
            (false, false) => spot.face() == self.spot.face(),
            (true, true) => cell == self.cell,
            _ => cell == self.cell && spot.face() == self.spot.face(),
        }
    }

    pub fn is_on_board(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Arriving)
    }
}

impl Pieces {
    pub fn new(board: &Board) -> Pieces {
        Pieces(filled(board).map(|(cell, spot)| Piece::at(cell, spot)).collect())
    }

    pub fn all(&self) -> &[Piece] {
        &self.0
    }

    /// Ends the last change's motion, so that the next starts from the settled board.
    pub fn end_motion(&mut self) {
        for piece in &mut self.0 {
            piece.from = piece.cell;
            piece.presence = if piece.is_on_board() { Presence::Here } else { Presence::Gone };
        }
    }

    pub fn follow_match(&mut self, pair: Pair, slides: &[Slide], after: &Board) {
        for piece in self.0.iter_mut().filter(|piece| piece.is_on_board()) {
            if pair.contains(&piece.cell) {
                piece.presence = Presence::Leaving;
            } else {
                piece.cell = Slide::follow(slides, piece.cell);
                piece.spot = after.spot(piece.cell);
            }
        }
    }

    pub fn move_all(&mut self, to: impl Fn(Cell) -> Cell) {
        for piece in self.0.iter_mut().filter(|piece| piece.is_on_board()) {
            piece.cell = to(piece.cell);
        }
    }

    /// Moves the pieces onto any other board of the level, each to the nearest cell with its face.
    pub fn arrange_as(&mut self, board: &Board) {
        let mut open: Vec<(Cell, Spot)> = filled(board).collect();
        let mut candidates = Vec::new();
        for (index, piece) in self.0.iter().enumerate() {
            let cells = open.iter().filter(|&&(cell, spot)| piece.can_become(cell, spot));
            candidates.extend(cells.map(|&(cell, _)| (!piece.is_on_board(), distance(piece.cell, cell), index, cell)));
        }
        // Pieces that are on the board choose first, and among them the shortest moves come first.
        candidates.sort_unstable();

        let mut placed = vec![false; self.0.len()];
        for (was_gone, _, index, cell) in candidates {
            if placed[index] {
                continue;
            }
            let Some(slot) = open.iter().position(|&(open, _)| open == cell) else { continue };
            let (_, spot) = open.swap_remove(slot);
            placed[index] = true;
            self.0[index] = if was_gone { arriving(cell, spot) } else { Piece { cell, spot, ..self.0[index] } };
        }
        for (piece, placed) in self.0.iter_mut().zip(placed) {
            if piece.is_on_board() && !placed {
                piece.presence = Presence::Leaving;
            }
        }
        self.0.extend(open.into_iter().map(|(cell, spot)| arriving(cell, spot)));
    }
}

fn filled(board: &Board) -> impl Iterator<Item = (Cell, Spot)> {
    board.size().cells().map(|cell| (cell, board.spot(cell))).filter(|(_, spot)| spot.mark() != Mark::Gap)
}

fn arriving(cell: Cell, spot: Spot) -> Piece {
    Piece { presence: Presence::Arriving, ..Piece::at(cell, spot) }
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}

//! Which move to try first, while tiles slide. The order decides how soon a win is found, never the verdict.

use super::position::Position;
use crate::rules::board::cell::Pair;
use crate::rules::board::face::MAX_FACES;
use crate::rules::board::random::Random;
use crate::rules::board::shift::Shift;
use crate::rules::board::size::Size;

// The weights below add up to a move's priority. A face's last pair cannot be paired wrongly, and a face with several
// moves is likely to have another later.
const PER_TILE_OF_THE_FACE: i32 = -5;
const FACE_HAS_OTHER_MOVES: i32 = 5;
/// A match far from the wall moves few tiles, and so spoils few links.
const PER_CELL_FROM_THE_WALL: i32 = 1;
/// The range of the random part of a priority that is drawn anew in each position.
const NOISE: usize = 10;
/// The range of the random part that a face keeps for a whole run. Some wins need an open pair to wait for many moves,
/// and noise alone would nearly always take it before then.
const FACE_BIAS: usize = 40;

pub struct MoveOrder {
    /// Each cell's distance from the wall that tiles pack against, summed over the passes of the shift, in reading
    /// order.
    from_wall: Vec<u8>,
    /// The first run has no biases, because the weights alone win most boards soonest.
    face_biases: [i32; MAX_FACES as usize + 1],
}

impl MoveOrder {
    pub fn new(size: Size, shift: Shift) -> Self {
        let mut from_wall = vec![0; size.area()];
        shift.for_each_run(size, |run| {
            for distance in 0..run.end - run.start {
                from_wall[size.index(run.axis.cell(run.line, run.offset(distance)))] += distance;
            }
        });
        Self { from_wall, face_biases: [0; _] }
    }

    pub fn draw_face_biases(&mut self, random: &mut Random) {
        self.face_biases.fill_with(|| random.below(FACE_BIAS) as i32);
    }

    pub fn sort(&self, position: &Position, moves: &mut [Pair], random: &mut Random) {
        if moves.len() < 2 {
            return;
        }
        let index = |cell| position.board.size().index(cell);
        let mut moves_of_face = [0_u32; MAX_FACES as usize + 1];
        for &pair in moves.iter() {
            moves_of_face[usize::from(position.face_of(pair))] += 1;
        }
        moves.sort_by_cached_key(|&pair| {
            let face = position.face_of(pair);
            let from_wall = i32::from(self.from_wall[index(pair[0])]) + i32::from(self.from_wall[index(pair[1])]);
            let priority = PER_TILE_OF_THE_FACE * i32::from(position.tiles_of(face))
                + FACE_HAS_OTHER_MOVES * i32::from(moves_of_face[usize::from(face)] > 1)
                + PER_CELL_FROM_THE_WALL * from_wall
                + self.face_biases[usize::from(face)];
            random.below(NOISE) as i32 - priority
        });
    }
}

//! Which move to try first, while tiles slide. The order decides how soon a win is found, never the verdict.

use crate::rules::board::cell::Pair;
use crate::rules::board::face::MAX_FACES;
use crate::rules::board::grid::Board;
use crate::rules::board::random::Random;
use crate::rules::board::shift::Shift;
use crate::rules::board::size::Size;

// A face's last pair cannot be paired wrongly, and a face with several moves is likely to have another later.
const PER_TILE_OF_THE_FACE: i32 = -5;
const FACE_HAS_OTHER_MOVES: i32 = 5;
/// A match far from the wall moves few tiles, and so spoils few links.
const PER_CELL_FROM_THE_WALL: i32 = 1;
/// Enough for each restart to go its own way.
const NOISE: usize = 10;

pub struct Order {
    /// For each cell in reading order, summed over the passes of the shift.
    from_wall: Vec<u8>,
}

impl Order {
    pub fn new(size: Size, shift: Shift) -> Self {
        let mut from_wall = vec![0; size.area()];
        shift.for_each_run(size, |run| {
            for distance in 0..run.end - run.start {
                from_wall[size.index(run.axis.cell(run.line, run.offset(distance)))] += distance;
            }
        });
        Self { from_wall }
    }

    pub fn sort(&self, board: &Board, moves: &mut [Pair], random: &mut Random) {
        if moves.len() < 2 {
            return;
        }
        let (index, faces) = (|cell| board.size().index(cell), board.faces());
        let face_of = |pair: &Pair| usize::from(faces[index(pair[0])]);
        let [mut tiles, mut open] = [[0_i32; MAX_FACES as usize + 1]; 2];
        faces.iter().for_each(|&face| tiles[usize::from(face)] += 1);
        moves.iter().for_each(|pair| open[face_of(pair)] += 1);
        moves.sort_by_cached_key(|pair| {
            let from_wall = i32::from(self.from_wall[index(pair[0])]) + i32::from(self.from_wall[index(pair[1])]);
            let promise = PER_TILE_OF_THE_FACE * tiles[face_of(pair)]
                + FACE_HAS_OTHER_MOVES * i32::from(open[face_of(pair)] > 1)
                + PER_CELL_FROM_THE_WALL * from_wall;
            random.below(NOISE) as i32 - promise
        });
    }
}

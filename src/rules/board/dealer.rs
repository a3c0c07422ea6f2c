//! Deals that can always be won.
//!
//! The dealer plays the board before it has faces: it removes two blank tiles that can be linked,
//! applies the shift, and repeats. Shifts ignore faces, so giving each of those pairs one face makes
//! the same moves a solution.
//!
//! Deal codes promise the same board for ever. Nothing here may change which numbers are drawn, or
//! what is done with them, except under a new version in the code.

use super::cell::{Cell, Pair};
use super::face::{Face, MAX_FACES};
use super::grid::Board;
use super::link::can_link;
use super::occupancy::Occupancy;
use super::random::Random;
use super::shape::Shape;
use super::shift::Shift;

/// How many tiles offer their links for each move. Weighing every pair would cost far more.
const TILES_SAMPLED: usize = 6;

// Even picks would leave many matches in plain sight, and the board would play itself.
const WEIGHT_OPEN_AT_START: usize = 1;
const WEIGHT_OPENED_EARLIER: usize = 100;
const WEIGHT_JUST_OPENED: usize = 400;

/// How often a shuffle tries for a different board. The last few tiles may allow no other.
const SHUFFLE_ATTEMPTS: usize = 32;

/// A board, and one way to clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// Each move names cells of the board as it stands when that move is played.
    pub solution: Vec<Pair>,
}

/// How many faces suit a board: enough for four tiles of each, as far as there are faces.
pub fn face_count(tiles: usize) -> usize {
    (tiles / 4).clamp(1, MAX_FACES.into())
}

/// Fills a shape so that it can be cleared under the shift, spreading the faces evenly.
///
/// Numbers that are not faces are left out; if that leaves none, every tile gets face 1.
pub fn deal(shape: &Shape, faces: &[Face], shift: Shift, random: &mut Random) -> Deal {
    let mut faces = faces.to_vec();
    faces.retain(|face| (1..=MAX_FACES).contains(face));
    if faces.is_empty() {
        faces.push(1);
    }
    // Chance decides which faces get a pair more than the others.
    random.shuffle(&mut faces);
    let pair_faces = faces.into_iter().cycle().take(shape.tile_count() / 2);
    deal_pairs(shape.occupancy(), pair_faces.collect(), shift, random)
}

/// Exchanges the places of a board's tiles so that it can be cleared under the shift.
pub fn shuffle(board: &Board, shift: Shift, random: &mut Random) -> Deal {
    let mut faces: Vec<Face> = board.tiles().map(|(_, face)| face).collect();
    faces.sort_unstable();
    let pair_faces: Vec<Face> = faces.into_iter().step_by(2).collect();

    let mut attempt = || deal_pairs(board.occupancy(), pair_faces.clone(), shift, random);
    (1..SHUFFLE_ATTEMPTS).map(|_| attempt()).find(|deal| deal.board != *board).unwrap_or_else(attempt)
}

fn deal_pairs(cells: &Occupancy, mut pair_faces: Vec<Face>, shift: Shift, random: &mut Random) -> Deal {
    random.shuffle(&mut pair_faces);
    let mut rehearsal = Rehearsal::new(cells);
    let mut tiles = Vec::new();
    let mut solution = Vec::new();
    for face in pair_faces {
        let pair = rehearsal.pick(random);
        tiles.extend(pair.map(|cell| (rehearsal.past(cell).at_start, face)));
        solution.push(pair);
        rehearsal.play(pair, shift);
    }
    Deal { board: Board::new(cells.size(), tiles), solution }
}

/// Where a tile has been.
#[derive(Clone, Copy)]
struct Past {
    at_start: Cell,
    before_last_move: Cell,
}

/// A game played with blank tiles.
struct Rehearsal<'a> {
    start: &'a Occupancy,
    before_last_move: Occupancy,
    now: Occupancy,
    /// For each cell in reading order, the past of the tile that is in it now.
    pasts: Vec<Past>,
}

impl<'a> Rehearsal<'a> {
    fn new(start: &'a Occupancy) -> Self {
        let unmoved = |cell| Past { at_start: cell, before_last_move: cell };
        Self {
            start,
            before_last_move: start.clone(),
            now: start.clone(),
            pasts: start.size().cells().map(unmoved).collect(),
        }
    }

    fn past(&self, cell: Cell) -> Past {
        self.pasts[self.now.size().index(cell)]
    }

    /// Draws the next move, from two tiles or more.
    ///
    /// Every tile has a link: to the nearest tile in its row or, if it is alone there, along the
    /// row and then into any column that holds another tile.
    fn pick(&self, random: &mut Random) -> Pair {
        let tiles: Vec<Cell> = self.now.cells().collect();
        let mut pairs = Vec::new();
        let mut weight_so_far = Vec::new();
        let mut total = 0;
        for _ in 0..TILES_SAMPLED {
            let tile = tiles[random.below(tiles.len())];
            for &other in &tiles {
                if other != tile && can_link(&self.now, [tile, other]) {
                    total += self.weight([tile, other]);
                    weight_so_far.push(total);
                    pairs.push([tile.min(other), tile.max(other)]);
                }
            }
        }
        let drawn = random.below(total);
        pairs[weight_so_far.partition_point(|&weight| weight <= drawn)]
    }

    fn weight(&self, pair: Pair) -> usize {
        let pasts = pair.map(|cell| self.past(cell));
        if can_link(self.start, pasts.map(|past| past.at_start)) {
            WEIGHT_OPEN_AT_START
        } else if can_link(&self.before_last_move, pasts.map(|past| past.before_last_move)) {
            WEIGHT_OPENED_EARLIER
        } else {
            WEIGHT_JUST_OPENED
        }
    }

    fn play(&mut self, pair: Pair, shift: Shift) {
        let size = self.now.size();
        self.before_last_move = self.now.clone();
        for cell in self.now.cells() {
            self.pasts[size.index(cell)].before_last_move = cell;
        }
        for cell in pair {
            self.now.remove(cell);
        }
        shift.apply(&mut self.now, |from, to| self.pasts.swap(size.index(from), size.index(to)));
    }
}

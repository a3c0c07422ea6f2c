//! Deals that can always be won.
//!
//! The dealer plays the board before it has faces: it removes two blank tiles that can be linked,
//! applies the shift, and repeats. Shifts ignore faces, so giving each of those pairs one face makes
//! the same moves a solution.
//!
//! Deal codes promise the same board for ever. Nothing here may change which numbers are drawn, or
//! what is done with them, except under a new version in the code.

use super::cell::Pair;
use super::face::{Face, MAX_FACES};
use super::field::Field;
use super::grid::Board;
use super::mark::Mark;
use super::random::Random;
use super::removal_order::{Step, find_removal_order};
use super::shape::Shape;
use super::shift::Shift;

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

/// Deals with the usual number of faces. For a rectangle or a built-in map, this is the deal that a code names.
pub fn deal_from_seed(shape: &Shape, shift: Shift, seed: u64) -> Deal {
    let faces: Vec<Face> = (1..).take(face_count(shape.tile_count())).collect();
    deal(shape, &faces, shift, &mut Random::new(seed))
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
    let mut pair_faces: Vec<_> = faces.into_iter().cycle().take(shape.tile_count() / 2).collect();
    random.shuffle(&mut pair_faces);
    let steps = find_removal_order(shape.field(), shift, random).unwrap_or_else(|_| shape.fallback_order());
    give_faces(shape.field(), &pair_faces, &steps)
}

/// Exchanges the places of a board's tiles so that it can be cleared under the shift.
///
/// Obstacles keep their cells. Only if no such board is found do the locks open, then the ice thaws, and then the
/// stones go.
pub fn shuffle(board: &Board, shift: Shift, random: &mut Random) -> Deal {
    let mut faces: Vec<Face> = board.tiles().map(|(_, face)| face).collect();
    faces.sort_unstable();
    let pair_faces: Vec<Face> = faces.into_iter().step_by(2).collect();

    let shift = board.field().allowed(shift);
    let mut attempt = |field: &Field| {
        let mut pair_faces = pair_faces.clone();
        random.shuffle(&mut pair_faces);
        find_removal_order(field, shift, random).ok().map(|steps| give_faces(field, &pair_faces, &steps))
    };
    let unlocked = board.field().replacing(Mark::Lock, Mark::Tile);
    let thawed = unlocked.replacing(Mark::Ice, Mark::Tile);
    let without_stones = thawed.replacing(Mark::Stone, Mark::Gap);
    let fields =
        [Some(board.field()), board.has(Mark::Lock).then_some(&unlocked), Some(&thawed), Some(&without_stones)];
    let first = fields.into_iter().flatten().find_map(&mut attempt).expect("free tiles always have an order");
    if first.board != *board {
        return first;
    }
    for _ in 1..SHUFFLE_ATTEMPTS {
        let Some(deal) = attempt(board.field()) else { break };
        if deal.board != *board {
            return deal;
        }
    }
    first
}

/// Gives the two tiles of each step one face, which makes the steps a solution.
fn give_faces(field: &Field, pair_faces: &[Face], steps: &[Step]) -> Deal {
    let tiles = steps.iter().zip(pair_faces).flat_map(|(step, &face)| step.dealt.map(|cell| (cell, face)));
    Deal { board: Board::new(field.clone(), tiles), solution: steps.iter().map(|step| step.played).collect() }
}

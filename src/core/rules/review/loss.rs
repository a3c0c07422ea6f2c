//! A move that lost the board, and what shows it.

use crate::rules::board::{Board, Cell, Pair, Shift, Slide, Verdict, solve, stuck_tiles};

/// The solver's budget for each other pair of the face that was played.
const NODES_FOR_AN_ALTERNATIVE: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The number of the move, from 1, after which the board is proved lost. It is 0 for a board that began so.
    pub move_number: usize,
    /// Without a proof that the board could be won before that move, it was lost by then at the latest.
    pub proof: Option<Proof>,
}

/// What shows that the board could be won before a move, and why it could not afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The matches that clear the board from before the move. The first is the pair that would have won.
    pub way_on: Vec<Pair>,
    /// The twins with which the two played tiles go on that way, by their cells before the move. It is empty if they
    /// go with each other, only later.
    pub partners: Vec<Cell>,
    /// Tiles that can never go after the move, by their cells then. A board can be lost without any such tile.
    pub stuck: Vec<Cell>,
}

impl Loss {
    pub fn is_proved(&self) -> bool {
        self.proof.is_some() || self.move_number == 0
    }

    pub fn better_pair(&self) -> Option<Pair> {
        self.proof.as_ref()?.way_on.first().copied()
    }
}

impl Proof {
    /// `solution` clears `before`, where taking `played` left `after`.
    pub(super) fn new(before: &Board, played: Option<Pair>, after: &Board, solution: Vec<Pair>, shift: Shift) -> Proof {
        let Some(played) = played else { return Proof { way_on: solution, partners: Vec::new(), stuck: Vec::new() } };
        let way_on = way_with_same_face(before, played, shift).unwrap_or(solution);
        Proof { partners: partners(before, played, &way_on, shift), stuck: stuck_tiles(after, shift), way_on }
    }
}

/// Looks for a solution that begins with another pair of the face that was played, because that teaches the most.
fn way_with_same_face(board: &Board, played: Pair, shift: Shift) -> Option<Vec<Pair>> {
    let is_alternative =
        |pair: &Pair| board.face(pair[0]) == board.face(played[0]) && !pair.iter().all(|cell| played.contains(cell));
    board.removable_pairs().into_iter().filter(is_alternative).find_map(|pair| {
        let mut after = board.clone();
        after.remove(pair, shift);
        match solve(&after, shift, NODES_FOR_AN_ALTERNATIVE, &|| false) {
            Verdict::Winnable(rest) => Some([vec![pair], rest].concat()),
            _ => None,
        }
    })
}

fn partners(board: &Board, played: Pair, way_on: &[Pair], shift: Shift) -> Vec<Cell> {
    let mut board = board.clone();
    // Each tile has the cell where it began, and the one where it is now.
    let mut tiles: Vec<(Cell, Cell)> = board.tiles().map(|(cell, _)| (cell, cell)).collect();
    let mut partners = Vec::new();
    for pair in way_on {
        let taken: Vec<Cell> = tiles.extract_if(.., |(_, now)| pair.contains(now)).map(|(began, _)| began).collect();
        if taken.iter().any(|cell| played.contains(cell)) {
            partners.extend(taken.into_iter().filter(|cell| !played.contains(cell)));
        }
        let slides = board.remove(*pair, shift);
        for (_, now) in &mut tiles {
            *now = Slide::follow(&slides, *now);
        }
    }
    partners
}

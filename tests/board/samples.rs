//! These helpers make seeded boards, and convert between the game's types and the oracle's.

use lianliankan_core::rules::board::{Board, Cell, Deal, DealCode, Mark, Pair, Random, Shift, Spot};
use serde::de::DeserializeOwned;

use crate::oracle::{self, Grid, Move};

pub fn board(grid: &Grid) -> Board {
    let spot = |&number: &u8| match oracle::extra(number) {
        _ if number == oracle::STONE => Spot::new(Mark::Stone, 0),
        oracle::ICED => Spot::new(Mark::Ice, number - oracle::ICED),
        oracle::KEYED => Spot::new(Mark::Key, number - oracle::KEYED),
        oracle::LOCKED => Spot::new(Mark::Lock, number - oracle::LOCKED),
        oracle::VEILED => Spot::new(Mark::Veil, number - oracle::VEILED),
        _ => number.into(),
    };
    let rows: Vec<Vec<Spot>> = grid.iter().map(|row| row.iter().map(spot).collect()).collect();
    Board::from_rows(&rows).unwrap()
}

pub fn pair(places: Move) -> Pair {
    places.map(Cell::from)
}

pub fn places(pairs: &[Pair]) -> Vec<Move> {
    pairs.iter().map(|pair| pair.map(Into::into)).collect()
}

pub fn dealt(layout: &str, shift: Shift, seed: u64) -> Deal {
    DealCode { layout: layout.parse().unwrap(), shift, seed }.deal()
}

pub fn assert_clears(board: &Board, solution: &[Pair], shift: Shift) {
    oracle::assert_clears(&oracle::grid_of(board), &places(solution), shift.name());
}

/// Returns a grid with `pairs` pairs of the first `faces` faces in random cells. It may be impossible to clear.
pub fn random_grid(columns: usize, rows: usize, pairs: usize, faces: usize, random: &mut Random) -> Grid {
    let mut cells: Vec<u8> = (0..pairs * 2).map(|tile| (tile / 2 % faces + 1) as u8).collect();
    cells.resize(columns * rows, 0);
    random.shuffle(&mut cells);
    cells.chunks(columns).map(<[u8]>::to_vec).collect()
}

/// Returns a grid of a random size up to the given one, which may be anything from empty to full.
pub fn any_grid(max_columns: usize, max_rows: usize, random: &mut Random) -> Grid {
    let columns = 1 + random.below(max_columns);
    let rows = 1 + random.below(max_rows);
    let pairs = random.below(columns * rows / 2 + 1);
    random_grid(columns, rows, pairs, (1 + pairs / (1 + random.below(4))).min(36), random)
}

/// Returns the board after `moves` random legal moves, or sooner if no move is left.
pub fn after_random_moves(mut board: Board, moves: usize, shift: Shift, random: &mut Random) -> Board {
    for _ in 0..moves {
        let pairs = board.removable_pairs();
        let Some(&pair) = pairs.get(random.below(pairs.len())) else { break };
        board.remove(pair, shift);
    }
    board
}

/// Parses worked examples, which are written as one JSON object a line.
pub fn examples<T: DeserializeOwned>(text: &str) -> Vec<T> {
    let examples: Vec<T> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!examples.is_empty());
    examples
}

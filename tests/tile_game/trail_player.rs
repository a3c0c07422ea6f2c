//! The simulated player on the Journey's trails, and the curve that its wins should follow.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use lianliankan_core::rules::board::{Board, Cell, Mark, Pair, Random, Shift};
use lianliankan_core::rules::simulated_player::{notice_pair, paces_to_find};
use lianliankan_core::rules::tile_game::{Command, Setup, TileGame};
use lianliankan_core::rules::trail::{LevelName, TrailLevel};

pub const PACE_MS: f64 = 4000.0;
/// A person has good tries and bad ones, so each try's pace is the usual one times one of these.
const FORMS: [f64; 8] = [0.72, 0.82, 0.9, 0.96, 1.02, 1.08, 1.18, 1.32];
/// In a Rescue the player weighs this many open pairs, besides any that takes a marked tile.
const PAIRS_WEIGHED: usize = 6;
/// Weighing them makes each move take this much longer.
const PLANNING: f64 = 1.6;

/// The share of its tries that the player should win: from 90% on trail 1 to 50% on trail 15, and on each trail from six
/// points more than that to six points less.
pub fn wanted_win_rate(name: LevelName) -> f64 {
    0.9 - 0.4 * f64::from(name.trail - 1) / 14.0 + 0.03 * (3.0 - f64::from(name.step))
}

/// Plays the level to its end, with no help.
pub fn play(level: &TrailLevel, seed: u64) -> TileGame {
    let mut game = TileGame::new(Setup::trail(level.clone(), seed), 0);
    let mut random = Random::new(!seed);
    let planning = if level.design.marked.is_empty() { 1.0 } else { PLANNING };
    let pace_ms = PACE_MS * planning * FORMS[seed as usize % FORMS.len()];
    while !game.is_over() {
        let open = game.board().removable_pairs();
        let pair = choose(&game, &open, &mut random).expect("a dead end is shuffled");
        let paces = paces_to_find(game.board(), pair, open.len(), seed, game.match_count() as u64, &mut random);
        game.apply(Command::TimePassed { ms: (paces * pace_ms) as u64 });
        game.apply(Command::Match(pair));
    }
    game
}

/// In a Rescue, takes a marked tile if it can, and otherwise the pair that leaves the least in the way of one.
fn choose(game: &TileGame, open: &[Pair], random: &mut Random) -> Option<Pair> {
    let board = game.board();
    let mut wanted: Vec<Cell> =
        game.marked_cells().iter().copied().filter(|&cell| board.face(cell).is_some()).collect();
    if wanted.is_empty() {
        return notice_pair(board, open, random);
    }
    if wanted.iter().any(|&cell| board.spot(cell).mark() == Mark::Lock) {
        wanted.extend(board.cells_of(Mark::Key));
    }
    if let Some(&pair) = open.iter().find(|pair| pair.iter().any(|cell| wanted.contains(cell))) {
        return Some(pair);
    }
    let cost = |pair: &Pair| {
        let mut after = board.clone();
        after.remove(*pair, Shift::None);
        let in_the_way: usize = wanted.iter().map(|&cell| fewest_in_the_way(&after, cell)).sum();
        let steps =
            |cell: &Cell| wanted.iter().map(|to| cell.row.abs_diff(to.row) + cell.column.abs_diff(to.column)).min();
        (in_the_way, pair.iter().map(steps).min())
    };
    let mut weighed = open.to_vec();
    random.shuffle(&mut weighed);
    weighed.into_iter().take(PAIRS_WEIGHED).min_by_key(cost)
}

/// Counts the tiles on the best line of two turns from a tile to any twin, with ice or a lock at either end as one more.
fn fewest_in_the_way(board: &Board, from: Cell) -> usize {
    const STONE: usize = 20;
    let weight = |[row, column]: [i8; 2]| match board
        .spot(Cell { row: row.cast_unsigned(), column: column.cast_unsigned() })
        .mark()
    {
        Mark::Gap => 0,
        Mark::Stone => STONE,
        _ => 1,
    };
    let mut fewest = STONE;
    for (to, _) in board.tiles().filter(|&(to, _)| board.are_twins([from, to])) {
        let held = [from, to].iter().filter(|&&cell| !board.spot(cell).mark().can_be_picked()).count();
        let [start, end] = [from, to].map(|cell| [cell.row.cast_signed(), cell.column.cast_signed()]);
        let by_rows = (-1..=board.size().rows.cast_signed()).map(|row| [[row, start[1]], [row, end[1]]]);
        let by_columns = (-1..=board.size().columns.cast_signed()).map(|column| [[start[0], column], [end[0], column]]);
        for [first_corner, second_corner] in by_rows.chain(by_columns) {
            let mut count = held;
            let mut at = start;
            for next in [first_corner, second_corner, end] {
                while at != next && count < fewest {
                    at = [at[0] + (next[0] - at[0]).signum(), at[1] + (next[1] - at[1]).signum()];
                    count += if at == start || at == end { 0 } else { weight(at) };
                }
            }
            fewest = fewest.min(count);
        }
    }
    fewest
}

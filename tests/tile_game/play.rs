//! These helpers make tile games to test on, and play them.

#![allow(dead_code, reason = "each test program uses its own part")]

use lianliankan_core::rules::board::{Board, Cell, Layout, Map, Pair, Random, Shape, Shift, Size, solve};
use lianliankan_core::rules::tile_game::{
    Command, Difficulty, Event, Phase, Setup, Source, StoredTileGame, TileGame, TileMode, suits_classic,
};
use serde_json::{Value, json};
use strum::VariantArray;

/// This budget lets the solver decide nearly every board, and gives the same answers on any machine.
pub const SOLVER_NODES: u64 = 20_000;

/// On this board the top left pair can be taken, and then no other.
pub const ONE_MOVE_FROM_A_DEAD_END: &[&[u8]] = &[&[3, 3, 0], &[1, 2, 0], &[2, 1, 0]];

/// On this map, careless play needs a shuffle that removes the ice or the stones.
const MAP_WITH_OBSTACLES: &[u8] = b"xoxoxi\nxiixoi\nxoxxoo\nxiiox.";

pub fn cell(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

pub fn classic(seed: u64) -> TileGame {
    TileGame::new(Setup::classic(None, seed), seed)
}

pub fn arcade(difficulty: Difficulty, seed: u64) -> TileGame {
    TileGame::new(Setup::new(TileMode::Arcade, difficulty, seed), seed)
}

pub fn rush(seed: u64) -> TileGame {
    TileGame::new(Setup::new(TileMode::Rush, Difficulty::default(), seed), seed)
}

pub fn journey(level: u32, seed: u64) -> TileGame {
    TileGame::new(Setup::journey(level, seed), seed)
}

pub fn rectangle(columns: u8, rows: u8) -> Source {
    Source::Layout(Layout::Rectangle(Size { columns, rows }))
}

pub fn free(columns: u8, rows: u8, shift: Shift, seed: u64) -> TileGame {
    TileGame::new(Setup::free(rectangle(columns, rows), shift, seed), seed)
}

pub fn daily(day: &str) -> TileGame {
    TileGame::new(Setup::daily(day.parse().unwrap()), 1)
}

pub fn board(rows: &[&[u8]]) -> Board {
    Board::from_rows(&rows.iter().map(|row| row.to_vec()).collect::<Vec<_>>()).unwrap()
}

pub fn own_board(rows: &[&[u8]]) -> TileGame {
    TileGame::new(Setup::free(Source::OwnBoard(board(rows)), Shift::None, 1), 1)
}

/// Returns games of every tile mode but Duel, with boards and shifts that vary with the seed.
pub fn every_mode(seed: u64) -> [TileGame; 10] {
    let mut random = Random::new(seed);
    let [map, difficulty, shift] = [Map::ALL.len(), 3, 11].map(|count| random.below(count));
    [
        classic(seed),
        TileGame::new(
            Setup::classic(Map::ALL.into_iter().cycle().skip(map).find(|&map| suits_classic(map)), seed),
            seed,
        ),
        TileGame::new(Setup::classic_tour(seed), seed),
        rush(seed),
        TileGame::new(Setup::free(Source::OwnMap(Shape::parse(MAP_WITH_OBSTACLES).unwrap()), Shift::Left, seed), seed),
        arcade(Difficulty::VARIANTS[difficulty], seed),
        journey(1 + random.below(15) as u32, seed),
        free(6, 4, Shift::ALL[shift], seed),
        TileGame::new(Setup::free(Source::OwnMap(Map::ALL[map].shape()), Shift::ALL[shift], seed), seed),
        daily(&format!("2026-03-{:02}", 1 + seed % 31)),
    ]
}

pub fn stored(game: &TileGame) -> Value {
    serde_json::to_value(game).unwrap()
}

pub fn loaded(stored: &Value) -> Result<TileGame, String> {
    let game: StoredTileGame = serde_json::from_str(&stored.to_string()).map_err(|error| error.to_string())?;
    game.validated().map_err(|error| error.to_string())
}

/// Returns the game's stored form, with some of its top-level values replaced.
pub fn stored_with(game: &TileGame, changes: Value) -> Value {
    let mut stored = stored(game);
    for (key, value) in changes.as_object().unwrap() {
        *stored.get_mut(key).unwrap_or_else(|| panic!("a game has no `{key}`")) = value.clone();
    }
    stored
}

/// Returns the game that loads after some top-level values of its stored form are replaced.
pub fn with(game: &TileGame, changes: Value) -> TileGame {
    loaded(&stored_with(game, changes)).unwrap()
}

/// Returns the game with only these tiles left, in its top left corner.
pub fn with_tiles(game: &TileGame, corner: &[&[u8]]) -> TileGame {
    let mut rows = game.board().to_rows();
    for row in &mut rows {
        row.fill(0);
    }
    for (row, tiles) in rows.iter_mut().zip(corner) {
        row[..tiles.len()].copy_from_slice(tiles);
    }
    // With `fewest_tiles` at 0, no match earns time or a random event.
    with(game, json!({"board": rows, "dealt": rows, "moves": [], "undone": [], "log": [], "fewest_tiles": 0}))
}

pub fn take(game: &mut TileGame, pair: Pair) -> Vec<Event> {
    let events = game.apply(Command::Match(pair));
    assert!(matches!(events[0], Event::Matched(_)), "{events:?}");
    events
}

pub fn take_corner_pair(game: &mut TileGame) -> Vec<Event> {
    take(game, [cell(0, 0), cell(0, 1)])
}

pub fn take_winning_pair(game: &mut TileGame) -> Vec<Event> {
    take(game, game.winning_pair().unwrap())
}

pub fn take_winning_pairs(game: &mut TileGame, count: usize) {
    for _ in 0..count {
        take_winning_pair(game);
    }
}

pub fn random_pair(game: &TileGame, random: &mut Random) -> Option<Pair> {
    let pairs = game.board().removable_pairs();
    pairs.get(random.below(pairs.len())).copied()
}

/// Follows the known solution, and returns the events of its last match.
pub fn clear_level(game: &mut TileGame) -> Vec<Event> {
    loop {
        let events = take_winning_pair(game);
        if game.phase() != Phase::Playing {
            return events;
        }
    }
}

pub fn ask_solver(game: &mut TileGame) {
    if game.outlook().is_none() {
        let board = game.board().clone();
        game.learn(&board, solve(&board, game.shift(), SOLVER_NODES, &|| false));
    }
}

pub fn pass(game: &mut TileGame, ms: u64) -> Vec<Event> {
    game.apply(Command::TimePassed { ms })
}

pub fn left_ms(game: &TileGame) -> u64 {
    game.clock().left_ms.unwrap()
}

/// Returns the numbers of hints and shuffles in hand.
pub fn allowance(game: &TileGame) -> (u32, u32) {
    (game.hints().unwrap(), game.shuffles().unwrap())
}

/// Picks a random command: a legal match more than half of the time, and otherwise one that may be refused.
pub fn random_command(game: &TileGame, random: &mut Random) -> Command {
    let [here, there] = [(); 2].map(|()| cell(random.below(12) as u8, random.below(18) as u8));
    match random.below(42) {
        40 => Command::Bomb(here),
        41 => Command::Freeze,
        0..=1 => Command::Match([here, there]),
        2 => {
            let mut twins = game.board().tiles().filter(|&(_, face)| Some(face) == game.board().face(here));
            Command::Match([here, twins.next().map_or(there, |(twin, _)| twin)])
        }
        3 => Command::StartClock,
        4 => Command::Hint,
        5 => Command::Shuffle,
        6..=9 => Command::Undo,
        10..=12 => Command::Redo,
        13 => Command::Rewind,
        14..=15 => Command::NextLevel,
        16..=17 => Command::TimePassed { ms: random.below(9000) as u64 },
        _ => random_pair(game, random).map_or(Command::Shuffle, Command::Match),
    }
}

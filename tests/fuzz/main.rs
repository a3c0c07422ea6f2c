//! These tests give each reader mangled copies of its samples.
//! What a reader accepts must be fit to play on and to store.
//!
//! Each test runs a fixed number of rounds. With FUZZ_SECONDS, as in scripts/soak, it goes on for at least that long.

mod boards;
#[path = "../rooms/field.rs"]
mod field;
#[path = "../support/folders.rs"]
mod folders;
#[path = "../rooms/harness.rs"]
mod harness;
mod mangle;
#[path = "../support/memory_network.rs"]
mod memory_network;
mod music;
mod network;
#[path = "../tile_game/play.rs"]
mod play;
mod stored;

use lianliankan_core::profile::Progress;
use lianliankan_core::rules::board::Random;
use lianliankan_core::rules::tile_game::TileGame;

/// Plays random commands, and asserts that the game can then be stored and loaded.
fn play_on(mut game: TileGame, random: &mut Random) {
    for _ in 0..12 {
        game.apply(play::random_command(&game, random));
    }
    assert_eq!(play::loaded(&play::stored(&game)).map(|again| again.board().clone()).as_ref(), Ok(game.board()));
    Progress::default().note_cleared(&game, &game.attempt(true));
}

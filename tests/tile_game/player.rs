//! This simulated player takes random legal pairs at a steady pace, and never asks for a hint or a shuffle.

use lianliankan_core::rules::board::Random;
use lianliankan_core::rules::tile_game::{Command, Difficulty, Ending, Phase, Setup, TileGame, TileMode};

/// A game of Rush has no last level, so the player stops at this one.
pub const ENDLESS: u32 = 200;

/// Plays an Arcade game, and returns how it ends.
pub fn play_arcade(difficulty: Difficulty, seconds_a_pair: u64, seed: u64) -> Ending {
    let mut game = TileGame::new(Setup::new(TileMode::Arcade, difficulty, seed), 0);
    let mut random = Random::new(!seed);
    loop {
        play_level(&mut game, seconds_a_pair, &mut random);
        if let Phase::Over(ending) = game.phase() {
            return ending;
        }
        game.apply(Command::NextLevel);
    }
}

pub fn clears_journey_level(level: u32, seconds_a_pair: u64, seed: u64) -> bool {
    let mut game = TileGame::new(Setup::journey(level, seed), 0);
    play_level(&mut game, seconds_a_pair, &mut Random::new(!seed));
    game.board().is_cleared()
}

/// Plays Rush, and returns the boards cleared. With `uses_props`, the player bombs and freezes whenever possible.
pub fn play_rush(seconds_a_pair: u64, uses_props: bool, seed: u64) -> u32 {
    let mut game = TileGame::new(Setup::new(TileMode::Rush, Difficulty::default(), seed), 0);
    let mut random = Random::new(!seed);
    game.apply(Command::StartClock);
    while !game.is_over() && game.level() < ENDLESS {
        let pairs = game.board().removable_pairs();
        let Some(&pair) = pairs.get(random.below(pairs.len())) else {
            game.apply(Command::NextLevel);
            continue;
        };
        if uses_props {
            game.apply(Command::Freeze);
        }
        // A bomb saves the time of searching for a pair.
        let bombs = uses_props && game.check(Command::Bomb(pair[0])).is_ok();
        game.apply(Command::TimePassed { ms: if bombs { 1000 } else { seconds_a_pair * 1000 } });
        game.apply(if bombs { Command::Bomb(pair[0]) } else { Command::Match(pair) });
    }
    game.boards_cleared()
}

/// Plays a level of Arcade or Journey. Both shuffle by themselves, so a level in play always has a pair.
fn play_level(game: &mut TileGame, seconds_a_pair: u64, random: &mut Random) {
    while game.phase() == Phase::Playing {
        let pairs = game.board().removable_pairs();
        game.apply(Command::TimePassed { ms: seconds_a_pair * 1000 });
        game.apply(Command::Match(pairs[random.below(pairs.len())]));
    }
}

//! A simulated player, who takes a random legal pair at a steady pace and never asks for help.

use lianliankan::internals::game::{Command, Difficulty, Ending, Game, Mode, Phase, Setup};
use lianliankan::internals::tiles::Random;

/// How an Arcade game ends.
pub fn play_arcade(difficulty: Difficulty, seconds_a_pair: u64, seed: u64) -> Ending {
    let (mut game, mut random) = (Game::new(Setup::new(Mode::Arcade, difficulty, seed), 0), Random::new(!seed));
    loop {
        play_level(&mut game, seconds_a_pair, &mut random);
        if let Phase::Over(ending) = game.phase() {
            return ending;
        }
        game.apply(Command::NextLevel);
    }
}

pub fn clears_journey_level(level: u32, seconds_a_pair: u64, seed: u64) -> bool {
    let mut game = Game::new(Setup::journey(level, seed), 0);
    play_level(&mut game, seconds_a_pair, &mut Random::new(!seed));
    game.board().is_cleared()
}

/// Both modes shuffle by themselves, so a level in play always has a pair.
fn play_level(game: &mut Game, seconds_a_pair: u64, random: &mut Random) {
    while game.phase() == Phase::Playing {
        let pairs = game.board().removable_pairs();
        game.apply(Command::TimePassed { ms: seconds_a_pair * 1000 });
        for cell in pairs[random.below(pairs.len())] {
            game.apply(Command::Select(cell));
        }
    }
}

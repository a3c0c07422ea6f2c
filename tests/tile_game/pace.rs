//! These tests check that the time limits are fair to a simulated player. `cargo bench --bench player` gives the
//! figures for a larger sample.

use lianliankan_core::rules::tile_game::{Difficulty, Ending, JOURNEY_LEVELS};

use crate::player::{ENDLESS, clears_journey_level, play_arcade, play_rush};

fn wins_in_sixty(difficulty: Difficulty, seconds_a_pair: u64) -> usize {
    (0..60).filter(|&seed| play_arcade(difficulty, seconds_a_pair, seed) == Ending::Victory).count()
}

#[test]
fn four_seconds_a_pair_nearly_always_wins_easy() {
    let wins = wins_in_sixty(Difficulty::Easy, 4);
    assert!(wins >= 57, "{wins}");
}

#[test]
fn six_seconds_a_pair_seldom_wins_hard() {
    let wins = wins_in_sixty(Difficulty::Hard, 6);
    assert!(wins <= 6, "{wins}");
}

#[test]
fn five_seconds_a_pair_clears_every_journey_level() {
    for level in 1..=JOURNEY_LEVELS {
        assert!((0..10).all(|seed| clears_journey_level(level, 5, seed)), "level {level}");
    }
}

#[test]
fn rush_lasts_as_long_as_the_player_is_quick() {
    for (seconds_a_pair, boards) in [(4, 3..=5), (2, 10..=15), (1, 16..=ENDLESS / 4)] {
        let cleared: Vec<_> = (0..20).map(|seed| play_rush(seconds_a_pair, false, seed)).collect();
        assert!(cleared.iter().all(|count| boards.contains(count)), "{seconds_a_pair}: {cleared:?}");
    }
    assert!((0..5).all(|seed| play_rush(1, true, seed) < ENDLESS / 2));
}

//! These tests cover a ghost's pace and its word in a result, and the Daily's par.

use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::tile_game::{Challenge, ChallengeError, Ghost, Splits, TileGame, daily_par_seconds};

use crate::play::*;

/// Clears a board with one second for each pair of its first half, and three for each of the rest.
fn cleared(columns: u8, rows: u8) -> TileGame {
    let mut game = free(columns, rows, Shift::None, 1);
    let pairs = game.pairs_left();
    for done in 0..pairs {
        pass(&mut game, if done < pairs / 2 { 1000 } else { 3000 });
        take_winning_pair(&mut game);
    }
    game
}

#[test]
fn a_ghost_keeps_the_time_of_each_pair_through_a_pasted_result() {
    for (columns, rows) in [(4, 4), (10, 8), (30, 16)] {
        let game = cleared(columns, rows);
        let pairs = game.match_count();
        let word = Splits::of(&game.timeline()).to_string();
        assert!(word.len() <= 71, "{word}");
        let line = format!("12:01 Bo: {} · 9:59 · {}", game.code().unwrap(), word.to_uppercase());
        let Ok(Challenge::Deal { splits: Some(splits), seconds: Some(599), .. }) = line.parse() else {
            panic!("{line}")
        };

        let ghost = Ghost { ms: game.clock().spent_ms, splits };
        for done in 0..=pairs {
            assert!(ghost.ms_after(done, pairs).abs_diff(game.timeline().ms_at(done)) <= ghost.ms / 250, "{done}");
        }
        assert_eq!([0, ghost.ms / 4, ghost.ms].map(|ms| ghost.pairs_at(ms, pairs)), [0, pairs / 2, pairs]);
    }
}

#[test]
fn a_result_without_a_pace_gives_an_even_one() {
    let ghost = Ghost { ms: 80_000, splits: Splits::default() };
    assert_eq!([10, 40].map(|done| ghost.ms_after(done, 40)), [20_000, 80_000]);
}

#[test]
fn a_pace_that_is_cut_short_or_changed_is_refused() {
    let word = Splits::of(&cleared(10, 8).timeline()).to_string();
    let cut = (5..word.len()).map(|length| word[..length].to_owned());
    let changed = (5..word.len()).map(|place| {
        let other = if word.as_bytes()[place] == b'a' { "b" } else { "a" };
        format!("{}{other}{}", &word[..place], &word[place + 1..])
    });
    for damaged in cut.chain(changed).chain([format!("pace-{}", "a".repeat(100_000))]) {
        let outcome = format!("10x8-none-1-v1 · 1:20 · {damaged}").parse::<Challenge>();
        assert!(matches!(outcome, Err(ChallengeError::Splits(_))), "{damaged}");
    }
}

#[test]
fn the_par_follows_the_days_board_at_about_three_and_a_half_seconds_a_pair() {
    let pars: Vec<u64> = (1..=20).map(|day| daily_par_seconds(jiff::civil::date(2027, 1, day))).collect();
    let mean = pars.iter().sum::<u64>() as f64 / pars.len() as f64;
    assert!((3.3..3.7).contains(&(mean / 56.0)), "{pars:?}");
    assert_eq!(pars[..3], [202, 194, 194], "the par is the same for everyone");
}

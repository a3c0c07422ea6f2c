//! These tests cover combos, stars, a game's totals, and the challenge that is sent to a friend.

use lianliankan_core::profile::{Progress, Stop};
use lianliankan_core::rules::board::{CodeError, Shift};
use lianliankan_core::rules::tile_game::{Challenge, Command, Difficulty, Event, Outlook, TileGame};
use serde_json::json;

use crate::play::*;

fn combo_of(length: usize) -> TileGame {
    let mut game = free(14, 8, Shift::None, 1);
    take_winning_pairs(&mut game, length);
    game
}

#[test]
fn a_match_within_four_seconds_lengthens_the_combo_which_shows_from_three() {
    let mut game = combo_of(1);
    let steps = [(4000, 2, None), (0, 3, Some(4000)), (3999, 4, Some(4000)), (4001, 1, None)];
    for (ms, length, shown) in steps {
        pass(&mut game, ms);
        take_winning_pair(&mut game);
        assert_eq!((game.combo().length(), game.combo().shown_ms()), (length, shown), "after {ms} ms");
    }
    assert_eq!((game.combo().longest(), game.score()), (4, 500));
}

#[test]
fn only_going_back_or_a_new_board_ends_a_combo_early() {
    let commands = [(Command::Hint, 6), (Command::Shuffle, 6), (Command::Undo, 0), (Command::Rewind, 0)];
    for (command, length) in commands {
        let mut game = combo_of(6);
        game.apply(command);
        assert_eq!((game.combo().length(), game.combo().longest()), (length, 6), "{command:?}");
    }
    let mut game = loaded(&stored(&combo_of(6))).unwrap();
    assert_eq!((&stored(&game)["combo"], game.combo().length()), (&json!(6), 6));
    game.mark_loaded();
    assert_eq!(game.combo().length(), 0);

    let mut game = classic(1);
    clear_level(&mut game);
    game.apply(Command::NextLevel);
    take_winning_pair(&mut game);
    assert_eq!((game.combo().length(), game.combo().longest()), (1, 40));
}

#[test]
fn a_combo_is_called_out_at_5_10_20_and_30() {
    let called = (1..=50).filter_map(|length| combo_of(length).combo().milestone().map(|rank| (length, rank)));
    assert_eq!(called.collect::<Vec<_>>(), [(5, 0), (10, 1), (20, 2), (30, 3)]);
}

#[test]
fn a_match_tells_the_time_that_the_clock_really_gained() {
    for (ms, gained) in [(0, 0), (1200, 1200), (9000, 3000)] {
        let mut game = arcade(Difficulty::Easy, 1);
        game.apply(Command::StartClock);
        pass(&mut game, ms);
        assert!(
            matches!(&take_winning_pair(&mut game)[0], Event::Matched(matched) if matched.gained_ms == gained),
            "{ms}"
        );
    }
}

#[test]
fn a_hint_stays_with_its_tiles_while_other_pairs_go_and_keeps_the_win() {
    let mut stayed = 0;
    for (seed, shift) in (0..60).zip(Shift::ALL.into_iter().cycle()) {
        let mut game = free(8, 6, shift, seed);
        game.apply(Command::Hint);
        let hinted = game.hint().unwrap().pair;
        let face = game.board().face(hinted[0]);
        let other = game.board().removable_pairs().into_iter().find(|pair| game.board().face(pair[0]) != face);
        let Some(other) = other else { continue };
        take(&mut game, other);
        ask_solver(&mut game);
        assert!(game.hint().is_some() || shift != Shift::None, "seed {seed}");
        let Some(hint) = game.hint() else { continue };
        stayed += usize::from(game.board().face(hint.pair[0]) == face);
        let could_win = game.outlook() == Some(Outlook::Winnable);
        take(&mut game, hint.pair);
        assert!(!could_win || game.outlook() == Some(Outlook::Winnable), "seed {seed}");
    }
    assert!(stayed > 20, "{stayed}");
}

#[test]
fn a_journey_level_earns_up_to_three_stars_and_the_best_is_kept() {
    let mut progress = Progress::default();
    for (ms, help, stars, kept) in [(0, true, 1, 1), (200_001, false, 2, 2), (200_000, false, 3, 3), (0, true, 1, 3)] {
        let mut game = journey(1, 1);
        pass(&mut game, ms);
        if help {
            game.apply(Command::Hint);
        }
        clear_level(&mut game);
        progress.note_cleared(&game, &game.attempt(true));
        assert_eq!((game.stars(), progress.journey.stars(Stop::Picture(1))), (stars, kept));
        game.apply(Command::NextLevel);
        clear_level(&mut game);
        assert_eq!((game.stars(), game.boards_cleared(), game.total_pairs(), game.total_ms()), (3, 2, 100, ms));
    }
    assert_eq!([1, 2, 3].map(|level| progress.journey.is_open(Stop::Picture(level))), [true, true, false]);
}

#[test]
fn a_new_shift_is_known_before_its_level_and_has_an_example_of_its_own() {
    let coming = [4, 5].map(|level| {
        let mut game = journey(level, 1);
        clear_level(&mut game);
        game.new_shift()
    });
    assert_eq!(coming, [None, Some(Shift::Down)]);
    let examples = std::collections::BTreeSet::from(Shift::ALL.map(Shift::example));
    assert_eq!(examples.len(), Shift::ALL.len());
}

#[test]
fn a_result_is_found_in_whatever_a_chat_has_put_around_it() {
    let code = "14x8-down-20261225-v1".parse().unwrap();
    let lines = [
        ("Lianliankan Daily 2026-12-25 · 14x8-down-20261225-v1 · 3:42 · with help", Some(222)),
        ("[12:30] 小明: “连连看 每日挑战 · 14x8-down-20261225-v1 · 103:02”来比比！\n12:31", Some(6182)),
        ("玩14x8-down-20261225-v1吧", None),
        (" 14×8 DOWN 20261225 V1 ", None),
    ];
    for (line, seconds) in lines {
        assert_eq!(line.parse(), Ok(Challenge::Deal { code, seconds, splits: None }), "{line}");
    }
    assert_eq!("Daily · 14x8-down-7-v2 · 3:42".parse::<Challenge>(), Err(CodeError::UnknownVersion(2).into()));
    assert_eq!("3:42".parse::<Challenge>(), Err(CodeError::Malformed.into()));
}

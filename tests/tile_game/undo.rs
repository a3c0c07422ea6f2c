//! These tests check what Undo, Redo and Rewind cost, and that repeating them gains no points, time or luck.

use lianliankan_core::rules::board::{Random, Shift};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Event, Outlook, Refusal};
use serde_json::json;

use crate::play::*;

#[test]
fn undo_needs_a_match_and_five_hundred_points() {
    let mut game = classic(1);
    assert_eq!(game.apply(Command::Undo), [Event::Refused(Refusal::NothingToUndo)]);
    assert_eq!(game.apply(Command::Redo), [Event::Refused(Refusal::NothingToRedo)]);
    take_winning_pairs(&mut game, 4);
    assert_eq!(game.apply(Command::Undo), [Event::Refused(Refusal::UndoCosts(500))]);
    take_winning_pair(&mut game);
    assert_eq!(game.apply(Command::Undo), [Event::Undone]);
}

#[test]
fn redo_returns_only_the_points_that_undo_took_for_the_match() {
    for (before, undone, redone) in [(2000, 1200, 1500), (800, 0, 300), (650, 0, 150), (500, 0, 0)] {
        let mut game = journey(3, 1);
        take_winning_pair(&mut game);
        let mut game = with(&game, json!({"score": before}));
        game.apply(Command::Undo);
        assert_eq!(game.score(), undone);
        assert_eq!(game.apply(Command::Redo), [Event::Redone]);
        assert_eq!(game.score(), redone);
    }
}

#[test]
fn undo_is_free_on_a_single_board() {
    for mut game in [free(6, 4, Shift::Down, 1), daily("2026-01-01")] {
        take_winning_pairs(&mut game, 2);
        game.apply(Command::Undo);
        assert_eq!(game.score(), 100);
        game.apply(Command::Redo);
        assert_eq!(game.score(), 200);
    }
}

#[test]
fn a_match_and_the_shuffles_after_it_are_one_step_with_no_refund() {
    let mut game = with(&classic(1), json!({"score": 5000}));
    game.apply(Command::Shuffle);
    let before_match = game.board().clone();
    take_winning_pair(&mut game);
    game.apply(Command::Shuffle);
    game.apply(Command::Shuffle);
    let shuffled = game.board().clone();

    game.apply(Command::Undo);
    assert_eq!((game.board(), game.shuffles()), (&before_match, Some(0)));
    assert_eq!(game.check(Command::Undo), Err(Refusal::NothingToUndo));
    game.apply(Command::Redo);
    assert_eq!((game.board(), game.shuffles()), (&shuffled, Some(0)));
}

#[test]
fn a_match_or_a_shuffle_empties_the_redo_list_and_a_hint_does_not() {
    let mut game = free(6, 4, Shift::None, 1);
    take_winning_pairs(&mut game, 2);
    game.apply(Command::Undo);
    game.apply(Command::Hint);
    assert_eq!(game.check(Command::Redo), Ok(()));
    let mut shuffled = game.clone();
    shuffled.apply(Command::Shuffle);
    take_winning_pair(&mut game);
    assert_eq!([game, shuffled].map(|game| game.check(Command::Redo)), [Err(Refusal::NothingToRedo); 2]);
}

#[test]
fn undo_never_reaches_the_level_before() {
    let mut game = classic(1);
    clear_level(&mut game);
    assert_eq!(game.check(Command::Undo), Err(Refusal::NotPlaying));
    game.apply(Command::NextLevel);
    assert_eq!(game.check(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn time_and_luck_are_paid_once_and_undo_leaves_them_be() {
    let mut lucky_matches = 0;
    for seed in 0..10 {
        let mut game = with(&arcade(Difficulty::Easy, seed), json!({"score": 900_000}));
        game.apply(Command::Hint);
        pass(&mut game, 150_000);
        for _ in 0..40 {
            lucky_matches += take_winning_pair(&mut game).len() - 1;
            let paid = (game.clock(), allowance(&game));
            let score = game.score();
            game.apply(Command::Undo);
            game.apply(Command::Redo);
            game.apply(Command::Undo);
            assert_eq!(take_winning_pair(&mut game).len(), 1);
            assert_eq!(((game.clock(), allowance(&game)), game.score()), (paid, score - 1000));
        }
    }
    assert!(lucky_matches > 10, "{lucky_matches}");
}

#[test]
fn rewind_goes_to_the_last_position_proved_winnable() {
    let mut lost_games = 0;
    for seed in 0..100 {
        let mut game = free(8, 6, Shift::ALL[seed as usize % 11], seed);
        let mut random = Random::new(seed);
        let mut last_winnable = game.board().clone();
        let mut matches = 0;
        while let Some(pair) = random_pair(&game, &mut random) {
            take(&mut game, pair);
            ask_solver(&mut game);
            matches += 1;
            if game.outlook() == Some(Outlook::Winnable) {
                last_winnable = game.board().clone();
                matches = 0;
            }
        }
        if game.is_dead_end() {
            lost_games += 1;
            assert_eq!(game.apply(Command::Rewind), [Event::Rewound { matches, to: Outlook::Winnable }]);
            assert_eq!((game.board(), game.check(Command::Redo)), (&last_winnable, Ok(())));
            clear_level(&mut game);
        }
    }
    assert!(lost_games >= 5, "{lost_games}");
}

#[test]
fn rewind_stays_on_a_winnable_board_and_says_when_none_is_proved() {
    let mut winnable = free(6, 4, Shift::None, 1);
    take_winning_pair(&mut winnable);
    assert_eq!(winnable.apply(Command::Rewind), [Event::Rewound { matches: 0, to: Outlook::Winnable }]);

    let mut lost = own_board(ONE_MOVE_FROM_A_DEAD_END);
    ask_solver(&mut lost);
    take_corner_pair(&mut lost);
    assert_eq!(lost.apply(Command::Rewind), [Event::Rewound { matches: 1, to: Outlook::Lost }]);
}

#[test]
fn modes_with_levels_have_no_rewind() {
    for mut game in [classic(1), arcade(Difficulty::Easy, 1), journey(1, 1)] {
        take_winning_pair(&mut game);
        assert_eq!(game.apply(Command::Rewind), [Event::Refused(Refusal::NoRewind)]);
    }
}

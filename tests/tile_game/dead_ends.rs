//! These tests cover shuffles, and what each mode does when no pair can be taken.

use lianliankan_core::rules::tile_game::{Command, Difficulty, Ending, Event, Outlook, Phase, Prop, Refusal, TileGame};
use serde_json::json;

use crate::play::*;

/// Plays into a dead end with `shuffles` in hand, and returns the game and the events that followed the match.
fn reach_dead_end(game: &TileGame, shuffles: u32) -> (TileGame, Vec<Event>) {
    let mut game = with(&with_tiles(game, ONE_MOVE_FROM_A_DEAD_END), json!({"shuffles": shuffles, "score": 1000}));
    let events = take_corner_pair(&mut game).split_off(1);
    (game, events)
}

#[test]
fn classic_says_so_and_waits_for_shuffle_or_undo() {
    let (game, events) = reach_dead_end(&classic(1), 1);
    assert_eq!((events, game.phase(), game.shuffles()), (vec![Event::DeadEnd], Phase::Playing, Some(1)));
    assert_eq!((game.check(Command::Hint), game.outlook()), (Err(Refusal::NoPair), Some(Outlook::Lost)));
    for (way_out, shuffles_left) in [(Command::Shuffle, 0), (Command::Undo, 1)] {
        let mut game = game.clone();
        game.apply(way_out);
        assert!(!game.is_dead_end() && game.clock_is_running());
        assert_eq!(game.shuffles(), Some(shuffles_left));
    }
}

#[test]
fn arcade_spends_a_shuffle_by_itself() {
    let (game, events) = reach_dead_end(&arcade(Difficulty::Easy, 1), 1);
    assert_eq!(events, [Event::Shuffled { at_dead_end: true }]);
    assert_eq!((game.shuffles(), game.outlook()), (Some(0), Some(Outlook::Winnable)));
}

#[test]
fn classic_and_arcade_are_lost_with_no_shuffle_left() {
    for game in [classic(1), arcade(Difficulty::Hard, 1)] {
        let (game, events) = reach_dead_end(&game, 0);
        assert_eq!(events, [Event::Over(Ending::NoMoves)]);
        assert_eq!((game.check(Command::Undo), game.clock_is_running()), (Err(Refusal::NotPlaying), false));
    }
}

#[test]
fn journey_shuffles_by_itself_for_nothing() {
    for shuffles in [0, 3] {
        let (game, events) = reach_dead_end(&journey(1, 1), shuffles);
        assert_eq!((events, game.shuffles()), (vec![Event::Shuffled { at_dead_end: true }], Some(shuffles)));
    }
}

#[test]
fn free_play_offers_undo_rewind_and_shuffle() {
    let mut game = own_board(ONE_MOVE_FROM_A_DEAD_END);
    assert_eq!(take_corner_pair(&mut game).last(), Some(&Event::DeadEnd));
    assert_eq!([Command::Undo, Command::Rewind, Command::Shuffle].map(|help| game.check(help)), [Ok(()); 3]);
    game.apply(Command::Undo);
    assert_eq!(game.apply(Command::Redo), [Event::Redone, Event::DeadEnd]);
}

#[test]
fn a_board_that_starts_as_a_dead_end_loads_as_it_was_and_can_be_shuffled() {
    let mut game = own_board(&[&[1, 2], &[2, 1]]);
    assert!(game.is_dead_end());
    assert_eq!(loaded(&stored(&game)).as_ref(), Ok(&game));
    game.apply(Command::Shuffle);
    assert_eq!(clear_level(&mut game).last(), Some(&Event::Over(Ending::Victory)));
}

#[test]
fn shuffles_run_out_and_say_so() {
    let mut game = classic(1);
    for left in [2, 1, 0] {
        let before = game.board().clone();
        assert_eq!(game.apply(Command::Shuffle), [Event::Shuffled { at_dead_end: false }]);
        assert_eq!((game.shuffles(), *game.board() == before), (Some(left), false));
    }
    assert_eq!(game.apply(Command::Shuffle), [Event::Refused(Refusal::NoneLeft(Prop::Shuffle))]);
}

//! These tests check what hints cost, what they say of the board's outlook, and that following them wins.

use lianliankan_core::rules::board::{Random, Shift, Verdict};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Event, Hint, Outlook, Phase, Prop, Refusal, TileGame};

use crate::oracle;
use crate::play::*;

fn hint(game: &mut TileGame) -> Hint {
    match game.apply(Command::Hint)[..] {
        [Event::Hinted(hint)] => hint,
        ref other => panic!("no hint: {other:?}"),
    }
}

/// Takes every hint until the level ends, and has the oracle replay them.
fn assert_hints_clear(game: &mut TileGame) {
    let start = game.board().to_rows();
    let mut moves = Vec::new();
    while game.phase() == Phase::Playing {
        let Hint { pair, outlook } = hint(game);
        assert_eq!(outlook, Outlook::Winnable);
        moves.push(pair.map(<[u8; 2]>::from));
        take(game, pair);
    }
    oracle::assert_clears(&start, &moves, game.shift().name());
}

#[test]
fn hints_alone_clear_every_deal_under_every_shift() {
    for shift in Shift::ALL {
        for (columns, rows, deals) in [(4, 4, 20), (7, 6, 20), (10, 5, 20), (16, 9, 20), (30, 16, 1)] {
            for seed in 0..deals {
                assert_hints_clear(&mut free(columns, rows, shift, seed));
            }
        }
    }
}

#[test]
fn hints_clear_the_board_after_detours_that_leave_it_winnable() {
    for shift in Shift::ALL {
        let mut solved_anew = 0;
        for seed in 0..8 {
            let (columns, rows) = [(8, 6), (12, 7), (14, 8), (16, 9)][seed as usize % 4];
            let mut game = free(columns, rows, shift, seed);
            let mut random = Random::new(seed);
            for _ in 0..4 + random.below(usize::from(columns * rows) / 4) {
                let pair = random_pair(&game, &mut random).unwrap();
                take(&mut game, pair);
                let left_the_line = game.outlook().is_none();
                ask_solver(&mut game);
                match game.outlook() {
                    Some(Outlook::Winnable) => solved_anew += usize::from(left_the_line),
                    _ => assert_eq!(game.apply(Command::Undo), [Event::Undone]),
                }
            }
            assert_hints_clear(&mut game);
        }
        assert!(solved_anew >= 8, "{shift}: {solved_anew}");
    }
}

#[test]
fn hints_clear_the_board_after_a_shuffle() {
    for (seed, shift) in (0..55).zip(Shift::ALL.into_iter().cycle()) {
        let mut game = free(12, 7, shift, seed);
        take_winning_pairs(&mut game, seed as usize % 42);
        game.apply(Command::Shuffle);
        assert_hints_clear(&mut game);
    }
}

#[test]
fn asking_again_shows_the_same_pair_for_nothing_even_with_none_left() {
    let mut game = classic(1);
    for left in [2, 1, 0] {
        let first = hint(&mut game);
        pass(&mut game, 1000);
        assert!((0..50).all(|_| hint(&mut game) == first));
        assert_eq!(game.hints(), Some(left));
        take(&mut game, first.pair);
        assert_eq!(game.hint(), None);
    }
    assert_eq!(game.apply(Command::Hint), [Event::Refused(Refusal::NoneLeft(Prop::Hint))]);
}

#[test]
fn a_hint_after_a_shuffle_is_a_new_one() {
    let mut game = arcade(Difficulty::Easy, 1);
    hint(&mut game);
    game.apply(Command::Shuffle);
    assert_eq!(game.hint(), None);
    let pair = hint(&mut game).pair;
    assert_eq!((game.board().is_removable(pair), game.hints()), (true, Some(2)));
}

#[test]
fn a_hint_admits_that_it_is_unproved_or_that_the_board_is_lost() {
    let pair = [cell(0, 0), cell(0, 1)];
    let mut game = own_board(ONE_MOVE_FROM_A_DEAD_END);
    assert_eq!(hint(&mut game.clone()), Hint { pair, outlook: Outlook::Unsure });
    let board = game.board().clone();
    game.learn(&board, Verdict::Unknown);
    assert_eq!(hint(&mut game.clone()), Hint { pair, outlook: Outlook::Unsure });
    game.learn(&board, Verdict::Lost);
    assert_eq!(hint(&mut game), Hint { pair, outlook: Outlook::Lost });
}

#[test]
fn a_stale_or_weaker_answer_from_the_solver_is_dropped() {
    let mut game = own_board(&[&[1, 1, 2, 2]]);
    let earlier = game.board().clone();
    take_corner_pair(&mut game);
    game.learn(&earlier, Verdict::Lost);
    assert_eq!(game.outlook(), None);

    ask_solver(&mut game);
    let present = game.board().clone();
    game.learn(&present, Verdict::Unknown);
    assert_eq!(game.outlook(), Some(Outlook::Winnable));
}

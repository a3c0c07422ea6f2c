//! These tests play long random games in each mode, and check what must hold after every command.

use std::collections::HashSet;
use std::mem::discriminant;

use lianliankan_core::rules::board::{Board, Cell, Random};
use lianliankan_core::rules::tile_game::{Command, Event, Luck, Move, Outlook, Phase, Refusal, TileGame};
use serde_json::json;

use crate::oracle;
use crate::play::*;

struct Change<'a> {
    before: &'a TileGame,
    command: Command,
    events: &'a [Event],
    after: &'a TileGame,
}

fn for_each_change(seeds: u64, mut check: impl FnMut(Change)) {
    for seed in 0..seeds {
        let mut random = Random::new(seed);
        for mut game in every_mode(seed).into_iter().chain([own_board(ONE_MOVE_FROM_A_DEAD_END)]) {
            for _ in 0..300 {
                if game.is_over() {
                    break;
                }
                let command = random_command(&game, &mut random);
                let before = game.clone();
                let events = game.apply(command);
                check(Change { before: &before, command, events: &events, after: &game });
            }
        }
    }
}

/// Checks every `interval`th position, and each that ends a level or game,
/// for properties that cost too much to check after every command.
fn for_some_positions(interval: usize, mut check: impl FnMut(&TileGame)) {
    let mut count = 0;
    for_each_change(6, |Change { after, .. }| {
        count += 1;
        if count % interval == 0 || after.phase() != Phase::Playing {
            check(after);
        }
    });
}

fn faces(board: &Board) -> Vec<u8> {
    let mut faces: Vec<u8> = board.tiles().map(|(_, face)| face).collect();
    faces.sort_unstable();
    faces
}

fn cells(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

#[test]
fn the_random_games_meet_every_kind_of_event() {
    let mut kinds = HashSet::new();
    for_each_change(6, |change| kinds.extend(change.events.iter().map(discriminant)));
    assert_eq!(kinds.len(), 16);
}

#[test]
fn faces_stay_paired_and_the_hint_stays_on_tiles() {
    for_each_change(10, |Change { after, .. }| {
        assert!(faces(after.board()).chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]));
        assert!(after.hint().is_none_or(|hint| after.board().is_removable(hint.pair)));
    });
}

#[test]
fn a_match_moves_tiles_as_the_oracle_does_and_a_shuffle_keeps_cells_and_faces() {
    for_each_change(10, |Change { before, events, after, .. }| {
        let mut expected = before.board().clone();
        match events.first() {
            Some(Event::Matched(matched)) => {
                let grid = oracle::grid_of(&expected);
                let pair = matched.pair.map(Into::into);
                expected.remove(matched.pair, before.shift());
                assert!(
                    matched.link.is_none()
                        || oracle::grid_of(&expected) == oracle::play(&grid, pair, before.shift().name())
                );
            }
            Some(Event::Dealt | Event::Undone | Event::Redone | Event::Rewound { .. }) => return,
            _ => {}
        }
        if events.iter().any(|event| matches!(event, Event::Shuffled { .. })) {
            assert_eq!((cells(after.board()), faces(after.board())), (cells(&expected), faces(&expected)));
            assert_eq!((after.outlook(), after.is_dead_end()), (Some(Outlook::Winnable), false));
        } else {
            assert_eq!(*after.board(), expected);
        }
    });
}

#[test]
fn a_board_called_winnable_is_cleared_by_its_solution() {
    for_some_positions(41, |game| {
        let file = stored(game);
        let mut later = file.get("solutions").into_iter().flat_map(|solutions| solutions.as_array().unwrap());
        let solution = match game.moves().count() {
            0 => file.get("solution"),
            moves => later.find(|stored| stored[0] == moves).map(|stored| &stored[1]),
        };
        assert_eq!(solution.is_some(), game.outlook() == Some(Outlook::Winnable));
        if let Some(solution) = solution {
            let moves: Vec<oracle::Move> = serde_json::from_value(solution.clone()).unwrap();
            oracle::assert_clears(&oracle::grid_of(game.board()), &moves, game.shift().name());
        }
    });
}

#[test]
fn undoing_everything_gives_the_board_before_the_first_match() {
    let mut first_board = None;
    let mut count = 0;
    for_each_change(6, |Change { before, events, after, .. }| {
        if matches!(events.first(), Some(Event::Matched(_))) && before.match_count() == 0 {
            first_board = Some(before.board().clone());
        }
        count += 1;
        if count % 37 == 0 && after.can_go_back() && after.phase() == Phase::Playing && after.match_count() > 0 {
            let mut rich = with(after, json!({"score": 1_000_000}));
            while rich.apply(Command::Undo) != [Event::Refused(Refusal::NothingToUndo)] {}
            assert_eq!(Some(rich.board()), first_board.as_ref());
        }
    });
}

#[test]
fn undo_then_redo_gives_the_same_board_and_gains_nothing() {
    for_some_positions(5, |game| {
        let mut again = game.clone();
        let undone = (0..3).take_while(|_| again.apply(Command::Undo) == [Event::Undone]).count();
        for _ in 0..undone {
            assert!(again.score() <= game.score());
            assert_eq!(again.apply(Command::Redo)[0], Event::Redone);
        }
        assert!(again.score() <= game.score());
        let kept =
            |game: &TileGame| (game.board().clone(), game.clock(), game.hints(), game.shuffles(), game.outlook());
        assert_eq!(kept(&again), kept(game));
    });
}

#[test]
fn the_score_never_passes_what_the_matches_that_stand_have_earned() {
    let mut settled = 0;
    for_each_change(10, |Change { before, events, after, .. }| {
        // Rush scores by combos, and nothing in it can be taken back.
        if !after.can_go_back() {
            return;
        }
        if before.score() == 0 && !before.is_in_progress() {
            settled = 0;
        }
        for event in events {
            settled += match event {
                Event::Lucky(Luck::Points(points @ 1..)) => points.cast_unsigned(),
                Event::LevelCleared(bonus) => bonus.total(),
                Event::Dealt => 100 * before.level() * before.match_count() as u32,
                _ => 0,
            };
        }
        assert!(after.score() <= settled + 100 * after.level() * after.match_count() as u32);
    });
}

#[test]
fn no_counter_goes_below_zero() {
    // The counters are unsigned, so one that went below zero would become huge.
    for_each_change(10, |Change { before, after, .. }| {
        assert!(after.hints() <= before.hints().map(|hints| hints + 3));
        assert!(after.shuffles() <= before.shuffles().map(|shuffles| shuffles + 3));
        assert!(after.score() <= before.score() + 50_000);
        assert!(after.clock().shown_seconds() <= before.clock().shown_seconds() + 400);
    });
}

#[test]
fn save_then_load_gives_an_equal_game() {
    for_some_positions(23, |game| {
        assert_eq!(loaded(&stored(game)).as_ref(), Ok(game));
    });
}

#[test]
fn a_command_is_refused_exactly_when_it_cannot_act_and_then_changes_nothing() {
    for_each_change(10, |Change { before, command, events, after }| match before.check(command) {
        Err(refusal) => assert_eq!((events, after), (&[Event::Refused(refusal)][..], before)),
        Ok(()) => assert!(!events.iter().any(|event| matches!(event, Event::Refused(_)))),
    });
}

#[test]
fn the_moves_of_a_level_lead_from_its_deal_to_its_board_even_as_text() {
    for_some_positions(17, |game| {
        let moves: Vec<Move> = serde_json::from_str(&json!(game.moves().collect::<Vec<_>>()).to_string()).unwrap();
        let mut board = game.dealt().clone();
        assert!(moves.iter().all(|made| made.make(&mut board, game.shift()).is_ok()));
        assert_eq!(board, *game.board());
    });
}

#[test]
fn the_record_of_a_board_is_only_appended_to_and_has_the_time_of_each_action() {
    for_each_change(6, |Change { before, events, after, .. }| {
        if events.contains(&Event::Dealt) {
            assert_eq!(after.record().log, []);
            return;
        }
        let added = after.record().log.strip_prefix(&before.record().log[..]).expect("no entry is changed");
        assert!(added.iter().all(|entry| entry.ms == after.clock().spent_ms));
        assert!(after.board() == before.board() || !added.is_empty());
        assert_eq!(after.had_help(), after.record().log.iter().any(|entry| entry.action.is_help()));
    });
}

#[test]
fn a_game_goes_on_unchanged_when_its_long_record_is_closed() {
    let mut closed_records = 0;
    for_some_positions(7, |game| {
        let mut shortened = game.clone();
        let Some(closed) = shortened.close_long_record() else { return };
        closed_records += 1;
        assert_eq!((&closed, shortened.attempt(true)), (game.record(), game.attempt(true)));
        let mut reopened = loaded(&stored(&shortened)).unwrap();
        assert_eq!(reopened, shortened);
        let mut original = game.clone();
        for command in [Command::Redo, Command::Undo, Command::Undo, Command::Redo] {
            assert_eq!(reopened.apply(command), original.apply(command));
            assert_eq!((reopened.board(), reopened.score()), (original.board(), original.score()));
        }
    });
    assert!(closed_records > 100, "{closed_records}");
}

//! These tests cover each mode's boards, clocks, levels, hints, shuffles and points.

use std::collections::{BTreeMap, BTreeSet};

use lianliankan_core::rules::board::{Map, Shift, Size};
use lianliankan_core::rules::tile_game::{
    Command, Difficulty, Ending, Event, Phase, Refusal, Setup, Source, TileGame, TileMode, suits_classic,
};
use serde_json::json;
use strum::VariantArray;

use crate::play::*;

const SHIFTS: [&str; 11] = [
    "none",
    "down",
    "left",
    "split-vertical",
    "split-horizontal",
    "gather-vertical",
    "gather-horizontal",
    "shear-horizontal",
    "shear-vertical",
    "outward",
    "inward",
];

/// Returns how many tiles each face has.
fn copies(game: &TileGame) -> BTreeMap<u8, usize> {
    let mut copies = BTreeMap::new();
    for (_, face) in game.board().tiles() {
        *copies.entry(face).or_default() += 1;
    }
    copies
}

#[track_caller]
fn assert_board(game: &TileGame, size: &str, faces: usize) {
    assert_eq!(game.board().size().to_string(), size);
    assert_eq!(copies(game).into_values().collect::<Vec<_>>(), vec![4; faces]);
}

#[test]
fn classic_goes_on_with_twenty_seconds_less_and_one_more_of_each_help() {
    let mut game = classic(7);
    assert_eq!(game.last_level(), None);
    for (level, seconds) in (1..).zip([240, 220, 200, 180, 160, 140, 120, 100, 80, 60, 40, 40, 40]) {
        assert_board(&game, "10x8", 20);
        assert_eq!((game.level(), game.shift(), game.time_limit()), (level, Shift::None, Some(seconds)));
        assert_eq!((game.clock().shown_seconds(), game.clock().spent_ms), (seconds, 0));
        assert_eq!(allowance(&game), (2 + level, 2 + level));
        clear_level(&mut game);
        assert_eq!(game.phase(), Phase::BetweenLevels);
        assert_eq!(game.apply(Command::NextLevel), [Event::Dealt]);
    }
}

#[test]
fn classic_deals_twenty_faces_onto_every_map() {
    for map in Map::ALL.into_iter().filter(|&map| suits_classic(map)) {
        let mut game = TileGame::new(Setup::classic(Some(map), 3), 1);
        for _level in 1..=2 {
            assert_board(&game, &map.shape().size().to_string(), 20);
            assert!(game.board().tiles().map(|(cell, _)| cell).eq(map.shape().cells()), "{map}");
            clear_level(&mut game);
            game.apply(Command::NextLevel);
        }
    }
}

#[test]
fn arcade_has_eleven_shifts_and_then_victory() {
    let table = [("12x7", 21, 240, (4, 2)), ("14x8", 28, 270, (6, 3)), ("16x9", 36, 300, (8, 4))];
    assert_eq!(Difficulty::default(), Difficulty::Easy);
    for (difficulty, (size, faces, seconds, at_start)) in Difficulty::VARIANTS.iter().copied().zip(table) {
        let mut game = arcade(difficulty, 5);
        assert_eq!(allowance(&game), at_start);
        for (level, shift) in (1..).zip(SHIFTS) {
            assert_board(&game, size, faces);
            assert_eq!((game.level(), game.shift().name(), left_ms(&game)), (level, shift, seconds * 1000));
            let events = clear_level(&mut game);
            assert_eq!(events.contains(&Event::Over(Ending::Victory)), level == 11);
            if level < 11 {
                let (hints, shuffles) = allowance(&game);
                game.apply(Command::NextLevel);
                assert_eq!(allowance(&game), (hints + 1, shuffles + 1));
            }
        }
        assert_eq!(game.phase(), Phase::Over(Ending::Victory));
        assert_eq!(game.apply(Command::NextLevel), [Event::Refused(Refusal::NotPlaying)]);
    }
}

#[test]
fn an_arcade_match_earns_time_up_to_the_limit() {
    for (difficulty, earned) in Difficulty::VARIANTS.iter().copied().zip([3000, 2000, 1000]) {
        // This seed's first matches bring no random event.
        let mut game = arcade(difficulty, 3);
        let limit = left_ms(&game);
        take_winning_pair(&mut game);
        pass(&mut game, 400);
        take_winning_pair(&mut game);
        assert_eq!(left_ms(&game), limit);
        pass(&mut game, 10_000);
        take_winning_pair(&mut game);
        assert_eq!(left_ms(&game), limit - 10_000 + earned);
    }
}

#[test]
fn classic_and_journey_matches_earn_no_time() {
    for mut game in [classic(1), journey(1, 1)] {
        take_winning_pair(&mut game);
        pass(&mut game, 10_000);
        let before = left_ms(&game);
        take_winning_pair(&mut game);
        assert_eq!(left_ms(&game), before);
    }
}

#[test]
fn journey_has_fifteen_levels_that_each_start_with_three_of_each_help() {
    let mut game = journey(1, 9);
    for (level, shift) in (1..).zip(["none"; 4].into_iter().chain(SHIFTS)) {
        assert_eq!((game.level(), game.shift().name(), game.board().tile_count()), (level, shift, 100));
        assert_eq!((game.board().size().to_string().as_str(), allowance(&game)), ("10x10", (3, 3)));
        assert_eq!(game.clock().shown_seconds(), 410 - 10 * level);
        game.apply(Command::Hint);
        game.apply(Command::Shuffle);
        clear_level(&mut game);
        game.apply(Command::NextLevel);
    }
    assert_eq!((game.level(), game.phase()), (15, Phase::Over(Ending::Victory)));
}

#[test]
fn journey_draws_eighteen_to_twenty_four_faces_and_spreads_them_evenly() {
    let mut counts = BTreeSet::new();
    let mut left_out = BTreeSet::new();
    for seed in 0..100 {
        let copies = copies(&journey(1, seed));
        assert!(copies.keys().all(|face| (1..=24).contains(face)));
        assert!(copies.values().max().unwrap() - copies.values().min().unwrap() <= 2, "{copies:?}");
        counts.insert(copies.len());
        left_out.extend((1..=24).filter(|face| !copies.contains_key(face)));
    }
    assert_eq!(counts, (18..=24).collect());
    assert_eq!(left_out.len(), 24);
}

#[test]
fn free_play_is_one_untimed_board_with_unlimited_help() {
    for (columns, rows, faces) in [(4, 4, 4), (6, 5, 7), (18, 8, 36), (30, 16, 36)] {
        let mut game = free(columns, rows, Shift::Inward, 2);
        assert_eq!((game.board().size(), copies(&game).len()), (Size { columns, rows }, faces));
        assert_eq!((game.shift(), game.hints(), game.shuffles(), game.time_limit()), (Shift::Inward, None, None, None));
        assert_eq!(pass(&mut game, 86_400_999), []);
        assert_eq!(game.clock().shown_seconds(), 86_400);
        assert_eq!(clear_level(&mut game).last(), Some(&Event::Over(Ending::Victory)));
        assert_eq!((game.score(), game.bonus()), (50 * u32::from(columns) * u32::from(rows), None));
    }
}

#[test]
fn the_daily_board_comes_from_the_date_alone() {
    let game = daily("2026-03-14");
    assert_board(&game, "14x8", 28);
    assert_eq!((game.hints(), game.time_limit(), game.sets_record()), (None, None, true));
    assert_eq!(game.setup().code_of(1).unwrap().to_string(), "14x8-out-20260314-v1");

    let month: Vec<TileGame> = (1..=31).map(|day| daily(&format!("2026-03-{day:02}"))).collect();
    assert_eq!(month.iter().map(|game| game.board().to_rows()).collect::<BTreeSet<_>>().len(), 31);
    assert!(month.iter().map(|game| game.shift().name()).collect::<BTreeSet<_>>().len() >= 8);
}

#[test]
fn a_match_scores_a_hundred_for_each_level() {
    for level in [1, 4, 15] {
        let mut game = journey(level, 1);
        take_winning_pairs(&mut game, 3);
        assert_eq!(game.score(), 300 * level);
    }
}

#[test]
fn a_cleared_level_pays_for_seconds_hints_and_shuffles() {
    let mut game = classic(1);
    game.apply(Command::Hint);
    pass(&mut game, 100_500);
    let events = clear_level(&mut game);
    let bonus = game.bonus().unwrap();
    assert_eq!(bonus.lines().map(|line| (line.count, line.points)), [(140, 2800), (2, 400), (3, 1500), (0, 0)]);
    assert_eq!(events.last(), Some(&Event::LevelCleared(bonus)));
    assert_eq!(game.score(), 4000 + 4700);
}

#[test]
fn classic_and_arcade_clocks_wait_for_the_first_move_of_the_game_only() {
    for fresh in [classic(1), arcade(Difficulty::Easy, 1)] {
        for first_move in [Command::StartClock, Command::Hint, Command::Shuffle] {
            let mut game = fresh.clone();
            pass(&mut game, 999_000);
            assert_eq!((game.clock_is_running(), left_ms(&game)), (false, 240_000));
            game.apply(first_move);
            pass(&mut game, 1000);
            assert_eq!(left_ms(&game), 239_000);
        }
        let mut game = fresh;
        clear_level(&mut game);
        let between_levels = game.clock();
        pass(&mut game, 999_000);
        assert_eq!((game.clock(), game.clock_is_running()), (between_levels, false));
        game.apply(Command::NextLevel);
        assert!(game.clock_is_running());
    }
}

#[test]
fn other_clocks_start_when_the_tiles_appear() {
    for mut game in [journey(1, 1), free(4, 4, Shift::None, 1), daily("2026-01-01")] {
        pass(&mut game, 1234);
        assert_eq!(game.clock().spent_ms, 1234);
    }
}

#[test]
fn the_game_is_lost_when_the_last_millisecond_goes() {
    for mut game in [classic(1), arcade(Difficulty::Hard, 1), journey(3, 1)] {
        game.apply(Command::StartClock);
        let limit = left_ms(&game);
        assert_eq!(pass(&mut game, limit - 1), []);
        assert_eq!((game.clock().shown_seconds(), game.clock().ms_until_next_second()), (1, 1));
        assert_eq!(pass(&mut game, 5000), [Event::Over(Ending::TimeUp)]);
        assert_eq!((game.clock().shown_seconds(), game.clock().spent_ms), (0, limit));
        assert_eq!(game.apply(Command::StartClock), [Event::Refused(Refusal::NotPlaying)]);
    }
}

#[test]
fn a_levels_code_deals_the_same_board_in_free_play() {
    for mut game in [arcade(Difficulty::Normal, 4), TileGame::new(Setup::classic(Some(Map::ALL[2]), 4), 1)] {
        for level in 1..=3 {
            let from_code = TileGame::new(Setup::from_code(game.setup().code_of(level).unwrap()), 2);
            assert_eq!((from_code.board(), from_code.shift()), (game.board(), game.shift()));
            assert_eq!((from_code.setup().mode, from_code.sets_record()), (TileMode::Free, false));
            clear_level(&mut game);
            game.apply(Command::NextLevel);
        }
    }
}

#[test]
fn the_players_own_maps_and_boards_have_no_code() {
    let own_map = Setup::free(Source::OwnMap(Map::ALL[0].shape()), Shift::None, 1);
    assert_eq!((own_map.code_of(1), own_board(&[&[1, 1]]).setup().code_of(1)), (None, None));
}

#[test]
fn help_on_one_level_never_changes_the_next_deal() {
    let mut plain = classic(7);
    let mut helped = classic(7);
    let first_board = plain.board().clone();
    helped.apply(Command::Shuffle);
    for game in [&mut plain, &mut helped] {
        clear_level(game);
        game.apply(Command::NextLevel);
    }
    assert_eq!(plain.board(), helped.board());
    assert_ne!(*plain.board(), first_board);
}

#[test]
fn help_forfeits_the_record_only_on_a_single_board() {
    for help in [Command::Hint, Command::Shuffle, Command::Undo, Command::Rewind] {
        for game in every_mode(1) {
            let mut game = with(&game, json!({"score": 500}));
            take_winning_pair(&mut game);
            assert!(game.sets_record());
            game.apply(help);
            assert_eq!(game.sets_record(), !matches!(game.setup().mode, TileMode::Free | TileMode::Daily), "{help:?}");
        }
    }
}

#[test]
fn a_board_known_beforehand_sets_no_record() {
    for game in every_mode(1) {
        assert!(!TileGame::new(game.setup().clone().known_beforehand(), 1).sets_record());
    }
    assert!(!own_board(&[&[1, 1]]).sets_record());
}

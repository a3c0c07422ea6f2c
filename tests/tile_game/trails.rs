//! These tests cover the levels of the Journey's trails: their files, deals, goals, stars and curve.

use std::collections::BTreeSet;

use lianliankan_core::profile::{Journey, Look, Stop};
use lianliankan_core::rules::board::{Deal, Map, Mark, Shift};
use lianliankan_core::rules::tile_game::{COMBO_WINDOW_MS, Command, Ending, Event, Phase, Setup, TileGame};
use lianliankan_core::rules::trail::{Design, Goal, TrailLevel};
use serde_json::json;

use crate::play::*;
use crate::{oracle, trail_player};

fn levels() -> Vec<TrailLevel> {
    TrailLevel::names().into_iter().map(|name| TrailLevel::named(name).unwrap()).collect()
}

fn game_on(level: &str, seed: u64) -> TileGame {
    TileGame::new(Setup::trail(level.parse().unwrap(), seed), seed)
}

#[test]
fn each_picture_has_five_levels_with_maps_of_their_own_and_each_idea_has_eight() {
    let levels = levels();
    let names: Vec<String> = (1..=15).flat_map(|trail| (1..=5).map(move |step| format!("{trail}-{step}"))).collect();
    assert_eq!(levels.iter().map(|level| level.name.to_string()).collect::<Vec<_>>(), names);

    let of_levels = levels.iter().map(|level| level.design.shape.sketch().rows());
    let maps: BTreeSet<Vec<String>> = of_levels.chain(Map::ALL.map(|map| map.sketch().rows())).collect();
    assert_eq!(maps.len(), levels.len() + Map::ALL.len());
    for mark in Mark::OBSTACLES {
        assert!(levels.iter().filter(|level| level.design.shape.sketch().count(mark) > 0).count() >= 8, "{mark:?}");
    }
    for goal in ["clear", "rescue", "chain"] {
        assert!(levels.iter().filter(|level| level.design.goal.name() == goal).count() >= 8, "{goal}");
    }
}

#[test]
fn every_deal_is_cleared_by_a_solution_that_meets_the_goal() {
    for level in levels() {
        for seed in 0..6 {
            let Deal { board, solution } = level.deal(seed);
            let moves: Vec<oracle::Move> = solution.iter().map(|pair| pair.map(Into::into)).collect();
            oracle::assert_clears(&oracle::grid_of(&board), &moves, level.design.shift.name());
            let mut game = TileGame::new(Setup::trail(level.clone(), seed), 0);
            clear_level(&mut game);
            assert_eq!((game.phase(), game.stars()), (Phase::Over(Ending::Victory), 3), "{}", level.name);
        }
        // Any other seed can fall back on this one.
        if let Goal::Rescue(matches) = level.design.goal {
            assert!(level.deal_rescue(matches, 0).is_some(), "{}", level.name);
        }
    }
}

#[test]
fn the_simulated_player_wins_each_trail_as_often_as_the_curve_wants() {
    const TRIES: u64 = 32;
    for trail in levels().chunks(5) {
        let mut wins = 0;
        for level in trail {
            // The clocks were set with other seeds than these.
            let first = 1000 * u64::from(level.name.step);
            wins += (first..first + TRIES).filter(|&seed| trail_player::play(level, seed).has_met_goal()).count();
        }
        let rate = wins as f64 / (5 * TRIES) as f64;
        assert!((rate - trail_player::wanted_win_rate(trail[2].name)).abs() < 0.12, "{}: {rate}", trail[0].name);
    }
}

#[test]
fn a_rescue_is_won_with_its_last_marked_tile_and_lost_when_too_few_matches_remain() {
    let mut game = game_on("5-1", 1);
    let events = clear_level(&mut game);
    assert!(matches!(&events[0], Event::Matched(matched) if !matched.rescued.is_empty()));
    assert!(game.marked_left() == 0 && game.pairs_left() > 0 && game.boards_cleared() == 1);

    let mut level: TrailLevel = "5-1".parse().unwrap();
    let needed = level.design.marked.len().div_ceil(2);
    level.design.goal = Goal::Rescue(needed as u32 + 1);
    let mut game = TileGame::new(Setup::trail(level, 1), 0);
    for _ in 0..2 {
        assert_eq!(game.phase(), Phase::Playing);
        let mut pairs = game.board().removable_pairs();
        pairs.retain(|pair| !pair.iter().any(|cell| game.marked_cells().contains(cell)));
        take(&mut game, pairs[0]);
    }
    assert_eq!((game.phase(), game.stars()), (Phase::Over(Ending::GoalMissed), 0));
}

#[test]
fn a_chain_is_lost_once_too_few_pairs_remain_but_asks_for_no_haste_at_the_relaxed_pace() {
    for is_relaxed in [false, true] {
        let mut level: TrailLevel = "6-1".parse().unwrap();
        level.design.seconds = 3000;
        let length = level.design.goal.count() as usize;
        let mut game = TileGame::new(Setup::trail(level, 1).relaxed_if(is_relaxed), 0);
        while !game.is_over() {
            pass(&mut game, COMBO_WINDOW_MS + 1);
            take_winning_pair(&mut game);
        }
        let expected = if is_relaxed { (Ending::Victory, 0, 2) } else { (Ending::GoalMissed, length - 2, 0) };
        assert_eq!((game.phase(), game.pairs_left(), game.stars()), (Phase::Over(expected.0), expected.1, expected.2));
    }
}

#[test]
fn undo_does_not_end_a_chain_that_more_undos_would_save() {
    let mut level: TrailLevel = "6-1".parse().unwrap();
    level.design.goal = Goal::Chain(level.design.shape.tile_count() as u32 / 2);
    let mut game = TileGame::new(Setup::trail(level, 1), 0);
    take_winning_pairs(&mut game, 4);
    assert_eq!((game.apply(Command::Undo), game.phase()), (vec![Event::Undone], Phase::Playing));
}

#[test]
fn the_third_star_goes_by_the_levels_own_time_and_help_leaves_one() {
    let star_ms = 1000 * u64::from("1-1".parse::<TrailLevel>().unwrap().design.star_seconds);
    for (ms, has_hint, stars) in [(star_ms, false, 3), (star_ms + 1, false, 2), (0, true, 1)] {
        let mut game = game_on("1-1", 1);
        pass(&mut game, ms);
        if has_hint {
            game.apply(Command::Hint);
        }
        clear_level(&mut game);
        assert_eq!(game.stars(), stars);
    }
}

#[test]
fn a_stored_level_keeps_its_whole_design() {
    for name in ["3-1", "5-5", "15-4"] {
        let mut game = game_on(name, 2);
        take_winning_pairs(&mut game, 3);
        assert_eq!(loaded(&stored(&game)).as_ref(), Ok(&game));
    }
}

#[test]
fn a_design_that_cannot_be_played_is_refused_with_its_cause() {
    let faults = [
        (json!("clear"), Shift::None, "xXxx", "goal"),
        (json!({"rescue": 3}), Shift::None, "xxxx", "goal"),
        (json!({"chain": 3}), Shift::None, "xxxx", "goal"),
        (json!({"rescue": 3}), Shift::Left, "xXxx", "slides"),
        (json!("clear"), Shift::None, "xxll", "no key"),
    ];
    for (goal, shift, row, cause) in faults {
        let file = json!({"goal": goal, "seconds": 60, "star_seconds": 30, "shift": shift, "faces": 2, "map": [row]});
        assert!(serde_json::from_value::<Design>(file).unwrap_err().to_string().contains(cause), "{goal} {row}");
    }
}

#[test]
fn a_picture_opens_the_next_and_its_trail_and_stars_open_only_looks() {
    let mut journey = Journey::default();
    let open = |journey: &Journey| -> Vec<String> {
        Stop::all().into_iter().filter(|&stop| journey.is_open(stop)).map(|stop| stop.to_string()).collect()
    };
    assert_eq!(open(&journey), ["1"]);
    for level in ["1", "2", "1-1"] {
        journey.note_won(level.parse().unwrap(), 1, None);
    }
    assert_eq!(open(&journey), ["1", "1-1", "1-2", "2", "2-1", "3"]);
    assert_eq!((journey.next_stop().to_string(), journey.total_stars()), ("1-2".into(), 3));
    assert!(Look::unlocked_between(9, 11).is_some() && Look::unlocked_between(10, 12).is_none());
    assert!(Look::ALL.iter().all(|&(_, stars)| stars as usize <= 3 * Stop::all().len()));
}

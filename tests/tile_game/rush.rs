//! These tests cover Rush: its maps, clock, points and props.

use std::collections::HashSet;

use lianliankan_core::rules::board::{Map, Mark, Random, Shift, Verdict};
use lianliankan_core::rules::tile_game::{Command, Event, Outlook, Phase, Prop, Refusal, Setup, TileGame};
use serde_json::json;

use crate::play::*;

fn maps_of(mut game: TileGame, levels: usize) -> Vec<(Map, Shift)> {
    let next = |_| {
        let stage = (game.level_setup().map().unwrap(), game.shift());
        assert_eq!(game.code().unwrap().deal().board, *game.board());
        clear_level(&mut game);
        game.apply(Command::NextLevel);
        stage
    };
    (0..levels).map(next).collect()
}

fn on_level(level: usize, seed: u64) -> TileGame {
    let mut game = rush(seed);
    for _ in 1..level {
        clear_level(&mut game);
        game.apply(Command::NextLevel);
    }
    game
}

fn props_in_hand(game: &TileGame) -> u32 {
    game.props().iter().filter_map(|&prop| game.in_hand(prop)).sum()
}

fn has_no_repeat_within_ten(stages: &[(Map, Shift)]) -> bool {
    stages.windows(11).all(|run| run.iter().map(|(map, _)| map.name()).collect::<HashSet<_>>().len() == 11)
}

#[test]
fn maps_grow_bring_their_twists_in_turn_and_do_not_repeat() {
    for seed in 0..12 {
        let stages = maps_of(rush(seed), 26);
        assert!(has_no_repeat_within_ten(&stages));
        let first_with = |mark| stages.iter().position(|(map, _)| map.has(mark)).map(|index| index + 1);
        assert_eq!([Mark::Stone, Mark::Ice].map(first_with), [Some(3), Some(5)]);
        assert!(stages[0].0.tile_count() <= 56 && stages[10..].iter().all(|(map, _)| map.tile_count() >= 90));
        for (level, (map, shift)) in (1..).zip(stages) {
            assert_eq!(shift != Shift::None, level > 3 && level % 3 == 0);
            assert!(shift == Shift::None || !map.shape().has_obstacles());
        }
    }
}

#[test]
fn classic_can_have_a_new_map_of_eighty_tiles_on_each_level() {
    let stages = maps_of(TileGame::new(Setup::classic_tour(4), 1), 30);
    assert!(has_no_repeat_within_ten(&stages));
    assert!(stages.iter().all(|&(map, shift)| (map.tile_count(), shift) == (80, Shift::None)));
}

#[test]
fn one_clock_runs_through_all_levels_and_a_match_adds_less_on_each() {
    let mut game = rush(1);
    take_winning_pair(&mut game);
    assert_eq!(left_ms(&game), 120_000);
    for level in 1..=20 {
        let spend = left_ms(&game) - 10_000;
        pass(&mut game, spend);
        take_winning_pair(&mut game);
        assert_eq!(left_ms(&game) - 10_000, (3150 - 150 * level).max(500));
        clear_level(&mut game);
        let left = left_ms(&game);
        game.apply(Command::NextLevel);
        assert_eq!(left_ms(&game), left);
    }
}

#[test]
fn combos_multiply_the_points_and_a_board_pays_by_its_level() {
    let mut game = on_level(6, 1);
    let start = game.score();
    let mut points = Vec::new();
    while game.phase() == Phase::Playing {
        let Event::Matched(matched) = &take_winning_pair(&mut game)[0] else { unreachable!() };
        points.push(matched.points);
    }
    assert_eq!(points[..31], [[100; 4].as_slice(), &[200; 5], &[300; 10], &[400; 10], &[500; 2]].concat());
    assert_eq!(game.score() - start, points.iter().sum::<u32>() + 6000);
}

#[test]
fn every_fifth_link_and_every_board_earns_a_prop_up_to_five_of_a_kind() {
    let mut game = rush(2);
    assert_eq!(game.props().iter().map(|&prop| game.in_hand(prop)).collect::<Vec<_>>(), [Some(1); 4]);
    let pairs = game.pairs_left() as u32;
    for link in 1..pairs {
        take_winning_pair(&mut game);
        assert_eq!(props_in_hand(&game), 4 + link / 5);
    }
    take_winning_pair(&mut game);
    assert_eq!(props_in_hand(&game), 4 + pairs / 5 + 1);
    let rich = on_level(10, 2);
    assert!(rich.props().iter().all(|&prop| rich.in_hand(prop) == Some(5)));
    let mut thrifty = classic(1);
    assert!(!clear_level(&mut thrifty).iter().any(|event| matches!(event, Event::Earned(_))));
}

#[test]
fn freeze_holds_the_clock_and_the_combo_for_eight_seconds() {
    let mut game = with(&rush(3), json!({"freezes": 2}));
    take_winning_pairs(&mut game, 3);
    pass(&mut game, 1000);
    assert_eq!(game.apply(Command::Freeze), [Event::Frozen]);
    pass(&mut game, 7900);
    assert_eq!(game.apply(Command::Freeze), [Event::Refused(Refusal::AlreadyFrozen)]);
    assert_eq!((left_ms(&game), game.combo().shown_ms()), (119_000, Some(3000)));
    pass(&mut game, 600);
    assert_eq!((left_ms(&game), game.combo().shown_ms(), game.in_hand(Prop::Freeze)), (118_500, Some(2500), Some(1)));
}

#[test]
fn a_bomb_takes_any_tile_with_a_twin_that_keeps_the_win_and_adds_no_time() {
    let mut random = Random::new(1);
    let mut iced = 0;
    for (level, seed) in (0..60).map(|round| ([1, 3, 5, 6][round % 4], round as u64)) {
        let mut game = with(&on_level(level, seed), json!({"bombs": 3}));
        game.apply(Command::StartClock);
        pass(&mut game, 9000);
        let left = left_ms(&game);
        let pairs = game.pairs_left();
        for link in 1..=3 {
            let tiles: Vec<_> = game.board().tiles().map(|(cell, _)| cell).collect();
            let target = tiles[random.below(tiles.len())];
            iced += usize::from(game.board().spot(target).mark() == Mark::Ice);
            let events = game.apply(Command::Bomb(target));
            assert!(
                matches!(&events[0], Event::Matched(matched) if matched.link.is_none() && matched.pair[1] == target)
            );
            assert_eq!((game.outlook(), game.combo().length()), (Some(Outlook::Winnable), link), "{level} {seed}");
        }
        assert_eq!((left_ms(&game), game.pairs_left()), (left, pairs - 3));
        assert_eq!(game.check(Command::Bomb(cell(0, 0))), Err(Refusal::NoneLeft(Prop::Bomb)));
        assert_eq!(loaded(&stored(&game)).as_ref(), Ok(&game));
    }
    assert!(iced > 5, "{iced}");
}

#[test]
fn rush_has_no_undo_and_other_modes_no_bombs() {
    let mut game = rush(1);
    take_winning_pairs(&mut game, 9);
    assert_eq!([Command::Undo, Command::Redo].map(|command| game.check(command)), [Err(Refusal::NoGoingBack); 2]);
    let refusals = [Command::Bomb(cell(0, 0)), Command::Freeze].map(|command| classic(1).check(command));
    assert_eq!(refusals, [Err(Refusal::NoSuchProp); 2]);
    for (game, changes) in
        [(classic(1), json!({"bombs": 1})), (game.clone(), json!({"freezes": 6})), (game, json!({"maps": []}))]
    {
        assert!(loaded(&stored_with(&game, changes.clone())).is_err(), "{changes}");
    }
}

#[test]
fn a_proof_that_the_board_is_lost_does_not_outlive_a_bomb() {
    let mut game = with_tiles(&rush(1), &[&[5, 5], &[1, 2], &[2, 1], &[3, 4], &[4, 3]]);
    game.learn(&game.board().clone(), Verdict::Lost);
    game.apply(Command::Bomb(cell(1, 0)));
    assert_eq!(game.outlook(), None);
}

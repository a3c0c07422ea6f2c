//! These tests check the review's losing moves against the oracle, and that it claims nothing that it has not proved.

use std::cell::Cell;

use lianliankan_core::rules::board::{Board, Random, Shape, Shift};
use lianliankan_core::rules::review::{Findings, analyse};
use lianliankan_core::rules::tile_game::{Command, Move, Outlook, PlayedMove, Setup, Source, TileGame, Timeline, Wait};
use serde_json::json;

use crate::oracle;
use crate::play::*;

fn findings_of(timeline: &Timeline) -> Findings {
    analyse(timeline, &|| false, &|_| {})
}

fn play_randomly(game: &mut TileGame, random: &mut Random) {
    while let Some(pair) = random_pair(game, random) {
        take(game, pair);
    }
}

/// Asserts that each outlook and each loss is the oracle's, and returns the number of losses.
fn check_against_oracle(timeline: &Timeline) -> usize {
    let shift = timeline.shift.name();
    let grids: Vec<oracle::Grid> = timeline.positions().iter().map(oracle::grid_of).collect();
    let winnable: Vec<bool> = grids.iter().map(|grid| oracle::is_winnable(grid, shift)).collect();
    let findings = findings_of(timeline);
    let outlooks: Vec<Outlook> =
        winnable.iter().map(|&can| if can { Outlook::Winnable } else { Outlook::Lost }).collect();
    assert_eq!(findings.outlooks, outlooks);

    let losing: Vec<usize> =
        (1..grids.len()).rev().filter(|&number| winnable[number - 1] && !winnable[number]).collect();
    assert_eq!(findings.losses.iter().map(|loss| loss.move_number).collect::<Vec<_>>(), losing);
    for loss in &findings.losses {
        let proof = loss.proof.as_ref().unwrap();
        let way_on: Vec<oracle::Move> = proof.way_on.iter().map(|pair| pair.map(Into::into)).collect();
        oracle::assert_clears(&grids[loss.move_number - 1], &way_on, shift);
        let before = &timeline.positions()[loss.move_number - 1];
        let played = timeline.moves[loss.move_number - 1].made.pair().unwrap();
        assert!(proof.partners.iter().all(|&partner| before.are_twins([played[0], partner])));
        assert!([0, 2].contains(&proof.partners.len()));
    }
    losing.len()
}

#[test]
fn the_losing_move_is_the_oracles_under_every_shift() {
    for shift in Shift::ALL {
        let lost_games = (0..).filter_map(|seed| {
            let mut game = free(6, 4, shift, seed);
            play_randomly(&mut game, &mut Random::new(seed));
            game.is_dead_end().then_some(game)
        });
        for game in lost_games.take(4) {
            assert_eq!(check_against_oracle(&game.timeline()), 1, "{shift}");
        }
    }
}

#[test]
fn each_stretch_between_shuffles_has_its_own_losing_move_among_obstacles_too() {
    let shape = Shape::parse(b"xoxkxi\nxvlxox\nxoxxlx\nkxiovx\n.xx...").unwrap();
    let mut checked = 0;
    for seed in 0..3000 {
        let source = if seed % 2 == 0 { Source::OwnMap(shape.clone()) } else { rectangle(6, 4) };
        let mut game = TileGame::new(Setup::free(source, Shift::Left, seed), 0);
        let mut random = Random::new(seed);
        while !game.is_over() {
            play_randomly(&mut game, &mut random);
            game.apply(Command::Shuffle);
        }
        let shuffles = game.moves().count() - game.match_count();
        if shuffles >= 2 && checked < 12 {
            assert_eq!(check_against_oracle(&game.timeline()), shuffles);
            checked += 1;
        }
    }
    assert_eq!(checked, 12);
}

#[test]
fn a_bomb_can_lose_a_board_and_one_that_fails_to_revive_it_has_not() {
    let timeline = |rows: &[&[u8]], moves: Vec<Move>| Timeline {
        dealt: board(rows),
        shift: Shift::None,
        moves: moves.into_iter().map(|made| PlayedMove { made, points: 0, ms: None }).collect(),
        ms: 0,
    };
    let rows: &[&[u8]] = &[&[1, 1, 2, 0, 3], &[1, 2, 1, 0, 3]];
    let bombs = vec![Move::Bomb([cell(0, 0), cell(1, 0)]), Move::Bomb([cell(0, 4), cell(1, 4)])];
    assert_eq!(check_against_oracle(&timeline(rows, bombs)), 1);

    let lost_from_the_start =
        findings_of(&timeline(ONE_MOVE_FROM_A_DEAD_END, vec![Move::Match([cell(0, 0), cell(0, 1)])]));
    let [loss] = &lost_from_the_start.losses[..] else { panic!("{lost_from_the_start:?}") };
    assert_eq!((loss.move_number, loss.is_proved(), loss.better_pair()), (0, true, None));
}

#[test]
fn a_record_whose_shuffle_brings_obstacles_to_a_sliding_board_is_refused() {
    let record = json!({"dealt": [[1, 1, 2, 2]], "log": [[0, {"shuffle": [[1, 1, "2i", 2]]}, 0]]});
    assert!(Timeline::of_record(&serde_json::from_value(record).unwrap(), Shift::Left, 0).is_err());
}

#[test]
fn stuck_tiles_are_named_after_a_wrong_twin() {
    let mut game = own_board(&[&[1, 1, 2], &[1, 2, 1]]);
    take(&mut game, [cell(0, 0), cell(1, 0)]);
    let findings = findings_of(&game.timeline());
    let proof = findings.losses[0].proof.as_ref().unwrap();
    assert_eq!(proof.stuck, [cell(0, 1), cell(0, 2), cell(1, 1), cell(1, 2)]);
    assert!(proof.partners.contains(&cell(0, 1)) && proof.partners.contains(&cell(1, 2)));
}

#[test]
fn an_analysis_that_is_stopped_early_claims_only_what_is_true() {
    let mut game = free(16, 9, Shift::Down, 0);
    for seed in 1.. {
        play_randomly(&mut game, &mut Random::new(seed));
        if game.is_dead_end() {
            break;
        }
        game = free(16, 9, Shift::Down, seed);
    }
    let timeline = game.timeline();
    let truth = findings_of(&timeline);
    let mut unproved = 0;
    for polls in 0..60 {
        let left = Cell::new(polls);
        let findings = analyse(&timeline, &|| left.replace(left.get() - 1) <= 0, &|_| {});
        let agrees = |(found, true_one): (&Outlook, &Outlook)| *found == Outlook::Unsure || found == true_one;
        assert!(findings.outlooks.iter().zip(&truth.outlooks).all(agrees));
        if let Some(loss) = findings.losses.first() {
            assert!(loss.move_number >= truth.losses[0].move_number);
            assert!(!loss.is_proved() || loss.move_number == truth.losses[0].move_number);
            unproved += usize::from(!loss.is_proved());
        }
    }
    assert!(unproved > 0);
}

#[test]
fn a_timeline_leaves_undone_moves_out_and_keeps_each_time_through_a_save() {
    let mut game = free(6, 4, Shift::None, 1);
    for (ms, undoes) in [(1000, false), (5000, true), (2000, false), (300, false)] {
        pass(&mut game, ms);
        take_winning_pair(&mut game);
        if undoes {
            game.apply(Command::Undo);
        }
    }
    pass(&mut game, 4000);
    let timeline = loaded(&stored(&game)).unwrap().timeline();
    assert_eq!(timeline.moves.iter().map(|played| played.ms).collect::<Vec<_>>(), [Some(1000), Some(8000), Some(8300)]);
    let waits = [(1, 7000), (3, 4000), (0, 1000)].map(|(position, ms)| Wait { position, ms });
    assert_eq!(timeline.longest_waits(3), waits);
    assert_eq!(timeline.positions().last(), Some::<&Board>(game.board()));
    assert_eq!(Timeline::of_record(game.record(), Shift::None, 12_300), Ok(timeline));
}

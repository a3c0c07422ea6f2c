//! These tests cover Arcade's random events.

use std::collections::{BTreeMap, BTreeSet};

use lianliankan_core::rules::tile_game::{Command, Difficulty, Event, Luck, TileGame, TileMode};
use serde_json::json;

use crate::play::*;

const PER_THOUSAND: [(Luck, u32); 11] = [
    (Luck::Hints(1), 12),
    (Luck::Hints(2), 5),
    (Luck::Hints(3), 2),
    (Luck::Hints(-1), 8),
    (Luck::Shuffles(1), 6),
    (Luck::Shuffles(2), 2),
    (Luck::Shuffles(-1), 4),
    (Luck::Seconds(7), 20),
    (Luck::Seconds(-7), 12),
    (Luck::Points(2500), 6),
    (Luck::Points(-2500), 3),
];

fn luck_in(events: &[Event]) -> Option<Luck> {
    events.iter().find_map(|event| if let Event::Lucky(luck) = event { Some(*luck) } else { None })
}

/// Plays up to `most` matches along the known solutions, and returns the random event that each brought.
fn luck_of_each_match(mut game: TileGame, most: usize) -> Vec<Option<Luck>> {
    let mut draws = Vec::new();
    while !game.is_over() && draws.len() < most {
        draws.push(luck_in(&take_winning_pair(&mut game)));
        game.apply(Command::NextLevel);
    }
    draws
}

/// Returns an Easy game whose next match brings `luck`, and does not clear the level.
fn game_about_to_draw(luck: Luck) -> TileGame {
    (0..)
        .map(|seed| arcade(Difficulty::Easy, seed))
        .find_map(|mut game| {
            let matches = luck_of_each_match(game.clone(), 40).iter().position(|&drawn| drawn == Some(luck))?;
            take_winning_pairs(&mut game, matches);
            Some(game)
        })
        .unwrap()
}

#[test]
fn events_come_as_often_as_the_table_says() {
    let draws: Vec<_> = (0..250).flat_map(|seed| luck_of_each_match(arcade(Difficulty::Easy, seed), 462)).collect();
    assert_eq!(draws.len(), 115_500);
    let mut counts = BTreeMap::new();
    for luck in draws.iter().flatten() {
        *counts.entry(*luck).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.keys().copied().collect::<BTreeSet<_>>(), PER_THOUSAND.map(|(luck, _)| luck).into());
    for (luck, odds) in PER_THOUSAND {
        let expected = f64::from(odds) * 115.5;
        let deviations = (counts[&luck] - expected) / expected.sqrt();
        assert!(deviations.abs() < 3.5, "{luck:?} came {} times, not about {expected}", counts[&luck]);
    }
}

#[test]
fn each_event_changes_its_own_counter_and_never_below_the_floor() {
    for (luck, _) in PER_THOUSAND {
        let game = game_about_to_draw(luck);
        let points = i64::from(game.level()) * 100;
        for (count, score, ms) in [(5, 9000, 60_000), (0, 0, 1)] {
            let clock = json!({"started": true, "spent_ms": 0, "left_ms": ms});
            let mut game = with(&game, json!({"hints": count, "shuffles": count, "score": score, "clock": clock}));
            assert_eq!(luck_in(&take_winning_pair(&mut game)), Some(luck));

            let mut expected = [count, count, score + points, ms + 3000];
            let (counter, change, floor) = match luck {
                Luck::Hints(change) => (0, change, 0),
                Luck::Shuffles(change) => (1, change, 0),
                Luck::Points(change) => (2, change, 0),
                Luck::Seconds(change) => (3, change * 1000, 1000),
            };
            expected[counter] = (expected[counter] + i64::from(change)).max(floor);
            let (hints, shuffles) = allowance(&game);
            assert_eq!([hints, shuffles, game.score(), left_ms(&game) as u32].map(i64::from), expected, "{luck:?}");
            assert_eq!(luck.is_good(), change > 0);
        }
    }
}

#[test]
fn a_match_never_takes_back_time_that_luck_put_above_the_limit() {
    let clock = json!({"started": true, "spent_ms": 0, "left_ms": 247_000});
    let mut game = with(&arcade(Difficulty::Easy, 1), json!({"clock": clock}));
    assert_eq!(luck_in(&take_winning_pair(&mut game)), None);
    assert_eq!(left_ms(&game), 247_000);
}

#[test]
fn only_arcade_has_events_and_its_seed_repeats_them() {
    for game in every_mode(1) {
        let draws = luck_of_each_match(game.clone(), 300);
        assert_eq!(draws.iter().any(Option::is_some), game.setup().mode == TileMode::Arcade);
        assert_eq!(draws, luck_of_each_match(TileGame::new(game.setup().clone(), 99), 300));
    }
}

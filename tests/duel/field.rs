//! Rounds to test on, and ways to play them.

#![allow(dead_code, reason = "the benchmark uses only a part")]

use lianliankan_core::rules::duel::{
    Action, Choices, EntryError, Level, Lineup, LogEntry, LogEvent, Options, Round, RoundConfig, TimedAction,
};

/// A line-up of `count` people and no rivals.
pub fn people(count: usize, options: Options) -> Lineup {
    let mut lineup = Lineup::new("Host".into(), &Choices { rivals: Vec::new(), options });
    for seat in 1..count {
        lineup.admit(format!("Guest {seat}"), None);
    }
    lineup
}

/// A new round between `count` people.
pub fn round_of(count: usize, seed: u64) -> Round {
    Round::new(RoundConfig::of_next_round(&people(count, Options::default()), seed)).unwrap()
}

/// Plays a round to its end, with a rival of each of the `levels` and no person.
pub fn play_rivals(levels: &[Level], options: Options, seed: u64) -> Round {
    let mut config =
        RoundConfig::of_next_round(&Lineup::new(String::new(), &Choices { rivals: levels.to_vec(), options }), seed);
    config.members.remove(0);
    let mut round = Round::new(config).unwrap();
    while let Some(entry) = round.next_automatic_entry() {
        assert_eq!(round.append(entry), Ok(()), "{entry:?}");
    }
    round
}

/// The mean time in milliseconds that a seat took for a pair.
pub fn pace(round: &Round, seat: usize) -> f64 {
    let board = &round.racers()[seat].board;
    board.ms() as f64 / board.pairs_taken() as f64
}

/// Appends an action that reaches the host with no delay.
pub fn append_action(round: &mut Round, seat: usize, ms: u64, action: Action) -> Result<(), EntryError> {
    round.append(LogEntry { at: ms, seat, event: LogEvent::Action(TimedAction { ms, action }) })
}

pub fn take_pairs(round: &mut Round, seat: usize, ms: u64, count: usize) {
    for _ in 0..count {
        let pair = round.racers()[seat].board.game().winning_pair().unwrap();
        append_action(round, seat, ms, Action::Match(pair)).unwrap();
    }
}

/// Appends every automatic entry that is due by the time `ms`.
pub fn wait_until(round: &mut Round, ms: u64) {
    while let Some(entry) = round.next_automatic_entry().filter(|entry| entry.at <= ms) {
        round.append(entry).unwrap();
    }
}

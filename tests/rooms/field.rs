//! Rounds to test on, and ways to play them.

#![allow(dead_code, reason = "the benchmark uses only a part")]

use lianliankan_core::room::person;
use lianliankan_core::rules::round::{
    Action, Choices, EntryError, Kind, Level, Lineup, LogEntry, LogEvent, Member, Options, Round, RoundConfig,
    Situation, TimedAction,
};

/// A line-up of `count` people and no rivals.
pub fn people(count: usize, options: Options) -> Lineup {
    let mut lineup = Lineup::new(Kind::Duel, person("Host", 0), &Choices::no_rivals(options));
    for seat in 1..count {
        lineup.add(person(&format!("Guest {seat}"), 0));
    }
    lineup
}

/// A new round between `count` people.
pub fn round_of(count: usize, seed: u64) -> Round {
    Round::new(RoundConfig::of_next_round(&people(count, Options::default()), seed)).unwrap()
}

/// Plays a round to its end, with a rival of each of the `levels` and no person.
pub fn play_rivals(levels: &[Level], options: Options, seed: u64) -> Round {
    let mut config = RoundConfig::of_next_round(
        &Lineup::new(Kind::Duel, Member::default(), &Choices { rivals: levels.to_vec(), options }),
        seed,
    );
    config.members.remove(0);
    let mut round = Round::new(config).unwrap();
    while let Some(entry) = round.next_automatic_entry(&Situation::default()) {
        assert_eq!(round.append(entry), Ok(()), "{entry:?}");
    }
    round
}

/// The mean time in milliseconds that a seat took for a pair.
pub fn pace(round: &Round, seat: usize) -> f64 {
    let board = round.board_of(seat);
    board.ms() as f64 / board.pairs_taken() as f64
}

/// Appends an action that reaches the host with no delay.
pub fn append_action(round: &mut Round, seat: usize, ms: u64, action: Action) -> Result<(), EntryError> {
    round.append(LogEntry { at: ms, seat, event: LogEvent::Action(TimedAction { ms, action }) })
}

pub fn take_pairs(round: &mut Round, seat: usize, ms: u64, count: usize) {
    for _ in 0..count {
        let pair = round.board_of(seat).game().winning_pair().unwrap();
        append_action(round, seat, ms, Action::Match(pair)).unwrap();
    }
}

/// Appends every automatic entry that is due by the time `ms`.
pub fn wait_until(round: &mut Round, ms: u64) {
    while let Some(entry) = round.next_automatic_entry(&Situation::default()).filter(|entry| entry.at <= ms) {
        round.append(entry).unwrap();
    }
}

/// A new Together round between `count` people, after `run` boards in a row.
pub fn together_of(count: usize, run: u32, seed: u64) -> Round {
    let mut lineup = people(count, Options::default());
    lineup.kind = Kind::Together;
    lineup.run = run;
    Round::new(RoundConfig::of_next_round(&lineup, seed)).unwrap()
}

/// The boards that simulated players clear in a row, each taking a random pair at this pace and using no item.
pub fn simulated_run(count: usize, pace_ms: u64, seed: u64) -> u32 {
    let is_cleared = |run: u32| {
        let mut round = together_of(count, run, 100 * seed + u64::from(run));
        while let Some(time_up) = round.next_automatic_entry(&Situation::default()) {
            let matches = (0..count).filter_map(|seat| {
                let timed = round.next_action_together(seat, pace_ms, &[])?;
                Some(LogEntry { at: timed.ms, seat, event: LogEvent::Action(timed) })
            });
            let next = [time_up].into_iter().chain(matches).min_by_key(|entry| entry.at).unwrap();
            round.append(next).unwrap();
        }
        round.is_cleared()
    };
    (0..).find(|&run| !is_cleared(run)).unwrap()
}

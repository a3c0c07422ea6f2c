//! Rounds to test on, and ways to play them.

#![allow(dead_code, reason = "the benchmark uses only a part")]

use lianliankan::internals::rules::duel::{Act, Action, Choices, Deed, Entry, Level, Lineup, Options, Round, Terms};

pub fn people(count: usize, options: Options) -> Lineup {
    let mut lineup = Lineup::new("Host".into(), &Choices { rivals: Vec::new(), options });
    (1..count).for_each(|seat| _ = lineup.admit(format!("Guest {seat}"), None));
    lineup
}

pub fn round_of(count: usize, seed: u64) -> Round {
    Round::new(Terms::of_next_round(&people(count, Options::default()), seed)).unwrap()
}

/// The computer plays every seat, to the end.
pub fn rivals(levels: &[Level], options: Options, seed: u64) -> Round {
    let mut terms =
        Terms::of_next_round(&Lineup::new(String::new(), &Choices { rivals: levels.to_vec(), options }), seed);
    terms.members.remove(0);
    let mut round = Round::new(terms).unwrap();
    while let Some(entry) = round.next_by_itself() {
        assert!(round.enter(entry), "{entry:?}");
    }
    round
}

/// Milliseconds for a pair, at one seat.
pub fn pace(round: &Round, seat: usize) -> f64 {
    let lane = &round.racers()[seat].lane;
    lane.ms() as f64 / lane.acts().iter().filter(|act| act.action.takes_pair()).count() as f64
}

pub fn act(round: &mut Round, seat: usize, ms: u64, action: Action) -> bool {
    round.enter(Entry { at: ms, seat, deed: Deed::Act(Act { ms, action }) })
}

pub fn take_pairs(round: &mut Round, seat: usize, ms: u64, count: usize) {
    for _ in 0..count {
        let pair = round.racers()[seat].lane.game().winning_pair().unwrap();
        assert!(act(round, seat, ms, Action::Match(pair)));
    }
}

pub fn wait_until(round: &mut Round, ms: u64) {
    while let Some(entry) = round.next_by_itself().filter(|entry| entry.at <= ms) {
        assert!(round.enter(entry));
    }
}

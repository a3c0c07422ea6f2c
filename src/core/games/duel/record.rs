//! What a round that has ended, or is given up, leaves in the player's statistics.

use std::collections::BTreeSet;

use crate::profile::{Played, Profile, Tally};
use crate::room::Race;
use crate::rules::duel::{Level, Lineup};
use crate::rules::ranking::{AttemptState, Showing};

pub(super) const NAME: &str = "duel";
const AGAINST_PEOPLE: &str = "duel-people";

/// The name under which the rounds against a level are counted.
fn against(level: Level) -> &'static str {
    match level {
        Level::Beginner => "duel-beginner",
        Level::Casual => "duel-casual",
        Level::Strong => "duel-strong",
        Level::Master => "duel-master",
    }
}

/// Closes the attempt at a round, and counts the round unless it had no result.
pub(super) fn note(race: &Race, lineup: &Lineup, attempt: AttemptState, profile: &mut Profile) {
    let is_ranked = profile.judge_result(&attempt).is_ok();
    let has_ended_elsewhere = profile.progress.seen.has_ended(attempt.game);
    let names = names_of_opponents(race, lineup);
    if race.has_result() && !attempt.is_known && !has_ended_elsewhere && !names.is_empty() {
        let pairs = race.ahead.pairs_taken();
        // A round that has lost its rank still counts as played, or losing the rank would be a way out of a loss.
        let has_won = is_ranked && race.round.has_won(race.own);
        let tally = Tally {
            games: 1,
            wins: has_won.into(),
            pairs,
            ms: race.round.ms(),
            longest_combo: race.ahead.game().combo().longest(),
        };
        let pace = race.ahead.ms().checked_div(pairs).and_then(|pace| pace.try_into().ok());
        for name in names.into_iter().chain([NAME]) {
            profile.note_played(name, Played { game: attempt.game, tally, result: pace });
        }
    }
    profile.close_attempt(AttemptState { showing: Showing::Over, ..attempt });
}

/// Leaves out whoever has lost the connection, since that seat may be further on than the log shows.
fn names_of_opponents(race: &Race, lineup: &Lineup) -> BTreeSet<&'static str> {
    let terms = race.round.config();
    let mut names = BTreeSet::new();
    for (seat, member) in terms.members.iter().enumerate() {
        let is_away = lineup.member(member.id).is_some_and(|member| member.away);
        if terms.are_opponents(race.own, seat) && race.round.has_raced(seat) && !is_away {
            names.insert(member.level().map_or(AGAINST_PEOPLE, against));
        }
    }
    names
}

//! What a round that has ended, or is given up, leaves in the player's statistics.

use crate::games::environment::fresh_id;
use crate::profile::{Played, Profile, Tally};
use crate::room::Race;
use crate::rules::board::Random;
use crate::rules::duel::Level;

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

/// A round that two copies have opened from one file has the same `stored_as` in both, and so counts once.
pub(super) fn note(race: &Race, stored_as: Option<u64>, profile: &mut Profile) {
    let (round, terms) = (&race.round, race.round.terms());
    let pairs = race.ahead.acts().iter().filter(|act| act.action.takes_pair()).count() as u64;
    let (wins, longest_combo) = (round.has_won(race.own).into(), race.ahead.game().combo().longest());
    let played = Played {
        game: stored_as.map_or_else(fresh_id, |id| id ^ (Random::new(terms.seed).next_u64() >> 11)),
        tally: Tally { games: 1, wins, pairs, ms: round.ms(), longest_combo },
        result: race.ahead.ms().checked_div(pairs).and_then(|pace| pace.try_into().ok()),
    };
    let opponents = terms.members.iter().enumerate().filter(|&(seat, _)| terms.are_opponents(race.own, seat));
    let names = opponents.map(|(_, member)| member.rival.map_or(AGAINST_PEOPLE, |rival| against(rival.level)));
    names.chain([NAME]).for_each(|name| profile.note_played(name, played));
}

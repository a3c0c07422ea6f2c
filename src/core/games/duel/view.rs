//! A duel as the window shows it. Places count from the player's own.

use super::controller::Duel;
use crate::room::{COUNTDOWN_MS, Race, Room};
use crate::rules::duel::{Member, RoundConfig};
use crate::rules::tile_game::Attack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    /// The host has not answered yet.
    Joining,
    /// With the seconds that are left.
    Countdown(u64),
    Racing,
    Result,
}

/// One seat. In the lobby only the first two fields are set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contestant {
    pub member: Member,
    pub is_host: bool,
    pub tiles_left: usize,
    /// From 0.
    pub rank: usize,
    pub combo: u32,
    pub is_out: bool,
    pub idle_seconds: Option<u64>,
    /// The attack that is on its way, and who threw it, unless the player did.
    pub threat: Option<(Attack, Option<Member>)>,
    pub can_be_hit: bool,
    /// The player's next attack would go there.
    pub is_target: bool,
    /// By the player's choice, and not because it leads.
    pub is_aimed_at: bool,
    pub has_won: bool,
}

impl Duel {
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn stage(&self) -> Stage {
        match self.race() {
            None if self.room.table().lineup.members.is_empty() => Stage::Joining,
            None => Stage::Lobby,
            Some(race) if race.round.is_over() => Stage::Result,
            Some(race) if race.has_started() => Stage::Racing,
            Some(race) => Stage::Countdown((COUNTDOWN_MS - race.clock_ms).div_ceil(1000)),
        }
    }

    /// Of the round on show.
    pub fn terms(&self) -> Option<&RoundConfig> {
        self.race().map(|race| race.round.config())
    }

    pub fn has_winner(&self) -> bool {
        self.race().is_some_and(|race| race.round.winner().is_some())
    }

    /// Whether the round on show can enter the player's record.
    pub fn has_result(&self) -> bool {
        self.race().is_some_and(Race::has_result)
    }

    /// Whether the player's team has won, which it can after the player went out.
    pub fn is_on_winning_side(&self) -> bool {
        self.race().is_some_and(|race| race.round.is_on_winning_side(race.own))
    }

    pub fn is_warned(&self) -> bool {
        self.race().is_some_and(|race| race.warning().is_some())
    }

    pub fn seat_count(&self) -> usize {
        self.terms().map_or(&self.room.table().lineup.members, |terms| &terms.members).len()
    }

    /// The places, winner first.
    pub fn ranking(&self) -> impl Iterator<Item = usize> {
        self.race().into_iter().flat_map(|race| race.round.standings()).map(|seat| self.seats.place_of(seat))
    }

    pub fn contestant(&self, place: usize) -> Option<Contestant> {
        let (lineup, count) = (&self.room.table().lineup, Some(self.seat_count()).filter(|&count| place < count)?);
        let Some(race) = self.race() else {
            let seat = (lineup.seat_of(self.room.table().own_id)? + place) % count;
            return Some(Contestant {
                member: lineup.members[seat].clone(),
                is_host: seat == 0,
                ..Contestant::default()
            });
        };
        let (round, seat) = (&race.round, (race.own + place) % count);
        let (racer, began_as) = (&round.racers()[seat], &round.config().members[seat]);
        // The tally is the line-up's, unless the member has left it.
        let gone =
            Member { wins: began_as.wins.saturating_add(round.has_won(seat).into()), ready: false, ..began_as.clone() };
        let member = lineup.member(began_as.id).map_or(gone, |now| Member { blue: began_as.blue, ..now.clone() });
        let is_open = round.config().props && !round.is_over() && round.is_in(race.own);
        let is_target = is_open && round.target_of(race.own, self.target) == Some(seat);
        Some(Contestant {
            member,
            is_host: seat == 0,
            tiles_left: if round.is_over() { &racer.board } else { race.lane(seat) }.tiles_left(),
            rank: round.standings().iter().position(|&other| other == seat)?,
            combo: race.lane(seat).combo_at(race.ms()),
            is_out: !round.is_in(seat),
            idle_seconds: race.idle_seconds(seat),
            threat: race.threat(seat).map(|strike| {
                (strike.attack, (strike.from != race.own).then(|| round.config().members[strike.from].clone()))
            }),
            can_be_hit: is_open && round.target_of(race.own, Some(seat)) == Some(seat),
            is_target,
            is_aimed_at: is_target && self.target == Some(seat),
            has_won: round.has_won(seat),
        })
    }
}

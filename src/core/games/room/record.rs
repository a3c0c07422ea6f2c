//! What a round that has ended, or is given up, leaves in the player's statistics, rating and best run.

use std::collections::BTreeSet;

use super::game::RoomGame;
use crate::events::Event;
use crate::games::context::Context;
use crate::games::seat::Attention;
use crate::profile::{Played, Profile, Tally};
use crate::room::LocalRound;
use crate::rules::board::Random;
use crate::rules::ranking::{AttemptState, Showing};
use crate::rules::round::{Encounter, Kind, Level};

const AGAINST_PEOPLE: &str = "duel-people";

pub(super) const fn mode_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Duel => "duel",
        Kind::Together => "together",
    }
}

/// The name under which the rounds against a level are counted.
fn against(level: Level) -> &'static str {
    match level {
        Level::Beginner => "duel-beginner",
        Level::Casual => "duel-casual",
        Level::Strong => "duel-strong",
        Level::Master => "duel-master",
    }
}

impl RoomGame {
    /// A watcher makes no attempt.
    pub(super) fn present_attempt(&self) -> Option<AttemptState> {
        let local = self.round_on_show().filter(|local| local.has_started())?;
        let config = local.round.config();
        let showing = if local.round.is_over() {
            Showing::Over
        } else if self.room.is_live() || self.attention == Attention::Playing {
            Showing::Timed
        } else {
            Showing::Hidden
        };
        Some(AttemptState {
            mode: mode_name(self.mode),
            // Two windows that have opened one stored round give it the same id.
            game: self.id ^ (Random::new(config.seed).next_u64() >> 11),
            ms: local.ms(),
            showing,
            is_known: config.seeded,
            forfeit: self.notes.forfeit,
            ..local.round.board_of(local.own_seat?).game().attempt(true)
        })
    }

    pub(super) fn record_unfinished_round(&self, context: &mut Context) {
        if self.room.state().is_running() {
            self.record_round(&mut context.profile);
        }
    }

    pub(super) fn record_finished_round(&mut self, context: &mut Context) {
        let has_won = self.record_round(&mut context.profile);
        let Some(config) = self.round_on_show().map(|local| local.round.config()) else { return };
        // The host's run may have begun before the player came, or on a map that the host chose.
        let adds_to_run = has_won && config.counts_for_run();
        let run = if adds_to_run { self.own_run.min(config.run).saturating_add(1) } else { 0 };
        self.own_run = run;
        if run > context.profile.rooms.best_run {
            context.profile.change_rooms(move |history| history.best_run = history.best_run.max(run));
            if self.attention != Attention::Away {
                context.emit(Event::NewRecord);
            }
        }
    }

    /// Closes the attempt at a round, and counts the round unless it had no result. Returns whether it counts as won.
    fn record_round(&self, profile: &mut Profile) -> bool {
        let Some((local, attempt)) = self.round_on_show().zip(self.present_attempt()) else { return false };
        let Some(seat) = local.own_seat else { return false };
        let is_ranked = profile.judge_result(&attempt).is_ok();
        let counts = local.has_result() && !attempt.is_known && !profile.progress.seen.has_ended(attempt.game);
        // A round that has lost its rank still counts as played, or losing the rank would be a way out of a loss.
        let has_won = counts && is_ranked && local.round.has_won(seat);
        if counts {
            let played = played(local, seat, attempt.game, has_won);
            match local.round.config().kind {
                Kind::Duel => self.note_duel(local, seat, played, is_ranked, profile),
                Kind::Together => profile.note_played(mode_name(Kind::Together), played),
            }
        }
        profile.close_attempt(AttemptState { showing: Showing::Over, ..attempt });
        has_won
    }

    fn note_duel(&self, local: &LocalRound, seat: usize, played: Played, is_ranked: bool, profile: &mut Profile) {
        let encounters = self.encounters(local, seat, is_ranked);
        if encounters.is_empty() {
            return;
        }
        let config = local.round.config();
        let mut names = BTreeSet::from([mode_name(Kind::Duel)]);
        for encounter in &encounters {
            match encounter.level {
                Some(_) if !config.is_rated() => {}
                level => names.extend([level.map_or(AGAINST_PEOPLE, against)]),
            }
        }
        for name in names {
            profile.note_played(name, played);
        }
        if config.is_rated() {
            profile.change_rooms(move |history| history.rate(played.game, &encounters));
        }
    }

    /// Leaves out whoever has lost the connection, since that seat may be further on than the log shows.
    fn encounters(&self, local: &LocalRound, seat: usize, is_ranked: bool) -> Vec<Encounter> {
        let round = &local.round;
        let standings = round.standings();
        let rank_of = |seat| standings.iter().position(|&other| other == seat);
        let has_finished = is_ranked && round.is_over() && round.is_in(seat);
        let mut encounters = Vec::new();
        for (other, member) in round.config().members.iter().enumerate() {
            let is_away = self.room.state().lineup.member(member.id).is_some_and(|member| member.away);
            if round.config().are_opponents(seat, other) && round.has_raced(other) && !is_away {
                let is_ahead = round.has_won(seat) || !round.config().teams && rank_of(seat) < rank_of(other);
                encounters.push(Encounter { level: member.level(), is_won: has_finished && is_ahead });
            }
        }
        encounters
    }
}

fn played(local: &LocalRound, seat: usize, game: u64, has_won: bool) -> Played {
    let own = &local.round.seats()[seat];
    let longest_combo = local.round.board_of(seat).game().combo().longest();
    let tally = Tally { games: 1, wins: has_won.into(), pairs: own.pairs, ms: local.round.ms(), longest_combo };
    // A Duel's board runs on the player's own clock, and Together's round has been checked against that.
    let ms = if local.is_together() { local.round.ms() } else { local.round.board_of(seat).ms() };
    Played { game, tally, result: ms.checked_div(own.pairs).and_then(|pace| pace.try_into().ok()) }
}

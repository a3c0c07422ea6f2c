//! A room as the window shows it. Places count from the player's seat, or from the one that a watcher follows.

use super::game::RoomGame;
use crate::room::{COUNTDOWN_MS, LocalRound, Room};
use crate::rules::board::Cell;
use crate::rules::round::{Member, Round};
use crate::rules::tile_game::Attack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    /// The host has not answered yet.
    Joining,
    /// The round begins in this many seconds.
    Countdown(u64),
    Playing,
    Result,
}

/// One seat. In the lobby only the first three fields are set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    pub member: Member,
    pub is_own: bool,
    /// The seat's index, which is the same in every window.
    pub seat: usize,
    pub tiles_left: usize,
    pub pairs: u64,
    /// The position in the standings, from 0.
    pub rank: usize,
    pub combo: u32,
    pub selected: Option<Cell>,
    pub is_out: bool,
    pub is_fogged: bool,
    pub idle_seconds: Option<u64>,
    /// The attack that is on its way.
    pub threat: Option<Attack>,
    /// Whoever threw that attack, unless the player did.
    pub thrower: Option<Member>,
    pub can_be_hit: bool,
    /// Whether the player's next attack would go there.
    pub is_target: bool,
    /// Whether it is the target by the player's choice, and not because it leads.
    pub is_aimed_at: bool,
    pub has_won: bool,
}

impl RoomGame {
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn stage(&self) -> Stage {
        match self.round_on_show() {
            None if self.room.state().own_member().is_none() => Stage::Joining,
            None => Stage::Lobby,
            Some(local) if local.round.is_over() => Stage::Result,
            Some(local) if local.has_started() => Stage::Playing,
            Some(local) => Stage::Countdown((COUNTDOWN_MS - local.clock_ms).div_ceil(1000)),
        }
    }

    /// The round on show.
    pub fn round(&self) -> Option<&Round> {
        self.round_on_show().map(|local| &local.round)
    }

    /// Whether the round on show can enter the player's record.
    pub fn has_result(&self) -> bool {
        self.round_on_show().is_some_and(LocalRound::has_result)
    }

    /// Whether the player's team has won, which it can after the player went out.
    pub fn is_on_winning_side(&self) -> bool {
        self.round_on_show().is_some_and(|local| local.own_seat.is_some_and(|own| local.round.is_on_winning_side(own)))
    }

    pub fn is_warned(&self) -> bool {
        self.round_on_show().is_some_and(|local| local.warning().is_some())
    }

    pub fn is_watching(&self) -> bool {
        let state = self.room.state();
        match self.round_on_show() {
            Some(local) => local.own_seat.is_none(),
            None => state.own_member().is_some() && !state.lineup.has_seat(state.own_id),
        }
    }

    pub fn is_inviting(&self) -> bool {
        self.room.is_on_internet() && self.room.invite().is_none()
    }

    pub fn is_browsing(&self) -> bool {
        self.browser.is_some()
    }

    /// Those who have a seat in the round on show, or else in the lobby.
    pub fn seated(&self) -> &[Member] {
        self.round().map_or(&self.room.state().lineup.members, |round| &round.config().members)
    }

    /// The places in the order of the standings.
    pub fn ranking(&self) -> Vec<usize> {
        let standings = self.round().map(Round::standings).unwrap_or_default();
        standings.into_iter().map(|seat| self.boards.place_of(seat)).collect()
    }

    /// The place of the seat that made the last match.
    pub fn last_matcher(&self) -> Option<usize> {
        self.boards.last_matcher.map(|seat| self.boards.place_of(seat))
    }

    pub fn seat_view(&self, place: usize) -> Option<SeatView> {
        let seated = self.seated();
        if place >= seated.len() {
            return None;
        }
        if let Some(local) = self.round_on_show() {
            return Some(self.seat_in_round(self.boards.seat_at(place), local));
        }
        let own_id = self.room.state().own_id;
        let seat = (seated.iter().position(|member| member.id == own_id).unwrap_or(0) + place) % seated.len();
        Some(SeatView { member: seated[seat].clone(), is_own: seated[seat].id == own_id, seat, ..SeatView::default() })
    }

    fn seat_in_round(&self, seat: usize, local: &LocalRound) -> SeatView {
        let round = &local.round;
        let began_as = &round.config().members[seat];
        // The tally is the line-up's, unless the member has left it.
        let member = match self.room.state().lineup.member(began_as.id) {
            Some(now) => Member { blue: began_as.blue, head_start: began_as.head_start, ..now.clone() },
            None => Member {
                wins: began_as.wins.saturating_add(round.has_won(seat).into()),
                ready: false,
                ..began_as.clone()
            },
        };
        let is_own = local.own_seat == Some(seat);
        let thrower_seat = local.active_seat().filter(|_| round.config().props);
        let is_hit_by_aiming = |aim| thrower_seat.is_some_and(|own| round.target_of(own, aim) == Some(seat));
        let threat = local.threat(seat);
        let board = local.board(seat);
        SeatView {
            member,
            is_own,
            seat,
            tiles_left: board.tiles_left(),
            pairs: local.pairs_of(seat),
            rank: round.standings().iter().position(|&other| other == seat).unwrap_or_default(),
            combo: board.combo_at(local.ms()),
            selected: local.selection_of(seat).filter(|_| !is_own),
            is_out: !round.is_in(seat),
            is_fogged: !round.is_over() && board.is_fogged_at(local.ms()),
            idle_seconds: local.idle_seconds(seat),
            threat: threat.map(|pending| pending.attack),
            thrower: threat
                .filter(|pending| local.own_seat != Some(pending.from))
                .map(|pending| round.config().members[pending.from].clone()),
            can_be_hit: is_hit_by_aiming(Some(seat)),
            is_target: is_hit_by_aiming(self.notes.target),
            is_aimed_at: is_hit_by_aiming(self.notes.target) && self.notes.target == Some(seat),
            has_won: round.has_won(seat),
        }
    }
}

//! A room as the session knows it.

use super::document::StoredRoom;
use super::game::RoomGame;
use super::record::mode_name;
use super::updates::SECOND;
use crate::events::OWN_SEAT;
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, Game, GameStatus, Input, PausePolicy};
use crate::games::seat::{Attention, Seat};
use crate::rules::ranking::{AttemptState, Unranked};
use crate::storage::Contents;

impl Controller for RoomGame {
    fn mode(&self) -> &'static str {
        mode_name(self.mode)
    }

    fn id(&self) -> u64 {
        self.id
    }

    fn status(&self, _context: &Context) -> GameStatus {
        match self.round_on_show() {
            _ if self.is_live() => GameStatus::InProgress,
            Some(local) if local.round.is_over() => GameStatus::Over,
            Some(local) if local.has_started() => GameStatus::InProgress,
            _ => GameStatus::Untouched,
        }
    }

    fn pause_policy(&self) -> PausePolicy {
        if self.can_pause() { PausePolicy::Timed } else { PausePolicy::Unstarted }
    }

    fn can_pause(&self) -> bool {
        self.room.state().is_running() && !self.is_live()
    }

    fn is_live(&self) -> bool {
        self.room.is_live()
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        let mut waits = vec![self.room.ms_until_next_change()];
        if let Some(local) = self.room.state().running() {
            waits.push(Some(SECOND - local.clock_ms % SECOND));
            let threat = local.own_seat.and_then(|seat| local.threat(seat));
            waits.push(threat.map(|attack| attack.warns_at().saturating_sub(local.ms())).filter(|&ms| ms > 0));
            // A countdown that waits for the host's word at its last millisecond needs no waking.
            let is_ticking = |seat: &&Seat| local.has_started() && seat.game.clock().left_ms != Some(1);
            waits.push(self.boards.seats.first().filter(is_ticking).and_then(Seat::ms_until_next_change));
        }
        waits.into_iter().flatten().min()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        self.attention = attention;
        let at_seat = match self.round_on_show() {
            _ if attention == Attention::Away => attention,
            None => Attention::Away,
            // No one sees the tiles before the start.
            Some(local) if !local.has_started() => Attention::Covered,
            Some(_) if self.is_live() => Attention::Playing,
            Some(_) => attention,
        };
        self.boards.set_attention(at_seat, context.waker());
        self.emit_board_events(context);
        Change::None
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        let ms = if self.is_live() || self.attention == Attention::Playing { ms } else { 0 };
        self.run(|room| room.pass(ms), context)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        let change = match input {
            Input::Seat(OWN_SEAT, input) => self.handle_seat_input(input),
            Input::Room(input) => {
                self.handle_room_input(input, context);
                Change::Major
            }
            _ => Change::None,
        };
        let is_stored = !self.is_live() || change == Change::Major;
        self.run(|room| room.pass(0), context).max(if is_stored { change } else { Change::None })
    }

    fn attempt(&self, _context: &Context) -> Option<AttemptState> {
        self.present_attempt()
    }

    fn forfeit(&mut self, reason: Unranked) {
        self.notes.forfeit = Some(reason);
    }

    fn count_missed_time(&mut self, ms: u64, context: &mut Context) -> Change {
        self.run(|room| room.pass_unheard(ms), context)
    }

    fn contents(&self) -> Option<Contents> {
        Some(Contents::of(&match &self.lineup_at_home {
            Some(lineup) => StoredRoom::new(self.id, lineup, None),
            None => StoredRoom {
                own_run: self.own_run,
                ..StoredRoom::new(self.id, &self.room.state().lineup, self.room.state().running())
            },
        }))
    }

    fn seats(&self) -> &[Seat] {
        self.round_on_show().map_or(&[], |_| &self.boards.seats)
    }

    fn begin(&mut self, context: &mut Context) {
        if let Some(input) = self.first_input.take() {
            self.handle_access(input, context);
        }
    }

    fn give_up(&self, context: &mut Context) {
        self.record_unfinished_round(context);
    }

    fn successor(&self, context: &mut Context) -> Option<Game> {
        let game = RoomGame::in_lobby(self.mode, None, context);
        // A second person at the window is not among the stored choices, so their round is set up in the lobby.
        let needs_lobby = self.is_live() || self.room.state().lineup.members.iter().any(|member| member.at_keyboard);
        Some(Box::new(if needs_lobby { game } else { game.started() }))
    }
}

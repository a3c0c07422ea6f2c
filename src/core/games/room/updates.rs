//! Runs the room, and turns its updates into what the window shows and the profile keeps.

use super::boards::Boards;
use super::game::{RoomGame, RoundNotes};
use super::input::forget_ticket;
use crate::events::RoomEvent;
use crate::games::context::Context;
use crate::games::controller::Change;
use crate::games::seat::Attention;
use crate::net::RoomError;
use crate::room::{COUNTDOWN_MS, Room, Update};
use crate::rules::round::{PendingAttack, PlayerId};

pub(super) const SECOND: u64 = 1000;

impl RoomGame {
    /// Lets the room run, and shows what has come of it.
    pub(super) fn run(&mut self, pass: impl FnOnce(&mut Room) -> Vec<Update>, context: &mut Context) -> Change {
        let updates = pass(&mut self.room);
        let mut change = self.show_updates(updates, context);
        let mut has_changed = change > Change::None;
        if let Some(ms) = self.room.state().running().map(|local| local.ms()) {
            for action in self.boards.keep_time(ms) {
                self.room.act(action);
                change = Change::Move;
            }
            has_changed |= self.warn(context);
            change = change.max(if ms > 0 { Change::Minor } else { Change::None });
        }
        if self.share_selection() || change == Change::Move {
            let updates = self.room.pass(0);
            change = change.max(self.show_updates(updates, context));
            has_changed = true;
        }
        self.emit_board_events(context);
        if self.collect_from_network(context) || has_changed {
            context.emit(RoomEvent::Changed);
        }
        if self.room.is_live() { Change::None } else { change }
    }

    pub(super) fn emit_board_events(&mut self, context: &mut Context) {
        let events = self.boards.take_events();
        // The events would be taken for those of the game on show.
        if self.attention != Attention::Away {
            for event in events {
                context.emit(event);
            }
        }
    }

    /// Tells the room of the player's selection on a shared board. Returns whether it has changed.
    fn share_selection(&mut self) -> bool {
        let selected = self.boards.seats.first().and_then(|seat| seat.pointer.selected);
        let is_sharing = self.room.state().running().is_some_and(|local| local.is_together());
        if !is_sharing || selected == self.notes.shared_selection {
            return false;
        }
        self.notes.shared_selection = selected;
        self.room.select(selected);
        true
    }

    fn show_updates(&mut self, updates: Vec<Update>, context: &mut Context) -> Change {
        // A new round's boards are made from its present state, which already holds the actions that came with it.
        let has_begun = updates.contains(&Update::Began);
        let mut change = Change::None;
        if has_begun {
            self.on_began(context);
        }
        for update in updates {
            let is_major = matches!(update, Update::Began | Update::Over);
            change = change.max(if is_major { Change::Major } else { Change::Minor });
            if !(has_begun && matches!(update, Update::Acted(..))) {
                self.show_update(update, context);
            }
        }
        if let Some(local) = self.room.state().local.as_ref().filter(|_| change > Change::None) {
            self.boards.follow(local);
        }
        change
    }

    fn on_began(&mut self, context: &mut Context) {
        self.boards = self.room.state().local.as_ref().map(Boards::new).unwrap_or_default();
        self.notes = RoundNotes::default();
        // A player who has gone on to a round of their own no longer wants the way back to the last room.
        if !self.room.is_live() {
            forget_ticket(context);
        }
        self.shows_lobby = false;
        self.error = None;
        if self.attention == Attention::Away {
            context.emit(RoomEvent::BeganUnseen);
        }
    }

    fn show_update(&mut self, update: Update, context: &mut Context) {
        let local = self.room.state().local.as_ref();
        let is_own = |seat| local.is_some_and(|local| local.own_seat == Some(seat));
        let member_at = |seat: usize| local.and_then(|local| local.round.config().members.get(seat)).cloned();
        match update {
            Update::Changed | Update::Began => {}
            Update::Admitted(ticket) => {
                context.profile.change_rooms(move |history| history.ticket = Some(ticket.clone()))
            }
            Update::Joined(who) => context.emit(RoomEvent::Joined(who)),
            Update::Left(who) => context.emit(RoomEvent::Left(who)),
            Update::KindChanged(kind) => context.emit(RoomEvent::KindChanged(kind)),
            Update::Said(id, phrase) => self.on_phrase(id, phrase, context),
            Update::Connection { is_lost } => context.emit(RoomEvent::Connection { is_lost }),
            Update::Acted(seat, timed) if local.is_some() => self.boards.show(seat, timed, is_own(seat)),
            Update::Acted(..) => {}
            Update::Thrown(PendingAttack { from, to, attack, .. }) => {
                if let Some(victim) = member_at(to) {
                    let [from_place, to_place] = [from, to].map(|seat| self.boards.place_of(seat));
                    context.emit(RoomEvent::Thrown {
                        from: from_place,
                        to: to_place,
                        is_own: is_own(from),
                        victim,
                        attack,
                    });
                }
            }
            Update::Out(seat, exit) => {
                if let Some(who) = member_at(seat) {
                    context.emit(RoomEvent::Out { who, is_own: is_own(seat), exit });
                }
            }
            Update::Over => self.record_finished_round(context),
            Update::NotListening(error) => {
                self.owes_invite = false;
                if !self.room.is_live() {
                    self.go_home(context);
                }
                self.report(error, context);
            }
            Update::Ended(error) => self.on_ended(error, context),
        }
    }

    fn on_phrase(&self, id: PlayerId, phrase: u8, context: &mut Context) {
        let state = self.room.state();
        let is_own = id == state.own_id;
        if let Some(who) = state.lineup.member(id).filter(|_| is_own || !context.profile.settings.mute_phrases) {
            context.emit(RoomEvent::Said { who: who.clone(), is_own, phrase });
        }
    }

    fn on_ended(&mut self, error: RoomError, context: &mut Context) {
        let had_seat = self.room.state().own_member().is_some();
        let may_come_back = matches!(error, RoomError::HostGone | RoomError::SeatInUse);
        if had_seat && !may_come_back || matches!(error, RoomError::UnknownSeat | RoomError::Removed | RoomError::Foul)
        {
            forget_ticket(context);
        }
        // The result of the last round stays on show.
        if !self.round_on_show().is_some_and(|local| local.round.is_over()) {
            self.go_home(context);
        }
        self.report(error, context);
    }

    /// Warns of the start, an attack, or being idle. Returns whether there is anything new to show.
    fn warn(&mut self, context: &mut Context) -> bool {
        let Some(local) = self.room.state().running() else { return false };
        let second = Some(local.clock_ms / SECOND);
        let warning = local.warning();
        let mut events = Vec::new();
        if self.notes.second != second {
            events.extend((COUNTDOWN_MS / SECOND).checked_sub(local.clock_ms / SECOND).map(RoomEvent::Countdown));
            events.extend(local.own_seat.and_then(|seat| local.idle_seconds(seat)).map(RoomEvent::IdleWarning));
        }
        if let Some(PendingAttack { from, attack, .. }) = warning.filter(|_| warning != self.notes.warned_of) {
            events.push(RoomEvent::Threatened { by: local.round.config().members[from].clone(), attack });
        }
        if self.attention != Attention::Away {
            for event in events {
                context.emit(event);
            }
        }
        let has_changed = self.notes.second != second || self.notes.warned_of != warning;
        self.notes.second = second;
        self.notes.warned_of = warning;
        has_changed
    }
}

//! Carries out what the player does in the lobby and on the board.

use super::boards::Boards;
use super::game::{RoomGame, choices_for, own_member};
use crate::events::{Notice, RoomEvent};
use crate::games::context::Context;
use crate::games::controller::Change;
use crate::games::room_input::RoomInput;
use crate::games::seat::SeatInput;
use crate::profile::{LayoutChoice, Settings, clean_name};
use crate::rules::round::Edit;
use crate::rules::tile_game::Source;

impl RoomGame {
    pub(super) fn handle_room_input(&mut self, input: RoomInput, context: &mut Context) {
        match input {
            RoomInput::Access(input) => self.handle_access(input, context),
            RoomInput::Aim(place) => self.aim(place),
            RoomInput::Say(phrase) => self.room.say(phrase),
            RoomInput::Sit(seated) if self.room.is_live() => self.room.sit(seated),
            RoomInput::Sit(_) => {}
            RoomInput::Edit(edit) => self.edit(edit, context),
            RoomInput::Rename(name) => {
                let name = clean_name(&name);
                self.change_profile(move |settings| name.clone_into(&mut settings.player_name), context);
            }
            RoomInput::ChooseFace(face) => self.change_profile(move |settings| settings.player_face = face, context),
            RoomInput::Leave => {
                self.record_unfinished_round(context);
                if !self.room.is_host() {
                    forget_ticket(context);
                }
                self.go_home(context);
            }
            _ if self.room.state().is_running() => {}
            RoomInput::Ready(_) | RoomInput::ShowLobby if self.room.has_ended() => {
                let error = self.error;
                self.go_home(context);
                self.error = error;
            }
            RoomInput::Ready(ready) => self.room.set_ready(ready && self.room.state().lineup.can_start()),
            RoomInput::ShowLobby => self.shows_lobby = true,
            RoomInput::ChooseMap(name) => self.choose_map(name, context),
        }
        context.emit(RoomEvent::Changed);
    }

    fn change_profile(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static, context: &mut Context) {
        context.profile.change_settings(change);
        let own = own_member(&context.profile.settings);
        self.room.set_profile(own.name, own.face);
    }

    fn choose_map(&mut self, name: String, context: &mut Context) {
        if name.is_empty() {
            return self.edit(Edit::SetMap(None), context);
        }
        match LayoutChoice::named(&name).source(&context.profile.folders.maps()) {
            Ok(Source::Layout(layout)) => self.edit(Edit::SetMap(Some(layout)), context),
            Ok(Source::OwnMap(shape)) => {
                self.edit(Edit::SetOwnMap(shape), context);
                self.own_map_name = name;
            }
            Ok(Source::OwnBoard(_) | Source::Tour | Source::Trail(_)) => {}
            Err((path, fault)) => context.emit(Notice::FileRefused { path, fault }),
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        if self.room.is_live() {
            return self.room.edit(edit);
        }
        // Away from the network each kind has a lobby of its own, whose choices are kept for the next time.
        if !matches!(edit, Edit::SetKind(_)) {
            self.room.edit(edit);
            let mode = self.mode;
            let choices = self.room.state().lineup.choices();
            context.profile.change_settings(move |settings| *choices_for(mode, settings) = choices.clone());
        }
    }

    /// Aiming at a seat twice, or past the last, goes back to the leader.
    fn aim(&mut self, place: Option<usize>) {
        let Some(local) = self.room.state().local.as_ref().filter(|local| !local.is_together()) else { return };
        let count = local.round.seats().len();
        let Some(own) = local.own_seat else {
            self.boards = Boards::starting_with(self.boards.seat_at(place.unwrap_or(1)), local);
            return;
        };
        let places = match (place, self.notes.target) {
            (Some(place), _) => place..count.min(place + 1),
            (None, Some(target)) => self.boards.place_of(target) + 1..count,
            (None, None) => 1..count,
        };
        let can_be_hit = |&seat: &usize| local.round.target_of(own, Some(seat)) == Some(seat);
        let aimed_at = places.map(|place| self.boards.seat_at(place)).find(can_be_hit);
        self.notes.target = aimed_at.filter(|&seat| self.notes.target != Some(seat));
    }

    pub(super) fn handle_seat_input(&mut self, input: SeatInput) -> Change {
        let is_by_keys = matches!(input, SeatInput::SelectAtCursor | SeatInput::Deselect);
        if is_by_keys && let Some(change) = self.play_at_keyboard(input) {
            return change;
        }
        let actions = self.boards.respond(self.notes.target, |seat| seat.handle_input(input));
        for &action in &actions {
            self.room.act(action);
        }
        if actions.is_empty() { Change::None } else { Change::Move }
    }

    /// Plays for the second person at the window, who has a selection of their own. Returns `None` if there is none.
    fn play_at_keyboard(&mut self, input: SeatInput) -> Option<Change> {
        let state = self.room.state();
        let seat = state.seat_in_play(self.room.keyboard_player()?)?;
        let mut selected = state.running()?.selection_of(seat);
        let actions = self.boards.respond(None, |seat| {
            std::mem::swap(&mut seat.pointer.selected, &mut selected);
            let response = seat.handle_input(input);
            std::mem::swap(&mut seat.pointer.selected, &mut selected);
            response
        });
        self.room.select_at_keyboard(selected.filter(|_| actions.is_empty()));
        for &action in &actions {
            self.room.act_at_keyboard(action);
        }
        Some(if actions.is_empty() { Change::None } else { Change::Move })
    }
}

pub(super) fn forget_ticket(context: &mut Context) {
    if let Some(ticket) = context.profile.rooms.ticket.clone() {
        // Another copy of the game may have stored a ticket of its own meanwhile.
        context.profile.change_rooms(move |history| {
            history.ticket.take_if(|stored| *stored == ticket);
        });
    }
}

//! Opens the player's room to others, and joins theirs. Nothing reaches a relay before the player has agreed to it.

use std::net::SocketAddr;

use super::game::{Question, QuestionKind, RoomGame, own_member};
use crate::events::RoomEvent;
use crate::games::context::Context;
use crate::games::room_input::AccessInput;
use crate::net::{Code, Invite, RelayUrl, RoomError};
use crate::room::{Invitation, Room};
use crate::rules::round::{Choices, Lineup};

impl RoomGame {
    pub(super) fn handle_access(&mut self, input: AccessInput, context: &mut Context) {
        // A room of the player's own is free to be replaced between its rounds.
        let is_free = !self.room.is_live() && !self.room.state().is_running();
        let can_open = is_free || self.room.is_live() && self.room.is_host();
        match input {
            AccessInput::Browse(is_browsing) => {
                let own = context.profile.settings.room_address.ip();
                self.browser = is_browsing.then(|| context.network().browse(own, context.waker().clone())).flatten();
            }
            AccessInput::RenewCode => self.room.renew_code(),
            AccessInput::RelayChanged => {
                self.error.take_if(|error| *error == RoomError::NoRelay);
                if self.question.as_ref().is_some_and(|question| question.kind == QuestionKind::Host) {
                    self.question = Some(question_for_host(context));
                }
            }
            AccessInput::Answer(agrees) => match self.question.take() {
                Some(question) if agrees && (is_free || can_open && question.invitation.is_none()) => {
                    self.go_ahead(question, context);
                }
                _ => {}
            },
            AccessInput::OpenToHomeNetwork if can_open && self.room.code().is_none() => {
                self.open_to_home_network(context)
            }
            AccessInput::InviteFriends if self.room.is_on_internet() => self.owes_invite = true,
            AccessInput::InviteFriends if can_open => self.ask_or_go_ahead(question_for_host(context), context),
            _ if !is_free => {}
            AccessInput::JoinByCode { address, code } => match Invite::find_in(&address) {
                Ok(invite) => self.join_by_invite(invite, context),
                Err(RoomError::NoInvite) => self.join(Invitation::by_code(&address, &code), context),
                Err(error) => self.report(error, context),
            },
            AccessInput::JoinByText(text) => match Invite::find_in(&text) {
                Ok(invite) => self.join_by_invite(invite, context),
                Err(error) => self.report(error, context),
            },
            // Whoever gives the command line an invite for their own relay has nothing to be asked.
            AccessInput::JoinByInvite(invite) if context.own_relay().as_ref() == Some(&invite.relay) => {
                self.join(Invitation::by_invite(invite), context);
            }
            AccessInput::JoinByInvite(invite) => self.join_by_invite(invite, context),
            AccessInput::Rejoin => {
                if let Some(ticket) = context.profile.rooms.ticket.clone() {
                    self.join(Invitation::by_ticket(ticket), context);
                }
            }
            AccessInput::OpenToHomeNetwork | AccessInput::InviteFriends => {}
        }
    }

    fn open_to_home_network(&mut self, context: &mut Context) {
        let address = context.profile.settings.room_address;
        let name = own_member(&context.profile.settings).name;
        let mut listening = context.network().listen(address, &name, context.waker().clone());
        if matches!(listening, Err(RoomError::PortInUse)) {
            listening = context.network().listen(SocketAddr::new(address.ip(), 0), &name, context.waker().clone());
            context.emit(RoomEvent::PortTaken(address.port()));
        }
        match listening {
            Ok(transport) => self.open(|room| room.open_to_home_network(transport, Code::random()), context),
            Err(error) => self.report(error, context),
        }
    }

    /// Opens the room in one more way. The first time, the computer players make room for friends.
    fn open(&mut self, add_transport: impl FnOnce(&mut Room), context: &mut Context) {
        self.error = None;
        if self.room.is_live() {
            return add_transport(&mut self.room);
        }
        let old = &self.room.state().lineup;
        let mut lineup =
            Lineup::new(self.mode, own_member(&context.profile.settings), &Choices::no_rivals(old.options));
        lineup.own_map = old.own_map.clone();
        let own_map_name = std::mem::take(&mut self.own_map_name);
        let mut room = Room::host(lineup, context.fresh_seed());
        add_transport(&mut room);
        self.move_to(room, context);
        self.own_map_name = own_map_name;
    }

    fn join_by_invite(&mut self, invite: Invite, context: &mut Context) {
        let relay = invite.relay.clone();
        let invitation = Invitation::by_invite(invite);
        let are_public = context.network().public_relays().contains(&relay);
        let is_known = are_public || context.own_relay().as_ref() == Some(&relay);
        let kind = if is_known { QuestionKind::Join } else { QuestionKind::UnknownRelay };
        self.ask_or_go_ahead(Question { kind, relays: vec![relay], are_public, invitation: Some(invitation) }, context);
    }

    /// A relay that is not known is asked about every time.
    fn ask_or_go_ahead(&mut self, question: Question, context: &mut Context) {
        self.error = None;
        let is_accepted = |relay: &RelayUrl| context.profile.settings.accepted_relays.contains(relay);
        if question.kind != QuestionKind::UnknownRelay && question.relays.iter().all(is_accepted) {
            self.go_ahead(question, context);
        } else {
            self.question = Some(question);
        }
    }

    fn go_ahead(&mut self, Question { kind, relays, invitation, .. }: Question, context: &mut Context) {
        if kind != QuestionKind::UnknownRelay {
            let accepted = relays.clone();
            context.profile.change_settings(move |settings| settings.accepted_relays.extend(accepted.clone()));
        }
        match invitation {
            Some(invitation) => self.join(invitation, context),
            None => {
                let transport = context.network().listen_through(relays, context.waker().clone());
                self.open(|room| room.open_to_internet(transport), context);
                self.owes_invite = true;
            }
        }
    }

    fn join(&mut self, invitation: Invitation, context: &mut Context) {
        let invitation = invitation.with_ticket(context.profile.rooms.ticket.as_ref());
        let transport = context.network().connect(invitation.route.clone(), context.waker().clone());
        self.move_to(Room::join(invitation, &own_member(&context.profile.settings), transport), context);
    }

    /// Hands over the invite and the rooms that were found, as they come. Returns whether the list has changed.
    pub(super) fn collect_from_network(&mut self, context: &mut Context) -> bool {
        if self.owes_invite
            && let Some(invite) = self.room.invite()
        {
            self.owes_invite = false;
            context.emit(RoomEvent::InviteReady(invite));
        }
        let found = self.browser.as_ref().map(|browser| browser.rooms()).unwrap_or_default();
        let has_changed = found != self.found;
        self.found = found;
        has_changed
    }
}

fn question_for_host(context: &Context) -> Question {
    let own = context.own_relay();
    let are_public = own.is_none();
    let relays = own.map_or_else(|| context.network().public_relays(), |relay| vec![relay]);
    Question { kind: QuestionKind::Host, relays, are_public, invitation: None }
}

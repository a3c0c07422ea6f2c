//! What host and guest both hold of a room, and the updates in which they report its changes.

use super::local_round::LocalRound;
use crate::net::{Progress, RoomError, Ticket};
use crate::rules::round::{
    Action, ActionError, EntryError, Exit, Kind, Lineup, LogEntry, LogEvent, Member, PendingAttack, PlayerId, Round,
    TimedAction,
};
use crate::rules::tile_game::Refusal;

/// A change in a room. Seats count as in the round's config.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// Something has changed that needs no more than a new look at the room.
    Changed,
    /// The host has given this guest a ticket.
    Admitted(Ticket),
    Joined(Member),
    Left(Member),
    Said(PlayerId, u8),
    /// The host has changed the kind of the next round.
    KindChanged(Kind),
    Began,
    /// The own seat's actions come at once, and the others' as the log has them.
    Acted(usize, TimedAction),
    Thrown(PendingAttack),
    Out(usize, Exit),
    Over,
    /// The connection to the host was lost, or is back.
    Connection {
        is_lost: bool,
    },
    /// The room could not be opened to the internet.
    NotListening(RoomError),
    /// The guest's part in the room is over.
    Ended(RoomError),
}

#[derive(Default)]
pub struct RoomState {
    pub lineup: Lineup,
    pub own_id: PlayerId,
    /// The round under way, or the last.
    pub local: Option<LocalRound>,
    /// Whether the own seat has said since the last round that it is ready. Taking that back may come too late.
    pub(super) has_been_ready: bool,
    pub(super) updates: Vec<Update>,
}

impl RoomState {
    pub fn running(&self) -> Option<&LocalRound> {
        self.local.as_ref().filter(|local| !local.round.is_over())
    }

    pub fn is_running(&self) -> bool {
        self.running().is_some()
    }

    /// A member's seat in the round that is under way.
    pub fn seat_in_play(&self, id: PlayerId) -> Option<usize> {
        self.running()?.round.config().seat_of(id)
    }

    pub fn own_member(&self) -> Option<&Member> {
        self.lineup.member(self.own_id)
    }

    pub(super) fn progress(&self) -> Progress {
        self.local.as_ref().map(LocalRound::progress).unwrap_or_default()
    }

    /// Takes the host's line-up, and reports who has come and gone.
    pub(super) fn set_lineup(&mut self, lineup: Lineup) {
        let old = std::mem::replace(&mut self.lineup, lineup);
        let only_in = |one: &Lineup, other: &Lineup| -> Vec<Member> {
            let guests = one.everyone().filter(|member| !member.is_always_ready());
            guests.filter(|member| other.member(member.id).is_none()).cloned().collect()
        };
        if old.member(self.own_id).is_some() {
            self.updates.extend(only_in(&self.lineup, &old).into_iter().map(Update::Joined));
            if old.kind != self.lineup.kind {
                self.updates.push(Update::KindChanged(self.lineup.kind));
            }
            for member in only_in(&old, &self.lineup) {
                self.report_departure(member);
            }
        } else {
            log::debug!("{:?} is in the room", self.own_id);
        }
        self.updates.push(Update::Changed);
    }

    /// The log tells of those who leave a round that they are in.
    pub(super) fn report_departure(&mut self, member: Member) {
        let seat = self.seat_in_play(member.id);
        let is_in = self.running().zip(seat).is_some_and(|(local, seat)| local.round.is_in(seat));
        self.updates.push(if is_in { Update::Changed } else { Update::Left(member) });
    }

    pub(super) fn begin(&mut self, round: Round, clock_ms: u64) {
        let was_ready = std::mem::take(&mut self.has_been_ready);
        self.local = Some(LocalRound::new(round, self.own_id, clock_ms, was_ready));
        self.updates.push(Update::Began);
    }

    pub(super) fn append(&mut self, entry: LogEntry) -> Result<(), EntryError> {
        let local = self.local.as_mut().ok_or(EntryError::Unexpected)?;
        let known_attacks: Vec<usize> = local.round.seats().iter().map(|seat| seat.attacks.len()).collect();
        local.append(entry)?;
        if local.round.log().len() == 1 {
            log::debug!("round {} has the first entry of its log", local.round.config().number);
        }
        self.updates.push(match entry.event {
            LogEvent::Action(timed) if local.own_seat != Some(entry.seat) => Update::Acted(entry.seat, timed),
            LogEvent::Out(exit) => Update::Out(entry.seat, exit),
            _ => Update::Changed,
        });
        for (seat, known) in local.round.seats().iter().zip(known_attacks) {
            self.updates.extend(seat.attacks[known..].iter().copied().map(Update::Thrown));
        }
        if local.round.is_over() {
            self.updates.push(Update::Over);
        }
        Ok(())
    }

    /// Plays an action at the own seat, ahead of the log.
    pub(super) fn act(&mut self, ms: u64, action: Action) -> Result<(), ActionError> {
        let local = self.local.as_mut().ok_or(ActionError::Refused(Refusal::NotPlaying))?;
        let timed = local.predict(ms, action)?;
        self.updates.extend(local.own_seat.map(|seat| Update::Acted(seat, timed)));
        Ok(())
    }
}

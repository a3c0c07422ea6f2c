//! How a connection becomes a member of the room, and how a member leaves it.

use std::cmp::Reverse;

use super::host::{Former, Host, Newcomer};
use super::limits::PING_MS;
use super::names::{distinct_name, may_stand_for, person};
use super::peer::Peer;
use super::referee;
use super::state::{RoomState, Update};
use crate::net::{ConnectionId, Credential, FromHost, Hello, RoomError, SeatKey, Secret, TransportCommand};
use crate::rules::round::{Exit, LogEvent, Member, PlayerId};

/// A connection that has not said hello after this time is closed.
const HELLO_TIMEOUT_MS: u64 = 5000;
/// A program that claims a seat which is in use waits this long, to see whether its holder is still there.
const CLAIM_MS: u64 = 5 * PING_MS / 2;
/// The room remembers this many of those who have gone.
const MOST_FORMER_MEMBERS: usize = 64;

/// What the host makes of a newcomer's hello.
enum Verdict {
    Wait,
    Refuse(RoomError),
    Return(SeatKey),
    Admit,
}

impl Host {
    pub(super) fn settle_newcomers(&mut self, state: &mut RoomState) {
        for newcomer in std::mem::take(&mut self.newcomers) {
            let Some(hello) = &newcomer.hello else {
                if newcomer.waited_ms < HELLO_TIMEOUT_MS {
                    self.newcomers.push(newcomer);
                } else {
                    self.commands.push(TransportCommand::Close(newcomer.connection));
                }
                continue;
            };
            let connection = newcomer.connection;
            let outcome = match self.verdict(&newcomer, hello, state) {
                Verdict::Wait => {
                    self.newcomers.push(newcomer);
                    continue;
                }
                Verdict::Refuse(why) => Err(why),
                Verdict::Return(key) => self.readmit(key, connection, hello, state),
                Verdict::Admit => self.admit(connection, hello, state),
            };
            if let Err(why) = outcome {
                self.say_goodbye(connection, why);
            }
        }
    }

    fn verdict(&self, newcomer: &Newcomer, hello: &Hello, state: &RoomState) -> Verdict {
        // The code may have changed since the transport judged it.
        if !self.credentials().accepts(&newcomer.credential) {
            return Verdict::Refuse(newcomer.credential.refusal());
        }
        let (key, if_in_use) = match newcomer.credential {
            Credential::Seat(key) if hello.resumes.is_some() => return Verdict::Return(key),
            Credential::Seat(key) => (key, Verdict::Refuse(RoomError::SeatInUse)),
            _ => match self.key_of_same_computer(hello, state) {
                Some(key) => (key, Verdict::Admit),
                None => return Verdict::Admit,
            },
        };
        match self.peers.iter().find(|peer| peer.key == key) {
            Some(holder) if holder.has_missed_a_ping(0) => Verdict::Return(key),
            Some(_) if newcomer.waited_ms < CLAIM_MS => Verdict::Wait,
            Some(_) => if_in_use,
            None => Verdict::Return(key),
        }
    }

    /// A computer player with no window stores no ticket, so during a round its name and pace stand for one.
    fn key_of_same_computer(&self, hello: &Hello, state: &RoomState) -> Option<SeatKey> {
        let name = person(&hello.name, 0).name;
        let members = &state.running()?.round.config().members;
        let is_same = |key: &SeatKey| {
            let member = members.iter().find(|member| member.id == key.id);
            member.is_some_and(|member| {
                member.pace_ms.is_some() && member.pace_ms == hello.pace_ms && may_stand_for(&member.name, &name)
            })
        };
        let former = self.former.iter().filter(|former| former.refusal.is_none()).map(|former| former.key);
        let mut peers: Vec<&Peer> = self.peers.iter().collect();
        peers.sort_by_key(|peer| (peer.connection.is_some(), Reverse(peer.silent_ms)));
        former.chain(peers.into_iter().map(|peer| peer.key)).find(is_same)
    }

    fn admit(&mut self, connection: ConnectionId, hello: &Hello, state: &mut RoomState) -> Result<(), RoomError> {
        let member = Member { id: state.lineup.next_id(), pace_ms: hello.pace_ms, ..person(&hello.name, hello.face) };
        let key = SeatKey { id: member.id, secret: Secret::random() };
        self.place(member, state)?;
        self.welcome(key, connection, hello);
        Ok(())
    }

    fn readmit(
        &mut self,
        key: SeatKey,
        connection: ConnectionId,
        hello: &Hello,
        state: &mut RoomState,
    ) -> Result<(), RoomError> {
        // The hello of a connection that the guest has since given up may come late.
        if self.peers.iter().any(|peer| peer.key == key && peer.connection > Some(connection)) {
            return Err(RoomError::SeatInUse);
        }
        if let Some(index) = self.former.iter().position(|former| former.key == key) {
            if let Some(why) = self.former[index].refusal {
                return Err(why);
            }
            self.place(Member { away: false, ..self.former[index].member.clone() }, state)?;
            self.former.remove(index);
            if state.running().is_some_and(|local| local.is_together()) {
                referee::write_now(state, key.id, LogEvent::Back {});
            }
        }
        if let Some(old_connection) = self.take_peer(key.id).and_then(|peer| peer.connection) {
            self.say_goodbye(old_connection, RoomError::SeatInUse);
        }
        // A program that has started again has not said that it is ready.
        if let Some(member) = state.lineup.member_mut(key.id).filter(|_| hello.resumes.is_none()) {
            member.ready = false;
        }
        self.welcome(key, connection, hello);
        Ok(())
    }

    /// Seats a member or, in mid-round or with no seat free, lets it watch. A computer player has come only to play.
    fn place(&mut self, mut member: Member, state: &mut RoomState) -> Result<(), RoomError> {
        member.name = distinct_name(&member, &state.lineup);
        let is_computer = member.pace_ms.is_some();
        let wants_seat = is_computer || !state.is_running() || state.seat_in_play(member.id).is_some();
        let placed = if wants_seat && self.has_seat_for(member.id, state) {
            state.lineup.seat(member.clone())
        } else if is_computer {
            return Err(RoomError::Full);
        } else {
            state.lineup.let_watch(member.clone())
        };
        placed.map_err(|_| RoomError::Full)?;
        state.updates.push(Update::Joined(member));
        Ok(())
    }

    fn welcome(&mut self, key: SeatKey, connection: ConnectionId, hello: &Hello) {
        self.peers.push(Peer::new(key, connection, hello.resumes.unwrap_or_default()));
        self.publish_credentials();
        self.send(connection, &FromHost::Welcome { seat: key });
    }

    /// Takes a guest out of the round and the line-up. With a `refusal` it is told so, and cannot come back.
    pub(super) fn dismiss(&mut self, id: PlayerId, exit: Exit, refusal: Option<RoomError>, state: &mut RoomState) {
        let Some(peer) = self.take_peer(id) else { return };
        match (peer.connection, refusal) {
            (Some(connection), Some(why)) => self.say_goodbye(connection, why),
            (Some(connection), None) => self.commands.push(TransportCommand::Close(connection)),
            (None, _) => {}
        }
        if let Some(member) = state.lineup.remove(id) {
            state.report_departure(member.clone());
            self.former.push_front(Former { key: peer.key, member, refusal });
            self.former.truncate(MOST_FORMER_MEMBERS);
        }
        referee::write_now(state, id, LogEvent::Out(exit));
    }

    fn take_peer(&mut self, id: PlayerId) -> Option<Peer> {
        let index = self.peers.iter().position(|peer| peer.key.id == id)?;
        Some(self.peers.remove(index))
    }
}

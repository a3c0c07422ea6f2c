//! Runs a room whose own seat the computer plays, in real time and with no window.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::limits::SEAT_TIMEOUT_MS;
use super::role::Room;
use super::state::Update;
use crate::net::{Invite, RoomError};
use crate::rules::round::Round;
use crate::waker::Waker;

pub struct Bot {
    /// The waker for the transports of the room that the bot will play in.
    pub wake: Waker,
    woken: Receiver<()>,
    started: Instant,
    passed_ms: u64,
}

impl Default for Bot {
    fn default() -> Bot {
        let (sender, woken) = mpsc::sync_channel(1);
        // A wake that finds the channel full is not needed.
        let wake = Arc::new(move || sender.try_send(()).unwrap_or_default());
        Bot { wake, woken, started: Instant::now(), passed_ms: 0 }
    }
}

impl Bot {
    /// Waits until a relay has answered a room that was opened to the internet.
    pub fn wait_for_invite(&mut self, room: &mut Room) -> Result<Invite, RoomError> {
        loop {
            self.pass(room)?;
            match room.invite() {
                Some(invite) => return Ok(invite),
                None => self.wait(room),
            }
        }
    }

    /// Plays until a round with the own seat is over. The bot is ready while at least `seats` seats are taken.
    pub fn play_one_round(&mut self, mut room: Room, seats: usize) -> Result<Round, RoomError> {
        let mut ended_at = None;
        loop {
            // The last entry and the host's farewell may come together.
            let outcome = self.pass(&mut room);
            let state = room.state();
            let own_round = state.local.as_ref().filter(|local| local.own_seat.is_some());
            if let Some(local) = own_round.filter(|local| local.round.is_over()) {
                let has_waited_enough = self.passed_ms >= *ended_at.get_or_insert(self.passed_ms) + SEAT_TIMEOUT_MS;
                if room.is_log_delivered() || has_waited_enough {
                    return Ok(local.round.clone());
                }
            }
            outcome?;
            let is_ready = own_round.is_none() && state.lineup.members.len() >= seats;
            let own = state.lineup.members.iter().find(|member| member.id == state.own_id);
            if !state.is_running() && own.is_some_and(|own| own.ready != is_ready) {
                room.set_ready(is_ready);
            } else {
                self.wait(&room);
            }
        }
    }

    fn pass(&mut self, room: &mut Room) -> Result<(), RoomError> {
        let now_ms = self.started.elapsed().as_millis() as u64;
        let updates = room.pass_unheard(now_ms - self.passed_ms);
        self.passed_ms = now_ms;
        for update in updates {
            if let Update::Ended(error) | Update::NotListening(error) = update {
                return Err(error);
            }
        }
        Ok(())
    }

    fn wait(&self, room: &Room) {
        let longest = room.ms_until_next_change().map_or(Duration::MAX, Duration::from_millis);
        self.woken.recv_timeout(longest).unwrap_or_default();
    }
}

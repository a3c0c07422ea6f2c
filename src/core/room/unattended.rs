//! A seat that the computer fills, in real time and with no window.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::patience::PATIENCE_MS;
use super::role::Room;
use super::table::News;
use crate::net::Trouble;
use crate::rules::duel::Round;
use crate::waker::Waker;

pub struct Unattended {
    /// For the room that it will play in.
    pub wake: Waker,
    woken: Receiver<()>,
    pace_ms: u64,
}

impl Unattended {
    pub fn new(pace_ms: u64) -> Unattended {
        let (ring, woken) = mpsc::sync_channel(1);
        Unattended { wake: Arc::new(move || ring.try_send(()).unwrap_or_default()), woken, pace_ms }
    }

    /// It is ready while at least so many seats are taken.
    pub fn play_one_round(&self, mut room: Room, seats: usize) -> Result<Round, Trouble> {
        room.let_computer_play(self.pace_ms);
        let (began, mut passed_ms) = (Instant::now(), 0);
        let mut ended_ms = None;
        loop {
            let now_ms = began.elapsed().as_millis() as u64;
            let news = room.pass_unheard(now_ms - std::mem::replace(&mut passed_ms, now_ms));
            let table = room.table();
            if let Some(race) = table.race.as_ref().filter(|race| race.round.is_over())
                && (room.is_understood() || now_ms >= *ended_ms.get_or_insert(now_ms) + PATIENCE_MS)
            {
                return Ok(race.round.clone());
            }
            if let Some(&News::Ended(trouble)) = news.last() {
                return Err(trouble);
            }
            let is_ready = table.race.is_none() && table.lineup.members.len() >= seats;
            if !table.is_racing() && table.lineup.member(table.own_id).is_some_and(|own| own.ready != is_ready) {
                room.set_ready(is_ready);
            } else {
                self.woken.recv_timeout(room.ms_until_next_change().map_or(Duration::MAX, Duration::from_millis)).ok();
            }
        }
    }
}

//! What time does at a seat: it runs the clock, deals the next level, and steps through a replay.

use super::{Attention, Response, Seat, replay};
use crate::events::SeatEvent;
use crate::rules::tile_game::{Command, Phase, TileGame, TileMode};

/// How long a cleared level is celebrated and its bonus stays up.
const INTERLUDE_MS: u64 = 5000;
const RUSH_INTERLUDE_MS: u64 = 3000;
/// The extra time to look at Journey's picture.
const PICTURE_MS: u64 = 2500;
/// The extra time to look at the example of a new shift.
const NEW_SHIFT_MS: u64 = 3500;

impl Seat {
    /// Lets time pass, and collects the solver's answer.
    pub fn pass(&mut self, ms: u64) -> Response {
        let mut response =
            if self.clock_is_running() { Response::command(Command::TimePassed { ms }) } else { self.wait(ms) };
        if let Some((board, verdict)) = self.solver.take_answer() {
            self.game.learn(&board, verdict);
            response.events.push(SeatEvent::Judged);
            if self.solver.owes_hint {
                self.solver.owes_hint = false;
                response.commands.extend(self.request(Command::Hint).commands);
            }
        }
        response
    }

    /// Moves the game's clock on, and says what that has changed on the screen.
    pub(super) fn apply_time(&mut self, ms: u64) -> Vec<SeatEvent> {
        let shown =
            |game: &TileGame| (game.clock().shown_seconds(), game.clock().frozen_seconds(), game.clock().fog_ms > 0);
        let shown_before = shown(&self.game);
        let had_combo = self.game.combo().shown_ms().is_some();
        let mut events = self.apply(Command::TimePassed { ms });
        if events.is_empty() && shown(&self.game) != shown_before {
            events.push(SeatEvent::Ticked { is_urgent: self.game.clock().is_nearly_out() });
        }
        if had_combo && self.game.combo().shown_ms().is_none() {
            events.push(SeatEvent::ComboEnded);
        }
        events
    }

    fn wait(&mut self, ms: u64) -> Response {
        if self.attention != Attention::Playing || !self.is_waiting() {
            return Response::default();
        }
        self.wait_ms = self.wait_ms.saturating_sub(ms);
        if self.wait_ms > 0 {
            return Response::default();
        }
        let Some(replay) = &mut self.replay else { return Response::command(Command::NextLevel) };
        self.wait_ms = replay::STEP_MS;
        match replay.step(&mut self.pieces) {
            Some(link) => Response::event(SeatEvent::Replayed(link)),
            None => self.stop_replay(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.is_replaying() || self.game.phase() == Phase::BetweenLevels
    }

    /// The time until the seat next changes by itself, or `None` if it never will.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        if self.is_waiting() {
            return Some(self.wait_ms);
        }
        if !self.game.clock_is_running() {
            return None;
        }
        let clock = self.game.clock();
        let mut ms = clock.ms_until_next_second();
        if let Some(combo_ms) = self.game.combo().shown_ms() {
            ms = ms.min(combo_ms + 1);
        }
        if clock.fog_ms > 0 {
            ms = ms.min(clock.fog_ms);
        }
        Some(ms)
    }
}

/// The time between a cleared level and the next.
pub(super) fn interlude_ms(game: &TileGame) -> u64 {
    let usual = match game.setup().mode {
        TileMode::Journey => INTERLUDE_MS + PICTURE_MS,
        TileMode::Rush => RUSH_INTERLUDE_MS,
        _ => INTERLUDE_MS,
    };
    if game.new_shift().is_some() { usual + NEW_SHIFT_MS } else { usual }
}

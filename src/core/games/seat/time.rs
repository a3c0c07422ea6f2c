//! What time does at a seat: it runs the clock, deals the next level, and offers a hint.

use super::{Attention, Response, Seat};
use crate::events::SeatEvent;
use crate::rules::tile_game::{Command, TileGame, TileMode};

/// How long a cleared level is celebrated and its bonus stays up.
const INTERLUDE_MS: u64 = 5000;
const RUSH_INTERLUDE_MS: u64 = 3000;
const LESSON_INTERLUDE_MS: u64 = 1200;
/// The extra time to look at the example of a new shift.
const NEW_SHIFT_MS: u64 = 3500;
/// A player who has made no move for this long is offered a hint.
const STUCK_MS: u64 = 30_000;

impl Seat {
    /// Lets time pass, and collects the solver's answer.
    pub fn pass(&mut self, ms: u64) -> Response {
        let mut response =
            if self.clock_is_running() { Response::command(Command::TimePassed { ms }) } else { self.wait(ms) };
        if let Some(left_ms) = self.ms_until_stuck() {
            self.stuck_ms = self.stuck_ms.saturating_add(ms);
            if ms >= left_ms {
                response.events.push(SeatEvent::Stuck);
            }
        }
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

    /// Whether the player has been stuck for so long that a hint is on offer.
    pub fn offers_hint(&self) -> bool {
        self.stuck_ms >= STUCK_MS && self.could_use_a_hint()
    }

    /// A hint is offered only where no countdown hurries the player, and never in the Daily, which has one try.
    fn could_use_a_hint(&self) -> bool {
        let setup = self.game.setup();
        (setup.relaxed || setup.mode == TileMode::Free) && self.game.hint().is_none() && self.can(Command::Hint)
    }

    fn ms_until_stuck(&self) -> Option<u64> {
        (self.stuck_ms < STUCK_MS && self.could_use_a_hint()).then(|| STUCK_MS - self.stuck_ms)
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
        self.game.command_after_interlude().map(Response::command).unwrap_or_default()
    }

    fn is_waiting(&self) -> bool {
        self.game.command_after_interlude().is_some()
    }

    /// The time until the seat next changes by itself, or `None` if it never will.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        if self.is_waiting() {
            return Some(self.wait_ms);
        }
        if !self.game.clock_is_running() {
            return self.ms_until_stuck();
        }
        let clock = self.game.clock();
        let mut ms = clock.ms_until_next_second();
        if let Some(combo_ms) = self.game.combo().shown_ms() {
            ms = ms.min(combo_ms + 1);
        }
        if clock.fog_ms > 0 {
            ms = ms.min(clock.fog_ms);
        }
        Some(self.ms_until_stuck().map_or(ms, |stuck_ms| ms.min(stuck_ms)))
    }
}

/// The time between a cleared level and the next.
pub(super) fn interlude_ms(game: &TileGame) -> u64 {
    let usual = match game.setup().mode {
        TileMode::Lesson => LESSON_INTERLUDE_MS,
        TileMode::Rush => RUSH_INTERLUDE_MS,
        _ => INTERLUDE_MS,
    };
    if game.new_shift().is_some() { usual + NEW_SHIFT_MS } else { usual }
}

//! What stops a game: a pause, a dialog, a question or another page.

use super::{Page, Session};
use crate::events::Events;
use crate::games::{Attention, Controller, GameStatus, PausePolicy};

impl Session {
    pub fn set_paused(&mut self, paused: bool) -> Events {
        if self.paused && !paused {
            self.catch_up_without_waiting();
        }
        self.paused = paused && self.can_pause();
        self.finish_command()
    }

    /// Pauses a timed game when another window becomes active. Wayland gives no other sign of being minimised.
    pub fn on_focus_lost(&mut self) -> Events {
        if !self.is_stopped() {
            self.pause_if_at_least(PausePolicy::Timed);
        }
        self.finish_command()
    }

    pub fn dialog_opened(&mut self) -> Events {
        self.open_dialogs += 1;
        self.pause_steered_game();
        self.finish_command()
    }

    pub fn dialog_closed(&mut self) -> Events {
        self.open_dialogs = self.open_dialogs.saturating_sub(1);
        self.catch_up_without_waiting();
        self.finish_command()
    }

    pub(super) fn pause_steered_game(&mut self) {
        self.pause_if_at_least(PausePolicy::Steered);
    }

    /// Pauses the present game if it is at least as sensitive to interruptions as `threshold`.
    pub(super) fn pause_if_at_least(&mut self, threshold: PausePolicy) {
        if self.can_pause() && self.game().is_some_and(|game| game.pause_policy() >= threshold) {
            self.paused = true;
        }
    }

    /// Tells the present game how much of the player's attention it has.
    pub(super) fn set_attention(&mut self) {
        let attention = self.attention();
        self.games.run(self.present, 0, |game| game.set_attention(attention, &mut self.context));
    }

    pub(super) fn attention(&self) -> Attention {
        match self.page {
            Page::Game if self.paused => Attention::Paused,
            Page::Game if self.is_stopped() => Attention::Covered,
            Page::Game => Attention::Playing,
            _ => Attention::Away,
        }
    }

    pub fn game_on_show(&self) -> Option<&dyn Controller> {
        if self.page == Page::Game { self.game() } else { None }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn can_pause(&self) -> bool {
        self.game_on_show().is_some_and(Controller::can_pause) && self.can_continue()
    }

    pub fn can_continue(&self) -> bool {
        self.status(self.present).is_some_and(|standing| standing != GameStatus::Over)
    }

    pub fn has_open_dialog(&self) -> bool {
        self.open_dialogs > 0
    }

    pub fn is_stopped(&self) -> bool {
        self.paused || self.has_open_dialog() || self.question.is_some() || self.offers_lesson()
    }

    /// Whether the game on show would run on unsteered if the keyboard went elsewhere.
    pub fn needs_keyboard(&self) -> bool {
        self.game_on_show().is_some_and(|game| game.pause_policy() == PausePolicy::Steered)
    }
}

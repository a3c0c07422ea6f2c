//! A detour shows something else for a while, such as a review, and then leads back to where the player was.

use super::{Origin, Page, Reason, Session};
use crate::events::Events;
use crate::games::{Attention, PausePolicy, Showing, Start};

impl Session {
    pub fn start_detour(&mut self, request: &dyn Start) -> Events {
        let origin = self.origin.unwrap_or(Origin {
            page: self.page,
            mode: self.present,
            was_paused: self.paused,
            previous: self.previous,
        });
        let on_show = if self.page == Page::Game { self.games.get(self.present) } else { None };
        if let Some(game) = request.game(on_show, &mut self.context) {
            self.offer(game, Reason::New);
            self.origin = Some(origin);
        }
        self.finish_command()
    }

    pub fn end_detour(&mut self) -> Events {
        let Some(origin) = self.origin else { return self.finish_command() };
        self.set_page(if origin.page == Page::Game { Page::Home } else { origin.page });
        if origin.page == Page::Game {
            self.catch_up(origin.mode, |_| false);
            self.show_game_of(origin.mode);
            self.set_attention();
            // A clock that matters waits until the player is ready again.
            if origin.was_paused {
                self.pause_if_at_least(PausePolicy::Unstarted);
            } else if self.attempt_of(origin.mode).is_some_and(|attempt| attempt.showing == Showing::Timed) {
                self.pause_if_at_least(PausePolicy::Timed);
            }
        }
        self.finish_command()
    }

    /// Ends a detour, if there is one, and makes the mode from before it the present one again.
    pub(super) fn forget_detour(&mut self) -> Option<Origin> {
        let origin = self.origin.take()?;
        self.games.run(self.present, 0, |game| game.set_attention(Attention::Away, &mut self.context));
        self.present = origin.mode;
        Some(origin)
    }
}

//! Matching, and what follows from a change of the board.

use super::event::{Ending, Event, Match};
use super::luck::Luck;
use super::mode::{DeadEnd, MATCH_POINTS_PER_LEVEL};
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::Pair;

impl TileGame {
    pub(super) fn remove(&mut self, pair: Pair) -> Vec<Event> {
        let points = MATCH_POINTS_PER_LEVEL.saturating_mul(self.level);
        let (Some(link), Some(slides)) = (self.board().link(pair), self.history.play(pair, points, self.shift()))
        else {
            return Vec::new();
        };
        self.score = self.score.saturating_add(points);
        let mut events = vec![Event::Matched(Match { pair, link, slides, points, pairs_left: self.pairs_left() })];
        events.extend(self.reward_progress().map(Event::Lucky));
        events.extend(self.settle());
        events
    }

    fn reward_progress(&mut self) -> Option<Luck> {
        let tiles = self.board().tile_count();
        if tiles >= self.fewest_tiles {
            return None;
        }
        self.fewest_tiles = tiles;
        if let Some(countdown) = self.rules().countdown {
            self.clock.top_up(countdown.per_match, countdown.seconds_on(self.level));
        }
        if !self.rules().random_events {
            return None;
        }
        let luck = Luck::draw(&mut self.setup.random(Chance::Event, self.level, tiles as u32))?;
        match luck {
            Luck::Hints(change) => self.hints = self.hints.saturating_add_signed(change),
            Luck::Shuffles(change) => self.shuffles = self.shuffles.saturating_add_signed(change),
            Luck::Seconds(change) => self.clock.adjust(change),
            Luck::Points(change) => self.score = self.score.saturating_add_signed(change),
        }
        Some(luck)
    }

    /// Runs after every change of the board.
    pub(super) fn settle(&mut self) -> Vec<Event> {
        self.hint = None;
        self.touch();
        if self.board().is_cleared() {
            return self.finish_level();
        }
        self.resolve_dead_end()
    }

    pub(super) fn resolve_dead_end(&mut self) -> Vec<Event> {
        if !self.is_dead_end() {
            return Vec::new();
        }
        match self.rules().dead_end {
            DeadEnd::FreeShuffle => self.shuffle(true),
            _ if self.shuffles() == Some(0) => vec![self.end(Ending::NoMoves)],
            DeadEnd::SpendsShuffle => {
                self.shuffles -= 1;
                self.shuffle(true)
            }
            DeadEnd::PlayerDecides => vec![Event::DeadEnd],
        }
    }

    pub(super) fn touch(&mut self) {
        self.touched = true;
        self.clock.started = true;
    }
}

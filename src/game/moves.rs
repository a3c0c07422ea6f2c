//! Selecting and matching, and what follows from a change of the board.

use super::event::{Ending, Event, Match};
use super::luck::Luck;
use super::mode::{DeadEnd, MATCH_POINTS_PER_LEVEL};
use super::setup::Chance;
use super::state::Game;
use crate::tiles::{Cell, Link, Pair};

impl Game {
    pub(super) fn select(&mut self, cell: Cell) -> Vec<Event> {
        let Some(face) = self.board().face(cell) else { return Vec::new() };
        self.clock.started = true;
        let Some(first) = self.selected.replace(cell) else { return vec![Event::Selected(cell)] };
        if first == cell {
            self.selected = None;
            return vec![Event::Deselected];
        }
        let pair = [first, cell];
        match self.board().link(pair) {
            Some(link) => self.remove(pair, link),
            None if self.board().face(first) == Some(face) => vec![Event::Blocked(pair)],
            None => vec![Event::Mismatched(pair)],
        }
    }

    fn remove(&mut self, pair: Pair, link: Link) -> Vec<Event> {
        let points = MATCH_POINTS_PER_LEVEL.saturating_mul(self.level);
        let slides = self.history.play(pair, self.shift(), points);
        self.score = self.score.saturating_add(points);
        let mut events = vec![Event::Matched(Match { pair, link, slides, points })];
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
        self.selected = None;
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

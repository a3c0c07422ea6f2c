//! Matching, and what follows from a change of the board.

use super::event::{Ending, Event, Match};
use super::luck::Luck;
use super::mode::{DeadEnd, MATCH_POINTS_PER_LEVEL};
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Cell, Pair, Slide};

impl TileGame {
    pub(super) fn remove(&mut self, pair: Pair) -> Vec<Event> {
        let points = MATCH_POINTS_PER_LEVEL.saturating_mul(self.level);
        let (Some(link), Some(slides)) = (self.board().link(pair), self.history.play(pair, points, self.shift()))
        else {
            return Vec::new();
        };
        self.score = self.score.saturating_add(points);
        self.combo.lengthen();
        let (tiles, hinted) = (self.board().tile_count(), self.hint.and_then(|hint| follow(hint.pair, pair, &slides)));
        let is_progress = tiles < self.fewest_tiles;
        self.fewest_tiles = self.fewest_tiles.min(tiles);
        let seconds = if is_progress { self.top_up_clock() } else { 0 };
        let matched = Match { pair, link, slides, points, seconds, combo: self.combo, pairs_left: tiles / 2 };
        let mut events = vec![Event::Matched(matched)];
        events.extend(is_progress.then(|| self.try_luck()).flatten().map(Event::Lucky));
        let consequences = self.settle();
        if let Some(hinted) = hinted.filter(|_| consequences.is_empty()) {
            self.keep_hint(hinted);
        }
        [events, consequences].concat()
    }

    fn top_up_clock(&mut self) -> u32 {
        self.rules()
            .countdown
            .map_or(0, |countdown| self.clock.top_up(countdown.per_match, countdown.seconds_on(self.level)))
    }

    fn try_luck(&mut self) -> Option<Luck> {
        if !self.rules().random_events {
            return None;
        }
        let luck = Luck::draw(&mut self.setup.random(Chance::Event, self.level, self.fewest_tiles as u32))?;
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

/// Where two tiles lie after another match, unless it took one of them.
fn follow(tiles: Pair, matched: Pair, slides: &[Slide]) -> Option<Pair> {
    let after = |cell: Cell| slides.iter().find(|slide| slide.from == cell).map_or(cell, |slide| slide.to);
    (!tiles.iter().any(|cell| matched.contains(cell))).then(|| tiles.map(after))
}

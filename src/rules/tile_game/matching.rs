//! Matching, and what follows from a change of the board.

use super::event::{Ending, Event, Match};
use super::history::Step;
use super::knowledge::Knowledge;
use super::luck::Luck;
use super::mode::{COMBO_MATCH_POINTS, DeadEnd, MATCH_POINTS_PER_LEVEL, Scoring};
use super::moves::Move;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Mark, Pair, Slide, Spot};

impl TileGame {
    /// Makes a legal match, or sets a bomb off. `knowledge` is of the board after it.
    pub(super) fn take_pair(&mut self, made: Move, knowledge: Knowledge) -> Vec<Event> {
        let Some(pair) = made.pair() else { return Vec::new() };
        let link = self.board().link(pair).filter(|_| made == Move::Match(pair));
        let mut thawed = Vec::from_iter(self.board().cells_of(Mark::Ice));
        self.combo.lengthen();
        let points = match self.rules().scoring {
            Scoring::Thrift => MATCH_POINTS_PER_LEVEL.saturating_mul(self.level),
            Scoring::Combos => COMBO_MATCH_POINTS * self.combo.multiplier(),
            Scoring::None => 0,
        };
        let slides = self.history.play(Step { made, points, knowledge }, self.shift()).unwrap_or_default();
        thawed.retain(|&cell| matches!(self.board().spot(cell), Spot::Tile(_)));
        self.score = self.score.saturating_add(points);

        let (tiles, hinted) = (self.board().tile_count(), self.hint.and_then(|hint| follow(hint.pair, pair, &slides)));
        let is_progress = tiles < self.fewest_tiles;
        self.fewest_tiles = self.fewest_tiles.min(tiles);
        let gained_ms = if is_progress && link.is_some() { self.top_up_clock() } else { 0 };
        let matched = Match { pair, link, slides, thawed, points, gained_ms, combo: self.combo, pairs_left: tiles / 2 };
        let mut events = vec![Event::Matched(matched)];
        events.extend(is_progress.then(|| self.try_luck()).flatten().map(Event::Lucky));
        events.extend(self.reward_combo());
        let consequences = self.settle();
        if let Some(hinted) = hinted.filter(|_| consequences.is_empty()) {
            self.keep_hint(hinted);
        }
        [events, consequences].concat()
    }

    fn top_up_clock(&mut self) -> u64 {
        self.rules().countdown.map_or(0, |countdown| {
            self.clock.top_up(countdown.per_match.ms_on(self.level), countdown.seconds_on(self.level))
        })
    }

    fn try_luck(&mut self) -> Option<Luck> {
        if !self.rules().random_events {
            return None;
        }
        let luck = Luck::draw(&mut self.setup.random(Chance::Event, self.level, self.fewest_tiles as u32))?;
        match luck {
            Luck::Hints(change) => self.hand.hints = self.hand.hints.saturating_add_signed(change),
            Luck::Shuffles(change) => self.hand.shuffles = self.hand.shuffles.saturating_add_signed(change),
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
                self.hand.shuffles -= 1;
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
    (!tiles.iter().any(|cell| matched.contains(cell))).then(|| tiles.map(|cell| Slide::follow(slides, cell)))
}

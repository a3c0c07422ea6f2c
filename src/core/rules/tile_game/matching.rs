//! Matching, and what follows from a change of the board.

use super::event::{Ending, Event, Match};
use super::knowledge::Knowledge;
use super::luck::Luck;
use super::mode::{COMBO_MATCH_POINTS, DeadEnd, MATCH_POINTS_PER_LEVEL, Scoring};
use super::record::Action;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Board, Cell, Link, Mark, Pair, Slide};

impl TileGame {
    pub(super) fn match_pair(&mut self, pair: Pair) -> Vec<Event> {
        self.take_pair(pair, self.board().link(pair), Knowledge::default())
    }

    /// Takes a pair that `link` joins, or bombs a pair that has none. `knowledge` is about the board after that.
    pub(super) fn take_pair(&mut self, pair: Pair, link: Option<Link>, knowledge: Knowledge) -> Vec<Event> {
        let before = self.board().clone();
        self.combo.lengthen();
        let points = match self.rules().scoring {
            Scoring::ByLevel => MATCH_POINTS_PER_LEVEL.saturating_mul(self.level),
            Scoring::Combos => COMBO_MATCH_POINTS * self.combo.multiplier(),
            Scoring::None => 0,
        };
        let action = if link.is_some() { Action::Match(pair) } else { Action::Bomb(pair) };
        let slides = self.append_move(action, points, knowledge);
        let freed = freed_tiles(&before, self.board());
        let keys = pair.into_iter().filter(|&cell| before.spot(cell).mark() == Mark::Key).collect();
        let rescued = pair.into_iter().filter(|cell| self.marked_cells().contains(cell)).collect();
        self.score = self.score.saturating_add(points);

        let hinted = self.hint.and_then(|hint| cells_after_match(hint.pair, pair, &slides));
        let tiles = self.board().tile_count();
        let is_progress = tiles < self.fewest_tiles;
        self.fewest_tiles = self.fewest_tiles.min(tiles);
        let gained_ms = if is_progress && link.is_some() { self.top_up_clock() } else { 0 };
        let matched = Match {
            pair,
            link,
            slides,
            freed,
            keys,
            rescued,
            points,
            gained_ms,
            combo: self.combo,
            pairs_left: tiles / 2,
        };
        let mut events = vec![Event::Matched(matched)];
        if is_progress && let Some(luck) = self.try_luck() {
            events.push(Event::Lucky(luck));
        }
        events.extend(self.reward_match());

        // Only a match can miss the goal, because after an Undo the player may still go further back.
        let consequences = if self.has_missed_goal() {
            self.mark_touched();
            vec![self.end(Ending::GoalMissed)]
        } else {
            self.after_board_change()
        };
        if let Some(hinted) = hinted
            && consequences.is_empty()
        {
            self.keep_hint(hinted);
        }
        events.extend(consequences);
        events
    }

    fn top_up_clock(&mut self) -> u64 {
        let Some(countdown) = self.setup.countdown() else { return 0 };
        self.clock.top_up(countdown.per_match.ms_on(self.level), countdown.seconds_on(self.level))
    }

    fn try_luck(&mut self) -> Option<Luck> {
        if !self.rules().random_events {
            return None;
        }
        let luck = Luck::draw(&mut self.setup.random(Chance::Event, self.level, self.fewest_tiles as u32))?;
        match luck {
            Luck::Hints(change) => self.hand.hints = self.hand.hints.saturating_add_signed(change),
            Luck::Shuffles(change) => self.hand.shuffles = self.hand.shuffles.saturating_add_signed(change),
            Luck::Seconds(_) if self.setup.relaxed => return None,
            Luck::Seconds(change) => self.clock.adjust(change),
            Luck::Points(change) => self.score = self.score.saturating_add_signed(change),
        }
        Some(luck)
    }

    /// Ends the level if its goal is met, and deals with a dead end.
    pub(super) fn after_board_change(&mut self) -> Vec<Event> {
        self.hint = None;
        self.mark_touched();
        if self.has_met_goal() {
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

    pub(super) fn mark_touched(&mut self) {
        self.touched = true;
        self.clock.started = true;
    }
}

/// Lists the tiles that were obstacles and are plain now, each with the mark that it had.
fn freed_tiles(before: &Board, after: &Board) -> Vec<(Cell, Mark)> {
    let marks = before.tiles().map(|(cell, _)| (cell, before.spot(cell).mark()));
    marks.filter(|&(cell, mark)| mark.is_obstacle() && after.spot(cell).mark() == Mark::Tile).collect()
}

/// Returns where two tiles lie after another pair was matched, unless that took one of them.
fn cells_after_match(tiles: Pair, matched: Pair, slides: &[Slide]) -> Option<Pair> {
    if tiles.iter().any(|cell| matched.contains(cell)) {
        return None;
    }
    Some(tiles.map(|cell| Slide::follow(slides, cell)))
}

//! Ending a level or a game, adding up its results, and starting the next level.

use super::clock::{Clock, milliseconds};
use super::event::{Bonus, BonusLine, Command, Ending, Event};
use super::history::History;
use super::knowledge::Knowledge;
use super::lesson;
use super::mode::{
    BONUS_PER_HINT, BONUS_PER_LEVEL, BONUS_PER_SECOND, BONUS_PER_SHUFFLE, MOST_STARS, NextLevel, Refill, Scoring,
    TileMode,
};
use super::state::{Phase, TileGame};
use crate::rules::board::{Face, Shift};

impl TileGame {
    pub(super) fn pass_time(&mut self, ms: u64) -> Vec<Event> {
        if self.clock.started {
            let counted = self.clock.pass(ms);
            self.combo.pass(counted);
        }
        if self.clock.has_run_out() { vec![self.end(Ending::TimeUp)] } else { Vec::new() }
    }

    pub(super) fn finish_level(&mut self) -> Vec<Event> {
        let line = |count: u32, each: u32| BonusLine { count, points: count.saturating_mul(each) };
        let seconds_left = if self.setup.relaxed { 0 } else { self.clock.shown_seconds() };
        self.bonus = self.rules().countdown.map(|_| match self.rules().scoring {
            Scoring::None => Bonus::default(),
            Scoring::Combos => Bonus { level: line(self.level, BONUS_PER_LEVEL), ..Bonus::default() },
            Scoring::ByLevel => Bonus {
                seconds: line(seconds_left, BONUS_PER_SECOND),
                hints: line(self.hand.hints, BONUS_PER_HINT),
                shuffles: line(self.hand.shuffles, BONUS_PER_SHUFFLE),
                level: BonusLine::default(),
            },
        });
        let bonus = self.bonus.unwrap_or_default();
        self.score = self.score.saturating_add(bonus.total());
        self.phase = Phase::BetweenLevels;
        self.combo.end();

        let mut events = vec![Event::LevelCleared(bonus)];
        events.extend(self.earn_prop(0));
        if self.last_level() == Some(self.level) {
            events.push(self.end(Ending::Victory));
        }
        events
    }

    pub(super) fn start_next_level(&mut self) -> Vec<Event> {
        self.earlier_pairs = self.total_pairs();
        self.level = self.level.saturating_add(1);
        if let Some(allowance) = self.rules().allowance {
            match allowance.on_new_level {
                Refill::OneMoreOfEach => {
                    self.hand.hints = self.hand.hints.saturating_add(1);
                    self.hand.shuffles = self.hand.shuffles.saturating_add(1);
                }
                Refill::BackToStart => {
                    self.hand.hints = allowance.hints;
                    self.hand.shuffles = allowance.shuffles;
                }
                Refill::Nothing => {}
            }
        }
        self.setup.add_map_for(self.level, &mut self.maps);
        let (board, solution) = self.level_setup().deal(self.level);
        self.fewest_tiles = board.tile_count();
        self.history = History::new(board, Knowledge::of(solution));
        self.earlier_ms = self.total_ms();
        if self.setup.mode.keeps_best_times() {
            self.forfeit = None;
        }
        self.clock = match self.setup.countdown() {
            Some(countdown) if countdown.carries_over => Clock { spent_ms: 0, ..self.clock },
            _ => Clock::new(self.time_limit(), true),
        };
        self.shuffles_made = 0;
        self.bonus = None;
        self.phase = Phase::Playing;
        vec![Event::Dealt]
    }

    pub(super) fn deal_covered(&mut self) -> Vec<Event> {
        let bonus = self.bonus;
        let events = self.start_next_level();
        self.bonus = bonus;
        self.clock.started = false;
        events
    }

    /// Whether the level has been dealt, but stays out of sight until the player is ready.
    pub fn is_covered(&self) -> bool {
        self.phase == Phase::Playing && !self.clock.started && self.level > self.setup.first_level
    }

    /// The level that has been cleared, for as long as the next one has not been started.
    pub fn cleared_level(&self) -> Option<u32> {
        match self.phase {
            Phase::BetweenLevels => Some(self.level),
            _ if self.is_covered() => Some(self.level - 1),
            _ => None,
        }
    }

    /// The command that follows a cleared level after a short wait, or `None` if the game waits for the player.
    pub fn command_after_interlude(&self) -> Option<Command> {
        match self.rules().next_level {
            _ if self.phase != Phase::BetweenLevels => None,
            NextLevel::Starts => Some(Command::NextLevel),
            NextLevel::IsDealtCovered => Some(Command::DealCovered),
            NextLevel::Waits => None,
        }
    }

    /// The face whose tiles are lit when the board is dealt, so that the player tries them first.
    pub fn face_to_try(&self) -> Option<Face> {
        (self.setup.mode == TileMode::Lesson && self.level == lesson::STEPS).then_some(lesson::BLOCKED_FACE)
    }

    pub(super) fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        self.hint = None;
        self.combo.end();
        Event::Over(ending)
    }

    /// The stars that the level has earned. Winning it earns one, and doing so ranked and without help earns two. The
    /// third is for having half the time left as well, or on a trail for keeping to the level's own time.
    pub fn stars(&self) -> u8 {
        let least_left =
            self.time_limit().zip(self.setup.star_seconds_on(self.level)).map(|(limit, most)| limit - most);
        let was_quick = self.clock.left_ms.zip(least_left).is_some_and(|(left, least)| left >= milliseconds(least));
        match (self.has_met_goal(), self.attempt(false).earns_more_than_one_star(), was_quick) {
            (false, ..) => 0,
            (true, false, _) => 1,
            (true, true, false) => 2,
            (true, true, true) => MOST_STARS,
        }
    }

    /// Between levels, returns the next level's shift if its tiles will slide in a new way.
    pub fn new_shift(&self) -> Option<Shift> {
        let cleared = self.cleared_level()?;
        let next = self.setup.shift_on(cleared.saturating_add(1));
        (next != Shift::None && next != self.setup.shift_on(cleared)).then_some(next)
    }

    pub fn boards_cleared(&self) -> u32 {
        self.level - self.setup.first_level + u32::from(self.has_met_goal())
    }

    /// The pairs that have been removed on all the game's levels.
    pub fn total_pairs(&self) -> u64 {
        let dealt_pairs = self.level_setup().source.size_and_tile_count().1 / 2;
        self.earlier_pairs.saturating_add(dealt_pairs.saturating_sub(self.pairs_left()) as u64)
    }

    pub fn total_ms(&self) -> u64 {
        self.earlier_ms.saturating_add(self.clock.spent_ms)
    }
}

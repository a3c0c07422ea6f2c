//! How levels and games end, and how the next level begins.

use super::clock::Clock;
use super::event::{Bonus, BonusLine, Ending, Event};
use super::history::History;
use super::knowledge::Knowledge;
use super::mode::{BONUS_PER_HINT, BONUS_PER_SECOND, BONUS_PER_SHUFFLE, Refill};
use super::state::{Phase, TileGame};

impl TileGame {
    pub(super) fn pass_time(&mut self, ms: u64) -> Vec<Event> {
        if self.clock.started {
            self.clock.pass(ms);
        }
        if self.clock.has_run_out() { vec![self.end(Ending::TimeUp)] } else { Vec::new() }
    }

    pub(super) fn finish_level(&mut self) -> Vec<Event> {
        let line = |count: u32, each: u32| BonusLine { count, points: count.saturating_mul(each) };
        self.bonus = self.time_limit().map(|_| Bonus {
            seconds: line(self.clock.shown_seconds(), BONUS_PER_SECOND),
            hints: line(self.hints, BONUS_PER_HINT),
            shuffles: line(self.shuffles, BONUS_PER_SHUFFLE),
        });
        let bonus = self.bonus.unwrap_or_default();
        self.score = self.score.saturating_add(bonus.total());
        self.phase = Phase::BetweenLevels;

        let mut events = vec![Event::LevelCleared(bonus)];
        if self.last_level() == Some(self.level) {
            events.push(self.end(Ending::Victory));
        }
        events
    }

    pub(super) fn start_next_level(&mut self) -> Vec<Event> {
        self.level = self.level.saturating_add(1);
        if let Some(allowance) = self.rules().allowance {
            (self.hints, self.shuffles) = match allowance.on_new_level {
                Refill::OneMoreOfEach => (self.hints.saturating_add(1), self.shuffles.saturating_add(1)),
                Refill::BackToStart => (allowance.hints, allowance.shuffles),
            };
        }
        let (board, solution) = self.setup.deal(self.level);
        self.fewest_tiles = board.tile_count();
        self.history = History::new(board, Knowledge::of(solution));
        self.clock = Clock::new(self.time_limit(), true);
        self.shuffles_made = 0;
        self.bonus = None;
        self.phase = Phase::Playing;
        vec![Event::Dealt]
    }

    pub(super) fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        self.hint = None;
        Event::Over(ending)
    }
}

//! Checks a game that comes from a file, so that the rules can trust it.

use super::clock::milliseconds;
use super::history::Position;
use super::mode::Mode;
use super::setup::{Setup, Source};
use super::state::{Game, Phase};
use crate::tiles::{Layout, Pair, Shift};

/// Far past anything that play reaches, and small enough that no sum overflows.
const MAX_COUNT: u32 = 1_000_000;
const MAX_SCORE: u32 = i32::MAX.cast_unsigned();

/// The field of a stored game that no real game could hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("impossible value in `{0}`")]
pub struct Impossible(&'static str);

fn require(holds: bool, field: &'static str) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(field)) }
}

impl Game {
    /// Refuses an impossible game. Solutions and hints that no longer fit are only forgotten.
    pub fn validated(mut self) -> Result<Game, Impossible> {
        self.check_setup()?;
        self.check_counters()?;
        self.check_boards()?;

        let shift = self.shift();
        let history = &mut self.history;
        let steps = history.undo.iter_mut().chain(&mut history.redo).map(|step| &mut step.position);
        steps.chain([&mut history.present]).for_each(|position| position.forget_false_solution(shift));
        self.hint = self.hint.filter(|hint| self.board().link(hint.pair).is_some());
        if self.phase == Phase::Playing {
            self.resolve_dead_end();
        }
        Ok(self)
    }

    fn check_setup(&self) -> Result<(), Impossible> {
        let setup = &self.setup;
        let usual = Setup::new(setup.mode, setup.difficulty, setup.seed);
        let source_fits = match (setup.mode, &setup.source) {
            (Mode::Free, _) | (Mode::Classic, Source::Layout(Layout::Map(_))) => true,
            (_, source) => *source == usual.source,
        };
        require(source_fits && setup.source.extent().1 > 0, "source")?;
        require(setup.mode.is_single_board() || setup.shift == usual.shift, "shift")?;
        require(setup.day.is_some() == (setup.mode == Mode::Daily), "day")?;
        require((1..=self.last_level().unwrap_or(MAX_COUNT)).contains(&self.level), "level")?;
        require((1..=self.level).contains(&setup.first_level), "first_level")
    }

    fn check_counters(&self) -> Result<(), Impossible> {
        require(self.score <= MAX_SCORE, "score")?;
        require(self.hints <= MAX_COUNT, "hints")?;
        require(self.shuffles <= MAX_COUNT, "shuffles")?;
        let clock_fits = match (self.clock.left_ms, self.time_limit()) {
            // Luck can lift the clock above the limit, though never this far.
            (Some(left), Some(limit)) => left <= 4 * milliseconds(limit),
            (left, limit) => left.is_none() && limit.is_none(),
        };
        require(clock_fits, "clock")?;
        let phase_fits = match self.phase {
            Phase::Playing => !self.board().is_cleared(),
            Phase::BetweenLevels => self.board().is_cleared() && self.last_level() != Some(self.level),
            Phase::Over(_) => true,
        };
        require(phase_fits, "phase")
    }

    fn check_boards(&self) -> Result<(), Impossible> {
        let (size, full) = self.setup.source.extent();
        let fits = |position: &Position| position.board.size() == size && position.board.tile_count() <= full;
        let leads_to = |before: &Position, pair: Pair, after: &Position| {
            before.board.link(pair).is_some() && before.board.tile_count() == after.board.tile_count() + 2
        };
        require(fits(&self.history.present), "board")?;

        let mut after = &self.history.present;
        for step in self.history.undo.iter().rev() {
            require(fits(&step.position) && leads_to(&step.position, step.pair, after), "undo")?;
            after = &step.position;
        }
        let mut before = &self.history.present;
        for step in self.history.redo.iter().rev() {
            require(fits(&step.position) && leads_to(before, step.pair, &step.position), "redo")?;
            before = &step.position;
        }
        Ok(())
    }
}

impl Position {
    fn forget_false_solution(&mut self, shift: Shift) {
        if self.solution().is_some_and(|solution| !self.board.is_cleared_by(solution, shift)) {
            self.verdict = None;
        }
    }
}

//! Checks a game that comes from a file, so that the rules can trust it.

use super::clock::milliseconds;
use super::history::{History, Step};
use super::mode::{FREEZE_MS, LEVELS_WITHOUT_REPEAT, MOST_OF_A_PROP, TileMode};
use super::moves::Move;
use super::prop::Prop;
use super::setup::{Setup, Source};
use super::state::{Phase, TileGame};
use super::tour::suits_classic;
use crate::rules::board::{Board, Layout, Shift};

/// Far past anything that play reaches, and small enough that no sum overflows.
const MAX_COUNT: u32 = 1_000_000;
const MAX_SCORE: u32 = i32::MAX.cast_unsigned();

/// The field of a stored game that no real game could hold.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("impossible value in `{0}`")]
pub struct Impossible(&'static str);

impl Impossible {
    pub fn key(&self) -> &'static str {
        self.0
    }
}

fn require(holds: bool, field: &'static str) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(field)) }
}

impl TileGame {
    /// Refuses an impossible game. Solutions and hints that no longer fit are only forgotten.
    pub fn validated(mut self) -> Result<TileGame, Impossible> {
        self.check_setup()?;
        self.check_counters()?;
        self.history = self.checked_history()?;
        // The file's word on whether the pair keeps the win counts for nothing.
        self.hint = self.hint.and_then(|hint| self.checked_hint(hint.pair));
        if self.phase == Phase::Playing {
            self.resolve_dead_end();
        }
        Ok(self)
    }

    fn check_setup(&self) -> Result<(), Impossible> {
        let setup = &self.setup;
        let usual = Setup::new(setup.mode, setup.difficulty, setup.seed);
        let source_fits = match (setup.mode, &setup.source) {
            (TileMode::Free, source) => *source != Source::Tour,
            (TileMode::Classic, Source::Tour) => true,
            (TileMode::Classic, Source::Layout(Layout::Map(map))) => suits_classic(*map),
            (_, source) => *source == usual.source,
        };
        let most_maps = if setup.source == Source::Tour { LEVELS_WITHOUT_REPEAT } else { 0 };
        require(self.maps.len() <= most_maps, "maps")?;
        require(source_fits && self.stage().source.extent().1 > 0, "source")?;
        require(setup.mode.is_single_board() || setup.shift == usual.shift, "shift")?;
        require(self.shift() == Shift::None || !self.stage().source.has_obstacles(), "shift")?;
        require(setup.day.is_some() == (setup.mode == TileMode::Daily), "day")?;
        require((1..=self.last_level().unwrap_or(MAX_COUNT)).contains(&self.level), "level")?;
        require((1..=self.level).contains(&setup.first_level), "first_level")
    }

    fn check_counters(&self) -> Result<(), Impossible> {
        require(self.score <= MAX_SCORE, "score")?;
        require(self.hand.hints <= MAX_COUNT, "hints")?;
        require(self.hand.shuffles <= MAX_COUNT, "shuffles")?;
        for (prop, field) in [(Prop::Bomb, "bombs"), (Prop::Freeze, "freezes")] {
            require(self.hand.count(prop) <= if self.props().contains(&prop) { MOST_OF_A_PROP } else { 0 }, field)?;
        }
        let pairs = self.earlier_pairs.saturating_add(self.stage().source.extent().1 as u64 / 2);
        require(self.combo.is_possible(pairs), "combo")?;
        let clock_fits = match (self.clock.left_ms, self.time_limit()) {
            // Luck can lift the clock above the limit, though never this far.
            (Some(left), Some(limit)) => left <= 4 * milliseconds(limit),
            (left, limit) => left.is_none() && limit.is_none(),
        };
        let longest_freeze = if self.props().contains(&Prop::Freeze) { FREEZE_MS } else { 0 };
        require(clock_fits && self.clock.frozen_ms <= longest_freeze, "clock")?;
        let phase_fits = match self.phase {
            Phase::Playing => !self.board().is_cleared(),
            Phase::BetweenLevels => self.board().is_cleared() && self.last_level() != Some(self.level),
            Phase::Over(_) => true,
        };
        require(phase_fits, "phase")
    }

    /// Makes every move again, which must lead to the stored board.
    fn checked_history(&self) -> Result<History, Impossible> {
        let ((size, full), shift, stored) = (self.stage().source.extent(), self.shift(), self.history.clone());
        let fits = |board: &Board| {
            board.size() == size && board.tile_count() <= full && (shift == Shift::None || !board.has_obstacles())
        };
        require(fits(&stored.board), "board")?;
        require(fits(&stored.dealt), "dealt")?;

        let mut history = History::new(stored.dealt.clone(), stored.knowledge.checked(&stored.dealt, shift));
        let has_bombs = |steps: &[Step]| steps.iter().any(|step| matches!(step.made, Move::Bomb(_)));
        require(self.can_go_back() || stored.undone.is_empty(), "undone")?;
        require(!has_bombs(&stored.undone), "undone")?;
        let are_legal = has_single_shuffles(&stored.moves)
            && (self.props().contains(&Prop::Bomb) || !has_bombs(&stored.moves))
            && stored.moves.into_iter().all(|step| history.push(step, shift).is_some());
        require(are_legal && history.board == stored.board, "moves")?;

        require(has_single_shuffles(&stored.undone) && !stored.undone.last().is_some_and(Step::is_shuffle), "undone")?;
        let mut board = stored.board;
        for step in stored.undone.into_iter().rev() {
            if step.made != Move::Shuffle(board.clone().into()) {
                require(step.made.make(&mut board, shift).is_some(), "undone")?;
                history.undone.insert(0, Step { knowledge: step.knowledge.checked(&board, shift), ..step });
            }
        }
        Ok(history)
    }
}

fn has_single_shuffles(steps: &[Step]) -> bool {
    !steps.windows(2).any(|steps| steps.iter().all(Step::is_shuffle))
}

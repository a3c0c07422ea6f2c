//! Checks a game that comes from a file, so that the rules can trust it.

use super::clock::milliseconds;
use super::history::History;
use super::knowledge::Knowledge;
use super::mode::{FREEZE_MS, JOURNEY_LEVELS, LEVELS_WITHOUT_REPEAT, MOST_OF_A_PROP, TileMode};
use super::prop::Prop;
use super::setup::{Setup, Source};
use super::state::{Game, Phase, TileGame};
use super::stored_history::{Allowed, Impossible, StoredHistory, require};
use super::tour::suits_classic;
use crate::rules::board::{Board, Layout, Shift};
use crate::rules::puzzle;

/// The limit on a stored count is far more than play ever reaches, and small enough that no sum overflows.
const MAX_COUNT: u32 = 1_000_000;
const MAX_SCORE: u32 = i32::MAX.cast_unsigned();

/// A game as a file holds it.
pub type StoredTileGame = Game<StoredHistory>;

impl StoredTileGame {
    /// Refuses an impossible game. Solutions and hints that no longer fit are only forgotten.
    pub fn validated(self) -> Result<TileGame, Impossible> {
        let stored = self.history;
        let mut game = TileGame {
            setup: self.setup,
            id: self.id,
            level: self.level,
            score: self.score,
            hand: self.hand,
            phase: self.phase,
            clock: self.clock,
            earlier_ms: self.earlier_ms,
            earlier_pairs: self.earlier_pairs,
            maps: self.maps,
            combo: self.combo,
            bonus: self.bonus,
            hint: self.hint,
            fewest_tiles: self.fewest_tiles,
            shuffles_made: self.shuffles_made,
            touched: self.touched,
            forfeit: self.forfeit,
            loaded: self.loaded,
            is_mirrored: false,
            matches_without_prop: 0,
            // The present board stands in until the setup, by which the record is judged, has been checked.
            history: History::new(stored.board.clone(), Knowledge::default()),
        };
        game.check_setup()?;
        game.check_counters()?;
        game.history = game.checked_history(stored)?;
        // The hint's outlook is worked out again, because the file's claim cannot be trusted.
        game.hint = game.hint.and_then(|hint| game.checked_hint(hint.pair));
        if game.phase == Phase::Playing {
            game.resolve_dead_end();
        }
        Ok(game)
    }
}

impl TileGame {
    fn check_setup(&self) -> Result<(), Impossible> {
        let setup = &self.setup;
        let usual = Setup::new(setup.mode, setup.difficulty, setup.seed);
        let source_fits = match (setup.mode, &setup.source) {
            (TileMode::Free, source) => !matches!(source, Source::Tour | Source::Trail(_)),
            (TileMode::Journey, Source::Trail(level)) => {
                u32::from(level.name.trail) == setup.first_level && setup.first_level <= JOURNEY_LEVELS
            }
            (TileMode::Puzzle, Source::OwnBoard(board)) => board.tile_count() <= puzzle::MOST_TILES,
            (TileMode::Classic, Source::Tour) => true,
            (TileMode::Classic, Source::Layout(Layout::Map(map))) => suits_classic(*map),
            (_, source) => *source == usual.source,
        };
        let most_maps = if setup.source == Source::Tour { LEVELS_WITHOUT_REPEAT } else { 0 };
        require(self.maps.len() <= most_maps, "maps")?;
        require(source_fits && self.level_setup().source.size_and_tile_count().1 > 0, "source")?;
        let is_puzzle = setup.mode == TileMode::Puzzle;
        require(setup.puzzle.is_some() == is_puzzle, "puzzle")?;
        require(setup.mode.is_single_board() || is_puzzle || setup.shift == usual.shift, "shift")?;
        require(self.shift() == Shift::None || !self.level_setup().source.has_obstacles(), "shift")?;
        require(!setup.relaxed || setup.mode.can_relax(), "relaxed")?;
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
        let pairs = self.earlier_pairs.saturating_add(self.level_setup().source.size_and_tile_count().1 as u64 / 2);
        require(self.combo.is_possible(pairs), "combo")?;
        let clock_fits = match (self.clock.left_ms, self.time_limit()) {
            // Luck can lift the clock above the limit, though never this far.
            (Some(left), Some(limit)) => left <= 4 * milliseconds(limit),
            (left, limit) => left.is_none() && limit.is_none(),
        };
        let longest_freeze = if self.props().contains(&Prop::Freeze) { FREEZE_MS } else { 0 };
        require(clock_fits && self.clock.frozen_ms <= longest_freeze, "clock")?;
        let phase_fits = match self.phase {
            Phase::Playing => !self.board().is_cleared() && !self.has_met_goal(),
            Phase::BetweenLevels => self.board().is_cleared() && self.last_level() != Some(self.level),
            Phase::Over(_) => true,
        };
        require(phase_fits, "phase")
    }

    fn checked_history(&self, stored: StoredHistory) -> Result<History, Impossible> {
        let (size, most_tiles) = self.level_setup().source.size_and_tile_count();
        let shift = self.shift();
        let fits = |board: &Board| {
            board.size() == size && board.tile_count() <= most_tiles && (shift == Shift::None || !board.has_obstacles())
        };
        require(fits(&stored.board), "board")?;
        require(stored.dealt.as_ref().is_none_or(fits), "dealt")?;
        let allowed = Allowed { shift, undo: self.can_go_back(), bombs: self.props().contains(&Prop::Bomb) };
        let history = stored.into_history(allowed)?;
        // A file of version 1 gives the dealt board only through its undo list.
        require(fits(&history.record().dealt), "dealt")?;
        Ok(history)
    }
}

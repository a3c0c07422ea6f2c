//! A game's state, and `apply`, which is the only way in which commands change it.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::combo::Combo;
use super::event::{Bonus, Command, Ending, Event, Hint, Outlook, Refusal};
use super::history::History;
use super::knowledge::Knowledge;
use super::mode::{Allowance, Rules, Scoring, TileMode};
use super::moves::Move;
use super::prop::{Hand, Prop};
use super::record::{Action, Entry, Record};
use super::setup::Setup;
use super::timeline::Timeline;
use crate::rules::board::{Board, DealCode, Map, Pair, Shift, Slide};
use crate::rules::ranking::Unranked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Playing,
    BetweenLevels,
    Over(Ending),
}

pub type TileGame = Game<History>;

/// A tile game. Its history has one type in play, and another as it comes from a file and has not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game<H> {
    #[serde(flatten)]
    pub(super) setup: Setup,
    /// The id stays the same through Save and Load, so that one game has one row in the hall of fame.
    pub(super) id: u64,
    pub(super) level: u32,
    pub(super) score: u32,
    #[serde(flatten)]
    pub(super) hand: Hand,
    pub(super) phase: Phase,
    pub(super) clock: Clock,
    /// The time that was spent on the levels before this one.
    #[serde(default)]
    pub(super) earlier_ms: u64,
    #[serde(default)]
    pub(super) earlier_pairs: u64,
    /// The maps played lately, in a game with a new map on each level. The last is this level's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) maps: Vec<Map>,
    #[serde(flatten)]
    pub(super) combo: Combo,
    /// The bonus for the level that has just been cleared. It stays until the next one is started.
    pub(super) bonus: Option<Bonus>,
    pub(super) hint: Option<Hint>,
    /// The fewest tiles this level has had. Only a match that gets below it earns time and luck.
    pub(super) fewest_tiles: usize,
    /// The number of shuffles on this level, which picks the next shuffle's stream of chance.
    #[serde(default)]
    pub(super) shuffles_made: u32,
    /// Whether the player has matched, or asked for help.
    pub(super) touched: bool,
    /// Why the game sets no record, where neither its setup nor its help says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Unranked>,
    #[serde(default)]
    pub(super) loaded: bool,
    #[serde(skip)]
    pub(super) is_mirrored: bool,
    #[serde(skip)]
    pub(super) matches_without_prop: u32,
    #[serde(flatten)]
    pub(super) history: H,
}

impl TileGame {
    pub fn new(setup: Setup, id: u64) -> TileGame {
        let rules = setup.rules();
        let level = setup.first_level;
        let mut maps = Vec::new();
        setup.add_map_for(level, &mut maps);
        let (board, solution) = setup.with_last_map(&maps).deal(level);
        let hand = match rules.allowance {
            _ if setup.round.bans_props => Hand::default(),
            _ if setup.round.helps_slow_players => Hand { hints: 1, shuffles: 1, ..Hand::default() },
            Some(Allowance { hints, shuffles, bombs_and_freezes, .. }) => {
                Hand { hints, shuffles, bombs: bombs_and_freezes, freezes: bombs_and_freezes, ..Hand::default() }
            }
            None => Hand::default(),
        };
        let time_limit = setup.time_limit_on(level);
        TileGame {
            id,
            level,
            score: 0,
            hand,
            phase: Phase::Playing,
            clock: Clock::new(time_limit, !rules.clock_waits_for_first_move),
            earlier_ms: 0,
            earlier_pairs: 0,
            maps,
            combo: Combo::default(),
            bonus: None,
            hint: None,
            fewest_tiles: board.tile_count(),
            shuffles_made: 0,
            touched: false,
            forfeit: None,
            loaded: false,
            is_mirrored: false,
            matches_without_prop: 0,
            history: History::new(board, Knowledge::of(solution)),
            setup,
        }
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        if let Err(refusal) = self.check(command) {
            return vec![Event::Refused(refusal)];
        }
        match command {
            Command::StartClock => self.start_clock(),
            Command::Match(pair) => self.match_pair(pair),
            Command::Bomb(cell) => self.bomb(cell),
            Command::BombTwins(pair) => self.bomb_twins(pair, Knowledge::default()),
            Command::Freeze => self.freeze(),
            Command::Spend(prop) => self.spend(prop),
            Command::ApplyAttack(attack) => self.apply_attack(attack),
            Command::End(ending) => vec![self.end(ending)],
            Command::Hint => self.show_hint(),
            Command::HintAt(pair) => self.show_hint_at(pair),
            Command::AskOutlook => self.ask_outlook(),
            Command::Shuffle => self.shuffle_on_request(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Rewind => self.rewind(),
            Command::NextLevel if self.is_covered() => self.start_clock(),
            Command::NextLevel => self.start_next_level(),
            Command::DealCovered => self.deal_covered(),
            Command::TimePassed { ms } => self.pass_time(ms),
        }
    }

    /// Says whether `command` can act now, and if not, why.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let fits_phase = match command {
            Command::NextLevel => self.phase == Phase::BetweenLevels || self.is_covered(),
            Command::DealCovered => self.phase == Phase::BetweenLevels,
            Command::StartClock | Command::TimePassed { .. } => self.phase == Phase::Playing,
            _ => self.phase == Phase::Playing && !self.is_covered(),
        };
        if !fits_phase {
            return Err(Refusal::NotPlaying);
        }
        // A hint that is on show is free to ask for again.
        let is_free = matches!(command, Command::Hint | Command::HintAt(_)) && self.hint.is_some();
        if let Some(prop) = command.prop()
            && !is_free
        {
            self.check_hand(prop)?;
        }
        let cost = self.undo_cost();
        let is_puzzle = self.setup.mode == TileMode::Puzzle;
        Err(match command {
            Command::Hint if is_puzzle && self.outlook() == Some(Outlook::Lost) => Refusal::AlreadyLost,
            Command::Match(pair) | Command::HintAt(pair) if !self.board().is_removable(pair) => Refusal::NoLine,
            Command::Hint if self.is_dead_end() => Refusal::NoPair,
            Command::Bomb(cell) if self.board().face(cell).is_none() => Refusal::NoLine,
            Command::BombTwins(pair) if !self.board().are_twins(pair) => Refusal::NoLine,
            Command::Freeze if self.clock.frozen_ms > 0 => Refusal::AlreadyFrozen,
            Command::Undo | Command::Redo if !self.can_go_back() => Refusal::NoGoingBack,
            Command::Rewind | Command::AskOutlook if !self.setup.mode.is_single_board() && !is_puzzle => {
                Refusal::NoRewind
            }
            Command::Undo | Command::Rewind if self.match_count() == 0 => Refusal::NothingToUndo,
            Command::Undo if self.score < cost => Refusal::UndoCosts(cost),
            Command::Redo if self.history.line().undone.is_empty() => Refusal::NothingToRedo,
            _ => return Ok(()),
        })
    }

    fn start_clock(&mut self) -> Vec<Event> {
        if self.clock.started {
            return Vec::new();
        }
        self.clock.started = true;
        self.bonus = None;
        vec![Event::ClockStarted]
    }

    /// Appends an action that leaves the board as it is.
    pub(super) fn append(&mut self, action: Action) {
        self.append_move(action, 0, Knowledge::default());
    }

    /// Appends an action that [`TileGame::check`] has allowed, and returns the tiles that slid. `knowledge` is about
    /// the board after it.
    pub(super) fn append_move(&mut self, action: Action, points: u32, knowledge: Knowledge) -> Vec<Slide> {
        let entry = Entry { ms: self.clock.spent_ms, action, points };
        self.history.append(entry, knowledge, self.shift()).unwrap_or_default()
    }

    /// What is known about the present board.
    pub(super) fn knowledge(&self) -> &Knowledge {
        self.history.line().knowledge()
    }

    /// The record of the present board.
    pub fn record(&self) -> &Record {
        self.history.record()
    }

    /// If undone moves have made the record too long to store at each move, closes it and returns it.
    pub fn close_long_record(&mut self) -> Option<Record> {
        self.history.close_long_record()
    }

    pub fn mark_loaded(&mut self) {
        self.loaded = true;
        self.combo.end();
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.setup.rules()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The setup, with this level's map as its source.
    pub fn level_setup(&self) -> Setup {
        self.setup.with_last_map(&self.maps)
    }

    /// The code of this level's deal.
    pub fn code(&self) -> Option<DealCode> {
        self.level_setup().code_of(self.level)
    }

    /// Whether the mode has Undo, Save and Load.
    pub fn can_go_back(&self) -> bool {
        self.rules().can_go_back
    }

    /// The factor by which the combo raises the points of a match.
    pub fn multiplier(&self) -> u32 {
        if self.rules().scoring == Scoring::Combos { self.combo.multiplier() } else { 1 }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn board(&self) -> &Board {
        &self.history.line().board
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tile_count() / 2
    }

    /// The level's first board.
    pub fn dealt(&self) -> &Board {
        &self.record().dealt
    }

    /// The moves that lead from the dealt board to the present one. Those that were undone are left out.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.history.line().moves.iter().map(|step| &step.made)
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::of_line(self.dealt(), self.history.line(), self.shift(), self.clock.spent_ms)
    }

    pub fn match_count(&self) -> usize {
        self.moves().filter_map(Move::pair).count()
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn last_level(&self) -> Option<u32> {
        if self.setup.trail_level().is_some() { Some(self.setup.first_level) } else { self.rules().levels }
    }

    pub fn has_several_levels(&self) -> bool {
        self.setup.trail_level().is_none() && self.rules().levels != Some(1)
    }

    pub fn shift(&self) -> Shift {
        self.setup.shift_on(self.level)
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The hints in hand. `None` means that there is no limit.
    pub fn hints(&self) -> Option<u32> {
        self.in_hand(Prop::Hint)
    }

    /// The shuffles in hand. `None` means that there is no limit.
    pub fn shuffles(&self) -> Option<u32> {
        self.in_hand(Prop::Shuffle)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn clock_is_running(&self) -> bool {
        self.clock.started && self.phase == Phase::Playing
    }

    pub fn time_limit(&self) -> Option<u32> {
        self.setup.time_limit_on(self.level)
    }

    pub fn combo(&self) -> Combo {
        self.combo
    }

    pub fn undo_cost(&self) -> u32 {
        self.rules().undo_cost
    }

    pub fn had_help(&self) -> bool {
        self.record().had_help
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Whether the present board can still be won, or `None` until the solver has looked at it.
    pub fn outlook(&self) -> Option<Outlook> {
        match self.knowledge().outlook() {
            None if self.is_dead_end() => Some(Outlook::Lost),
            outlook => outlook,
        }
    }

    /// The next match of a line that is proved to clear the board.
    pub fn winning_pair(&self) -> Option<Pair> {
        self.knowledge().solution.as_ref()?.first().copied()
    }

    pub fn is_dead_end(&self) -> bool {
        self.board().is_dead_end()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether replacing this game would throw away something that the player did.
    pub fn is_in_progress(&self) -> bool {
        self.touched && !self.is_over()
    }

    pub fn was_loaded(&self) -> bool {
        self.loaded
    }
}

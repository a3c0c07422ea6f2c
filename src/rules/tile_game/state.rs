//! A game's state, and the one door through which commands change it.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::combo::Combo;
use super::event::{Bonus, Command, Ending, Event, Hint, Outlook, Refusal};
use super::history::History;
use super::knowledge::Knowledge;
use super::mode::{Rules, Scoring};
use super::moves::Move;
use super::prop::{Hand, Prop};
use super::setup::Setup;
use crate::rules::board::{Board, DealCode, Map, Pair, Shift};
use crate::rules::ranking::Unranked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Playing,
    BetweenLevels,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileGame {
    #[serde(flatten)]
    pub(super) setup: Setup,
    /// Stays the same through Save and Load, so that one game has one row in the hall of fame.
    pub(super) id: u64,
    pub(super) level: u32,
    pub(super) score: u32,
    #[serde(flatten)]
    pub(super) hand: Hand,
    pub(super) phase: Phase,
    pub(super) clock: Clock,
    /// Spent on the levels before this one.
    #[serde(default)]
    pub(super) earlier_ms: u64,
    #[serde(default)]
    pub(super) earlier_pairs: u64,
    /// Those played lately, in a game with a new one on each level. The last is this level's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) maps: Vec<Map>,
    #[serde(flatten)]
    pub(super) combo: Combo,
    /// Of the level just cleared.
    pub(super) bonus: Option<Bonus>,
    pub(super) hint: Option<Hint>,
    /// The fewest tiles this level has had. Only a match that gets below it earns time and luck.
    pub(super) fewest_tiles: usize,
    /// On this level. It picks the next shuffle's stream of chance.
    #[serde(default)]
    pub(super) shuffles_made: u32,
    /// The player has matched, or asked for help.
    pub(super) touched: bool,
    /// On this level.
    #[serde(default)]
    pub(super) helped: bool,
    /// How many commands of the player's this level has had. Undo raises it too.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) actions: u32,
    /// Why the game sets no record, where neither its setup nor its help says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Unranked>,
    #[serde(default)]
    pub(super) loaded: bool,
    #[serde(skip)]
    pub(super) is_mirrored: bool,
    #[serde(flatten)]
    pub(super) history: History,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl TileGame {
    pub fn new(setup: Setup, id: u64) -> TileGame {
        let rules = setup.rules();
        let level = setup.first_level;
        let mut maps = Vec::new();
        setup.travel(level, &mut maps);
        let (board, solution) = setup.staged(&maps).deal(level);
        let (hints, shuffles, others) = rules.allowance.map_or((0, 0, 0), |it| (it.hints, it.shuffles, it.others));
        TileGame {
            id,
            level,
            score: 0,
            hand: Hand { hints, shuffles, bombs: others, freezes: others, ..Hand::default() },
            phase: Phase::Playing,
            clock: Clock::new(rules.countdown.map(|it| it.seconds_on(level)), !rules.clock_waits_for_first_move),
            earlier_ms: 0,
            earlier_pairs: 0,
            maps,
            combo: Combo::default(),
            bonus: None,
            hint: None,
            fewest_tiles: board.tile_count(),
            shuffles_made: 0,
            touched: false,
            helped: false,
            actions: 0,
            forfeit: None,
            loaded: false,
            is_mirrored: false,
            history: History::new(board, Knowledge::of(solution)),
            setup,
        }
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        if let Err(refusal) = self.check(command) {
            return vec![Event::Refused(refusal)];
        }
        if self.is_action(command) {
            self.actions = self.actions.saturating_add(1);
        }
        match command {
            Command::StartClock if std::mem::replace(&mut self.clock.started, true) => Vec::new(),
            Command::StartClock => vec![Event::ClockStarted],
            Command::Match(pair) => self.take_pair(Move::Match(pair), Knowledge::default()),
            Command::Bomb(cell) => self.bomb(cell),
            Command::BombTwins(pair) => self.bomb_twins(pair, Knowledge::default()),
            Command::Freeze => self.freeze(),
            Command::Spend(prop) => self.spend(prop),
            Command::Suffer(attack) => self.suffer(attack),
            Command::End(ending) => vec![self.end(ending)],
            Command::Hint => self.show_hint(),
            Command::Shuffle => self.shuffle_on_request(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Rewind => self.rewind(),
            Command::NextLevel => self.start_next_level(),
            Command::TimePassed { ms } => self.pass_time(ms),
        }
    }

    /// Whether `command` can act now, and if not, why.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let phase = if command == Command::NextLevel { Phase::BetweenLevels } else { Phase::Playing };
        if self.phase != phase {
            return Err(Refusal::NotPlaying);
        }
        // A hint that is on show is free to ask for again.
        let is_free = command == Command::Hint && self.hint.is_some();
        command.prop().filter(|_| !is_free).map_or(Ok(()), |prop| self.check_hand(prop))?;
        let cost = self.undo_cost();
        Err(match command {
            Command::Match(pair) if !self.board().is_removable(pair) => Refusal::NoLine,
            Command::Hint if self.is_dead_end() => Refusal::NoPair,
            Command::Bomb(cell) if self.board().face(cell).is_none() => Refusal::NoLine,
            Command::BombTwins(pair) if !self.board().are_twins(pair) => Refusal::NoLine,
            Command::Freeze if self.clock.frozen_ms > 0 => Refusal::AlreadyFrozen,
            Command::Undo | Command::Redo if !self.can_go_back() => Refusal::NoGoingBack,
            Command::Rewind if !self.setup.mode.is_single_board() => Refusal::NoRewind,
            Command::Undo | Command::Rewind if self.match_count() == 0 => Refusal::NothingToUndo,
            Command::Undo if self.score < cost => Refusal::UndoCosts(cost),
            Command::Redo if self.history.undone.is_empty() => Refusal::NothingToRedo,
            _ => return Ok(()),
        })
    }

    /// Whether the command changes the board, or tells the player something new about it.
    fn is_action(&self, command: Command) -> bool {
        match command {
            Command::StartClock | Command::TimePassed { .. } | Command::NextLevel => false,
            Command::Suffer(_) | Command::End(_) => false,
            Command::Hint => self.hint.is_none(),
            _ => true,
        }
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
    pub fn stage(&self) -> Setup {
        self.setup.staged(&self.maps)
    }

    /// Of this level's deal.
    pub fn code(&self) -> Option<DealCode> {
        self.stage().code_of(self.level)
    }

    /// Whether the mode has Undo, Save and Load.
    pub fn can_go_back(&self) -> bool {
        self.rules().can_go_back
    }

    /// What a match now pays, in times the usual.
    pub fn multiplier(&self) -> u32 {
        if self.rules().scoring == Scoring::Combos { self.combo.multiplier() } else { 1 }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn board(&self) -> &Board {
        &self.history.board
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tile_count() / 2
    }

    /// The level's first board.
    pub fn dealt(&self) -> &Board {
        &self.history.dealt
    }

    /// What led from there to the present board.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.history.moves.iter().map(|step| &step.made)
    }

    pub fn match_count(&self) -> usize {
        self.moves().filter_map(Move::pair).count()
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn last_level(&self) -> Option<u32> {
        self.rules().levels
    }

    pub fn shift(&self) -> Shift {
        self.setup.shift_on(self.level)
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// `None` is unlimited.
    pub fn hints(&self) -> Option<u32> {
        self.in_hand(Prop::Hint)
    }

    /// `None` is unlimited.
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
        self.rules().countdown.map(|countdown| countdown.seconds_on(self.level))
    }

    pub fn combo(&self) -> Combo {
        self.combo
    }

    pub fn undo_cost(&self) -> u32 {
        self.rules().undo_cost
    }

    pub fn had_help(&self) -> bool {
        self.helped
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// `None` until the solver has looked at the present board.
    pub fn outlook(&self) -> Option<Outlook> {
        self.history.known().outlook().or_else(|| self.is_dead_end().then_some(Outlook::Lost))
    }

    /// The next match of a line that is proved to clear the board.
    pub fn winning_pair(&self) -> Option<Pair> {
        self.history.known().solution.as_ref()?.first().copied()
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

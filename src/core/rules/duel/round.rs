//! The state of a round, built from its log: the seats' games, the attacks between them, and when the round ends.

use super::config::{ConfigError, RoundConfig};
use super::log::{Action, Exit, LogEntry, LogEvent, TimedAction};
use super::player_board::{ActionError, PlayerBoard};
use super::rival;
use crate::rules::board::Random;
use crate::rules::tile_game::Attack;

/// A seat that takes no pair for this long is out.
const IDLE_MS: u64 = 30_000;
/// An idle seat is warned this long before it is out.
pub const IDLE_WARNING_MS: u64 = 10_000;
/// An attack is announced this long before it lands.
const ATTACK_WARNING_MS: u64 = 1000;
/// After an attack has landed on a seat, no other is announced there for this long.
const SAFE_MS: u64 = 5000;
/// An action or a landing may reach the host this late, which is longer than a lost connection gets to come back.
const MAX_DELAY_MS: u64 = 20_000;
/// An action may be this far ahead of the host's clock, which stands still while the host's machine sleeps.
const MAX_AHEAD_MS: u64 = 600_000;

#[derive(Clone, Debug)]
pub struct Round {
    config: RoundConfig,
    racers: Vec<Racer>,
    log: Vec<LogEntry>,
    /// The seat that ended the round, by clearing its board or by being the last one in.
    finisher: Option<usize>,
}

/// The state of one seat in a round.
#[derive(Clone, Debug)]
pub struct Racer {
    pub board: PlayerBoard,
    /// Every attack that was thrown at this seat, landed or not, in the order of landing.
    pub attacks: Vec<PendingAttack>,
    pub exit: Option<Exit>,
    /// The time at which the seat is out, unless it has taken a pair by then.
    pub idle_at: u64,
    /// The length of the log when the seat's number of tiles last changed. It breaks ties in the standings.
    tiles_changed_at: usize,
}

/// An attack that one seat has thrown at another, and the time at which it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingAttack {
    pub from: usize,
    pub to: usize,
    pub attack: Attack,
    pub lands_at: u64,
}

/// Why a round refuses an entry for its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("the round is over")]
    RoundOver,
    #[error("the entry is timed before the last one, or too long after it")]
    TimeOutOfRange,
    #[error("the seat does not exist, or is out")]
    SeatNotIn,
    #[error("the attack that lands is not the next one that was thrown at the seat")]
    AttackNotDue,
    #[error("the seat's clock is too far from the host's")]
    ClocksDiffer,
    #[error(transparent)]
    Action(#[from] ActionError),
}

impl PendingAttack {
    pub fn warns_at(self) -> u64 {
        self.lands_at - ATTACK_WARNING_MS
    }

    /// Postpones the attack for a victim that learns of it only at the time `ms`, so that the victim still gets the
    /// whole warning, and the safe time after the last landing on `board`.
    pub fn heard_at(self, ms: u64, board: &PlayerBoard) -> PendingAttack {
        let last_landing = board.actions().iter().rfind(|timed| matches!(timed.action, Action::Land(_)));
        let warns_at = last_landing.map_or(ms, |landing| ms.max(landing.ms + SAFE_MS));
        PendingAttack { lands_at: self.lands_at.max(warns_at + ATTACK_WARNING_MS), ..self }
    }
}

impl Racer {
    /// The next attack to land on `board`, which is a copy of this seat's board and may be ahead of the log.
    pub fn next_attack_on(&self, board: &PlayerBoard) -> Option<PendingAttack> {
        if self.exit.is_some() {
            return None;
        }
        self.attacks.get(board.landings()).copied()
    }
}

impl Round {
    pub fn new(config: RoundConfig) -> Result<Round, ConfigError> {
        config.check()?;
        let board = PlayerBoard::new(config.deal());
        let racer = Racer { board, attacks: Vec::new(), exit: None, idle_at: IDLE_MS, tiles_changed_at: 0 };
        Ok(Round { racers: vec![racer; config.members.len()], config, log: Vec::new(), finisher: None })
    }

    /// Carries out an entry and adds it to the log. An error changes nothing.
    pub fn append(&mut self, entry: LogEntry) -> Result<(), EntryError> {
        let LogEntry { at, seat, event } = entry;
        if self.is_over() {
            return Err(EntryError::RoundOver);
        }
        if !(self.ms()..=self.ms() + IDLE_MS + MAX_DELAY_MS).contains(&at) {
            return Err(EntryError::TimeOutOfRange);
        }
        if !self.is_in(seat) {
            return Err(EntryError::SeatNotIn);
        }
        match event {
            LogEvent::Action(timed) => self.apply_action(seat, timed, at)?,
            LogEvent::Out(exit) => self.racers[seat].exit = Some(exit),
        }
        self.log.push(entry);
        let leader = self.by_progress().into_iter().find(|&seat| self.is_in(seat));
        self.finisher = leader
            .filter(|&leader| self.racers[leader].board.tiles_left() == 0 || self.target_of(leader, None).is_none());
        Ok(())
    }

    /// Plays an action that reached the host at the time `at`.
    fn apply_action(&mut self, seat: usize, timed: TimedAction, at: u64) -> Result<(), EntryError> {
        let racer = &mut self.racers[seat];
        let due = racer.next_attack_on(&racer.board).map(|pending| pending.attack);
        if matches!(timed.action, Action::Land(attack) if due != Some(attack)) {
            return Err(EntryError::AttackNotDue);
        }
        if !(at.saturating_sub(MAX_DELAY_MS)..=at + MAX_AHEAD_MS).contains(&timed.ms) {
            return Err(EntryError::ClocksDiffer);
        }
        let tiles_before = racer.board.tiles_left();
        racer.board.apply(timed)?;
        if racer.board.tiles_left() != tiles_before {
            racer.tiles_changed_at = self.log.len() + 1;
        }
        if timed.action.takes_pair() {
            racer.idle_at = at + IDLE_MS;
        }
        if let Action::Throw { attack, target } = timed.action
            && let Some(to) = self.target_of(seat, target)
        {
            let attacks = &mut self.racers[to].attacks;
            let lands_at = attacks.last().map_or(at, |last| at.max(last.lands_at + SAFE_MS)) + ATTACK_WARNING_MS;
            attacks.push(PendingAttack { from: seat, to, attack, lands_at });
        }
        Ok(())
    }

    /// The next entry if no person does anything: a rival acts, or a seat is out.
    pub fn next_automatic_entry(&self) -> Option<LogEntry> {
        self.next_automatic_entry_excusing(|_| false)
    }

    /// Whether play can resume from this log. It cannot if the log leaves out so many of a rival's actions that they
    /// would now come too late.
    pub fn can_go_on(&self) -> bool {
        let mut round = self.clone();
        while let Some(overdue) = round.next_automatic_entry().filter(|entry| entry.at == self.ms()) {
            if round.append(overdue).is_err() {
                return false;
            }
        }
        true
    }

    /// Works as [`Round::next_automatic_entry`], but a member whose id `is_excused` is not out for being idle until its
    /// delayed actions could no longer arrive.
    pub fn next_automatic_entry_excusing(&self, is_excused: impl Fn(u32) -> bool) -> Option<LogEntry> {
        if self.is_over() {
            return None;
        }
        let mut candidates = Vec::new();
        for (seat, racer) in self.racers.iter().enumerate().filter(|&(seat, _)| self.is_in(seat)) {
            let member = &self.config.members[seat];
            let next_attack = racer.next_attack_on(&racer.board);
            let entry = |at: u64, event| LogEntry { at: at.max(self.ms()), seat, event };
            if let Some(rival) = member.rival
                && let Some(timed) =
                    self.next_automatic_action(seat, &racer.board, next_attack, Some(rival.level.pace_ms()))
            {
                candidates.push(entry(timed.ms, LogEvent::Action(timed)));
            }
            if let Some(pending) = next_attack {
                candidates.push(entry(pending.lands_at + MAX_DELAY_MS, LogEvent::Out(Exit::Foul)));
            }
            let grace = if is_excused(member.id) { MAX_DELAY_MS } else { 0 };
            candidates.push(entry(racer.idle_at + grace, LogEvent::Out(Exit::Idle)));
        }
        candidates.into_iter().min_by_key(|entry| entry.at)
    }

    /// The next action that a seat takes without being asked: it lets an attack land and, given a pace, it plays.
    pub fn next_automatic_action(
        &self,
        seat: usize,
        board: &PlayerBoard,
        next_attack: Option<PendingAttack>,
        pace_ms: Option<u64>,
    ) -> Option<TimedAction> {
        if !self.is_in(seat) || self.is_over() || board.tiles_left() == 0 {
            return None;
        }
        let landing = next_attack
            .map(|pending| TimedAction { ms: pending.lands_at.max(board.ms()), action: Action::Land(pending.attack) });
        let seed = Random::new(self.config.seed.wrapping_add(seat as u64)).next_u64();
        let play = pace_ms.and_then(|pace_ms| rival::next_action(board, pace_ms, seed));
        [landing, play].into_iter().flatten().min_by_key(|timed| timed.ms)
    }

    /// The victim of an attack from `seat`: the wanted seat if that is an opponent who is still in, and otherwise the
    /// leading opponent.
    pub fn target_of(&self, seat: usize, wanted: Option<usize>) -> Option<usize> {
        let can_be_hit = |&other: &usize| self.is_in(other) && self.config.are_opponents(seat, other);
        wanted.filter(can_be_hit).or_else(|| self.by_progress().into_iter().find(can_be_hit))
    }

    /// The seats by fewest tiles, and then by who got there first.
    pub(super) fn by_progress(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.racers.len()).collect();
        seats.sort_by_key(|&seat| (self.racers[seat].board.tiles_left(), self.racers[seat].tiles_changed_at));
        seats
    }

    pub(super) fn finisher(&self) -> Option<usize> {
        self.finisher
    }

    /// Whether the seat exists and is not out.
    pub fn is_in(&self, seat: usize) -> bool {
        self.racers.get(seat).is_some_and(|racer| racer.exit.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.finisher.is_some()
    }

    /// The time of the last entry, by the host's clock.
    pub fn ms(&self) -> u64 {
        self.log.last().map_or(0, |entry| entry.at)
    }

    pub fn config(&self) -> &RoundConfig {
        &self.config
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }
}

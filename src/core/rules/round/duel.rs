//! The rules of a Duel: the attacks between the seats, who is out, and who has finished.
//!
//! Only a seat's own actions change its board, and letting an attack land is one of them. So nothing that another seat
//! does can undo a match.

use super::board::RoundBoard;
use super::config::RuleSet;
use super::lineup::Kind;
use super::log::{Action, Exit, LogEntry, LogEvent, PendingAttack, TimedAction};
use super::member::PlayerId;
use super::rival;
use super::state::{EntryError, Round};
use crate::rules::tile_game::{Attack, FOG_MS};

/// A seat that takes no pair for this long is out.
const IDLE_MS: u64 = 30_000;
/// An idle seat is warned this long before it is out.
pub const IDLE_WARNING_MS: u64 = 10_000;
/// An attack is announced this long before it lands.
const ATTACK_WARNING_MS: u64 = 1000;
/// After an attack on a seat has ended, no other is announced there for this long.
const SAFE_MS: u64 = 5000;
/// An action or a landing may reach the host this late, which is longer than a lost connection gets to come back.
const MAX_DELAY_MS: u64 = 20_000;
/// An action may be this far ahead of the host's clock, which stands still while the host's machine sleeps.
const MAX_AHEAD_MS: u64 = 600_000;

impl PendingAttack {
    pub fn warns_at(self) -> u64 {
        self.lands_at - ATTACK_WARNING_MS
    }
}

impl Round {
    pub(super) fn apply_in_duel(&mut self, LogEntry { at, seat, event }: LogEntry) -> Result<(), EntryError> {
        if at > self.ms() + IDLE_MS + MAX_DELAY_MS {
            return Err(EntryError::TimeOutOfRange);
        }
        if !self.is_in(seat) {
            return Err(EntryError::SeatNotIn);
        }
        match event {
            LogEvent::Action(timed) => self.apply_action(seat, timed, at)?,
            LogEvent::Out(exit) => self.seats[seat].exit = Some(exit),
            LogEvent::Lapsed {} | LogEvent::Back {} | LogEvent::TimeUp {} => return Err(EntryError::Unexpected),
        }
        Ok(())
    }

    /// Plays an action that reached the host at the time `at`.
    fn apply_action(&mut self, seat: usize, timed: TimedAction, at: u64) -> Result<(), EntryError> {
        let due = self.next_attack_on(seat, &self.boards[seat]).map(|pending| pending.attack);
        if matches!(timed.action, Action::Land(attack) if due != Some(attack)) {
            return Err(EntryError::AttackNotDue);
        }
        if !(at.saturating_sub(MAX_DELAY_MS)..=at + MAX_AHEAD_MS).contains(&timed.ms) {
            return Err(EntryError::ClocksDiffer);
        }
        let tiles_before = self.boards[seat].tiles_left();
        self.boards[seat].apply(timed)?;
        if self.boards[seat].tiles_left() != tiles_before {
            self.seats[seat].tiles_changed_at = self.log.len() + 1;
        }
        if let Action::Throw { attack, target } = timed.action
            && let Some(to) = self.target_of(seat, target)
        {
            self.queue_attack(seat, to, attack, at);
        }
        Ok(())
    }

    fn queue_attack(&mut self, from: usize, to: usize, mut attack: Attack, at: u64) {
        let mut warns_at = at;
        if let Some(last) = self.seats[to].attacks.last() {
            warns_at = at.max(last.lands_at + self.rest_after(last.attack));
            if last.attack == attack && self.config.rule_set == RuleSet::Second {
                attack = attack.substitute();
            }
        }
        self.seats[to].attacks.push(PendingAttack { from, to, attack, lands_at: warns_at + ATTACK_WARNING_MS });
    }

    /// The time from an attack's landing to the next warning at the same seat.
    fn rest_after(&self, attack: Attack) -> u64 {
        if attack == Attack::Fog && self.config.rule_set == RuleSet::Second { FOG_MS + SAFE_MS } else { SAFE_MS }
    }

    /// The next attack to land on `board`, which is a copy of the seat's board and may be ahead of the log.
    pub fn next_attack_on(&self, seat: usize, board: &RoundBoard) -> Option<PendingAttack> {
        if !self.is_in(seat) {
            return None;
        }
        self.seats[seat].attacks.get(board.landings()).copied()
    }

    /// Postpones an attack for a victim that learns of it only at the time `heard_at`, so that the victim still gets the
    /// whole warning, and the safe time after the last landing on `board`.
    pub fn postponed(&self, pending: PendingAttack, heard_at: u64, board: &RoundBoard) -> PendingAttack {
        let safe_until = board.actions().iter().rev().find_map(|timed| match timed.action {
            Action::Land(attack) => Some(timed.ms + self.rest_after(attack)),
            _ => None,
        });
        let warns_at = heard_at.max(safe_until.unwrap_or(0));
        PendingAttack { lands_at: pending.lands_at.max(warns_at + ATTACK_WARNING_MS), ..pending }
    }

    /// The time at which a seat is out unless it takes a pair. No one is out of Together for being slow.
    pub fn idle_at(&self, seat: usize) -> Option<u64> {
        (self.config.kind == Kind::Duel && self.is_in(seat)).then(|| self.seats[seat].last_pair_at + IDLE_MS)
    }

    /// A member that is `delayed` is not out for being idle until its actions could no longer arrive.
    pub(super) fn automatic_entries_in_duel(&self, delayed: &[PlayerId]) -> Vec<LogEntry> {
        let mut entries = Vec::new();
        for (seat, member) in self.config.members.iter().enumerate() {
            let Some(idle_at) = self.idle_at(seat) else { continue };
            let board = &self.boards[seat];
            let next_attack = self.next_attack_on(seat, board);
            if let Some(rival) = member.rival
                && let Some(timed) = self.next_action_in_duel(seat, board, next_attack, Some(rival.level.pace_ms()))
            {
                entries.push(LogEntry { at: timed.ms, seat, event: LogEvent::Action(timed) });
            }
            if let Some(pending) = next_attack {
                entries.push(LogEntry { at: pending.lands_at + MAX_DELAY_MS, seat, event: LogEvent::Out(Exit::Foul) });
            }
            let grace = if delayed.contains(&member.id) { MAX_DELAY_MS } else { 0 };
            entries.push(LogEntry { at: idle_at + grace, seat, event: LogEvent::Out(Exit::Idle) });
        }
        entries
    }

    /// The next action that a seat takes without being asked: it lets an attack land and, given a pace, it plays.
    pub fn next_action_in_duel(
        &self,
        seat: usize,
        board: &RoundBoard,
        next_attack: Option<PendingAttack>,
        pace_ms: Option<u64>,
    ) -> Option<TimedAction> {
        if !self.is_in(seat) || self.is_over || board.tiles_left() == 0 {
            return None;
        }
        let landing = next_attack
            .map(|pending| TimedAction { ms: pending.lands_at.max(board.ms()), action: Action::Land(pending.attack) });
        let play = pace_ms.and_then(|pace_ms| rival::next_action(board, pace_ms, self.seed_of(seat)));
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
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| (self.board_of(seat).tiles_left(), self.seats[seat].tiles_changed_at));
        seats
    }

    /// The seat that has ended a Duel, by clearing its board or by having no opponent left.
    pub(super) fn finisher(&self) -> Option<usize> {
        let leader = self.by_progress().into_iter().find(|&seat| self.is_in(seat))?;
        let has_finished = self.board_of(leader).tiles_left() == 0 || self.target_of(leader, None).is_none();
        (self.config.kind == Kind::Duel && has_finished).then_some(leader)
    }
}

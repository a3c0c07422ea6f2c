//! One member's copy of a round: the confirmed log, and the member's own actions that the log does not have yet.

use std::collections::VecDeque;

use super::limits::SEAT_TIMEOUT_MS;
use crate::net::Progress;
use crate::rules::board::Cell;
use crate::rules::round::{
    Action, ActionError, EntryError, IDLE_WARNING_MS, Kind, LogEntry, LogEvent, PendingAttack, PlayerId, Round,
    RoundBoard, TimedAction,
};
use crate::rules::tile_game::Refusal;

pub const COUNTDOWN_MS: u64 = 3000;

pub struct LocalRound {
    pub round: Round,
    /// A watcher has no seat.
    pub own_seat: Option<usize>,
    /// The time since the countdown began.
    pub clock_ms: u64,
    /// The tile that each seat has selected on a shared board.
    pub(super) selections: Vec<Option<Cell>>,
    pub(super) pending: VecDeque<TimedAction>,
    /// The own seat's board with the pending actions played on it, while there are any.
    predicted: Option<RoundBoard>,
    /// The time at which this copy heard of each attack on the own seat.
    attacks_heard_at: Vec<u64>,
    /// The time since this copy heard that the round began. Unlike `clock_ms`, no host can move it.
    pub(super) own_clock_ms: u64,
    /// Whether this run of the program had asked for the round. Without that, a false host could write a record.
    pub(super) was_ready: bool,
}

impl LocalRound {
    /// The round may be under way already, for a member who comes late or comes back.
    pub(super) fn new(round: Round, own_id: PlayerId, clock_ms: u64, was_ready: bool) -> LocalRound {
        let mut local = LocalRound {
            own_seat: round.config().seat_of(own_id),
            selections: vec![None; round.seats().len()],
            round,
            clock_ms,
            pending: VecDeque::new(),
            predicted: None,
            attacks_heard_at: Vec::new(),
            own_clock_ms: 0,
            was_ready,
        };
        local.follow_log();
        local
    }

    /// The time since the countdown ended.
    pub fn ms(&self) -> u64 {
        self.clock_ms.saturating_sub(COUNTDOWN_MS)
    }

    pub fn has_started(&self) -> bool {
        self.clock_ms >= COUNTDOWN_MS
    }

    pub fn is_together(&self) -> bool {
        self.round.config().kind == Kind::Together
    }

    /// The own seat, if it is in a round that is still going on.
    pub fn active_seat(&self) -> Option<usize> {
        self.own_seat.filter(|&seat| self.round.is_in(seat) && !self.round.is_over())
    }

    /// A seat's board as this member sees it, with the member's own pending actions.
    pub fn board(&self, seat: usize) -> &RoundBoard {
        let config = self.round.config();
        let is_own = self.own_seat.is_some_and(|own| config.board_of(own) == config.board_of(seat));
        self.predicted.as_ref().filter(|_| is_own).unwrap_or(self.round.board_of(seat))
    }

    /// Plays an action of the own seat ahead of the log, and returns it with the time at which it was played.
    pub(super) fn predict(&mut self, ms: u64, action: Action) -> Result<TimedAction, ActionError> {
        let seat = self.active_seat().filter(|_| self.has_started());
        let mut board = self.board(seat.ok_or(ActionError::Refused(Refusal::NotPlaying))?).clone();
        board.apply_at(ms, action)?;
        let timed = TimedAction { ms: board.ms(), action };
        self.pending.push_back(timed);
        self.predicted = Some(board);
        Ok(timed)
    }

    /// Adds an entry to the log. An entry for the own seat must answer its oldest pending action.
    pub(super) fn append(&mut self, entry: LogEntry) -> Result<(), EntryError> {
        let is_own = self.own_seat == Some(entry.seat);
        let (answers_pending, is_expected) = match entry.event {
            LogEvent::Action(timed) if is_own => (true, self.pending.front() == Some(&timed)),
            LogEvent::Lapsed {} if is_own => (true, !self.pending.is_empty()),
            _ => (false, true),
        };
        if !is_expected {
            return Err(EntryError::Unexpected);
        }
        self.round.append(entry)?;
        if answers_pending {
            self.pending.pop_front();
        }
        match entry.event {
            LogEvent::Out(_) => self.selections[entry.seat] = None,
            LogEvent::Action(TimedAction { action: Action::Shuffle, .. }) => self.selections.fill(None),
            _ => {}
        }
        self.follow_log();
        Ok(())
    }

    fn follow_log(&mut self) {
        // A seat can leave during the countdown, which goes on.
        if self.round.ms() > 0 {
            self.clock_ms = self.clock_ms.max(COUNTDOWN_MS + self.round.ms());
        }
        self.predicted = None;
        if self.round.is_over() {
            self.pending.clear();
        }
        let Some(own) = self.own_seat else { return };
        self.attacks_heard_at.resize(self.round.seats()[own].attacks.len(), self.ms());
        if self.pending.is_empty() || !self.round.is_in(own) {
            return;
        }
        let mut board = self.round.board_of(own).clone();
        for timed in &self.pending {
            // An action that another player has made impossible stays pending, until the host says that it has lapsed.
            if let Err(cause) = board.apply_at(timed.ms, timed.action) {
                log::debug!("an own action is rolled back: {cause}");
            }
        }
        self.predicted = Some(board);
    }

    /// The own seat's next action that needs no input: an attack lands or, given a pace, the computer plays.
    pub(super) fn next_own_action(&self, pace_ms: Option<u64>) -> Option<TimedAction> {
        let seat = self.active_seat()?;
        if !self.is_together() {
            return self.round.next_action_in_duel(seat, self.board(seat), self.threat(seat), pace_ms);
        }
        let pace_ms = pace_ms.filter(|_| self.pending.is_empty())?;
        let timed = self.round.next_action_together(seat, pace_ms, &self.selected_cells())?;
        // Only the host can say that the time is up, and until it has, nothing more is due.
        let is_in_time = self.board(seat).deadline().is_some_and(|deadline| timed.ms.max(self.ms()) < deadline);
        is_in_time.then_some(timed)
    }

    /// The tile that a seat has selected, if it is still there.
    pub fn selection_of(&self, seat: usize) -> Option<Cell> {
        let board = self.board(seat).game().board();
        self.selections[seat].filter(|&cell| board.face(cell).is_some() && !self.round.is_over())
    }

    /// The matches that a seat has made, with the own seat's pending ones.
    pub fn pairs_of(&self, seat: usize) -> u64 {
        let pending = self.pending.iter().filter(|timed| self.own_seat == Some(seat) && timed.action.takes_pair());
        self.round.seats()[seat].pairs + pending.count() as u64
    }

    pub(super) fn selected_cells(&self) -> Vec<Cell> {
        self.selections.iter().flatten().copied().collect()
    }

    pub(super) fn progress(&self) -> Progress {
        Progress { round: self.round.config().number, entries: self.round.log().len() }
    }

    /// Whether the round can enter a record, be it over or given up now.
    pub fn has_result(&self) -> bool {
        if self.own_seat.is_none() || !self.was_ready || !self.has_started() {
            return false;
        }
        if !self.round.is_over() {
            return true;
        }
        let own_ms = self.own_clock_ms.saturating_sub(COUNTDOWN_MS);
        // A guest that was cut off hears of the start late, but never later than this.
        let is_timely = self.round.ms() <= own_ms + SEAT_TIMEOUT_MS;
        self.round.is_decided() && is_timely && !self.round.was_won_too_quickly(self.round.ms().min(own_ms))
    }

    /// The next attack that will land on a seat.
    pub fn threat(&self, seat: usize) -> Option<PendingAttack> {
        let board = self.board(seat);
        let pending = self.round.next_attack_on(seat, board).filter(|_| !self.round.is_over())?;
        match self.attacks_heard_at.get(board.landings()) {
            Some(&heard_at) if self.own_seat == Some(seat) => Some(self.round.postponed(pending, heard_at, board)),
            _ => Some(pending),
        }
    }

    /// The attack that lands on the own seat within a second.
    pub fn warning(&self) -> Option<PendingAttack> {
        self.threat(self.own_seat?).filter(|pending| pending.warns_at() <= self.ms())
    }

    /// The seconds until a seat is out for being idle, once that is near.
    pub fn idle_seconds(&self, seat: usize) -> Option<u64> {
        let left = self.round.idle_at(seat)?.saturating_sub(self.ms());
        (left <= IDLE_WARNING_MS && !self.round.is_over()).then(|| left.div_ceil(1000))
    }
}

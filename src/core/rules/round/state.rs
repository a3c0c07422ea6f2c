//! The state of a round, built from its log. `duel.rs` and `together.rs` add the rules of each kind.

use super::board::{ActionError, RoundBoard};
use super::config::{BoardId, ConfigError, RoundConfig};
use super::lineup::Kind;
use super::log::{Exit, LogEntry, LogEvent, PendingAttack, TimedAction};
use super::member::PlayerId;
use crate::rules::board::{Cell, Random};

/// A seat can add no more entries than this, so that the log stays small whatever the seat sends. The largest board
/// takes a tenth of it.
const MOST_ENTRIES_A_SEAT: usize = 3000;

#[derive(Clone, Debug)]
pub struct Round {
    pub(super) config: RoundConfig,
    pub(super) boards: Vec<RoundBoard>,
    pub(super) seats: Vec<SeatState>,
    pub(super) log: Vec<LogEntry>,
    pub(super) is_over: bool,
}

#[derive(Clone, Debug, Default)]
pub struct SeatState {
    /// The number of the seat's actions that the log has dealt with, those that lapsed included.
    pub actions: usize,
    pub pairs: u64,
    /// The time of the seat's last pair, by the host's clock.
    pub last_pair_at: u64,
    /// Every attack that was thrown at this seat, landed or not, in the order of landing.
    pub attacks: Vec<PendingAttack>,
    pub exit: Option<Exit>,
    /// The length of the log when the number of tiles on the seat's board last changed. It breaks ties in a Duel.
    pub(super) tiles_changed_at: usize,
    entries: usize,
}

/// What the host knows besides the log, and that bears on the automatic entries.
#[derive(Clone, Debug, Default)]
pub struct Situation {
    /// The members whose actions may be held up on the network.
    pub delayed: Vec<PlayerId>,
    /// The tiles that people have selected on the shared board.
    pub selected: Vec<Cell>,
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
    #[error("the seat has made too many entries")]
    TooManyEntries,
    #[error("no such thing can happen at this point of this kind of round")]
    Unexpected,
    #[error("the attack that lands is not the next one that was thrown at the seat")]
    AttackNotDue,
    #[error("the seat's clock is too far from the host's")]
    ClocksDiffer,
    #[error(transparent)]
    Action(#[from] ActionError),
}

impl Round {
    pub fn new(config: RoundConfig) -> Result<Round, ConfigError> {
        config.check()?;
        Ok(Round {
            boards: (0..config.board_count()).map(|board| RoundBoard::new(config.deal(BoardId(board)))).collect(),
            seats: vec![SeatState::default(); config.members.len()],
            config,
            log: Vec::new(),
            is_over: false,
        })
    }

    /// Carries out an entry and adds it to the log. An error changes nothing.
    pub fn append(&mut self, entry: LogEntry) -> Result<(), EntryError> {
        if self.is_over {
            return Err(EntryError::RoundOver);
        }
        if entry.at < self.ms() {
            return Err(EntryError::TimeOutOfRange);
        }
        let seat = self.seats.get(entry.seat).ok_or(EntryError::SeatNotIn)?;
        let must_be_accepted = matches!(entry.event, LogEvent::Out(_) | LogEvent::TimeUp {});
        if seat.entries >= MOST_ENTRIES_A_SEAT && !must_be_accepted {
            return Err(EntryError::TooManyEntries);
        }
        match self.config.kind {
            Kind::Duel => self.apply_in_duel(entry)?,
            Kind::Together => self.apply_together(entry)?,
        }
        self.seats[entry.seat].count(entry);
        self.log.push(entry);
        self.is_over = match self.config.kind {
            Kind::Duel => self.finisher().is_some(),
            Kind::Together => self.has_ended_together(),
        };
        Ok(())
    }

    /// The next entry if no person does anything: a computer player acts, a seat is out, or the time is up.
    pub fn next_automatic_entry(&self, situation: &Situation) -> Option<LogEntry> {
        if self.is_over {
            return None;
        }
        let candidates = match self.config.kind {
            Kind::Duel => self.automatic_entries_in_duel(&situation.delayed),
            Kind::Together => self.automatic_entries_together(&situation.selected),
        };
        let due = candidates.into_iter().map(|entry| LogEntry { at: entry.at.max(self.ms()), ..entry });
        due.min_by_key(|entry| entry.at)
    }

    /// Whether play can resume from this log. It cannot if the log leaves out so many of a rival's actions that they
    /// would now come too late.
    pub fn can_go_on(&self) -> bool {
        let mut round = self.clone();
        while let Some(overdue) = round.next_automatic_entry(&Situation::default()).filter(|it| it.at == self.ms()) {
            if round.append(overdue).is_err() {
                return false;
            }
        }
        true
    }

    /// The seed of the computer's choices at a seat.
    pub(super) fn seed_of(&self, seat: usize) -> u64 {
        Random::new(self.config.seed.wrapping_add(seat as u64)).next_u64()
    }

    /// Whether the seat exists and is not out.
    pub fn is_in(&self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.exit.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The time of the last entry, by the host's clock.
    pub fn ms(&self) -> u64 {
        self.log.last().map_or(0, |entry| entry.at)
    }

    pub fn config(&self) -> &RoundConfig {
        &self.config
    }

    pub fn board_of(&self, seat: usize) -> &RoundBoard {
        &self.boards[self.config.board_of(seat).0]
    }

    pub fn seats(&self) -> &[SeatState] {
        &self.seats
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }
}

impl SeatState {
    fn count(&mut self, entry: LogEntry) {
        self.entries += 1;
        if let LogEvent::Action(_) | LogEvent::Lapsed {} = entry.event {
            self.actions += 1;
        }
        if let LogEvent::Action(TimedAction { action, .. }) = entry.event
            && action.takes_pair()
        {
            self.pairs += 1;
            self.last_pair_at = entry.at;
        }
    }
}

//! The rules of Together: one board and one clock, on which actions count in the order in which the host hears them.

use super::log::{Action, LogEntry, LogEvent, TimedAction};
use super::state::{EntryError, Round};
use crate::rules::board::{Cell, Random};

/// A computer partner starts out as if each person had taken this many pairs at this pace.
const ASSUMED_PAIRS: u64 = 2;
const ASSUMED_PACE_MS: u64 = 4000;
/// A computer partner's time for a pair stays in this range, however quick or slow the people are.
const PARTNER_PACE_MS: std::ops::RangeInclusive<u64> = 1000..=15_000;

impl Round {
    pub(super) fn apply_together(&mut self, LogEntry { at, seat, event }: LogEntry) -> Result<(), EntryError> {
        let deadline = self.deadline();
        if at > deadline {
            return Err(EntryError::TimeOutOfRange);
        }
        match event {
            LogEvent::TimeUp {} if at == deadline => {}
            LogEvent::Back {} if !self.is_in(seat) => self.seats[seat].exit = None,
            LogEvent::TimeUp {} | LogEvent::Back {} => return Err(EntryError::Unexpected),
            _ if !self.is_in(seat) => return Err(EntryError::SeatNotIn),
            LogEvent::Action(TimedAction { action: Action::Land(_), .. }) => return Err(EntryError::AttackNotDue),
            LogEvent::Action(timed) => self.boards[0].apply_at(at, timed.action)?,
            LogEvent::Lapsed {} => {}
            LogEvent::Out(exit) => self.seats[seat].exit = Some(exit),
        }
        Ok(())
    }

    fn deadline(&self) -> u64 {
        self.boards[0].deadline().unwrap_or_default()
    }

    /// The round ends when the board is cleared, the time is up, or only computer partners are left.
    pub(super) fn has_ended_together(&self) -> bool {
        let is_time_up = self.log.last().is_some_and(|entry| entry.event == LogEvent::TimeUp {});
        is_time_up || self.boards[0].tiles_left() == 0 || self.people_in().next().is_none()
    }

    fn people_in(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.is_in(seat) && self.config.members[seat].rival.is_none())
    }

    pub(super) fn automatic_entries_together(&self, selected: &[Cell]) -> Vec<LogEntry> {
        let mut entries = vec![LogEntry { at: self.deadline(), seat: 0, event: LogEvent::TimeUp {} }];
        for (seat, member) in self.config.members.iter().enumerate() {
            if member.rival.is_some()
                && let Some(timed) = self.next_action_together(seat, self.pace_of_people(), selected)
            {
                entries.push(LogEntry { at: timed.ms, seat, event: LogEvent::Action(timed) });
            }
        }
        entries
    }

    /// The mean time that one of the people has taken for a pair.
    fn pace_of_people(&self) -> u64 {
        let ms: u64 = self.people_in().map(|_| self.ms() + ASSUMED_PAIRS * ASSUMED_PACE_MS).sum();
        let pairs: u64 = self.people_in().map(|seat| self.seats[seat].pairs + ASSUMED_PAIRS).sum();
        (ms / pairs.max(1)).clamp(*PARTNER_PACE_MS.start(), *PARTNER_PACE_MS.end())
    }

    /// The computer's next match at a seat. It leaves alone the faces that are `selected` and the hinted one, and so
    /// may have to wait.
    pub fn next_action_together(&self, seat: usize, pace_ms: u64, selected: &[Cell]) -> Option<TimedAction> {
        if !self.is_in(seat) || self.is_over {
            return None;
        }
        let game = self.boards[0].game();
        let board = game.board();
        let hinted = game.hint().map(|hint| hint.pair[0]);
        let reserved: Vec<_> = selected.iter().copied().chain(hinted).filter_map(|cell| board.face(cell)).collect();
        let mut open = board.removable_pairs();
        open.retain(|pair| board.face(pair[0]).is_some_and(|face| !reserved.contains(&face)));

        let mut random = Random::new(self.seed_of(seat) ^ self.seats[seat].pairs);
        let per_cent_of_pace = 60 + random.below(81) as u64;
        let ms = self.seats[seat].last_pair_at + pace_ms * per_cent_of_pace / 100;
        let pair = *open.get(random.below(open.len()))?;
        Some(TimedAction { ms: ms.max(self.ms()), action: Action::Match(pair) })
    }
}

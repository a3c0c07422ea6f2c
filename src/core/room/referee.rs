//! How the host writes the log: it judges each action, and tallies a round that has ended.

use super::local_round::COUNTDOWN_MS;
use super::state::{RoomState, Update};
use crate::rules::board::Cell;
use crate::rules::round::{EntryError, Kind, LogEntry, LogEvent, PlayerId, TimedAction};

/// A guest's countdown may end this much before the host's, because each rounds its own time.
const EARLY_MS: u64 = 250;

/// Appends an entry, no earlier than the last one.
pub(super) fn write(state: &mut RoomState, at: u64, seat: usize, event: LogEvent) -> Result<(), EntryError> {
    let last_at = state.running().ok_or(EntryError::RoundOver)?.round.ms();
    state.append(LogEntry { at: at.max(last_at), seat, event })?;
    if let Some(round) = state.local.as_ref().map(|local| &local.round).filter(|round| round.is_over()) {
        let members = round.config().members.iter().enumerate();
        // The tally is of Duels. Together has its run instead.
        let has_won_duel = |seat| round.config().kind == Kind::Duel && round.has_won(seat);
        let winners: Vec<PlayerId> = members.filter(|&(seat, _)| has_won_duel(seat)).map(|(_, it)| it.id).collect();
        state.lineup.note_result(&winners);
        state.lineup.run = if round.is_cleared() { state.lineup.run.saturating_add(1) } else { 0 };
    }
    Ok(())
}

/// Appends an entry for a member at the present time, if the member has a seat in a running round.
pub(super) fn write_now(state: &mut RoomState, id: PlayerId, event: LogEvent) {
    if let Some((now, seat)) = state.running().map(|local| local.ms()).zip(state.seat_in_play(id))
        && let Err(cause) = write(state, now, seat, event)
    {
        log::debug!("{event:?} of seat {seat} is not logged: {cause}");
    }
}

/// Judges an action that has reached the host at the time `at`. On a shared board, one that cannot be played has lost
/// a race, and lapses. An error is a foul.
pub(super) fn judge(state: &mut RoomState, at: u64, seat: usize, timed: TimedAction) -> Result<(), EntryError> {
    let is_together = state.running().is_some_and(|local| local.is_together());
    match write(state, at, seat, LogEvent::Action(timed)) {
        Err(EntryError::Action(_)) if is_together => write(state, at, seat, LogEvent::Lapsed {}),
        judged => judged,
    }
}

/// Judges a guest's action, which is the one with this `number` among the actions of its seat.
pub(super) fn judge_guest(
    state: &mut RoomState,
    id: PlayerId,
    number: usize,
    timed: TimedAction,
) -> Result<(), EntryError> {
    // The guest may have acted before it could know that the round is over, or that it is out.
    let Some(local) = state.running() else { return Ok(()) };
    let seat = local.round.config().seat_of(id).ok_or(EntryError::SeatNotIn)?;
    let expected = local.round.seats()[seat].actions;
    if number < expected || !local.round.is_in(seat) {
        return Ok(());
    }
    if number > expected || local.clock_ms + EARLY_MS < COUNTDOWN_MS {
        return Err(EntryError::Unexpected);
    }
    judge(state, local.ms(), seat, timed)
}

/// Judges what the host's own seat has done.
pub(super) fn judge_own_actions(state: &mut RoomState) {
    while let Some(local) = state.running()
        && let Some((seat, &timed)) = local.own_seat.zip(local.pending.front())
    {
        if let Err(cause) = judge(state, timed.ms, seat, timed) {
            log::warn!("the host's own action was refused: {cause}");
            return;
        }
    }
}

/// Notes the tile that a member has selected on a shared board.
pub(super) fn select(state: &mut RoomState, id: PlayerId, cell: Option<Cell>) {
    if let Some(seat) = state.seat_in_play(id)
        && let Some(local) = state.local.as_mut().filter(|local| local.is_together())
        && local.selections[seat] != cell
    {
        local.selections[seat] = cell;
        state.updates.push(Update::Changed);
    }
}

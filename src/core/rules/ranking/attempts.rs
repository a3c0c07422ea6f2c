//! The boards that the player has seen, and how far each has been played.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::state::{AttemptState, HelpCost, Showing, Unranked};

const REMEMBERED: usize = 200;
/// The latest boards of each mode outlast that limit, because its game in progress and today's Daily are among them.
const REMEMBERED_OF_EACH_MODE: usize = 5;
/// A game that lacks nothing but this much time is given the time and keeps its rank. A Save is often followed by a
/// moment of looking for Quit.
const MOST_MISSED_MS: u64 = 15_000;

/// The attempts in the order in which their own games last showed them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempts(Vec<Attempt>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Attempt {
    board: u64,
    /// The game that showed the board first. A file of version 2 has none for a board that can set no record.
    game: Option<u64>,
    /// The furthest that the board's clock is known to have run.
    ms: u64,
    /// The clock was running when the attempt was last noted, so it may have run further.
    open: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mode: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    level: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    actions: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unranked: Option<Unranked>,
    /// The game has ended on this board.
    #[serde(default, skip_serializing_if = "Not::not")]
    ended: bool,
    /// The game is in the slot of Save and Load, and so can come back at any time.
    #[serde(default, skip_serializing_if = "Not::not")]
    saved: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Attempt {
    /// Past Dailies count apart from their mode, so that they cannot crowd today's out.
    fn group(&self) -> (String, bool) {
        (self.mode.clone(), self.unranked == Some(Unranked::Late))
    }

    fn is_ahead_of(&self, state: &AttemptState) -> bool {
        let has_more_time = self.ms > state.ms.saturating_add(MOST_MISSED_MS);
        self.actions > state.actions || (self.helped && !state.had_help) || has_more_time
    }

    /// Whether loading a game in this state would take back something that happened on this board.
    fn is_undone_by(&self, loaded: &AttemptState) -> bool {
        if self.game != Some(loaded.game) {
            return false;
        }
        let may_be_further = self.ended || self.open;
        if self.board == loaded.board {
            loaded.showing != Showing::Cleared && (may_be_further || self.is_ahead_of(loaded))
        } else {
            self.level > loaded.level && (may_be_further || self.actions > 0 || self.ms > MOST_MISSED_MS)
        }
    }
}

impl Attempts {
    /// Says why the game's result would not count. If it would, gives the time that its clock must still catch up on.
    pub fn judge(&self, state: &AttemptState) -> Result<u64, Unranked> {
        // A level's verdict is taken as it is cleared. Studying it afterwards gains nothing.
        let attempt = self.on_board(state.board).filter(|_| state.showing != Showing::Cleared);
        let Some(attempt) = attempt else {
            return match state.unranked() {
                Some(reason) => Err(reason),
                None => Ok(0),
            };
        };
        if attempt.game != Some(state.game) {
            return match state.unranked() {
                None | Some(Unranked::Known) => Err(Unranked::Seen),
                Some(reason) => Err(reason),
            };
        }
        if let Some(reason) = attempt.unranked.or(state.unranked()) {
            return Err(reason);
        }
        if self.has_ended(state.game) || attempt.is_ahead_of(state) {
            return Err(Unranked::WentBack);
        }
        Ok(attempt.ms.saturating_sub(state.ms))
    }

    pub fn has_ended(&self, game: u64) -> bool {
        self.0.iter().any(|attempt| attempt.game == Some(game) && attempt.ended)
    }

    /// Whether a clock runs on this board of the game in some window, or ran when its program was killed.
    pub fn is_open(&self, state: &AttemptState) -> bool {
        self.on_board(state.board).is_some_and(|attempt| attempt.game == Some(state.game) && attempt.open)
    }

    /// Notes that a game has shown its board, and how far it has come there. Nothing that was noted is taken back.
    pub fn note(&mut self, state: &AttemptState) {
        let mut attempt = match self.0.iter().position(|attempt| attempt.board == state.board) {
            Some(index) if self.0[index].game != Some(state.game) => {
                self.0[index].unranked.get_or_insert(Unranked::Seen);
                return;
            }
            // An old copy that runs out of time in another window must not end the game that has gone on.
            Some(index) if state.showing == Showing::Over && self.0[index].is_ahead_of(state) => return,
            Some(index) => self.0.remove(index),
            None => Attempt { board: state.board, game: Some(state.game), ..Attempt::default() },
        };
        state.mode.clone_into(&mut attempt.mode);
        attempt.level = state.level;
        attempt.ms = attempt.ms.max(state.ms);
        attempt.actions = attempt.actions.max(state.actions);
        attempt.helped |= state.had_help;
        attempt.unranked = attempt.unranked.or(state.unranked());
        attempt.ended |= state.showing == Showing::Over;
        attempt.open = state.showing == Showing::Timed;
        self.0.push(attempt);
        self.forget_oldest();
    }

    /// Notes that the player has studied a board outside its game, which may yet come back through Load.
    pub fn note_studied(&mut self, game: u64, level: u32) {
        for attempt in self.0.iter_mut().filter(|attempt| attempt.game == Some(game) && attempt.level == level) {
            attempt.unranked.get_or_insert(Unranked::Seen);
        }
    }

    /// Notes that a game has been put into the slot of Save and Load.
    pub fn note_saved(&mut self, state: &AttemptState) {
        self.note(state);
        for attempt in &mut self.0 {
            attempt.saved = attempt.game == Some(state.game);
        }
    }

    /// Notes that a game has been loaded. It can be played on, but whatever it takes back counts no more.
    pub fn note_loaded(&mut self, loaded: &AttemptState) {
        if self.has_lost_track_of(loaded) {
            self.note(&AttemptState { forfeit: Some(Unranked::Seen), ..*loaded });
        }
        for attempt in &mut self.0 {
            if attempt.is_undone_by(loaded) {
                attempt.unranked.get_or_insert(Unranked::WentBack);
                attempt.ended = false;
                attempt.open = false;
            }
        }
    }

    /// Whether a game that was saved with its rank would be without it after Load.
    pub fn load_costs_rank(&self, saved: &AttemptState) -> bool {
        let takes_something_back = self.0.iter().any(|attempt| attempt.is_undone_by(saved));
        let is_unranked = self.judge(saved).is_err() || takes_something_back || self.has_lost_track_of(saved);
        is_unranked && saved.unranked().is_none()
    }

    /// Earlier releases noted every board that could set a best time, and then forgot the oldest. They noted none
    /// where help is free, so a game of such a mode is taken at its word.
    fn has_lost_track_of(&self, loaded: &AttemptState) -> bool {
        let was_noted = loaded.help_cost != HelpCost::Nothing && loaded.ms > 0;
        was_noted && loaded.showing != Showing::Cleared && self.on_board(loaded.board).is_none()
    }

    fn on_board(&self, board: u64) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.board == board)
    }

    fn forget_oldest(&mut self) {
        let mut too_many = self.0.len().saturating_sub(REMEMBERED);
        if too_many == 0 {
            return;
        }
        let mut left_of_mode: BTreeMap<(String, bool), usize> = BTreeMap::new();
        let mut saved_games = BTreeSet::new();
        for attempt in &self.0 {
            *left_of_mode.entry(attempt.group()).or_default() += 1;
            if attempt.saved {
                saved_games.insert(attempt.game);
            }
        }
        self.0.retain(|attempt| {
            let left = left_of_mode.entry(attempt.group()).or_default();
            let is_kept = too_many == 0 || *left <= REMEMBERED_OF_EACH_MODE || saved_games.contains(&attempt.game);
            *left -= 1;
            if !is_kept {
                too_many -= 1;
            }
            is_kept
        });
    }
}

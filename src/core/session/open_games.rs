//! Each mode's game, and its autosave.

use std::collections::BTreeMap;

use super::rank_tracker::RankTracker;
use crate::games::{AUTOSAVE_MS, AttemptState, Attention, Change, Context, Controller, Game, GameStatus, Mode};
use crate::storage::Slot;

/// A game stays here once it has been read, so changing mode loses nothing even when the disk cannot be written.
#[derive(Default)]
pub(super) struct OpenGames(BTreeMap<&'static str, OpenGame>);

struct OpenGame {
    slot: Slot,
    game: Option<Game>,
    /// How long the game has differed from its autosave, or `None` if it does not differ.
    unsaved_ms: Option<u64>,
    tracker: RankTracker,
}

impl OpenGames {
    /// Reads the mode's autosave, if that has not been done yet.
    pub fn open(&mut self, mode: Mode, context: &mut Context) {
        if !self.0.contains_key(mode.name) {
            let slot = Slot::new(context.profile.folders.autosave(mode.name), mode.version);
            self.0.insert(mode.name, OpenGame { slot, game: None, unsaved_ms: None, tracker: RankTracker::default() });
            self.adopt(mode, |_| true, context);
            // A kill can leave the autosave of a game whose records are stored.
            self.drop_if_ended(mode, context);
        }
    }

    /// Takes over the game that another copy has stored, if its id is wanted. Returns whether it did.
    pub fn adopt(&mut self, mode: Mode, is_wanted: impl FnOnce(u64) -> bool, context: &mut Context) -> bool {
        let Some(open) = self.0.get_mut(mode.name) else { return false };
        if open.game.as_ref().is_some_and(|game| game.is_live()) {
            return false;
        }
        let own_id = open.game.as_ref().map(|game| game.id());
        let mut problems = Vec::new();
        let parse = |stored, lost: &mut Vec<_>| (mode.parse)(mode, stored, lost);
        let stored_game = open.slot.read_if_changed(own_id, is_wanted, parse, &mut problems);
        // A game that was salvaged from a flawed file is stored at once, to replace that file.
        let unsaved_ms = (!problems.is_empty()).then_some(AUTOSAVE_MS);
        context.report_once(problems);
        let Some(game) = stored_game else { return false };
        open.put_away(context);
        open.game = Some(game);
        open.unsaved_ms = unsaved_ms;
        true
    }

    pub fn get(&self, mode: Mode) -> Option<&dyn Controller> {
        self.0.get(mode.name)?.game.as_deref()
    }

    pub fn is_overtaken(&self, mode: Mode) -> bool {
        self.0.get(mode.name).is_some_and(|open| open.slot.is_overtaken())
    }

    /// Whether the mode's game has changes that have not reached its autosave.
    pub fn is_unstored(&self, mode: Mode) -> bool {
        self.0.get(mode.name).is_some_and(|open| open.unsaved_ms.is_some() || open.slot.is_writing())
    }

    /// Whether another copy has stored the mode's game with more moves.
    pub fn is_behind_autosave(&self, mode: Mode) -> bool {
        let Some(open) = self.0.get(mode.name) else { return false };
        open.game.as_ref().is_some_and(|game| open.slot.is_ahead_of(game.id()))
    }

    pub fn replace(&mut self, mut game: Game, context: &mut Context) {
        let Some(open) = self.0.get_mut(game.mode()) else { return };
        if let Some(attempt) = open.final_attempt(context) {
            context.profile.note_attempt(attempt);
        }
        open.put_away(context);
        game.begin(context);
        open.slot.note_replaced(open.game.as_ref().map(|old| old.id()), game.id());
        open.game = Some(game);
        open.unsaved_ms = Some(AUTOSAVE_MS);
        open.note_played(context);
    }

    /// Calls `act` on the mode's game, and notes how it changed. `ms` is the game time that the call covers.
    pub fn run(&mut self, mode: Mode, ms: u64, act: impl FnOnce(&mut dyn Controller) -> Change) {
        let Some(open) = self.0.get_mut(mode.name) else { return };
        let Some(game) = &mut open.game else { return };
        let change = act(&mut **game);
        open.note_change(change, ms);
    }

    /// Drops the mode's game and its autosave, if its attempt has ended elsewhere. Returns whether it did.
    pub fn drop_if_ended(&mut self, mode: Mode, context: &mut Context) -> bool {
        let Some(open) = self.0.get_mut(mode.name) else { return false };
        let Some(game) = open.game.as_ref().filter(|game| !game.is_live() && !open.is_over(context)) else {
            return false;
        };
        let Some(attempt) = game.attempt(context) else { return false };
        if context.profile.progress.seen.has_ended(attempt.game) {
            // Another copy may have brought the game back through Load, since this one last read the file.
            context.profile.progress.refresh();
        }
        if !context.profile.progress.seen.has_ended(attempt.game) {
            return false;
        }
        if let Some(contents) = game.contents() {
            context.profile.autosave(&open.slot, contents, true);
        }
        open.put_away(context);
        open.game = None;
        open.unsaved_ms = None;
        true
    }

    /// Gives the mode's game the verdict on its attempt, or the time that its clock has missed.
    pub fn check_attempt(&mut self, mode: Mode, context: &mut Context) {
        let Some(open) = self.0.get_mut(mode.name) else { return };
        let Some(game) = &mut open.game else { return };
        let change = open.tracker.check(&mut **game, context);
        open.note_change(change, 0);
    }

    pub fn note_attempts(&mut self, context: &mut Context) {
        for open in self.0.values_mut() {
            if let Some(game) = &open.game {
                open.tracker.note(&**game, context);
            }
        }
    }

    /// Whether the board of the mode's game was in view when the last command ended.
    pub fn was_in_view(&self, mode: Mode) -> bool {
        self.0.get(mode.name).is_some_and(|open| open.tracker.was_in_view())
    }

    /// The attempt that would be noted for the mode's game, if another game took its place now.
    pub fn final_attempt(&self, mode: Mode, context: &Context) -> Option<AttemptState> {
        self.0.get(mode.name)?.final_attempt(context)
    }

    /// Stores the games that have changed. Only the running game may wait for more changes. A game that is over keeps
    /// its autosave until its records are stored, so that neither a kill nor a full disk can lose both.
    pub fn autosave(&mut self, running: Option<Mode>, context: &Context) {
        for (&name, open) in &mut self.0 {
            let may_wait = running.is_some_and(|mode| mode.name == name);
            if open.is_over(context) && context.profile.has_unwritten_records() {
                continue;
            }
            if open.unsaved_ms.is_some_and(|ms| !may_wait || ms >= AUTOSAVE_MS) {
                open.unsaved_ms = None;
                open.store(context);
            }
        }
    }

    /// Whether a game that is over still has its autosave.
    pub fn has_ending_to_store(&self, context: &Context) -> bool {
        self.0.values().any(|open| open.unsaved_ms.is_some() && open.is_over(context))
    }

    /// Stores every unfinished game again, for when the autosave folder was deleted while the program ran.
    pub fn store_all(&self, context: &Context) {
        for open in self.0.values().filter(|open| !open.is_over(context)) {
            open.note_played(context);
            open.store(context);
        }
    }
}

impl OpenGame {
    fn is_over(&self, context: &Context) -> bool {
        self.game.as_ref().is_some_and(|game| game.status(context) == GameStatus::Over)
    }

    fn final_attempt(&self, context: &Context) -> Option<AttemptState> {
        self.tracker.final_attempt(self.game.as_deref()?, context)
    }

    fn note_change(&mut self, change: Change, ms: u64) {
        if let (Change::Move, Some(game)) = (change, &self.game) {
            self.slot.note_played(game.id());
        }
        self.unsaved_ms = match change {
            Change::None => self.unsaved_ms,
            Change::Minor => Some(self.unsaved_ms.unwrap_or(0).saturating_add(ms)),
            Change::Major | Change::Move => Some(AUTOSAVE_MS),
        };
    }

    fn note_played(&self, context: &Context) {
        if let Some(game) = self.game.as_ref().filter(|game| game.status(context) != GameStatus::Untouched) {
            self.slot.note_played(game.id());
        }
    }

    fn store(&self, context: &Context) {
        if let Some(contents) = self.game.as_ref().and_then(|game| game.contents()) {
            context.profile.autosave(&self.slot, contents, self.is_over(context));
        }
    }

    /// Tells a game that is about to be dropped that it is out of view, and notes its attempt.
    fn put_away(&mut self, context: &mut Context) {
        if let Some(game) = &mut self.game {
            let _ = game.set_attention(Attention::Away, context);
            self.tracker.note(&**game, context);
        }
        self.tracker = RankTracker::default();
    }
}

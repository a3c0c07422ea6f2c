//! Each mode's game, and its autosave.

use std::collections::BTreeMap;

use crate::games::{AUTOSAVE_MS, Attention, Change, Context, Controller, Game, Mode, Standing};
use crate::storage::Slot;

/// A game stays here once it has been read, so changing mode loses nothing even when the disk cannot be written.
#[derive(Default)]
pub(super) struct OpenGames(BTreeMap<&'static str, OpenGame>);

struct OpenGame {
    slot: Slot,
    game: Option<Game>,
    /// For how long it has differed from its autosave.
    unsaved_ms: Option<u64>,
}

impl OpenGames {
    /// Reads the mode's autosave, if that has not been done yet.
    pub fn open(&mut self, mode: Mode, context: &mut Context) {
        if !self.0.contains_key(mode.name) {
            let slot = Slot::new(context.profile.folders.autosave(mode.name), mode.version);
            self.0.insert(mode.name, OpenGame { slot, game: None, unsaved_ms: None });
            self.adopt(mode, |_| true, context);
        }
    }

    /// Takes the game that another copy has stored, if its id is wanted. Says whether it did.
    pub fn adopt(&mut self, mode: Mode, is_wanted: impl FnOnce(u64) -> bool, context: &mut Context) -> bool {
        let is_at_rest = |open: &&mut OpenGame| !open.game.as_ref().is_some_and(|game| game.is_live());
        let Some(open) = self.0.get_mut(mode.name).filter(is_at_rest) else { return false };
        let (own, mut problems) = (open.game.as_ref().map(|game| game.id()), Vec::new());
        let news = open.slot.read_news(own, is_wanted, |stored, lost| (mode.parse)(mode, stored, lost), &mut problems);
        // What was saved from a flawed file takes its place.
        let unsaved_ms = (!problems.is_empty()).then_some(AUTOSAVE_MS);
        context.report_once(problems);
        let Some(game) = news else { return false };
        open.put_away(context);
        (open.game, open.unsaved_ms) = (Some(game), unsaved_ms);
        true
    }

    pub fn get(&self, mode: Mode) -> Option<&dyn Controller> {
        self.0.get(mode.name)?.game.as_deref()
    }

    pub fn is_overtaken(&self, mode: Mode) -> bool {
        self.0.get(mode.name).is_some_and(|open| open.slot.is_overtaken())
    }

    pub fn replace(&mut self, mut game: Game, context: &mut Context) {
        let Some(open) = self.0.get_mut(game.mode()) else { return };
        open.put_away(context);
        game.begin(context);
        open.slot.note_replaced(open.game.as_ref().map(|old| old.id()), game.id());
        (open.game, open.unsaved_ms) = (Some(game), Some(AUTOSAVE_MS));
        open.note_played(context);
    }

    /// Lets the mode's game act, over `ms` of time.
    pub fn run(&mut self, mode: Mode, ms: u64, act: impl FnOnce(&mut dyn Controller) -> Change) {
        let Some(OpenGame { slot, game: Some(game), unsaved_ms }) = self.0.get_mut(mode.name) else { return };
        let change = act(&mut **game);
        if change == Change::Move {
            slot.note_played(game.id());
        }
        *unsaved_ms = match change {
            Change::None => *unsaved_ms,
            Change::Slight => Some(unsaved_ms.unwrap_or(0).saturating_add(ms)),
            Change::Great | Change::Move => Some(AUTOSAVE_MS),
        };
    }

    /// Only the game that is running may wait for more changes.
    pub fn autosave(&mut self, running: Option<Mode>, context: &Context) {
        for (&name, open) in &mut self.0 {
            let may_wait = running.is_some_and(|mode| mode.name == name);
            if open.unsaved_ms.take_if(|&mut ms| !may_wait || ms >= AUTOSAVE_MS).is_some() {
                open.store(context);
            }
        }
    }

    /// For when the folder has gone from under the running program.
    pub fn store_all(&self, context: &Context) {
        for open in self.0.values() {
            open.note_played(context);
            open.store(context);
        }
    }
}

impl OpenGame {
    fn note_played(&self, context: &Context) {
        if let Some(game) = self.game.as_ref().filter(|game| game.standing(context) != Standing::Untouched) {
            self.slot.note_played(game.id());
        }
    }

    fn store(&self, context: &Context) {
        if let Some((game, contents)) = self.game.as_ref().and_then(|game| Some((game, game.contents()?))) {
            context.profile.autosave(&self.slot, contents, game.standing(context) == Standing::Over);
        }
    }

    /// Lets a game that is about to go know that it is no longer seen.
    fn put_away(&mut self, context: &mut Context) {
        self.game.iter_mut().for_each(|game| _ = game.attend(Attention::Away, context));
    }
}

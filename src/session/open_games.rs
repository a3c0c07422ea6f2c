//! Each mode's game, and its autosave.

use std::collections::BTreeMap;

use crate::games::{Change, Context, Controller, Game, Mode};

/// While a clock runs, the game is stored at least this often.
const AUTOSAVE_MS: u64 = 4000;

/// An autosave is read once, when it is first wanted. After that the game stays here, so changing mode
/// loses nothing even when the disk cannot be written.
#[derive(Default)]
pub(super) struct OpenGames(BTreeMap<&'static str, Option<OpenGame>>);

struct OpenGame {
    game: Game,
    /// For how long it has differed from its autosave. If it does not, it must not be written: another
    /// running copy may have played on.
    unsaved_ms: Option<u64>,
}

impl OpenGames {
    pub fn read(&mut self, mode: Mode, context: &mut Context) {
        self.0.entry(mode.name).or_insert_with(|| {
            let game = context.reported((mode.read)(mode, &context.profile.folders.autosave(mode.name)))?;
            Some(OpenGame { game, unsaved_ms: None })
        });
    }

    pub fn get(&self, mode: Mode) -> Option<&dyn Controller> {
        Some(&*self.0.get(mode.name)?.as_ref()?.game)
    }

    pub fn replace(&mut self, game: Game) {
        self.0.insert(game.mode(), Some(OpenGame { game, unsaved_ms: Some(AUTOSAVE_MS) }));
    }

    /// Lets the mode's game act, over `ms` of time.
    pub fn run(&mut self, mode: Mode, ms: u64, act: impl FnOnce(&mut dyn Controller) -> Change) {
        let Some(Some(open)) = self.0.get_mut(mode.name) else { return };
        open.unsaved_ms = match act(&mut *open.game) {
            Change::None => open.unsaved_ms,
            Change::Slight => Some(open.unsaved_ms.unwrap_or(0).saturating_add(ms)),
            Change::Move => Some(AUTOSAVE_MS),
        };
    }

    /// Only the game that is running may wait for more changes.
    pub fn autosave(&mut self, running: Option<Mode>, context: &Context) {
        for open in self.0.values_mut().flatten() {
            let may_wait = running.is_some_and(|mode| mode.name == open.game.mode());
            if open.unsaved_ms.take_if(|&mut ms| !may_wait || ms >= AUTOSAVE_MS).is_some() {
                open.game.store(context.profile.folders.autosave(open.game.mode()), &context.profile);
            }
        }
    }

    /// Stores again the games that could not be written, or whose folder has gone.
    pub fn store_missing(&self, context: &Context) {
        let (profile, has_folder) = (&context.profile, context.profile.folders.autosaves().is_dir());
        for open in self.0.values().flatten() {
            let path = profile.folders.autosave(open.game.mode());
            if !has_folder || profile.failed_to_write(&path) {
                open.game.store(path, profile);
            }
        }
    }
}

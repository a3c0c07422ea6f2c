//! One mode's autosave file, which all running copies of the program share.
//!
//! The file has its game's `id`, and a `turn` that rises when the player moves. Only a move may take the slot from
//! another game. The displaced game then waits in a file beside it, and gets the slot back when the newer one ends.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::damage::{Damage, Place, Problem};
use super::listing::files_in;
use super::reading::{parse, peek_object, read_before_replacing, read_object_or_report};
use super::shared::lock;
use super::writer::Writer;
use super::writing::{Contents, lock_folder_of, remove, write_bytes};

pub struct Slot {
    path: PathBuf,
    version: u64,
    state: Arc<Mutex<SlotState>>,
}

/// What this copy knows of the slot. Games are listed by their ids.
#[derive(Clone, Default)]
struct SlotState {
    /// Each game's turn, as last read or written.
    turns: BTreeMap<u64, u64>,
    /// The id and a digest of the game that was last read or written, unless it has been removed since.
    last: Option<(u64, u64)>,
    /// The game that was removed because it is over, unless any game has been read or written since.
    ended: Option<u64>,
    /// How many moves each game has had since it was last written.
    moves: BTreeMap<u64, u64>,
    /// The games that the player has replaced, and whose files may therefore go.
    given_up: BTreeSet<u64>,
    is_overtaken: bool,
}

/// Which game a file holds, and how far it has been played.
#[derive(Clone, Copy)]
struct Stamp {
    id: u64,
    turn: u64,
}

impl Stamp {
    /// Reads a file's stamp, and removes the turn from its object. A file of the first release has no turn, and counts
    /// as played.
    fn take(stored: &mut Value) -> Stamp {
        let turn = stored.as_object_mut().and_then(|object| object.remove("turn")?.as_u64());
        Stamp { id: stored["id"].as_u64().unwrap_or(0), turn: turn.unwrap_or(1) }
    }
}

impl Slot {
    pub fn new(path: PathBuf, version: u64) -> Slot {
        Slot { path, version, state: Arc::default() }
    }

    /// Reads the stored game, unless it is as this copy last saw it. `own` is the id of the game that this copy holds,
    /// whose waiting file is read instead if there is one.
    pub fn read_if_changed<T>(
        &self,
        own: Option<u64>,
        is_wanted: impl FnOnce(u64) -> bool,
        parse_game: impl FnOnce(Value, &mut Vec<Place>) -> Result<T, Damage>,
        problems: &mut Vec<Problem>,
    ) -> Option<T> {
        lock(&self.state).is_overtaken = false;
        let path = own.map(|id| waiting_path(&self.path, id)).filter(|path| path.exists()).unwrap_or(self.path.clone());
        let mut stored = read_object_or_report(&path, self.version, problems)?;
        let Stamp { id, turn } = Stamp::take(&mut stored);
        let digest = digest_of(&stored);
        let mut state = lock(&self.state);
        let has_changed = state.last != Some((id, digest)) || state.turns.get(&id) != Some(&turn);
        if !has_changed || !is_wanted(id) {
            return None;
        }
        state.last = Some((id, digest));
        state.ended = None;
        state.turns.insert(id, turn);
        state.given_up.remove(&id);
        state.moves.remove(&id);
        parse(&path, stored, parse_game, problems)
    }

    /// Whether a write found that another copy has played on in the same game.
    pub fn is_overtaken(&self) -> bool {
        lock(&self.state).is_overtaken
    }

    /// Whether the file holds this game with more moves than this copy has made. It does not wait for the writer.
    pub fn is_ahead_of(&self, id: u64) -> bool {
        let state = lock(&self.state).clone();
        let own_turn = state.turns.get(&id).unwrap_or(&0).saturating_add(*state.moves.get(&id).unwrap_or(&0));
        let Some(mut stored) = peek_object(&self.path, self.version) else { return false };
        let stamp = Stamp::take(&mut stored);
        stamp.id == id && stamp.turn > own_turn
    }

    /// Whether a write has been submitted and has not succeeded yet. Each such write holds a handle on the state.
    pub fn is_writing(&self) -> bool {
        Arc::strong_count(&self.state) > 1
    }

    pub fn note_played(&self, id: u64) {
        *lock(&self.state).moves.entry(id).or_default() += 1;
    }

    /// Notes that the player chose to replace the game `old` with the game `new`.
    pub fn note_replaced(&self, old: Option<u64>, new: u64) {
        let mut state = lock(&self.state);
        // A game that has ended has no file of this copy's. If it has one, another copy has loaded it from the save.
        if let Some(old) = old
            && state.ended != Some(old)
        {
            state.given_up.insert(old);
        }
        state.given_up.remove(&new);
    }

    pub fn write(&self, writer: &Writer, contents: Contents, is_over: bool) {
        let state = Arc::clone(&self.state);
        let given_up = lock(&state).given_up.clone();
        writer.submit(self.path.clone(), move |path, problems| {
            store_game(path, &state, &contents, is_over, problems)?;
            // The games that were given up are gone now. If another copy brings one back, it is protected again.
            lock(&state).given_up.retain(|id| !given_up.contains(id));
            Ok(())
        });
    }
}

/// Writes a game to the slot or to its waiting file, or removes it if it is over. Another copy's progress is never
/// overwritten.
fn store_game(
    slot: &Path,
    state: &Mutex<SlotState>,
    contents: &Contents,
    is_over: bool,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let had_folder = slot.parent().is_some_and(Path::is_dir);
    let _folder_lock = lock_folder_of(slot)?;
    let mut stamp_of =
        |path: &Path| Ok(read_before_replacing(path, contents.version, problems)?.as_mut().map(Stamp::take));
    let id = contents.document["id"].as_u64().unwrap_or(0);
    let known = lock(state).clone();
    let is_as_known = |stamp: Stamp| known.turns.get(&stamp.id).is_some_and(|&turn| stamp.turn <= turn);
    let holder = stamp_of(slot)?;
    let waiting = waiting_path(slot, id);
    let own = match holder.filter(|holder| holder.id == id) {
        Some(own) => Some((own, slot)),
        None => stamp_of(&waiting)?.map(|own| (own, waiting.as_path())),
    };
    let moves = known.moves.get(&id).copied().unwrap_or(0);
    let turn = known.turns.get(&id).unwrap_or(&0).saturating_add(moves);
    // If both copies have played on from one position, the one that has made more moves goes on.
    if own.is_some_and(|(own, _)| !is_as_known(own) && own.turn >= turn) {
        lock(state).is_overtaken = true;
        return Ok(());
    }
    for path in known.given_up.iter().filter(|&&old| old != id).map(|&old| waiting_path(slot, old)) {
        if stamp_of(&path)?.is_some_and(is_as_known) {
            remove(&path)?;
        }
    }

    let is_given_up = |stamp: Stamp| known.given_up.contains(&stamp.id) && is_as_known(stamp);
    let rival = holder.filter(|&holder| holder.id != id && holder.turn > 0 && !is_given_up(holder));
    let target = match own {
        _ if is_over && !slot.is_symlink() => {
            lock(state).last = None;
            remove_ended_game(slot, &waiting, holder.is_some() && rival.is_none())?;
            lock(state).ended = Some(id);
            return Ok(());
        }
        _ if moves > 0 => slot,
        Some((_, path)) => path,
        // Another copy has ended this game, or has a better claim to the slot.
        None if rival.is_some() || had_folder && known.last.is_some_and(|(last, _)| last == id) => return Ok(()),
        None => slot,
    };
    if target == slot
        && let Some(rival) = rival
    {
        copy_contents(slot, &waiting_path(slot, rival.id))?;
    }
    let mut stamped = contents.clone();
    stamped.document["turn"] = turn.into();
    stamped.write(target)?;

    let mut state = lock(state);
    state.turns.insert(id, turn);
    state.last = Some((id, digest_of(&contents.document)));
    state.ended = None;
    state.moves.entry(id).and_modify(|unwritten| *unwritten = unwritten.saturating_sub(moves));
    drop(state);
    if target == slot { remove(&waiting) } else { Ok(()) }
}

/// Removes a game that is over. If the slot is then free, a game that waits gets it.
fn remove_ended_game(slot: &Path, waiting: &Path, frees_slot: bool) -> Result<(), Problem> {
    remove(waiting)?;
    if frees_slot {
        remove(slot)?;
    }
    let beside = files_in(slot.parent().unwrap_or(slot), &["json"]).unwrap_or_default();
    let prefix = slot.with_extension("waiting-");
    let next = beside.iter().find(|path| {
        path.with_extension("").to_string_lossy().strip_prefix(&*prefix.to_string_lossy()).is_some_and(is_number)
    });
    if let Some(next) = next
        && !slot.exists()
    {
        copy_contents(next, slot)?;
        remove(next)?;
    }
    Ok(())
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

fn copy_contents(from: &Path, to: &Path) -> Result<(), Problem> {
    let bytes = fs::read(from).map_err(|error| Problem::unwritable(to, &error))?;
    write_bytes(to, &bytes)
}

fn waiting_path(slot: &Path, id: u64) -> PathBuf {
    slot.with_extension(format!("waiting-{id}.json"))
}

fn digest_of(stored: &Value) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(stored)
}

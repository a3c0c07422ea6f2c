//! One mode's autosave, which running copies take turns with.
//!
//! A file has its game's `id`, and a `turn` that rises when the player moves. Only a move may take the slot
//! from another game. That one then waits beside it, and gets the slot back when the newer one ends.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::damage::{Damage, Place, Problem};
use super::listing::files_in;
use super::reading::{make_room, parse, peek_object, read_object};
use super::shared::lock;
use super::writer::Writer;
use super::writing::{Contents, lock_folder_of, remove, write_bytes};

pub struct Slot {
    path: PathBuf,
    version: u64,
    memory: Arc<Mutex<Memory>>,
}

/// What this copy knows of the slot. Games go by their ids.
#[derive(Clone, Default)]
struct Memory {
    /// Each game's turn, as last read or written.
    turns: BTreeMap<u64, u64>,
    /// The id and a digest of the game that was last read or written, unless it has been removed since.
    last: Option<(u64, u64)>,
    /// How many moves each has had since it was last written.
    moves: BTreeMap<u64, u64>,
    given_up: BTreeSet<u64>,
    is_overtaken: bool,
}

#[derive(Clone, Copy)]
struct Stamp {
    id: u64,
    turn: u64,
}

impl Stamp {
    /// Takes it out of a file's object. A file of the first release has no turn, and may well have been played.
    fn take(stored: &mut Value) -> Stamp {
        let turn = stored.as_object_mut().and_then(|object| object.remove("turn")?.as_u64());
        Stamp { id: stored["id"].as_u64().unwrap_or(0), turn: turn.unwrap_or(1) }
    }
}

impl Slot {
    pub fn new(path: PathBuf, version: u64) -> Slot {
        Slot { path, version, memory: Arc::default() }
    }

    /// Reads a game, unless it is as this copy last saw it. `own` is the game that it holds, which may be waiting.
    pub fn read_news<T>(
        &self,
        own: Option<u64>,
        is_wanted: impl FnOnce(u64) -> bool,
        parse_game: impl FnOnce(Value, &mut Vec<Place>) -> Result<T, Damage>,
        problems: &mut Vec<Problem>,
    ) -> Option<T> {
        lock(&self.memory).is_overtaken = false;
        let path = own.map(|id| waiting_path(&self.path, id)).filter(|path| path.exists()).unwrap_or(self.path.clone());
        let mut stored = read_object(&path, self.version).map_err(|problem| problems.push(problem)).ok()??;
        let (Stamp { id, turn }, digest) = (Stamp::take(&mut stored), digest_of(&stored));
        let mut memory = lock(&self.memory);
        let is_news = memory.last != Some((id, digest)) || memory.turns.get(&id) != Some(&turn);
        if !is_news || !is_wanted(id) {
            return None;
        }
        memory.last = Some((id, digest));
        memory.turns.insert(id, turn);
        memory.given_up.remove(&id);
        memory.moves.remove(&id);
        parse(&path, stored, parse_game, problems)
    }

    /// Whether a write found that another copy has played on in the same game.
    pub fn is_overtaken(&self) -> bool {
        lock(&self.memory).is_overtaken
    }

    /// Whether the file holds this game with more moves than this copy has made. It does not wait for the writer.
    pub fn is_ahead_of(&self, id: u64) -> bool {
        let memory = lock(&self.memory).clone();
        let own_turn = memory.turns.get(&id).unwrap_or(&0).saturating_add(*memory.moves.get(&id).unwrap_or(&0));
        let Some(mut stored) = peek_object(&self.path, self.version) else { return false };
        let stamp = Stamp::take(&mut stored);
        stamp.id == id && stamp.turn > own_turn
    }

    /// Whether a write has been submitted and has not succeeded yet. Each such write holds a handle on the memory.
    pub fn is_writing(&self) -> bool {
        Arc::strong_count(&self.memory) > 1
    }

    pub fn note_played(&self, id: u64) {
        *lock(&self.memory).moves.entry(id).or_default() += 1;
    }

    /// By the player's choice.
    pub fn note_replaced(&self, old: Option<u64>, new: u64) {
        let given_up = &mut lock(&self.memory).given_up;
        given_up.extend(old);
        given_up.remove(&new);
    }

    pub fn write(&self, writer: &Writer, contents: Contents, is_over: bool) {
        let memory = Arc::clone(&self.memory);
        let given_up = lock(&memory).given_up.clone();
        writer.submit(self.path.clone(), move |path, problems| {
            take_turn(path, &memory, &contents, is_over, problems)?;
            // They are gone now. If another copy brings one back, it is as safe as any game.
            lock(&memory).given_up.retain(|id| !given_up.contains(id));
            Ok(())
        });
    }
}

fn take_turn(
    slot: &Path,
    memory: &Mutex<Memory>,
    contents: &Contents,
    is_over: bool,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let had_folder = slot.parent().is_some_and(Path::is_dir);
    let _folder = lock_folder_of(slot)?;
    let mut stamp_of = |path: &Path| Ok(make_room(path, contents.version, problems)?.as_mut().map(Stamp::take));
    let (id, known) = (contents.document["id"].as_u64().unwrap_or(0), lock(memory).clone());
    let is_as_known = |stamp: Stamp| known.turns.get(&stamp.id).is_some_and(|&turn| stamp.turn <= turn);
    let (holder, waiting) = (stamp_of(slot)?, waiting_path(slot, id));
    let own = match holder.filter(|holder| holder.id == id) {
        Some(own) => Some((own, slot)),
        None => stamp_of(&waiting)?.map(|own| (own, waiting.as_path())),
    };
    let moves = known.moves.get(&id).copied().unwrap_or(0);
    let turn = known.turns.get(&id).unwrap_or(&0).saturating_add(moves);
    // If both copies have played on from one position, the one that has made more moves goes on.
    if own.is_some_and(|(own, _)| !is_as_known(own) && own.turn >= turn) {
        lock(memory).is_overtaken = true;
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
            lock(memory).last = None;
            return leave(slot, &waiting, holder.is_some() && rival.is_none());
        }
        _ if moves > 0 => slot,
        Some((_, path)) => path,
        // Another copy has ended this game, or has a better claim to the slot.
        None if rival.is_some() || had_folder && known.last.is_some_and(|(last, _)| last == id) => return Ok(()),
        None => slot,
    };
    if let Some(rival) = rival.filter(|_| target == slot) {
        move_contents(slot, &waiting_path(slot, rival.id), false)?;
    }
    let mut stamped = contents.clone();
    stamped.document["turn"] = turn.into();
    stamped.write(target)?;

    let mut memory = lock(memory);
    memory.turns.insert(id, turn);
    memory.last = Some((id, digest_of(&contents.document)));
    memory.moves.entry(id).and_modify(|unwritten| *unwritten = unwritten.saturating_sub(moves));
    drop(memory);
    if target == slot { remove(&waiting) } else { Ok(()) }
}

/// Removes a game that is over. If the slot is then free, a game that waits gets it.
fn leave(slot: &Path, waiting: &Path, frees_slot: bool) -> Result<(), Problem> {
    remove(waiting)?;
    if frees_slot {
        remove(slot)?;
    }
    let beside = files_in(slot.parent().unwrap_or(slot), &["json"]).unwrap_or_default();
    let prefix = slot.with_extension("waiting-");
    let next = beside.iter().find(|path| {
        path.with_extension("").to_string_lossy().strip_prefix(&*prefix.to_string_lossy()).is_some_and(is_number)
    });
    next.filter(|_| !slot.exists()).map_or(Ok(()), |next| move_contents(next, slot, true))
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

fn move_contents(from: &Path, to: &Path, removes: bool) -> Result<(), Problem> {
    write_bytes(to, &fs::read(from).map_err(|error| Problem::unwritable(to, &error))?)?;
    if removes { remove(from) } else { Ok(()) }
}

fn waiting_path(slot: &Path, id: u64) -> PathBuf {
    slot.with_extension(format!("waiting-{id}.json"))
}

fn digest_of(stored: &Value) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(stored)
}

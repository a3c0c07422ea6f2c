//! Lists a folder for the game's own file dialog, without waiting on a stalled mount that lies in it.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io, iter, thread};

use crate::session::has_extension;

/// How long the targets of a folder's links are waited for.
const LINK_PATIENCE: Duration = Duration::from_millis(300);

pub struct Entry {
    pub is_file: bool,
    pub name: String,
}

/// The folders, and then the files that have one of the extensions. With none, every file.
pub fn list(folder: &Path, extensions: &[String]) -> io::Result<Vec<Entry>> {
    let (mut entries, mut links) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        // The folder itself knows an entry's type, so this does not touch what is mounted there.
        match entry.file_type() {
            _ if name.starts_with('.') => {}
            Ok(kind) if kind.is_symlink() => links.push(entry.path()),
            kind => entries.push(Entry { is_file: !kind.is_ok_and(|kind| kind.is_dir()), name }),
        }
    }
    entries.extend(follow(links));
    entries.retain(|entry| !entry.is_file || extensions.is_empty() || has_extension(entry.name.as_ref(), extensions));
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    Ok(entries)
}

/// A link whose target has not answered in time is judged by its name.
fn follow(links: Vec<PathBuf>) -> impl Iterator<Item = Entry> {
    let (tell, answers) = mpsc::channel();
    let (asked, deadline) = (links.clone(), Instant::now() + LINK_PATIENCE);
    thread::spawn(move || asked.iter().try_for_each(|link| tell.send(!link.is_dir())));
    let next_answer = move || answers.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    // Fused, because a late answer would be taken for the next link's.
    let mut in_time = iter::from_fn(next_answer).fuse();
    links.into_iter().map(move |link| {
        let is_file = in_time.next().unwrap_or(link.extension().is_some());
        Entry { is_file, name: link.file_name().unwrap_or_default().to_string_lossy().into_owned() }
    })
}

//! Lists a folder, without waiting on a stalled mount that lies in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io, iter, thread};

/// How long the targets of a folder's links are waited for.
const LINK_TIMEOUT: Duration = Duration::from_millis(300);

pub struct FolderEntry {
    pub path: PathBuf,
    pub is_file: bool,
}

impl FolderEntry {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the entry is a folder, or a file with one of the extensions in any letter case. An empty list allows
    /// every file.
    ///
    /// Hidden entries never suit, because many are left behind by other systems, such as "._cat.jpg".
    pub fn suits(&self, extensions: &[impl AsRef<OsStr>]) -> bool {
        let has = |wanted| self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
        !self.name().starts_with('.') && (!self.is_file || extensions.is_empty() || extensions.iter().any(has))
    }
}

/// Lists a folder in natural order, where 2 comes before 10.
pub fn list(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    let mut links = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        // The folder itself knows an entry's type, so this does not touch what is mounted there.
        match entry.file_type() {
            Ok(kind) if kind.is_symlink() => links.push(entry.path()),
            kind => entries.push(FolderEntry { path: entry.path(), is_file: !kind.is_ok_and(|kind| kind.is_dir()) }),
        }
    }
    if !links.is_empty() {
        entries.extend(resolve_links(links));
    }
    let mut named: Vec<_> = entries.into_iter().map(|entry| (entry.name().to_lowercase(), entry)).collect();
    named.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0).then_with(|| a.1.path.cmp(&b.1.path)));
    Ok(named.into_iter().map(|(_, entry)| entry).collect())
}

/// Lists the visible files that have one of the extensions, in the order of their names' bytes.
pub fn files_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let files = list(folder)?.into_iter().filter(|entry| entry.is_file && entry.suits(extensions));
    let mut paths: Vec<PathBuf> = files.map(|entry| entry.path).collect();
    paths.sort();
    Ok(paths)
}

/// Finds out which links lead to files. A link whose target does not answer in time is judged by its name.
fn resolve_links(links: Vec<PathBuf>) -> impl Iterator<Item = FolderEntry> {
    let (sender, answers) = mpsc::channel();
    let to_check = links.clone();
    let deadline = Instant::now() + LINK_TIMEOUT;
    thread::spawn(move || {
        for link in to_check {
            if sender.send(!link.is_dir()).is_err() {
                break;
            }
        }
    });
    let next_answer = move || answers.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    // The iterator ends for good at the first timeout, because a late answer would be taken for the next link's.
    let mut in_time = iter::from_fn(next_answer).fuse();
    links
        .into_iter()
        .map(move |path| FolderEntry { is_file: in_time.next().unwrap_or(path.extension().is_some()), path })
}

//! Lists a folder, without waiting on a stalled mount that lies in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io, iter, thread};

/// How long the targets of a folder's links are waited for.
const LINK_PATIENCE: Duration = Duration::from_millis(300);

pub struct FolderEntry {
    pub path: PathBuf,
    pub is_file: bool,
}

impl FolderEntry {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether it is a folder or has one of the extensions, in any letter case. With none, any file does.
    ///
    /// Hidden files never do. Many are the leavings of other systems, such as "._cat.jpg".
    pub fn suits(&self, extensions: &[impl AsRef<OsStr>]) -> bool {
        let has = |wanted| self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
        !self.name().starts_with('.') && (!self.is_file || extensions.is_empty() || extensions.iter().any(has))
    }
}

/// In natural order, where 2 comes before 10.
pub fn list(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let (mut entries, mut links) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)?.flatten() {
        // The folder itself knows an entry's type, so this does not touch what is mounted there.
        match entry.file_type() {
            Ok(kind) if kind.is_symlink() => links.push(entry.path()),
            kind => entries.push(FolderEntry { path: entry.path(), is_file: !kind.is_ok_and(|kind| kind.is_dir()) }),
        }
    }
    if !links.is_empty() {
        entries.extend(follow(links));
    }
    let mut named = Vec::from_iter(entries.into_iter().map(|entry| (entry.name().to_lowercase(), entry)));
    named.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0).then_with(|| a.1.path.cmp(&b.1.path)));
    Ok(named.into_iter().map(|(_, entry)| entry).collect())
}

/// Those that suit, in the order of their names' bytes.
pub fn files_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let files = list(folder)?.into_iter().filter(|entry| entry.is_file && entry.suits(extensions));
    let mut paths = Vec::from_iter(files.map(|entry| entry.path));
    paths.sort();
    Ok(paths)
}

/// A link whose target has not answered in time is judged by its name.
fn follow(links: Vec<PathBuf>) -> impl Iterator<Item = FolderEntry> {
    let (tell, answers) = mpsc::channel();
    let (asked, deadline) = (links.clone(), Instant::now() + LINK_PATIENCE);
    thread::spawn(move || asked.iter().try_for_each(|link| tell.send(!link.is_dir())));
    let next_answer = move || answers.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    // Fused, because a late answer would be taken for the next link's.
    let mut in_time = iter::from_fn(next_answer).fuse();
    links
        .into_iter()
        .map(move |path| FolderEntry { is_file: in_time.next().unwrap_or(path.extension().is_some()), path })
}

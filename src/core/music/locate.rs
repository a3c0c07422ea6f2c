//! Finds the file that a playlist's entry means, though the playlist was made on another system or has been moved.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode;
use unicode_normalization::UnicodeNormalization;

use crate::audio::decode_text;

/// No real path is deeper, and the search takes time for each level.
const MAX_DEPTH: usize = 40;

/// Converts a URL to a path. Anything but a local file becomes a relative path, which no track has.
pub fn path_of_url(url: &[u8]) -> PathBuf {
    let place = url.strip_prefix(b"file://").map(|place| place.strip_prefix(b"localhost").unwrap_or(place));
    OsString::from_vec(percent_decode(place.unwrap_or(url)).collect()).into()
}

/// Remembers the folders that it has read, as a list names the same ones again and again.
#[derive(Default)]
pub struct Locator {
    /// For each folder, the names in it under their folded form.
    folders: HashMap<PathBuf, HashMap<String, Vec<OsString>>>,
}

/// The folders that the entries of one playlist are relative to.
pub struct Origin {
    /// The playlist's folder. If the playlist is a link, its target's folder comes first.
    folders: Vec<PathBuf>,
    /// The other places where music may lie: the folders above the playlist, and the player's own folders.
    surroundings: Vec<PathBuf>,
}

impl Origin {
    pub fn of(playlist: &Path) -> Origin {
        let target = if playlist.is_symlink() { playlist.canonicalize().ok() } else { None };
        let paths = target.as_deref().into_iter().chain([playlist]);
        let folders: Vec<_> = paths.filter_map(Path::parent).map(Path::to_owned).collect();
        let above = folders.iter().flat_map(|folder| folder.ancestors().skip(1)).map(Path::to_owned);
        let surroundings = above.chain(dirs::audio_dir()).chain(dirs::home_dir()).collect();
        Origin { folders, surroundings }
    }

    fn join(&self, path: &Path) -> PathBuf {
        self.folders.first().map_or_else(|| path.to_owned(), |folder| folder.join(path))
    }
}

impl Locator {
    /// Finds an entry's file. If there is none, the error is the path for a message, which is relative unless it is
    /// local.
    pub fn locate(&mut self, entry: &str, origin: &Origin) -> Result<PathBuf, PathBuf> {
        let Some(spellings) = spellings_of(entry) else { return Err(entry.into()) };
        // A stray slash or dot must not bring in all the music on the disk.
        if spellings.iter().any(|path| path.file_name().is_none()) {
            return Err(origin.join(Path::new(entry)));
        }
        let mut places = spellings.iter().flat_map(|path| origin.folders.iter().map(move |folder| folder.join(path)));
        let found = places.find(|path| path.exists());
        let found = found.or_else(|| spellings.iter().find_map(|path| self.search(path, origin)));
        // The last spelling is in this system's form, so a message can take the file's name from it.
        found.ok_or_else(|| origin.join(&spellings[spellings.len() - 1]))
    }

    fn search(&mut self, path: &Path, origin: &Origin) -> Option<PathBuf> {
        let names: Vec<_> = path.iter().filter(|name| *name != "/" && *name != ".").collect();
        if names.len() > MAX_DEPTH {
            return None;
        }
        let names: Vec<_> = names.into_iter().map(|name| (name, folded(name))).collect();
        if path.is_relative() {
            return origin.folders.iter().find_map(|folder| self.follow(folder, &names));
        }
        if let Some(found) = self.follow(Path::new("/"), &names) {
            return Some(found);
        }
        // The drive or the home folder lies elsewhere here, so the longest end of the path that exists is taken.
        (0..names.len()).find_map(|skipped| {
            let end = &names[skipped..];
            // A bare name such as 01.mp3 says too little to be looked for far from the playlist.
            let surroundings = if end.len() > 1 { &origin.surroundings[..] } else { &[] };
            origin.folders.iter().chain(surroundings).find_map(|folder| self.follow(folder, end))
        })
    }

    /// Goes down from the folder by these names, each in its own spelling if that exists, or else in any other.
    fn follow(&mut self, folder: &Path, names: &[(&OsStr, String)]) -> Option<PathBuf> {
        let mut path = folder.to_owned();
        for (name, folded_name) in names {
            if *name == ".." {
                path.push(name);
                continue;
            }
            if !self.folders.contains_key(&path) {
                self.folders.insert(path.clone(), names_in(&path));
            }
            let alike = self.folders[&path].get(folded_name)?;
            path.push(alike.iter().find(|own| own == name).or(alike.iter().min())?);
        }
        Some(path)
    }
}

fn names_in(folder: &Path) -> HashMap<String, Vec<OsString>> {
    let mut names = HashMap::<_, Vec<_>>::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        names.entry(folded(&entry.file_name())).or_default().push(entry.file_name());
    }
    names
}

/// Normalises a name for comparison. Windows and macOS ignore letter case, and macOS writes accents as characters of
/// their own. A name that came out of a ZIP file may still be in its code page.
fn folded(name: &OsStr) -> String {
    let text = name.to_str().map_or_else(|| decode_text(name.as_bytes()), String::from);
    text.nfd().flat_map(char::to_lowercase).collect()
}

/// The paths that an entry may stand for, the likeliest first. There are none for an address on the network.
fn spellings_of(entry: &str) -> Option<Vec<PathBuf>> {
    let unescaped = |text: &str| PathBuf::from(OsString::from_vec(percent_decode(text.as_bytes()).collect()));
    let mut spellings = match entry.split_once(':') {
        Some((scheme, place)) if scheme.eq_ignore_ascii_case("file") => {
            let place = in_unix_form(place.strip_prefix("//localhost").unwrap_or(place));
            vec![unescaped(&place)]
        }
        Some((scheme, place)) if scheme.len() > 1 && place.starts_with("//") => return None,
        _ => {
            // Windows Explorer copies a path with quotes around it, and VLC escapes even a relative path.
            let place = in_unix_form(entry.trim_matches('"'));
            vec![PathBuf::from(entry), PathBuf::from(&place), unescaped(&place)]
        }
    };
    spellings.dedup();
    Some(spellings)
}

/// Turns backslashes into slashes, and a drive into a folder at the root.
fn in_unix_form(path: &str) -> String {
    let path = path.replace('\\', "/");
    match path.as_bytes() {
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => format!("/{path}"),
        // The old Mac OS wrote paths with colons, as in Macintosh HD:Music:1.mp3.
        _ if !path.contains('/') && path.matches(':').count() > 1 => format!("/{}", path.replace(':', "/")),
        _ => path,
    }
}

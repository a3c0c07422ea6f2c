//! Reads m3u, m3u8 and pls files, as the players of Linux and Windows write them.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use percent_encoding::percent_decode;

pub const EXTENSIONS: [&str; 3] = ["m3u", "m3u8", "pls"];
pub const MAX_BYTES: u64 = 16 << 20;

/// The entries as they are written, in their order. It stops after `most`.
pub fn entries(bytes: &[u8], most: usize) -> Vec<String> {
    let (text, ..) = UTF_8.decode(bytes);
    let mut lines =
        text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).peekable();
    if lines.next_if(|line| line.eq_ignore_ascii_case("[playlist]")).is_none() {
        return lines.take(most).map(String::from).collect();
    }
    let mut numbered = Vec::from_iter(lines.filter_map(numbered_file).take(most));
    numbered.sort_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, entry)| entry.into()).collect()
}

/// Such as `File2=song.mp3`.
fn numbered_file(line: &str) -> Option<(u32, &str)> {
    let (key, entry) = line.split_once('=')?;
    Some((key.trim().to_lowercase().strip_prefix("file")?.parse().ok()?, entry.trim()))
}

/// The file that an entry of a playlist in `folder` means.
pub fn locate(entry: &str, folder: &Path) -> PathBuf {
    if entry.contains("://") && !entry.starts_with("file://") {
        return entry.into();
    }
    let path = match entry.strip_prefix("file://") {
        Some(_) => path_of_url(entry.as_bytes()),
        None => folder.join(entry),
    };
    if !entry.contains(['\\', '%', ':']) || path.exists() {
        return path;
    }
    // Windows has backslashes, and VLC writes even a relative path as in a URL.
    let slashed = entry.trim_start_matches("file://").replace('\\', "/");
    let spellings = [PathBuf::from(&slashed), path_of_url(slashed.as_bytes())];
    // A Windows drive lies elsewhere here, so the end of the path is looked for beside the playlist.
    let is_on_drive = entry.starts_with('\\') || slashed.trim_start_matches('/').get(1..3) == Some(":/");
    let mut places = spellings.iter().flat_map(|spelling| {
        let starts = if is_on_drive { 1..spelling.iter().count() } else { 0..1 };
        starts.map(|start| folder.join(PathBuf::from_iter(spelling.iter().skip(start))))
    });
    places.find(|place| place.exists()).unwrap_or_else(|| folder.join(&spellings[1]))
}

/// Anything but a local file becomes a relative path, which no track has.
pub fn path_of_url(url: &[u8]) -> PathBuf {
    let place = url.strip_prefix(b"file://").map(|place| place.strip_prefix(b"localhost").unwrap_or(place));
    OsString::from_vec(percent_decode(place.unwrap_or(url)).collect()).into()
}

//! Reads a CUE sheet, which cuts one or more files into tracks and names them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::locate::{Locator, Origin};
use super::playlist::lines_of;
use super::track::{CueTrack, Track};
use crate::audio::{ByteOrder, Excerpt, Metadata, has_extension, track_extensions};

const SECTORS_A_SECOND: u32 = 75;
const DISC_IMAGE_EXTENSIONS: [&str; 3] = ["bin", "img", "raw"];

#[derive(Default)]
struct Sheet<'a> {
    /// The tags before the first track, which describe the whole album.
    album: Metadata,
    files: Vec<SheetFile<'a>>,
    tracks: Vec<SheetTrack>,
}

struct SheetFile<'a> {
    name: &'a str,
    kind: &'a str,
}

struct SheetTrack {
    is_audio: bool,
    metadata: Metadata,
    /// The place in the sheet's files, and the time in that file, of its INDEX 01.
    start: Option<(usize, Duration)>,
}

/// The sheet's tracks, up to `most` of them. A track whose file is missing is kept, to be named in its turn.
pub fn tracks(text: &str, sheet_path: &Path, locator: &mut Locator, most: usize) -> Vec<Track> {
    let sheet = Sheet::parse(text, most);
    let origin = Origin::of(sheet_path);
    let only_sheet = (sheet.files.len() == 1).then_some(sheet_path);
    let paths: Vec<_> = sheet.files.iter().map(|file| locate(file.name, only_sheet, &origin, locator)).collect();
    let mut marked: Vec<_> = sheet.tracks.iter().filter_map(|track| Some((track, track.start?))).collect();
    // A track's pregap ends the track before it. At the start of a later file it would be lost, and leave a seam.
    for index in 1..marked.len() {
        let (_, (previous_file, _)) = marked[index - 1];
        let (_, (file, start)) = &mut marked[index];
        if *file != previous_file {
            *start = Duration::ZERO;
        }
    }
    let mut tracks = Vec::new();
    for (index, &(track, (file, start))) in marked.iter().enumerate().filter(|(_, (track, _))| track.is_audio) {
        let next_start = marked.get(index + 1).map(|&(_, next_start)| next_start);
        let end = next_start.filter(|&(next_file, _)| next_file == file).map(|(_, time)| time);
        let path = paths[file].clone();
        let excerpt = Excerpt { disc_image: sheet.files[file].disc_image(&path), path, start, end };
        tracks.push(cue_track(sheet_path, index + 1, excerpt, &track.metadata, &sheet.album));
    }
    tracks
}

fn cue_track(sheet: &Path, number: usize, excerpt: Excerpt, own: &Metadata, album: &Metadata) -> Track {
    // The first value for a name stands, so these fill in only what the track does not say itself.
    let mut listed = own.clone();
    listed.add("artist", &album.tags.artist);
    let file_name = excerpt.path.file_stem().unwrap_or_default().to_string_lossy();
    if excerpt.start.is_zero() && excerpt.end.is_none() {
        listed.add("title", &file_name);
    }
    let album_title = if album.tags.title.is_empty() { &*file_name } else { &album.tags.title };
    listed.add("title", &format!("{album_title} {number:02}"));
    let replay_gain = own.replay_gain.or(album.replay_gain);
    Track::Cue(Arc::new(CueTrack { sheet: sheet.to_owned(), number, excerpt, tags: listed.tags, replay_gain }))
}

/// A rip is often compressed or renamed after its sheet was written. So the file may have another extension, and a
/// sheet's only file may have the sheet's own name.
fn locate(name: &str, only_sheet: Option<&Path>, origin: &Origin, locator: &mut Locator) -> PathBuf {
    let missing = match locator.locate(name, origin) {
        Ok(path) => return path,
        Err(missing) => missing,
    };
    let sheet_stem = only_sheet.and_then(Path::file_stem).and_then(|stem| stem.to_str());
    let mut candidates = Vec::new();
    for stem in [name.rsplit_once('.').map_or(name, |(stem, _)| stem)].into_iter().chain(sheet_stem) {
        let extensions = track_extensions().into_iter().chain(DISC_IMAGE_EXTENSIONS);
        candidates.extend(extensions.map(|extension| format!("{stem}.{extension}")));
    }
    // The sheet may be named after the whole file name, as in album.flac.cue.
    candidates.extend(sheet_stem.map(String::from));
    let mut found = candidates.iter().filter_map(|name| locator.locate(name, origin).ok());
    found.find(|path| path.is_file()).unwrap_or(missing)
}

impl<'a> Sheet<'a> {
    fn parse(text: &'a str, most: usize) -> Sheet<'a> {
        let mut sheet = Sheet::default();
        for line in lines_of(text) {
            if sheet.tracks.len().max(sheet.files.len()) > most {
                break;
            }
            sheet.add_line(line);
        }
        sheet
    }

    fn add_line(&mut self, line: &'a str) {
        let (command, rest) = first_word(line);
        let metadata = self.tracks.last_mut().map_or(&mut self.album, |track| &mut track.metadata);
        match command.to_ascii_uppercase().as_str() {
            "TITLE" => metadata.add("title", unquoted(rest)),
            "PERFORMER" => metadata.add("artist", unquoted(rest)),
            "REM" => {
                let (key, value) = first_word(rest);
                metadata.replay_gain.add(&key.to_ascii_lowercase(), value);
            }
            "FILE" => {
                let is_kind = |word: &str| word.bytes().all(|letter| letter.is_ascii_alphanumeric());
                let parts = rest.rsplit_once(char::is_whitespace).filter(|(_, kind)| is_kind(kind));
                let (name, kind) = parts.unwrap_or((rest, ""));
                self.files.push(SheetFile { name: unquoted(name.trim_end()), kind });
            }
            "TRACK" => {
                let (_number, mode) = first_word(rest);
                let is_audio = mode.is_empty() || mode.eq_ignore_ascii_case("AUDIO");
                self.tracks.push(SheetTrack { is_audio, metadata: Metadata::default(), start: None });
            }
            "INDEX" => {
                let (number, time) = first_word(rest);
                if let (Ok(1), Some(track)) = (number.parse::<u8>(), self.tracks.last_mut()) {
                    track.start = self.files.len().checked_sub(1).zip(time_of(time));
                }
            }
            _ => {}
        }
    }
}

impl SheetFile<'_> {
    /// Only the sheet can tell that a file is bare samples, as such a file has no header.
    fn disc_image(&self, path: &Path) -> Option<ByteOrder> {
        match self.kind.to_ascii_uppercase().as_str() {
            _ if !has_extension(path, &DISC_IMAGE_EXTENSIONS) => None,
            "BINARY" => Some(ByteOrder::LittleEndian),
            "MOTOROLA" => Some(ByteOrder::BigEndian),
            _ => None,
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Removes the outer quotes. The format has no escapes, so any quotes inside are part of the text.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').map_or(text, |text| text.strip_suffix('"').unwrap_or(text))
}

/// Parses minutes, seconds and sectors, as in `61:07:74`.
fn time_of(text: &str) -> Option<Duration> {
    let numbers: Option<Vec<u32>> = text.split([':', '.']).map(|number| number.parse().ok()).collect();
    let [minutes, seconds, sectors] = <[u32; 3]>::try_from(numbers?).ok()?.map(u64::from);
    Some(Duration::from_secs(minutes * 60 + seconds) + Duration::from_secs(sectors) / SECTORS_A_SECOND)
}

//! These tests cover CUE sheets: their tracks, titles and files, and that the tracks join up to the whole album.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::FileExt;
use std::path::Path;

use encoding_rs::GBK;
use lianliankan_core::audio::Tags;
use lianliankan_core::events::MusicFault;
use lianliankan_core::music::{Request, Track, TrackList, tracks_in};
use lianliankan_core::storage::ReadError;

use crate::capture::{Frame, frames_in, is_tone, rms};
use crate::decoding::{TONE, decode, frames_of, seconds};
use crate::harness::Harness;
use crate::sandbox::isolated;

/// This ffmpeg expression is a rising tone, in which no stretch is like another.
const SWEEP: &str = "sin(2*PI*(200+100*t)*t)/2";
/// The tracks of `sheet_for` begin at these frames.
const STARTS: [usize; 3] = [0, 48_000 + 7 * 640, 2 * 48_000 + 74 * 640];

fn sheet_for(file: &str) -> String {
    format!(
        "REM GENRE Folk\r\nPERFORMER \"河边乐队\"\r\nTITLE \"雨夜\"\r\nFILE \"{file}\" WAVE\r\n\
         \x20 TRACK 01 AUDIO\r\n    TITLE \"竹窗听雨\"\r\n    INDEX 01 00:00:00\r\n\
         \x20 TRACK 02 AUDIO\r\n    TITLE \"A \"B\"\"\r\n    PERFORMER Mei\r\n    INDEX 00 00:00:50\r\n    INDEX 01 00:01:07\r\n\
         \ttrack 3 audio\r\n\tindex 1 0:2:74\r\n"
    )
}

fn list_of(path: &Path) -> TrackList {
    TrackList::new(tracks_in(&[path.to_owned()], &|| true).unwrap())
}

#[track_caller]
fn play(list: &mut TrackList, place: usize) -> Vec<Frame> {
    let path = list.tracks[place].path().to_owned();
    frames_of(list.open(place).unwrap_or_else(|cause| panic!("{path:?}, track {place}: {cause:?}")), &path)
}

fn distance(a: &[Frame], b: &[Frame]) -> f32 {
    rms(&a.iter().zip(b).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect::<Vec<_>>())
}

#[test]
fn tracks_have_the_titles_of_the_sheet() {
    isolated(|sandbox| {
        sandbox.record("a.flac", 4.0, SWEEP, &["-metadata", "title=The whole image"]);
        let mut list = list_of(&sandbox.put("a.cue", GBK.encode(&sheet_for("a.flac")).0));
        let expected = [("竹窗听雨", "河边乐队"), ("A \"B\"", "Mei"), ("雨夜 03", "河边乐队")];
        assert_eq!(list.tracks.len(), 3);
        for (place, (title, artist)) in expected.into_iter().enumerate() {
            assert_eq!(list.open(place).unwrap().tags, Tags { title: title.into(), artist: artist.into() });
        }
    });
}

#[test]
fn tracks_in_their_order_are_the_album_sample_for_sample() {
    isolated(|sandbox| {
        for name in ["a.flac", "a.wav", "a.mp3", "a.ogg", "a.opus", "a.m4a", "a.webm", "a.wv", "a.wma"] {
            let album = decode(&sandbox.record(name, 4.0, SWEEP, &[]));
            let mut list = list_of(&sandbox.put("a.cue", sheet_for(name)));
            let tracks = [0, 1, 2].map(|place| play(&mut list, place));
            assert_eq!([tracks[0].len(), tracks[1].len()], [STARTS[1], STARTS[2] - STARTS[1]], "{name}");
            assert!(tracks.concat() == album, "{name}");
        }
    });
}

#[test]
fn a_track_that_is_picked_starts_at_its_place() {
    isolated(|sandbox| {
        // Each format comes with the number of frames by which a seek may miss.
        let formats = [("flac", 0), ("wav", 0), ("mp3", 0), ("ogg", 0), ("m4a", 0), ("wv", 0), ("tta", 0)];
        for (format, slack) in formats.into_iter().chain([("opus", 480), ("webm", 480), ("wma", 4800)]) {
            let name = format!("a.{format}");
            let album = decode(&sandbox.record(&name, 4.0, SWEEP, &[]));
            let mut list = list_of(&sandbox.put("a.cue", sheet_for(&name)));
            for place in [2, 1] {
                let opening = &play(&mut list, place)[..2000];
                let mut starts = STARTS[place] - slack..=STARTS[place] + slack;
                assert!(starts.any(|start| distance(opening, &album[start..]) < 0.01), "{name}, track {place}");
            }
        }
    });
}

#[test]
fn a_track_deep_in_a_large_file_is_reached_without_reading_what_lies_before_it() {
    isolated(|sandbox| {
        const BYTES_A_SECOND: u64 = 96_000;
        let bytes_read = || -> u64 {
            let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
            counts.split_whitespace().nth(1).unwrap().parse().unwrap()
        };
        // The file has an hour of silence, which takes no room on the disk, and then a second of a tone.
        let short = fs::read(sandbox.record("short.wav", 1.0, TONE, &["-bitexact"])).unwrap();
        let (header, sound) = short.split_at(44);
        let file = File::create(sandbox.path("long.wav")).unwrap();
        let length = 3601 * BYTES_A_SECOND as u32;
        file.write_all_at(header, 0).unwrap();
        file.write_all_at(&(length + 36).to_le_bytes(), 4).unwrap();
        file.write_all_at(&length.to_le_bytes(), 40).unwrap();
        file.write_all_at(sound, 44 + 3600 * BYTES_A_SECOND).unwrap();
        let mut list = list_of(&sandbox.put("a.cue", "FILE long.wav WAVE\nTRACK 01 AUDIO\nINDEX 01 60:00:00"));
        let before = bytes_read();
        let heard = play(&mut list, 0);
        assert!(heard.len() == frames_in(1.0) && is_tone(&heard, 440.0));
        assert!(bytes_read() - before < 1 << 20);
    });
}

#[test]
fn a_sheet_of_several_files_loses_no_pregap_and_names_a_missing_file() {
    isolated(|sandbox| {
        let files = sandbox.album(["1.flac", "2.wav", "3.flac"]);
        let sheet = "FILE \"1.wav\" WAVE\nTRACK 01 AUDIO\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 00 00:01:50\n\
            FILE \"2.wav\" WAVE\nINDEX 01 00:00:00\n\
            FILE \"D:\\Rips\\3.APE\" WAVE\nTRACK 03 AUDIO\nINDEX 00 00:00:00\nINDEX 01 00:00:30\n\
            FILE \"gone.wav\" WAVE\nTRACK 04 AUDIO\nINDEX 01 00:00:00";
        let mut list = list_of(&sandbox.put("a.cue", sheet));
        for (place, file) in files.iter().enumerate() {
            assert!(play(&mut list, place) == decode(file), "{file:?}");
        }
        assert_eq!(list.open(3).err(), Some(ReadError::Io(ErrorKind::NotFound).into()));
    });
}

#[test]
fn the_image_of_a_cd_plays_its_audio_tracks_and_not_its_data() {
    isolated(|sandbox| {
        let sound = fs::read(sandbox.record("a.raw", 1.0, TONE, &["-f", "s16le", "-ar", "44100", "-ac", "2"])).unwrap();
        let data = vec![0x55; 44_100 * 4];
        sandbox.put("disc.bin", [&data[..], &sound, &data].concat());
        let sheet = "FILE \"DISC.BIN\" BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:00:00\n\
            TRACK 02 AUDIO\nINDEX 01 00:01:00\nTRACK 03 MODE2/2352\nINDEX 01 00:02:00";
        let mut list = list_of(&sandbox.put("disc.cue", sheet));
        let heard = play(&mut list, 0);
        assert!(list.tracks.len() == 1 && (seconds(&heard) - 1.0).abs() < 0.001 && is_tone(&heard, 440.0));
    });
}

#[test]
fn a_folder_plays_an_image_once_by_its_sheet() {
    isolated(|sandbox| {
        for name in ["a/image.ape", "a/bonus.mp3", "b/renamed.flac", "c/named.wv", "d/01.flac", "d/02.flac"] {
            sandbox.put(&format!("music/{name}"), "x");
        }
        for name in ["a/image.cue", "a/second copy.CUE", "b/renamed.cue", "c/named.wv.cue", "d/split.cue"] {
            sandbox.put(&format!("music/{name}"), sheet_for("Image.wav"));
        }
        let folder = sandbox.path("music");
        let names = |tracks: &[Track]| {
            let name = |track: &Track| track.stored_name().strip_prefix(&folder).unwrap().display().to_string();
            tracks.iter().map(name).collect::<Vec<_>>().join(" ")
        };
        let expected = "a/bonus.mp3 a/image.cue#1 a/image.cue#2 a/image.cue#3 b/renamed.cue#1 b/renamed.cue#2 \
            b/renamed.cue#3 c/named.wv.cue#1 c/named.wv.cue#2 c/named.wv.cue#3 d/01.flac d/02.flac";
        assert_eq!(names(&list_of(&folder).tracks), expected);
        let both = tracks_in(&[folder.join("a/image.ape"), folder.join("a/image.cue")], &|| true).unwrap();
        assert_eq!(names(&both), "a/image.cue#1 a/image.cue#2 a/image.cue#3");
        assert_eq!(tracks_in(&[sandbox.put("no.cue", "TITLE a")], &|| true).unwrap_err().cause, MusicFault::NoTracks);
    });
}

#[test]
fn the_gains_of_a_sheet_come_before_those_of_its_file() {
    isolated(|sandbox| {
        sandbox.record("a.flac", 2.0, TONE, &["-metadata", "REPLAYGAIN_TRACK_GAIN=-3 dB"]);
        let sheet = "REM REPLAYGAIN_ALBUM_GAIN -6.00 dB\nFILE a.flac WAVE\n\
            TRACK 01 AUDIO\nREM REPLAYGAIN_TRACK_GAIN -12.00 dB\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 01 00:01:00";
        let mut list = list_of(&sandbox.put("a.cue", sheet));
        for (is_shuffled, expected) in [(false, [-6.0, -6.0]), (true, [-12.0, -3.0])] {
            list.is_shuffled = is_shuffled;
            let level = |place| (20.0 * (rms(&play(&mut list, place)) / 0.125_f32.sqrt()).log10()).round();
            assert_eq!([0, 1].map(level), expected);
        }
    });
}

#[test]
fn the_track_of_a_sheet_is_remembered() {
    isolated(|sandbox| {
        sandbox.record("a.flac", 4.0, SWEEP, &[]);
        let mut harness = Harness::choosing(sandbox, &[sandbox.put("a.cue", sheet_for("a.flac"))]);
        harness.ask(Request::Pick(1));
        harness.reach(1);
        harness.quit();
        let mut harness = Harness::start(sandbox);
        harness.reach(1);
        assert_eq!(harness.music.playing().unwrap().1.tags.title, "A \"B\"");
    });
}

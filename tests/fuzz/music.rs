//! The readers of playlists and CUE sheets.

use std::cell::Cell;
use std::fs;

use lianliankan_core::music::{Track, tracks_in};
use tempfile::TempDir;

use crate::mangle::fuzz;

#[test]
fn playlists() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("music");
    fs::create_dir_all(folder.join("Album")).unwrap();
    fs::write(folder.join("Album/竹窗听雨.flac"), "x").unwrap();
    let lists = [
        "#EXTM3U\r\nalbum\\竹窗听雨.FLAC\r\nfile:///D:/Album/%E7%AB%B9.mp3\r\n",
        "[playlist]\nFile2=D:\\Album\\竹窗听雨.flac\nFile1=b.mp3\n",
        "<playlist><track><location>Album/&#x7af9;窗听雨.flac</location></track></playlist>",
        "<ASX><Entry><Ref href=\"a&amp;b.mp3\"/></Entry><media src='Album/竹窗听雨.flac'/></ASX>",
    ];
    let sheets = [
        "FILE \"Album\\竹窗听雨.wav\" WAVE\nTRACK 01 AUDIO\nTITLE \"雨\"\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 01 01:02:03\n",
        "REM REPLAYGAIN_ALBUM_GAIN -1 dB\nFILE a.bin BINARY\nTRACK 01 AUDIO\nINDEX 01 0:0:1\n",
    ];
    for (name, texts) in [("list.m3u", &lists[..]), ("list.cue", &sheets)] {
        let mut samples: Vec<_> = texts.iter().map(|text| text.as_bytes().to_vec()).collect();
        samples.extend(texts.iter().map(|text| encoding_rs::GBK.encode(text).0.into_owned()));
        let choice = [folder.join(name)];
        fuzz(&samples, 1500, |bytes, _| {
            fs::write(&choice[0], bytes).unwrap();
            // A mangled entry may name any folder of this machine, and none of them is to be searched.
            let steps = Cell::new(0);
            let Ok(tracks) = tracks_in(&choice, &|| steps.replace(steps.get() + 1) < 20) else { return false };
            for track in &tracks {
                if let Track::Cue(cue) = track {
                    assert!(!cue.tags.title.is_empty() && !cue.tags.title.contains(char::is_control));
                    assert_eq!(tracks.iter().filter(|other| other.stored_name() == track.stored_name()).count(), 1);
                }
            }
            true
        });
    }
}

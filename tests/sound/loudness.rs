//! These tests cover ReplayGain: which gain is taken, from which tags, and that it never makes the sound clip.

use std::fs;
use std::path::{Path, PathBuf};

use lianliankan_core::music::{Track, TrackList};

use crate::capture::{Frame, frames_in, peak, rms};
use crate::decoding::{TONE, decode, frames_of};
use crate::sandbox::{Sandbox, isolated, purity};
use crate::tags::{ape, id3v1, id3v2};

/// Returns the level of the frames in decibels above that of `TONE`.
fn level(frames: &[Frame]) -> f32 {
    20.0 * (rms(&frames[frames_in(0.1)..frames_in(0.4)]) / 0.125_f32.sqrt()).log10()
}

#[track_caller]
fn assert_level(frames: &[Frame], expected: f32, case: &str) {
    assert!((level(frames) - expected).abs() < 0.6, "{case}: {} dB, not {expected}", level(frames));
}

fn tagged(sandbox: &Sandbox, name: &str, sound: &str, tags: &[&str]) -> PathBuf {
    let options: Vec<_> = tags.iter().flat_map(|tag| ["-metadata", tag]).collect();
    sandbox.record(name, 0.5, sound, &options)
}

/// Adds one of iTunes' free-form tags to an M4A file that ends with its tags. The four boxes around them grow.
fn with_itunes_tag(mut file: Vec<u8>, name: &str, value: &str) -> Vec<u8> {
    let boxed = |kind: &str, parts: &[&[u8]]| {
        let content = parts.concat();
        [&(content.len() as u32 + 8).to_be_bytes(), kind.as_bytes(), &content].concat()
    };
    let mean = boxed("mean", &[&[0; 4], b"com.apple.iTunes"]);
    let name = boxed("name", &[&[0; 4], name.as_bytes()]);
    let tag = boxed("----", &[&mean, &name, &boxed("data", &[&[0, 0, 0, 1, 0, 0, 0, 0], value.as_bytes()])]);
    for kind in ["moov", "udta", "meta", "ilst"] {
        let start = file.windows(4).rposition(|window| window == kind.as_bytes()).unwrap() - 4;
        let length: &mut [u8; 4] = file[start..].first_chunk_mut().unwrap();
        *length = (u32::from_be_bytes(*length) + tag.len() as u32).to_be_bytes();
    }
    [file, tag].concat()
}

#[test]
fn the_gain_is_found_in_every_kind_of_tag() {
    isolated(|sandbox| {
        for name in ["a.flac", "a.mp3", "a.ogg", "a.opus", "a.mka", "a.wv", "a.wma", "a.tta", "a.spx"] {
            let plain = level(&decode(&tagged(sandbox, &format!("plain-{name}"), TONE, &[])));
            assert!(plain.abs() < 1.5, "{name} is at {plain} dB");
            let path = tagged(sandbox, name, TONE, &["REPLAYGAIN_TRACK_GAIN=-12.00 dB"]);
            assert_level(&decode(&path), plain - 12.0, name);
        }
        let mp3 = fs::read(sandbox.record("bare.mp3", 0.5, TONE, &["-id3v2_version", "0", "-b:a", "320k"])).unwrap();
        let m4a = fs::read(sandbox.record("bare.m4a", 0.5, TONE, &[])).unwrap();
        let wide = "\u{feff}replaygain_track_gain\0\u{feff}-12 dB".encode_utf16().flat_map(u16::to_le_bytes);
        let wide: Vec<_> = [1].into_iter().chain(wide).collect();
        let files = [
            ("APE", [&mp3[..], &ape(&[("REPLAYGAIN_TRACK_GAIN", b"-12.000000 dB")]), &id3v1(b"A", b"B")].concat()),
            ("UTF-16", [id3v2(3, &[("TXXX", &wide)]), mp3.clone()].concat()),
            ("RVA2", [id3v2(4, &[("RVA2", b"track\0\x01\xe8\0\0")]), mp3.clone()].concat()),
            ("MP4", with_itunes_tag(m4a.clone(), "replaygain_track_gain", "-12.00 dB")),
            ("MP4 in capitals", with_itunes_tag(m4a, "REPLAYGAIN_TRACK_GAIN", "-12.00 dB")),
        ];
        for (case, bytes) in files {
            assert_level(&decode(&sandbox.put("tagged", bytes)), -12.0, case);
        }
    });
}

#[test]
fn the_gains_of_opus_add_up_and_are_brought_to_the_same_reference() {
    isolated(|sandbox| {
        let path = tagged(sandbox, "a.opus", TONE, &["R128_TRACK_GAIN=-4352"]);
        assert_level(&decode(&path), -17.0 + 5.0, "R128");
        // The Opus header is edited in a Matroska file, which unlike Ogg can be written with no checksum.
        let mut bytes = fs::read(sandbox.convert(&[], &path, &["-c", "copy", "-write_crc32", "0"], "a.mka")).unwrap();
        let header = bytes.windows(8).position(|window| window == b"OpusHead").unwrap();
        bytes[header + 16..header + 18].copy_from_slice(&(-6_i16 * 256).to_le_bytes());
        assert_level(&decode(&sandbox.put("a.mka", bytes)), -6.0 - 12.0, "output gain and R128");
    });
}

#[test]
fn values_are_read_as_taggers_write_them_and_absurd_ones_are_ignored() {
    let cases: [(&[&str], f32); 10] = [
        (&["replaygain_track_gain=-6,00 dB"], -6.0),
        (&["ReplayGain_Track_Gain=+3dB"], 3.0),
        (&["REPLAYGAIN_ALBUM_GAIN=-9"], -9.0),
        (&["REPLAYGAIN_TRACK_GAIN=+64.82 dB"], 0.0),
        (&["REPLAYGAIN_TRACK_GAIN=-1000 dB", "REPLAYGAIN_ALBUM_GAIN=-3 dB"], -3.0),
        (&["REPLAYGAIN_TRACK_GAIN=NaN"], 0.0),
        (&["REPLAYGAIN_TRACK_GAIN=-inf dB"], 0.0),
        (&["REPLAYGAIN_TRACK_GAIN=-6 dB", "REPLAYGAIN_TRACK_PEAK=32767"], -6.0),
        (&["REPLAYGAIN_TRACK_GAIN=-6 dB", "REPLAYGAIN_TRACK_PEAK=-1"], -6.0),
        (&["REPLAYGAIN_TRACK_GAIN=+5 dB", "REPLAYGAIN_TRACK_PEAK=0.8"], 1.94),
    ];
    isolated(|sandbox| {
        for (index, (tags, expected)) in cases.into_iter().enumerate() {
            assert_level(&decode(&tagged(sandbox, &format!("{index}.flac"), TONE, tags)), expected, &tags.join(" "));
        }
    });
}

#[test]
fn a_boost_never_clips_though_the_peak_is_missing_or_wrong() {
    isolated(|sandbox| {
        let soft_then_loud = "sin(2*PI*440*t)*if(lt(t,0.25),0.05,0.5)";
        for (index, peak_tag) in ["comment=none", "REPLAYGAIN_TRACK_PEAK=0.05"].into_iter().enumerate() {
            let tags = ["REPLAYGAIN_TRACK_GAIN=+12 dB", peak_tag];
            let heard = decode(&tagged(sandbox, &format!("{index}.flac"), soft_then_loud, &tags));
            assert!((0.19..0.21).contains(&peak(&heard[..frames_in(0.15)])));
            assert!((0.99..1.0001).contains(&peak(&heard)) && purity(&heard[frames_in(0.25)..], 440.0) > 0.9999);
        }
    });
}

#[test]
fn an_album_in_its_order_has_one_gain_and_any_other_track_has_its_own() {
    isolated(|sandbox| {
        let tracks = [("A", -3), ("A", -9), ("A", -12), ("B", -15), ("A", -18)].map(|(album, gain)| {
            let [album, track_gain] = [format!("album={album}"), format!("REPLAYGAIN_TRACK_GAIN={gain} dB")];
            let tags = [&album, &track_gain, "REPLAYGAIN_ALBUM_GAIN=-6 dB"];
            Track::File(tagged(sandbox, &format!("{gain}.flac"), TONE, &tags))
        });
        for (is_shuffled, levels) in [(false, [-6, -6, -6, -15, -18]), (true, [-3, -9, -12, -15, -18])] {
            let mut list = TrackList::new(tracks.to_vec());
            list.is_shuffled = is_shuffled;
            for place in [2, 0, 1, 3, 4] {
                let heard = frames_of(list.open(place).unwrap(), Path::new(""));
                assert_level(&heard, levels[place] as f32, &format!("track {place}, shuffled: {is_shuffled}"));
            }
        }
    });
}

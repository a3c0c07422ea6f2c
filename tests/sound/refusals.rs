//! These tests check that a file that cannot be played is refused with the right cause.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;

use lianliankan_core::events::{FileKind, MusicFault, Unplayable};
use lianliankan_core::music::{TrackList, tracks_in};
use lianliankan_core::rules::board::Random;
use lianliankan_core::storage::ReadError;

use crate::capture::make_pipe;
use crate::decoding::{TONE, refusal};
use crate::sandbox::{isolated, without_ffmpeg};

fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut random = Random::new(seed);
    (0..length).map(|_| random.next_u64() as u8).collect()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let start = bytes.windows(old.len()).position(|window| window == old).unwrap();
    bytes[start..start + new.len()].copy_from_slice(new);
    bytes
}

#[test]
fn a_locked_file_is_named_as_locked_with_or_without_ffmpeg() {
    isolated(|sandbox| {
        let [m4a, wma] = ["a.m4a", "a.wma"].map(|name| fs::read(sandbox.record(name, 0.5, TONE, &[])).unwrap());
        let encrypted = ["-encryption_scheme", "cenc-aes-ctr", "-encryption_key", &"1".repeat(32)];
        let encrypted = [&encrypted[..], &["-encryption_kid", "22222222222222222222222222222222"]].concat();
        let codec_list = b"\x40\x52\xd1\x86\x1d\x31\xd0\x11";
        let content_encryption = b"\xfb\xb3\x11\x22\x23\xbd\xd2\x11\xb4\xb7\x00\xa0\xc9\x55\xfc\x6e";
        let signed = |signature: &[u8]| [signature, &noise(1, 20_000)].concat();
        let locked = [
            sandbox.put("netease.mp3", signed(b"CTENFDAM")),
            sandbox.put("kugou.flac", signed(b"\x7c\xd5\x32\xeb\x86\x02\x7f\x4b")),
            sandbox.put("kuwo.mp3", signed(b"yeelion-kuwo-tme")),
            sandbox.put("audible", signed(b"\0\0\0\0\x57\x90\x75\x36")),
            sandbox.put("sony.oma", signed(b"ea3\x03\0\0\0\0\0\0EA3\x01\0\x60\0\x01")),
            sandbox.put("qq.qmc0", signed(b"")),
            sandbox.put("qq.MFLAC", signed(b"BM")),
            sandbox.put("fairplay.m4a", replaced(m4a.clone(), b"mp4a", b"drms")),
            sandbox.put("audible.m4b", replaced(m4a.clone(), b"mp4a", b"aavd")),
            sandbox.record("common.m4a", 0.5, TONE, &encrypted),
            sandbox.put("windows.wma", replaced(wma, codec_list, content_encryption)),
        ];
        for path in locked {
            assert_eq!([refusal(&path), without_ffmpeg(|| refusal(&path))], [Some(MusicFault::Locked); 2], "{path:?}");
        }
        assert_eq!(refusal(&sandbox.put("only-the-name.m4p", m4a)), None);
    });
}

#[test]
fn a_folder_of_locked_files_says_so() {
    isolated(|sandbox| {
        let paths = ["shop/a.kgm", "shop/b.ncm", "shop/c.qmcflac"].map(|name| sandbox.put(name, noise(1, 999)));
        let mut list = TrackList::new(tracks_in(&[sandbox.path("shop")], &|| true).unwrap());
        assert!(list.open_any(0..3).is_none());
        assert_eq!(
            list.take_new_faults(),
            Some(Unplayable { path: paths[0].clone(), cause: MusicFault::Locked, others: 2 })
        );
    });
}

#[test]
fn what_is_not_music_is_named_with_or_without_ffmpeg() {
    isolated(|sandbox| {
        let mp3 = fs::read(sandbox.record("a.mp3", 1.0, TONE, &[])).unwrap();
        let wide: Vec<_> = "\u{feff}歌词".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cases: [(&[u8], FileKind); 10] = [
            (b"\xff\xd8\xff\xe0\0\x10JFIF\0", FileKind::Picture),
            (b"<?xml version='1.0'?><svg/>", FileKind::Picture),
            (b"\xef\xbb\xbf\r\n<!DOCTYPE html><title>404</title>", FileKind::WebPage),
            (b"{\"error\": \"expired\"}", FileKind::Text),
            (b"[00:01.00]\xd6\xf1\xb4\xb0\r\n", FileKind::Text),
            (&wide, FileKind::Text),
            (b"%PDF-1.7\n\0\x01", FileKind::Document),
            (&[&b"PK\x03\x04\x0a\0\0\0"[..], &[0; 22], &mp3].concat(), FileKind::Archive),
            (b"Rar!\x1a\x07\x01\0\0\0", FileKind::Archive),
            (b"MZ\x90\0\x03\0\0\0", FileKind::Program),
        ];
        for (index, (bytes, kind)) in cases.into_iter().enumerate() {
            let path = sandbox.put("song.mp3", bytes);
            let causes = [refusal(&path), without_ffmpeg(|| refusal(&path))];
            assert_eq!(causes, [Some(MusicFault::NotMusic(kind)); 2], "case {index}");
        }
    });
}

#[test]
fn a_video_plays_its_sound_or_is_said_to_have_none() {
    isolated(|sandbox| {
        for name in ["a.mp4", "a.mkv", "a.avi", "a.wmv"] {
            let silent = sandbox.convert(&["-f", "lavfi"], "color=s=32x32:d=0.5".as_ref(), &[], name);
            assert_eq!(refusal(&silent), Some(MusicFault::SilentVideo), "{name}");
        }
        assert_eq!(without_ffmpeg(|| refusal(&sandbox.path("a.mp4"))), Some(MusicFault::SilentVideo));
        let with_sound =
            sandbox.convert(&["-f", "lavfi"], "color=s=32x32:d=1[out0];sine=d=1[out1]".as_ref(), &[], "b.mp4");
        assert_eq!(refusal(&with_sound), None);
    });
}

#[test]
fn only_a_broken_file_of_a_known_format_is_called_damaged() {
    isolated(|sandbox| {
        let [m4a, wav] = ["a.m4a", "a.wav"].map(|name| fs::read(sandbox.record(name, 1.0, TONE, &[])).unwrap());
        assert_eq!(refusal(&sandbox.put("no-index.m4a", &m4a[..m4a.len() / 2])), Some(MusicFault::Damaged));
        assert_eq!(refusal(&sandbox.put("never-filled.mp3", vec![0; 100_000])), Some(MusicFault::Damaged));
        let rare_codec = replaced(wav, b"fmt \x10\0\0\0\x01\0", b"fmt \x10\0\0\0\x77\x77");
        assert_eq!(refusal(&sandbox.put("rare-codec.wav", rare_codec)), Some(MusicFault::UnknownFormat));
    });
}

#[test]
fn random_bytes_under_the_name_of_music_never_come_out_as_noise() {
    isolated(|sandbox| {
        for (seed, name) in (0..).zip(["a.mp3", "b.mp3", "c.mp3", "a.aac", "a.flac", "a.ac3", "a.wav", "a.dts"]) {
            assert_eq!(refusal(&sandbox.put(name, noise(seed, 1 << 20))), Some(MusicFault::UnknownFormat), "{name}");
        }
    });
}

#[test]
fn any_number_of_bad_files_may_come_before_a_good_one() {
    isolated(|sandbox| {
        for number in 0..300 {
            sandbox.put(&format!("music/{number}.mp3"), "The download failed.");
        }
        sandbox.record("music/300.mp3", 0.5, TONE, &[]);
        let mut list = TrackList::new(tracks_in(&[sandbox.path("music")], &|| true).unwrap());
        assert_eq!(list.open_any(0..301).map(|(place, _)| place), Some(300));
        assert_eq!(list.take_new_faults().unwrap().others, 299);
    });
}

#[test]
fn a_refused_file_is_given_its_cause() {
    isolated(|sandbox| {
        let causes = [
            ("empty.mp3", MusicFault::Empty),
            ("folder.mp3", ReadError::NotAFile.into()),
            ("no-samples.wav", MusicFault::NoSound),
            ("picture.mp3", MusicFault::NotMusic(FileKind::Picture)),
            ("text.mp3", MusicFault::NotMusic(FileKind::Text)),
            ("missing.mp3", ReadError::Io(ErrorKind::NotFound).into()),
            ("pipe.mp3", ReadError::NotAFile.into()),
            ("blip.wav", MusicFault::NoSound),
            ("no-rate.wav", MusicFault::NoSound),
        ]
        .map(|(name, cause)| (sandbox.path("refuse").join(name), cause));
        for sample in sandbox.samples("refuse") {
            assert!(causes.iter().any(|(path, _)| *path == sample), "{sample:?}");
        }
        make_pipe(&sandbox.path("refuse/pipe.mp3"));
        sandbox.record("refuse/blip.wav", 0.001, "0.5", &[]);
        let no_rate = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0data\x04\0\0\0beep";
        sandbox.put("refuse/no-rate.wav", no_rate);
        for (path, cause) in causes {
            assert_eq!(refusal(&path), Some(cause), "{path:?}");
        }
    });
}

#[test]
fn a_file_that_names_a_stream_fetches_nothing() {
    isolated(|sandbox| {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();
        let address = server.local_addr().unwrap();
        let stream = format!("#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\nhttp://{address}/a.ts\n#EXT-X-ENDLIST\n");
        // The zero byte keeps the list from being refused as text, so that it reaches ffmpeg.
        assert_eq!(refusal(&sandbox.put("binary.m3u8", format!("{stream}#\0\n"))), Some(MusicFault::UnknownFormat));
        assert_eq!(refusal(&sandbox.put("radio.m3u8", stream)), Some(MusicFault::NotMusic(FileKind::Text)));
        assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    });
}

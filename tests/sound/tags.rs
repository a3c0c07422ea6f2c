//! These tests check that titles and artists are read right, in the code pages that taggers really write.

use std::fs;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};
use lianliankan_core::audio::{Recording, Tags};

use crate::decoding::TONE;
use crate::sandbox::{Sandbox, isolated};

type Fields<'a> = &'a [(&'a str, &'a [u8])];

/// Builds an ID3v2 tag with these frames.
pub fn id3v2(version: u8, frames: Fields) -> Vec<u8> {
    let syncsafe = |length: usize| [21, 14, 7, 0].map(|shift| (length >> shift & 0x7f) as u8);
    let mut body = Vec::new();
    for (id, content) in frames {
        let length = (content.len() as u32).to_be_bytes();
        let header = match version {
            2 => [id.as_bytes(), &length[1..]].concat(),
            3 => [id.as_bytes(), &length, &[0, 0]].concat(),
            _ => [id.as_bytes(), &syncsafe(content.len()), &[0, 0]].concat(),
        };
        body.extend([&header, *content].concat());
    }
    [&b"ID3"[..], &[version, 0, 0], &syncsafe(body.len()), &body].concat()
}

/// Builds an APEv2 tag that has a footer and no header.
pub fn ape(items: Fields) -> Vec<u8> {
    let mut body = Vec::new();
    for (key, value) in items {
        body.extend([&(value.len() as u32).to_le_bytes(), &[0; 4], key.as_bytes(), &[0], value].concat());
    }
    let numbers = [2000, body.len() as u32 + 32, items.len() as u32, 0, 0, 0].map(u32::to_le_bytes);
    [&body, &b"APETAGEX"[..], numbers.as_flattened()].concat()
}

pub fn id3v1(title: &[u8], artist: &[u8]) -> Vec<u8> {
    let mut tag = b"TAG".to_vec();
    for (field, end) in [(title, 33), (artist, 63), (&[], 128)] {
        tag.extend(field);
        tag.resize(end, 0);
    }
    tag
}

fn chunk(id: &str, content: &[u8], length: fn(u32) -> [u8; 4]) -> Vec<u8> {
    [id.as_bytes(), &length(content.len() as u32), content, &[0][..content.len() % 2]].concat()
}

/// Returns the FLAC file with a block of these comments after its first block.
fn with_comments(flac: &[u8], comments: Fields) -> Vec<u8> {
    const FIRST_BLOCK_END: usize = 42;
    let mut block = [[0; 4], (comments.len() as u32).to_le_bytes()].concat();
    for (key, value) in comments {
        block.extend(
            &chunk("", &[key.as_bytes(), b"=", value].concat(), u32::to_le_bytes)[..5 + key.len() + value.len()],
        );
    }
    let header = (4 << 24 | block.len() as u32).to_be_bytes();
    [&flac[..FIRST_BLOCK_END], &header, &block, &flac[FIRST_BLOCK_END..]].concat()
}

fn untagged(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    let options: &[&str] = if name.ends_with("mp3") { &["-id3v2_version", "0"] } else { &["-bitexact"] };
    fs::read(sandbox.record(name, 0.3, TONE, options)).unwrap()
}

fn tags_of(sandbox: &Sandbox, bytes: Vec<u8>) -> Tags {
    Recording::of_file(&sandbox.put("tagged", bytes)).unwrap().tags
}

#[test]
fn tags_in_any_code_page_read_right_in_every_format_that_may_have_one() {
    let cases: [(&Encoding, &str, &str); 12] = [
        (GBK, "竹窗听雨", "河边乐队"),
        (BIG5, "竹窗聽雨", "河邊樂隊"),
        (SHIFT_JIS, "窓辺の雨音", "かわべ楽団"),
        (EUC_KR, "창가의 빗소리", "강변 악단"),
        (WINDOWS_1251, "Дождь за окном", "Речной оркестр"),
        (WINDOWS_1250, "Déšť za oknem", "Říční kapela"),
        (WINDOWS_1253, "Βροχή στο παράθυρο", "Ορχήστρα"),
        (WINDOWS_1252, "Café d’été", "Zoë"),
        (WINDOWS_1252, "Grüße aus Köln", "Bläser"),
        (WINDOWS_1252, "Mañana", "Canción del río"),
        (UTF_8, "竹窗听雨", "Zoë"),
        (UTF_8, "Rain", "Plain Band"),
    ];
    isolated(|sandbox| {
        let [mp3, wav, aiff, flac] = ["a.mp3", "a.wav", "a.aiff", "a.flac"].map(|name| untagged(sandbox, name));
        for (encoding, title, artist) in cases {
            let expected = Tags { title: title.into(), artist: artist.into() };
            let [title, artist] = [title, artist].map(|text| encoding.encode(text).0.into_owned());
            let [title_frame, artist_frame] = [&title, &artist].map(|text| [&[0], &text[..]].concat());
            let frames: Fields = &[("TIT2", &title_frame), ("TPE1", &artist_frame)];
            let riff = |id, content: &[u8]| chunk(id, content, u32::to_le_bytes);
            let iff = |id, content: &[u8]| chunk(id, content, u32::to_be_bytes);
            let info = riff("LIST", &[b"INFO".to_vec(), riff("INAM", &title), riff("IART", &artist)].concat());
            let files = [
                ("ID3v1", [&mp3[..], &id3v1(&title, &artist)].concat()),
                ("ID3v2.2", [&id3v2(2, &[("TT2", &title_frame), ("TP1", &artist_frame)]), &mp3[..]].concat()),
                ("ID3v2.3", [&id3v2(3, frames), &mp3[..], &id3v1(b"Old", b"Old")].concat()),
                ("ID3v2.4", [&id3v2(4, frames), &mp3[..]].concat()),
                ("APE", [&mp3[..], &ape(&[("Title", &title), ("Artist", &artist)]), &id3v1(b"Old", b"")].concat()),
                ("INFO after the sound", riff("RIFF", &[&wav[8..], &info].concat())),
                ("INFO before the sound", riff("RIFF", &[&wav[8..36], &info, &wav[36..]].concat())),
                ("ID3 in WAV", riff("RIFF", &[&wav[8..], &riff("id3 ", &id3v2(3, frames))].concat())),
                (
                    "AIFF",
                    iff("FORM", &[&aiff[8..12], &iff("NAME", &title), &iff("AUTH", &artist), &aiff[12..]].concat()),
                ),
                ("FLAC", with_comments(&flac, &[("TITLE", &title), ("artist", &artist)])),
            ];
            for (format, bytes) in files {
                assert_eq!(tags_of(sandbox, bytes), expected, "{format} in {}", encoding.name());
            }
        }
    });
}

#[test]
fn a_file_that_ffmpeg_plays_has_its_code_page_read_too() {
    isolated(|sandbox| {
        let tag = ape(&[("Title", &GBK.encode("竹窗听雨").0), ("Artist", &GBK.encode("河边乐队").0)]);
        let tags = tags_of(sandbox, [untagged(sandbox, "a.wv"), tag].concat());
        assert_eq!(tags, Tags { title: "竹窗听雨".into(), artist: "河边乐队".into() });
        let surround = sandbox.record("a.opus", 0.3, TONE, &["-ac", "6", "-metadata", "title=茉莉花"]);
        assert_eq!(Recording::of_file(&surround).unwrap().tags.title, "茉莉花");
    });
}

#[test]
fn text_that_is_marked_as_unicode_is_never_guessed_at() {
    isolated(|sandbox| {
        // As bytes of Latin-1, this title would pass for GBK.
        let title = "Öñ´°ÌýÓê";
        let wide =
            |text: &str| format!("\u{feff}{text}\0").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let artist = [&[0], &*GBK.encode("河边的小乐队").0].concat();
        let mp3 = untagged(sandbox, "a.mp3");
        for frame in [[&[1], &wide(title)[..]].concat(), [&[3], title.as_bytes(), b"\0another"].concat()] {
            let tags = tags_of(sandbox, [id3v2(4, &[("TIT2", &frame), ("TPE1", &artist)]), mp3.clone()].concat());
            assert_eq!(tags, Tags { title: title.into(), artist: "河边的小乐队".into() });
        }
    });
}

#[test]
fn a_title_that_id3v1_has_cut_in_the_middle_of_a_character_loses_only_that() {
    isolated(|sandbox| {
        let (title, ..) = GBK.encode("1我们在竹窗下面听了一整夜的雨声");
        let bytes = [untagged(sandbox, "a.mp3"), id3v1(&title[..30], &GBK.encode("河边乐队").0)].concat();
        let expected =
            Tags { title: "1我们在竹窗下面听了一整夜的雨".into(), artist: "河边乐队".into() };
        assert_eq!(tags_of(sandbox, bytes), expected);
    });
}

#[test]
fn tags_are_read_as_one_line_of_plain_text() {
    isolated(|sandbox| {
        for name in ["a.mp3", "a.ogg", "a.opus", "a.flac", "a.m4a", "a.wma", "a.wv"] {
            let path =
                sandbox.record(name, 0.5, TONE, &["-metadata", "title= 茉莉花\n<b> ", "-metadata", "artist=Zoë"]);
            let expected = Tags { title: "茉莉花 <b>".into(), artist: "Zoë".into() };
            assert_eq!(Recording::of_file(&path).unwrap().tags, expected, "{name}");
        }
    });
}

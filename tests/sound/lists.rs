//! These tests check how folders and playlists become lists of tracks, and in which order the tracks play.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use lianliankan_core::events::{FileKind, MusicFault};
use lianliankan_core::music::{MAX_TRACKS, PlayOrder, TrackList, tracks_in};
use lianliankan_core::storage::ReadError;
use tempfile::TempDir;

/// A collection is a scratch folder of files that only have the names of music, and of playlists.
struct Collection(TempDir);

impl Collection {
    fn of(names: &[&str]) -> Collection {
        let collection = Collection(tempfile::tempdir().unwrap());
        for name in names {
            collection.put(name, "x");
        }
        collection
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Returns the tracks of a choice, as paths relative to the collection's folder.
    fn tracks(&self, choice: &[&str]) -> Result<Vec<String>, MusicFault> {
        let choice: Vec<_> = choice.iter().map(|name| self.path(name)).collect();
        let tracks = tracks_in(&choice, &|| true).map_err(|refusal| refusal.cause)?;
        let name = |path: &Path| path.strip_prefix(self.0.path()).unwrap_or(path).display().to_string();
        Ok(tracks.iter().map(|track| name(track.path())).collect())
    }
}

#[test]
fn a_folder_plays_in_natural_order_with_its_subfolders_and_without_the_clutter() {
    let tracks =
        ["1.mp3", "2.FLAC", "10.opus", "a.wma", "B/1.mid", "CD 2/9.ogg", "CD 2/11.ogg", "cd 10/1.m4a", "z.wav"];
    let clutter = ["cover.jpg", "list.m3u", "._1.mp3", ".trash/1.mp3", "B/notes.txt"];
    assert_eq!(Collection::of(&[&clutter[..], &tracks].concat()).tracks(&[""]).unwrap(), tracks);
}

#[test]
fn links_are_followed_and_no_folder_is_read_twice() {
    let collection = Collection::of(&["music/a/1.mp3", "elsewhere/2.mp3"]);
    for (target, link) in [(".", "music/self"), ("..", "music/a/up"), ("../elsewhere", "music/b"), ("a", "music/c")] {
        symlink(target, collection.path(link)).unwrap();
    }
    assert_eq!(collection.tracks(&["music"]).unwrap(), ["music/a/1.mp3", "music/b/2.mp3"]);
}

#[test]
fn several_things_play_in_the_order_given() {
    let collection = Collection::of(&["b.mp3", "album/1.mp3", "no extension"]);
    collection.put("list.m3u", "b.mp3");
    let tracks = collection.tracks(&["no extension", "gone.m3u", "album", "list.m3u"]).unwrap();
    assert_eq!(tracks, ["no extension", "gone.m3u", "album/1.mp3", "b.mp3"]);
}

#[test]
fn playlists_are_read_as_players_write_them() {
    let tracks = ["Album/茉莉花 #1.mp3", "100%25.mp3"];
    let collection = Collection::of(&tracks);
    let root = collection.0.path().display();
    let escaped = "Album/%E8%8C%89%E8%8E%89%E8%8A%B1%20%231.mp3";
    let texts = [
        "Album/茉莉花 #1.mp3\n100%25.mp3".to_owned(),
        "#EXTM3U\r\n#EXTINF:3,A - B\r\nAlbum\\茉莉花 #1.mp3 \r\n\r\n.\\100%25.mp3\r\n".to_owned(),
        format!("{root}/Album/茉莉花 #1.mp3\r{root}/100%25.mp3\r"),
        format!("file://{root}/{escaped}\nfile://localhost{root}/100%2525.mp3\n"),
        format!("{escaped}\n100%2525.mp3\n"),
        "D:\\Music\\Album\\茉莉花 #1.mp3\n\\\\nas\\share\\100%25.mp3\n".to_owned(),
        format!("file:///C:/Users/Mei/{escaped}\n\\Music\\100%25.mp3\n"),
        "[Playlist]\nNumberOfEntries=2\nFile10=100%25.mp3\nTitle10=a=b\nfile2 = Album\\茉莉花 #1.mp3\nVersion=2"
            .to_owned(),
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (name, bytes) in [("a.m3u", text.as_bytes()), ("a.M3U8", marked.as_bytes()), ("a.pls", &wide)] {
            collection.put(name, bytes);
            let found = collection.tracks(&[name]).unwrap();
            assert_eq!(found.iter().map(|name| name.replace("./", "")).collect::<Vec<_>>(), tracks, "{name}: {text}");
        }
    }
}

#[test]
fn a_folder_offers_the_formats_of_common_players() {
    let names = "a.ac3 b.dff c.dsf d.eac3 e.it f.m4b g.mpc h.mptm i.rmi j.s3m k.spc l.tak m.vgz n.w64 o.xm";
    let names: Vec<_> = names.split(' ').collect();
    assert_eq!(Collection::of(&names).tracks(&[""]).unwrap(), names);
}

#[test]
fn a_playlist_in_a_legacy_code_page_finds_its_files() {
    let cases = [
        (GBK, "河边乐队/竹窗听雨.mp3"),
        (BIG5, "河邊樂隊/許願的功夫.mp3"),
        (SHIFT_JIS, "川辺の楽団/ソラの表情.mp3"),
        (EUC_KR, "강변 악단/창가의 빗소리.mp3"),
        (WINDOWS_1251, "Речной оркестр/Дождь за окном.mp3"),
        (WINDOWS_1252, "Orchestre du Rhône/Café d’été.mp3"),
    ];
    for (encoding, track) in cases {
        let collection = Collection::of(&[track]);
        // In their code pages, the second byte of 許, 功, ソ and 表 is that of a backslash.
        let entry = track.replace('/', "\\");
        let lists = [
            ("a.m3u", format!("{entry}\r\n")),
            ("a.pls", format!("[playlist]\r\nFile1=D:\\{entry}")),
            ("a.asx", format!("<ASX><ENTRY><REF HREF=\"{entry}\"/></ENTRY></ASX>")),
            ("a.cue", format!("FILE \"{entry}\" MP3\r\nTRACK 01 AUDIO\r\nINDEX 01 00:00:00\r\n")),
        ];
        for (name, text) in lists {
            collection.put(name, encoding.encode(&text).0);
            assert_eq!(collection.tracks(&[name]).unwrap(), [track], "{name} in {}", encoding.name());
        }
    }
}

#[test]
fn a_file_whose_own_name_is_in_a_code_page_is_found() {
    let collection = Collection::of(&[]);
    let (name, ..) = GBK.encode("竹窗听雨.mp3");
    collection.put(OsStr::from_bytes(&name), "x");
    collection.put("a.m3u", &name);
    let tracks = tracks_in(&[collection.path("a.m3u")], &|| true).unwrap();
    assert_eq!(tracks[0].path(), collection.path(OsStr::from_bytes(&name)));
}

#[test]
fn a_playlist_from_windows_or_a_mac_finds_its_files() {
    let track = "Music/Zoë/Été 가.mp3";
    let collection = Collection::of(&[track, "Music/Été 가.mp3"]);
    let entries = [
        "..\\zoË\\éTÉ 가.MP3",
        "../Zoe\u{308}/E\u{301}te\u{301} \u{1100}\u{1161}.mp3",
        "d:\\MUSIC\\zoë\\été 가.mp3",
        "\"E:\\Zoë\\Été 가.mp3\"",
        "C:/Users/Mei/Music/Zoë/Été 가.mp3",
        "\\\\NAS\\share\\Zoë\\Été 가.mp3",
        "\\\\?\\D:\\Zoë\\Été 가.mp3",
        "/Users/mei/Music/iTunes/Zoe\u{308}/E\u{301}te\u{301} 가.mp3",
        "/Volumes/My Disk/Zoë/Été 가.mp3",
        "Macintosh HD:Users:mei:Zoë:Été 가.mp3",
        "file://localhost/Users/mei/Zoe%CC%88/E%CC%81te%CC%81%20%EA%B0%80.mp3",
        "FILE:///D:/Zo%C3%AB/%C3%89t%C3%A9%20가.mp3",
        "file://D:\\Zoë\\Été 가.mp3",
        "file://nas/share/Zoë/Été%20가.mp3",
        "file:/D:/Zoë/Été%20가.mp3",
    ];
    collection.put("Music/Playlists/a.m3u", entries.join("\r"));
    let found = collection.tracks(&["Music/Playlists/a.m3u"]).unwrap();
    assert_eq!(found.len(), entries.len());
    for (found, entry) in found.iter().zip(entries) {
        assert_eq!(found.replace("Playlists/../", ""), track, "{entry}");
    }
}

#[test]
fn the_search_prefers_the_exact_name_and_takes_no_stranger() {
    let collection = Collection::of(&["lists/album/A.mp3", "lists/album/a.mp3", "lists/e\u{301}.mp3", "01.mp3"]);
    collection.put("lists/a.m3u", "ALBUM\\a.mp3\nALBUM\\A.mp3\né.mp3\nother/é.mp3\nD:\\Other\\01.mp3");
    let expected =
        ["lists/album/a.mp3", "lists/album/A.mp3", "lists/e\u{301}.mp3", "lists/other/é.mp3", "/D:/Other/01.mp3"];
    assert_eq!(collection.tracks(&["lists/a.m3u"]).unwrap(), expected);
}

#[test]
fn a_playlist_that_is_a_link_finds_files_beside_its_target_and_beside_itself() {
    let collection = Collection::of(&["album/1.mp3", "links/2.mp3"]);
    collection.put("album/a.m3u", "1.mp3\n2.mp3");
    symlink("../album/a.m3u", collection.path("links/a.m3u")).unwrap();
    assert_eq!(collection.tracks(&["links/a.m3u"]).unwrap(), ["album/1.mp3", "links/2.mp3"]);
}

#[test]
fn a_playlist_may_name_folders_and_other_playlists_and_never_leads_round_in_a_circle() {
    let collection = Collection::of(&["1.mp3", "album/2.mp3", "inner/3.mp3"]);
    collection.put("a.m3u", "1.mp3\nalbum\ninner/b.pls\na.m3u\n1.mp3");
    collection.put("inner/b.pls", "[playlist]\nFile1=3.mp3\nFile2=../a.m3u");
    assert_eq!(collection.tracks(&["a.m3u"]).unwrap(), ["1.mp3", "album/2.mp3", "inner/3.mp3", "1.mp3"]);
}

#[test]
fn xml_playlists_are_read_as_players_write_them() {
    let tracks = ["R&B/茉莉花 1.mp3", "100%25.mp3"];
    let collection = Collection::of(&[tracks[0], tracks[1], "100%2525.mp3"]);
    let lists = [
        (
            "a.xspf",
            r#"<?xml version="1.0" encoding="UTF-8"?>
            <playlist version="1" xmlns="http://xspf.org/ns/0/"><location>self.xspf</location><trackList>
            <track><title>A</title><location> R&amp;B/&#x8309;莉花%201.mp3 </location><location>b</location></track>
            <!-- <track><location>no.mp3</location></track> -->
            <track><title>No location</title></track>
            <track><location><![CDATA[100%2525.mp3]]></location></track></trackList></playlist>"#,
        ),
        (
            "a.wpl",
            r#"<?wpl version="1.0"?><smil><head><meta name="a" content="b"/></head><body><seq>
            <media src="R&amp;B\茉莉花 1.mp3" tid="{1}"/><media src='D:\100%25.mp3'/></seq></body></smil>"#,
        ),
        (
            "a.asx",
            r#"<ASX version = "3.0"><Title>R&B</TITLE>
            <Entry><Ref href = "R&B\茉莉花 1.mp3" /><Ref href="b"/></ENTRY><entry><REF HREF="100%25.mp3"></entry></asx>"#,
        ),
        (
            "a.b4s",
            r#"<WinampXML><playlist><entry Playstring="file:D:\R&amp;B\茉莉花 1.mp3"><Name>A</Name></entry>
            <entry Playstring="100%25.mp3"/></playlist></WinampXML>"#,
        ),
    ];
    for (name, text) in lists {
        let wide: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (name, bytes) in [(name, text.as_bytes()), (name, &wide), ("misnamed.m3u", text.as_bytes())] {
            collection.put(name, bytes);
            assert_eq!(collection.tracks(&[name]).unwrap(), tracks, "{text}");
        }
    }
}

#[test]
fn a_playlist_that_is_something_else_is_not_read_line_by_line() {
    let collection = Collection::of(&["<b>.mp3"]);
    collection.put("page.m3u", "<!DOCTYPE html>\n<html><body><audio src='a.mp3'></body></html>");
    collection.put("broken.xspf", "<?xml version='1.0'?><playlist><trackList><tr");
    collection.put("music.m3u", "ID3\x03\0\0\nmore");
    collection.put("bracket.m3u", "<b>.mp3");
    collection.put("stray.m3u", "/\n");
    assert_eq!(collection.tracks(&["stray.m3u"]).unwrap(), ["/"]);
    assert_eq!(collection.tracks(&["page.m3u"]), Err(MusicFault::NotMusic(FileKind::WebPage)));
    assert_eq!(collection.tracks(&["broken.xspf"]), Err(MusicFault::Damaged));
    assert_eq!(collection.tracks(&["music.m3u", "bracket.m3u"]).unwrap(), ["music.m3u", "<b>.mp3"]);
}

#[test]
fn an_entry_that_cannot_be_found_is_given_its_cause() {
    let collection = Collection::of(&["竹窗听雨.mp3"]);
    collection.put(OsStr::from_bytes(b"caf\xe9.mp3"), "");
    collection.put("a.m3u", b"https://example.org/radio\n????.mp3\nC:\\gone.mp3\ncaf%E9.mp3\n");
    let mut list = TrackList::new(tracks_in(&[collection.path("a.m3u")], &|| true).unwrap());
    let causes: Vec<_> = (0..list.tracks.len()).filter_map(|place| list.open(place).err()).collect();
    let missing = ReadError::Io(ErrorKind::NotFound).into();
    assert_eq!(causes, [MusicFault::NotLocal, MusicFault::Garbled, missing, MusicFault::Empty]);
}

#[test]
fn a_list_that_is_empty_or_past_a_limit_is_refused() {
    let collection = Collection::of(&["pictures/cover.jpg"]);
    collection.put("empty.m3u", "#EXTM3U\n");
    collection.put("full.m3u", "a.mp3\n".repeat(MAX_TRACKS));
    collection.put("over.m3u", "a.mp3\n".repeat(MAX_TRACKS + 1));
    File::create(collection.path("huge.pls")).unwrap().set_len((16 << 20) + 1).unwrap();
    let too_many = Err(MusicFault::TooManyTracks { limit: 100_000 });
    assert_eq!(collection.tracks(&["pictures"]), Err(MusicFault::NoTracks));
    assert_eq!(collection.tracks(&["empty.m3u"]), Err(MusicFault::NoTracks));
    assert_eq!(collection.tracks(&["full.m3u"]).unwrap().len(), MAX_TRACKS);
    assert_eq!(collection.tracks(&["over.m3u"]), too_many);
    assert_eq!(collection.tracks(&["full.m3u", "one more.mp3"]), too_many);
    assert_eq!(collection.tracks(&["huge.pls"]), Err(ReadError::TooLarge { limit: 16 << 20 }.into()));
}

#[test]
fn a_random_order_has_every_track_once_and_leads_back_the_way_it_came() {
    let order = PlayOrder::shuffled(50, Some(7));
    let round = order.round_from(order.first());
    let mut sorted = round.clone();
    sorted.sort_unstable();
    assert_eq!((round[0], &sorted), (7, &(0..50).collect::<Vec<_>>()));
    assert_ne!(round, PlayOrder::straight(50).round_from(7));
    for pair in round.windows(2) {
        assert_eq!([order.round_before(pair[1])[0], order.round_after(pair[0])[0]], pair);
        assert!(!order.starts_again(pair[0], pair[1]));
    }
    assert!(order.starts_again(round[49], order.round_after(round[49])[0]));
}

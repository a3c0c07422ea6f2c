//! From folders and playlists to tracks, and the order of play.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use lianliankan::internals::events::MusicFault;
use lianliankan::internals::music::{MAX_TRACKS, PlayOrder, tracks_in};
use lianliankan::internals::storage::ReadError;
use tempfile::TempDir;

struct Collection(TempDir);

impl Collection {
    fn of(names: &[&str]) -> Collection {
        let collection = Collection(tempfile::tempdir().unwrap());
        names.iter().for_each(|name| collection.put(name, "x"));
        collection
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// As paths from the collection's folder.
    fn tracks(&self, choice: &[&str]) -> Result<Vec<String>, MusicFault> {
        let choice = Vec::from_iter(choice.iter().map(|name| self.path(name)));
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
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for (name, bytes) in [("a.m3u", text.as_bytes()), ("a.M3U8", marked.as_bytes()), ("a.pls", &wide)] {
            collection.put(name, bytes);
            let found = collection.tracks(&[name]).unwrap();
            assert_eq!(Vec::from_iter(found.iter().map(|name| name.replace("./", ""))), tracks, "{name}: {text}");
        }
    }
}

#[test]
fn an_entry_that_cannot_be_found_is_given_its_cause() {
    let collection = Collection::of(&["Café.mp3"]);
    collection.put(OsStr::from_bytes(b"caf\xe9.mp3"), "");
    collection.put("a.m3u", b"https://example.org/radio\nCaf\xe9.mp3\nC:\\gone.mp3\ncaf%E9.mp3\n");
    let tracks = tracks_in(&[collection.path("a.m3u")], &|| true).unwrap();
    let causes = Vec::from_iter(tracks.iter().filter_map(|track| track.open().err()));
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
    assert_eq!((round[0], &sorted), (7, &Vec::from_iter(0..50)));
    assert_ne!(round, PlayOrder::straight(50).round_from(7));
    for pair in round.windows(2) {
        assert_eq!([order.round_before(pair[1])[0], order.round_after(pair[0])[0]], pair);
        assert!(!order.starts_again(pair[0], pair[1]));
    }
    assert!(order.starts_again(round[49], order.round_after(round[49])[0]));
}

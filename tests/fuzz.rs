//! These tests give each reader mangled copies of its samples.
//! What a reader accepts must be fit to play on and to store.
//!
//! Each test runs a fixed number of rounds. With FUZZ_SECONDS, as in scripts/soak, it goes on for at least that long.

#[path = "rooms/field.rs"]
mod field;
#[path = "support/folders.rs"]
mod folders;
#[path = "rooms/harness.rs"]
mod harness;
#[path = "support/memory_network.rs"]
mod memory_network;
#[path = "tile_game/play.rs"]
mod play;

use std::time::{Duration, Instant};
use std::{env, fs, panic};

use lianliankan_core::games::five_snake::StoredGame;
use lianliankan_core::games::room::StoredRoom;
use lianliankan_core::net::{FromGuest, FromHost, Invite, Secret, decode, encode};
use lianliankan_core::profile::{
    HallOfFame, PastRecord, Played, Progress, PuzzleHistory, RoomHistory, Settings, Statistics, Stop, Tally,
};
use lianliankan_core::rules::board::{DealCode, Drawing, Random, Shape, Shift, TextError};
use lianliankan_core::rules::editor::Draft;
use lianliankan_core::rules::five_snake::{self, Heading, Point};
use lianliankan_core::rules::puzzle::PuzzleCode;
use lianliankan_core::rules::review::analyse;
use lianliankan_core::rules::round::{Encounter, Kind, Options, Round, RoundConfig};
use lianliankan_core::rules::tile_game::{Challenge, JOURNEY_LEVELS, Setup, Source, Splits, TileGame};
use lianliankan_core::storage::{Document, read};
use serde_json::{Value, json};
use tempfile::TempDir;

use harness::{Peer, Window};
use memory_network::MemoryNetwork;

/// Mangling inserts these words, which are separated by spaces. Each means something to one of the readers.
const PIECES: &str = "k l v 7k 7l 0 1 11 36 37 255 -1 1e9 0.5 4294967295 18446744073709551615 x . , ; ,, \t \n \r \" # NaN - v1 \u{feff} \u{3000} 龙 \
    null true [] {} [[0,0],[0,1]] \"9999-12-31\" \"-009999-01-01\" \"between-levels\" \"running\" \"30x16\" \"daily\" \"\" #4x4-none-1-v1\n";

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    &items[random.below(items.len())]
}

fn mangle_bytes(bytes: &mut Vec<u8>, other: &[u8], random: &mut Random) {
    let part_of = |bytes: &[u8], random: &mut Random| {
        let start = random.below(bytes.len() + 1);
        start..start + random.below((bytes.len() - start).min(12) + 1)
    };
    let new = match random.below(5) {
        0 => Vec::new(),
        1 => vec![random.next_u64() as u8],
        2 => other[part_of(other, random)].repeat(1 + random.below(3)),
        _ => pick(&PIECES.split(' ').chain([" "]).collect::<Vec<_>>(), random).as_bytes().to_vec(),
    };
    bytes.splice(part_of(bytes, random), new);
}

/// Mangles a JSON value, because most mangled bytes are no longer JSON and never reach the checks behind the parser.
fn mangle_value(value: &mut Value, random: &mut Random) {
    let goes_deeper = random.below(12) > 0;
    match value {
        Value::Object(object) if goes_deeper && !object.is_empty() => {
            let key = (*pick(&object.keys().collect::<Vec<_>>(), random)).clone();
            if random.below(12) == 0 { drop(object.remove(&key)) } else { mangle_value(&mut object[&key], random) }
        }
        Value::Array(items) if goes_deeper && !items.is_empty() => {
            let [first, second] = [(); 2].map(|()| random.below(items.len()));
            match random.below(8) {
                0 => drop(items.remove(first)),
                1 => items.insert(first, items[second].clone()),
                2 => items.swap(first, second),
                _ => mangle_value(&mut items[first], random),
            }
        }
        _ => *value = pick(&PIECES.split(' ').collect::<Vec<_>>(), random).parse().unwrap_or(json!(random.below(16))),
    }
}

/// Runs `check` on mangled samples. `check` returns whether the input was accepted.
fn fuzz(samples: &[Vec<u8>], rounds: u64, check: impl Fn(&[u8], &mut Random) -> bool) {
    let limit = Duration::from_secs(env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap()));
    let start = Instant::now();
    let mut accepted = 0;
    let mut tried = 0;
    while tried < rounds || start.elapsed() < limit {
        let mut random = Random::new(tried);
        let mut input = pick(samples, &mut random).clone();
        for _ in 0..=random.below(4) {
            match serde_json::from_slice::<Value>(&input) {
                Ok(mut value @ Value::Object(_)) if random.below(8) > 0 => {
                    mangle_value(&mut value, &mut random);
                    input = value.to_string().into_bytes();
                }
                _ => mangle_bytes(&mut input, &samples[random.below(samples.len())], &mut random),
            }
        }
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| check(&input, &mut random)));
        accepted +=
            u64::from(outcome.unwrap_or_else(|_| panic!("round {tried}: {:?}", String::from_utf8_lossy(&input))));
        tried += 1;
    }
    println!("{accepted} of {tried} inputs were accepted");
    assert!((tried / 200..tried).contains(&accepted), "{accepted} of {tried}");
}

/// Plays random commands, and asserts that the game can then be stored and loaded.
fn play_on(mut game: TileGame, random: &mut Random) {
    for _ in 0..12 {
        game.apply(play::random_command(&game, random));
    }
    assert_eq!(play::loaded(&play::stored(&game)).map(|again| again.board().clone()).as_ref(), Ok(game.board()));
    Progress::default().note_cleared(&game, &game.attempt(true));
}

/// Plays on a board or map that was read, or checks that its error is one short line. Returns whether it was read.
fn play_source(source: Result<Source, TextError>, random: &mut Random) -> bool {
    match source {
        Ok(Source::OwnBoard(board)) if board.is_cleared() => {}
        Ok(source) => play_on(TileGame::new(Setup::free(source, *pick(&Shift::ALL, random), 1), 1), random),
        Err(error) => {
            assert!(error.to_string().chars().count() < 120 && !error.to_string().contains(char::is_control));
            return false;
        }
    }
    true
}

#[test]
fn boards() {
    let boards = [
        "Title\n1 12 . 36\n36 . 7 7\n. 1 12 .\n",
        "1 o 2i\n2 . 1i\n3 3 o\n",
        "3,,1,2\r\n,,,\r\n2,1,,3\r\n",
        "#4x4-none-1-v1\n1 1\n#4x4-none-2-v1\n2\t2\n",
    ];
    fuzz(&boards.map(Vec::from), 20_000, |bytes, random| {
        assert!(Drawing::parse_all(bytes).is_ok() || Drawing::parse(bytes).is_err());
        play_source(Drawing::parse(bytes).map(Source::from), random)
    });
}

#[test]
fn maps() {
    let maps = [
        "Ring\nxxx\nx.x\nxxx\n",
        "011110\n111111\n011110\n",
        "x,,x\n,x,x\n",
        "1 0 1 1\n0 1 1 1\n",
        "Lake\nxxox\nxiix\noxxx\n",
    ];
    fuzz(&maps.map(Vec::from), 20_000, |bytes, random| play_source(Shape::parse(bytes).map(Source::OwnMap), random));
}

#[test]
fn deal_codes() {
    fuzz(
        &["6x4-down-7-v1", "heart-gatherh-18446744073709551615-v1", "4X5 IN 0 V1", "owl-none-3-v1"].map(Vec::from),
        20_000,
        |bytes, _| {
            let Ok(code) = String::from_utf8_lossy(bytes).parse::<DealCode>() else { return false };
            let deal = code.deal();
            assert!(code.to_string().parse() == Ok(code) && deal.board.is_cleared_by(&deal.solution, code.shift));
            true
        },
    );
}

#[test]
fn pasted_results() {
    let lines = [
        "6x4-down-7-v1 3:42",
        "[12:30] Mei: beat this! heart-gatherh-18446744073709551615-v1 in 10:05",
        "连连看 owl-none-3-v1，用时 0:59",
        "4X5 IN 0 V1",
        "Try “Puzzle-3-7-v1”!",
        &format!("14x8-down-7-v1 · 3:42 · {}", Splits::default()),
    ];
    fuzz(&lines.map(Vec::from), 20_000, |bytes, _| {
        let Ok(challenge) = String::from_utf8_lossy(bytes).parse::<Challenge>() else { return false };
        let written = match &challenge {
            Challenge::Deal { code, seconds, splits } => {
                let time = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
                format!(
                    "{code} {} {}",
                    time.unwrap_or_default(),
                    splits.as_ref().map(Splits::to_string).unwrap_or_default()
                )
            }
            Challenge::Puzzle(code) => code.to_string(),
        };
        assert_eq!(written.parse(), Ok(challenge));
        true
    });
}

/// Fuzzes one kind of stored file. A document that is read must be written in a form that is read back whole.
fn fuzz_stored<T: Document>(is_sample: fn(&str) -> bool, use_it: impl Fn(T, &mut Random)) {
    let paths = folders::files_below(concat!(env!("PROJECT_ROOT"), "/tests/data/stored"));
    let samples = paths.iter().filter(|path| is_sample(path.file_stem().unwrap().to_str().unwrap()));
    let scratch = TempDir::new().unwrap();
    let path = scratch.path().join("file.json");
    fuzz(&samples.map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), 1500, |bytes, random| {
        fs::write(&path, bytes).unwrap();
        let mut problems = Vec::new();
        let document = read::<T>(&path, &mut problems);
        assert!(document.is_some() || problems.len() == 1);
        fs::remove_file(path.with_extension("damaged-1.json")).ok();
        let Some(document) = document else { return false };
        let mut lost = Vec::new();
        assert_eq!(
            (T::parse(json!(document), &mut lost).map(|again| json!(again)), lost),
            (Ok(json!(document)), vec![])
        );
        use_it(document, random);
        true
    });
}

#[test]
fn stored_tile_games() {
    fuzz_stored(
        |name| ["save", "classic", "arcade", "free", "daily", "rush", "journey", "puzzle"].contains(&name),
        play_on,
    );
}

#[test]
fn stored_past_boards() {
    fuzz_stored(
        |name| name == "past-board",
        |past: PastRecord, _| {
            if let Ok(board) = past.board() {
                let findings = analyse(&board.timeline, &|| false, &|_| {});
                assert_eq!(findings.outlooks.len(), board.timeline.moves.len() + 1);
                assert!(board.timeline.longest_waits(3).len() <= 3);
                assert_eq!(Splits::of(&board.timeline).to_string().parse(), Ok(Splits::of(&board.timeline)));
            }
        },
    );
}

#[test]
fn stored_puzzle_histories() {
    fuzz_stored(
        |name| name == "puzzles",
        |mut history: PuzzleHistory, _| {
            let code = PuzzleCode { grade: history.rating.next_grade(), seed: 12345 };
            history.note_try(code, true);
            assert!(history.first_try_at(code).is_some());
        },
    );
}

#[test]
fn stored_five_snake_games() {
    fuzz_stored(
        |name| name == "five-snake",
        |StoredGame { mut rules, .. }, random| {
            use five_snake::Command::{Place, Proceed, Steer, Tick};
            for _ in 0..30 {
                let point = Point::new(random.below(16) as u8, random.below(16) as u8);
                rules.apply(*pick(&[Place(point), Proceed, Tick, Tick, Steer(*pick(&Heading::ALL, random))], random));
                assert_eq!(rules.validate(), Ok(()), "at a score of {}", rules.score());
            }
        },
    );
}

#[test]
fn stored_settings() {
    fuzz_stored(|name| name == "settings", |settings: Settings, _| assert!(settings.is_valid()));
}

#[test]
fn stored_records() {
    fuzz_stored(|name| name == "hall-of-fame", |_: HallOfFame, _| ());
}

#[test]
fn stored_drafts() {
    fuzz_stored(|name| name == "map-draft", |draft: Draft, _| drop(Shape::of_drawing(&draft.sketch)));
}

#[test]
fn stored_statistics() {
    fuzz_stored(
        |name| name == "statistics",
        |mut statistics: Statistics, _| {
            // A new game counts once, however often it is reported. No sample or mangled value has this id.
            let games_before = statistics.total("classic").games;
            let played =
                Played { game: 987_654_321, tally: Tally { games: 1, ..Tally::default() }, result: Some(4321) };
            statistics.note("classic", played);
            statistics.note("classic", played);
            assert_eq!(statistics.total("classic").games, games_before.saturating_add(1));
            assert_eq!(statistics.results("classic").last(), Some(&4321));
        },
    );
}

#[test]
fn stored_progress() {
    fuzz_stored(
        |name| name == "progress",
        |Progress { mut journey, daily, .. }, _| {
            let [today, tomorrow] = ["2026-12-24", "2026-12-25"].map(|day| daily.streak(day.parse().unwrap()));
            assert!(tomorrow <= today + 1, "a streak of {today} has grown to {tomorrow} in a day");

            let level = journey.next_level();
            journey.note_won(Stop::Picture(level), 1, Some(1000));
            assert!(journey.stars(Stop::Picture(level)) > 0);
            assert!(journey.best_ms(Stop::Picture(level)).is_some_and(|ms| ms <= 1000));
            let is_finished = journey.pictures().eq(1..=JOURNEY_LEVELS);
            assert!(is_finished || journey.next_level() > level);
        },
    );
}

#[test]
fn stored_duels() {
    fuzz_stored(
        |name| name == "duel" || name == "together",
        |duel: StoredRoom, _| {
            let mut room = duel.room().unwrap();
            room.set_ready(true);
            for ms in [0, 900_000] {
                drop(room.pass(ms));
            }
            assert!(!room.state().is_running());
        },
    );
}

#[test]
fn stored_room_histories() {
    fuzz_stored(
        |name| name == "rooms",
        |mut history: RoomHistory, _| {
            // A round counts once, however often it is reported. No sample or mangled value has this id.
            let encounters = [Encounter { level: Some(history.rating.suggested_level()), is_won: true }];
            let expected = history.rating.after(&encounters);
            history.rate(987_654_321, &encounters);
            history.rate(987_654_321, &encounters);
            assert!(history.rating == expected && history.rating.title() < 10);
        },
    );
}

/// Messages of every type, for a round of each kind.
fn sample_messages() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for kind in [Kind::Duel, Kind::Together] {
        let mut lineup = field::people(2, Options::default());
        lineup.kind = kind;
        lineup.own_map = Shape::parse(b"xxxxxx\nxxoixx\nxxxxx.\n").ok();
        let mut round = Round::new(RoundConfig::of_next_round(&lineup, 7)).unwrap();
        let first = json!({"ms": 0, "action": {"match": round.board_of(1).game().winning_pair()}});
        field::take_pairs(&mut round, 0, 500, 2);
        let mut with_type = json!(lineup);
        with_type["type"] = "lineup".into();
        samples.extend([
            with_type,
            json!({"type": "round", "config": RoundConfig { number: 2, ..round.config().clone() }, "ms": 0, "entries": 0}),
            json!({"type": "entries", "entries": round.log()}),
            json!({"type": "actions", "round": 1, "first": 0, "actions": [first, {"ms": 9, "action": "shuffle"}]}),
        ]);
    }
    samples.extend([
        json!({"type": "entries", "entries": [{"at": 1, "seat": 0, "lapsed": {}}, {"at": 2, "seat": 0, "out": "gone"}, {"at": 3, "seat": 0, "back": {}}]}),
        json!({"type": "selections", "cells": [[0, 1], null]}),
        json!({"type": "said", "id": 1, "phrase": 3}),
        json!({"type": "bye", "why": "full"}),
        json!({"type": "hello", "name": "Mei", "face": 3, "resumes": {"round": 1, "entries": 2}}),
        json!({"type": "profile", "name": "Bo", "face": 3}),
        json!({"type": "select", "cell": [1, 1]}),
        json!({"type": "sit", "seated": false}),
    ]);
    samples.iter().map(encode).collect()
}

/// Each message goes to a host and to a guest in mid-round. Neither may panic, and the host's round must go on.
#[test]
fn messages() {
    let samples = sample_messages();
    fuzz(&samples, 1500, |bytes, random| {
        let mut lineup = field::people(1, Options::default());
        lineup.kind = *pick(&[Kind::Duel, Kind::Together], random);
        lineup.own_map = Shape::parse(b"xxxxxx\nxxoixx\nxxxxx.\n").ok();
        let network = MemoryNetwork::default();
        let mut host = Window::host(&network, lineup);
        let [(mut peer, _)] = host.start_with(&network);
        let mut told = peer.read();
        peer.write(bytes);
        host.pass(100);
        assert!(host.local().round.is_in(0));

        let network = MemoryNetwork::default();
        let mut false_host = Peer::listening(&network);
        let mut guest = Window::guest(&network, harness::invitation(), &Default::default());
        guest.told(&mut false_host, "hello");
        told.insert(0, json!({"type": "welcome", "seat": Peer::KEY}));
        for message in told {
            false_host.say(message);
        }
        guest.pass(0);
        false_host.write(bytes);
        for ms in [3000, 3000] {
            guest.pass(ms);
            let local = guest.local();
            for seat in local.round.standings() {
                let shown = (local.selection_of(seat), local.threat(seat), local.idle_seconds(seat));
                assert!(shown.0.is_none_or(|cell| local.board(seat).game().board().size().contains(cell)));
            }
        }
        decode::<FromHost>(bytes).is_ok() || decode::<FromGuest>(bytes).is_ok()
    });
}

/// No mangled text may yield an invite that no one has made.
#[test]
fn invites() {
    let invites = ["https://relay.example.org", "http://10.0.0.1:3340"].map(|relay| Invite {
        host: [7; 32],
        relay: relay.parse().unwrap(),
        secret: Secret([3; 16]),
    });
    let samples = invites.each_ref().map(|invite| format!("来玩吧 “{invite}”, see you at eight").into_bytes());
    fuzz(&samples, 20_000, |bytes, _| {
        let found = Invite::find_in(&String::from_utf8_lossy(bytes));
        assert!(found.iter().all(|invite| invites.contains(invite)));
        found.is_ok()
    });
}

#[test]
fn playlists() {
    use lianliankan_core::music::{Track, tracks_in};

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
            let steps = std::cell::Cell::new(0);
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

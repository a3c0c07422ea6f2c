//! The readers of stored files.

use std::fs;

use lianliankan_core::games::five_snake::StoredGame;
use lianliankan_core::games::room::StoredRoom;
use lianliankan_core::profile::{
    HallOfFame, PastRecord, Played, Progress, PuzzleHistory, RoomHistory, Settings, Statistics, Stop, Tally,
};
use lianliankan_core::rules::board::{Random, Shape};
use lianliankan_core::rules::editor::Draft;
use lianliankan_core::rules::five_snake::{self, Heading, Point};
use lianliankan_core::rules::puzzle::PuzzleCode;
use lianliankan_core::rules::review::analyse;
use lianliankan_core::rules::round::Encounter;
use lianliankan_core::rules::tile_game::{JOURNEY_LEVELS, Splits};
use lianliankan_core::storage::{Document, read};
use serde_json::json;
use tempfile::TempDir;

use crate::mangle::{fuzz, pick};
use crate::{folders, play_on};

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

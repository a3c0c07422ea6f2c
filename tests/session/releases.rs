//! These tests check that the files of earlier releases open whole. Never change their samples:
//! add new ones beside them.

use std::fs;
use std::path::Path;

use jiff::civil::date;
use lianliankan_core::events::Notice;
use lianliankan_core::games::five_snake::StoredGame;
use lianliankan_core::games::room::StoredRoom;
use lianliankan_core::keys::Keymap;
use lianliankan_core::profile::{
    Appearance, Background, LayoutChoice, OwnTiles, Repeat, Settings, Stop, StoredPath, TileBack, TileSet,
};
use lianliankan_core::profile::{HallOfFame, PastRecord, Progress, PuzzleHistory, RoomHistory, Statistics, TopTen};
use lianliankan_core::rules::board::{Map, Shift};
use lianliankan_core::rules::editor::Draft;
use lianliankan_core::rules::five_snake::{self, Heading, Opponent, Point, Variant};
use lianliankan_core::rules::round::Choices;
use lianliankan_core::rules::tile_game::{
    Command, Difficulty, Event, Move, Outlook, Phase, Source, TileGame, TileMode,
};
use lianliankan_core::session::Page;
use lianliankan_core::storage::Document;
use serde_json::{Value, json};

use crate::folders::files_below;
use crate::home::{Home, parsed, sample};
use crate::play::*;
use crate::run::*;

fn opened(home: &Home) -> Run {
    let mut run = Run::start(home);
    assert_eq!(run.notices(), []);
    run
}

#[test]
fn no_value_of_any_file_is_dropped() {
    fn assert_within(old: &Value, new: &Value, at: &str) {
        match old {
            Value::Object(old) => {
                for (key, old) in old {
                    assert_within(old, &new[key], &format!("{at}/{key}"));
                }
            }
            Value::Array(items) => {
                assert_eq!(Some(items.len()), new.as_array().map(Vec::len), "{at}");
                for (index, old) in items.iter().enumerate() {
                    assert_within(old, &new[index], at);
                }
            }
            _ => assert_eq!(old, new, "{at}"),
        }
    }
    for (name, _) in Home::new().stored_files() {
        let text = sample(&name);
        let mut read = match name.as_str() {
            "settings.json" => json!(parsed::<Settings>(&text)),
            "hall-of-fame.json" => json!(parsed::<HallOfFame>(&text)),
            "progress.json" => json!(parsed::<Progress>(&text)),
            "autosave/five-snake.json" => json!(parsed::<StoredGame>(&text)),
            _ => json!(parsed::<TileGame>(&text)),
        };
        read["version"] = 1.into();
        let mut old: Value = serde_json::from_str(&text).unwrap();
        // `undo_and_redo_reach_every_position_that_a_saved_game_lists` checks the three keys that are left out here.
        old.as_object_mut().unwrap().retain(|key, _| !["undo", "redo", "verdict"].contains(&key.as_str()));
        if name == "settings.json" {
            let music_file = old.as_object_mut().unwrap().remove("music_file").unwrap();
            old["music_files"] = json!([music_file]);
            assert_eq!(old["language"], "chinese");
            old["language"] = "zh_CN".into();
        }
        assert_within(&old, &read, &name);
    }
}

#[test]
fn undo_and_redo_reach_every_position_that_a_saved_game_lists() {
    let names = ["save", "autosave/classic", "autosave/arcade", "autosave/journey", "autosave/free", "autosave/daily"];
    let more = files_below(Path::new(env!("PROJECT_ROOT")).join("tests/data/first-format-games"));
    let more = more.iter().map(|path| fs::read_to_string(path).unwrap());
    for text in names.iter().map(|name| sample(&format!("{name}.json"))).chain(more) {
        let old: Value = serde_json::from_str(&text).unwrap();
        // The game is stored and read again in the present format, with enough points to pay for every Undo.
        let mut game = with(&parsed::<TileGame>(&text), json!({"score": 1_000_000}));
        let assert_at = |game: &TileGame, position: &Value| {
            assert_eq!(json!(game.board()), position["board"]);
            assert!(position["verdict"].get("winnable").is_none() || game.outlook() == Some(Outlook::Winnable));
        };
        assert_at(&game, &old);
        let [undo, redo] = ["undo", "redo"].map(|list| old[list].as_array().unwrap());
        let pairs: Vec<_> = game.moves().filter_map(Move::pair).map(|pair| json!(pair)).collect();
        assert_eq!(pairs, undo.iter().map(|step| step["pair"].clone()).collect::<Vec<_>>());
        if game.phase() != Phase::Playing {
            continue;
        }
        for step in redo.iter().rev() {
            let score = game.score();
            assert_eq!(game.apply(Command::Redo)[0], Event::Redone);
            assert_eq!(step["points"], game.score() - score);
            assert_at(&game, step);
        }
        for _ in 0..redo.len() {
            drop(game.apply(Command::Undo));
        }
        for step in undo.iter().rev() {
            assert_eq!(game.apply(Command::Undo)[0], Event::Undone);
            assert_at(&game, step);
        }
        assert!(game.check(Command::Undo).is_err());
    }
}

#[test]
fn a_game_of_the_second_format_is_read_whole_as_the_start_of_a_record() {
    for text in [include_str!("../data/stored/v2/save.json"), include_str!("../data/stored/v2/rush.json")] {
        let mut expected: Value = serde_json::from_str(text).unwrap();
        expected.as_object_mut().unwrap().remove("version");
        expected["log"] = json!([]);
        // The present format keeps the solutions in a list of their own, and not in the moves.
        let made = expected["moves"].as_array().unwrap().len();
        let undone = expected["undone"].as_array().unwrap().len();
        let places = (0..made).map(|index| ("moves", index)).chain((0..undone).rev().map(|index| ("undone", index)));
        let mut solutions = Vec::new();
        for (number, (list, index)) in (1..).zip(places) {
            if let Some(solution) = expected[list][index].as_object_mut().unwrap().remove("solution") {
                solutions.push(json!([number, solution]));
            }
        }
        assert!(!solutions.is_empty());
        expected["solutions"] = solutions.into();
        assert_eq!(stored(&parsed::<TileGame>(text)), expected);
    }
}

fn assert_whole<T: Document>(text: &str) {
    let mut file = json!(parsed::<T>(text));
    let mut sample: Value = serde_json::from_str(text).unwrap();
    // An autosave's `turn` only orders the writes of several copies, and is no part of the game.
    sample.as_object_mut().unwrap().remove("turn");
    assert!(sample["version"].as_u64().unwrap() <= T::VERSION);
    file["version"] = sample["version"].clone();
    assert_eq!(file, sample);
}

#[test]
fn the_other_files_of_the_second_release_are_read_whole() {
    assert_whole::<Progress>(include_str!("../data/stored/v2/progress.json"));
    assert_whole::<StoredGame>(include_str!("../data/stored/v2/five-snake.json"));
    assert_whole::<HallOfFame>(include_str!("../data/stored/v2/hall-of-fame.json"));
    assert_whole::<Draft>(include_str!("../data/stored/v2/map-draft.json"));
    assert_whole::<Statistics>(include_str!("../data/stored/v2/statistics.json"));
}

/// Five & Snake, the hall of fame, the map draft and the statistics kept the formats of the second release.
#[test]
fn the_files_of_the_third_release_are_read_whole() {
    assert_whole::<Settings>(include_str!("../data/stored/v3/settings.json"));
    assert_whole::<Progress>(include_str!("../data/stored/v3/progress.json"));
    assert_whole::<TileGame>(include_str!("../data/stored/v3/journey.json"));
    assert_whole::<TileGame>(include_str!("../data/stored/v3/relaxed.json"));
    assert_whole::<TileGame>(include_str!("../data/stored/v3/ghost-race.json"));
    assert_whole::<TileGame>(include_str!("../data/stored/v3/puzzle.json"));
    assert_whole::<PuzzleHistory>(include_str!("../data/stored/v3/puzzles.json"));
    assert_whole::<PastRecord>(include_str!("../data/stored/v3/past-board.json"));
    assert_whole::<StoredRoom>(include_str!("../data/stored/v3/duel.json"));
    assert_whole::<StoredRoom>(include_str!("../data/stored/v3/together.json"));
    assert_whole::<RoomHistory>(include_str!("../data/stored/v3/rooms.json"));
}

#[test]
fn the_settings_open() {
    let home = Home::of_first_release();
    let expected = Settings {
        music: false,
        music_files: vec![StoredPath::Text("/home/mei/Music/茉莉花.ogg".into())],
        music_track: None,
        shuffle_music: false,
        repeat_music: Repeat::List,
        effects: false,
        volume: 2,
        effects_volume: 2,
        tiles: TileSet::Own,
        own_tiles: Some(OwnTiles { folder: "tiles-1".into(), count: 12 }),
        kde_tiles: None,
        background: Background::Colour("#204060".into()),
        appearance: Appearance::Dark,
        language: serde_json::from_value(json!("zh_CN")).unwrap(),
        reduced_motion: true,
        link_ms: 250,
        show_toolbar: false,
        full_screen: true,
        maximised: false,
        keys: Keymap::default(),
        window_width: Some(1280),
        window_height: Some(800),
        text_scale: 100,
        relaxed: false,
        show_open_pairs: false,
        show_ghost: true,
        tile_back: TileBack::Plain,
        mode: "five-snake".into(),
        difficulty: Difficulty::Normal,
        map: Map::named("heart"),
        free_layout: LayoutChoice::named("ring.txt"),
        free_shift: Shift::Down,
        lamp: true,
        variant: Variant::Score,
        opponent: Opponent::Casual,
        snake_speed: 7.try_into().unwrap(),
        last_folders: Default::default(),
        player_name: "小明".into(),
        has_matched: true,
        new_map_each_level: false,
        duel: Default::default(),
        room_address: "0.0.0.0:47015".parse().unwrap(),
        together: Choices::one_partner(),
        relay: None,
        accepted_relays: Default::default(),
        mute_phrases: false,
        player_face: 0,
        known_twists: Default::default(),
        desktop_menu_offered: false,
    };
    assert_eq!(*opened(&home).profile().settings, expected);
}

#[test]
fn the_hall_of_fame_opens() {
    let home = Home::of_first_release();
    let run = opened(&home);
    let rows =
        TopTen::all().flat_map(|table| run.profile().hall_of_fame.rows(table).iter().map(move |row| (table, row)));
    let rows: Vec<_> = rows.map(|(table, row)| (table, &*row.name, row.score, row.level, row.loaded)).collect();
    let expected = [
        (TopTen::Classic, "Mei", 9800, 2, false),
        (TopTen::Classic, "Zoë", 900, 1, true),
        (TopTen::Arcade(Difficulty::Easy), "小明", 11_040, 2, false),
        (TopTen::Arcade(Difficulty::Hard), "小明", 1200, 1, false),
        (TopTen::FiveSnake(Variant::Score, Opponent::Casual), "小明", 350, 7, false),
    ];
    assert_eq!(rows, expected);
    assert_eq!(run.profile().hall_of_fame.rows(TopTen::Classic)[0].date, date(2026, 12, 25));
}

#[test]
fn the_progress_opens() {
    let home = Home::of_first_release();
    let Progress { journey, free, daily, .. } = opened(&home).profile().progress.clone();
    assert_eq!((journey.pictures().collect(), journey.best_ms(Stop::Picture(2))), (vec![1, 2], Some(204_500)));
    assert_eq!(free.best_ms(&Source::Layout("6x4".parse().unwrap()), Shift::Left), Some(31_250));
    let last_day = date(2026, 12, 24);
    assert_eq!((daily.streak(last_day), daily.was_tried(last_day), daily.best_ms()), (2, true, Some(222_000)));
}

#[test]
fn the_saved_game_opens_with_its_undo_and_redo() {
    let home = Home::of_first_release();
    let mut run = opened(&home);
    run.load();
    run.answer(true);
    assert_eq!(run.notices(), [Notice::Loaded]);
    let game = run.present();
    assert_eq!(
        (game.setup().mode, game.setup().difficulty, game.shift()),
        (TileMode::Arcade, Difficulty::Easy, Shift::Down)
    );
    assert_eq!((game.level(), game.score(), allowance(game), left_ms(game)), (2, 11_040, (4, 2), 227_655));
    assert_eq!(game.board().to_rows()[6], [7, 13, 2, 20, 3, 20, 17, 5, 8, 9, 18, 14]);
    assert_eq!(game.hint().unwrap().pair, [cell(0, 9), cell(4, 7)]);

    run.set_paused(false);
    for (command, tiles) in [(Command::Redo, 76), (Command::Undo, 84)] {
        for _ in 0..9 {
            run.play(command);
        }
        assert_eq!(run.present().board().tile_count(), tiles);
    }
    run.clear_level_in(1000);
    assert_eq!(fs::read_to_string(home.folders.save()).unwrap(), sample("save.json"));
}

#[test]
fn each_tile_autosave_opens_and_can_be_played_on() {
    let home = Home::of_first_release();
    let mut run = opened(&home);
    let autosaves = [
        (CLASSIC, 1, 200, 76, 7000, Shift::None),
        (ARCADE, 1, 100, 110, 2500, Shift::None),
        (JOURNEY, 2, 27_300, 0, 204_500, Shift::None),
        (FREE, 1, 100, 8, 3000, Shift::Down),
        (DAILY, 1, 100, 110, 4500, Shift::Inward),
    ];
    for expected in autosaves {
        run.resume(expected.0);
        let game = run.present();
        let mode = game.setup().mode.name();
        let tiles = game.board().tile_count();
        assert_eq!((mode, game.level(), game.score(), tiles, game.clock().spent_ms, game.shift()), expected);
        if game.phase() == Phase::BetweenLevels {
            assert_eq!(game.bonus().unwrap().total(), 5820);
            run.go_to_next_level();
        }
        run.clear_level_in(1000);
    }
    assert!(run.profile().progress.daily.was_cleared(date(2026, 12, 24)));
    assert_eq!(run.problems(), []);
}

#[test]
fn the_snake_opens_paused_with_its_turn_waiting() {
    let home = Home::of_first_release();
    let mut run = opened(&home);
    let game = run.five_rules();
    assert_eq!((run.page(), run.is_paused(), game.phase()), (Page::Game, true, five_snake::Phase::Running));
    assert_eq!((game.score(), game.snake().count(), game.food()), (140, 4, Some(Point::new(10, 7))));
    assert_eq!((game.obstacles().count(), game.extra_food().count()), (4, 3));
    run.set_paused(false);
    run.count_down();
    run.pass_until_due();
    let game = run.five_rules();
    assert_eq!((game.snake().next(), game.heading()), (Some(Point::new(4, 1)), Some(Heading::Down)));
}

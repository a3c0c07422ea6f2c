//! The files that the first release wrote open whole. Never change these samples: add new ones beside them.

use std::fs;

use jiff::civil::date;
use lianliankan::internals::five_snake::{self, Heading, Opponent, Point, Variant};
use lianliankan::internals::game::{Command, Difficulty, Game, Mode, Phase};
use lianliankan::internals::keys::Keymap;
use lianliankan::internals::records::{HallOfFame, Progress, Table};
use lianliankan::internals::session::{Choice, FiveGame, Notice, Page};
use lianliankan::internals::store::{Appearance, Background, Document, Language, LayoutChoice, OwnTiles, Settings};
use lianliankan::internals::store::{StoredPath, TileSet};
use lianliankan::internals::tiles::{Map, Shift, Size};
use serde_json::{Value, json};

use crate::home::{Home, sample};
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
                old.iter().for_each(|(key, old)| assert_within(old, &new[key], &format!("{at}/{key}")))
            }
            Value::Array(items) => {
                assert_eq!(Some(items.len()), new.as_array().map(Vec::len), "{at}");
                items.iter().enumerate().for_each(|(index, old)| assert_within(old, &new[index], at));
            }
            _ => assert_eq!(old, new, "{at}"),
        }
    }
    for (name, _) in Home::new().stored_files() {
        let text = sample(&name);
        let mut read = match name.as_str() {
            "settings.json" => json!(Settings::parse(&text).unwrap()),
            "hall-of-fame.json" => json!(HallOfFame::parse(&text).unwrap()),
            "progress.json" => json!(Progress::parse(&text).unwrap()),
            "autosave/five-snake.json" => json!(FiveGame::parse(&text).unwrap()),
            _ => json!(Game::parse(&text).unwrap()),
        };
        read["version"] = 1.into();
        assert_within(&serde_json::from_str(&text).unwrap(), &read, &name);
    }
}

#[test]
fn the_settings_open() {
    let home = Home::of_first_release();
    let expected = Settings {
        music: false,
        music_file: Some(StoredPath::Text("/home/mei/Music/茉莉花.ogg".into())),
        effects: false,
        volume: 2,
        tiles: TileSet::Own,
        own_tiles: Some(OwnTiles { folder: "tiles-1".into(), count: 12 }),
        background: Background::Colour("#204060".into()),
        appearance: Appearance::Dark,
        language: Language::Chinese,
        reduced_motion: true,
        link_ms: 250,
        show_toolbar: false,
        full_screen: true,
        maximised: false,
        keys: Keymap::default(),
        window_width: 1280,
        window_height: 800,
        mode: "five-snake".into(),
        difficulty: Difficulty::Normal,
        map: Map::named("heart"),
        free_layout: LayoutChoice::named("ring.txt"),
        free_shift: Shift::Down,
        lamp: true,
        variant: Variant::Score,
        opponent: Opponent::Casual,
        snake_speed: 7.try_into().unwrap(),
        player_name: "小明".into(),
        has_matched: true,
    };
    assert_eq!(*opened(&home).profile.settings, expected);
}

#[test]
fn the_hall_of_fame_opens() {
    let home = Home::of_first_release();
    let run = opened(&home);
    let rows = Table::all().flat_map(|table| run.profile.hall_of_fame.rows(table).iter().map(move |row| (table, row)));
    let rows: Vec<_> = rows.map(|(table, row)| (table, &*row.name, row.score, row.level, row.loaded)).collect();
    let expected = [
        (Table::Classic, "Mei", 9800, 2, false),
        (Table::Classic, "Zoë", 900, 1, true),
        (Table::Arcade(Difficulty::Easy), "小明", 11_040, 2, false),
        (Table::Arcade(Difficulty::Hard), "小明", 1200, 1, false),
        (Table::FiveSnake(Variant::Score, Opponent::Casual), "小明", 350, 7, false),
    ];
    assert_eq!(rows, expected);
    assert_eq!(run.profile.hall_of_fame.rows(Table::Classic)[0].date, date(2026, 12, 25));
}

#[test]
fn the_progress_opens() {
    let home = Home::of_first_release();
    let Progress { journey, free, daily } = opened(&home).profile.progress.clone();
    assert_eq!((journey.pictures().collect(), journey.best_ms(2)), (vec![1, 2], Some(204_500)));
    assert_eq!(free.best_ms(Size { columns: 6, rows: 4 }, Shift::Left), Some(31_250));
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
        (Mode::Arcade, Difficulty::Easy, Shift::Down)
    );
    assert_eq!((game.level(), game.score(), allowance(game), left_ms(game)), (2, 11_040, (4, 2), 227_655));
    assert_eq!(game.board().to_rows()[6], [7, 13, 2, 20, 3, 20, 17, 5, 8, 9, 18, 14]);
    assert_eq!(game.hint().unwrap().pair, [cell(0, 9), cell(4, 7)]);

    run.set_paused(false);
    for (command, tiles) in [(Command::Redo, 76), (Command::Undo, 84)] {
        (0..9).for_each(|_| run.play(command));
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
        let (mode, tiles) = (Choice::Tiles(game.setup().mode), game.board().tile_count());
        assert_eq!((mode, game.level(), game.score(), tiles, game.clock().spent_ms, game.shift()), expected);
        if game.phase() == Phase::BetweenLevels {
            assert_eq!(game.bonus().unwrap().total(), 5820);
            run.pass_until_due();
        }
        run.clear_level_in(1000);
    }
    assert!(run.profile.progress.daily.was_cleared(date(2026, 12, 24)));
    assert_eq!(run.problems(), []);
}

#[test]
fn the_snake_opens_paused_with_its_turn_waiting() {
    let home = Home::of_first_release();
    let mut run = opened(&home);
    let game = run.five_rules();
    assert_eq!((run.page(), run.is_paused(), game.phase()), (Page::FiveGame, true, five_snake::Phase::Running));
    assert_eq!((game.score(), game.snake().count(), game.food()), (140, 4, Some(Point::new(10, 7))));
    assert_eq!((game.obstacles().count(), game.extra_food().count()), (4, 3));
    run.set_paused(false);
    run.count_down();
    run.pass_until_due();
    let game = run.five_rules();
    assert_eq!((game.snake().next(), game.heading()), (Some(Point::new(4, 1)), Some(Heading::Down)));
}

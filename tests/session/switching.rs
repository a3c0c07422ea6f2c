//! These tests cover starting, resuming, saving and loading games, none of which may drop a game without asking.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use lianliankan_core::events::FileFault;
use lianliankan_core::events::Notice;
use lianliankan_core::games::DefaultStart;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::LayoutChoice;
use lianliankan_core::profile::own_maps;
use lianliankan_core::rules::board::{Map, Shift};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Setup, TileMode};
use lianliankan_core::session::Page;

use crate::home::{Home, put};
use crate::play::*;
use crate::run::*;

#[test]
fn a_first_start_opens_onto_classic_with_nothing_to_say() {
    let home = Home::new();
    let mut run = Run::start(&home);
    assert_eq!((run.page(), run.present().setup().mode, run.present().level()), (Page::Game, TileMode::Classic, 1));
    assert!(
        !run.is_stopped() && !run.own_seat().is_hidden() && !run.profile().has_save() && run.present().sets_record()
    );
    assert_eq!((run.ms_until_next_change(), run.notices()), (None, vec![]));
}

#[test]
fn changing_mode_loses_nothing_in_one_run_or_across_two() {
    for pairs in [0, 3] {
        let home = Home::new();
        let mut run = Run::start(&home);
        let games = TILE_MODES.map(|mode| {
            run.choose(mode);
            run.take_pairs(pairs);
            run.pass(1234);
            (mode, stored(run.present()))
        });
        for _run in 0..2 {
            for (mode, game) in &games {
                run.show(Page::Home);
                run.pass(9999);
                assert_eq!(run.is_in_progress(mode), pairs > 0 || *mode == DAILY);
                run.choose(mode);
                assert_eq!((run.page(), run.asked_about(), &stored(run.present())), (Page::Game, None, game));
            }
            run.quit();
            run = Run::start(&home);
        }
    }
}

#[test]
fn the_next_start_resumes_the_last_game_paused() {
    for mode in TILE_MODES {
        let home = Home::new();
        let mut run = Run::start(&home);
        run.choose(mode);
        run.take_pairs(6);
        run.play(Command::Undo);
        run.pass(777);
        let left = stored(run.present());
        run.quit();

        let mut run = Run::start(&home);
        run.pass(5000);
        assert!(run.is_paused() && run.own_seat().is_hidden() && run.can_continue());
        assert_eq!(stored(run.present()), left);
        run.set_paused(false);
        run.play(Command::Redo);
        assert_eq!(run.present().match_count(), 6);
        run.assert_shows(run.present().board());
    }
}

#[test]
fn a_new_game_asks_first_and_resets_every_counter() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.take_pairs(1);
    run.play(Command::Hint);
    run.play(Command::Shuffle);
    run.pass(9000);
    let before = stored(run.present());
    run.new_game();
    run.pass(9000);
    assert_eq!((run.asked_about(), run.own_seat().is_hidden()), (Some(CLASSIC), true));
    run.answer(false);
    assert_eq!((run.asked_about(), run.is_stopped(), stored(run.present())), (None, false, before));

    run.new_game();
    run.answer(true);
    let game = run.present();
    assert_eq!((game.score(), allowance(game), left_ms(game), game.board().tile_count()), (0, (3, 3), 240_000, 80));
    assert_eq!((game.clock_is_running(), game.hint(), run.own_seat().can(Command::Undo)), (false, None, false));
}

#[test]
fn an_untouched_or_finished_game_is_replaced_without_a_question() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for finish in [false, true] {
        if finish {
            run.take_pairs(1);
            run.run_out_of_time();
        }
        let id = run.present().id();
        run.new_game();
        assert!(run.asked_about().is_none() && run.present().id() != id);
    }
}

#[test]
fn the_command_line_asks_only_when_it_would_replace_a_game_in_progress() {
    let home = Home::new();
    let seeded = |name| DefaultStart { mode: mode(name), seed: Some(7) };
    let mut run = Run::open(&home, Some(&seeded(CLASSIC)));
    assert_eq!((run.present().board(), run.present().sets_record()), (classic(7).board(), false));
    run.take_pairs(1);
    run.quit();

    let run = Run::open(&home, Some(&seeded(ARCADE)));
    assert_eq!((run.asked_about(), run.is_stopped(), run.present().setup().mode), (None, false, TileMode::Arcade));
    run.quit();

    let mut run = Run::open(&home, Some(&seeded(CLASSIC)));
    assert_eq!((run.asked_about(), run.present().score()), (Some(CLASSIC), 100));
    run.answer(true);
    assert_eq!((run.present().board(), run.is_stopped()), (classic(7).board(), false));
}

#[test]
fn another_difficulty_asks_before_it_ends_an_arcade_game() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::new(TileMode::Arcade, Difficulty::Easy, 1));
    run.take_pairs(1);
    for (give_up, difficulty) in [(false, Difficulty::Easy), (true, Difficulty::Hard)] {
        run.wish(TileStart::Setup(Setup::new(TileMode::Arcade, Difficulty::Hard, 2)));
        assert_eq!(run.asked_about(), Some(ARCADE));
        run.answer(give_up);
        assert_eq!([run.present().setup().difficulty, run.profile().settings.difficulty], [difficulty; 2]);
    }
}

#[test]
fn a_difficulty_or_map_chosen_from_another_mode_waits_for_its_own() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(ARCADE);
    run.choose(FREE);
    let before = stored(run.present());
    run.change_settings(|settings| settings.difficulty = Difficulty::Normal);
    run.wish(TileStart::Map(Some(Map::ALL[3])));
    assert_eq!(run.notices(), [Notice::KeptForNextClassic]);
    assert_eq!(stored(run.present()), before);
    run.choose(ARCADE);
    assert_eq!(run.present().setup().difficulty, Difficulty::Normal);
    run.choose(CLASSIC);
    assert_eq!(run.present().setup().map(), Some(Map::ALL[3]));
}

#[test]
fn load_restores_everything_paused_and_marked() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::new(TileMode::Arcade, Difficulty::Hard, 1));
    run.load();
    assert_eq!(run.notices(), [Notice::NothingSaved]);
    run.take_pairs(20);
    run.play(Command::Undo);
    run.play(Command::Hint);
    run.pass(4321);
    run.save();
    assert!(run.notices().contains(&Notice::Saved) && run.profile().has_save());
    let mut saved = stored(run.present());
    saved["loaded"] = true.into();
    saved["forfeit"] = "went-back".into();

    run.take_pairs(3);
    run.load();
    run.answer(true);
    assert_eq!((run.is_paused(), &stored(run.present())), (true, &saved));
    run.wish(TileStart::Setup(Setup::new(TileMode::Arcade, Difficulty::Easy, 2)));
    run.answer(true);
    run.take_pairs(1);
    run.choose(FREE);
    run.quit();

    let mut run = Run::start(&home);
    run.load();
    assert_eq!(run.asked_about(), Some(ARCADE));
    run.answer(true);
    assert_eq!((stored(run.present()), run.notices()), (saved, vec![Notice::Loaded]));
    assert_eq!((run.present_mode().name, run.profile().settings.difficulty), (ARCADE, Difficulty::Hard));
    run.assert_shows(run.present().board());
}

#[test]
fn restart_board_deals_the_same_board_with_a_fresh_clock_and_no_record() {
    let home = Home::new();
    let mut run = Run::start(&home);
    let classic = run.present().id();
    run.wish(TileStart::Restart);
    assert_eq!(run.present().id(), classic);
    run.wish(TileStart::Free(LayoutChoice::named("6x4"), Shift::Left));
    let dealt = run.present().board().clone();
    run.take_pairs(2);
    run.pass(5000);
    run.wish(TileStart::Restart);
    run.answer(true);
    let game = run.present();
    assert_eq!((game.board(), game.clock().spent_ms, game.score(), game.sets_record()), (&dealt, 0, 0, false));
    run.new_game();
    let game = run.present();
    assert_eq!((game.board().size(), game.shift(), game.sets_record()), (dealt.size(), Shift::Left, true));
}

#[test]
fn the_players_own_maps_and_boards_are_played_or_refused_with_the_cause() {
    let home = Home::new();
    let [ring, odd, notes] = ["Ring.TXT", "odd.txt", "notes.md"].map(|name| home.folders.maps().join(name));
    for (path, text) in [(&ring, "xxx\nx.x\nxxx"), (&odd, "xxx"), (&notes, ". ."), (&home.path("board"), "1 2 2 1")] {
        put(path, text);
    }
    put(&home.folders.maps().join("._Ring.txt"), "");
    assert_eq!(own_maps(&home.folders.maps()), [ring, odd.clone()]);

    let mut run = Run::start(&home);
    run.wish(TileStart::Free(LayoutChoice::named("odd.txt"), Shift::None));
    assert!(matches!(&run.notices()[..], [Notice::FileRefused { path, fault: FileFault::Text(_) }] if *path == odd));
    run.wish(TileStart::BoardFile(notes.clone(), Shift::None));
    assert_eq!(run.notices(), [Notice::FileRefused { path: notes, fault: FileFault::EmptyBoard }]);
    assert_eq!(run.present_mode().name, CLASSIC);

    run.wish(TileStart::Free(LayoutChoice::named("Ring.TXT"), Shift::Down));
    assert_eq!((run.present().board().tile_count(), run.present().setup().code_of(1)), (8, None));
    run.wish(TileStart::BoardFile(home.path("board"), Shift::None));
    assert_eq!((run.present().board(), run.present().sets_record()), (&board(&[&[1, 2, 2, 1]]), false));
}

#[test]
fn a_map_is_dealt_from_any_file_and_under_any_name() {
    let home = Home::new();
    let name = OsStr::from_bytes(b"caf\xe9.txt");
    put(&home.folders.maps().join(name), "011110\n111111\n011110\n");
    let mut run = Run::start(&home);
    let listed = LayoutChoice::named(&name.to_string_lossy());
    for wish in
        [TileStart::Free(listed, Shift::None), TileStart::BoardFile(home.folders.maps().join(name), Shift::Down)]
    {
        run.choose(CLASSIC);
        run.wish(wish);
        assert_eq!((run.present().board().tile_count(), run.notices()), (14, vec![]));
    }
}

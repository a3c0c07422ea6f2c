//! These tests check what games leave in the hall of fame and in the player's progress.

use jiff::civil::date;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::{Stop, TopTen};
use lianliankan_core::rules::board::{Layout, Map, Shift};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Setup, Source, TileMode};
use lianliankan_core::session::Page;

use crate::home::Home;
use crate::play::*;
use crate::run::*;

fn rows(run: &Run, table: TopTen) -> Vec<(&str, u32, bool)> {
    run.profile().hall_of_fame.rows(table).iter().map(|row| (row.name.as_str(), row.score, row.loaded)).collect()
}

fn lose_classic_after(run: &mut Run, pairs: usize) {
    run.new_game();
    run.play(Command::Hint);
    run.take_pairs(pairs);
    run.run_out_of_time();
}

fn small_board() -> Setup {
    Setup::free(rectangle(4, 4), Shift::Down, 1)
}

#[test]
fn a_finished_game_asks_for_a_name_and_survives_a_kill_at_the_question() {
    let home = Home::new();
    let mut run = Run::start(&home);
    lose_classic_after(&mut run, 0);
    assert_eq!(run.new_row(), None);
    lose_classic_after(&mut run, 3);
    assert_eq!(
        run.new_row().map(|row| (row.entry.top_ten, row.entry.score, row.place)),
        Some((TopTen::Classic, 300, 0))
    );
    run.sign_new_row(" 小明\n");
    assert_eq!(run.new_row(), None);
    lose_classic_after(&mut run, 3);
    assert_eq!(run.new_row().unwrap().place, 1);
    drop(run);

    let run = Run::start(&home);
    assert_eq!(rows(&run, TopTen::Classic), [("小明", 300, false); 2]);
    let row = &run.profile().hall_of_fame.rows(TopTen::Classic)[0];
    assert_eq!((row.level, row.date), (1, TODAY));
}

#[test]
fn an_arcade_victory_enters_the_table_of_its_difficulty() {
    let home = Home::new();
    let table = TopTen::Arcade(Difficulty::Hard);
    let mut run = Run::on(&home, Setup::new(TileMode::Arcade, Difficulty::Hard, 1));
    for _level in 1..=11 {
        run.clear_level_in(1000);
        run.go_to_next_level();
    }
    assert_eq!((run.present_top_ten(), rows(&run, table)), (table, vec![("", run.present().score(), false)]));
    assert_eq!(run.profile().hall_of_fame.rows(table)[0].level, 11);
    assert_eq!(TopTen::all().filter(|&table| !rows(&run, table).is_empty()).count(), 1);
}

#[test]
fn an_abandoned_score_enters_unless_the_board_was_known() {
    for known in [false, true] {
        let home = Home::new();
        let mut run = Run::on(&home, Setup { known, ..Setup::classic(None, 1) });
        run.take_pairs(2);
        run.new_game();
        run.answer(false);
        assert_eq!(run.new_row(), None);
        run.new_game();
        run.answer(true);
        assert_eq!(run.new_row().map(|row| row.entry.score), (!known).then_some(200));
        assert_eq!(rows(&run, TopTen::Classic).len(), usize::from(!known));
    }
}

#[test]
fn a_game_finished_again_after_load_keeps_the_row_of_its_first_end() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.take_pairs(1);
    run.save();
    for (pairs, asks) in [(2, true), (1, false), (4, false)] {
        run.take_pairs(pairs);
        run.run_out_of_time();
        assert_eq!(run.new_row().is_some(), asks);
        run.sign_new_row("Mei");
        assert_eq!(rows(&run, TopTen::Classic), [("Mei", 300, false)]);
        run.load();
        run.set_paused(false);
    }
}

#[test]
fn two_running_copies_lose_no_rows_or_progress() {
    let home = Home::new();
    let mut copies = [Run::start(&home), Run::start(&home)];
    for pairs in 1..=4 {
        let copy = &mut copies[pairs % 2];
        lose_classic_after(copy, pairs);
        copy.sign_new_row(["Ann", "Bo"][pairs % 2]);
    }
    // Both copies begin before either plays, so that neither is asked to give up the other's autosave.
    for (copy, level) in copies.iter_mut().zip([1, 2]) {
        copy.wish(TileStart::Setup(Setup::journey(level, 1)));
    }
    for copy in &mut copies {
        copy.clear_level_in(1000);
    }
    for copy in &mut copies {
        copy.wait_for_writes();
    }
    for mut run in copies.into_iter().chain([Run::start(&home)]) {
        run.show(Page::Home);
        assert_eq!(run.problems(), []);
        let expected = [("Ann", 400), ("Bo", 300), ("Ann", 200), ("Bo", 100)].map(|(name, score)| (name, score, false));
        assert_eq!(rows(&run, TopTen::Classic), expected);
        assert_eq!(run.profile().progress.journey.next_level(), 3);
    }
}

#[test]
fn a_cleared_table_is_not_brought_back_by_another_copy() {
    let home = Home::of_first_release();
    let mut first = Run::start(&home);
    let mut second = Run::start(&home);
    first.clear_top_ten(TopTen::Classic);
    first.quit();
    second.choose(CLASSIC);
    let score = second.present().score();
    second.run_out_of_time();
    second.sign_new_row("Bo");
    second.quit();
    assert_eq!(rows(&Run::start(&home), TopTen::Classic), [("Bo", score, false)]);
}

#[test]
fn the_journey_keeps_its_progress_and_a_lost_level_is_tried_again() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(JOURNEY);
    run.play(Command::Hint);
    run.clear_level_in(50_000);
    assert_eq!((run.best_ms(), run.own_seat().set_best_time), (Some(50_000), true));
    run.go_to_next_level();
    run.run_out_of_time();
    assert_eq!(run.new_row(), None);
    run.new_game();
    assert_eq!((run.asked_about(), run.present().level()), (None, 2));
    run.run_out_of_time();
    run.quit();

    let mut run = Run::start(&home);
    run.wish(TileStart::Journey(Stop::Picture(3)));
    assert_eq!((run.present().level(), run.profile().progress.journey.pictures().collect()), (2, vec![1]));
    run.wish(TileStart::Journey(Stop::Picture(1)));
    run.clear_level_in(60_000);
    assert_eq!((run.best_ms(), run.own_seat().set_best_time), (Some(50_000), false));
}

#[test]
fn free_play_keeps_the_best_time_of_a_rectangle_or_a_map() {
    let home = Home::new();
    let games = [(9000, 9000, true), (9500, 9000, false), (9000, 9000, false), (100, 100, true)];
    for (seed, (ms, best, is_best)) in (1..).zip(games) {
        let mut run = Run::on(&home, Setup { seed, ..small_board() });
        run.clear_level_in(ms);
        assert_eq!((run.best_ms(), run.own_seat().set_best_time), (Some(best), is_best));
        run.quit();
    }
    let mut run = Run::on(&home, Setup::free(Source::Layout(Layout::Map(Map::ALL[0])), Shift::Down, 1));
    run.clear_level_in(1);
    assert_eq!((run.best_ms(), run.own_seat().set_best_time), (Some(1), true));
}

#[test]
fn help_or_a_known_board_sets_no_best_time() {
    let forfeits: [fn(&mut Run); 5] = [
        |run| run.play(Command::Hint),
        |run| run.wish(TileStart::Restart),
        |run| run.wish(TileStart::Setup(Setup::from_code("4x4-down-9-v1".parse().unwrap()))),
        |run| {
            run.change_settings(|settings| settings.lamp = true);
            run.change_settings(|settings| settings.lamp = false);
        },
        |run| {
            run.save();
            run.play(Command::Hint);
            run.load();
            run.set_paused(false);
        },
    ];
    for forfeit in forfeits {
        let home = Home::new();
        let mut run = Run::on(&home, small_board());
        forfeit(&mut run);
        run.quit();
        let mut run = Run::start(&home);
        run.set_paused(false);
        assert!(!run.present().sets_record());
        run.clear_level_in(1000);
        assert_eq!((run.best_ms(), run.own_seat().set_best_time), (None, false));
    }
}

#[test]
fn a_board_that_was_played_on_or_cleared_after_it_was_saved_sets_no_best_time() {
    let detours: [fn(&mut Run); 2] = [
        |run| run.clear_level_in(5000),
        |run| {
            run.take_pairs(1);
            run.new_game();
            run.answer(true);
        },
    ];
    for setup in [small_board(), Setup::journey(1, 7)] {
        for detour in detours {
            let home = Home::new();
            let mut run = Run::on(&home, setup.clone());
            run.save();
            run.pass(1);
            detour(&mut run);
            run.load();
            run.answer(true);
            run.set_paused(false);
            assert!(run.present().was_loaded() && !run.present().sets_record());
        }
    }
}

#[test]
fn the_days_first_try_is_not_spent_unawares() {
    let home = Home::new();
    let mut run = Run::on(&home, small_board());
    for _visit in 0..2 {
        run.choose(FREE);
        run.change_settings(|settings| settings.lamp = true);
        run.choose(DAILY);
        assert!(!run.lamp_is_lit() && run.present().sets_record());
    }
    run.new_game();
    assert_eq!(run.asked_about(), Some(DAILY));
}

#[test]
fn the_lamp_is_help_only_for_a_board_that_it_shone_on() {
    let home = Home::new();
    let mut run = Run::on(&home, small_board());
    run.show(Page::Home);
    run.change_settings(|settings| settings.lamp = true);
    run.choose(CLASSIC);
    assert!(!run.lamp_is_lit() && run.present().sets_record());
    run.change_settings(|settings| settings.lamp = false);
    run.choose(FREE);
    assert!(run.present().sets_record());

    run.change_settings(|settings| settings.lamp = true);
    assert!(run.lamp_is_lit() && !run.present().sets_record());
    run.new_game();
    assert!(!run.lamp_is_lit() && run.present().sets_record());
}

#[test]
fn the_daily_has_a_streak_and_only_its_first_try_is_timed() {
    let home = Home::new();
    for (day, ms, best, streak) in [(1, 9000, 9000, 1), (1, 10, 9000, 1), (2, 8000, 8000, 2), (4, 8500, 8000, 1)] {
        let day = date(2026, 5, day);
        set_today(day);
        let mut run = Run::on(&home, Setup::daily(day));
        run.clear_level_in(ms);
        assert_eq!((run.best_ms(), run.profile().progress.daily.streak(day)), (Some(best), streak));
        run.quit();
    }
}

#[test]
fn a_daily_that_was_given_up_or_is_loaded_after_its_win_is_a_second_try() {
    let home = Home::new();
    set_today(date(2026, 5, 1));
    let setup = Setup::daily(date(2026, 5, 1));
    let mut run = Run::on(&home, setup.clone());
    run.save();
    assert!(run.present().sets_record());
    run.quit();

    let mut run = Run::on(&home, setup);
    run.answer(true);
    assert!(!run.present().sets_record());
    run.clear_level_in(1000);
    run.quit();

    set_today(TODAY);
    let mut run = Run::start(&home);
    run.load();
    assert_eq!(run.asked_about(), Some(DAILY), "it would replace today's first try");
    run.answer(true);
    assert_eq!((run.present().setup().day, run.present().sets_record()), (Some(date(2026, 5, 1)), false));
}

#[test]
fn todays_daily_asks_before_it_replaces_an_older_one() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::daily(TODAY.yesterday().unwrap()));
    run.take_pairs(1);
    run.choose(DAILY);
    assert_eq!(run.asked_about(), Some(DAILY));
    run.answer(true);
    assert_eq!(*run.present().setup(), Setup::daily(TODAY));
}

#[test]
fn yesterdays_daily_is_resumed_if_the_player_keeps_it() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::daily(TODAY));
    run.take_pairs(1);
    run.choose(CLASSIC);
    set_today(TODAY.tomorrow().unwrap());
    run.choose(DAILY);
    run.answer(false);
    assert_eq!((run.page(), run.present().setup().day, run.present().score()), (Page::Game, Some(TODAY), 100));
}

#[test]
fn a_name_that_was_typed_stands_without_being_confirmed() {
    let home = Home::new();
    let mut run = Run::start(&home);
    lose_classic_after(&mut run, 3);
    run.type_name("Me");
    run.type_name("Mei");
    run.quit();
    assert_eq!(rows(&Run::start(&home), TopTen::Classic), [("Mei", 300, false)]);
}

#[test]
fn load_asks_before_it_takes_levels_back_and_their_score_enters_the_hall() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.save();
    run.clear_level_in(1000);
    run.pass_until_due();
    let score = run.present().score();
    run.choose(FREE);
    for (gives_up, level) in [(false, 2), (true, 1)] {
        run.load();
        assert_eq!(run.asked_about(), Some(CLASSIC));
        run.answer(gives_up);
        assert_eq!(run.autosaved(CLASSIC).unwrap()["level"], level);
    }
    assert_eq!(rows(&run, TopTen::Classic), [("", score, false)]);
}

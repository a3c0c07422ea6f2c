//! These tests check which results count after a Load, a rehearsal of the board, a second window,
//! a kill or a change of date.

use jiff::ToSpan;
use lianliankan_core::events::Notice;
use lianliankan_core::games::AUTOSAVE_MS;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::{LayoutChoice, Stop, TopTen};
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::five_snake::{self, Point};
use lianliankan_core::rules::ranking::{HelpCost, Unranked};
use lianliankan_core::rules::tile_game::{Command, Setup};
use lianliankan_core::session::Page;

use crate::home::{Home, put};
use crate::play::left_ms;
use crate::run::*;

const TOP_TEN_MODES: [&str; 3] = [CLASSIC, RUSH, ARCADE];

fn playing(home: &Home, name: &str) -> Run {
    let mut run = Run::start(home);
    run.choose(name);
    run
}

fn scores(run: &Run) -> Vec<u32> {
    let rows = TopTen::all().flat_map(|top_ten| run.profile().hall_of_fame.rows(top_ten));
    rows.map(|row| row.score).collect()
}

fn play_present_code(run: &mut Run) {
    let code = run.present().code().unwrap();
    run.wish(TileStart::Setup(Setup::from_code(code)));
    run.answer(true);
}

fn see_more_boards_than_are_remembered(run: &mut Run) {
    for _ in 0..210 {
        run.wish(TileStart::Free(LayoutChoice::named("6x4"), Shift::None));
    }
}

fn load_and_go_on(run: &mut Run) {
    run.load();
    run.answer(true);
    run.set_paused(false);
}

#[test]
fn a_board_that_is_rehearsed_in_free_play_costs_its_game_the_top_ten() {
    for name in TOP_TEN_MODES {
        let home = Home::new();
        let mut run = playing(&home, name);
        play_present_code(&mut run);
        run.clear_level_in(1000);
        see_more_boards_than_are_remembered(&mut run);
        run.choose(name);
        assert_eq!(run.unranked(), Some(Unranked::Seen));
        run.clear_level_in(1000);
        run.go_to_next_level();
        run.run_out_of_time();
        assert!(scores(&run).is_empty());
    }
}

#[test]
fn a_level_that_is_played_again_after_it_was_cleared_costs_nothing() {
    let home = Home::new();
    let mut run = playing(&home, RUSH);
    run.clear_level_in(1000);
    play_present_code(&mut run);
    run.choose(RUSH);
    run.pass_until_due();
    run.run_out_of_time();
    assert_eq!((run.unranked(), scores(&run)), (None, vec![run.present().score()]));
}

#[test]
fn todays_daily_and_the_saved_game_are_remembered_however_many_boards_follow() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::from_code(Setup::daily(TODAY).code_of(1).unwrap()));
    run.wish(TileStart::Free(LayoutChoice::named("6x4"), Shift::None));
    run.pass(1000);
    run.save();
    see_more_boards_than_are_remembered(&mut run);
    load_and_go_on(&mut run);
    assert_eq!((run.unranked(), run.present().clock().spent_ms), (None, 1000));
    run.choose(DAILY);
    assert_eq!(run.unranked(), Some(Unranked::Seen));
}

#[test]
fn load_gives_back_no_stars_and_the_next_level_is_ranked_again() {
    let home = Home::new();
    let mut run = playing(&home, JOURNEY);
    run.save();
    assert_eq!((run.cost_of_help(), run.load_costs_rank()), (HelpCost::Stars, false));
    run.play(Command::Hint);
    assert_eq!((run.cost_of_help(), run.load_costs_rank()), (HelpCost::Nothing, true));
    load_and_go_on(&mut run);
    run.clear_level_in(1000);
    assert_eq!(
        (run.present().stars(), run.profile().progress.journey.stars(Stop::Picture(1)), run.best_ms()),
        (1, 1, None)
    );
    run.go_to_next_level();
    run.clear_level_in(1000);
    assert_eq!((run.profile().progress.journey.stars(Stop::Picture(2)), run.best_ms()), (3, Some(1000)));
}

#[test]
fn a_save_that_lacks_only_a_moment_is_given_that_time_and_keeps_its_rank() {
    let home = Home::new();
    let mut run = playing(&home, CLASSIC);
    run.take_pairs(2);
    run.save();
    run.pass(2500);
    run.new_game();
    run.answer(true);
    run.quit();

    let mut run = Run::start(&home);
    run.look_at_save();
    assert!(!run.load_costs_rank());
    load_and_go_on(&mut run);
    assert_eq!((run.unranked(), left_ms(run.present())), (None, 237_500));
    run.take_pairs(1);
    run.run_out_of_time();
    let row = &run.profile().hall_of_fame.rows(TopTen::Classic)[0];
    assert_eq!((scores(&run), row.loaded), (vec![300], true));
}

#[test]
fn a_save_between_levels_does_not_bring_the_next_level_back_unseen() {
    let home = Home::new();
    let mut run = playing(&home, CLASSIC);
    run.clear_level_in(1000);
    run.save();
    run.go_to_next_level();
    run.run_out_of_time();
    assert!(run.load_costs_rank());
    load_and_go_on(&mut run);
    run.go_to_next_level();
    assert_eq!((run.present().level(), run.unranked()), (2, Some(Unranked::WentBack)));
}

#[test]
fn a_second_window_learns_that_the_game_has_ended() {
    for (name, is_paused) in [(RUSH, true), (RUSH, false), (CLASSIC, true), (JOURNEY, true)] {
        let home = Home::new();
        let mut first = playing(&home, name);
        first.take_pairs(3);
        first.set_paused(true);
        first.wait_for_writes();
        let mut second = Run::start(&home);
        second.set_paused(is_paused);
        second.wait_for_writes();
        first.set_paused(false);
        first.run_out_of_time();
        first.wait_for_writes();

        second.set_paused(false);
        second.pass(AUTOSAVE_MS);
        assert_eq!(second.notices(), [Notice::EndedElsewhere], "{name}");
        assert_eq!((second.page(), second.can_continue(), second.autosaved(name)), (Page::Home, false, None));
    }
}

#[test]
fn help_in_one_window_is_help_in_the_other_in_gomoku_too() {
    let home = Home::new();
    let mut first = playing(&home, FIVE_SNAKE);
    first.new_game();
    first.play_five(five_snake::Command::Place(Point::new(7, 7)));
    first.play_five(five_snake::Command::Answer(Point::new(0, 0)));
    first.wait_for_writes();
    let mut second = Run::start(&home);
    first.play_five(five_snake::Command::Hint);
    first.quit();
    second.set_paused(false);
    assert_eq!(second.unranked(), Some(Unranked::Help));
}

#[test]
fn a_countdown_loses_the_time_of_a_freeze_or_a_kill_unless_the_game_is_unranked() {
    for name in [CLASSIC, RUSH, ARCADE, JOURNEY] {
        let home = Home::new();
        let mut run = playing(&home, name);
        run.take_pairs(1);
        let left = left_ms(run.present());
        run.pass_frozen(15_000);
        assert_eq!(left_ms(run.present()), left - 15_000);
        for _ in 0..3 {
            run.pass(3000);
            drop(run);
            run = Run::start(&home);
            run.set_paused(false);
        }
        assert_eq!((run.unranked(), left_ms(run.present())), (None, left - 15_000 - 3 * AUTOSAVE_MS), "{name}");
    }
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1).known_beforehand());
    run.take_pairs(1);
    run.pass_frozen(15_000);
    assert_eq!(left_ms(run.present()), 240_000);
}

#[test]
fn the_autosave_goes_only_after_the_records_are_stored() {
    let home = Home::new();
    let mut run = playing(&home, RUSH);
    run.take_pairs(3);
    run.wait_for_writes();
    // A broken link stops the writes of this one file, as a disk that is nearly full might.
    let hall = home.folders.hall_of_fame();
    std::os::unix::fs::symlink(home.path("missing"), &hall).unwrap();
    run.run_out_of_time();
    run.prepare_to_quit();
    assert_eq!(
        run.unwritten().into_iter().map(|problem| problem.path).collect::<Vec<_>>(),
        std::slice::from_ref(&hall)
    );
    run.quit();

    std::fs::remove_file(hall).unwrap();
    let mut run = Run::start(&home);
    run.set_paused(false);
    run.run_out_of_time();
    assert_eq!((scores(&run), run.autosaved(RUSH)), (vec![300], None));
}

#[test]
fn an_autosave_that_outlived_its_game_is_not_resumed() {
    let home = Home::new();
    let mut run = playing(&home, RUSH);
    run.take_pairs(3);
    let before_the_end = run.autosaved(RUSH).unwrap();
    run.run_out_of_time();
    run.quit();
    put(&home.folders.autosave(RUSH), before_the_end.to_string());
    let run = Run::start(&home);
    assert_eq!((run.present().score(), scores(&run)), (0, vec![300]));
}

fn clear_daily_on(run: &mut Run, days_from_today: i32) {
    set_today(TODAY + days_from_today.days());
    run.choose(DAILY);
    run.clear_level_in(1000);
}

#[test]
fn a_date_that_went_back_makes_no_streak() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for days in [-1, -2, 0] {
        clear_daily_on(&mut run, days);
        assert_eq!(run.notices().contains(&Notice::DailyIsLate), days < 0);
    }
    assert_eq!(run.profile().progress.daily.streak(TODAY), 1);
    clear_daily_on(&mut run, 1);
    assert_eq!(run.profile().progress.daily.streak(TODAY + 1.day()), 2);
}

#[test]
fn a_clock_that_was_once_far_ahead_spoils_no_streak() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for days in [0, 3650, 1, 2] {
        clear_daily_on(&mut run, days);
    }
    assert_eq!(run.profile().progress.daily.streak(TODAY + 2.days()), 3);
}

#[test]
fn the_lamp_counts_as_help_on_a_friends_board_too() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::from_code("4x4-none-1-v1".parse().unwrap()));
    assert_eq!((run.unranked(), run.cost_of_help()), (Some(Unranked::Known), HelpCost::Nothing));
    run.change_settings(|settings| settings.lamp = true);
    assert!(run.present().had_help());
    run.wish(TileStart::Restart);
    assert_eq!((run.lamp_is_lit(), run.present().had_help()), (false, false));
}

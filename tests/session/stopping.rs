//! These tests check when the clock runs, and that a stopped clock hides the tiles.

use std::time::Duration;

use lianliankan_core::audio::Effect;
use lianliankan_core::games::SeatInput;
use lianliankan_core::rules::tile_game::{Command, Phase, Setup};
use lianliankan_core::session::Page;
use lianliankan_core::session::{Elapsed, Stopwatch};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

#[test]
fn a_pause_a_dialog_or_another_page_stops_everything_and_hides_the_tiles() {
    let stops: [[fn(&mut Run); 2]; 4] = [
        [|run| run.set_paused(true), |run| run.set_paused(false)],
        [Run::dialog_opened, Run::dialog_closed],
        [Run::new_game, |run| run.answer(false)],
        [|run| run.show(Page::Gallery), Run::leave_gallery],
    ];
    for [stop, go_on] in stops {
        let home = Home::new();
        let mut run = Run::on(&home, Setup::journey(1, 1));
        run.take_pairs(8);
        run.play(Command::Undo);
        let before = run.present().clone();

        stop(&mut run);
        assert!(run.own_seat().is_hidden() || run.page() != Page::Game);
        assert_eq!(run.ms_until_next_change(), None);
        run.pass(3_600_000);
        let pair = before.winning_pair().unwrap();
        for cell in pair {
            run.select(cell);
        }
        for command in [Command::Match(pair), Command::Hint, Command::Shuffle, Command::Undo, Command::Redo] {
            assert!(!run.own_seat().can(command));
            run.play(command);
        }
        run.input(SeatInput::MoveCursor { down: 1, right: 1, jump: false });

        go_on(&mut run);
        assert_eq!(
            (run.present(), run.own_seat().pointer.cursor, run.own_seat().is_hidden()),
            (&before, cell(0, 0), false)
        );
        run.pass(250);
        assert_eq!((left_ms(run.present()), run.ms_until_next_change()), (399_750, Some(750)));
    }
}

#[test]
fn only_a_countdown_or_a_ranked_clock_pauses_when_another_window_takes_over() {
    let pauses = |setup: Setup, play: fn(&mut Run)| {
        let home = Home::new();
        let mut run = Run::on(&home, setup);
        play(&mut run);
        run.on_focus_lost();
        run.is_paused()
    };
    assert!(pauses(Setup::classic(None, 1), |run| run.take_pairs(1)));
    assert!(pauses(Setup::classic(None, 1), |run| run.clear_level_in(1000)), "the next level would start");
    assert!(!pauses(Setup::classic(None, 1), |_| ()), "the clock has not started");
    assert!(!pauses(Setup::journey(1, 1), |run| run.dialog_opened()), "it may be the desktop's file dialog");
    assert!(!pauses(Setup::from_code("8x6-none-1-v1".parse().unwrap()), |run| run.take_pairs(1)), "it sets no record");
    assert!(pauses(Setup::daily(TODAY), |_| ()));
}

#[test]
fn the_clock_waits_for_the_last_dialog_and_for_the_pause() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::journey(1, 1));
    run.dialog_opened();
    run.dialog_opened();
    run.dialog_closed();
    assert!(run.own_seat().is_hidden());
    run.set_paused(true);
    run.dialog_closed();
    assert!(run.own_seat().is_hidden() && !run.own_seat().clock_is_running());
    run.set_paused(false);
    assert!(run.own_seat().clock_is_running());
}

#[test]
fn a_dialog_hides_nothing_before_the_clock_has_started() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.dialog_opened();
    assert!(!run.own_seat().is_hidden() && !run.own_seat().can(Command::Hint));
}

#[test]
fn the_next_level_starts_by_itself_with_its_whole_time() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.input(SeatInput::MoveCursor { down: 1, right: 1, jump: false });
    run.clear_level_in(1000);
    run.set_paused(true);
    run.pass(60_000);
    run.set_paused(false);
    let interlude = run.ms_until_next_change().unwrap();
    run.pass(interlude - 1);
    assert_eq!((run.present().phase(), interlude > 2000), (Phase::BetweenLevels, true));
    run.pass(500);
    assert_eq!(
        (run.present().level(), left_ms(run.present()), run.own_seat().pointer.cursor),
        (2, 220_000, cell(0, 0))
    );
}

#[test]
fn the_last_ten_seconds_tick_and_the_result_stays() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::journey(15, 1));
    let mut ms = 0;
    while !run.present().is_over() {
        ms += run.pass_until_due();
    }
    assert_eq!(ms, 260_000);
    assert_eq!(run.effects(), [vec![Effect::Tick; 10], vec![Effect::GameOver]].concat());
    run.select(cell(0, 0));
    run.pass(3_600_000);
    assert!(run.present().is_over() && !run.can_pause() && !run.can_save() && !run.can_continue());
    assert_eq!(run.ms_until_next_change(), None);
}

#[test]
fn the_stopwatch_counts_real_time_without_drift() {
    let played = |lap| if let Elapsed::Played(ms) = lap { ms } else { 0 };
    let mut stopwatch = Stopwatch::default();
    stopwatch.expect(Some(1000));
    assert_eq!((1..=1000).map(|lap| played(stopwatch.lap(Duration::from_micros(lap * 16_667)))).sum::<u64>(), 16_667);
    assert_eq!(stopwatch.lap(Duration::from_millis(16_667 + 1400)), Elapsed::Played(1400));
}

#[test]
fn a_frozen_or_idle_program_costs_no_game_time() {
    let mut stopwatch = Stopwatch::default();
    assert_eq!(stopwatch.lap(Duration::from_secs(1)), Elapsed::Played(0));
    stopwatch.expect(Some(1000));
    assert_eq!(
        [61, 62].map(|seconds| stopwatch.lap(Duration::from_secs(seconds))),
        [Elapsed::Frozen(60_000), Elapsed::Played(1000)]
    );
    stopwatch.expect(None);
    assert_eq!(stopwatch.lap(Duration::from_secs(63)), Elapsed::Played(0));
}

#[test]
fn a_paused_game_is_still_paused_after_the_gallery() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::journey(1, 1));
    run.set_paused(true);
    run.show(Page::Gallery);
    run.leave_gallery();
    assert_eq!((run.page(), run.is_paused(), run.ms_until_next_change()), (Page::Game, true, None));
}

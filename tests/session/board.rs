//! The board before the player: cursor, hints, settings, sounds and the replay.

use lianliankan::internals::audio::{self, Effect, Report, Track};
use lianliankan::internals::game::{Command, Difficulty, Outlook, Refusal, Setup};
use lianliankan::internals::session::{Motion, Notice, Page};
use lianliankan::internals::store::{Document, Settings};
use lianliankan::internals::tiles::Shift;
use serde_json::json;

use crate::home::{Home, sample};
use crate::play::*;
use crate::run::*;

#[test]
fn the_cursor_steps_jumps_and_stops_at_the_edge() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(&[&[1, 0, 0, 1, 0], &[2, 0, 0, 0, 2]]));
    let keys = [
        ((-1, 0, false), cell(0, 0)),
        ((0, 1, false), cell(0, 1)),
        ((0, 1, true), cell(0, 3)),
        ((0, 1, true), cell(0, 3)),
        ((1, 0, false), cell(1, 3)),
        ((1, 0, false), cell(1, 3)),
        ((0, -1, true), cell(1, 0)),
    ];
    for ((down, right, jump), expected) in keys {
        run.move_cursor(down, right, jump);
        assert_eq!(run.table().cursor, expected);
    }
    run.select_at_cursor();
    run.move_cursor(0, 1, true);
    run.select_at_cursor();
    run.play(Command::Shuffle);
    assert_eq!((run.present().board().tile_count(), run.table().cursor), (2, cell(1, 4)));
    run.show(Page::Home);
    run.resume(FREE);
    assert_eq!(run.table().cursor, cell(0, 0));
}

#[test]
fn a_face_stays_lit_until_the_next_click() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(&[&[1, 2, 2, 1]]));
    for (column, lit) in [(0, Some(1)), (3, None), (1, Some(2))] {
        run.light_face(cell(0, column));
        run.pass(1000);
        assert_eq!(run.table().lit_face, lit);
    }
    run.play(Command::Select(cell(0, 0)));
    assert_eq!((run.table().lit_face, run.present().selected()), (None, Some(cell(0, 0))));
}

#[test]
fn each_move_has_its_sound_and_its_words() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(ONE_MOVE_FROM_A_DEAD_END));
    for tile in [cell(1, 0), cell(2, 1), cell(0, 0), cell(0, 1)] {
        run.play(Command::Select(tile));
    }
    run.play(Command::Hint);
    let told =
        [Notice::Blocked, Notice::Mismatched, Notice::Matched { pairs_left: 2 }, Notice::Refused(Refusal::NoPair)];
    assert_eq!(run.notices(), told);
    assert_eq!(run.profile.take_effects(), [Effect::Select, Effect::Miss, Effect::Select, Effect::Match, Effect::Miss]);
    assert_eq!(run.table().shaken, Some([cell(1, 0), cell(2, 1)]));
    assert!(run.profile.settings.has_matched);
}

#[test]
fn a_hint_off_the_known_line_waits_for_the_solver_and_costs_one() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &with(&classic(1), json!({"verdict": null})));
    (0..20).for_each(|_| run.play(Command::Hint));
    assert_eq!(run.present().hint(), None);
    run.wait_until(|run| run.present().hint().is_some());
    assert!(run.present().board().is_removable(run.present().hint().unwrap().pair));
    assert_eq!(run.present().hints(), Some(2));
}

#[test]
fn a_hint_that_a_move_or_a_pause_overtakes_is_dropped_unpaid() {
    let overtakers: [fn(&mut Run); 2] =
        [|run| run.take(classic(1).winning_pair().unwrap()), |run| run.set_paused(true)];
    for overtake in overtakers {
        let home = Home::new();
        let mut run = Run::resuming(&home, &with(&classic(1), json!({"verdict": null})));
        run.play(Command::Hint);
        overtake(&mut run);
        run.wait_until(|run| run.present().outlook().is_some());
        assert_eq!((run.present().hint(), run.present().hints()), (None, Some(3)));
    }
}

#[test]
fn the_player_is_told_when_a_hint_is_unproved_or_the_board_is_lost() {
    for (verdict, warning) in [("unknown", Notice::HintIsUnproved), ("lost", Notice::HintOnLostBoard)] {
        let (home, game) = (Home::new(), with_tiles(&classic(1), ONE_MOVE_FROM_A_DEAD_END));
        let mut run = Run::resuming(&home, &with(&game, json!({"verdict": verdict})));
        run.play(Command::Hint);
        assert_eq!(run.notices(), [Notice::HintAt([cell(0, 0), cell(0, 1)]), warning]);
    }
}

#[test]
fn the_lamp_gets_an_answer_without_being_asked() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(ONE_MOVE_FROM_A_DEAD_END));
    run.change_settings(|settings| settings.lamp = true);
    run.wait_until(|run| run.present().outlook().is_some());
    assert!(run.lamp_is_lit() && run.present().outlook() != Some(Outlook::Winnable));
}

#[test]
fn changing_a_setting_never_alters_the_board() {
    let all_changed = Settings::parse(&sample("settings.json")).unwrap();
    for mut game in every_mode(1) {
        take_winning_pairs(&mut game, 2);
        game.apply(Command::Hint);
        let home = Home::new();
        let mut run = Run::resuming(&home, &game);
        let changed = Settings { mode: run.profile.settings.mode.clone(), ..all_changed.clone() };
        run.change_settings(move |settings| *settings = changed.clone());
        assert_eq!((run.present(), run.profile.settings.difficulty), (&game, Difficulty::Normal));
        run.assert_shows(game.board());
    }
}

#[test]
fn a_setting_is_remembered_unless_it_is_out_of_range() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.change_settings(|settings| settings.volume = 5);
    run.change_settings(|settings| settings.volume = 6);
    drop(run);
    assert_eq!(Run::start(&home).mix().volume, 5);
}

#[test]
fn music_is_remembered_once_it_plays_and_forgotten_once_it_has_gone() {
    let home = Home::new();
    let (good, bad) = (home.path("good.ogg"), home.path("bad.ogg"));
    let refused = |path| Report::Refused { path, cause: audio::Refusal::Unsupported };
    let mut run = Run::start(&home);
    run.hear_report(Report::Accepted(good.clone()), true);
    run.hear_report(refused(bad), true);
    assert!(matches!(run.notices()[..], [Notice::MusicChanged(_), Notice::MusicRefused { .. }]));
    run.quit();

    let mut run = Run::start(&home);
    assert_eq!(run.track(), Track::File(good.clone()));
    run.hear_report(refused(good), false);
    assert_eq!((run.track(), run.notices().len()), (Track::Default, 1));
}

#[test]
fn a_replay_shows_each_board_that_led_to_the_win() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(6, 4), Shift::Inward, 1));
    let mut boards = Vec::new();
    while !run.present().is_over() {
        assert!(!run.table().can_replay());
        if boards.len() == 4 {
            run.take_pairs(1);
            run.play(Command::Undo);
            run.play(Command::Shuffle);
        }
        boards.push(run.present().board().clone());
        run.take_pairs(1);
    }
    let won = run.present().clone();

    run.start_replay();
    for board in &boards {
        run.assert_shows(board);
        run.pass_until_due();
        assert!(matches!(run.table().motion, Some(Motion::Matched(_))));
    }
    run.pass_until_due();
    assert_eq!((run.table().is_replaying(), run.ms_until_next_change(), run.present()), (false, None, &won));

    run.start_replay();
    run.pass_until_due();
    run.stop_replay();
    run.assert_shows(won.board());
}

//! These tests cover play at a seat: the cursor, hints, settings and sounds.

use lianliankan_core::audio::Effect;
use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::SeatInput;
use lianliankan_core::profile::Settings;
use lianliankan_core::rules::tile_game::{self, Command, Difficulty, Hint, Outlook, Refusal};
use lianliankan_core::session::Page;
use serde_json::json;

use crate::home::{Home, parsed, sample};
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
        run.input(SeatInput::MoveCursor { down, right, jump });
        assert_eq!(run.own_seat().pointer.cursor, expected);
    }
    run.input(SeatInput::SelectAtCursor);
    run.input(SeatInput::MoveCursor { down: 0, right: 1, jump: true });
    run.input(SeatInput::SelectAtCursor);
    run.play(Command::Shuffle);
    assert_eq!((run.present().board().tile_count(), run.own_seat().pointer.cursor), (2, cell(1, 4)));
    run.show(Page::Home);
    run.resume(FREE);
    assert_eq!(run.own_seat().pointer.cursor, cell(0, 0));
}

#[test]
fn a_face_stays_lit_until_the_next_click() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(&[&[1, 2, 2, 1]]));
    for (column, lit) in [(0, Some(1)), (3, None), (1, Some(2))] {
        run.input(SeatInput::LightFace(cell(0, column)));
        run.pass(1000);
        assert_eq!(run.own_seat().pointer.lit_face, lit);
    }
    run.select(cell(0, 0));
    assert_eq!((run.own_seat().pointer.lit_face, run.own_seat().pointer.selected), (None, Some(cell(0, 0))));
}

#[test]
fn each_move_has_its_event_and_its_sound() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(ONE_MOVE_FROM_A_DEAD_END));
    let blocked = [cell(1, 0), cell(2, 1)];
    let obstruction = run.present().board().obstruction(blocked).unwrap();
    for tile in [cell(1, 0), cell(2, 1), cell(0, 0), cell(0, 1)] {
        run.select(tile);
    }
    run.play(Command::Hint);
    assert_eq!(run.effects(), [Effect::Select, Effect::Miss, Effect::Select, Effect::Match(1), Effect::Miss]);
    let has = |event| run.events.contains(&Event::Seat(OWN_SEAT, event));
    assert!(has(SeatEvent::Blocked(blocked, obstruction)) && has(SeatEvent::Mismatched));
    assert!(has(SeatEvent::Played(tile_game::Event::Refused(Refusal::NoPair))));
    assert!(run.profile().settings.has_matched);
}

#[test]
fn a_hint_off_the_known_line_waits_for_the_solver_and_costs_one() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &with(&classic(1), json!({"solution": null})));
    for _ in 0..20 {
        run.play(Command::Hint);
    }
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
        let mut run = Run::resuming(&home, &with(&classic(1), json!({"solution": null})));
        run.play(Command::Hint);
        overtake(&mut run);
        run.wait_until(|run| run.present().outlook().is_some());
        assert_eq!((run.present().hint(), run.present().hints()), (None, Some(3)));
    }
}

#[test]
fn a_hint_on_a_lost_board_says_so() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &with_tiles(&classic(1), ONE_MOVE_FROM_A_DEAD_END));
    run.play(Command::Hint);
    run.wait_until(|run| run.present().hint().is_some());
    let hint = Hint { pair: [cell(0, 0), cell(0, 1)], outlook: Outlook::Lost };
    assert!(run.events.contains(&Event::Seat(OWN_SEAT, SeatEvent::Played(tile_game::Event::Hinted(hint)))));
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
    let all_changed = parsed::<Settings>(&sample("settings.json"));
    for mut game in every_mode(1) {
        take_winning_pairs(&mut game, 2);
        game.apply(Command::Hint);
        let home = Home::new();
        let mut run = Run::resuming(&home, &game);
        let changed = Settings { mode: run.profile().settings.mode.clone(), ..all_changed.clone() };
        run.change_settings(move |settings| *settings = changed.clone());
        assert_eq!((run.present(), run.profile().settings.difficulty), (&game, Difficulty::Normal));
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
    assert_eq!(Run::start(&home).profile().settings.volume, 5);
}

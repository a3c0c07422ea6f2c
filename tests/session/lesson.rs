//! These tests play the lesson, and check when it is offered.

use lianliankan_core::events::SeatEvent;
use lianliankan_core::games::SeatInput;
use lianliankan_core::games::room::RoomStart;
use lianliankan_core::rules::board::Obstacle;
use lianliankan_core::rules::round::Kind;
use lianliankan_core::rules::tile_game::{Command, Ending, Phase};
use lianliankan_core::session::Page;

use crate::home::Home;
use crate::play::*;
use crate::run::*;

const LESSON: &str = "lesson";

fn clear_step(run: &mut Run) {
    while let Some(&pair) = run.present().board().removable_pairs().first() {
        run.take(pair);
    }
}

#[test]
fn each_step_can_begin_only_with_the_line_that_it_teaches() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(LESSON);
    for (turns, leaves_the_board) in [(0, false), (1, false), (2, false), (2, true)] {
        let board = run.present().board().clone();
        assert!(!board.removable_pairs().is_empty());
        for pair in board.removable_pairs() {
            let points = board.link(pair).unwrap().points;
            let is_outside = points.iter().any(|point| !(0..board.size().rows.cast_signed()).contains(&point.row));
            assert_eq!((points.len() - 2, is_outside), (turns, leaves_the_board), "{board}");
        }
        clear_step(&mut run);
        assert_eq!(run.pass_until_due(), 1200);
    }

    let lit = [cell(0, 0), cell(1, 2)];
    assert_eq!(lit.map(|cell| run.present().board().face(cell)), [run.own_seat().pointer.lit_face; 2]);
    run.select(lit[0]);
    let events = run.input(SeatInput::Select(lit[1]));
    assert!(matches!(&events[..], [SeatEvent::Blocked(_, obstruction)] if obstruction.cause == Obstacle::ThirdTurn));
    assert!(run.own_seat().pointer.selected.is_none() && run.own_seat().pointer.lit_face.is_some());
    clear_step(&mut run);
    assert_eq!((run.present().level(), run.present().phase()), (5, Phase::Over(Ending::Victory)));
    assert!(run.profile().settings.has_matched);
    assert_eq!(run.autosaved(LESSON), None);
}

#[test]
fn the_lesson_leaves_the_last_game_waiting_and_always_begins_anew() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(JOURNEY);
    run.take_pairs(2);
    let before = stored(run.present());
    run.choose(LESSON);
    clear_step(&mut run);
    run.pass(60_000);
    assert_eq!(run.present().level(), 2);
    run.return_to_last_game();
    assert_eq!((stored(run.present()), run.is_paused()), (before.clone(), true));

    run.choose(LESSON);
    assert_eq!((run.present().level(), run.asked_about()), (1, None));
    run.quit();
    assert_eq!(stored(Run::start(&home).present()), before);
}

#[test]
fn the_offer_stops_the_game_and_goes_with_any_choice() {
    let choices: [fn(&mut Run); 3] = [|run| run.offer_lesson(false), |run| run.show(Page::Home), Run::new_game];
    let home = Home::new();
    let mut run = Run::start(&home);
    for choose in choices {
        run.choose(CLASSIC);
        run.offer_lesson(true);
        run.play(Command::Shuffle);
        assert!(run.offers_lesson() && !run.present().clock().started);
        choose(&mut run);
        assert!(!run.offers_lesson());
    }
}

#[test]
fn no_offer_is_made_after_a_match_in_any_mode_or_over_another_mode() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.wish(RoomStart::Round { kind: Kind::Duel, seed: Some(7) });
    run.offer_lesson(true);
    assert!(!run.offers_lesson());
    run.pass(4000);
    run.take_pairs(1);
    run.choose(CLASSIC);
    run.offer_lesson(true);
    assert!(!run.offers_lesson());
}

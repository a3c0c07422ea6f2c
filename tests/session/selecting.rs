//! These tests check what a click on the board selects, and how tiles move afterwards.

use lianliankan_core::events::SeatEvent;
use lianliankan_core::games::{Piece, Presence, SeatInput};
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::tile_game::{Command, Event, Setup, Source};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

#[test]
fn the_first_click_starts_the_clock_and_a_second_click_or_escape_deselects() {
    for again in [SeatInput::Select(cell(2, 3)), SeatInput::Deselect] {
        let home = Home::new();
        let mut run = Run::resuming(&home, &classic(1));
        assert_eq!(
            run.input(SeatInput::Select(cell(2, 3))),
            [SeatEvent::Played(Event::ClockStarted), SeatEvent::Selected]
        );
        assert_eq!(run.own_seat().pointer.selected, Some(cell(2, 3)));
        assert_eq!(run.input(again), [SeatEvent::Deselected]);
        assert_eq!(run.own_seat().pointer.selected, None);
        assert!(!run.input(SeatInput::Deselect).contains(&SeatEvent::Deselected));
    }
}

#[test]
fn a_tile_that_differs_or_is_out_of_reach_takes_the_selection_and_is_no_move() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(ONE_MOVE_FROM_A_DEAD_END));
    let before = stored(run.present());
    run.select(cell(0, 0));
    assert_eq!(run.input(SeatInput::Select(cell(1, 0))), [SeatEvent::Mismatched]);
    let pair = [cell(1, 0), cell(2, 1)];
    let obstruction = run.present().board().obstruction(pair).unwrap();
    assert_eq!(run.input(SeatInput::Select(cell(2, 1))), [SeatEvent::Blocked(pair, obstruction)]);
    assert_eq!((run.own_seat().pointer.selected, stored(run.present())), (Some(cell(2, 1)), before));
}

#[test]
fn a_click_on_a_vanished_tile_or_off_the_board_changes_nothing() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &own_board(&[&[1, 1, 2, 2]]));
    run.take([cell(0, 0), cell(0, 1)]);
    assert_eq!(run.own_seat().pointer.selected, None);
    run.select(cell(0, 2));
    for nothing in [cell(0, 0), cell(0, 4), cell(255, 255)] {
        assert_eq!(run.input(SeatInput::Select(nothing)), []);
    }
    assert_eq!(run.own_seat().pointer.selected, Some(cell(0, 2)));
}

#[test]
fn a_hint_a_shuffle_or_the_end_of_time_drops_the_selection() {
    let drops: [fn(&mut Run); 3] =
        [|run| run.play(Command::Hint), |run| run.play(Command::Shuffle), Run::run_out_of_time];
    for drop_it in drops {
        let home = Home::new();
        let mut run = Run::resuming(&home, &classic(1));
        run.select(cell(4, 4));
        drop_it(&mut run);
        assert_eq!(run.own_seat().pointer.selected, None);
    }
}

#[test]
fn a_tile_keeps_its_identity_while_it_slides_away_and_back() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(Source::OwnBoard(board(&[&[1, 1, 2, 2]])), Shift::Left, 1));
    run.take([cell(0, 0), cell(0, 1)]);
    let piece =
        |face: u8, from, to, presence| Piece { spot: face.into(), from: cell(0, from), cell: cell(0, to), presence };
    let leaving = [piece(1, 0, 0, Presence::Leaving), piece(1, 1, 1, Presence::Leaving)];
    let sliding = [piece(2, 2, 0, Presence::Here), piece(2, 3, 1, Presence::Here)];
    assert_eq!(run.own_seat().pieces.all(), [leaving, sliding].concat());

    run.play(Command::Undo);
    let pieces = run.own_seat().pieces.all();
    assert_eq!(pieces[..2], [piece(1, 0, 0, Presence::Arriving), piece(1, 1, 1, Presence::Arriving)]);
    assert!(pieces[2..].iter().all(|piece| piece.presence == Presence::Here && piece.cell.column >= 2));
    assert_eq!(pieces.len(), 4);
}

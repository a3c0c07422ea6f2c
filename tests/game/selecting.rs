//! What a click does.

use lianliankan::internals::game::{Command, Event, Game, Piece, Pieces, Presence, Setup, Source};
use lianliankan::internals::tiles::{Shift, Slide};

use crate::play::*;

#[test]
fn a_second_click_or_escape_deselects() {
    for again in [Command::Select(cell(2, 3)), Command::Deselect] {
        let mut game = classic(1);
        assert_eq!(game.apply(Command::Select(cell(2, 3))), [Event::Selected(cell(2, 3))]);
        assert_eq!(game.selected(), Some(cell(2, 3)));
        assert_eq!(game.apply(again), [Event::Deselected]);
        assert_eq!((game.selected(), game.apply(Command::Deselect)), (None, vec![]));
    }
}

#[test]
fn a_tile_that_differs_or_is_out_of_reach_takes_the_selection() {
    let mut game = own_board(ONE_MOVE_FROM_A_DEAD_END);
    game.apply(Command::Select(cell(0, 0)));
    assert_eq!(game.apply(Command::Select(cell(1, 0))), [Event::Mismatched([cell(0, 0), cell(1, 0)])]);
    assert_eq!(game.apply(Command::Select(cell(2, 1))), [Event::Blocked([cell(1, 0), cell(2, 1)])]);
    assert_eq!((game.selected(), game.board().tile_count(), game.score()), (Some(cell(2, 1)), 6, 0));
}

#[test]
fn a_click_on_a_vanished_tile_or_off_the_board_changes_nothing() {
    let mut game = own_board(&[&[1, 1, 2, 2]]);
    take_corner_pair(&mut game);
    assert_eq!(game.selected(), None);
    game.apply(Command::Select(cell(0, 2)));
    let before = game.clone();
    for nothing in [cell(0, 0), cell(0, 4), cell(255, 255)] {
        assert_eq!(game.apply(Command::Select(nothing)), []);
    }
    assert_eq!(game, before);
}

#[test]
fn a_tile_keeps_its_identity_while_it_slides_away_and_back() {
    let mut game = Game::new(Setup::free(Source::OwnBoard(board(&[&[1, 1, 2, 2]])), Shift::Left, 1), 1);
    let mut pieces = Pieces::new(game.board());
    let Event::Matched(matched) = take_corner_pair(&mut game).remove(0) else { panic!("no match") };
    assert_eq!(matched.slides, [2, 3].map(|column| Slide { from: cell(0, column), to: cell(0, column - 2) }));

    let piece = |face, from, to, presence| Piece { face, from: cell(0, from), cell: cell(0, to), presence };
    pieces.follow(&matched);
    let leaving = [piece(1, 0, 0, Presence::Leaving), piece(1, 1, 1, Presence::Leaving)];
    assert_eq!(pieces.all(), [leaving, [piece(2, 2, 0, Presence::Here), piece(2, 3, 1, Presence::Here)]].concat());

    game.apply(Command::Undo);
    pieces.come_to_rest();
    pieces.arrange_as(game.board());
    assert_eq!(pieces.all()[..2], [piece(1, 0, 0, Presence::Arriving), piece(1, 1, 1, Presence::Arriving)]);
    assert!(pieces.all()[2..].iter().all(|piece| piece.presence == Presence::Here && piece.cell.column >= 2));
    assert_eq!(pieces.all().len(), 4);
}

//! These tests cover Gomoku, which is the first half of a round of Five & Snake.

use lianliankan_core::rules::five_snake::{
    Board, BoardError, Command, Ending, Event, FiveSnakeGame, Heading, Opponent, Phase, Point, Setup, Speed, Stone,
    Variant,
};

use crate::support::{HARMLESS_WHITE, SIZE, all_fives, all_points, play_stones, points, win_gomoku};

fn new_game() -> FiveSnakeGame {
    FiveSnakeGame::new(Setup::default(), 1)
}

#[test]
fn the_defaults_are_loop_beginner_and_speed_five() {
    let Setup { variant, opponent, speed } = Setup::default();
    assert_eq!((variant, opponent, u8::from(speed)), (Variant::Loop, Opponent::Beginner, 5));
}

#[test]
fn only_the_offered_choices_are_read() {
    assert!(Variant::ALL.into_iter().all(|variant| variant.name().parse() == Ok(variant)));
    assert!(Opponent::ALL.into_iter().all(|opponent| opponent.name().parse() == Ok(opponent)));
    assert!("endless".parse::<Variant>().is_err() && "".parse::<Opponent>().is_err());
    let speeds: Vec<_> = (0..=u8::MAX).filter(|&steps| Speed::try_from(steps).is_ok()).collect();
    assert_eq!(speeds, (1..=10).collect::<Vec<_>>());
}

#[test]
fn the_player_is_black_and_moves_first() {
    let mut game = new_game();
    let point = Point::new(3, 4);
    assert_eq!(game.opponent_turn(), None);
    let events = game.apply(Command::Place(point));
    assert_eq!(events, [Event::StonePlaced(point, Stone::Black), Event::Entered(Phase::OpponentTurn)]);
    let turn = game.opponent_turn().unwrap();
    assert_eq!((turn.stone, turn.board.size(), turn.board.stones()), (Stone::White, 15, &[(point, Stone::Black)][..]));
}

#[test]
fn an_illegal_or_untimely_command_does_nothing() {
    let mut game = new_game();
    play_stones(&mut game, &points(&[(7, 7)]), &points(&[(8, 8)]));
    let bad_points = points(&[(7, 7), (8, 8), (15, 0), (0, 15), (255, 255)]);
    let assert_ignored = |game: &FiveSnakeGame, commands: Vec<Command>| {
        for command in commands.into_iter().chain([Command::Proceed, Command::Tick, Command::Steer(Heading::Up)]) {
            let mut after = game.clone();
            assert_eq!(after.apply(command), [], "{command:?}");
            assert_eq!(&after, game);
        }
    };
    let vacant = Point::new(0, 0);
    assert_ignored(&game, bad_points.iter().copied().map(Command::Place).chain([Command::Answer(vacant)]).collect());
    game.apply(Command::Place(Point::new(1, 1)));
    assert_ignored(&game, bad_points.iter().copied().map(Command::Answer).chain([Command::Place(vacant)]).collect());
}

#[test]
fn every_five_wins_whichever_stone_completes_it() {
    assert_eq!(all_fives(SIZE).count(), 572);
    for mut five in all_fives(SIZE) {
        for _ in 0..5 {
            five.rotate_left(1);
            let mut board = Board::default();
            for &point in &five {
                assert_eq!(board.winning_line(), None);
                board.place(point, Stone::Black).unwrap();
            }
            let line = board.winning_line().unwrap();
            assert!(line.len() == 5 && five.iter().all(|point| line.contains(point)), "{five:?}");
        }
    }
}

#[test]
fn six_in_a_line_win_and_are_all_marked() {
    let mut game = new_game();
    let black = points(&[(0, 0), (1, 0), (2, 0), (4, 0), (5, 0), (3, 0)]);
    play_stones(&mut game, &black, &points(&[(0, 2), (2, 2), (4, 2), (6, 2), (8, 2)]));
    assert_eq!(game.phase(), Phase::GomokuWon);
    assert_eq!(game.board().winning_line(), Some((0..6).map(|x| Point::new(x, 0)).collect()));
}

#[test]
fn a_line_does_not_go_round_the_edge() {
    let mut game = new_game();
    play_stones(&mut game, &points(&[(12, 3), (13, 3), (14, 3), (0, 4), (1, 4)]), &points(&HARMLESS_WHITE));
    assert_eq!(game.phase(), Phase::OpponentTurn);
}

#[test]
fn losing_ends_the_game() {
    let mut game = new_game();
    let white = points(&[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)]);
    play_stones(&mut game, &points(&[(0, 9), (2, 9), (4, 9), (6, 9), (8, 9)]), &white);
    assert_eq!(game.phase(), Phase::Over(Ending::GomokuLost));
    assert_eq!(game.board().winning_line(), Some(white));
    assert_eq!(game.apply(Command::Proceed), []);
    assert_eq!(game.apply(Command::Place(Point::new(7, 7))), []);
}

#[test]
fn a_win_stays_on_show_until_the_game_proceeds() {
    let mut game = new_game();
    win_gomoku(&mut game, HARMLESS_WHITE);
    assert_eq!((game.opponent_turn(), game.tick_interval(), game.snake().count()), (None, None, 0));
    assert_eq!(game.apply(Command::Answer(Point::new(0, 0))), []);
    assert_eq!(game.apply(Command::Proceed), [Event::Entered(Phase::Ready)]);
}

#[test]
fn a_full_board_replays_the_round() {
    let (black, white): (Vec<_>, Vec<_>) = all_points(SIZE).partition(|point| (point.x + 2 * point.y) % 4 < 2);
    let mut game = new_game();
    play_stones(&mut game, &black, &white);
    assert_eq!(game.phase(), Phase::GomokuDrawn);
    assert_eq!(game.apply(Command::Proceed), [Event::Entered(Phase::PlayerTurn)]);
    assert_eq!((game.board().stones().len(), game.rounds_won()), (0, 0));
}

#[test]
fn a_board_says_why_it_refuses_a_change() {
    assert_eq!([4, 21].map(Board::new), [Err(BoardError::UnsupportedSize), Err(BoardError::UnsupportedSize)]);
    let mut board = Board::new(20).unwrap();
    let corner = Point::new(19, 19);
    assert_eq!(board.place(Point::new(20, 0), Stone::Black), Err(BoardError::OffBoard));
    assert_eq!(board.place(corner, Stone::Black), Ok(()));
    assert_eq!(board.place(corner, Stone::White), Err(BoardError::Taken));
    assert_eq!(board.remove(corner), Ok(()));
    assert_eq!(board.remove(corner), Err(BoardError::Vacant));
}

#[test]
fn a_hint_completes_a_five_and_a_move_is_taken_back_before_or_after_its_answer() {
    let mut game = FiveSnakeGame::new(Setup::default(), 1);
    assert_eq!(game.apply(Command::TakeBack), []);
    for x in 0..4 {
        game.apply(Command::Place(Point::new(x, 7)));
        game.apply(Command::Answer(Point::new(2 * x, 0)));
    }
    assert_eq!(game.apply(Command::Hint), [Event::Hinted(Point::new(4, 7))]);
    let before = game.clone();
    for answer in [None, Some(Point::new(4, 7))] {
        game.apply(Command::Place(Point::new(12, 12)));
        if let Some(point) = answer {
            game.apply(Command::Answer(point));
        }
        game.apply(Command::TakeBack);
        assert_eq!(game, before);
    }
}

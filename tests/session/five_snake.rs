//! These tests cover Five & Snake in a session: its pace, its pauses and its records.

use lianliankan_core::games::DefaultStart;
use lianliankan_core::profile::TopTen;
use lianliankan_core::rules::five_snake::{Command, Ending, Heading, Opponent, Phase, Point, Speed, Variant};
use lianliankan_core::session::Page;

use crate::home::Home;
use crate::run::*;

const CENTRE: Command = Command::Place(Point::new(7, 7));

fn begin(home: &Home, variant: Variant, speed: u8, seed: Option<u64>) -> Run {
    let mut run = Run::start(home);
    let speed = Speed::try_from(speed).unwrap();
    run.change_settings(move |settings| (settings.variant, settings.snake_speed) = (variant, speed));
    run.wish(DefaultStart { mode: mode(FIVE_SNAKE), seed });
    run
}

/// Wins at Gomoku and starts the snake. Returns how many milliseconds the win stayed on show.
fn win_and_start_snake(run: &mut Run) -> u64 {
    run.win_gomoku();
    let waited = run.pass_until_due();
    run.set_off();
    waited
}

fn head(run: &Run) -> Point {
    run.five_rules().snake().next().unwrap()
}

/// Steers the snake by the shortest path to the food, until it stops running.
fn eat(run: &mut Run) {
    while run.five_rules().phase() == Phase::Running {
        let game = run.five_rules();
        let step = |from: Point, heading: Heading| {
            let x = from.x.checked_add_signed(heading.step().0)?;
            let y = from.y.checked_add_signed(heading.step().1)?;
            let to = Point::new(x, y);
            (x < 15 && y < 15 && !game.obstacles().chain(game.snake()).any(|cell| cell == to)).then_some(to)
        };
        let mut nearest_first = vec![game.food().unwrap()];
        let mut spread = 0;
        while let Some(&cell) = nearest_first.get(spread) {
            let around = Heading::ALL.into_iter().filter_map(|heading| step(cell, heading));
            nearest_first.extend(around.filter(|next| !nearest_first.contains(next)).collect::<Vec<_>>());
            spread += 1;
        }
        let leading_to = |&cell| Heading::ALL.into_iter().find(|&heading| step(head(run), heading) == Some(cell));
        let heading = nearest_first.iter().find_map(leading_to).unwrap();
        run.play_five(Command::Steer(heading));
        run.pass_until_due();
    }
}

fn crash(run: &mut Run) {
    while run.ms_until_next_change().is_some() {
        run.pass_until_due();
    }
    assert_eq!(run.five_rules().phase(), Phase::Over(Ending::HitWall));
}

#[test]
fn the_opponent_answers_by_itself_after_a_short_wait() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(FIVE_SNAKE);
    assert_eq!(run.page(), Page::Start(mode(FIVE_SNAKE)));
    run.new_game();
    assert_eq!((run.page(), run.ms_until_next_change()), (Page::Game, None));
    run.play_five(CENTRE);
    run.play_five(Command::Place(Point::new(0, 0)));
    let wait = run.ms_until_next_change().unwrap();
    run.pass(wait - 1);
    assert_eq!(run.five_rules().board().stones().len(), 1);
    run.pass(1);
    run.wait_until(|run| run.five_rules().phase() == Phase::PlayerTurn);
    assert_eq!(run.autosaved(FIVE_SNAKE).unwrap()["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_game_killed_on_the_opponents_turn_resumes_paused_and_gets_its_answer() {
    let home = Home::new();
    begin(&home, Variant::Loop, 5, None).play_five(CENTRE);
    let mut run = Run::start(&home);
    run.pass(9000);
    assert_eq!((run.page(), run.is_paused(), run.five_rules().phase()), (Page::Game, true, Phase::OpponentTurn));
    run.set_paused(false);
    run.pass_until_due();
    run.wait_until(|run| run.five_rules().phase() == Phase::PlayerTurn);
    assert_eq!(run.five_rules().board().stones().len(), 2);
}

#[test]
fn a_new_game_asks_first_and_drops_the_opponents_answer() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.change_settings(|settings| settings.opponent = Opponent::Master);
    run.choose(FIVE_SNAKE);
    run.new_game();
    run.play_five(CENTRE);
    run.new_game();
    assert_eq!(run.asked_about(), Some(FIVE_SNAKE));
    run.answer(true);
    run.pass(9000);
    assert_eq!((run.five_rules().board().stones().len(), run.new_row()), (0, None));
}

#[test]
fn the_snake_waits_for_a_steer_and_then_keeps_its_speed() {
    for (speed, interval) in [(1, 1000), (5, 200), (10, 100)] {
        let home = Home::new();
        let mut run = begin(&home, Variant::Score, speed, Some(1));
        assert_eq!(win_and_start_snake(&mut run), 2500);
        let start = head(&run);
        run.pass(interval - 1);
        run.play_five(Command::Steer(Heading::Down));
        assert_eq!((head(&run), run.pass_until_due()), (start, 1));
        assert_eq!((head(&run).y, run.ms_until_next_change()), (start.y + 1, Some(interval)));
        run.pass(5 * interval);
        assert_eq!(head(&run).y, start.y + 2, "a late wake-up is still one step");
    }
}

#[test]
fn a_moving_snake_waits_for_the_player_after_any_interruption() {
    let interruptions: [fn(Run, &Home) -> Run; 3] = [
        |mut run, _| {
            run.dialog_opened();
            run.dialog_closed();
            run
        },
        |mut run, _| {
            run.choose(JOURNEY);
            run.pass(9000);
            run.resume(FIVE_SNAKE);
            run
        },
        |run, home| {
            run.quit();
            Run::start(home)
        },
    ];
    for interrupt in interruptions {
        let home = Home::new();
        let mut run = begin(&home, Variant::Score, 5, Some(1));
        win_and_start_snake(&mut run);
        run.pass_until_due();
        let before = run.five_rules().clone();
        let x = head(&run).x;
        let mut run = interrupt(run, &home);
        run.play_five(Command::Steer(Heading::Down));
        run.pass(9000);
        assert_eq!((run.page(), run.is_paused(), run.five_rules()), (Page::Game, true, &before));
        run.set_paused(false);
        run.count_down();
        run.pass_until_due();
        assert_eq!(head(&run).x, x + 1);
    }
}

#[test]
fn only_a_snake_on_show_needs_the_keyboard() {
    let home = Home::new();
    let mut run = begin(&home, Variant::Score, 5, Some(1));
    run.win_gomoku();
    assert!(!run.needs_keyboard());
    run.pass_until_due();
    assert!(!run.needs_keyboard(), "while it waits for the first steer");
    run.set_off();
    assert!(run.needs_keyboard(), "under way");
    run.show(Page::Home);
    assert!(!run.needs_keyboard());
}

#[test]
fn a_crash_enters_the_score_unless_the_game_had_a_seed() {
    for seed in [None, Some(1)] {
        let home = Home::new();
        let table = TopTen::FiveSnake(Variant::Score, Opponent::Beginner);
        let mut run = begin(&home, Variant::Score, 7, seed);
        win_and_start_snake(&mut run);
        crash(&mut run);
        let score = run.five_rules().score();
        assert!(score >= 5 * 70);
        let rows: Vec<_> = run.profile().hall_of_fame.rows(table).iter().map(|row| (row.score, row.level)).collect();
        let expected = if seed.is_none() { vec![(score, 7)] } else { Vec::new() };
        assert_eq!(rows, expected);
        assert_eq!((run.present_top_ten(), run.autosaved(FIVE_SNAKE)), (table, None));
        run.quit();
        assert_eq!(Run::start(&home).page(), Page::Start(mode(FIVE_SNAKE)));
    }
}

#[test]
fn loop_goes_into_its_second_round_and_records_the_rounds_won() {
    let home = Home::new();
    let mut run = begin(&home, Variant::Loop, 5, None);
    win_and_start_snake(&mut run);
    eat(&mut run);
    assert_eq!((run.five_rules().phase(), run.pass_until_due()), (Phase::RoundWon, 2500));
    assert_eq!((run.five_rules().phase(), run.five_rules().rounds_won()), (Phase::PlayerTurn, 1));
    run.new_game();
    run.answer(true);
    let entered = run.new_row().map(|row| (row.entry.top_ten, row.entry.score));
    assert_eq!(entered, Some((TopTen::FiveSnake(Variant::Loop, Opponent::Beginner), 1)));
}

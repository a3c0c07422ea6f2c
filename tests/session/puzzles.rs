//! These tests cover the puzzles as they are played: what moves the rating, and what is ready when.

use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::HelpCost;
use lianliankan_core::games::puzzles::{Preview, PuzzleStart, Puzzles};
use lianliankan_core::rules::board::{Pair, Verdict, solve};
use lianliankan_core::rules::puzzle::{Grade, Rating};
use lianliankan_core::rules::tile_game::{Challenge, Command, Outlook};
use lianliankan_core::session::Page;

use crate::home::{Home, put};
use crate::run::*;

fn wait_for_puzzle(run: &mut Run) {
    run.wait_until(|run| run.seat(OWN_SEAT).is_some());
}

fn on_rated_puzzle(home: &Home) -> Run {
    let mut run = Run::seeded(home, 1);
    run.choose(PUZZLE);
    wait_for_puzzle(&mut run);
    run
}

fn puzzle(run: &Run) -> &Puzzles {
    run.game().unwrap().of_kind().unwrap()
}

fn solve_it(run: &mut Run) {
    run.take_pairs(run.present().pairs_left());
}

fn losing_pair(run: &Run) -> Pair {
    let loses = |&pair: &Pair| {
        let mut board = run.present().board().clone();
        board.remove(pair, run.present().shift());
        solve(&board, run.present().shift(), u64::MAX, &|| false) == Verdict::Lost
    };
    run.present().board().removable_pairs().into_iter().find(loses).unwrap()
}

fn tally(run: &Run) -> (u32, u32) {
    (run.profile().puzzles.tried, run.profile().puzzles.solved)
}

#[test]
fn a_clean_first_try_raises_the_rating_and_the_next_puzzle_is_made_ahead() {
    let home = Home::new();
    let mut run = on_rated_puzzle(&home);
    let first = puzzle(&run).code;
    run.take_pairs(1);
    run.play(Command::Undo);
    solve_it(&mut run);
    assert!(tally(&run) == (1, 1) && run.profile().puzzles.rating > Rating::default());

    run.wait_until(|run| puzzle(run).has_next_ready(&run.profile().puzzles));
    run.new_game();
    assert!(run.seat(OWN_SEAT).is_some() && puzzle(&run).code != first && puzzle(&run).is_rated);
}

#[test]
fn a_losing_move_is_shown_at_once_and_is_one_miss_even_after_a_restart() {
    let home = Home::new();
    let mut run = on_rated_puzzle(&home);
    run.take(losing_pair(&run));
    assert!(run.events.contains(&Event::Seat(OWN_SEAT, SeatEvent::LosingMove)));
    assert!(run.present().outlook() == Some(Outlook::Lost) && !run.own_seat().can(Command::Hint));
    let rating = run.profile().puzzles.rating;
    assert!(rating < Rating::default());
    drop(run);

    let mut run = Run::start(&home);
    run.play(Command::Rewind);
    assert_eq!(run.present().board(), run.present().dealt());
    solve_it(&mut run);
    assert_eq!((tally(&run), run.profile().puzzles.rating), ((1, 0), rating));
}

#[test]
fn a_hint_or_giving_up_is_a_miss_and_there_is_no_shuffle() {
    let home = Home::new();
    let mut run = on_rated_puzzle(&home);
    assert!(!run.own_seat().can(Command::Shuffle) && !run.can_save());
    run.new_game();
    run.answer(false);
    assert_eq!(tally(&run), (0, 0));
    run.new_game();
    run.answer(true);
    assert_eq!(tally(&run), (1, 0));

    wait_for_puzzle(&mut run);
    run.play(Command::Hint);
    solve_it(&mut run);
    assert_eq!(tally(&run), (2, 0));
}

#[test]
fn a_puzzle_that_the_player_chose_moves_no_rating() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.wish("see puzzle-1-3-v1".parse::<Challenge>().unwrap());
    wait_for_puzzle(&mut run);
    assert_eq!(puzzle(&run).code.to_string(), "puzzle-1-3-v1");
    solve_it(&mut run);

    run.wish(PuzzleStart::Grade(Grade::ALL[1]));
    wait_for_puzzle(&mut run);
    run.play(Command::Hint);
    run.new_game();
    assert_eq!((tally(&run), puzzle(&run).code.grade, run.asked_about()), ((0, 0), Grade::ALL[1], None));
}

#[test]
fn a_puzzle_that_was_practised_in_another_window_is_a_miss() {
    let home = Home::new();
    let mut other = Run::start(&home);
    other.show(Page::Home);
    let mut run = on_rated_puzzle(&home);
    assert_eq!(run.cost_of_help(), HelpCost::Miss);
    other.wish(PuzzleStart::Code(puzzle(&run).code));
    other.wait_for_writes();
    solve_it(&mut run);
    assert_eq!(tally(&run), (1, 0));
}

#[test]
fn pointing_at_a_pair_previews_the_slide_that_the_match_then_makes() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.wish("puzzle-1-1-v1".parse::<Challenge>().unwrap());
    wait_for_puzzle(&mut run);
    let mut slides = 0;
    while let Some(pair) = run.present().winning_pair() {
        run.select(pair[0]);
        let preview = Preview::at(run.own_seat(), pair[1]).unwrap();
        let before = run.present().board().clone();
        run.select(pair[1]);
        assert!(preview.slides.iter().all(|slide| before.face(slide.from) == run.present().board().face(slide.to)));
        assert_eq!(preview.pair, pair);
        slides += preview.slides.len();
    }
    assert!(slides > 0);
}

#[test]
fn the_stored_samples_open_whole() {
    let home = Home::new();
    put(&home.folders.autosave(PUZZLE), include_str!("../data/stored/v3/puzzle.json"));
    put(&home.folders.puzzles(), include_str!("../data/stored/v3/puzzles.json"));
    let mut run = Run::start(&home);
    run.choose(PUZZLE);
    assert_eq!((run.problems(), tally(&run), run.present().match_count()), (vec![], (2, 1), 1));
    solve_it(&mut run);
    assert_eq!(tally(&run), (3, 2));
}

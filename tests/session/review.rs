//! These tests cover the review and the replay: the ways in and out, the playback, and what they may not give away.

use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::review::{Cause, PlayFromHere, Purpose, Review, ReviewStart, board_in};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{Input, ReviewInput, Unranked};
use lianliankan_core::profile::BestTime;
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::tile_game::{Command, Difficulty, Outcome, Setup, Source, TileMode};
use lianliankan_core::session::Page;
use lianliankan_core::storage::{Damage, Fault};
use serde_json::json;

use crate::home::{Home, json_in, put};
use crate::play::*;
use crate::run::*;

fn review(run: &Run) -> &Review {
    run.game_on_show().unwrap().of_kind().unwrap()
}

fn ask(run: &mut Run, input: ReviewInput) {
    run.send(Input::Review(input));
}

/// The second move takes the wrong twin, and leaves a dead end.
fn run_at_dead_end(home: &Home) -> Run {
    let rows: &[&[u8]] = &[&[1, 1, 2, 0, 3], &[1, 2, 1, 0, 3]];
    let mut run = Run::on(home, Setup::free(Source::OwnBoard(board(rows)), Shift::None, 1));
    run.pass(2000);
    run.take([cell(0, 4), cell(1, 4)]);
    assert!(!run.own_seat().can_review());
    run.pass(7000);
    run.take([cell(0, 0), cell(1, 0)]);
    run
}

#[test]
fn a_review_goes_to_the_losing_move_plays_both_ways_out_and_leads_back() {
    let home = Home::new();
    let mut run = run_at_dead_end(&home);
    let game = run.present().clone();
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    run.wait_until(|run| !review(run).is_thinking());
    assert_eq!((review(&run).position(), review(&run).cause()), (1, Some(Cause::WrongTwin)));
    assert_eq!(review(&run).marks().played, Some([cell(0, 0), cell(1, 0)]));
    run.assert_shows(&game.timeline().positions()[1]);

    ask(&mut run, ReviewInput::PlayLosingMove);
    assert_eq!(review(&run).marks().stuck.len(), 4);
    ask(&mut run, ReviewInput::PlayBetterLine);
    while review(&run).is_playing {
        run.pass_until_due();
    }
    assert!(review(&run).board().is_cleared());
    ask(&mut run, ReviewInput::ShowWait(1));
    assert_eq!((review(&run).position(), review(&run).marks().open), (0, game.dealt().removable_pairs()));

    run.end_detour();
    assert_eq!((run.page(), run.present(), run.is_paused()), (Page::Game, &game, false));
}

#[test]
fn play_from_here_opens_the_position_as_a_game_that_sets_no_record() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.take_pairs(5);
    let position = run.present().board().clone();
    run.take_pairs(2);
    run.run_out_of_time();
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    ask(&mut run, ReviewInput::Seek(5));
    run.wish(PlayFromHere);
    assert_eq!(
        (run.present_mode().name, run.present().board(), run.unranked()),
        (FREE, &position, Some(Unranked::Known))
    );
}

#[test]
fn a_dead_end_of_a_ranked_game_cannot_be_reviewed() {
    let home = Home::new();
    let mut run = Run::resuming(&home, &with_tiles(&classic(1), ONE_MOVE_FROM_A_DEAD_END));
    run.take([cell(0, 0), cell(0, 1)]);
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    assert!(run.present().is_dead_end() && run.present_mode().name == CLASSIC);
}

#[test]
fn a_cleared_level_is_reviewed_without_a_look_at_the_next() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    let dealt = run.present().dealt().clone();
    run.clear_level_in(1000);
    run.pass_until_due();
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    assert_eq!((review(&run).board(), review(&run).summary.level), (&dealt, 1));
    run.end_detour();
    assert!(run.present().is_covered() && run.unranked().is_none());
}

#[test]
fn leaving_by_another_way_makes_the_game_from_before_the_present_one() {
    let home = Home::new();
    let mut run = run_at_dead_end(&home);
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    run.show(Page::Home);
    assert_eq!((run.present_mode().name, run.can_continue()), (FREE, true));
}

#[test]
fn a_replay_keeps_the_players_time_at_any_speed_with_bombs_and_shuffles() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::new(TileMode::Rush, Difficulty::default(), 1));
    run.take_pairs(1);
    let mut boards = vec![run.present().dealt().clone(), run.present().board().clone()];
    let bomb = Command::Bomb(run.present().board().tiles().next().unwrap().0);
    for command in [bomb, Command::Shuffle] {
        run.pass(2400);
        run.play(command);
        boards.push(run.present().board().clone());
    }
    run.run_out_of_time();

    run.start_detour(ReviewStart::OnShow(Purpose::Replay));
    let mut waits = Vec::new();
    for (position, board) in boards.iter().enumerate().skip(1) {
        let mut ms = 0;
        while review(&run).position() < position {
            ms += run.pass_until_due();
        }
        run.assert_shows(board);
        waits.push(ms);
        ask(&mut run, ReviewInput::SetSpeed(100 << position));
    }
    assert_eq!((waits, run.ms_until_next_change()), (vec![400, 1200, 600], None));
    assert!(run.events.iter().any(|event| matches!(event, Event::Seat(OWN_SEAT, SeatEvent::Replayed(_, None)))));

    for board in boards.iter().rev().skip(1) {
        ask(&mut run, ReviewInput::StepBack);
        run.assert_shows(board);
    }
}

#[test]
fn a_best_time_keeps_its_replay_when_twenty_later_boards_have_ended() {
    let home = Home::new();
    let mut run = Run::start(&home);
    let mut best_board = None;
    for round in 0..22 {
        run.wish(TileStart::Setup(Setup::free(rectangle(4, 4), Shift::None, round)));
        best_board.get_or_insert(run.present().dealt().clone());
        run.clear_level_in(1000 + round);
        run.wait_for_writes();
    }
    let ended = run.profile().ended_boards();
    assert!(ended.len() == 20 && ended.iter().all(|(_, past)| past.summary.outcome == Outcome::Won && past.ms > 1000));

    let (path, _) = run.profile().best_time_record(&BestTime::Free(rectangle(4, 4).into(), Shift::None)).unwrap();
    run.show(Page::Home);
    run.start_detour(ReviewStart::File(path, Purpose::Replay));
    assert_eq!((Some(review(&run).board()), review(&run).timeline().ms), (best_board.as_ref(), 1000));
    run.end_detour();
    assert_eq!(run.page(), Page::Home);
}

#[test]
fn a_ranked_game_waits_paused_after_a_replay_of_another_board() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::None, 1));
    run.clear_level_in(1000);
    run.wish(TileStart::Setup(Setup::classic(None, 1)));
    run.take_pairs(1);
    run.wait_for_writes();
    run.start_detour(ReviewStart::File(run.profile().ended_boards()[0].0.clone(), Purpose::Replay));
    run.pass(60_000);
    run.end_detour();
    assert_eq!((run.is_paused(), run.present().clock().spent_ms, run.unranked()), (true, 0, None));
}

#[test]
fn a_saved_game_that_was_given_up_and_reviewed_sets_no_record_after_load() {
    for is_reviewed in [false, true] {
        let home = Home::new();
        let mut run = Run::on(&home, Setup::free(rectangle(6, 4), Shift::None, 1));
        run.take_pairs(2);
        run.save();
        run.new_game();
        run.answer(true);
        run.wait_for_writes();
        if is_reviewed {
            run.start_detour(ReviewStart::File(run.profile().ended_boards()[0].0.clone(), Purpose::Review));
        }
        run.load();
        assert_eq!(run.unranked(), is_reviewed.then_some(Unranked::Seen));
    }
}

#[test]
fn a_damaged_record_is_named_and_left_as_it_is() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::None, 1));
    run.clear_level_in(1000);
    run.wait_for_writes();
    let path = run.profile().ended_boards()[0].0.clone();
    let mut file = json_in(&path);
    file["log"][0][1] = json!({"match": [[0, 0], [99, 99]]});
    put(&path, file.to_string());

    run.start_detour(ReviewStart::File(path.clone(), Purpose::Replay));
    let fault = Fault::Damaged { cause: Damage::Value("log".into()), kept_as: None };
    assert_eq!((run.present_mode().name, &run.problems()[0].fault), (FREE, &fault));
    assert_eq!((board_in(&path), json_in(&path)), (Err(fault), file));
}

#[test]
fn the_gallery_leads_back_to_where_a_review_began_and_starts_no_clock() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::None, 1));
    run.clear_level_in(1000);
    run.wish(TileStart::Setup(Setup::classic(None, 1)));
    run.take_pairs(1);
    run.wait_for_writes();
    let replay = ReviewStart::File(run.profile().ended_boards()[0].0.clone(), Purpose::Replay);
    run.start_detour(replay.clone());
    run.show(Page::Gallery);
    run.leave_gallery();
    assert_eq!((run.page(), run.present_mode().name, run.is_paused()), (Page::Game, CLASSIC, true));

    run.show(Page::Home);
    run.show(Page::Gallery);
    run.start_detour(replay);
    run.end_detour();
    run.leave_gallery();
    assert_eq!(run.page(), Page::Home);
}

#[test]
fn a_rescue_is_replayed_but_not_judged() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::trail("5-1".parse().unwrap(), 1));
    run.take_pairs(3);
    run.run_out_of_time();
    run.start_detour(ReviewStart::OnShow(Purpose::Review));
    assert_eq!(
        (review(&run).summary.can_be_judged(), review(&run).is_thinking(), review(&run).timeline().moves.len()),
        (false, false, 3)
    );
}

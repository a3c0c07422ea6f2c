//! These tests check which rounds of Duel enter the player's record.

use lianliankan_core::events::Notice;
use lianliankan_core::games::RoomInput;
use lianliankan_core::games::room::{RoomStart, Stage};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::net::Network;
use lianliankan_core::room::{Invitation, Room, person};
use lianliankan_core::rules::ranking::Unranked;
use lianliankan_core::rules::round::{Edit, Kind, Level, Member, PlayerId, Rating};
use lianliankan_core::rules::tile_game::Setup;
use serde_json::json;

use crate::duel::{
    DUEL, OPEN, address_and_code, ask, duel, host_and_guest, in_lobby, racing, until, win_at_a_persons_pace,
};
use crate::home::{Home, put};
use crate::patience::eventually;
use crate::run::*;

const PEOPLE: &str = "duel-people";

/// Returns the numbers of rounds played and won.
fn record(run: &Run, name: &str) -> (u64, u64) {
    let tally = run.profile().statistics.total(name);
    (tally.games, tally.wins)
}

#[test]
fn the_rounds_of_a_seed_are_not_counted_even_after_a_restart() {
    let home = Home::new();
    let mut run = Run::open(&home, Some(&RoomStart::Round { kind: Kind::Duel, seed: Some(5) }));
    run.pass(3000);
    win_at_a_persons_pace(&mut run);
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3500);
    run.quit();
    let mut run = Run::start(&home);
    run.set_paused(false);
    assert_eq!(run.unranked(), Some(Unranked::Known));
    win_at_a_persons_pace(&mut run);
    assert_eq!(record(&run, DUEL), (0, 0));
}

#[test]
fn a_round_that_was_rehearsed_is_played_and_not_won() {
    let home = Home::new();
    let mut run = racing(&home, &[Level::Beginner], 1);
    run.wish(TileStart::Setup(Setup::from_code(run.present().code().unwrap())));
    run.choose(DUEL);
    win_at_a_persons_pace(&mut run);
    assert_eq!((run.unranked(), record(&run, DUEL)), (Some(Unranked::Seen), (1, 0)));
}

#[test]
fn a_round_that_one_window_has_lost_cannot_be_won_in_another() {
    let home = Home::new();
    let mut first = racing(&home, &[Level::Master], 1);
    first.take_pairs(1);
    first.wait_for_writes();
    let mut second = Run::start(&home);
    first.pass(31_000);
    first.wait_for_writes();
    second.set_paused(false);
    assert_eq!((second.notices(), second.can_continue()), (vec![Notice::EndedElsewhere], false));
    assert_eq!(record(&second, "duel-master"), (1, 0));
}

#[test]
fn a_seat_that_went_out_does_not_win_with_its_team() {
    let home = Home::new();
    let choices = json!({"rivals": ["beginner", "master"], "teams": true, "props": false});
    put(&home.folders.settings(), json!({"duel": choices}).to_string());
    let mut run = Run::open(&home, Some(&RoomStart::Round { kind: Kind::Duel, seed: None }));
    run.pass(34_000);
    assert!(duel(&run).stage() == Stage::Result && duel(&run).is_on_winning_side());
    assert_eq!((record(&run, DUEL), duel(&run).seat_view(0).unwrap().member.wins), ((1, 0), 0));
}

#[test]
fn a_round_that_is_given_up_without_a_move_is_lost_unless_it_had_not_started() {
    let home = Home::new();
    let mut run = racing(&home, &[Level::Master], 1);
    run.pass(9000);
    run.new_game();
    assert_eq!(run.asked_about(), Some(DUEL));
    run.answer(true);
    run.new_game();
    assert_eq!((run.asked_about(), record(&run, "duel-master")), (None, (1, 0)));
}

#[test]
fn a_freeze_gives_no_time_to_think_against_the_computer() {
    let home = Home::new();
    let mut run = racing(&home, &[Level::Master], 1);
    run.pass_frozen(15_000);
    assert!(duel(&run).seat_view(1).unwrap().tiles_left < 76);
}

#[test]
fn a_host_that_was_frozen_or_cut_off_has_no_result() {
    for is_frozen in [true, false] {
        let homes = [Home::new(), Home::new()];
        let mut runs = host_and_guest(&homes);
        runs[0].take_pairs(1);
        runs[1].take_pairs(8);
        until(&mut runs, |runs| duel(&runs[0]).seat_view(1).unwrap().tiles_left == 64);
        let [host, guest] = &mut runs;
        network().set_up(false);
        eventually("the guest gives the host up", || {
            guest.pass(3000);
            !duel(guest).room().is_live()
        });
        if is_frozen {
            host.pass_frozen(18_000);
        }
        while duel(host).stage() == Stage::Playing {
            host.pass(500);
        }
        assert!(duel(host).round().unwrap().winner().is_none());
        assert_eq!((record(host, DUEL), record(guest, DUEL)), ((0, 0), (0, 0)));
        network().set_up(true);
    }
}

#[test]
fn a_round_in_which_no_one_moves_has_no_result() {
    let homes = [Home::new(), Home::new()];
    let mut runs = host_and_guest(&homes);
    eventually("a seat is out", || {
        for run in &mut runs {
            run.pass(500);
        }
        runs.iter().all(|run| duel(run).stage() == Stage::Result)
    });
    for run in &runs {
        assert_eq!((duel(run).round().unwrap().winner().is_some(), record(run, DUEL)), (false, (0, 0)));
    }
}

#[test]
fn quitting_or_leaving_a_round_with_people_gives_it_up() {
    let ways: [fn(&mut Run); 2] = [Run::close, |run| ask(run, RoomInput::Leave)];
    for (side, way_out) in [0, 1].into_iter().flat_map(|side| ways.map(|way| (side, way))) {
        let homes = [Home::new(), Home::new()];
        let mut runs = host_and_guest(&homes);
        let run = &mut runs[side];
        run.prepare_to_quit();
        assert_eq!((run.is_in_live_round(), record(run, PEOPLE)), (true, (0, 0)));
        way_out(run);
        run.wait_for_writes();
        assert_eq!(record(&Run::start(&homes[side]), PEOPLE), (1, 0));
    }
}

#[test]
fn a_board_that_is_cleared_faster_than_a_person_can_enters_no_record() {
    let homes = [Home::new(), Home::new()];
    let mut runs = host_and_guest(&homes);
    runs[1].take_pairs(40);
    until(&mut runs, |runs| runs.iter().all(|run| duel(run).stage() == Stage::Result));
    for run in &runs {
        assert_eq!(
            (duel(run).round().unwrap().winner().is_some(), duel(run).has_result(), record(run, DUEL)),
            (true, false, (0, 0))
        );
    }
}

#[test]
fn a_seat_that_the_computer_plays_from_another_program_counts_as_the_computer() {
    let home = Home::new();
    let mut run = in_lobby(&home, "127.0.0.1:0");
    ask(&mut run, OPEN);
    let [address, code] = address_and_code(&run);
    let invitation = Invitation::by_code(&address, &code);
    let transport = network().connect(invitation.route.clone(), std::sync::Arc::new(|| ()));
    let mut computer = Room::join(invitation, &Member { pace_ms: Some(3000), ..person("Computer", 0) }, transport);
    eventually("the round begins", || {
        computer.pass(50);
        computer.set_ready(true);
        ask(&mut run, RoomInput::Ready(true));
        duel(&run).stage() != Stage::Lobby
    });
    run.pass(3000);
    run.close();
    assert_eq!((record(&run, "duel-casual"), record(&run, PEOPLE)), ((1, 0), (0, 0)));
}

#[test]
fn rounds_that_count_move_the_rating_and_it_is_stored() {
    let home = Home::new();
    let mut run = racing(&home, &[Level::Casual], 1);
    win_at_a_persons_pace(&mut run);
    assert_eq!(run.profile().rooms.rating, Rating(835));
    ask(&mut run, RoomInput::Ready(true));
    run.pass(4000);
    run.new_game();
    run.answer(true);
    run.quit();
    assert_eq!(Run::start(&home).profile().rooms.rating, Rating(829));
}

#[test]
fn a_round_with_a_head_start_enters_no_record_against_a_level_and_moves_no_rating() {
    let home = Home::new();
    let mut run = in_lobby(&home, "127.0.0.1:0");
    ask(&mut run, RoomInput::Edit(Edit::SetHeadStart(PlayerId::HOST, 12)));
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3000);
    assert_eq!(run.present().pairs_left(), 28);
    win_at_a_persons_pace(&mut run);
    assert_eq!((record(&run, DUEL), record(&run, "duel-beginner")), ((1, 1), (0, 0)));
    assert_eq!(run.profile().rooms.rating, Rating::default());
}

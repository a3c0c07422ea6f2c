//! Opening a room to the internet and joining one: what is asked first, and what is kept for coming back.

use lianliankan_core::events::{Event, RoomEvent};
use lianliankan_core::games::room::{QuestionKind, Stage};
use lianliankan_core::games::{AccessInput, RoomInput, SeatInput};
use lianliankan_core::net::RoomError;
use lianliankan_core::rules::round::Edit;
use lianliankan_core::rules::tile_game::{Command, Prop};

use crate::duel::{DUEL, OPEN, address_and_code, ask, duel, host_and_guest, in_lobby, in_one_room, until};
use crate::home::{Home, put};
use crate::memory_network::PUBLIC_RELAY;
use crate::run::*;

const OWN_RELAY: &str = "https://own.relay.test/";

fn access(run: &mut Run, input: AccessInput) {
    ask(run, RoomInput::Access(input));
}

fn question(run: &Run) -> Option<(QuestionKind, String)> {
    duel(run).question.as_ref().map(|question| (question.kind, question.relays[0].to_string()))
}

fn lobby(home: &Home) -> Run {
    let mut run = Run::start(home);
    run.choose(DUEL);
    run
}

fn set_relay(run: &mut Run, relay: &'static str) {
    run.change_settings(|settings| settings.relay = relay.parse().ok());
    access(run, AccessInput::RelayChanged);
}

/// Invites friends, agreeing if asked, and returns the invite.
fn invite_friends(run: &mut Run) -> String {
    access(run, AccessInput::InviteFriends);
    access(run, AccessInput::Answer(true));
    let invite =
        |event: Event| if let Event::Room(RoomEvent::InviteReady(invite)) = event { Some(invite) } else { None };
    run.events.drain(..).find_map(invite).unwrap().to_string()
}

#[test]
fn a_host_is_told_of_each_relay_once_and_nothing_is_sent_before_it_agrees() {
    let home = Home::new();
    let mut run = lobby(&home);
    access(&mut run, AccessInput::InviteFriends);
    assert_eq!(question(&run), Some((QuestionKind::Host, PUBLIC_RELAY.into())));
    access(&mut run, AccessInput::Answer(false));
    assert_eq!((question(&run), network().transport_count()), (None, 0));
    let invite = invite_friends(&mut run);
    assert_eq!(invite_friends(&mut run), invite);
    run.quit();

    let mut run = lobby(&home);
    access(&mut run, AccessInput::InviteFriends);
    assert!(question(&run).is_none() && duel(&run).room().invite().unwrap().to_string() != invite);
    ask(&mut run, RoomInput::Leave);
    set_relay(&mut run, OWN_RELAY);
    access(&mut run, AccessInput::InviteFriends);
    assert_eq!((question(&run), network().transport_count()), (Some((QuestionKind::Host, OWN_RELAY.into())), 0));
}

#[test]
fn a_guest_is_asked_every_time_about_a_relay_that_is_neither_public_nor_its_own() {
    let homes = [Home::new(), Home::new()];
    let mut runs = homes.each_ref().map(lobby);
    set_relay(&mut runs[0], OWN_RELAY);
    let text = format!("Come and play: {}!", invite_friends(&mut runs[0]));
    for is_own_relay in [false, false, true] {
        if is_own_relay {
            set_relay(&mut runs[1], OWN_RELAY);
        }
        access(&mut runs[1], AccessInput::JoinByText(text.clone()));
        let kind = if is_own_relay { QuestionKind::Join } else { QuestionKind::UnknownRelay };
        assert_eq!((question(&runs[1]), network().transport_count()), (Some((kind, OWN_RELAY.into())), 1));
        access(&mut runs[1], AccessInput::Answer(true));
        until(&mut runs, |runs| duel(&runs[1]).seated().len() == 2);
        ask(&mut runs[1], RoomInput::Leave);
        until(&mut runs, |runs| duel(&runs[0]).seated().len() == 1);
    }
}

#[test]
fn a_relay_that_does_not_answer_leaves_the_lobby_or_the_home_networks_room_as_it_was() {
    let home = Home::new();
    let mut run = in_lobby(&home, "127.0.0.1:0");
    network().set_relay_up(false);
    for (is_open, seats) in [(false, 4), (true, 1)] {
        if is_open {
            ask(&mut run, OPEN);
            assert_eq!(duel(&run).error, None);
        }
        access(&mut run, AccessInput::InviteFriends);
        access(&mut run, AccessInput::Answer(true));
        let game = duel(&run);
        assert_eq!((game.error, game.is_inviting()), (Some(RoomError::NoRelay), false));
        assert_eq!((game.room().is_live(), game.seated().len()), (is_open, seats));
    }
}

#[test]
fn a_guest_that_starts_again_rejoins_its_round_and_one_that_leaves_keeps_no_ticket() {
    let homes = [Home::new(), Home::new()];
    let mut runs = host_and_guest(&homes);
    runs[1].take_pairs(3);
    until(&mut runs, |runs| duel(&runs[0]).seat_view(1).unwrap().pairs == 3);
    runs[1].wait_for_writes();
    network().set_up(false);
    runs[1] = lobby(&homes[1]);
    network().set_up(true);
    access(&mut runs[1], AccessInput::Rejoin);
    until(&mut runs, |runs| duel(&runs[1]).stage() == Stage::Playing);
    assert_eq!((runs[1].present().pairs_left(), duel(&runs[1]).is_watching()), (37, false));
    runs[1].take_pairs(1);
    until(&mut runs, |runs| duel(&runs[0]).seat_view(1).unwrap().pairs == 4);
    ask(&mut runs[1], RoomInput::Leave);
    assert_eq!(runs[1].profile().rooms.ticket, None);
}

#[test]
fn a_watcher_follows_any_seat_can_do_nothing_there_and_gets_no_record() {
    let homes = [Home::new(), Home::new()];
    let mut runs = [in_lobby(&homes[0], "127.0.0.1:0"), lobby(&homes[1])];
    for input in [OPEN, RoomInput::Edit(Edit::AddRival), RoomInput::Ready(true)] {
        ask(&mut runs[0], input);
    }
    runs[0].pass(3000);
    runs[0].take_pairs(10);
    let [address, code] = address_and_code(&runs[0]);
    access(&mut runs[1], AccessInput::JoinByCode { address, code });
    until(&mut runs, |runs| duel(&runs[1]).stage() == Stage::Playing);
    let watcher = &mut runs[1];
    assert!(duel(watcher).is_watching() && !watcher.own_seat().is_hidden() && !watcher.own_seat().can(Command::Hint));
    for cell in watcher.present().winning_pair().unwrap() {
        watcher.select(cell);
    }
    watcher.input(SeatInput::Use(Prop::Shuffle));
    assert_eq!((watcher.present().pairs_left(), watcher.own_seat().pointer.selected), (30, None));
    ask(watcher, RoomInput::Aim(Some(1)));
    assert!(duel(watcher).seat_view(0).unwrap().member.rival.is_some() && watcher.present().pairs_left() > 30);

    runs[0].pass(9000);
    let pairs_left = runs[0].present().pairs_left();
    runs[0].take_pairs(pairs_left);
    until(&mut runs, |runs| duel(&runs[1]).stage() == Stage::Result);
    assert_eq!(runs.each_ref().map(|run| run.profile().statistics.total(DUEL).games), [1, 0]);
}

#[test]
fn phrases_can_be_muted() {
    let homes = [Home::new(), Home::new()];
    let mut runs = in_one_room(&homes);
    let heard =
        |run: &Run| run.events.iter().filter(|event| matches!(event, Event::Room(RoomEvent::Said { .. }))).count();
    runs[0].change_settings(|settings| settings.mute_phrases = true);
    ask(&mut runs[1], RoomInput::Say(4));
    ask(&mut runs[0], RoomInput::Say(2));
    until(&mut runs, |runs| heard(&runs[1]) == 2);
    assert_eq!(heard(&runs[0]), 1);
}

#[test]
fn a_relay_setting_that_cannot_be_read_brings_the_question_back() {
    let home = Home::new();
    put(
        &home.folders.settings(),
        serde_json::json!({"relay": "own.test", "accepted_relays": [PUBLIC_RELAY]}).to_string(),
    );
    let mut run = lobby(&home);
    access(&mut run, AccessInput::InviteFriends);
    assert_eq!((question(&run), network().transport_count()), (Some((QuestionKind::Host, PUBLIC_RELAY.into())), 0));
}

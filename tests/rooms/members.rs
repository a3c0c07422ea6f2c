//! A room that people stay in: names, watching, coming back, phrases, maps and the change of kind.

use lianliankan_core::net::{Network, RoomError};
use lianliankan_core::room::{Invitation, Update};
use lianliankan_core::rules::board::Shape;
use lianliankan_core::rules::round::{Edit, Exit, Kind, PlayerId};

use crate::harness::{Party, invitation, no_wake};
use crate::memory_network::PUBLIC_RELAY;

fn names(party: &Party, window: usize) -> Vec<&str> {
    party.windows[window].lineup().everyone().map(|member| member.name.as_str()).collect()
}

fn win_round(party: &mut Party, window: usize) {
    while party.windows[window].room.state().is_running() {
        party.windows[window].take_pair();
        party.pass(200);
    }
    party.settle();
}

fn ended_with(party: &Party, window: usize) -> Option<RoomError> {
    if let Some(&Update::Ended(error)) = party.windows[window].updates.last() { Some(error) } else { None }
}

#[test]
fn each_name_is_visible_and_unlike_the_others() {
    let typed =
        ["Bob", "Bob", "You", "\u{202e}nimda", "\u{200b}", "b\u{43e}b", "Player 6", "Bao", "\u{3164}\u{200d}", "小明"];
    let party = Party::of(Kind::Duel, &typed);
    let expected = ["Host", "Bob", "Bob 2", "You 2", "nimda", "", "b\u{43e}b 3", "", "Bao 2", "", "小明"];
    assert_eq!((names(&party, 0), names(&party, 10)), (expected.to_vec(), expected.to_vec()));
}

#[test]
fn a_name_and_a_face_can_change_in_the_room() {
    let mut party = Party::of(Kind::Duel, &["Mei", "Bo"]);
    let family = "👨\u{200d}👩\u{200d}👧";
    party.windows[1].room.set_profile(family.into(), 13);
    party.windows[2].room.set_profile("HOST".into(), 0);
    party.settle();
    assert_eq!(names(&party, 2), ["Host", family, "HOST 2"]);
    assert_eq!(party.windows[2].lineup().members[1].face, 13);
}

#[test]
fn whoever_comes_in_a_round_watches_it_and_may_sit_for_the_next() {
    let mut party = Party::of(Kind::Duel, &["Mei"]);
    party.start_round();
    party.windows[1].take_pair();
    let late = party.join(invitation(), "Late");
    let local = party.windows[late].local();
    assert_eq!((local.own_seat, local.board(1).tiles_left(), local.has_result()), (None, 78, false));
    party.windows[late].room.sit(true);
    win_round(&mut party, 1);
    assert_eq!(party.windows[late].local().round.winner(), Some(1));

    party.windows[0].room.sit(false);
    party.start_round();
    let seats: Vec<_> = party.windows.iter().map(|window| window.local().own_seat).collect();
    assert_eq!(seats, [None, Some(0), Some(1)]);
    win_round(&mut party, late);
    assert_eq!(party.windows[0].lineup().members.iter().map(|member| member.wins).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn computer_players_alone_begin_no_round() {
    let mut party = Party::of(Kind::Duel, &[]);
    for edit in [Edit::AddRival, Edit::AddRival] {
        party.windows[0].room.edit(edit);
    }
    party.windows[0].room.sit(false);
    party.settle();
    assert!(party.windows[0].room.state().local.is_none());
}

#[test]
fn a_guest_that_is_killed_in_a_round_gets_its_seat_and_board_back() {
    let mut party = Party::of(Kind::Duel, &["Mei"]);
    party.start_round();
    party.windows[1].take_pair();
    party.settle();
    let ticket = party.kill(1);
    let back = party.join(invitation().with_ticket(Some(&ticket)), "Another Name");
    party.pass(3000);
    assert_eq!((names(&party, 0), party.windows[back].local().own_seat), (vec!["Host", "Mei"], Some(1)));
    assert_eq!(party.windows[back].local().board(1).tiles_left(), 78);
    win_round(&mut party, back);
    assert_eq!(party.windows[0].local().round.winner(), Some(1));
}

#[test]
fn a_guest_that_is_long_gone_comes_back_with_its_name_and_tally_and_plays_on_together() {
    let mut party = Party::of(Kind::Duel, &["Mei"]);
    party.start_round();
    win_round(&mut party, 1);
    party.windows[0].room.edit(Edit::SetKind(Kind::Together));
    party.start_round();
    let ticket = party.kill(1);
    party.pass(20_000);
    assert_eq!((names(&party, 0), party.windows[0].local().round.seats()[1].exit), (vec!["Host"], Some(Exit::Gone)));
    assert!(party.windows[0].room.state().is_running());

    let back = party.join(Invitation::by_ticket(ticket), "");
    let member = party.windows[back].room.state().own_member().unwrap();
    assert_eq!((member.name.as_str(), member.wins), ("Mei", 1));
    party.windows[back].take_pair();
    party.settle();
    assert_eq!(party.windows[0].local().round.seats()[1].pairs, 1);
}

#[test]
fn a_second_copy_with_the_same_ticket_leaves_the_first_its_seat() {
    let mut party = Party::of(Kind::Duel, &["Mei"]);
    let ticket = party.windows[1].ticket();
    party.join(invitation().with_ticket(Some(&ticket)), "Bo");
    let without_code = party.join(Invitation::by_ticket(ticket), "Kim");
    party.pass(3000);
    assert_eq!(names(&party, 1), ["Host", "Mei", "Bo"]);
    assert_eq!((ended_with(&party, 1), ended_with(&party, without_code)), (None, Some(RoomError::SeatInUse)));
}

#[test]
fn removing_a_guest_changes_the_code_and_the_invite_and_the_others_stay() {
    let mut party = Party::of(Kind::Duel, &["Mei", "Pest"]);
    let transport = party.network.listen_through(vec![PUBLIC_RELAY.parse().unwrap()], no_wake());
    party.windows[0].room.open_to_internet(transport);
    let old_invite = Invitation::by_invite(party.windows[0].room.invite().unwrap());
    let ticket = party.windows[2].ticket();
    party.windows[0].room.edit(Edit::Remove(PlayerId(3)));
    party.settle();
    assert_eq!(ended_with(&party, 2), Some(RoomError::Removed));
    for (invitation, error) in [
        (invitation().with_ticket(Some(&ticket)), RoomError::WrongCode),
        (old_invite, RoomError::OldInvite),
        (Invitation::by_ticket(ticket), RoomError::Removed),
    ] {
        let window = party.join(invitation, "Pest");
        assert_eq!(ended_with(&party, window), Some(error));
    }
    party.network.break_connection(0, true);
    party.join(Invitation::by_invite(party.windows[0].room.invite().unwrap()), "Friend");
    assert_eq!((names(&party, 1), party.windows[1].room.is_cut_off()), (vec!["Host", "Mei", "Friend"], false));
}

#[test]
fn a_seat_says_one_phrase_in_two_seconds() {
    let mut party = Party::of(Kind::Duel, &["Mei", "Bo"]);
    for (phrase, then_ms) in [(200, 100), (1, 1000), (2, 1100), (3, 200)] {
        party.windows[1].room.say(phrase);
        party.pass(then_ms);
    }
    for window in &party.windows {
        let said: Vec<_> = window.updates.iter().filter(|update| matches!(update, Update::Said(..))).collect();
        assert_eq!(said, [&Update::Said(PlayerId(2), 1), &Update::Said(PlayerId(2), 3)]);
    }
}

#[test]
fn the_hosts_own_map_travels_as_cells_even_at_the_largest_size() {
    let largest = format!("{}\n", "x".repeat(30)).repeat(16);
    for kind in [Kind::Duel, Kind::Together] {
        for map in ["xx.xx\nxoxox\n.xxx.\n", &largest] {
            let shape = Shape::parse(map.as_bytes()).unwrap();
            let mut party = Party::of(kind, &["Mei"]);
            party.windows[0].room.edit(Edit::SetOwnMap(shape.clone()));
            party.start_round();
            let [at_host, at_guest] = [0, 1].map(|window| party.windows[window].local().board(1).game().board());
            assert_eq!((at_host, at_guest.tile_count()), (at_guest, shape.tile_count()));
        }
    }
}

#[test]
fn a_name_that_can_take_no_number_is_dropped_for_the_second_who_gives_it() {
    let name = format!("a{}", "\u{600}".repeat(24));
    let party = Party::of(Kind::Duel, &[&name, &name, &name]);
    assert_eq!(names(&party, 0), ["Host", &name, "a", ""]);
}

#[test]
fn the_seat_of_one_who_has_lost_the_connection_is_kept_until_the_round_ends() {
    let mut party = Party::of(Kind::Together, &["A", "B", "C", "D", "E", "Watcher"]);
    party.start_round();
    let ticket = party.kill(1);
    party.pass(16_000);
    party.windows[5].room.sit(true);
    party.settle();
    party.join(Invitation::by_ticket(ticket), "");
    assert_eq!(names(&party, 0), ["Host", "B", "C", "D", "E", "A", "Watcher"]);
}

//! Whatever a host does, its guest is told why the room has ended, does not hang, and writes no false record.

use lianliankan_core::net::RoomError;
use lianliankan_core::room::{Update, person};
use lianliankan_core::rules::round::{Options, Round};
use serde_json::{Value, json};

use crate::attacks::throw;
use crate::field::{people, round_of, take_pairs, wait_until};
use crate::harness::{Peer, Window, invitation};
use crate::memory_network::MemoryNetwork;

fn called() -> (Window, Peer) {
    let network = MemoryNetwork::default();
    let mut host = Peer::listening(&network);
    let mut guest = Window::guest(&network, invitation(), &person("Guest", 0));
    guest.told(&mut host, "hello");
    (guest, host)
}

fn lineup() -> Value {
    let mut lineup = json!(people(2, Options::default()));
    lineup["type"] = "lineup".into();
    lineup
}

fn welcomed() -> (Window, Peer) {
    let (mut guest, mut host) = called();
    host.say(json!({"type": "welcome", "seat": Peer::KEY}));
    host.say(lineup());
    guest.pass(0);
    (guest, host)
}

fn announce(round: &Round, ms: u64) -> Value {
    json!({"type": "round", "ms": ms, "entries": 0, "config": round.config()})
}

fn racing() -> (Window, Peer) {
    let (mut guest, mut host) = welcomed();
    host.say(announce(&round_of(2, 1), 3000));
    guest.pass(0);
    (guest, host)
}

#[track_caller]
fn ends_with(guest: &mut Window, error: RoomError) {
    guest.pass(0);
    assert_eq!((guest.updates.last(), guest.room.ms_until_next_change()), (Some(&Update::Ended(error)), None));
}

#[test]
fn what_is_no_room_is_named_and_what_a_later_release_adds_is_skipped() {
    for (bytes, error) in [
        (&b"SSH-2.0-OpenSSH_9.2\r\n"[..], RoomError::NotARoom),
        (br#"{"type": "entries", "entries": []}"#, RoomError::NotARoom),
        (br#"{"type": "bye", "why": "full", "text": "<b>"}"#, RoomError::Full),
        (br#"{"type": "bye", "why": "bedtime"}"#, RoomError::Closed),
    ] {
        let (mut guest, mut host) = called();
        host.say(json!({"type": "fireworks", "colour": "red"}));
        guest.pass(0);
        assert!(!guest.room.has_ended());
        host.write(bytes);
        ends_with(&mut guest, error);
    }
    let (mut guest, _mute) = called();
    guest.pass(12_000);
    ends_with(&mut guest, RoomError::NoAnswer);
}

#[test]
fn a_log_or_a_round_that_is_not_legal_ends_the_room() {
    let entries = |entry| json!({"type": "entries", "entries": [entry]});
    let open_pair = round_of(2, 1).board_of(1).game().winning_pair();
    let mut one_seat = announce(&round_of(2, 1), 0);
    one_seat["config"]["number"] = 2.into();
    one_seat["config"]["members"].as_array_mut().unwrap().pop();
    for message in [
        entries(json!({"at": 0, "seat": 0, "act": {"ms": 0, "action": "freeze"}})),
        entries(json!({"at": 0, "seat": 7, "out": "idle"})),
        // The move is legal, but the guest never made it.
        entries(json!({"at": 0, "seat": 1, "act": {"ms": 0, "action": {"match": open_pair}}})),
        announce(&round_of(2, 1), 0),
        one_seat,
    ] {
        let (mut guest, mut host) = racing();
        host.say(message);
        ends_with(&mut guest, RoomError::NotARoom);
    }
}

#[test]
fn a_match_counts_at_once_and_is_sent_again_after_a_lost_connection() {
    let (mut guest, mut host) = racing();
    guest.take_pair();
    assert_eq!(guest.local().board(1).tiles_left(), 78);
    let sent = guest.told(&mut host, "actions");
    host.hang_up();
    guest.pass(0);
    assert!(guest.room.is_cut_off());
    guest.pass(250);
    assert_eq!(guest.told(&mut host, "hello")["resumes"], json!({"round": 1, "entries": 0}));
    host.say(json!({"type": "welcome", "seat": Peer::KEY}));
    assert_eq!((guest.told(&mut host, "actions"), guest.room.is_cut_off()), (sent, false));
}

#[test]
fn a_host_that_falls_silent_is_tried_again_and_given_up_after_15_seconds() {
    let (mut guest, _host) = racing();
    guest.pass(4000);
    assert_eq!(guest.updates.last(), Some(&Update::Connection { is_lost: true }));
    guest.pass(10_999);
    assert!(!guest.room.has_ended());
    guest.pass(1);
    ends_with(&mut guest, RoomError::HostGone);
}

#[test]
fn attacks_that_were_held_up_still_give_their_warning_and_their_safe_time() {
    let (mut guest, mut host) = welcomed();
    let mut played = round_of(2, 3);
    for _ in 0..2 {
        throw(&mut played, 0, 0, None);
    }
    host.say(announce(&played, 23_000));
    host.say(json!({"type": "entries", "entries": played.log()}));
    guest.pass(0);
    guest.pass(12_000);
    let [first, second] = played.seats()[1].attacks[..] else { panic!("two attacks were thrown") };
    let landed: Vec<u64> = guest.local().board(1).actions().iter().map(|timed| timed.ms).collect();
    assert_eq!(landed, [21_000, 21_000 + second.lands_at - first.lands_at]);
}

#[test]
fn a_loss_counts_only_if_the_guest_was_ready_and_the_time_has_really_passed() {
    let mut lost = round_of(2, 1);
    take_pairs(&mut lost, 0, 5000, 1);
    wait_until(&mut lost, 30_000);
    for (is_ready, waited_ms, has_result) in [(true, 33_000, true), (false, 33_000, false), (true, 2000, false)] {
        let (mut guest, mut host) = welcomed();
        guest.room.set_ready(is_ready);
        host.say(announce(&lost, 0));
        guest.pass(0);
        for _ in 0..waited_ms / 1000 {
            host.say(json!({"type": "ping"}));
            guest.pass(1000);
        }
        host.say(json!({"type": "entries", "entries": lost.log()}));
        guest.pass(0);
        assert_eq!((guest.local().round.winner(), guest.local().has_result()), (Some(0), has_result));
    }
}

#[test]
fn a_round_that_comes_with_the_guests_moves_already_in_it_has_no_result() {
    let mut forged = round_of(2, 1);
    take_pairs(&mut forged, 1, 1000, 39);
    let (mut guest, mut host) = welcomed();
    guest.room.set_ready(true);
    host.say(json!({"type": "round", "ms": 4000, "entries": 39, "config": forged.config()}));
    host.say(json!({"type": "entries", "entries": forged.log()}));
    guest.pass(0);
    assert_eq!((guest.local().board(1).tiles_left(), guest.local().has_result()), (2, false));
}

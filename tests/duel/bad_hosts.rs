//! Whatever a host does, its guest is told why the room has ended, and does not hang.

use std::net::TcpListener;

use lianliankan_core::net::Trouble;
use lianliankan_core::room::News;
use lianliankan_core::rules::duel::{Action, Options, RoundConfig};
use serde_json::{Value, json};

use crate::attacks::throw;
use crate::field::{people, round_of, take_pairs, wait_until};
use crate::peer::{Peer, Watched};

fn called() -> (Watched, Peer, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = Watched::guest(listener.local_addr().unwrap());
    (guest, Peer::on(listener.accept().unwrap().0), listener)
}

fn round(seats: usize) -> Value {
    json!({"type": "round", "ms": 3000, "terms": RoundConfig::of_next_round(&people(seats, Options::default()), 1)})
}

fn racing() -> (Watched, Peer, TcpListener) {
    let (mut guest, mut host, listener) = called();
    host.say(json!({"type": "welcome", "id": 2, "token": 9}));
    host.say(round(2));
    guest.until("the round begins", |guest| guest.room.table().is_racing());
    (guest, host, listener)
}

#[track_caller]
fn ends_with(guest: &mut Watched, trouble: Trouble) {
    guest.until("the room ends", |guest| guest.room.has_ended());
    assert_eq!((guest.news.last(), guest.room.ms_until_next_change()), (Some(&News::Ended(trouble)), None));
}

#[test]
fn what_is_no_room_of_this_version_is_named() {
    for (bytes, trouble) in [
        (&b"SSH-2.0-OpenSSH_9.2\r\n"[..], Trouble::NotARoom),
        (b"{\"version\":7,\"type\":\"new\"}\n", Trouble::OtherVersion),
        (b"{\"version\":1,\"type\":\"bye\",\"why\":\"full\",\"text\":\"<b>\"}\n", Trouble::Full),
    ] {
        let (mut guest, mut host, _) = called();
        host.write(bytes);
        ends_with(&mut guest, trouble);
    }
    let (mut guest, _mute, _) = called();
    guest.pass(6000);
    ends_with(&mut guest, Trouble::NoAnswer);
}

#[test]
fn a_log_or_a_round_that_is_not_legal_ends_the_room() {
    let entries = |entry| json!({"type": "entries", "entries": [entry]});
    for message in [
        entries(json!({"at": 0, "seat": 0, "act": {"ms": 0, "action": "hint"}})),
        entries(json!({"at": 0, "seat": 7, "out": "idle"})),
        round(2),
    ] {
        let (mut guest, mut host, _) = racing();
        host.say(message);
        ends_with(&mut guest, Trouble::NotARoom);
    }
    let (mut guest, mut host, _) = called();
    host.say(json!({"type": "welcome", "id": 1, "token": 9}));
    host.say(round(1));
    ends_with(&mut guest, Trouble::NotARoom);
}

#[test]
fn a_match_counts_at_once_and_is_sent_again_after_a_lost_connection() {
    let (mut guest, mut host, listener) = racing();
    guest.room.act(Action::Match(guest.race().ahead.game().winning_pair().unwrap()));
    assert_eq!(guest.race().lane(1).tiles_left(), 78);
    guest.pass(50);
    let sent = guest.tells(&mut host, "acts");
    drop(host);
    guest.until("the loss is seen", |guest| guest.room.is_cut_off());
    guest.pass(250);
    let mut host = Peer::on(listener.accept().unwrap().0);
    assert_eq!(guest.tells(&mut host, "hello")["token"], 9);
    host.say(json!({"type": "welcome", "id": 2, "token": 9}));
    assert_eq!((guest.tells(&mut host, "acts"), guest.room.is_cut_off()), (sent, false));
}

#[test]
fn a_host_that_falls_silent_is_tried_again_and_given_up_after_15_seconds() {
    let (mut guest, _host, _listener) = racing();
    guest.pass(4000);
    assert_eq!(guest.news.last(), Some(&News::Connection { is_lost: true }));
    guest.pass(10_999);
    assert!(!guest.room.has_ended());
    guest.pass(1);
    ends_with(&mut guest, Trouble::HostGone);
}

#[test]
fn attacks_that_were_held_up_still_give_their_warning_and_their_safe_time() {
    let (mut guest, mut host, _) = called();
    let mut played = round_of(2, 3);
    for _ in 0..2 {
        _ = throw(&mut played, 0, 0, None);
    }
    host.say(json!({"type": "welcome", "id": 2, "token": 9}));
    host.say(json!({"type": "round", "ms": 13_000, "terms": played.config()}));
    host.say(json!({"type": "entries", "entries": played.log()}));
    guest.until("it has the log", |guest| guest.news.iter().any(|news| matches!(news, News::Thrown(_))));
    guest.pass(8000);
    assert_eq!(guest.race().ahead.actions().iter().map(|act| act.ms).collect::<Vec<_>>(), [11_000, 17_000]);
}

#[test]
fn a_loss_counts_only_if_the_guest_was_ready_and_the_time_has_really_passed() {
    let mut lost = round_of(2, 1);
    take_pairs(&mut lost, 0, 5000, 1);
    wait_until(&mut lost, 30_000);
    for (is_ready, waited_ms, has_result) in [(true, 33_000, true), (false, 33_000, false), (true, 2000, false)] {
        let (mut guest, mut host, _) = called();
        host.say(json!({"type": "welcome", "id": 2, "token": 9}));
        guest.room.set_ready(is_ready);
        host.say(json!({"type": "round", "ms": 0, "terms": lost.config()}));
        guest.until("the round begins", |guest| guest.room.table().is_racing());
        for _ in 0..waited_ms / 1000 {
            host.say(json!({"type": "lineup", "members": lost.config().members, "rounds": 1, "last_id": 2}));
            guest.news.clear();
            guest.until("the host is heard", |guest| guest.news.contains(&News::Lineup));
            guest.pass(1000);
        }
        host.say(json!({"type": "entries", "entries": lost.log()}));
        guest.until("the round is over", |guest| guest.race().round.is_over());
        assert_eq!((guest.race().round.winner(), guest.race().has_result()), (Some(0), has_result));
    }
}

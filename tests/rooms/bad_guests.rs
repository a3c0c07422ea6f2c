//! Whatever a guest does, it is told why it must go, and the room goes on.

use lianliankan_core::net::{Code, Credential, SeatKey};
use lianliankan_core::room::Update;
use lianliankan_core::rules::round::{Edit, Exit, Kind, Options};
use serde_json::{Value, json};

use crate::field::people;
use crate::harness::{CODE, Peer, Window};
use crate::memory_network::MemoryNetwork;

fn host() -> (Window, MemoryNetwork) {
    let network = MemoryNetwork::default();
    (Window::host(&network, people(1, Options::default())), network)
}

fn code() -> Credential {
    Credential::Code(Code::typed(CODE))
}

fn resume(network: &MemoryNetwork, key: SeatKey) -> Peer {
    Peer::greeting(network, Credential::Seat(key), json!({"resumes": {}}))
}

fn next_match(host: &Window, seat: usize, first: usize) -> Value {
    let action = json!({"match": host.local().board(seat).game().pair_to_hint()});
    json!({"type": "actions", "round": 1, "first": first, "actions": [{"ms": host.local().ms(), "action": action}]})
}

#[track_caller]
fn plays_on(host: &mut Window, peer: &mut Peer, seat: usize) {
    let before = host.local().round.seats()[seat].clone();
    peer.say(next_match(host, seat, before.actions));
    host.pass(0);
    assert_eq!(host.local().round.seats()[seat].pairs, before.pairs + 1);
}

#[test]
fn past_six_seats_ten_watch_and_then_the_room_is_full() {
    let (mut host, network) = host();
    let _seated = [(); 5].map(|()| host.admit(&network));
    let mut computer = Peer::greeting(&network, code(), json!({"pace_ms": 100}));
    assert_eq!(host.told(&mut computer, "bye")["why"], "full");
    let _watching = [(); 10].map(|()| host.admit(&network));
    let mut late = Peer::greeting(&network, code(), json!({}));
    assert_eq!(host.told(&mut late, "bye")["why"], "full");
    assert_eq!((late.is_closed, host.lineup().members.len(), host.lineup().watchers.len()), (true, 6, 10));
}

#[test]
fn a_name_is_one_plain_line_of_24_characters() {
    let (mut host, network) = host();
    let hello = json!({"name": format!("\u{1b}<b>\n{}", "e\u{301}".repeat(9000)), "face": 200});
    let member = host.told(&mut Peer::greeting(&network, code(), hello), "lineup")["members"][1].take();
    assert_eq!((&member["name"], &member["face"]), (&json!(format!("<b> {}", "e\u{301}".repeat(20))), &json!(0)));
}

#[test]
fn junk_closes_that_connection_alone_and_what_is_unknown_is_skipped() {
    let (mut host, network) = host();
    let [(mut honest, _), (_, key)] = host.start_with(&network);
    for bytes in [&b"\xff\x00GET / HTTP/1.1\r\n"[..], b"", &[b'['; 9000], br#"{"type": "ready"}"#] {
        for mut peer in [Peer::dial(&network, code()), resume(&network, key)] {
            host.pass(0);
            peer.write(bytes);
            host.pass(0);
            peer.read();
            assert!(peer.is_closed);
        }
        honest.say(json!({"type": "dance", "steps": [1, 2]}));
        honest.say(json!({"type": "ping", "mood": "good"}));
        plays_on(&mut host, &mut honest, 1);
    }
    assert_eq!(host.local().round.log().len(), 4);
}

#[test]
fn connections_that_never_say_hello_are_closed_and_keep_no_one_out() {
    let (mut host, network) = host();
    let mut silent: Vec<_> = (0..40).map(|_| Peer::dial(&network, code())).collect();
    let _friend = host.admit(&network);
    host.pass(5000);
    assert!(silent.iter_mut().all(|peer| peer.read().is_empty() && peer.is_closed));
}

#[test]
fn an_illegal_move_puts_its_seat_out_for_good_and_one_sent_twice_counts_once() {
    let (mut host, network) = host();
    let [(mut honest, _), (mut cheat, key)] = host.start_with(&network);
    let first = next_match(&host, 1, 0);
    plays_on(&mut host, &mut honest, 1);
    honest.say(first);
    cheat.say(json!({"type": "actions", "round": 1, "first": 0, "actions": [{"ms": 0, "action": "freeze"}]}));
    assert_eq!(host.told(&mut cheat, "bye")["why"], "foul");
    assert_eq!(host.told(&mut resume(&network, key), "bye")["why"], "foul");
    plays_on(&mut host, &mut honest, 1);
    assert_eq!((host.local().round.seats()[2].exit, host.local().board(1).tiles_left()), (Some(Exit::Foul), 76));
}

#[test]
fn a_watcher_that_sends_a_move_changes_no_board() {
    let (mut host, network) = host();
    let _players = host.start_with::<1>(&network);
    let (mut watcher, _) = host.admit(&network);
    watcher.say(next_match(&host, 0, 0));
    assert_eq!(host.told(&mut watcher, "bye")["why"], "foul");
    assert!(host.local().round.log().is_empty());
}

#[test]
fn a_flood_of_moves_that_lapse_cannot_grow_the_log_without_end() {
    let (mut host, network) = host();
    host.room.edit(Edit::SetKind(Kind::Together));
    let [(mut honest, _), (mut flooder, _)] = host.start_with(&network);
    let actions = vec![json!({"ms": 0, "action": {"match": [[0, 0], [0, 0]]}}); 500];
    for batch in 0..20 {
        flooder.say(json!({"type": "actions", "round": 1, "first": 500 * batch, "actions": actions}));
    }
    assert_eq!(host.told(&mut flooder, "bye")["why"], "foul");
    assert_eq!(host.local().round.log().len(), 3001);
    plays_on(&mut host, &mut honest, 1);
}

#[test]
fn a_seat_that_leaves_is_out_at_once_and_a_silent_one_after_15_seconds() {
    let (mut host, network) = host();
    let [(mut leaver, _), _silent] = host.start_with(&network);
    leaver.say(json!({"type": "leave"}));
    host.pass(0);
    assert!(host.updates.contains(&Update::Out(1, Exit::Left)));
    host.pass(11_999);
    assert!(host.local().round.is_in(2) && host.lineup().members[1].away);
    host.pass(1);
    let round = &host.local().round;
    assert_eq!((round.seats()[2].exit, round.is_over(), round.winner()), (Some(Exit::Gone), true, None));
}

#[test]
fn a_guest_that_is_cut_off_across_its_idle_time_keeps_the_matches_that_it_made() {
    let (mut host, network) = host();
    let [(mut peer, key)] = host.start_with(&network);
    for _ in 0..2 {
        host.pass(10_000);
        peer.say(json!({"type": "ping"}));
        host.pass(0);
    }
    host.take_pair();
    drop(peer);
    host.pass(12_000);
    let mut peer = resume(&network, key);
    assert_eq!(host.told(&mut peer, "round")["ms"], 35_000);
    plays_on(&mut host, &mut peer, 1);
}

#[test]
fn the_countdown_goes_on_when_a_seat_leaves_and_no_one_plays_during_it() {
    let (mut host, network) = host();
    let [(mut leaver, _), (mut hasty, _), _patient] = host.begin_with(&network);
    leaver.say(json!({"type": "leave"}));
    hasty.say(next_match(&host, 2, 0));
    assert_eq!(host.told(&mut hasty, "bye")["why"], "foul");
    assert_eq!((host.local().round.is_in(1), host.local().has_started()), (false, false));
}

#[test]
fn a_guest_that_was_removed_while_away_is_told_so() {
    let (mut host, network) = host();
    let (_, key) = host.admit(&network);
    host.room.edit(Edit::Remove(key.id));
    host.pass(0);
    assert_eq!(host.told(&mut resume(&network, key), "bye")["why"], "removed");
}

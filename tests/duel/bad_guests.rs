//! Whatever a guest does, it is told why it must go, and the room goes on.

use std::net::TcpStream;
use std::sync::Arc;

use lianliankan_core::net::{Door, Trouble};
use lianliankan_core::room::News;
use lianliankan_core::rules::duel::{Action, Edit, Exit};
use serde_json::{Value, json};

use crate::peer::{CODE, Peer, Watched};

fn refusal(host: &mut Watched, hello: Value) -> Value {
    let mut peer = Peer::greeting(host.address(), hello);
    let mut bye = host.tells(&mut peer, "bye");
    host.hangs_up_on(&mut peer);
    bye["why"].take()
}

fn next_match(host: &Watched, seat: usize, first: usize) -> Value {
    let pair = host.race().lane(seat).game().winning_pair();
    json!({"type": "acts", "round": 1, "first": first, "acts": [{"ms": host.race().ms(), "action": {"match": pair}}]})
}

#[track_caller]
fn plays_on(host: &mut Watched, peer: &mut Peer, seat: usize) {
    let made = host.race().lane(seat).actions().len();
    peer.say(next_match(host, seat, made));
    host.until("the match counts", |host| host.race().lane(seat).actions().len() == made + 1);
}

#[test]
fn a_join_is_refused_with_its_cause() {
    let mut host = Watched::host(3);
    assert_eq!(refusal(&mut host, json!({"code": "000000"})), "wrong-code");
    assert_eq!(refusal(&mut host, json!({"version": 2, "code": [1, 2]})), "other-version");
    assert_eq!(refusal(&mut host, json!({"token": 5})), "timed-out");
    host.room.edit(Edit::AddRival);
    host.room.edit(Edit::AddRival);
    assert_eq!(refusal(&mut host, json!({"code": CODE})), "full");
    host.room.edit(Edit::Remove(2));
    host.start_with::<0>();
    assert_eq!(refusal(&mut host, json!({"code": CODE})), "busy");
}

#[test]
fn five_wrong_codes_shut_an_address_out_but_not_a_seat_that_comes_back() {
    let mut host = Watched::host(6);
    let [(peer, token)] = host.start_with();
    let answers = [0, 1, 2, 3, 4, 123_456].map(|code| refusal(&mut host, json!({"code": code.to_string()})));
    assert_eq!(json!(answers[4..]), json!(["wrong-code", "blocked"]));
    drop(peer);
    host.until("the seat is away", |host| host.room.table().lineup.members[1].away);
    let mut peer = Peer::greeting(host.address(), json!({"token": token}));
    assert_eq!(host.tells(&mut peer, "round")["ms"], 3000);
    plays_on(&mut host, &mut peer, 1);
}

#[test]
fn a_name_is_one_plain_line_of_24_characters() {
    let mut host = Watched::host(2);
    let mut peer = Peer::greeting(
        host.address(),
        json!({"code": CODE, "name": format!("\u{1b}<b>\n{}", "e\u{301}".repeat(9000))}),
    );
    assert_eq!(host.tells(&mut peer, "lineup")["members"][1]["name"], format!("<b> {}", "e\u{301}".repeat(20)));
}

#[test]
fn junk_a_long_line_or_a_flood_closes_that_connection_alone() {
    let mut host = Watched::host(6);
    let [(mut honest, _), (_, token)] = host.start_with();
    let flood = "{\"type\":\"ping\",\"version\":1}\n".repeat(200).into_bytes();
    for bytes in [
        b"\xff\x00GET / HTTP/1.1\r\n".to_vec(),
        vec![b' '; 65_537],
        "[".repeat(9000).into_bytes().into_iter().chain(*b"\n").collect(),
        flood,
    ] {
        let mut seated = Peer::greeting(host.address(), json!({"token": token}));
        host.tells(&mut seated, "welcome");
        for peer in [&mut Peer::connect(host.address()), &mut seated] {
            peer.write(&bytes);
            host.hangs_up_on(peer);
        }
        plays_on(&mut host, &mut honest, 1);
    }
    assert_eq!(host.race().round.log().len(), 4);
}

#[test]
fn at_most_32_connections_wait_and_none_for_long() {
    let mut host = Watched::host(2);
    let mut waiting: Vec<_> = (0..32).map(|_| Peer::connect(host.address())).collect();
    let mut one_more = Peer::greeting(host.address(), json!({"code": CODE}));
    host.hangs_up_on(&mut one_more);
    assert_eq!(host.room.table().lineup.members.len(), 1);
    // A greeting that arrives byte by byte gets no more time than one that never begins.
    host.until("all are closed", |_| {
        waiting[0].write(b" ");
        waiting.iter_mut().all(|peer| peer.read().is_none() && peer.is_closed)
    });
    host.start_with::<1>();
}

#[test]
fn an_illegal_move_puts_its_seat_out_and_one_sent_twice_counts_once() {
    let mut host = Watched::host(6);
    let [(mut honest, _), (mut cheat, _)] = host.start_with();
    let first = next_match(&host, 1, 0);
    plays_on(&mut host, &mut honest, 1);
    honest.say(first);
    cheat.say(json!({"type": "acts", "round": 1, "first": 0, "acts": [{"ms": 0, "action": "shuffle"}]}));
    assert_eq!(host.tells(&mut cheat, "bye")["why"], "foul");
    plays_on(&mut host, &mut honest, 1);
    assert_eq!((host.race().round.racers()[2].exit, host.race().lane(1).tiles_left()), (Some(Exit::Foul), 76));
}

#[test]
fn a_seat_that_leaves_is_out_at_once_and_a_silent_one_after_15_seconds() {
    let mut host = Watched::host(6);
    let [(mut leaver, _), (mut silent, _)] = host.start_with();
    leaver.say(json!({"type": "leave"}));
    host.until("it is out", |host| host.news.contains(&News::Out(1, Exit::Left)));
    host.pass(11_999);
    assert!(host.race().round.is_in(2) && host.room.table().lineup.members[1].away);
    host.pass(1);
    assert_eq!((host.race().round.racers()[2].exit, host.race().round.is_over()), (Some(Exit::Gone), true));
    assert_eq!(host.race().round.winner(), None);
    assert_eq!(host.tells(&mut silent, "bye")["why"], "timed-out");
}

#[test]
fn a_guest_that_stops_reading_is_cut_off_and_holds_no_one_up() {
    let mut host = Watched::host(6);
    let mut deaf = Peer::greeting(host.address(), json!({"code": CODE}));
    host.tells(&mut deaf, "welcome");
    crate::patience::eventually("it is cut off", || {
        // Each change sends a message to the guest that does not read.
        for _ in 0..500 {
            host.room.edit(Edit::ChangeTeam(0));
            host.pass(0);
        }
        host.room.table().lineup.members[1].away
    });
}

#[test]
fn the_port_is_taken_only_while_the_room_is_open() {
    let mut host = Watched::host(2);
    let (address, [(mut guest, _)]) = (host.address(), host.start_with());
    assert_eq!(Door::open(address, CODE.into(), Arc::new(|| ())).err(), Some(Trouble::PortInUse));
    drop(host);
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(Watched::host(2).tells(&mut guest, "bye")["why"], "closed");
}

#[test]
fn a_guest_that_is_cut_off_across_its_idle_time_keeps_the_matches_that_it_made() {
    let mut host = Watched::host(6);
    let [(mut peer, token)] = host.start_with();
    for _ in 0..2 {
        host.pass(10_000);
        peer.say(json!({"type": "ping"}));
        host.until("it is heard", |host| !host.room.table().lineup.members[1].away);
    }
    host.room.act(Action::Match(host.race().ahead.game().winning_pair().unwrap()));
    drop(peer);
    host.pass(12_000);
    let mut peer = Peer::greeting(host.address(), json!({"token": token}));
    host.tells(&mut peer, "welcome");
    plays_on(&mut host, &mut peer, 1);
}

#[test]
fn the_countdown_goes_on_when_a_seat_leaves_and_no_one_plays_during_it() {
    let mut host = Watched::host(6);
    let [(mut leaver, _), (mut hasty, _), _patient] = host.begin_with();
    leaver.say(json!({"type": "leave"}));
    host.until("it is out", |host| !host.race().round.is_in(1));
    hasty.say(next_match(&host, 2, 0));
    assert_eq!((host.tells(&mut hasty, "bye")["why"].take(), host.race().has_started()), (json!("foul"), false));
}

#[test]
fn a_guest_that_was_removed_while_away_is_told_so() {
    let mut host = Watched::host(6);
    let token = host.tells(&mut Peer::greeting(host.address(), json!({"code": CODE})), "welcome")["token"].take();
    host.room.edit(Edit::Remove(1));
    assert_eq!(refusal(&mut host, json!({"token": token})), "removed");
}

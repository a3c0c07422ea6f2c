//! The readers of a room's messages and of invites.

use lianliankan_core::net::{FromGuest, FromHost, Invite, Secret, decode, encode};
use lianliankan_core::rules::board::Shape;
use lianliankan_core::rules::round::{Kind, Options, Round, RoundConfig};
use serde_json::json;

use crate::field;
use crate::harness::{self, Peer, Window};
use crate::mangle::{fuzz, pick};
use crate::memory_network::MemoryNetwork;

/// Messages of every type, for a round of each kind.
fn sample_messages() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for kind in [Kind::Duel, Kind::Together] {
        let mut lineup = field::people(2, Options::default());
        lineup.kind = kind;
        lineup.own_map = Shape::parse(b"xxxxxx\nxxoixx\nxxxxx.\n").ok();
        let mut round = Round::new(RoundConfig::of_next_round(&lineup, 7)).unwrap();
        let first = json!({"ms": 0, "action": {"match": round.board_of(1).game().winning_pair()}});
        field::take_pairs(&mut round, 0, 500, 2);
        let mut with_type = json!(lineup);
        with_type["type"] = "lineup".into();
        samples.extend([
            with_type,
            json!({"type": "round", "config": RoundConfig { number: 2, ..round.config().clone() }, "ms": 0, "entries": 0}),
            json!({"type": "entries", "entries": round.log()}),
            json!({"type": "actions", "round": 1, "first": 0, "actions": [first, {"ms": 9, "action": "shuffle"}]}),
        ]);
    }
    samples.extend([
        json!({"type": "entries", "entries": [{"at": 1, "seat": 0, "lapsed": {}}, {"at": 2, "seat": 0, "out": "gone"}, {"at": 3, "seat": 0, "back": {}}]}),
        json!({"type": "selections", "cells": [[0, 1], null]}),
        json!({"type": "said", "id": 1, "phrase": 3}),
        json!({"type": "bye", "why": "full"}),
        json!({"type": "hello", "name": "Mei", "face": 3, "resumes": {"round": 1, "entries": 2}}),
        json!({"type": "profile", "name": "Bo", "face": 3}),
        json!({"type": "select", "cell": [1, 1]}),
        json!({"type": "sit", "seated": false}),
    ]);
    samples.iter().map(encode).collect()
}

/// Each message goes to a host and to a guest in mid-round. Neither may panic, and the host's round must go on.
#[test]
fn messages() {
    let samples = sample_messages();
    fuzz(&samples, 1500, |bytes, random| {
        let mut lineup = field::people(1, Options::default());
        lineup.kind = *pick(&[Kind::Duel, Kind::Together], random);
        lineup.own_map = Shape::parse(b"xxxxxx\nxxoixx\nxxxxx.\n").ok();
        let network = MemoryNetwork::default();
        let mut host = Window::host(&network, lineup);
        let [(mut peer, _)] = host.start_with(&network);
        let mut told = peer.read();
        peer.write(bytes);
        host.pass(100);
        assert!(host.local().round.is_in(0));

        let network = MemoryNetwork::default();
        let mut false_host = Peer::listening(&network);
        let mut guest = Window::guest(&network, harness::invitation(), &Default::default());
        guest.told(&mut false_host, "hello");
        told.insert(0, json!({"type": "welcome", "seat": Peer::KEY}));
        for message in told {
            false_host.say(message);
        }
        guest.pass(0);
        false_host.write(bytes);
        for ms in [3000, 3000] {
            guest.pass(ms);
            let local = guest.local();
            for seat in local.round.standings() {
                let shown = (local.selection_of(seat), local.threat(seat), local.idle_seconds(seat));
                assert!(shown.0.is_none_or(|cell| local.board(seat).game().board().size().contains(cell)));
            }
        }
        decode::<FromHost>(bytes).is_ok() || decode::<FromGuest>(bytes).is_ok()
    });
}

/// No mangled text may yield an invite that no one has made.
#[test]
fn invites() {
    let invites = ["https://relay.example.org", "http://10.0.0.1:3340"].map(|relay| Invite {
        host: [7; 32],
        relay: relay.parse().unwrap(),
        secret: Secret([3; 16]),
    });
    let samples = invites.each_ref().map(|invite| format!("来玩吧 “{invite}”, see you at eight").into_bytes());
    fuzz(&samples, 20_000, |bytes, _| {
        let found = Invite::find_in(&String::from_utf8_lossy(bytes));
        assert!(found.iter().all(|invite| invites.contains(invite)));
        found.is_ok()
    });
}

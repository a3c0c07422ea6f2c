//! Six seats and a watcher play through delays of up to 300 ms and broken connections, and never disagree.
//!
//! ROOM_ROUNDS sets the number of rounds of each kind, as in scripts/soak.

use std::env;

use lianliankan_core::room::person;
use lianliankan_core::rules::board::Random;
use lianliankan_core::rules::round::{Action, Edit, Kind, LogEvent, Options};
use lianliankan_core::rules::tile_game::Prop;

use crate::field::people;
use crate::harness::{Party, STEP_MS, Window, invitation};
use crate::memory_network::MemoryNetwork;

const SEATS: usize = 6;
const ROUNDS_IN_A_ROOM: u64 = 2;

#[derive(Debug, Default)]
struct Counts {
    matches: u64,
    lapses: usize,
    breaks: u64,
}

/// Does what a hasty player might, on the board as that player sees it. An own match must show at once.
fn act_at_random(window: &mut Window, random: &mut Random) {
    let Some(seat) = window.room.state().running().filter(|local| local.has_started()).and_then(|it| it.active_seat())
    else {
        return;
    };
    let game = window.local().board(seat).game().clone();
    let open = game.board().removable_pairs();
    // Everyone favours the first few pairs, so that they often want the same tile.
    let Some(&pair) = open.get(random.below(open.len().min(3))) else { return };
    match game.props().get(random.below(30)) {
        Some(Prop::Hint) => window.room.act(Action::HintAt(pair)),
        Some(Prop::Shuffle) => window.room.act(Action::Shuffle),
        Some(Prop::Bomb) => window.room.act(Action::Bomb(pair)),
        Some(Prop::Freeze) => window.room.act(Action::Freeze),
        Some(&Prop::Attack(attack)) => {
            window.room.act(Action::Throw { attack, target: Some(random.below(SEATS)) });
        }
        None => {
            window.room.select(Some(pair[0]));
            window.room.act(Action::Match(pair));
            assert_eq!(window.local().board(seat).tiles_left(), game.board().tile_count() - 2);
        }
    }
}

fn play_round(party: &mut Party, random: &mut Random, counts: &mut Counts) {
    let number = party.windows[0].lineup().rounds_started + 1;
    let has_seen_end = |window: &Window| {
        window
            .room
            .state()
            .local
            .as_ref()
            .is_some_and(|local| local.round.config().number == number && local.round.is_over())
    };
    for window in &mut party.windows {
        window.room.set_ready(true);
    }
    let mut ms_since_break = 0;
    for step in 0.. {
        assert!(step < 20_000, "the round does not end");
        if party.windows.iter().all(has_seen_end) {
            break;
        }
        for window in &mut party.windows {
            assert!(!window.room.has_ended(), "{:?}", window.updates.last());
            if random.below(12) == 0 {
                act_at_random(window, random);
            }
        }
        // Breaks are spaced so that no seat is away for long enough to be out.
        ms_since_break += STEP_MS;
        if party.windows[0].room.state().is_running() && ms_since_break > 3000 && random.below(10) == 0 {
            party.network.break_connection(random.below(SEATS), random.below(3) > 0);
            counts.breaks += 1;
            ms_since_break = 0;
        }
        party.pass(STEP_MS);
    }
    party.pass(6000);

    let truth = &party.windows[0].local().round;
    assert!(truth.is_decided() && (0..SEATS).all(|seat| truth.is_in(seat)));
    for window in &party.windows[1..] {
        let local = window.local();
        assert_eq!((local.round.log(), local.round.standings()), (truth.log(), truth.standings()));
        assert!((0..SEATS).all(|seat| local.board(seat).game() == truth.board_of(seat).game()));
        assert_eq!(window.lineup(), party.windows[0].lineup());
    }
    counts.matches += truth.seats().iter().map(|seat| seat.pairs).sum::<u64>();
    counts.lapses += truth.log().iter().filter(|entry| entry.event == LogEvent::Lapsed {}).count();
}

fn play_rounds(kind: Kind) -> Counts {
    let rounds = env::var("ROOM_ROUNDS").map_or(6, |rounds| rounds.parse().unwrap());
    let mut counts = Counts::default();
    for seed in 0..rounds / ROUNDS_IN_A_ROOM {
        let network = MemoryNetwork::with_delays(seed, 300);
        let mut host = Window::host_with_seed(&network, people(1, Options::default()), seed);
        host.room.edit(Edit::SetKind(kind));
        let guests = (0..SEATS).map(|_| Window::guest(&network, invitation(), &person("Guest", 0)));
        let mut party = Party { windows: [host].into_iter().chain(guests).collect(), network };
        party.pass(2000);
        let mut random = Random::new(seed);
        for _ in 0..ROUNDS_IN_A_ROOM {
            play_round(&mut party, &mut random, &mut counts);
        }
    }
    println!("{rounds} rounds of {kind:?} agreed: {counts:?}");
    assert!(counts.breaks >= 2 * rounds, "{counts:?}");
    counts
}

#[test]
fn six_seats_agree_in_duel() {
    assert_eq!(play_rounds(Kind::Duel).lapses, 0);
}

#[test]
fn six_seats_agree_in_together() {
    assert!(play_rounds(Kind::Together).lapses > 50);
}

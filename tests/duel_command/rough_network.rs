//! Six processes play through connections that delay and drop. ROOM_ROUNDS sets how often for each kind of
//! round, as in scripts/soak.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use lianliankan_core::rules::board::Random;
use serde_json::Value;

use crate::commands::Process;

const ROUNDS_AT_ONCE: usize = 12;

static DROPS: AtomicU64 = AtomicU64::new(0);

/// Holds each piece back for up to 300 ms, and keeps their order. What is on its way at `cut_at` is lost.
fn relay(mut from: TcpStream, mut to: TcpStream, cut_at: Instant, mut random: Random) {
    let (send, pieces) = mpsc::channel::<(Instant, Vec<u8>)>();
    let ends = [&from, &to].map(|stream| stream.try_clone().unwrap());
    thread::spawn(move || {
        for (due, piece) in pieces {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if due > cut_at {
                DROPS.fetch_add(1, Ordering::Relaxed);
                for end in &ends {
                    end.shutdown(Shutdown::Both).ok();
                }
                return;
            }
            to.write_all(&piece).ok();
        }
        to.shutdown(Shutdown::Write).ok();
    });
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            send.send((Instant::now() + Duration::from_millis(random.below(301) as u64), bytes[..count].to_vec())).ok();
        }
    });
}

/// Starts an unreliable proxy to `host`, and returns its address. The proxy ends after three connections.
fn unreliable_proxy_to(host: SocketAddr, seed: u64) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut random = Random::new(seed);
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for (number, guest) in (0..).zip(listener.incoming()) {
            let guest = guest.ok()?;
            let host = TcpStream::connect(host).ok()?;
            // The first connection lasts until the guest has its seat, and the third to the end.
            let lasts_ms = [3000 + random.below(3000), 300 + random.below(2500), 3_600_000][number];
            let cut_at = Instant::now() + Duration::from_millis(lasts_ms as u64);
            relay(guest.try_clone().ok()?, host.try_clone().ok()?, cut_at, Random::new(random.next_u64()));
            relay(host, guest, cut_at, Random::new(random.next_u64()));
            if number == 2 {
                break;
            }
        }
        Some(())
    });
    address
}

fn play_round(seed: u64) {
    let mut random = Random::new(seed);
    // Six seats share one board in Together, so each is slower there, and the round lasts as long.
    let (kind, pace_ms) = if seed.is_multiple_of(2) { ("", 120) } else { (" --together", 400) };
    let mut options = |seat| format!("--room 123456 --name seat-{seat} --pace-ms {}", pace_ms + random.below(pace_ms));
    let (host, address) = Process::host(&format!("--seats 6 --seed {seed}{kind} {}", options(0)));
    let join = |seat| {
        Process::start(&format!("--json --join {} {}", unreliable_proxy_to(address, 6 * seed + seat), options(seat)))
    };
    let guests: Vec<_> = (1..6).map(join).collect();
    let ends: Vec<_> = guests.into_iter().chain([host]).map(Process::finish).collect();
    assert!(ends.iter().all(|end| *end == (0, ends[0].1.clone(), String::new())), "round {seed}: {ends:#?}");
    let standings = serde_json::from_str::<Value>(&ends[0].1).unwrap()["standings"].take();
    assert_eq!((standings.as_array().unwrap().len(), standings[0]["tiles_left"].as_u64()), (6, Some(0)));
}

#[test]
fn six_seats_end_with_the_same_standings() {
    let rounds = 2 * env::var("ROOM_ROUNDS").map_or(2, |rounds| rounds.parse::<u64>().unwrap());
    let next = AtomicU64::new(0);
    let seeds = || std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < rounds);
    thread::scope(|scope| {
        for _ in 0..ROUNDS_AT_ONCE {
            scope.spawn(|| {
                for seed in seeds() {
                    play_round(seed);
                }
            });
        }
    });
    let cuts = DROPS.load(Ordering::Relaxed);
    println!("{rounds} rounds agreed, with data lost on the wire {cuts} times");
    assert!(cuts >= 3 * rounds, "{cuts}");
}

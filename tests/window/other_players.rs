//! The people at the other ends of the window tests' rooms. Each plays on a thread, over a network in memory.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use lianliankan_core::net::{Code, Network, Reach};
use lianliankan_core::room::{Bot, COUNTDOWN_MS, Invitation, Room, person};
use lianliankan_core::rules::round::{Choices, Kind, Level, Lineup, Member, Options, SLOWEST_PACE_MS};

use crate::memory_network::MemoryNetwork;

const WATCHERS_PAUSE: Duration = Duration::from_millis(20);

thread_local! {
    static NETWORK: RefCell<MemoryNetwork> = RefCell::default();
    /// Takes the phrases that the last watcher is to say.
    static PHRASES: RefCell<Option<Sender<u8>>> = const { RefCell::new(None) };
}

pub fn network() -> MemoryNetwork {
    NETWORK.with_borrow(MemoryNetwork::clone)
}

/// Leaves everyone behind on the old network.
pub fn forget_all() {
    NETWORK.take().set_up(false);
}

fn slow_computer(name: &str) -> Member {
    Member { pace_ms: Some(SLOWEST_PACE_MS), ..person(name, 0) }
}

fn join(address: &str, code: &str, own: &Member, bot: &Bot) -> Room {
    let invitation = Invitation::by_code(address, code);
    let transport = network().connect(invitation.route.clone(), bot.wake.clone());
    Room::join(invitation, own, transport)
}

pub fn send_guest(address: &str, code: &str, name: &str) {
    let mut bot = Bot::default();
    let room = join(address, code, &slow_computer(name), &bot);
    thread::spawn(move || bot.play_one_round(room, 1));
}

pub fn send_watcher(address: &str, code: &str, name: &str) {
    let mut room = join(address, code, &person(name, 7), &Bot::default());
    room.sit(false);
    let (sender, phrases) = mpsc::channel();
    PHRASES.set(Some(sender));
    thread::spawn(move || {
        while !room.has_ended() {
            let start = Instant::now();
            thread::sleep(WATCHERS_PAUSE);
            for phrase in phrases.try_iter() {
                room.say(phrase);
            }
            room.pass(start.elapsed().as_millis() as u64);
        }
    });
}

pub fn say_as_watcher(phrase: u8) {
    PHRASES.with_borrow(|sender| sender.as_ref().expect("a watcher has been sent").send(phrase).unwrap());
}

fn new_room(kind: Kind, rivals: Vec<Level>) -> Room {
    Room::host(Lineup::new(kind, slow_computer("Host"), &Choices { rivals, options: Options::default() }), 7)
}

/// Opens the room, plays its round, and returns its address.
fn host_on_home_network(mut room: Room, code: &str) -> String {
    let mut bot = Bot::default();
    let transport = network().listen((Ipv4Addr::LOCALHOST, 0).into(), "Host", bot.wake.clone()).unwrap();
    room.open_to_home_network(transport, Code::typed(code));
    let Some(Reach::HomeNetwork { listening, .. }) = room.reaches().next().cloned() else { unreachable!() };
    thread::spawn(move || bot.play_one_round(room, 2));
    listening.to_string()
}

pub fn open_room(code: &str) -> String {
    let mut room = new_room(Kind::Duel, Vec::new());
    room.limit_seats(2);
    host_on_home_network(room, code)
}

pub fn open_busy_room(code: &str, kind: Kind) -> String {
    let mut room = new_room(kind, vec![Level::Beginner]);
    room.set_ready(true);
    room.pass(0);
    room.pass(COUNTDOWN_MS);
    host_on_home_network(room, code)
}

/// Returns the room's invite.
pub fn open_internet_room(relay: &str) -> String {
    let mut bot = Bot::default();
    let mut room = new_room(Kind::Duel, Vec::new());
    room.open_to_internet(network().listen_through(vec![relay.parse().unwrap()], bot.wake.clone()));
    let invite = bot.wait_for_invite(&mut room).unwrap();
    thread::spawn(move || bot.play_one_round(room, 2));
    invite.to_string()
}

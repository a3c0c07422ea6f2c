//! A room whose time the test moves, and the far end of a connection to it, which says whatever it is told to.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use lianliankan_core::room::{Invitation, News, Race, Room};
use lianliankan_core::rules::duel::Options;
use serde_json::{Value, json};

use crate::field::people;
use crate::patience::eventually;

pub const CODE: &str = "123456";

pub struct Watched {
    pub room: Room,
    pub news: Vec<News>,
}

pub struct Peer {
    reader: BufReader<TcpStream>,
    line: String,
    pub is_closed: bool,
}

impl Watched {
    pub fn host(seats: usize) -> Watched {
        let mut room = Room::host(people(1, Options::default()), 7);
        room.open_door("127.0.0.1:0".parse().unwrap(), CODE.into(), seats, Arc::new(|| ())).unwrap();
        Watched { room, news: Vec::new() }
    }

    pub fn guest(address: SocketAddr) -> Watched {
        let invitation = Invitation { address: address.to_string(), code: CODE.into() };
        Watched { room: Room::join(invitation, "Guest".into(), Arc::new(|| ())), news: Vec::new() }
    }

    pub fn address(&self) -> SocketAddr {
        self.room.door().unwrap().address()
    }

    pub fn race(&self) -> &Race {
        self.room.table().race.as_ref().unwrap()
    }

    pub fn pass(&mut self, ms: u64) {
        self.news.extend(self.room.pass(ms));
    }

    /// No time passes for the room during this wait.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Watched) -> bool) {
        eventually(what, || {
            self.pass(0);
            holds(self)
        });
    }

    /// Returns the next message of this type that the peer gets.
    #[track_caller]
    pub fn tells(&mut self, peer: &mut Peer, kind: &str) -> Value {
        eventually(&format!("`{kind}` comes"), || {
            self.pass(0);
            std::iter::from_fn(|| peer.read()).find(|message| message["type"] == kind)
        })
    }

    #[track_caller]
    pub fn hangs_up_on(&mut self, peer: &mut Peer) {
        self.until("the connection is closed", |_| {
            std::iter::from_fn(|| peer.read()).last().is_none() && peer.is_closed
        });
    }

    pub fn start_with<const GUESTS: usize>(&mut self) -> [(Peer, Value); GUESTS] {
        let guests = self.begin_with();
        self.pass(3000);
        guests
    }

    /// Starts a round with guests, and returns each guest with its token as the countdown begins.
    pub fn begin_with<const GUESTS: usize>(&mut self) -> [(Peer, Value); GUESTS] {
        let guests = [(); GUESTS].map(|()| {
            let mut peer = Peer::greeting(self.address(), json!({"code": CODE}));
            let token = self.tells(&mut peer, "welcome")["token"].take();
            peer.say(json!({"type": "ready", "after": 0, "ready": true}));
            (peer, token)
        });
        self.room.set_ready(true);
        self.until("the round begins", |host| host.room.table().is_racing());
        guests
    }
}

impl Peer {
    pub fn on(stream: TcpStream) -> Peer {
        stream.set_read_timeout(Some(std::time::Duration::from_millis(2))).unwrap();
        Peer { reader: BufReader::new(stream), line: String::new(), is_closed: false }
    }

    pub fn connect(address: SocketAddr) -> Peer {
        Peer::on(TcpStream::connect(address).unwrap())
    }

    pub fn greeting(address: SocketAddr, mut hello: Value) -> Peer {
        let mut peer = Peer::connect(address);
        hello["type"] = "hello".into();
        peer.say(hello);
        peer
    }

    pub fn say(&mut self, mut message: Value) {
        message.as_object_mut().unwrap().entry("version").or_insert(1.into());
        self.write(format!("{message}\n").as_bytes());
    }

    /// Ignores a failed write, because the other side may have hung up.
    pub fn write(&mut self, bytes: &[u8]) {
        self.reader.get_mut().write_all(bytes).ok();
    }

    pub fn read(&mut self) -> Option<Value> {
        let read = self.reader.read_line(&mut self.line);
        self.is_closed |= read.map_or_else(|error| error.kind() != std::io::ErrorKind::WouldBlock, |count| count == 0);
        self.line.ends_with('\n').then(|| serde_json::from_str(&std::mem::take(&mut self.line)).unwrap())
    }
}

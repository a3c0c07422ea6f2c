//! What someone on the home network can learn from a room, and what other releases are told.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

use serde_json::Value;
use socket2::{Domain, Socket, Type};

use crate::commands::Process;

/// A guest's part of the handshake is shorter than this.
const HANDSHAKE_BYTES: usize = 600;

pub fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Connects from one of the loopback addresses, 127.0.0.1 to 127.0.0.255.
pub fn connect_from(source: u8, to: SocketAddr) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, source], 0)).into()).unwrap();
    socket.connect(&to.into()).unwrap();
    socket.into()
}

/// Passes one connection on from that address. Returns where it listens, and what went by in either direction.
pub fn proxy_from(source: u8, to: SocketAddr) -> (SocketAddr, JoinHandle<[Vec<u8>; 2]>) {
    let copy = |mut from: &TcpStream, mut to: &TcpStream| {
        let mut recording = Vec::new();
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            recording.extend(&bytes[..count]);
            to.write_all(&bytes[..count]).ok();
        }
        to.shutdown(Shutdown::Write).ok();
        recording
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let recording = thread::spawn(move || {
        let guest = listener.accept().unwrap().0;
        let host = connect_from(source, to);
        thread::scope(|scope| {
            let from_guest = scope.spawn(|| copy(&guest, &host));
            let from_host = copy(&host, &guest);
            [from_guest.join().unwrap(), from_host]
        })
    });
    (address, recording)
}

#[test]
fn a_recording_of_a_whole_room_holds_no_code_name_or_move_and_cannot_be_played_back() {
    let (host, address) = Process::host("--seats 2 --room 440346 --name Host-Bo --pace-ms 50");
    let (proxy, recording) = proxy_from(1, address);
    let guest = Process::start(&format!("--join {proxy} --room ４４０-３４６ --name Guest-Mei --pace-ms 50 --json"));
    let end = guest.finish();
    assert!(end == host.finish() && end.1.contains("Guest-Mei"), "{end:?}");
    let [from_guest, from_host] = recording.join().unwrap();
    let all = [from_guest.clone(), from_host].concat();
    assert!(all.len() > 8000, "{}", all.len());
    for private in ["440346", "Guest-Mei", "Host-Bo", "match", "secret"] {
        assert!(!holds(&all, private.as_bytes()), "{private}");
    }

    let (_same_code, address) = Process::host("--seats 2 --room 440346");
    let mut replay = TcpStream::connect(address).unwrap();
    // Bytes that the host has not read when it hangs up could make its answer go missing.
    replay.write_all(&from_guest[..HANDSHAKE_BYTES]).unwrap();
    let mut answer = Vec::new();
    replay.read_to_end(&mut answer).ok();
    // A guest that gets in is answered with "Ok" twice.
    let answer = String::from_utf8_lossy(&answer);
    assert!(answer.matches("Ok").count() == 1 && answer.contains("wrong-code"), "{answer}");
}

#[test]
fn a_false_host_gets_one_guess_and_no_name() {
    let (_false_host, address) = Process::host("--seats 2 --room 111111");
    let (proxy, recording) = proxy_from(1, address);
    let (status, _, errors) = Process::start(&format!("--join {proxy} --room 440346 --name Guest-Mei")).finish();
    // The proxy takes one connection, so a second try would have ended with another cause.
    assert_eq!((status, errors), (1, format!("lianliankan: {proxy}: the room code is wrong\n")));
    let [from_guest, _] = recording.join().unwrap();
    assert!(!holds(&from_guest, b"440346") && !holds(&from_guest, b"Guest-Mei"));
}

/// Release 2.0.0 takes any line whose version is not 1 for another version of the game.
#[test]
fn a_guest_or_a_host_of_the_old_protocol_is_told_of_the_other_version() {
    let (_host, address) = Process::host("--seats 2 --room 123456");
    let mut old_guest = TcpStream::connect(address).unwrap();
    old_guest.write_all(b"{\"code\":\"123456\",\"name\":\"Mei\",\"type\":\"hello\",\"version\":1}\n").unwrap();
    let mut answer = String::new();
    old_guest.read_to_string(&mut answer).unwrap();
    assert_eq!(answer, "{\"version\":2}\n");

    let old_host = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = Process::start(&format!("--join {} --room 123456", old_host.local_addr().unwrap()));
    let mut stream = old_host.accept().unwrap().0;
    let first_line: Value = BufReader::new(&stream).lines().next().unwrap().unwrap().parse().unwrap();
    assert_eq!(first_line["version"], 2);
    stream.write_all(b"{\"type\":\"bye\",\"version\":1,\"why\":\"other-version\"}\n").unwrap();
    let (status, _, errors) = guest.finish();
    assert!(status == 1 && errors.ends_with("upgrade the older one\n"), "{errors}");
}

//! The limits of the transport for the home network, on loopback. Whoever is past one is shut out alone.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use lianliankan_core::net::{
    Code, ConnectionId, Credential, Credentials, Network, Reach, RoomError, Route, SeatKey, Secret, Transport,
    TransportCommand, TransportEvent,
};
use lianliankan_core::rules::round::PlayerId;
use lianliankan_network::{SystemNetwork, WrongCodes};

use crate::patience::eventually;
use crate::privacy::{connect_from, proxy_from};

const KEY: SeatKey = SeatKey { id: PlayerId(2), secret: Secret([5; 16]) };
const FIRST_LINE: &[u8] = b"{\"version\":2}\n";

/// One end of a transport, with the events that the test has not looked at yet.
struct End {
    transport: Box<dyn Transport>,
    events: VecDeque<TransportEvent>,
}

impl End {
    /// Skips events until `pick` takes one.
    #[track_caller]
    fn next<T>(&mut self, pick: impl Fn(TransportEvent) -> Option<T>) -> T {
        eventually("the event comes", || {
            self.events.extend(self.transport.receive());
            std::iter::from_fn(|| self.events.pop_front()).find_map(&pick)
        })
    }

    fn admit(&mut self, code: &str) {
        let credentials = Credentials { code: Some(Code::typed(code)), invite: None, seats: vec![KEY] };
        self.transport.send(TransportCommand::Admit(credentials));
    }

    fn opened(&mut self) -> ConnectionId {
        self.next(|event| if let TransportEvent::Opened(id, _) = event { Some(id) } else { None })
    }
}

fn host() -> (End, SocketAddr) {
    let transport = SystemNetwork.listen("127.0.0.1:0".parse().unwrap(), "Host", Arc::new(|| ())).unwrap();
    let mut host = End { transport, events: VecDeque::new() };
    host.admit("right");
    let address = host.next(|event| match event {
        TransportEvent::Listening(Reach::HomeNetwork { listening, .. }) => Some(listening),
        _ => None,
    });
    (host, address)
}

fn code(text: &str) -> Credential {
    Credential::Code(Code::typed(text))
}

/// Dials from one of the loopback addresses.
fn dial(source: u8, host: SocketAddr, credential: Credential) -> Result<(End, ConnectionId), RoomError> {
    let transport = SystemNetwork.connect(Route::Address(proxy_from(source, host).0.to_string()), Arc::new(|| ()));
    let mut guest = End { transport, events: VecDeque::new() };
    guest.transport.send(TransportCommand::Dial(ConnectionId::fresh(), credential));
    let id = guest.next(|event| match event {
        TransportEvent::Opened(id, _) => Some(Ok(id)),
        TransportEvent::Closed(_, cause) => Some(Err(cause)),
        _ => None,
    })?;
    Ok((guest, id))
}

fn refusal(source: u8, host: SocketAddr, credential: Credential) -> Option<RoomError> {
    dial(source, host, credential).err()
}

fn is_closed(mut stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    !stream.read_to_end(&mut Vec::new()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[track_caller]
fn assert_is_heard(host: &mut End, (guest, id): &mut (End, ConnectionId)) {
    guest.transport.send(TransportCommand::Send(*id, b"still here".to_vec()));
    host.next(|event| matches!(event, TransportEvent::Received(_, message) if message == b"still here").then_some(()));
}

#[test]
fn junk_a_long_message_or_a_flood_closes_that_connection_alone() {
    let (mut host, address) = host();
    let mut honest = dial(2, address, code("right")).unwrap();
    host.opened();
    let too_long = [FIRST_LINE, &70_000_u32.to_be_bytes()].concat();
    let no_greeting = [FIRST_LINE, &[0, 0, 0, 2], b"[]"].concat();
    for bytes in [b"\xff\x00GET / HTTP/1.1\r\n".to_vec(), vec![b' '; 65_537], too_long, no_greeting] {
        let mut stream = connect_from(3, address);
        stream.write_all(&bytes).ok();
        eventually("the connection is closed", || is_closed(&stream));
    }
    let (mut flooder, id) = dial(3, address, code("right")).unwrap();
    let flooder_at_host = host.opened();
    for _ in 0..200 {
        flooder.transport.send(TransportCommand::Send(id, b"{}".to_vec()));
    }
    host.next(|event| (event == TransportEvent::Closed(flooder_at_host, RoomError::NotARoom)).then_some(()));
    assert_is_heard(&mut host, &mut honest);
}

#[test]
fn silent_connections_keep_no_friend_out_and_are_all_closed() {
    let (mut host, address) = host();
    let silent: Vec<_> = (0..100).map(|_| connect_from(3, address)).collect();
    let mut friend = dial(2, address, code("right")).unwrap();
    assert!(silent[..68].iter().all(is_closed));
    // A greeting that arrives byte by byte gets no more time than one that never begins.
    eventually("all are closed", || {
        (&silent[99]).write_all(b" ").ok();
        std::thread::sleep(Duration::from_millis(100));
        silent.iter().all(is_closed)
    });
    assert_is_heard(&mut host, &mut friend);
}

#[test]
fn five_wrong_codes_shut_an_address_out_but_not_a_seat_that_comes_back() {
    let (_host, address) = host();
    let answers = ["0", "1", "2", "3", "4", "right"].map(|text| refusal(3, address, code(text)));
    assert_eq!(answers[4..], [Some(RoomError::WrongCode), Some(RoomError::Blocked)]);
    assert_eq!([refusal(3, address, Credential::Seat(KEY)), refusal(2, address, code("right"))], [None, None]);
    let forged = Credential::Seat(SeatKey { secret: Secret([6; 16]), ..KEY });
    assert_eq!(refusal(2, address, forged), Some(RoomError::UnknownSeat));
}

#[test]
fn a_handshake_that_is_broken_off_counts_as_a_wrong_code() {
    let (_host, address) = host();
    let (proxy, recording) = proxy_from(2, address);
    let mut guest = End {
        transport: SystemNetwork.connect(Route::Address(proxy.to_string()), Arc::new(|| ())),
        events: VecDeque::new(),
    };
    guest.transport.send(TransportCommand::Dial(ConnectionId::fresh(), code("right")));
    guest.opened();
    drop(guest);
    let [sent, _] = recording.join().unwrap();
    let greeting_end = FIRST_LINE.len() + 4 + usize::from(sent[FIRST_LINE.len() + 3]);
    for _ in 0..5 {
        let mut stream = connect_from(3, address);
        stream.write_all(&sent[..greeting_end]).unwrap();
        BufReader::new(&stream).read_until(b']', &mut Vec::new()).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert_eq!(refusal(3, address, code("right")), Some(RoomError::Blocked));
}

#[test]
fn thirty_wrong_codes_from_anywhere_lock_the_code_until_the_host_takes_a_new_one() {
    let (mut host, address) = host();
    let answers: Vec<_> = (0..100).map(|guess| refusal(10 + guess / 5, address, code("wrong"))).collect();
    assert_eq!(answers, [vec![Some(RoomError::WrongCode); 30], vec![Some(RoomError::CodeLocked); 70]].concat());
    assert_eq!(refusal(2, address, code("right")), Some(RoomError::CodeLocked));
    assert_eq!(refusal(2, address, Credential::Seat(KEY)), None);
    host.next(|event| {
        matches!(event, TransportEvent::Listening(Reach::HomeNetwork { is_code_locked: true, .. })).then_some(())
    });
    host.admit("new");
    assert_eq!([refusal(2, address, code("new")), refusal(10, address, code("new"))], [None, Some(RoomError::Blocked)]);
}

#[test]
fn an_address_is_refused_for_a_minute_and_the_code_is_locked_for_ten() {
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    let from = |last: u8| IpAddr::from([10, 0, 0, last]);
    let mut wrong = WrongCodes::default();
    for second in [0, 10, 20, 30, 50] {
        wrong.count(from(1), at(second));
    }
    assert_eq!([109, 110].map(|second| wrong.check(from(1), at(second))), [Err(RoomError::Blocked), Ok(())]);
    for last in 2..200 {
        wrong.count(from(last), at(120));
    }
    assert_eq!([599, 600].map(|second| wrong.check(from(1), at(second))), [Err(RoomError::CodeLocked), Ok(())]);
}

#[test]
fn a_guest_that_stops_reading_is_cut_off_and_holds_no_one_up() {
    let (mut host, address) = host();
    let _deaf = dial(3, address, code("right")).unwrap();
    let deaf_at_host = host.opened();
    let mut honest = dial(2, address, code("right")).unwrap();
    for _ in 0..1000 {
        host.transport.send(TransportCommand::Send(deaf_at_host, vec![b' '; 60_000]));
    }
    assert_is_heard(&mut host, &mut honest);
    host.next(|event| matches!(event, TransportEvent::Closed(id, _) if id == deaf_at_host).then_some(()));
}

#[test]
fn the_port_is_taken_only_while_the_room_is_open_and_the_last_message_arrives() {
    let (mut host, address) = host();
    let (mut guest, _) = dial(2, address, code("right")).unwrap();
    let at_host = host.opened();
    assert_eq!(SystemNetwork.listen(address, "", Arc::new(|| ())).err(), Some(RoomError::PortInUse));
    host.transport.send(TransportCommand::Send(at_host, b"bye".to_vec()));
    drop(host);
    guest.next(|event| matches!(event, TransportEvent::Received(_, message) if message == b"bye").then_some(()));
    eventually("the port is free", || SystemNetwork.listen(address, "", Arc::new(|| ())).is_ok());
}

//! A room's port. Only a connection that greets in time, with the right code, gets past it.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::guard::Guard;
use super::link::Link;
use super::message::{Break, FromGuest, FromHost, Hello, encode, read_message};
use super::trouble::Trouble;
use crate::waker::Waker;

pub const PORT: u16 = 47015;
const MOST_WAITING: usize = 32;
const GREETING: Duration = Duration::from_secs(5);

type Arrival = (Hello, Link<FromGuest>);

/// Dropping it closes the port.
pub struct Door {
    address: SocketAddr,
    guard: Arc<Guard>,
    arrivals: Receiver<Arrival>,
    /// The listener's socket. std can shut down only a stream, and that is what wakes `accept`.
    socket: TcpStream,
}

/// The accepting thread and each waiting connection hold it.
struct Porter {
    guard: Arc<Guard>,
    admit: SyncSender<Arrival>,
    wake: Waker,
}

impl Door {
    pub fn open(address: SocketAddr, code: String, wake: Waker) -> Result<Door, Trouble> {
        let listen = || {
            let listener = TcpListener::bind(address)?;
            Ok((listener.local_addr()?, TcpStream::from(OwnedFd::from(listener.try_clone()?)), listener))
        };
        let (address, socket, listener) = listen().map_err(|error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => Trouble::PortInUse,
            _ => Trouble::CannotListen,
        })?;
        let (admit, arrivals) = mpsc::sync_channel(MOST_WAITING);
        let guard = Arc::new(Guard::new(code));
        let porter = Arc::new(Porter { guard: Arc::clone(&guard), admit, wake });
        thread::spawn(move || accept_all(&listener, &porter));
        Ok(Door { address, guard, arrivals, socket })
    }

    pub fn arrivals(&self) -> Vec<Arrival> {
        self.arrivals.try_iter().take(MOST_WAITING).collect()
    }

    pub fn guard(&self) -> &Guard {
        &self.guard
    }

    /// The one that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Those that others can type.
    pub fn public_addresses(&self) -> Vec<SocketAddr> {
        if !self.address.ip().is_unspecified() {
            return vec![self.address];
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| {
            interface.ip().is_ipv4() && (interface.is_oper_up() || interface.is_p2p() || interface.is_loopback())
        });
        let has_network = interfaces.iter().any(|interface| !interface.is_loopback());
        interfaces.retain(|interface| interface.is_loopback() != has_network);
        interfaces.iter().map(|interface| SocketAddr::new(interface.ip(), self.address.port())).collect()
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.socket.shutdown(Shutdown::Both).ok();
    }
}

fn accept_all(listener: &TcpListener, porter: &Arc<Porter>) {
    loop {
        match listener.accept() {
            Ok((stream, from)) if Arc::strong_count(porter) <= MOST_WAITING => {
                let porter = Arc::clone(porter);
                thread::Builder::new().spawn(move || porter.greet(stream, from.ip())).ok();
            }
            Ok(_) => {}
            // The door was closed.
            Err(error) if error.kind() == ErrorKind::InvalidInput => return,
            Err(_) => thread::sleep(Duration::from_millis(100)),
        }
    }
}

impl Porter {
    fn greet(&self, mut stream: TcpStream, from: IpAddr) -> io::Result<()> {
        let mut reader =
            BufReader::new(Timed { stream: stream.try_clone()?, deadline: Some(Instant::now() + GREETING) });
        let hello = match read_message(&mut reader) {
            Ok(FromGuest::Hello(hello)) => self.guard.check(&hello, from).map(|()| hello),
            Err(Break::OtherVersion) => Err(Trouble::OtherVersion),
            _ => return Ok(()),
        };
        match hello {
            Ok(hello) => {
                reader.get_mut().deadline = None;
                stream.set_read_timeout(None)?;
                self.admit.try_send((hello, Link::accept(reader, stream, self.wake.clone()))).ok();
                (self.wake)();
                Ok(())
            }
            Err(trouble) => stream.write_all(&encode(&FromHost::Bye { why: trouble })),
        }
    }
}

/// A socket's own timeout starts again with every byte, so it would let a greeting drip in for hours.
struct Timed {
    stream: TcpStream,
    deadline: Option<Instant>,
}

impl Read for Timed {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if let Some(deadline) = self.deadline {
            // A timeout of zero is an error, as it should be here.
            self.stream.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))?;
        }
        self.stream.read(bytes)
    }
}

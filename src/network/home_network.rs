//! Rooms on the home network, over TCP.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::stream;
use lianliankan_core::net::{Credential, PORT, Reach, RoomError, TransportEvent};
use lianliankan_core::waker::Waker;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream, lookup_host};
use tokio::time::{sleep, timeout};

use crate::authenticator::Authenticator;
use crate::connections::{Handshake, Source, serve_guest, serve_host};
use crate::discovery::Announcement;
use crate::worker::{Events, Worker, because};
use crate::{addresses, handshake};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A host looks this often whether its addresses have changed.
const REACH_INTERVAL: Duration = Duration::from_secs(1);
/// After a failure to accept, such as for want of file descriptors, the listener waits this long.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const BACKLOG: i32 = 128;

pub fn listen(address: SocketAddr, name: &str, wake: Waker) -> Result<Worker, RoomError> {
    let listener = bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => RoomError::PortInUse,
        _ => because(RoomError::CannotListen)(error),
    })?;
    let port = listener.local_addr().map_err(because(RoomError::CannotListen))?.port();
    let listening = SocketAddr::new(address.ip(), port);
    let first_reach = reach(listening, false);
    let name = name.to_owned();
    Ok(Worker::start(Some(TransportEvent::Listening(first_reach.clone())), wake, move |commands, events| async move {
        let _announcement = Announcement::start(&name, listening);
        let listener = TcpListener::from_std(listener).map_err(because(RoomError::CannotListen))?;
        let authenticator = Rc::<RefCell<Authenticator>>::default();
        let arrivals =
            stream::unfold(listener, |listener| async { Some((accept(&listener, &authenticator).await, listener)) });
        tokio::select! {
            () = serve_host(arrivals, &authenticator, commands, events.clone()) => {}
            () = report_changes(listening, first_reach, &authenticator, &events) => {}
        }
        Ok(())
    }))
}

/// An unspecified address stands for every network: IPv4, and IPv6 if the computer has it.
fn bind(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    if !address.ip().is_unspecified() {
        return bind_exactly(address);
    }
    match bind_exactly((Ipv6Addr::UNSPECIFIED, address.port()).into()) {
        Err(error) if error.kind() != ErrorKind::AddrInUse => {
            bind_exactly((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        bound => bound,
    }
}

fn bind_exactly(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

async fn accept(listener: &TcpListener, authenticator: &Rc<RefCell<Authenticator>>) -> (Source, Handshake) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                let from = from.ip().to_canonical();
                return (Source::Address(from), Box::pin(handshake::as_host(stream, from, Rc::clone(authenticator))));
            }
            Err(error) => {
                log::debug!("a connection was not accepted: {error}");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

fn reach(listening: SocketAddr, is_code_locked: bool) -> Reach {
    Reach::HomeNetwork { listening, addresses: addresses::of_room(listening), is_code_locked }
}

async fn report_changes(
    listening: SocketAddr,
    mut reported: Reach,
    authenticator: &RefCell<Authenticator>,
    events: &Events,
) {
    loop {
        sleep(REACH_INTERVAL).await;
        let now = reach(listening, authenticator.borrow().wrong_codes.is_locked(Instant::now()));
        if now != reported {
            reported = now.clone();
            events.send(TransportEvent::Listening(now)).await;
        }
    }
}

pub fn connect(address: String, wake: Waker) -> Worker {
    Worker::start(None, wake, move |commands, events| async move {
        let dial = |credential: Credential| -> Handshake {
            let address = address.clone();
            Box::pin(async move { handshake::as_guest(open(&address).await?, credential).await })
        };
        serve_guest(dial, commands, events).await;
        Ok(())
    })
}

/// `address` is a host and a port, or a host alone for the usual port.
async fn open(address: &str) -> Result<TcpStream, RoomError> {
    let bare_host = address.trim_start_matches('[').trim_end_matches(']');
    let has_port = address.contains(':') && bare_host.parse::<Ipv6Addr>().is_err();
    let found: io::Result<Vec<SocketAddr>> = if has_port {
        lookup_host(address).await.map(Iterator::collect)
    } else {
        lookup_host((bare_host, PORT)).await.map(Iterator::collect)
    };
    for address in found.map_err(because(RoomError::UnknownHost))? {
        match timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await {
            Ok(Ok(stream)) => return Ok(stream),
            failure => log::debug!("{address} does not answer: {failure:?}"),
        }
    }
    Err(RoomError::NoAnswer)
}

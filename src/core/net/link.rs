//! One connection, with a thread for each direction and a bounded queue to each.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::{Break, encode, read_message};
use crate::waker::Waker;

const INBOX: usize = 8;
const OUTBOX: usize = 256;
const MESSAGES_A_SECOND: usize = 50;
/// For a connection to be made, or a write to be taken.
const PATIENCE: Duration = Duration::from_secs(5);
/// The last message is written at once, unless the other side has stopped reading.
const PARTING: Duration = Duration::from_millis(20);

/// Dropping it closes the connection, once all that was sent is written.
pub struct Link<In> {
    inbox: Receiver<Result<In, Break>>,
    outbox: Option<SyncSender<Vec<u8>>>,
    /// Its sender goes when the writer ends.
    written: Receiver<()>,
}

impl<In: DeserializeOwned + Send + 'static> Link<In> {
    /// `address` is a host and a port, or a host alone for `usual_port`.
    pub fn dial(address: String, usual_port: u16, wake: Waker) -> Link<In> {
        let connect = move || {
            let found = address.to_socket_addrs().or_else(|_| (address.as_str(), usual_port).to_socket_addrs());
            let open = |address: SocketAddr| TcpStream::connect_timeout(&address, PATIENCE).ok();
            let stream = found.map_err(|_| Break::UnknownHost)?.find_map(open).ok_or(Break::Closed)?;
            Ok((BufReader::new(stream.try_clone().map_err(|_| Break::Closed)?), stream))
        };
        // A host passes on what all the seats do, and its guests' queues hold it back.
        Link::start(connect, None, wake)
    }

    pub(super) fn accept(reader: impl BufRead + Send + 'static, stream: TcpStream, wake: Waker) -> Self {
        Link::start(move || Ok((reader, stream)), Some(MESSAGES_A_SECOND), wake)
    }

    fn start<Reader: BufRead>(
        connect: impl FnOnce() -> Result<(Reader, TcpStream), Break> + Send + 'static,
        most_a_second: Option<usize>,
        wake: Waker,
    ) -> Link<In> {
        let ((deliver, inbox), (outbox, lines)) = (mpsc::sync_channel(INBOX), mpsc::sync_channel(OUTBOX));
        let (writing, written) = mpsc::channel();
        thread::spawn(move || {
            let deliver = |message| deliver.send(message).map(|()| wake()).map_err(|_| Break::Closed);
            let ended = connect().and_then(|(reader, stream)| {
                thread::spawn(move || (write_all(stream, lines), writing));
                read_all(reader, most_a_second, |message| deliver(Ok(message)))
            });
            ended.or_else(|cause| deliver(Err(cause)))
        });
        Link { inbox, outbox: Some(outbox), written }
    }

    /// What has come so far. A break is the last.
    pub fn receive(&self) -> Vec<Result<In, Break>> {
        self.inbox.try_iter().take(INBOX).collect()
    }

    /// If the other side has stopped reading, this closes the connection.
    pub fn send(&mut self, message: &impl Serialize) {
        self.outbox.take_if(|outbox| outbox.try_send(encode(message)).is_err());
    }

    /// Waits a moment for a last message to be written, because the program may be about to end.
    pub fn part(mut self, message: &impl Serialize) {
        self.send(message);
        self.outbox = None;
        self.written.recv_timeout(PARTING).ok();
    }
}

fn read_all<In: DeserializeOwned>(
    mut reader: impl BufRead,
    most_a_second: Option<usize>,
    deliver: impl Fn(In) -> Result<(), Break>,
) -> Result<(), Break> {
    let mut arrivals = VecDeque::new();
    loop {
        let message = read_message(&mut reader)?;
        if let Some(most) = most_a_second {
            arrivals.push_back(Instant::now());
            if arrivals.len() > most && arrivals.pop_front().is_some_and(|first| first.elapsed().as_secs() < 1) {
                return Err(Break::Junk);
            }
        }
        deliver(message)?;
    }
}

fn write_all(mut stream: TcpStream, lines: Receiver<Vec<u8>>) {
    let prepared = stream.set_nodelay(true).and(stream.set_write_timeout(Some(PATIENCE)));
    prepared.and_then(|()| lines.into_iter().try_for_each(|line| stream.write_all(&line))).ok();
    // This also ends the reader.
    stream.shutdown(Shutdown::Both).ok();
}

//! The connections of one transport: it runs each one's handshake, carries its messages, and holds it to the limits.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::pin::pin;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;
use futures_util::{Stream, StreamExt, stream};
use lianliankan_core::net::{ConnectionId, Credential, RoomError, TransportCommand, TransportEvent};
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use crate::authenticator::Authenticator;
use crate::channel::{Channel, Reader, Writer};
use crate::worker::{Commands, Events};

const GREETING_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_UNGREETED: usize = 32;
const MESSAGES_A_SECOND: usize = 50;
/// A connection whose other end is this many messages behind, or takes this long for one, is closed.
const MOST_UNWRITTEN: usize = 256;
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);
/// A closing connection waits this long for the other end to close too, so that its last message is not thrown away.
const LINGER: Duration = Duration::from_secs(2);

/// Ends with an open channel, and the credential that the guest has proved.
pub type Handshake = LocalBoxFuture<'static, Result<(Channel, Credential), RoomError>>;

/// Where a connection comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Address(IpAddr),
    /// A relay tells only the key of the other end.
    Key([u8; 32]),
}

struct Connections {
    events: Events,
    entries: BTreeMap<ConnectionId, Entry>,
    tasks: JoinSet<()>,
}

struct Entry {
    outbox: mpsc::Sender<Vec<u8>>,
    task: AbortHandle,
    /// A connection that was dialled from here has no source.
    source: Option<Source>,
    has_greeted: Rc<Cell<bool>>,
}

/// Serves a host until its transport is dropped.
pub async fn serve_host(
    arrivals: impl Stream<Item = (Source, Handshake)>,
    authenticator: &RefCell<Authenticator>,
    commands: Commands,
    events: Events,
) {
    let on_command = |command, _: &mut Connections| {
        if let TransportCommand::Admit(credentials) = command {
            authenticator.borrow_mut().admit(credentials);
        }
    };
    serve(arrivals, on_command, commands, events).await;
}

/// Serves a guest until its transport is dropped.
pub async fn serve_guest(dial: impl Fn(Credential) -> Handshake, commands: Commands, events: Events) {
    let on_command = |command, connections: &mut Connections| {
        if let TransportCommand::Dial(id, credential) = command {
            connections.add(id, None, dial(credential));
        }
    };
    serve(stream::pending(), on_command, commands, events).await;
}

async fn serve(
    arrivals: impl Stream<Item = (Source, Handshake)>,
    on_command: impl Fn(TransportCommand, &mut Connections),
    mut commands: Commands,
    events: Events,
) {
    let mut connections = Connections { events, entries: BTreeMap::new(), tasks: JoinSet::new() };
    let mut arrivals = Box::pin(arrivals.fuse());
    loop {
        tokio::select! {
            biased;
            command = commands.recv() => match command {
                Some(TransportCommand::Send(id, message)) => connections.send(id, message),
                Some(TransportCommand::Close(id)) => connections.close(id),
                Some(command) => on_command(command, &mut connections),
                None => break,
            },
            Some(_) = connections.tasks.join_next() => connections.entries.retain(|_, entry| !entry.task.is_finished()),
            Some((source, handshake)) = arrivals.next() => {
                connections.accept(source, handshake);
                // A flood of arrivals must leave the open connections their turn.
                tokio::task::yield_now().await;
            }
        }
    }
    drop(arrivals);
    while let Some(&id) = connections.entries.keys().next() {
        connections.close(id);
    }
    while connections.tasks.join_next().await.is_some() {}
}

impl Connections {
    fn accept(&mut self, source: Source, handshake: Handshake) {
        if let Some(id) = self.connection_to_evict() {
            self.close(id);
        }
        let in_time = async { timeout(GREETING_TIMEOUT, handshake).await.unwrap_or(Err(RoomError::NoAnswer)) };
        self.add(ConnectionId::fresh(), Some(source), Box::pin(in_time));
    }

    /// When too many have not greeted, the oldest from the busiest source goes, so that a friend still gets in.
    fn connection_to_evict(&self) -> Option<ConnectionId> {
        let waiting: Vec<_> = self.entries.iter().filter(|(_, entry)| !entry.has_greeted.get()).collect();
        if waiting.len() < MOST_UNGREETED {
            return None;
        }
        let count_from = |source| waiting.iter().filter(|(_, entry)| entry.source == source).count();
        // Of equal ones the last is taken, which in this order is the oldest.
        waiting.iter().rev().max_by_key(|(_, entry)| count_from(entry.source)).map(|(id, _)| **id)
    }

    fn add(&mut self, id: ConnectionId, source: Option<Source>, handshake: Handshake) {
        let (outbox, unwritten) = mpsc::channel(MOST_UNWRITTEN);
        let has_greeted = Rc::new(Cell::new(false));
        let events = self.events.clone();
        let greeted = Rc::clone(&has_greeted);
        let task = self.tasks.spawn_local(async move {
            let cause = match handshake.await {
                Ok((channel, credential)) => {
                    greeted.set(true);
                    events.send(TransportEvent::Opened(id, credential)).await;
                    carry(id, channel, unwritten, source.is_some(), &events).await
                }
                // A host hears nothing of those who do not get in.
                Err(cause) if source.is_some() => return log::debug!("a connection did not get in: {cause}"),
                Err(cause) => cause,
            };
            events.send(TransportEvent::Closed(id, cause)).await;
        });
        self.entries.insert(id, Entry { outbox, task, source, has_greeted });
    }

    fn send(&mut self, id: ConnectionId, message: Vec<u8>) {
        if self.entries.get(&id).is_some_and(|entry| entry.outbox.try_send(message).is_err()) {
            self.close(id);
        }
    }

    /// Dropping the outbox lets an open connection write what is left, and then end.
    fn close(&mut self, id: ConnectionId) {
        if let Some(entry) = self.entries.remove(&id).filter(|entry| !entry.has_greeted.get()) {
            entry.task.abort();
        }
    }
}

/// Carries messages both ways until either end stops, and returns why it has ended.
async fn carry(
    id: ConnectionId,
    Channel { reader, writer }: Channel,
    unwritten: mpsc::Receiver<Vec<u8>>,
    is_rate_limited: bool,
    events: &Events,
) -> RoomError {
    let mut reading = pin!(read_all(id, reader, is_rate_limited, events));
    tokio::select! {
        cause = &mut reading => cause,
        outcome = write_all(writer, unwritten) => {
            if let Err(error) = outcome {
                log::debug!("a connection could not be written to: {error}");
            }
            timeout(LINGER, reading).await.unwrap_or(RoomError::NoAnswer)
        }
    }
}

/// A guest sets no limit on the rate, because its host passes on what all the seats do.
async fn read_all(id: ConnectionId, mut reader: Reader, is_rate_limited: bool, events: &Events) -> RoomError {
    let mut arrivals = VecDeque::new();
    loop {
        let message = match reader.read().await {
            Ok(message) => message,
            Err(cause) => return cause,
        };
        arrivals.push_back(Instant::now());
        if arrivals.len() > MESSAGES_A_SECOND
            && arrivals.pop_front().is_some_and(|first| first.elapsed() < Duration::from_secs(1))
            && is_rate_limited
        {
            return RoomError::NotARoom;
        }
        events.send(TransportEvent::Received(id, message)).await;
    }
}

async fn write_all(mut writer: Writer, mut unwritten: mpsc::Receiver<Vec<u8>>) -> std::io::Result<()> {
    while let Some(message) = unwritten.recv().await {
        timeout(WRITE_TIMEOUT, writer.write(message)).await??;
    }
    timeout(WRITE_TIMEOUT, writer.close()).await?
}

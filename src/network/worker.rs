//! Runs a transport's asynchronous work on a thread, behind the plain calls of `Transport`.

use std::sync::mpsc as blocking;
use std::thread;
use std::time::Duration;

use lianliankan_core::net::{RoomError, Transport, TransportCommand, TransportEvent};
use lianliankan_core::waker::Waker;
use tokio::sync::mpsc;

/// With this many events waiting, the connections stop reading until the room has taken some.
const MOST_WAITING_EVENTS: usize = 64;
/// The program may be about to end, so dropping a transport waits this long for its last messages to go out.
const PARTING: Duration = Duration::from_millis(200);

pub struct Worker {
    commands: Option<mpsc::UnboundedSender<TransportCommand>>,
    events: mpsc::Receiver<TransportEvent>,
    /// The sender is dropped when the thread ends.
    ended: blocking::Receiver<()>,
}

/// The commands end when the transport is dropped.
pub type Commands = mpsc::UnboundedReceiver<TransportCommand>;

#[derive(Clone)]
pub struct Events {
    sender: mpsc::Sender<TransportEvent>,
    wake: Waker,
}

impl Events {
    pub async fn send(&self, event: TransportEvent) {
        if self.sender.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    /// Waits until the transport has been dropped.
    pub async fn closed(&self) {
        self.sender.closed().await;
    }
}

impl Worker {
    /// `first_event` can be received as soon as this returns. An error of the work is the transport's last event.
    pub fn start<Work: Future<Output = Result<(), RoomError>>>(
        first_event: Option<TransportEvent>,
        wake: Waker,
        work: impl FnOnce(Commands, Events) -> Work + Send + 'static,
    ) -> Worker {
        let (commands, command_receiver) = mpsc::unbounded_channel();
        let (sender, events) = mpsc::channel(MOST_WAITING_EVENTS);
        let (running, ended) = blocking::channel::<()>();
        if let Some(event) = first_event {
            sender.try_send(event).expect("the channel is empty");
        }
        thread::spawn(move || {
            let events = Events { sender, wake };
            let outcome = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    let outcome =
                        tokio::task::LocalSet::new().block_on(&runtime, work(command_receiver, events.clone()));
                    // A name that is still being looked up must not keep the thread.
                    runtime.shutdown_background();
                    outcome
                }
                Err(error) => Err(because(RoomError::CannotListen)(error)),
            };
            if let Err(error) = outcome
                && events.sender.blocking_send(TransportEvent::Failed(error)).is_ok()
            {
                (events.wake)();
            }
            drop(running);
        });
        Worker { commands: Some(commands), events, ended }
    }
}

impl Transport for Worker {
    fn send(&mut self, command: TransportCommand) {
        if self.commands.as_ref().is_some_and(|commands| commands.send(command).is_err()) {
            log::debug!("a command came after its transport had failed");
        }
    }

    fn receive(&mut self) -> Vec<TransportEvent> {
        std::iter::from_fn(|| self.events.try_recv().ok()).take(MOST_WAITING_EVENTS).collect()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.commands = None;
        self.events.close();
        if self.ended.recv_timeout(PARTING) == Err(blocking::RecvTimeoutError::Timeout) {
            log::debug!("a transport is still closing");
        }
    }
}

/// Makes a function for `map_err` that logs the real cause, and gives the player this one.
pub fn because<Cause: std::fmt::Debug>(error: RoomError) -> impl Fn(Cause) -> RoomError {
    move |cause| {
        log::debug!("{error}: {cause:?}");
        error
    }
}

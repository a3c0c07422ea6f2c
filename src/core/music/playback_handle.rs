//! A jukebox on a thread of its own. Each choice gets a new one, so a drive that hangs holds up no other music.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use super::playback_worker::{Order, Owner, PlayMode, PlaybackWorker, Report};
use crate::audio::{Audio, Supply};
use crate::waker::Waker;

/// Every method returns at once, and dropping it ends the thread.
pub struct PlaybackHandle {
    /// The only strong reference.
    orders: Arc<Sender<Order>>,
    reports: Receiver<Report>,
    supply: Supply,
}

struct Line {
    orders: Weak<Sender<Order>>,
    reports: Sender<Report>,
    wake: Waker,
}

impl PlaybackHandle {
    /// `wake` is called for each report.
    pub fn load(choice: Vec<PathBuf>, first: Option<PathBuf>, manner: PlayMode, wake: Waker) -> PlaybackHandle {
        let ((orders, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let orders = Arc::new(orders);
        let line = Line { orders: Arc::downgrade(&orders), reports: outbox, wake };
        let caller = line.orders.clone();
        let supply = Supply::new(move || _ = caller.upgrade().map(|orders| orders.send(Order::Attend)));
        let deck = PlaybackHandle { orders, reports, supply: supply.clone() };
        // A thread that cannot start costs the game its music and nothing more.
        let _ = thread::Builder::new().name("audio-playback".into()).spawn(move || {
            if let Some(mut jukebox) = PlaybackWorker::load(&choice, first.as_deref(), manner, supply, &line) {
                inbox.iter().try_for_each(|order| jukebox.obey(order));
            }
            line.hear(Report::Failed);
        });
        deck
    }

    /// In place of the music that `audio` has.
    pub fn connect(&self, audio: &Audio) {
        audio.set_music(self.supply.clone());
    }

    pub fn order(&self, order: Order) {
        self.orders.send(order).ok();
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Owner for Line {
    fn hear(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            (self.wake)();
        }
    }

    fn is_listening(&self) -> bool {
        self.orders.strong_count() > 0
    }
}

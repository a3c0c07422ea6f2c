//! Runs a playback worker on its own thread. Each choice gets a new one, so a drive that hangs holds up no other music.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use super::playback_worker::{PlayMode, PlaybackCommand, PlaybackWorker, Report, Reporter};
use crate::audio::{Audio, MusicBuffer};
use crate::waker::Waker;

/// Controls one playback worker. Every method returns at once, and dropping the handle ends the thread.
pub struct PlaybackHandle {
    /// The only strong reference to the sender, so that the channel closes when the handle is dropped.
    commands: Arc<Sender<PlaybackCommand>>,
    reports: Receiver<Report>,
    buffer: MusicBuffer,
}

/// The worker's end of the channels to its handle.
struct ChannelReporter {
    commands: Weak<Sender<PlaybackCommand>>,
    reports: Sender<Report>,
    wake: Waker,
}

impl PlaybackHandle {
    /// Starts a worker for the chosen files. `wake` is called for each report.
    pub fn load(choice: Vec<PathBuf>, first: Option<PathBuf>, play_mode: PlayMode, wake: Waker) -> PlaybackHandle {
        let (commands, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let commands = Arc::new(commands);
        let reporter = ChannelReporter { commands: Arc::downgrade(&commands), reports: outbox, wake };
        let weak_commands = reporter.commands.clone();
        let buffer = MusicBuffer::new(move || {
            if let Some(commands) = weak_commands.upgrade() {
                commands.send(PlaybackCommand::Refill).ok();
            }
        });
        let handle = PlaybackHandle { commands, reports, buffer: buffer.clone() };
        // A thread that cannot start costs the game its music and nothing more.
        let spawned = thread::Builder::new().name("audio-playback".into()).spawn(move || {
            if let Ok(mut worker) = PlaybackWorker::load(&choice, first.as_deref(), play_mode, buffer, &reporter) {
                for command in inbox {
                    if worker.apply(command).is_err() {
                        break;
                    }
                }
            }
            reporter.send_report(Report::Failed);
        });
        if let Err(error) = spawned {
            log::debug!("cannot start the playback thread: {error}");
        }
        handle
    }

    /// Makes `audio` play this worker's music, in place of any other.
    pub fn connect(&self, audio: &Audio) {
        audio.set_music(self.buffer.clone());
    }

    pub fn send(&self, command: PlaybackCommand) {
        self.commands.send(command).ok();
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Reporter for ChannelReporter {
    fn send_report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            (self.wake)();
        }
    }

    fn is_wanted(&self) -> bool {
        self.commands.strong_count() > 0
    }
}

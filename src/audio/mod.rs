//! Music and effects.
//!
//! [`Audio`] only posts messages, so the caller never waits for a file or a device. One thread
//! (`jukebox`) decodes music and another (`speaker`) looks after the device, so that neither can
//! hold up the other. Both feed the `mixer`, which the device drains, and both sleep when idle.

mod decode;
mod device;
mod effect;
mod format;
mod jukebox;
mod mix;
mod mixer;
mod mp4;
mod report;
mod speaker;
mod track;

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub use effect::Effect;
pub use mix::{MAX_VOLUME, Mix};
pub use report::Report;
pub use track::Track;

use jukebox::Jukebox;
use mixer::SharedMixer;
use report::Reporter;
use speaker::Speaker;

/// How long a drop waits for the device to close before leaving it behind.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

/// The game's sound. Every method returns at once, and dropping it stops the sound.
pub struct Audio {
    jukebox: Sender<jukebox::Order>,
    speaker: Sender<speaker::Order>,
    /// Disconnects when the speaker's thread ends: a join that can time out.
    speaker_ended: Receiver<Infallible>,
}

impl Audio {
    /// Starts playing `track`, if `mix` lets it be heard. `report` is called on other threads.
    pub fn start(mix: Mix, track: Track, report: impl Fn(Report) + Send + 'static) -> Self {
        let (jukebox, jukebox_inbox) = mpsc::channel();
        let (speaker, speaker_inbox) = mpsc::channel();
        let (speaker_alive, speaker_ended) = mpsc::channel();
        let audio = Self { jukebox: jukebox.clone(), speaker: speaker.clone(), speaker_ended };
        audio.set_track(track);
        audio.set_mix(mix);

        let reporter = Reporter::new(report);
        let mixer = SharedMixer::new(move || post(&jukebox, jukebox::Order::Refill));
        spawn("audio-jukebox", {
            let (mixer, reporter) = (mixer.clone(), reporter.clone());
            move || Jukebox::new(mixer, reporter).run(&jukebox_inbox)
        });
        spawn("audio-speaker", move || {
            Speaker::new(mixer, reporter, speaker).run(&speaker_inbox);
            drop(speaker_alive);
        });
        audio
    }

    /// Music that is turned off keeps its place.
    pub fn set_mix(&self, mix: Mix) {
        post(&self.speaker, speaker::Order::SetMix(mix));
    }

    /// A file is answered with [`Report::Accepted`] or [`Report::Refused`], heard or not.
    pub fn set_track(&self, track: Track) {
        post(&self.jukebox, jukebox::Order::SetTrack(track));
    }

    /// Sounds `effect` now, over whatever is playing, or not at all.
    pub fn play(&self, effect: Effect) {
        let asked = Instant::now();
        post(&self.speaker, speaker::Order::Play { effect, asked });
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        post(&self.jukebox, jukebox::Order::Stop);
        post(&self.speaker, speaker::Order::Stop);
        let _ = self.speaker_ended.recv_timeout(CLOSE_TIMEOUT);
    }
}

/// A thread that cannot start costs the game its sound and nothing more.
fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().name(name.to_owned()).spawn(work);
}

/// A thread that has stopped has no use for the order.
fn post<T>(thread: &Sender<T>, order: T) {
    let _ = thread.send(order);
}

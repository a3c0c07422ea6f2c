//! Decoding and output.
//!
//! [`Audio`] never waits for the device: a thread (`speaker`) looks after that, and sleeps when idle. Another thread
//! decodes the music, converts it to 48 kHz and puts it in a [`Supply`]. The `mixer` adds the effects to it, and rodio
//! plays the mix as one `source` at the rate of the `device`.

mod decode;
mod device;
mod effect;
mod format;
mod health;
mod mix;
mod mixer;
mod period;
mod poll_workaround;
mod resample;
mod server;
mod source;
mod speaker;
mod supply;

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub use decode::{
    Block, ByteOrder, Excerpt, GainMode, Handover, Metadata, Recording, ReplayGain, SoundFontHold, Source, Tags,
    decode_text, has_extension, track_extensions,
};
pub use effect::Effect;
pub use mix::{MAX_VOLUME, Mix};
pub use resample::{Resampler, at_mixer_rate};
pub use supply::Supply;

use mixer::SharedMixer;
use speaker::Speaker;

/// How long a drop waits for the device to close before leaving it behind.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

/// The game's sound. Every method returns at once, and dropping it stops the sound.
pub struct Audio {
    mixer: SharedMixer,
    speaker: Sender<speaker::Order>,
    /// Disconnects when the speaker's thread ends: a join that can time out.
    speaker_ended: Receiver<Infallible>,
}

impl Audio {
    /// `on_no_device` is called on another thread, once at most.
    pub fn start(mix: Mix, on_no_device: impl FnOnce() + Send + 'static) -> Self {
        let (speaker, inbox) = mpsc::channel();
        let (speaker_alive, speaker_ended) = mpsc::channel();
        let mixer = SharedMixer::default();
        let audio = Self { mixer: mixer.clone(), speaker: speaker.clone(), speaker_ended };
        audio.set_mix(mix);
        // A thread that cannot start costs the game its sound and nothing more.
        let _ = thread::Builder::new().name("audio-speaker".into()).spawn(move || {
            Speaker::new(mixer, Box::new(on_no_device), speaker).run(&inbox);
            drop(speaker_alive);
        });
        audio
    }

    pub fn set_mix(&self, mix: Mix) {
        post(&self.speaker, speaker::Order::SetMix(mix));
    }

    pub fn set_music(&self, supply: Supply) {
        self.mixer.lock().set_music(supply);
    }

    /// Sounds `effect` now, over whatever is playing, or not at all.
    pub fn play(&self, effect: Effect) {
        let asked = Instant::now();
        post(&self.speaker, speaker::Order::Play { effect, asked });
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        post(&self.speaker, speaker::Order::Stop);
        let _ = self.speaker_ended.recv_timeout(CLOSE_TIMEOUT);
    }
}

/// A thread that has stopped has no use for the order.
fn post<T>(thread: &Sender<T>, order: T) {
    let _ = thread.send(order);
}

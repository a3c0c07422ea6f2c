//! Decoding and output.
//!
//! [`Audio`] never waits for the device: a thread (`output_worker`) looks after that, and sleeps when idle. Another thread
//! decodes the music, converts it to 48 kHz and puts it in a [`MusicBuffer`]. The `mixer` adds the effects to it, and rodio
//! plays the mix as one `source` at the rate of the `device`.

mod decode;
mod device;
mod effect;
mod format;
mod health;
mod mix;
mod mixer;
mod music_buffer;
mod output_worker;
mod period;
mod poll_workaround;
mod resample;
mod server;
mod source;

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
pub use music_buffer::MusicBuffer;
pub use resample::{Resampler, at_mixer_rate};

use mixer::SharedMixer;
use output_worker::{OutputCommand, OutputWorker};

/// How long a drop waits for the device to close before leaving it behind.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

/// The game's sound. Every method returns at once, and dropping it stops the sound.
pub struct Audio {
    mixer: SharedMixer,
    output: Sender<OutputCommand>,
    /// This channel disconnects when the output thread ends, which gives a join that can time out.
    output_ended: Receiver<Infallible>,
}

impl Audio {
    /// `on_no_device` is called on another thread, once at most.
    pub fn start(mix: Mix, on_no_device: impl FnOnce() + Send + 'static) -> Self {
        let (output, inbox) = mpsc::channel();
        let (output_alive, output_ended) = mpsc::channel();
        let mixer = SharedMixer::default();
        let audio = Self { mixer: mixer.clone(), output: output.clone(), output_ended };
        audio.set_mix(mix);
        // A thread that cannot start costs the game its sound and nothing more.
        let spawned = thread::Builder::new().name("audio-output".into()).spawn(move || {
            OutputWorker::new(mixer, Box::new(on_no_device), output).run(&inbox);
            drop(output_alive);
        });
        if let Err(error) = spawned {
            log::debug!("cannot start the sound output thread: {error}");
        }
        audio
    }

    pub fn set_mix(&self, mix: Mix) {
        send(&self.output, OutputCommand::SetMix(mix));
    }

    pub fn set_music(&self, buffer: MusicBuffer) {
        self.mixer.lock().set_music(buffer);
    }

    /// Sounds `effect` now, over whatever is playing, or not at all.
    pub fn play(&self, effect: Effect) {
        let asked = Instant::now();
        send(&self.output, OutputCommand::Play { effect, asked });
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        send(&self.output, OutputCommand::Stop);
        let _ = self.output_ended.recv_timeout(CLOSE_TIMEOUT);
    }
}

/// Ignores a failure, because a thread that has stopped has no use for the command.
fn send<T>(thread: &Sender<T>, command: T) {
    let _ = thread.send(command);
}

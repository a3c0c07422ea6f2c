//! `Capture` is a sound device for tests, and the functions below it judge what it has heard.
//!
//! ALSA writes into a pipe that is read at the speed of a sound card. Waits are counted in samples, so a busy machine
//! makes a test slower but does not change its verdict.

#![allow(dead_code, reason = "each test binary uses its own part of this file")]

use std::ffi::c_int;
use std::fs::{self, File, OpenOptions};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use crate::patience::eventually;

/// The capture reads this many frames a second.
pub const RATE: usize = 48_000;
/// The pipe and ALSA hold at most this many seconds of sound between the mixer and the capture.
pub const IN_FLIGHT: f32 = 0.2;

const PIPE_BYTES: c_int = 16 * 1024;
const READ_FRAMES: usize = RATE / 100;
const READ_PERIOD: Duration = Duration::from_millis(10);

/// A frame is one sample of the left channel and one of the right.
pub type Frame = [f32; 2];

/// A capture is the default device of any process whose `ALSA_CONFIG_PATH` is the file given to [`Self::start`].
/// Dropping it unplugs the device.
pub struct Capture {
    config: PathBuf,
    pipe: PathBuf,
    /// The pipe keeps its size only while it is open.
    _size_keeper: File,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    frames: Vec<Frame>,
    openings: usize,
    open: bool,
    stalled: bool,
    unplugged: bool,
}

impl Capture {
    /// Writes an ALSA configuration to `config`, and makes the pipe beside it.
    pub fn start(config: &Path) -> Self {
        Self::start_behind(config, |device| device)
    }

    /// Starts a device that takes only this rate, to which ALSA would convert any other. The frames heard have that
    /// rate, but seconds are still counted at [`RATE`].
    pub fn start_at_fixed_rate(config: &Path, rate: u32) -> Self {
        Self::start_behind(config, |device| {
            format!("type plug; slave {{ rate {rate}; format FLOAT; pcm {{ {device} }} }}")
        })
    }

    fn start_behind(config: &Path, wrap: impl FnOnce(String) -> String) -> Self {
        let pipe = config.with_extension("pipe");
        make_pipe(&pipe);
        let _size_keeper = shrink_pipe(&pipe);
        let device = wrap(format!(r#"type file; slave.pcm {{ type null }}; format "raw"; file {pipe:?}"#));
        fs::write(config, format!("pcm.!default {{ {device} }}\n")).unwrap();
        let state = Arc::default();
        thread::spawn({
            let pipe = pipe.clone();
            let state = Arc::clone(&state);
            move || record(&pipe, &state)
        });
        let config = config.to_owned();
        Self { config, pipe, _size_keeper, state }
    }

    /// Returns whether a stream is open now.
    pub fn is_open(&self) -> bool {
        self.state().open
    }

    /// Returns how many streams have been opened.
    pub fn openings(&self) -> usize {
        self.state().openings
    }

    /// Returns how many frames have been heard.
    pub fn position(&self) -> usize {
        self.state().frames.len()
    }

    /// Returns all that has been heard from `position` on.
    pub fn since(&self, position: usize) -> Vec<Frame> {
        self.state().frames[position..].to_vec()
    }

    /// Waits for the next `seconds` to be mixed and returns them, leaving out what was already on its way.
    pub fn listen(&self, seconds: f32) -> Vec<Frame> {
        let start = self.position() + frames_in(IN_FLIGHT);
        self.excerpt(start, seconds)
    }

    /// Returns `seconds` of sound, beginning with the first frame after `position` that is not silence.
    pub fn first_sound(&self, position: usize, seconds: f32) -> Vec<Frame> {
        self.excerpt(self.onset(position), seconds)
    }

    /// Waits for a frame after `position` that is not silence, and returns its position.
    pub fn onset(&self, position: usize) -> usize {
        let find = || self.state().frames[position..].iter().position(sounds);
        eventually("something sounds", || find().is_some());
        position + find().unwrap()
    }

    /// Waits until a stretch of `seconds`, all of it heard after this call, satisfies `test`, and returns that stretch.
    pub fn hear(&self, what: &str, seconds: f32, test: impl Fn(&[Frame]) -> bool) -> Vec<Frame> {
        let mut start = self.position();
        let mut heard = Vec::new();
        eventually(what, || {
            heard = self.excerpt(start, seconds);
            start += heard.len() / 2;
            test(&heard)
        });
        heard
    }

    /// Stops taking samples, like a sound server that hangs.
    pub fn stall(&self) {
        self.state().stalled = true;
    }

    pub fn recover(&self) {
        self.state().stalled = false;
    }

    fn excerpt(&self, start: usize, seconds: f32) -> Vec<Frame> {
        let end = start + frames_in(seconds);
        eventually("enough has been played", || self.position() >= end);
        self.state().frames[start..end].to_vec()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        let _ = fs::write(&self.config, "");
        if let Ok(mut state) = self.state.lock() {
            state.unplugged = true;
        }
        // Opening the pipe releases the reading thread, if that is waiting for a stream.
        let _writer = OpenOptions::new().read(true).write(true).open(&self.pipe);
        let _ = fs::remove_file(&self.pipe);
    }
}

fn record(pipe: &Path, state: &Mutex<State>) {
    let state = || state.lock().unwrap();
    while !state().unplugged {
        let Ok(mut stream) = File::open(pipe) else {
            return;
        };
        state().openings += 1;
        state().open = true;
        let mut bytes = [0; READ_FRAMES * size_of::<Frame>()];
        let mut due = Instant::now();
        while !state().unplugged {
            if !state().stalled {
                if stream.read_exact(&mut bytes).is_err() {
                    break;
                }
                let (samples, _) = bytes.as_chunks();
                let (frames, _) = samples.as_chunks();
                let frames = frames.iter().map(|frame| frame.map(f32::from_ne_bytes));
                state().frames.extend(frames);
            }
            // Lost time is never made up, since a burst would outrun the decoder.
            due = (due + READ_PERIOD).max(Instant::now());
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        drop(stream);
        state().open = false;
    }
}

/// Shrinks a pipe, which by default holds enough to hide a lag, and returns a reading end of it.
fn shrink_pipe(pipe: &Path) -> File {
    const F_SETPIPE_SZ: c_int = 1031;
    unsafe extern "C" {
        fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    }
    // Opening the pipe only for reading would block unless it has a writer.
    let _writer = OpenOptions::new().read(true).write(true).open(pipe).unwrap();
    let reader = File::open(pipe).unwrap();
    // SAFETY: the descriptor is open, and this command takes one integer.
    assert!(unsafe { fcntl(reader.as_raw_fd(), F_SETPIPE_SZ, PIPE_BYTES) } > 0);
    reader
}

pub fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

pub fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Returns whether a frame is anything but digital silence.
pub fn sounds(frame: &Frame) -> bool {
    *frame != [0.0; 2]
}

pub fn is_silent(frames: &[Frame]) -> bool {
    !frames.iter().any(sounds)
}

pub fn rms(frames: &[Frame]) -> f32 {
    let samples = frames.as_flattened();
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

pub fn peak(frames: &[Frame]) -> f32 {
    let sizes = frames.as_flattened().iter().map(|sample| sample.abs());
    sizes.fold(0.0, f32::max)
}

/// Returns the frequency of a plain tone in hertz. It comes from the median period, which gaps do not disturb.
pub fn pitch(frames: &[Frame]) -> Option<f32> {
    let threshold = peak(frames) / 4.0;
    let mut rises = Vec::new();
    let mut was_low = false;
    for (index, [left, right]) in frames.iter().enumerate() {
        let sample = (left + right) / 2.0;
        if sample < -threshold {
            was_low = true;
        } else if was_low && sample > threshold {
            was_low = false;
            rises.push(index);
        }
    }
    // Measuring eight periods at a time resolves a period to less than one frame.
    let mut spans: Vec<_> = rises.windows(9).map(|run| run[8] - run[0]).collect();
    spans.sort_unstable();
    let median = spans.get(spans.len() / 2)?;
    Some(8.0 * RATE as f32 / *median as f32)
}

/// Returns whether the frames are audible, and have a pitch within 1% of `hertz`.
pub fn is_tone(frames: &[Frame], hertz: f32) -> bool {
    rms(frames) > 1e-4 && pitch(frames).is_some_and(|pitch| (pitch / hertz - 1.0).abs() < 0.01)
}

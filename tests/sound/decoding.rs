//! These helpers decode a music file as the game does, with no sound device.

use std::env;
use std::path::Path;

use lianliankan_core::audio::{Recording, at_mixer_rate};
use lianliankan_core::events::MusicFault;

use crate::capture::{Frame, RATE};

/// This ffmpeg expression is a tone of 440 Hz at half of full scale.
pub const TONE: &str = "sin(2*PI*440*t)/2";

#[track_caller]
pub fn decode(path: &Path) -> Vec<Frame> {
    frames_of(Recording::of_file(path).unwrap_or_else(|cause| panic!("{path:?}: {cause:?}")), path)
}

/// Decodes the whole recording at the mixer's rate. `path` serves only to name it if it fails.
#[track_caller]
pub fn frames_of(mut recording: Recording, path: &Path) -> Vec<Frame> {
    let samples = at_mixer_rate(recording.by_ref());
    assert_eq!(recording.fault(), None, "{path:?}");
    samples.as_chunks().0.to_vec()
}

pub fn seconds(frames: &[Frame]) -> f32 {
    frames.len() as f32 / RATE as f32
}

/// Returns why the file cannot be played, or `None` if it can.
pub fn refusal(path: &Path) -> Option<MusicFault> {
    Recording::of_file(path).err()
}

/// Makes the rest of an isolated test run as if ffmpeg were not installed.
pub fn hide_ffmpeg() {
    // SAFETY: this test has the process to itself, and has started no thread.
    unsafe { env::set_var("PATH", "/nowhere") };
}

//! These tests check that the sound device is opened only when needed, and does no harm when it is missing,
//! lost or stuck.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use lianliankan_core::audio::{Effect, Mix};

use crate::capture::{Capture, is_silent};
use crate::folders::paths_in;
use crate::harness::{play, start};
use crate::patience::eventually;
use crate::purity::{CLEAN, measure_tone};
use crate::rates::{float_wav, tone};
use crate::sandbox::{ALL_ON, EFFECTS_ONLY, audio_thread_activity, audio_threads_sleep, isolated};

#[test]
fn the_device_is_not_opened_while_there_is_nothing_to_play() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(EFFECTS_ONLY, Some(sandbox.tone(440.0, 1.0)));
        audio.set_mix(Mix::default());
        audio.play(Effect::Match(1));
        eventually("the threads sleep", audio_threads_sleep);
        assert_eq!(capture.openings(), 0);
    });
}

#[test]
fn the_stream_closes_after_the_last_effect_and_opens_for_the_next() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(EFFECTS_ONLY, None);
        audio.play(Effect::Select);
        capture.onset(0);
        eventually("the stream closes", || !capture.is_open());
        eventually("the threads sleep", audio_threads_sleep);
        assert!(audio_threads_sleep());

        let position = capture.position();
        audio.play(Effect::Select);
        capture.onset(position);
        assert_eq!(capture.openings(), 2);
    });
}

#[test]
fn a_card_that_takes_one_rate_gets_clean_sound_at_that_rate() {
    isolated(|sandbox| {
        let file = float_wav(sandbox, "tone.wav", 44_100, &tone(12_000.0, 44_100, 0..44_100));
        for rate in [32_000, 44_100, 96_000] {
            let capture = Capture::start_at_fixed_rate(&sandbox.alsa_config(), rate);
            let sound = start(ALL_ON, Some(file.clone()));
            let heard =
                capture.hear("the tone is clean", 0.5, |heard| measure_tone(heard, 12_000.0, rate).false_db < CLEAN);
            // The mixer plays music at half of its level.
            assert!((measure_tone(&heard, 12_000.0, rate).amplitude - 0.5).abs() < 0.01, "{rate}");
            drop(sound);
            eventually("the stream closes", || !capture.is_open());
        }
    });
}

#[test]
fn a_missing_device_is_reported_once_and_used_when_it_comes() {
    isolated(|sandbox| {
        let (audio, (_handle, no_device)) = start(ALL_ON, None);
        eventually("the lack is reported", || no_device.try_recv().ok());
        eventually("the threads sleep", audio_threads_sleep);

        let capture = sandbox.plug_in_device();
        eventually("the device is tried again", || {
            audio.play(Effect::Select);
            capture.is_open()
        });

        // The stream plays long enough for the device to be tried again as soon as it is lost.
        assert!(!is_silent(&capture.listen(2.5)));
        drop(capture);
        eventually("the threads sleep", audio_threads_sleep);
        assert!(no_device.try_recv().is_err());
    });
}

#[test]
fn a_broken_alsa_configuration_counts_as_no_device() {
    isolated(|sandbox| {
        fs::write(sandbox.alsa_config(), "pcm.!default { } } {").unwrap();
        let (_audio, (_handle, no_device)) = start(ALL_ON, None);
        eventually("the lack is reported", || no_device.try_recv().ok());
    });
}

#[test]
fn the_music_returns_by_itself_with_a_device_that_went_away() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (_audio, _handle) = start(ALL_ON, None);
        capture.onset(0);
        drop(capture);
        eventually("the threads sleep", audio_threads_sleep);

        let capture = sandbox.plug_in_device();
        capture.hear("the music plays", 0.1, |heard| !is_silent(heard));
    });
}

#[test]
fn a_stream_that_falls_silent_without_an_error_is_opened_again() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (_audio, _handle) = start(ALL_ON, None);
        capture.onset(0);
        let first = stream_threads();
        capture.stall();
        thread::sleep(Duration::from_secs(6));
        capture.recover();
        eventually("a new stream takes over", || stream_threads().iter().any(|thread| !first.contains(thread)));
        capture.hear("the music plays", 0.1, |heard| !is_silent(heard));
    });
}

/// Returns the folders in /proc of the streams' threads. Each stream has a thread of its own.
fn stream_threads() -> Vec<PathBuf> {
    let tasks = paths_in("/proc/self/task").into_iter();
    tasks.filter(|task| fs::read_to_string(task.join("comm")).is_ok_and(|name| name.starts_with("cpal"))).collect()
}

#[test]
fn a_drop_closes_the_stream_and_ends_the_threads() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let sound = start(ALL_ON, None);
        capture.onset(0);
        drop(sound);
        eventually("the stream closes", || !capture.is_open());
        eventually("the threads end", || audio_thread_activity().is_empty());
    });
}

#[test]
fn a_stuck_device_holds_up_neither_calls_nor_reports_nor_the_drop() {
    isolated(|sandbox| {
        let music = sandbox.tone(440.0, 1.0);
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(ALL_ON, None);
        capture.onset(0);
        capture.stall();
        eventually("the stream is stuck", audio_threads_sleep);

        audio.play(Effect::Match(1));
        play(&audio, Some(music));
        let dropping = thread::spawn(move || drop(audio));
        eventually("the drop returns", || dropping.is_finished());
    });
}

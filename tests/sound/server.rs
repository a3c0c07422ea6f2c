//! These tests play through a private PipeWire server at several quanta, or numbers of frames taken at a time.

use std::path::PathBuf;
use std::{env, fs};

use crate::capture::{Frame, is_silent};
use crate::folders::paths_in;
use crate::harness::start;
use crate::patience::eventually;
use crate::pipewire::PipeWire;
use crate::purity::{CLEAN, decibels, measure_tone};
use crate::rates::{float_wav, tone};
use crate::sandbox::{ALL_ON, Sandbox, isolated};

/// PipeWire's own resampler would take 2 dB from this tone, which shows if the game does not play at the server's rate.
const HERTZ: f64 = 18_000.0;

fn start_server(sandbox: &Sandbox, rate: u32, quantum: u32) -> PipeWire {
    let server = PipeWire::start(&sandbox.alsa_config(), rate, quantum);
    // SAFETY: this test has the process to itself, and has started no thread.
    unsafe {
        env::set_var("PIPEWIRE_RUNTIME_DIR", server.runtime_folder());
        env::remove_var("PIPEWIRE_REMOTE");
    }
    server
}

fn tone_file(sandbox: &Sandbox) -> PathBuf {
    float_wav(sandbox, "tone.wav", 44_100, &tone(HERTZ, 44_100, 0..44_100))
}

fn is_clean(heard: &[Frame], server: &PipeWire) -> bool {
    let tone = measure_tone(heard, HERTZ, server.rate);
    // The mixer plays music at half of its level.
    tone.false_db < CLEAN && decibels(tone.amplitude / 0.5).abs() < 0.5
}

fn assert_clean_from_the_first_note(sandbox: &Sandbox, rate: u32, quantum: u32) {
    let file = tone_file(sandbox);
    let server = start_server(sandbox, rate, quantum);
    // A busy machine can spoil one try, but a wrong period would spoil them all.
    eventually("the music has no gap from its start", || {
        server.hear("all is silent", 0.3, is_silent);
        let position = server.position();
        let _sound = start(ALL_ON, Some(file.clone()));
        let fade_in = rate as usize / 50;
        is_clean(&server.first_sound(position, 1.5)[fade_in..], &server)
    });
}

#[test]
fn a_large_quantum_leaves_no_gap() {
    isolated(|sandbox| assert_clean_from_the_first_note(sandbox, 48_000, 2048));
}

#[test]
fn a_server_at_44_1_khz_gets_clean_sound_with_no_gap() {
    isolated(|sandbox| assert_clean_from_the_first_note(sandbox, 44_100, 1024));
}

#[test]
fn the_largest_quantum_leaves_no_gap() {
    isolated(|sandbox| assert_clean_from_the_first_note(sandbox, 44_100, 8192));
}

#[test]
fn the_music_follows_a_quantum_that_changes() {
    isolated(|sandbox| {
        let server = start_server(sandbox, 48_000, 1024);
        let _sound = start(ALL_ON, Some(tone_file(sandbox)));
        for quantum in [1024, 8192, 2048] {
            server.force_quantum(quantum);
            server.hear(&format!("the tone is clean at {quantum}"), 2.0, |heard| is_clean(heard, &server));
        }
    });
}

/// A thread that spins is never found asleep, however busy the machine is,
/// so its state is checked and not its CPU time.
#[test]
fn the_streams_thread_sleeps_between_periods() {
    isolated(|sandbox| {
        let server = start_server(sandbox, 48_000, 4096);
        let _sound = start(ALL_ON, Some(tone_file(sandbox)));
        server.hear("the tone is clean", 1.0, |heard| is_clean(heard, &server));
        let mut times_asleep = 0;
        eventually("the thread is found asleep ten times in a row", || {
            let is_asleep = paths_in("/proc/self/task").iter().any(|task| {
                let status = fs::read_to_string(task.join("status")).unwrap_or_default();
                status.starts_with("Name:\tcpal") && status.contains("(sleeping)")
            });
            times_asleep = if is_asleep { times_asleep + 1 } else { 0 };
            times_asleep == 10
        });
    });
}

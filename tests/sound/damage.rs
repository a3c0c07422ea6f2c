//! These tests check that a damaged music file plays on or is refused, and neither ends the game nor takes its memory.

use std::time::{Duration, Instant};
use std::{env, fs, panic};

use lianliankan_core::audio::{Recording, at_mixer_rate};
use lianliankan_core::events::MusicFault;
use lianliankan_core::rules::board::Random;

use crate::capture::{frames_in, is_tone};
use crate::decoding::{TONE, decode, hide_ffmpeg, refusal, seconds};
use crate::midi::MIDI;
use crate::sandbox::isolated;

#[test]
fn a_scratch_costs_only_itself() {
    isolated(|sandbox| {
        for name in ["a.mp3", "a.ogg", "a.flac", "a.m4a", "a.opus"] {
            let mut bytes = fs::read(sandbox.record(name, 10.0, TONE, &[])).unwrap();
            let middle = bytes.len() / 2;
            bytes[middle..middle + 500].fill(0x55);
            let heard = decode(&sandbox.put(name, bytes));
            assert!(seconds(&heard) > 7.5 && is_tone(&heard[heard.len() - frames_in(1.0)..], 440.0), "{name}");
        }
    });
}

#[test]
fn an_m4a_whose_index_asks_for_gigabytes_is_refused() {
    isolated(|sandbox| {
        let bytes = fs::read(sandbox.record("whole.m4a", 1.0, TONE, &["-c:a", "alac"])).unwrap();
        hide_ffmpeg();
        for (name, count_offset) in [("stts", 8), ("stsc", 8), ("stco", 8), ("stsz", 12), ("alac", 8)] {
            let mut damaged = bytes.clone();
            let table = bytes.windows(4).rposition(|window| window == name.as_bytes()).unwrap();
            damaged[table + count_offset] = 0xff;
            assert_eq!(refusal(&sandbox.put("damaged.m4a", damaged)), Some(MusicFault::NeedsFfmpeg), "{name}");
        }
    });
}

#[test]
fn no_damage_to_a_file_ends_the_program_or_takes_its_memory() {
    isolated(|sandbox| {
        let mut samples: Vec<_> = sandbox.samples("play").iter().map(|path| fs::read(path).unwrap()).collect();
        samples.retain(|bytes| bytes.len() < 600_000);
        samples.push(MIDI.into());
        hide_ffmpeg();
        // A decoder's panic is caught, but would still be printed.
        panic::set_hook(Box::new(|_| ()));
        // scripts/soak sets FUZZ_SECONDS for a much longer run.
        let limit = Duration::from_secs(env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap()));
        let start = Instant::now();
        let mut accepted = 0;
        let mut tried = 0;
        let mut seeds_with_bad_samples = Vec::new();
        while tried < 600 || start.elapsed() < limit {
            let mut random = Random::new(tried);
            let mut bytes = samples[random.below(samples.len())].clone();
            for _ in 0..=random.below(4) {
                // The damage goes near the file's two ends, where the headers and indexes lie.
                let depth = random.below(bytes.len().min(1 << (5 + tried % 7)));
                let place = if random.below(3) == 0 { bytes.len() - 1 - depth } else { depth };
                bytes[place] = [0, 0x7f, 0xff, random.next_u64() as u8][random.below(4)];
            }
            let recording = Recording::of_file(&sandbox.put("mangled", bytes));
            if let Ok(recording) = recording {
                accepted += 1;
                if !at_mixer_rate(recording.take(150)).into_iter().all(f32::is_finite) {
                    seeds_with_bad_samples.push(tried);
                }
            }
            tried += 1;
        }
        drop(panic::take_hook());
        assert!(seeds_with_bad_samples.is_empty(), "NaN or infinity from the seeds {seeds_with_bad_samples:?}");
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let peak_kib: u64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        assert!(
            (tried / 2..tried).contains(&accepted) && peak_kib < 300 << 10,
            "{accepted} of {tried}, {peak_kib} KiB"
        );
    });
}

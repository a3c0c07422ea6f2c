//! These tests check that music at any sample rate is converted with no false tone and no change of level,
//! timing or length.

use std::f64::consts::TAU;
use std::ops::Range;
use std::path::PathBuf;

use lianliankan_core::audio::{Block, Recording, Resampler, at_mixer_rate};
use lianliankan_core::rules::board::Random;

use crate::capture::{Frame, RATE, frames_in, peak};
use crate::purity::{CLEAN, decibels, measure_tone};
use crate::sandbox::{Sandbox, isolated};

const RATES: [u32; 20] = [
    8_000, 8_001, 11_025, 12_000, 16_000, 22_050, 24_000, 32_000, 37_800, 44_056, 44_100, 47_999, 48_000, 48_001,
    50_400, 64_000, 88_200, 96_000, 176_400, 192_000,
];

/// Returns the given range of frames from an endless tone at full scale.
pub fn tone(hertz: f64, rate: u32, frames: Range<u32>) -> Vec<Frame> {
    frames.map(|index| [(TAU * hertz * f64::from(index) / f64::from(rate)).sin() as f32; 2]).collect()
}

/// Writes a WAV file with exactly these frames, at any rate.
pub fn float_wav(sandbox: &Sandbox, name: &str, rate: u32, frames: &[Frame]) -> PathBuf {
    let data: Vec<_> = frames.as_flattened().iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let length = data.len() as u32;
    let parts: [&[u8]; 8] = [
        b"RIFF",
        &(length + 36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x03\0\x02\0",
        &rate.to_le_bytes(),
        &rate.wrapping_mul(8).to_le_bytes(),
        b"\x08\0\x20\0data",
        &length.to_le_bytes(),
        &data,
    ];
    sandbox.put(name, parts.concat())
}

fn block(rate: u32, frames: &[Frame]) -> Block {
    Block { rate: rate.try_into().unwrap(), samples: frames.as_flattened().to_vec() }
}

fn converted(blocks: impl IntoIterator<Item = Block>) -> Vec<Frame> {
    at_mixer_rate(blocks.into_iter()).as_chunks().0.to_vec()
}

/// Converts a tenth of a second of a tone, and returns its middle, without the ends where it starts and stops.
fn steady_part(hertz: f64, rate: u32) -> Vec<Frame> {
    let frames = converted([block(rate, &tone(hertz, rate, 0..rate / 10))]);
    frames[frames_in(0.02)..frames_in(0.08)].to_vec()
}

/// Returns the usual rates, their odd neighbours, and twenty random ones.
fn many_rates() -> Vec<u32> {
    let mut random = Random::new(19);
    RATES.into_iter().chain((0..20).map(|_| 8_000 + random.below(184_000) as u32)).collect()
}

#[test]
fn every_rate_is_clean_and_flat() {
    for rate in many_rates() {
        let top = if rate < 44_000 { 0.4 * f64::from(rate) } else { 18_000.0 };
        for hertz in [50.0, 997.0, 0.5 * top, 0.8 * top, top] {
            let tone = measure_tone(&steady_part(hertz, rate), hertz, RATE as u32);
            assert!(tone.false_db < CLEAN && decibels(tone.amplitude).abs() < 0.5, "{hertz} Hz at {rate}: {tone:?}");
        }
    }
}

#[test]
fn tones_near_and_above_the_top_of_the_band_leave_no_false_ones() {
    for rate in many_rates() {
        let band = f64::from(rate.min(RATE as u32)) / 2.0;
        for hertz in [0.9 * band, 0.95 * band, 0.99 * band] {
            // The filter softens these tones, so false ones are measured against the level that went in.
            let tone = measure_tone(&steady_part(hertz, rate), hertz, RATE as u32);
            assert!(tone.false_db + decibels(tone.amplitude) < CLEAN, "{hertz} Hz at {rate}: {tone:?}");
        }
        for hertz in [24_100.0, 26_000.0, 31_000.0, 47_000.0, 90_000.0] {
            if hertz < f64::from(rate) / 2.0 {
                let left = decibels(peak(&steady_part(hertz, rate)).into());
                assert!(left < CLEAN, "{hertz} Hz at {rate}: {left} dB");
            }
        }
    }
}

#[test]
fn nothing_is_delayed_added_or_lost_and_left_stays_left() {
    for rate in many_rates() {
        let mut frames = vec![[0.0; 2]; rate as usize / 10];
        let middle = frames.len() / 2;
        frames[middle] = [1.0, 0.0];
        let heard = converted([block(rate, &frames)]);
        let ratio = RATE as f64 / f64::from(rate);
        assert!((heard.len() as f64 - frames.len() as f64 * ratio).abs() <= 0.5001, "{rate}");
        let loudest = (0..heard.len()).max_by(|&a, &b| heard[a][0].total_cmp(&heard[b][0])).unwrap();
        let delay = loudest as f64 - middle as f64 * ratio;
        assert!(delay.abs() <= 1.25, "{delay} frames at {rate}");
        assert!(heard.iter().all(|&[_, right]| right == 0.0), "{rate}");
    }
}

#[test]
fn blocks_of_any_size_join_without_a_seam_and_their_ends_are_known() {
    let mut random = Random::new(7);
    for rate in RATES {
        let mut resampler = Resampler::for_mixer();
        let mut samples = Vec::new();
        let mut start = 0;
        while start < rate / 4 {
            let longest = [3, 100, 3000][random.below(3)];
            let end = start + random.below(longest) as u32;
            resampler.convert(rate.try_into().unwrap(), tone(3_001.0, rate, start..end).as_flattened(), &mut samples);
            // The game shows the next track's title at the place that `pending_samples` gives, so it must be right.
            let place = (samples.len() + resampler.pending_samples()) / 2;
            assert!((place as f64 - f64::from(end) * RATE as f64 / f64::from(rate)).abs() <= 1.0, "{rate}");
            start = end;
        }
        let tone = measure_tone(&samples.as_chunks().0[frames_in(0.02)..], 3_001.0, RATE as u32);
        assert!(tone.false_db < CLEAN, "{rate}: {tone:?}");
    }
}

#[test]
fn the_rate_may_change_from_block_to_block() {
    let rates = [44_100, 8_000, 48_000, 192_000, 44_100];
    let heard = converted(rates.map(|rate| block(rate, &tone(3_000.0, rate, 0..rate / 10))));
    assert_eq!(heard.len(), rates.len() * RATE / 10);
    for (part, rate) in heard.chunks(RATE / 10).zip(rates) {
        let tone = measure_tone(&part[frames_in(0.01)..frames_in(0.09)], 3_000.0, RATE as u32);
        assert!(tone.false_db < CLEAN, "{rate}: {tone:?}");
    }
}

#[test]
fn a_file_at_a_far_rate_plays_and_one_at_an_absurd_rate_does_no_harm() {
    isolated(|sandbox| {
        for rate in [1_000, 4_000, 352_800, 768_000] {
            let file = float_wav(sandbox, "far.wav", rate, &tone(300.0, rate, 0..rate / 2));
            let heard = converted(Recording::of_file(&file).unwrap());
            let tone = measure_tone(&heard[frames_in(0.1)..frames_in(0.4)], 300.0, RATE as u32);
            assert!(heard.len() == RATE / 2 && tone.false_db < CLEAN, "{rate}: {tone:?}");
        }
        for rate in [1, 999, 768_001, 400_000_000, u32::MAX] {
            let file = float_wav(sandbox, "absurd.wav", rate, &[[0.5; 2]; 100]);
            // ffmpeg may still decode the file, but must then give a rate that the resampler can take.
            if let Ok(recording) = Recording::of_file(&file) {
                assert!(recording.take(3).all(|block| (1_000..=768_000).contains(&block.rate.get())), "{rate}");
            }
        }
    });
}

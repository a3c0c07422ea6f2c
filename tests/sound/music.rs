//! These tests cover turning the music on and off, its volume, and its looping.

use lianliankan_core::audio::{Effect, MAX_VOLUME, Mix, at_mixer_rate};
use lianliankan_core::music::{Track, Tune};
use strum::VariantArray;

use crate::capture::{Capture, Frame, RATE, frames_in, is_silent, is_tone, peak, sounds};
use crate::harness::start;
use crate::patience::eventually;
use crate::purity::{CLEAN, measure_tone};
use crate::rates::{float_wav, tone};
use crate::sandbox::{ALL_ON, EFFECTS_ONLY, audio_threads_sleep, contains, isolated, reference};

/// Waits until a passage from the opening of the default music is heard after `position`.
pub fn hear_default_music(capture: &Capture, position: usize) {
    let opening = reference("music", 0.6);
    let passage = &opening[frames_in(0.4)..];
    eventually("the default music plays", || contains(&without_gaps(capture.since(position)), passage));
}

/// Removes silent frames, because a decoder that falls behind leaves silence but loses no sound.
fn without_gaps(mut frames: Vec<Frame>) -> Vec<Frame> {
    frames.retain(sounds);
    frames
}

#[test]
fn the_default_music_plays() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (_audio, _handle) = start(ALL_ON, None);
        hear_default_music(&capture, 0);
    });
}

#[test]
fn music_turned_off_is_silent_and_then_carries_on() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        // The level of a slow ramp tells how far the file has played.
        let ramp = sandbox.record("ramp.wav", 100.0, "t/100", &["-c:a", "pcm_f32le"]);
        let (audio, _handle) = start(ALL_ON, Some(ramp));
        capture.first_sound(0, 0.5);

        audio.set_mix(EFFECTS_ONLY);
        eventually("the stream closes", || !capture.is_open());
        eventually("the threads sleep", audio_threads_sleep);
        let before = capture.since(0);
        assert!(is_silent(&before[before.len() - frames_in(0.1)..]));

        audio.set_mix(ALL_ON);
        // A tenth of a second is long enough for the music to fade in.
        let seconds = 0.1;
        let after = capture.first_sound(before.len(), seconds);
        let seconds_per_level = 100.0 / 0.5;
        let skipped = (peak(&after) - peak(&before)) * seconds_per_level - seconds;
        assert!((0.0..0.05).contains(&skipped), "skipped {skipped} s");
    });
}

#[test]
fn the_volume_falls_in_even_steps_to_silence() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(ALL_ON, Some(sandbox.tone(440.0, 5.0)));
        let loudest = peak(&capture.first_sound(0, 0.1));
        for volume in (1..MAX_VOLUME).rev() {
            audio.set_mix(Mix { music: volume, ..ALL_ON });
            let expected = -5.0 * f32::from(MAX_VOLUME - volume);
            capture.hear(&format!("the tone is at {expected} dB"), 0.1, |heard| {
                (20.0 * (peak(heard) / loudest).log10() - expected).abs() < 0.1
            });
        }
        audio.set_mix(EFFECTS_ONLY);
        capture.hear("all is silent", 0.1, is_silent);
    });
}

#[test]
fn the_effects_have_a_volume_of_their_own() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(ALL_ON, Some(sandbox.record("silence.wav", 1.0, "0", &[])));
        let [loud, soft] = [MAX_VOLUME, MAX_VOLUME - 2].map(|effects| {
            capture.hear("all is silent", 0.2, is_silent);
            let position = capture.position();
            audio.set_mix(Mix { effects, ..ALL_ON });
            audio.play(Effect::Select);
            peak(&capture.first_sound(position, 0.1))
        });
        assert!((20.0 * (soft / loud).log10() + 10.0).abs() < 0.1);
    });
}

#[test]
fn a_file_loops_without_a_gap_or_a_click() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (_audio, _handle) = start(ALL_ON, Some(sandbox.tone(440.0, 0.25)));
        capture.hear("four rounds are one unbroken tone", 1.0, |heard| {
            let round = frames_in(0.25);
            let steepest = peak(heard) * 0.06;
            is_tone(heard, 440.0)
                && heard[round..] == heard[..heard.len() - round]
                && heard.is_sorted_by(|a, b| (a[0] - b[0]).abs() < steepest)
        });
    });
}

#[test]
fn a_file_at_another_rate_loops_as_one_clean_tone() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        // The file's 11,270 frames hold 3,220 cycles, and become no whole number of frames at 48 kHz.
        let file = float_wav(sandbox, "loop.wav", 44_100, &tone(12_600.0, 44_100, 0..11_270));
        let (_audio, _handle) = start(ALL_ON, Some(file));
        capture.hear("four rounds are one clean tone", 1.0, |heard| {
            measure_tone(heard, 12_600.0, RATE as u32).false_db < CLEAN
        });
    });
}

#[test]
fn the_limiter_leaves_the_loudest_music_alone() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        // Every sample is at full scale, and the tone peaks 3 dB higher between the samples.
        let samples = [[1.0; 2], [1.0; 2], [-1.0; 2], [-1.0; 2]].repeat(11_025);
        let (_audio, _handle) = start(ALL_ON, Some(float_wav(sandbox, "loud.wav", 44_100, &samples)));
        let heard =
            capture.hear("the tone is clean", 0.5, |heard| measure_tone(heard, 11_025.0, RATE as u32).false_db < CLEAN);
        assert!(peak(&heard) > 0.7);
    });
}

#[test]
fn each_built_in_tune_is_whole_and_loops_without_a_click() {
    for &tune in Tune::VARIANTS {
        let track = Track::BuiltIn(tune);
        let samples = at_mixer_rate(track.open().unwrap());
        assert_eq!(samples.len() / 2, reference(track.path().to_str().unwrap(), 200.0).len(), "{tune:?}");
        let ending = &samples[samples.len() - 2 * frames_in(0.1)..];
        let steepest = ending.windows(3).map(|run| (run[2] - run[0]).abs()).fold(0.001, f32::max);
        assert!((samples[0] - samples[samples.len() - 2]).abs() <= steepest, "{tune:?}");
    }
}

//! These tests cover playing a list: going from track to track, skipping bad tracks, and what the next start remembers.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;

use lianliankan_core::events::{FileKind, MusicFault, Unplayable};
use lianliankan_core::music::{Request, Track, Transport};
use lianliankan_core::profile::Repeat;
use lianliankan_core::storage::ReadError;

use crate::capture::{Capture, RATE, frames_in, is_silent, is_tone, peak, sounds};
use crate::harness::Harness;
use crate::music::hear_default_music;
use crate::patience::eventually;
use crate::purity::{CLEAN, measure_tone};
use crate::rates::{float_wav, tone};
use crate::sandbox::{audio_threads_sleep, isolated};

const MISSING: MusicFault = MusicFault::Unreadable(ReadError::Io(ErrorKind::NotFound));

/// Waits until the track of `Sandbox::album` with this index is heard.
fn hear_track(capture: &Capture, index: u8) {
    capture.hear(&format!("track {index} is heard"), 0.1, |heard| is_tone(heard, 440.0 + 110.0 * f32::from(index)));
}

#[test]
fn a_folder_plays_through_and_starts_again() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        sandbox.album(["album/2.mp3", "album/10.wma", "album/more/1.opus"]);
        let mut harness = Harness::choosing(sandbox, &[sandbox.path("album")]);
        for place in [0, 1, 2, 0] {
            harness.reach(place.into());
            // The title changes when the track is heard, and not when its decoding begins.
            let heard = capture.listen(0.2);
            assert!(is_tone(&heard, 440.0 + 110.0 * f32::from(place)) || place == 0, "{place}");
            hear_track(&capture, place);
        }
        assert_eq!(harness.refusals(), []);
    });
}

#[test]
fn one_track_runs_into_the_next() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let parts = ["1.wav", "2.flac"].map(|name| sandbox.record(name, 0.25, "sin(2*PI*440*t)", &[]));
        let _harness = Harness::choosing(sandbox, &parts);
        capture.hear("four tracks are one unbroken tone", 1.0, |heard| {
            let steepest = peak(heard) * 0.06;
            is_tone(heard, 440.0) && heard.is_sorted_by(|a, b| (a[0] - b[0]).abs() < steepest)
        });
    });
}

#[test]
fn a_tone_cut_into_tracks_at_another_rate_has_no_seam() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let parts = [0..10_007, 10_007..15_000, 15_000..31_111, 31_111..44_100].map(|frames| {
            float_wav(sandbox, &format!("{}.wav", frames.start), 44_100, &tone(14_000.0, 44_100, frames))
        });
        let _harness = Harness::choosing(sandbox, &parts);
        capture.hear("more than a round is one clean tone", 1.2, |heard| {
            measure_tone(heard, 14_000.0, RATE as u32).false_db < CLEAN
        });
    });
}

#[test]
fn a_list_of_mixed_rates_is_heard_to_its_last_frame() {
    isolated(|sandbox| {
        let mut harness = Harness::start(sandbox);
        harness.ask(Request::Repeat(Repeat::Nothing));
        harness.ask(Request::Pause);
        // A steady level never crosses zero, so none of its frames can be taken for silence.
        let parts = [44_100, 48_000, 8_000]
            .map(|rate| float_wav(sandbox, &format!("{rate}.wav"), rate, &vec![[0.5; 2]; rate as usize / 5]));
        harness.choose(&parts);
        let capture = sandbox.plug_in_device();
        harness.ask(Request::Play);
        harness.until("it stops", |harness| harness.transport() == Transport::Stopped);
        capture.onset(0);
        capture.hear("all is silent", 0.1, is_silent);
        assert_eq!(capture.since(0).into_iter().filter(sounds).count(), 3 * RATE / 5);
    });
}

#[test]
fn the_transport_moves_through_the_list_and_the_next_start_goes_on_there() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let album = sandbox.album(["1.wav", "2.wav", "3.wav"]);
        let mut harness = Harness::choosing(sandbox, &album);
        harness.ask(Request::Repeat(Repeat::Track));
        harness.ask(Request::Pick(0));
        harness.reach(0);
        for (request, place) in
            [(Request::Previous, 2), (Request::Next, 0), (Request::Pick(2), 2), (Request::Previous, 1)]
        {
            harness.ask(request);
            harness.reach(place.into());
            hear_track(&capture, place);
        }
        assert!(capture.listen(2.5).chunks(frames_in(0.5)).all(|heard| is_tone(heard, 550.0)));
        harness.quit();
        eventually("the stream closes", || !capture.is_open());

        let mut harness = Harness::start(sandbox);
        harness.reach(1);
        assert_eq!(**harness.music.tracks(), album.map(Track::File));
        hear_track(&capture, 1);
    });
}

#[test]
fn paused_music_sleeps_and_stays_paused_on_another_track() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let mut harness = Harness::choosing(sandbox, &sandbox.album(["1.wav", "2.wav"]));
        harness.ask(Request::Repeat(Repeat::Track));
        harness.ask(Request::PlayOrPause);
        harness.ask(Request::Next);
        harness.reach(1);
        eventually("the stream closes", || !capture.is_open());
        eventually("the threads sleep", audio_threads_sleep);
        assert_eq!((harness.transport(), harness.settings().music), (Transport::Paused, true));

        harness.set(|settings| settings.music = false);
        harness.set(|settings| settings.music = true);
        hear_track(&capture, 1);
        harness.set(|settings| settings.music = false);
        harness.ask(Request::PlayOrPause);
        assert_eq!((harness.transport(), harness.settings().music), (Transport::Playing, true));
    });
}

#[test]
fn a_list_that_is_not_repeated_stops_at_its_end_and_then_plays_from_the_top() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let mut harness = Harness::start(sandbox);
        harness.ask(Request::Repeat(Repeat::Nothing));
        harness.choose(&sandbox.album(["1.wav", "2.wav"]));
        hear_track(&capture, 1);
        harness.until("it stops", |harness| harness.transport() == Transport::Stopped);
        assert!(harness.place() == 0 && is_silent(&capture.listen(0.2)));
        harness.ask(Request::Play);
        hear_track(&capture, 0);
    });
}

#[test]
fn a_shuffled_round_of_the_built_in_tunes_has_all_three() {
    isolated(|sandbox| {
        let mut harness = Harness::start(sandbox);
        harness.ask(Request::Shuffle(true));
        let round = [(); 3].map(|()| {
            let before = harness.place();
            harness.ask(Request::Next);
            harness.until("the next tune plays", |harness| harness.place() != before);
            harness.place()
        });
        assert_eq!((BTreeSet::from(round).len(), round[2]), (3, 0));
    });
}

#[test]
fn bad_tracks_are_skipped_with_one_message_and_not_named_again() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let [first, last] = sandbox.album(["1.wav", "2.wav"]);
        let text = sandbox.put("text.mp3", "words");
        let gone = sandbox.path("gone.mp3");
        let mut harness = Harness::choosing(sandbox, &[first, text.clone(), gone, sandbox.put("empty.mp3", ""), last]);
        for place in [4, 0, 4] {
            harness.reach(place);
        }
        hear_track(&capture, 1);
        assert_eq!(
            harness.refusals(),
            [Unplayable { path: text, cause: MusicFault::NotMusic(FileKind::Text), others: 2 }]
        );
    });
}

#[test]
fn a_track_that_breaks_off_is_named() {
    isolated(|sandbox| {
        let _capture = sandbox.plug_in_device();
        let mut bytes = fs::read(sandbox.record("a.m4a", 5.0, "sin(2*PI*440*t)", &["-movflags", "faststart"])).unwrap();
        let fifth = bytes.len() / 5;
        bytes[fifth..].fill(0x55);
        let path = sandbox.put("a.m4a", bytes);
        let mut harness = Harness::choosing(sandbox, std::slice::from_ref(&path));
        harness.until("it is named", Harness::has_refusal);
        assert_eq!(harness.refusals(), [Unplayable::alone(&path, MusicFault::BrokeOff)]);
    });
}

#[test]
fn a_choice_with_nothing_to_play_is_refused_and_the_music_plays_on() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let good = sandbox.album(["good.wav"]);
        let mut harness = Harness::choosing(sandbox, &good);
        harness.choose(&[sandbox.put("gone.m3u", "1.mp3\n2.mp3\n")]);
        assert_eq!(harness.refusals(), [Unplayable { path: sandbox.path("1.mp3"), cause: MISSING, others: 1 }]);
        harness.choose(&vec![sandbox.path(&"long name ".repeat(10)); 20_000]);
        assert_eq!(harness.refusals()[0].cause, MusicFault::TooManyToRemember);
        assert!(is_tone(&capture.listen(0.5), 440.0));
        assert_eq!(harness.settings().music_files, [good[0].clone().into()]);
    });
}

#[test]
fn the_built_in_tunes_stand_in_while_the_drive_is_away_and_the_choice_is_kept() {
    isolated(|sandbox| {
        sandbox.album(["drive/1.wav", "drive/2.wav"]);
        let mut harness = Harness::choosing(sandbox, &[sandbox.path("drive")]);
        harness.ask(Request::Next);
        harness.reach(1);
        harness.quit();

        fs::rename(sandbox.path("drive"), sandbox.path("away")).unwrap();
        let capture = sandbox.plug_in_device();
        let mut harness = Harness::start(sandbox);
        assert_eq!(harness.refusals(), [Unplayable::alone(&sandbox.path("drive"), MISSING)]);
        hear_default_music(&capture, 0);
        harness.ask(Request::Previous);
        harness.reach(2);
        harness.quit();
        eventually("the stream closes", || !capture.is_open());

        fs::rename(sandbox.path("away"), sandbox.path("drive")).unwrap();
        let mut harness = Harness::start(sandbox);
        harness.reach(1);
        hear_track(&capture, 1);

        fs::remove_dir_all(sandbox.path("drive")).unwrap();
        let position = capture.position();
        harness.until("the tunes take over", |harness| harness.music.tracks().len() == 3);
        hear_default_music(&capture, position);
        assert_eq!(harness.settings().music_files, [sandbox.path("drive").into()]);
    });
}

#[test]
fn a_volume_from_outside_moves_by_one_step_at_least() {
    isolated(|sandbox| {
        let mut harness = Harness::start(sandbox);
        for (share, volume) in [(0.4, 2), (0.45, 3), (0.6, 3), (0.55, 2), (7.0, 5), (f64::NAN, 5), (-1.0, 0)] {
            harness.ask(Request::Volume(share));
            assert_eq!(harness.settings().volume, volume, "{share}");
        }
    });
}

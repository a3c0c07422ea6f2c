//! A list in play: going from track to track, skipping what is bad, and what is remembered.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;

use lianliankan_core::events::{FileKind, MusicFault, Unplayable};
use lianliankan_core::music::{Request, Track, Transport};
use lianliankan_core::profile::Repeat;
use lianliankan_core::storage::ReadError;

use crate::capture::{Capture, RATE, frames_in, is_silent, is_tone, peak, sounds};
use crate::listener::Listener;
use crate::music::hear_default_music;
use crate::patience::eventually;
use crate::purity::{CLEAN, measure_tone};
use crate::rates::{float_wav, tone};
use crate::studio::{audio_threads_sleep, isolated};

const MISSING: MusicFault = MusicFault::Unreadable(ReadError::Io(ErrorKind::NotFound));

/// That of `Studio::album`.
fn hear_track(capture: &Capture, index: u8) {
    capture.hear(&format!("track {index} is heard"), 0.1, |heard| is_tone(heard, 440.0 + 110.0 * f32::from(index)));
}

#[test]
fn a_folder_plays_through_and_starts_again() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        studio.album(["album/2.mp3", "album/10.wma", "album/more/1.opus"]);
        let mut listener = Listener::choosing(studio, &[studio.path("album")]);
        for place in [0, 1, 2, 0] {
            listener.reach(place.into());
            // The title changes when the track is heard, and not when its decoding begins.
            let heard = capture.listen(0.2);
            assert!(is_tone(&heard, 440.0 + 110.0 * f32::from(place)) || place == 0, "{place}");
            hear_track(&capture, place);
        }
        assert_eq!(listener.refusals(), []);
    });
}

#[test]
fn one_track_runs_into_the_next() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let parts = ["1.wav", "2.flac"].map(|name| studio.record(name, 0.25, "sin(2*PI*440*t)", &[]));
        let _listener = Listener::choosing(studio, &parts);
        capture.hear("four tracks are one unbroken tone", 1.0, |heard| {
            let steepest = peak(heard) * 0.06;
            is_tone(heard, 440.0) && heard.is_sorted_by(|a, b| (a[0] - b[0]).abs() < steepest)
        });
    });
}

#[test]
fn a_tone_cut_into_tracks_at_another_rate_has_no_seam() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let parts = [0..10_007, 10_007..15_000, 15_000..31_111, 31_111..44_100]
            .map(|frames| float_wav(studio, &format!("{}.wav", frames.start), 44_100, &tone(14_000.0, 44_100, frames)));
        let _listener = Listener::choosing(studio, &parts);
        capture.hear("more than a round is one clean tone", 1.2, |heard| {
            measure_tone(heard, 14_000.0, RATE as u32).false_db < CLEAN
        });
    });
}

#[test]
fn a_list_of_mixed_rates_is_heard_to_its_last_frame() {
    isolated(|studio| {
        let mut listener = Listener::start(studio);
        listener.ask(Request::Repeat(Repeat::Nothing));
        listener.ask(Request::Pause);
        // A steady level has no crossing of zero, so every frame of it sounds.
        let parts = [44_100, 48_000, 8_000]
            .map(|rate| float_wav(studio, &format!("{rate}.wav"), rate, &vec![[0.5; 2]; rate as usize / 5]));
        listener.choose(&parts);
        let capture = studio.plug_in_device();
        listener.ask(Request::Play);
        listener.until("it stops", |listener| listener.transport() == Transport::Stopped);
        capture.onset(0);
        capture.hear("all is silent", 0.1, is_silent);
        assert_eq!(capture.since(0).into_iter().filter(sounds).count(), 3 * RATE / 5);
    });
}

#[test]
fn the_transport_moves_through_the_list_and_the_next_start_goes_on_there() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let album = studio.album(["1.wav", "2.wav", "3.wav"]);
        let mut listener = Listener::choosing(studio, &album);
        listener.ask(Request::Repeat(Repeat::Track));
        listener.ask(Request::Pick(0));
        listener.reach(0);
        for (request, place) in
            [(Request::Previous, 2), (Request::Next, 0), (Request::Pick(2), 2), (Request::Previous, 1)]
        {
            listener.ask(request);
            listener.reach(place.into());
            hear_track(&capture, place);
        }
        assert!(capture.listen(2.5).chunks(frames_in(0.5)).all(|heard| is_tone(heard, 550.0)));
        listener.quit();
        eventually("the stream closes", || !capture.is_open());

        let mut listener = Listener::start(studio);
        listener.reach(1);
        assert_eq!(**listener.music.tracks(), album.map(Track::File));
        hear_track(&capture, 1);
    });
}

#[test]
fn paused_music_sleeps_and_stays_paused_on_another_track() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let mut listener = Listener::choosing(studio, &studio.album(["1.wav", "2.wav"]));
        listener.ask(Request::Repeat(Repeat::Track));
        listener.ask(Request::PlayOrPause);
        listener.ask(Request::Next);
        listener.reach(1);
        eventually("the stream closes", || !capture.is_open());
        eventually("the threads sleep", audio_threads_sleep);
        assert_eq!((listener.transport(), listener.settings().music), (Transport::Paused, true));

        listener.set(|settings| settings.music = false);
        listener.set(|settings| settings.music = true);
        hear_track(&capture, 1);
        listener.set(|settings| settings.music = false);
        listener.ask(Request::PlayOrPause);
        assert_eq!((listener.transport(), listener.settings().music), (Transport::Playing, true));
    });
}

#[test]
fn a_list_that_is_not_repeated_stops_at_its_end_and_then_plays_from_the_top() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let mut listener = Listener::start(studio);
        listener.ask(Request::Repeat(Repeat::Nothing));
        listener.choose(&studio.album(["1.wav", "2.wav"]));
        hear_track(&capture, 1);
        listener.until("it stops", |listener| listener.transport() == Transport::Stopped);
        assert!(listener.place() == 0 && is_silent(&capture.listen(0.2)));
        listener.ask(Request::Play);
        hear_track(&capture, 0);
    });
}

#[test]
fn a_shuffled_round_of_the_built_in_tunes_has_all_three() {
    isolated(|studio| {
        let mut listener = Listener::start(studio);
        listener.ask(Request::Shuffle(true));
        let round = [(); 3].map(|()| {
            let before = listener.place();
            listener.ask(Request::Next);
            listener.until("the next tune plays", |listener| listener.place() != before);
            listener.place()
        });
        assert_eq!((BTreeSet::from(round).len(), round[2]), (3, 0));
    });
}

#[test]
fn bad_tracks_are_skipped_with_one_message_and_not_named_again() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let [first, last] = studio.album(["1.wav", "2.wav"]);
        let (text, gone) = (studio.put("text.mp3", "words"), studio.path("gone.mp3"));
        let mut listener = Listener::choosing(studio, &[first, text.clone(), gone, studio.put("empty.mp3", ""), last]);
        for place in [4, 0, 4] {
            listener.reach(place);
        }
        hear_track(&capture, 1);
        assert_eq!(
            listener.refusals(),
            [Unplayable { path: text, cause: MusicFault::NotMusic(FileKind::Text), others: 2 }]
        );
    });
}

#[test]
fn a_track_that_breaks_off_is_named() {
    isolated(|studio| {
        let _capture = studio.plug_in_device();
        let mut bytes = fs::read(studio.record("a.m4a", 5.0, "sin(2*PI*440*t)", &["-movflags", "faststart"])).unwrap();
        let fifth = bytes.len() / 5;
        bytes[fifth..].fill(0x55);
        let path = studio.put("a.m4a", bytes);
        let mut listener = Listener::choosing(studio, std::slice::from_ref(&path));
        listener.until("it is named", Listener::has_refusal);
        assert_eq!(listener.refusals(), [Unplayable::alone(&path, MusicFault::BrokeOff)]);
    });
}

#[test]
fn a_choice_with_nothing_to_play_is_refused_and_the_music_plays_on() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let good = studio.album(["good.wav"]);
        let mut listener = Listener::choosing(studio, &good);
        listener.choose(&[studio.put("gone.m3u", "1.mp3\n2.mp3\n")]);
        assert_eq!(listener.refusals(), [Unplayable { path: studio.path("1.mp3"), cause: MISSING, others: 1 }]);
        listener.choose(&vec![studio.path(&"long name ".repeat(10)); 20_000]);
        assert_eq!(listener.refusals()[0].cause, MusicFault::TooManyToRemember);
        assert!(is_tone(&capture.listen(0.5), 440.0));
        assert_eq!(listener.settings().music_files, [good[0].clone().into()]);
    });
}

#[test]
fn the_built_in_tunes_stand_in_while_the_drive_is_away_and_the_choice_is_kept() {
    isolated(|studio| {
        studio.album(["drive/1.wav", "drive/2.wav"]);
        let mut listener = Listener::choosing(studio, &[studio.path("drive")]);
        listener.ask(Request::Next);
        listener.reach(1);
        listener.quit();

        fs::rename(studio.path("drive"), studio.path("away")).unwrap();
        let capture = studio.plug_in_device();
        let mut listener = Listener::start(studio);
        assert_eq!(listener.refusals(), [Unplayable::alone(&studio.path("drive"), MISSING)]);
        hear_default_music(&capture, 0);
        listener.ask(Request::Previous);
        listener.reach(2);
        listener.quit();
        eventually("the stream closes", || !capture.is_open());

        fs::rename(studio.path("away"), studio.path("drive")).unwrap();
        let mut listener = Listener::start(studio);
        listener.reach(1);
        hear_track(&capture, 1);

        fs::remove_dir_all(studio.path("drive")).unwrap();
        let position = capture.position();
        listener.until("the tunes take over", |listener| listener.music.tracks().len() == 3);
        hear_default_music(&capture, position);
        assert_eq!(listener.settings().music_files, [studio.path("drive").into()]);
    });
}

#[test]
fn a_volume_from_outside_moves_by_one_step_at_least() {
    isolated(|studio| {
        let mut listener = Listener::start(studio);
        for (share, volume) in [(0.4, 2), (0.45, 3), (0.6, 3), (0.55, 2), (7.0, 5), (f64::NAN, 5), (-1.0, 0)] {
            listener.ask(Request::Volume(share));
            assert_eq!(listener.settings().volume, volume, "{share}");
        }
    });
}

//! The player's own music: what is played, what is refused, and what plays instead.

use std::fs;
use std::io::ErrorKind;

use lianliankan::internals::audio::{Mix, Report, Track};
use lianliankan::internals::events::MusicFault;

use crate::capture::{is_silent, is_tone, make_pipe, rms};
use crate::music::hear_default_music;
use crate::studio::{ALL_ON, isolated, start};

#[test]
fn every_playable_sample_is_heard_at_its_pitch() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let samples = studio.samples("play");
        assert_eq!(samples.len(), 18);
        // All the samples have one pitch, so silence goes between them.
        let silence = studio.record("silence.wav", 1.0, "0", &[]);
        let (audio, reports) = start(ALL_ON, Track::File(silence.clone()));
        for path in samples {
            assert_eq!(reports.next(), Report::Accepted(silence.clone()));
            capture.hear("all is silent", 0.02, is_silent);
            audio.set_track(Track::File(path.clone()));
            assert_eq!(reports.next(), Report::Accepted(path.clone()));
            capture.hear(&format!("{path:?} is in tune"), 0.1, |heard| is_tone(heard, 440.0) && rms(heard) > 0.005);
            audio.set_track(Track::File(silence.clone()));
        }
    });
}

#[test]
fn a_vbr_mp3_without_a_header_plays_to_its_end() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        // Noise takes many bytes, so a length guessed from the opening is far too short.
        let noise_then_tone = "if(lt(t,0.5),random(0)-0.5,if(lt(t,1.2),0,sin(2*PI*880*t)/2))";
        let options = ["-q:a", "2", "-write_xing", "0"];
        let path = studio.record("vbr.mp3", 1.5, noise_then_tone, &options);
        let (_audio, _) = start(ALL_ON, Track::File(path));
        capture.hear("the ending plays", 0.1, |heard| is_tone(heard, 880.0));
    });
}

#[test]
fn left_stays_left_when_a_file_ends_in_half_a_frame() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let path = studio.record("left.wav", 0.25, "sin(2*PI*440*t)|0", &[]);
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 2]).unwrap();
        let (_audio, _) = start(ALL_ON, Track::File(path));
        let heard = capture.first_sound(0, 0.6);
        assert!(heard.iter().all(|&[_, right]| right == 0.0));
    });
}

#[test]
fn a_refused_file_is_given_its_cause_and_the_music_plays_on() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let causes = [
            ("empty.mp3", MusicFault::Empty),
            ("folder.mp3", MusicFault::Folder),
            ("no-samples.wav", MusicFault::NoSound),
            ("picture.mp3", MusicFault::Unsupported),
            ("song.opus", MusicFault::Unsupported),
            ("song.wma", MusicFault::Unsupported),
            ("text.mp3", MusicFault::Unsupported),
            ("missing.mp3", MusicFault::Unreadable(ErrorKind::NotFound)),
            ("pipe.mp3", MusicFault::Unsupported),
            ("blip.wav", MusicFault::NoSound),
        ]
        .map(|(name, cause)| (studio.path("refuse").join(name), cause));
        for sample in studio.samples("refuse") {
            assert!(causes.iter().any(|(path, _)| *path == sample), "{sample:?}");
        }
        make_pipe(&studio.path("refuse/pipe.mp3"));
        studio.record("refuse/blip.wav", 0.001, "0.5", &[]);

        let music = studio.tone(660.0, 1.0);
        let (audio, reports) = start(ALL_ON, Track::File(music.clone()));
        assert_eq!(reports.next(), Report::Accepted(music));
        for (path, cause) in causes {
            audio.set_track(Track::File(path.clone()));
            assert_eq!(reports.next(), Report::Refused { path, cause });
        }
        assert!(is_tone(&capture.listen(0.5), 660.0));
    });
}

#[test]
fn an_m4a_whose_index_asks_for_gigabytes_is_refused() {
    isolated(|studio| {
        let whole = studio.record("whole.m4a", 1.0, "sin(2*PI*440*t)", &["-c:a", "alac"]);
        let bytes = fs::read(&whole).unwrap();
        let (audio, reports) = start(Mix::default(), Track::File(whole.clone()));
        assert_eq!(reports.next(), Report::Accepted(whole));
        for (name, count_offset) in [("stts", 8), ("stsc", 8), ("stco", 8), ("stsz", 12), ("alac", 8)] {
            let mut damaged = bytes.clone();
            let table = bytes.windows(4).rposition(|window| window == name.as_bytes()).unwrap();
            damaged[table + count_offset] = 0xff;
            let path = studio.path(&format!("{name}.m4a"));
            fs::write(&path, damaged).unwrap();
            audio.set_track(Track::File(path.clone()));
            assert_eq!(reports.next(), Report::Refused { path, cause: MusicFault::Unsupported });
        }
    });
}

#[test]
fn every_kind_of_m4a_plays() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let (audio, _) = start(ALL_ON, Track::Default);
        let kinds = [(550.0, ["-movflags", "faststart"]), (660.0, ["-movflags", "dash"]), (770.0, ["-c:a", "alac"])];
        for (hertz, options) in kinds {
            let path = studio.record(&format!("{hertz}.m4a"), 1.0, &format!("sin(2*PI*{hertz}*t)/2"), &options);
            audio.set_track(Track::File(path));
            capture.hear(&format!("{options:?} is in tune"), 0.1, |heard| is_tone(heard, hertz));
        }
    });
}

#[test]
fn files_are_checked_with_the_sound_off_and_no_device() {
    isolated(|studio| {
        let (path, cause) = (studio.path(""), MusicFault::Folder);
        let (audio, reports) = start(Mix::default(), Track::File(path.clone()));
        assert_eq!(reports.next(), Report::Refused { path, cause });
        let music = studio.tone(440.0, 1.0);
        audio.set_track(Track::File(music.clone()));
        assert_eq!(reports.next(), Report::Accepted(music));
        reports.assert_no_more();
    });
}

#[test]
fn the_default_music_stands_in_for_a_file_that_is_missing_at_the_start() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let (_audio, reports) = start(ALL_ON, Track::File(studio.path("missing.mp3")));
        assert!(matches!(reports.next(), Report::Refused { .. }));
        hear_default_music(&capture, 0);
    });
}

#[test]
fn the_default_music_takes_over_from_a_file_that_vanishes() {
    isolated(|studio| {
        let capture = studio.plug_in_device();
        let path = studio.tone(440.0, 0.5);
        let (_audio, reports) = start(ALL_ON, Track::File(path.clone()));
        assert_eq!(reports.next(), Report::Accepted(path.clone()));
        fs::remove_file(&path).unwrap();
        let cause = MusicFault::Unreadable(ErrorKind::NotFound);
        assert_eq!(reports.next(), Report::Refused { path, cause });
        hear_default_music(&capture, 0);
        reports.assert_no_more();
    });
}

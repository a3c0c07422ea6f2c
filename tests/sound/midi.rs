//! These tests check that MIDI files play through the system's sound font, and ask for one if there is none.

use std::env;

use lianliankan_core::events::MusicFault;
use lianliankan_core::music::{Track, TrackList};

use crate::capture::{frames_in, rms};
use crate::decoding::{decode, refusal, seconds};
use crate::sandbox::{isolated, isolated_with, strength};

/// This MIDI file plays a piano's A at 440 Hz for a second.
pub const MIDI: &[u8] = b"MThd\0\0\0\x06\0\0\0\x01\0\x30MTrk\0\0\0\x0c\0\x90\x45\x7f\x60\x80\x45\0\0\xff\x2f\0";

#[test]
fn midi_plays_through_the_sound_font_of_the_system() {
    isolated(|sandbox| {
        let heard = decode(&sandbox.put("song.mid", MIDI));
        assert!((1.9..2.1).contains(&seconds(&heard)));
        let passage = &heard[frames_in(0.1)..frames_in(0.6)];
        let strength = |hertz| strength(passage, hertz)[0];
        assert!(rms(passage) > 0.005 && strength(440.0) > 5.0 * strength(415.3).max(strength(466.2)));
        assert_eq!(refusal(&sandbox.put("cut.mid", &MIDI[..24])), Some(MusicFault::Damaged));
        let wrapped = [b"RIFF\x2e\0\0\0RMIDdata\x22\0\0\0", MIDI].concat();
        assert!(decode(&sandbox.put("song.rmi", wrapped)) == heard);
    });
}

#[test]
fn a_sound_font_is_read_once_for_a_run_of_midi_tracks_and_freed_after_it() {
    isolated(|sandbox| {
        let midi = Track::File(sandbox.put("song.mid", MIDI));
        let mut list = TrackList::new(vec![midi.clone(), midi, Track::File(sandbox.tone(440.0, 0.2))]);
        let mut play = |place| list.open(place).map(|recording| recording.count() > 0);
        assert_eq!(play(0), Ok(true));
        // With the system's fonts hidden, a MIDI file can play only through a font that is still in memory.
        // SAFETY: this test has the process to itself, and has started no thread.
        unsafe { env::set_var("XDG_DATA_DIRS", "/nowhere") };
        assert_eq!([play(1), play(0), play(2)], [Ok(true); 3]);
        assert_eq!(play(0), Err(MusicFault::NeedsSoundFont));
    });
}

#[test]
fn midi_with_no_sound_font_asks_for_one() {
    isolated_with(&[("XDG_DATA_DIRS", "/nowhere")], |sandbox| {
        sandbox.put("soundfonts/broken.sf2", "RIFF");
        assert_eq!(refusal(&sandbox.put("song.mid", MIDI)), Some(MusicFault::NeedsSoundFont));
    });
}

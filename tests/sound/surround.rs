//! These tests cover mixing surround sound down to stereo, and DTS and AC-3 streams in files that claim to hold PCM.

use std::fs;

use lianliankan_core::events::MusicFault;

use crate::capture::{frames_in, is_silent, is_tone, rms};
use crate::decoding::{TONE, decode, refusal, seconds};
use crate::sandbox::{isolated, purity, strength, without_ffmpeg};

/// Returns how much of a channel belongs on the left and on the right.
fn shares(channel: &str) -> [f32; 2] {
    let half_power = std::f32::consts::FRAC_1_SQRT_2;
    match channel {
        "FL" => [1.0, 0.0],
        "FR" => [0.0, 1.0],
        "FC" => [half_power; 2],
        "BL" | "SL" => [half_power, 0.0],
        "BR" | "SR" => [0.0, half_power],
        "BC" => [0.5; 2],
        _ => [0.0; 2],
    }
}

#[test]
fn each_channel_goes_to_its_own_side_at_its_own_level() {
    let layouts = [
        ("FL+FR+LFE", "wav"),
        ("FL+FR+FC", "ogg"),
        ("FL+FR+FC+BC", "wav m4a"),
        ("FL+FR+BL+BR", "wav flac ogg"),
        ("FL+FR+FC+BL+BR", "wav ogg"),
        ("FL+FR+FC+LFE+BL+BR", "wav flac ogg mka opus m4a aac wv"),
        ("FL+FR+FC+LFE+SL+SR", "ac3"),
        ("FL+FR+FC+LFE+BC+SL+SR", "wav flac ogg"),
        ("FL+FR+FC+LFE+BL+BR+SL+SR", "wav flac ogg"),
    ];
    isolated(|sandbox| {
        for (layout, formats) in layouts {
            // Each channel has a pitch of its own.
            let channels: Vec<_> = layout.split('+').zip([400, 500, 700, 100, 900, 1100, 1300, 1700]).collect();
            let tones: Vec<_> = channels.iter().map(|(_, hertz)| format!("sin(2*PI*{hertz}*t)/4")).collect();
            let total: f32 = channels.iter().map(|(channel, _)| shares(channel)[0]).sum();
            let source =
                sandbox.record(&format!("{layout}.w64"), 0.6, &format!("{}':c='{layout}", tones.join("|")), &[]);
            for format in formats.split(' ') {
                let options: &[&str] = if format == "m4a" { &["-c:a", "alac"] } else { &[] };
                let heard = decode(&sandbox.convert(&[], &source, options, &format!("a.{format}")));
                for &(channel, hertz) in &channels {
                    let found = strength(&heard[frames_in(0.1)..][..frames_in(0.4)], hertz.into());
                    let found = found.map(|amplitude| amplitude * 4.0 * total);
                    let is_right = found.iter().zip(shares(channel)).all(|(found, share)| (found - share).abs() < 0.08);
                    assert!(is_right, "{channel} of {layout} in {format}: {found:?}");
                }
            }
        }
    });
}

#[test]
fn a_tone_in_one_channel_of_surround_vorbis_is_clean() {
    isolated(|sandbox| {
        for channel in ["FL", "FR", "FC", "BL", "BR"] {
            let pan = format!("pan=5.1|{channel}=c0");
            let path = sandbox.record(&format!("{channel}.ogg"), 1.0, "sin(2*PI*1000*t)/2", &["-af", &pan]);
            let heard = without_ffmpeg(|| decode(&path));
            assert_eq!(heard.len(), frames_in(1.0));
            assert!(purity(&heard[frames_in(0.25)..frames_in(0.75)], 1000.0) > 0.999, "{channel}");
        }
    });
}

/// Packs a DTS stream as a CD holds it, with 14 bits of the stream in each little-endian word.
fn in_14_bit_words(stream: &[u8]) -> Vec<u8> {
    let bits: Vec<_> = stream.iter().flat_map(|byte| (0..8).rev().map(move |bit| i16::from(byte >> bit & 1))).collect();
    let words = bits.chunks_exact(14).map(|bits| bits.iter().fold(0, |word, bit| word << 1 | bit) << 2 >> 2);
    words.flat_map(i16::to_le_bytes).collect()
}

#[test]
fn dts_and_ac3_under_a_pcm_header_are_decoded_or_refused_and_never_hiss() {
    isolated(|sandbox| {
        let stream = |name, codec: &str| {
            let options = format!("-ar 44100 -ac 2 -strict -2 {codec}");
            fs::read(sandbox.record(name, 1.5, TONE, &options.split(' ').collect::<Vec<_>>())).unwrap()
        };
        let dts = stream("a.dts", "-b:a 1411200");
        let swapped: Vec<_> = dts.chunks(2).flat_map(|word| [word[1], word[0]]).collect();
        let cases = [
            ("big-endian.wav", 0, dts.clone()),
            ("little-endian.flac", 0, swapped.clone()),
            ("after-silence.wav", 3, swapped),
            ("in-wavpack.wv", 0, dts),
            ("cd.flac", 1, in_14_bit_words(&stream("cd.dts", "-b:a 1234800"))),
            ("spdif.wav", 0, stream("a.spdif", "-c:a ac3")),
            ("bare-ac3.wav", 0, stream("a.ac3", "-b:a 448k")),
        ];
        for (name, silent_seconds, bytes) in cases {
            let samples = sandbox.put("samples", [vec![0; silent_seconds * 44_100 * 4], bytes].concat());
            let path = sandbox.convert(&["-f", "s16le", "-ar", "44100", "-ac", "2"], &samples, &[], name);
            let heard = decode(&path);
            let (silence, sound) = heard.split_at(frames_in(silent_seconds as f32));
            assert!(is_silent(&silence[..silence.len() * 9 / 10]), "{name}");
            assert!((1.35..1.65).contains(&seconds(sound)), "{name} lasts {} s", seconds(sound));
            let passage = &sound[frames_in(0.25)..frames_in(1.25)];
            assert!(is_tone(passage, 440.0) && purity(passage, 440.0) > 0.99 && rms(passage) > 0.1, "{name}");
            assert_eq!(without_ffmpeg(|| refusal(&path)), Some(MusicFault::NeedsFfmpeg), "{name}");
        }
    });
}

#[test]
fn loud_pcm_is_not_taken_for_a_coded_stream() {
    isolated(|sandbox| {
        let sounds = ["2*random(0)-1|2*random(1)-1", "32766/32768|-32767/32768", "2935/32768|2935/32768"];
        for (index, sound) in sounds.into_iter().enumerate() {
            let path = sandbox.record(&format!("{index}.wav"), 1.0, sound, &[]);
            assert_eq!(without_ffmpeg(|| decode(&path)).len(), frames_in(1.0), "{sound}");
        }
    });
}

//! These tests check that music files of each format decode whole and at the right pitch.

use std::fs;
use std::path::Path;

use lianliankan_core::audio::Recording;
use lianliankan_core::events::MusicFault;

use crate::capture::{Frame, frames_in, is_tone, rms};
use crate::decoding::{TONE, decode, hide_ffmpeg, refusal, seconds};
use crate::folders::paths_in;
use crate::sandbox::{isolated, without_ffmpeg};

#[track_caller]
fn assert_is_the_whole_tone(path: &Path) {
    let heard = decode(path);
    let lengths = if path.ends_with("half-downloaded.mp3") { 0.6..0.8 } else { 2.9..3.2 };
    assert!(lengths.contains(&seconds(&heard)), "{path:?} lasts {} s", seconds(&heard));
    for passage in heard[frames_in(0.1)..heard.len() - frames_in(0.1)].chunks_exact(frames_in(0.25)) {
        assert!(is_tone(passage, 440.0) && rms(passage) > 0.005, "{path:?}");
    }
}

#[test]
fn the_usual_formats_play_whole_and_the_rest_do_with_ffmpeg() {
    isolated(|sandbox| {
        let usual = sandbox.samples("play");
        let others = paths_in(sandbox.path("convert"));
        assert_eq!((usual.len(), others.len()), (30, 7));
        for path in &others {
            assert_is_the_whole_tone(path);
        }
        hide_ffmpeg();
        for path in &usual {
            assert_is_the_whole_tone(path);
        }
        for path in others.iter().filter(|path| !path.ends_with("no-length.wav")) {
            assert_eq!(refusal(path), Some(MusicFault::NeedsFfmpeg), "{path:?}");
        }
    });
}

#[test]
fn noise_in_a_foreign_format_is_not_taken_for_an_mp3() {
    isolated(|sandbox| {
        for name in ["noise.wma", "noise.wv", "noise.tta", "noise.ac3", "noise.au"] {
            let heard = decode(&sandbox.record(name, 20.0, "random(0)-0.5|random(1)-0.5", &[]));
            assert!((19.9..20.2).contains(&seconds(&heard)), "{name} lasts {} s", seconds(&heard));
        }
    });
}

#[test]
fn a_stream_that_begins_in_the_middle_of_a_packet_plays() {
    isolated(|sandbox| {
        let bytes = fs::read(sandbox.record("whole.ac3", 3.0, TONE, &[])).unwrap();
        assert_is_the_whole_tone(&sandbox.put("cut.ac3", &bytes[300..]));
    });
}

#[test]
fn files_joined_end_to_end_play_both_parts() {
    isolated(|sandbox| {
        let bare: &[&str] = &["-write_xing", "0", "-id3v2_version", "0"];
        let kinds: [(&str, &[&str], &[&str]); 6] = [
            ("mp3", bare, &[bare, &["-ac", "2"]].concat()),
            ("mp3", bare, &[bare, &["-ar", "22050"]].concat()),
            ("mp3", &[], &[]),
            ("ogg", &[], &[]),
            ("ogg", &[], &["-ar", "22050", "-ac", "2"]),
            ("opus", &[], &[]),
        ];
        let joined = kinds.iter().enumerate().map(|(index, (format, first, second))| {
            let parts = [(440, first), (660, second)].map(|(hertz, options)| {
                let tone = format!("sin(2*PI*{hertz}*t)/2");
                fs::read(sandbox.record(&format!("{index}-{hertz}.{format}"), 1.0, &tone, options)).unwrap()
            });
            sandbox.put(&format!("{index}.{format}"), parts.concat())
        });
        let joined: Vec<_> = joined.collect();
        hide_ffmpeg();
        for path in joined {
            let heard = decode(&path);
            assert!((1.95..2.2).contains(&seconds(&heard)), "{path:?} lasts {} s", seconds(&heard));
            assert!(is_tone(&heard[..frames_in(0.9)], 440.0) && is_tone(&heard[frames_in(1.2)..], 660.0), "{path:?}");
        }
    });
}

#[test]
fn a_file_that_knows_its_length_is_not_padded_and_so_loops_without_a_seam() {
    isolated(|sandbox| {
        for name in ["loop.mp3", "loop.ogg", "loop.opus", "loop.flac", "loop.wav", "loop.webm"] {
            assert_eq!(decode(&sandbox.record(name, 2.0, TONE, &[])).len(), frames_in(2.0), "{name}");
        }
        let kinds: [(&str, f32, &[&str]); 4] = [
            ("many-clusters.mka", 12.0, &[]),
            ("long-packets.webm", 1.25, &["-frame_duration", "60"]),
            ("live.webm", 6.0, &["-live", "1"]),
            ("surround.webm", 2.0, &["-ac", "6"]),
        ];
        for (name, length, options) in kinds {
            let path = sandbox.record(name, length, TONE, &[&["-c:a", "libopus"], options].concat());
            assert_eq!(decode(&path).len(), frames_in(length), "{name}");
        }
    });
}

#[test]
fn a_vbr_mp3_without_a_header_plays_to_its_end() {
    isolated(|sandbox| {
        // Noise takes many bytes, so a length guessed from the opening is far too short.
        let noise_then_tone = "if(lt(t,0.5),random(0)-0.5,if(lt(t,1.2),0,sin(2*PI*880*t)/2))";
        let heard = decode(&sandbox.record("vbr.mp3", 1.5, noise_then_tone, &["-q:a", "2", "-write_xing", "0"]));
        assert!(is_tone(&heard[frames_in(1.3)..], 880.0));
    });
}

#[test]
fn left_stays_left_when_a_file_ends_in_half_a_frame() {
    isolated(|sandbox| {
        let bytes = fs::read(sandbox.record("left.wav", 0.25, "sin(2*PI*440*t)|0", &[])).unwrap();
        let path = sandbox.put("left.wav", &bytes[..bytes.len() - 2]);
        assert!(Recording::of_file(&path).unwrap().all(|block| block.samples.len() % 2 == 0));
        assert!(decode(&path).iter().all(|&[_, right]| right == 0.0));
    });
}

/// Turns an ADTS stream at 24 kHz into HE-AAC, by adding band replication that fills 5 to 17 kHz with hiss.
fn with_band_replication(mut core: &[u8]) -> Vec<u8> {
    const END: &str = "111";
    let payload = "1101 1 0 0101 1001 00000 10 10100 00000000 00 0100110".replace(' ', "");
    let fill_element = format!("1101110{payload:0<112}");
    let mut stream = Vec::new();
    while let [_, _, _, high, middle, low, ..] = *core {
        let length = u32::from_be_bytes([0, high, middle, low]) >> 5 & 0x1fff;
        let frame = core.split_off(..length as usize).unwrap();
        let bits: String = frame.iter().map(|byte| format!("{byte:08b}")).collect();
        let mut bits = format!("{}{fill_element}{END}", bits.trim_end_matches('0').strip_suffix(END).unwrap());
        bits += &"0".repeat(bits.len().next_multiple_of(8) - bits.len());
        bits.replace_range(30..43, &format!("{:013b}", bits.len() / 8));
        stream.extend((0..bits.len()).step_by(8).map(|at| u8::from_str_radix(&bits[at..at + 8], 2).unwrap()));
    }
    stream
}

#[test]
fn he_aac_has_its_upper_band_with_ffmpeg_and_its_core_without() {
    isolated(|sandbox| {
        let core = fs::read(sandbox.record("core.aac", 2.0, TONE, &["-ar", "24000", "-b:a", "32k"])).unwrap();
        let stream = sandbox.put("he.aac", with_band_replication(&core));
        for path in [sandbox.convert(&[], &stream, &["-c", "copy"], "he.m4a"), stream] {
            let expected = decode(&sandbox.convert(&[], &path, &["-c:a", "pcm_s24le"], "expected.wav"));
            let distance = |heard: &[Frame]| {
                let differences = heard.iter().zip(&expected).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]);
                rms(&differences.collect::<Vec<_>>())
            };
            let heard = decode(&path);
            assert!(heard.len() == expected.len() && distance(&heard) < 1e-5, "{path:?}");
            let core = without_ffmpeg(|| decode(&path));
            assert!(is_tone(&core, 440.0) && distance(&core) > 1e-3, "{path:?}");
        }
    });
}

#[test]
fn a_tracker_module_plays_whatever_its_title_looks_like() {
    isolated(|sandbox| {
        for title in ["a song", "BMX tune", "MZ intro"] {
            // The module has one looped square wave of 32 bytes, and one pattern that plays it at a period of 428.
            let mut module = vec![0; 1084 + 1024];
            module[..title.len()].copy_from_slice(title.as_bytes());
            module[42..50].copy_from_slice(&[0, 16, 0, 64, 0, 0, 0, 16]);
            module[950] = 1;
            module[1080..1088].copy_from_slice(b"M.K.\x01\xac\x10\0");
            module.extend([[0x40; 16], [0xc0; 16]].concat());
            let heard = decode(&sandbox.put("song.mod", module));
            assert!(seconds(&heard) > 7.0 && is_tone(&heard[frames_in(1.0)..frames_in(2.0)], 259.0), "{title}");
        }
    });
}

#[test]
fn dsd_plays_though_its_rate_is_far_above_any_other() {
    isolated(|sandbox| {
        const DSD_128: u32 = 5_644_800;
        const BLOCK_BYTES: u32 = 4096;
        const DATA_BYTES: u32 = 86 * BLOCK_BYTES;
        let mut error = 0.0;
        let mut data = vec![0_u8; DATA_BYTES as usize];
        for bit in 0..data.len() * 8 {
            error += (std::f64::consts::TAU * 440.0 * bit as f64 / f64::from(DSD_128)).sin() / 2.0;
            data[bit / 8] |= u8::from(error > 0.0) << (bit % 8);
            error -= if error > 0.0 { 1.0 } else { -1.0 };
        }
        let numbers = |numbers: &[u32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>();
        let file = [
            &b"DSD "[..],
            &numbers(&[28, 0, 92 + DATA_BYTES, 0, 0, 0]),
            b"fmt ",
            &numbers(&[52, 0, 1, 0, 1, 1, DSD_128, 1, 8 * DATA_BYTES, 0, BLOCK_BYTES, 0]),
            b"data",
            &numbers(&[12 + DATA_BYTES, 0]),
            &data,
        ];
        let heard = decode(&sandbox.put("song.dsf", file.concat()));
        assert!((0.49..0.51).contains(&seconds(&heard)) && is_tone(&heard, 440.0));
    });
}

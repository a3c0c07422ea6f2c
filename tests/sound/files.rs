//! These tests check that music files of each format decode whole and at the right pitch.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use lianliankan_core::audio::{Recording, Tags, at_mixer_rate};
use lianliankan_core::events::{FileKind, MusicFault};
use lianliankan_core::music::{Track, TrackList};
use lianliankan_core::rules::board::Random;
use lianliankan_core::storage::ReadError;

use crate::capture::{Frame, RATE, frames_in, is_tone, make_pipe, rms};
use crate::folders::paths_in;
use crate::sandbox::{isolated, isolated_with, strength, without_ffmpeg};

/// This ffmpeg expression is a tone of 440 Hz at half of full scale.
pub const TONE: &str = "sin(2*PI*440*t)/2";
/// This MIDI file plays a piano's A at 440 Hz for a second.
const MIDI: &[u8] = b"MThd\0\0\0\x06\0\0\0\x01\0\x30MTrk\0\0\0\x0c\0\x90\x45\x7f\x60\x80\x45\0\0\xff\x2f\0";

#[track_caller]
pub fn decode(path: &Path) -> Vec<Frame> {
    frames_of(Recording::of_file(path).unwrap_or_else(|cause| panic!("{path:?}: {cause:?}")), path)
}

/// Decodes the whole recording at the mixer's rate. `path` serves only to name it if it fails.
#[track_caller]
pub fn frames_of(mut recording: Recording, path: &Path) -> Vec<Frame> {
    let samples = at_mixer_rate(recording.by_ref());
    assert_eq!(recording.fault(), None, "{path:?}");
    samples.as_chunks().0.to_vec()
}

pub fn seconds(frames: &[Frame]) -> f32 {
    frames.len() as f32 / RATE as f32
}

/// Returns why the file cannot be played, or `None` if it can.
pub fn refusal(path: &Path) -> Option<MusicFault> {
    Recording::of_file(path).err()
}

/// Makes the rest of an isolated test run as if ffmpeg were not installed.
fn hide_ffmpeg() {
    // SAFETY: this test has the process to itself, and has started no thread.
    unsafe { env::set_var("PATH", "/nowhere") };
}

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
fn left_stays_left_when_a_file_ends_in_half_a_frame() {
    isolated(|sandbox| {
        let bytes = fs::read(sandbox.record("left.wav", 0.25, "sin(2*PI*440*t)|0", &[])).unwrap();
        let path = sandbox.put("left.wav", &bytes[..bytes.len() - 2]);
        assert!(Recording::of_file(&path).unwrap().all(|block| block.samples.len() % 2 == 0));
        assert!(decode(&path).iter().all(|&[_, right]| right == 0.0));
    });
}

#[test]
fn tags_are_read_as_one_line_of_plain_text() {
    isolated(|sandbox| {
        for name in ["a.mp3", "a.ogg", "a.opus", "a.flac", "a.m4a", "a.wma", "a.wv"] {
            let path =
                sandbox.record(name, 0.5, TONE, &["-metadata", "title= 茉莉花\n<b> ", "-metadata", "artist=Zoë"]);
            let expected = Tags { title: "茉莉花 <b>".into(), artist: "Zoë".into() };
            assert_eq!(Recording::of_file(&path).unwrap().tags, expected, "{name}");
        }
    });
}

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

#[test]
fn midi_with_no_sound_font_asks_for_one() {
    isolated_with(&[("XDG_DATA_DIRS", "/nowhere")], |sandbox| {
        sandbox.put("soundfonts/broken.sf2", "RIFF");
        assert_eq!(refusal(&sandbox.put("song.mid", MIDI)), Some(MusicFault::NeedsSoundFont));
    });
}

#[test]
fn a_refused_file_is_given_its_cause() {
    isolated(|sandbox| {
        let causes = [
            ("empty.mp3", MusicFault::Empty),
            ("folder.mp3", ReadError::NotAFile.into()),
            ("no-samples.wav", MusicFault::NoSound),
            ("picture.mp3", MusicFault::NotMusic(FileKind::Picture)),
            ("text.mp3", MusicFault::NotMusic(FileKind::Text)),
            ("missing.mp3", ReadError::Io(ErrorKind::NotFound).into()),
            ("pipe.mp3", ReadError::NotAFile.into()),
            ("blip.wav", MusicFault::NoSound),
            ("no-rate.wav", MusicFault::NoSound),
        ]
        .map(|(name, cause)| (sandbox.path("refuse").join(name), cause));
        for sample in sandbox.samples("refuse") {
            assert!(causes.iter().any(|(path, _)| *path == sample), "{sample:?}");
        }
        make_pipe(&sandbox.path("refuse/pipe.mp3"));
        sandbox.record("refuse/blip.wav", 0.001, "0.5", &[]);
        let no_rate = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0data\x04\0\0\0beep";
        sandbox.put("refuse/no-rate.wav", no_rate);
        for (path, cause) in causes {
            assert_eq!(refusal(&path), Some(cause), "{path:?}");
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
fn a_file_that_names_a_stream_fetches_nothing() {
    isolated(|sandbox| {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();
        let address = server.local_addr().unwrap();
        let stream = format!("#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\nhttp://{address}/a.ts\n#EXT-X-ENDLIST\n");
        // The zero byte keeps the list from being refused as text, so that it reaches ffmpeg.
        assert_eq!(refusal(&sandbox.put("binary.m3u8", format!("{stream}#\0\n"))), Some(MusicFault::UnknownFormat));
        assert_eq!(refusal(&sandbox.put("radio.m3u8", stream)), Some(MusicFault::NotMusic(FileKind::Text)));
        assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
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
            accepted += u64::from(
                recording.is_ok_and(|recording| at_mixer_rate(recording.take(150)).into_iter().all(f32::is_finite)),
            );
            tried += 1;
        }
        drop(panic::take_hook());
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let peak_kib: u64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        assert!(
            (tried / 2..tried).contains(&accepted) && peak_kib < 300 << 10,
            "{accepted} of {tried}, {peak_kib} KiB"
        );
    });
}

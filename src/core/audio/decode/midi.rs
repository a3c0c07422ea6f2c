//! MIDI, played with a General MIDI sound font of the system's.

use std::fs::File;
use std::io::BufReader;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rustysynth::{MidiFile, MidiFileSequencer, SoundFont, Synthesizer, SynthesizerSettings};

use super::block::{Block, Blocks};
use super::bytes::find;
use crate::audio::format::SAMPLE_RATE;
use crate::events::MusicFault;
use crate::storage::{data_folders, files_in, read_limited};

const MAX_BYTES: u64 = 16 << 20;
const GENERAL_MIDI_INSTRUMENTS: usize = 128;
const BLOCK_FRAMES: usize = 1024;
/// Playing goes on this long after the score, so that the last notes die away.
const TAIL_SECONDS: f64 = 1.0;

/// MIDI tracks share one font, whose memory is freed when no track is open and nothing holds it.
static FONT_IN_USE: Mutex<Weak<SoundFont>> = Mutex::new(Weak::new());

/// Keeps the font in memory from the end of one MIDI track to the start of the next.
#[derive(Clone)]
pub struct SoundFontHold {
    _font: Arc<SoundFont>,
}

pub fn hold_sound_font() -> Option<SoundFontHold> {
    let font = FONT_IN_USE.lock().unwrap_or_else(PoisonError::into_inner).upgrade()?;
    Some(SoundFontHold { _font: font })
}

pub fn open(path: &Path) -> Result<Blocks, MusicFault> {
    let bytes = read_limited(path, MAX_BYTES)?;
    // RMID wraps the score in a RIFF file.
    let start = find(&bytes, b"MThd").unwrap_or(0);
    let score = MidiFile::new(&mut &bytes[start..]).map_err(|error| {
        log::debug!("cannot read the MIDI score: {error}");
        MusicFault::Damaged
    })?;
    if score.get_length() == 0.0 {
        return Err(MusicFault::NoSound);
    }
    let settings = SynthesizerSettings::new(SAMPLE_RATE.get().cast_signed());
    let synthesizer = shared_sound_font().and_then(|font| Synthesizer::new(&font, &settings).ok());
    let mut player = MidiFileSequencer::new(synthesizer.ok_or(MusicFault::NeedsSoundFont)?);
    let end = score.get_length() + TAIL_SECONDS;
    player.play(&Arc::new(score), false);
    let next = move || {
        (player.get_position() < end).then(|| {
            let [mut left, mut right] = [[0.0; BLOCK_FRAMES]; 2];
            player.render(&mut left, &mut right);
            Ok(Block { rate: SAMPLE_RATE, samples: iter::zip(left, right).flat_map(<[f32; 2]>::from).collect() })
        })
    };
    Ok(Box::new(iter::from_fn(next)))
}

fn shared_sound_font() -> Option<Arc<SoundFont>> {
    let mut in_use = FONT_IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    let font = in_use.upgrade().or_else(|| read_sound_font().map(Arc::new))?;
    *in_use = Arc::downgrade(&font);
    Some(font)
}

/// Loads the smallest font that has every instrument, because a font is held in memory whole.
fn read_sound_font() -> Option<SoundFont> {
    let mut fonts: Vec<PathBuf> = data_folders()
        .into_iter()
        .flat_map(|folder| ["sounds/sf2", "soundfonts"].map(|name| folder.join(name)))
        .flat_map(|folder| files_in(&folder, &["sf2"]).unwrap_or_default())
        .collect();
    fonts.sort_by_cached_key(|font| font.metadata().map_or(0, |font| font.len()));
    let mut loaded = fonts.iter().filter_map(|path| load_sound_font(path));
    loaded.find(|font| font.get_presets().len() >= GENERAL_MIDI_INSTRUMENTS)
}

fn load_sound_font(path: &Path) -> Option<SoundFont> {
    let file = File::open(path).inspect_err(|error| log::debug!("cannot open {}: {error}", path.display())).ok()?;
    let font = SoundFont::new(&mut BufReader::new(file));
    font.inspect_err(|error| log::debug!("cannot read {}: {error}", path.display())).ok()
}

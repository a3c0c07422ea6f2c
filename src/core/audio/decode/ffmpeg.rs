//! Any other format, streamed through the `ffmpeg` program.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use symphonia::core::io::ReadOnlySource;

use super::bitstream::word_of;
use super::block::Blocks;
use super::built_in::Reader;
use super::bytes::array_at;
use super::metadata::Metadata;
use crate::events::MusicFault;

/// The sound keeps its own rate, unless that is an odd one or as high as DSD's, and mono keeps its level.
const OUTPUT_FORMAT: &str = "aformat=channel_layouts=mono|stereo:\
    sample_rates=8000|11025|12000|16000|22050|24000|32000|44100|48000|64000|88200|96000|176400|192000";
/// The cause of a failure is in the first few lines.
const MAX_ERROR_BYTES: u64 = 4096;

/// What ffmpeg does about a bad packet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    Skip,
    /// ffmpeg takes any bytes for the format that their name suggests, and would make bursts of noise of them.
    Stop,
}

/// Plays the file from `start` seconds on.
pub fn open(path: &Path, start: f64, on_error: OnError) -> Result<(Metadata, Blocks), MusicFault> {
    let mut input = OsString::from("file:");
    input.push(path);
    let mut command = ffmpeg();
    if start > 0.0 {
        command.args(["-ss", &format!("{start:.6}")]);
    }
    if on_error == OnError::Stop {
        command.arg("-xerror");
    }
    if is_speex(path) {
        // The decoder that ffmpeg 7.1 would choose puts silence after each frame.
        command.args(["-c:a", "libspeex"]);
    }
    // A file may name others, and ffmpeg would fetch them from anywhere.
    command.args(["-protocol_whitelist", "file", "-i"]).arg(input).stdin(Stdio::null());
    read_output(spawn(command)?)
}

fn is_speex(path: &Path) -> bool {
    // The codec's name follows the header of Ogg's first page.
    File::open(path).is_ok_and(|file| array_at(&file, 28) == Some(*b"Speex   "))
}

/// Plays a coded stream that another decoder has taken for 16-bit samples. `format` is ffmpeg's name for it.
pub fn decode_bitstream(format: &str, blocks: Blocks) -> Result<Blocks, MusicFault> {
    let mut command = ffmpeg();
    command.args(["-protocol_whitelist", "pipe", "-f", format, "-i", "pipe:0"]).stdin(Stdio::piped());
    let mut conversion = spawn(command)?;
    if let Some(mut input) = conversion.0.stdin.take() {
        // The thread ends with the blocks, or when ffmpeg has gone and the pipe breaks.
        thread::Builder::new().name("ffmpeg-input".into()).spawn(move || -> io::Result<()> {
            for block in blocks.map_while(Result::ok) {
                let words = block.samples.into_iter().map(word_of);
                input.write_all(&words.flat_map(u16::to_le_bytes).collect::<Vec<_>>())?;
            }
            Ok(())
        })?;
    }
    let (_, blocks) = read_output(conversion)?;
    Ok(blocks)
}

fn ffmpeg() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-nostdin", "-loglevel", "error"]);
    command
}

fn spawn(mut command: Command) -> Result<Conversion, MusicFault> {
    // Ogg keeps its tags with the stream, and other formats with the file.
    command.args(["-map", "0:a:0", "-map_metadata", "0", "-map_metadata", "0:s:a:0", "-af", OUTPUT_FORMAT]);
    // FLAC carries the tags along, and has no limit to its length.
    command.args(["-compression_level", "0", "-f", "flac", "pipe:1"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    child.map(Conversion).map_err(|error| {
        log::debug!("cannot run ffmpeg: {error}");
        MusicFault::NeedsFfmpeg
    })
}

fn read_output(mut conversion: Conversion) -> Result<(Metadata, Blocks), MusicFault> {
    let errors = conversion.0.stderr.take();
    let error_text = thread::Builder::new().name("ffmpeg-errors".into()).spawn(move || -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        if let Some(mut errors) = errors {
            errors.by_ref().take(MAX_ERROR_BYTES).read_to_end(&mut start)?;
            // ffmpeg would stop if the pipe filled up.
            io::copy(&mut errors, &mut io::sink())?;
        }
        if !start.is_empty() {
            log::debug!("ffmpeg says: {}", String::from_utf8_lossy(&start).trim_end());
        }
        Ok(start)
    })?;
    match Reader::open(ReadOnlySource::new(conversion)) {
        Ok(mut reader) => Ok((reader.metadata(), reader.into_blocks(0.0, 0.0))),
        // The conversion has been dropped by now, so ffmpeg has ended and has no more to say.
        Err(fault) => Err(match error_text.join() {
            Ok(Ok(error_text)) => cause_in(&String::from_utf8_lossy(&error_text)).unwrap_or(fault),
            _ => fault,
        }),
    }
}

/// Finds the cause of a failure in ffmpeg's messages, because ffmpeg has one exit status for every failure.
fn cause_in(error_text: &str) -> Option<MusicFault> {
    let says_any = |phrases: &[&str]| phrases.iter().any(|phrase| error_text.contains(phrase));
    if says_any(&["matches no streams", "does not match any streams"]) {
        Some(MusicFault::SilentVideo)
    } else if says_any(&["not found for input stream", "no decoder found", "Unknown decoder"]) {
        Some(MusicFault::UnknownFormat)
    } else {
        None
    }
}

/// A running ffmpeg, whose output can be read. Dropping it ends the process.
struct Conversion(Child);

impl Read for Conversion {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.stdout.as_mut().map_or(Ok(0), |output| output.read(buffer))?;
        if count == 0 && !buffer.is_empty() && !self.0.wait()?.success() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(count)
    }
}

impl Drop for Conversion {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

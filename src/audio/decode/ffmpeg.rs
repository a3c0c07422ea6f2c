//! Any other format, streamed through the `ffmpeg` program.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use symphonia::core::io::ReadOnlySource;

use super::block::{Blocks, Tags};
use super::built_in;
use crate::events::MusicFault;

pub fn open(path: &Path) -> Result<(Tags, Blocks), MusicFault> {
    let mut input = OsString::from("file:");
    input.push(path);
    let child = Command::new("ffmpeg")
        // A file may name others, and ffmpeg would fetch them from anywhere.
        .args(["-nostdin", "-protocol_whitelist", "file", "-i"])
        .arg(input)
        // FLAC carries the tags along, and has no limit to its length.
        .args(["-map", "0:a:0", "-ac", "2", "-ar", "48000", "-compression_level", "0", "-f", "flac", "pipe:1"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    built_in::open(ReadOnlySource::new(Conversion(child.map_err(|_| MusicFault::NeedsFfmpeg)?)))
}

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

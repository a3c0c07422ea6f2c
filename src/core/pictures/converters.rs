//! Formats that another program converts to PNG, where that program is installed.

use std::io::{self, ErrorKind};
use std::os::unix::fs::symlink;
use std::path::{self, Path};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use imagesize::{Compression, ImageType};

use super::toolkit::Toolkit;
use crate::events::FileFault;
use crate::storage::files_in;

/// A converter that has not finished after this long is ended.
const CONVERSION_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Converter {
    HeifConvert,
    Ffmpeg { demuxer: &'static str },
}

impl Converter {
    /// The program's name, which is also its part in the table of packages.
    fn program(self) -> &'static str {
        match self {
            Converter::HeifConvert => "heif-convert",
            Converter::Ffmpeg { .. } => "ffmpeg",
        }
    }

    fn arguments(self) -> Vec<&'static str> {
        match self {
            Converter::HeifConvert => vec!["input", "output.png"],
            Converter::Ffmpeg { demuxer } => {
                let input = ["-nostdin", "-protocol_whitelist", "file", "-f", demuxer, "-i", "input"];
                [&input[..], &["-frames:v", "1", "-compression_level", "1", "output.png"]].concat()
            }
        }
    }
}

/// The name of a format that the game may be unable to read even though the file is sound.
pub fn format_name(format: ImageType) -> Option<&'static str> {
    match format {
        ImageType::Heif(Compression::Av1) => Some("AVIF"),
        ImageType::Heif(Compression::Hevc | Compression::Jpeg) => Some("HEIC"),
        ImageType::Jxl => Some("JPEG XL"),
        ImageType::Psd => Some("Photoshop"),
        ImageType::Aseprite => Some("Aseprite"),
        ImageType::Exr => Some("OpenEXR"),
        ImageType::Hdr => Some("Radiance HDR"),
        ImageType::Dds(_) => Some("DDS"),
        ImageType::Qoi => Some("QOI"),
        _ => None,
    }
}

/// Tries each converter that reads the format rightly. `start` is the beginning of the file.
pub fn convert(toolkit: &dyn Toolkit, path: &Path, format: ImageType, start: &[u8]) -> Result<Vec<u8>, FileFault> {
    let converters = match format {
        ImageType::Heif(Compression::Av1) if is_plain_avif(start) => {
            vec![Converter::HeifConvert, Converter::Ffmpeg { demuxer: "mov" }]
        }
        ImageType::Heif(Compression::Av1 | Compression::Hevc | Compression::Jpeg) => vec![Converter::HeifConvert],
        ImageType::Jxl => vec![Converter::Ffmpeg { demuxer: "jpegxl_pipe" }],
        // The built-in decoder lacks TIFF's palettes and YCbCr, and Qt's plugin may be missing.
        ImageType::Tiff => vec![Converter::Ffmpeg { demuxer: "tiff_pipe" }],
        _ => Vec::new(),
    };
    let mut missing_program = None;
    for converter in converters {
        match run(toolkit, converter, path) {
            Ok(png) => return Ok(png),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                missing_program.get_or_insert(converter.program());
            }
            Err(_) => {}
        }
    }
    Err(match (format_name(format), missing_program) {
        (Some(format), Some(program)) => FileFault::NoConverter { format, program },
        (Some(format), None) => FileFault::UnreadableFormat(format),
        (None, _) => FileFault::NotAPicture,
    })
}

/// Depending on its version, ffmpeg silently ignores an AVIF's tiles, transparency, turns, crop and colour profile.
fn is_plain_avif(start: &[u8]) -> bool {
    const IGNORED_BOXES: [&[u8]; 7] = [b"grid", b"auxC", b"irot", b"imir", b"clap", b"prof", b"rICC"];
    let mut boxes = start.windows(4).take_while(|name| name != b"mdat");
    !boxes.any(|name| IGNORED_BOXES.contains(&name))
}

/// Fails with `NotFound` if the program is not installed.
fn run(toolkit: &dyn Toolkit, converter: Converter, path: &Path) -> io::Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(io::Error::other)?;
    // The converter sees only this link, so it cannot take the file's name for an option, a pattern or an address.
    symlink(path::absolute(path)?, folder.path().join("input"))?;
    let mut command = toolkit.command(converter.program());
    command.args(converter.arguments()).current_dir(folder.path());
    wait_for_success(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?)?;
    // heif-convert numbers its outputs when a file holds several pictures, and may add a depth map to each.
    let outputs = files_in(folder.path(), &["png"])?;
    let first = outputs.iter().min_by_key(|output| output.as_os_str().len());
    fs::read(first.ok_or(ErrorKind::InvalidData)?)
}

fn wait_for_success(mut child: Child) -> io::Result<()> {
    let deadline = Instant::now() + CONVERSION_TIMEOUT;
    while Instant::now() < deadline {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(_) => return Err(ErrorKind::InvalidData.into()),
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    child.kill()?;
    child.wait()?;
    Err(ErrorKind::TimedOut.into())
}

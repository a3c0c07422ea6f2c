//! What several commands take: a board or map file, a shift, a seed, a room's code and an invite.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;
use lianliankan_core::net::Invite;
use lianliankan_core::rules::board::{MAX_TEXT_BYTES, Shift, TextError};

/// Returns the help for `--shift`, which lists every shift's name.
pub fn shift_help() -> String {
    format!("How tiles slide after each match: {}", Shift::ALL.map(Shift::name).join(", "))
}

pub fn check_shift(shift: Shift, has_obstacles: bool) -> Result<(), Failure> {
    if has_obstacles && shift != Shift::None {
        return Err(Failure::Input(format!(
            "tiles do not slide among stones or ice, or keys, locks or veils, so --shift cannot be {shift}"
        )));
    }
    Ok(())
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T, TextError>) -> Result<T, Failure> {
    parse(&read_bytes(path)?).map_err(|error| refusal(path, &error))
}

/// Reads as [`read`] does, and leaves a piped input there to be read again. The program needs it a second time if it
/// has to start over without OpenGL.
#[cfg(feature = "gui")]
pub fn read_and_keep<T>(path: &Path, parse: fn(&[u8]) -> Result<T, TextError>) -> Result<T, Failure> {
    let bytes = read_bytes(path)?;
    let descriptor = match path.to_str() {
        Some("-" | "/dev/stdin") => Some(libc::STDIN_FILENO),
        name => name.and_then(|name| name.strip_prefix("/dev/fd/")?.parse().ok()),
    };
    if let Some(descriptor) = descriptor {
        // Without the copy, only such a second start fails, and it says why.
        if let Err(error) = refill(descriptor, &bytes) {
            log::debug!("cannot keep the piped input for a restart: {error}");
        }
    }
    parse(&bytes).map_err(|error| refusal(path, &error))
}

/// Points the descriptor at a temporary file that holds `bytes`.
#[cfg(feature = "gui")]
fn refill(descriptor: i32, bytes: &[u8]) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::FileExt;

    let copy = tempfile::tempfile()?;
    copy.write_all_at(bytes, 0)?;
    // SAFETY: the descriptor was inherited and has been read to its end, so no other part of the program uses it.
    if unsafe { libc::dup2(copy.as_raw_fd(), descriptor) } < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes =
        if path == Path::new("-") { read_bounded(io::stdin()) } else { File::open(path).and_then(read_bounded) };
    bytes.map_err(|error| Failure::Input(format!("cannot read {}: {error}", name_of(path))))
}

fn refusal(path: &Path, error: &TextError) -> Failure {
    Failure::Input(format!("{}: {error}", name_of(path)))
}

/// Stops one byte past the limit, which is enough to refuse an input that has no end.
fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn room_code(text: &str) -> Result<String, &'static str> {
    let code: String = text.split_whitespace().collect();
    if (1..=32).contains(&code.chars().count()) { Ok(code) } else { Err("give a code such as 123456") }
}

/// The error leaves the text out, because a part of an invite is still a secret.
pub fn find_invite(text: &str) -> Result<Invite, Failure> {
    Invite::find_in(text).map_err(|error| Failure::Input(format!("--invite: {error}")))
}

/// Returns the given seed or a random one. A random seed has 32 bits, so that deal codes stay short.
pub fn seed_or_any(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random::<u32>().into())
}

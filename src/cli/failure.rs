//! How a command fails.

use std::io::{self, Write};
use std::process::ExitCode;

use lianliankan_core::net::RoomError;

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments, or what they name, are wrong. The text is one line.
    #[error("{0}")]
    Input(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot open a window: {0}")]
    Window(io::Error),
    /// Hosting, joining or playing in the room at the given address failed.
    #[error("{0}: {1}")]
    Room(String, RoomError),
}

impl Failure {
    /// Tells the user, and gives the status to exit with.
    pub fn report(&self) -> ExitCode {
        let status = match self {
            // A broken pipe is no failure, because a reader such as `head` closes it once it has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(_) | Self::Window(_) | Self::Room(..) => ExitCode::FAILURE,
            Self::Input(_) => ExitCode::from(2),
        };
        // A file's name may hold a line break.
        let line = self.to_string().replace(char::is_control, " ");
        // If stderr is gone too, the status is all that is left to give.
        let _ = writeln!(io::stderr(), "lianliankan: {line}");
        status
    }
}

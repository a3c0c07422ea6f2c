//! What the import asks of the program around it.

use std::fs::File;
use std::process::Command;

use crate::events::FileFault;
use crate::rules::board::Face;

pub trait Toolkit {
    /// Reads a format that has no decoder in this module, and returns it upright as a PNG.
    fn convert_to_png(&self, file: &File, extension: &str, max_megapixels: u32) -> Result<Vec<u8>, FileFault>;

    /// The SVG of the built-in face that fills in where the player's pictures run out.
    fn default_face(&self, face: Face) -> Vec<u8>;

    /// The command that starts a converter, such as ffmpeg.
    fn command(&self, program: &str) -> Command {
        Command::new(program)
    }
}

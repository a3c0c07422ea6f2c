//! Qt's part in importing the player's pictures, and the way from an import's worker thread back to the session.

use std::cell::Cell;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicU32, Ordering};

use cxx_qt_lib::{CaseSensitivity, QByteArray, QString};

use super::live_session::send;
use super::platform::{
    default_face_svg, hold_preview, picture_as_png, picture_formats, picture_size, release_previews,
};
use lianliankan_core::events::{FileFault, Notice};
use lianliankan_core::pictures::{self, Sheet, Toolkit};
use lianliankan_core::profile::Import;
use lianliankan_core::rules::board::Face;

/// The formats that Qt reads only with a plugin from another package.
const PLUGIN_FORMATS: [&str; 6] = ["icns", "mng", "tga", "tif", "tiff", "wbmp"];

thread_local! {
    /// A sheet that has been read waits here until its dialog opens.
    pub static OPENED_SHEET: Cell<Option<Box<Sheet>>> = const { Cell::new(None) };
}

/// Returns the extensions of picture files. The call loads every image plugin, so avoid it at start-up.
pub fn extensions() -> Vec<String> {
    let mut extensions: Vec<String> = picture_formats().iter().map(String::from).collect();
    extensions.extend(pictures::EXTENSIONS.into_iter().chain(PLUGIN_FORMATS).map(String::from));
    extensions.sort();
    extensions.dedup();
    extensions
}

/// Stores an import and selects it, or tells the player why the import failed.
pub fn finish(outcome: Result<Import, Notice>) {
    send(|session| match outcome {
        Ok(import) => session.change_profile(|profile| profile.import(import)),
        Err(problem) => vec![problem.into()],
    });
}

pub struct QtToolkit;

impl Toolkit for QtToolkit {
    fn convert_to_png(&self, file: &File, extension: &str, max_megapixels: u32) -> Result<Vec<u8>, FileFault> {
        let qt_extension = QString::from(extension);
        let size = picture_size(file.as_raw_fd(), &qt_extension);
        if size.is_empty() {
            let has_plugin = picture_formats().contains(&qt_extension, CaseSensitivity::CaseSensitive);
            let missing = PLUGIN_FORMATS.into_iter().find(|&format| format == extension && !has_plugin);
            return Err(missing.map_or(FileFault::NotAPicture, FileFault::NoPlugin));
        }
        pictures::check_size(size.width().unsigned_abs().into(), size.height().unsigned_abs().into(), max_megapixels)?;
        let png = picture_as_png(file.as_raw_fd(), &qt_extension);
        if png.is_empty() { Err(FileFault::NotAPicture) } else { Ok(png.as_slice().to_vec()) }
    }

    fn default_face(&self, face: Face) -> Vec<u8> {
        default_face_svg(face.into()).as_slice().to_vec()
    }
}

/// Pictures that are served from memory as if they were a folder of the player's, until this value is dropped.
pub struct Previews {
    folder: QString,
}

impl Previews {
    pub fn of_faces(pngs: &[Vec<u8>]) -> Previews {
        // Qt Quick caches by address, so no name is used twice.
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let previews = Previews { folder: format!("own:preview-{}", COUNT.fetch_add(1, Ordering::Relaxed)).into() };
        for (face, png) in (1..).zip(pngs) {
            previews.add(&format!("{face}.png"), png);
        }
        previews
    }

    pub fn add(&self, name: &str, png: &[u8]) {
        hold_preview(&self.folder, &name.into(), &QByteArray::from(png));
    }

    /// Returns the folder's part of the addresses that `cpp/art.h` serves.
    pub fn art(&self) -> QString {
        self.folder.clone()
    }
}

impl Drop for Previews {
    fn drop(&mut self) {
        release_previews(&self.folder);
    }
}

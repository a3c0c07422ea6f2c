//! Scales the player's pictures down for the game's own folder. It runs on a worker thread.
//!
//! The copies make later starts quick, and keep working when the originals are moved.

use std::os::fd::AsRawFd;
use std::path::Path;

use cxx_qt_lib::{QByteArray, QString};

use super::convert::path_text;
use super::platform::{background_picture, picture_format, picture_formats, picture_size, tile_picture};
use crate::events::{FileFault, Notice};
use crate::profile::Import;
use crate::rules::board::MAX_FACES;
use crate::storage::{ReadError, files_in, open_limited};

/// People often have these, and Qt reads them only with a plugin from another package.
const PLUGIN_FORMATS: [&str; 3] = ["webp", "tif", "tiff"];
const MAX_FILE_BYTES: u64 = 256 << 20;
/// A JPEG is scaled while it is decoded. Other formats take up to eight bytes a pixel first.
const MAX_JPEG_MEGAPIXELS: u32 = 120;
const MAX_MEGAPIXELS: u32 = 30;
const TILE_SIDE: i32 = 256;

/// Asking loads every image plugin.
pub fn extensions() -> Vec<String> {
    picture_formats().iter().map(String::from).chain(PLUGIN_FORMATS.map(String::from)).collect()
}

pub fn background(file: &Path) -> Result<Import, Notice> {
    decode(file, background_picture).map(Import::Background).map_err(|fault| refused(file, fault))
}

/// Takes the folder's pictures in the order of their names, until there is one for every face.
/// `on_progress` hears the share that is done.
pub fn tiles(folder: &Path, on_progress: impl Fn(f64)) -> Result<Import, Notice> {
    let files = files_in(folder, &[]).map_err(|error| refused(folder, ReadError::from(error).into()))?;
    let (mut faces, mut duplicates, mut unreadable, mut lack) = (Vec::new(), 0, 0, None);
    for (index, file) in files.iter().enumerate() {
        on_progress((index as f64 / files.len() as f64).max(faces.len() as f64 / f64::from(MAX_FACES)));
        match decode(file, |file, extension| tile_picture(file, extension, TILE_SIDE)) {
            Ok(png) if faces.contains(&png) => duplicates += 1,
            Ok(png) => faces.push(png),
            Err(fault) => {
                unreadable += 1;
                if let FileFault::NoPlugin(_) = fault {
                    lack = Some(refused(file, fault));
                }
            }
        }
        if faces.len() == usize::from(MAX_FACES) {
            break;
        }
    }
    if faces.is_empty() {
        return Err(lack.unwrap_or_else(|| refused(folder, FileFault::NoPictures)));
    }
    let (used, left_over) = (faces.len(), files.len() - faces.len() - duplicates - unreadable);
    let summary = Notice::TilesImported { used, duplicates, unreadable, left_over };
    Ok(Import::Tiles(faces, [summary].into_iter().chain(lack).collect()))
}

fn decode(path: &Path, scale: impl FnOnce(i32, &QString) -> QByteArray) -> Result<Vec<u8>, FileFault> {
    let file = open_limited(path, MAX_FILE_BYTES)?;
    let (descriptor, extension) =
        (file.as_raw_fd(), path_text(path.extension().unwrap_or_default().as_ref()).to_lower());
    let size = picture_size(descriptor, &extension);
    if size.is_empty() {
        let lacks = |format: &&str| {
            extension == QString::from(*format)
                && !picture_formats().contains(&extension, cxx_qt_lib::CaseSensitivity::CaseSensitive)
        };
        return Err(PLUGIN_FORMATS.into_iter().find(lacks).map_or(FileFault::NotAPicture, FileFault::NoPlugin));
    }
    let megapixels = match String::from(picture_format(descriptor, &extension)).as_str() {
        "svg" | "svgz" => u32::MAX,
        "jpeg" | "jpg" => MAX_JPEG_MEGAPIXELS,
        _ => MAX_MEGAPIXELS,
    };
    if i64::from(size.width()) * i64::from(size.height()) > i64::from(megapixels) * 1_000_000 {
        return Err(FileFault::TooManyPixels { megapixels });
    }
    let scaled = scale(descriptor, &extension);
    if scaled.is_empty() { Err(FileFault::NotAPicture) } else { Ok(scaled.as_slice().to_vec()) }
}

fn refused(path: &Path, fault: FileFault) -> Notice {
    Notice::FileRefused { path: path.to_owned(), fault }
}

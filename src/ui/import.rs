//! Copies the player's pictures, scaled down, into the game's own folder. It runs on a worker thread.
//!
//! The copies make later starts quick, and keep working when the originals are moved.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use cxx_qt_lib::{QByteArray, QSize};

use super::platform::{picture_size, reads_picture_format, scaled_picture};
use crate::events::{FileFault, Notice};
use crate::profile::{Background, OwnTiles};
use crate::rules::board::MAX_FACES;
use crate::storage::{ReadError, files_in, read_limited, write_bytes};

pub const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
const MAX_FILE_BYTES: u64 = 64 << 20;
/// A JPEG is scaled while it is decoded. Other formats take four bytes a pixel first.
const MAX_JPEG_MEGAPIXELS: u32 = 120;
const MAX_MEGAPIXELS: u32 = 30;
const TILE_SIDE: i32 = 256;
const BACKGROUND_SIZE: (i32, i32) = (2560, 1600);

pub enum Imported {
    Background(Background),
    Tiles(OwnTiles, Vec<Notice>),
}

pub fn background(file: &Path, pictures: &Path) -> Result<Imported, Notice> {
    let size = QSize::new(BACKGROUND_SIZE.0, BACKGROUND_SIZE.1);
    let jpeg = scaled(file, &size, false).map_err(|fault| refused(file, fault))?;
    let name = fresh_name("background") + ".jpg";
    write_bytes(&pictures.join(&name), &jpeg).map_err(Notice::Stored)?;
    Ok(Imported::Background(Background::Picture(name)))
}

/// Takes the folder's pictures in the order of their names, until there is one for every face.
/// `on_progress` hears the share that is done.
pub fn tiles(folder: &Path, pictures: &Path, on_progress: impl Fn(f64)) -> Result<Imported, Notice> {
    let files = files_in(folder, &EXTENSIONS).map_err(|error| refused(folder, ReadError::from(error).into()))?;
    let (name, wanted) = (fresh_name("tiles"), usize::from(MAX_FACES));
    let (mut faces, mut duplicates, mut unreadable) = (HashSet::new(), 0, 0);
    let mut lack = None;
    for (index, file) in files.iter().enumerate() {
        on_progress((index as f64 / files.len() as f64).max(faces.len() as f64 / wanted as f64));
        match scaled(file, &QSize::new(TILE_SIDE, TILE_SIDE), true) {
            Ok(png) if faces.contains(&png) => duplicates += 1,
            Ok(png) => {
                let copy = pictures.join(&name).join(format!("{}.png", faces.len() + 1));
                write_bytes(&copy, &png).map_err(Notice::Stored).inspect_err(|_| discard(pictures, &name))?;
                faces.insert(png);
            }
            Err(fault) => {
                unreadable += 1;
                if let FileFault::NoPlugin(_) = fault {
                    lack = Some(refused(file, fault));
                }
            }
        }
        if faces.len() == wanted {
            break;
        }
    }
    if faces.is_empty() {
        return Err(lack.unwrap_or_else(|| refused(folder, FileFault::NoPictures)));
    }
    let summary = Notice::TilesImported { used: faces.len(), duplicates, unreadable };
    let notices = [summary].into_iter().chain(lack).collect();
    Ok(Imported::Tiles(OwnTiles { folder: name, count: faces.len() as u8 }, notices))
}

/// Removes a copy that has been replaced. One that stays behind does no harm.
pub fn discard(pictures: &Path, name: &str) {
    let path = pictures.join(name);
    fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).ok();
}

fn scaled(file: &Path, size: &QSize, as_tile: bool) -> Result<Vec<u8>, FileFault> {
    let bytes = QByteArray::from(read_limited(file, MAX_FILE_BYTES)?.as_slice());
    let megapixels = if bytes.as_slice().starts_with(&[0xFF, 0xD8]) { MAX_JPEG_MEGAPIXELS } else { MAX_MEGAPIXELS };
    let own = picture_size(&bytes);
    if own.is_empty() {
        let lacks_plugin = bytes.as_slice().get(8..12) == Some(b"WEBP") && !reads_picture_format("webp");
        return Err(if lacks_plugin { FileFault::NoPlugin("webp") } else { FileFault::NotAPicture });
    }
    if i64::from(own.width()) * i64::from(own.height()) > i64::from(megapixels) * 1_000_000 {
        return Err(FileFault::TooManyPixels { megapixels });
    }
    let scaled = scaled_picture(&bytes, size, as_tile);
    if scaled.is_empty() { Err(FileFault::NotAPicture) } else { Ok(scaled.as_slice().to_vec()) }
}

/// A new name for each import, so that neither Qt's cache nor another running copy shows a mixture.
fn fresh_name(kind: &str) -> String {
    format!("{kind}-{:08x}", rand::random::<u32>())
}

fn refused(path: &Path, fault: FileFault) -> Notice {
    Notice::FileRefused { path: path.to_owned(), fault }
}

//! Makes a tile set of the folder or the sheet that the player has chosen.

use std::path::Path;

use super::face::FacePicture;
use super::face_set::FaceSet;
use super::kde;
use super::purpose::Purpose;
use super::read::{Picture, read, refusal};
use super::sheet::Sheet;
use super::toolkit::Toolkit;
use crate::events::{FileFault, Notice};
use crate::profile::Import;
use crate::rules::board::MAX_FACES;
use crate::storage::{ReadError, files_in};

pub enum TileSource {
    /// The faces are ready to be stored.
    Faces(Import),
    /// The player is shown the sheet's grid first.
    Sheet(Box<Sheet>),
}

/// Takes the folder's pictures in the order of their names, until there is one for every face.
/// `on_progress` hears the share that is done.
pub fn open_tile_folder(toolkit: &dyn Toolkit, folder: &Path, on_progress: &dyn Fn(f64)) -> Result<TileSource, Notice> {
    let files = files_in(folder, &[]).map_err(|error| refusal(folder, ReadError::from(error).into()))?;
    if let Some(set) = kde::sets_in(folder).first() {
        return Ok(whole_set(toolkit, &set.faces(toolkit)?));
    }

    let mut faces = FaceSet::default();
    let mut first_picture = None;
    let mut unreadable = 0;
    let mut unsupported = None;
    for (index, file) in files.iter().enumerate() {
        on_progress((index as f64 / files.len() as f64).max(faces.count() as f64 / f64::from(MAX_FACES)));
        let picture = read(toolkit, file, Purpose::Face);
        if let Ok(Picture::Drawing(tree)) = &picture
            && kde::is_tile_set(tree)
        {
            return Ok(whole_set(toolkit, &kde::faces_in(tree).map_err(|fault| refusal(file, fault))?));
        }
        match picture.and_then(|picture| picture.into_pixels(Purpose::Face)) {
            Ok(image) => {
                faces.add(FacePicture::new(image));
                first_picture.get_or_insert(file);
            }
            Err(fault) => {
                unreadable += 1;
                if let FileFault::NoPlugin(_) | FileFault::NoConverter { .. } | FileFault::UnreadableFormat(_) = fault {
                    unsupported.get_or_insert(refusal(file, fault));
                }
            }
        }
        if faces.is_full() {
            break;
        }
    }

    let Some(first_picture) = first_picture else {
        return Err(unsupported.unwrap_or_else(|| refusal(folder, FileFault::NoPictures)));
    };
    if faces.count() == 1
        && let Ok(TileSource::Sheet(sheet)) = open_sheet(toolkit, first_picture)
        && sheet.has_several_faces()
    {
        return Ok(TileSource::Sheet(sheet));
    }
    let left_over = files.len() - faces.count() - faces.duplicates() - unreadable;
    let mut notices = vec![faces.summary(unreadable, left_over)];
    notices.extend(unsupported);
    Ok(TileSource::Faces(Import::Tiles(faces.pngs_to_store(toolkit), notices)))
}

/// A drawing in KDE's format names its own faces, so it needs no grid.
pub fn open_sheet(toolkit: &dyn Toolkit, path: &Path) -> Result<TileSource, Notice> {
    let source = read(toolkit, path, Purpose::Sheet).and_then(|picture| match picture {
        Picture::Drawing(tree) if kde::is_tile_set(&tree) => Ok(whole_set(toolkit, &kde::faces_in(&tree)?)),
        picture => Ok(TileSource::Sheet(Box::new(Sheet::new(picture.into_pixels(Purpose::Sheet)?)))),
    });
    source.map_err(|fault| refusal(path, fault))
}

fn whole_set(toolkit: &dyn Toolkit, faces: &FaceSet) -> TileSource {
    TileSource::Faces(Import::Tiles(faces.pngs_to_store(toolkit), vec![faces.summary(0, 0)]))
}

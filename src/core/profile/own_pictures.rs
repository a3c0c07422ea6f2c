//! The copies of the player's pictures. A copy is chosen only once it is on disk, and is removed only once
//! settings.json no longer names it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::choices::{Background, KdeTiles, OwnTiles, TileSet};
use super::settings::Settings;
use crate::events::Notice;
use crate::storage::{Writer, write_bytes};

pub enum Import {
    /// A JPEG.
    Background(Vec<u8>),
    /// A PNG for each face, and what to tell the player once they show.
    Tiles(Vec<Vec<u8>>, Vec<Notice>),
    /// A PNG for each face of the KDE tile set that has this id.
    KdeTiles { id: String, pngs: Vec<Vec<u8>> },
}

/// The setting that a copy is used for, once it is on disk.
#[derive(Clone)]
enum Role {
    Background,
    Tiles { count: u8 },
    KdeTiles { id: String, count: u8 },
}

/// An import that is being written.
pub(super) struct PendingImport {
    name: String,
    role: Role,
    pub notices: Vec<Notice>,
}

pub(super) struct OwnPictures {
    folder: PathBuf,
    pending_imports: Vec<PendingImport>,
    /// Every copy that the settings have named in this run.
    named: BTreeSet<String>,
    named_on_disk: BTreeSet<String>,
}

impl PendingImport {
    pub fn choice(&self) -> impl Fn(&mut Settings) + Send + Sync + use<> {
        let name = self.name.clone();
        let role = self.role.clone();
        move |settings| match role.clone() {
            Role::Background => settings.background = Background::Picture(name.clone()),
            Role::Tiles { count } => {
                settings.tiles = TileSet::Own;
                settings.own_tiles = Some(OwnTiles { folder: name.clone(), count });
            }
            Role::KdeTiles { id, count } => {
                settings.tiles = TileSet::Kde;
                settings.kde_tiles = Some(KdeTiles { id, copy: OwnTiles { folder: name.clone(), count } });
            }
        }
    }
}

impl OwnPictures {
    pub fn new(folder: PathBuf, settings: &Settings) -> OwnPictures {
        OwnPictures {
            folder,
            pending_imports: Vec::new(),
            named: names_in(settings),
            named_on_disk: names_in(settings),
        }
    }

    pub fn import(&mut self, import: Import, writer: &Writer) {
        // Each import gets a new name, so that neither Qt's cache nor another running copy shows a mixture.
        let mark = rand::random::<u32>();
        let count = |pngs: &[Vec<u8>]| u8::try_from(pngs.len()).unwrap_or(u8::MAX);
        let (role, files, notices) = match import {
            Import::Background(jpeg) => (Role::Background, vec![jpeg], Vec::new()),
            Import::Tiles(pngs, notices) => (Role::Tiles { count: count(&pngs) }, pngs, notices),
            Import::KdeTiles { id, pngs } => (Role::KdeTiles { id, count: count(&pngs) }, pngs, Vec::new()),
        };
        let is_folder = !matches!(role, Role::Background);
        let name = if is_folder { format!("tiles-{mark:08x}") } else { format!("background-{mark:08x}.jpg") };
        let pending = PendingImport { name, role, notices };
        writer.submit(self.folder.join(&pending.name), move |path, _| {
            let file = |face: usize| if is_folder { path.join(format!("{face}.png")) } else { path.to_owned() };
            (1..)
                .zip(&files)
                .try_for_each(|(face, bytes)| write_bytes(&file(face), bytes))
                .inspect_err(|_| discard(path))
        });
        self.pending_imports.push(pending);
    }

    pub fn take_pending(&mut self, written: &Path) -> Option<PendingImport> {
        let index = self.pending_imports.iter().position(|pending| self.folder.join(&pending.name) == written)?;
        self.named.insert(self.pending_imports[index].name.clone());
        Some(self.pending_imports.remove(index))
    }

    pub fn note_stored(&mut self, on_disk: &Settings) {
        self.named_on_disk = names_in(on_disk);
    }

    /// Removes the copies that neither the file nor the settings in use name.
    pub fn tidy(&mut self, in_use: Option<&Settings>) {
        let kept = &self.named_on_disk | &in_use.map(names_in).unwrap_or_default();
        for name in self.named.difference(&kept) {
            discard(&self.folder.join(name));
        }
        self.named.retain(|name| kept.contains(name));
    }
}

fn names_in(settings: &Settings) -> BTreeSet<String> {
    let background = if let Background::Picture(name) = &settings.background { Some(name) } else { None };
    let tiles = settings.own_tiles.iter().chain(settings.kde_tiles.iter().map(|kde| &kde.copy));
    tiles.map(|tiles| &tiles.folder).chain(background).cloned().collect()
}

/// Removes a file or a folder. A failure is only logged, because a copy that stays behind does no harm.
fn discard(path: &Path) {
    if let Err(error) = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)) {
        log::debug!("cannot remove {}: {error}", path.display());
    }
}

//! The map editor's drawing, which is stored at every stroke, and the files that it is saved as.

use std::path::PathBuf;

use super::draft_file::DraftFile;
use super::own_files::read_sketch;
use super::own_maps::{file_for_map, name_of_map, own_map_named, rename};
use crate::events::Notice;
use crate::rules::board::{MAX_TEXT_BYTES, Map, Sketch, with_new_rows};
use crate::rules::editor::{Draft, Edit, Editor};
use crate::storage::{Folders, Problem, Writer, read_limited, remove, write_bytes};

#[derive(Clone, Debug)]
pub enum EaselCommand {
    Edit(Edit),
    /// A built-in map's name, or an own map's file. Anything else is a blank sheet.
    Open(String),
    Paste(String),
    /// Under a name. It replaces a map that has it.
    Save(String),
    Rename(String),
    /// The file goes, and the drawing stays.
    Delete,
    /// Takes over what another window has drawn. Every other command does that first, too.
    CatchUp,
}

pub struct Easel {
    editor: Editor,
    draft_file: DraftFile,
    folders: Folders,
    /// What the draft's file holds.
    saved: Option<Sketch>,
    revision: u64,
}

impl Easel {
    pub(super) fn open(folders: Folders, problems: &mut Vec<Problem>) -> Easel {
        let (draft_file, draft) = DraftFile::open(folders.draft(), problems);
        let mut easel = Easel { editor: Editor::new(draft), draft_file, folders, saved: None, revision: 0 };
        easel.look_at_file();
        easel
    }

    pub(super) fn take(&mut self, command: EaselCommand, writer: &Writer) -> Option<Notice> {
        self.revision += 1;
        let is_dragging = matches!(command, EaselCommand::Edit(Edit::Drag(_)));
        let takeover = if is_dragging { None } else { self.take_over() };
        // The player meant to save, delete or undo the drawing that was on show, and not this one.
        let suits_any_drawing =
            matches!(command, EaselCommand::Edit(Edit::Touch(..)) | EaselCommand::Open(_) | EaselCommand::Paste(_));
        if takeover.is_some() && !suits_any_drawing {
            return takeover;
        }

        let before = self.editor.draft().clone();
        let is_edit = matches!(command, EaselCommand::Edit(_));
        let notice = self.run(command).unwrap_or_else(Some);
        if !is_edit || before.file != self.editor.draft().file {
            self.look_at_file();
        }
        if before != *self.editor.draft() {
            self.draft_file.write(self.editor.draft(), writer);
        }
        notice.or(takeover)
    }

    /// Goes on from the drawing that another window has stored. Undo leads back to this window's own.
    fn take_over(&mut self) -> Option<Notice> {
        let draft = self.draft_file.changed_elsewhere().filter(|draft| draft != self.editor.draft())?;
        self.editor.apply(Edit::Replace(draft));
        self.look_at_file();
        Some(Notice::DrawnElsewhere)
    }

    fn run(&mut self, command: EaselCommand) -> Result<Option<Notice>, Notice> {
        match (command, self.editor.draft().file.clone()) {
            (EaselCommand::Edit(edit), _) => self.editor.apply(edit),
            (EaselCommand::Open(key), _) => self.editor.apply(Edit::Replace(self.draft_of(key)?)),
            (EaselCommand::Paste(text), _) => {
                let sketch = Sketch::parse(text.as_bytes()).map_err(Notice::NotAMap)?;
                self.editor.apply(Edit::Replace(Draft::of(&sketch, None)));
            }
            (EaselCommand::Save(name), own) => {
                let contents = self.contents_to_save();
                // A file that the player named by hand keeps its name.
                let Some(file) = own.filter(|own| name_of_map(own) == name).or_else(|| file_for_map(&name)) else {
                    return Ok(None);
                };
                write_bytes(&self.path_of(&file), &contents).map_err(Notice::Stored)?;
                return Ok(Some(Notice::MapSaved(self.refile(file))));
            }
            (EaselCommand::Rename(name), Some(old)) => {
                let Some(file) = file_for_map(&name).filter(|file| *file != old) else { return Ok(None) };
                if self.is_taken(&name) {
                    return Err(Notice::MapNameTaken(name_of_map(&file)));
                }
                rename(&self.path_of(&old), &self.path_of(&file)).map_err(Notice::Stored)?;
                return Ok(Some(Notice::MapRenamed(self.refile(file))));
            }
            (EaselCommand::Delete, Some(file)) => {
                remove(&self.path_of(&file)).map_err(Notice::Stored)?;
                self.editor.refile(None);
                return Ok(Some(Notice::MapDeleted(name_of_map(&file))));
            }
            (EaselCommand::Rename(_) | EaselCommand::Delete, None) | (EaselCommand::CatchUp, _) => {}
        }
        Ok(None)
    }

    /// The drawing, with the title and comments of the file that it came from.
    fn contents_to_save(&self) -> Vec<u8> {
        let draft = self.editor.draft();
        let source = draft.file.as_ref().and_then(|file| read_limited(&self.path_of(file), MAX_TEXT_BYTES as u64).ok());
        with_new_rows(&source.unwrap_or_default(), &draft.sketch.trimmed().rows())
    }

    fn draft_of(&self, key: String) -> Result<Draft, Notice> {
        if !key.contains('.') {
            return Ok(Map::named(&key).map(|map| Draft::of(&map.sketch(), None)).unwrap_or_default());
        }
        let path = self.path_of(&key);
        let sketch = read_sketch(&path).map_err(|fault| Notice::FileRefused { path, fault })?;
        Ok(Draft::of(&sketch, Some(key)))
    }

    /// Gives the map's name.
    fn refile(&mut self, file: String) -> String {
        let name = name_of_map(&file);
        self.editor.refile(Some(file));
        name
    }

    fn look_at_file(&mut self) {
        self.saved = self.editor.draft().file.as_ref().and_then(|file| read_sketch(&self.path_of(file)).ok());
    }

    fn path_of(&self, file: &str) -> PathBuf {
        own_map_named(&self.folders.maps(), file.as_ref())
    }

    /// By a map other than the one that is being drawn.
    pub fn is_taken(&self, name: &str) -> bool {
        let file = file_for_map(name).filter(|file| Some(file) != self.editor.draft().file.as_ref());
        file.is_some_and(|file| self.path_of(&file).symlink_metadata().is_ok())
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn has_file(&self) -> bool {
        self.saved.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.trimmed() == self.editor.draft().sketch.trimmed())
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }
}

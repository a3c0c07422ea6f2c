//! The map editor's drawing, which is stored at every stroke, and the files that it is saved as.

mod draft_file;
mod file_change;

use std::path::PathBuf;

use super::own_files::read_sketch;
use super::own_maps::{file_for_map, name_of_map, own_map_named};
use crate::events::Notice;
use crate::rules::board::{Map, Sketch};
use crate::rules::editor::{Draft, Edit, Editor};
use crate::storage::{Folders, Problem, Writer};
use draft_file::DraftFile;
use file_change::FileChange;

#[derive(Clone, Debug)]
pub enum EditorCommand {
    Edit(Edit),
    /// Opens a built-in map by its name, or an own map by its file. Any other text opens a blank sheet.
    Open(String),
    Paste(String),
    /// Saves the drawing under a name, in place of any map that has that name.
    Save(String),
    Rename(String),
    /// Deletes the file, and keeps the drawing.
    Delete,
    /// Takes over what another window has drawn. Every other command does that first, too.
    CatchUp,
}

pub struct MapEditor {
    editor: Editor,
    draft_file: DraftFile,
    folders: Folders,
    /// The map as it is saved in the drawing's own file.
    saved: Option<Sketch>,
    file_change: Option<FileChange>,
    revision: u64,
}

impl MapEditor {
    pub(super) fn open(folders: Folders, problems: &mut Vec<Problem>) -> MapEditor {
        let (draft_file, draft) = DraftFile::open(folders.draft(), problems);
        let mut map_editor =
            MapEditor { editor: Editor::new(draft), draft_file, folders, saved: None, file_change: None, revision: 0 };
        map_editor.look_at_file();
        map_editor
    }

    /// Carries a command out, and returns what the player is to be told. A save, a rename or a deletion goes to the
    /// writer, and [`MapEditor::collect_file_change`] tells of its result.
    pub(super) fn apply(&mut self, command: EditorCommand, writer: &Writer) -> Vec<Notice> {
        let mut notices = Vec::new();
        // The last change to a file has nearly always ended by now. The command must see the file that it has left.
        if let Some(change) = self.file_change.take()
            && let Ok(result) = change.result.recv()
        {
            notices.push(self.finish_file_change(change, result, writer));
        }
        self.revision += 1;
        let is_dragging = matches!(command, EditorCommand::Edit(Edit::Drag(_)));
        let takeover = if is_dragging { None } else { self.take_over() };
        // The player meant to save, delete or undo the drawing that was on show, and not this one.
        let suits_any_drawing =
            matches!(command, EditorCommand::Edit(Edit::Touch(..)) | EditorCommand::Open(_) | EditorCommand::Paste(_));
        if takeover.is_some() && !suits_any_drawing {
            notices.extend(takeover);
            return notices;
        }

        let before = self.editor.draft().clone();
        let is_edit = matches!(command, EditorCommand::Edit(_));
        let refusal = self.run(command, writer).err();
        if !is_edit || before.file != self.editor.draft().file {
            self.look_at_file();
        }
        if before != *self.editor.draft() {
            self.draft_file.write(self.editor.draft(), writer);
        }
        notices.extend(refusal.or(takeover));
        notices
    }

    /// Takes in the result of a save, a rename or a deletion, if the writer has finished one.
    pub(super) fn collect_file_change(&mut self, writer: &Writer) -> Option<Notice> {
        let result = self.file_change.as_ref()?.result.try_recv().ok()?;
        let change = self.file_change.take()?;
        Some(self.finish_file_change(change, result, writer))
    }

    fn finish_file_change(&mut self, change: FileChange, result: Result<(), Problem>, writer: &Writer) -> Notice {
        if let Err(problem) = result {
            return Notice::Stored(problem);
        }
        self.revision += 1;
        if self.editor.draft().file != change.new_file {
            self.editor.set_file(change.new_file);
            self.draft_file.write(self.editor.draft(), writer);
        }
        self.look_at_file();
        change.notice
    }

    /// Goes on from the drawing that another window has stored. Undo leads back to this window's own.
    fn take_over(&mut self) -> Option<Notice> {
        let draft = self.draft_file.changed_elsewhere().filter(|draft| draft != self.editor.draft())?;
        self.editor.apply(Edit::Replace(draft));
        self.look_at_file();
        Some(Notice::DrawnElsewhere)
    }

    fn run(&mut self, command: EditorCommand, writer: &Writer) -> Result<(), Notice> {
        match (command, self.editor.draft().file.clone()) {
            (EditorCommand::Edit(edit), _) => self.editor.apply(edit),
            (EditorCommand::Open(key), _) => self.editor.apply(Edit::Replace(self.draft_of(key)?)),
            (EditorCommand::Paste(text), _) => {
                let sketch = Sketch::parse(text.as_bytes()).map_err(Notice::NotAMap)?;
                self.editor.apply(Edit::Replace(Draft::of(&sketch, None)));
            }
            (EditorCommand::Save(name), own) => {
                let source = own.as_ref().map(|own| self.path_of(own));
                // A file that the player named by hand keeps its name.
                let Some(file) = own.filter(|own| name_of_map(own) == name).or_else(|| file_for_map(&name)) else {
                    return Ok(());
                };
                let path = self.path_of(&file);
                let rows = self.editor.draft().sketch.trimmed().rows();
                self.file_change = Some(FileChange::save(file, path, source, rows, writer));
            }
            (EditorCommand::Rename(name), Some(old)) => {
                let Some(file) = file_for_map(&name).filter(|file| *file != old) else { return Ok(()) };
                if self.is_taken(&name) {
                    return Err(Notice::MapNameTaken(name_of_map(&file)));
                }
                let new_path = self.path_of(&file);
                self.file_change = Some(FileChange::rename(file, self.path_of(&old), new_path, writer));
            }
            (EditorCommand::Delete, Some(file)) => {
                self.file_change = Some(FileChange::delete(&file, self.path_of(&file), writer));
            }
            (EditorCommand::Rename(_) | EditorCommand::Delete, None) | (EditorCommand::CatchUp, _) => {}
        }
        Ok(())
    }

    fn draft_of(&self, key: String) -> Result<Draft, Notice> {
        if !key.contains('.') {
            return Ok(Map::named(&key).map(|map| Draft::of(&map.sketch(), None)).unwrap_or_default());
        }
        let path = self.path_of(&key);
        let sketch = read_sketch(&path).map_err(|fault| Notice::FileRefused { path, fault })?;
        Ok(Draft::of(&sketch, Some(key)))
    }

    fn look_at_file(&mut self) {
        self.saved = self.editor.draft().file.as_ref().and_then(|file| read_sketch(&self.path_of(file)).ok());
    }

    fn path_of(&self, file: &str) -> PathBuf {
        own_map_named(&self.folders.maps(), file.as_ref())
    }

    /// Whether a map other than the one that is being drawn has this name.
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

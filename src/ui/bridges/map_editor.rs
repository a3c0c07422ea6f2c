//! The map that is being drawn, and whether it can be dealt.

use cxx_qt_lib::{QList, QString};

use crate::ui::convert::ints;
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{read, send};
use crate::ui::{platform, words};
use lianliankan_core::events::{Event, Notice, Topic};
use lianliankan_core::profile::{EditorCommand, name_of_map, shorten_name};
use lianliankan_core::rules::board::{Cell, Mark, Shape, Size};
use lianliankan_core::rules::editor::{Brush, Edit};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(i32, columns, READ, NOTIFY = changed)]
        #[qproperty(i32, rows, READ, NOTIFY = changed)]
        #[qproperty(QString, cells, READ, NOTIFY = changed)]
        #[qproperty(QString, name, READ, NOTIFY = changed)]
        #[qproperty(bool, has_file, READ, NOTIFY = changed)]
        #[qproperty(bool, is_saved, READ, NOTIFY = changed)]
        #[qproperty(bool, can_be_dealt, READ, NOTIFY = changed)]
        #[qproperty(QString, verdict, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, culprits, READ, NOTIFY = changed)]
        type MapEditor = super::MapEditorRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn touch(&self, row: i32, column: i32, letter: &QString, mirrors_across: bool, mirrors_down: bool);
        #[qinvokable]
        fn drag(&self, row: i32, column: i32);
        #[qinvokable]
        fn resize(&self, columns: i32, rows: i32);
        #[qinvokable]
        fn open(&self, map: &QString);
        #[qinvokable]
        fn copy(&self);
        #[qinvokable]
        fn paste(&self);
        #[qinvokable]
        fn save(&self, name: &QString);
        #[qinvokable]
        fn rename(&self, name: &QString);
        #[qinvokable]
        fn remove(&self);
        /// Takes over what another window has drawn.
        #[qinvokable]
        fn catch_up(&self);
        /// Returns whether another of the player's maps has this name.
        #[qinvokable]
        fn is_taken(&self, name: &QString) -> bool;
        /// Returns as much of a name as fits.
        #[qinvokable]
        fn shorten(&self, name: &QString) -> QString;
    }

    impl cxx_qt::Initialize for MapEditor {}
}

#[derive(Default, PartialEq)]
pub struct MapEditorRust {
    columns: i32,
    rows: i32,
    /// A letter for each cell, in reading order.
    cells: QString,
    name: QString,
    has_file: bool,
    is_saved: bool,
    can_be_dealt: bool,
    verdict: QString,
    /// The indices of the cells that keep the map from being dealt.
    culprits: QList<i32>,
}

impl Snapshot for MapEditorRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(Topic::Maps | Topic::Settings))
    }

    fn read(&self, session: &Session) -> MapEditorRust {
        let map_editor = &session.profile().map_editor;
        let draft = map_editor.editor().draft();
        let columns = draft.sketch.size().columns.into();
        let rows = draft.sketch.size().rows.into();
        let flaw = Shape::of_drawing(&draft.sketch).err();
        let culprits = flaw.iter().flat_map(|flaw| &flaw.cells);
        MapEditorRust {
            columns,
            rows,
            cells: draft.sketch.rows().concat().into(),
            name: draft.file.as_deref().map(name_of_map).unwrap_or_default().into(),
            has_file: map_editor.has_file(),
            is_saved: map_editor.is_saved(),
            can_be_dealt: flaw.is_none(),
            verdict: words::verdict(draft.sketch.tile_count(), flaw.as_ref().map(|flaw| &flaw.fault)).into(),
            culprits: ints(culprits.map(|cell| i32::from(cell.row) * columns + i32::from(cell.column))),
        }
    }
}

show_snapshot!(qobject::MapEditor);

impl qobject::MapEditor {
    fn touch(&self, row: i32, column: i32, letter: &QString, mirrors_across: bool, mirrors_down: bool) {
        let mark = String::from(letter).parse().ok().and_then(Mark::of_letter).unwrap_or_default();
        edit(Edit::Touch(cell(row, column), Brush { mark, mirrors_across, mirrors_down }));
    }

    fn drag(&self, row: i32, column: i32) {
        edit(Edit::Drag(cell(row, column)));
    }

    fn resize(&self, columns: i32, rows: i32) {
        edit(Edit::Resize(Size { columns: clamp_to_u8(columns), rows: clamp_to_u8(rows) }));
    }

    fn open(&self, map: &QString) {
        command(EditorCommand::Open(map.into()));
    }

    fn copy(&self) {
        let text = read(|session| session.profile().map_editor.editor().draft().sketch.trimmed().to_string());
        platform::copy_to_clipboard(&text.into());
        send(|_| vec![Notice::MapCopied.into()]);
    }

    fn paste(&self) {
        command(EditorCommand::Paste(platform::clipboard_text().into()));
    }

    fn save(&self, name: &QString) {
        command(EditorCommand::Save(name.into()));
    }

    fn rename(&self, name: &QString) {
        command(EditorCommand::Rename(name.into()));
    }

    fn remove(&self) {
        command(EditorCommand::Delete);
    }

    fn catch_up(&self) {
        command(EditorCommand::CatchUp);
    }

    fn is_taken(&self, name: &QString) -> bool {
        read(|session| session.profile().map_editor.is_taken(&String::from(name)))
    }

    fn shorten(&self, name: &QString) -> QString {
        shorten_name(&String::from(name)).into()
    }
}

fn command(command: EditorCommand) {
    send(|session| session.edit_map(command));
}

fn edit(edit: Edit) {
    command(EditorCommand::Edit(edit));
}

fn cell(row: i32, column: i32) -> Cell {
    Cell { row: clamp_to_u8(row), column: clamp_to_u8(column) }
}

fn clamp_to_u8(number: i32) -> u8 {
    number.clamp(0, u8::MAX.into()) as u8
}

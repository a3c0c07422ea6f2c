//! The sprite sheet that the player is cutting into faces, and the preview of the cut.

use std::pin::Pin;
use std::sync::Arc;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::QString;

use crate::ui::convert::int;
use crate::ui::import::{self, OPENED_SHEET, Previews, QtToolkit};
use lianliankan_core::pictures::{GridSize, MAX_GRID_SIDE, Sheet, spawn_worker};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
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
        #[qproperty(i32, max_side, READ, NOTIFY = changed)]
        #[qproperty(bool, cutting, READ, NOTIFY = changed)]
        #[qproperty(QString, art, READ, NOTIFY = changed)]
        #[qproperty(i32, faces, READ, NOTIFY = changed)]
        #[qproperty(i32, duplicates, READ, NOTIFY = changed)]
        #[qproperty(i32, empty_cells, READ, NOTIFY = changed)]
        #[qproperty(i32, spare_cells, READ, NOTIFY = changed)]
        type SheetCutter = super::SheetCutterRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Takes the sheet that `Pictures` has opened, and cuts it as guessed.
        #[qinvokable]
        fn begin(self: Pin<&mut Self>);
        #[qinvokable]
        fn set_grid(self: Pin<&mut Self>, columns: i32, rows: i32);
        #[qinvokable]
        fn use_faces(&self);
        /// Frees the sheet and its previews.
        #[qinvokable]
        fn end(self: Pin<&mut Self>);
    }

    impl cxx_qt::Threading for SheetCutter {}
}

#[derive(Default)]
pub struct SheetCutterRust {
    columns: i32,
    rows: i32,
    max_side: i32,
    /// Whether a cut is under way, so that the preview and the counts are still those of an earlier grid.
    cutting: bool,
    /// The folder of previews, which holds the faces and `sheet.png`. It is empty until the first cut is done.
    art: QString,
    faces: i32,
    duplicates: i32,
    empty_cells: i32,
    spare_cells: i32,
    sheet: Option<Arc<Sheet>>,
    previews: Option<Previews>,
}

impl SheetCutterRust {
    fn grid(&self) -> GridSize {
        GridSize { columns: self.columns.unsigned_abs(), rows: self.rows.unsigned_abs() }
    }
}

impl qobject::SheetCutter {
    fn begin(mut self: Pin<&mut Self>) {
        let Some(sheet) = OPENED_SHEET.take() else { return };
        let guess = sheet.guess();
        *self.as_mut().rust_mut() =
            SheetCutterRust { max_side: int(MAX_GRID_SIDE), sheet: Some(sheet.into()), ..SheetCutterRust::default() };
        self.set_grid(int(guess.columns), int(guess.rows));
    }

    fn set_grid(mut self: Pin<&mut Self>, columns: i32, rows: i32) {
        let mut fields = self.as_mut().rust_mut();
        fields.columns = columns;
        fields.rows = rows;
        // A cut that is under way starts the next one when it ends, so a held button runs one thread at a time.
        if !fields.cutting {
            self.as_mut().cut();
        }
        self.changed();
    }

    fn use_faces(&self) {
        let Some(sheet) = self.sheet.clone() else { return };
        let grid = self.grid();
        let ui = self.qt_thread();
        spawn_worker(move || {
            if let Some(faces) = sheet.cut(grid).import(&QtToolkit) {
                ui.queue(move |_| import::finish(Ok(faces))).ok();
            }
        });
    }

    fn end(mut self: Pin<&mut Self>) {
        *self.as_mut().rust_mut() = SheetCutterRust::default();
        self.changed();
    }

    fn cut(mut self: Pin<&mut Self>) {
        let Some(sheet) = self.sheet.clone() else { return };
        let grid = self.grid();
        let ui = self.qt_thread();
        self.as_mut().rust_mut().cutting = true;
        spawn_worker(move || {
            let cut = sheet.cut(grid);
            let previews = Previews::of_faces(&cut.face_pngs());
            previews.add("sheet.png", &cut.preview);
            let show = move |mut object: Pin<&mut Self>| {
                if !object.sheet.as_ref().is_some_and(|current| Arc::ptr_eq(current, &sheet)) {
                    return;
                }
                let mut fields = object.as_mut().rust_mut();
                fields.cutting = false;
                fields.art = previews.art();
                fields.faces = int(cut.face_count());
                fields.duplicates = int(cut.duplicates());
                fields.empty_cells = int(cut.empty_cells);
                fields.spare_cells = int(cut.spare_cells);
                fields.previews = Some(previews);
                if fields.grid() != grid {
                    object.as_mut().cut();
                }
                object.changed();
            };
            ui.queue(show).ok();
        });
    }
}

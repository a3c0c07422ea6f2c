//! These tests cover the map editor's strokes, mirrors, resizing and Undo.

use lianliankan_core::rules::board::{Mark, Size, Sketch};
use lianliankan_core::rules::editor::{Brush, Draft, Edit, Editor};

const TILES: Brush = Brush { mark: Mark::Tile, mirrors_across: false, mirrors_down: false };

fn blank() -> Editor {
    Editor::new(Draft::of(&Sketch::new(Size { columns: 5, rows: 4 }, |_| Mark::Gap), None))
}

/// Applies the edits, and returns the drawing's rows with a space between them.
fn after(editor: &mut Editor, edits: impl IntoIterator<Item = Edit>) -> String {
    for edit in edits {
        editor.apply(edit);
    }
    editor.draft().sketch.rows().join(" ")
}

#[test]
fn a_stroke_leaves_no_gaps_and_is_undone_whole() {
    let (mut editor, stroke) =
        (blank(), [Edit::Touch([0, 0].into(), TILES), Edit::Drag([3, 3].into()), Edit::Drag([3, 200].into())]);
    assert_eq!(after(&mut editor, stroke), "x.... .x... ..x.. ...xx");
    assert_eq!((after(&mut editor, [Edit::Undo]), editor.can_undo()), ("..... ..... ..... .....".into(), false));
    assert_eq!(after(&mut editor, [Edit::Redo, Edit::Redo, Edit::Drag([0, 4].into())]), "x.... .x... ..x.. ...xx");
}

#[test]
fn only_a_stroke_that_changes_something_ends_redo() {
    let mut editor = blank();
    let ice = Edit::Touch([0, 4].into(), Brush { mark: Mark::Ice, ..TILES });
    assert_eq!(
        after(&mut editor, [Edit::Touch([0, 0].into(), TILES), Edit::Drag([0, 4].into()), ice]),
        "xxxxi ..... ..... ....."
    );
    after(&mut editor, [Edit::Undo, Edit::Touch([0, 1].into(), TILES)]);
    assert!(editor.can_redo());
    after(&mut editor, [Edit::Drag([1, 1].into())]);
    assert!(!editor.can_redo());
}

#[test]
fn mirrors_paint_up_to_four_cells() {
    let stones = |mirrors_across, mirrors_down| {
        Edit::Touch([0, 1].into(), Brush { mark: Mark::Stone, mirrors_across, mirrors_down })
    };
    assert_eq!(after(&mut blank(), [stones(true, false)]), ".o.o. ..... ..... .....");
    assert_eq!(after(&mut blank(), [stones(false, true)]), ".o... ..... ..... .o...");
    assert_eq!(after(&mut blank(), [stones(true, true)]), ".o.o. ..... ..... .o.o.");
}

#[test]
fn a_drawing_stays_in_the_middle_of_any_size() {
    let mut editor = blank();
    let size = |columns, rows| Edit::Resize(Size { columns, rows });
    let drawn = after(&mut editor, [Edit::Touch([1, 0].into(), TILES), Edit::Drag([1, 4].into())]);
    assert_eq!(after(&mut editor, [size(6, 4), size(7, 4)]), "....... .xxxxx. ....... .......");
    assert_eq!(after(&mut editor, [size(255, 255), size(5, 4)]), drawn);
    assert_eq!(after(&mut editor, [size(0, 0)]), ".... xxxx .... ....");
    assert_eq!(after(&mut editor, [Edit::Undo]), drawn);
    assert_eq!(editor.draft().sketch.trimmed().to_string(), "xxxxx\n");
}

#[test]
fn a_file_belongs_only_to_the_drawing_that_was_saved_in_it() {
    let mut editor = blank();
    after(
        &mut editor,
        [Edit::Touch([0, 0].into(), TILES), Edit::Replace(Draft::default()), Edit::Touch([1, 1].into(), TILES)],
    );
    editor.set_file(Some("B.txt".into()));
    let files = [(); 2].map(|()| (editor.apply(Edit::Undo), editor.draft().file.is_some()).1);
    assert_eq!(files, [true, false]);
}

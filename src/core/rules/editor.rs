//! The rules of the map editor: brush strokes, mirroring, Undo and Redo.

use serde::{Deserialize, Serialize};

use super::board::{Cell, MIN_SIDE, Mark, Size, Sketch};

const BLANK_SIZE: Size = Size { columns: 14, rows: 9 };
const MOST_UNDOS: usize = 500;

/// The map that is being drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub sketch: Sketch,
    /// The name of the player's map file that the draft was opened from or saved as.
    pub file: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Brush {
    pub mark: Mark,
    pub mirrors_across: bool,
    pub mirrors_down: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Begins a stroke.
    Touch(Cell, Brush),
    /// Continues the stroke in a straight line to this cell.
    Drag(Cell),
    Resize(Size),
    Replace(Draft),
    Undo,
    Redo,
}

#[derive(Debug, Default)]
pub struct Editor {
    present: Step,
    undo_steps: Vec<Step>,
    undone: Vec<Step>,
    stroke: Option<Stroke>,
}

#[derive(Debug, Default)]
struct Step {
    draft: Draft,
    /// A number that rises whenever another map is opened or pasted, so the steps of one map share it.
    drawing: usize,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    at: Cell,
    brush: Brush,
    /// Whether the stroke has changed a cell yet. A whole stroke is one step of Undo.
    has_painted: bool,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft { sketch: Sketch::new(BLANK_SIZE, |_| Mark::Gap), file: None }
    }
}

impl Draft {
    /// Makes a draft of a sketch. A very small map gets empty cells around it.
    pub fn of(sketch: &Sketch, file: Option<String>) -> Draft {
        Draft { sketch: sketch.resized(at_least_min_size(sketch.size())), file }
    }
}

impl Editor {
    pub fn new(draft: Draft) -> Editor {
        Editor { present: Step { draft, drawing: 0 }, ..Editor::default() }
    }

    pub fn apply(&mut self, edit: Edit) {
        let stroke = self.stroke.take();
        match edit {
            Edit::Touch(at, brush) => self.paint(Stroke { at, brush, has_painted: false }, at),
            Edit::Drag(to) => {
                if let Some(stroke) = stroke {
                    self.paint(stroke, to);
                }
            }
            Edit::Resize(size) => self.change_to(Draft {
                sketch: self.present.draft.sketch.resized(at_least_min_size(size)),
                ..self.present.draft.clone()
            }),
            Edit::Replace(draft) if draft != self.present.draft => {
                self.change_to(draft);
                self.present.drawing += 1;
            }
            Edit::Replace(_) => {}
            Edit::Undo => {
                if let Some(step) = self.undo_steps.pop() {
                    self.undone.push(std::mem::replace(&mut self.present, step));
                }
            }
            Edit::Redo => {
                if let Some(step) = self.undone.pop() {
                    self.undo_steps.push(std::mem::replace(&mut self.present, step));
                }
            }
        }
    }

    /// Sets the present map's file after it is saved, renamed or deleted. Its steps of Undo and Redo change too.
    pub fn set_file(&mut self, file: Option<String>) {
        let drawing = self.present.drawing;
        let steps = self.undo_steps.iter_mut().chain(&mut self.undone).chain([&mut self.present]);
        for step in steps.filter(|step| step.drawing == drawing) {
            step.draft.file.clone_from(&file);
        }
    }

    fn paint(&mut self, stroke: Stroke, to: Cell) {
        let old = &self.present.draft.sketch;
        let brush = stroke.brush;
        let size = old.size();
        let painted: Vec<Cell> = line(stroke.at, to).filter(|&cell| size.contains(cell)).collect();
        let is_painted = |cell: Cell| {
            painted.iter().any(|own| {
                (own.row == cell.row || brush.mirrors_down && own.row + cell.row == size.rows - 1)
                    && (own.column == cell.column
                        || brush.mirrors_across && own.column + cell.column == size.columns - 1)
            })
        };
        let sketch = Sketch::new(size, |cell| if is_painted(cell) { brush.mark } else { old.mark(cell) });
        self.stroke = Some(Stroke { at: to, brush, has_painted: stroke.has_painted || sketch != *old });
        if stroke.has_painted {
            self.present.draft.sketch = sketch;
        } else {
            self.change_to(Draft { sketch, ..self.present.draft.clone() });
        }
    }

    fn change_to(&mut self, draft: Draft) {
        if draft != self.present.draft {
            let step = Step { draft, drawing: self.present.drawing };
            self.undo_steps.push(std::mem::replace(&mut self.present, step));
            self.undo_steps.drain(..self.undo_steps.len().saturating_sub(MOST_UNDOS));
            self.undone.clear();
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.present.draft
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

fn at_least_min_size(size: Size) -> Size {
    Size { columns: size.columns.max(MIN_SIDE as u8), rows: size.rows.max(MIN_SIDE as u8) }
}

/// The cells on a straight line between two. A fast pointer skips cells between two of its positions.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
    (0..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        let between = |from: u8, to: u8| (f32::from(from) + share * (f32::from(to) - f32::from(from))).round() as u8;
        Cell { row: between(from.row, to.row), column: between(from.column, to.column) }
    })
}

//! What a level's file holds.

use serde::{Deserialize, Serialize};

use crate::rules::board::{Cell, MAX_FACES, Shape, Shift, Sketch, TextError};

const LONGEST_SECONDS: u32 = 3600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    #[default]
    Clear,
    /// The marked tiles must go within this many matches.
    Rescue(u32),
    /// The board must be cleared, with a combo of this length on the way.
    Chain(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "DesignFile", into = "DesignFile")]
pub struct Design {
    pub goal: Goal,
    pub seconds: u32,
    /// The longest time that still earns the third star.
    pub star_seconds: u32,
    pub shift: Shift,
    pub faces: u8,
    pub shape: Shape,
    /// The tiles to rescue, in reading order.
    pub marked: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
struct DesignFile {
    goal: Goal,
    seconds: u32,
    star_seconds: u32,
    #[serde(default)]
    shift: Shift,
    faces: u8,
    map: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
enum DesignError {
    #[error(transparent)]
    Map(#[from] TextError),
    #[error("the goal does not suit the map")]
    Goal,
    #[error("nothing slides among obstacles or marked tiles")]
    Shift,
    #[error("the seconds or the number of faces are out of range")]
    Number,
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Goal::Clear => "clear",
            Goal::Rescue(_) => "rescue",
            Goal::Chain(_) => "chain",
        }
    }

    /// The matches that a Rescue allows, or the combo that a Chain asks for.
    pub fn count(self) -> u32 {
        match self {
            Goal::Clear => 0,
            Goal::Rescue(count) | Goal::Chain(count) => count,
        }
    }
}

impl Design {
    /// The rows of the map, where a capital letter marks a tile to rescue.
    pub fn rows(&self) -> Vec<String> {
        let mut rows = self.shape.sketch().rows();
        for cell in &self.marked {
            let column = usize::from(cell.column);
            rows[usize::from(cell.row)][column..=column].make_ascii_uppercase();
        }
        rows
    }
}

impl TryFrom<DesignFile> for Design {
    type Error = String;

    fn try_from(file: DesignFile) -> Result<Design, String> {
        checked(file).map_err(|error| error.to_string())
    }
}

fn checked(file: DesignFile) -> Result<Design, DesignError> {
    let DesignFile { goal, seconds, star_seconds, shift, faces, map } = file;
    let shape = Shape::try_from(Sketch::try_from(map.clone())?)?;
    let is_capital =
        |cell: &Cell| map[usize::from(cell.row)].chars().nth(cell.column.into()).is_some_and(char::is_uppercase);
    let marked: Vec<Cell> = shape.cells().filter(is_capital).collect();
    let goal_fits = match goal {
        Goal::Clear => marked.is_empty(),
        Goal::Rescue(matches) => !marked.is_empty() && marked.len().div_ceil(2) <= matches as usize,
        Goal::Chain(length) => marked.is_empty() && length as usize <= shape.tile_count() / 2,
    };
    if !goal_fits {
        return Err(DesignError::Goal);
    }
    if shift != Shift::None && (shape.has_obstacles() || !marked.is_empty()) {
        return Err(DesignError::Shift);
    }
    if !(1..=LONGEST_SECONDS).contains(&seconds) || star_seconds > seconds || !(1..=MAX_FACES).contains(&faces) {
        return Err(DesignError::Number);
    }
    Ok(Design { goal, seconds, star_seconds, shift, faces, shape, marked })
}

impl From<Design> for DesignFile {
    fn from(design: Design) -> DesignFile {
        let Design { goal, seconds, star_seconds, shift, faces, .. } = design;
        DesignFile { goal, seconds, star_seconds, shift, faces, map: design.rows() }
    }
}

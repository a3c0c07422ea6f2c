//! What an AT-SPI client finds in the window.

use serde::Deserialize;

use lianliankan_core::rules::board::Cell;

// These are AT-SPI's numbers of the roles. Its clients do not agree on their names.
pub const ALERT: u32 = 2;
pub const NOTIFICATION: u32 = 101;
const PUSH_BUTTON: u32 = 43;
const RADIO_BUTTON: u32 = 44;
const TOGGLE_BUTTON: u32 = 62;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Element {
    pub role: u32,
    pub name: String,
    pub middle: [i32; 2],
    pub focused: bool,
    pub checked: bool,
}

#[derive(Debug, Deserialize)]
pub struct Screen(pub Vec<Element>);

impl Element {
    pub fn is_button(&self) -> bool {
        [PUSH_BUTTON, RADIO_BUTTON, TOGGLE_BUTTON].contains(&self.role)
    }

    /// The face and the cell, if this is a tile that is named in English or Simplified Chinese.
    pub fn tile(&self) -> Option<(&str, Cell)> {
        let in_english = self.name.replace(" 行，第 ", ", column ").replace("，第 ", ", row ").replace(" 列", "");
        let (face, place) = in_english.split_once(", row ").filter(|_| self.is_button())?;
        let (row, column) = place.split_once(", column ")?;
        let face = &self.name[..face.len()];
        Some((face, Cell { row: row.parse::<u8>().ok()? - 1, column: column.parse::<u8>().ok()? - 1 }))
    }
}

impl Screen {
    pub fn find(&self, text: &str) -> Option<&Element> {
        self.0.iter().rfind(|element| element.name.contains(text))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (&str, Cell)> {
        self.0.iter().filter_map(Element::tile)
    }

    pub fn names_besides_tiles(&self) -> Vec<String> {
        self.0.iter().filter(|element| element.tile().is_none()).map(|element| element.name.clone()).collect()
    }

    pub fn middle_of(&self, cell: Cell) -> [i32; 2] {
        self.0
            .iter()
            .find(|element| element.tile().is_some_and(|(_, own)| own == cell))
            .expect("a tile is there")
            .middle
    }

    pub fn focused(&self) -> Option<&Element> {
        self.0.iter().rfind(|element| element.focused)
    }
}

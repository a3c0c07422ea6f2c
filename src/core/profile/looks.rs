//! The looks that the Journey's stars unlock. They change nothing in play.

use serde::{Deserialize, Serialize};

/// The colour of a tile's back, which shows along its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TileBack {
    Plain,
    Coral,
    Indigo,
    Plum,
    Gold,
}

/// A table cloth, which is a background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cloth {
    Bamboo,
    Waves,
    Brocade,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Look {
    TileBack(TileBack),
    Cloth(Cloth),
}

impl Look {
    /// Each look, with the stars that unlock it.
    pub const ALL: [(Look, u32); 9] = [
        (Look::TileBack(TileBack::Plain), 0),
        (Look::TileBack(TileBack::Coral), 10),
        (Look::Cloth(Cloth::Bamboo), 25),
        (Look::TileBack(TileBack::Indigo), 50),
        (Look::Cloth(Cloth::Waves), 80),
        (Look::TileBack(TileBack::Plum), 110),
        (Look::Cloth(Cloth::Brocade), 145),
        (Look::Cloth(Cloth::Night), 180),
        (Look::TileBack(TileBack::Gold), 220),
    ];

    /// The look that a rise from `before` to `after` stars has unlocked, if any.
    pub fn unlocked_between(before: u32, after: u32) -> Option<Look> {
        Look::ALL.into_iter().rfind(|&(_, stars)| before < stars && stars <= after).map(|(look, _)| look)
    }
}

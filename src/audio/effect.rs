//! The short sounds that answer what happens in a game.

use super::decode;

/// A short sound, in the key of the default music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Select,
    Match,
    Miss,
    Hint,
    Shuffle,
    Bonus,
    Penalty,
    Tick,
    LevelCleared,
    GameOver,
    Victory,
    Stone,
    Eat,
}

impl Effect {
    /// The whole sound, ready to mix.
    pub(super) fn decode(self) -> Vec<f32> {
        decode::embedded(self.ogg()).into_iter().flatten().collect()
    }

    fn ogg(self) -> &'static [u8] {
        match self {
            Self::Select => include_bytes!("../../resources/sounds/select.ogg"),
            Self::Match => include_bytes!("../../resources/sounds/match.ogg"),
            Self::Miss => include_bytes!("../../resources/sounds/miss.ogg"),
            Self::Hint => include_bytes!("../../resources/sounds/hint.ogg"),
            Self::Shuffle => include_bytes!("../../resources/sounds/shuffle.ogg"),
            Self::Bonus => include_bytes!("../../resources/sounds/bonus.ogg"),
            Self::Penalty => include_bytes!("../../resources/sounds/penalty.ogg"),
            Self::Tick => include_bytes!("../../resources/sounds/tick.ogg"),
            Self::LevelCleared => include_bytes!("../../resources/sounds/level-cleared.ogg"),
            Self::GameOver => include_bytes!("../../resources/sounds/game-over.ogg"),
            Self::Victory => include_bytes!("../../resources/sounds/victory.ogg"),
            Self::Stone => include_bytes!("../../resources/sounds/stone.ogg"),
            Self::Eat => include_bytes!("../../resources/sounds/eat.ogg"),
        }
    }
}

//! What the player wants to hear, and how loudly.

/// The loudest [`Mix::volume`].
pub const MAX_VOLUME: u8 = 5;

/// Equal steps in decibels sound even.
const DECIBELS_PER_STEP: f32 = 5.0;

/// The player's sound settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub music: bool,
    pub effects: bool,
    /// From 0, which is silence, to [`MAX_VOLUME`].
    pub volume: u8,
}

impl Mix {
    pub(super) fn plays_music(self) -> bool {
        self.music && self.volume > 0
    }

    pub(super) fn plays_effects(self) -> bool {
        self.effects && self.volume > 0
    }

    /// The factor for samples that are played at all.
    pub(super) fn gain(self) -> f32 {
        let steps_down = MAX_VOLUME.saturating_sub(self.volume);
        rodio::math::db_to_linear(-DECIBELS_PER_STEP * f32::from(steps_down))
    }
}

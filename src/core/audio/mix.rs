//! What the player wants to hear, and how loudly.

pub const MAX_VOLUME: u8 = 5;

/// Equal steps in decibels sound even.
const DECIBELS_PER_STEP: f32 = 5.0;

/// Volumes from 0, which is silence, to [`MAX_VOLUME`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    /// The volume of the music. At 0 the music is paused, and keeps its position.
    pub music: u8,
    pub effects: u8,
}

impl Mix {
    pub(super) fn plays_music(self) -> bool {
        self.music > 0
    }

    pub(super) fn plays_effects(self) -> bool {
        self.effects > 0
    }
}

/// The factor for samples at this volume.
pub(super) fn gain(volume: u8) -> f32 {
    let steps_down = MAX_VOLUME.saturating_sub(volume);
    if volume == 0 { 0.0 } else { rodio::math::db_to_linear(-DECIBELS_PER_STEP * f32::from(steps_down)) }
}

//! The pictures on tiles, as numbers.

/// From 1 to [`MAX_FACES`].
pub type Face = u8;

/// How many different faces there are.
pub const MAX_FACES: Face = 36;

/// Stands for an empty cell in rows of numbers.
pub(super) const EMPTY: Face = 0;

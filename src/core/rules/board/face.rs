//! The pictures on tiles, as numbers.

/// The number of a tile's picture, from 1 to [`MAX_FACES`].
pub type Face = u8;

/// How many different faces there are.
pub const MAX_FACES: Face = 36;

/// The number that stands for an empty cell in rows of faces.
pub(super) const EMPTY: Face = 0;

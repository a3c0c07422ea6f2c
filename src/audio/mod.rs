//! Music and effects.

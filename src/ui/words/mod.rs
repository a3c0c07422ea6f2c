//! The words for messages that start in Rust.
//!
//! lupdate reads these files as C++, so each text stands in a call of `translate` or `plural` with a literal
//! context, and they have no lifetimes or character literals, which would look like open quotes. A note for
//! translators goes to the next call, unless a closing brace or a semicolon comes first.

mod causes;
mod names;
mod notices;
mod phrase;
mod play;
mod room;

pub use causes::{code, file, size, verdict};
pub use names::{fallback_font, file_filters, game_name, language_name, title_and_artist};
pub use notices::notice;
pub use play::{luck, shown, spoken};
pub use room::{invitation, member, phrases, room_error, you};

//! Stored files: versioned JSON in the XDG folders, written atomically and off the UI thread.

mod damage;
mod documents;
mod file;
mod folders;
mod limited;
mod settings;
mod shared;
mod writer;

pub use damage::Damage;
pub use file::{Document, Fault, Problem, from_json, read, read_checked, write_bytes};
pub use folders::Folders;
pub use limited::{ReadError, read_limited};
#[cfg(feature = "internals")]
pub use settings::Appearance;
pub use settings::{Background, Language, LayoutChoice, OwnTiles, Settings, StoredPath, TileSet};
pub use shared::Shared;
pub use writer::{Report, Writer};

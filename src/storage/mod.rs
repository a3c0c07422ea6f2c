//! Stored files: versioned JSON in the XDG folders, written atomically and off the UI thread. It knows no game.

mod damage;
mod file;
mod folders;
mod limited;
mod listing;
mod shared;
mod writer;

pub use damage::Damage;
pub use file::{Document, Fault, Problem, from_json, read, read_checked, write_bytes};
pub use folders::Folders;
pub use limited::{ReadError, read_limited};
pub use listing::{FolderEntry, files_in, list};
pub use shared::Shared;
pub use writer::{Report, Writer};

//! Stored files: versioned JSON in the XDG folders, written atomically and off the UI thread. It knows no game.

mod damage;
mod folders;
mod limited;
mod listing;
mod reading;
mod salvage;
mod shared;
mod slot;
mod writer;
mod writing;

pub use damage::{Damage, Fault, Place, Problem};
pub use folders::{Folders, data_folders};
pub use limited::{ReadError, open_limited, read_limited};
pub use listing::{FolderEntry, files_in, list};
pub use reading::{Document, inspect, peek, read};
pub use salvage::{decode, salvage};
pub use shared::Shared;
pub use slot::Slot;
pub use writer::{Report, Writer};
pub use writing::{Contents, remove, write_bytes};

//! What the player hears: lists of tracks, their order and the transport.

mod cue;
mod gather;
mod locate;
mod order;
mod playback_handle;
mod playback_worker;
mod player;
mod playlist;
mod settings_change;
mod track;
mod track_list;

pub use gather::{MAX_TRACKS, tracks_in};
pub use locate::path_of_url;
pub use order::PlayOrder;
pub use playback_handle::PlaybackHandle;
pub use playback_worker::{PlayMode, PlaybackCommand, Report};
pub use player::{Music, Request, Transport};
pub use playlist::EXTENSIONS as PLAYLIST_EXTENSIONS;
pub use settings_change::{Outcome, SettingsChange};
pub use track::{Track, Tune};
pub use track_list::TrackList;

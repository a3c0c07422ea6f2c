//! What the player hears: lists of tracks, their order and the transport.

mod cue;
mod deck;
mod gather;
mod jukebox;
mod locate;
mod order;
mod player;
mod playlist;
mod track;
mod track_list;

pub use locate::path_of_url;
pub use player::{Music, Request, Transport};
pub use playlist::EXTENSIONS as PLAYLIST_EXTENSIONS;
pub use track::{Track, Tune};
#[cfg(feature = "internals")]
pub use {
    deck::Deck,
    gather::{MAX_TRACKS, tracks_in},
    jukebox::{Manner, Order, Report},
    order::PlayOrder,
    track_list::TrackList,
};

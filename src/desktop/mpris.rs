//! The music as an MPRIS player, which media keys, `playerctl` and the desktop's applet can control.

use std::collections::HashMap;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::StreamExt;
use zbus::fdo::RequestNameFlags;
use zbus::{ObjectPath, Variant, connection, interface};

use super::bus_task::BusTask;
use lianliankan_core::music::{Request, Transport, path_of_url};
use lianliankan_core::profile::Repeat;

const NAME: &str = "org.mpris.MediaPlayer2.lianliankan";
const PATH: &str = "/org/mpris/MediaPlayer2";
const LOOP_STATUSES: [(Repeat, &str); 3] =
    [(Repeat::List, "Playlist"), (Repeat::Track, "Track"), (Repeat::Nothing, "None")];

#[derive(Clone, PartialEq)]
pub struct State {
    pub transport: Transport,
    /// The track's index in the list.
    pub place: usize,
    pub title: String,
    pub artist: String,
    pub shuffle: bool,
    pub repeat: Repeat,
    /// The volume, from 0 to 1.
    pub volume: f64,
}

/// The game's MPRIS player, which holds the bus name until it is dropped. With no session bus, it does nothing.
pub struct MediaPlayer {
    shown: State,
    states: UnboundedSender<State>,
    _task: BusTask,
}

impl MediaPlayer {
    /// Publishes the player on the bus. `on_request` is called on another thread for each request from the desktop.
    pub fn offer(identity: String, state: State, on_request: impl Fn(Request) + Send + Sync + 'static) -> MediaPlayer {
        let (states, inbox) = mpsc::unbounded();
        let player = Player { state: state.clone(), on_request: Box::new(on_request) };
        let task = BusTask::start("MPRIS", serve(Root { identity }, player, inbox));
        MediaPlayer { shown: state, states, _task: task }
    }

    pub fn show(&mut self, state: State) {
        if state != self.shown {
            self.shown = state.clone();
            // Sending fails only after the task has ended, and the task logs its own error.
            self.states.unbounded_send(state).ok();
        }
    }
}

async fn serve(root: Root, player: Player, mut states: UnboundedReceiver<State>) -> zbus::Result<()> {
    let bus = connection::Builder::session().serve_at(PATH, root).serve_at(PATH, player).build().await?;
    // The newest copy of the game has the keys, and the one before it waits to get them back.
    bus.request_name_with_flags(NAME, RequestNameFlags::ALLOW_REPLACEMENT | RequestNameFlags::REPLACE_EXISTING).await?;
    let served = bus.object_server().interface::<_, Player>(PATH).await?;
    while let Some(new) = states.next().await {
        let mut player = served.get_mut().await;
        let signals = served.signal_emitter();
        let old = std::mem::replace(&mut player.state, new.clone());
        if (old.place, old.title, old.artist) != (new.place, new.title, new.artist) {
            player.metadata_changed(signals).await?;
        }
        if old.transport != new.transport {
            player.playback_status_changed(signals).await?;
        }
        if old.shuffle != new.shuffle {
            player.shuffle_changed(signals).await?;
        }
        if old.repeat != new.repeat {
            player.loop_status_changed(signals).await?;
        }
        if old.volume != new.volume {
            player.volume_changed(signals).await?;
        }
    }
    Ok(())
}

struct Root {
    identity: String,
}

/// The root interface. It can neither quit nor raise the window, because a media key must not end a game.
#[interface(name = "org.mpris.MediaPlayer2")]
impl Root {
    fn raise(&self) {}

    fn quit(&self) {}

    #[zbus(property)]
    fn identity(&self) -> &str {
        &self.identity
    }

    #[zbus(property)]
    fn desktop_entry(&self) -> &str {
        "org.lianliankan.Lianliankan"
    }

    #[zbus(property)]
    fn can_quit(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn can_raise(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn has_track_list(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn supported_uri_schemes(&self) -> Vec<&str> {
        vec!["file"]
    }

    #[zbus(property)]
    fn supported_mime_types(&self) -> Vec<&str> {
        vec!["audio/mpeg", "audio/ogg", "audio/flac", "audio/mp4", "audio/wav", "audio/x-mpegurl"]
    }
}

struct Player {
    state: State,
    on_request: Box<dyn Fn(Request) + Send + Sync>,
}

/// The player interface. It cannot seek, and so gives no length or position either.
#[interface(name = "org.mpris.MediaPlayer2.Player")]
impl Player {
    fn play(&self) {
        (self.on_request)(Request::Play);
    }

    fn pause(&self) {
        (self.on_request)(Request::Pause);
    }

    fn play_pause(&self) {
        (self.on_request)(Request::PlayOrPause);
    }

    fn stop(&self) {
        (self.on_request)(Request::Stop);
    }

    fn next(&self) {
        (self.on_request)(Request::Next);
    }

    fn previous(&self) {
        (self.on_request)(Request::Previous);
    }

    fn open_uri(&self, uri: &str) {
        (self.on_request)(Request::Choose(vec![path_of_url(uri.as_bytes())]));
    }

    fn seek(&self, _offset: i64) {}

    fn set_position(&self, _track: ObjectPath<'_>, _position: i64) {}

    #[zbus(property)]
    fn playback_status(&self) -> &str {
        match self.state.transport {
            Transport::Playing => "Playing",
            Transport::Paused => "Paused",
            Transport::Stopped => "Stopped",
        }
    }

    #[zbus(property)]
    fn metadata(&self) -> HashMap<&'static str, Variant<'static>> {
        let State { place, title, artist, .. } = self.state.clone();
        let id = ObjectPath::from_string_unchecked(format!("/org/lianliankan/track/{place}"));
        let mut metadata = HashMap::from([("mpris:trackid", id.into()), ("xesam:title", title.into())]);
        if !artist.is_empty() {
            metadata.insert("xesam:artist", vec![artist].into());
        }
        metadata
    }

    #[zbus(property)]
    fn shuffle(&self) -> bool {
        self.state.shuffle
    }

    #[zbus(property)]
    fn set_shuffle(&mut self, on: bool) {
        self.state.shuffle = on;
        (self.on_request)(Request::Shuffle(on));
    }

    #[zbus(property)]
    fn loop_status(&self) -> &str {
        LOOP_STATUSES.iter().find(|(repeat, _)| *repeat == self.state.repeat).map_or("None", |(_, name)| name)
    }

    #[zbus(property)]
    fn set_loop_status(&mut self, status: &str) {
        if let Some(&(repeat, _)) = LOOP_STATUSES.iter().find(|(_, name)| *name == status) {
            self.state.repeat = repeat;
            (self.on_request)(Request::Repeat(repeat));
        }
    }

    #[zbus(property)]
    fn volume(&self) -> f64 {
        self.state.volume
    }

    #[zbus(property)]
    fn set_volume(&mut self, share: f64) {
        (self.on_request)(Request::Volume(share));
    }

    #[zbus(property)]
    fn position(&self) -> i64 {
        0
    }

    #[zbus(property)]
    fn rate(&self) -> f64 {
        1.0
    }

    #[zbus(property)]
    fn set_rate(&mut self, _rate: f64) {}

    #[zbus(property)]
    fn minimum_rate(&self) -> f64 {
        1.0
    }

    #[zbus(property)]
    fn maximum_rate(&self) -> f64 {
        1.0
    }

    #[zbus(property)]
    fn can_seek(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn can_control(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_play(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_pause(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_go_next(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_go_previous(&self) -> bool {
        true
    }
}

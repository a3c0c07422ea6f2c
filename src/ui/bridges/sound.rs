//! The current track, and the playback controls.

use cxx_qt_lib::{QString, QStringList, QUrl};

use crate::ui::convert::{file_name, int, local_path, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{read, read_music, request_music};
use crate::ui::words;
use lianliankan_core::audio::{MAX_VOLUME, track_extensions};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::music::{PLAYLIST_EXTENSIONS, Request, Transport};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(i32, loudest, READ, CONSTANT)]
        #[qproperty(QString, own_music, READ, NOTIFY = changed)]
        #[qproperty(QString, title, READ, NOTIFY = changed)]
        #[qproperty(QString, artist, READ, NOTIFY = changed)]
        #[qproperty(i32, place, READ, NOTIFY = changed)]
        #[qproperty(bool, playing, READ, NOTIFY = changed)]
        #[qproperty(bool, loading, READ, NOTIFY = changed)]
        type Sound = super::SoundRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Plays these tracks, folders and playlists. An empty list means the built-in tunes.
        #[qinvokable]
        fn choose(&self, urls: &QStringList);
        #[qinvokable]
        fn pick(&self, place: i32);
        #[qinvokable]
        fn play_or_pause(&self);
        #[qinvokable]
        fn next(&self);
        #[qinvokable]
        fn previous(&self);
        #[qinvokable]
        fn change_repeat(&self);
        #[qinvokable]
        fn extensions(&self) -> QStringList;
    }

    impl cxx_qt::Initialize for Sound {}
}

#[derive(Default, PartialEq)]
pub struct SoundRust {
    loudest: i32,
    /// The name of the first thing that the player chose, or nothing for the built-in tunes.
    own_music: QString,
    title: QString,
    artist: QString,
    /// The current track's index in the list, or -1.
    place: i32,
    playing: bool,
    loading: bool,
}

impl Snapshot for SoundRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(Topic::Settings | Topic::Music))
    }

    fn read(&self, session: &Session) -> SoundRust {
        let settings = &session.profile().settings;
        read_music(|music| {
            let named = music.playing().map(|(track, playing)| words::title_and_artist(track, &playing.tags));
            let [title, artist] = named.unwrap_or_default().map(QString::from);
            SoundRust {
                loudest: MAX_VOLUME.into(),
                own_music: settings
                    .music_files
                    .first()
                    .map(|file| file_name(&file.to_path()))
                    .unwrap_or_default()
                    .into(),
                title,
                artist,
                place: music.playing().map_or(-1, |(_, playing)| int(playing.place)),
                playing: music.transport(settings) == Transport::Playing,
                loading: music.is_loading(),
            }
        })
    }
}

show_snapshot!(qobject::Sound);

impl qobject::Sound {
    fn choose(&self, urls: &QStringList) {
        request_music(Request::Choose(urls.iter().map(|url| local_path(&QUrl::from(url))).collect()));
    }

    fn pick(&self, place: i32) {
        if let Ok(place) = place.try_into() {
            request_music(Request::Pick(place));
        }
    }

    fn play_or_pause(&self) {
        request_music(Request::PlayOrPause);
    }

    fn next(&self) {
        request_music(Request::Next);
    }

    fn previous(&self) {
        request_music(Request::Previous);
    }

    fn change_repeat(&self) {
        request_music(Request::Repeat(read(|session| session.profile().settings.repeat_music.next())));
    }

    fn extensions(&self) -> QStringList {
        strings(track_extensions().into_iter().chain(PLAYLIST_EXTENSIONS))
    }
}

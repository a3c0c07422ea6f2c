//! The choice of music.

use cxx_qt_lib::{QString, QUrl};

use crate::audio::{MAX_VOLUME, Track};
use crate::events::{Event, Topic};
use crate::session::Session;
use crate::ui::convert::{file_name, local_path};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::choose_music;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(i32, loudest, READ, CONSTANT)]
        #[qproperty(QString, own_music, READ, NOTIFY = changed)]
        type Sound = super::SoundRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn play_file(&self, file: &QUrl);
        #[qinvokable]
        fn play_default(&self);
    }

    impl cxx_qt::Initialize for Sound {}
}

#[derive(Default, PartialEq)]
pub struct SoundRust {
    loudest: i32,
    /// The name of the player's file, or nothing for the default music.
    own_music: QString,
}

impl Snapshot for SoundRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Settings)
    }

    fn retaken(&self, session: &Session) -> SoundRust {
        let settings = &session.profile().settings;
        SoundRust {
            loudest: MAX_VOLUME.into(),
            own_music: settings.music_file.as_ref().map(|file| file_name(&file.to_path())).unwrap_or_default().into(),
        }
    }
}

show_snapshot!(qobject::Sound);

impl qobject::Sound {
    fn play_file(&self, file: &QUrl) {
        choose_music(Track::File(local_path(file)));
    }

    fn play_default(&self) {
        choose_music(Track::Default);
    }
}

//! The music controls.

use std::pin::Pin;

use cxx_qt_lib::{QString, QUrl};

use super::convert::{file_name, local_path};
use super::hub::{choose_music, renew};
use super::settings::set;
use crate::audio::{MAX_VOLUME, Track};
use crate::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_sound(object: Pin<&mut Sound>);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(bool, music, READ, WRITE = set_music, NOTIFY = changed)]
        #[qproperty(bool, effects, READ, WRITE = set_effects, NOTIFY = changed)]
        #[qproperty(i32, volume, READ, WRITE = set_volume, NOTIFY = changed)]
        #[qproperty(i32, loudest, READ, CONSTANT)]
        #[qproperty(QString, own_music, READ, NOTIFY = changed)]
        type Sound = super::SoundRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        fn set_music(&self, on: bool);
        fn set_effects(&self, on: bool);
        fn set_volume(&self, volume: i32);
        #[qinvokable]
        fn play_file(&self, file: &QUrl);
        #[qinvokable]
        fn play_default(&self);
    }

    impl cxx_qt::Initialize for Sound {}
}

#[derive(Default, PartialEq)]
pub struct SoundRust {
    music: bool,
    effects: bool,
    volume: i32,
    loudest: i32,
    /// The name of the player's file, or nothing for the default music.
    own_music: QString,
}

impl SoundRust {
    fn of(session: &mut Session) -> SoundRust {
        let settings = &session.profile.settings;
        SoundRust {
            music: settings.music,
            effects: settings.effects,
            volume: settings.volume.into(),
            loudest: MAX_VOLUME.into(),
            own_music: settings.music_file.as_ref().map(|file| file_name(&file.to_path())).unwrap_or_default().into(),
        }
    }
}

impl cxx_qt::Initialize for qobject::Sound {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_sound(self.as_mut());
        self.refresh();
    }
}

impl qobject::Sound {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), SoundRust::of) {
            self.changed();
        }
    }

    fn set_music(&self, on: bool) {
        set(|settings| &mut settings.music, Some(on));
    }

    fn set_effects(&self, on: bool) {
        set(|settings| &mut settings.effects, Some(on));
    }

    fn set_volume(&self, volume: i32) {
        set(|settings| &mut settings.volume, volume.try_into().ok());
    }

    fn play_file(&self, file: &QUrl) {
        choose_music(Track::File(local_path(file)));
    }

    fn play_default(&self) {
        choose_music(Track::Default);
        set(|settings| &mut settings.music_file, Some(None));
    }
}

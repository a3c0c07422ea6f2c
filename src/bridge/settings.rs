//! The settings that QML reads and writes directly. A value that is out of range is ignored.

use std::pin::Pin;

use cxx_qt_lib::QString;
use serde::de::DeserializeOwned;

use super::convert::{from_key, key};
use super::hub::{act, renew};
use crate::five_snake::Speed;
use crate::session::Session;
use crate::store::Settings;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_settings(object: Pin<&mut Settings>);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QString, appearance, READ, WRITE = set_appearance, NOTIFY = changed)]
        #[qproperty(QString, language, READ, WRITE = set_language, NOTIFY = changed)]
        #[qproperty(bool, reduced_motion, READ, WRITE = set_reduced_motion, NOTIFY = changed)]
        #[qproperty(i32, link_ms, READ, WRITE = set_link_ms, NOTIFY = changed)]
        #[qproperty(bool, show_toolbar, READ, WRITE = set_show_toolbar, NOTIFY = changed)]
        #[qproperty(bool, full_screen, READ, WRITE = set_full_screen, NOTIFY = changed)]
        #[qproperty(bool, maximised, READ, WRITE = set_maximised, NOTIFY = changed)]
        #[qproperty(bool, lamp, READ, WRITE = set_lamp, NOTIFY = changed)]
        #[qproperty(QString, variant, READ, WRITE = set_variant, NOTIFY = changed)]
        #[qproperty(QString, opponent, READ, WRITE = set_opponent, NOTIFY = changed)]
        #[qproperty(i32, snake_speed, READ, WRITE = set_snake_speed, NOTIFY = changed)]
        #[qproperty(i32, window_width, READ, NOTIFY = changed)]
        #[qproperty(i32, window_height, READ, NOTIFY = changed)]
        #[qproperty(QString, difficulty, READ, NOTIFY = changed)]
        #[qproperty(QString, map, READ, NOTIFY = changed)]
        #[qproperty(QString, free_layout, READ, NOTIFY = changed)]
        #[qproperty(QString, free_shift, READ, WRITE = set_free_shift, NOTIFY = changed)]
        #[qproperty(bool, has_matched, READ, NOTIFY = changed)]
        type Settings = super::SettingsRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        fn set_appearance(&self, appearance: QString);
        fn set_language(&self, language: QString);
        fn set_reduced_motion(&self, reduced: bool);
        fn set_link_ms(&self, ms: i32);
        fn set_show_toolbar(&self, shown: bool);
        fn set_full_screen(&self, full: bool);
        fn set_maximised(&self, maximised: bool);
        fn set_lamp(&self, lit: bool);
        fn set_free_shift(&self, shift: QString);
        fn set_variant(&self, variant: QString);
        fn set_opponent(&self, opponent: QString);
        fn set_snake_speed(&self, speed: i32);
        #[qinvokable]
        fn remember_window(&self, width: i32, height: i32);
    }

    impl cxx_qt::Initialize for Settings {}
}

#[derive(Default, PartialEq)]
pub struct SettingsRust {
    appearance: QString,
    language: QString,
    reduced_motion: bool,
    link_ms: i32,
    show_toolbar: bool,
    full_screen: bool,
    maximised: bool,
    lamp: bool,
    variant: QString,
    opponent: QString,
    snake_speed: i32,
    window_width: i32,
    window_height: i32,
    difficulty: QString,
    map: QString,
    free_layout: QString,
    free_shift: QString,
    has_matched: bool,
}

impl SettingsRust {
    fn of(session: &mut Session) -> SettingsRust {
        let settings = &session.profile.settings;
        SettingsRust {
            appearance: key(settings.appearance),
            language: key(settings.language),
            reduced_motion: settings.reduced_motion,
            link_ms: settings.link_ms.into(),
            show_toolbar: settings.show_toolbar,
            full_screen: settings.full_screen,
            maximised: settings.maximised,
            lamp: settings.lamp,
            variant: key(settings.variant),
            opponent: key(settings.opponent),
            snake_speed: u8::from(settings.snake_speed).into(),
            window_width: settings.window_width.into(),
            window_height: settings.window_height.into(),
            difficulty: key(settings.difficulty),
            map: key(settings.map),
            free_layout: settings.free_layout.name().into(),
            free_shift: key(settings.free_shift),
            has_matched: settings.has_matched,
        }
    }
}

/// Stores `value`, if there is one, in the field that `field` picks.
pub(super) fn set<T: Clone + Send + Sync + 'static>(field: fn(&mut Settings) -> &mut T, value: Option<T>) {
    if let Some(value) = value {
        act(|session| session.change_settings(move |settings| *field(settings) = value.clone()));
    }
}

fn set_named<T: Clone + DeserializeOwned + Send + Sync + 'static>(field: fn(&mut Settings) -> &mut T, name: &QString) {
    set(field, from_key(name));
}

impl cxx_qt::Initialize for qobject::Settings {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_settings(self.as_mut());
        self.refresh();
    }
}

impl qobject::Settings {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), SettingsRust::of) {
            self.changed();
        }
    }

    fn set_appearance(&self, appearance: QString) {
        set_named(|settings| &mut settings.appearance, &appearance);
    }

    fn set_language(&self, language: QString) {
        set_named(|settings| &mut settings.language, &language);
    }

    fn set_reduced_motion(&self, reduced: bool) {
        set(|settings| &mut settings.reduced_motion, Some(reduced));
    }

    fn set_link_ms(&self, ms: i32) {
        set(|settings| &mut settings.link_ms, ms.try_into().ok());
    }

    fn set_show_toolbar(&self, shown: bool) {
        set(|settings| &mut settings.show_toolbar, Some(shown));
    }

    fn set_full_screen(&self, full: bool) {
        set(|settings| &mut settings.full_screen, Some(full));
    }

    fn set_maximised(&self, maximised: bool) {
        set(|settings| &mut settings.maximised, Some(maximised));
    }

    fn set_lamp(&self, lit: bool) {
        set(|settings| &mut settings.lamp, Some(lit));
    }

    fn set_free_shift(&self, shift: QString) {
        set_named(|settings| &mut settings.free_shift, &shift);
    }

    fn set_variant(&self, variant: QString) {
        set_named(|settings| &mut settings.variant, &variant);
    }

    fn set_opponent(&self, opponent: QString) {
        set_named(|settings| &mut settings.opponent, &opponent);
    }

    fn set_snake_speed(&self, speed: i32) {
        set(
            |settings| &mut settings.snake_speed,
            u8::try_from(speed).ok().and_then(|steps| Speed::try_from(steps).ok()),
        );
    }

    fn remember_window(&self, width: i32, height: i32) {
        set(|settings| &mut settings.window_width, width.try_into().ok());
        set(|settings| &mut settings.window_height, height.try_into().ok());
    }
}

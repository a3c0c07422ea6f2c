//! The settings that QML reads. Each has its own signal, so that a change updates only the bindings that read it.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QMetaTypeType, QString, QVariant};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::profile;
use serde_json::{Value, json};

use crate::ui::convert::key;
use crate::ui::follow::{Follower, follow, has_changed};
use crate::ui::live_session::{change_settings, read};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QString, appearance, READ, NOTIFY)]
        #[qproperty(QString, difficulty, READ, NOTIFY)]
        #[qproperty(bool, effects, READ, NOTIFY)]
        #[qproperty(i32, effects_volume, READ, NOTIFY)]
        #[qproperty(QString, free_shift, READ, NOTIFY)]
        #[qproperty(bool, full_screen, READ, NOTIFY)]
        #[qproperty(bool, has_matched, READ, NOTIFY)]
        #[qproperty(bool, lamp, READ, NOTIFY)]
        #[qproperty(i32, link_ms, READ, NOTIFY)]
        #[qproperty(QString, map, READ, NOTIFY)]
        #[qproperty(bool, maximised, READ, NOTIFY)]
        #[qproperty(bool, music, READ, NOTIFY)]
        #[qproperty(bool, mute_phrases, READ, NOTIFY)]
        #[qproperty(bool, new_map_each_level, READ, NOTIFY)]
        #[qproperty(QString, opponent, READ, NOTIFY)]
        #[qproperty(i32, player_face, READ, NOTIFY)]
        #[qproperty(QString, player_name, READ, NOTIFY)]
        #[qproperty(bool, reduced_motion, READ, NOTIFY)]
        #[qproperty(bool, relaxed, READ, NOTIFY)]
        #[qproperty(bool, show_ghost, READ, NOTIFY)]
        #[qproperty(QString, tile_back, READ, NOTIFY)]
        #[qproperty(QString, repeat_music, READ, NOTIFY)]
        #[qproperty(bool, show_open_pairs, READ, NOTIFY)]
        #[qproperty(bool, show_toolbar, READ, NOTIFY)]
        #[qproperty(bool, shuffle_music, READ, NOTIFY)]
        #[qproperty(i32, snake_speed, READ, NOTIFY)]
        #[qproperty(i32, text_scale, READ, NOTIFY)]
        #[qproperty(QString, variant, READ, NOTIFY)]
        #[qproperty(i32, volume, READ, NOTIFY)]
        #[qproperty(i32, window_height, READ, NOTIFY)]
        #[qproperty(i32, window_width, READ, NOTIFY)]
        type Settings = super::SettingsRust;

        /// Changes the setting that has this key in settings.json. A value that is out of range is ignored, and an
        /// empty text clears a setting that is optional.
        #[qinvokable]
        fn set(&self, key: &QString, value: &QVariant);
    }

    impl cxx_qt::Initialize for Settings {}
}

#[derive(Clone, Default)]
pub struct SettingsRust {
    appearance: QString,
    difficulty: QString,
    effects: bool,
    effects_volume: i32,
    free_shift: QString,
    full_screen: bool,
    has_matched: bool,
    lamp: bool,
    link_ms: i32,
    map: QString,
    maximised: bool,
    music: bool,
    mute_phrases: bool,
    new_map_each_level: bool,
    opponent: QString,
    player_face: i32,
    player_name: QString,
    reduced_motion: bool,
    relaxed: bool,
    show_ghost: bool,
    tile_back: QString,
    repeat_music: QString,
    show_open_pairs: bool,
    show_toolbar: bool,
    shuffle_music: bool,
    snake_speed: i32,
    text_scale: i32,
    variant: QString,
    volume: i32,
    window_height: i32,
    window_width: i32,
}

impl SettingsRust {
    fn of(settings: &profile::Settings) -> SettingsRust {
        SettingsRust {
            appearance: key(settings.appearance),
            difficulty: key(settings.difficulty),
            effects: settings.effects,
            effects_volume: settings.effects_volume.into(),
            free_shift: key(settings.free_shift),
            full_screen: settings.full_screen,
            has_matched: settings.has_matched,
            lamp: settings.lamp,
            link_ms: settings.link_ms.into(),
            map: key(settings.map),
            maximised: settings.maximised,
            music: settings.music,
            mute_phrases: settings.mute_phrases,
            new_map_each_level: settings.new_map_each_level,
            opponent: key(settings.opponent),
            player_face: settings.player_face.into(),
            player_name: settings.player_name.as_str().into(),
            reduced_motion: settings.reduced_motion,
            relaxed: settings.relaxed,
            show_ghost: settings.show_ghost,
            tile_back: key(settings.tile_back),
            repeat_music: key(settings.repeat_music),
            show_open_pairs: settings.show_open_pairs,
            show_toolbar: settings.show_toolbar,
            shuffle_music: settings.shuffle_music,
            snake_speed: u8::from(settings.snake_speed).into(),
            text_scale: settings.text_scale.into(),
            variant: key(settings.variant),
            volume: settings.volume.into(),
            window_height: settings.window_height.map_or(0, i32::from),
            window_width: settings.window_width.map_or(0, i32::from),
        }
    }
}

impl cxx_qt::Initialize for qobject::Settings {
    fn initialize(mut self: Pin<&mut Self>) {
        follow(self.as_mut());
        self.refresh();
    }
}

impl Follower for qobject::Settings {
    fn on_events(self: Pin<&mut Self>, events: &[Event]) {
        if has_changed(events, Topic::Settings) {
            self.refresh();
        }
    }
}

impl qobject::Settings {
    /// Every field is set before the first signal, so that no binding sees old and new settings mixed.
    fn refresh(mut self: Pin<&mut Self>) {
        let new = read(|session| SettingsRust::of(&session.profile().settings));
        let old = std::mem::replace(&mut *self.as_mut().rust_mut(), new.clone());
        let signals: &[(bool, ChangeSignal)] = &[
            (old.appearance != new.appearance, Self::appearance_changed),
            (old.difficulty != new.difficulty, Self::difficulty_changed),
            (old.effects != new.effects, Self::effects_changed),
            (old.effects_volume != new.effects_volume, Self::effects_volume_changed),
            (old.free_shift != new.free_shift, Self::free_shift_changed),
            (old.full_screen != new.full_screen, Self::full_screen_changed),
            (old.has_matched != new.has_matched, Self::has_matched_changed),
            (old.lamp != new.lamp, Self::lamp_changed),
            (old.link_ms != new.link_ms, Self::link_ms_changed),
            (old.map != new.map, Self::map_changed),
            (old.maximised != new.maximised, Self::maximised_changed),
            (old.music != new.music, Self::music_changed),
            (old.mute_phrases != new.mute_phrases, Self::mute_phrases_changed),
            (old.new_map_each_level != new.new_map_each_level, Self::new_map_each_level_changed),
            (old.opponent != new.opponent, Self::opponent_changed),
            (old.player_face != new.player_face, Self::player_face_changed),
            (old.player_name != new.player_name, Self::player_name_changed),
            (old.reduced_motion != new.reduced_motion, Self::reduced_motion_changed),
            (old.relaxed != new.relaxed, Self::relaxed_changed),
            (old.show_ghost != new.show_ghost, Self::show_ghost_changed),
            (old.tile_back != new.tile_back, Self::tile_back_changed),
            (old.repeat_music != new.repeat_music, Self::repeat_music_changed),
            (old.show_open_pairs != new.show_open_pairs, Self::show_open_pairs_changed),
            (old.show_toolbar != new.show_toolbar, Self::show_toolbar_changed),
            (old.shuffle_music != new.shuffle_music, Self::shuffle_music_changed),
            (old.snake_speed != new.snake_speed, Self::snake_speed_changed),
            (old.text_scale != new.text_scale, Self::text_scale_changed),
            (old.variant != new.variant, Self::variant_changed),
            (old.volume != new.volume, Self::volume_changed),
            (old.window_height != new.window_height, Self::window_height_changed),
            (old.window_width != new.window_width, Self::window_width_changed),
        ];
        for (differs, emit) in signals {
            if *differs {
                emit(self.as_mut());
            }
        }
    }

    fn set(&self, key: &QString, value: &QVariant) {
        let key = String::from(key);
        let text = String::from(value.value_or_default::<QString>());
        let is_number = [QMetaTypeType::Int, QMetaTypeType::Double].contains(&value.type_id());
        let present = read(|session| json!(*session.profile().settings)[&key].take());
        let value = match present {
            Value::Bool(_) | Value::Number(_) => text.parse().unwrap_or_default(),
            Value::Null if is_number => text.parse().unwrap_or_default(),
            _ => Value::String(text),
        };
        change_settings(move |settings| {
            if !settings.set(&key, &value) && value == "" {
                settings.set(&key, &Value::Null);
            }
        });
    }
}

type ChangeSignal = fn(Pin<&mut qobject::Settings>);

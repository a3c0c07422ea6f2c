//! The player's key bindings: listing them, changing them, and catching presses anywhere in the window.
//!
//! Qt's `Shortcut` is not used, because it knows a key only by its letter in the present layout.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{KeyboardModifier, QMap, QMapPair_QString_QVariant, QString, QStringList, QVariant};
use strum::VariantArray;

use crate::ui::convert::strings;
use crate::ui::follow::{Follower, follow, has_changed};
use crate::ui::live_session::{change_settings, read};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::keys::{Action, Chord, Keymap, Modifiers, Press};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qmap/qmap_QString_QVariant.h");
        type QMap_QString_QVariant = cxx_qt_lib::QMap<cxx_qt_lib::QMapPair_QString_QVariant>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;

        include!("lianliankan/keys.h");
        #[cxx_name = "filterKeys"]
        fn filter_keys(object: Pin<&mut Keymap>);
        #[cxx_name = "keyName"]
        fn key_name(key: i32) -> QString;
        #[cxx_name = "keyCode"]
        fn key_code(name: &QString) -> i32;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QMap_QString_QVariant, keys, READ, NOTIFY = changed)]
        #[qproperty(bool, is_default, READ, NOTIFY = changed)]
        type Keymap = super::KeymapRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        /// The key of an action that works anywhere in the window has been pressed.
        #[qsignal]
        fn pressed(self: Pin<&mut Self>, action: &QString);

        /// Offers a key press to the keymap, and returns whether the keymap consumed it.
        fn offer(self: Pin<&mut Self>, key: i32, modifiers: i32, scan_code: i32, repeats: bool) -> bool;
        /// Returns the Latin key that stands in for a key of another layout, or 0 for a key that needs none.
        fn stand_in(&self, key: i32, modifiers: i32, scan_code: i32) -> i32;
        /// Returns the key that a digit of the keypad is without NumLock, or 0 for any other key.
        fn keypad_stand_in(&self, key: i32, modifiers: i32, scan_code: i32) -> i32;

        #[qinvokable]
        fn actions(&self) -> QStringList;
        #[qinvokable]
        fn fixed_keys(&self, action: &QString) -> QStringList;
        /// Returns the name of the action bound to a press, or an empty string.
        #[qinvokable]
        fn action_of(&self, key: i32, modifiers: i32, scan_code: i32) -> QString;
        /// Returns a press as the text of a chord, or an empty string if the press cannot be bound.
        #[qinvokable]
        fn chord_of(&self, key: i32, modifiers: i32, scan_code: i32) -> QString;
        #[qinvokable]
        fn is_fixed(&self, chord: &QString) -> bool;
        #[qinvokable]
        fn assign(&self, action: &QString, chord: &QString);
        #[qinvokable]
        fn clear(&self, action: &QString);
        #[qinvokable]
        fn reset(&self);
    }

    impl cxx_qt::Initialize for Keymap {}
}

#[derive(Default)]
pub struct KeymapRust {
    keymap: Keymap,
    /// Each action's name, with the key that can be changed.
    keys: QMap<QMapPair_QString_QVariant>,
    is_default: bool,
}

impl KeymapRust {
    fn of(session: &Session) -> KeymapRust {
        let keymap = session.profile().settings.keys.clone();
        let mut keys = QMap::default();
        for &action in Action::VARIANTS {
            keys.insert(action.to_string().into(), QVariant::from(&text(keymap.key_of(action))));
        }
        KeymapRust { keys, is_default: keymap == Keymap::default(), keymap }
    }
}

impl cxx_qt::Initialize for qobject::Keymap {
    fn initialize(mut self: Pin<&mut Self>) {
        follow(self.as_mut());
        qobject::filter_keys(self.as_mut());
        *self.rust_mut() = read(KeymapRust::of);
    }
}

impl Follower for qobject::Keymap {
    fn on_events(mut self: Pin<&mut Self>, events: &[Event]) {
        if has_changed(events, Topic::Settings) && read(|session| session.profile().settings.keys != self.keymap) {
            *self.as_mut().rust_mut() = read(KeymapRust::of);
            self.changed();
        }
    }
}

impl qobject::Keymap {
    fn offer(self: Pin<&mut Self>, key: i32, modifiers: i32, scan_code: i32, repeats: bool) -> bool {
        let is_live = |action: &Action| {
            !action.is_for_board() && (action.works_in_dialogs() || !read(|session| session.has_open_dialog()))
        };
        let Some(action) = self.keymap.action_of(press(key, modifiers, scan_code)).filter(is_live) else {
            return false;
        };
        // Holding a key must not use up hints or shuffles.
        if !repeats {
            self.pressed(&action.to_string().into());
        }
        true
    }

    fn stand_in(&self, key: i32, modifiers: i32, scan_code: i32) -> i32 {
        // Qt's code for a Latin key is its capital.
        press(key, modifiers, scan_code).stand_in().map_or(0, |letter| letter as i32)
    }

    fn keypad_stand_in(&self, key: i32, modifiers: i32, scan_code: i32) -> i32 {
        if modifiers.cast_unsigned() & KeyboardModifier::KeypadModifier.repr == 0 {
            return 0;
        }
        let name = self.keymap.keypad_stand_in(press(key, modifiers, scan_code));
        name.map_or(0, |name| qobject::key_code(&name.into()))
    }

    fn actions(&self) -> QStringList {
        strings(Action::VARIANTS.iter().map(Action::to_string))
    }

    fn fixed_keys(&self, action: &QString) -> QStringList {
        strings(parsed(action).into_iter().flat_map(Action::fixed_keys).map(|chord| chord.to_string()))
    }

    fn action_of(&self, key: i32, modifiers: i32, scan_code: i32) -> QString {
        text(self.keymap.action_of(press(key, modifiers, scan_code)))
    }

    fn chord_of(&self, key: i32, modifiers: i32, scan_code: i32) -> QString {
        text(press(key, modifiers, scan_code).chord())
    }

    fn is_fixed(&self, chord: &QString) -> bool {
        parsed(chord).is_some_and(Keymap::is_fixed)
    }

    fn assign(&self, action: &QString, chord: &QString) {
        if let Some((action, chord)) = parsed::<Action>(action).zip(parsed::<Chord>(chord)) {
            change(move |keymap| keymap.assign(action, chord));
        }
    }

    fn clear(&self, action: &QString) {
        if let Some(action) = parsed(action) {
            change(move |keymap| keymap.clear(action));
        }
    }

    fn reset(&self) {
        change(|keymap| *keymap = Keymap::default());
    }
}

fn change(edit: impl Fn(&mut Keymap) + Send + Sync + 'static) {
    change_settings(move |settings| edit(&mut settings.keys));
}

fn press(key: i32, modifiers: i32, scan_code: i32) -> Press {
    let holds = |modifier: KeyboardModifier| modifiers.cast_unsigned() & modifier.repr != 0;
    let modifiers = Modifiers {
        meta: holds(KeyboardModifier::MetaModifier),
        ctrl: holds(KeyboardModifier::ControlModifier),
        alt: holds(KeyboardModifier::AltModifier),
        shift: holds(KeyboardModifier::ShiftModifier),
    };
    Press::new(modifiers, &String::from(qobject::key_name(key)), scan_code.cast_unsigned())
}

fn parsed<T: std::str::FromStr>(text: &QString) -> Option<T> {
    String::from(text).parse().ok()
}

fn text(value: Option<impl ToString>) -> QString {
    value.map(|value| value.to_string()).unwrap_or_default().into()
}

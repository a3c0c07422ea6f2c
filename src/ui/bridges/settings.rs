//! Every setting, under its key in settings.json.

use cxx_qt_lib::{QMap, QMapPair_QString_QVariant, QString, QVariant};
use serde_json::{Map as Object, Value};

use crate::events::{Event, Topic};
use crate::session::Session;
use crate::ui::convert::int;
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::change_settings;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qmap/qmap_QString_QVariant.h");
        type QMap_QString_QVariant = cxx_qt_lib::QMap<cxx_qt_lib::QMapPair_QString_QVariant>;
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
        #[qproperty(QMap_QString_QVariant, values, READ = values, NOTIFY = changed)]
        type Settings = super::SettingsRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Those that are a flag, a number or a name. One that is unset is the empty name.
        fn values(&self) -> QMap_QString_QVariant;
        /// A value that is out of range is ignored.
        #[qinvokable]
        fn set(&self, key: &QString, value: &QVariant);
    }

    impl cxx_qt::Initialize for Settings {}
}

#[derive(Default)]
pub struct SettingsRust {
    stored: Object<String, Value>,
    values: QMap<QMapPair_QString_QVariant>,
}

impl PartialEq for SettingsRust {
    fn eq(&self, other: &SettingsRust) -> bool {
        self.stored == other.stored
    }
}

impl Snapshot for SettingsRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Settings)
    }

    fn retaken(&self, session: &Session) -> SettingsRust {
        let Ok(Value::Object(stored)) = serde_json::to_value(&*session.profile().settings) else {
            return SettingsRust::default();
        };
        let mut values = QMap::default();
        for (key, value) in &stored {
            let value = match value {
                Value::Bool(flag) => QVariant::from(flag),
                Value::Number(number) => QVariant::from(&number.as_i64().map_or(0, int)),
                Value::String(_) | Value::Null => QVariant::from(&QString::from(value.as_str().unwrap_or_default())),
                Value::Array(_) | Value::Object(_) => continue,
            };
            values.insert(key.into(), value);
        }
        SettingsRust { stored, values }
    }
}

show_snapshot!(qobject::Settings);

impl qobject::Settings {
    fn values(&self) -> QMap<QMapPair_QString_QVariant> {
        self.values.clone()
    }

    fn set(&self, key: &QString, value: &QVariant) {
        let (key, text) = (String::from(key), String::from(value.value_or_default::<QString>()));
        let value = match self.stored.get(&key) {
            Some(Value::Bool(_) | Value::Number(_)) => text.parse().unwrap_or_default(),
            _ => Value::String(text),
        };
        change_settings(move |settings| _ = settings.set(&key, &value));
    }
}

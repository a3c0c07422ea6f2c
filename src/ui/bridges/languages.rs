//! The languages on offer, and the one in use.

use cxx_qt_lib::{QString, QStringList};

use crate::ui::convert::strings;
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::{language, platform};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::profile::Language;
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
        #[qproperty(QString, spoken, READ, NOTIFY = changed)]
        #[qproperty(QString, chosen, READ, NOTIFY = changed)]
        #[qproperty(QString, locale, READ, NOTIFY = changed)]
        type Languages = super::LanguagesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn tags(&self) -> QStringList;
        #[qinvokable]
        fn names(&self) -> QStringList;
    }

    impl cxx_qt::Initialize for Languages {}
}

#[derive(Default, PartialEq)]
pub struct LanguagesRust {
    /// The tag of the language in use, which also names a font family that suits it.
    spoken: QString,
    /// The player's setting, which is a tag or `system`.
    chosen: QString,
    /// The name of the locale that numbers and dates follow.
    locale: QString,
}

impl Snapshot for LanguagesRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Settings)
    }

    fn read(&self, session: &Session) -> LanguagesRust {
        let chosen = session.profile().settings.language.tag().unwrap_or("system");
        LanguagesRust { spoken: language::current_tag().into(), chosen: chosen.into(), locale: platform::locale_name() }
    }
}

show_snapshot!(qobject::Languages);

impl qobject::Languages {
    fn tags(&self) -> QStringList {
        strings(Language::tags())
    }

    fn names(&self) -> QStringList {
        strings(Language::tags().map(language::name))
    }
}

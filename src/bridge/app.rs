//! The shell: which page shows, pausing, dialogs, and changing between games.

use std::pin::Pin;

use cxx_qt_lib::{QString, QStringList};

use super::convert::strings;
use super::hub::{act, renew};
use crate::session::{self, Choice, Session};
use qobject::Page;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_app(object: Pin<&mut App>);
    }

    #[qenum(App)]
    enum Page {
        Tiles,
        Home,
        Gallery,
        FiveStart,
        FiveGame,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(Page, page, READ, NOTIFY = changed)]
        #[qproperty(bool, paused, READ, WRITE = set_paused, NOTIFY = changed)]
        #[qproperty(bool, can_pause, READ, NOTIFY = changed)]
        #[qproperty(bool, needs_keyboard, READ, NOTIFY = changed)]
        #[qproperty(bool, stopped, READ, NOTIFY = changed)]
        #[qproperty(bool, has_dialog, READ, NOTIFY = changed)]
        #[qproperty(QString, mode_to_give_up, READ, NOTIFY = changed)]
        #[qproperty(QString, last_mode, READ, NOTIFY = changed)]
        #[qproperty(bool, can_continue, READ, NOTIFY = changed)]
        #[qproperty(QStringList, modes_in_progress, READ, NOTIFY = changed)]
        type App = super::AppRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        fn set_paused(&self, paused: bool);
        #[qinvokable]
        fn lose_attention(&self);
        #[qinvokable]
        fn show_home(&self);
        #[qinvokable]
        fn show_gallery(&self);
        #[qinvokable]
        fn leave_gallery(&self);
        #[qinvokable]
        fn choose(&self, mode: &QString);
        #[qinvokable]
        fn resume(&self, mode: &QString);
        #[qinvokable]
        fn new_game(&self);
        #[qinvokable]
        fn answer(&self, give_up: bool);
        #[qinvokable]
        fn dialog_opened(&self);
        #[qinvokable]
        fn dialog_closed(&self);
    }

    impl cxx_qt::Initialize for App {}
}

#[derive(Default, PartialEq)]
pub struct AppRust {
    page: Page,
    paused: bool,
    can_pause: bool,
    needs_keyboard: bool,
    stopped: bool,
    has_dialog: bool,
    /// The mode whose game in progress the player is being asked about, if any.
    mode_to_give_up: QString,
    last_mode: QString,
    can_continue: bool,
    modes_in_progress: QStringList,
}

impl Default for Page {
    fn default() -> Page {
        Page::Tiles
    }
}

impl AppRust {
    fn of(session: &mut Session) -> AppRust {
        // Asking reads every mode's autosave, which a start onto the board has no need of.
        let is_asked = session.page() != session::Page::Tiles || session.has_open_dialog();
        let in_progress = Choice::all().filter(|&choice| is_asked && session.is_in_progress(choice));
        AppRust {
            modes_in_progress: strings(in_progress.map(Choice::name)),
            page: match session.page() {
                session::Page::Tiles => Page::Tiles,
                session::Page::Home => Page::Home,
                session::Page::Gallery => Page::Gallery,
                session::Page::FiveStart => Page::FiveStart,
                session::Page::FiveGame => Page::FiveGame,
            },
            paused: session.is_paused(),
            can_pause: session.can_pause(),
            needs_keyboard: session.needs_keyboard(),
            stopped: session.is_stopped(),
            has_dialog: session.has_open_dialog(),
            mode_to_give_up: session.question().map_or("", Choice::name).into(),
            last_mode: session.last_choice().name().into(),
            can_continue: session.can_continue(),
        }
    }
}

impl cxx_qt::Initialize for qobject::App {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_app(self.as_mut());
        self.refresh();
    }
}

impl qobject::App {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), AppRust::of) {
            self.changed();
        }
    }

    fn set_paused(&self, paused: bool) {
        act(|session| session.set_paused(paused));
    }

    fn lose_attention(&self) {
        act(Session::lose_attention);
    }

    fn show_home(&self) {
        act(|session| session.show(session::Page::Home));
    }

    fn show_gallery(&self) {
        act(|session| session.show(session::Page::Gallery));
    }

    fn leave_gallery(&self) {
        act(Session::leave_gallery);
    }

    fn choose(&self, mode: &QString) {
        if let Some(choice) = Choice::named(&String::from(mode)) {
            act(|session| session.choose(choice));
        }
    }

    fn resume(&self, mode: &QString) {
        if let Some(choice) = Choice::named(&String::from(mode)) {
            act(|session| session.resume(choice));
        }
    }

    fn new_game(&self) {
        act(Session::new_game);
    }

    fn answer(&self, give_up: bool) {
        act(|session| session.answer(give_up));
    }

    fn dialog_opened(&self) {
        act(Session::dialog_opened);
    }

    fn dialog_closed(&self) {
        act(Session::dialog_closed);
    }
}

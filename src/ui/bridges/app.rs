//! The shell: which page shows, pausing, dialogs, and changing between games.

use cxx_qt_lib::{QString, QStringList};

use crate::ui::convert::{key, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{is_logging_out, read, send};
use crate::ui::words;
use lianliankan_core::events::{Event, Events, Notice, Topic};
use lianliankan_core::games::{GameStatus, Mode};
use lianliankan_core::session::{self, Session};
use qobject::Page;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[qenum(App)]
    enum Page {
        Game,
        Home,
        Gallery,
        Editor,
        Start,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(Page, page, READ, NOTIFY = changed)]
        #[qproperty(QString, page_mode, READ, NOTIFY = changed)]
        #[qproperty(bool, paused, READ, WRITE = set_paused, NOTIFY = changed)]
        #[qproperty(bool, can_pause, READ, NOTIFY = changed)]
        #[qproperty(bool, needs_keyboard, READ, NOTIFY = changed)]
        #[qproperty(bool, has_dialog, READ, NOTIFY = changed)]
        #[qproperty(QString, mode_to_give_up, READ, NOTIFY = changed)]
        #[qproperty(QString, reason_to_give_up, READ, NOTIFY = changed)]
        #[qproperty(QString, last_mode, READ, NOTIFY = changed)]
        #[qproperty(bool, can_continue, READ, NOTIFY = changed)]
        #[qproperty(QStringList, modes_in_progress, READ, NOTIFY = changed)]
        #[qproperty(bool, can_save, READ, NOTIFY = changed)]
        #[qproperty(bool, can_load, READ, NOTIFY = changed)]
        #[qproperty(QString, unranked, READ, NOTIFY = changed)]
        #[qproperty(QString, cost_of_help, READ, NOTIFY = changed)]
        #[qproperty(bool, load_costs_rank, READ, NOTIFY = changed)]
        #[qproperty(bool, is_in_live_round, READ, NOTIFY = changed)]
        #[qproperty(QString, live_mode, READ, NOTIFY = changed)]
        #[qproperty(bool, offers_lesson, READ, NOTIFY = changed)]
        #[qproperty(QString, unwritten, READ, NOTIFY = changed)]
        type App = super::AppRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        fn set_paused(&self, paused: bool);
        #[qinvokable]
        fn lose_focus(&self);
        #[qinvokable]
        fn show_home(&self);
        #[qinvokable]
        fn show_gallery(&self);
        #[qinvokable]
        fn leave_gallery(&self);
        #[qinvokable]
        fn show_editor(&self);
        #[qinvokable]
        fn choose(&self, mode: &QString);
        #[qinvokable]
        fn resume(&self, mode: &QString);
        #[qinvokable]
        fn new_game(&self);
        #[qinvokable]
        fn decline_lesson(&self);
        #[qinvokable]
        fn leave_lesson(&self);
        #[qinvokable]
        fn answer(&self, give_up: bool);
        #[qinvokable]
        fn dialog_opened(&self);
        #[qinvokable]
        fn dialog_closed(&self);
        #[qinvokable]
        fn save(&self);
        #[qinvokable]
        fn load(&self);
        /// Brings `loadCostsRank` up to date.
        #[qinvokable]
        fn look_at_save(&self);
        /// Stores everything, and returns whether the window may close without asking the player.
        #[qinvokable]
        fn prepare_to_quit(&self) -> bool;
    }

    impl cxx_qt::Initialize for App {}
}

#[derive(Default, PartialEq)]
pub struct AppRust {
    page: Page,
    /// The mode that a `Game` or `Start` page is for.
    page_mode: QString,
    paused: bool,
    can_pause: bool,
    needs_keyboard: bool,
    has_dialog: bool,
    /// The mode whose game in progress the player is being asked about, if any.
    mode_to_give_up: QString,
    /// Why the player is asked to give up a game: `new`, `restarted`, `chosen` or `loaded`.
    reason_to_give_up: QString,
    last_mode: QString,
    can_continue: bool,
    modes_in_progress: QStringList,
    can_save: bool,
    can_load: bool,
    /// Why the present game sets no record: `known`, `seen`, `help`, `went-back`, `relaxed` or `late`.
    unranked: QString,
    /// What Hint, Shuffle or Undo would cost now: `nothing`, `stars` or `rank`. A `miss` in a puzzle is the cost of Hint alone.
    cost_of_help: QString,
    load_costs_rank: bool,
    is_in_live_round: bool,
    /// The mode whose room is on the network, if any.
    live_mode: QString,
    offers_lesson: bool,
    /// A sentence on a file that could not be written, if there is one.
    unwritten: QString,
}

impl Default for Page {
    fn default() -> Page {
        Page::Game
    }
}

impl Snapshot for AppRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Navigation)
    }

    fn read(&self, session: &Session) -> AppRust {
        let in_progress = session.modes().iter().filter(|&&mode| session.status(mode) == Some(GameStatus::InProgress));
        let (page, page_mode) = match session.page() {
            session::Page::Game => (Page::Game, session.present_mode().name),
            session::Page::Home => (Page::Home, ""),
            session::Page::Gallery => (Page::Gallery, ""),
            session::Page::Editor => (Page::Editor, ""),
            session::Page::Start(mode) => (Page::Start, mode.name),
        };
        AppRust {
            page,
            page_mode: page_mode.into(),
            modes_in_progress: strings(in_progress.map(|mode| mode.name)),
            paused: session.is_paused(),
            can_pause: session.can_pause(),
            needs_keyboard: session.needs_keyboard(),
            has_dialog: session.has_open_dialog(),
            mode_to_give_up: session.question().map_or("", |mode| mode.name).into(),
            reason_to_give_up: key(session.reason_for_question()),
            last_mode: session.present_mode().name.into(),
            can_continue: session.can_continue(),
            can_save: session.can_save(),
            can_load: session.profile().has_save(),
            unranked: key(session.unranked()),
            cost_of_help: key(session.cost_of_help()),
            load_costs_rank: session.load_costs_rank(),
            is_in_live_round: session.is_in_live_round(),
            live_mode: session.live_mode().map_or("", |mode| mode.name).into(),
            offers_lesson: session.offers_lesson(),
            unwritten: match session.unwritten().pop() {
                Some(problem) => words::notice(&Notice::Stored(problem)).into(),
                None => QString::default(),
            },
        }
    }
}

show_snapshot!(qobject::App);

impl qobject::App {
    fn set_paused(&self, paused: bool) {
        send(|session| session.set_paused(paused));
    }

    fn lose_focus(&self) {
        send(Session::on_focus_lost);
    }

    fn show_home(&self) {
        send(|session| session.show(session::Page::Home));
    }

    fn show_gallery(&self) {
        send(|session| session.show(session::Page::Gallery));
    }

    fn show_editor(&self) {
        send(|session| session.show(session::Page::Editor));
    }

    fn leave_gallery(&self) {
        send(Session::leave_gallery);
    }

    fn choose(&self, mode: &QString) {
        send_for_mode(mode, Session::choose);
    }

    fn resume(&self, mode: &QString) {
        send_for_mode(mode, Session::resume);
    }

    fn new_game(&self) {
        send(Session::new_game);
    }

    fn decline_lesson(&self) {
        send(|session| session.offer_lesson(false));
    }

    fn leave_lesson(&self) {
        send(Session::return_to_last_game);
    }

    fn answer(&self, give_up: bool) {
        send(|session| session.answer(give_up));
    }

    fn dialog_opened(&self) {
        send(Session::dialog_opened);
    }

    fn dialog_closed(&self) {
        send(Session::dialog_closed);
    }

    fn save(&self) {
        send(Session::save);
    }

    fn load(&self) {
        send(Session::load);
    }

    fn look_at_save(&self) {
        send(Session::look_at_save);
    }

    fn prepare_to_quit(&self) -> bool {
        send(Session::prepare_to_quit);
        // No one is there to answer at a logout.
        is_logging_out() || read(|session| !session.is_in_live_round() && session.unwritten().is_empty())
    }
}

fn send_for_mode(name: &QString, command: fn(&mut Session, Mode) -> Events) {
    send(|session| session.mode_named(&String::from(name)).map(|mode| command(session, mode)).unwrap_or_default());
}

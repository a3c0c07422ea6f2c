//! The ways to start a tile game, besides choosing its mode.

use cxx_qt_lib::{QString, QUrl};

use crate::ui::convert::{from_key, local_path};
use crate::ui::live_session::send;
use lianliankan_core::games::DefaultStart;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::LayoutChoice;
use lianliankan_core::rules::tile_game::Challenge;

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
        type TileStarter = super::TileStarterRust;

        #[qinvokable]
        fn restart_board(&self);
        /// Starts a new game of the mode, with the options in the settings.
        #[qinvokable]
        fn play_new(&self, mode: &QString);
        /// Plays a puzzle's code or a deal code, which may be given as a whole line from Copy Result.
        #[qinvokable]
        fn play_code(&self, code: &QString);
        /// Chooses Classic's map by name. `tour` chooses the tour, and any other text the rectangle.
        #[qinvokable]
        fn choose_map(&self, map: &QString);
        #[qinvokable]
        fn play_free(&self, layout: &QString, shift: &QString);
        #[qinvokable]
        fn play_board_file(&self, file: &QUrl, shift: &QString);
        /// Plays a level such as `3` or `3-2`, if it is open.
        #[qinvokable]
        fn play_journey(&self, level: &QString);
        /// Plays the Daily of a day up to today, written as 2026-12-24.
        #[qinvokable]
        fn play_daily(&self, day: &QString);
        #[qinvokable]
        fn play_draft(&self);
    }
}

#[derive(Default)]
pub struct TileStarterRust;

fn start(request: TileStart) {
    send(|session| session.start(&request));
}

impl qobject::TileStarter {
    fn restart_board(&self) {
        start(TileStart::Restart);
    }

    fn play_new(&self, mode: &QString) {
        send(|session| match session.mode_named(&String::from(mode)) {
            Some(mode) => session.start(&DefaultStart { mode, seed: None }),
            None => Vec::new(),
        });
    }

    fn play_code(&self, code: &QString) {
        if let Ok(challenge) = String::from(code).parse::<Challenge>() {
            send(|session| session.start(&challenge));
        }
    }

    fn choose_map(&self, map: &QString) {
        start(if String::from(map) == "tour" { TileStart::Tour } else { TileStart::Map(from_key(map)) });
    }

    fn play_free(&self, layout: &QString, shift: &QString) {
        start(TileStart::Free(LayoutChoice::named(&String::from(layout)), from_key(shift).unwrap_or_default()));
    }

    fn play_board_file(&self, file: &QUrl, shift: &QString) {
        start(TileStart::BoardFile(local_path(file), from_key(shift).unwrap_or_default()));
    }

    fn play_draft(&self) {
        start(TileStart::Draft);
    }

    fn play_journey(&self, level: &QString) {
        if let Ok(stop) = String::from(level).parse() {
            start(TileStart::Journey(stop));
        }
    }

    fn play_daily(&self, day: &QString) {
        if let Some(day) = from_key(day) {
            start(TileStart::Daily(day));
        }
    }
}

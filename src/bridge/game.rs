//! The tile game: its counters, what can be done now, and its commands.

use std::pin::Pin;

use cxx_qt_lib::{QList, QString, QUrl};

use super::convert::{from_key, int, ints, key, local_path, seconds};
use super::hub::{act, look, renew};
use super::platform;
use crate::game::{self, Command, Ending, Outlook, Setup};
use crate::session::{Notice, Request, Session};
use crate::store::LayoutChoice;
use crate::tiles::DealCode;
use qobject::{Lamp, Phase};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_game(object: Pin<&mut Game>);
    }

    #[qenum(Game)]
    enum Phase {
        Playing,
        BetweenLevels,
        Won,
        TimeUp,
        NoMoves,
    }

    #[qenum(Game)]
    enum Lamp {
        Off,
        Thinking,
        Winnable,
        Lost,
        Unsure,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QString, mode, READ, NOTIFY = changed)]
        #[qproperty(QString, difficulty, READ, NOTIFY = changed)]
        #[qproperty(QString, shift, READ, NOTIFY = changed)]
        #[qproperty(QString, code, READ, NOTIFY = changed)]
        #[qproperty(QString, day, READ, NOTIFY = changed)]
        #[qproperty(bool, single_board, READ, NOTIFY = changed)]
        #[qproperty(bool, sets_record, READ, NOTIFY = changed)]
        #[qproperty(i32, level, READ, NOTIFY = changed)]
        #[qproperty(i32, last_level, READ, NOTIFY = changed)]
        #[qproperty(i32, score, READ, NOTIFY = changed)]
        #[qproperty(i32, hints, READ, NOTIFY = changed)]
        #[qproperty(i32, shuffles, READ, NOTIFY = changed)]
        #[qproperty(i32, pairs_left, READ, NOTIFY = changed)]
        #[qproperty(Phase, phase, READ, NOTIFY = changed)]
        #[qproperty(Lamp, lamp, READ, NOTIFY = changed)]
        #[qproperty(bool, dead_end, READ, NOTIFY = changed)]
        #[qproperty(bool, hidden, READ, NOTIFY = changed)]
        #[qproperty(bool, replaying, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, bonus_counts, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, bonus_points, READ, NOTIFY = changed)]
        #[qproperty(i32, best_seconds, READ, NOTIFY = changed)]
        #[qproperty(bool, is_best_time, READ, NOTIFY = changed)]
        #[qproperty(bool, can_hint, READ, NOTIFY = changed)]
        #[qproperty(bool, can_shuffle, READ, NOTIFY = changed)]
        #[qproperty(bool, can_undo, READ, NOTIFY = changed)]
        #[qproperty(bool, can_redo, READ, NOTIFY = changed)]
        #[qproperty(bool, can_rewind, READ, NOTIFY = changed)]
        #[qproperty(bool, can_restart, READ, NOTIFY = changed)]
        #[qproperty(bool, can_replay, READ, NOTIFY = changed)]
        #[qproperty(bool, can_save, READ, NOTIFY = changed)]
        #[qproperty(bool, can_load, READ, NOTIFY = changed)]
        type Game = super::GameRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        #[qinvokable]
        fn hint(&self);
        #[qinvokable]
        fn shuffle(&self);
        #[qinvokable]
        fn undo(&self);
        #[qinvokable]
        fn redo(&self);
        #[qinvokable]
        fn rewind(&self);
        #[qinvokable]
        fn next_level(&self);
        #[qinvokable]
        fn restart_board(&self);
        #[qinvokable]
        fn start_replay(&self);
        #[qinvokable]
        fn stop_replay(&self);
        #[qinvokable]
        fn save(&self);
        #[qinvokable]
        fn load(&self);
        #[qinvokable]
        fn copy_code(&self);
        #[qinvokable]
        fn play_code(&self, code: &QString);
        #[qinvokable]
        fn choose_difficulty(&self, difficulty: &QString);
        #[qinvokable]
        fn choose_map(&self, map: &QString);
        #[qinvokable]
        fn play_free(&self, layout: &QString, shift: &QString);
        #[qinvokable]
        fn play_board_file(&self, file: &QUrl, shift: &QString);
        #[qinvokable]
        fn play_journey(&self, level: i32);
    }

    impl cxx_qt::Initialize for Game {}
}

#[derive(Default, PartialEq)]
pub struct GameRust {
    mode: QString,
    difficulty: QString,
    shift: QString,
    code: QString,
    day: QString,
    single_board: bool,
    sets_record: bool,
    level: i32,
    /// 0 when the levels never end.
    last_level: i32,
    score: i32,
    /// -1 is unlimited, here and for `shuffles`.
    hints: i32,
    shuffles: i32,
    pairs_left: i32,
    phase: Phase,
    lamp: Lamp,
    dead_end: bool,
    hidden: bool,
    replaying: bool,
    /// Seconds, hints and shuffles left on the level just cleared.
    bonus_counts: QList<i32>,
    bonus_points: QList<i32>,
    best_seconds: i32,
    is_best_time: bool,
    can_hint: bool,
    can_shuffle: bool,
    can_undo: bool,
    can_redo: bool,
    can_rewind: bool,
    can_restart: bool,
    can_replay: bool,
    can_save: bool,
    can_load: bool,
}

impl Default for Phase {
    fn default() -> Phase {
        Phase::Playing
    }
}

impl Default for Lamp {
    fn default() -> Lamp {
        Lamp::Off
    }
}

impl GameRust {
    fn of(session: &mut Session) -> GameRust {
        let can_load = session.profile.has_save();
        let Some(table) = &session.tiles else { return GameRust { can_load, ..GameRust::default() } };
        let (game, setup) = (&table.game, table.game.setup());
        let bonus = || game.bonus().into_iter().flat_map(|bonus| bonus.lines());
        GameRust {
            mode: key(setup.mode),
            difficulty: key(setup.difficulty),
            shift: key(game.shift()),
            code: key(session.deal_code()),
            day: key(setup.day),
            single_board: setup.mode.is_single_board(),
            sets_record: game.sets_record(),
            level: int(game.level()),
            last_level: game.last_level().map_or(0, int),
            score: int(game.score()),
            hints: game.hints().map_or(-1, int),
            shuffles: game.shuffles().map_or(-1, int),
            pairs_left: int(game.board().tile_count() / 2),
            phase: match game.phase() {
                game::Phase::Playing => Phase::Playing,
                game::Phase::BetweenLevels => Phase::BetweenLevels,
                game::Phase::Over(Ending::Victory) => Phase::Won,
                game::Phase::Over(Ending::TimeUp) => Phase::TimeUp,
                game::Phase::Over(Ending::NoMoves) => Phase::NoMoves,
            },
            lamp: match game.outlook() {
                _ if !session.lamp_is_lit() => Lamp::Off,
                None => Lamp::Thinking,
                Some(Outlook::Winnable) => Lamp::Winnable,
                Some(Outlook::Lost) => Lamp::Lost,
                Some(Outlook::Unsure) => Lamp::Unsure,
            },
            dead_end: game.phase() == game::Phase::Playing && game.is_dead_end(),
            hidden: session.tiles_are_hidden(),
            replaying: table.is_replaying(),
            bonus_counts: ints(bonus().map(|line| int(line.count))),
            bonus_points: ints(bonus().map(|line| int(line.points))),
            best_seconds: seconds(session.best_ms()),
            is_best_time: table.set_best_time,
            can_hint: session.can_play(Command::Hint),
            can_shuffle: session.can_play(Command::Shuffle),
            can_undo: session.can_play(Command::Undo),
            can_redo: session.can_play(Command::Redo),
            can_rewind: session.can_play(Command::Rewind),
            can_restart: session.can_restart_board(),
            can_replay: table.can_replay(),
            can_save: session.can_save(),
            can_load,
        }
    }
}

impl cxx_qt::Initialize for qobject::Game {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_game(self.as_mut());
        self.refresh();
    }
}

impl qobject::Game {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), GameRust::of) {
            self.changed();
        }
    }

    fn hint(&self) {
        act(|session| session.play(Command::Hint));
    }

    fn shuffle(&self) {
        act(|session| session.play(Command::Shuffle));
    }

    fn undo(&self) {
        act(|session| session.play(Command::Undo));
    }

    fn redo(&self) {
        act(|session| session.play(Command::Redo));
    }

    fn rewind(&self) {
        act(|session| session.play(Command::Rewind));
    }

    fn next_level(&self) {
        act(|session| session.play(Command::NextLevel));
    }

    fn restart_board(&self) {
        act(Session::restart_board);
    }

    fn start_replay(&self) {
        act(Session::start_replay);
    }

    fn stop_replay(&self) {
        act(Session::stop_replay);
    }

    fn save(&self) {
        act(Session::save);
    }

    fn load(&self) {
        act(Session::load);
    }

    fn copy_code(&self) {
        if let Some(code) = look(|session| session.deal_code()) {
            platform::copy_to_clipboard(&key(code));
            act(|session| session.profile.tell(Notice::CodeCopied(code.to_string())));
        }
    }

    fn play_code(&self, code: &QString) {
        if let Some(code) = from_key::<DealCode>(code) {
            act(|session| session.request(Request::Tiles(Setup::from_code(code))));
        }
    }

    fn choose_difficulty(&self, difficulty: &QString) {
        if let Some(difficulty) = from_key(difficulty) {
            act(|session| session.choose_difficulty(difficulty));
        }
    }

    /// No map is the rectangle.
    fn choose_map(&self, map: &QString) {
        act(|session| session.choose_map(from_key(map)));
    }

    fn play_free(&self, layout: &QString, shift: &QString) {
        let layout = LayoutChoice::named(&String::from(layout));
        act(|session| session.play_free(layout, from_key(shift).unwrap_or_default()));
    }

    fn play_board_file(&self, file: &QUrl, shift: &QString) {
        act(|session| session.play_board_file(&local_path(file), from_key(shift).unwrap_or_default()));
    }

    fn play_journey(&self, level: i32) {
        act(|session| session.revisit_journey(level.unsigned_abs()));
    }
}

//! The tile game at one seat: its counters, what can be done now, and its commands.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QList, QString, QStringList};

use crate::ui::convert::{from_key, int, ints, key, seat, seconds, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{change_settings, play_at_seat, send};
use crate::ui::platform;
use lianliankan_core::events::{Event, Notice, SeatEvent};
use lianliankan_core::games::SeatInput;
use lianliankan_core::profile::Twist;
use lianliankan_core::rules::board::Mark;
use lianliankan_core::rules::tile_game::{self, Command, Ending, Outlook, Source, Splits};
use lianliankan_core::session::Session;
use qobject::{Lamp, Phase};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[qenum(TileGame)]
    enum Phase {
        Playing,
        BetweenLevels,
        Won,
        TimeUp,
        NoMoves,
        GoalMissed,
    }

    #[qenum(TileGame)]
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
        #[qproperty(i32, seat, READ, WRITE = set_seat, NOTIFY = changed)]
        #[qproperty(bool, is_on_show, READ, NOTIFY = changed)]
        #[qproperty(QString, deal, READ, NOTIFY = changed)]
        #[qproperty(QString, mode, READ, NOTIFY = changed)]
        #[qproperty(QString, difficulty, READ, NOTIFY = changed)]
        #[qproperty(QString, shift, READ, NOTIFY = changed)]
        #[qproperty(QString, code, READ, NOTIFY = changed)]
        #[qproperty(QString, day, READ, NOTIFY = changed)]
        #[qproperty(QString, map, READ, NOTIFY = changed)]
        #[qproperty(bool, has_own_map, READ, NOTIFY = changed)]
        #[qproperty(QStringList, new_twists, READ, NOTIFY = changed)]
        #[qproperty(bool, single_board, READ, NOTIFY = changed)]
        #[qproperty(i32, level, READ, NOTIFY = changed)]
        #[qproperty(i32, last_level, READ, NOTIFY = changed)]
        #[qproperty(i32, score, READ, NOTIFY = changed)]
        #[qproperty(i32, hints, READ, NOTIFY = changed)]
        #[qproperty(i32, shuffles, READ, NOTIFY = changed)]
        #[qproperty(QStringList, props, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, prop_counts, READ, NOTIFY = changed)]
        #[qproperty(QStringList, usable_props, READ, NOTIFY = changed)]
        #[qproperty(bool, is_aiming, READ, NOTIFY = changed)]
        #[qproperty(i32, pairs_left, READ, NOTIFY = changed)]
        #[qproperty(Phase, phase, READ, NOTIFY = changed)]
        #[qproperty(Lamp, lamp, READ, NOTIFY = changed)]
        #[qproperty(bool, dead_end, READ, NOTIFY = changed)]
        #[qproperty(bool, hidden, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, bonus_counts, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, bonus_points, READ, NOTIFY = changed)]
        #[qproperty(i32, best_seconds, READ, NOTIFY = changed)]
        #[qproperty(bool, is_best_time, READ, NOTIFY = changed)]
        #[qproperty(QString, new_shift, READ, NOTIFY = changed)]
        #[qproperty(i32, stars, READ, NOTIFY = changed)]
        #[qproperty(i32, longest_combo, READ, NOTIFY = changed)]
        #[qproperty(i32, seconds_to_beat, READ, NOTIFY = changed)]
        #[qproperty(bool, had_help, READ, NOTIFY = changed)]
        #[qproperty(i32, undo_cost, READ, NOTIFY = changed)]
        #[qproperty(bool, can_shuffle, READ, NOTIFY = changed)]
        #[qproperty(bool, can_go_back, READ, NOTIFY = changed)]
        #[qproperty(bool, can_rewind, READ, NOTIFY = changed)]
        #[qproperty(bool, can_restart, READ, NOTIFY = changed)]
        #[qproperty(bool, can_review, READ, NOTIFY = changed)]
        #[qproperty(bool, is_relaxed, READ, NOTIFY = changed)]
        #[qproperty(bool, is_unstarted, READ, NOTIFY = changed)]
        #[qproperty(i32, cleared_level, READ, NOTIFY = changed)]
        #[qproperty(bool, offers_hint, READ, NOTIFY = changed)]
        #[qproperty(bool, can_count_pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, open_pairs, READ, NOTIFY = changed)]
        #[qproperty(QString, pace_code, READ, NOTIFY = changed)]
        #[qproperty(QString, trail_level, READ, NOTIFY = changed)]
        #[qproperty(QString, goal, READ, NOTIFY = changed)]
        #[qproperty(i32, goal_count, READ, NOTIFY = changed)]
        #[qproperty(i32, matches_left, READ, NOTIFY = changed)]
        #[qproperty(i32, marked, READ, NOTIFY = changed)]
        #[qproperty(i32, marked_left, READ, NOTIFY = changed)]
        #[qproperty(bool, has_obstacles, READ, NOTIFY = changed)]
        #[qproperty(i32, keys_left, READ, NOTIFY = changed)]
        #[qproperty(i32, star_seconds, READ, NOTIFY = changed)]
        #[qproperty(QString, unlocked_look, READ, NOTIFY = changed)]
        type TileGame = super::TileGameRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_seat(self: Pin<&mut Self>, seat: i32);

        #[qinvokable]
        fn shuffle(&self);
        #[qinvokable]
        fn use_prop(&self, prop: &QString);
        #[qinvokable]
        fn note_twist_explained(&self, twist: &QString);
        #[qinvokable]
        fn rewind(&self);
        #[qinvokable]
        fn next_level(&self);
        #[qinvokable]
        fn copy_code(&self);
        #[qinvokable]
        fn copy_result(&self, line: &QString);
    }

    impl cxx_qt::Initialize for TileGame {}
}

#[derive(Default, PartialEq)]
pub struct TileGameRust {
    seat: i32,
    is_on_show: bool,
    /// An identifier that differs for every board that is dealt.
    deal: QString,
    mode: QString,
    difficulty: QString,
    shift: QString,
    code: QString,
    day: QString,
    /// The map's name, if the map is built in.
    map: QString,
    has_own_map: bool,
    /// The twists on the current board that have not been explained yet.
    new_twists: QStringList,
    single_board: bool,
    level: i32,
    /// The number of the last level, or 0 when the levels never end.
    last_level: i32,
    score: i32,
    /// The hints left. Here and in `shuffles`, -1 means unlimited.
    hints: i32,
    shuffles: i32,
    /// The props that can be earned in this mode.
    props: QStringList,
    prop_counts: QList<i32>,
    usable_props: QStringList,
    is_aiming: bool,
    pairs_left: i32,
    phase: Phase,
    lamp: Lamp,
    dead_end: bool,
    hidden: bool,
    /// The seconds, hints and shuffles left on the level just cleared, followed by the level's number.
    bonus_counts: QList<i32>,
    bonus_points: QList<i32>,
    best_seconds: i32,
    is_best_time: bool,
    /// The next level's shift, which is set only between levels and only if the shift changes.
    new_shift: QString,
    stars: i32,
    longest_combo: i32,
    seconds_to_beat: i32,
    had_help: bool,
    undo_cost: i32,
    can_shuffle: bool,
    can_go_back: bool,
    can_rewind: bool,
    can_restart: bool,
    can_review: bool,
    is_relaxed: bool,
    /// Whether the board has had neither time nor a move.
    is_unstarted: bool,
    /// The level that has been cleared, until the next one is started, and otherwise 0.
    cleared_level: i32,
    offers_hint: bool,
    can_count_pairs: bool,
    /// The word that carries the pace of a cleared single board in Copy Result.
    pace_code: QString,
    /// The level's name, such as `3-2`, if it is on one of the Journey's trails.
    trail_level: QString,
    /// `clear`, `rescue` or `chain`.
    goal: QString,
    /// The matches that a Rescue allows, or the combo that a Chain asks for.
    goal_count: i32,
    matches_left: i32,
    /// The number of tiles to rescue, in all.
    marked: i32,
    marked_left: i32,
    /// Whether the board was dealt with any obstacle. This stays true when the last has gone.
    has_obstacles: bool,
    keys_left: i32,
    /// The longest time that still earns the third star, or 0 with no countdown.
    star_seconds: i32,
    /// The tile back or cloth that this level's stars have unlocked, if any.
    unlocked_look: QString,
    /// The number of pairs that can be taken now, or -1 if it is not to be shown.
    open_pairs: i32,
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

impl Snapshot for TileGameRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::Seat(_, SeatEvent::Selected | SeatEvent::Pointed | SeatEvent::Ticked { .. }) => false,
            Event::Seat(index, _) => int(*index) == self.seat,
            _ => matches!(event, Event::Changed(_)),
        }
    }

    fn read(&self, session: &Session) -> TileGameRust {
        let Some(seat) = seat(session, self.seat) else {
            return TileGameRust { seat: self.seat, open_pairs: -1, ..TileGameRust::default() };
        };
        let game = &seat.game;
        let setup = game.setup();
        let best_ms = session.profile().progress.best_ms(game);
        let settings = &session.profile().settings;
        let is_unexplained = |twist: &Twist| !settings.known_twists.contains(twist);
        let shows_open_pairs = settings.show_open_pairs && seat.can_count_pairs();
        let has_pace = setup.mode.is_single_board() && game.phase() == tile_game::Phase::Over(Ending::Victory);
        let bonus = || game.bonus().into_iter().flat_map(|bonus| bonus.lines());
        TileGameRust {
            seat: self.seat,
            is_on_show: seat.is_on_show(),
            deal: format!("{}-{}", game.id(), game.level()).into(),
            mode: key(setup.mode),
            difficulty: key(setup.difficulty),
            shift: key(game.shift()),
            code: match setup.puzzle {
                _ if !seat.is_on_show() || game.is_covered() => QString::default(),
                Some(code) => key(code),
                None => key(game.code()),
            },
            day: key(setup.day),
            map: key(game.level_setup().map()),
            has_own_map: matches!(setup.source, Source::OwnMap(_)),
            new_twists: strings(seat.twists().into_iter().filter(is_unexplained).map(key)),
            props: strings(game.props().iter().map(key)),
            prop_counts: ints(game.props().iter().map(|&prop| game.in_hand(prop).map_or(-1, int))),
            usable_props: strings(game.props().iter().filter(|&&prop| seat.can_use(prop)).map(key)),
            is_aiming: seat.pointer.is_aiming,
            can_go_back: game.can_go_back(),
            single_board: setup.mode.is_single_board(),
            level: int(game.level()),
            last_level: game.last_level().map_or(0, int),
            score: int(game.score()),
            hints: game.hints().map_or(-1, int),
            shuffles: game.shuffles().map_or(-1, int),
            pairs_left: int(game.pairs_left()),
            phase: match game.phase() {
                tile_game::Phase::Playing if game.is_covered() => Phase::BetweenLevels,
                tile_game::Phase::Playing => Phase::Playing,
                tile_game::Phase::BetweenLevels => Phase::BetweenLevels,
                tile_game::Phase::Over(Ending::Victory) => Phase::Won,
                tile_game::Phase::Over(Ending::TimeUp) => Phase::TimeUp,
                tile_game::Phase::Over(Ending::NoMoves) => Phase::NoMoves,
                tile_game::Phase::Over(Ending::GoalMissed) => Phase::GoalMissed,
            },
            lamp: match game.outlook() {
                _ if !(seat.has_lamp() && settings.lamp) => Lamp::Off,
                None => Lamp::Thinking,
                Some(Outlook::Winnable) => Lamp::Winnable,
                Some(Outlook::Lost) => Lamp::Lost,
                Some(Outlook::Unsure) => Lamp::Unsure,
            },
            dead_end: game.phase() == tile_game::Phase::Playing && game.is_dead_end(),
            hidden: seat.is_hidden(),
            bonus_counts: ints(bonus().map(|line| int(line.count))),
            bonus_points: ints(bonus().map(|line| int(line.points))),
            best_seconds: seconds(best_ms),
            // Another running copy of the game may know that the board was seen before.
            is_best_time: seat.set_best_time && best_ms == Some(game.clock().spent_ms),
            new_shift: key(game.new_shift()),
            stars: game.stars().into(),
            longest_combo: int(game.combo().longest()),
            seconds_to_beat: setup.seconds_to_beat.map_or(-1, int),
            had_help: game.had_help(),
            undo_cost: int(game.undo_cost()),
            can_shuffle: seat.can(Command::Shuffle),
            can_rewind: seat.can(Command::Rewind),
            can_restart: seat.can_restart(),
            can_review: seat.can_review(),
            is_relaxed: setup.relaxed,
            is_unstarted: game.clock().spent_ms == 0 && game.record().entry_count() == 0,
            cleared_level: game.cleared_level().map_or(0, int),
            offers_hint: seat.offers_hint(),
            can_count_pairs: seat.can_count_pairs(),
            pace_code: if has_pace { key(Splits::of(&game.timeline())) } else { QString::default() },
            trail_level: key(setup.trail_level().map(|level| level.name)),
            goal: game.goal().name().into(),
            goal_count: int(game.goal().count()),
            matches_left: game.matches_left().map_or(0, int),
            marked: int(game.marked_cells().len()),
            marked_left: int(game.marked_left()),
            has_obstacles: Mark::OBSTACLES.into_iter().any(|mark| game.dealt().cells_of(mark).next().is_some()),
            keys_left: int(game.board().cells_of(Mark::Key).count()),
            star_seconds: setup.star_seconds_on(game.level()).map_or(0, int),
            unlocked_look: key(seat.unlocked_look),
            open_pairs: if shows_open_pairs { int(game.board().removable_pairs().len()) } else { -1 },
        }
    }
}

show_snapshot!(qobject::TileGame);

impl qobject::TileGame {
    fn set_seat(mut self: Pin<&mut Self>, seat: i32) {
        self.as_mut().rust_mut().seat = seat;
        self.refresh();
    }

    fn shuffle(&self) {
        play_at_seat(self.seat, SeatInput::Play(Command::Shuffle));
    }

    fn use_prop(&self, prop: &QString) {
        if let Some(prop) = from_key(prop) {
            play_at_seat(self.seat, SeatInput::Use(prop));
        }
    }

    fn note_twist_explained(&self, twist: &QString) {
        if let Some(twist) = from_key::<Twist>(twist) {
            change_settings(move |settings| _ = settings.known_twists.insert(twist));
        }
    }

    fn rewind(&self) {
        play_at_seat(self.seat, SeatInput::Play(Command::Rewind));
    }

    fn next_level(&self) {
        play_at_seat(self.seat, SeatInput::Play(Command::NextLevel));
    }

    fn copy_result(&self, line: &QString) {
        platform::copy_to_clipboard(line);
        send(|_| vec![Notice::ResultCopied.into()]);
    }

    fn copy_code(&self) {
        platform::copy_to_clipboard(&self.code);
        send(|_| vec![Notice::CodeCopied(self.code.to_string()).into()]);
    }
}

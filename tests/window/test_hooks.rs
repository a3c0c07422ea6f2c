//! These hooks do and read what the window tests cannot as a player. They are no part of the shipped program.

use std::cell::RefCell;
use std::path::PathBuf;
use std::{env, fs};

use cxx_qt_lib::{QList, QPointF, QString, QStringList, QUrl, QVariant};

use lianliankan::internals::convert::{intersection, nowhere, path_text, point, points, strings};
use lianliankan::internals::{clipboard_text, live_session, start_qt};
use lianliankan_core::events::{Events, OWN_SEAT};
use lianliankan_core::games::five_snake::{self, FiveSnake, StoredGame};
use lianliankan_core::games::room::{self, RoomGame};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{self, Context, Controller, DefaultStart, Game, Start, fresh_id};
use lianliankan_core::profile::{Progress, PuzzleHistory, Stop};
use lianliankan_core::rules::board::{Cell, Pair, Verdict, solve};
use lianliankan_core::rules::five_snake::{Opponent, Stone, Turn, choose_move};
use lianliankan_core::rules::puzzle::PuzzleCode;
use lianliankan_core::rules::round::Kind;
use lianliankan_core::rules::tile_game::{Setup, TileGame, TileMode};
use lianliankan_core::storage::{Folders, write_bytes};

use crate::{other_players, twins};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<cxx_qt_lib::QVariant>;
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;

        include!("lianliankan-window-tests/quick_test.h");
        #[cxx_name = "runQuickTests"]
        fn run_quick_test_main(arguments: &QStringList) -> i32;
        #[cxx_name = "warningCount"]
        fn warning_count() -> i32;
        #[cxx_name = "dropOnWindow"]
        fn drop_on_window(file: &QUrl);
        #[cxx_name = "clickWindow"]
        fn click_window(places: &QList_QVariant, gap_ms: i32);
        #[cxx_name = "captureWindow"]
        fn capture_window(file: &QString);

        include!("lianliankan-window-tests/pseudo_locale.h");
        #[cxx_name = "usePseudoLocale"]
        fn set_pseudo_locale(is_used: bool);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        type TestHooks = super::TestHooksRust;

        /// Starts the session again: on empty folders with `forget`, and otherwise on what it has stored.
        #[qinvokable]
        fn restart(&self, forget: bool);
        /// Starts a game with a repeatable deal, which still sets records as if it had no seed.
        #[qinvokable]
        fn start(&self, mode: &QString, difficulty: &QString, seed: i32);
        /// Starts a Journey level such as `3` or `3-2` with a repeatable deal, whether or not it is open.
        #[qinvokable]
        fn start_level(&self, level: &QString, seed: i32);
        /// Gives each of the first so many levels of the Journey's route these stars.
        #[qinvokable]
        fn earn_stars(&self, levels: i32, stars: i32);
        /// Notes a first try at a puzzle of the grade that suits the rating.
        #[qinvokable]
        fn rate_puzzle(&self, is_solved: bool);
        /// Returns a pair after which the player's board is lost, or an empty list.
        #[qinvokable]
        fn losing_pair(&self) -> QList_QVariant;
        /// Waits until everything that has been stored is on disk.
        #[qinvokable]
        fn wait_for_writes(&self);
        /// Makes every text as long as a translation may be. Call it after the language has been set.
        #[qinvokable]
        fn use_pseudo_locale(&self, is_used: bool);
        /// Offers the lesson, as a plain start does.
        #[qinvokable]
        fn offer_lesson(&self);
        #[qinvokable]
        fn modes(&self) -> QStringList;
        /// Makes a computer player join a room for one round.
        #[qinvokable]
        fn send_guest(&self, address: &QString, code: &QString, name: &QString);
        /// Makes a computer player host two seats for one round, and returns the room's address.
        #[qinvokable]
        fn open_room(&self, code: &QString) -> QString;
        /// Makes a person join a room, and only watch.
        #[qinvokable]
        fn send_watcher(&self, address: &QString, code: &QString, name: &QString);
        /// Makes the last watcher say a phrase.
        #[qinvokable]
        fn say_as_guest(&self, phrase: i32);
        /// Returns the address of a room whose round is under way.
        #[qinvokable]
        fn open_busy_room(&self, code: &QString, is_together: bool) -> QString;
        /// Returns the invite of a room behind this relay.
        #[qinvokable]
        fn open_internet_room(&self, relay: &QString) -> QString;
        #[qinvokable]
        fn set_relay_up(&self, is_up: bool);
        #[qinvokable]
        fn pass(&self, ms: i32);
        /// Returns the board that the rules hold for the player's seat, as JSON rows.
        #[qinvokable]
        fn board(&self) -> QString;
        #[qinvokable]
        fn winning_pair_at(&self, seat: i32) -> QList_QVariant;
        /// Returns the cells of every removable pair in one flat list, two for each pair.
        #[qinvokable]
        fn removable_pairs(&self) -> QList_QVariant;
        #[qinvokable]
        fn strong_stone(&self) -> QPointF;
        #[qinvokable]
        fn fixture(&self, name: &QString) -> QUrl;
        #[qinvokable]
        fn add_own_map(&self, name: &QString, text: &QString);
        #[qinvokable]
        fn variable(&self, name: &QString) -> QString;
        #[qinvokable]
        fn warnings(&self) -> i32;
        #[qinvokable]
        fn clipboard(&self) -> QString;
        #[qinvokable]
        fn drop_file(&self, file: &QUrl);
        /// Clicks these places of the window, with so many milliseconds from one press to the next.
        #[qinvokable]
        fn click_quickly(&self, places: &QList_QVariant, gap_ms: i32);
        #[qinvokable]
        fn capture(&self, file: &QString);
        #[qinvokable]
        fn resident_kib(&self) -> i32;
    }
}

#[derive(Default)]
pub struct TestHooksRust;

thread_local! {
    static SCRATCH: RefCell<PathBuf> = RefCell::default();
}

/// Runs Qt Quick Test with these arguments. Stored files go below `scratch`, where the fixtures lie.
pub fn run_quick_tests(scratch: PathBuf, arguments: Vec<String>) -> i32 {
    SCRATCH.set(scratch);
    let _application = start_qt();
    cxx_qt::init_crate!(lianliankan_window_tests);
    cxx_qt::init_qml_module!("LianliankanTest");
    // Qt Test sets environment variables as it starts, and ALSA must not be reading them on its thread.
    empty_silent_home();
    open_session();
    let status = qobject::run_quick_test_main(&strings(arguments));
    live_session::close();
    status
}

fn open_session() {
    let modes = [games::modes(), vec![twins::MODE]].concat();
    live_session::open(modes, folders(), Box::new(other_players::network()), live_session::Launch::default());
}

/// This start makes a seeded game of Duel, Together or Five & Snake count for the records.
struct Ranked(DefaultStart);

impl Start for Ranked {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        for (mode, kind) in [(room::DUEL, Kind::Duel), (room::TOGETHER, Kind::Together)] {
            if self.0.mode == mode {
                return Some(Box::new(RoomGame::in_ranked_lobby(kind, self.0.seed?, context)));
            }
        }
        let game = self.0.game(on_show, context)?;
        let rules = game.of_kind::<FiveSnake>().map(|five| five.game.rules.clone());
        Some(
            rules.map_or(game, |rules| {
                FiveSnake::open(StoredGame { id: fresh_id(), known: false, played_ms: 0, rules })
            }),
        )
    }
}

fn game_at<T>(seat: usize, look: impl FnOnce(&TileGame) -> T) -> Option<T> {
    live_session::read(|session| session.seat(seat).map(|seat| look(&seat.game)))
}

fn home() -> PathBuf {
    SCRATCH.with_borrow(|scratch| scratch.join("home"))
}

/// Empties the home folder, and stores settings that give each room a free port and turn the sound off. With sound on, a
/// message about the missing device would get among those that the tests expect.
fn empty_silent_home() {
    fs::remove_dir_all(home()).ok();
    write_bytes(&folders().settings(), br#"{"volume": 0, "room_address": "127.0.0.1:0"}"#)
        .expect("the scratch folder can be written");
}

fn folders() -> Folders {
    Folders::under(&home().join("config"), &home().join("data"))
}

fn cells(pairs: impl IntoIterator<Item = Pair>) -> QList<QVariant> {
    points(pairs.into_iter().flatten().map(|Cell { row, column }| point(column, row)))
}

impl qobject::TestHooks {
    fn restart(&self, forget: bool) {
        live_session::close();
        if forget {
            empty_silent_home();
            other_players::forget_all();
        }
        open_session();
        live_session::send(|_| Events::new());
    }

    fn start(&self, mode: &QString, difficulty: &QString, seed: i32) {
        let seed = seed.unsigned_abs().into();
        let name = String::from(mode);
        let difficulty = String::from(difficulty).parse().unwrap_or_default();
        live_session::send(|session| match (name.parse(), session.mode_named(&name)) {
            (Ok(mode), _) if !matches!(mode, TileMode::Duel | TileMode::Together | TileMode::Puzzle) => {
                session.start(&TileStart::Setup(Setup::new(mode, difficulty, seed)))
            }
            (_, mode) => {
                session.start(&Ranked(DefaultStart { mode: mode.expect("it is registered"), seed: Some(seed) }))
            }
        });
    }

    fn start_level(&self, level: &QString, seed: i32) {
        let stop: Stop = String::from(level).parse().expect("the name of a level");
        let setup = stop.setup(seed.unsigned_abs().into()).expect("there is such a level");
        live_session::send(|session| session.start(&TileStart::Setup(setup)));
    }

    fn earn_stars(&self, levels: i32, stars: i32) {
        let earn = move |progress: &mut Progress| {
            for stop in Stop::all().into_iter().take(levels.unsigned_abs() as usize) {
                progress.journey.note_won(stop, stars as u8, Some(100_000));
            }
        };
        live_session::send(|session| session.change_profile(|profile| profile.change_progress(earn)));
    }

    fn rate_puzzle(&self, is_solved: bool) {
        let history = live_session::read(|session| session.profile().puzzles.clone());
        let code = PuzzleCode { grade: history.rating.next_grade(), seed: history.tried.into() };
        let note = move |history: &mut PuzzleHistory| history.note_try(code, is_solved);
        live_session::send(|session| session.change_profile(|profile| profile.change_puzzles(note)));
    }

    fn losing_pair(&self) -> QList<QVariant> {
        let loses = |game: &TileGame, pair| {
            let mut board = game.board().clone();
            board.remove(pair, game.shift());
            solve(&board, game.shift(), 20_000, &|| false) == Verdict::Lost
        };
        cells(
            game_at(OWN_SEAT, |game| game.board().removable_pairs().into_iter().find(|&pair| loses(game, pair)))
                .flatten(),
        )
    }

    fn wait_for_writes(&self) {
        live_session::send(|session| session.wait_for_writes());
    }

    fn use_pseudo_locale(&self, is_used: bool) {
        qobject::set_pseudo_locale(is_used);
    }

    fn offer_lesson(&self) {
        live_session::send(|session| session.offer_lesson(true));
    }

    fn modes(&self) -> QStringList {
        strings(games::modes().iter().map(|mode| mode.name))
    }

    fn send_guest(&self, address: &QString, code: &QString, name: &QString) {
        other_players::send_guest(&address.to_string(), &code.to_string(), &name.to_string());
    }

    fn send_watcher(&self, address: &QString, code: &QString, name: &QString) {
        other_players::send_watcher(&address.to_string(), &code.to_string(), &name.to_string());
    }

    fn say_as_guest(&self, phrase: i32) {
        other_players::say_as_watcher(phrase as u8);
    }

    fn open_room(&self, code: &QString) -> QString {
        other_players::open_room(&code.to_string()).into()
    }

    fn open_busy_room(&self, code: &QString, is_together: bool) -> QString {
        other_players::open_busy_room(&code.to_string(), if is_together { Kind::Together } else { Kind::Duel }).into()
    }

    fn open_internet_room(&self, relay: &QString) -> QString {
        other_players::open_internet_room(&relay.to_string()).into()
    }

    fn set_relay_up(&self, is_up: bool) {
        other_players::network().set_relay_up(is_up);
    }

    fn pass(&self, ms: i32) {
        live_session::send(|session| session.pass(ms.unsigned_abs().into()));
    }

    fn board(&self) -> QString {
        serde_json::json!(game_at(OWN_SEAT, |game| game.board().to_rows())).to_string().into()
    }

    fn winning_pair_at(&self, seat: i32) -> QList<QVariant> {
        cells(game_at(seat.unsigned_abs() as usize, TileGame::winning_pair).flatten())
    }

    fn removable_pairs(&self) -> QList<QVariant> {
        cells(game_at(OWN_SEAT, |game| game.board().removable_pairs()).unwrap_or_default())
    }

    fn strong_stone(&self) -> QPointF {
        let board = live_session::read(|session| {
            Some(session.game_of(five_snake::MODE)?.of_kind::<FiveSnake>()?.game.rules.board().clone())
        });
        let turn = board.map(|board| Turn { board, stone: Stone::Black, opponent: Opponent::Master, seed: 1 });
        turn.and_then(|turn| choose_move(&turn, 20_000, &|| false)).map_or_else(nowhere, intersection)
    }

    fn fixture(&self, name: &QString) -> QUrl {
        QUrl::from_local_file(&path_text(&SCRATCH.with_borrow(|scratch| scratch.join(String::from(name)))))
    }

    fn add_own_map(&self, name: &QString, text: &QString) {
        let path = folders().maps().join(String::from(name));
        write_bytes(&path, String::from(text).as_bytes()).expect("the scratch folder can be written");
    }

    fn variable(&self, name: &QString) -> QString {
        env::var(String::from(name)).unwrap_or_default().into()
    }

    fn warnings(&self) -> i32 {
        qobject::warning_count()
    }

    fn clipboard(&self) -> QString {
        clipboard_text()
    }

    fn drop_file(&self, file: &QUrl) {
        qobject::drop_on_window(file);
    }

    fn click_quickly(&self, places: &QList<QVariant>, gap_ms: i32) {
        qobject::click_window(places, gap_ms);
    }

    fn capture(&self, file: &QString) {
        qobject::capture_window(file);
    }

    fn resident_kib(&self) -> i32 {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or_default()
    }
}

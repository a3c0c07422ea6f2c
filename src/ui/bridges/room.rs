//! The room on show: its stage, its options and those who watch.

use cxx_qt_lib::{QList, QString, QStringList};

use crate::ui::convert::{int, ints, key, room_game, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{edit_room, play_in_room, read};
use crate::ui::words;
use lianliankan_core::events::{Event, RoomEvent};
use lianliankan_core::games::RoomInput;
use lianliankan_core::games::room::{RoomGame, Stage};
use lianliankan_core::rules::round::{Edit, Kind, Member, Round, RoundMap};
use lianliankan_core::session::Session;
use qobject::RoomStage;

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

    #[qenum(Room)]
    enum RoomStage {
        Lobby,
        Joining,
        Countdown,
        Playing,
        Result,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(RoomStage, stage, READ, NOTIFY = changed)]
        #[qproperty(i32, countdown, READ, NOTIFY = changed)]
        #[qproperty(i32, seat_count, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, ranking, READ, NOTIFY = changed)]
        #[qproperty(i32, round, READ, NOTIFY = changed)]
        #[qproperty(bool, is_together, READ, NOTIFY = changed)]
        #[qproperty(bool, teams, READ, NOTIFY = changed)]
        #[qproperty(bool, props, READ, NOTIFY = changed)]
        #[qproperty(QString, map, READ, NOTIFY = changed)]
        #[qproperty(bool, has_own_map, READ, NOTIFY = changed)]
        #[qproperty(QString, own_map_name, READ, NOTIFY = changed)]
        #[qproperty(bool, can_start, READ, NOTIFY = changed)]
        #[qproperty(bool, has_winner, READ, NOTIFY = changed)]
        #[qproperty(bool, has_result, READ, NOTIFY = changed)]
        #[qproperty(bool, is_on_winning_side, READ, NOTIFY = changed)]
        #[qproperty(bool, is_cleared, READ, NOTIFY = changed)]
        #[qproperty(i32, run, READ, NOTIFY = changed)]
        #[qproperty(i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, last_matcher, READ, NOTIFY = changed)]
        #[qproperty(bool, shares_window, READ, NOTIFY = changed)]
        #[qproperty(bool, is_full, READ, NOTIFY = changed)]
        #[qproperty(bool, is_host, READ, NOTIFY = changed)]
        #[qproperty(bool, is_live, READ, NOTIFY = changed)]
        #[qproperty(bool, is_cut_off, READ, NOTIFY = changed)]
        #[qproperty(bool, is_warned, READ, NOTIFY = changed)]
        #[qproperty(bool, is_watching, READ, NOTIFY = changed)]
        #[qproperty(bool, has_seat, READ, NOTIFY = changed)]
        #[qproperty(bool, is_ready, READ, NOTIFY = changed)]
        #[qproperty(bool, can_watch, READ, NOTIFY = changed)]
        #[qproperty(QStringList, watchers, READ, NOTIFY = changed)]
        #[qproperty(i32, own_watcher, READ, NOTIFY = changed)]
        #[qproperty(QStringList, phrases, READ, NOTIFY = changed)]
        #[qproperty(QString, suggested_level, READ, NOTIFY = changed)]
        #[qproperty(bool, has_suggested_level, READ, NOTIFY = changed)]
        #[qproperty(QString, error, READ, NOTIFY = changed)]
        type Room = super::RoomRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// A round begins when every person with a seat is ready.
        #[qinvokable]
        fn set_ready(&self, ready: bool);
        #[qinvokable]
        fn sit(&self, seated: bool);
        #[qinvokable]
        fn show_lobby(&self);
        #[qinvokable]
        fn add_rival(&self);
        #[qinvokable]
        fn add_keyboard_player(&self);
        #[qinvokable]
        fn remove_watcher(&self, index: i32);
        #[qinvokable]
        fn set_together(&self, is_together: bool);
        #[qinvokable]
        fn set_teams(&self, teams: bool);
        #[qinvokable]
        fn set_props(&self, props: bool);
        /// Takes a size, a built-in map, the file of an own map, or an empty name for a new map each round.
        #[qinvokable]
        fn set_map(&self, name: &QString);
        #[qinvokable]
        fn use_suggested_level(&self);
        #[qinvokable]
        fn aim_at_next(&self);
        #[qinvokable]
        fn rename(&self, name: &QString);
        #[qinvokable]
        fn choose_face(&self, face: i32);
        #[qinvokable]
        fn say(&self, phrase: i32);
        #[qinvokable]
        fn leave(&self);
    }

    impl cxx_qt::Initialize for Room {}
}

#[derive(Default, PartialEq)]
pub struct RoomRust {
    stage: RoomStage,
    countdown: i32,
    seat_count: i32,
    /// The seats in the order of the standings.
    ranking: QList<i32>,
    round: i32,
    is_together: bool,
    teams: bool,
    props: bool,
    /// The map's name. It is empty for a map of the host's own and, in the lobby, for a new map each round.
    map: QString,
    has_own_map: bool,
    /// The file of that map, which only the host knows.
    own_map_name: QString,
    can_start: bool,
    has_winner: bool,
    /// Whether the round can enter the player's record.
    has_result: bool,
    is_on_winning_side: bool,
    /// Whether the shared board has been cleared.
    is_cleared: bool,
    /// The shared boards that have been cleared in a row, with the one on show if it is cleared.
    run: i32,
    /// The time that the round has taken.
    seconds: i32,
    /// The seat that made the last match, or -1.
    last_matcher: i32,
    /// Whether a second person plays at this window.
    shares_window: bool,
    is_full: bool,
    is_host: bool,
    is_live: bool,
    is_cut_off: bool,
    /// Whether an attack lands on the player within a second.
    is_warned: bool,
    is_watching: bool,
    /// Whether the player has a seat for the next round.
    has_seat: bool,
    is_ready: bool,
    can_watch: bool,
    watchers: QStringList,
    /// The player's index among the watchers, or -1.
    own_watcher: i32,
    phrases: QStringList,
    suggested_level: QString,
    has_suggested_level: bool,
    error: QString,
}

impl Default for RoomStage {
    fn default() -> RoomStage {
        RoomStage::Lobby
    }
}

impl Snapshot for RoomRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Room(RoomEvent::Changed) | Event::Changed(_))
    }

    fn read(&self, session: &Session) -> RoomRust {
        let Some(game) = room_game(session) else { return RoomRust::default() };
        let room = game.room();
        let state = room.state();
        let lineup = &state.lineup;
        let (stage, countdown) = match game.stage() {
            Stage::Lobby => (RoomStage::Lobby, 0),
            Stage::Joining => (RoomStage::Joining, 0),
            Stage::Countdown(seconds) => (RoomStage::Countdown, int(seconds)),
            Stage::Playing => (RoomStage::Playing, 0),
            Stage::Result => (RoomStage::Result, 0),
        };
        let name_of = |member: &Member| if member.id == state.own_id { words::you() } else { words::member(member) };
        let suggested_level = session.profile().rooms.rating.suggested_level();
        RoomRust {
            stage,
            countdown,
            seat_count: int(game.seated().len()),
            ranking: ints(game.ranking().into_iter().map(int)),
            own_map_name: game.own_map_name.as_str().into(),
            can_start: lineup.can_start(),
            has_result: game.has_result(),
            is_on_winning_side: game.is_on_winning_side(),
            last_matcher: game.last_matcher().map_or(-1, int),
            shares_window: room.is_host() && game.seated().iter().any(|member| member.at_keyboard),
            is_full: lineup.is_full(),
            is_host: room.is_host(),
            is_live: room.is_live(),
            is_cut_off: room.is_cut_off(),
            is_warned: game.is_warned(),
            is_watching: game.is_watching(),
            has_seat: lineup.has_seat(state.own_id),
            is_ready: state.own_member().is_some_and(|own| own.ready),
            can_watch: lineup.can_take_watcher(),
            watchers: strings(lineup.watchers.iter().map(name_of)),
            own_watcher: lineup.watchers.iter().position(|member| member.id == state.own_id).map_or(-1, int),
            phrases: strings(words::phrases()),
            suggested_level: key(suggested_level),
            has_suggested_level: lineup.choices().rivals.iter().all(|&level| level == suggested_level),
            error: game.error.map(words::room_error).unwrap_or_default().into(),
            ..game.round().map_or_else(|| RoomRust::of_lobby(game), RoomRust::of_round)
        }
    }
}

impl RoomRust {
    /// Sets only the options of the next round.
    fn of_lobby(game: &RoomGame) -> RoomRust {
        let lineup = &game.room().state().lineup;
        RoomRust {
            is_together: lineup.kind == Kind::Together,
            teams: lineup.has_teams(),
            props: lineup.options.props,
            map: key(lineup.options.map.filter(|_| lineup.own_map.is_none())),
            has_own_map: lineup.own_map.is_some(),
            run: int(lineup.run),
            ..RoomRust::default()
        }
    }

    /// Sets only the round's options and its outcome.
    fn of_round(round: &Round) -> RoomRust {
        let config = round.config();
        let layout = if let RoundMap::BuiltIn(layout) = config.map { Some(layout) } else { None };
        RoomRust {
            round: int(config.number),
            is_together: config.kind == Kind::Together,
            teams: config.teams,
            props: config.props,
            map: key(layout),
            has_own_map: layout.is_none(),
            has_winner: round.winner().is_some(),
            is_cleared: round.is_cleared(),
            run: int(config.run.saturating_add(round.is_cleared().into())),
            seconds: int(round.ms() / 1000),
            ..RoomRust::default()
        }
    }
}

show_snapshot!(qobject::Room);

impl qobject::Room {
    fn set_ready(&self, ready: bool) {
        play_in_room(RoomInput::Ready(ready));
    }

    fn sit(&self, seated: bool) {
        play_in_room(RoomInput::Sit(seated));
    }

    fn show_lobby(&self) {
        play_in_room(RoomInput::ShowLobby);
    }

    fn add_rival(&self) {
        edit_room(Edit::AddRival);
    }

    fn add_keyboard_player(&self) {
        edit_room(Edit::AddKeyboardPlayer);
    }

    fn remove_watcher(&self, index: i32) {
        let id = read(|session| {
            let watchers = &room_game(session)?.room().state().lineup.watchers;
            Some(watchers.get(usize::try_from(index).ok()?)?.id)
        });
        if let Some(id) = id {
            edit_room(Edit::Remove(id));
        }
    }

    fn set_together(&self, is_together: bool) {
        edit_room(Edit::SetKind(if is_together { Kind::Together } else { Kind::Duel }));
    }

    fn set_teams(&self, teams: bool) {
        edit_room(Edit::SetTeams(teams));
    }

    fn set_props(&self, props: bool) {
        edit_room(Edit::SetProps(props));
    }

    fn set_map(&self, name: &QString) {
        play_in_room(RoomInput::ChooseMap(name.into()));
    }

    fn use_suggested_level(&self) {
        edit_room(Edit::SetAllLevels(read(|session| session.profile().rooms.rating.suggested_level())));
    }

    fn aim_at_next(&self) {
        play_in_room(RoomInput::Aim(None));
    }

    fn rename(&self, name: &QString) {
        play_in_room(RoomInput::Rename(name.into()));
    }

    fn choose_face(&self, face: i32) {
        play_in_room(RoomInput::ChooseFace(face.try_into().unwrap_or_default()));
    }

    fn say(&self, phrase: i32) {
        play_in_room(RoomInput::Say(phrase.try_into().unwrap_or(u8::MAX)));
    }

    fn leave(&self) {
        play_in_room(RoomInput::Leave);
    }
}

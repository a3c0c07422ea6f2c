//! The duel on show: its stage, its options and its room.

use cxx_qt_lib::{QList, QString, QStringList};

use crate::ui::convert::{from_key, int, ints, key, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{change_settings, play_duel};
use crate::ui::words;
use lianliankan_core::events::{DuelEvent, Event};
use lianliankan_core::games::DuelInput;
use lianliankan_core::games::duel::{self, Duel};
use lianliankan_core::profile::clean_name;
use lianliankan_core::room::Invitation;
use lianliankan_core::rules::duel::{Edit, Options};
use lianliankan_core::session::Session;
use qobject::DuelStage;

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

    #[qenum(Duel)]
    enum DuelStage {
        Lobby,
        Joining,
        Countdown,
        Racing,
        Result,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(DuelStage, stage, READ, NOTIFY = changed)]
        #[qproperty(i32, countdown, READ, NOTIFY = changed)]
        #[qproperty(i32, seat_count, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, ranking, READ, NOTIFY = changed)]
        #[qproperty(i32, round, READ, NOTIFY = changed)]
        #[qproperty(bool, teams, READ, NOTIFY = changed)]
        #[qproperty(bool, props, READ, NOTIFY = changed)]
        #[qproperty(QString, map, READ, NOTIFY = changed)]
        #[qproperty(bool, has_two_sides, READ, NOTIFY = changed)]
        #[qproperty(bool, has_winner, READ, NOTIFY = changed)]
        #[qproperty(bool, has_result, READ, NOTIFY = changed)]
        #[qproperty(bool, is_on_winning_side, READ, NOTIFY = changed)]
        #[qproperty(bool, is_full, READ, NOTIFY = changed)]
        #[qproperty(bool, is_host, READ, NOTIFY = changed)]
        #[qproperty(bool, is_live, READ, NOTIFY = changed)]
        #[qproperty(bool, is_cut_off, READ, NOTIFY = changed)]
        #[qproperty(bool, is_warned, READ, NOTIFY = changed)]
        #[qproperty(QStringList, addresses, READ, NOTIFY = changed)]
        #[qproperty(QString, code, READ, NOTIFY = changed)]
        #[qproperty(QString, trouble, READ, NOTIFY = changed)]
        #[qproperty(QStringList, found_names, READ, NOTIFY = changed)]
        #[qproperty(QStringList, found_addresses, READ, NOTIFY = changed)]
        type Duel = super::DuelRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// A round begins when every person is ready.
        #[qinvokable]
        fn set_ready(&self, ready: bool);
        #[qinvokable]
        fn show_lobby(&self);
        #[qinvokable]
        fn add_rival(&self);
        #[qinvokable]
        fn choose(&self, teams: bool, props: bool, map: &QString);
        #[qinvokable]
        fn aim_at_next(&self);
        #[qinvokable]
        fn rename(&self, name: &QString);
        #[qinvokable]
        fn host(&self);
        #[qinvokable]
        fn look_for_rooms(&self, is_looking: bool);
        #[qinvokable]
        fn join(&self, address: &QString, code: &QString);
        #[qinvokable]
        fn leave(&self);
    }

    impl cxx_qt::Initialize for Duel {}
}

#[derive(Default, PartialEq)]
pub struct DuelRust {
    stage: DuelStage,
    countdown: i32,
    seat_count: i32,
    /// The seats, winner first.
    ranking: QList<i32>,
    round: i32,
    teams: bool,
    props: bool,
    /// The map's name. In the lobby, an empty name means a new map each round.
    map: QString,
    has_two_sides: bool,
    has_winner: bool,
    /// Whether the round can enter the player's record.
    has_result: bool,
    is_on_winning_side: bool,
    is_full: bool,
    is_host: bool,
    is_live: bool,
    is_cut_off: bool,
    /// Whether an attack lands on the player within a second.
    is_warned: bool,
    /// The addresses of the room that the player hosts.
    addresses: QStringList,
    code: QString,
    trouble: QString,
    /// The names of the rooms found on the network.
    found_names: QStringList,
    found_addresses: QStringList,
}

impl Default for DuelStage {
    fn default() -> DuelStage {
        DuelStage::Lobby
    }
}

impl Snapshot for DuelRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Duel(DuelEvent::Changed) | Event::Changed(_))
    }

    fn read(&self, session: &Session) -> DuelRust {
        let Some(duel) = session.game().and_then(|game| game.of_kind::<Duel>()) else { return DuelRust::default() };
        let room = duel.room();
        let lineup = &room.table().lineup;
        let terms = duel.terms();
        let options =
            terms.map_or(lineup.options, |it| Options { teams: it.teams, props: it.props, map: Some(it.map) });
        let (stage, countdown) = match duel.stage() {
            duel::Stage::Lobby => (DuelStage::Lobby, 0),
            duel::Stage::Joining => (DuelStage::Joining, 0),
            duel::Stage::Countdown(seconds) => (DuelStage::Countdown, int(seconds)),
            duel::Stage::Racing => (DuelStage::Racing, 0),
            duel::Stage::Result => (DuelStage::Result, 0),
        };
        let addresses = room.door().into_iter().flat_map(|door| door.public_addresses());
        DuelRust {
            stage,
            countdown,
            seat_count: int(duel.seat_count()),
            ranking: ints(duel.ranking().map(int)),
            round: terms.map_or(0, |terms| int(terms.number)),
            teams: options.teams,
            props: options.props,
            map: key(options.map),
            has_two_sides: lineup.has_two_sides(),
            has_winner: duel.has_winner(),
            has_result: duel.has_result(),
            is_on_winning_side: duel.is_on_winning_side(),
            is_full: lineup.is_full(),
            is_host: room.is_host(),
            is_live: room.is_live(),
            is_cut_off: room.is_cut_off(),
            is_warned: duel.is_warned(),
            addresses: strings(addresses.map(|address| address.to_string())),
            code: room.door().map_or("", |door| &door.guard().code).into(),
            trouble: duel.trouble.map(words::trouble).unwrap_or_default().into(),
            found_names: strings(duel.found.iter().map(|found| clean_name(&found.name))),
            found_addresses: strings(duel.found.iter().map(|found| found.address.to_string())),
        }
    }
}

show_snapshot!(qobject::Duel);

impl qobject::Duel {
    fn set_ready(&self, ready: bool) {
        play_duel(DuelInput::Ready(ready));
    }

    fn show_lobby(&self) {
        play_duel(DuelInput::ShowLobby);
    }

    fn add_rival(&self) {
        play_duel(DuelInput::Edit(Edit::AddRival));
    }

    fn choose(&self, teams: bool, props: bool, map: &QString) {
        play_duel(DuelInput::Edit(Edit::SetOptions(Options { teams, props, map: from_key(map) })));
    }

    fn aim_at_next(&self) {
        play_duel(DuelInput::Aim(None));
    }

    fn rename(&self, name: &QString) {
        let name = clean_name(&String::from(name));
        change_settings(move |settings| name.clone_into(&mut settings.player_name));
    }

    fn host(&self) {
        play_duel(DuelInput::Host);
    }

    fn look_for_rooms(&self, is_looking: bool) {
        play_duel(DuelInput::Look(is_looking));
    }

    fn join(&self, address: &QString, code: &QString) {
        play_duel(DuelInput::Join(Invitation { address: address.into(), code: code.into() }));
    }

    fn leave(&self) {
        play_duel(DuelInput::Leave);
    }
}

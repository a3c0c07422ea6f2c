//! How others get into the player's room, and how the player gets into theirs.

use cxx_qt_lib::{QString, QStringList};

use crate::ui::convert::{key, room_game, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{change_settings, play_in_room};
use crate::ui::platform;
use lianliankan_core::events::{Event, RoomEvent};
use lianliankan_core::games::{AccessInput, RoomInput};
use lianliankan_core::net::{Code, Invite, Reach, RelayUrl, RoomError};
use lianliankan_core::room::visible_name;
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
        #[qproperty(QString, code, READ, NOTIFY = changed)]
        #[qproperty(bool, is_code_locked, READ, NOTIFY = changed)]
        #[qproperty(QStringList, addresses, READ, NOTIFY = changed)]
        #[qproperty(QStringList, address_kinds, READ, NOTIFY = changed)]
        #[qproperty(QStringList, address_interfaces, READ, NOTIFY = changed)]
        #[qproperty(QString, invite, READ, NOTIFY = changed)]
        #[qproperty(bool, is_inviting, READ, NOTIFY = changed)]
        #[qproperty(bool, has_relay_failed, READ, NOTIFY = changed)]
        #[qproperty(QString, relay, READ, NOTIFY = changed)]
        #[qproperty(QString, question, READ, NOTIFY = changed)]
        #[qproperty(QStringList, question_relays, READ, NOTIFY = changed)]
        #[qproperty(bool, are_relays_public, READ, NOTIFY = changed)]
        #[qproperty(bool, can_search, READ, NOTIFY = changed)]
        #[qproperty(QStringList, found_names, READ, NOTIFY = changed)]
        #[qproperty(QStringList, found_addresses, READ, NOTIFY = changed)]
        #[qproperty(bool, can_rejoin, READ, NOTIFY = changed)]
        type RoomAccess = super::RoomAccessRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn open_to_home_network(&self);
        #[qinvokable]
        fn renew_code(&self);
        /// Opens the room to the internet if it is not open yet, and copies its invite.
        #[qinvokable]
        fn invite_friends(&self);
        #[qinvokable]
        fn answer(&self, agrees: bool);
        /// Returns false if the text is no URL of a relay. An empty text goes back to the public relays.
        #[qinvokable]
        fn set_relay(&self, text: &QString) -> bool;
        #[qinvokable]
        fn look_for_rooms(&self, is_looking: bool);
        #[qinvokable]
        fn join(&self, address: &QString, code: &QString);
        #[qinvokable]
        fn join_by_invite(&self, text: &QString);
        #[qinvokable]
        fn invite_on_clipboard(&self) -> QString;
        #[qinvokable]
        fn rejoin(&self);
    }

    impl cxx_qt::Initialize for RoomAccess {}
}

#[derive(Default, PartialEq)]
pub struct RoomAccessRust {
    /// The code of the player's room, if it is open to the home network.
    code: QString,
    is_code_locked: bool,
    /// The room's addresses, the likeliest first.
    addresses: QStringList,
    address_kinds: QStringList,
    address_interfaces: QStringList,
    invite: QString,
    /// Whether the room is waiting for a relay.
    is_inviting: bool,
    has_relay_failed: bool,
    /// The relay in the player's settings.
    relay: QString,
    /// What the player is being asked: `host`, `join`, `unknown-relay`, or nothing.
    question: QString,
    question_relays: QStringList,
    are_relays_public: bool,
    /// Whether a search for rooms is running. None can where no network carries it.
    can_search: bool,
    found_names: QStringList,
    found_addresses: QStringList,
    can_rejoin: bool,
}

impl Snapshot for RoomAccessRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Room(RoomEvent::Changed) | Event::Changed(_))
    }

    fn read(&self, session: &Session) -> RoomAccessRust {
        let relay = key(&session.profile().settings.relay);
        let Some(game) = room_game(session) else { return RoomAccessRust { relay, ..RoomAccessRust::default() } };
        let room = game.room();
        let home_network = room.reaches().find_map(|reach| match reach {
            Reach::HomeNetwork { addresses, is_code_locked, .. } => Some((addresses.as_slice(), *is_code_locked)),
            Reach::Internet { .. } => None,
        });
        let (addresses, is_code_locked) = home_network.unwrap_or_default();
        let question = game.question.as_ref();
        RoomAccessRust {
            code: room.code().map_or("", Code::as_str).into(),
            is_code_locked,
            addresses: strings(addresses.iter().map(|local| local.address.to_string())),
            address_kinds: strings(addresses.iter().map(|local| key(local.kind))),
            address_interfaces: strings(addresses.iter().map(|local| local.interface.as_str())),
            invite: room.invite().map(|invite| invite.to_string()).unwrap_or_default().into(),
            is_inviting: game.is_inviting(),
            has_relay_failed: game.error == Some(RoomError::NoRelay),
            relay,
            question: key(question.map(|question| question.kind)),
            question_relays: strings(question.iter().flat_map(|question| &question.relays).map(RelayUrl::to_string)),
            are_relays_public: question.is_some_and(|question| question.are_public),
            can_search: game.is_browsing(),
            found_names: strings(game.found.iter().map(|found| visible_name(&found.name))),
            found_addresses: strings(game.found.iter().map(|found| found.address.to_string())),
            can_rejoin: session.profile().rooms.ticket.is_some() && !room.is_live(),
        }
    }
}

show_snapshot!(qobject::RoomAccess);

fn request(input: AccessInput) {
    play_in_room(RoomInput::Access(input));
}

impl qobject::RoomAccess {
    fn open_to_home_network(&self) {
        request(AccessInput::OpenToHomeNetwork);
    }

    fn renew_code(&self) {
        request(AccessInput::RenewCode);
    }

    fn invite_friends(&self) {
        request(AccessInput::InviteFriends);
    }

    fn answer(&self, agrees: bool) {
        request(AccessInput::Answer(agrees));
    }

    fn set_relay(&self, text: &QString) -> bool {
        let text = String::from(text);
        let relay = match text.trim().parse::<RelayUrl>() {
            Ok(relay) => Some(relay),
            Err(_) if text.trim().is_empty() => None,
            Err(_) => return false,
        };
        change_settings(move |settings| settings.relay.clone_from(&relay));
        request(AccessInput::RelayChanged);
        true
    }

    fn look_for_rooms(&self, is_looking: bool) {
        request(AccessInput::Browse(is_looking));
    }

    fn join(&self, address: &QString, code: &QString) {
        request(AccessInput::JoinByCode { address: address.into(), code: code.into() });
    }

    fn join_by_invite(&self, text: &QString) {
        request(AccessInput::JoinByText(text.into()));
    }

    fn invite_on_clipboard(&self) -> QString {
        Invite::find_in(&String::from(platform::clipboard_text()))
            .map(|invite| invite.to_string())
            .unwrap_or_default()
            .into()
    }

    fn rejoin(&self) {
        request(AccessInput::Rejoin);
    }
}

//! The names of the members of a room, and the texts for duel events.

use super::names::prop;
use super::phrase::{fill, plural, translate};
use lianliankan_core::events::{DuelEvent, OWN_SEAT};
use lianliankan_core::net::Trouble;
use lianliankan_core::rules::duel::{Exit, Member, Persona};
use lianliankan_core::rules::tile_game::Prop;

pub fn member(member: &Member) -> String {
    match member.rival.map(|rival| rival.persona) {
        //: The computer rivals: a panda, a fox, a tiger, a rabbit and an owl.
        Some(Persona::Bao) => translate("Rivals", "Bao"),
        Some(Persona::Ember) => translate("Rivals", "Ember"),
        Some(Persona::Rumble) => translate("Rivals", "Rumble"),
        Some(Persona::Mochi) => translate("Rivals", "Mochi"),
        Some(Persona::Sage) => translate("Rivals", "Sage"),
        None if member.name.is_empty() => fill(&translate("Rivals", "Player %1"), &[&member.id]),
        None => member.name.clone(),
    }
}

/// Returns the text for a screen reader of an event that the page already shows.
pub(super) fn spoken(event: &DuelEvent) -> Option<String> {
    Some(match event {
        DuelEvent::Countdown(0) => translate("Duel", "Go!"),
        DuelEvent::Countdown(seconds) => seconds.to_string(),
        DuelEvent::Thrown { from: OWN_SEAT, victim, attack, .. } => {
            fill(&translate("Duel", "You throw %1 at %2."), &[&prop(Prop::Attack(*attack)), &member(victim)])
        }
        DuelEvent::Threatened { by, attack } => {
            fill(&translate("RaceBanner", "%1 throws %2 at you!"), &[&member(by), &prop(Prop::Attack(*attack))])
        }
        DuelEvent::IdleWarning(seconds @ (10 | 5)) => {
            plural("RaceBanner", "Make a match within %n second(s), or you are out.", "", *seconds)
        }
        DuelEvent::Connection { is_lost: true } => translate("RaceBanner", "The connection is lost. Trying again…"),
        _ => return None,
    })
}

pub(super) fn shown(event: &DuelEvent) -> Option<String> {
    let (pattern, who) = match event {
        DuelEvent::Joined(who) => (translate("Duel", "%1 has joined."), who),
        DuelEvent::Left(who) | DuelEvent::Out { who, exit: Exit::Left, .. } => (translate("Duel", "%1 has left."), who),
        DuelEvent::Out { seat: OWN_SEAT, .. } => return Some(translate("RaceBanner", "You are out of this round.")),
        DuelEvent::Out { who, exit: Exit::Idle, .. } => {
            (translate("Duel", "%1 made no match in time, and is out."), who)
        }
        DuelEvent::Out { who, exit: Exit::Gone, .. } => (translate("Duel", "%1 lost the connection, and is out."), who),
        DuelEvent::Out { who, exit: Exit::Foul, .. } => (translate("Duel", "%1 broke the rules, and is out."), who),
        DuelEvent::BeganUnseen => return Some(translate("Duel", "A round has begun in your Duel room.")),
        DuelEvent::Connection { is_lost: false } => return Some(translate("Duel", "The connection is back.")),
        DuelEvent::PortTaken(port) => {
            return Some(fill(&translate("Duel", "Port %1 is in use, so the room has another."), &[port]));
        }
        DuelEvent::Failed(cause) => return Some(trouble(*cause)),
        _ => return None,
    };
    Some(fill(&pattern, &[&member(who)]))
}

pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::WrongCode => translate("Room", "The room code is wrong."),
        Trouble::Blocked => translate("Room", "Too many wrong codes. Try again in a minute."),
        Trouble::Full => translate("Room", "The room is full."),
        Trouble::Busy => translate("Room", "A round is under way in that room. Join when it has ended."),
        Trouble::OtherVersion => translate("Room", "The host has another version of the game."),
        Trouble::Removed => translate("Room", "The host has removed you from the room."),
        Trouble::TimedOut => translate("Room", "The connection was lost for too long, so you are out of the room."),
        Trouble::Foul => translate("Room", "The host did not accept one of your moves, so you are out of the room."),
        Trouble::Closed => translate("Room", "The host has closed the room."),
        Trouble::UnknownHost => translate("Room", "No computer has that address. One looks like 192.168.1.5:47015."),
        Trouble::NoAnswer => translate("Room", "No room answers at that address. Is a firewall in the way?"),
        Trouble::NotARoom => translate("Room", "What answers at that address is not a room of this game."),
        Trouble::HostGone => translate("Room", "The connection to the host is lost."),
        Trouble::PortInUse | Trouble::CannotListen => {
            translate("Room", "No room can be opened here. Check “room_address” in settings.json.")
        }
    }
}

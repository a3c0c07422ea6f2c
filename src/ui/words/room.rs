//! The names of the members of a room, and the texts for what happens there.

use strum::VariantArray;

use super::phrase::{fill, plural, translate};
use lianliankan_core::events::RoomEvent;
use lianliankan_core::net::{Invite, RoomError};
use lianliankan_core::room::{PHRASE_COUNT, looks_like};
use lianliankan_core::rules::round::{Exit, Kind, Member, Persona};
use lianliankan_core::rules::tile_game::Attack;

pub fn you() -> String {
    translate("NamedMember", "You")
}

pub fn member(member: &Member) -> String {
    //: %1 is the number of a player who has no name.
    let numbered = |id: &dyn std::fmt::Display| fill(&translate("Rivals", "Player %1"), &[id]);
    if let Some(rival) = member.rival {
        return persona(rival.persona);
    }
    if member.at_keyboard {
        return keyboard_player();
    }
    if member.name.is_empty() {
        return numbered(&member.id.0);
    }
    // The host keeps the names apart in English, and cannot know the words of each reader's language.
    let digits: String = member.name.chars().filter(char::is_ascii_digit).collect();
    let mut taken = Persona::VARIANTS.iter().copied().map(persona).chain([you(), keyboard_player(), numbered(&digits)]);
    if taken.any(|word| looks_like(&word, &member.name)) {
        return format!("{} ({})", member.name, member.id.0);
    }
    member.name.clone()
}

fn keyboard_player() -> String {
    //: The second person at one window, who plays by keyboard.
    translate("Rivals", "Keyboard Player")
}

fn persona(persona: Persona) -> String {
    match persona {
        //: The name of a computer rival, a panda.
        Persona::Bao => translate("Rivals", "Bao"),
        //: The name of a computer rival, a fox.
        Persona::Ember => translate("Rivals", "Ember"),
        //: The name of a computer rival, a tiger.
        Persona::Rumble => translate("Rivals", "Rumble"),
        //: The name of a computer rival, a rabbit.
        Persona::Mochi => translate("Rivals", "Mochi"),
        //: The name of a computer rival, an owl.
        Persona::Sage => translate("Rivals", "Sage"),
    }
}

/// A phrase travels as its index, so the order never changes.
pub fn phrases() -> [String; PHRASE_COUNT as usize] {
    [
        translate("Phrases", "Hello!"),
        translate("Phrases", "Good luck!"),
        translate("Phrases", "Well played!"),
        translate("Phrases", "That was close!"),
        //: The player asks for another round.
        translate("Phrases", "One more?"),
        translate("Phrases", "One moment, please."),
        translate("Phrases", "Thank you!"),
        translate("Phrases", "I have to go. Bye!"),
    ]
}

/// The line that a host sends to friends.
pub fn invitation(invite: &Invite) -> String {
    //: %1 is the invite, one long word. The other names are those of a card and two buttons.
    let line =
        translate("Room", "Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1");
    fill(&line, &[invite])
}

/// Returns the text for a screen reader of an event that the page already shows.
pub(super) fn spoken(event: &RoomEvent) -> Option<String> {
    Some(match event {
        //: The end of the countdown before a round.
        RoomEvent::Countdown(0) => translate("Duel", "Go!"),
        RoomEvent::Countdown(seconds) => seconds.to_string(),
        RoomEvent::Thrown { is_own: true, victim, attack, .. } => {
            let pattern = match attack {
                //: %1 is a player's name. Mirror is an attack.
                Attack::Mirror => translate("Duel", "You throw Mirror at %1."),
                //: %1 is a player's name. Fog is an attack.
                Attack::Fog => translate("Duel", "You throw Fog at %1."),
                //: %1 is a player's name. Extra Tiles is an attack.
                Attack::Extra => translate("Duel", "You throw Extra Tiles at %1."),
            };
            fill(&pattern, &[&member(victim)])
        }
        RoomEvent::Threatened { by, attack } => {
            let pattern = match attack {
                //: %1 is a player's name. Mirror is an attack.
                Attack::Mirror => translate("RoundBanner", "%1 throws Mirror at you!"),
                //: %1 is a player's name. Fog is an attack.
                Attack::Fog => translate("RoundBanner", "%1 throws Fog at you!"),
                //: %1 is a player's name. Extra Tiles is an attack.
                Attack::Extra => translate("RoundBanner", "%1 throws Extra Tiles at you!"),
            };
            fill(&pattern, &[&member(by)])
        }
        RoomEvent::IdleWarning(seconds @ (10 | 5)) => {
            plural("RoundBanner", "Make a match within %n second(s), or you are out.", "", *seconds)
        }
        RoomEvent::Connection { is_lost: true } => translate("RoundBanner", "The connection is lost. Trying again…"),
        RoomEvent::Failed(RoomError::NoRelay) => room_error(RoomError::NoRelay),
        _ => return None,
    })
}

pub(super) fn shown(event: &RoomEvent) -> Option<String> {
    let about = |who: &Member, pattern: String| fill(&pattern, &[&member(who)]);
    Some(match event {
        //: %1 is a player's name.
        RoomEvent::Joined(who) => about(who, translate("Duel", "%1 has joined.")),
        RoomEvent::Out { is_own: true, .. } => translate("RoundBanner", "You are out of this round."),
        RoomEvent::Left(who) | RoomEvent::Out { who, exit: Exit::Left, .. } => {
            //: %1 is a player's name.
            about(who, translate("Duel", "%1 has left."))
        }
        RoomEvent::Out { who, exit: Exit::Idle, .. } => {
            //: %1 is a player's name.
            about(who, translate("Duel", "%1 made no match in time, and is out."))
        }
        RoomEvent::Out { who, exit: Exit::Gone, .. } => {
            //: %1 is a player's name.
            about(who, translate("Duel", "%1 lost the connection, and is out."))
        }
        RoomEvent::Out { who, exit: Exit::Foul, .. } => {
            //: %1 is a player's name.
            about(who, translate("Duel", "%1 broke the rules, and is out."))
        }
        RoomEvent::Said { who, is_own, phrase } => {
            let speaker = if *is_own { you() } else { member(who) };
            //: %1 is a player's name, and %2 the phrase that the player has sent.
            fill(&translate("Room", "%1: %2"), &[&speaker, phrases().get(usize::from(*phrase))?])
        }
        RoomEvent::KindChanged(Kind::Duel) => translate("Room", "The host has changed the game to Duel."),
        RoomEvent::KindChanged(Kind::Together) => translate("Room", "The host has changed the game to Together."),
        RoomEvent::BeganUnseen => translate("Room", "A round has begun in your room."),
        RoomEvent::Connection { is_lost: false } => translate("Duel", "The connection is back."),
        RoomEvent::InviteReady(_) => translate("Room", "The invite is copied. Paste it into any chat."),
        //: %1 is the number of a network port.
        RoomEvent::PortTaken(port) => fill(&translate("Duel", "Port %1 is in use, so the room has another."), &[port]),
        RoomEvent::Failed(error) if *error != RoomError::NoRelay => room_error(*error),
        _ => return None,
    })
}

pub fn room_error(error: RoomError) -> String {
    match error {
        RoomError::WrongCode => translate("Room", "The room code is wrong."),
        RoomError::Blocked => translate("Room", "Too many wrong codes. Try again in a minute."),
        RoomError::CodeLocked => {
            translate("Room", "The room has had too many wrong codes. Ask the host for a new one.")
        }
        RoomError::OldInvite => translate("Room", "This invite is no longer valid. Ask the host for a new one."),
        RoomError::UnknownSeat => {
            translate("Room", "That room no longer has your seat. Ask the host to invite you again.")
        }
        RoomError::SeatInUse => translate("Room", "Another window is using your seat in that room."),
        RoomError::Full => translate("Room", "The room is full."),
        RoomError::OtherVersion => {
            translate("Room", "The host has another version of the game. Whoever has the older one needs to upgrade.")
        }
        RoomError::Removed => translate("Room", "The host has removed you from the room."),
        RoomError::Foul => translate("Room", "The host did not accept one of your moves, so you are out of the room."),
        RoomError::Closed => translate("Room", "The host has closed the room."),
        RoomError::NoInvite => {
            translate("Room", "There is no invite in that text. An invite is a long word that starts with “llk1”.")
        }
        RoomError::InviteCutShort => translate("Room", "The invite is cut short. Copy all of it, and paste it again."),
        RoomError::InviteChanged => translate("Room", "Some letters of the invite have changed. Copy it again."),
        RoomError::UnknownHost => translate("Room", "No computer has that address. One looks like 192.168.1.5:47015."),
        RoomError::NoAnswer => translate("Room", "No room answers at that address. Is a firewall in the way?"),
        RoomError::HostOffline => translate("Room", "That room does not answer. The host may have closed it."),
        RoomError::NoRelay => translate("Room", "No relay answers. Check your internet connection."),
        RoomError::NotARoom => translate("Room", "What answers at that address is not a room of this game."),
        RoomError::HostGone => translate("Room", "The connection to the host is lost."),
        RoomError::PortInUse | RoomError::CannotListen => {
            translate("Room", "No room can be opened here. Check “room_address” in settings.json.")
        }
    }
}

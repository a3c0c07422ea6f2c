//! `lianliankan duel`: a computer player with no window, for one round.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};

use clap::{ArgGroup, value_parser};
use serde::Serialize;
use serde_json::json;

use super::failure::Failure;
use super::input::{find_invite, room_code, seed_or_any};
use lianliankan_core::net::{Code, Network, Reach, RelayUrl, RoomError, Route};
use lianliankan_core::profile::RelaySetting;
use lianliankan_core::room::{Bot, Invitation, Room, person};
use lianliankan_core::rules::round::{
    Choices, Kind, Level, Lineup, MOST_SEATS, Member, Options, Round, SLOWEST_PACE_MS,
};
use lianliankan_core::storage::{Folders, peek};
use lianliankan_network::SystemNetwork;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("side").required(true))]
pub struct Arguments {
    /// Host a room on the home network, such as at 0.0.0.0:47015. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", group = "side", requires_all = ["seats", "room"], value_parser = parse_listen_address)]
    host: Option<SocketAddr>,

    /// Host a room over the internet, and print its invite. Those who join can learn this computer's address
    #[arg(long, group = "side", requires = "seats")]
    internet: bool,

    /// The round begins when so many seats are taken, the host's among them
    #[arg(long, value_name = "N", conflicts_with_all = ["join", "invite"], value_parser = value_parser!(u8).range(2..=MOST_SEATS as i64))]
    seats: Option<u8>,

    /// Host one board of Together, and not a Duel
    #[arg(long, conflicts_with_all = ["join", "invite"])]
    together: bool,

    /// Join the room there
    #[arg(long, value_name = "HOST:PORT", group = "side", requires = "room")]
    join: Option<String>,

    /// Join by the invite in this text, through the relay that it names
    #[arg(long, value_name = "TEXT", group = "side", allow_hyphen_values = true)]
    invite: Option<String>,

    /// The code of a room on the home network
    #[arg(long, value_name = "CODE", conflicts_with_all = ["internet", "invite"], value_parser = room_code)]
    room: Option<String>,

    /// The relay to host through, in place of the one in the settings or the public ones
    #[arg(long, value_name = "URL", conflicts_with_all = ["host", "join"])]
    relay: Option<RelayUrl>,

    /// The name that the others see
    #[arg(long, default_value = "Computer")]
    name: String,

    /// The mean time for a pair
    #[arg(long, value_name = "N", default_value_t = Level::Casual.pace_ms(), value_parser = value_parser!(u64).range(..=SLOWEST_PACE_MS))]
    pace_ms: u64,

    /// Makes the host's deal repeat
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Print nothing but JSON objects, one a line
    #[arg(long)]
    json: bool,
}

/// One row of the standings that are printed at the end.
#[derive(Serialize)]
struct Standing {
    name: String,
    tiles_left: usize,
    pairs: u64,
}

fn parse_listen_address(text: &str) -> io::Result<SocketAddr> {
    text.to_socket_addrs()?.next().ok_or(io::ErrorKind::NotFound.into())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut bot = Bot::default();
    let code = arguments.room.as_deref().unwrap_or_default();
    let round = if let Some(address) = &arguments.join {
        arguments.join(Invitation::by_code(address, code), &mut bot)?
    } else if let Some(text) = &arguments.invite {
        arguments.join(Invitation::by_invite(find_invite(text)?), &mut bot)?
    } else {
        let room = match arguments.host {
            Some(address) => arguments.host_on_home_network(address, Code::typed(code), &bot, out)?,
            None => arguments.host_on_internet(&mut bot, out)?,
        };
        out.flush()?;
        bot.play_one_round(room, arguments.seat_count()).map_err(|error| Failure::Room("the room".into(), error))?
    };
    Ok(arguments.print_standings(&round, out)?)
}

impl Arguments {
    fn own_member(&self) -> Member {
        Member { pace_ms: Some(self.pace_ms), ..person(&self.name, 0) }
    }

    fn seat_count(&self) -> usize {
        self.seats.map_or(1, usize::from)
    }

    fn join(&self, invitation: Invitation, bot: &mut Bot) -> Result<Round, Failure> {
        let place = match &invitation.route {
            Route::Address(address) => address.clone(),
            Route::Relay { relay, .. } => relay.to_string(),
        };
        let transport = SystemNetwork.connect(invitation.route.clone(), bot.wake.clone());
        let room = Room::join(invitation, &self.own_member(), transport);
        bot.play_one_round(room, 1).map_err(|error| Failure::Room(place, error))
    }

    fn new_room(&self) -> Room {
        let kind = if self.together { Kind::Together } else { Kind::Duel };
        let lineup = Lineup::new(kind, self.own_member(), &Choices::no_rivals(Options::default()));
        let mut room = match self.seed {
            Some(seed) => Room::host_seeded(lineup, seed),
            None => Room::host(lineup, seed_or_any(None)),
        };
        room.limit_seats(self.seat_count());
        room
    }

    fn host_on_home_network(
        &self,
        mut address: SocketAddr,
        code: Code,
        bot: &Bot,
        out: &mut impl Write,
    ) -> Result<Room, Failure> {
        let transport = SystemNetwork.listen(address, &self.own_member().name, bot.wake.clone());
        let mut room = self.new_room();
        room.open_to_home_network(transport.map_err(|error| Failure::Room(address.to_string(), error))?, code);
        if let Some(Reach::HomeNetwork { listening, .. }) = room.reaches().next() {
            address = *listening;
        }
        if self.json {
            writeln!(out, "{}", json!({ "listening": address }))?;
        } else {
            writeln!(out, "Waiting on {address} until {} seats are taken.", self.seat_count())?;
        }
        Ok(room)
    }

    fn host_on_internet(&self, bot: &mut Bot, out: &mut impl Write) -> Result<Room, Failure> {
        let (relays, place) = match self.own_relay()? {
            Some(relay) => (vec![relay.clone()], relay.to_string()),
            None => (SystemNetwork.public_relays(), "the public relays".to_owned()),
        };
        let mut room = self.new_room();
        room.open_to_internet(SystemNetwork.listen_through(relays, bot.wake.clone()));
        let invite = bot.wait_for_invite(&mut room).map_err(|error: RoomError| Failure::Room(place, error))?;
        if self.json {
            writeln!(out, "{}", json!({ "invite": invite.to_string() }))?;
        } else {
            let seats = self.seat_count();
            writeln!(out, "Waiting at {} until {seats} seats are taken. The invite is\n{invite}", invite.relay)?;
        }
        Ok(room)
    }

    /// A player who has tried to name a relay must not end up at the public ones, so a setting that is wrong fails.
    fn own_relay(&self) -> Result<Option<RelayUrl>, Failure> {
        let file = Folders::of_user().map(|folders| folders.settings()).filter(|file| file.exists());
        let Some(file) = file.filter(|_| self.relay.is_none()) else { return Ok(self.relay.clone()) };
        match peek::<RelaySetting>(&file) {
            Some(RelaySetting(relay)) => Ok(relay),
            None => {
                Err(Failure::Input(format!("{}: \"relay\" cannot be read; mend it, or give --relay", file.display())))
            }
        }
    }

    fn print_standings(&self, round: &Round, out: &mut impl Write) -> io::Result<()> {
        let standing = |seat: usize| Standing {
            name: name_of(&round.config().members[seat]),
            tiles_left: round.board_of(seat).tiles_left(),
            pairs: round.seats()[seat].pairs,
        };
        let standings: Vec<_> = round.standings().into_iter().map(standing).collect();
        for (rank, Standing { name, tiles_left, pairs }) in (1..).zip(&standings) {
            match round.config().kind {
                _ if self.json => {}
                Kind::Duel => writeln!(out, "{rank}. {name}, {tiles_left} tiles left")?,
                Kind::Together => writeln!(out, "{rank}. {name}, {pairs} pairs, {tiles_left} tiles left")?,
            }
        }
        writeln!(out, "{}", json!({ "standings": standings }))
    }
}

fn name_of(member: &Member) -> String {
    match member.rival {
        Some(rival) => format!("{:?}", rival.persona),
        None if member.name.is_empty() => format!("Player {}", member.id.0),
        None => member.name.clone(),
    }
}

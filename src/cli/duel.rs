//! `lianliankan duel`: a computer rival with no window, for one round.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};

use clap::value_parser;
use serde::Serialize;
use serde_json::json;

use super::failure::Failure;
use super::input::{room_code, seed_or_any};
use lianliankan_core::net::Trouble;
use lianliankan_core::profile::clean_name;
use lianliankan_core::room::{Invitation, Room, Unattended};
use lianliankan_core::rules::duel::{Choices, Level, Lineup, MOST_SEATS, Member, Options, Round, SLOWEST_PACE_MS};
use lianliankan_core::waker::Waker;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("side").required(true))]
pub struct Arguments {
    /// Host a room there, such as 0.0.0.0:47015. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", group = "side", requires = "seats", value_parser = parse_listen_address)]
    host: Option<SocketAddr>,

    /// The round begins when so many seats are taken, the host's among them
    #[arg(long, value_name = "N", conflicts_with = "join", value_parser = value_parser!(u8).range(2..=MOST_SEATS as i64))]
    seats: Option<u8>,

    /// Join the room there
    #[arg(long, value_name = "HOST:PORT", group = "side")]
    join: Option<String>,

    /// The room's code
    #[arg(long, value_name = "CODE", value_parser = room_code)]
    room: String,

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
}

fn parse_listen_address(text: &str) -> io::Result<SocketAddr> {
    text.to_socket_addrs()?.next().ok_or(io::ErrorKind::NotFound.into())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let computer = Unattended::new(arguments.pace_ms);
    let room = arguments.host_or_join(computer.wake.clone(), out)?;
    let round = computer.play_one_round(room, arguments.seats.map_or(1, usize::from));
    let round = round.map_err(|trouble| Failure::Room(arguments.join.clone().unwrap_or_default(), trouble))?;
    Ok(arguments.print_standings(&round, out)?)
}

impl Arguments {
    /// Joins the room, or hosts one and prints its address.
    fn host_or_join(&self, wake: Waker, out: &mut impl Write) -> Result<Room, Failure> {
        let name = clean_name(&self.name);
        let code = self.room.clone();
        let Some((address, seats)) = self.host.zip(self.seats) else {
            let invitation = Invitation { address: self.join.clone().unwrap_or_default(), code };
            return Ok(Room::join_as_computer(invitation, name, self.pace_ms, wake));
        };
        let lineup = Lineup::new(name, &Choices { rivals: Vec::new(), options: Options::default() });
        let mut room = match self.seed {
            Some(seed) => Room::host_seeded(lineup, seed),
            None => Room::host(lineup, seed_or_any(None)),
        };
        let failure = |trouble: Trouble| Failure::Room(address.to_string(), trouble);
        room.open_door(address, code, seats.into(), wake).map_err(failure)?;
        let address = room.door().map_or(address, |door| door.address());
        if self.json {
            writeln!(out, "{}", json!({ "listening": address }))?;
        } else {
            writeln!(out, "Waiting on {address} until {seats} seats are taken.")?;
        }
        out.flush()?;
        Ok(room)
    }

    fn print_standings(&self, round: &Round, out: &mut impl Write) -> io::Result<()> {
        let standing = |seat: usize| Standing {
            name: name_of(&round.config().members[seat]),
            tiles_left: round.racers()[seat].board.tiles_left(),
        };
        let standings: Vec<_> = round.standings().into_iter().map(standing).collect();
        if !self.json {
            for (rank, Standing { name, tiles_left }) in (1..).zip(&standings) {
                writeln!(out, "{rank}. {name}, {tiles_left} tiles left")?;
            }
        }
        writeln!(out, "{}", json!({ "standings": standings }))
    }
}

fn name_of(member: &Member) -> String {
    match member.rival {
        Some(rival) => format!("{:?}", rival.persona),
        None if member.name.is_empty() => format!("Player {}", member.id),
        None => member.name.clone(),
    }
}

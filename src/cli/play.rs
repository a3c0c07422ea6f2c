//! `lianliankan play`: opens the window on a new game.

use std::path::{self, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::failure::Failure;
use super::input::{check_shift, find_invite, read_and_keep, room_code, seed_or_any, shift_help};
use crate::ui::{Launch, open_window};
use lianliankan_core::events::FileFault;
use lianliankan_core::games::room::{self, RoomStart};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{self, AccessInput, DefaultStart, Mode, Start};
use lianliankan_core::net::RelayUrl;
use lianliankan_core::rules::board::{Drawing, Shift};
use lianliankan_core::rules::round::Kind;
use lianliankan_core::rules::tile_game::{Challenge, Difficulty, Setup, Source, TileMode};

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// What to play
    #[arg(long, ignore_case = true, value_parser = modes())]
    mode: Option<Mode>,

    /// Arcade's difficulty
    #[arg(long, ignore_case = true, value_parser = difficulties())]
    difficulty: Option<Difficulty>,

    /// Makes the deals, shuffles and events repeat. Such a game sets no record
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Plays a deal code, such as 16x9-down-7-v1, in Free Play; or a puzzle's code, or a friend's whole result
    #[arg(long, conflicts_with_all = ["board", "difficulty", "seed", "shift"])]
    code: Option<Challenge>,

    /// Plays a board from a text file, or deals a map from one, in Free Play
    #[arg(long, value_name = "FILE", conflicts_with = "difficulty")]
    board: Option<PathBuf>,

    #[arg(long, value_name = "NAME", conflicts_with = "difficulty", help = shift_help())]
    shift: Option<Shift>,

    /// Joins the room there, on the home network
    #[arg(long, value_name = "HOST:PORT", requires = "room", conflicts_with_all = ["board", "code", "difficulty", "seed", "shift"])]
    join: Option<String>,

    /// That room's code
    #[arg(long, value_name = "CODE", requires = "join", value_parser = room_code)]
    room: Option<String>,

    /// Joins the room of the invite in this text. Those in it can learn this computer's address
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["board", "code", "difficulty", "join", "seed", "shift"])]
    invite: Option<String>,

    /// The player's own relay for this run, in place of the one in the settings
    #[arg(long, value_name = "URL")]
    relay: Option<RelayUrl>,

    /// Plays these files, folders or playlists as the music, and remembers them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    music: Vec<PathBuf>,
}

fn mode_named(name: &str) -> Option<Mode> {
    games::modes().into_iter().find(|mode| mode.name.eq_ignore_ascii_case(name))
}

fn kind_of_room(mode: Mode) -> Option<Kind> {
    let kinds = [(room::DUEL, Kind::Duel), (room::TOGETHER, Kind::Together)];
    kinds.into_iter().find(|(of_room, _)| *of_room == mode).map(|(_, kind)| kind)
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(games::modes().iter().map(|mode| mode.name))
        .try_map(|name| mode_named(&name).ok_or("no such mode"))
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::VARIANTS.iter().map(|difficulty| difficulty.name()))
        .try_map(|name| name.parse())
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let start = arguments.start()?;
    let offers_lesson = start.is_none() && arguments.music.is_empty() && arguments.relay.is_none();
    // The choice is remembered, and the next start may be in another folder.
    let music = arguments.music.into_iter().map(|file| path::absolute(&file).unwrap_or(file)).collect();
    open_window(Launch { start, music, relay: arguments.relay, offers_lesson }).map_err(Failure::Window)
}

impl Arguments {
    /// Returns the game that the options ask for, or `None` if they name none.
    fn start(&self) -> Result<Option<Box<dyn Start>>, Failure> {
        let Some(mode) = self.mode()? else { return Ok(None) };
        if let Some(kind) = kind_of_room(mode) {
            return Ok(Some(Box::new(self.room_start(kind)?)));
        }
        if let Some(challenge) = &self.code {
            return Ok(Some(Box::new(challenge.clone())));
        }
        let seed = seed_or_any(self.seed);
        let known = self.seed.is_some();
        let setup = match (&self.board, self.difficulty, self.shift) {
            (Some(file), _, shift) => {
                let drawing = read_and_keep(file, Drawing::parse)?;
                if matches!(&drawing, Drawing::Board(board) if board.is_cleared()) {
                    return Err(Failure::Input(format!("{}: {}", file.display(), FileFault::EmptyBoard)));
                }
                let source = Source::from(drawing);
                check_shift(shift.unwrap_or_default(), source.has_obstacles())?;
                let setup = Setup::free(source, shift.unwrap_or_default(), seed);
                Setup { known: known || setup.known, ..setup }
            }
            (_, Some(difficulty), _) => Setup { known, ..Setup::new(TileMode::Arcade, difficulty, seed) },
            (.., Some(shift)) => Setup { known, shift, ..Setup::new(TileMode::Free, Difficulty::default(), seed) },
            _ => return Ok(Some(Box::new(DefaultStart { mode, seed: self.seed }))),
        };
        Ok(Some(Box::new(TileStart::Setup(setup))))
    }

    fn room_start(&self, kind: Kind) -> Result<RoomStart, Failure> {
        Ok(match (&self.invite, self.join.clone().zip(self.room.clone())) {
            (Some(text), _) => RoomStart::Join(kind, AccessInput::JoinByInvite(find_invite(text)?)),
            (None, Some((address, code))) => RoomStart::Join(kind, AccessInput::JoinByCode { address, code }),
            (None, None) => RoomStart::Round { kind, seed: self.seed },
        })
    }

    /// Returns the mode that is named, or else the one that the other options belong to.
    fn mode(&self) -> Result<Option<Mode>, Failure> {
        let is_puzzle = matches!(self.code, Some(Challenge::Puzzle(_)));
        let options = [
            ("--difficulty", self.difficulty.is_some(), TileMode::Arcade),
            ("--code", self.code.is_some(), if is_puzzle { TileMode::Puzzle } else { TileMode::Free }),
            ("--board", self.board.is_some(), TileMode::Free),
            ("--shift", self.shift.is_some(), TileMode::Free),
            ("--join", self.join.is_some(), TileMode::Duel),
            ("--invite", self.invite.is_some(), TileMode::Duel),
        ];
        match (self.mode, options.into_iter().find(|&(_, is_given, _)| is_given)) {
            // The host decides which kind of round its room plays.
            (Some(named), Some((.., TileMode::Duel))) if kind_of_room(named).is_some() => Ok(Some(named)),
            (Some(named), Some((option, _, mode))) if named.name != mode.name() => {
                Err(Failure::Input(format!("{option} belongs to --mode {}, not {}", mode.name(), named.name)))
            }
            (Some(named), _) if named.name == TileMode::Daily.name() && self.seed.is_some() => {
                Err(Failure::Input("--seed does not go with --mode daily, whose seed is the date".into()))
            }
            (_, Some((.., mode))) => Ok(mode_named(mode.name())),
            (None, None) if self.seed.is_some() => Ok(mode_named(TileMode::Classic.name())),
            (named, None) => Ok(named),
        }
    }
}

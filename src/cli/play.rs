//! `lianliankan play`: opens the window on a new game.

use std::path::{self, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::deal::shift_help;
use super::failure::Failure;
use super::solve::read_board;
use crate::bridge::{Launch, open_window};
use crate::game::{Difficulty, Mode, Setup, Source};
use crate::session::{Choice, FileFault, Request, fresh_seed};
use crate::tiles::{DealCode, Shift};

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// What to play
    #[arg(long, ignore_case = true, value_parser = modes())]
    mode: Option<Choice>,

    /// Arcade's difficulty
    #[arg(long, ignore_case = true, value_parser = difficulties())]
    difficulty: Option<Difficulty>,

    /// Makes the deals, shuffles and events repeat. Such a game sets no record
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Plays a deal code, such as 16x9-down-7-v1, in Free play
    #[arg(long, conflicts_with_all = ["board", "difficulty", "seed", "shift"])]
    code: Option<DealCode>,

    /// Plays a board from a text file, in Free play
    #[arg(long, value_name = "FILE", conflicts_with = "difficulty")]
    board: Option<PathBuf>,

    #[arg(long, value_name = "NAME", conflicts_with = "difficulty", help = shift_help())]
    shift: Option<Shift>,

    /// Plays this file (wav, mp3, ogg, flac or m4a) as the music, and remembers it
    #[arg(long, value_name = "FILE")]
    music: Option<PathBuf>,
}

fn modes() -> impl TypedValueParser<Value = Choice> {
    PossibleValuesParser::new(Choice::all().map(Choice::name))
        .try_map(|name| Choice::named(&name.to_lowercase()).ok_or("no such mode"))
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| Difficulty::named(&name.to_lowercase()).ok_or("no such difficulty"))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let request = arguments.request()?;
    // The choice is remembered, and the next start may be in another folder.
    let music = arguments.music.map(|file| path::absolute(&file).unwrap_or(file));
    open_window(Launch { request, music }).map_err(Failure::Window)
}

impl Arguments {
    fn request(&self) -> Result<Option<Request>, Failure> {
        let Some(choice) = self.choice()? else { return Ok(None) };
        let (seed, known) = (self.seed.unwrap_or_else(fresh_seed), self.seed.is_some());
        let setup = match (self.code, &self.board, self.difficulty, self.shift) {
            (Some(code), ..) => Setup::from_code(code),
            (_, Some(file), _, shift) => {
                let board = read_board(file)?;
                if board.is_cleared() {
                    return Err(Failure::Input(format!("{}: {}", file.display(), FileFault::EmptyBoard)));
                }
                Setup::free(Source::OwnBoard(board), shift.unwrap_or_default(), seed)
            }
            (_, _, Some(difficulty), _) => Setup { known, ..Setup::new(Mode::Arcade, difficulty, seed) },
            (.., Some(shift)) => Setup { known, shift, ..Setup::new(Mode::Free, Difficulty::default(), seed) },
            _ => return Ok(Some(Request::Usual { choice, seed: self.seed })),
        };
        Ok(Some(Request::Tiles(setup)))
    }

    /// The mode that is named, or else the one that the other options belong to.
    fn choice(&self) -> Result<Option<Choice>, Failure> {
        let options = [
            ("--difficulty", self.difficulty.is_some(), Mode::Arcade),
            ("--code", self.code.is_some(), Mode::Free),
            ("--board", self.board.is_some(), Mode::Free),
            ("--shift", self.shift.is_some(), Mode::Free),
        ];
        match (self.mode, options.into_iter().find(|&(_, is_given, _)| is_given)) {
            (Some(named), Some((option, _, mode))) if named != Choice::Tiles(mode) => {
                Err(Failure::Input(format!("{option} belongs to --mode {}, not {}", mode.name(), named.name())))
            }
            (Some(Choice::Tiles(Mode::Daily)), _) if self.seed.is_some() => {
                Err(Failure::Input("--seed does not go with --mode daily, whose seed is the date".into()))
            }
            (_, Some((.., mode))) => Ok(Some(Choice::Tiles(mode))),
            (named, None) => Ok(named.or(self.seed.map(|_| Choice::Tiles(Mode::Classic)))),
        }
    }
}

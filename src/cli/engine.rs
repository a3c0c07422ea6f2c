//! `lianliankan engine`: plays Gomoku over the Piskvork protocol of the Gomocup tournament.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use lianliankan_core::rules::five_snake::{
    Board, BoardError, Opponent, Point, Stone, TranspositionTable, Turn, choose_move_with,
};

const SIZES: [u8; 2] = [15, 20];
/// The protocol knows only "own" and "opponent's", and the rules treat both colours alike.
const OWN: Stone = Stone::White;
/// The limit on a line is far longer than any command, and bounds the memory that a line can take.
const MAX_LINE_BYTES: u64 = 4096;
const DEFAULT_TURN_TIME: Duration = Duration::from_secs(1);
/// A move takes at most the time that is left for the game, divided by this number.
const GAME_TIME_DIVISOR: u32 = 15;
/// This time and a tenth of a move's limit are kept back from each search, for the pipes and a busy machine.
const REPLY_MARGIN: Duration = Duration::from_millis(5);
/// The search takes at most `max_memory` divided by this number. The rest is for the program and its libraries.
const MEMORY_DIVISOR: u64 = 8;

/// END cuts a search short only after this long, so that a script which ends with it still gets good moves.
const TIME_AFTER_END: Duration = Duration::from_millis(300);
const LINES_READ_AHEAD: usize = 1024;

#[derive(clap::Args)]
pub struct Arguments {
    /// How well to play
    #[arg(long, ignore_case = true, default_value = Opponent::Master.name(), value_parser = level_parser())]
    level: Opponent,
}

fn level_parser() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(Opponent::ALL.map(Opponent::name)).try_map(|name| name.to_lowercase().parse::<Opponent>())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut brain = Brain::new(arguments.level);
    for line in read_ahead(Arc::clone(&brain.is_ending)) {
        let line = line.map_err(|error| Failure::Input(format!("cannot read standard input: {error}")))?;
        if let Some(reply) = brain.handle_line(&line) {
            writeln!(out, "{}", reply.unwrap_or_else(|refusal| refusal.to_string()))?;
            out.flush()?;
        }
    }
    Ok(())
}

/// Reads the lines before END on a thread of their own, so that END is noticed during a search.
fn read_ahead(is_ending: Arc<AtomicBool>) -> mpsc::Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::sync_channel(LINES_READ_AHEAD);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input).transpose() {
            if line.as_ref().is_ok_and(|line| line == "END") {
                is_ending.store(true, Ordering::Relaxed);
                break;
            }
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

/// The next line, trimmed and in capitals; `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // What is left of the line must not pass for a whole command.
        bytes.extend(b"...");
    }
    if length == 0 {
        return Ok(None);
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase()))
}

/// The reply to a command that cannot be carried out. Such a command changes nothing.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Refusal {
    #[error("UNKNOWN command")]
    Unknown,
    #[error("ERROR the size must be {} or {}", SIZES[0], SIZES[1])]
    Size,
    #[error("ERROR START must come first")]
    NotStarted,
    #[error("ERROR the game has already begun")]
    Begun,
    #[error("ERROR a point is written x,y, counting from 0")]
    Point,
    #[error("ERROR a stone is written x,y,1 (own) or x,y,2 (opponent's)")]
    Stone,
    #[error("ERROR only freestyle is played, which is rule 0")]
    Rule,
    #[error("ERROR the board is full")]
    Full,
    #[error("ERROR {0}")]
    Board(#[from] BoardError),
}

type Reply = Result<String, Refusal>;

/// The engine's state between commands. The protocol calls an engine a brain, and the program that drives it a manager.
struct Brain {
    level: Opponent,
    board: Option<Board>,
    /// The stones that have been listed since `BOARD`, or the first thing wrong with them, until `DONE` ends the list.
    listing: Option<Result<Board, Refusal>>,
    clock: Clock,
    table: TranspositionTable,
    moves_made: u64,
    is_freestyle: bool,
    /// Whether END has been read. Earlier commands may still be waiting.
    is_ending: Arc<AtomicBool>,
}

impl Brain {
    fn new(level: Opponent) -> Self {
        let table = TranspositionTable::new(TranspositionTable::MAX_BYTES);
        Self {
            level,
            board: None,
            listing: None,
            clock: Clock::default(),
            table,
            moves_made: 0,
            is_freestyle: true,
            is_ending: Arc::default(),
        }
    }

    /// The reply to a line, if it calls for one.
    fn handle_line(&mut self, line: &str) -> Option<Reply> {
        match split_first_word(line) {
            ("", _) => {}
            ("INFO", setting) => self.apply_info(setting),
            (command @ ("START" | "RESTART"), argument) => {
                self.listing = None;
                return Some(self.execute(command, argument));
            }
            (command, argument) => match self.listing.take() {
                Some(listing) if line == "DONE" => return Some(listing.and_then(|board| self.make_move(board))),
                Some(listing) => self.listing = Some(listing.and_then(|board| with_listed_stone(board, line))),
                None if line == "BOARD" => self.listing = Some(self.empty_board()),
                None => return Some(self.execute(command, argument)),
            },
        }
        None
    }

    fn execute(&mut self, command: &str, argument: &str) -> Reply {
        match (command, argument) {
            ("START", size) => {
                let size = size.parse().ok().filter(|size| SIZES.contains(size));
                self.start(Board::new(size.ok_or(Refusal::Size)?)?)
            }
            ("RESTART", "") => self.start(self.empty_board()?),
            ("BEGIN", "") if self.board()?.stones().is_empty() => self.make_move(self.board()?),
            ("BEGIN", "") => Err(Refusal::Begun),
            ("TURN", point) => {
                let mut board = self.board()?;
                board.place(parse_point(point)?, OWN.other())?;
                self.make_move(board)
            }
            ("TAKEBACK", point) => {
                self.board.as_mut().ok_or(Refusal::NotStarted)?.remove(parse_point(point)?)?;
                Ok("OK".to_owned())
            }
            ("ABOUT", "") => Ok(format!(r#"name="Lianliankan", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Err(Refusal::Unknown),
        }
    }

    /// Applies the setting of an `INFO` line. A manager reads no reply to `INFO`, so even a bad value passes in
    /// silence.
    fn apply_info(&mut self, setting: &str) {
        let (key, value) = split_first_word(setting);
        if key == "RULE" {
            self.is_freestyle = value.parse() == Ok(0);
        }
        // A manager that tolerates lateness sends a negative `time_left`.
        let Ok(value) = value.parse().map(|value: i64| value.max(0).unsigned_abs()) else { return };
        let time = Duration::from_millis(value);
        match key {
            "TIMEOUT_TURN" => self.clock.turn = Some(time),
            "TIMEOUT_MATCH" => self.clock.set_game_time(time),
            "TIME_LEFT" => self.clock.left = Some(time),
            "MAX_MEMORY" if value == 0 => self.table = TranspositionTable::new(TranspositionTable::MAX_BYTES),
            "MAX_MEMORY" => self.table = TranspositionTable::new(value / MEMORY_DIVISOR),
            _ => {}
        }
    }

    fn board(&self) -> Result<Board, Refusal> {
        self.board.clone().ok_or(Refusal::NotStarted)
    }

    fn empty_board(&self) -> Result<Board, Refusal> {
        Ok(Board::new(self.board()?.size())?)
    }

    fn start(&mut self, board: Board) -> Reply {
        self.board = Some(board);
        self.clock.restart();
        Ok("OK".to_owned())
    }

    /// Chooses the engine's move on `board`, and keeps the board with that move as the present one.
    fn make_move(&mut self, board: Board) -> Reply {
        if !self.is_freestyle {
            return Err(Refusal::Rule);
        }
        let began = Instant::now();
        let time_for_move = self.clock.time_for_move();
        let nodes = if self.level == Opponent::Master { u64::MAX } else { self.level.node_budget() };
        let mut turn = Turn { board, stone: OWN, opponent: self.level, seed: self.moves_made };
        let limit =
            || if self.is_ending.load(Ordering::Relaxed) { time_for_move.min(TIME_AFTER_END) } else { time_for_move };
        let point = choose_move_with(&mut self.table, &turn, nodes, &|| began.elapsed() >= limit());
        let point = point.ok_or(Refusal::Full)?;
        turn.board.place(point, OWN)?;
        self.board = Some(turn.board);
        self.moves_made += 1;
        self.clock.spend(began.elapsed());
        Ok(format!("{},{}", point.x, point.y))
    }
}

/// The limits on time that the manager has given.
#[derive(Default)]
struct Clock {
    /// The limit for one move.
    turn: Option<Duration>,
    /// The limit for a whole game. Zero means that there is no limit.
    game: Option<Duration>,
    /// The time that is left for the game. The engine counts it down too, as not every manager sends it before each
    /// move.
    left: Option<Duration>,
}

impl Clock {
    fn set_game_time(&mut self, time: Duration) {
        // The same limit again gives no time back, and a first one leaves a smaller `time_left` in force.
        self.left = match (self.game, self.left) {
            (Some(before), left) if before == time => left,
            (None, Some(left)) => Some(left.min(time)),
            _ => Some(time),
        };
        self.game = Some(time);
    }

    fn restart(&mut self) {
        self.left = self.game;
    }

    fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// How long to think about the next move.
    fn time_for_move(&self) -> Duration {
        // Without a limit on the game, some managers send a `time_left` of zero.
        let left = self.left.filter(|left| !left.is_zero() || self.game != Some(Duration::ZERO));
        let share = left.map_or(Duration::MAX, |left| left / GAME_TIME_DIVISOR);
        let limit = share.min(self.turn.unwrap_or(DEFAULT_TURN_TIME));
        limit.saturating_sub(limit / 10 + REPLY_MARGIN)
    }
}

fn split_first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn parse_point(text: &str) -> Result<Point, Refusal> {
    let (x, y) = text.split_once(',').ok_or(Refusal::Point)?;
    let coordinate = |text: &str| {
        let number: i64 = text.trim().parse().map_err(|_| Refusal::Point)?;
        u8::try_from(number).map_err(|_| Refusal::Board(BoardError::OffBoard))
    };
    Ok(Point::new(coordinate(x)?, coordinate(y)?))
}

fn with_listed_stone(mut board: Board, line: &str) -> Result<Board, Refusal> {
    let (point, owner) = line.rsplit_once(',').filter(|(point, _)| point.contains(',')).ok_or(Refusal::Stone)?;
    let stone = match owner.trim() {
        "1" => OWN,
        "2" => OWN.other(),
        _ => return Err(Refusal::Stone),
    };
    board.place(parse_point(point)?, stone)?;
    Ok(board)
}

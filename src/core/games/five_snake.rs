//! The controller of Five & Snake. It times the game's steps, and runs the opponent on a thread of its own.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::context::Context;
use super::controller::{Change, Controller, DefaultStart, Game, GameStatus, Input, Mode, PausePolicy};
use super::environment::fresh_id;
use super::search::Search;
use super::seat::Attention;
use crate::events::Event;
use crate::profile::{Entry, Played, Tally, TopTen};
use crate::rules::five_snake::Event::{Ate, Hinted, SnakeMoved, StonePlaced, TakenBack};
use crate::rules::five_snake::{Command, FiveSnakeGame, Phase, Point, Setup, Stone, Variant, choose_move};
use crate::rules::ranking::{AttemptState, HelpCost, Showing, Unranked};
use crate::storage::{Contents, Damage, Document, Place, decode};

/// The opponent thinks for at most this long, which leaves room within a second to stop the search and show the stone.
const THINKING_TIME: Duration = Duration::from_millis(900);
/// How long a won or drawn scene stays up before the next.
const SCENE_MS: u64 = 2500;
/// The opponent waits at least this long, because an answer that came at once would look like part of the player's own
/// move.
const ANSWER_DELAY_MS: u64 = 350;
/// One wait adds at most this much to the time played. No clock runs in Gomoku, and a window left open all night has
/// not been played all night.
const MAX_COUNTED_WAIT_MS: u64 = 120_000;

pub const MODE: Mode = Mode {
    name: "five-snake",
    has_start_page: true,
    is_resumed: true,
    start,
    version: StoredGame::VERSION,
    parse: |_, stored, lost| StoredGame::parse(stored, lost).map(FiveSnake::open),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "five-snake")]
pub struct StoredGame {
    pub id: u64,
    /// Whether the game was started from a seed or has had help, so that it sets no record.
    #[serde(default)]
    pub known: bool,
    #[serde(default)]
    pub played_ms: u64,
    #[serde(flatten)]
    pub rules: FiveSnakeGame,
}

pub struct FiveSnake {
    pub game: StoredGame,
    /// The hinted point, which is shown until the next stone is placed.
    pub hint: Option<Point>,
    pub is_running: bool,
    /// Why the game is `known`, if not for its seed. The attempt keeps this between two runs.
    forfeit: Option<Unranked>,
    /// The time until the next tick, scene or answer is due.
    due_ms: Option<u64>,
    /// The opponent's search for its move, while one is wanted.
    opponent_search: Option<Search<Option<Point>>>,
}

impl Document for StoredGame {
    const VERSION: u64 = 2;

    fn parse(stored: Value, _lost: &mut Vec<Place>) -> Result<StoredGame, Damage> {
        let game: StoredGame = decode(&stored, || StoredGame {
            id: 0,
            known: false,
            played_ms: 0,
            rules: FiveSnakeGame::new(Setup::default(), 0),
        })?;
        game.rules.validate().map_err(|invalid| Damage::Value(invalid.key().into()))?;
        Ok(game)
    }
}

fn start(DefaultStart { seed, .. }: DefaultStart, context: &mut Context) -> Game {
    let settings = &context.profile.settings;
    let setup = Setup { variant: settings.variant, opponent: settings.opponent, speed: settings.snake_speed };
    let rules = FiveSnakeGame::new(setup, seed.unwrap_or_else(|| context.fresh_seed()));
    FiveSnake::open(StoredGame { id: fresh_id(), known: seed.is_some(), played_ms: 0, rules })
}

impl FiveSnake {
    pub fn open(game: StoredGame) -> Game {
        let due_ms = phase_duration_ms(&game.rules);
        Box::new(FiveSnake { due_ms, game, hint: None, is_running: false, forfeit: None, opponent_search: None })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.game.rules.phase(), Phase::Over(_))
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Change {
        let events = self.game.rules.apply(command);
        if events.is_empty() {
            return Change::None;
        }
        self.due_ms = phase_duration_ms(&self.game.rules);
        self.opponent_search = None;
        for &event in &events {
            context.emit(Event::FiveSnake(event));
        }
        self.hint = if let [Hinted(point)] = events[..] { Some(point) } else { None };
        if matches!(events[0], Hinted(_) | TakenBack) && !self.game.known {
            self.forfeit(Unranked::Help);
        }
        match events[..] {
            [SnakeMoved] => Change::Minor,
            [StonePlaced(_, Stone::Black) | TakenBack | Hinted(_), ..] | [SnakeMoved, Ate(_), ..] => Change::Move,
            _ => Change::Major,
        }
    }
}

/// The time that the game's present phase lasts, or `None` if the phase waits for the player.
fn phase_duration_ms(game: &FiveSnakeGame) -> Option<u64> {
    match game.phase() {
        Phase::OpponentTurn => Some(ANSWER_DELAY_MS),
        Phase::GomokuWon | Phase::GomokuDrawn | Phase::RoundWon => Some(SCENE_MS),
        _ => game.tick_interval().and_then(|interval| interval.as_millis().try_into().ok()),
    }
}

impl Controller for FiveSnake {
    fn mode(&self) -> &'static str {
        MODE.name
    }

    fn id(&self) -> u64 {
        self.game.id
    }

    fn status(&self, _context: &Context) -> GameStatus {
        let rules = &self.game.rules;
        if self.is_over() {
            GameStatus::Over
        } else if rules.rounds_won() == 0 && rules.board().stones().is_empty() {
            GameStatus::Untouched
        } else {
            GameStatus::InProgress
        }
    }

    fn pause_policy(&self) -> PausePolicy {
        match self.game.rules.phase() {
            Phase::Countdown(_) | Phase::Running => PausePolicy::Steered,
            _ => PausePolicy::Leisurely,
        }
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.due_ms
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        let was_running = self.is_running;
        self.is_running = attention == Attention::Playing;
        // The opponent thinks only on its turn, and only while its game is being played.
        if self.is_running
            && let Some(turn) = self.game.rules.opponent_turn()
        {
            if self.opponent_search.is_none() {
                self.opponent_search = Some(Search::start(THINKING_TIME, context.waker(), move |should_stop| {
                    choose_move(&turn, turn.opponent.node_budget(), should_stop)
                }));
            }
        } else {
            self.opponent_search = None;
        }
        if self.is_running && !was_running { self.apply(Command::Resume, context) } else { Change::None }
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        if !self.is_running {
            return Change::None;
        }
        self.game.played_ms = self.game.played_ms.saturating_add(ms.min(MAX_COUNTED_WAIT_MS));
        // However much time has passed, the snake takes one step, so that it never runs ahead of what the player saw.
        self.due_ms = self.due_ms.map(|due| due.saturating_sub(ms)).filter(|&due| due > 0);
        if self.due_ms.is_some() {
            return Change::None;
        }
        let command = match self.game.rules.phase() {
            Phase::OpponentTurn => {
                self.opponent_search.as_ref().and_then(Search::answer).flatten().map(Command::Answer)
            }
            Phase::GomokuWon | Phase::GomokuDrawn | Phase::RoundWon => Some(Command::Proceed),
            Phase::Countdown(_) | Phase::Running => Some(Command::Tick),
            Phase::PlayerTurn | Phase::Ready | Phase::Over(_) => None,
        };
        match command {
            Some(command) => self.apply(command, context),
            None => Change::None,
        }
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        match input {
            Input::FiveSnake(command) if self.is_running => self.apply(command, context),
            _ => Change::None,
        }
    }

    fn contents(&self) -> Option<Contents> {
        Some(Contents::of(&self.game))
    }

    /// Nothing is hidden in this game and no clock is ranked, so its attempt holds only its help and its end.
    fn attempt(&self, _context: &Context) -> Option<AttemptState> {
        let showing = if self.is_over() {
            Showing::Over
        } else if self.is_running {
            Showing::Untimed
        } else {
            Showing::Hidden
        };
        Some(AttemptState {
            mode: MODE.name,
            game: self.game.id,
            board: self.game.id,
            level: 1,
            actions: 0,
            ms: 0,
            showing,
            is_known: self.game.known,
            had_help: false,
            help_cost: HelpCost::Rank,
            forfeit: self.forfeit,
        })
    }

    fn forfeit(&mut self, reason: Unranked) {
        self.game.known = true;
        self.forfeit = Some(reason);
    }

    fn played(&self) -> Option<Played> {
        let tally =
            Tally { games: 1, wins: self.game.rules.games_won().into(), ms: self.game.played_ms, ..Tally::default() };
        let result = match self.game.rules.setup().variant {
            Variant::Loop => None,
            Variant::Score => Some(self.game.rules.score()),
        };
        Some(Played { game: self.game.id, tally, result })
    }

    fn entry(&self) -> Option<Entry> {
        let rules = &self.game.rules;
        let setup = self.game.rules.setup();
        Some(Entry {
            top_ten: TopTen::FiveSnake(setup.variant, setup.opponent),
            game: self.game.id,
            score: if setup.variant == Variant::Loop { rules.rounds_won() } else { rules.score() },
            level: u8::from(setup.speed).into(),
            combo: None,
            loaded: false,
        })
    }
}

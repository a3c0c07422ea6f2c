//! A tile game as it lies before one player: its pieces, what the player points at, and the solver.
//!
//! A seat never changes its game by itself. It turns input and time into commands, and its owner applies them.

mod background_solver;
mod ghost_race;
mod input;
mod pieces;
mod pointer;
mod replay;
mod sharing;
mod sight;
mod time;

use crate::events::SeatEvent;
use crate::profile::{Look, Twist};
use crate::rules::board::Cell;
use crate::rules::tile_game::{Attack, Command, Event, Ghost, PastBoard, Phase, Prop, TileGame, TileMode};
use crate::waker::Waker;
use background_solver::BackgroundSolver;
pub use input::SeatInput;
use pieces::Pieces;
pub use pieces::{Piece, Presence};
use pointer::Pointer;
pub use sight::Cover;

/// Whether the player can see a game and play it. A game runs only while it is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Playing,
    /// A dialog or a question lies over the game.
    Covered,
    Paused,
    /// Another page or game is on show.
    Away,
}

/// What a seat makes of an input or of time that has passed.
#[derive(Default)]
#[must_use]
pub struct Response {
    /// The owner applies these first, in this order.
    pub commands: Vec<Command>,
    /// What has changed at the seat besides the game.
    pub events: Vec<SeatEvent>,
}

pub struct Seat {
    pub game: TileGame,
    pub pieces: Pieces,
    pub pointer: Pointer,
    /// Whether the level that has just been cleared set a best time.
    pub set_best_time: bool,
    /// The look that the stars of that level have unlocked.
    pub unlocked_look: Option<Look>,
    /// The pace of the player's best time on such a board, as it was when this one came into view.
    pub own_ghost: Option<Ghost>,
    /// Whether the player only looks on, while someone else plays the game.
    pub is_watched: bool,
    shows_replay: bool,
    attention: Attention,
    solver: BackgroundSolver,
    /// The board that was cleared last, which outlasts the deal of the next level.
    cleared_board: Option<PastBoard>,
    /// The time until the next level.
    wait_ms: u64,
    /// The time since the last move, in a game that offers a hint to a player who is stuck.
    stuck_ms: u64,
    /// The kinds of attack that have landed on this board.
    landed_attacks: Vec<Attack>,
}

impl Response {
    pub fn command(command: Command) -> Response {
        Response { commands: vec![command], events: Vec::new() }
    }

    fn event(event: SeatEvent) -> Response {
        Response { commands: Vec::new(), events: vec![event] }
    }
}

impl Seat {
    pub fn new(game: TileGame) -> Seat {
        let mut pieces = Pieces::new(game.dealt());
        pieces.arrange_as(game.board());
        pieces.end_motion();
        Seat {
            pieces,
            pointer: Pointer { lit_face: game.face_to_try(), ..Pointer::default() },
            set_best_time: false,
            unlocked_look: None,
            own_ghost: None,
            is_watched: false,
            shows_replay: false,
            attention: Attention::Away,
            solver: BackgroundSolver::default(),
            cleared_board: None,
            wait_ms: time::interlude_ms(&game),
            stuck_ms: 0,
            landed_attacks: Vec::new(),
            game,
        }
    }

    pub fn set_attention(&mut self, attention: Attention, wake: &Waker) -> Vec<SeatEvent> {
        let was_away = self.attention == Attention::Away;
        self.attention = attention;
        if attention == Attention::Away {
            self.pointer.cursor = Cell::default();
            return Vec::new();
        }
        if !self.is_watched {
            self.solver.start_if_needed(&self.game, wake);
        }
        if was_away { vec![SeatEvent::Shown] } else { Vec::new() }
    }

    /// Applies a command to the game and shows what comes of it, whether or not the player is looking.
    pub fn apply(&mut self, command: Command) -> Vec<SeatEvent> {
        let played = self.game.apply(command);
        for event in &played {
            self.show(event);
        }
        played.into_iter().map(SeatEvent::Played).collect()
    }

    /// Applies the commands of a response as they are, and returns their events with its own.
    pub fn apply_response(&mut self, response: Response) -> Vec<SeatEvent> {
        let mut events = Vec::new();
        for command in response.commands {
            events.extend(match command {
                Command::TimePassed { ms } => self.apply_time(ms),
                command => self.apply(command),
            });
        }
        events.extend(response.events);
        events
    }

    fn show(&mut self, event: &Event) {
        match event {
            Event::Dealt => {
                let cleared_board = self.cleared_board.take();
                *self = Seat { attention: self.attention, cleared_board, ..Seat::new(self.game.clone()) };
            }
            Event::Matched(matched) => {
                self.begin_change();
                self.pieces.follow_match(matched.pair, &matched.slides, self.game.board());
            }
            // A shuffle at a dead end joins the motion of the move that led there.
            Event::Shuffled { at_dead_end: true } => self.pieces.arrange_as(self.game.board()),
            Event::Attacked(attack) => self.show_attack(*attack),
            Event::Shuffled { .. } | Event::Undone | Event::Redone | Event::Rewound { .. } => {
                self.begin_change();
                self.pieces.arrange_as(self.game.board());
            }
            Event::LevelCleared(_) => {
                self.wait_ms = time::interlude_ms(&self.game);
                self.cleared_board = Some(self.game.as_past_board());
            }
            // A selection left standing would swallow the first click on the hinted pair.
            Event::Hinted(_) | Event::Over(_) => self.pointer.clear_marks(),
            _ => {}
        }
    }

    /// The cursor and the selection stay on the same tiles, wherever the attack moves those.
    fn show_attack(&mut self, attack: Attack) {
        if !self.landed_attacks.contains(&attack) {
            self.landed_attacks.push(attack);
        }
        if attack == Attack::Fog {
            return;
        }
        let size = self.game.board().size();
        self.solver = BackgroundSolver::default();
        self.pieces.end_motion();
        if attack == Attack::Mirror {
            self.pointer.cursor = size.mirrored(self.pointer.cursor);
            self.pointer.selected = self.pointer.selected.map(|cell| size.mirrored(cell));
            self.pieces.move_all(|cell| size.mirrored(cell));
        }
        self.pieces.arrange_as(self.game.board());
    }

    fn begin_change(&mut self) {
        self.pieces.end_motion();
        self.pointer.clear_marks();
        self.solver = BackgroundSolver::default();
        self.stuck_ms = 0;
    }

    pub fn can(&self, command: Command) -> bool {
        self.attention == Attention::Playing && !self.is_watched && self.game.check(command).is_ok()
    }

    pub fn can_use(&self, prop: Prop) -> bool {
        self.can(self.command_for(prop))
    }

    fn command_for(&self, prop: Prop) -> Command {
        match prop {
            Prop::Hint => Command::Hint,
            Prop::Shuffle => Command::Shuffle,
            // Until a bomb is aimed, one tile is as good as another.
            Prop::Bomb => Command::Bomb(self.game.board().tiles().next().map(|(cell, _)| cell).unwrap_or_default()),
            Prop::Freeze => Command::Freeze,
            Prop::Attack(_) => Command::Spend(prop),
        }
    }

    pub fn is_on_show(&self) -> bool {
        self.attention != Attention::Away
    }

    /// The tiles are hidden while the clock is stopped, so that the player cannot study the board for free.
    pub fn is_hidden(&self) -> bool {
        let is_stopped = self.attention != Attention::Playing && self.game.clock().started;
        let is_playing = self.game.phase() == Phase::Playing && !self.shows_replay;
        is_playing && (is_stopped || self.attention == Attention::Paused || self.game.is_covered())
    }

    /// The twists that the player can see in play now.
    pub fn twists(&self) -> Vec<Twist> {
        let is_in_play = self.is_on_show() && self.game.phase() == Phase::Playing && !self.game.is_covered();
        if is_in_play && !self.is_watched { Twist::all_in(&self.game, &self.landed_attacks) } else { Vec::new() }
    }

    /// Whether the number of open pairs may be shown. It is a help, so no record or race may be at stake.
    pub fn can_count_pairs(&self) -> bool {
        self.is_on_show() && !self.is_watched && self.game.setup().mode.is_solo() && !self.game.sets_record()
    }

    pub fn clock_is_running(&self) -> bool {
        self.attention == Attention::Playing && self.game.clock_is_running()
    }

    /// Whether "Can I Still Win?" applies to this board, if it is switched on. The settings call it the lamp.
    pub fn has_lamp(&self) -> bool {
        self.can_restart() && !self.game.is_over()
    }

    pub fn can_restart(&self) -> bool {
        self.is_on_show() && !self.is_watched && self.game.setup().mode.is_single_board()
    }

    /// Whether there is a board to review: one that has ended, or a dead end in a game that sets no record.
    pub fn can_review(&self) -> bool {
        if self.game.is_covered() {
            return self.cleared_board.is_some();
        }
        let has_ended = self.game.phase() != Phase::Playing;
        // A puzzle is already missed when it reaches a dead end.
        let is_puzzle = self.game.setup().mode == TileMode::Puzzle;
        let is_free_to_study = self.game.is_dead_end() && (is_puzzle || !self.game.sets_record());
        self.is_on_show() && self.game.match_count() > 0 && (has_ended || is_free_to_study)
    }

    pub fn board_to_review(&self) -> Option<PastBoard> {
        match self.can_review() {
            true if self.game.is_covered() => self.cleared_board.clone(),
            true => Some(self.game.as_past_board()),
            false => None,
        }
    }
}

//! A tile game as it lies before one player: its pieces, what the player points at, and the solver.

mod adviser;
mod pieces;
mod pointer;
mod replay;

use crate::events::SeatEvent;
use crate::rules::board::{Cell, Spot};
use crate::rules::tile_game::{Attack, Command, Event, Phase, Prop, TileGame, TileMode};
use crate::waker::Waker;
use adviser::Adviser;
use pieces::Pieces;
pub use pieces::{Piece, Presence};
use pointer::Pointer;
use replay::Replay;

/// How long a cleared level is celebrated and its bonus stays up. A picture, and a new shift, each need more.
const INTERLUDE_MS: u64 = 5000;
const PICTURE_MS: u64 = 2500;
const NEW_SHIFT_MS: u64 = 3500;
const RUSH_INTERLUDE_MS: u64 = 3000;
const REPLAY_STEP_MS: u64 = 500;

/// Where the player's eyes are. A game runs only while it is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Playing,
    /// A dialog or a question lies over it.
    Covered,
    Paused,
    /// Another page or game is on show.
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatInput {
    Select(Cell),
    SelectAtCursor,
    Deselect,
    MoveCursor {
        down: i8,
        right: i8,
        jump: bool,
    },
    /// Lights every tile with the face of this one, or puts that light out.
    LightFace(Cell),
    Play(Command),
    /// A bomb then waits for its tile, or is put away again.
    Use(Prop),
    StartReplay,
    StopReplay,
}

pub struct Seat {
    pub game: TileGame,
    pub pieces: Pieces,
    pub pointer: Pointer,
    /// For the level just cleared.
    pub set_best_time: bool,
    attention: Attention,
    adviser: Adviser,
    replay: Option<Replay>,
    /// Until the next level, or the replay's next step.
    wait_ms: u64,
}

impl Seat {
    pub fn new(game: TileGame) -> Seat {
        let mut pieces = Pieces::new(game.dealt());
        pieces.arrange_as(game.board());
        pieces.come_to_rest();
        Seat {
            pieces,
            pointer: Pointer::default(),
            set_best_time: false,
            attention: Attention::Away,
            adviser: Adviser::default(),
            replay: None,
            wait_ms: interlude_ms(&game),
            game,
        }
    }

    pub fn attend(&mut self, attention: Attention, wake: &Waker) -> Vec<SeatEvent> {
        let was_away = std::mem::replace(&mut self.attention, attention) == Attention::Away;
        if attention == Attention::Away {
            self.pointer.cursor = Cell::default();
            return self.stop_replay();
        }
        self.adviser.think_ahead(&self.game, wake);
        Vec::from_iter(was_away.then_some(SeatEvent::Shown))
    }

    pub fn pass(&mut self, ms: u64) -> Vec<SeatEvent> {
        let mut events = self.advance(ms);
        if let Some((board, verdict)) = self.adviser.take_answer() {
            self.game.learn(&board, verdict);
            events.push(SeatEvent::Judged);
            if std::mem::take(&mut self.adviser.owes_hint) {
                events.extend(self.take(SeatInput::Play(Command::Hint)));
            }
        }
        events
    }

    pub fn take(&mut self, input: SeatInput) -> Vec<SeatEvent> {
        let board = self.game.board();
        match input {
            SeatInput::StartReplay if self.can_replay() => {
                (self.replay, self.wait_ms) = (Some(Replay::start(&self.game, &mut self.pieces)), REPLAY_STEP_MS);
                vec![SeatEvent::Shown]
            }
            SeatInput::StopReplay => self.stop_replay(),
            SeatInput::Use(Prop::Bomb) if self.can_use(Prop::Bomb) => {
                self.pointer =
                    Pointer { cursor: self.pointer.cursor, is_aiming: !self.pointer.is_aiming, ..Pointer::default() };
                vec![SeatEvent::Aimed { is_aiming: self.pointer.is_aiming }]
            }
            SeatInput::Use(prop) => self.take(SeatInput::Play(self.command_for(prop))),
            SeatInput::Play(Command::Hint) if self.can(Command::Hint) && self.game.outlook().is_none() => {
                self.adviser.owes_hint = true;
                Vec::new()
            }
            SeatInput::Play(command) if self.attention == Attention::Playing => self.obey(command),
            _ if !self.can(Command::StartClock) => Vec::new(),
            SeatInput::Select(cell) => self.select(cell),
            SeatInput::SelectAtCursor => self.select(self.pointer.cursor),
            SeatInput::Deselect => {
                let event = if self.pointer.selected.is_some() || self.pointer.is_aiming {
                    SeatEvent::Deselected
                } else {
                    SeatEvent::Pointed
                };
                self.pointer.clear_marks();
                vec![event]
            }
            SeatInput::MoveCursor { down, right, jump } => {
                self.pointer.move_cursor(board, down, right, jump);
                vec![SeatEvent::Pointed]
            }
            SeatInput::LightFace(cell) => {
                self.pointer.lit_face = board.face(cell).filter(|&face| self.pointer.lit_face != Some(face));
                vec![SeatEvent::Pointed]
            }
            SeatInput::Play(_) | SeatInput::StartReplay => Vec::new(),
        }
    }

    fn select(&mut self, cell: Cell) -> Vec<SeatEvent> {
        let board = self.game.board();
        let face = match board.spot(cell) {
            Spot::Empty => return Vec::new(),
            Spot::Tile(_) | Spot::Iced(_) if self.pointer.is_aiming => return self.obey(Command::Bomb(cell)),
            Spot::Tile(face) => face,
            spot => return vec![SeatEvent::Knocked(cell, spot.mark())],
        };
        let (selected, event) = match self.pointer.selected {
            None => (Some(cell), SeatEvent::Selected),
            Some(first) if first == cell => (None, SeatEvent::Deselected),
            Some(first) if board.is_removable([first, cell]) => return self.obey(Command::Match([first, cell])),
            Some(first) if board.face(first) == Some(face) => (Some(cell), SeatEvent::Blocked([first, cell])),
            Some(_) => (Some(cell), SeatEvent::Mismatched),
        };
        (self.pointer.selected, self.pointer.lit_face) = (selected, None);
        [self.obey(Command::StartClock), vec![event]].concat()
    }

    /// Wherever the player's eyes are.
    pub fn obey(&mut self, command: Command) -> Vec<SeatEvent> {
        let events = self.game.apply(command);
        events.iter().for_each(|event| self.show(event));
        events.into_iter().map(SeatEvent::Played).collect()
    }

    fn show(&mut self, event: &Event) {
        match event {
            Event::Dealt => *self = Seat { attention: self.attention, ..Seat::new(self.game.clone()) },
            Event::Matched(matched) => {
                self.begin_change();
                self.pieces.follow(matched.pair, &matched.slides, self.game.board());
            }
            // It joins the motion of the move that led to the dead end.
            Event::Shuffled { at_dead_end: true } => self.pieces.arrange_as(self.game.board()),
            Event::Struck(attack) if *attack != Attack::Fog => self.show_blow(*attack),
            Event::Shuffled { .. } | Event::Undone | Event::Redone | Event::Rewound { .. } => {
                self.begin_change();
                self.pieces.arrange_as(self.game.board());
            }
            Event::LevelCleared(_) => self.wait_ms = interlude_ms(&self.game),
            // A selection left standing would swallow the first click on the hinted pair.
            Event::Hinted(_) | Event::Over(_) => self.pointer.clear_marks(),
            _ => {}
        }
    }

    /// The player keeps hold of the same tile.
    fn show_blow(&mut self, attack: Attack) {
        let (size, Pointer { cursor, selected, .. }) = (self.game.board().size(), self.pointer);
        let moved = |cell| if attack == Attack::Mirror { size.mirrored(cell) } else { cell };
        (self.pointer.cursor, self.pointer.selected) = (moved(cursor), selected.map(moved));
        self.adviser = Adviser::default();
        self.pieces.come_to_rest();
        self.pieces.carry(moved);
        self.pieces.arrange_as(self.game.board());
    }

    fn begin_change(&mut self) {
        self.pieces.come_to_rest();
        self.pointer.clear_marks();
        self.adviser = Adviser::default();
    }

    fn advance(&mut self, ms: u64) -> Vec<SeatEvent> {
        if self.clock_is_running() {
            let shown = |game: &TileGame| {
                (game.clock().shown_seconds(), game.clock().frozen_seconds(), game.clock().fog_ms > 0)
            };
            let (before, had_combo) = (shown(&self.game), self.game.combo().shown_ms().is_some());
            let mut events = self.obey(Command::TimePassed { ms });
            if events.is_empty() && shown(&self.game) != before {
                events.push(SeatEvent::Ticked { is_urgent: self.game.clock().is_nearly_out() });
            }
            events.extend((had_combo && self.game.combo().shown_ms().is_none()).then_some(SeatEvent::ComboEnded));
            return events;
        }
        if self.attention != Attention::Playing || !self.is_waiting() {
            return Vec::new();
        }
        self.wait_ms = self.wait_ms.saturating_sub(ms);
        match &mut self.replay {
            _ if self.wait_ms > 0 => Vec::new(),
            None => self.obey(Command::NextLevel),
            Some(replay) => {
                self.wait_ms = REPLAY_STEP_MS;
                replay.step(&mut self.pieces).map_or_else(|| self.stop_replay(), |link| vec![SeatEvent::Replayed(link)])
            }
        }
    }

    fn stop_replay(&mut self) -> Vec<SeatEvent> {
        Vec::from_iter(self.replay.take().map(|_| {
            self.pieces.arrange_as(self.game.board());
            self.pieces.come_to_rest();
            SeatEvent::ReplayEnded
        }))
    }

    pub fn can(&self, command: Command) -> bool {
        self.attention == Attention::Playing && self.game.check(command).is_ok()
    }

    pub fn can_use(&self, prop: Prop) -> bool {
        self.can(self.command_for(prop))
    }

    /// For a bomb, one tile is as good as another until it is aimed.
    fn command_for(&self, prop: Prop) -> Command {
        match prop {
            Prop::Hint => Command::Hint,
            Prop::Shuffle => Command::Shuffle,
            Prop::Bomb => Command::Bomb(self.game.board().tiles().next().map(|(cell, _)| cell).unwrap_or_default()),
            Prop::Freeze => Command::Freeze,
            Prop::Attack(_) => Command::Spend(prop),
        }
    }

    pub fn is_on_show(&self) -> bool {
        self.attention != Attention::Away
    }

    /// A clock that has stopped must not let the player study the board.
    pub fn is_hidden(&self) -> bool {
        let is_held = self.attention != Attention::Playing && self.game.clock().started;
        self.game.phase() == Phase::Playing && (is_held || self.attention == Attention::Paused)
    }

    pub fn clock_is_running(&self) -> bool {
        self.attention == Attention::Playing && self.game.clock_is_running()
    }

    /// Whether the lamp, if it is switched on, shines on this board.
    pub fn has_lamp(&self) -> bool {
        self.is_on_show() && self.game.setup().mode.is_single_board() && !self.game.is_over()
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn can_replay(&self) -> bool {
        self.game.is_over() && self.game.board().is_cleared() && self.game.match_count() > 0
    }

    fn is_waiting(&self) -> bool {
        self.is_replaying() || self.game.phase() == Phase::BetweenLevels
    }

    pub fn ms_until_next_change(&self) -> Option<u64> {
        if self.is_waiting() {
            return Some(self.wait_ms);
        }
        let combo_ends = self.game.combo().shown_ms().map_or(u64::MAX, |left| left + 1);
        let fog_lifts = Some(self.game.clock().fog_ms).filter(|&ms| ms > 0).unwrap_or(u64::MAX);
        self.game.clock_is_running().then(|| self.game.clock().ms_until_next_second().min(combo_ends).min(fog_lifts))
    }
}

fn interlude_ms(game: &TileGame) -> u64 {
    let usual = match game.setup().mode {
        TileMode::Journey => INTERLUDE_MS + PICTURE_MS,
        TileMode::Rush => RUSH_INTERLUDE_MS,
        _ => INTERLUDE_MS,
    };
    usual + game.new_shift().map_or(0, |_| NEW_SHIFT_MS)
}

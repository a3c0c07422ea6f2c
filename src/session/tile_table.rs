//! A tile game as it lies before the player: its pieces, the cursor, and what has just moved.

use super::search::Search;
use crate::game::{Event, Game, Match, Mode, Phase, Pieces, Step};
use crate::tiles::{Board, Cell, Face, Link, Pair, Verdict};

/// How long a level's bonus stays up, and Journey's picture with it.
const INTERLUDE_MS: u64 = 3500;
const JOURNEY_INTERLUDE_MS: u64 = 6000;
const REPLAY_STEP_MS: u64 = 500;

/// The last change, for the view to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Dealt,
    Matched(Link),
    Rearranged,
}

pub struct TileTable {
    pub game: Game,
    pub pieces: Pieces,
    pub cursor: Cell,
    /// Every tile of this face is lit.
    pub lit_face: Option<Face>,
    pub motion: Option<Motion>,
    /// An equal pair that could not be joined.
    pub shaken: Option<Pair>,
    pub set_best_time: bool,
    /// The next of the game's steps to show, during a replay.
    pub(super) replay: Option<usize>,
    /// Until the next level, or the replay's next step.
    pub(super) wait_ms: u64,
    pub(super) solving: Option<Search<(Board, Verdict)>>,
    /// The player has asked for a hint, and the solver has not answered yet.
    pub(super) hint_wanted: bool,
    /// The solver has had its long look at the present board.
    pub(super) solved_at_length: bool,
}

impl TileTable {
    pub(super) fn new(game: Game) -> TileTable {
        let mut pieces = Pieces::new(game.steps().first().map_or(game.board(), |first| &first.position.board));
        pieces.arrange_as(game.board());
        pieces.come_to_rest();
        TileTable {
            pieces,
            cursor: Cell::default(),
            lit_face: None,
            motion: Some(Motion::Dealt),
            shaken: None,
            set_best_time: false,
            replay: None,
            wait_ms: if game.setup().mode == Mode::Journey { JOURNEY_INTERLUDE_MS } else { INTERLUDE_MS },
            solving: None,
            hint_wanted: false,
            solved_at_length: false,
            game,
        }
    }

    /// Moves the pieces as one command's events say.
    pub(super) fn show(&mut self, events: &[Event]) {
        let mut moved = false;
        for event in events {
            match event {
                Event::Dealt => *self = TileTable::new(self.game.clone()),
                Event::Matched(matched) => {
                    self.show_match(matched);
                    moved = true;
                }
                // After a match, the shuffle at a dead end joins the match's own motion.
                Event::Shuffled { .. } if moved => self.pieces.arrange_as(self.game.board()),
                Event::Shuffled { .. } | Event::Undone | Event::Redone | Event::Rewound { .. } => {
                    self.pieces.come_to_rest();
                    self.pieces.arrange_as(self.game.board());
                    self.motion = Some(Motion::Rearranged);
                    moved = true;
                }
                Event::Blocked(pair) => self.shaken = Some(*pair),
                _ => {}
            }
        }
        if moved {
            (self.solving, self.hint_wanted, self.solved_at_length) = (None, false, false);
        }
    }

    fn show_match(&mut self, matched: &Match) {
        self.pieces.come_to_rest();
        self.pieces.follow(matched);
        self.motion = Some(Motion::Matched(matched.link.clone()));
    }

    /// One cell, or with `jump` as far as the next tile. It stops at the edge.
    pub(super) fn move_cursor(&mut self, down: i8, right: i8, jump: bool) {
        let board = self.game.board();
        let step = |cell: &Cell| {
            let next = Cell { row: cell.row.checked_add_signed(down)?, column: cell.column.checked_add_signed(right)? };
            (next != *cell && board.size().contains(next)).then_some(next)
        };
        let mut ahead = std::iter::successors(step(&self.cursor), step);
        self.cursor = ahead.find(|&cell| !jump || board.face(cell).is_some()).unwrap_or(self.cursor);
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn can_replay(&self) -> bool {
        self.game.is_over() && self.game.board().is_cleared() && !self.game.steps().is_empty()
    }

    pub(super) fn start_replay(&mut self) {
        let Some(first) = self.game.steps().first().filter(|_| self.can_replay()) else { return };
        self.pieces = Pieces::new(&first.position.board);
        self.motion = Some(Motion::Dealt);
        (self.replay, self.wait_ms) = (Some(0), REPLAY_STEP_MS);
    }

    /// Shows the replay's next match, and says whether there was one.
    pub(super) fn step_replay(&mut self) -> bool {
        let Some(index) = self.replay else { return false };
        let Some(matched) = self.game.steps().get(index).and_then(|step| self.replayed(step)) else {
            self.stop_replay();
            return false;
        };
        self.show_match(&matched);
        // A shuffle after the match shows in the next step's board.
        self.pieces.arrange_as(self.game.steps().get(index + 1).map_or(self.game.board(), |next| &next.position.board));
        (self.replay, self.wait_ms) = (Some(index + 1), REPLAY_STEP_MS);
        true
    }

    pub(super) fn stop_replay(&mut self) {
        if self.replay.take().is_some() {
            self.pieces.arrange_as(self.game.board());
            self.pieces.come_to_rest();
            self.motion = Some(Motion::Rearranged);
        }
    }

    fn replayed(&self, step: &Step) -> Option<Match> {
        let mut board = step.position.board.clone();
        let link = board.link(step.pair)?;
        Some(Match { pair: step.pair, link, slides: board.remove(step.pair, self.game.shift()), points: step.points })
    }

    /// Between levels too, because the next one starts by itself.
    pub(super) fn is_counting_down(&self) -> bool {
        let is_running = self.game.clock_is_running() || self.game.phase() == Phase::BetweenLevels;
        is_running && self.game.time_limit().is_some()
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.is_replaying() || self.game.phase() == Phase::BetweenLevels
    }

    pub(super) fn ms_until_next_change(&self) -> Option<u64> {
        if self.is_waiting() {
            return Some(self.wait_ms);
        }
        self.game.clock_is_running().then(|| self.game.clock().ms_until_next_second())
    }
}

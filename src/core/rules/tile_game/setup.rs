//! What a game is started from, and the boards that follow from it.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::clock::milliseconds;
use super::ghost::{Ghost, Splits};
use super::lesson;
use super::mode::{Countdown, Difficulty, JOURNEY_FACES, Rules, TileMode};
use crate::rules::board::{self, Board, Deal, DealCode, Drawing, Face, Layout, Map, Random, Shape, Shift, Size};
use crate::rules::puzzle::{Puzzle, PuzzleCode};
use crate::rules::trail::{Goal, TrailLevel};

/// The traditional Shisen-Sho board.
pub const SHISEN_SHO: Size = Size { columns: 18, rows: 8 };

/// Where a game's tiles come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Layout(Layout),
    OwnMap(Shape),
    OwnBoard(Board),
    /// A new built-in map on each level.
    Tour,
    Trail(Box<TrailLevel>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: TileMode,
    pub difficulty: Difficulty,
    pub source: Source,
    /// The shift that the player chose. Arcade, Journey and Rush take theirs from the level instead.
    pub shift: Shift,
    pub seed: u64,
    pub first_level: u32,
    /// The date of a Daily board.
    pub day: Option<Date>,
    /// Whether the player could have known the board beforehand, in which case it sets no record.
    #[serde(default)]
    pub known: bool,
    /// The time of the player who sent the deal code.
    #[serde(default)]
    pub seconds_to_beat: Option<u32>,
    /// The pace of that player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub splits_to_beat: Option<Splits>,
    /// The code of the puzzle whose board is the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleCode>,
    /// Whether the game is played without its mode's countdown.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub relaxed: bool,
    #[serde(skip)]
    pub round: RoundRules,
}

/// What a round in a room changes about the game on one of its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundRules {
    pub bans_props: bool,
    /// Whether the hand starts with a Hint and a Shuffle, and slow matches earn props too.
    pub helps_slow_players: bool,
    /// Whether Fog leaves a share of the board in sight, and not a fixed number of cells.
    pub scales_fog: bool,
    /// The number of pairs of the deal's solution that are gone at the start.
    pub head_start: usize,
    /// The time limit, in place of the mode's own.
    pub seconds: Option<u32>,
}

/// Each use of chance has a stream of its own, so that a shuffle or an undo never changes a later deal or event.
#[derive(Clone, Copy)]
pub(super) enum Chance {
    Deal = 1,
    Shuffle = 2,
    Event = 3,
    Map = 4,
    Prop = 5,
    Attack = 6,
}

impl Setup {
    pub fn new(mode: TileMode, difficulty: Difficulty, seed: u64) -> Setup {
        Setup {
            mode,
            difficulty,
            source: match mode {
                TileMode::Rush => Source::Tour,
                _ => Source::Layout(Layout::Rectangle(mode.rules(difficulty).size)),
            },
            shift: Shift::None,
            seed,
            first_level: 1,
            day: None,
            known: false,
            seconds_to_beat: None,
            splits_to_beat: None,
            puzzle: None,
            relaxed: false,
            round: RoundRules::default(),
        }
    }

    pub fn classic(map: Option<Map>, seed: u64) -> Setup {
        let plain = Setup::new(TileMode::Classic, Difficulty::default(), seed);
        match map {
            Some(map) => Setup { source: Source::Layout(Layout::Map(map)), ..plain },
            None => plain,
        }
    }

    pub fn classic_tour(seed: u64) -> Setup {
        Setup { source: Source::Tour, ..Setup::classic(None, seed) }
    }

    pub fn journey(level: u32, seed: u64) -> Setup {
        Setup { first_level: level, ..Setup::new(TileMode::Journey, Difficulty::default(), seed) }
    }

    pub fn trail(level: TrailLevel, seed: u64) -> Setup {
        let plain = Setup::journey(level.name.trail.into(), seed);
        Setup { source: Source::Trail(Box::new(level)), ..plain }
    }

    pub fn puzzle(puzzle: &Puzzle) -> Setup {
        Setup {
            source: Source::OwnBoard(puzzle.board.clone()),
            shift: puzzle.shift,
            puzzle: Some(puzzle.code),
            ..Setup::new(TileMode::Puzzle, Difficulty::default(), puzzle.code.seed)
        }
    }

    /// Sets up Free Play. A board with obstacles never slides, whatever `shift` says.
    pub fn free(source: Source, shift: Shift, seed: u64) -> Setup {
        let known = matches!(source, Source::OwnBoard(_));
        let shift = if source.has_obstacles() { Shift::None } else { shift };
        Setup { source, shift, known, ..Setup::new(TileMode::Free, Difficulty::default(), seed) }
    }

    pub fn in_round(mode: TileMode, source: Source, round: RoundRules, seed: u64) -> Setup {
        Setup { source, round, ..Setup::new(mode, Difficulty::default(), seed) }
    }

    pub fn from_code(code: DealCode) -> Setup {
        Setup::free(Source::Layout(code.layout), code.shift, code.seed).known_beforehand()
    }

    /// The ghost of the friend who sent the deal code with a result.
    pub fn friends_ghost(&self) -> Option<Ghost> {
        Some(Ghost { ms: milliseconds(self.seconds_to_beat?), splits: self.splits_to_beat.clone().unwrap_or_default() })
    }

    /// The level's goal. A combo takes haste, so at the relaxed pace a Chain only has to be cleared.
    pub fn goal(&self) -> Goal {
        match self.trail_level().map(|level| level.design.goal) {
            Some(Goal::Chain(_)) if self.relaxed => Goal::Clear,
            goal => goal.unwrap_or(Goal::Clear),
        }
    }

    pub fn trail_level(&self) -> Option<&TrailLevel> {
        if let Source::Trail(level) = &self.source { Some(level) } else { None }
    }

    /// Sets up the Daily. Its seed is the date's digits, so everyone gets the same board.
    pub fn daily(day: Date) -> Setup {
        let digits = u64::from(day.year().unsigned_abs()) * 10_000
            + u64::from(day.month().unsigned_abs()) * 100
            + u64::from(day.day().unsigned_abs());
        let shift = Shift::ALL[Random::new(digits).below(Shift::ALL.len())];
        Setup { shift, day: Some(day), ..Setup::new(TileMode::Daily, Difficulty::default(), digits) }
    }

    /// Whether this setup deals the tiles of that day's Daily, even in another mode.
    pub fn deals_daily_of(&self, day: Date) -> bool {
        let daily = Setup::daily(day);
        self.seed == daily.seed && self.source == daily.source
    }

    pub fn known_beforehand(self) -> Setup {
        Setup { known: true, ..self }
    }

    /// Returns this setup at the relaxed pace, if that is wanted and the mode has it.
    pub fn relaxed_if(self, is_wanted: bool) -> Setup {
        Setup { relaxed: is_wanted && self.mode.can_relax(), ..self }
    }

    pub(super) fn countdown(&self) -> Option<Countdown> {
        if self.relaxed {
            return None;
        }
        let countdown = self.rules().countdown?;
        if let Some(level) = self.trail_level() {
            return Some(Countdown { first_level: level.design.seconds, less_each_level: 0, ..countdown });
        }
        Some(Countdown { first_level: self.round.seconds.unwrap_or(countdown.first_level), ..countdown })
    }

    /// The seconds that a level starts with, or `None` if there is no countdown.
    pub fn time_limit_on(&self, level: u32) -> Option<u32> {
        self.countdown().map(|countdown| countdown.seconds_on(level))
    }

    /// The longest time on a level that still earns the third star.
    pub fn star_seconds_on(&self, level: u32) -> Option<u32> {
        let limit = self.time_limit_on(level)?;
        Some(self.trail_level().map_or(limit / 2, |trail_level| trail_level.design.star_seconds))
    }

    /// The size of the mode's board, where no map or other size is chosen.
    pub fn usual_size(&self) -> Size {
        self.rules().size
    }

    pub fn map(&self) -> Option<Map> {
        if let Source::Layout(Layout::Map(map)) = self.source { Some(map) } else { None }
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.mode.rules(self.difficulty)
    }

    pub fn shift_on(&self, level: u32) -> Shift {
        match self.trail_level() {
            Some(trail_level) => trail_level.design.shift,
            None => self.rules().shifts.on(level, self.shift),
        }
    }

    /// The code of a level's deal. Journey's choice of faces, the lesson and the player's own files have none.
    pub fn code_of(&self, level: u32) -> Option<DealCode> {
        let Source::Layout(layout) = self.source else { return None };
        // Later levels keep to 32 bits, so that their codes stay short.
        let seed = if level == 1 { self.seed } else { self.random(Chance::Deal, level, 0).next_u64() >> 32 };
        let has_code = !matches!(self.mode, TileMode::Journey | TileMode::Lesson);
        has_code.then(|| DealCode { layout, shift: self.shift_on(level), seed })
    }

    /// A level's first board, with its solution unless the player brought the board.
    pub(super) fn deal(&self, level: u32) -> (Board, Option<Vec<board::Pair>>) {
        if self.mode == TileMode::Lesson {
            return (lesson::board(level), None);
        }
        let Deal { mut board, mut solution } = match (self.code_of(level), &self.source) {
            (Some(code), _) => code.deal(),
            (None, Source::Layout(layout)) => self.deal_onto(&layout.shape(), level),
            (None, Source::OwnMap(shape)) => self.deal_onto(shape, level),
            (None, Source::OwnBoard(board)) => return (board.clone(), None),
            (None, Source::Trail(trail_level)) => trail_level.deal(self.seed),
            (None, Source::Tour) => self.deal_onto(&Shape::rectangle(self.rules().size), level),
        };
        // A head start always leaves a pair to take.
        let head_start = self.round.head_start.min(solution.len().saturating_sub(1));
        for pair in solution.drain(..head_start) {
            board.remove(pair, self.shift_on(level));
        }
        (board, Some(solution))
    }

    fn deal_onto(&self, shape: &Shape, level: u32) -> Deal {
        let mut random = self.random(Chance::Deal, level, 0);
        let faces = match self.mode {
            TileMode::Journey => draw_journey_faces(&mut random),
            _ => (1..).take(board::face_count(shape.tile_count())).collect(),
        };
        board::deal(shape, &faces, self.shift_on(level), &mut random)
    }

    /// Returns the random stream for one use of chance. `draw` tells several uses on one level apart.
    pub(super) fn random(&self, chance: Chance, level: u32, draw: u32) -> Random {
        let mut random = Random::new(self.seed);
        for part in [chance as u64, level.into(), draw.into()] {
            random = Random::new(random.next_u64() ^ part);
        }
        random
    }
}

impl From<Drawing> for Source {
    fn from(drawing: Drawing) -> Source {
        match drawing {
            Drawing::Board(board) => Source::OwnBoard(board),
            Drawing::Map(shape) => Source::OwnMap(shape),
        }
    }
}

impl Source {
    /// The size of the grid and the number of tiles on a full board. A tour has none of its own.
    pub(super) fn size_and_tile_count(&self) -> (Size, usize) {
        let of_shape = |shape: &Shape| (shape.size(), shape.tile_count());
        match self {
            Source::Layout(layout) => of_shape(&layout.shape()),
            Source::OwnMap(shape) => of_shape(shape),
            Source::OwnBoard(board) => (board.size(), board.tile_count()),
            Source::Trail(level) => of_shape(&level.design.shape),
            Source::Tour => (Size { columns: 0, rows: 0 }, 0),
        }
    }

    pub fn has_obstacles(&self) -> bool {
        match self {
            Source::Layout(layout) => layout.shape().has_obstacles(),
            Source::OwnMap(shape) => shape.has_obstacles(),
            Source::OwnBoard(board) => board.has_obstacles(),
            Source::Trail(level) => level.design.shape.has_obstacles(),
            Source::Tour => false,
        }
    }
}

fn draw_journey_faces(random: &mut Random) -> Vec<Face> {
    let (fewest, most) = JOURNEY_FACES.into_inner();
    let mut faces: Vec<Face> = (1..).take(most).collect();
    for _ in 0..random.below(most - fewest + 1) {
        faces.remove(random.below(faces.len()));
    }
    faces
}

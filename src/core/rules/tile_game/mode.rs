//! The modes, as data.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::lesson;
use super::prop::{Attack, Prop};
use crate::rules::board::{Shift, Size};
use crate::rules::ranking::HelpCost;

pub const JOURNEY_LEVELS: u32 = 15;
pub const MOST_STARS: u8 = 3;
/// The range of the number of faces in a Journey deal. They are drawn from the faces up to its upper bound.
pub(super) const JOURNEY_FACES: std::ops::RangeInclusive<usize> = 18..=24;
/// The number of Journey levels before tiles begin to slide.
const JOURNEY_STILL_LEVELS: u32 = 5;

pub(super) const MATCH_POINTS_PER_LEVEL: u32 = 100;
pub(super) const BONUS_PER_SECOND: u32 = 20;
pub(super) const BONUS_PER_HINT: u32 = 200;
pub(super) const BONUS_PER_SHUFFLE: u32 = 500;
const UNDO_COST: u32 = 500;

pub(super) const CLASSIC_TILES: usize = 80;
pub(super) const LEVELS_WITHOUT_REPEAT: usize = 10;

pub(super) const RUSH_TILES: Growth = Growth { first_level: 48, more_each_level: 9, at_most: 140 };
pub(super) const RUSH_STONES_LEVEL: u32 = 3;
pub(super) const RUSH_ICE_LEVEL: u32 = 5;
/// The points for a match in modes that score by combos, before the combo's multiplier.
pub(super) const COMBO_MATCH_POINTS: u32 = 100;
pub(super) const BONUS_PER_LEVEL: u32 = 1000;
pub(super) const MATCHES_FOR_A_PROP: u32 = 5;
pub(super) const SLOW_MATCHES_FOR_A_PROP: u32 = 8;
pub(super) const MOST_OF_A_PROP: u32 = 5;
pub(super) const FREEZE_MS: u64 = 8000;
pub const FOG_MS: u64 = 4000;
pub(super) const EXTRA_PAIRS: usize = 2;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum TileMode {
    #[default]
    Classic,
    Rush,
    Arcade,
    Journey,
    Free,
    Daily,
    Puzzle,
    /// One player's board in a race. Such a game is never stored by itself.
    #[serde(skip_deserializing)]
    Duel,
    /// The board that the players of a room share. It is never stored by itself either.
    #[serde(skip_deserializing)]
    Together,
    /// The tiny boards that teach the rule, one on each level. They are never stored.
    #[serde(skip_deserializing)]
    Lesson,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub size: Size,
    /// The number of levels, or `None` if the game goes on until the player loses.
    pub levels: Option<u32>,
    pub shifts: Shifts,
    /// The time limits, or `None` if the clock counts up.
    pub countdown: Option<Countdown>,
    pub clock_waits_for_first_move: bool,
    pub next_level: NextLevel,
    /// Whether the mode can be played without its countdown.
    pub can_relax: bool,
    /// The help that the player starts with, or `None` if help is unlimited.
    pub allowance: Option<Allowance>,
    pub dead_end: DeadEnd,
    pub random_events: bool,
    pub undo_cost: u32,
    /// Whether the mode has Undo, Save and Load.
    pub can_go_back: bool,
    pub help_cost: HelpCost,
    pub scoring: Scoring,
    /// The props that combos and cleared boards can earn.
    pub props: &'static [Prop],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scoring {
    /// A match pays more on later levels, and unused time and help pay a bonus at the level's end.
    ByLevel,
    Combos,
    None,
}

/// A number of tiles that grows with the level.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    first_level: usize,
    more_each_level: usize,
    pub at_most: usize,
}

/// The way in which a mode picks each level's shift.
#[derive(Clone, Copy)]
pub(super) enum Shifts {
    /// Every level has the shift that the player chose.
    Chosen,
    /// Nothing slides for this many levels. After them, each level has the next shift.
    InOrderAfter(u32),
    /// Tiles slide only on levels that are multiples of this number, except the first. Each has the next shift.
    Every(u32),
}

/// The time limit of each level, in seconds.
#[derive(Clone, Copy)]
pub(super) struct Countdown {
    pub first_level: u32,
    pub less_each_level: u32,
    pub at_least: u32,
    pub per_match: TimeGain,
    /// Whether the next level starts with the time that is left.
    pub carries_over: bool,
}

/// What a match adds to the clock, in milliseconds.
#[derive(Clone, Copy)]
pub(super) struct TimeGain {
    first_level: u64,
    less_each_level: u64,
    at_least: u64,
}

/// The help and props that a player starts with.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub hints: u32,
    pub shuffles: u32,
    /// The number of bombs, which is also the number of freezes.
    pub bombs_and_freezes: u32,
    pub on_new_level: Refill,
}

/// What a new level does to the player's hints and shuffles.
#[derive(Clone, Copy)]
pub(super) enum Refill {
    OneMoreOfEach,
    BackToStart,
    Nothing,
}

/// How the next level begins when the player does nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NextLevel {
    /// It is dealt after a short wait, and its clock runs.
    Starts,
    /// It is dealt after a short wait, but stays covered until the player is ready.
    IsDealtCovered,
    Waits,
}

/// What happens when no pair can be joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DeadEnd {
    PlayerDecides,
    SpendsShuffle,
    FreeShuffle,
}

const CLASSIC: Rules = Rules {
    size: Size { columns: 10, rows: 8 },
    levels: None,
    shifts: Shifts::Chosen,
    countdown: Some(Countdown { less_each_level: 20, at_least: 40, ..fixed_countdown(240, 0) }),
    clock_waits_for_first_move: true,
    next_level: NextLevel::IsDealtCovered,
    can_relax: true,
    allowance: Some(Allowance { hints: 3, shuffles: 3, bombs_and_freezes: 0, on_new_level: Refill::OneMoreOfEach }),
    dead_end: DeadEnd::PlayerDecides,
    random_events: false,
    undo_cost: UNDO_COST,
    can_go_back: true,
    help_cost: HelpCost::Nothing,
    scoring: Scoring::ByLevel,
    props: &[],
};

const fn fixed_countdown(seconds: u32, seconds_per_match: u64) -> Countdown {
    let per_match = TimeGain { first_level: 1000 * seconds_per_match, less_each_level: 0, at_least: 0 };
    Countdown { first_level: seconds, less_each_level: 0, at_least: 0, per_match, carries_over: false }
}

const ARCADE_EASY: Rules = arcade(Size { columns: 12, rows: 7 }, 240, 3, 4, 2);
const ARCADE_NORMAL: Rules = arcade(Size { columns: 14, rows: 8 }, 270, 2, 6, 3);
const ARCADE_HARD: Rules = arcade(Size { columns: 16, rows: 9 }, 300, 1, 8, 4);

const fn arcade(size: Size, seconds: u32, per_match: u64, hints: u32, shuffles: u32) -> Rules {
    Rules {
        size,
        levels: Some(Shift::ALL.len() as u32),
        shifts: Shifts::InOrderAfter(1),
        countdown: Some(fixed_countdown(seconds, per_match)),
        allowance: Some(Allowance { hints, shuffles, bombs_and_freezes: 0, on_new_level: Refill::OneMoreOfEach }),
        dead_end: DeadEnd::SpendsShuffle,
        random_events: true,
        ..CLASSIC
    }
}

const JOURNEY: Rules = Rules {
    size: Size { columns: 10, rows: 10 },
    levels: Some(JOURNEY_LEVELS),
    shifts: Shifts::InOrderAfter(JOURNEY_STILL_LEVELS),
    countdown: Some(Countdown { less_each_level: 10, ..fixed_countdown(400, 0) }),
    clock_waits_for_first_move: false,
    allowance: Some(Allowance { hints: 3, shuffles: 3, bombs_and_freezes: 0, on_new_level: Refill::BackToStart }),
    next_level: NextLevel::Waits,
    dead_end: DeadEnd::FreeShuffle,
    help_cost: HelpCost::Stars,
    ..CLASSIC
};

const FREE: Rules = Rules {
    size: Size { columns: 14, rows: 8 },
    levels: Some(1),
    countdown: None,
    clock_waits_for_first_move: false,
    can_relax: false,
    allowance: None,
    undo_cost: 0,
    help_cost: HelpCost::Rank,
    ..CLASSIC
};

const RUSH: Rules = Rules {
    shifts: Shifts::Every(3),
    countdown: Some(Countdown {
        per_match: TimeGain { first_level: 3000, less_each_level: 150, at_least: 500 },
        carries_over: true,
        ..fixed_countdown(120, 0)
    }),
    allowance: Some(Allowance { hints: 1, shuffles: 1, bombs_and_freezes: 1, on_new_level: Refill::Nothing }),
    next_level: NextLevel::Starts,
    can_relax: false,
    dead_end: DeadEnd::FreeShuffle,
    undo_cost: 0,
    can_go_back: false,
    scoring: Scoring::Combos,
    props: &[Prop::Hint, Prop::Shuffle, Prop::Bomb, Prop::Freeze],
    ..CLASSIC
};

const DUEL: Rules = Rules {
    allowance: Some(Allowance { hints: 0, shuffles: 0, bombs_and_freezes: 0, on_new_level: Refill::Nothing }),
    dead_end: DeadEnd::FreeShuffle,
    can_go_back: false,
    help_cost: HelpCost::Nothing,
    scoring: Scoring::None,
    props: &[
        Prop::Hint,
        Prop::Shuffle,
        Prop::Bomb,
        Prop::Attack(Attack::Mirror),
        Prop::Attack(Attack::Fog),
        Prop::Attack(Attack::Extra),
    ],
    ..FREE
};

/// The round gives the time limit.
const TOGETHER: Rules = Rules {
    levels: Some(1),
    shifts: Shifts::Chosen,
    countdown: Some(fixed_countdown(0, 0)),
    clock_waits_for_first_move: false,
    scoring: Scoring::None,
    ..RUSH
};

const PUZZLE: Rules = Rules { help_cost: HelpCost::Nothing, scoring: Scoring::None, ..FREE };

const LESSON: Rules = Rules {
    levels: Some(lesson::STEPS),
    next_level: NextLevel::Starts,
    dead_end: DeadEnd::FreeShuffle,
    can_go_back: false,
    help_cost: HelpCost::Nothing,
    scoring: Scoring::None,
    ..FREE
};

impl TileMode {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the mode is a game by itself. The others are a part of a room, of the puzzles or of the lesson.
    pub fn is_solo(self) -> bool {
        !matches!(self, TileMode::Duel | TileMode::Together | TileMode::Puzzle | TileMode::Lesson)
    }

    /// Whether the mode is one untimed board, with Rewind, "Can I Still Win?" and Restart Board.
    pub fn is_single_board(self) -> bool {
        matches!(self, TileMode::Free | TileMode::Daily)
    }

    /// Whether each board has a record of its own, where the other modes rank the whole game.
    pub fn keeps_best_times(self) -> bool {
        matches!(self, TileMode::Journey | TileMode::Free | TileMode::Daily)
    }

    /// Whether the mode can be played at the relaxed pace.
    pub fn can_relax(self) -> bool {
        self.rules(Difficulty::default()).can_relax
    }

    pub(super) fn rules(self, difficulty: Difficulty) -> &'static Rules {
        match (self, difficulty) {
            (TileMode::Classic, _) => &CLASSIC,
            (TileMode::Arcade, Difficulty::Easy) => &ARCADE_EASY,
            (TileMode::Arcade, Difficulty::Normal) => &ARCADE_NORMAL,
            (TileMode::Arcade, Difficulty::Hard) => &ARCADE_HARD,
            (TileMode::Journey, _) => &JOURNEY,
            (TileMode::Free | TileMode::Daily, _) => &FREE,
            (TileMode::Rush, _) => &RUSH,
            (TileMode::Duel, _) => &DUEL,
            (TileMode::Together, _) => &TOGETHER,
            (TileMode::Puzzle, _) => &PUZZLE,
            (TileMode::Lesson, _) => &LESSON,
        }
    }
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Countdown {
    pub fn seconds_on(&self, level: u32) -> u32 {
        let less = self.less_each_level.saturating_mul(level.saturating_sub(1));
        self.first_level.saturating_sub(less).max(self.at_least)
    }
}

impl TimeGain {
    pub fn ms_on(&self, level: u32) -> u64 {
        self.first_level.saturating_sub(self.less_each_level * u64::from(level.saturating_sub(1))).max(self.at_least)
    }
}

impl Growth {
    pub fn on(&self, level: u32) -> usize {
        (self.first_level + self.more_each_level * level.saturating_sub(1) as usize).min(self.at_most)
    }
}

impl Shifts {
    pub fn on(self, level: u32, chosen: Shift) -> Shift {
        match self {
            Shifts::Chosen => chosen,
            Shifts::InOrderAfter(still) => Shift::ALL[level.saturating_sub(still) as usize % Shift::ALL.len()],
            Shifts::Every(levels) if level > levels && level.is_multiple_of(levels) => {
                Shift::ALL[1 + (level / levels - 2) as usize % (Shift::ALL.len() - 1)]
            }
            Shifts::Every(_) => Shift::None,
        }
    }
}

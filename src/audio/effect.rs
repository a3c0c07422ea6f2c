//! The short sounds that answer what happens in a game.

use super::decode::Recording;
use crate::events::{Event, OWN_SEAT, SeatEvent};
use crate::rules::{five_snake, tile_game};

/// A short sound, in the key of the default music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Select,
    Match,
    Miss,
    Hint,
    Shuffle,
    Bonus,
    Penalty,
    Tick,
    LevelCleared,
    GameOver,
    Victory,
    Stone,
    Eat,
}

impl Effect {
    /// The sounds of one command's events.
    pub fn answering(events: &[Event]) -> Vec<Effect> {
        let mut effects: Vec<Effect> = events.iter().filter_map(Effect::of).collect();
        if effects.contains(&Self::Victory) {
            effects.retain(|&effect| effect != Self::LevelCleared);
        }
        effects
    }

    fn of(event: &Event) -> Option<Effect> {
        match event {
            Event::Seat(OWN_SEAT, event) => Self::at_seat(event),
            Event::FiveSnake(event) => Self::in_five_snake(*event),
            _ => None,
        }
    }

    fn at_seat(event: &SeatEvent) -> Option<Effect> {
        use SeatEvent::{Blocked, Deselected, Mismatched, Played, Replayed, Selected, Ticked};
        use tile_game::Event::{
            DeadEnd, Hinted, LevelCleared, Lucky, Matched, Over, Redone, Rewound, Shuffled, Undone,
        };
        Some(match event {
            Selected | Deselected | Mismatched | Played(Undone | Redone) => Self::Select,
            Blocked(_) | Played(DeadEnd) => Self::Miss,
            Played(Matched(_)) | Replayed(_) => Self::Match,
            Played(Lucky(luck)) if luck.is_good() => Self::Bonus,
            Played(Lucky(_)) => Self::Penalty,
            Played(Hinted(_)) => Self::Hint,
            Played(Shuffled { .. } | Rewound { .. }) => Self::Shuffle,
            Played(LevelCleared(_)) => Self::LevelCleared,
            Played(Over(tile_game::Ending::Victory)) => Self::Victory,
            Played(Over(_)) => Self::GameOver,
            Ticked { is_urgent: true } => Self::Tick,
            _ => return None,
        })
    }

    fn in_five_snake(event: five_snake::Event) -> Option<Effect> {
        use five_snake::Event::{Ate, Entered, SnakeMoved, StonePlaced};
        use five_snake::{Ending, Phase};
        match event {
            StonePlaced(..) => Some(Self::Stone),
            Ate(_) => Some(Self::Eat),
            Entered(Phase::GomokuWon | Phase::RoundWon) => Some(Self::LevelCleared),
            Entered(Phase::Countdown(_)) => Some(Self::Tick),
            Entered(Phase::Over(Ending::CourseCleared)) => Some(Self::Victory),
            Entered(Phase::Over(_)) => Some(Self::GameOver),
            SnakeMoved | Entered(_) => None,
        }
    }

    /// The whole sound, ready to mix.
    pub(super) fn decode(self) -> Vec<f32> {
        Recording::embedded(self.ogg()).into_iter().flatten().flatten().collect()
    }

    fn ogg(self) -> &'static [u8] {
        match self {
            Self::Select => include_bytes!("../../resources/sounds/select.ogg"),
            Self::Match => include_bytes!("../../resources/sounds/match.ogg"),
            Self::Miss => include_bytes!("../../resources/sounds/miss.ogg"),
            Self::Hint => include_bytes!("../../resources/sounds/hint.ogg"),
            Self::Shuffle => include_bytes!("../../resources/sounds/shuffle.ogg"),
            Self::Bonus => include_bytes!("../../resources/sounds/bonus.ogg"),
            Self::Penalty => include_bytes!("../../resources/sounds/penalty.ogg"),
            Self::Tick => include_bytes!("../../resources/sounds/tick.ogg"),
            Self::LevelCleared => include_bytes!("../../resources/sounds/level-cleared.ogg"),
            Self::GameOver => include_bytes!("../../resources/sounds/game-over.ogg"),
            Self::Victory => include_bytes!("../../resources/sounds/victory.ogg"),
            Self::Stone => include_bytes!("../../resources/sounds/stone.ogg"),
            Self::Eat => include_bytes!("../../resources/sounds/eat.ogg"),
        }
    }
}

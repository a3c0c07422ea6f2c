//! The short sounds that answer what happens in a game.

use super::decode::Recording;
use super::resample::at_mixer_rate;
use crate::events::{Event, OWN_SEAT, RoomEvent, SeatEvent};
use crate::rules::board::Mark;
use crate::rules::tile_game::Attack;
use crate::rules::{five_snake, tile_game};

const MATCHES: [&[u8]; 12] = [
    include_bytes!("../../../resources/sounds/match-1.ogg"),
    include_bytes!("../../../resources/sounds/match-2.ogg"),
    include_bytes!("../../../resources/sounds/match-3.ogg"),
    include_bytes!("../../../resources/sounds/match-4.ogg"),
    include_bytes!("../../../resources/sounds/match-5.ogg"),
    include_bytes!("../../../resources/sounds/match-6.ogg"),
    include_bytes!("../../../resources/sounds/match-7.ogg"),
    include_bytes!("../../../resources/sounds/match-8.ogg"),
    include_bytes!("../../../resources/sounds/match-9.ogg"),
    include_bytes!("../../../resources/sounds/match-10.ogg"),
    include_bytes!("../../../resources/sounds/match-11.ogg"),
    include_bytes!("../../../resources/sounds/match-12.ogg"),
];

/// A short sound, in the key of the default music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Select,
    /// A match, with its step of the scale, counted from 1. A combo climbs the scale.
    Match(u32),
    CallOut,
    Miss,
    Hint,
    Shuffle,
    Bonus,
    Penalty,
    Tick,
    LevelCleared,
    GameOver,
    Victory,
    Record,
    Stone,
    Eat,
    Thaw,
    Key,
    Unlock,
    Unveil,
    Rescue,
    Knock,
    Bomb,
    Freeze,
    Crumble,
    Throw,
    Alarm,
    Go,
}

impl Effect {
    /// The sounds of one command's events.
    pub fn answering(events: &[Event]) -> Vec<Effect> {
        let mut effects: Vec<Effect> = events.iter().flat_map(Effect::of).flatten().collect();
        // Of several endings, only the greatest is heard.
        let endings = [Self::Record, Self::Victory, Self::LevelCleared, Self::GameOver];
        let greatest = endings.into_iter().find(|ending| effects.contains(ending));
        effects.retain(|effect| !endings.contains(effect) || Some(*effect) == greatest);
        // A call-out or an ending replaces the sound of the prop that was earned with it.
        let has_fanfare = greatest.is_some() || effects.contains(&Self::CallOut);
        effects.retain(|&effect| effect != Self::Bonus || !has_fanfare);
        effects
    }

    fn of(event: &Event) -> Vec<Option<Effect>> {
        match event {
            Event::Seat(OWN_SEAT, SeatEvent::Played(tile_game::Event::Matched(matched))) => {
                vec![
                    Some(if matched.link.is_some() { Self::link(matched.combo.length()) } else { Self::Bomb }),
                    matched.combo.milestone().map(|_| Self::CallOut),
                    matched.freed_of(Mark::Ice).first().map(|_| Self::Thaw),
                    matched.freed_of(Mark::Veil).first().map(|_| Self::Unveil),
                    matched
                        .freed_of(Mark::Lock)
                        .first()
                        .map(|_| Self::Unlock)
                        .or(matched.keys.first().map(|_| Self::Key)),
                    matched.rescued.first().map(|_| Self::Rescue),
                ]
            }
            Event::Seat(OWN_SEAT, event) => vec![Self::at_seat(event)],
            Event::FiveSnake(event) => vec![Self::in_five_snake(*event)],
            Event::Room(event) => vec![Self::in_room(event)],
            Event::NewRecord => vec![Some(Self::Record)],
            _ => Vec::new(),
        }
    }

    /// Returns the sound of a match in a combo of this length. Past the top of the scale, the last octave repeats.
    fn link(length: u32) -> Effect {
        const OCTAVE: u32 = 5;
        let top = MATCHES.len() as u32;
        Self::Match(if length <= top { length } else { top - OCTAVE + 1 + (length - top - 1) % OCTAVE })
    }

    fn at_seat(event: &SeatEvent) -> Option<Effect> {
        use SeatEvent::{Aimed, Blocked, Deselected, Mismatched, PickedObstacle, Played, Replayed, Selected, Ticked};
        use tile_game::Event::{
            Attacked, DeadEnd, Earned, Frozen, Hinted, LevelCleared, Lucky, ObstaclesRemoved, Over, Redone, Rewound,
            Shuffled, Undone,
        };
        Some(match event {
            Selected | Deselected | Mismatched | Aimed { .. } | Played(Undone | Redone) => Self::Select,
            Blocked(..) | Played(DeadEnd) => Self::Miss,
            PickedObstacle(..) => Self::Knock,
            Played(Attacked(Attack::Mirror)) => Self::Shuffle,
            Played(Attacked(_)) => Self::Penalty,
            Played(Frozen) => Self::Freeze,
            Played(ObstaclesRemoved(Mark::Stone)) => Self::Crumble,
            Played(ObstaclesRemoved(Mark::Lock)) => Self::Unlock,
            Played(ObstaclesRemoved(_)) => Self::Thaw,
            Played(Earned(_)) => Self::Bonus,
            Replayed(_, Some(_)) => Self::Match(1),
            Replayed(_, None) => Self::Bomb,
            SeatEvent::LosingMove => Self::Penalty,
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

    fn in_room(event: &RoomEvent) -> Option<Effect> {
        Some(match event {
            RoomEvent::Countdown(0) | RoomEvent::BeganUnseen => Self::Go,
            RoomEvent::Countdown(_) | RoomEvent::IdleWarning(_) => Self::Tick,
            RoomEvent::Thrown { is_own: true, .. } => Self::Throw,
            RoomEvent::Threatened { .. } => Self::Alarm,
            RoomEvent::Joined(_) => Self::Bonus,
            RoomEvent::Said { .. } => Self::Tick,
            _ => return None,
        })
    }

    fn in_five_snake(event: five_snake::Event) -> Option<Effect> {
        use five_snake::Event::{Ate, Entered, Hinted, SnakeMoved, StonePlaced, TakenBack};
        use five_snake::{Ending, Phase};
        match event {
            StonePlaced(..) => Some(Self::Stone),
            TakenBack => Some(Self::Select),
            Hinted(_) => Some(Self::Hint),
            Ate(_) => Some(Self::Eat),
            Entered(Phase::GomokuWon | Phase::RoundWon) => Some(Self::LevelCleared),
            Entered(Phase::Countdown(_)) => Some(Self::Tick),
            Entered(Phase::Over(Ending::CourseCleared)) => Some(Self::Victory),
            Entered(Phase::Over(_)) => Some(Self::GameOver),
            SnakeMoved | Entered(_) => None,
        }
    }

    /// Decodes the whole sound at the mixer's rate.
    pub(super) fn decode(self) -> Vec<f32> {
        Recording::embedded(self.ogg()).map(at_mixer_rate).unwrap_or_default()
    }

    fn ogg(self) -> &'static [u8] {
        match self {
            Self::Select => include_bytes!("../../../resources/sounds/select.ogg"),
            Self::Match(step) => MATCHES[(step as usize).clamp(1, MATCHES.len()) - 1],
            Self::CallOut => include_bytes!("../../../resources/sounds/call-out.ogg"),
            Self::Record => include_bytes!("../../../resources/sounds/record.ogg"),
            Self::Miss => include_bytes!("../../../resources/sounds/miss.ogg"),
            Self::Hint => include_bytes!("../../../resources/sounds/hint.ogg"),
            Self::Shuffle => include_bytes!("../../../resources/sounds/shuffle.ogg"),
            Self::Bonus => include_bytes!("../../../resources/sounds/bonus.ogg"),
            Self::Penalty => include_bytes!("../../../resources/sounds/penalty.ogg"),
            Self::Tick => include_bytes!("../../../resources/sounds/tick.ogg"),
            Self::LevelCleared => include_bytes!("../../../resources/sounds/level-cleared.ogg"),
            Self::GameOver => include_bytes!("../../../resources/sounds/game-over.ogg"),
            Self::Victory => include_bytes!("../../../resources/sounds/victory.ogg"),
            Self::Stone => include_bytes!("../../../resources/sounds/stone.ogg"),
            Self::Eat => include_bytes!("../../../resources/sounds/eat.ogg"),
            Self::Thaw => include_bytes!("../../../resources/sounds/thaw.ogg"),
            Self::Key => include_bytes!("../../../resources/sounds/key.ogg"),
            Self::Unlock => include_bytes!("../../../resources/sounds/unlock.ogg"),
            Self::Unveil => include_bytes!("../../../resources/sounds/unveil.ogg"),
            Self::Rescue => include_bytes!("../../../resources/sounds/rescue.ogg"),
            Self::Knock => include_bytes!("../../../resources/sounds/knock.ogg"),
            Self::Bomb => include_bytes!("../../../resources/sounds/bomb.ogg"),
            Self::Freeze => include_bytes!("../../../resources/sounds/freeze.ogg"),
            Self::Crumble => include_bytes!("../../../resources/sounds/crumble.ogg"),
            Self::Throw => include_bytes!("../../../resources/sounds/throw.ogg"),
            Self::Alarm => include_bytes!("../../../resources/sounds/alarm.ogg"),
            Self::Go => include_bytes!("../../../resources/sounds/go.ogg"),
        }
    }
}

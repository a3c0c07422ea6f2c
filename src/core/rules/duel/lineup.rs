//! Who has a seat, what they will play, and the tally of their rounds.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::rival::{Level, Persona, Rival};
use crate::rules::board::Layout;

pub const MOST_SEATS: usize = 6;

/// A person or a computer rival that has a seat in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: u32,
    /// The name that a person gave. It is empty for a rival, and for a person who gave none.
    pub name: String,
    pub rival: Option<Rival>,
    /// Whether the member is in the blue team and not in the red one.
    pub blue: bool,
    pub ready: bool,
    /// Whether the member has lost its connection, and may yet come back.
    pub away: bool,
    pub wins: u32,
    /// The time for a pair, if the computer plays this seat from a program of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub teams: bool,
    pub props: bool,
    /// The map of every round. If it is `None`, each round draws a map at random.
    pub map: Option<Layout>,
}

/// The rivals and options that the player chose last time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub rivals: Vec<Level>,
    #[serde(flatten)]
    pub options: Options,
}

/// The members of a room in the order of their seats, with the host first, and the room's options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub members: Vec<Member>,
    #[serde(flatten)]
    pub options: Options,
    #[serde(rename = "rounds")]
    pub rounds_started: u32,
    last_id: u32,
}

/// What the host may change between rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    AddRival,
    Remove(usize),
    SetLevel(usize, Level),
    ChangeTeam(usize),
    SetOptions(Options),
}

impl Member {
    /// How well the computer plays this seat. A person has no level.
    pub fn level(&self) -> Option<Level> {
        match self.rival {
            Some(rival) => Some(rival.level),
            None => self.pace_ms.map(Level::of_pace),
        }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options { teams: false, props: true, map: None }
    }
}

impl Default for Choices {
    fn default() -> Choices {
        Choices { rivals: vec![Level::Beginner, Level::Beginner, Level::Casual], options: Options::default() }
    }
}

impl Lineup {
    pub fn new(host: String, choices: &Choices) -> Lineup {
        let mut lineup = Lineup { options: choices.options, ..Lineup::default() };
        lineup.admit(host, None);
        for &level in &choices.rivals {
            lineup.add_rival(level);
        }
        lineup
    }

    /// Seats a new member in the smaller team and returns its id, or `None` if every seat is taken.
    pub fn admit(&mut self, name: String, rival: Option<Rival>) -> Option<u32> {
        if self.is_full() {
            return None;
        }
        let id = self.last_id.checked_add(1)?;
        let blue = 2 * self.members.iter().filter(|member| member.blue).count() < self.members.len();
        self.members.push(Member { id, name, rival, blue, ready: rival.is_some(), ..Member::default() });
        self.last_id = id;
        Some(id)
    }

    fn add_rival(&mut self, level: Level) {
        let is_free = |persona: &&Persona| self.rivals().all(|rival| rival.persona != **persona);
        if let Some(&persona) = Persona::VARIANTS.iter().find(is_free) {
            self.admit(String::new(), Some(Rival { persona, level }));
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::AddRival => self.add_rival(self.rivals().last().map_or(Level::Casual, |rival| rival.level)),
            Edit::Remove(seat) => {
                // The host, in seat 0, cannot be removed.
                if (1..self.members.len()).contains(&seat) {
                    self.members.remove(seat);
                }
            }
            Edit::SetLevel(seat, level) => {
                if let Some(rival) = self.members.get_mut(seat).and_then(|member| member.rival.as_mut()) {
                    rival.level = level;
                }
            }
            Edit::ChangeTeam(seat) => {
                if let Some(member) = self.members.get_mut(seat) {
                    member.blue = !member.blue;
                }
            }
            Edit::SetOptions(options) => self.options = options,
        }
    }

    pub fn choices(&self) -> Choices {
        Choices { rivals: self.rivals().map(|rival| rival.level).collect(), options: self.options }
    }

    fn rivals(&self) -> impl Iterator<Item = Rival> {
        self.members.iter().filter_map(|member| member.rival)
    }

    pub fn seat_of(&self, id: u32) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn member(&self, id: u32) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn member_mut(&mut self, id: u32) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= MOST_SEATS
    }

    pub fn has_two_sides(&self) -> bool {
        has_two_sides(&self.members, self.options.teams)
    }

    pub fn is_ready(&self) -> bool {
        self.has_two_sides() && self.members.iter().all(|member| member.ready && !member.away)
    }

    /// Counts a win for each id that `has_won`. Every person must then declare again that they are ready.
    pub fn note_result(&mut self, has_won: impl Fn(u32) -> bool) {
        for member in &mut self.members {
            member.wins = member.wins.saturating_add(has_won(member.id).into());
            member.ready = member.rival.is_some();
        }
    }
}

/// Whether at least two of the members are opponents.
pub(super) fn has_two_sides(members: &[Member], teams: bool) -> bool {
    members.windows(2).any(|pair| !teams || pair[0].blue != pair[1].blue)
}

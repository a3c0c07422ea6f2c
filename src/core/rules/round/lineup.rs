//! Who has a seat and who watches, what they will play, and the tally of their rounds.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::member::{Level, MOST_HEAD_START, Member, Persona, PlayerId, Rival};
use crate::rules::board::{Layout, Shape};

pub const MOST_SEATS: usize = 6;
pub const MOST_WATCHERS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Duel,
    Together,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub teams: bool,
    pub props: bool,
    /// The map of every round. If it is `None`, each round draws a map at random.
    pub map: Option<Layout>,
}

/// The computer players and options that the player chose last time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub rivals: Vec<Level>,
    #[serde(flatten)]
    pub options: Options,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    #[serde(default)]
    pub kind: Kind,
    /// Those who have a seat for the next round, in the order of the seats.
    pub members: Vec<Member>,
    #[serde(default)]
    pub watchers: Vec<Member>,
    #[serde(flatten)]
    pub options: Options,
    /// A map of the host's own, which takes the place of the one in the options.
    #[serde(default)]
    pub own_map: Option<Shape>,
    #[serde(rename = "rounds")]
    pub rounds_started: u32,
    /// The number of Together boards that have been cleared in a row.
    #[serde(default)]
    pub run: u32,
    last_id: u32,
}

/// What the host may change between rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    AddRival,
    AddKeyboardPlayer,
    Remove(PlayerId),
    SetLevel(PlayerId, Level),
    SetAllLevels(Level),
    SetHeadStart(PlayerId, u8),
    ChangeTeam(PlayerId),
    SetKind(Kind),
    SetTeams(bool),
    SetProps(bool),
    SetMap(Option<Layout>),
    SetOwnMap(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatingError {
    #[error("every seat is taken")]
    NoFreeSeat,
    #[error("no more can watch")]
    TooManyWatchers,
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

impl Choices {
    pub fn one_partner() -> Choices {
        Choices { rivals: vec![Level::Casual], options: Options::default() }
    }

    pub fn no_rivals(options: Options) -> Choices {
        Choices { rivals: Vec::new(), options }
    }
}

impl Lineup {
    /// Seats the host, who gets [`PlayerId::HOST`], and the computer players.
    pub fn new(kind: Kind, host: Member, choices: &Choices) -> Lineup {
        let mut lineup = Lineup { kind, options: choices.options, ..Lineup::default() };
        lineup.add(host);
        for &level in &choices.rivals {
            lineup.add_rival(level);
        }
        lineup
    }

    pub fn next_id(&mut self) -> PlayerId {
        self.last_id = self.last_id.saturating_add(1);
        PlayerId(self.last_id)
    }

    /// Gives a member a new id and a seat, if one is free.
    pub fn add(&mut self, member: Member) {
        let member = Member { id: self.next_id(), ..member };
        if let Err(cause) = self.seat(member) {
            log::debug!("no member was added: {cause}");
        }
    }

    /// Seats a member in the smaller team.
    pub fn seat(&mut self, member: Member) -> Result<(), SeatingError> {
        if self.is_full() {
            return Err(SeatingError::NoFreeSeat);
        }
        let blue = 2 * self.members.iter().filter(|member| member.blue).count() < self.members.len();
        self.remove(member.id);
        self.members.push(Member { blue, ready: member.is_always_ready(), ..member });
        Ok(())
    }

    pub fn let_watch(&mut self, member: Member) -> Result<(), SeatingError> {
        if !self.can_take_watcher() {
            return Err(SeatingError::TooManyWatchers);
        }
        self.remove(member.id);
        if member.id == PlayerId::HOST {
            self.remove_keyboard_player();
        }
        self.watchers.push(Member { ready: false, ..member });
        Ok(())
    }

    pub fn remove(&mut self, id: PlayerId) -> Option<Member> {
        let member = self.member(id).cloned();
        self.members.retain(|member| member.id != id);
        self.watchers.retain(|member| member.id != id);
        member
    }

    fn add_rival(&mut self, level: Level) {
        let is_free = |persona: &&Persona| self.rivals().all(|rival| rival.persona != **persona);
        if let Some(&persona) = Persona::VARIANTS.iter().find(is_free) {
            self.add(Member { rival: Some(Rival { persona, level }), ..Member::default() });
        }
    }

    fn remove_keyboard_player(&mut self) {
        self.members.retain(|member| !member.at_keyboard);
    }

    pub fn edit(&mut self, edit: Edit) {
        // A run is of one kind of round, on the maps that it began with.
        if matches!(edit, Edit::SetKind(_) | Edit::SetMap(_) | Edit::SetOwnMap(_)) {
            self.run = 0;
        }
        match edit {
            Edit::AddRival => self.add_rival(self.rivals().last().map_or(Level::Casual, |rival| rival.level)),
            Edit::AddKeyboardPlayer => {
                let is_first = !self.members.iter().any(|member| member.at_keyboard);
                if self.kind == Kind::Together && is_first && self.has_seat(PlayerId::HOST) {
                    self.add(Member { at_keyboard: true, ..Member::default() });
                }
            }
            Edit::Remove(PlayerId::HOST) => {}
            Edit::Remove(id) => {
                self.remove(id);
            }
            Edit::SetLevel(id, level) => {
                if let Some(rival) = self.member_mut(id).and_then(|member| member.rival.as_mut()) {
                    rival.level = level;
                }
            }
            Edit::SetAllLevels(level) => {
                for rival in self.members.iter_mut().filter_map(|member| member.rival.as_mut()) {
                    rival.level = level;
                }
            }
            Edit::SetHeadStart(id, pairs) => {
                if let Some(member) = self.member_mut(id) {
                    member.head_start = pairs.min(MOST_HEAD_START);
                }
            }
            Edit::ChangeTeam(id) => {
                if let Some(member) = self.member_mut(id) {
                    member.blue = !member.blue;
                }
            }
            Edit::SetKind(kind) => {
                self.kind = kind;
                if kind == Kind::Duel {
                    self.remove_keyboard_player();
                }
            }
            Edit::SetTeams(teams) => self.options.teams = teams,
            Edit::SetProps(props) => self.options.props = props,
            Edit::SetMap(map) => {
                self.options.map = map;
                self.own_map = None;
            }
            Edit::SetOwnMap(shape) => self.own_map = Some(shape),
        }
    }

    pub fn choices(&self) -> Choices {
        Choices { rivals: self.rivals().map(|rival| rival.level).collect(), options: self.options }
    }

    fn rivals(&self) -> impl Iterator<Item = Rival> {
        self.members.iter().filter_map(|member| member.rival)
    }

    /// Those with a seat, and then those who watch.
    pub fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.watchers)
    }

    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.everyone().find(|member| member.id == id)
    }

    pub fn member_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().chain(&mut self.watchers).find(|member| member.id == id)
    }

    pub fn has_seat(&self, id: PlayerId) -> bool {
        self.members.iter().any(|member| member.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= MOST_SEATS
    }

    pub fn can_take_watcher(&self) -> bool {
        self.watchers.len() < MOST_WATCHERS
    }

    pub fn has_teams(&self) -> bool {
        self.kind == Kind::Duel && self.options.teams
    }

    /// Whether the seats make a round. Computer players alone do not, or their rounds would never stop.
    pub fn can_start(&self) -> bool {
        has_enough_seats(&self.members, self.has_teams()) && self.members.iter().any(|member| !member.is_always_ready())
    }

    pub fn is_ready(&self) -> bool {
        self.can_start() && self.members.iter().all(|member| member.ready && !member.away)
    }

    /// Counts a win for each of these members. Every person must then declare again that they are ready.
    pub fn note_result(&mut self, winners: &[PlayerId]) {
        for member in self.members.iter_mut().chain(&mut self.watchers) {
            member.wins = member.wins.saturating_add(winners.contains(&member.id).into());
            member.ready = member.is_always_ready();
        }
    }
}

/// Whether there are two members, and with teams one on each side.
pub(super) fn has_enough_seats(members: &[Member], teams: bool) -> bool {
    members.windows(2).any(|pair| !teams || pair[0].blue != pair[1].blue)
}

//! A room, as its host or a guest has it. Like the rules, it only hears how much time has passed.

use std::net::SocketAddr;

use super::guest::{Guest, Invitation};
use super::host::{self, Host};
use super::patience::{PATIENCE_MS, PING_MS};
use super::table::{COUNTDOWN_MS, News, Race, Table};
use crate::net::{Announcement, Door, Trouble};
use crate::rules::duel::{Action, Edit, Lineup, LogEntry, LogEvent, MOST_SEATS, RoundConfig, TimedAction};
use crate::waker::Waker;

pub struct Room {
    table: Table,
    role: Role,
}

enum Role {
    Host(Host),
    Guest(Box<Guest>),
    /// The table stays as the guest last saw it.
    Ended,
}

impl Room {
    /// For the line-up's first member, with the door still closed. `seed` deals the first round.
    pub fn host(lineup: Lineup, seed: u64) -> Room {
        let own_id = lineup.members.first().map_or(0, |host| host.id);
        let mut table = Table::default();
        (table.lineup, table.own_id) = (lineup, own_id);
        Room { table, role: Role::Host(Host::new(seed, MOST_SEATS)) }
    }

    /// As [`Room::host`], with a seed that someone chose. Its rounds set no record.
    pub fn host_seeded(lineup: Lineup, seed: u64) -> Room {
        let mut room = Room::host(lineup, seed);
        if let Role::Host(host) = &mut room.role {
            host.is_seeded = true;
        }
        room
    }

    pub fn join(invitation: Invitation, name: String, wake: Waker) -> Room {
        Room { table: Table::default(), role: Role::Guest(Guest::new(invitation, name, None, wake).into()) }
    }

    /// As [`Room::join`], and tells the others that the computer plays the seat at this pace.
    pub fn join_as_computer(invitation: Invitation, name: String, pace_ms: u64, wake: Waker) -> Room {
        Room { table: Table::default(), role: Role::Guest(Guest::new(invitation, name, Some(pace_ms), wake).into()) }
    }

    /// Takes a stored round up again. `None` if it is not legal, is over, or could never end.
    pub fn resume(&mut self, terms: RoundConfig, log: &[LogEntry], clock_ms: u64) -> Option<()> {
        self.table.begin(terms, 0)?;
        log.iter().try_for_each(|&entry| self.table.enter(entry))?;
        self.table.news.clear();
        let race = self.table.race.as_mut()?;
        let latest = COUNTDOWN_MS + race.round.next_automatic_entry()?.at;
        race.ahead = race.round.racers()[race.own].board.clone();
        race.clock_ms = clock_ms.min(latest).max(race.clock_ms);
        race.own_clock_ms = race.clock_ms;
        race.was_ready = true;
        (race.ahead.ms() <= race.ms() && race.round.can_go_on()).then_some(())
    }

    /// Lets others in, until `seats` are taken.
    pub fn open_door(&mut self, address: SocketAddr, code: String, seats: usize, wake: Waker) -> Result<(), Trouble> {
        if let Role::Host(host) = &mut self.role {
            let door = Door::open(address, code, wake)?;
            let name = self.table.lineup.members.first().map_or("", |host| &host.name);
            let announcement = Announcement::start(name, door.address());
            (host.door, host.capacity) = (Some((door, announcement)), seats);
        }
        Ok(())
    }

    pub fn let_computer_play(&mut self, pace_ms: u64) {
        self.table.pace_ms = Some(pace_ms);
        if let Some(own) = self.table.lineup.member_mut(self.table.own_id) {
            own.pace_ms = Some(pace_ms);
        }
    }

    /// As [`Room::pass`], for time in which the program may have stood still. If it did for long, the guests have
    /// given their host up meanwhile, and neither their parting nor anyone's idleness may decide the round.
    pub fn pass_unheard(&mut self, ms: u64) -> Vec<News> {
        if let Role::Host(host) = &mut self.role
            && ms >= PATIENCE_MS
        {
            host.lose_guests(&mut self.table);
        }
        self.pass(ms)
    }

    /// Moves the round on, and hears and tells the network.
    pub fn pass(&mut self, ms: u64) -> Vec<News> {
        if !matches!(self.role, Role::Ended) {
            self.advance(ms);
        }
        match &mut self.role {
            Role::Host(host) => host.exchange(ms, &mut self.table),
            Role::Guest(guest) => {
                if let Err(trouble) = guest.exchange(ms, &mut self.table) {
                    self.role = Role::Ended;
                    self.table.news.push(News::Ended(trouble));
                }
            }
            Role::Ended => {}
        }
        std::mem::take(&mut self.table.news)
    }

    fn advance(&mut self, ms: u64) {
        let Some(race) = self.table.race.as_mut().filter(|race| !race.round.is_over()) else { return };
        let before = race.ms();
        race.clock_ms += ms;
        race.own_clock_ms += ms;
        while let Some(next) = self.next(ms).filter(|&next| self.is_due(next)) {
            let taken = match (next.event, &self.role) {
                (LogEvent::Action(act), role) if self.table.race.as_ref().is_some_and(|race| race.own == next.seat) => {
                    // The player has seen the board as it was until then.
                    let taken = self.table.take_own(TimedAction { ms: act.ms.max(before), ..act });
                    if let Role::Host(host) = role {
                        host.enter_own_acts(&mut self.table);
                    }
                    taken
                }
                _ => host::write(&mut self.table, next.at, next.seat, next.event),
            };
            if taken.is_none() {
                break;
            }
        }
        // A host's own log can be trusted, and runs ahead when no one watches the computer play on.
        if let (Role::Host(_), Some(race)) = (&self.role, &mut self.table.race) {
            race.own_clock_ms = race.clock_ms;
        }
    }

    /// What happens next without the player or the network.
    fn next(&self, unheard_ms: u64) -> Option<LogEntry> {
        let race = self.table.race.as_ref()?;
        let own =
            self.table.own_next().map(|act| LogEntry { at: act.ms, seat: race.own, event: LogEvent::Action(act) });
        let others = match &self.role {
            Role::Host(host) => race.round.next_automatic_entry_excusing(|id| host.is_behind_with(id, unheard_ms)),
            _ => None,
        };
        own.into_iter().chain(others).min_by_key(|entry| entry.at)
    }

    /// No one need watch the computer play on alone.
    fn is_due(&self, next: LogEntry) -> bool {
        let is_unwatched = |race: &Race| !self.is_live() && !race.round.is_in(race.own);
        self.table.race.as_ref().is_some_and(|race| COUNTDOWN_MS + next.at <= race.clock_ms || is_unwatched(race))
    }

    /// At the own seat. The next [`Room::pass`] sends it on.
    pub fn act(&mut self, action: Action) {
        self.table.act(action);
        if let Role::Host(host) = &self.role {
            host.enter_own_acts(&mut self.table);
        }
    }

    /// A round begins when every person is.
    pub fn set_ready(&mut self, ready: bool) {
        if self.table.is_racing() {
            return;
        }
        self.table.lineup.member_mut(self.table.own_id).into_iter().for_each(|own| own.ready = ready);
        self.table.has_been_ready |= ready;
        if let Role::Guest(guest) = &mut self.role {
            guest.set_ready(ready, &self.table);
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        if let (Role::Host(host), false) = (&mut self.role, self.table.is_racing()) {
            host.edit(edit, &mut self.table);
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    pub fn door(&self) -> Option<&Door> {
        if let Role::Host(host) = &self.role { host.door.as_ref().map(|(door, _)| door) } else { None }
    }

    /// Whether it is on the network.
    pub fn is_live(&self) -> bool {
        matches!(self.role, Role::Guest(_)) || self.door().is_some()
    }

    pub fn is_cut_off(&self) -> bool {
        matches!(&self.role, Role::Guest(guest) if guest.is_cut_off())
    }

    /// Whether the room can close with no guest missing the end of its round.
    pub fn is_understood(&self) -> bool {
        !matches!(&self.role, Role::Host(host) if !host.is_understood(&self.table))
    }

    /// `None` is for ever.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        let play = self
            .next(0)
            .zip(self.table.race.as_ref())
            .map(|(next, race)| (COUNTDOWN_MS + next.at).saturating_sub(race.clock_ms));
        let network = match &self.role {
            Role::Guest(guest) => Some(guest.ms_until_next_change(&self.table)),
            Role::Host(host) => host.door.as_ref().map(|_| PING_MS / 2),
            Role::Ended => return None,
        };
        play.into_iter().chain(network).min()
    }
}

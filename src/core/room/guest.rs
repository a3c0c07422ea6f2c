//! A guest's side of a room. It sends its own acts, follows the log, and dials again if the connection breaks.

use super::patience::{ITEMS_A_MESSAGE, PATIENCE_MS, PING_MS, SILENCE_MS};
use super::table::{News, Table};
use crate::net::{Break, FromGuest, FromHost, Hello, Link, PORT, Progress, Trouble};
use crate::profile::clean_name;
use crate::rules::duel::{MOST_SEATS, Member};
use crate::waker::Waker;

/// Between two messages of acts, which keeps the quickest play within the host's limit.
const BATCH_MS: u64 = 40;
const REDIAL_MS: u64 = 250;
/// For the first answer.
const JOINING_MS: u64 = 6000;

/// What a player types to join a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: String,
    pub code: String,
}

pub(super) struct Guest {
    address: String,
    hello: Hello,
    wake: Waker,
    link: Option<Link<FromHost>>,
    /// On the present connection.
    is_welcome: bool,
    /// All times count from the first dial.
    now: u64,
    dialled_at: u64,
    heard_at: u64,
    pinged_at: u64,
    acted_at: u64,
    /// The player's wish, until the host has been told.
    unsent_ready: Option<FromGuest>,
    ready: Option<FromGuest>,
    acts_sent: usize,
    reported: Progress,
}

impl Guest {
    pub fn new(Invitation { address, code }: Invitation, name: String, pace_ms: Option<u64>, wake: Waker) -> Guest {
        // People type a code in groups, and a Chinese input method has a colon of its own.
        let (address, code) = (address.trim().replace('：', ":"), code.split_whitespace().collect());
        let mut guest = Guest {
            address,
            hello: Hello { code, name, pace_ms, ..Hello::default() },
            wake,
            link: None,
            is_welcome: false,
            now: 0,
            dialled_at: 0,
            heard_at: 0,
            pinged_at: 0,
            acted_at: 0,
            unsent_ready: None,
            ready: None,
            acts_sent: 0,
            reported: Progress::default(),
        };
        guest.dial(Progress::default());
        guest
    }

    fn dial(&mut self, progress: Progress) {
        let mut link = Link::dial(self.address.clone(), PORT, self.wake.clone());
        link.send(&FromGuest::Hello(Hello { progress, ..self.hello.clone() }));
        (self.link, self.is_welcome, self.dialled_at) = (Some(link), false, self.now);
    }

    fn has_seat(&self) -> bool {
        self.hello.token.is_some()
    }

    pub fn is_cut_off(&self) -> bool {
        self.has_seat() && !self.is_welcome
    }

    pub fn set_ready(&mut self, ready: bool, table: &Table) {
        self.ready = Some(FromGuest::Ready { after: table.lineup.rounds_started, ready });
        self.unsent_ready = self.ready.clone();
    }

    pub fn exchange(&mut self, ms: u64, table: &mut Table) -> Result<(), Trouble> {
        self.now += ms;
        let was_cut_off = self.is_cut_off();
        for received in self.link.as_ref().map(Link::receive).unwrap_or_default() {
            match received {
                Ok(message) => self.hear(message, table)?,
                Err(Break::OtherVersion) => return Err(Trouble::OtherVersion),
                Err(Break::Junk) => return Err(Trouble::NotARoom),
                Err(_) if self.has_seat() => (self.link, self.is_welcome) = (None, false),
                Err(Break::UnknownHost) => return Err(Trouble::UnknownHost),
                Err(Break::Closed) => return Err(Trouble::NoAnswer),
            }
        }
        let wait = if self.link.is_some() { SILENCE_MS } else { REDIAL_MS };
        match self.now - self.heard_at {
            JOINING_MS.. if !self.has_seat() => return Err(Trouble::NoAnswer),
            PATIENCE_MS.. => {
                // A host that comes back must not read a parting word, and take the guest for one who gave up.
                self.link = None;
                return Err(Trouble::HostGone);
            }
            _ if self.has_seat() && self.now >= self.dialled_at + wait && self.is_silent() => {
                self.dial(table.progress())
            }
            _ => self.speak(table),
        }
        table.news.extend((self.is_cut_off() != was_cut_off).then_some(News::Connection { is_lost: !was_cut_off }));
        Ok(())
    }

    fn is_silent(&self) -> bool {
        self.link.is_none() || self.now >= self.heard_at + SILENCE_MS
    }

    fn hear(&mut self, message: FromHost, table: &mut Table) -> Result<(), Trouble> {
        self.heard_at = self.now;
        let tidy =
            |members: &mut [Member]| members.iter_mut().for_each(|member| member.name = clean_name(&member.name));
        match message {
            FromHost::Welcome { id, token } => {
                (table.own_id, self.hello.token, self.is_welcome) = (id, Some(token), true);
                // Whatever was on the wire may be lost.
                (self.acts_sent, self.unsent_ready) = (0, self.ready.clone());
            }
            FromHost::Lineup(mut lineup)
                if lineup.members.len() <= MOST_SEATS && lineup.member(table.own_id).is_some() =>
            {
                tidy(&mut lineup.members);
                table.take_lineup(lineup);
            }
            FromHost::Round { mut terms, ms } if !table.is_racing() => {
                tidy(&mut terms.members);
                table.begin(terms, ms.into()).ok_or(Trouble::NotARoom)?;
                self.acts_sent = 0;
            }
            FromHost::Entries { entries } => {
                entries.into_iter().try_for_each(|entry| table.enter(entry)).ok_or(Trouble::NotARoom)?;
                if let Some(race) = &mut table.race {
                    race.strikes_heard.resize(race.round.racers()[race.own].attacks.len(), race.ms());
                }
            }
            FromHost::Ping => {}
            FromHost::Bye { why } => return Err(why),
            FromHost::Lineup(_) | FromHost::Round { .. } => return Err(Trouble::NotARoom),
        }
        Ok(())
    }

    fn speak(&mut self, table: &Table) {
        let acts = self.unsent_acts(table).filter(|_| self.now >= self.acted_at + BATCH_MS);
        let Some(link) = self.link.as_mut().filter(|_| self.is_welcome) else { return };
        self.unsent_ready.take().iter().for_each(|ready| link.send(ready));
        if let Some(FromGuest::Acts { first, acts: sent, .. }) = &acts {
            (self.acts_sent, self.acted_at) = (first + sent.len(), self.now);
            link.send(&acts);
        }
        // A host with no window waits to hear that all have the end of its round.
        if self.now >= self.pinged_at + PING_MS || !table.is_racing() && self.reported != table.progress() {
            (self.pinged_at, self.reported) = (self.now, table.progress());
            link.send(&FromGuest::Ping(self.reported));
        }
    }

    fn unsent_acts(&self, table: &Table) -> Option<FromGuest> {
        let race = table.race.as_ref().filter(|_| table.is_racing() && self.is_welcome)?;
        let first = self.acts_sent.max(race.confirmed());
        let acts = race.ahead.actions().get(first..)?.chunks(ITEMS_A_MESSAGE).next()?.to_vec();
        Some(FromGuest::Acts { round: race.round.config().number, first, acts })
    }

    pub fn ms_until_next_change(&self, table: &Table) -> u64 {
        match self.unsent_acts(table) {
            Some(_) => (self.acted_at + BATCH_MS).saturating_sub(self.now),
            None if self.is_welcome => (self.pinged_at + PING_MS).saturating_sub(self.now),
            None => REDIAL_MS,
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.link.take().into_iter().for_each(|link| link.part(&FromGuest::Leave));
    }
}

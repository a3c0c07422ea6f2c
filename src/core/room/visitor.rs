//! A guest as its host sees it: its connection, and what it has been told.

use super::patience::{ITEMS_A_MESSAGE, PING_MS, SILENCE_MS};
use super::table::Table;
use crate::net::{FromGuest, FromHost, Link, Progress, Trouble};
use crate::rules::duel::Lineup;

pub(super) struct Visitor {
    pub id: u32,
    /// With it, the guest gets its seat back.
    pub token: u64,
    pub silent_ms: u64,
    /// By its own word.
    pub has: Progress,
    link: Option<Link<FromGuest>>,
    told: Progress,
    told_lineup: Option<Lineup>,
    unpinged_ms: u64,
    /// Since its last welcome.
    linked_ms: u64,
}

impl Visitor {
    pub fn new(id: u32, link: Link<FromGuest>) -> Visitor {
        // Of 53 bits, so that any JSON tool keeps it exact.
        let (has, token) = (Progress::default(), rand::random::<u64>() >> 11);
        let mut visitor = Visitor {
            id,
            token,
            silent_ms: 0,
            has,
            link: None,
            told: has,
            told_lineup: None,
            unpinged_ms: 0,
            linked_ms: 0,
        };
        visitor.welcome(link, has);
        visitor
    }

    pub fn welcome(&mut self, mut link: Link<FromGuest>, has: Progress) {
        link.send(&FromHost::Welcome { id: self.id, token: self.token });
        (self.link, self.silent_ms, self.has, self.told, self.told_lineup) = (Some(link), 0, has, has, None);
        self.linked_ms = 0;
    }

    pub fn is_away(&self) -> bool {
        self.link.is_none() || self.silent_ms >= SILENCE_MS
    }

    /// An answer to a welcome, or to a ping, takes a moment.
    pub fn may_have_news(&self, ms: u64) -> bool {
        self.link.is_none() || self.linked_ms < 2 * PING_MS || self.silent_ms + ms >= 2 * PING_MS
    }

    pub fn listen(&mut self, ms: u64) -> Vec<FromGuest> {
        let received = self.link.as_ref().map(Link::receive).unwrap_or_default();
        self.link.take_if(|_| received.iter().any(Result::is_err));
        let messages = Vec::from_iter(received.into_iter().flatten());
        self.silent_ms = if messages.is_empty() { self.silent_ms + ms } else { 0 };
        (self.unpinged_ms, self.linked_ms) = (self.unpinged_ms + ms, self.linked_ms + ms);
        for message in &messages {
            if let FromGuest::Ping(progress) = message {
                self.has = *progress;
            }
        }
        messages
    }

    pub fn tell(&mut self, table: &Table) {
        let Some(link) = &mut self.link else { return };
        if let Some(race) = table.race.as_ref().filter(|race| race.round.config().seat_of(self.id).is_some()) {
            if self.told.round != table.progress().round {
                let ms = race.clock_ms.try_into().unwrap_or(u32::MAX);
                link.send(&FromHost::Round { terms: race.round.config().clone(), ms });
                self.told.entries = 0;
            }
            for entries in race.round.log().get(self.told.entries..).unwrap_or_default().chunks(ITEMS_A_MESSAGE) {
                link.send(&FromHost::Entries { entries: entries.to_vec() });
            }
            self.told = table.progress();
        }
        if self.told_lineup.as_ref() != Some(&table.lineup) {
            link.send(&FromHost::Lineup(self.told_lineup.insert(table.lineup.clone()).clone()));
        }
        if self.unpinged_ms >= PING_MS {
            link.send(&FromHost::Ping);
            self.unpinged_ms = 0;
        }
    }

    pub fn part(self, why: Trouble) {
        self.link.into_iter().for_each(|link| link.part(&FromHost::Bye { why }));
    }
}

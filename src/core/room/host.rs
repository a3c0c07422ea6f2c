//! The host's side of a room. It judges every act, and writes the log.

use super::patience::PATIENCE_MS;
use super::table::{News, Table};
use super::visitor::Visitor;
use crate::net::{Announcement, Door, FromGuest, FromHost, Hello, Link, Trouble};
use crate::profile::clean_name;
use crate::rules::board::Random;
use crate::rules::duel::{Edit, Exit, LogEntry, LogEvent, RoundConfig, TimedAction};

pub(super) struct Host {
    /// Without one, the room is for the player and the computer alone.
    pub door: Option<(Door, Option<Announcement>)>,
    /// How many seats there are.
    pub capacity: usize,
    /// Someone chose the seed of the first round, from which the others follow.
    pub is_seeded: bool,
    visitors: Vec<Visitor>,
    /// Of the next round.
    seed: u64,
}

impl Host {
    pub fn new(seed: u64, capacity: usize) -> Host {
        Host { door: None, capacity, is_seeded: false, visitors: Vec::new(), seed }
    }

    /// Hears the guests, begins a round if all are ready, and tells the guests what is new.
    pub fn exchange(&mut self, ms: u64, table: &mut Table) {
        for (hello, link) in self.door.iter().flat_map(|(door, _)| door.arrivals()).collect::<Vec<_>>() {
            self.receive(hello, link, table);
        }
        let heard = Vec::from_iter(self.visitors.iter_mut().map(|visitor| (visitor.id, visitor.listen(ms))));
        for (id, messages) in heard {
            if let Err(exit) = messages.into_iter().try_for_each(|message| hear(id, message, table)) {
                self.dismiss(id, exit, if exit == Exit::Foul { Trouble::Foul } else { Trouble::Closed }, table);
            }
        }
        while let Some(lost) = self.visitors.iter().find(|visitor| visitor.silent_ms >= PATIENCE_MS) {
            self.dismiss(lost.id, Exit::Gone, Trouble::TimedOut, table);
        }
        for visitor in &self.visitors {
            let member = table.lineup.member_mut(visitor.id).filter(|member| member.away != visitor.is_away());
            table.news.extend(member.map(|member| member.away ^= true).map(|()| News::Lineup));
        }
        if !table.is_racing() && table.lineup.is_ready() {
            self.begin(table);
        }
        self.visitors.iter_mut().for_each(|visitor| visitor.tell(table));
    }

    fn begin(&mut self, table: &mut Table) {
        let terms = RoundConfig { seeded: self.is_seeded, ..RoundConfig::of_next_round(&table.lineup, self.seed) };
        (table.lineup.rounds_started, self.seed) = (terms.number, Random::new(self.seed).next_u64() >> 32);
        table.begin(terms, 0);
    }

    pub fn enter_own_acts(&self, table: &mut Table) {
        let Some(race) = &table.race else { return };
        let (seat, acts) = (race.own, race.ahead.actions()[race.confirmed()..].to_vec());
        for act in acts {
            write(table, act.ms, seat, LogEvent::Action(act));
        }
    }

    fn receive(&mut self, hello: Hello, link: Link<FromGuest>, table: &mut Table) {
        if let Some(token) = hello.token {
            return match self.visitors.iter_mut().find(|visitor| visitor.token == token) {
                Some(visitor) => visitor.welcome(link, hello.progress),
                None => link.part(&FromHost::Bye { why: Trouble::TimedOut }),
            };
        }
        let has_room = table.lineup.members.len() < self.capacity;
        match (has_room && !table.is_racing()).then(|| table.lineup.admit(clean_name(&hello.name), None)).flatten() {
            Some(id) => {
                if let Some(member) = table.lineup.member_mut(id) {
                    member.pace_ms = hello.pace_ms;
                }
                let visitor = Visitor::new(id, link);
                self.door.iter().for_each(|(door, _)| door.guard().honour(visitor.token));
                self.visitors.push(visitor);
                table.news.extend(table.lineup.member(id).cloned().map(News::Joined));
            }
            None => link.part(&FromHost::Bye { why: if has_room { Trouble::Busy } else { Trouble::Full } }),
        }
    }

    pub fn edit(&mut self, edit: Edit, table: &mut Table) {
        let removed = if let Edit::Remove(seat) = edit { table.lineup.members.get(seat) } else { None };
        if let Some(id) = removed.map(|member| member.id) {
            self.show_out(id, Trouble::Removed);
        }
        table.lineup.edit(edit);
    }

    pub fn lose_guests(&mut self, table: &mut Table) {
        while let Some(visitor) = self.visitors.first() {
            self.dismiss(visitor.id, Exit::Gone, Trouble::TimedOut, table);
        }
    }

    fn dismiss(&mut self, id: u32, exit: Exit, why: Trouble, table: &mut Table) {
        self.show_out(id, why);
        let race = table.race.as_ref().and_then(|race| Some((race.ms(), race.round.config().seat_of(id)?)));
        let was_racing = race.and_then(|(now, seat)| write(table, now, seat, LogEvent::Out(exit))).is_some();
        if let Some(member) = table.lineup.seat_of(id).map(|seat| table.lineup.members.remove(seat)) {
            table.news.push(if was_racing { News::Lineup } else { News::Left(member) });
        }
    }

    fn show_out(&mut self, id: u32, why: Trouble) {
        for visitor in self.visitors.extract_if(.., |visitor| visitor.id == id) {
            self.door.iter().for_each(|(door, _)| door.guard().revoke(visitor.token, why));
            visitor.part(why);
        }
    }

    /// Whether this guest may have made moves that have not come yet, with `ms` about to pass unheard.
    pub fn is_behind_with(&self, id: u32, ms: u64) -> bool {
        self.visitors.iter().any(|visitor| visitor.id == id && visitor.may_have_news(ms))
    }

    /// Whether every guest of the round has said that it has the whole log.
    pub fn is_understood(&self, table: &Table) -> bool {
        let has_raced = |id| table.race.as_ref().is_some_and(|race| race.round.config().seat_of(id).is_some());
        self.visitors.iter().all(|visitor| visitor.has == table.progress() || !has_raced(visitor.id))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.visitors.drain(..).for_each(|visitor| visitor.part(Trouble::Closed));
    }
}

/// An error says why the guest goes.
fn hear(id: u32, message: FromGuest, table: &mut Table) -> Result<(), Exit> {
    match message {
        FromGuest::Ready { after, ready } if after == table.lineup.rounds_started && !table.is_racing() => {
            table.lineup.member_mut(id).into_iter().for_each(|member| member.ready = ready);
            table.news.push(News::Lineup);
        }
        FromGuest::Acts { round, first, acts } if round == table.lineup.rounds_started => {
            for (number, act) in acts.into_iter().enumerate() {
                judge(id, first.saturating_add(number), act, table)?;
            }
        }
        FromGuest::Leave => return Err(Exit::Left),
        _ => {}
    }
    Ok(())
}

fn judge(id: u32, number: usize, act: TimedAction, table: &mut Table) -> Result<(), Exit> {
    let race = table.race.as_ref().ok_or(Exit::Foul)?;
    let seat = race.round.config().seat_of(id).ok_or(Exit::Foul)?;
    let expected = race.round.racers()[seat].board.actions().len();
    match race.ms() {
        // It was sent twice, or before the guest could know that it is too late.
        _ if number < expected || race.round.is_over() || !race.round.is_in(seat) => Ok(()),
        now if number == expected && race.has_started() => {
            write(table, now, seat, LogEvent::Action(act)).ok_or(Exit::Foul)
        }
        _ => Err(Exit::Foul),
    }
}

/// `None` if the event is not legal.
pub(super) fn write(table: &mut Table, at: u64, seat: usize, event: LogEvent) -> Option<()> {
    table.enter(LogEntry { at: at.max(table.race.as_ref()?.round.ms()), seat, event })?;
    if let Some(race) = table.race.as_ref().filter(|race| race.round.is_over()) {
        table.lineup.note_result(|id| race.round.config().seat_of(id).is_some_and(|seat| race.round.has_won(seat)));
    }
    Some(())
}

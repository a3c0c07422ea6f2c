//! What every copy of a room holds: the line-up and the round, with the own seat ahead of the log.

use super::patience::PATIENCE_MS;
use crate::net::{Progress, Trouble};
use crate::rules::duel::{
    Action, Exit, IDLE_WARNING_MS, Lineup, LogEntry, LogEvent, Member, PendingAttack, PlayerBoard, Round, RoundConfig,
    TimedAction,
};

pub const COUNTDOWN_MS: u64 = 3000;

/// Seats count as in the round's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Lineup,
    Joined(Member),
    Left(Member),
    Began,
    /// The own seat's come at once, and the others' as the log has them.
    Acted(usize, TimedAction),
    Thrown(PendingAttack),
    Out(usize, Exit),
    Over,
    /// The connection to the host was lost, or is back.
    Connection {
        is_lost: bool,
    },
    Ended(Trouble),
}

#[derive(Default)]
pub struct Table {
    pub lineup: Lineup,
    pub own_id: u32,
    /// The round under way, or the last.
    pub race: Option<Race>,
    /// With one, the computer plays the own seat.
    pub(super) pace_ms: Option<u64>,
    /// The own seat has said since the last round that it is ready. Taking that back may reach the host too late.
    pub(super) has_been_ready: bool,
    pub(super) news: Vec<News>,
}

pub struct Race {
    pub round: Round,
    pub own: usize,
    /// The own seat, with the acts that the log does not have yet.
    pub ahead: PlayerBoard,
    /// Since the countdown began.
    pub clock_ms: u64,
    /// When a guest heard of each attack on its seat.
    pub(super) strikes_heard: Vec<u64>,
    /// The time since this copy heard that the round began. Unlike `clock_ms`, no host can move it.
    pub(super) own_clock_ms: u64,
    /// The own seat had asked for the round. Only a false host begins one without that.
    pub(super) was_ready: bool,
}

impl Race {
    /// Since the countdown ended.
    pub fn ms(&self) -> u64 {
        self.clock_ms.saturating_sub(COUNTDOWN_MS)
    }

    pub fn has_started(&self) -> bool {
        self.clock_ms >= COUNTDOWN_MS
    }

    /// Whether the round can enter a record, be it over or given up now.
    pub fn has_result(&self) -> bool {
        if !self.was_ready || !self.has_started() {
            return false;
        }
        if !self.round.is_over() {
            return true;
        }
        let own_ms = self.own_clock_ms.saturating_sub(COUNTDOWN_MS);
        // A guest that was cut off hears of the start late, but never later than this.
        let is_timely = self.round.ms() <= own_ms + PATIENCE_MS;
        self.round.winner().is_some() && is_timely && !self.round.was_won_too_quickly(self.round.ms().min(own_ms))
    }

    pub fn lane(&self, seat: usize) -> &PlayerBoard {
        if seat == self.own { &self.ahead } else { &self.round.racers()[seat].board }
    }

    /// The next attack that will land on a seat.
    pub fn threat(&self, seat: usize) -> Option<PendingAttack> {
        let strike = self.round.racers()[seat].next_attack_on(self.lane(seat)).filter(|_| !self.round.is_over())?;
        let heard = self.strikes_heard.get(self.ahead.landings()).filter(|_| seat == self.own);
        Some(heard.map_or(strike, |&ms| strike.heard_at(ms, &self.ahead)))
    }

    /// The attack that lands on the own seat within a second.
    pub fn warning(&self) -> Option<PendingAttack> {
        self.threat(self.own).filter(|strike| strike.warns_at() <= self.ms())
    }

    /// Until a seat is out for being idle, once that is near.
    pub fn idle_seconds(&self, seat: usize) -> Option<u64> {
        let left = self.round.racers()[seat].idle_at.saturating_sub(self.ms());
        (left <= IDLE_WARNING_MS && self.round.is_in(seat) && !self.round.is_over()).then(|| left.div_ceil(1000))
    }

    /// How many of the own seat's acts are in the log.
    pub(super) fn confirmed(&self) -> usize {
        self.round.racers()[self.own].board.actions().len()
    }
}

impl Table {
    pub fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.round.is_over())
    }

    pub(super) fn progress(&self) -> Progress {
        let of_race = |race: &Race| Progress { round: race.round.config().number, entries: race.round.log().len() };
        self.race.as_ref().map(of_race).unwrap_or_default()
    }

    /// From the host.
    pub(super) fn take_lineup(&mut self, lineup: Lineup) {
        let old = std::mem::replace(&mut self.lineup, lineup);
        let only_in = |own: &Lineup, other: &Lineup| {
            Vec::from_iter(own.members.iter().filter(|it| it.rival.is_none() && other.member(it.id).is_none()).cloned())
        };
        // A round's log tells of those who leave it.
        if !old.members.is_empty() && !self.is_racing() {
            self.news.extend(only_in(&self.lineup, &old).into_iter().map(News::Joined));
            self.news.extend(only_in(&old, &self.lineup).into_iter().map(News::Left));
        }
        self.news.push(News::Lineup);
    }

    /// `None` if the terms cannot be played, or leave the own seat out.
    pub(super) fn begin(&mut self, terms: RoundConfig, clock_ms: u64) -> Option<()> {
        let (own, round) = (terms.seat_of(self.own_id)?, Round::new(terms).ok()?);
        self.race = Some(Race {
            ahead: round.racers()[own].board.clone(),
            round,
            own,
            clock_ms,
            strikes_heard: Vec::new(),
            own_clock_ms: 0,
            was_ready: std::mem::take(&mut self.has_been_ready),
        });
        self.news.push(News::Began);
        Some(())
    }

    /// `None` if the entry is not legal.
    pub(super) fn enter(&mut self, entry: LogEntry) -> Option<()> {
        let race = self.race.as_mut()?;
        let thrown = Vec::from_iter(race.round.racers().iter().map(|racer| racer.attacks.len()));
        race.round.append(entry).ok()?;
        // A seat can leave during the countdown, which goes on.
        if entry.at > 0 {
            race.clock_ms = race.clock_ms.max(COUNTDOWN_MS + entry.at);
        }
        match entry.event {
            LogEvent::Action(act) if entry.seat != race.own => self.news.push(News::Acted(entry.seat, act)),
            LogEvent::Action(_) => {}
            LogEvent::Out(exit) => self.news.push(News::Out(entry.seat, exit)),
        }
        let strikes = race.round.racers().iter().zip(thrown).flat_map(|(racer, known)| &racer.attacks[known..]);
        self.news.extend(strikes.copied().map(News::Thrown).chain(race.round.is_over().then_some(News::Over)));
        Some(())
    }

    /// At the own seat, now.
    pub(super) fn act(&mut self, action: Action) -> Option<()> {
        self.take_own(TimedAction { ms: self.race.as_ref()?.ms(), action })
    }

    pub(super) fn take_own(&mut self, act: TimedAction) -> Option<()> {
        let race = self.race.as_mut().filter(|race| race.has_started())?;
        race.ahead.apply(act).ok().map(|()| self.news.push(News::Acted(race.own, act)))
    }

    pub(super) fn own_next(&self) -> Option<TimedAction> {
        self.race.as_ref().and_then(|race| {
            race.round.next_automatic_action(race.own, &race.ahead, race.threat(race.own), self.pace_ms)
        })
    }
}

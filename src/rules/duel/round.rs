//! A round, as its log has it: the seats' games, the attacks between them, and when it ends.

use super::lane::Lane;
use super::log::{Act, Action, Deed, Entry, Exit};
use super::rival::next_act;
use super::terms::Terms;
use crate::rules::board::Random;
use crate::rules::tile_game::Attack;

const IDLE_MS: u64 = 30_000;
/// Before a seat is out for being idle.
pub const IDLE_WARNING_MS: u64 = 10_000;
const WARNING_MS: u64 = 1000;
const SAFE_MS: u64 = 5000;
/// An act or a landing may come so late. A lost connection needs less.
const LEEWAY_MS: u64 = 20_000;
/// An act may seem so early, because the host's clock stands still while its machine sleeps.
const MOST_AHEAD_MS: u64 = 600_000;

#[derive(Clone, Debug)]
pub struct Round {
    terms: Terms,
    racers: Vec<Racer>,
    log: Vec<Entry>,
    /// The seat that ended the round, by clearing its board or by being the last one in.
    finisher: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Racer {
    pub lane: Lane,
    /// All that were thrown at it, in the order in which they land.
    pub strikes: Vec<Strike>,
    pub exit: Option<Exit>,
    /// When it is out, unless it has taken a pair by then.
    pub idle_at: u64,
    /// The length of the log when it came to its number of tiles.
    reached: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub from: usize,
    pub to: usize,
    pub attack: Attack,
    pub lands_at: u64,
}

impl Strike {
    pub fn warns_at(self) -> u64 {
        self.lands_at - WARNING_MS
    }

    /// However late its victim hears of it, it gives its warning and leaves the safe time after the last.
    pub fn heard_at(self, ms: u64, lane: &Lane) -> Strike {
        let last = lane.acts().iter().rfind(|act| matches!(act.action, Action::Land(_)));
        let warns_at = last.map_or(ms, |last| ms.max(last.ms + SAFE_MS));
        Strike { lands_at: self.lands_at.max(warns_at + WARNING_MS), ..self }
    }
}

impl Racer {
    /// The next to land, for a copy of its lane that may be ahead of the log.
    pub fn strike_for(&self, lane: &Lane) -> Option<Strike> {
        self.strikes.get(lane.landings()).copied().filter(|_| self.exit.is_none())
    }
}

impl Round {
    /// `None` if the terms have too many seats, or not two sides.
    pub fn new(terms: Terms) -> Option<Round> {
        terms.can_be_played().then(|| {
            let lane = Lane::new(terms.deal());
            let racer = Racer { lane, strikes: Vec::new(), exit: None, idle_at: IDLE_MS, reached: 0 };
            Round { racers: vec![racer; terms.members.len()], terms, log: Vec::new(), finisher: None }
        })
    }

    /// Says whether the entry was legal. If not, nothing changes.
    pub fn enter(&mut self, entry: Entry) -> bool {
        let Entry { at, seat, deed } = entry;
        let is_timely = (self.ms()..=self.ms() + IDLE_MS + LEEWAY_MS).contains(&at);
        if self.is_over() || !is_timely || !self.is_in(seat) {
            return false;
        }
        match deed {
            Deed::Act(act) if !self.take(seat, act, at) => return false,
            Deed::Act(_) => {}
            Deed::Out(exit) => self.racers[seat].exit = Some(exit),
        }
        self.log.push(entry);
        let leader = self.by_progress().into_iter().find(|&seat| self.is_in(seat));
        self.finisher = leader
            .filter(|&leader| self.racers[leader].lane.tiles_left() == 0 || self.target_of(leader, None).is_none());
        true
    }

    fn take(&mut self, seat: usize, act: Act, at: u64) -> bool {
        let racer = &mut self.racers[seat];
        let (tiles, due) = (racer.lane.tiles_left(), racer.strike_for(&racer.lane).map(|strike| strike.attack));
        let is_undue = matches!(act.action, Action::Land(attack) if due != Some(attack));
        if is_undue || !(at.saturating_sub(LEEWAY_MS)..=at + MOST_AHEAD_MS).contains(&act.ms) || !racer.lane.take(act) {
            return false;
        }
        if racer.lane.tiles_left() != tiles {
            racer.reached = self.log.len() + 1;
        }
        if act.action.takes_pair() {
            racer.idle_at = at + IDLE_MS;
        }
        if let Action::Throw { attack, target } = act.action
            && let Some(to) = self.target_of(seat, target)
        {
            let strikes = &mut self.racers[to].strikes;
            let lands_at = strikes.last().map_or(at, |last| at.max(last.lands_at + SAFE_MS)) + WARNING_MS;
            strikes.push(Strike { from: seat, to, attack, lands_at });
        }
        true
    }

    /// The next entry if no person does anything: a rival's act, or a seat that is out.
    pub fn next_by_itself(&self) -> Option<Entry> {
        self.next_excusing(|_| false)
    }

    /// Not if the log leaves out so many of a rival's acts that they would come too late.
    pub fn can_go_on(&self) -> bool {
        let mut round = self.clone();
        while let Some(overdue) = round.next_by_itself().filter(|entry| entry.at == self.ms()) {
            if !round.enter(overdue) {
                return false;
            }
        }
        true
    }

    /// A member that is excused, by its id, is not idle until its acts could no longer come.
    pub fn next_excusing(&self, is_excused: impl Fn(u32) -> bool) -> Option<Entry> {
        let entries = self.racers.iter().enumerate().filter(|_| !self.is_over()).filter(|&(seat, _)| self.is_in(seat));
        let entries = entries.flat_map(|(seat, racer)| {
            let pace_ms = self.terms.members[seat].rival.map(|rival| rival.level.pace_ms());
            let own = pace_ms
                .and_then(|_| self.next_act_of(seat, &racer.lane, racer.strike_for(&racer.lane), pace_ms))
                .map(|act| (act.ms, Deed::Act(act)));
            let overdue =
                racer.strike_for(&racer.lane).map(|strike| (strike.lands_at + LEEWAY_MS, Deed::Out(Exit::Foul)));
            let grace = if is_excused(self.terms.members[seat].id) { LEEWAY_MS } else { 0 };
            let deeds = [own, overdue, Some((racer.idle_at + grace, Deed::Out(Exit::Idle)))];
            deeds.into_iter().flatten().map(move |(at, deed)| Entry { at: at.max(self.ms()), seat, deed })
        });
        entries.min_by_key(|entry| entry.at)
    }

    /// What a seat does next without being asked: it lets an attack land and, given a pace, it plays.
    pub fn next_act_of(&self, seat: usize, lane: &Lane, strike: Option<Strike>, pace_ms: Option<u64>) -> Option<Act> {
        let landing =
            strike.map(|strike| Act { ms: strike.lands_at.max(lane.ms()), action: Action::Land(strike.attack) });
        let seed = Random::new(self.terms.seed.wrapping_add(seat as u64)).next_u64();
        let acts = landing.into_iter().chain(pace_ms.and_then(|pace_ms| next_act(lane, pace_ms, seed)));
        acts.min_by_key(|act| act.ms).filter(|_| self.is_in(seat) && !self.is_over() && lane.tiles_left() > 0)
    }

    /// The wanted seat if it is an opponent that is still in, and otherwise the leading one.
    pub fn target_of(&self, seat: usize, wanted: Option<usize>) -> Option<usize> {
        let can_be_hit = |&other: &usize| self.is_in(other) && self.terms.are_opponents(seat, other);
        wanted.into_iter().chain(self.by_progress()).find(can_be_hit)
    }

    /// The seats by fewest tiles, and then by who got there first.
    pub(super) fn by_progress(&self) -> Vec<usize> {
        let mut seats = Vec::from_iter(0..self.racers.len());
        seats.sort_by_key(|&seat| (self.racers[seat].lane.tiles_left(), self.racers[seat].reached));
        seats
    }

    pub(super) fn finisher(&self) -> Option<usize> {
        self.finisher
    }

    pub fn is_in(&self, seat: usize) -> bool {
        self.racers.get(seat).is_some_and(|racer| racer.exit.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.finisher.is_some()
    }

    /// Of the last entry.
    pub fn ms(&self) -> u64 {
        self.log.last().map_or(0, |entry| entry.at)
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }
}

//! The parts of the session that a game may use.

use jiff::civil::Date;

use super::environment::{Environment, fresh_seed};
use crate::events::{Event, Events, Notice, OWN_SEAT, SeatEvent};
use crate::net::{Network, RelayUrl};
use crate::profile::Profile;
use crate::rules::tile_game;
use crate::storage::Problem;
use crate::waker::Waker;

pub struct Context {
    pub profile: Profile,
    environment: Environment,
    /// The events of the command that is running.
    events: Events,
    /// The problems that [`Context::report_once`] has already reported.
    reported: Vec<Problem>,
}

impl Context {
    pub fn new(profile: Profile, environment: Environment) -> Context {
        Context { profile, environment, events: Events::new(), reported: Vec::new() }
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        // A match in any kind of game shows that the player knows the rule.
        if matches!(event, Event::Seat(OWN_SEAT, SeatEvent::Played(tile_game::Event::Matched(_)))) {
            self.profile.change_settings(|settings| settings.has_matched = true);
        }
        self.events.push(event);
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    pub fn report(&mut self, problems: Vec<Problem>) {
        self.events.extend(problems.into_iter().map(|problem| Notice::Stored(problem).into()));
    }

    /// Reports only the problems that are new, for a file that is read again and again.
    pub fn report_once(&mut self, mut problems: Vec<Problem>) {
        problems.retain(|problem| !self.reported.contains(problem));
        self.reported.extend(problems.clone());
        self.report(problems);
    }

    /// Collects the writer's results, and emits their notices.
    pub fn collect_writes(&mut self) {
        self.events.extend(self.profile.collect_writes().into_iter().map(Event::Notice));
    }

    /// Waits until everything submitted so far is on disk, or has failed.
    pub fn wait_for_writes(&mut self) {
        self.profile.flush();
        self.collect_writes();
    }

    pub fn fresh_seed(&mut self) -> u64 {
        fresh_seed(&mut self.environment.chance)
    }

    pub fn today(&self) -> Date {
        (self.environment.today)()
    }

    pub fn network(&self) -> &dyn Network {
        &*self.environment.network
    }

    /// The relay that the player has named, if any.
    pub fn own_relay(&self) -> Option<RelayUrl> {
        self.environment.relay.clone().or_else(|| self.profile.settings.relay.clone())
    }

    pub fn waker(&self) -> &Waker {
        &self.environment.wake
    }
}

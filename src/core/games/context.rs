//! All that a game may use of the session.

use jiff::civil::Date;

use super::environment::{Environment, fresh_seed};
use crate::events::{Event, Events, Notice};
use crate::profile::Profile;
use crate::storage::Problem;
use crate::waker::Waker;

pub struct Context {
    pub profile: Profile,
    environment: Environment,
    /// Of the command that is running.
    events: Events,
    reported: Vec<Problem>,
}

impl Context {
    pub fn new(profile: Profile, environment: Environment) -> Context {
        Context { profile, environment, events: Events::new(), reported: Vec::new() }
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    pub fn report(&mut self, problems: Vec<Problem>) {
        self.events.extend(problems.into_iter().map(|problem| Notice::Stored(problem).into()));
    }

    /// For a file that is looked at again and again.
    pub fn report_once(&mut self, mut problems: Vec<Problem>) {
        problems.retain(|problem| !self.reported.contains(problem));
        self.reported.extend(problems.clone());
        self.report(problems);
    }

    /// Takes in what the writer has finished.
    pub fn collect_writes(&mut self) {
        self.events.extend(self.profile.collect_writes().into_iter().map(Event::Told));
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

    pub fn waker(&self) -> &Waker {
        &self.environment.wake
    }
}

//! Runs the analysis of a board on a thread of its own, and collects its findings as they come.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::games::search::Search;
use crate::rules::review::{Findings, analyse};
use crate::rules::tile_game::Timeline;
use crate::waker::Waker;

/// After this time the review says what it has, and stops using the processor.
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub(super) struct Analyst {
    search: Search<Findings>,
    progress: Receiver<Findings>,
}

pub(super) struct Report {
    pub findings: Findings,
    pub is_final: bool,
}

impl Analyst {
    pub fn start(timeline: Timeline, wake: &Waker) -> Analyst {
        let (sender, progress) = mpsc::channel();
        let wake_for_progress = Arc::clone(wake);
        let search = Search::start(TIME_LIMIT, wake, move |should_stop| {
            analyse(&timeline, should_stop, &|findings| {
                if sender.send(findings.clone()).is_ok() {
                    wake_for_progress();
                }
            })
        });
        Analyst { search, progress }
    }

    /// Takes the newest findings, if there are any since the last call.
    pub fn take_report(&self) -> Option<Report> {
        match self.search.answer() {
            Some(findings) => Some(Report { findings, is_final: true }),
            None => self.progress.try_iter().last().map(|findings| Report { findings, is_final: false }),
        }
    }
}

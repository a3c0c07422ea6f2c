//! The thread that writes, so that a slow disk never holds up a click. A write that fails stays owed.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{mem, thread};

use super::damage::{Fault, Problem};
use super::folders::Folders;
use super::reading::make_room;
use super::writing::{Contents, remove_abandoned_drafts};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Written(PathBuf),
    /// It is tried again in silence, until it is written or newer work for the file comes.
    Failed(Problem),
    /// What was wrong in a file was kept aside before a write.
    SetAside(Problem),
}

/// Does its work on `path`, adding to the list whatever went wrong without stopping it.
type Work = Box<dyn Fn(&Path, &mut Vec<Problem>) -> Result<(), Problem> + Send>;

enum Job {
    Write(PathBuf, Work),
    Sweep(PathBuf),
    /// Tries what is owed, and then lets go of the sender.
    Settle(Option<Sender<()>>),
}

pub struct Writer {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
}

impl Writer {
    /// `wake` is called, on the writer's thread, whenever there are new reports.
    pub fn start(wake: impl Fn() + Send + 'static) -> Writer {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        thread::spawn(move || serve(&inbox, |report| outbox.send(report).map(|()| wake()).unwrap_or_default()));
        Writer { jobs, reports }
    }

    pub fn replace(&self, path: PathBuf, contents: Contents) {
        self.submit(path, move |path, problems| {
            make_room(path, contents.version, problems)?;
            contents.write(path)
        });
    }

    /// Clears away what was left half written when a program was killed.
    pub fn sweep(&self, folders: &Folders) {
        for folder in folders.of_documents() {
            self.jobs.send(Job::Sweep(folder)).ok();
        }
    }

    /// Waits until everything submitted so far is on disk, or has failed once more.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.jobs.send(Job::Settle(Some(done))).ok();
        wait.recv().ok();
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Work that has not begun, or is owed, is dropped when newer work for the same file comes.
    pub fn submit(
        &self,
        path: PathBuf,
        work: impl Fn(&Path, &mut Vec<Problem>) -> Result<(), Problem> + Send + 'static,
    ) {
        self.jobs.send(Job::Write(path, Box::new(work))).ok();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn serve(inbox: &Receiver<Job>, report: impl Fn(Report)) {
    let mut owed: Vec<(PathBuf, Work)> = Vec::new();
    let attempt = |path: PathBuf, work: Work, is_first_try: bool| {
        let mut problems = Vec::new();
        let outcome = work(&path, &mut problems);
        problems.into_iter().map(Report::SetAside).for_each(&report);
        let is_owed = outcome.as_ref().is_err_and(|problem| problem.fault != Fault::Newer);
        if is_first_try || !is_owed {
            // The player is told of the file that was wanted, not of a draft or a part of it.
            let failed = |problem| Report::Failed(Problem { path: path.clone(), ..problem });
            report(outcome.map_or_else(failed, |()| Report::Written(path.clone())));
        }
        is_owed.then_some((path, work))
    };
    while let Some(batch) = next_batch(inbox, if owed.is_empty() { Duration::MAX } else { RETRY_AFTER }) {
        for job in batch {
            match job {
                Job::Write(path, work) => {
                    owed.retain(|(older, _)| *older != path);
                    owed.extend(attempt(path, work, true));
                }
                Job::Sweep(folder) => remove_abandoned_drafts(&folder),
                Job::Settle(done) => {
                    owed = mem::take(&mut owed)
                        .into_iter()
                        .filter_map(|(path, work)| attempt(path, work, false))
                        .collect();
                    drop(done);
                }
            }
        }
    }
}

fn next_batch(inbox: &Receiver<Job>, patience: Duration) -> Option<Vec<Job>> {
    let mut batch = vec![match inbox.recv_timeout(patience) {
        Ok(job) => job,
        Err(RecvTimeoutError::Timeout) => Job::Settle(None),
        Err(RecvTimeoutError::Disconnected) => return None,
    }];
    for job in inbox.try_iter() {
        if let Job::Write(newer, _) = &job {
            batch.retain(|older| !matches!(older, Job::Write(path, _) if path == newer));
        }
        batch.push(job);
    }
    Some(batch)
}

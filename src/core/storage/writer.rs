//! The thread that writes files, so that a slow disk never holds up a click. A write that fails is *owed*: it is
//! kept and tried again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{mem, thread};

use super::damage::{Fault, Problem};
use super::folders::Folders;
use super::reading::read_before_replacing;
use super::writing::{Contents, remove_abandoned_drafts};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Written(PathBuf),
    /// A write failed. It is retried without further reports, until it succeeds or newer work for the file comes.
    Failed(Problem),
    /// A bad file was kept under another name before a write.
    SetAside(Problem),
}

/// A write to the given path. It adds to the list any problem that did not stop it.
type Work = Box<dyn Fn(&Path, &mut Vec<Problem>) -> Result<(), Problem> + Send>;

enum Job {
    Write(PathBuf, Work),
    Once(Box<dyn FnOnce() + Send>),
    Sweep(PathBuf),
    /// Retries the owed writes, and then drops the sender to say that it is done.
    RetryOwed(Option<Sender<()>>),
}

pub struct Writer {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Writer {
    /// Starts the thread. `wake` is called on that thread whenever there are new reports.
    pub fn start(wake: impl Fn() + Send + Sync + 'static) -> Writer {
        let wake = Arc::new(wake);
        let wake_for_reports = Arc::clone(&wake);
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let report = move |report| {
            if outbox.send(report).is_ok() {
                wake_for_reports();
            }
        };
        thread::spawn(move || serve(&inbox, report));
        Writer { jobs, reports, wake }
    }

    pub fn replace(&self, path: PathBuf, contents: Contents) {
        self.submit(path, move |path, problems| {
            read_before_replacing(path, contents.version, problems)?;
            contents.write(path)
        });
    }

    /// Runs work that must not be tried again if it fails, such as a rename. `wake` is called when its result is ready.
    pub fn run_once<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
        let (done, result) = mpsc::channel();
        let wake = Arc::clone(&self.wake);
        let job = move || {
            if done.send(work()).is_ok() {
                wake();
            }
        };
        self.jobs.send(Job::Once(Box::new(job))).ok();
        result
    }

    /// Clears away what was left half written when a program was killed.
    pub fn sweep(&self, folders: &Folders) {
        for folder in folders.document_folders() {
            self.jobs.send(Job::Sweep(folder)).ok();
        }
    }

    /// Waits until everything submitted so far is on disk, or has failed once more.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.jobs.send(Job::RetryOwed(Some(done))).ok();
        wait.recv().ok();
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Queues work on a file. Older work for the same file is dropped if it has not begun or is owed.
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
    // Runs one write, and returns it if it is still owed.
    let attempt = |path: PathBuf, work: Work, is_first_try: bool| {
        let mut problems = Vec::new();
        let outcome = work(&path, &mut problems);
        for problem in problems {
            report(Report::SetAside(problem));
        }
        let is_owed = outcome.as_ref().is_err_and(|problem| problem.fault != Fault::Newer);
        if is_first_try || !is_owed {
            // The player is told of the file that was wanted, not of a draft or a part of it.
            report(match outcome {
                Ok(()) => Report::Written(path.clone()),
                Err(problem) => Report::Failed(Problem { path: path.clone(), ..problem }),
            });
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
                Job::Once(work) => work(),
                Job::Sweep(folder) => remove_abandoned_drafts(&folder),
                Job::RetryOwed(done) => {
                    for (path, work) in mem::take(&mut owed) {
                        owed.extend(attempt(path, work, false));
                    }
                    drop(done);
                }
            }
        }
    }
}

/// Waits for jobs, and keeps only the newest write of each file. After `timeout`, the batch is a retry of what is owed.
fn next_batch(inbox: &Receiver<Job>, timeout: Duration) -> Option<Vec<Job>> {
    let mut batch = vec![match inbox.recv_timeout(timeout) {
        Ok(job) => job,
        Err(RecvTimeoutError::Timeout) => Job::RetryOwed(None),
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

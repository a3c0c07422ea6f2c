//! The thread that writes, so that a slow disk never holds up a click.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::file::{self, Document, Problem};
use super::folders::Folders;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Written(PathBuf),
    Failed(Problem),
    /// A damaged file was moved out of the way of a write.
    SetAside(Problem),
}

/// Does its work on `path`, adding to the list whatever went wrong without stopping it.
type Work = Box<dyn FnOnce(&Path, &mut Vec<Problem>) -> Result<(), Problem> + Send>;

enum Job {
    Write(PathBuf, Work),
    Sweep(PathBuf),
    Acknowledge(Sender<()>),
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
        thread::spawn(move || serve(&inbox, &outbox, wake));
        Writer { jobs, reports }
    }

    pub fn replace<T: Document>(&self, path: PathBuf, document: T) {
        self.submit(path, move |path, problems| {
            make_room::<T>(path, problems)?;
            file::write(path, &document)
        });
    }

    pub fn remove<T: Document>(&self, path: PathBuf) {
        self.submit(path, |path, problems| {
            make_room::<T>(path, problems)?;
            match fs::remove_file(path) {
                Err(error) if error.kind() != ErrorKind::NotFound => Err(Problem::unwritable(path, &error)),
                _ => Ok(()),
            }
        });
    }

    /// Clears away what was left half written when a program was killed.
    pub fn sweep(&self, folders: &Folders) {
        for folder in folders.of_documents() {
            self.jobs.send(Job::Sweep(folder)).ok();
        }
    }

    /// Waits until everything submitted so far is on disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.jobs.send(Job::Acknowledge(done)).ok();
        wait.recv().ok();
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Work that has not begun is dropped when newer work for the same file comes.
    pub(super) fn submit(
        &self,
        path: PathBuf,
        work: impl FnOnce(&Path, &mut Vec<Problem>) -> Result<(), Problem> + Send + 'static,
    ) {
        self.jobs.send(Job::Write(path, Box::new(work))).ok();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn make_room<T: Document>(path: &Path, problems: &mut Vec<Problem>) -> Result<(), Problem> {
    match file::check_replaceable::<T>(path) {
        Err(problem) if problem.left_room() => problems.push(problem),
        other => other?,
    }
    Ok(())
}

fn serve(inbox: &Receiver<Job>, outbox: &Sender<Report>, wake: impl Fn()) {
    while let Ok(first) = inbox.recv() {
        let mut batch = vec![first];
        for job in inbox.try_iter() {
            if let Job::Write(newer, _) = &job {
                batch.retain(|older| !matches!(older, Job::Write(path, _) if path == newer));
            }
            batch.push(job);
        }
        for job in batch {
            match job {
                Job::Write(path, work) => {
                    let mut problems = Vec::new();
                    let outcome = work(&path, &mut problems).map_or_else(Report::Failed, |()| Report::Written(path));
                    let reports = problems.into_iter().map(Report::SetAside);
                    reports.chain([outcome]).for_each(|report| drop(outbox.send(report)));
                    wake();
                }
                Job::Sweep(folder) => file::remove_abandoned_drafts(&folder),
                Job::Acknowledge(done) => drop(done),
            }
        }
    }
}

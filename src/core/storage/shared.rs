//! A document that other running copies of the game change too.
//!
//! The document is never written from memory. Each change is applied here at once, then applied again to the
//! file as it stands, under a lock, so no copy undoes another's work.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::damage::{Fault, Problem};
use super::reading::{Document, peek, read};
use super::writer::Writer;
use super::writing::{lock_folder_of, write_indented};

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

pub struct Shared<T> {
    value: T,
    revision: u64,
    path: PathBuf,
    exchange: Arc<Mutex<Exchange<T>>>,
}

/// The state that the UI thread shares with the writer's thread.
struct Exchange<T> {
    /// Changes are kept until a write succeeds, so that a full disk loses nothing once it has room again.
    unwritten: Vec<Change<T>>,
    /// The document as the writer last read or wrote it.
    on_disk: Option<T>,
}

impl<T: Document + Default + PartialEq> Shared<T> {
    pub fn open(path: PathBuf, writer: &Writer, problems: &mut Vec<Problem>) -> Shared<T> {
        let mut found = Vec::new();
        let value: T = read(&path, &mut found).unwrap_or_default();
        let exchange = Arc::new(Mutex::new(Exchange { unwritten: Vec::new(), on_disk: None }));
        let shared = Shared { value, revision: 0, path, exchange };
        match &found[..] {
            // The writer mends the file, and reports it then.
            [Problem { fault: Fault::Flawed { kept_as: Some(_), .. }, .. }] => shared.synchronise(writer),
            _ => problems.extend(found),
        }
        shared
    }

    pub fn change(&mut self, writer: &Writer, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.revision += 1;
        lock(&self.exchange).unwritten.push(Arc::new(change));
        self.synchronise(writer);
    }

    /// Writes what is still unwritten, and reads what other copies have written.
    pub fn synchronise(&self, writer: &Writer) {
        let exchange = Arc::clone(&self.exchange);
        let remembered = self.value.clone();
        writer.submit(self.path.clone(), move |path, problems| merge(path, &exchange, &remembered, problems));
    }

    /// Updates the value from the file as the writer last saw it.
    pub fn catch_up(&mut self) {
        let mut exchange = lock(&self.exchange);
        if let Some(mut value) = exchange.on_disk.take() {
            for change in &exchange.unwritten {
                change(&mut value);
            }
            self.revision += u64::from(value != self.value);
            self.value = value;
        }
    }

    /// Updates the value from the file as it is now, without waiting for the writer.
    pub fn refresh(&mut self) {
        // The changes are taken first, because the writer may store and forget them while the file is being read.
        let unwritten = lock(&self.exchange).unwritten.clone();
        let Some(mut value) = peek::<T>(&self.path) else { return };
        for change in &unwritten {
            change(&mut value);
        }
        self.revision += u64::from(value != self.value);
        self.value = value;
    }

    /// The file's path, if some change has not reached it yet.
    pub fn unwritten_path(&self) -> Option<&Path> {
        let has_changes = !lock(&self.exchange).unwritten.is_empty();
        has_changes.then_some(&self.path)
    }

    /// Returns the file as the writer last saw it, and leaves the value in memory alone.
    pub fn take_on_disk(&self) -> Option<T> {
        lock(&self.exchange).on_disk.take()
    }

    /// A number that rises with every change, from this copy or another.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Applies the unwritten changes to the file. This runs on the writer's thread.
fn merge<T: Document>(
    path: &Path,
    exchange: &Mutex<Exchange<T>>,
    remembered: &T,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let changes = lock(exchange).unwritten.clone();
    let mut found = Vec::new();
    if changes.is_empty() {
        let on_disk = read(path, &mut found);
        // With no changes, the file is written only to mend it. Other faults are reported when they stop a write.
        if !found.iter().any(Problem::is_backed_up) {
            lock(exchange).on_disk = on_disk;
            return Ok(());
        }
    }

    let _folder_lock = lock_folder_of(path)?;
    let on_disk = read::<T>(path, &mut found);
    match found.pop() {
        Some(problem) if !problem.is_backed_up() => return Err(problem),
        problem => problems.extend(problem),
    }
    // What this copy remembers takes the place of a file that is damaged or gone.
    let mut value = on_disk.unwrap_or_else(|| remembered.clone());
    for change in &changes {
        change(&mut value);
    }
    write_indented(path, &value)?;

    let mut exchange = lock(exchange);
    exchange.unwritten.drain(..changes.len());
    exchange.on_disk = Some(value);
    Ok(())
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

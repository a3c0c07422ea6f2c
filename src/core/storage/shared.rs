//! A document that other running copies of the game change too.
//!
//! It is never written from memory. Each change is applied here at once, then applied again to the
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

struct Exchange<T> {
    /// Kept until a write succeeds, so that a full disk loses nothing once it has room again.
    unwritten: Vec<Change<T>>,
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
        let (exchange, remembered) = (Arc::clone(&self.exchange), self.value.clone());
        writer.submit(self.path.clone(), move |path, problems| merge(path, &exchange, &remembered, problems));
    }

    /// Takes in the file as the writer last saw it.
    pub fn catch_up(&mut self) {
        let mut exchange = lock(&self.exchange);
        if let Some(mut value) = exchange.on_disk.take() {
            exchange.unwritten.iter().for_each(|change| change(&mut value));
            self.revision += u64::from(value != self.value);
            self.value = value;
        }
    }

    /// Takes in the file as it is now, without waiting for the writer.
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

    /// The file, if some change has not reached it yet.
    pub fn unwritten_path(&self) -> Option<&Path> {
        let has_changes = !lock(&self.exchange).unwritten.is_empty();
        has_changes.then_some(&self.path)
    }

    /// The file as the writer last saw it, for a copy that does not take it in.
    pub fn take_on_disk(&self) -> Option<T> {
        lock(&self.exchange).on_disk.take()
    }

    /// It rises with every change, from this copy or another.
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

fn merge<T: Document>(
    path: &Path,
    exchange: &Mutex<Exchange<T>>,
    remembered: &T,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let (changes, mut found) = (lock(exchange).unwritten.clone(), Vec::new());
    if changes.is_empty() {
        let on_disk = read(path, &mut found);
        // Only a look, unless there is something to mend. Other faults are reported when they stop a write.
        if !found.iter().any(Problem::left_room) {
            lock(exchange).on_disk = on_disk;
            return Ok(());
        }
    }

    let _folder = lock_folder_of(path)?;
    let on_disk = read::<T>(path, &mut found);
    match found.pop() {
        Some(problem) if !problem.left_room() => return Err(problem),
        problem => problems.extend(problem),
    }
    // What this copy remembers takes the place of a file that is damaged or gone.
    let mut value = on_disk.unwrap_or_else(|| remembered.clone());
    changes.iter().for_each(|change| change(&mut value));
    write_indented(path, &value)?;

    let mut exchange = lock(exchange);
    exchange.unwritten.drain(..changes.len());
    exchange.on_disk = Some(value);
    Ok(())
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

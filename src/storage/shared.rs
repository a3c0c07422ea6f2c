//! A document that other running copies of the game change too.
//!
//! It is never written from memory. Each change is applied here at once, then applied again to the
//! file as it stands, under a lock, so no copy undoes another's work.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::{self, Document, Problem};
use super::writer::Writer;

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
    pub fn open(path: PathBuf, problems: &mut Vec<Problem>) -> Shared<T> {
        let value = file::read(&path).map_err(|problem| problems.push(problem)).ok().flatten().unwrap_or_default();
        Shared {
            value,
            revision: 0,
            path,
            exchange: Arc::new(Mutex::new(Exchange { unwritten: Vec::new(), on_disk: None })),
        }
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
        writer.submit(self.path.clone(), move |path, problems| merge(path, &exchange, remembered, problems));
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
    remembered: T,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let changes = lock(exchange).unwritten.clone();
    if changes.is_empty() {
        match file::read(path) {
            // What this copy remembers takes the damaged file's place.
            Err(problem) if problem.left_room() => problems.push(problem),
            // Only a look: whatever else is wrong with the file is reported when it stops a write.
            seen => {
                if let Ok(Some(on_disk)) = seen {
                    lock(exchange).on_disk = Some(on_disk);
                }
                return Ok(());
            }
        }
    }

    let _folder = file::lock_folder_of(path)?;
    let mut value = match file::read(path) {
        Err(problem) if problem.left_room() => {
            problems.push(problem);
            remembered
        }
        other => other?.unwrap_or(remembered),
    };
    changes.iter().for_each(|change| change(&mut value));
    file::write(path, &value)?;

    let mut exchange = lock(exchange);
    exchange.unwritten.drain(..changes.len());
    exchange.on_disk = Some(value);
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! These tests cover files that several running copies of the program change.

use std::{fs, thread};

use lianliankan_core::profile::Settings;
use lianliankan_core::profile::{Progress, Stop};
use lianliankan_core::storage::{Fault, Problem, Report, Shared, Writer};

use crate::home::{Home, put, read_whole};

struct RunningCopy {
    progress: Shared<Progress>,
    writer: Writer,
}

impl RunningCopy {
    fn start(home: &Home) -> RunningCopy {
        let writer = Writer::start(|| ());
        RunningCopy { progress: Shared::open(home.folders.progress(), &writer, &mut Vec::new()), writer }
    }

    fn clear(&mut self, level: u32) -> Vec<Report> {
        self.progress.change(&self.writer, move |progress| progress.journey.note_won(Stop::Picture(level), 1, None));
        self.settle()
    }

    fn synchronise(&mut self) -> Vec<Report> {
        self.progress.synchronise(&self.writer);
        self.settle()
    }

    fn settle(&mut self) -> Vec<Report> {
        self.writer.flush();
        self.progress.catch_up();
        self.writer.take_reports()
    }

    fn levels(&self) -> Vec<u32> {
        self.progress.journey.pictures().collect()
    }
}

fn stored_levels(home: &Home) -> Vec<u32> {
    RunningCopy::start(home).levels()
}

#[test]
fn copies_that_write_at_the_same_time_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for (first, mut copy) in (1..).zip([(); 3].map(|()| RunningCopy::start(&home))) {
            scope.spawn(move || {
                for level in (first..=15).step_by(3) {
                    copy.clear(level);
                }
            });
        }
    });
    assert_eq!(stored_levels(&home), (1..=15).collect::<Vec<_>>());
}

#[test]
fn a_copy_sees_what_another_has_written() {
    let home = Home::new();
    let mut first = RunningCopy::start(&home);
    let mut second = RunningCopy::start(&home);
    first.clear(1);
    second.clear(2);
    first.synchronise();
    assert_eq!([first.levels(), second.levels()], [[1, 2]; 2]);
}

#[test]
fn copies_keep_each_others_settings() {
    let home = Home::new();
    let writer = Writer::start(|| ());
    let [mut first, mut second] =
        [(); 2].map(|()| Shared::<Settings>::open(home.folders.settings(), &writer, &mut Vec::new()));
    first.change(&writer, |settings| settings.volume = 1);
    writer.flush();
    second.change(&writer, |settings| settings.lamp = true);
    writer.flush();
    assert_eq!(
        read_whole(&home.folders.settings()),
        Ok(Some(Settings { volume: 1, lamp: true, ..Settings::default() }))
    );
}

#[test]
fn a_change_that_could_not_be_written_is_written_with_the_next() {
    let home = Home::new();
    let mut first = RunningCopy::start(&home);
    let mut second = RunningCopy::start(&home);
    let blocked = home.block_folder_of(&home.folders.progress());
    assert!(matches!(first.clear(1)[..], [Report::Failed(_)]));
    assert_eq!(first.levels(), [1]);
    drop(blocked);
    second.clear(2);
    first.clear(3);
    assert_eq!(stored_levels(&home), [1, 2, 3]);
}

#[test]
fn a_file_damaged_under_a_running_copy_is_written_anew_from_memory() {
    let home = Home::new();
    let mut copy = RunningCopy::start(&home);
    copy.clear(1);
    put(&home.folders.progress(), "{");
    assert!(matches!(copy.clear(2)[..], [Report::SetAside(_), Report::Written(_)]));
    put(&home.folders.progress(), "");
    assert!(matches!(copy.synchronise()[..], [Report::SetAside(_), Report::Written(_)]));
    assert_eq!(stored_levels(&home), [1, 2]);
}

#[test]
fn a_file_that_a_newer_copy_has_written_meanwhile_is_left_alone() {
    let home = Home::new();
    let newer = r#"{"version": 99}"#;
    let mut copy = RunningCopy::start(&home);
    put(&home.folders.progress(), newer);
    assert_eq!(copy.clear(1), [Report::Failed(Problem { path: home.folders.progress(), fault: Fault::Newer })]);
    assert_eq!((copy.levels(), fs::read_to_string(home.folders.progress()).unwrap()), (vec![1], newer.to_owned()));
}

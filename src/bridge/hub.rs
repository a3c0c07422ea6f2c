//! Holds the one session, on the UI thread, and feeds it real time and news from the sound threads.
//!
//! Every command goes through [`act`], after which every QObject refreshes itself. The session is never
//! borrowed while a signal is emitted, so a QML handler may send a command of its own.

use std::cell::RefCell;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use cxx_qt::CxxQtType;

use super::convert::{int, path_text};
use super::platform;
use crate::audio::{Audio, Mix, Report, Track};
use crate::session::{Notice, Request, Session, Stopwatch};
use crate::store::{Folders, Language};

#[cxx_qt::bridge]
mod ffi {
    unsafe extern "C++" {
        include!("lianliankan/relay.h");
        #[cxx_name = "announceChange"]
        fn announce_change();
        #[cxx_name = "wakeAfter"]
        fn wake_after(ms: i32);
        #[cxx_name = "wakeSoon"]
        fn wake_soon();
    }

    extern "Rust" {
        fn wake();
    }
}

struct Hub {
    session: Session,
    opened: Instant,
    stopwatch: Stopwatch,
    audio: Audio,
    mix: Mix,
    reports: Receiver<Report>,
    /// Files that the player has asked for, and that the sound threads have not answered yet.
    chosen_music: Vec<PathBuf>,
    chinese: bool,
}

thread_local! {
    static HUB: RefCell<Option<Hub>> = const { RefCell::new(None) };
}

pub fn open(folders: Folders, request: Option<Request>) {
    platform::set_own_pictures_folder(&path_text(&folders.pictures()));
    let session = Session::open(folders, request, Arc::new(ffi::wake_soon));
    let (sender, reports) = mpsc::channel();
    let mix = session.mix();
    let audio = Audio::start(mix, session.track(), move |report| {
        sender.send(report).ok();
        ffi::wake_soon();
    });
    let (opened, stopwatch) = (Instant::now(), Stopwatch::default());
    let mut hub = Hub { session, opened, stopwatch, audio, mix, reports, chosen_music: Vec::new(), chinese: false };
    platform::speak_chinese(hub.switch_language() == Some(true));
    HUB.set(Some(hub));
    // The first wake-up comes once the window stands, and hands it the messages from the start.
    ffi::wake_soon();
}

pub fn close() {
    if HUB.with_borrow(Option::is_some) {
        act(Session::close);
        HUB.take();
        ffi::wake_after(-1);
    }
}

/// Looks at the session without moving its clocks or telling anyone.
pub fn look<T>(read: impl FnOnce(&mut Session) -> T) -> T {
    with_hub(|hub| read(&mut hub.session))
}

/// Brings the session up to the present, runs `command`, and has every QObject refresh itself.
pub fn act<T>(command: impl FnOnce(&mut Session) -> T) -> T {
    let (result, new_language) = with_hub(|hub| {
        hub.catch_up();
        let result = command(&mut hub.session);
        hub.follow_with_sound();
        hub.set_alarm();
        (result, hub.switch_language())
    });
    if let Some(chinese) = new_language {
        platform::speak_chinese(chinese);
    }
    ffi::announce_change();
    result
}

/// Replaces a QObject's fields with a new picture of the session, and says whether they differ.
pub fn renew<Object>(object: Pin<&mut Object>, picture: impl FnOnce(&mut Session) -> Object::Rust) -> bool
where
    Object: CxxQtType,
    Object::Rust: PartialEq + Unpin,
{
    let fields = look(picture);
    let differs = *object.rust() != fields;
    *object.rust_mut() = fields;
    differs
}

/// The choice is stored only once the file has proved playable.
pub fn choose_music(track: Track) {
    with_hub(|hub| {
        if let Track::File(path) = &track {
            hub.chosen_music.push(path.clone());
        }
        hub.audio.set_track(track);
    });
}

fn wake() {
    if HUB.with_borrow(Option::is_some) {
        act(|_| ());
    }
}

fn with_hub<T>(work: impl FnOnce(&mut Hub) -> T) -> T {
    HUB.with_borrow_mut(|hub| work(hub.as_mut().expect("the session outlives the QML engine")))
}

fn wants_chinese(session: &Session) -> bool {
    match session.profile.settings.language {
        Language::System => platform::system_speaks_chinese(),
        language => language == Language::Chinese,
    }
}

impl Hub {
    /// `Instant` follows neither the system clock nor a suspend.
    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn catch_up(&mut self) {
        let ms = self.stopwatch.lap(self.now());
        self.session.pass(ms);
        for report in self.reports.try_iter() {
            let answered = match &report {
                Report::Accepted(path) | Report::Refused { path, .. } => {
                    self.chosen_music.iter().position(|chosen| chosen == path)
                }
                Report::NoDevice => None,
            };
            let was_chosen = answered.map(|index| self.chosen_music.remove(index)).is_some();
            self.session.hear_report(report, was_chosen);
        }
    }

    fn follow_with_sound(&mut self) {
        if self.mix != self.session.mix() {
            self.mix = self.session.mix();
            self.audio.set_mix(self.mix);
        }
        self.session.profile.take_effects().into_iter().for_each(|effect| self.audio.play(effect));
    }

    fn set_alarm(&mut self) {
        let due = self.session.ms_until_next_change();
        self.stopwatch.expect(due);
        ffi::wake_after(due.map_or(-1, int));
    }

    /// If the wish has changed, whether to speak Chinese from now on.
    fn switch_language(&mut self) -> Option<bool> {
        let chinese = wants_chinese(&self.session);
        if std::mem::replace(&mut self.chinese, chinese) == chinese {
            return None;
        }
        let lacks_font = chinese && !platform::has_chinese_font();
        if lacks_font {
            self.session.profile.tell(Notice::NoChineseFont);
        }
        Some(chinese && !lacks_font)
    }
}

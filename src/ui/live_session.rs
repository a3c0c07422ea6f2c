//! The one session, on the UI thread, with real time and sound.
//!
//! The session is never borrowed while a signal is emitted, so a QML handler may send a command of its own.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::convert::{int, path_text};
use super::media_keys::MediaKeys;
use super::{follow, language, platform, words};
use lianliankan_core::events::{Event, Events, RoomEvent, Topic};
use lianliankan_core::games::{Environment, Input, Mode, RoomInput, SeatInput, Start, WINDOW_ONLY_MODES};
use lianliankan_core::music::{Music, Outcome, Request};
use lianliankan_core::net::{Network, RelayUrl};
use lianliankan_core::profile::Settings;
use lianliankan_core::rules::round::Edit;
use lianliankan_core::session::{Elapsed, Session, Stopwatch};
use lianliankan_core::storage::Folders;
use lianliankan_core::waker::Waker;

struct LiveSession {
    session: Session,
    music: Music,
    media_keys: MediaKeys,
    /// The origin of the session's time. An `Instant` ignores changes to the system clock and time spent suspended.
    opened: Instant,
    stopwatch: Stopwatch,
    /// The events from opening the session, which wait until there is a window to show them.
    first_events: Events,
}

thread_local! {
    static LIVE: RefCell<Option<LiveSession>> = const { RefCell::new(None) };
}

static IS_LOGGING_OUT: AtomicBool = AtomicBool::new(false);

/// What the command line asks the window to start with.
#[derive(Default)]
pub struct Launch {
    pub start: Option<Box<dyn Start>>,
    pub music: Vec<PathBuf>,
    pub relay: Option<RelayUrl>,
    pub offers_lesson: bool,
}

pub fn open(mut modes: Vec<Mode>, folders: Folders, network: Box<dyn Network>, launch: Launch) {
    platform::set_own_pictures_folder(&path_text(&folders.pictures()));
    platform::on_wake(wake);
    let wake: Waker = Arc::new(platform::wake_soon);
    modes.extend(WINDOW_ONLY_MODES);
    let environment = Environment::real(wake.clone(), network, launch.relay);
    let (mut session, mut first_events) = Session::open(modes, folders, environment, launch.start.as_deref());
    first_events.extend(session.offer_lesson(launch.offers_lesson));
    let mut music = Music::start(&session.profile().settings, wake);
    if !launch.music.is_empty() {
        let outcome = music.request(Request::Choose(launch.music), &session.profile().settings);
        first_events.extend(apply_outcome(outcome, &mut session));
    }
    first_events
        .extend(language::apply(&session.profile().settings.language, &session.profile().folders).map(Event::Notice));
    LIVE.set(Some(LiveSession {
        session,
        music,
        media_keys: MediaKeys::new(),
        opened: Instant::now(),
        stopwatch: Stopwatch::default(),
        first_events,
    }));
    platform::wake_soon();
}

pub fn close() {
    wake();
    LIVE.take();
    platform::wake_after(-1);
}

/// Records that the player is logging out. Any thread may call this before it asks the window to close.
pub fn note_logout() {
    IS_LOGGING_OUT.store(true, Ordering::SeqCst);
}

pub fn is_logging_out() -> bool {
    IS_LOGGING_OUT.load(Ordering::SeqCst)
}

pub fn read<T>(look: impl FnOnce(&Session) -> T) -> T {
    LIVE.with_borrow(|live| look(&live.as_ref().expect("the session outlives the QML engine").session))
}

/// Brings the session up to the present, runs `command`, and publishes the events of both.
pub fn send(command: impl FnOnce(&mut Session) -> Events) {
    run(|live| command(&mut live.session));
}

pub fn play_at_seat(seat: i32, input: SeatInput) {
    if let Ok(seat) = seat.try_into() {
        send(|session| session.play(Input::Seat(seat, input)));
    }
}

pub fn play_in_room(input: RoomInput) {
    send(|session| session.play(Input::Room(input)));
}

pub fn edit_room(edit: Edit) {
    play_in_room(RoomInput::Edit(edit));
}

pub fn change_settings(change: impl Fn(&mut Settings) + Send + Sync + 'static) {
    send(|session| session.change_profile(|profile| profile.change_settings(change)));
}

pub fn read_music<T>(look: impl FnOnce(&Music) -> T) -> T {
    LIVE.with_borrow(|live| look(&live.as_ref().expect("the session outlives the QML engine").music))
}

pub fn request_music(request: Request) {
    run(|live| live.request_music(request));
}

/// Brings the session up to the present when its timer fires or a worker has a result.
fn wake() {
    run(|_| Events::new());
}

fn run(command: impl FnOnce(&mut LiveSession) -> Events) {
    let Some(mut events) = LIVE.with_borrow_mut(|live| live.as_mut().map(|live| live.run(command))) else { return };
    if events.contains(&Event::Changed(Topic::Settings)) {
        let language = read(|session| session.profile().settings.language.clone());
        let folders = read(|session| session.profile().folders.clone());
        events.extend(language::apply(&language, &folders).map(Event::Notice));
    }
    if [Topic::Settings, Topic::Music].into_iter().any(|topic| follow::has_changed(&events, topic)) {
        LIVE.with_borrow_mut(|live| {
            if let Some(live) = live {
                live.media_keys.show(&live.music, &live.session.profile().settings);
            }
        });
    }
    for event in &events {
        if let Event::Room(RoomEvent::InviteReady(invite)) = event {
            platform::copy_to_clipboard(&words::invitation(invite).into());
        }
    }
    log_problems(&events);
    follow::publish(events);
}

fn log_problems(events: &[Event]) {
    for event in events {
        if let Event::Notice(notice) = event
            && notice.is_problem()
        {
            log::warn!("problem shown to the player: {notice:?}");
        }
    }
}

/// Makes the changes to the settings that the music has asked for, and returns all the events.
fn apply_outcome(outcome: Outcome, session: &mut Session) -> Events {
    let mut events = Events::new();
    for change in outcome.changes {
        events.extend(
            session.change_profile(|profile| profile.change_settings(move |settings| change.apply_to(settings))),
        );
    }
    events.extend(outcome.events);
    events
}

impl LiveSession {
    fn request_music(&mut self, request: Request) -> Events {
        let outcome = self.music.request(request, &self.session.profile().settings);
        apply_outcome(outcome, &mut self.session)
    }

    fn run(&mut self, command: impl FnOnce(&mut LiveSession) -> Events) -> Events {
        let mut events = std::mem::take(&mut self.first_events);
        events.extend(match self.stopwatch.lap(self.opened.elapsed()) {
            Elapsed::Played(ms) => self.session.pass(ms),
            Elapsed::Frozen(ms) => self.session.pass_frozen(ms),
        });
        let outcome = self.music.collect(&self.session.profile().settings);
        events.extend(apply_outcome(outcome, &mut self.session));
        let requests: Vec<Request> = self.media_keys.requests().collect();
        for request in requests {
            events.extend(self.request_music(request));
        }
        events.extend(command(self));
        self.music.follow(&events, &self.session.profile().settings);

        let due = self.session.ms_until_next_change();
        self.stopwatch.expect(due);
        platform::wake_after(due.map_or(-1, int));
        events
    }
}

impl Drop for LiveSession {
    /// Closes the session. This also runs when Qt ends the program because the display has gone, as at a logout.
    fn drop(&mut self) {
        self.session.close();
        // There is no window left to show what could not be written.
        for problem in self.session.unwritten() {
            log::warn!("not written at exit: {problem:?}");
            writeln!(io::stderr(), "lianliankan: could not write {}", problem.path.display()).ok();
        }
    }
}

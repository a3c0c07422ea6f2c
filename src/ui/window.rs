//! Starts Qt, and keeps the window open until the player leaves.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use cxx::UniquePtr;
use cxx_qt::casting::Upcast;
use cxx_qt_lib::{QGuiApplication, QQmlApplicationEngine, QStringList, QUrl};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{live_session, platform};
use crate::desktop::packages;
use lianliankan_core::games::{self, Start};
use lianliankan_core::storage::{Folders, list};

const MAIN: &str = "qrc:/qt/qml/Lianliankan/qml/Main.qml";
const USUAL_PAGE: &str = "qrc:/qt/qml/Lianliankan/qml/tiles/TilePage.qml";

/// What the command line asks the window to start with.
pub struct Launch {
    pub wish: Option<Box<dyn Start>>,
    pub music: Vec<PathBuf>,
}

pub fn open_window(launch: Launch) -> io::Result<()> {
    let folders = Folders::of_user().ok_or_else(|| io::Error::other("there is no home folder; set HOME"))?;
    if wants_opengl() || loads_wayland_driver() {
        platform::begin_opengl_guard();
    }
    let mut application = start_qt();
    if !platform::can_draw_art() {
        return Err(io::Error::other(packages::lack_of("svg", "image plugin").unwrap_or_default()));
    }
    let signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    platform::begin_head_start();

    let mut engine = QQmlApplicationEngine::new();
    platform::prepare_engine(engine.pin_mut().upcast_pin());
    let (failed, failure) = std::sync::mpsc::channel();
    let _watch = engine.pin_mut().on_object_creation_failed(move |_, _| failed.send(()).unwrap_or_default());
    platform::hold_messages(restart_or_report);
    if wants_opengl() {
        // This comes before the session opens, so that a restart finds the stored files untouched.
        platform::require_opengl();
    }
    platform::compile_ahead(engine.pin_mut().upcast_pin(), &MAIN.into(), &USUAL_PAGE.into());
    live_session::open(games::modes(), folders, launch.wish.as_deref(), launch.music);
    engine.pin_mut().load(&QUrl::from(MAIN));
    let (messages, loaded) = (platform::release_messages(), failure.try_recv().is_err());
    if loaded {
        messages.iter().for_each(|message| drop(writeln!(io::stderr(), "{message}")));
        quit_on(signals);
        platform::end_opengl_guard_at_first_frame();
        application.pin_mut().exec();
    }
    platform::end_opengl_guard();
    drop(engine);
    live_session::close();
    loaded.then_some(()).ok_or_else(|| io::Error::other(cause_in(&messages)))
}

/// A logout is a Quit. A program that has not quit some time after it ends as the signal would have it.
fn quit_on(mut signals: Signals) {
    const PATIENCE: Duration = Duration::from_secs(10);
    thread::spawn(move || {
        let signal = signals.forever().next()?;
        live_session::note_logout();
        platform::quit_soon();
        thread::sleep(PATIENCE);
        emulate_default_handler(signal).ok()
    });
}

/// Qt ends the program itself when it has no display, so `open_window` cannot return this.
fn report_failed_start(messages: &QStringList) {
    writeln!(io::stderr(), "lianliankan: cannot open a window: {}", cause_in(messages)).ok();
}

/// Once there is a display, what Qt finds fatal is most likely the graphics driver.
fn restart_or_report(messages: &QStringList) {
    platform::restart_if_guarded();
    report_failed_start(messages);
}

fn cause_in(messages: &QStringList) -> String {
    packages::cause_in(&Vec::from_iter(messages.iter().map(|message| message.simplified().into())))
}

pub fn start_qt() -> UniquePtr<QGuiApplication> {
    cxx_qt::init_crate!(cxx_qt);
    cxx_qt::init_crate!(cxx_qt_lib);
    cxx_qt::init_crate!(lianliankan);
    cxx_qt::init_qml_module!("Lianliankan");

    if !wants_opengl() {
        platform::use_software_renderer();
    }
    platform::hold_messages(report_failed_start);
    let mut application = QGuiApplication::new();
    application.pin_mut().set_application_name(&"lianliankan".into());
    application.pin_mut().set_application_version(&env!("CARGO_PKG_VERSION").into());
    platform::prepare_application();
    // What Qt said of displays that it tried in vain no longer matters.
    platform::release_messages();
    application
}

fn wants_opengl() -> bool {
    // Opening a GPU's device may wake it, so that is done only once.
    static ANSWER: LazyLock<bool> = LazyLock::new(|| match env::var_os("QT_QUICK_BACKEND") {
        Some(backend) if !backend.is_empty() => backend != "software",
        // Emulated OpenGL is slower than Qt's own software renderer, and takes twice the memory.
        _ => has_gpu(),
    });
    *ANSWER
}

/// On Wayland Qt loads the driver with either renderer, unless a restart has hidden it.
fn loads_wayland_driver() -> bool {
    let is_hidden = env::var_os("__EGL_VENDOR_LIBRARY_FILENAMES").is_some_and(|files| files.is_empty());
    env::var_os("WAYLAND_DISPLAY").is_some() && !is_hidden
}

fn has_gpu() -> bool {
    list("/dev/dri".as_ref()).unwrap_or_default().iter().any(|device| {
        device.name().starts_with("renderD") && OpenOptions::new().read(true).write(true).open(&device.path).is_ok()
    })
}

//! Starts Qt, and keeps the window open until the player leaves.

use std::env;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use cxx::UniquePtr;
use cxx_qt::casting::Upcast;
use cxx_qt_lib::{QGuiApplication, QQmlApplicationEngine, QStringList, QUrl};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::live_session::Launch;
use super::{language, live_session, platform, relocations};
use crate::desktop::packages;
use lianliankan_core::games;
use lianliankan_core::session::Session;
use lianliankan_core::storage::{Folders, list};
use lianliankan_network::SystemNetwork;

/// This small file imports the same plugins as the window does.
const IMPORTER_OF_PLUGINS: &str = "qrc:/qt/qml/Lianliankan/qml/shell/GameAction.qml";
const MAIN: &str = "qrc:/qt/qml/Lianliankan/qml/Main.qml";
const LIKELY_FIRST_PAGE: &str = "qrc:/qt/qml/Lianliankan/qml/tiles/TilePage.qml";
const LESSON_OFFER: &str = "qrc:/qt/qml/Lianliankan/qml/lesson/LessonOffer.qml";

pub fn open_window(launch: Launch) -> io::Result<()> {
    let folders = Folders::of_user().ok_or_else(|| io::Error::other("there is no home folder; set HOME"))?;
    relocations::release();
    if wants_opengl() || loads_wayland_driver() {
        platform::begin_opengl_guard();
    }
    let mut application = start_qt();
    let signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    platform::begin_reading_fonts();

    let mut engine = QQmlApplicationEngine::new();
    platform::prepare_engine(engine.pin_mut().upcast_pin());
    let (failure_sender, failures) = std::sync::mpsc::channel();
    let _connection = engine.pin_mut().on_object_creation_failed(move |_, _| {
        failure_sender.send(()).ok();
    });
    platform::hold_messages(restart_or_report);
    // The engine's thread needs this one for each plugin that it loads, so the plugins come before any other work.
    platform::finish_compiling(engine.pin_mut().upcast_pin(), &IMPORTER_OF_PLUGINS.into());
    // Compiling the window takes longest, so it comes next, and this thread does the rest meanwhile.
    platform::begin_compiling(engine.pin_mut().upcast_pin(), &MAIN.into());
    platform::recall_first_art();
    if !platform::set_window_icon() {
        return Err(io::Error::other(packages::missing_part_message("svg", "image plugin").unwrap_or_default()));
    }
    if wants_opengl() {
        // This comes before the session opens, so that a restart finds the stored files untouched.
        platform::require_opengl();
    }
    live_session::open(games::modes(), folders, Box::new(SystemNetwork), launch);
    platform::open_font(&language::current_tag().into());
    platform::finish_compiling(engine.pin_mut().upcast_pin(), &MAIN.into());
    // The page is compiled while the window is made. Had it been begun sooner, the window would have waited for it.
    let first_page = if live_session::read(Session::offers_lesson) { LESSON_OFFER } else { LIKELY_FIRST_PAGE };
    platform::begin_compiling(engine.pin_mut().upcast_pin(), &first_page.into());
    engine.pin_mut().load(&QUrl::from(MAIN));
    let messages = platform::release_messages();
    let loaded = failures.try_recv().is_err();
    if loaded {
        for message in messages.iter() {
            writeln!(io::stderr(), "{message}").ok();
        }
        quit_on(signals);
        platform::end_opengl_guard_at_first_frame();
        application.pin_mut().exec();
    }
    platform::end_opengl_guard();
    drop(engine);
    live_session::close();
    if loaded { Ok(()) } else { Err(io::Error::other(cause_in(&messages))) }
}

/// Treats a logout's signal as Quit. If the program has not quit in time, the signal's default action ends it.
fn quit_on(mut signals: Signals) {
    const QUIT_TIMEOUT: Duration = Duration::from_secs(10);
    thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        live_session::note_logout();
        platform::quit_soon();
        thread::sleep(QUIT_TIMEOUT);
        if let Err(error) = emulate_default_handler(signal) {
            log::debug!("cannot end the program by signal {signal}: {error}");
        }
    });
}

/// Prints why the start failed. Qt ends the program itself when it has no display, so `open_window` never returns.
fn report_failed_start(messages: &QStringList) {
    writeln!(io::stderr(), "lianliankan: cannot open a window: {}", cause_in(messages)).ok();
}

/// Handles a fatal error once there is a display, when the graphics driver is the most likely cause.
fn restart_or_report(messages: &QStringList) {
    log::debug!("Qt failed fatally, so OpenGL is given up if it was in use: {}", cause_in(messages));
    platform::restart_if_guarded();
    report_failed_start(messages);
}

fn cause_in(messages: &QStringList) -> String {
    let lines: Vec<String> = messages.iter().map(|message| message.simplified().into()).collect();
    packages::cause_in(&lines)
}

pub fn start_qt() -> UniquePtr<QGuiApplication> {
    cxx_qt::init_crate!(cxx_qt);
    cxx_qt::init_crate!(cxx_qt_lib);
    cxx_qt::init_crate!(lianliankan);
    cxx_qt::init_qml_module!("Lianliankan");

    if !wants_opengl() {
        platform::use_software_renderer();
    }
    platform::delay_jit();
    platform::hold_messages(report_failed_start);
    let mut application = QGuiApplication::new();
    application.pin_mut().set_application_name(&"lianliankan".into());
    application.pin_mut().set_application_version(&env!("CARGO_PKG_VERSION").into());
    platform::prepare_application();
    // Qt's messages about displays that it tried and could not open no longer matter.
    platform::release_messages();
    application
}

fn wants_opengl() -> bool {
    // Opening a GPU's device may wake it, so that is done only once.
    static ANSWER: LazyLock<bool> = LazyLock::new(choose_opengl);
    *ANSWER
}

/// On Wayland Qt loads the driver with either renderer, unless a restart has hidden it.
fn loads_wayland_driver() -> bool {
    let is_hidden = env::var_os("__EGL_VENDOR_LIBRARY_FILENAMES").is_some_and(|files| files.is_empty());
    env::var_os("WAYLAND_DISPLAY").is_some() && !is_hidden
}

fn choose_opengl() -> bool {
    match env::var_os("QT_QUICK_BACKEND") {
        Some(backend) if backend == "software" => {
            log::debug!("renderer: software, as QT_QUICK_BACKEND asks (a restart after OpenGL fails also sets it)");
            false
        }
        Some(backend) if !backend.is_empty() => {
            log::debug!("renderer: {}, as QT_QUICK_BACKEND asks", backend.display());
            true
        }
        _ if has_gpu() => {
            log::debug!("renderer: OpenGL, because a GPU can be opened");
            true
        }
        // Emulated OpenGL is slower than Qt's own software renderer, and takes twice the memory.
        _ => {
            log::debug!("renderer: software, because no GPU can be opened");
            false
        }
    }
}

fn has_gpu() -> bool {
    let devices = match list("/dev/dri".as_ref()) {
        Ok(devices) => devices,
        Err(error) => {
            log::debug!("cannot list /dev/dri: {error}");
            return false;
        }
    };
    for device in devices.iter().filter(|device| device.name().starts_with("renderD")) {
        match OpenOptions::new().read(true).write(true).open(&device.path) {
            Ok(_) => return true,
            Err(error) => log::debug!("cannot open {}: {error}", device.path.display()),
        }
    }
    false
}

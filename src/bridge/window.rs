//! Starts Qt, and keeps the window open until the player leaves.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;
use std::{env, io};

use cxx::UniquePtr;
use cxx_qt::casting::Upcast;
use cxx_qt_lib::{QGuiApplication, QQmlApplicationEngine, QUrl};

use super::{hub, platform};
use crate::audio::Track;
use crate::session::Request;
use crate::store::Folders;

const MAIN: &str = "qrc:/qt/qml/Lianliankan/qml/Main.qml";

/// What the command line asks the window to start with.
#[derive(Default)]
pub struct Launch {
    pub request: Option<Request>,
    pub music: Option<PathBuf>,
}

pub fn open_window(launch: Launch) -> io::Result<()> {
    let folders = Folders::of_user().ok_or_else(|| io::Error::other("there is no home folder; set HOME"))?;
    let mut application = start_qt();
    hub::open(folders, launch.request);
    if let Some(file) = launch.music {
        hub::choose_music(Track::File(file));
    }

    let mut engine = QQmlApplicationEngine::new();
    platform::prepare_engine(engine.pin_mut().upcast_pin());
    let (failed, failure) = std::sync::mpsc::channel();
    let _watch = engine.pin_mut().on_object_creation_failed(move |_, _| failed.send(()).unwrap_or_default());
    engine.pin_mut().load(&QUrl::from(MAIN));
    let loaded = failure.try_recv().is_err();
    if loaded {
        application.pin_mut().exec();
    }
    drop(engine);
    hub::close();
    loaded.then_some(()).ok_or_else(|| io::Error::other("a Qt module is missing; scripts/play installs them"))
}

pub(super) fn start_qt() -> UniquePtr<QGuiApplication> {
    cxx_qt::init_crate!(cxx_qt);
    cxx_qt::init_crate!(cxx_qt_lib);
    cxx_qt::init_crate!(lianliankan);
    cxx_qt::init_qml_module!("Lianliankan");

    // Emulated OpenGL is slower than Qt's own software renderer, and takes twice the memory.
    if env::var_os("QT_QUICK_BACKEND").is_none() && !has_gpu() {
        platform::use_software_renderer();
    }
    platform::exit_politely_without_display();
    let mut application = QGuiApplication::new();
    application.pin_mut().set_application_name(&"lianliankan".into());
    application.pin_mut().set_application_version(&env!("CARGO_PKG_VERSION").into());
    platform::prepare_application();
    application
}

fn has_gpu() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| {
        device.file_name().as_encoded_bytes().starts_with(b"renderD")
            && OpenOptions::new().read(true).write(true).open(device.path()).is_ok()
    })
}

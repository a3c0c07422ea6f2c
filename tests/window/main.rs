//! Runs the `tst_*.qml` files beside this one, which drive the real window with Qt Quick Test.
//!
//! Arguments go to Qt Quick Test: `cargo test --release --test window -- Classic::test_pause`.

#[path = "../support/desktop.rs"]
mod desktop;
mod fixtures;

use std::env;
use std::process::ExitCode;

use desktop::Desktop;
use lianliankan::internals::bridge::run_quick_tests;
use tempfile::TempDir;

fn main() -> ExitCode {
    let scratch = TempDir::new().unwrap();
    let desktop = Desktop::start(&env::var("SCREEN").unwrap_or_else(|_| "1280x800".into()));
    fixtures::write(scratch.path());

    let folder = scratch.path().to_str().unwrap();
    let variables = [
        ("DISPLAY", desktop.display.as_str()),
        ("QT_QPA_PLATFORM", "xcb"),
        ("QT_QPA_PLATFORMTHEME", "none"),
        ("XDG_CURRENT_DESKTOP", "none"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("ALSA_CONFIG_PATH", &format!("{folder}/no-sound.conf")),
        ("LANGUAGE", "en"),
        ("LC_ALL", "C.UTF-8"),
    ];
    let folders = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"];
    for (name, value) in variables.into_iter().chain(folders.map(|name| (name, folder))) {
        // SAFETY: no other thread has been started yet.
        unsafe { env::set_var(name, value) };
    }

    let mut arguments: Vec<String> = env::args().collect();
    if !arguments.iter().any(|argument| argument == "-input") {
        arguments.extend(["-input".into(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window").into()]);
    }
    if run_quick_tests(scratch.path().to_owned(), arguments) == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

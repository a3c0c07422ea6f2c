//! Runs the `tst_*.qml` files beside this one, which drive the real window with Qt Quick Test.
//!
//! Each file gets a process and a display of its own, and several run at once. With arguments there is one
//! process, and they go to Qt Quick Test: `scripts/test --test window -- FreePlay::test_daily`.

#[path = "../support/desktop.rs"]
mod desktop;
mod fixtures;
#[path = "../support/folders.rs"]
mod folders;
#[path = "../support/kde_tile_set.rs"]
mod kde_tile_set;
#[path = "../support/memory_network.rs"]
mod memory_network;
mod other_players;
#[path = "../support/patience.rs"]
mod patience;
mod test_hooks;
mod twins;

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::Mutex;
use std::{env, thread};

use desktop::Desktop;
use tempfile::TempDir;
use test_hooks::run_quick_tests;

const FOLDER: &str = concat!(env!("PROJECT_ROOT"), "/tests/window");
/// The variable that names a folder of finished fixtures. Making them takes seconds, so it is done once for all files.
const FIXTURES: &str = "WINDOW_TEST_FIXTURES";

fn main() -> ExitCode {
    // Cargo starts a test in its package's folder, but the scripts name files from the top of the project.
    env::set_current_dir(env!("PROJECT_ROOT")).unwrap();
    let passed = if env::args().len() > 1 { run_here() } else { run_each_file() };
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run_each_file() -> bool {
    let paths = folders::paths_in(FOLDER).into_iter();
    let files: Vec<PathBuf> = paths.filter(|path| path.to_string_lossy().contains("/window/tst_")).collect();
    let queue = Mutex::new(files.into_iter());
    let next = || queue.lock().unwrap().next();
    let shared_fixtures = TempDir::new().unwrap();
    fixtures::write(shared_fixtures.path());
    let run = |file: PathBuf| {
        let mut command = Command::new(env::current_exe().unwrap());
        let output = command.arg("-input").arg(&file).env(FIXTURES, shared_fixtures.path()).output().unwrap();
        let [stdout, stderr] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        println!("{stdout}{stderr}{}: {}\n", file.display(), output.status);
        output.status.success()
    };
    // Much of a test is waiting, so there are more workers than cores.
    let workers = 2 * thread::available_parallelism().map_or(1, usize::from);
    let failures: usize = thread::scope(|scope| {
        let work = || std::iter::from_fn(next).map(run).filter(|passed| !passed).count();
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|worker| worker.join().unwrap()).sum()
    });
    println!("window test files that failed: {failures}");
    failures == 0
}

fn run_here() -> bool {
    // scripts/newest-qt sets the library path for this program. The X server and ffmpeg must keep the system's
    // libraries.
    // SAFETY: no other thread has been started yet.
    unsafe { env::remove_var("LD_LIBRARY_PATH") };
    let scratch = TempDir::new().unwrap();
    let desktop = Desktop::start(&env::var("SCREEN").unwrap_or_else(|_| "1366x800".into()));
    match env::var_os(FIXTURES) {
        Some(shared_fixtures) => fixtures::copy(shared_fixtures.as_ref(), scratch.path()),
        None => fixtures::write(scratch.path()),
    }

    // A GPU in this machine must not decide what is tested. scripts/test-opengl asks for the other renderer.
    let renderer = env::var("QT_QUICK_BACKEND").unwrap_or_else(|_| "software".into());
    let folder = scratch.path().to_str().unwrap();
    let variables = [
        ("DISPLAY", desktop.display.as_str()),
        ("QT_QPA_PLATFORM", "xcb"),
        ("QT_QUICK_BACKEND", &renderer),
        ("QT_QPA_PLATFORMTHEME", "none"),
        ("XDG_CURRENT_DESKTOP", "none"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("ALSA_CONFIG_PATH", &format!("{folder}/no-sound.conf")),
        // The folder is hidden, so that OpenGL's shader caches do not show in the file dialog among the fixtures.
        ("XDG_CACHE_HOME", &format!("{folder}/.cache")),
        ("LANGUAGE", "en"),
        ("LC_ALL", "C.UTF-8"),
    ];
    let folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_DIRS", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"];
    for (name, value) in variables.into_iter().chain(folders.map(|name| (name, folder))) {
        // SAFETY: no other thread has been started yet.
        unsafe { env::set_var(name, value) };
    }

    let mut arguments: Vec<String> = env::args().collect();
    if !arguments.iter().any(|argument| argument == "-input") {
        arguments.extend(["-input".into(), FOLDER.into()]);
    }
    run_quick_tests(scratch.path().to_owned(), arguments) == 0
}

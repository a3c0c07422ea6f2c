//! A player with a desktop and a home of their own.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, fs};

use lianliankan_core::rules::board::{Board, Cell, Pair, Shift, Verdict, solve};
use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Desktop, Running};
use crate::patience::eventually;
use crate::screen::Screen;
use crate::screen_reader::ScreenReader;

const SCREEN: &str = "1280x800";
/// Reading without a pause would take the processor from the game that the test waits for.
const PAUSE_BETWEEN_READINGS: Duration = Duration::from_millis(150);
/// A second press so soon after the first, and so many pixels near it, could be taken for a double click.
const DOUBLE_CLICK: (Duration, i32) = (Duration::from_millis(550), 60);
const SYSTEM_SERVICES: &str = "/usr/share/dbus-1/services";

/// The program under test, which may be an installed copy.
pub fn program() -> &'static str {
    static PATH: LazyLock<String> = LazyLock::new(|| env::var("PROGRAM").expect("scripts/test sets PROGRAM"));
    &PATH
}

pub struct Player {
    screen_reader: OnceLock<ScreenReader>,
    _bus: Running,
    bus_address: String,
    desktop: Desktop,
    last_click: Mutex<Option<(Instant, [i32; 2])>>,
    pub home: PathBuf,
    _scratch: TempDir,
}

/// A running copy of the game.
pub struct Window {
    pub process: Running,
    pub id: String,
    errors: JoinHandle<String>,
}

impl Player {
    pub fn new() -> Player {
        Player::at(SCREEN, &[])
    }

    /// Creates a player who has never played, and so is offered the lesson.
    pub fn beginner() -> Player {
        let player = Player::new();
        fs::remove_dir_all(player.home.join(".config")).unwrap();
        player
    }

    /// Creates a player whose desktop has GNOME's portal, with its settings in a plain file.
    pub fn with_portal() -> Player {
        Player::at(SCREEN, &["org.freedesktop.portal.Desktop", "org.freedesktop.impl.portal.desktop.gtk"])
    }

    /// Creates a player who knows the rule, and whose session bus can start the given system services and the screen
    /// reader's.
    pub fn at(screen: &str, services: &[&str]) -> Player {
        let desktop = Desktop::start(screen);
        let scratch = TempDir::new().unwrap();
        let home = scratch.path().to_owned();
        fs::write(home.join("alsa.conf"), "").unwrap();
        let mut bus = bare_command("dbus-daemon", &home);
        bus.args(["--nofork", "--print-address", "--config-file"]).arg(configure_bus(&home, services));
        bus.env("DISPLAY", &desktop.display);
        bus.envs([("XDG_CURRENT_DESKTOP", "GNOME"), ("GSETTINGS_BACKEND", "keyfile"), ("NO_AT_BRIDGE", "1")]);
        let mut bus = Running(bus.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut bus_address = String::new();
        BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut bus_address).unwrap();
        let player = Player {
            screen_reader: OnceLock::new(),
            _bus: bus,
            bus_address: bus_address.trim().into(),
            desktop,
            last_click: Mutex::default(),
            home,
            _scratch: scratch,
        };
        player.put("settings.json", r#"{"has_matched": true}"#);
        player
    }

    /// Creates a player with another desktop but the same stored files.
    pub fn sharing_home_with(other: &Player) -> Player {
        Player { home: other.home.clone(), ..Player::new() }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = bare_command(program, &self.home);
        command.env("DISPLAY", &self.desktop.display).env("DBUS_SESSION_BUS_ADDRESS", &self.bus_address);
        command.env("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        command
    }

    pub fn start(&self, arguments: &str) -> Window {
        self.open(self.command(program()).args(arguments.split_whitespace()))
    }

    /// Runs a command that becomes the game, and waits until its window has the keyboard.
    pub fn open(&self, command: &mut Command) -> Window {
        let mut process = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        let mut stderr = process.0.stderr.take().unwrap();
        let errors = thread::spawn(move || {
            let mut text = String::new();
            stderr.read_to_string(&mut text).unwrap();
            without_screen_reader_warnings(&text)
        });
        let id = eventually("the window opens", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the game ended as it started");
            // The "active" window is of no use here: it may still be a killed game's, whose number the new one takes
            // over.
            let found = self.xdotool("getwindowfocus getwindowpid getwindowfocus")?;
            let (pid, id) = found.trim().split_once('\n')?;
            (pid == process.0.id().to_string()).then(|| id.to_owned())
        });
        Window { process, id, errors }
    }

    /// Quits as a player would, and insists on a clean exit with nothing on the terminal.
    pub fn quit(&self, mut window: Window) {
        self.keys("ctrl+q");
        let status = window.exit_status();
        assert_eq!((status.code(), window.errors.join().unwrap().as_str()), (Some(0), ""));
    }

    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let output =
            self.command("timeout").args(["30", "xdotool"]).args(arguments.split_whitespace()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}")).expect("xdotool presses keys");
    }

    pub fn type_text(&self, text: &str) {
        let typed = self.command("timeout").args(["60", "xdotool", "type", "--delay", "60", text]).status();
        assert!(typed.unwrap().success());
    }

    /// Types a line, and presses Return.
    pub fn enter(&self, text: &str) {
        self.type_text(text);
        self.keys("Return");
    }

    pub fn clipboard(&self) -> String {
        let output = self.command("timeout").args(["30", "xclip", "-selection", "clipboard", "-out"]).output();
        String::from_utf8_lossy(&output.unwrap().stdout).into_owned()
    }

    /// Clicks the points in quick succession, but keeps the first from making a double click with an earlier one.
    pub fn click(&self, points: impl IntoIterator<Item = [i32; 2]>) {
        let points: Vec<[i32; 2]> = points.into_iter().collect();
        let mut last_click = self.last_click.lock().unwrap();
        let (interval, distance) = DOUBLE_CLICK;
        if let (Some((time, last)), Some(first)) = (*last_click, points.first())
            && (0..2).all(|axis| (first[axis] - last[axis]).abs() < distance)
        {
            thread::sleep(interval.saturating_sub(time.elapsed()));
        }
        self.xdotool(&clicks(points.clone())).expect("xdotool clicks");
        *last_click = points.last().map(|&point| (Instant::now(), point));
    }

    pub fn press(&self, name: &str) {
        let is_it = |screen: &Screen| screen.0.iter().rfind(|element| element.name == name).map(|found| found.middle);
        self.click(is_it(&self.see_that(name, |screen| is_it(screen).is_some())));
    }

    pub fn press_each(&self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub fn see(&self, text: &str) -> Screen {
        self.see_that(text, |screen| screen.find(text).is_some())
    }

    pub fn see_that(&self, what: &str, holds: impl Fn(&Screen) -> bool) -> Screen {
        let reader = self.screen_reader.get_or_init(|| ScreenReader::connect(&self.bus_address).unwrap());
        let mut last_names = Vec::new();
        eventually(&format!("the window shows {what:?}"), || {
            let screen = reader.read().ok()?;
            let names = screen.names_besides_tiles();
            if names != last_names {
                println!("looking for {what:?} in {names:?}");
                last_names = names;
            }
            if !holds(&screen) {
                thread::sleep(PAUSE_BETWEEN_READINGS);
                return None;
            }
            Some(screen)
        })
    }

    /// The red, green and blue of each pixel in a square around `middle`, as the display shows them.
    pub fn pixels(&self, middle: [i32; 2], side: i32) -> Vec<[u8; 3]> {
        let ([x, y], display) = (middle.map(|place| place - side / 2), &self.desktop.display);
        let grab = format!("-v error -f x11grab -draw_mouse 0 -video_size {side}x{side} -i {display}+{x},{y}");
        let write = "-frames:v 1 -f rawvideo -pix_fmt rgb24 -";
        let output = self.command("ffmpeg").args(grab.split(' ')).args(write.split(' ')).output().unwrap();
        output.stdout.as_chunks().0.to_vec()
    }

    /// `name` is a file of the data folder, or `settings.json`.
    pub fn path(&self, name: &str) -> PathBuf {
        let folder = if name.starts_with("settings") { ".config" } else { ".local/share" };
        self.home.join(folder).join("lianliankan").join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Reads a stored file, which must be whole if it is there at all.
    pub fn read(&self, name: &str) -> Option<Value> {
        fs::read(self.path(name)).ok().map(|bytes| serde_json::from_slice(&bytes).expect("a stored file is whole"))
    }

    pub fn stored(&self, name: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("{name} is as expected"), || self.read(name).filter(&holds))
    }

    pub fn classic(&self, holds: impl Fn(&Value) -> bool) -> Value {
        self.stored("autosave/classic.json", holds)
    }

    /// Clicks `count` pairs of the Classic board, and waits until they are stored.
    pub fn match_pairs(&self, count: usize) -> Value {
        let tile_count = || board(&self.classic(|_| true)).tile_count();
        let screen = self.see_that("the stored board", |screen| screen.tiles().count() == tile_count());
        let game = self.classic(|_| true);
        self.click(solution(&game)[..count].iter().flatten().map(|&cell| screen.middle_of(cell)));
        self.classic(|now| now["score"].as_u64() >= game["score"].as_u64().map(|score| score + 100 * count as u64))
    }
}

impl Window {
    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the game quits", || self.process.0.try_wait().unwrap())
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Returns what the game has printed on standard error, once it has ended.
    pub fn standard_error(self) -> String {
        self.errors.join().unwrap()
    }

    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
        assert_eq!((self.process.0.wait().unwrap().code(), self.errors.join().unwrap().as_str()), (None, ""));
    }
}

/// Removes the one warning that the tests' own screen reader causes, and keeps all other output.
///
/// Qt 6.8's AT-SPI adaptor prints the warning when a reader asks about an item that has just gone.
pub fn without_screen_reader_warnings(errors: &str) -> String {
    const WARNING: &str = "qt.accessibility.atspi: Could not find accessible on path: ";
    errors.split_inclusive('\n').filter(|line| !line.starts_with(WARNING)).collect()
}

fn configure_bus(home: &Path, services: &[&str]) -> PathBuf {
    let folder = home.join(".services");
    fs::create_dir(&folder).unwrap();
    for file in services.iter().chain(&["org.a11y.Bus"]).map(|name| format!("{name}.service")) {
        fs::copy(Path::new(SYSTEM_SERVICES).join(&file), folder.join(&file)).expect("scripts/test installs it");
    }
    let file = folder.join("bus.conf");
    let folder = folder.display();
    let policy = r#"<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>"#;
    let parts = format!("<type>session</type><listen>unix:dir={folder}</listen><servicedir>{folder}</servicedir>");
    fs::write(&file, format!(r#"<busconfig>{parts}<policy context="default">{policy}</policy></busconfig>"#)).unwrap();
    file
}

/// A command that knows of no display, bus, sound server or folder but the test's own.
pub fn bare_command(program: impl AsRef<Path>, home: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.env_clear().env("PATH", "/usr/bin:/bin").env("LANG", "C.UTF-8").current_dir(home).stdin(Stdio::null());
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("ALSA_CONFIG_PATH", home.join("alsa.conf"));
    command
}

pub fn clicks(points: impl IntoIterator<Item = [i32; 2]>) -> String {
    points.into_iter().map(|[x, y]| format!("mousemove {x} {y} mousedown 1 mouseup 1 ")).collect()
}

pub fn board(game: &Value) -> Board {
    serde_json::from_value(game["board"].clone()).unwrap()
}

/// Returns the pairs that clear the game's board, whose tiles must not slide.
pub fn solution(game: &Value) -> Vec<Pair> {
    match solve(&board(game), Shift::None, u64::MAX, &|| false) {
        Verdict::Winnable(pairs) => pairs,
        verdict => panic!("the board is {verdict:?}"),
    }
}

/// The arrow keys from one cell to another.
pub fn way(from: Cell, to: Cell) -> String {
    let keys = |key: &str, further: u8, nearer: u8| key.repeat(further.saturating_sub(nearer).into());
    keys("Down ", to.row, from.row)
        + &keys("Up ", from.row, to.row)
        + &keys("Right ", to.column, from.column)
        + &keys("Left ", from.column, to.column)
}

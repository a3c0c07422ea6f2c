//! What `scripts/play` does before it builds, on systems that are made of stand-ins for their tools.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tempfile::TempDir;

use crate::install::{run, script};
use crate::player::bare_command;

const DEBIAN: &str = "ID=debian";
const UBUNTU: &str = "ID=ubuntu\nID_LIKE=debian";
const FEDORA: &str = "ID=fedora";
const ARCH: &str = "ID=arch";
const OTHER: &str = "ID=opensuse-leap";
/// The real programs that the scripts need.
const UTILITIES: [&str; 13] =
    ["awk", "bash", "cat", "cut", "dirname", "echo", "env", "grep", "ln", "realpath", "sed", "sort", "xargs"];

/// A system whose only other programs are links to `stand_in.sh`.
struct System(TempDir);

struct Outcome {
    has_built: bool,
    printed: String,
    installed: Vec<String>,
}

impl System {
    fn new(release: &str, tools: &[&str]) -> System {
        let system = System(TempDir::new().unwrap());
        fs::create_dir(system.path("bin")).unwrap();
        fs::write(system.path("os-release"), release).unwrap();
        fs::write(system.path("installed"), "").unwrap();
        for name in UTILITIES {
            symlink(Path::new("/usr/bin").join(name), system.path("bin").join(name)).unwrap();
        }
        let package_tools = ["sudo", "apt-get", "apt-cache", "dpkg-query", "dnf", "rpm", "pacman"];
        for name in package_tools.iter().chain(tools) {
            symlink(concat!(env!("PROJECT_ROOT"), "/tests/program/stand_in.sh"), system.path("bin").join(name))
                .unwrap();
        }
        system
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `scripts/play` at a terminal, and gives this answer to its question.
    fn play(&self, answer: &str, versions: &[(&str, &str)]) -> Outcome {
        let mut terminal = bare_command("/usr/bin/script", self.0.path());
        terminal.args(["--quiet", "--command", r#""$PLAY""#, "/dev/null"]).envs(versions.to_vec());
        terminal.env("PLAY", concat!(env!("PROJECT_ROOT"), "/scripts/play")).env("SHELL", "/bin/sh");
        terminal.env("PATH", self.path("bin")).env("OS_RELEASE", self.path("os-release"));
        let mut terminal = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(terminal.stdin.as_ref().unwrap(), "{answer}").unwrap();
        // The input stays open, because `script` would wait for seconds after its end.
        let _input = terminal.stdin.take();
        let printed = String::from_utf8(terminal.wait_with_output().unwrap().stdout).unwrap();
        let installed = fs::read_to_string(self.path("installed")).unwrap().lines().map(String::from).collect();
        Outcome { has_built: fs::remove_file(self.path("built")).is_ok(), printed, installed }
    }
}

impl Outcome {
    #[track_caller]
    fn assert_stopped_naming(&self, texts: &[&str]) {
        assert!(!self.has_built && self.installed.is_empty(), "{}", self.printed);
        assert!(texts.iter().all(|text| self.printed.contains(text)), "{}", self.printed);
    }
}

#[test]
fn with_no_rust_and_no_qt_it_asks_installs_and_builds() {
    for (release, tool, packages) in [
        (DEBIAN, "apt-get?", ["rustc-web", "cargo-web", "qt6-base-dev", "fonts-noto-cjk"]),
        (FEDORA, "dnf?", ["rust", "cargo", "qt6-qtbase-devel", "google-noto-sans-cjk-fonts"]),
        (ARCH, "pacman?", ["rust", "gcc", "qt6-base", "noto-fonts-cjk"]),
    ] {
        let system = System::new(release, &[]);
        system.play("n", &[]).assert_stopped_naming(&[tool, packages[0], "Nothing was installed."]);

        let agreed = system.play("y", &[]);
        assert!(agreed.has_built, "{}", agreed.printed);
        assert!(packages.iter().all(|&name| agreed.installed.contains(&name.into())), "{:?}", agreed.installed);

        let again = system.play("n", &[]);
        assert!(again.has_built && !again.printed.contains("[Y/n]"), "{}", again.printed);
    }
}

#[test]
fn debians_old_rust_is_replaced_and_a_current_one_is_kept() {
    for (version, is_replaced) in [("1.63.0", true), ("1.9.0", true), ("1.91.0", false), ("1.100.0-nightly", false)] {
        let outcome = System::new(DEBIAN, &["cargo", "rustc"]).play("y", &[("RUST", version)]);
        assert!(outcome.has_built, "{}", outcome.printed);
        assert_eq!(outcome.installed.contains(&"rustc-web".into()), is_replaced, "{version}");
    }
}

#[test]
fn an_outdated_rustc_web_is_named_with_the_command_that_updates_it() {
    let outcome = System::new(DEBIAN, &[]).play("y", &[("WEB_RUST", "1.85.0")]);
    let advice = ["Rust 1.85.0", "sudo apt install rustc-web cargo-web", "security updates"];
    assert!(!outcome.has_built && advice.iter().all(|text| outcome.printed.contains(text)), "{}", outcome.printed);
}

#[test]
fn what_no_package_mends_is_named_with_its_command_before_anything_is_done() {
    let old_rust = [("RUST", "1.75.0")];
    let rust = ["cargo", "rustc"];
    let play = |release, tools: &[&str], versions: &[(&str, &str)]| System::new(release, tools).play("y", versions);

    play(UBUNTU, &[], &[]).assert_stopped_naming(&["Rust is missing", "1.91", "sudo apt install rustup"]);
    play(UBUNTU, &rust, &old_rust).assert_stopped_naming(&["Rust 1.75.0", "too old", "sudo apt install rustup"]);
    play(DEBIAN, &["cargo", "rustc", "rustup"], &old_rust).assert_stopped_naming(&["too old", "rustup update stable"]);
    play(UBUNTU, &["cargo", "rustc", "qmake6"], &[("QT", "6.2.4")]).assert_stopped_naming(&["Qt 6.2.4", "qt6-main"]);
    play(OTHER, &[], &[]).assert_stopped_naming(&["Rust is missing", "sh.rustup.rs", "Qt is missing", "C++ compiler"]);

    let complete = play(OTHER, &["cargo", "rustc", "qmake6", "c++", "pkg-config"], &[("QT", "6.10.1")]);
    assert!(complete.has_built && !complete.printed.contains("missing"), "{}", complete.printed);
}

#[test]
fn a_package_that_the_game_can_do_without_does_not_stop_it() {
    let system = System::new(FEDORA, &[]);
    let clash = system.play("y", &[("CLASHES", "ffmpeg-free")]);
    assert!(clash.has_built && clash.printed.contains("The game plays without:"), "{}", clash.printed);
    assert!(system.play("n", &[]).has_built);
}

#[test]
fn each_system_is_told_its_own_package_names() {
    let scratch = TempDir::new().unwrap();
    let release = scratch.path().join("os-release");
    for (system, expected) in [
        ("ID=fedora", ["qt6-qtsvg", "qt6-qtdeclarative-devel", "google-noto-sans-cjk-fonts"]),
        ("ID=manjaro\nID_LIKE=arch", ["qt6-svg", "qt6-declarative", "noto-fonts-cjk"]),
        ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", ["qt6-wayland", "qt6-declarative-dev", "fonts-noto-cjk"]),
    ] {
        fs::write(&release, system).unwrap();
        let listed = run(script("require").args(["--list", "build", "run", "better"]).env("OS_RELEASE", &release));
        assert!(expected.iter().all(|name| listed.lines().filter(|line| line == name).count() == 1), "{listed}");
        assert!(listed.lines().all(|line| !line.is_empty() && line != "-" && !line.contains('|')), "{listed}");
    }
}

//! A private X display with a window manager.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::patience::eventually;

/// A process that is ended when this value is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // SIGTERM is sent first, so that a server removes its socket.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            Command::new("sh").args(["-c", &format!("kill {0}; kill -CONT {0}", self.0.id())]).status().ok();
        }
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub display: String,
    _window_manager: Running,
    _server: Running,
    _home: TempDir,
}

impl Desktop {
    /// `screen` is a size such as `1280x800`.
    pub fn start(screen: &str) -> Desktop {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &format!("{screen}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed; scripts/test sees to that");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let home = TempDir::new().unwrap();
        let ready = home.path().join("ready");
        let rules = home.path().join("rc.xml");
        // With mouse bindings the window manager holds the pointer at each press, and quick clicks land on one place.
        // With its animation, the window manager may tell a window of being minimised only as it is restored.
        let plain = "<mouse/><theme><animateIconify>no</animateIconify></theme>";
        fs::write(&rules, format!(r#"<openbox_config xmlns="http://openbox.org/3.4/rc">{plain}</openbox_config>"#))
            .unwrap();
        let window_manager = Command::new("openbox")
            .args(["--sm-disable", "--startup", &format!("touch {}", ready.display()), "--config-file"])
            .arg(rules)
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, home.path())))
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("openbox is installed; scripts/test sees to that");
        eventually("the window manager starts", || ready.exists());
        Desktop { display, _window_manager: window_manager, _server: server, _home: home }
    }
}

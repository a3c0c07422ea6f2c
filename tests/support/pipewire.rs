//! `PipeWire` runs a private server with no sound card, and records what it plays.

#![allow(dead_code, reason = "each test binary uses its own part of this file")]

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::capture::{Frame, sounds};
use crate::patience::eventually;

const SINK: &str = "test-sink";

/// The server is the default device of any process whose `ALSA_CONFIG_PATH` is the file given to [`Self::start`].
pub struct PipeWire {
    pub rate: u32,
    processes: Vec<Child>,
    home: TempDir,
}

impl PipeWire {
    /// Starts a server at this rate, which takes `quantum` frames at a time whatever its clients ask for.
    pub fn start(alsa_config: &Path, rate: u32, quantum: u32) -> PipeWire {
        let mut server = PipeWire { rate, processes: Vec::new(), home: TempDir::new().unwrap() };
        let folder = server.path(".config/pipewire/pipewire.conf.d");
        fs::create_dir_all(&folder).unwrap();
        let sink = format!("node.name = {SINK}, media.class = Audio/Sink, audio.position = [ FL FR ]");
        let config = format!(
            "context.properties = {{ default.clock.rate = {rate}, default.clock.allowed-rates = [ {rate} ] }}
            context.objects = [ {{ factory = adapter, args = {{ factory.name = support.null-audio-sink, {sink} }} }} ]"
        );
        fs::write(folder.join("test.conf"), config).unwrap();
        server.spawn("pipewire");
        eventually("PipeWire listens", || server.path("pipewire-0").exists());
        server.force_quantum(quantum);

        // With its policy alone, WirePlumber links streams and leaves the machine's own cards alone.
        let is_version_4 = Path::new("/usr/share/wireplumber/policy.conf").exists();
        server.spawn(if is_version_4 { "wireplumber -c policy.conf" } else { "wireplumber -p policy" });
        let source = format!("--target {SINK} -P stream.capture.sink=true");
        server.spawn(&format!("pw-record {source} --rate {rate} --channels 2 --format f32 heard.wav"));
        eventually("the recording begins", || server.position() > 0);

        let socket = server.path("pipewire-0");
        let mut device = format!("pcm.!default {{ type pipewire; server {socket:?}; playback_node {SINK:?} }}\n");
        // scripts/test sets this variable on a machine where the plugin is not installed.
        if let Some(plugin) = env::var_os("PIPEWIRE_ALSA_PLUGIN").filter(|plugin| !plugin.is_empty()) {
            device += &format!("pcm_type.pipewire.lib {plugin:?}\n");
        }
        fs::write(alsa_config, device).unwrap();
        server
    }

    /// Returns the folder that, as `PIPEWIRE_RUNTIME_DIR`, leads PipeWire's own programs to this server.
    pub fn runtime_folder(&self) -> &Path {
        self.home.path()
    }

    pub fn force_quantum(&self, quantum: u32) {
        let line = format!("pw-metadata -n settings 0 clock.force-quantum {quantum}");
        eventually("the quantum is set", || self.command(&line).status().unwrap().success());
    }

    /// Returns how many frames have been heard.
    pub fn position(&self) -> usize {
        self.since(0).len()
    }

    /// Returns `seconds` of sound, beginning with the first frame after `position` that is not silence.
    pub fn first_sound(&self, position: usize, seconds: f32) -> Vec<Frame> {
        let onset = eventually("something sounds", || self.since(position).iter().position(sounds));
        self.excerpt(position + onset, seconds)
    }

    /// Waits until a stretch of `seconds`, all of it heard after this call, satisfies `test`, and returns that stretch.
    pub fn hear(&self, what: &str, seconds: f32, test: impl Fn(&[Frame]) -> bool) -> Vec<Frame> {
        let mut start = self.position();
        eventually(what, || {
            let heard = self.excerpt(start, seconds);
            start += heard.len() / 4;
            test(&heard).then_some(heard)
        })
    }

    fn excerpt(&self, start: usize, seconds: f32) -> Vec<Frame> {
        let length = (seconds * self.rate as f32) as usize;
        eventually("enough has been played", || self.since(start).get(..length).map(<[Frame]>::to_vec))
    }

    fn since(&self, position: usize) -> Vec<Frame> {
        self.read_recording(position).unwrap_or_default()
    }

    /// Reads the frames from `position` on. The file is still being written, so the lengths in its header are ignored.
    fn read_recording(&self, position: usize) -> Option<Vec<Frame>> {
        let mut file = fs::File::open(self.path("heard.wav")).ok()?;
        let mut header = [0; 256];
        file.read_exact(&mut header).ok()?;
        let start = header.windows(4).position(|name| name == b"data")? + 8;
        file.seek(SeekFrom::Start((start + position * size_of::<Frame>()) as u64)).ok()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        let (samples, _) = bytes.as_chunks();
        let (frames, _) = samples.as_chunks();
        Some(frames.iter().map(|frame| frame.map(f32::from_le_bytes)).collect())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn spawn(&mut self, line: &str) {
        let process = self.command(line).spawn().expect("PipeWire is installed; scripts/test sees to that");
        self.processes.push(process);
    }

    /// Returns a command whose environment leads to no server, bus or home folder but this server's.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.home).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.env_clear().env("PATH", "/usr/bin:/bin");
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        let no_bus = format!("unix:path={}", self.path("no-bus").display());
        command.env("DBUS_SESSION_BUS_ADDRESS", &no_bus).env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
        command
    }
}

impl Drop for PipeWire {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

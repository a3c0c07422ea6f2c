//! These helpers give each test a process, a folder and an ALSA configuration of its own, and make and compare sounds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use lianliankan_core::audio::{MAX_VOLUME, Mix};

use crate::capture::{Capture, Frame, RATE, rms};
use crate::folders::paths_in;

/// This variable is set only in a child process, where it names the test's folder.
const FOLDER_VARIABLE: &str = "LIANLIANKAN_TEST_SANDBOX";
const ALSA_CONFIG: &str = "alsa.conf";

pub const ALL_ON: Mix = Mix { music: MAX_VOLUME, effects: MAX_VOLUME };
pub const EFFECTS_ONLY: Mix = Mix { music: 0, ..ALL_ON };

/// Runs the calling test again in a child process, because ALSA is configured through the
/// environment. The child begins with no sound device, and must print nothing on stderr.
pub fn isolated(test: impl FnOnce(&Sandbox)) {
    isolated_with(&[], test);
}

pub fn isolated_with(variables: &[(&str, &str)], test: impl FnOnce(&Sandbox)) {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE) {
        return test(&Sandbox(folder.into()));
    }
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join(ALSA_CONFIG);
    fs::write(&config, "").unwrap();
    let child = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env(FOLDER_VARIABLE, folder.path())
        .env("ALSA_CONFIG_PATH", config)
        .env("XDG_DATA_HOME", folder.path())
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let [stdout, stderr] = [&child.stdout, &child.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(stdout.contains("ok. 1 passed"), "{stdout}{stderr}");
    assert_eq!(stderr, "");
}

pub struct Sandbox(PathBuf);

impl Sandbox {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn alsa_config(&self) -> PathBuf {
        self.path(ALSA_CONFIG)
    }

    pub fn plug_in_device(&self) -> Capture {
        Capture::start(&self.alsa_config())
    }

    /// Makes a sound file from an ffmpeg expression in the time `t`.
    pub fn record(&self, name: &str, seconds: f32, expression: &str, options: &[&str]) -> PathBuf {
        let path = self.path(name);
        run(Command::new("ffmpeg")
            .args(["-nostdin", "-loglevel", "error", "-f", "lavfi", "-i"])
            .arg(format!("aevalsrc='{expression}':d={seconds}:s=48000"))
            .args(options)
            .arg(&path));
        path
    }

    /// Makes a file from another with ffmpeg. `input_options` say how to read the input.
    pub fn convert(&self, input_options: &[&str], input: &Path, options: &[&str], name: &str) -> PathBuf {
        let path = self.path(name);
        run(Command::new("ffmpeg")
            .args(["-nostdin", "-loglevel", "error", "-y"])
            .args(input_options)
            .arg("-i")
            .arg(input)
            .args(options)
            .arg(&path));
        path
    }

    /// Makes a file of a tone at full scale.
    pub fn tone(&self, hertz: f32, seconds: f32) -> PathBuf {
        let expression = format!("sin(2*PI*{hertz}*t)");
        self.record(&format!("{hertz}.wav"), seconds, &expression, &[])
    }

    /// Makes a tone of two seconds for each name, at 440 Hz, 550 Hz and so on.
    pub fn album<const N: usize>(&self, names: [&str; N]) -> [PathBuf; N] {
        std::array::from_fn(|index| {
            fs::create_dir_all(self.path(names[index]).parent().unwrap()).unwrap();
            self.record(names[index], 2.0, &format!("sin(2*PI*{}*t)/2", 440 + 110 * index), &[])
        })
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Makes music files as players really have them, and lists those in the folder `kind`: `play`,
    /// `convert` or `refuse`.
    pub fn samples(&self, kind: &str) -> Vec<PathBuf> {
        run(Command::new(in_repository("tests/support/make-music-samples")).arg(&self.0));
        paths_in(self.path(kind))
    }
}

/// Runs a part of an isolated test as if ffmpeg were not installed.
pub fn without_ffmpeg<T>(part: impl FnOnce() -> T) -> T {
    let path = env::var_os("PATH").unwrap();
    // SAFETY: the test has the process to itself, and no other thread of it reads the environment.
    unsafe { env::set_var("PATH", "/nowhere") };
    let result = part();
    // SAFETY: the test has the process to itself, and no other thread of it reads the environment.
    unsafe { env::set_var("PATH", path) };
    result
}

/// Returns the amplitude of one frequency in the left and in the right channel.
pub fn strength(frames: &[Frame], hertz: f64) -> [f32; 2] {
    [0, 1].map(|side| {
        let mut along = [0.0; 2];
        for (index, frame) in frames.iter().enumerate() {
            let (sine, cosine) = (std::f64::consts::TAU * hertz * index as f64 / RATE as f64).sin_cos();
            along[0] += f64::from(frame[side]) * sine;
            along[1] += f64::from(frame[side]) * cosine;
        }
        (2.0 * along[0].hypot(along[1]) / frames.len() as f64) as f32
    })
}

/// Returns the share of the power that is at this frequency. The frames must hold a whole number of cycles.
pub fn purity(frames: &[Frame], hertz: f64) -> f32 {
    let [left, right] = strength(frames, hertz);
    (left * left + right * right) / 4.0 / rms(frames).powi(2)
}

/// Returns the opening of a built-in sound as ffmpeg decodes it, which does not depend on the game's own decoder.
pub fn reference(name: &str, seconds: f32) -> Vec<Frame> {
    let bytes = run(Command::new("ffmpeg")
        .args(["-nostdin", "-loglevel", "error", "-i"])
        .arg(in_repository(&format!("resources/sounds/{name}.ogg")))
        .args(["-t", &seconds.to_string(), "-f", "f32le", "-"]));
    let (samples, _) = bytes.as_chunks();
    let (frames, _) = samples.as_chunks();
    let frames = frames.iter().map(|frame| frame.map(f32::from_le_bytes));
    frames.collect()
}

/// Returns whether a stretch of `heard` is `sound`, at any volume and with nothing mixed in.
pub fn contains(heard: &[Frame], sound: &[Frame]) -> bool {
    heard.windows(sound.len()).any(|window| {
        // A few frames rule out nearly every offset, which keeps the search quick.
        let middle = sound.len() / 2..sound.len() / 2 + 64;
        is_like(&window[middle.clone()], &sound[middle]) && is_like(window, sound)
    })
}

fn is_like(a: &[Frame], b: &[Frame]) -> bool {
    let pairs = a.as_flattened().iter().zip(b.as_flattened());
    let mean_product = pairs.map(|(a, b)| a * b).sum::<f32>() / (2 * a.len()) as f32;
    mean_product > 0.99 * rms(a) * rms(b)
}

/// Returns whether the audio threads all sleep through the next fifth of a second.
pub fn audio_threads_sleep() -> bool {
    let before = audio_thread_activity();
    thread::sleep(Duration::from_millis(200));
    before == audio_thread_activity() && !before.contains("running")
}

/// Returns the states and context switch counts of the audio threads, or an empty string if there are none.
pub fn audio_thread_activity() -> String {
    let tasks = paths_in("/proc/self/task").into_iter();
    let statuses: Vec<_> = tasks
        .filter_map(|task| fs::read_to_string(task.join("status")).ok())
        .filter(|status| status.starts_with("Name:\taudio-") || status.starts_with("Name:\tcpal"))
        .collect();
    let lines = statuses.iter().flat_map(|status| status.lines());
    lines.filter(|line| line.starts_with("State:") || line.contains("ctxt_switches")).collect()
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("PROJECT_ROOT")).join(path)
}

fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {complaint}");
    output.stdout
}

//! Asks a sound server for the rate at which it plays.
//!
//! Through ALSA a server takes any rate and does not tell its own. It then converts with little care: PulseAudio
//! leaves false tones at -55 dB, and both servers dull the treble. So its own program is asked, which comes with it.

use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Server {
    PipeWire,
    PulseAudio,
}

impl Server {
    /// The server behind the ALSA device that describes itself in these words, if there is one.
    pub fn behind(description: &str) -> Option<Server> {
        if description.contains("PipeWire") {
            Some(Server::PipeWire)
        } else if description.contains("PulseAudio") {
            Some(Server::PulseAudio)
        } else {
            None
        }
    }

    pub fn rate(self) -> Option<u32> {
        match self {
            Server::PipeWire => pipewire_rate(&output_of("pw-metadata", &["-n", "settings"])?),
            Server::PulseAudio => {
                let default_sink = output_of("pactl", &["get-default-sink"])?;
                sink_rate(&output_of("pactl", &["list", "short", "sinks"])?, default_sink.trim())
            }
        }
    }
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    command.args(arguments).env("LC_ALL", "C").stdin(Stdio::null()).stderr(Stdio::null());
    let output = command.output().inspect_err(|error| log::debug!("cannot run {program}: {error}")).ok()?;
    String::from_utf8(output.stdout).ok()
}

/// Finds the rate in the output of `pw-metadata`. A forced rate of 0 means that none is forced.
fn pipewire_rate(settings: &str) -> Option<u32> {
    let setting = |key: &str| -> Option<u32> {
        let (_, rest) = settings.split_once(&format!("key:'{key}' value:'"))?;
        rest.split('\'').next()?.parse().ok()
    };
    setting("clock.force-rate").filter(|&rate| rate > 0).or_else(|| setting("clock.rate"))
}

fn sink_rate(sinks: &str, name: &str) -> Option<u32> {
    let line = sinks.lines().find(|line| line.split('\t').nth(1) == Some(name))?;
    line.split_whitespace().find_map(|word| word.strip_suffix("Hz")?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pipewires_forced_rate_comes_before_its_usual_one() {
        let settings = |forced: u32| {
            format!(
                "update: id:0 key:'clock.rate' value:'48000' type:''\n\
                 update: id:0 key:'clock.force-rate' value:'{forced}' type:''\n"
            )
        };
        assert_eq!(pipewire_rate(&settings(0)), Some(48_000));
        assert_eq!(pipewire_rate(&settings(44_100)), Some(44_100));
        assert_eq!(pipewire_rate(""), None);
    }

    #[test]
    fn pulseaudios_rate_is_that_of_the_named_sink() {
        let sinks = "0\tcard.hdmi\tmodule-alsa-card.c\ts16le 2ch 48000Hz\tSUSPENDED\n\
                     1\tcard\tmodule-alsa-card.c\ts16le 2ch 44100Hz\tIDLE\n";
        assert_eq!(sink_rate(sinks, "card"), Some(44_100));
        assert_eq!(sink_rate(sinks, "gone"), None);
    }
}

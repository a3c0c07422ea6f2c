"""Private sound servers with no sound card, and a recording of what they play."""

import os
import subprocess
import sys
import threading
import time
from array import array
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from start import running

AUDIBLE = 0.002
FRAME_BYTES = 8
SINK = "bench-sink"


class Microphone:
    """The left channel of a server's output as floats, in pieces, each with the time at which it arrived."""

    def __init__(self, recorder, rate):
        self.rate = rate
        self.pieces = []
        threading.Thread(target=self.record, args=[os.dup(recorder.stdout.fileno())], daemon=True).start()

    def record(self, stream):
        while piece := os.read(stream, FRAME_BYTES * 8192):
            self.pieces.append((time.monotonic(), array("f", piece)[::2]))
        os.close(stream)

    def during(self, act):
        seen = len(self.pieces)
        act()
        return [sample for _, samples in self.pieces[seen:] for sample in samples]

    def listen(self, seconds):
        return self.during(lambda: time.sleep(seconds))

    def ms_until_sound(self, act):
        seen, start = len(self.pieces), time.monotonic()
        act()
        while time.monotonic() < start + 10:
            time.sleep(0.2)
            for arrival, samples in self.pieces[seen:]:
                if max(samples) > AUDIBLE:
                    return 1000 * (arrival - start)
        sys.exit("nothing was heard")

    def silences_during(self, act):
        """In milliseconds. A tone's own crossings of zero are too short to count."""
        runs = [0]
        for sample in self.during(act):
            if abs(sample) <= AUDIBLE:
                runs[-1] += 1
            elif runs[-1]:
                runs.append(0)
        return [1000 * run / self.rate for run in runs if run > self.rate // 2000]


class Server(ExitStack):
    """Runs inside a `with`. It is the default device of any process that has `client_environment`."""

    def __init__(self, rate=48_000):
        super().__init__()
        self.rate = rate
        self.home = Path(self.enter_context(TemporaryDirectory()))
        self.alsa_config = self.home / "alsa.conf"
        no_bus = f"unix:path={self.home}/no-bus"
        self.client_environment = {
            "ALSA_CONFIG_PATH": self.alsa_config,
            "PIPEWIRE_RUNTIME_DIR": self.home,
            "PULSE_SERVER": f"unix:{self.home}/pulse/native",
        }
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": self.home,
            "XDG_RUNTIME_DIR": self.home,
            "DBUS_SESSION_BUS_ADDRESS": no_bus,
            "DBUS_SYSTEM_BUS_ADDRESS": no_bus,
        }

    def __str__(self):
        return f"{type(self).__name__} at {self.rate} Hz"

    def start(self, *command):
        process = self.enter_context(running(command, self.environment))
        time.sleep(1)
        return process


class PulseAudio(Server):
    def __enter__(self):
        self.alsa_config.write_text("pcm.!default { type pulse }")
        sink = f"module-null-sink rate={self.rate} format=float32le"
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L", sink)
        recorder = f"parec --device=null.monitor --format=float32le --channels=2 --rate={self.rate} --latency-msec=2"
        self.microphone = Microphone(self.start(*recorder.split()), self.rate)
        # The null sink first sleeps through the two seconds that it had planned.
        time.sleep(1)
        return self


class PipeWire(Server):
    def __enter__(self):
        device = f'pcm.!default {{ type pipewire; playback_node "{SINK}" }}\n'
        if plugin := os.environ.get("PIPEWIRE_ALSA_PLUGIN"):
            device += f'pcm_type.pipewire.lib "{plugin}"\n'
        self.alsa_config.write_text(device)
        clock = f"default.clock.rate = {self.rate}, default.clock.allowed-rates = [ {self.rate} ]"
        sink = f"factory.name = support.null-audio-sink, node.name = {SINK}, media.class = Audio/Sink"
        config = self.home / ".config/pipewire/pipewire.conf.d/bench.conf"
        config.parent.mkdir(parents=True)
        config.write_text(
            f"context.properties = {{ {clock} }}\n"
            f"context.objects = [ {{ factory = adapter, args = {{ {sink}, audio.position = [ FL FR ] }} }} ]\n"
        )
        self.start("pipewire")
        # With its policy alone, WirePlumber links streams and leaves the machine's own cards alone.
        is_version_4 = Path("/usr/share/wireplumber/policy.conf").exists()
        self.start("wireplumber", *(("-c", "policy.conf") if is_version_4 else ("-p", "policy")))
        # The recorder asks for no short quantum, so that the game's request decides it. Its output is unbuffered.
        recorder = f"pw-record --target {SINK} -P stream.capture.sink=true --format f32 --channels 2 --rate {self.rate}"
        self.microphone = Microphone(self.start("stdbuf", "-o0", *recorder.split(), "-"), self.rate)
        return self

    def force_quantum(self, frames):
        command = f"pw-metadata -n settings 0 clock.force-quantum {frames}".split()
        subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, check=True)

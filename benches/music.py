"""Usage: music.py PROGRAM

Plays the game on a private display, into a private PulseAudio server. docs/performance.md has the method.
"""

import ctypes
import json
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from array import array
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from start import open_desktop, running

RATE, TRACKS, CLICKS, ANIMATED_SECONDS = 48_000, 20_000, 30, 30
AUDIBLE, A_TILE = 60, (665, 415)


class Microphone:
    """The server's output in mono, in pieces, each with the time at which it arrived."""

    def __init__(self, recorder):
        self.pieces = []
        threading.Thread(target=self.record, args=[os.dup(recorder.stdout.fileno())], daemon=True).start()

    def record(self, stream):
        while piece := os.read(stream, 2 * RATE // 1000):
            self.pieces.append((time.monotonic(), array("h", piece)))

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
        seen, lengths, quiet = len(self.pieces), [], 0
        act()
        for sample in (sample for _, samples in self.pieces[seen:] for sample in samples):
            if abs(sample) > AUDIBLE:
                lengths += [1000 * quiet / RATE] * (quiet > RATE // 2000)
            quiet = 0 if abs(sample) > AUDIBLE else quiet + 1
        return lengths + [1000 * quiet / RATE] * (quiet > RATE // 2000)


class Mouse:
    """Starting xdotool would take longer than what is measured."""

    def __init__(self, display):
        self.x11, self.test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        self.test.XTestFakeMotionEvent(self.display, 0, *A_TILE, 0)

    def click(self):
        for is_down in (1, 0):
            self.test.XTestFakeButtonEvent(self.display, 1, is_down, 0)
        self.x11.XFlush(self.display)


class Bench:
    def __init__(self, stack, program):
        self.program, self.folder = program, Path(stack.enter_context(TemporaryDirectory()))
        self.environment, _ = open_desktop(stack, str(self.folder))
        (self.folder / "alsa.conf").write_text("pcm.!default { type pulse }")
        self.environment["ALSA_CONFIG_PATH"] = str(self.folder / "alsa.conf")
        modules = ["-L", "module-native-protocol-unix", "-L", f"module-null-sink rate={RATE}"]
        stack.enter_context(running(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], self.environment))
        time.sleep(2)
        recorder = f"parec --device=null.monitor --format=s16le --channels=1 --rate={RATE} --latency-msec=2"
        self.microphone = Microphone(stack.enter_context(running(recorder.split(), self.environment)))
        self.mouse = Mouse(self.environment["DISPLAY"])
        self.silence = self.record("silence.wav", "anullsrc=d=60")

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True)

    def record(self, name, source):
        self.run("ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "-ac", "2", self.folder / name)
        return self.folder / name

    @contextmanager
    def game(self, *music, **settings):
        file = self.folder / ".config/lianliankan/settings.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"volume": 5, **settings}))
        command = [self.program, "play", "--code", "16x9-down-7-v1", *["--music", *music] * bool(music)]
        with TemporaryDirectory() as data, running(command, {**self.environment, "XDG_DATA_HOME": data}) as process:
            time.sleep(2)
            yield process.pid

    def large_folder(self):
        tone = self.record("tone.mp3", "sine=440:d=60")
        for index in range(TRACKS):
            track = self.folder / f"Music/Artist {index // 100}/Album number {index // 10}/{index} - A title.mp3"
            track.parent.mkdir(parents=True, exist_ok=True)
            os.link(tone, track)
        with self.game(self.silence) as pid:
            memory, busy = mib(pid), window_ms(pid)
            choose = ("playerctl", "open", (self.folder / "Music").as_uri())
            ms = self.microphone.ms_until_sound(lambda: self.run(*choose))
            time.sleep(1)
            print(f"{TRACKS} tracks: heard after {ms:.0f} ms, {mib(pid) - memory:.1f} MiB more,", end=" ")
            print(f"{window_ms(pid) - busy:.0f} ms of work on the window's thread")
            self.run("xdotool", "key", "ctrl+shift+m")
            time.sleep(2)
            print(f"with the panel open: {mib(pid) - memory:.1f} MiB more")

    def gaps(self):
        for kind in ("mp3", "ogg", "opus", "flac", "m4a", "wma"):
            with self.game(*(self.record(f"{index}.{kind}", "sine=440:d=1.5") for index in range(2))):
                gaps = self.microphone.silences_during(lambda: time.sleep(8))
                print(f"longest gap between {kind} tracks: {max(gaps, default=0):.0f} ms")

    def clicks(self, what, pause, *music, **settings):
        with self.game(*music, **settings):
            delays = []
            for _ in range(CLICKS):
                time.sleep(pause + random.random() / 10)
                delays.append(self.microphone.ms_until_sound(self.mouse.click))
            print(f"click to sound, {what}: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")

    def dropouts(self):
        with self.game(self.record("long.ogg", "sine=440:d=60"), effects=False) as pid:
            before = cpu_seconds(pid)
            time.sleep(20)
            print(f"processor, with music and untouched: {(cpu_seconds(pid) - before) * 5:.1f}% of a core")
            shuffles = ("xdotool", "key", "--delay", "500", *["F6"] * (2 * ANIMATED_SECONDS))
            print(f"dropouts while tiles fly: {len(self.microphone.silences_during(lambda: self.run(*shuffles)))}")


def mib(pid):
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


def window_ms(pid):
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6


def cpu_seconds(pid):
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def main(program):
    with ExitStack() as stack:
        bench = Bench(stack, program)
        bench.large_folder()
        bench.gaps()
        bench.clicks("music on", 0.3, bench.silence)
        bench.clicks("music off, after a think", 2.5, music=False)
        bench.dropouts()


if __name__ == "__main__":
    main(*sys.argv[1:])

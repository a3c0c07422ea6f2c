"""Usage: music.py PROGRAM [PART...]

Plays the game on a private display, into private sound servers. docs/performance.md has the method.
"""

import ctypes
import json
import os
import random
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from purity import decibels, measure_tone, write_tone
from sound_servers import PipeWire, PulseAudio
from start import open_desktop, running

TRACKS, CLICKS, ANIMATED_SECONDS = 20_000, 30, 30
A_TILE = (665, 415)
FILE_RATES = (8000, 11025, 16000, 22050, 32000, 37800, 44056, 44100, 47999, 48000, 88200, 96000, 176400, 192000)
SERVER_RATES = (48_000, 44_100)
QUANTA = (256, 512, 1024, 2048, 4096, 8192)
# The game plays music at half of its level, to leave room for effects.
MUSIC_LEVEL = 0.5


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
        self.mouse = Mouse(self.environment["DISPLAY"])
        self.silence = self.record("silence.wav", "anullsrc=d=60")

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True)

    def record(self, name, source):
        self.run("ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "-ac", "2", self.folder / name)
        return self.folder / name

    @contextmanager
    def game(self, server, *music, **settings):
        file = self.folder / ".config/lianliankan/settings.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"volume": 5, "has_matched": True, **settings}))
        command = [self.program, "play", "--code", "16x9-down-7-v1", *["--music", *music] * bool(music)]
        with TemporaryDirectory() as data:
            environment = {**self.environment, **server.client_environment, "XDG_DATA_HOME": data}
            with running(command, environment) as process:
                time.sleep(2)
                yield process.pid

    def tone(self, hertz, rate):
        """A second of a tone at full scale, which loops without a seam."""
        return write_tone(self.folder / "tone.wav", hertz, rate, range(rate))

    def large_folder(self):
        tone = self.record("tone.mp3", "sine=440:d=60")
        for index in range(TRACKS):
            track = self.folder / f"Music/Artist {index // 100}/Album number {index // 10}/{index} - A title.mp3"
            track.parent.mkdir(parents=True, exist_ok=True)
            os.link(tone, track)
        with PulseAudio() as server, self.game(server, self.silence) as pid:
            memory, busy = mib(pid), window_ms(pid)
            choose = ("playerctl", "open", (self.folder / "Music").as_uri())
            ms = server.microphone.ms_until_sound(lambda: self.run(*choose))
            time.sleep(1)
            print(f"{TRACKS} tracks: heard after {ms:.0f} ms, {mib(pid) - memory:.1f} MiB more,", end=" ")
            print(f"{window_ms(pid) - busy:.0f} ms of work on the window's thread")
            self.run("xdotool", "key", "ctrl+shift+m")
            time.sleep(2)
            print(f"with the panel open: {mib(pid) - memory:.1f} MiB more")

    def gaps(self):
        with PulseAudio() as server:
            for kind in ("mp3", "ogg", "opus", "flac", "m4a", "wma"):
                with self.game(server, *(self.record(f"{index}.{kind}", "sine=440:d=1.5") for index in range(2))):
                    gaps = server.microphone.silences_during(lambda: time.sleep(8))
                    print(f"longest gap between {kind} tracks: {max(gaps, default=0):.0f} ms")
            cuts = (range(0, 10_007), range(10_007, 31_111), range(31_111, 44_100))
            album = [write_tone(self.folder / f"{cut.start}.wav", 14_000, 44_100, cut) for cut in cuts]
            with self.game(server, *album):
                _, false = measure_tone(server.microphone.listen(3), 14_000, server.rate)
                print(f"a tone cut into three tracks at 44100 Hz: seams and false tones {false:.0f} dB")

    def purity(self, server, rate):
        """Prints the worst false tone and the worst error of level, over a low, a middle and the highest tone."""
        top = 18_000 if rate >= 44_000 else int(0.4 * rate)
        falses, levels = [], []
        for hertz in (997, top * 3 // 4, top):
            with self.game(server, self.tone(hertz, rate)):
                amplitude, false = measure_tone(server.microphone.listen(0.25), hertz, server.rate)
            falses.append(false)
            levels.append(abs(decibels(amplitude / MUSIC_LEVEL)))
        print(f"{rate} Hz on {server}: false tones {max(falses):.0f} dB, flat within {max(levels):.2f} dB to {top} Hz")

    def rates(self):
        with PipeWire() as server:
            for rate in FILE_RATES:
                self.purity(server, rate)
        for kind, rate in ((PipeWire, 44_100), (PulseAudio, 48_000), (PulseAudio, 44_100)):
            with kind(rate) as server:
                self.purity(server, 44_100)

    def quanta(self):
        tone = self.tone(997, 44_100)
        for rate in SERVER_RATES:
            with PipeWire(rate) as server:
                for quantum in QUANTA:
                    server.force_quantum(quantum)
                    time.sleep(1)
                    with ExitStack() as stack:

                        def play():
                            stack.enter_context(self.game(server, tone))
                            time.sleep(8)

                        # The first silence is the one before the music.
                        _, *gaps = server.microphone.silences_during(play)
                    print(f"{server}, quantum {quantum}: {len(gaps)} dropouts in 10 s from the start")
                for before, after in ((256, 2048), (256, 8192), (8192, 256)):
                    server.force_quantum(before)
                    with self.game(server, tone):

                        def change():
                            server.force_quantum(after)
                            time.sleep(5)

                        gaps = server.microphone.silences_during(change)
                    print(f"{server}, quantum from {before} to {after}: {len(gaps)} gaps, {sum(gaps):.0f} ms in all")

    def clicks(self):
        for kind in (PipeWire, PulseAudio):
            with kind() as server:
                self.time_clicks(server, "music on", 0.3, self.silence)
                self.time_clicks(server, "music off, after a think", 2.5, music=False)

    def time_clicks(self, server, what, pause, *music, **settings):
        with self.game(server, *music, **settings):
            delays = []
            for _ in range(CLICKS):
                time.sleep(pause + random.random() / 10)
                delays.append(server.microphone.ms_until_sound(self.mouse.click))
        median = statistics.median(delays)
        print(f"{server}, click to sound, {what}: median {median:.0f} ms, worst {max(delays):.0f} ms")

    def load(self):
        usual = self.record("usual.mp3", "anoisesrc=r=44100:d=60")
        dearest = self.record("dearest.flac", "anoisesrc=r=192000:d=60")
        tone = self.record("long.ogg", "sine=440:d=60")
        shuffles = ("xdotool", "key", "--delay", "500", *["F6"] * (2 * ANIMATED_SECONDS))
        for kind in (PipeWire, PulseAudio):
            with kind() as server:
                for what, music in (("an MP3 at 44100 Hz", usual), ("a FLAC at 192000 Hz", dearest)):
                    with self.game(server, music) as pid:
                        before = cpu_seconds(pid)
                        time.sleep(20)
                        print(f"{server}, untouched, with {what}: {(cpu_seconds(pid) - before) * 5:.1f}% of a core")
                with self.game(server, tone, effects=False):
                    gaps = server.microphone.silences_during(lambda: self.run(*shuffles))
                    print(f"{server}, dropouts while tiles fly: {len(gaps)}")


def mib(pid):
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


def window_ms(pid):
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6


def cpu_seconds(pid):
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


PARTS = {
    "folder": Bench.large_folder,
    "gaps": Bench.gaps,
    "rates": Bench.rates,
    "quanta": Bench.quanta,
    "clicks": Bench.clicks,
    "load": Bench.load,
}


def main(program, *parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"there is no part {min(unknown)}: choose among {', '.join(PARTS)}")
    with ExitStack() as stack:
        bench = Bench(stack, program)
        for part in parts or PARTS:
            PARTS[part](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])

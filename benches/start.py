"""Usage: start.py RUNS PROGRAM...

Starts the programs in turn on a private display, and watches its frame buffer. docs/performance.md has the method.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT, GRID_STEP = 1280, 800, 20
SETTLE_SECONDS, SAMPLE_SECONDS, PAINTED_SHARE = 3, 0.004, 0.95
# With no service folder, so that no portal or other helper is started and counted.
BUS = """<busconfig><type>session</type><listen>unix:dir={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def open_desktop(stack, folder):
    """Returns the environment of a desktop with no sound, and its pixels."""
    environment = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "HOME": folder, "XDG_RUNTIME_DIR": folder}
    environment["ALSA_CONFIG_PATH"] = os.devnull

    def first_line(command):
        return stack.enter_context(running(command.split(), environment)).stdout.readline().decode().strip()

    screen = f"-screen 0 {WIDTH}x{HEIGHT}x24 -fbdir {folder}"
    environment["DISPLAY"] = ":" + first_line(f"Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor {screen}")
    Path(folder, "bus.conf").write_text(BUS.format(folder))
    bus = f"dbus-daemon --nofork --print-address --config-file {folder}/bus.conf"
    environment["DBUS_SESSION_BUS_ADDRESS"] = first_line(bus)
    first_line("openbox --startup echo")
    with open(f"{folder}/Xvfb_screen0", "rb") as file:
        dump = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    # An X window dump: a header, a colour map, and then the pixels.
    header = struct.unpack_from(">25I", dump)
    return environment, memoryview(dump)[header[0] + 12 * header[19] :].cast("I")


def new_home(stack):
    """Returns the home of a player who has matched before, and so is not offered the lesson."""
    home = stack.enter_context(TemporaryDirectory())
    settings = Path(home, ".config/lianliankan/settings.json")
    settings.parent.mkdir(parents=True)
    settings.write_text('{"has_matched": true}')
    return home


def grid(pixels):
    rows = range(0, HEIGHT * WIDTH, GRID_STEP * WIDTH)
    return [pixel for row in rows for pixel in pixels[row : row + WIDTH : GRID_STEP].tolist()]


def measure(program, environment, pixels):
    """Returns the milliseconds until the window was painted, and its memory in MiB."""
    time.sleep(1)
    empty, frames, start = grid(pixels), [], time.monotonic()
    with running([program], environment) as process:
        while time.monotonic() < start + SETTLE_SECONDS:
            frames.append((grid(pixels), time.monotonic() - start))
            time.sleep(SAMPLE_SECONDS)
        memory = Path(f"/proc/{process.pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
    window = [(place, pixel) for place, pixel in enumerate(frames[-1][0]) if pixel != empty[place]]
    if not window:
        sys.exit(f"{program} opened no window")
    for frame, seconds in frames:
        if sum(frame[place] == pixel for place, pixel in window) >= PAINTED_SHARE * len(window):
            return 1000 * seconds, int(memory) / 1024


def drop_from_cache(program, environment):
    """Has the kernel read the program and its libraries from disk again, as it would after a boot.

    A file that was just built or installed is cached in larger pieces, of which more count as a program's memory.
    """
    with running([program], environment) as process:
        time.sleep(SETTLE_SECONDS)
        mappings = Path(f"/proc/{process.pid}/maps").read_text().splitlines()
    os.sync()
    for path in {Path(mapping.split(maxsplit=5)[-1]) for mapping in mappings}:
        if path.is_file():
            with path.open("rb") as file:
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def print_table(title, programs, rounds):
    medians = [[statistics.median(figure) for figure in zip(*results)] for results in zip(*rounds)]
    last_painted, last_memory = medians[-1]
    print(f"| {title} | Painted | Memory | Of the last one's time | Of its memory |\n|---|---|---|---|---|")
    for program, (painted, memory) in zip(programs, medians):
        ratios = f"{painted / last_painted:.2f} | {memory / last_memory:.2f}"
        print(f"| {program} | {painted:.0f} ms | {memory:.1f} MiB | {ratios} |")


def main(runs, *programs):
    with ExitStack() as stack:
        environment, pixels = open_desktop(stack, stack.enter_context(TemporaryDirectory()))

        def start(program, home):
            return measure(program, environment | {"HOME": home}, pixels)

        # Each program has its own home, so that two builds of the game do not replace each other's kept art.
        homes = [new_home(stack) for _ in programs]
        for program, home in zip(programs, homes):
            drop_from_cache(program, environment | {"HOME": home})
        # The first round only warms the caches.
        rounds = [[start(*pair) for pair in zip(programs, homes)] for _ in range(int(runs) + 1)][1:]
        print_table("Later starts", programs, rounds)
        print()
        rounds = [
            [start(program, stack.enter_context(TemporaryDirectory())) for program in programs]
            for _ in range(int(runs))
        ]
        print_table("First starts", programs, rounds)


if __name__ == "__main__":
    main(*sys.argv[1:])

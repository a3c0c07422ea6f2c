"""The effects. Good news rises and rings, and bad news falls and is damped."""

from collections.abc import Iterator

import numpy as np

from .instruments import (
    HeldNote,
    Instrument,
    boom,
    bubble,
    burst,
    chime,
    clack,
    cymbals,
    drum,
    faded,
    flute,
    glass,
    gong,
    whoosh,
    wood,
    yangqin,
    zheng,
)
from .notation import hertz, pitches
from .tape import RATE, Signal, Tape, ease, frames_in, noise

REVERB_SECONDS = 0.7
# The echo is cut where it has fallen to this share of the peak.
INAUDIBLE = 0.002
# Effects that must clear the air quickly, and the seconds by which their echo has faded out.
LONGEST = {"throw": 0.45, "alarm": 0.56}
COMBO_SCALE = "5 6 1' 2' 3' 5' 6' 1'' 2'' 3'' 5'' 6''"

# A sound between its start in seconds and its level.
Part = tuple[float, Signal, float]


def run(
    instrument: Instrument, names: str, gap: float, seconds: float, start: float = 0.0, level: float = 1.0
) -> list[Part]:
    """Notes that follow one another evenly."""
    notes = enumerate(pitches(names))
    return [(start + index * gap, instrument(pitch, seconds), level) for index, pitch in notes]


def damped(pitch: float, seconds: float) -> Signal:
    return zheng(pitch, seconds, brightness=0.3)


def tiles_stirred() -> list[Part]:
    hand = np.random.RandomState(3)
    starts = np.cumsum(hand.uniform(0.02, 0.055, 13))
    return [(start - starts[0], clack(hand.uniform(900, 1700), 0.05), hand.uniform(0.35, 0.8)) for start in starts]


def match(pitch: float) -> list[Part]:
    """Two tiles knock together, and a note rings out."""
    return [(0, clack(1500, 0.04), 0.5), (0.012, zheng(pitch, 0.4), 1), (0.05, chime(2 * pitch, 0.45), 0.35)]


def call_out() -> list[Part]:
    beats = [(0.09 * index, drum(110 + 20 * index, 0.3), 0.9) for index in range(2)]
    return [*beats, (0.2, gong(hertz("5"), 0.7, 2), 0.6), (0.2, cymbals(0.5), 0.25)]


def record() -> list[Part]:
    roll = [(0.05 * index, drum(130, 0.2), 0.3 + 0.06 * index) for index in range(8)]
    return [
        *roll,
        (0.42, cymbals(0.8), 0.25),
        *run(yangqin, "5 1' 3' 5' 3' 5' 1''", 0.11, 0.9, start=0.42, level=0.7),
        *run(chime, "1'' 3'' 5'' 1'''", 0.07, 1.2, start=1.1, level=0.3),
    ]


def victory() -> list[Part]:
    call = [HeldNote(0, 0.2, hertz("5'")), HeldNote(0.2, 0.2, hertz("6'")), HeldNote(0.4, 1.3, hertz("1''"))]
    return [
        *run(zheng, "1 2 3 5 6 1' 2' 3'", 0.055, 0.9, level=0.6),
        (0.45, flute(call), 0.4),
        *run(zheng, "1, 5, 3 1'", 0.03, 2.0, start=0.85, level=0.6),
        *run(chime, "3'' 5'' 1'''", 0.16, 1.3, start=1.25, level=0.22),
    ]


def thaw() -> list[Part]:
    cracks = [(start, burst(2000, 7000, 0.025), level) for start, level in [(0, 0.7), (0.016, 0.4), (0.037, 0.5)]]
    return cracks + run(glass, "5''' 2'''' 6''' 3''''", 0.035, 0.16, start=0.04, level=0.6)


def jingle() -> list[Part]:
    """Small keys knock together on their ring."""
    return run(glass, "3''' 6''' 5'''", 0.028, 0.09, level=0.45) + [(0, burst(3500, 8000, 0.04), 0.2)]


def key() -> list[Part]:
    """A key is picked up, with two notes that rise and leave the tune open."""
    return jingle() + run(chime, "2''' 5'''", 0.085, 0.4, start=0.07, level=0.8)


def unlock() -> list[Part]:
    """The last key turns, the locks spring open on the home chord, and their chains run off."""
    turn = [(0, clack(2100, 0.03), 0.6), (0.045, clack(1700, 0.03), 0.5)]
    spring = [(0.11, clack(620, 0.08), 0.9), (0.11, drum(hertz("1,"), 0.14), 0.45)]
    links = np.random.RandomState(7)
    starts = 0.24 + np.cumsum(links.uniform(0.02, 0.045, 9))
    chains = [(start, glass(links.uniform(2600, 4200), 0.05), 0.4 - 0.55 * start) for start in starts]
    return turn + spring + run(yangqin, "5' 1'' 3'' 5''", 0.045, 0.55, start=0.13, level=0.7) + chains


def unveil() -> list[Part]:
    """Silk slides upwards over a light sweep of the strings."""
    silk = faded(noise(frames_in(0.26), 2500, 6500, 9), 0.09, 0.16)
    return [(0, silk, 0.16), *run(damped, "5' 6' 1'' 2'' 3''", 0.036, 0.24, level=0.5)]


def rescue() -> list[Part]:
    """The lifebuoy bobs up, and a bird calls twice."""
    return [
        (0, bubble(hertz("5"), hertz("5'"), 0.1), 0.9),
        (0.1, bubble(hertz("3''"), hertz("6''"), 0.09), 0.6),
        (0.2, bubble(hertz("5''"), hertz("1'''"), 0.14), 0.7),
        (0.25, chime(hertz("1'''"), 0.45), 0.5),
    ]


def bomb() -> list[Part]:
    return [(0, boom(80, 0.6), 1), (0, burst(400, 1600, 0.5), 0.35), (0, burst(1200, 4000, 0.06), 0.2)]


def freeze() -> list[Part]:
    fall = run(glass, "1'''' 6''' 5''' 3''' 2''' 1''' 6'' 5'' 3'' 1''", 0.052, 0.5)
    return [*fall, (0, burst(4000, 8000, 0.9), 0.15)]


def crumble() -> list[Part]:
    """A rock splits, and ever smaller pieces land in the dust."""
    fall = np.random.RandomState(5)
    starts = np.cumsum(fall.uniform(0.012, 0.045, 18))
    pieces = [(start, clack(fall.uniform(280, 700) * (1 + 2 * start), 0.06), 0.9 - 1.3 * start) for start in starts]
    return [(0, drum(120, 0.25), 0.7), (0, burst(150, 900, 0.65), 0.4), (0, burst(900, 3500, 0.65), 0.15), *pieces]


def throw() -> list[Part]:
    """A tile is flicked, and flies off."""
    return [(0, wood(hertz("5"), 0.05), 1), (0, whoosh(hertz("5"), hertz("5''"), 0.26), 1)]


def alarm() -> list[Part]:
    """Two hard notes that fall by a fourth, each struck in a quick roll."""
    high = run(yangqin, "2'' 2'' 2''", 0.04, 0.16) + run(wood, "2'", 0, 0.16, level=1.5)
    low = run(yangqin, "6' 6' 6'", 0.04, 0.24, start=0.18) + run(wood, "6", 0, 0.2, start=0.18, level=1.5)
    return high + low


def go() -> list[Part]:
    """The home chord, swept upwards over a drum, resolves the ticks of the countdown."""
    chord = run(yangqin, "1' 3' 5' 1''", 0.018, 0.65, level=0.7)
    return [*chord, (0, drum(hertz("1,"), 0.2), 0.6), (0, cymbals(0.4), 0.25), (0.054, chime(hertz("1'''"), 0.6), 0.6)]


def score() -> list[tuple[str, float, list[Part]]]:
    """Each effect's name, peak level and parts."""
    return [
        ("select", 0.22, run(wood, "5'", 0, 0.13)),
        *((f"match-{step}", 0.26, match(pitch)) for step, pitch in enumerate(pitches(COMBO_SCALE), 1)),
        ("call-out", 0.24, call_out()),
        ("miss", 0.25, run(wood, "2 6,", 0.1, 0.22)),
        ("hint", 0.17, run(chime, "3'' 2'' 6''", 0.11, 0.6)),
        ("shuffle", 0.2, tiles_stirred() + run(damped, "2 3 5 6 1' 2'", 0.08, 0.3, level=0.35)),
        ("bonus", 0.2, run(chime, "1' 3' 5' 1'' 3''", 0.055, 0.6)),
        ("penalty", 0.22, [(0, zheng(hertz("6,"), 0.7, brightness=0.5, slide=-5), 1)]),
        ("tick", 0.16, run(wood, "2''", 0, 0.05)),
        (
            "level-cleared",
            0.26,
            run(zheng, "1 3 5 6 1' 2' 3' 5'", 0.065, 0.8, level=0.7)
            + run(zheng, "1 1''", 0.02, 1.3, start=0.58)
            + run(chime, "1''", 0, 1.3, start=0.6, level=0.4),
        ),
        (
            "game-over",
            0.24,
            run(damped, "3' 2' 1'", 0.28, 0.8) + run(damped, "6,, 3, 6", 0.03, 1.6, 0.9, 0.7),
        ),
        ("victory", 0.28, victory()),
        ("record", 0.28, record()),
        ("stone", 0.28, run(clack, "5''", 0, 0.04) + run(wood, "1", 0, 0.12, level=0.8)),
        ("eat", 0.17, [(0, bubble(hertz("5"), hertz("3'"), 0.13), 1)]),
        ("thaw", 0.17, thaw()),
        ("key", 0.15, key()),
        ("unlock", 0.24, unlock()),
        ("unveil", 0.14, unveil()),
        ("rescue", 0.14, rescue()),
        ("knock", 0.26, [(0, wood(hertz("1"), 0.09), 1), (0, clack(480, 0.06), 0.8)]),
        ("bomb", 0.28, bomb()),
        ("freeze", 0.18, freeze()),
        ("crumble", 0.23, crumble()),
        ("throw", 0.22, throw()),
        ("alarm", 0.28, alarm()),
        ("go", 0.28, go()),
    ]


def trimmed(frames: Signal, longest: float | None) -> Signal:
    loudness = np.abs(frames).max(axis=1)
    end = np.flatnonzero(loudness > INAUDIBLE * loudness.max())[-1]
    if longest is not None:
        end = min(end, frames_in(longest))
    seconds_left = np.arange(end)[::-1] / RATE
    return frames[:end] * ease(seconds_left / 0.02)[:, None]


def render() -> Iterator[tuple[str, Signal]]:
    for name, peak, parts in score():
        # Long enough that no echo comes round to the start.
        tape = Tape(max(start + len(sound) / RATE for start, sound, _ in parts) + REVERB_SECONDS)
        for part in parts:
            tape.add(*part)
        yield name, trimmed(tape.mix_down(REVERB_SECONDS, wet=0.15, peak=peak), LONGEST.get(name))

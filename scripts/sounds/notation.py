"""Reads numbered notation (jianpu) in the key of D, which the tunes share with the effects.

The degrees 1 2 3 5 6 are D E F# A B, from the D above middle C, and 4 is a G for chords to borrow.
Each ' raises a note by an octave and each , lowers it. In a melody, ":" gives a length in beats (one
half unless said), "0" is a rest, "/" before a note slides up into it, and "|" ends a bar.

A pattern divides a bar evenly among its marks, of which "." is a rest.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

SEMITONES = {"1": 0, "2": 2, "3": 4, "4": 5, "5": 7, "6": 9}
TONIC_HERTZ = 440 * 2 ** (-7 / 12)


class Note(NamedTuple):
    beat: float
    beats: float
    hertz: float
    # Semitones below its pitch at which the note begins.
    slide: int


def hertz(name: str) -> float:
    octaves = name.count("'") - name.count(",")
    return TONIC_HERTZ * 2 ** (octaves + SEMITONES[name[0]] / 12)


def pitches(names: str) -> list[float]:
    return [hertz(name) for name in names.split()]


def melody(text: str, beats_per_bar: int) -> Iterator[Note]:
    for number, bar in enumerate(text.split("|")):
        beat: float = number * beats_per_bar
        for token in bar.split():
            parts = re.fullmatch(r"(/?)([0-6][',]*)(?::([\d.]+))?", token)
            if parts is None:
                raise ValueError(f"not a note: {token}")
            slide, name, length = parts.groups()
            beats = float(length or 0.5)
            if name != "0":
                step_below = 3 if name[0] in "15" else 2
                yield Note(beat, beats, hertz(name), step_below if slide else 0)
            beat += beats
        if beat != (number + 1) * beats_per_bar:
            raise ValueError(f"bar of the wrong length: {bar}")


def strokes(pattern: str, beats_per_bar: int) -> list[tuple[float, str]]:
    """The beat and mark of each stroke in a pattern."""
    return [(step * beats_per_bar / len(pattern), mark) for step, mark in enumerate(pattern) if mark != "."]

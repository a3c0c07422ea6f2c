"""Instruments built from sine waves and noise. Each gives mono samples that end in silence."""

from typing import NamedTuple

import numpy as np

from .tape import RATE, Signal, ease, frames_in, noise, timeline

HIGHEST_PARTIAL = 9000


class FluteNote(NamedTuple):
    start: float
    seconds: float
    hertz: float
    slide: int = 0


def phase_of(hertz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def faded(sound: Signal, attack: float, release: float) -> Signal:
    t = np.arange(len(sound)) / RATE
    return sound * ease(t / attack) * ease((t[-1] - t) / release)


def zheng(hertz: float, seconds: float, brightness: float = 1.0, slide: int = 0, vibrato: float = 0.0) -> Signal:
    """A plucked string, which the left hand may bend by `slide` or shake by `vibrato` semitones."""
    t = timeline(seconds)
    semitones = 0.06 * np.exp(-t / 0.05)  # The pluck stretches the string for a moment.
    semitones -= slide * (1 - ease((t - 0.05) / 0.13))
    semitones += vibrato * ease((t - 0.3) / 0.4) * np.sin(2 * np.pi * 4.8 * t)
    phase = phase_of(hertz * 2 ** (semitones / 12))
    life = 1.25 * (300 / hertz) ** 0.45
    string = np.zeros_like(t)
    for n in range(1, min(24, int(HIGHEST_PARTIAL / hertz)) + 1):
        # Plucked near the bridge, and a little stiff, so that high partials run sharp.
        level = np.sin(np.pi * n * 0.137) / n**1.35 / (1 + (n * hertz / (4200 * brightness)) ** 2)
        partial = n * np.sqrt(1 + 4e-5 * n * n) * phase
        decay = t / life * (1 + 0.3 * (n - 1) + (n * hertz / 2800) ** 2)
        # A string swings in two planes: one fades fast, and the other sings on, slightly apart.
        string += level * 0.62 * np.exp(-3 * decay) * np.sin(partial)
        string += level * 0.38 * np.exp(-0.8 * decay) * np.sin(partial * 1.0005)
    nail = 0.025 * brightness * noise(len(t), 1200, 4200, round(hertz)) * np.exp(-t / 0.005)
    board = 0.03 * np.sin(2 * np.pi * 185 * t) * np.exp(-t / 0.025)
    return faded(2 * (string + nail + board), 0.002, seconds * 0.4)


def flute(notes: list[FluteNote]) -> Signal:
    """A soft bamboo flute, playing its notes in one breath."""
    begin = notes[0].start
    t = timeline(notes[-1].start + notes[-1].seconds - begin + 0.15)
    octaves = np.full_like(t, np.log2(notes[0].hertz))
    force = np.ones_like(t)
    vibrato = np.zeros_like(t)
    for start, seconds, hertz, slide in notes:
        age = t - (start - begin)
        grace = slide / 12 * (1 - ease((age - 0.07) / 0.05))
        octaves += (np.log2(hertz) - grace - octaves) * ease(age / 0.035 + 0.5)
        # The breath dips between notes, and swells through long ones.
        force *= 1 - 0.4 * np.exp(-((age / 0.035) ** 2))
        force *= 1 + 0.16 * min(seconds, 1.5) * np.sin(np.pi * np.clip(age / seconds, 0, 1)) ** 2
        vibrato += ease((age - 0.25) / 0.6) * ease((seconds - age) / 0.1)
    seed = frames_in(begin)
    shake = vibrato * np.sin(phase_of(5 + 0.3 * np.sin(1.7 * t)))
    drift = noise(len(t), 0.5, 5, seed)
    phase = phase_of(2 ** (octaves + (0.13 * shake + 0.02 * drift) / 12))
    force = faded(force * (1 + 0.09 * shake + 0.02 * drift), 0.12, 0.55)
    levels = [1, 0.24, 0.13, 0.035, 0.016, 0.005]
    tone = sum(a * force ** (0.6 + 0.4 * n) * np.sin(n * phase) for n, a in enumerate(levels, 1))
    # Breath rings at the pipe's own pitches, with a little hiss above them.
    airy = noise(len(t), 15, 140, seed + 1) * (np.sin(phase) + 0.6 * np.sin(2 * phase))
    return tone + force * (0.03 * airy + 0.009 * noise(len(t), 1200, 4500, seed + 2))


def struck(hertz: float, seconds: float, modes: list[tuple[float, float, float]]) -> Signal:
    """Something that rings in (frequency ratio, level, share of `seconds`) modes."""
    t = timeline(seconds)
    sound = np.zeros_like(t)
    for ratio, level, life in modes:
        if hertz * ratio < HIGHEST_PARTIAL:
            sound += level * np.sin(2 * np.pi * hertz * ratio * t) * 300 ** (-t / (seconds * life))
    return faded(sound, 0.0015, seconds * 0.2)


def chime(hertz: float, seconds: float) -> Signal:
    return struck(hertz, seconds, [(1, 1, 1), (2, 0.18, 0.6), (3, 0.05, 0.4), (5.4, 0.04, 0.12)])


def wood(hertz: float, seconds: float) -> Signal:
    return struck(hertz, seconds, [(1, 1, 1), (2.57, 0.3, 0.4), (4.1, 0.12, 0.2)])


def clack(hertz: float, seconds: float) -> Signal:
    """Two hard things meeting."""
    t = timeline(seconds)
    body = struck(hertz, seconds, [(1, 1, 1), (1.62, 0.7, 0.7), (2.31, 0.4, 0.5)])
    snap = noise(len(t), hertz, 3 * hertz, round(hertz)) * np.exp(-t / 0.003)
    return body + 0.5 * faded(snap, 0.0005, seconds * 0.2)


def bubble(start_hertz: float, end_hertz: float, seconds: float) -> Signal:
    t = timeline(seconds)
    hertz = start_hertz * (end_hertz / start_hertz) ** ease(t / (seconds * 0.45))
    return faded(np.sin(phase_of(hertz)), 0.006, seconds * 0.8)

"""Instruments built from sine waves and noise. Each gives mono samples that end in silence."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .tape import RATE, Signal, ease, frames_in, noise, timeline

HIGHEST_PARTIAL = 9000


class HeldNote(NamedTuple):
    start: float
    seconds: float
    hertz: float
    slide: int = 0


# Plays a pitch in hertz for some seconds.
Instrument = Callable[[float, float], Signal]
# Plays notes in one breath or one bow.
Singer = Callable[[list[HeldNote]], Signal]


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


def legato(
    notes: list[HeldNote], glide: float, dip: float, vibrato_depth: float, attack: float, release: float
) -> tuple[Signal, Signal]:
    """The pitch in hertz and the force of joined notes, at each instant.

    From note to note the pitch moves in `glide` seconds, and the force falls by the share `dip`.
    """
    begin = notes[0].start
    t = timeline(notes[-1].start + notes[-1].seconds - begin + 0.15)
    octaves = np.full_like(t, np.log2(notes[0].hertz))
    force = np.ones_like(t)
    vibrato = np.zeros_like(t)
    for start, seconds, hertz, slide in notes:
        age = t - (start - begin)
        grace = slide / 12 * (1 - ease((age - 0.07) / 0.05))
        octaves += (np.log2(hertz) - grace - octaves) * ease(age / glide + 0.5)
        force *= 1 - dip * np.exp(-((age / 0.035) ** 2))
        # Long notes swell, and only they have time for vibrato.
        force *= 1 + 0.16 * min(seconds, 1.5) * np.sin(np.pi * np.clip(age / seconds, 0, 1)) ** 2
        vibrato += ease((age - 0.25) / 0.6) * ease((seconds - age) / 0.1)
    shake = vibrato * np.sin(phase_of(5 + 0.3 * np.sin(1.7 * t)))
    drift = noise(len(t), 0.5, 5, frames_in(begin))
    pitch = 2 ** (octaves + (vibrato_depth * shake + 0.02 * drift) / 12)
    return pitch, faded(force * (1 + 0.09 * shake + 0.02 * drift), attack, release)


def flute(notes: list[HeldNote]) -> Signal:
    """A soft bamboo flute."""
    hertz, force = legato(notes, glide=0.035, dip=0.4, vibrato_depth=0.13, attack=0.12, release=0.55)
    phase, seed = phase_of(hertz), frames_in(notes[0].start)
    levels = [1, 0.24, 0.13, 0.035, 0.016, 0.005]
    tone = sum(a * force ** (0.6 + 0.4 * n) * np.sin(n * phase) for n, a in enumerate(levels, 1))
    # Breath rings at the pipe's own pitches, with a little hiss above them.
    airy = noise(len(phase), 15, 140, seed + 1) * (np.sin(phase) + 0.6 * np.sin(2 * phase))
    return tone + force * (0.03 * airy + 0.009 * noise(len(phase), 1200, 4500, seed + 2))


def resonating(hertz: Signal, force: Signal, body: dict[int, float]) -> Signal:
    """A sawtooth heard through a body, given as levels at rising frequencies. More force is brighter."""
    phase = phase_of(hertz)
    tone = np.zeros_like(phase)
    for n in range(1, int(max(body) / hertz.min()) + 1):
        level = np.interp(n * hertz, list(body), list(body.values())) / n
        tone += level * force ** (0.9 + 0.1 * n) * np.sin(n * phase)
    return tone


def suona(notes: list[HeldNote]) -> Signal:
    """A festival shawm, every note tongued, without the shrill top that would tire the ear."""
    hertz, force = legato(notes, glide=0.02, dip=0.8, vibrato_depth=0.18, attack=0.02, release=0.2)
    return resonating(hertz, force, {400: 0.7, 800: 0.8, 1300: 1.4, 2000: 0.8, 3000: 0.45, 4500: 0.15, 7000: 0})


def erhu(notes: list[HeldNote]) -> Signal:
    """A two-stringed fiddle, bowed softly. It has no frets, so the finger slides between notes."""
    hertz, force = legato(notes, glide=0.09, dip=0.3, vibrato_depth=0.2, attack=0.25, release=0.7)
    body = {250: 0.8, 500: 1, 750: 0.7, 1050: 1, 1500: 0.3, 2100: 0.45, 3000: 0.14, 5500: 0}
    rosin = noise(len(hertz), 900, 3200, frames_in(notes[0].start) + 1)
    return resonating(hertz, force, body) + 0.008 * force * rosin


def sheng(hertz: float, seconds: float) -> Signal:
    """A mouth organ that swells and fades. Its two pipes are slightly apart, so the sound shimmers."""
    phase = 2 * np.pi * hertz * timeline(seconds)
    levels = enumerate([1, 0.35, 0.2, 0.06, 0.03], 1)
    pipes = sum(a * (np.sin(n * phase) + 0.35 * np.sin(n * phase * 1.003)) for n, a in levels)
    return faded(pipes, seconds * 0.3, seconds * 0.4)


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


def bamboo(hertz: float, seconds: float) -> Signal:
    """A tuned bamboo bar over a tube, under a padded mallet."""
    bar = struck(hertz, seconds, [(1, 1, 1), (2, 0.1, 0.5), (3, 0.14, 0.25), (4, 0.16, 0.14), (6.3, 0.04, 0.04)])
    return faded(bar, 0.006, seconds * 0.2)


def yangqin(hertz: float, seconds: float) -> Signal:
    """A hammered dulcimer, whose paired strings are never quite in unison."""
    modes = [(n, np.sin(np.pi * n * 0.11) / n**1.2, n**-0.45) for n in range(1, 9)]
    return 1.5 * (struck(hertz * 0.999, seconds, modes) + 0.7 * struck(hertz * 1.0015, seconds, modes))


def bass(hertz: float, seconds: float) -> Signal:
    """A thick plucked string, stopped by the hand. Its overtones carry it on small speakers."""
    return struck(hertz, seconds, [(1, 1, 5), (2, 0.65, 3.5), (3, 0.4, 2.5), (4, 0.2, 1.5), (5, 0.1, 1), (6, 0.06, 1)])


def drum(hertz: float, seconds: float) -> Signal:
    """A barrel drum. The blow stretches the skin, which starts sharp and settles."""
    t = timeline(seconds)
    phase = phase_of(hertz * (1 + 0.45 * np.exp(-t / 0.018)))
    modes = [(1, 1, 1), (1.59, 0.5, 0.5), (2.14, 0.35, 0.35), (2.65, 0.2, 0.25)]
    skin = sum(level * np.sin(ratio * phase) * 300 ** (-t / (seconds * life)) for ratio, level, life in modes)
    stick = 0.25 * noise(len(t), 400, 2500, round(hertz)) * np.exp(-t / 0.008)
    return faded(skin + stick, 0.001, seconds * 0.2)


def gong(hertz: float, seconds: float, bend: float) -> Signal:
    """An opera gong, which glides `bend` semitones to its pitch: a small one rises and a large one falls."""
    t = timeline(seconds)
    phase = phase_of(hertz * 2 ** (-bend * np.exp(-t / 0.07) / 12))
    modes = [(1, 1, 1), (1.5, 0.3, 0.8), (2.02, 0.4, 0.7), (2.74, 0.22, 0.5), (3.41, 0.15, 0.4), (4.87, 0.1, 0.3)]
    metal = sum(level * np.sin(ratio * phase) * 100 ** (-t / (seconds * life)) for ratio, level, life in modes)
    return faded(metal, 0.003, seconds * 0.4)


def cymbals(seconds: float) -> Signal:
    """Small hand cymbals: a hiss, and a crowd of modes too dense to have a pitch."""
    t = timeline(seconds)
    ratios = np.random.RandomState(4).uniform(1, 4, 40)
    clang = struck(1900, seconds, [(ratio, 0.2 / ratio, 1) for ratio in ratios])
    hiss = 0.5 * noise(len(t), 3500, 7500, 4) * 300 ** (-t / seconds)
    return faded(clang + hiss, 0.002, seconds * 0.2)


def wood(hertz: float, seconds: float) -> Signal:
    return struck(hertz, seconds, [(1, 1, 1), (2.57, 0.3, 0.4), (4.1, 0.12, 0.2)])


def clack(hertz: float, seconds: float) -> Signal:
    """Two hard things meeting."""
    t = timeline(seconds)
    body = struck(hertz, seconds, [(1, 1, 1), (1.62, 0.7, 0.7), (2.31, 0.4, 0.5)])
    snap = noise(len(t), hertz, 3 * hertz, round(hertz)) * np.exp(-t / 0.003)
    return body + 0.5 * faded(snap, 0.0005, seconds * 0.2)


def glass(hertz: float, seconds: float) -> Signal:
    """Thin glass or ice, whose lowest two modes are so close that they shimmer."""
    return struck(hertz, seconds, [(1, 1, 1), (1.007, 0.5, 1), (2.32, 0.35, 0.6), (4.25, 0.15, 0.3)])


def burst(low: float, high: float, seconds: float) -> Signal:
    """Noise between two frequencies that starts at once and dies away."""
    t = timeline(seconds)
    return faded(noise(len(t), low, high, round(low)) * 100 ** (-t / seconds), 0.001, seconds * 0.2)


def whoosh(start_hertz: float, end_hertz: float, seconds: float) -> Signal:
    """Air torn by something thrown: a band of noise, with a whistle at its centre, that swells as it glides."""
    t = timeline(seconds)
    phase = phase_of(start_hertz * (end_hertz / start_hertz) ** ease(t / (seconds * 0.8)))
    air = sum(noise(len(t), 20, 220 * n, n) * np.sin(n * phase) / n**1.5 for n in (1, 2, 3))
    swell = 0.4 + 0.6 * ease(t / (seconds * 0.5))
    return faded((air + 0.6 * np.sin(phase)) * swell, 0.002, seconds * 0.5)


def boom(hertz: float, seconds: float) -> Signal:
    """A tone that drops two octaves to its pitch, overdriven so that small speakers carry it."""
    t = timeline(seconds)
    tone = np.sin(phase_of(hertz * 4 ** np.exp(-t / 0.09))) + 0.5 * burst(150, 700, seconds)
    return faded(np.tanh(3 * tone) * 40 ** (-t / seconds), 0.002, seconds * 0.4)


def bubble(start_hertz: float, end_hertz: float, seconds: float) -> Signal:
    t = timeline(seconds)
    hertz = start_hertz * (end_hertz / start_hertz) ** ease(t / (seconds * 0.45))
    return faded(np.sin(phase_of(hertz)), 0.006, seconds * 0.8)

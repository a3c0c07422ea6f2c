"""Places sounds in time and in a room."""

import numpy as np
from numpy.typing import NDArray

# The game mixes at this rate, so its own sounds are never resampled.
RATE = 48_000

# A value for each instant, or a row of left and right values.
Signal = NDArray[np.float64]


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames_in(seconds)) / RATE


def ease(x: Signal) -> Signal:
    """Rises smoothly from 0 to 1 as x does."""
    return np.sin(np.clip(x, 0, 1) * np.pi / 2) ** 2


def noise(length: int, low: float, high: float, seed: int) -> Signal:
    """Noise of unit power, mostly between two frequencies."""
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    band = (hertz / low) ** 2 / (1 + (hertz / low) ** 2) / (1 + (hertz / high) ** 4)
    white = np.random.RandomState(seed).standard_normal(length)
    shaped = np.fft.irfft(np.fft.rfft(white) * band, length)
    return shaped / shaped.std()


def room(seconds: float, seed: int) -> Signal:
    """The echo of a click in a room whose highs die away first."""
    t = timeline(seconds)
    bands = [(150, 900, 1.0, 1.0), (900, 3000, 0.7, 0.9), (3000, 7000, 0.35, 0.5)]
    echo = sum(
        level * noise(len(t), low, high, seed) * 1000 ** (-t / (seconds * life)) for low, high, life, level in bands
    )
    echo *= ease((t - 0.012) / 0.03)
    return echo / np.abs(np.fft.rfft(echo)[: round(2000 * seconds)]).mean()


class Tape:
    """A stereo loop: whatever rings past its end comes round to its start."""

    def __init__(self, seconds: float) -> None:
        self.frames = np.zeros((frames_in(seconds), 2))

    def add(self, at: float, sound: Signal, level: float = 1.0, pan: float = 0.0) -> None:
        angle = (pan + 1) * np.pi / 4
        places = (frames_in(at) + np.arange(len(sound))) % len(self.frames)
        self.frames[places] += level * np.outer(sound, [np.cos(angle), np.sin(angle)])

    def mix_down(self, reverb_seconds: float, wet: float, peak: float) -> Signal:
        length = len(self.frames)
        dry = np.fft.rfft(self.frames.mean(axis=1))
        echoes = [np.fft.rfft(room(reverb_seconds, side), length) for side in (1, 2)]
        reverb = np.column_stack([np.fft.irfft(dry * echo, length) for echo in echoes])
        frames = self.frames + wet * reverb
        return frames * peak / np.abs(frames).max()

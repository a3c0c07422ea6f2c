"""Makes tones, and measures how clean they come back."""

import math
import struct
from array import array

FLOAT_FORMAT = 3


def write_tone(path, hertz, rate, frames):
    """Writes these frames of an endless tone at full scale, as a stereo WAV of floats."""
    samples = array("f", (math.sin(math.tau * hertz * frame / rate) for frame in frames for _ in range(2)))
    data = samples.tobytes()
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, FLOAT_FORMAT, 2, rate, 8 * rate, 8, 32)
    body = b"WAVE" + form + struct.pack("<4sI", b"data", len(data)) + data
    path.write_bytes(struct.pack("<4sI", b"RIFF", len(body)) + body)
    return path


def measure_tone(samples, hertz, rate):
    """Fits a tone by least squares. Returns its amplitude, and the largest sample left over in decibels against it."""
    angles = [math.tau * hertz * index / rate for index in range(len(samples))]
    sines = [math.sin(angle) for angle in angles]
    cosines = [math.cos(angle) for angle in angles]

    def product(first, second):
        return math.fsum(a * b for a, b in zip(first, second))

    cross = product(sines, cosines)
    determinant = product(sines, sines) * product(cosines, cosines) - cross**2
    of_sine = (product(samples, sines) * product(cosines, cosines) - product(samples, cosines) * cross) / determinant
    of_cosine = (product(samples, cosines) * product(sines, sines) - product(samples, sines) * cross) / determinant
    amplitude = math.hypot(of_sine, of_cosine)
    left = max(abs(sample - of_sine * s - of_cosine * c) for sample, s, c in zip(samples, sines, cosines))
    return amplitude, decibels(left / amplitude) if amplitude else 0


def decibels(ratio):
    return 20 * math.log10(ratio) if ratio else -math.inf

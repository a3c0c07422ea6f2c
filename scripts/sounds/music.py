"""The first tune, for zheng and flute: 28 bars in the mode of D that lead back to their start.

The zheng states the theme, the flute wanders away from it, they bring it home together, and chimes
remember it.
"""

from .instruments import chime, flute, zheng
from .notation import pitches
from .performance import Performance
from .tape import Signal

THEME = """
    /3':1.5 5' 2':1 1' 2'   | 3':1 6 1' 6:2     | 5 6 1':1 2' 3' 5':.75 3':.25 | /2':4      |
    3':1.5 5' /6':1 5' 3'   | 5' 3' 2' 1' 6:2   | 2':1 3' 2' 6:1 5 6           | /1':4"""
WANDERING = """
    0:1 3' 5' 6':2          | 6' 1'' 6' 5' 3':2 | 0 2' 3' 5' /6':1.5 5'        | 3' 2' 3':2.5 0 |
    0:1 5' 6' 1'':1.5 2''   | 1'' 6' 5' 3' /6':1.5 0 | 5':1 3' 2' 1':1 6 1'    | 2':3 0:1"""
HOMECOMING = """
    /3':1.5 5' 2':1 1' 2'   | 3':1 6 1' 6:1.5 0 | 5 6 1':1 2' 3' 5':.75 3':.25 | 2':3 0:1   |
    3':1 5' 6' /1'':1 6' 5' | 6' 5' 3' 2' /3':1.5 0 | 2':1 3' 2' 6:1 5 6       | 1':3.5 0"""
# The zheng speaks where the flute holds a note or takes a breath.
ANSWERS = """
    0:4 | 0:2.5 6 5 3 | 0:4 | 0:2 6 5 /6:1 | 0:4 | 0:2.5 3' 2' 1' | 0:4 | 0:1 6 5 2:1 0:1 |
    0:4 | 0:2.5 3' 2' 1' | 0:4 | 0:1.5 5' 3' 2' 6 1' | 0:4 | 0:2.5 1' 6 5 | 0:4 | 0:2 3' 2' 1' 6"""
MEMORY = "3'':1.5 5'' 2'':2 | 3'':1 6' 1'' 6':2 | 0:1 2'':1 6':2 | 5':4"

# Open strings from the bass up, and the chord of each bar.
CHORDS = {
    "D": pitches("1, 5, 1 2 3"),
    "F#": pitches("3,, 3, 5, 1 5"),
    "B": pitches("6,, 3, 6, 1 3"),
    "E": pitches("2, 6, 2 3 5"),
    "A": pitches("5,, 2, 5, 6, 2"),
}
THEME_CHORDS = "D B F# A D B E D"
WANDERING_CHORDS = "B F# E B D B E A"
MEMORY_CHORDS = "D B E A"

# Which string of the chord is plucked on each half beat.
SPARSE = "0.2.3.1."
ROCKING = "0123.21."
FLOWING = "01234321"
STILL = "012....."


class Duet(Performance):
    def accompany(self, first_bar: int, chords: str, pattern: str, level: float) -> None:
        for bar, chord in enumerate(chords.split(), first_bar):
            for beat, mark in self.strokes(pattern):
                string = int(mark)
                # Strings ring until just after the chord has changed.
                seconds = (self.beats_per_bar - beat) * self.beat_seconds + 0.9
                sound = zheng(CHORDS[chord][string], seconds, brightness=0.45)
                accent = 1.35 if beat == 0 else 0.8 if beat % 1 else 0.95
                self.strike(bar, beat, sound, level * accent, pan=-0.1 - 0.1 * string)

    def zheng_sings(self, bar: int, text: str, level: float) -> None:
        for note in self.melody(text):
            vibrato = 0.22 if note.beats >= 1.5 else 0.0
            sound = zheng(note.hertz, note.beats * self.beat_seconds + 1.1, 1.0, note.slide, vibrato)
            accent = 0.8 if note.beat % 1 else 1.0
            self.strike(bar, note.beat, sound, level * accent, pan=-0.05)

    def chimes_sing(self, bar: int, text: str, level: float) -> None:
        for note in self.melody(text):
            self.strike(bar, note.beat, chime(note.hertz, 3.5), level, pan=0.3)

    def sweep_into(self, bar: int, level: float) -> None:
        """A finger drawn across the strings, arriving on the first beat."""
        strings = pitches("5, 6, 1 2 3 5 6 1' 2'")
        for index, hertz in enumerate(strings):
            share = index / len(strings)
            sound = zheng(hertz, 1.3, brightness=0.7)
            self.strike(bar, 0.85 * (share - 1), sound, level * (0.5 + share / 2), share - 0.5)


def render() -> Signal:
    piece = Duet(bars=28, beats_per_bar=4, tempo=72, looseness=0.008)

    piece.accompany(0, THEME_CHORDS, SPARSE, 0.34)
    piece.zheng_sings(0, THEME, 0.72)

    piece.accompany(8, WANDERING_CHORDS, ROCKING, 0.35)
    piece.sing(8, flute, WANDERING, 0.24, pan=0.25)
    piece.zheng_sings(8, ANSWERS, 0.5)

    piece.sweep_into(16, 0.36)
    piece.accompany(16, THEME_CHORDS, FLOWING, 0.36)
    piece.sing(16, flute, HOMECOMING, 0.26, pan=0.25)

    piece.accompany(24, MEMORY_CHORDS, STILL, 0.38)
    piece.chimes_sing(24, MEMORY, 0.26)

    return piece.tape.mix_down(reverb_seconds=2.4, wet=0.3, peak=0.55)

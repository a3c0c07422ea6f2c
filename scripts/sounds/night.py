"""Moonlit Bamboo, for erhu, bamboo bars and sheng: 28 slow bars of three in the mode of B.

The erhu asks and answers over swaying bars, the bars take the tune up into the major, and the erhu
returns to reach its highest note. The bars echo its first phrase and fall still.
"""

from .instruments import bamboo, erhu, sheng
from .notation import pitches
from .performance import Performance
from .tape import Signal

THEME = """
    6:1.5 3 /1':1  | 6:2 5 3       | 5:1 1':1 /3':1 | 2':2.5 0 |
    3':1.5 6 /2':1 | 1':1.5 2' 6:1 | 2:1 3 5 1' 5   | /6:2.5 0"""
CLEARING = """
    5' 3' 5' 6' 5':1  | 2' 6 2' 3' 2':1  | 3' 1' 3' 5' 6':1 | 5':3 |
    6' 5' 6' 2'' 6':1 | 3' 2' 3' 6' 3':1 | 2' 1' 6:1 1' 2'  | 3':3"""
# The erhu stays low and slow while the bars have the tune.
SHADOW = "0:3 | 0:3 | 0:1 6:2 | 5:1 3:1.5 0 | 0:3 | 0:1 1':2 | 6:3 | 5:2 0:1"
RETURN = """
    6:1.5 3 /1':1   | 6:1.5 1' 5 3   | 5:1 1' 2' 3' 5' | 2':2.5 0 |
    3':1 /6':1.5 5' | 3':1.5 2' 1':1 | 2':1 6 5 3 5    | /6:3"""
# The bars ripple where the erhu holds a note.
RIPPLES = "0:3 | 0:1 3' 6' 0:1 | 0:3 | 0:1 6' 5' 2' 6 | 0:3 | 0:3 | 0:3 | 0:1 3' 6' 3':1"
ECHO = "6':1.5 3' 1'':1 | 6':3"

# From the bass up. Every chord leaves out C#, which would rub against the D in the effects.
CHORDS = {
    "B": pitches("6,, 3, 6, 1 3"),
    "G": pitches("4,, 1, 6, 1 3"),
    "D": pitches("1, 5, 1 3 5"),
    "A": pitches("5,, 2, 5, 6, 2"),
    "E": pitches("2,, 2, 6, 1 2"),
    "F#": pitches("3,, 3, 5, 2 3"),
}
DUSK_CHORDS = "B A"
THEME_CHORDS = "B G D A B G E B"
CLEARING_CHORDS = "D A G D E B G F#"
RETURN_CHORDS = "B G D A G D E B"

# Which notes of the chord are struck on each half beat, with one pattern for each hand.
WALTZ = "0.2.2. ..3.4."
SWAYING = "012.2. ...4.3"
HUSHED = "0.2.3."
AT_REST = "0..... 2..... 3....."


class Trio(Performance):
    def accompany(self, first_bar: int, chords: str, patterns: str, level: float) -> None:
        for bar, chord in enumerate(chords.split(), first_bar):
            for pattern in patterns.split():
                for beat, mark in self.strokes(pattern):
                    index = int(mark)
                    # The bass rings through the bar, and weights its first beat.
                    seconds, accent = (3.6, 1.5) if index == 0 else (2.2, 0.7)
                    sound = bamboo(CHORDS[chord][index], seconds)
                    self.strike(bar, beat, sound, level * accent, pan=-0.12 * index)

    def sheng_holds(self, first_bar: int, chords: str, level: float) -> None:
        # Each chord fades under the next, so the breath never breaks.
        seconds = self.beats_per_bar * self.beat_seconds + 0.9
        for bar, chord in enumerate(chords.split(), first_bar):
            for pitch, pan in zip(CHORDS[chord][1:4], (0.0, 0.55, -0.55)):
                self.tape.add(self.time_of(bar, 0), sheng(pitch, seconds), level, pan)

    def bamboo_sings(self, bar: int, text: str, level: float) -> None:
        for note in self.melody(text):
            accent = 0.8 if note.beat % 1 else 1.0
            self.strike(bar, note.beat, bamboo(note.hertz, 2.6), level * accent, pan=-0.2)


def render() -> Signal:
    piece = Trio(bars=28, beats_per_bar=3, tempo=58, looseness=0.012)

    piece.accompany(0, DUSK_CHORDS, WALTZ, 0.3)
    piece.sheng_holds(0, DUSK_CHORDS, 0.04)

    piece.accompany(2, THEME_CHORDS, WALTZ, 0.27)
    piece.sheng_holds(2, THEME_CHORDS, 0.035)
    piece.sing(2, erhu, THEME, 0.2, pan=0.2)

    piece.accompany(10, CLEARING_CHORDS, HUSHED, 0.25)
    piece.sheng_holds(10, CLEARING_CHORDS, 0.05)
    piece.bamboo_sings(10, CLEARING, 0.36)
    piece.sing(10, erhu, SHADOW, 0.11, pan=0.2)

    piece.accompany(18, RETURN_CHORDS, SWAYING, 0.29)
    piece.sheng_holds(18, RETURN_CHORDS, 0.045)
    piece.sing(18, erhu, RETURN, 0.22, pan=0.2)
    piece.bamboo_sings(18, RIPPLES, 0.2)

    # The last chord dies away within its bar, so that any tune may follow.
    piece.accompany(26, "G", HUSHED, 0.25)
    piece.sheng_holds(26, "G", 0.04)
    piece.accompany(27, "B", AT_REST, 0.17)
    piece.bamboo_sings(26, ECHO, 0.24)

    # The peak is chosen to make this tune as loud as the first.
    return piece.tape.mix_down(reverb_seconds=3.0, wet=0.34, peak=0.38)

"""Dragon Boat, for suona, yangqin, bass and festival percussion: 50 quick bars in the mode of A.

The drums launch the boat, and the suona plays a theme and its answer. The yangqin rests the ear in
open water, the suona trades calls with the drums, and they all race home to one last stroke.
"""

from .instruments import bass, cymbals, drum, gong, suona, yangqin
from .notation import hertz, pitches
from .performance import Performance
from .tape import Signal

THEME = """
    5:.75 5:.75 6 2':1 0 2' | 5':.75 3':.75 2' 3' 2':1 0  | 1':.75 1':.75 2' 6:1 0 6    | 1' 2' 3' 1' 5:1.5 0 |
    5:.75 5:.75 6 2':1 0 2' | /6':.75 5':.75 3' 5' 3':1 0 | 3':.75 2':.75 1' 6 1' 3' 5' | /2':2.5 0:1.5"""
ANSWER = """
    /5':1 0 5' 3' 5' 6' 5'  | 3':.75 1':.75 6 3':1.5 0    | /2':1 0 2' 1' 2' 3' 2'     | 6:.75 5:.75 6 2':1.5 0 |
    5:.75 5:.75 6 2':1 0 2' | 5':.75 3':.75 5' 6' 5':1 3' | 2':.75 1':.75 6 1' 2' 1' 6 | 5:2.5 0:1.5"""
OPEN_WATER = """
    6:2 3':1.5 2'  | 1':1 2':1 6:2  | 5:2 3':1.5 5'       | 2':3 1' 2' |
    3':2 6':1.5 5' | 6':1 3':1 1':2 | 2':1.5 3' 5':1 6':1 | 2':4"""
CALLS = "5' 5' 2':.75 0:2.25 | 6' 6' 3':.75 0:2.25 | 5' 3' 0:1 6' 5' 0:1 | /2':2 0:2"
FINISH = "5:.75 5:.75 6 2' 3' 2' 3' | /5':1.5 0:2.5"

# Three notes for the bass, then three for the yangqin. A has no third: its C# would rub against the
# D in the effects.
CHORDS = {
    "A": pitches("5,, 2, 5, 5, 2 5"),
    "B": pitches("6,, 3, 6, 6, 1 3"),
    "D": pitches("1,, 5,, 1, 5, 1 3"),
    "E": pitches("2,, 6,, 2, 6, 2 5"),
    "G": pitches("4,, 1, 4, 6, 1 4"),
}
LAUNCH_CHORDS = "A A G"
THEME_CHORDS = "A A G D A B D E"
ANSWER_CHORDS = "D B G E A D G A"
OPEN_WATER_CHORDS = "B G D A B G E E"
CALL_CHORDS = "A B D E"

# Which note of the chord the bass plays.
DRIVING = "0..0..2.0.0.1.2."
GLIDING = "0..1..2."
SHOUTING = "000....."
# Where the yangqin strikes its chord.
OFFBEAT = ".x.x.x.x"
SYNCOPATED = "..x...x."

# Each mark of a drum pattern: its sound, level and pan.
KIT = {
    "D": (drum(hertz("1,,"), 0.5), 0.48, 0.0),
    "t": (drum(hertz("5,"), 0.22), 0.36, -0.25),
    "k": (drum(hertz("2"), 0.12), 0.25, 0.25),
    "c": (cymbals(0.16), 0.19, 0.45),
    "C": (cymbals(1.2), 0.19, 0.35),
    "g": (gong(hertz("5'"), 0.5, bend=2), 0.13, -0.45),
    "G": (gong(hertz("5,"), 1.6, bend=-2), 0.24, -0.2),
}
# A bar of percussion has one pattern for each player.
SIGNAL = "D.....D.D...t.t. G..............."
ROWING = "D...t.D.D...t.kk ..c...c...c...c."
SPRINT = "D..kt.D.D.k.t.kk ..c...cc..c...c. ....g.......g..."
DRIFTING = "D.....k.....t... ....c.......c..."
REPLY = "D.......t.ttD.t. ........g...C..."
VOLLEY = "D...ttD.D...ttD. ....g.C.....g.C."
FILL = "D...t.D.t.kkttDD ..c...c.g.g....."
ROLL = "D.k.t.k.kkkkttDD c...c...c.c.c.c."
CRASH = "G C"
LAST_STROKE = "D G C"


class Crew(Performance):
    def drums(self, first_bar: int, bars: list[str]) -> None:
        for bar, patterns in enumerate(bars, first_bar):
            for pattern in patterns.split():
                for beat, mark in self.strokes(pattern):
                    sound, level, pan = KIT[mark]
                    self.strike(bar, beat, sound, level * (0.75 if beat % 1 else 1.0), pan)

    def accompany(self, first_bar: int, chords: str, bass_pattern: str, chord_pattern: str) -> None:
        line = self.strokes(bass_pattern)
        # Each bass note is stopped by the next, so that the low end stays clear.
        ends = [beat for beat, _ in line[1:]] + [self.beats_per_bar]
        for bar, chord in enumerate(chords.split(), first_bar):
            for (beat, mark), end in zip(line, ends):
                seconds = min(end - beat, 1.5) * self.beat_seconds
                self.strike(bar, beat, bass(CHORDS[chord][int(mark)], seconds), 0.24, pan=0.0)
            for beat, _ in self.strokes(chord_pattern):
                for pitch in CHORDS[chord][3:]:
                    self.strike(bar, beat, yangqin(pitch, 0.55), 0.14, pan=-0.4)

    def yangqin_sings(self, bar: int, text: str, level: float, octave: int = 0) -> None:
        """A struck string cannot hold a long note, so the two hammers roll on it."""
        for note in self.melody(text):
            sound = yangqin(note.hertz * 2**octave, 1.0)
            self.strike(bar, note.beat, sound, level, pan=-0.25)
            if note.beats >= 1.5:
                for quarter in range(1, int(4 * note.beats) - 1):
                    force = 0.4 if quarter % 2 else 0.55
                    self.strike(bar, note.beat + quarter / 4, sound, level * force, pan=-0.25)

    def verse(self, bar: int, text: str, chords: str, groove: str) -> None:
        self.drums(bar, [groove] * 7 + [FILL])
        self.drums(bar, [CRASH])
        self.accompany(bar, chords, DRIVING, OFFBEAT)
        self.sing(bar, suona, text, 0.26, pan=0.15)


def render() -> Signal:
    piece = Crew(bars=50, beats_per_bar=4, tempo=146, looseness=0.003)

    piece.drums(0, [SIGNAL, ROWING, ROWING, FILL])
    piece.accompany(1, LAUNCH_CHORDS, DRIVING, SYNCOPATED)

    piece.verse(4, THEME, THEME_CHORDS, ROWING)
    piece.verse(12, ANSWER, ANSWER_CHORDS, ROWING)

    piece.drums(20, [DRIFTING] * 7 + [FILL])
    piece.accompany(20, OPEN_WATER_CHORDS, GLIDING, SYNCOPATED)
    piece.yangqin_sings(20, OPEN_WATER, 0.4)

    piece.drums(28, [REPLY, REPLY, VOLLEY, ROLL])
    piece.accompany(28, CALL_CHORDS, SHOUTING, SHOUTING)
    piece.sing(28, suona, CALLS, 0.26, pan=0.15)

    piece.verse(32, THEME, THEME_CHORDS, SPRINT)
    piece.verse(40, ANSWER, ANSWER_CHORDS, SPRINT)
    piece.yangqin_sings(32, f"{THEME} | {ANSWER} | {FINISH}", 0.13, octave=1)

    # The last stroke dies away within its bar, so that any tune may follow.
    piece.drums(48, [ROLL, LAST_STROKE])
    piece.accompany(48, "A", DRIVING, OFFBEAT)
    piece.accompany(49, "A", "0", "x")
    piece.sing(48, suona, FINISH, 0.26, pan=0.15)

    # The peak is chosen to make this tune as loud as the first.
    return piece.tape.mix_down(reverb_seconds=1.1, wet=0.2, peak=0.77)

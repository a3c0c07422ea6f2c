"""What the players of every tune share: a tape, a tempo and a human hand."""

from collections.abc import Iterator

import numpy as np

from . import notation
from .instruments import HeldNote, Singer
from .tape import Signal, Tape

# The seam falls just before the first note, where the music is quiet.
LEAD_IN = 0.06


class Performance:
    def __init__(self, bars: int, beats_per_bar: int, tempo: int, looseness: float) -> None:
        """`tempo` is in beats a minute, and a stroke may be `looseness` seconds early or late."""
        self.beats_per_bar = beats_per_bar
        self.beat_seconds = 60 / tempo
        self.looseness = looseness
        self.tape = Tape(bars * beats_per_bar * self.beat_seconds)
        self.hand = np.random.RandomState(1)

    def melody(self, text: str) -> Iterator[notation.Note]:
        return notation.melody(text, self.beats_per_bar)

    def strokes(self, pattern: str) -> list[tuple[float, str]]:
        return notation.strokes(pattern, self.beats_per_bar)

    def time_of(self, bar: int, beat: float) -> float:
        return LEAD_IN + (bar * self.beats_per_bar + beat) * self.beat_seconds

    def strike(self, bar: int, beat: float, sound: Signal, level: float, pan: float) -> None:
        """No two strokes are quite alike in time or force."""
        at = self.time_of(bar, beat) + self.hand.uniform(-self.looseness, self.looseness)
        self.tape.add(at, sound, level * self.hand.uniform(0.9, 1.05), pan)

    def sing(self, bar: int, singer: Singer, text: str, level: float, pan: float) -> None:
        """Plays a melody in phrases that run from rest to rest."""
        phrases: list[list[HeldNote]] = []
        rested_from = None
        for note in self.melody(text):
            if note.beat != rested_from:
                phrases.append([])
            start = self.time_of(bar, note.beat)
            phrases[-1].append(HeldNote(start, note.beats * self.beat_seconds, note.hertz, note.slide))
            rested_from = note.beat + note.beats
        for notes in phrases:
            self.tape.add(notes[0].start, singer(notes), level, pan)

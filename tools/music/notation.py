"""Notes and chords as they are written in a score."""

import re
from dataclasses import dataclass, replace

BAR = 4  # beats

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "b": -1, "#": 1}
_NAMED = re.compile(r"([A-G])([b#]?)(.*)")

# Semitones above the root: the root, third and fifth come first.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


@dataclass(frozen=True, slots=True)
class Note:
    start: float  # in beats
    length: float
    pitch: int  # as MIDI counts: middle C, written C4, is 60
    force: float = 0.7  # from 0 to 1

    def moved(self, beats: float = 0, semitones: int = 0) -> "Note":
        return replace(self, start=self.start + beats, pitch=self.pitch + semitones)


@dataclass(frozen=True, slots=True)
class Chord:
    start: float
    length: float
    root: int  # semitones above C
    intervals: tuple[int, ...]

    @property
    def tones(self) -> tuple[int, ...]:
        return tuple((self.root + interval) % 12 for interval in self.intervals)


def _split_name(text: str) -> tuple[int, str]:
    if not (named := _NAMED.fullmatch(text)):
        raise ValueError(f"{text!r} does not start with a note's name")
    return _LETTERS[named[1]] + _ACCIDENTALS[named[2]], named[3]


def pitch(text: str) -> int:
    semitones, octave = _split_name(text)
    return semitones + 12 * (int(octave) + 1)


def read_notes(text: str, force: float = 0.7) -> list[Note]:
    """`F4:1.5 A4:.5 C5 r:1 | F4+A4:4`: a length in beats holds until the next, and `r` rests."""
    notes, now, length = [], 0.0, 1.0
    for word in text.split():
        if word == "|":
            if now % BAR:
                raise ValueError(f"a bar line falls on beat {now} of {text!r}")
            continue
        names, _, beats = word.partition(":")
        length = float(beats) if beats else length
        if names != "r":
            notes += [Note(now, length, pitch(name), force) for name in names.split("+")]
        now += length
    return notes


def read_chords(text: str) -> list[Chord]:
    """`F6 | Gm7 C7`: the chords of a bar share it equally."""
    chords = []
    for number, bar in enumerate(text.split("|")):
        length = BAR / len(bar.split())
        for place, name in enumerate(bar.split()):
            root, quality = _split_name(name)
            start = number * BAR + place * length
            chords.append(Chord(start, length, root % 12, _QUALITIES[quality]))
    return chords

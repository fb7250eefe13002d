"""A score: a song's chords and tune, and who plays what. Each is a file in scores/."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from tools.music.notation import BAR, Chord, Note, read_chords, read_notes

SCORES = Path(__file__).parent / "scores"


class Strain(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    chords: str
    tune: str


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A `rhythm` has a sign for each half beat, and repeats: `.` rests, and `-` holds.

    `X`, `x` and `o` strike hard, plainly and softly. A digit is a degree of the chord in a `bass`
    part, and a note of the voicing, from the bottom, in an `arpeggio`.
    """

    instrument: str
    plays: Literal["tune", "walk", "bass", "chords", "arpeggio", "drum"]
    level: float  # decibels beside the other parts of its layer
    rhythm: str = ""
    drum: str = ""
    lowest: str = "G3"  # chords and bass roots lie in the octave from here
    octave: int = 0  # the tune, moved
    pan: float = 0  # from -1 on the left to 1
    during: tuple[int, ...] = ()  # places in the form, from 1; by default, all of it


class Murmur(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    voices: int
    air: Literal["still", "crickets", "water", "rain"] = "still"
    glasses: int = 0  # how many times in a loop each is heard
    chips: int = 0
    slot_machines: int = 0


class Song(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    swing: float  # the share of a beat that its first half takes
    echo: float  # seconds for the room to fall silent
    form: tuple[str, ...]
    strains: dict[str, Strain]
    band: tuple[Part, ...]
    swell: tuple[Part, ...]  # the layer for a big pot
    murmur: Murmur

    @property
    def beats(self) -> float:
        return self.starts[-1]

    @property
    def starts(self) -> list[float]:
        """The first beat of each strain in the form, and then the end."""
        bars = [len(self.strains[name].chords.split("|")) for name in self.form]
        return [BAR * sum(bars[:place]) for place in range(len(bars) + 1)]

    @property
    def chords(self) -> list[Chord]:
        return read_chords("|".join(self.strains[name].chords for name in self.form))

    @property
    def tune(self) -> list[Note]:
        return read_notes(" | ".join(self.strains[name].tune for name in self.form) + " |")


def songs() -> dict[str, Song]:
    return {
        path.stem: msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Song)
        for path in sorted(SCORES.glob("*.toml"))
    }

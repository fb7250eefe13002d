"""The short phrases that mark a moment. Like the other effects, they keep to F."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from game.ui.audio import Sound
from tools.music.instruments import Instrument, perform
from tools.music.notation import read_notes
from tools.synthesis import RATE, Wave, faded, mix

# In a drum part C2 is the kick, D2 the snare, F2 and A2 the toms, and C#3 the crash.


@dataclass(frozen=True, slots=True)
class Stinger:
    tempo: float
    seconds: float  # by when it has faded out
    parts: tuple[tuple[Instrument, float, str], ...]  # who plays, how loud, and what

    def __call__(self, rng: Generator) -> Wave:
        """One take. No two are at quite the same tempo."""
        tempo, played = self.tempo * rng.uniform(0.96, 1.04), []
        for instrument, level, notes in self.parts:
            wave = perform(instrument, read_notes(notes, force=0.85), tempo)
            played.append((0, level * wave / np.abs(wave).max()))
        whole = mix(played)[: round(self.seconds * RATE)]
        return faded(whole, rise=0.001, fall=0.3 * self.seconds)


STINGERS = {
    Sound.ALL_IN: Stinger(120, 1.9, (
        (Instrument.TIMPANI, 1, "D2:.25 A2 D2:2"),
        (Instrument.BRASS, 0.7, "r:.5 D3+A3+D4+F4:1.25"),
        (Instrument.TREMOLO_STRINGS, 0.45, "r:.5 D4+A4+D5:2.5"),
        (Instrument.DRUMS, 0.3, "r:.5 C#3:2"),
    )),
    Sound.LOSS: Stinger(120, 1.3, (
        (Instrument.VIBRAPHONE, 1, "F4+A4:.5 D4+F4:1.5"),
        (Instrument.UPRIGHT_BASS, 0.7, "A2:.5 D2:1.5"),
    )),
    Sound.BUST: Stinger(96, 2.8, (
        (Instrument.MUTED_TRUMPET, 0.8, "A4:.5 G4 F4 D4:2"),
        (Instrument.PIANO, 0.8, "G3+Bb3+D4:1.5 D3+F3+A3:3"),
        (Instrument.UPRIGHT_BASS, 0.7, "G2:1.5 D2:3"),
    )),
    Sound.KNOCKOUT: Stinger(150, 1.3, (
        (Instrument.BRASS, 1, "C4+F4+A4:.25 r F3+C4+F4:.75"),
        (Instrument.DRUMS, 0.8, "D2:.5 C2+C#3:2"),
        (Instrument.TIMPANI, 0.7, "r:.5 F2:2"),
    )),
    Sound.WIN_BIG: Stinger(150, 1.7, (
        (Instrument.VIBRAPHONE, 0.9, "F4:.25 A4 C5 D5 F5+A5:2.5"),
        (Instrument.BRASS, 0.8, "r:.5 A3+C4+F4:.25 r A3+D4+F4+A4:1.25"),
        (Instrument.UPRIGHT_BASS, 0.6, "C2:1 F2:2"),
        (Instrument.DRUMS, 0.3, "r:1 C2+C#3:2"),
    )),
    Sound.WIN_HUGE: Stinger(152, 2.7, (
        (Instrument.TRUMPET, 0.7, "C4:.25 F4 A4 C5:.75 A4:.25 C5 D5:.5 F5:2.5"),
        (Instrument.BRASS, 0.9, "r:.75 A3+C4+F4:.75 r:.5 Bb3+D4+F4 A3+C4+F4+A4:2.5"),
        (Instrument.GLOCKENSPIEL, 0.35, "r:2.5 F5:.25 A5 C6 F6 A6 C7:1"),
        (Instrument.TIMPANI, 0.7, "r:.75 F2:1.25 Bb2:.5 F2:2"),
        (Instrument.DRUMS, 0.4, "D2:.25 D2 D2 C2:1.25 D2:.25 D2 C2+C#3:3"),
    )),
    Sound.WIN_RARE: Stinger(132, 3.6, (
        (Instrument.HARP, 0.7, "F3:.125 A3 C4 D4 F4 A4 C5 D5 F5 A5 C6 D6 F6:2"),
        (Instrument.BRASS, 0.9, "r:1.5 Ab3+Db4+F4:.75 Bb3+Eb4+G4 C4+F4+A4:3"),
        (Instrument.STRINGS, 0.6, "r:1.5 Db5+F5:.75 Eb5+G5 F5+A5+C6:3.5"),
        (Instrument.GLOCKENSPIEL, 0.35, "r:3 C6:.25 F6 A6 C7 A6 F6 A6 C7:1.5"),
        (Instrument.TIMPANI, 0.7, "r:1.5 Db2:.75 Eb2 F2:3"),
        (Instrument.DRUMS, 0.35, "r:3 C2+C#3:4"),
    )),
    Sound.FANFARE: Stinger(138, 4.2, (
        (Instrument.TRUMPET, 0.8, "C4:.5 F4:.25 G4 A4:.5 C5 D5:.75 Bb4:.25 D5:.5 F5 | G5:1 F5:3"),
        (Instrument.BRASS, 0.9, "r:.5 F3+A3+C4:1.5 F3+Bb3+D4:2 | G3+Bb3+C4+E4:1 A3+C4+F4+A4:3"),
        (Instrument.TIMPANI, 0.7, "r:.5 F2:1.5 Bb2:2 | C2:.25 C2 C2 C2 F2:3"),
        (Instrument.GLOCKENSPIEL, 0.3, "r:5 F5:.25 A5 C6 F6:2"),
        (Instrument.DRUMS, 0.4, "D2:.25 D2 C2:1.5 D2:1 D2 | D2:.25 D2 D2 D2 C2+C#3:4"),
    )),
    Sound.STAR: Stinger(150, 1.2, (
        (Instrument.CELESTA, 1, "F5:.25 C6 F6+A6:2"),
        (Instrument.HARP, 0.6, "F4:.125 A4 C5 F5 A5:2"),
    )),
    Sound.TROPHY: Stinger(140, 2.2, (
        (Instrument.BRASS, 0.8, "F3+A3+C4:.25 r Bb3+D4+F4:.5 C4+F4+A4:2"),
        (Instrument.GLOCKENSPIEL, 0.5, "C6:.5 D6 F6 A6:.25 C7:2"),
        (Instrument.HARP, 0.6, "r:1 F4:.125 A4 C5 F5 A5 C6:2"),
    )),
    Sound.GO: Stinger(150, 0.9, (
        (Instrument.BRASS, 0.8, "A3+C4+F4+A4:1"),
        (Instrument.MARIMBA, 1, "F5+C6:1"),
        (Instrument.DRUMS, 0.4, "C2+C#3:2"),
    )),
    Sound.LIFE_LOST: Stinger(170, 0.9, (
        (Instrument.PIZZICATO, 1, "Ab4:.5 F4 Db4+G3:1"),
        (Instrument.TIMPANI, 0.7, "r:1 Db2:1"),
    )),
}  # fmt: skip

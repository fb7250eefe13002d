"""Real instruments: FluidSynth plays notes on the FluidR3 General MIDI SoundFont.

On Debian: `apt-get install fluidsynth fluid-soundfont-gm`. SOUNDFONT names the file elsewhere.
"""

import os
import subprocess
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np

from tools.music.notation import Note
from tools.synthesis import RATE, Wave

SOUNDFONT = os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")
RING_OUT = 3  # beats for the last note to die away in

_TICKS = 960  # in a beat
_KITS, _DRUM_CHANNEL = 128, 9


class Instrument(IntEnum):
    """General MIDI's programs, counted from 0. The drum kits follow them."""

    PIANO = 0
    HONKY_TONK = 3
    ELECTRIC_PIANO = 4
    CELESTA = 8
    GLOCKENSPIEL = 9
    VIBRAPHONE = 11
    MARIMBA = 12
    ORGAN = 16
    ACCORDION = 21
    HARMONICA = 22
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    JAZZ_GUITAR = 26
    CLEAN_GUITAR = 27
    UPRIGHT_BASS = 32
    ELECTRIC_BASS = 33
    TREMOLO_STRINGS = 44
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    TRUMPET = 56
    TROMBONE = 57
    TUBA = 58
    MUTED_TRUMPET = 59
    BRASS = 61
    ALTO_SAX = 65
    TENOR_SAX = 66
    CLARINET = 71
    FLUTE = 73
    BANJO = 105
    DRUMS = _KITS + 32
    BRUSHES = _KITS + 40


class Drum(IntEnum):
    """The keys of a kit. With brushes, the snare is a tap and the clap a slap."""

    KICK = 36
    RIM = 37
    SNARE = 38
    CLAP = 39
    SWIRL = 40
    LOW_TOM = 41
    HAT = 42
    PEDAL = 44
    TOM = 45
    CRASH = 49
    RIDE = 51
    TAMBOURINE = 54
    SHAKER = 70


def perform(instrument: Instrument, notes: Iterable[Note], tempo: float) -> Wave:
    """One instrument alone, dry and in one channel. The tempo is in beats a minute."""
    with TemporaryDirectory() as folder:
        written, played = Path(folder, "part.mid"), Path(folder, "part.raw")
        _as_midi(instrument, notes, tempo).save(written)
        options = ["-niq", "-R0", "-C0", "-Traw", "-Ofloat", f"-r{RATE}", "-F", str(played)]
        only_what_is_played = ["-o", "synth.dynamic-sample-loading=1"]
        command = ["fluidsynth", *options, *only_what_is_played, SOUNDFONT, str(written)]
        subprocess.run(command, check=True, capture_output=True)
        return np.asarray(np.fromfile(played, np.float32).reshape(-1, 2).mean(axis=1), np.float64)


def _as_midi(instrument: Instrument, notes: Iterable[Note], tempo: float) -> mido.MidiFile:
    channel = _DRUM_CHANNEL if instrument >= _KITS else 0
    keys = []  # a release has no velocity, so it sorts ahead of the same key struck again
    for note in notes:
        keys.append((round(note.start * _TICKS), min(max(round(127 * note.force), 1), 127), note))
        keys.append((round((note.start + note.length) * _TICKS), 0, note))
    track, before = mido.MidiTrack(), 0
    track.append(mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tempo)))
    track.append(mido.Message("program_change", channel=channel, program=instrument % _KITS))
    for tick, velocity, note in sorted(keys, key=lambda key: key[:2]):
        key = mido.Message("note_on", channel=channel, note=note.pitch, velocity=velocity)
        track.append(key.copy(time=tick - before))
        before = tick
    track.append(mido.MetaMessage("end_of_track", time=RING_OUT * _TICKS))
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=[track])

"""From a song's chords to the notes of each part, as a rhythm section would make them up."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from tools.music.instruments import Drum
from tools.music.notation import Chord, Note, pitch
from tools.music.score import Part, Song

_STEP = 0.5  # beats in each sign of a rhythm
_FORCES = {"X": 0.78, "o": 0.48}
_PLAIN = 0.64
_STRUM = 0.012  # beats between the notes of a chord
_RINGING = 0.95  # beats that a picked note lasts
_LOOSENESS = 0.008  # beats by which a player strays


def arrange(song: Song, part: Part, rng: Generator) -> list[Note]:
    notes = [
        note
        for note in written(song, part)
        if not part.during or bisect_right(song.starts, note.start) in part.during
    ]
    return [_as_played(note, song.swing, rng) for note in notes]


def written(song: Song, part: Part) -> list[Note]:
    if part.plays == "tune":
        return [note.moved(semitones=12 * part.octave) for note in song.tune]
    if part.plays == "walk":
        return list(_walking_bass(song.chords, pitch(part.lowest)))
    return list(_in_rhythm(song, part))


def _placed(tone: int, lowest: int) -> int:
    return lowest + (tone - lowest) % 12


def _voicing(chord: Chord, lowest: int) -> list[int]:
    """Within one octave, so each voice moves by the least step. A seventh leaves its root out."""
    return sorted(_placed(tone, lowest) for tone in chord.tones[-3:])


def _walking_bass(chords: list[Chord], lowest: int) -> Iterator[Note]:
    """The root, through the chord, and then a semitone away from the next root."""
    for bar, (chord, following) in enumerate(zip(chords, [*chords[1:], chords[0]], strict=True)):
        root, goal = _placed(chord.root, lowest), _placed(following.root, lowest)
        _, third, fifth, *_ = chord.intervals
        has_room_below = root + third - 12 >= lowest - 2
        is_falling = has_room_below and (goal < root or bar % 2 == 1)
        path = (0, fifth - 12, third - 12) if is_falling else (0, third, fifth)
        line = [root + step for step in path[: int(chord.length) - 1]]
        leads = [lead for lead in (goal - 1, goal + 1) if lead != line[-1]]
        line.append(min(leads, key=lambda lead: abs(lead - line[-1])))
        for beat, key in enumerate(line):
            yield Note(chord.start + beat, 0.92, key, 0.66 if beat == len(line) - 1 else 0.74)


def _in_rhythm(song: Song, part: Part) -> Iterator[Note]:
    chords, lowest, steps = song.chords, pitch(part.lowest), int(song.beats / _STEP)
    signs = (part.rhythm.replace(" ", "") * steps)[:steps]
    changes = [chord.start for chord in chords]
    for hit in re.finditer(r"[^.-]-*", signs):
        sign, start, end = hit[0][0], hit.start() * _STEP, hit.end() * _STEP
        force = _FORCES.get(sign, _PLAIN)
        if part.plays == "drum":
            yield Note(start, end - start, Drum[part.drum.upper()], force)
            continue
        for chord in chords[bisect_right(changes, start) - 1 :]:  # a held note follows a change
            if chord.start >= end:
                break
            begins, ends = max(start, chord.start), min(end, chord.start + chord.length)
            length = _RINGING if part.plays == "arpeggio" else 0.92 * (ends - begins)
            for place, key in enumerate(_keys(part, sign, chord, lowest, begins)):
                yield Note(begins + place * _STRUM, length, key, force)


def _keys(part: Part, sign: str, chord: Chord, lowest: int, beat: float) -> list[int]:
    voicing = _voicing(chord, lowest)
    if part.plays == "chords":
        return voicing
    if part.plays == "arpeggio":
        return [[*voicing, voicing[0] + 12][int(sign) - 1]]
    _, third, fifth, *_ = chord.intervals
    degree = {"1": 0, "3": third, "5": fifth, "6": 9, "8": 12}[sign]
    is_root_due = beat == chord.start and degree % 12
    return [_placed(chord.root, lowest) + (0 if is_root_due else degree)]


def _as_played(note: Note, swing: float, rng: Generator) -> Note:
    """Swung, and a little uneven in time and in force."""

    def swung(beat: float) -> float:
        return beat // 1 + float(np.interp(beat % 1, (0, 0.5, 1), (0, swing, 1)))

    start = max(0, swung(note.start) + rng.normal(0, _LOOSENESS))
    length = swung(note.start + note.length) - swung(note.start) - 5 * _LOOSENESS
    return replace(note, start=start, length=length, force=note.force * rng.uniform(0.93, 1.07))

"""Render the scores in tools/music/scores to assets/music: `python -m tools.make_music [NAME ...]`.

It needs FluidSynth: see tools/music/instruments.py. tests/ui/test_music.py measures the result.
"""

import sys
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from game.rng import Rng
from game.ui.music import FOLDER
from tools.music.arranging import arrange
from tools.music.instruments import Instrument, perform
from tools.music.murmur import murmur
from tools.music.score import Part, Song, songs
from tools.synthesis import RATE, Wave, burst, convolved, times

# Mean levels, in decibels below full scale.
BAND_LEVEL, SWELL_LEVEL, MURMUR_LEVEL = -31, -34, -47
_BASSES = ("walk", "bass")
_COMPRESSION = 0.85  # Vorbis quality 1.5


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def at_level(wave: Wave, level: float) -> Wave:
    return np.asarray(wave * decibels(level) / wave.std())


def looped(wave: Wave, length: int) -> Wave:
    """Whatever rings on past the end is heard at the start, so the loop has no seam."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def echo_of(wave: Wave, seconds: float, rng: Generator) -> Wave:
    """Only the room's answer. Each call is another place in the room."""
    response = np.pad(burst(rng, seconds / 7, 250, 4500), (RATE // 60, 0))
    return looped(convolved(wave, response / np.linalg.norm(response)), len(wave))


def softened(wave: Wave, hertz: float) -> Wave:
    """A loop with its treble rolled off, by 6 decibels an octave."""
    response = np.exp(-2 * np.pi * hertz * times(0.001))
    return looped(np.convolve(wave, response / response.sum()), len(wave))


def played(song: Song, part: Part, length: int, rng: Generator) -> Wave:
    """At its level while it plays, however long it rests."""
    notes = arrange(song, part, rng)
    wave = looped(perform(Instrument[part.instrument.upper()], notes, song.tempo), length)
    heard = wave
    if part.plays != "drum":  # a bright instrument tires the ear, and seems louder than it is
        wave = softened(wave, 2800)
        heard = 2 * wave - softened(wave, 1200)
    loudness = heard[: length - length % (RATE // 2)].reshape(-1, RATE // 2).std(axis=1)
    return np.asarray(wave * decibels(part.level) / np.percentile(loudness, 90))


def render(song: Song, rng: Generator) -> tuple[Wave, Wave]:
    """The band in its room, in stereo, and the big-pot layer in one channel."""
    length = round(song.beats * 60 / song.tempo * RATE)
    band, sent = np.zeros((2, length)), np.zeros(length)
    for part in song.band:
        wave, angle = played(song, part, length, rng), (part.pan + 1) * np.pi / 4
        band += np.outer((np.cos(angle), np.sin(angle)), wave)
        if part.plays not in _BASSES:  # an echo would muddy it
            sent += wave
    band += 0.3 * np.array([echo_of(sent, song.echo, rng) for _ in band])

    crowd = looped(murmur(rng, song.murmur, length / RATE), length)
    room = np.array([0.4 * crowd + echo_of(crowd, song.echo, rng) for _ in band])

    swell = np.sum([played(song, part, length, rng) for part in song.swell], axis=0)
    swell += 0.4 * echo_of(swell, song.echo, rng)
    whole = at_level(band, BAND_LEVEL) + at_level(room, MURMUR_LEVEL)
    return whole.T, at_level(swell, SWELL_LEVEL)


def save(path: Path, wave: Wave) -> None:
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=_COMPRESSION) as file:
        for start in range(0, len(wave), RATE):  # the encoder keeps what it is given on its stack
            file.write(wave[start : start + RATE])


def main() -> None:
    for name, song in songs().items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            band, swell = render(song, np.random.default_rng(Rng(0).child(name).seed))
            save(FOLDER / f"{name}.ogg", band)
            save(FOLDER / f"{name}-swell.ogg", swell)
            peak = 20 * np.log10(np.abs(band + swell[:, None]).max())
            print(f"{name}: {len(band) / RATE:.1f} s, peak {peak:.1f} dB")


if __name__ == "__main__":
    main()

"""The raw stuff of sound effects: shaped noise, struck resonances, and ways to combine them."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]
"""One way an object rings: its frequency, its strength, and the seconds it takes to fall to 1/e."""


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit power between two frequencies, with gentle slopes on either side."""
    length = len(times(seconds))
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1)
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)) ** -0.5
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * gain, length)
    return np.asarray(wave / wave.std())


def burst(rng: Generator, decay: float, low: float, high: float) -> Wave:
    """The sound of contact: noise that starts at once and dies away."""
    seconds = 8 * decay
    return noise(rng, seconds, low, high) * np.exp(-times(seconds) / decay)


def rub(rng: Generator, seconds: float, low: float, high: float, peak_at: float) -> Wave:
    """One surface sliding on another: grainy noise that swells, then dulls as it slows."""
    along = times(seconds) / seconds
    swell = np.interp(along, [0, peak_at, 1], [0, 1, 0]) ** 1.5
    bright, dull = noise(rng, seconds, low, high), noise(rng, seconds, low / 2, high / 2)
    grain = 1 + 0.3 * noise(rng, seconds, 40, 300)
    return swell * grain * ((1 - along) * bright + along * dull)


def ring(rng: Generator, modes: Sequence[Mode], detune: float = 0, attack: float = 0.0002) -> Wave:
    """A struck object. `detune` scatters its modes, as no two blows land on the same spot."""
    t = times(7 * max(decay for _, _, decay in modes))
    wave = np.zeros_like(t)
    for hertz, strength, decay in modes:
        pitch = hertz * (1 + rng.uniform(-detune, detune))
        wave += strength * rng.uniform(0.75, 1) * np.sin(2 * np.pi * pitch * t) * np.exp(-t / decay)
    return np.asarray(wave * (1 - np.exp(-t / attack)))


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add up waves, each starting at its own second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def convolved(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def in_room(rng: Generator, wave: Wave) -> Wave:
    """Add the short, dull echo of a carpeted room."""
    tail = burst(rng, 0.035, 200, 3500)
    echo = convolved(wave, tail / np.linalg.norm(tail))
    return mix([(0, wave), (0.009, 0.2 * echo)])


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """Start and end at silence, since a sudden edge clicks."""
    t = np.arange(len(wave)) / RATE
    edge = np.minimum(np.minimum(t / rise, (t[-1] - t) / fall), 1)
    return np.asarray(wave * np.sin(edge * np.pi / 2) ** 2)


def trimmed(wave: Wave) -> Wave:
    """Drop the tail that is too quiet to hear."""
    audible = np.flatnonzero(np.abs(wave) > 0.003 * np.abs(wave).max())
    return faded(wave[: audible[-1]], rise=0.0002, fall=0.015)

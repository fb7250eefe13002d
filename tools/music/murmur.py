"""What a room sounds like under its music: talk too far off to follow, glasses, and weather."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.music.score import Murmur
from tools.synthesis import Wave, faded, mix, noise, ring, times

_VOWELS = ((700, 1150), (500, 1750), (320, 2100), (480, 850), (350, 800), (600, 1300))  # formants
_SLOT_MACHINE_HERTZ = (1046.5, 1318.5, 1568.0, 2093.0)  # in C, like the casino's song

Sounds = Iterator[tuple[float, Wave]]


def murmur(rng: Generator, room: Murmur, seconds: float) -> Wave:
    """It runs on a little past the end, to be wrapped round to the start."""
    talk = [sound for _ in range(room.voices) for sound in _talker(rng, seconds)]
    layers = [(0.0, _air(rng, room.air, seconds))]
    if talk:
        babble = mix(talk)
        layers.append((0, babble / babble.std()))
    occasions = (_glass, room.glasses), (_chips, room.chips), (_slot_machine, room.slot_machines)
    for make, count in occasions:
        layers += [(at, rng.uniform(1.5, 3) * make(rng)) for at in rng.uniform(0, seconds, count)]
    return mix(layers)


def _talker(rng: Generator, seconds: float) -> Sounds:
    hertz = rng.uniform(95, 220)
    syllables = [_syllable(rng, hertz * rng.uniform(0.85, 1.2)) for _ in range(14)]
    now = rng.uniform(0, 1)
    while now < seconds:
        for force in np.linspace(1, 0.5, rng.integers(4, 14)):  # a sentence tails off
            yield now, force * syllables[rng.integers(len(syllables))]
            now += rng.uniform(0.13, 0.26)
        now += rng.uniform(0.3, 2.2)


def _syllable(rng: Generator, hertz: float) -> Wave:
    """A gliding buzz through one vowel, dulled by distance."""
    t = times(rng.uniform(0.12, 0.24))
    phase = 2 * np.pi * hertz * (t + rng.uniform(-0.5, 0.3) * t**2)
    formants, wave = _VOWELS[rng.integers(len(_VOWELS))], np.zeros_like(t)
    for harmonic in range(1, int(2200 / hertz)):
        nearness = sum(1 / (1 + ((harmonic * hertz - peak) / 110) ** 2) for peak in formants)
        wave += (0.1 + nearness) / harmonic * np.sin(harmonic * phase)
    return faded(wave, rise=0.04, fall=0.07)


def _air(rng: Generator, kind: str, seconds: float) -> Wave:
    def waves(period: float) -> Wave:
        """From 0 to 1 and back, a whole number of times in the loop."""
        turns = round(seconds / period) * times(seconds) / seconds
        return np.asarray(np.sin(np.pi * turns) ** 2)

    hum = 0.5 * noise(rng, seconds, 70, 380)
    if kind == "crickets":
        chirps = waves(0.035) * waves(0.62) ** 6 * waves(11)
        return hum + 0.35 * chirps * noise(rng, seconds, 4300, 4500)
    if kind == "water":
        return hum + (0.2 + 0.6 * waves(1.9) * waves(7)) * noise(rng, seconds, 250, 1500)
    if kind == "rain":
        return hum + (0.22 + 0.1 * waves(13)) * noise(rng, seconds, 900, 5000)
    return hum


def _glass(rng: Generator) -> Wave:
    return ring(rng, [(2300, 1, 0.07), (3650, 0.5, 0.04), (5600, 0.2, 0.02)], detune=0.2)


def _chips(rng: Generator) -> Wave:
    clicks = np.cumsum(rng.uniform(0.025, 0.06, rng.integers(3, 9)))
    modes = [(2450, 0.5, 0.005), (3900, 0.7, 0.006)]
    return mix((at, ring(rng, modes, detune=0.09)) for at in clicks)


def _slot_machine(rng: Generator) -> Wave:
    bells = rng.choice(_SLOT_MACHINE_HERTZ, 8)
    return mix((0.09 * n, ring(rng, [(hertz, 0.35, 0.06)])) for n, hertz in enumerate(bells))

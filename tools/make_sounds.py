"""Synthesise every sound in assets/sounds: `python -m tools.make_sounds`.

The stingers need FluidSynth: see tools/music/instruments.py.
"""

import wave as wav_files
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.rng import Rng
from game.ui.audio import FOLDER, Sound
from tools.music.stingers import STINGERS
from tools.synthesis import RATE, Wave, burst, faded, in_room, mix, ring, rub, times, trimmed

BEEP_HERTZ = {Sound.OPEN_BEEP: 660, Sound.RAISE_BEEP: 990}

# The tunes keep to F major and away from the beeps' two pitches, so none is taken for a bet.
A3, C4, F4, C5, F5, A5, C6, F6 = 220.0, 261.6, 349.2, 523.3, 698.5, 880.0, 1046.5, 1396.9
COMBO_HERTZ = (F4, 392.0, 440.0, C5, 587.3, F5, 784.0, A5, C6)  # a pentatonic scale


def snap(rng: Generator) -> Wave:
    """The edge of a bent card let go."""
    stock = ring(rng, [(1150, 0.8, 0.003), (2300, 1, 0.002), (3900, 0.6, 0.0015)], detune=0.2)
    return mix([(0, burst(rng, 0.0016, 1800, 9000)), (0, 1.4 * stock)])


def pat(rng: Generator) -> Wave:
    """Something light landing on felt."""
    return mix([(0, burst(rng, 0.009, 130, 650)), (0, 0.3 * burst(rng, 0.005, 900, 3000))])


def clack(rng: Generator) -> Wave:
    """Clay on clay: a few high, unrelated partials that die within milliseconds."""
    modes = [(2450, 0.55, 0.005), (3900, 1, 0.007), (5700, 0.8, 0.0055), (8300, 0.45, 0.0035)]
    disc = ring(rng, modes, detune=0.09)
    return mix([(0, disc), (0, 0.4 * burst(rng, 0.0008, 1200, 11_000))])


def falling_chip(rng: Generator) -> Wave:
    """A chip that lands on another and rattles to rest, each bounce sooner and softer."""
    sound, gap = clack(rng), rng.uniform(0.018, 0.032)
    return mix((gap * (1 - 0.6**bounce) / 0.4, 0.42**bounce * sound) for bounce in range(4))


def knuckle(rng: Generator) -> Wave:
    modes = [(135, 1, 0.026), (215, 0.9, 0.02), (370, 0.8, 0.014), (610, 0.55, 0.009)]
    table = ring(rng, [*modes, (1020, 0.3, 0.005)], detune=0.06, attack=0.0007)
    return mix([(0, table), (0, 0.35 * burst(rng, 0.003, 400, 2200))])


def marimba(rng: Generator, hertz: float) -> Wave:
    modes = [(hertz, 1, 0.11), (hertz * 3.98, 0.22, 0.03), (hertz * 9.2, 0.05, 0.01)]
    return ring(rng, modes, attack=0.002)


def chime(rng: Generator, hertz: float, decay: float) -> Wave:
    partials = [(1, 1), (2, 0.3), (3.01, 0.12), (4.17, 0.07), (5.43, 0.03)]
    modes = [(hertz * ratio, strength, decay / ratio**0.7) for ratio, strength in partials]
    return ring(rng, modes, detune=0.001, attack=0.0015)


def tune(rng: Generator, notes: list[Wave], beat: float) -> Wave:
    beat *= rng.uniform(0.92, 1.08)
    return mix((place * beat, note) for place, note in enumerate(notes))


def shuffle(rng: Generator) -> Wave:
    """A riffle that gathers speed, the halves pushed together, and two taps to square the deck."""
    falls = np.cumsum(np.linspace(0.016, 0.006, 46) * rng.uniform(0.6, 1.4, 46))
    swell = np.sin(np.linspace(0.4, 2.6, 46)) * rng.uniform(0.25, 0.6, 46)
    riffle = mix((at, force * snap(rng)) for at, force in zip(falls, swell, strict=True))
    end = falls[-1]
    return mix(
        [
            (0, riffle),
            (0, 0.1 * rub(rng, end + 0.05, 900, 5000, peak_at=0.7)),
            (end + 0.06, 0.3 * rub(rng, 0.17, 1200, 6500, peak_at=0.6)),
            (end + 0.26, 0.7 * pat(rng)),
            (end + 0.36, 0.5 * pat(rng)),
        ]
    )


def deal(rng: Generator) -> Wave:
    """A card drawn off the deck, flicked free, and landing."""
    draw = rng.uniform(0.055, 0.075)
    slide = 0.55 * rub(rng, draw + 0.03, 1700, 7500, peak_at=0.3)
    return mix([(0, slide), (0.4 * draw, 0.45 * snap(rng)), (draw + 0.012, 0.4 * pat(rng))])


def flip(rng: Generator) -> Wave:
    turn = rng.uniform(0.04, 0.055)
    swish = 0.2 * rub(rng, turn + 0.01, 1100, 5000, peak_at=0.75)
    return mix([(0, swish), (turn, snap(rng)), (turn + 0.006, 0.6 * pat(rng))])


def check(rng: Generator) -> Wave:
    return mix([(0, knuckle(rng)), (rng.uniform(0.115, 0.14), 0.8 * knuckle(rng))])


def chips(rng: Generator) -> Wave:
    """A few chips cut from a stack onto the felt."""
    drops = np.cumsum(rng.uniform(0.028, 0.06, rng.integers(3, 6))) - 0.02
    fallen = [(at, rng.uniform(0.5, 1) * falling_chip(rng)) for at in drops]
    return mix([(0, 0.22 * pat(rng)), *fallen])


def fold(rng: Generator) -> Wave:
    """Two cards skimming across the felt, one just behind the other."""
    first, second = (rub(rng, rng.uniform(0.15, 0.2), 900, 4200, peak_at=0.22) for _ in range(2))
    return mix([(0, first), (0.035, 0.7 * second), (0.02, 0.6 * pat(rng))])


def pot(rng: Generator) -> Wave:
    """A heap pushed across the felt, tumbling as it goes."""
    tumbles = [(at, rng.uniform(0.15, 0.7) * falling_chip(rng)) for at in 0.6 * rng.beta(2, 3, 24)]
    push = 0.14 * rub(rng, 0.6, 350, 2000, peak_at=0.35)
    return mix([(0, push), *tumbles, (0.58, 0.6 * falling_chip(rng))])


def your_turn(rng: Generator) -> Wave:
    return tune(rng, [marimba(rng, F4), marimba(rng, C5)], beat=0.1)


def win(rng: Generator) -> Wave:
    run = [chime(rng, hertz, 0.13) for hertz in (C5, F5, A5, C6)]
    chord = mix((0, 0.6 * chime(rng, hertz, 0.24)) for hertz in (F4, A5, F6))
    return tune(rng, [*run, chord], beat=0.075)


def right(rng: Generator) -> Wave:
    return tune(rng, [chime(rng, C6, 0.05), chime(rng, F6, 0.1)], beat=0.07)


def wrong(rng: Generator) -> Wave:
    """Two falling notes. Their octaves carry them on speakers that have no bass."""
    notes = [mix([(0, marimba(rng, low)), (0, 0.5 * marimba(rng, 2 * low))]) for low in (C4, A3)]
    return tune(rng, notes, beat=0.13)


def tick(rng: Generator) -> Wave:
    block = ring(rng, [(1650, 1, 0.006), (2700, 0.45, 0.004), (820, 0.3, 0.008)], detune=0.025)
    return mix([(0, block), (0, 0.15 * burst(rng, 0.0006, 2000, 8000))])


def hover(rng: Generator) -> Wave:
    """A fingernail on the edge of a card."""
    return ring(rng, [(1400, 1, 0.004), (2800, 0.25, 0.002)], detune=0.04, attack=0.001)


def press(rng: Generator) -> Wave:
    """A solid button going home."""
    body = ring(rng, [(330, 1, 0.012), (760, 0.7, 0.007), (1900, 0.35, 0.003)], detune=0.05)
    return mix([(0, body), (0, 0.2 * burst(rng, 0.001, 1500, 7000)), (0.03, 0.12 * clack(rng))])


def count(rng: Generator) -> Wave:
    """One coin through a counter."""
    return mix([(0, chime(rng, 2 * C6, 0.012)), (0, 0.3 * clack(rng))])


def heartbeat(rng: Generator) -> Wave:
    """Two thumps. Their overtones carry them on speakers that have no bass."""
    modes = [(58, 1, 0.045), (112, 0.7, 0.03), (175, 0.4, 0.02), (260, 0.15, 0.012)]
    first, second = (ring(rng, modes, detune=0.04, attack=0.005) for _ in range(2))
    return mix([(0, first), (0.19, 0.7 * second)])


def peel(rng: Generator) -> Wave:
    """A card bent slowly up from the felt, creaking as it goes."""
    creaks = [(at, rng.uniform(0.08, 0.25) * snap(rng)) for at in 0.7 * rng.beta(3, 2, 14)]
    return mix([(0, 0.3 * rub(rng, 0.75, 1400, 5500, peak_at=0.8)), *creaks])


def stamp(rng: Generator) -> Wave:
    desk = ring(rng, [(82, 1, 0.06), (150, 0.8, 0.04), (290, 0.6, 0.02)], detune=0.05)
    slap = burst(rng, 0.012, 300, 3200)
    return mix([(0, desk), (0, 0.4 * slap), (0.07, 0.15 * falling_chip(rng))])


def countdown(rng: Generator) -> Wave:
    return mix([(0, marimba(rng, C5)), (0, 0.5 * marimba(rng, C4)), (0, 0.3 * tick(rng))])


def purchase(rng: Generator) -> Wave:
    """A till: its key, its bell, and change in the drawer."""
    bell = mix((0, chime(rng, hertz, 0.16)) for hertz in (F6, 2 * C6))
    change = [(at, 0.35 * falling_chip(rng)) for at in rng.uniform(0.16, 0.36, 5)]
    return mix([(0, press(rng)), (0.08, bell), *change])


def combo(rng: Generator, hertz: float) -> Wave:
    return mix([(0, marimba(rng, hertz)), (0, 0.6 * chime(rng, 2 * hertz, 0.07))])


def beep(hertz: int) -> Wave:
    return faded(np.sin(2 * np.pi * hertz * times(0.15)), rise=0.006, fall=0.03)


# How each is made, how many takes there are, and its peak: what is heard most is quietest.
EFFECTS: dict[Sound, tuple[Callable[[Generator], Wave], int, float]] = {
    Sound.SHUFFLE: (shuffle, 3, 0.5),
    Sound.DEAL: (deal, 6, 0.36),
    Sound.FLIP: (flip, 4, 0.5),
    Sound.CHECK: (check, 4, 0.6),
    Sound.CHIPS: (chips, 6, 0.55),
    Sound.FOLD: (fold, 4, 0.26),
    Sound.POT: (pot, 3, 0.58),
    Sound.YOUR_TURN: (your_turn, 3, 0.3),
    Sound.WIN: (win, 2, 0.38),
    Sound.RIGHT: (right, 3, 0.3),
    Sound.WRONG: (wrong, 3, 0.36),
    Sound.TICK: (tick, 3, 0.3),
    Sound.HOVER: (hover, 4, 0.07),
    Sound.PRESS: (press, 4, 0.26),
    Sound.COUNT: (count, 4, 0.13),
    Sound.HEARTBEAT: (heartbeat, 2, 0.6),
    Sound.PEEL: (peel, 2, 0.3),
    Sound.STAMP: (stamp, 2, 0.66),
    Sound.COUNTDOWN: (countdown, 2, 0.36),
    Sound.PURCHASE: (purchase, 2, 0.42),
    Sound.ALL_IN: (STINGERS[Sound.ALL_IN], 2, 0.6),
    Sound.LOSS: (STINGERS[Sound.LOSS], 2, 0.3),
    Sound.BUST: (STINGERS[Sound.BUST], 2, 0.4),
    Sound.KNOCKOUT: (STINGERS[Sound.KNOCKOUT], 2, 0.6),
    Sound.WIN_BIG: (STINGERS[Sound.WIN_BIG], 2, 0.52),
    Sound.WIN_HUGE: (STINGERS[Sound.WIN_HUGE], 2, 0.62),
    Sound.WIN_RARE: (STINGERS[Sound.WIN_RARE], 2, 0.66),
    Sound.FANFARE: (STINGERS[Sound.FANFARE], 2, 0.66),
    Sound.STAR: (STINGERS[Sound.STAR], 2, 0.4),
    Sound.TROPHY: (STINGERS[Sound.TROPHY], 2, 0.52),
    Sound.GO: (STINGERS[Sound.GO], 2, 0.52),
    Sound.LIFE_LOST: (STINGERS[Sound.LIFE_LOST], 2, 0.48),
}


def save(sound: Sound, take: int, wave: Wave, peak: float) -> None:
    samples = np.round(wave / np.abs(wave).max() * peak * 32_767).astype("<i2")
    with wav_files.open(str(FOLDER / f"{sound.value}-{take}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def main() -> None:
    for old in FOLDER.glob("*.wav"):
        old.unlink()
    for sound, hertz in BEEP_HERTZ.items():
        save(sound, 1, beep(hertz), peak=0.22)
    for step, pitch in enumerate(COMBO_HERTZ, 1):
        rng = np.random.default_rng(Rng(0).child(Sound.COMBO.value, step).seed)
        save(Sound.COMBO, step, trimmed(in_room(rng, combo(rng, pitch))), peak=0.34)
    for sound, (make, takes, peak) in EFFECTS.items():
        for take in range(1, takes + 1):
            rng = np.random.default_rng(Rng(0).child(sound.value, take).seed)
            save(sound, take, trimmed(in_room(rng, make(rng))), peak)


if __name__ == "__main__":
    main()

"""The music. It is streamed a quarter of a second at a time, so that it takes little memory.

SDL streams only one file at once, which would allow neither a second layer nor a cross-fade.
"""

import threading
from collections import deque
from contextlib import suppress
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.paths import ASSETS

FOLDER = ASSETS / "music"
MENU_MUSIC = "menu"
RATE = 44_100
BLOCK_SECONDS = 0.25
BLOCK = round(RATE * BLOCK_SECONDS)

# Seconds for the whole way between silent and full.
_CROSS_FADE, _SWELL_UP, _SWELL_DOWN, _DUCK, _UNDUCK = 1.25, 1.5, 3.0, 0.25, 2.0
_DUCKED = 0.35

Samples: TypeAlias = NDArray[np.float32]  # frames by channels


class Fader:
    """A level from 0 to 1 that moves smoothly, a block at a time."""

    def __init__(self, rise: float, fall: float, level: float = 0) -> None:
        self.level = level
        self._up, self._down = BLOCK_SECONDS / rise, BLOCK_SECONDS / fall

    def towards(self, target: float) -> Samples:
        before = self.level
        self.level = min(max(target, before - self._down), before + self._up)
        frames = 1 if self.level == before else BLOCK
        return np.linspace(before, self.level, frames, dtype=np.float32)[:, None]


class Track:
    """One room's endless music. Both layers are always read, so they cannot fall out of step."""

    def __init__(self, name: str) -> None:
        from soundfile import SoundFile  # it would slow the first frame

        self._layers = [SoundFile(FOLDER / f"{name}{layer}.ogg") for layer in ("", "-swell")]
        self.fader = Fader(_CROSS_FADE, _CROSS_FADE)

    def read(self) -> list[Samples]:
        """The band's next block, and the big-pot layer's."""
        blocks = []
        for file in self._layers:
            block = np.zeros((BLOCK, file.channels), np.float32)  # what is damaged stays silent
            filled = len(file.read(out=block))
            if filled < BLOCK:
                file.seek(0)
                file.read(out=block[filled:])
            blocks.append(block)
        return blocks


class Soundtrack:
    """What should be heard, which any thread may set, and the mixing of it."""

    def __init__(self) -> None:
        self.name = ""
        self.swell = 0.0
        self.is_resting = False  # it fades out, and keeps its place
        self.duck_for = 0.0  # seconds more to make way for a stinger
        self._tracks: dict[str, Track] = {}
        self._swell = Fader(_SWELL_UP, _SWELL_DOWN)
        self._duck = Fader(_UNDUCK, _DUCK, level=1)

    def next_block(self) -> Samples | None:
        """None while there is nothing to hear."""
        wanted = self.name
        heard = "" if self.is_resting else wanted
        if heard and heard not in self._tracks:
            self._tracks[heard] = Track(heard)
        self._tracks = {n: t for n, t in self._tracks.items() if n == wanted or t.fader.level}
        sounding = {n: t for n, t in self._tracks.items() if n == heard or t.fader.level}
        if not sounding:
            return None
        swell = self._swell.towards(self.swell)
        mixed = np.zeros((BLOCK, 2), np.float32)
        for name, track in sounding.items():
            band, layer = track.read()
            gain = np.sin(track.fader.towards(name == heard) * np.float32(np.pi / 2))  # equal power
            mixed += gain * (band + swell * layer)
        mixed *= self._duck.towards(_DUCKED if self.duck_for > 0 else 1)
        self.duck_for = max(0, self.duck_for - BLOCK_SECONDS)
        return mixed


class MusicPlayer:
    """A thread that keeps one channel fed, so that a slow frame leaves no gap."""

    def __init__(self, soundtrack: Soundtrack, channel: pygame.Channel, volume: float) -> None:
        self._soundtrack, self._channel, self._volume = soundtrack, channel, volume
        self._latest: deque[pygame.Sound] = deque(maxlen=2)  # one playing, and one queued
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._feed, name="music", daemon=True)
        self._thread.start()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for block in self._latest.copy():
            block.set_volume(volume)

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        self.set_volume(0)

    def _feed(self) -> None:
        while not self._stopped.wait(BLOCK_SECONDS / 3):
            # A damaged file is silent. The self-test is what reports it.
            with suppress(RuntimeError):
                while self._channel.get_queue() is None and self._queue_block():
                    pass

    def _queue_block(self) -> bool:
        if self._stopped.is_set() or (samples := self._soundtrack.next_block()) is None:
            return False
        block = pygame.Sound(buffer=(samples * 32_767).astype(np.int16).tobytes())
        self._latest.append(block)
        block.set_volume(self._volume)
        self._channel.queue(block)
        return True

"""Sound effects and the two betting beeps. Without a sound device, all of it is silent."""

import random
from contextlib import suppress
from enum import Enum

import pygame

from game.paths import ASSETS

FOLDER = ASSETS / "sounds"

_CHANNELS = 16


class Sound(Enum):
    """Each has one or more takes, in files named like `deal-1.wav`."""

    SHUFFLE = "shuffle"
    DEAL = "deal"
    FLIP = "flip"
    CHECK = "check"
    CHIPS = "chips"
    FOLD = "fold"
    POT = "pot"
    YOUR_TURN = "your-turn"
    WIN = "win"
    RIGHT = "right"
    WRONG = "wrong"
    TICK = "tick"
    HOVER = "hover"
    PRESS = "press"
    COUNT = "count"
    ALL_IN = "all-in"
    HEARTBEAT = "heartbeat"
    PEEL = "peel"
    LOSS = "loss"
    BUST = "bust"
    KNOCKOUT = "knockout"
    STAMP = "stamp"
    WIN_BIG = "win-big"
    WIN_HUGE = "win-huge"
    WIN_RARE = "win-rare"
    FANFARE = "fanfare"
    STAR = "star"
    TROPHY = "trophy"
    COUNTDOWN = "countdown"
    GO = "go"
    LIFE_LOST = "life-lost"
    PURCHASE = "purchase"
    COMBO = "combo"  # its takes are the steps of a rising scale
    OPEN_BEEP = "open-beep"
    RAISE_BEEP = "raise-beep"

    @property
    def is_beep(self) -> bool:
        return self in (Sound.OPEN_BEEP, Sound.RAISE_BEEP)


class Audio:
    def __init__(self) -> None:
        self._takes: dict[Sound, list[pygame.Sound]] = {}
        self._effects_volume = self._beep_volume = 1.0
        self.swell_share = 0.0
        self._beep_channel: pygame.Channel | None = None
        with suppress(pygame.error):
            pygame.mixer.init(44_100, -16, 2, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            # Beeps have one channel to themselves, so that each cuts off the last.
            pygame.mixer.set_reserved(1)
            self._beep_channel = pygame.Channel(0)

    def set_volumes(self, master: float, effects: float, beeps: float, muted: bool) -> None:
        """Each volume is from 0 to 1. Muting also stops whatever is sounding."""
        self._effects_volume = 0 if muted else master * effects
        self._beep_volume = 0 if muted else master * beeps
        if muted and self._beep_channel:
            pygame.mixer.stop()

    def play(self, sound: Sound) -> None:
        volume = self._beep_volume if sound.is_beep else self._effects_volume
        if not (self._beep_channel and volume):
            return
        take = self._next_take(sound)
        take.set_volume(volume)
        if sound.is_beep:
            self._beep_channel.play(take)
        elif self._is_uncrowded(sound):
            take.play()

    def play_combo(self, step: int) -> None:
        """A note that rises with each step from 1, as far as the top of its scale."""
        if self._beep_channel and self._effects_volume:
            notes = load_takes(Sound.COMBO)
            note = notes[min(max(step, 1), len(notes)) - 1]
            note.set_volume(self._effects_volume)
            note.play()

    def swell(self, share: float) -> None:
        """Bring in the music's big-pot layer, from 0 to 1."""
        self.swell_share = min(max(share, 0), 1)

    def _next_take(self, sound: Sound) -> pygame.Sound:
        """Any take but the one heard last, which is kept at the end of the list."""
        if sound not in self._takes:
            self._takes[sound] = load_takes(sound)
        takes = self._takes[sound]
        takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
        return takes[-1]

    def _is_uncrowded(self, sound: Sound) -> bool:
        """At a quick pace many cards or bets land together, and their sum would be a roar."""
        most = 1 if sound in (Sound.HOVER, Sound.COUNT) else 4
        return sum(take.get_num_channels() for take in self._takes[sound]) < most


def load_takes(sound: Sound) -> list[pygame.Sound]:
    return [pygame.Sound(path) for path in sorted(FOLDER.glob(f"{sound.value}-?.wav"))]

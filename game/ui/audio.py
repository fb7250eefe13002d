"""Sound effects, the two betting beeps and the music. Without a sound device, all are silent."""

import random
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path

import pygame
from cachetools import LRUCache

from game.paths import ASSETS
from game.ui.music import RATE, MusicPlayer, Soundtrack

FOLDER = ASSETS / "sounds"
RETRY_SECONDS = 10  # between looks for a sound device that was missing

_CHANNELS = 16
_BEEP_CHANNEL, _MUSIC_CHANNEL = 0, 1  # with a channel of their own, each beep cuts off the last
_SECONDS_KEPT = 30  # of effects in memory; the rare long ones are loaded again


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


# They are in a key of their own, so the music makes way.
_STINGERS = {
    *(Sound.BUST, Sound.KNOCKOUT, Sound.TROPHY, Sound.FANFARE),
    *(Sound.WIN_BIG, Sound.WIN_HUGE, Sound.WIN_RARE),
}


@dataclass(frozen=True, slots=True)
class Volumes:
    """Each is from 0 to 1."""

    music: float = 1
    effects: float = 1
    beeps: float = 1


class Audio:
    def __init__(self) -> None:
        self.soundtrack = Soundtrack()
        self.has_device = False
        self._volumes = Volumes()
        self._loaded = LRUCache[Path, pygame.Sound](_SECONDS_KEPT, pygame.Sound.get_length)
        self._last_take: dict[Sound, Path] = {}
        self._player: MusicPlayer | None = None
        self._wants_music = False
        self._since_tried = 0.0
        self._open_device()

    def start_music(self) -> None:
        """Only a real window's loop does, once its first frame is up."""
        self._wants_music = True

    def update(self, seconds: float, music: str, *, has_focus: bool) -> None:
        self.soundtrack.name = music
        self.soundtrack.is_resting = not (has_focus and self._volumes.music)
        self._since_tried += seconds
        if not self.has_device and has_focus and self._since_tried >= RETRY_SECONDS:
            self._open_device()
        if self.has_device and self._wants_music and not self._player:
            channel = pygame.Channel(_MUSIC_CHANNEL)
            self._player = MusicPlayer(self.soundtrack, channel, self._volumes.music)

    def close(self) -> None:
        if self._player:
            self._player.stop()
        self._player, self._wants_music = None, False

    def set_volumes(self, volumes: Volumes) -> None:
        """Silence also stops whatever is sounding."""
        self._volumes = volumes
        if self._player:
            self._player.set_volume(volumes.music)
        if self.has_device and volumes == Volumes(0, 0, 0):
            pygame.mixer.stop()

    def play(self, sound: Sound) -> None:
        volume = self._volumes.beeps if sound.is_beep else self._volumes.effects
        if not (self.has_device and volume) or self._is_crowded(sound):
            return
        take = self._next_take(sound, volume)
        if sound.is_beep:
            pygame.Channel(_BEEP_CHANNEL).play(take)
        else:
            take.play()
        if sound in _STINGERS:
            self.soundtrack.duck_for = take.get_length()

    def play_combo(self, step: int) -> None:
        """A note that rises with each step from 1, as far as the top of its scale."""
        if self.has_device and self._volumes.effects:
            scale = takes_of(Sound.COMBO)
            self._load(scale[min(max(step, 1), len(scale)) - 1], self._volumes.effects).play()

    def swell(self, share: float) -> None:
        """Bring in the music's big-pot layer, from 0 to 1. A change of scene takes it out."""
        self.soundtrack.swell = min(max(share, 0), 1)

    def _open_device(self) -> None:
        self._since_tried = 0
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(_MUSIC_CHANNEL + 1)
            self.has_device = True

    def _next_take(self, sound: Sound, volume: float) -> pygame.Sound:
        """Any take but the one heard last."""
        others = [take for take in takes_of(sound) if take != self._last_take.get(sound)]
        self._last_take[sound] = random.choice(others or takes_of(sound))
        return self._load(self._last_take[sound], volume)

    def _load(self, path: Path, volume: float) -> pygame.Sound:
        if path not in self._loaded:
            self._loaded[path] = pygame.Sound(path)
        self._loaded[path].set_volume(volume)
        return self._loaded[path]

    def _is_crowded(self, sound: Sound) -> bool:
        """At a quick pace many cards or bets land together, and their sum would be a roar."""
        loaded = (self._loaded[take] for take in takes_of(sound) if take in self._loaded)
        most = 2 if sound in (Sound.HOVER, Sound.COUNT) else 4
        return sum(take.get_num_channels() for take in loaded) >= most


@cache
def takes_of(sound: Sound) -> list[Path]:
    return sorted(FOLDER.glob(f"{sound.value}-?.wav"))

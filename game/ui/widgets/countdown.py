"""Three, two, one, go."""

import pygame

from game.ui.art.showbiz import GILT, gilded
from game.ui.audio import Audio, Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, progress
from game.ui.drawing.sprite_cache import remembered
from game.ui.drawing.text import Face

_CALLS = ("3", "2", "1", "Go!")
_BEAT = 0.6  # seconds for each
START_SECONDS = _BEAT * len(_CALLS)

_DISC, _LETTERS = 200, 120
_LIGHTS = theme.Tone.RED, theme.Tone.RED, theme.Tone.RED, theme.Tone.GREEN
_lettering = remembered(gilded)


class StartCountdown:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._elapsed = 0.0
        self._called = 0

    @property
    def is_over(self) -> bool:
        return self._elapsed >= START_SECONDS

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        if self._beat >= self._called:
            self._called = self._beat + 1
            self._audio.play(Sound.GO if self._called == len(_CALLS) else Sound.COUNTDOWN)

    def draw(self, canvas: Canvas, box: Box) -> None:
        call, disc = _CALLS[self._beat], box.centred(_DISC, _DISC)
        canvas.glow(disc, theme.PALE_GOLD, _DISC, blur=30)
        fill = _LIGHTS[self._beat].value.fill
        canvas.plate(disc, fill, _DISC, border=theme.BRASS, border_width=7)
        canvas.plate(disc.inset(14), None, _DISC, border=theme.faded(theme.CREAM, 0.5))
        size = _LETTERS if call.isdigit() else 0.75 * _LETTERS
        sprite = _lettering(call, Face.LOGO, canvas.px(size), GILT, canvas.px(5))
        landed = ease_out(progress(self._elapsed, self._beat * _BEAT, 0.25))
        if landed < 1 and not canvas.display.reduce_motion:
            sprite = pygame.transform.smoothscale_by(sprite, 2.2 - 1.2 * landed)
        canvas.blit(sprite, disc.center, 0.3 + 0.7 * landed)
        canvas.texts.append(call)

    @property
    def _beat(self) -> int:
        return min(int(self._elapsed / _BEAT), len(_CALLS) - 1)

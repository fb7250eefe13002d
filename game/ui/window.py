"""The window as the desktop sees it: its size and place, full screen, and the input method."""

from contextlib import suppress
from pathlib import Path

import msgspec
import pygame

from game.files import KB, BadInput, read_text, write_bytes
from game.paths import user_folder
from game.ui import sdl
from game.ui.drawing.box import DESIGN_SIZE

_TITLE_BAR = 40  # the most that a desktop adds above a window
_LEAST_SIZE = DESIGN_SIZE[0] * 3 // 4, DESIGN_SIZE[1] * 3 // 4


class Placement(msgspec.Struct, frozen=True):
    """In the desktop's points, which on a dense screen are larger than pixels."""

    rect: tuple[int, int, int, int]  # while it is neither maximised nor full screen
    maximised: bool = False
    version: int = 1


def first_rect(desktop: tuple[int, int], usable: pygame.Rect) -> pygame.Rect:
    """The design size: a larger step of it on a large desktop, and less if it would not fit."""
    (across, down), room = DESIGN_SIZE, _below_title_bar(usable)
    step = max(1, int(3 * min(desktop[0] / across, desktop[1] / down)) / 4)
    scale = min(step, room.w / across, room.h / down)
    return pygame.Rect(0, 0, round(across * scale), round(down * scale)).move_to(center=room.center)


def back_in_sight(rect: pygame.Rect, usable: list[pygame.Rect]) -> pygame.Rect | None:
    """Wholly on the screen that holds its middle. None if that screen has gone."""
    screen = next((area for area in usable if area.collidepoint(rect.center)), None)
    if screen is None or min(rect.size) <= 0:
        return None
    room = _below_title_bar(screen)
    return rect.move_to(size=(min(rect.w, room.w), min(rect.h, room.h))).clamp(room)


def _below_title_bar(area: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(area.x, area.y + _TITLE_BAR, area.w, area.h - _TITLE_BAR)


def _file() -> Path:
    return user_folder() / "window.json"


def _opening_placement() -> Placement:
    """As it was left. A file that cannot be used holds nothing worth a message."""
    usable = sdl.usable_areas()
    with suppress(BadInput, msgspec.MsgspecError, TypeError, OverflowError):
        left = msgspec.json.decode(read_text(_file(), KB), type=Placement)
        if rect := back_in_sight(pygame.Rect(left.rect), usable):
            return Placement((rect.x, rect.y, rect.w, rect.h), left.maximised)
    rect = first_rect(sdl.desktop_sizes()[0], usable[0])
    return Placement((rect.x, rect.y, rect.w, rect.h))


class DesktopWindow(pygame.Window):
    def __init__(self, size: tuple[int, int] | None) -> None:
        """With no size, it opens where it was left, and remembers where it is put."""
        placement = Placement((0, 0, *size)) if size else _opening_placement()
        rect = pygame.Rect(placement.rect)
        super().__init__(
            "Brass Button", rect.size, rect.topleft, resizable=True, allow_high_dpi=True
        )
        self.minimum_size = _LEAST_SIZE
        self._placement = self._opened_at = placement
        self._remembers = size is None
        self._asked_for_full_screen = False
        self._typing_in: pygame.Rect | None = None
        if self._remembers:
            self.position = rect.topleft  # X11 put the frame's corner there, and not the picture's
        if placement.maximised:
            self.maximize()
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

    @property
    def pixels_to_a_point(self) -> float:
        return self.get_surface().width / self.size[0]

    @property
    def is_full_screen(self) -> bool:
        """By its size, as SDL is not told when the desktop does it. A notch takes some height."""
        width, height = self.size
        return any(
            abs(width - across) <= 1 and (abs(height - down) <= 1 or self._asked_for_full_screen)
            for across, down in sdl.desktop_sizes()
        )

    def fill_screen(self, wanted: bool) -> None:
        if self.is_full_screen != self._asked_for_full_screen:  # SDL must first catch up
            self._ask_for_full_screen(self.is_full_screen)
        if self._asked_for_full_screen:  # this only tells SDL what to come back to
            self.size, self.position = self._placement.rect[2:], self._placement.rect[:2]
        self._ask_for_full_screen(wanted)
        if self._placement.maximised and not wanted:
            self.maximize()

    def note_placement(self) -> None:
        """It has been moved or resized."""
        if sdl.is_maximised(self):
            self._placement = Placement(self._placement.rect, maximised=True)
        elif not (self.is_full_screen or self._asked_for_full_screen):
            self._placement = Placement((*self.position, *self.size))

    def type_in(self, pixels: pygame.Rect | None) -> None:
        """An input method swallows keys, so it is on only in a field, and shows its list there."""
        if pixels == self._typing_in:
            return
        self._typing_in = pixels
        if pixels is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(n / self.pixels_to_a_point) for n in pixels])
            pygame.key.start_text_input()

    def close(self) -> None:
        if self._remembers and self._placement != self._opened_at:
            with suppress(BadInput):
                write_bytes(_file(), msgspec.json.encode(self._placement))
        self.destroy()

    def _ask_for_full_screen(self, wanted: bool) -> None:
        self._asked_for_full_screen = wanted
        if wanted:
            self.set_fullscreen(desktop=True)
        else:
            self.set_windowed()

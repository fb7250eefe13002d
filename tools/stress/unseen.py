"""The whole program in this process, with no screen or speakers, on a clock that its user moves."""

import os
import tempfile
import traceback
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import pygame

from game.career.goals import award_star
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.career.state import StopRecord
from game.jobs import Progress
from game.storage.database import Database
from game.storage.keys import as_changes
from game.storage.settings import SettingsFile, defaults
from game.study.history.importing import import_files
from game.ui.app import App
from game.ui.drawing.box import DESIGN_SIZE
from game.ui.gamepad import AXES, BUTTONS, Pad
from game.ui.scenes.menu import Menu
from tests.formats.sites.site_hands import BY_SITE
from tools.driver import ROOT

USED_FOLDERS = sorted((ROOT / "tests" / "storage" / "homes").iterdir())
_SAVINGS = 100_000


@contextmanager
def scratch_home() -> Iterator[Path]:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    unseen["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or being told to stop would only close one window
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,  # the coach may be writing
        mock.patch.dict(os.environ, unseen, BRASSBUTTON_HOME=home),
    ):
        yield Path(home)


def write_site_hands(folder: Path) -> list[Path]:
    files = {folder / f"{site}.txt": text for site, text in BY_SITE.items()}
    for file, text in files.items():
        file.write_text(text, encoding="utf-8")
    return list(files)


def make_a_veteran(home: Path) -> None:
    """Every room is open, with money for the shop. Hands are imported, and keys are moved."""
    with closing(Database()) as database:
        slot = CareerSlot(database, 1)
        slot.start("Vera", seed=1)
        with slot.changing() as (career, _):
            for stop in road().stops:
                career.stops.setdefault(stop.id, StopRecord())
                award_star(career, stop, Star.SKILL)
            career.bankroll += _SAVINGS
            career.accounts.prizes += _SAVINGS
        import_files(database, write_site_hands(home), Progress())
    shipped = defaults().keys.by_job()
    keys = list(shipped.values())
    SettingsFile().save(as_changes(dict(zip(shipped, keys[1:] + keys[:1], strict=True))))


def place_of(error: BaseException) -> str:
    """What tells one fault from another."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {place.name}, line {place.lineno}"


class UnseenWindow:
    def __init__(self, size: tuple[int, int] = DESIGN_SIZE) -> None:
        self._time = 0.0
        self.app = App(size, clock=lambda: self._time)
        self.app.push(Menu(self.app))
        self.app.step()

    def frame(self, events: Iterable[pygame.Event] = (), seconds: float = 1 / 60) -> None:
        self._time += seconds
        pygame.event.get()  # as the real loop does; what pygame_gui posts would pile up
        self.app.step(events)


def keystroke(code: int, typed: str = "", modifiers: int = 0) -> Iterator[pygame.Event]:
    yield pygame.Event(pygame.KEYDOWN, key=code, mod=modifiers, unicode=typed)
    if typed:
        yield pygame.Event(pygame.TEXTINPUT, text=typed)
    yield pygame.Event(pygame.KEYUP, key=code, mod=0)


def pad_event(button: Pad, *, is_down: bool) -> pygame.Event:
    """As SDL reports it: a trigger or the right stick is an axis."""
    for code, each in BUTTONS.items():
        if each is button:
            kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
            return pygame.Event(kind, instance_id=0, button=code)
    ((axis, ends),) = (each for each in AXES.items() if button in each[1])
    value = is_down * (32767 if button is ends[1] else -32767)
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def push(*buttons: Pad) -> Iterator[pygame.Event]:
    for button in buttons:
        yield from (pad_event(button, is_down=is_down) for is_down in (True, False))

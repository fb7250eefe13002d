"""Opening the window, and the loop that steps it: sixty times a second, or seldom when idle."""

import ctypes
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame

from game.engine.warmup import Warmup
from game.files import MB, BadInput
from game.jobs import Job, Progress
from game.storage.crash_log import CRASHED, logging_to_file, report_crash
from game.storage.database import Database
from game.storage.mistakes import MistakeLog
from game.ui import NoDisplay, routes
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.scene import Scene
from game.ui.scenes.menu import Menu
from game.ui.shell.probe import PROBE_VARIABLE, Probe

FRAMES_A_SECOND = 60
FADE = 0.07  # seconds from one screen to the next
WORKER_SLICE = (
    0.001  # seconds that a worker may hold Python while a frame waits; Windows allows no less
)
GLANCE_MS, GLANCES_A_STEP = 25, 4


_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")  # what SDL falls back on, without a word
_PROBLEMS_SHOWN = 6
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h


def launch(first: Callable[[App], Scene | None] | None = None) -> None:
    """Run the window until it closes. Over the menu, `first` makes a scene or opens its own."""
    _require_display()
    keep_memory_compact()
    gc.freeze()  # what has been imported is here for good, and need never be searched
    try:
        with logging_to_file():
            _open(first)
    except BadInput:
        raise
    except Exception as error:
        _show_crash(report_crash(error))
        sys.exit(CRASHED)


def keep_memory_compact() -> None:
    """Left alone, glibc keeps a heap for each worker, and holds on to large freed blocks.

    A sprite's working must stay in the heap, though: fresh pages cost more than the drawing does.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, MB)
        mallopt(_M_TRIM_THRESHOLD, 8 * MB)


def _open(first: Callable[[App], Scene | None] | None) -> None:
    app = App(size=None)
    app.push(Menu(app, is_starting=True))
    if first and (scene := first(app)):
        app.push(scene)
    if problems := app.settings_file.problems:
        app.push(_settings_report(app, problems))
    run(app)


def _show_crash(message: str) -> None:
    """Whoever double-clicked has no terminal to read it in."""
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return
    try:
        app = App(size=None)
        app.push(Dialog(app, "Something went wrong", message, Answer("Quit", default=True)))
        run(app)
    except Exception:  # the fault is in the window itself, so the system must say it
        pygame.display.message_box("Brass Button", message, message_type="error")


def _require_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver, asked = pygame.display.get_driver(), os.environ.get("SDL_VIDEODRIVER", "")
    if driver in _UNSEEN_DRIVERS and driver not in asked.lower():
        raise NoDisplay


def _settings_report(app: App, problems: list[BadInput]) -> Dialog:
    lines = [f"{each.key or 'The file'}: {each.cause}" for each in problems[:_PROBLEMS_SHOWN]]
    if len(problems) > _PROBLEMS_SHOWN:
        lines.append(f"and {len(problems) - _PROBLEMS_SHOWN} more")
    lines += ["", f"The defaults stand in. The file is as you left it: {app.settings_file.path}"]
    return Dialog(app, "Some settings could not be used", "\n".join(lines))


def run(app: App) -> None:
    """Until the last scene closes. Work behind the window begins once the first frame is up."""
    sys.setswitchinterval(WORKER_SLICE)
    pace = pygame.Clock()
    watched = os.environ.get(PROBE_VARIABLE)
    step = Probe(app, Path(watched)).step if watched else app.step
    stopped = threading.Event()  # by the system, which waits for no answer to a question
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    try:
        step([])
        app.audio.start_music()
        app.controls.gamepads.start()
        app.fade_seconds, app.is_live = FADE, True
        Job(lambda _progress: routes.preload())
        Job(lambda _progress: app.database.back_up())
        app.warmup = Warmup()
        regrading = Job(partial(_regrade, app.database, app.warmup))
        while app.scenes and not stopped.is_set():
            step(_glance() if app.is_idle else _next_frame(pace))
            app.reviewer.update(may_work=app.warmup.job.done and app.settings.play.coach != "off")
        regrading.cancel()
    finally:
        app.close()
    with closing(app.database):
        app.database.back_up()  # if there was nothing to copy at the start, or no room


def _regrade(database: Database, warmup: Warmup, progress: Progress) -> None:
    """Hands that an earlier version's coach went over are graded again, once play is ready."""
    log = MistakeLog(database)
    if log.hands_outdated():
        warmup.job.result()
        from game.study.coach.review import regrade  # slow to import

        regrade(log, progress)


def _next_frame(pace: pygame.Clock) -> list[pygame.Event]:
    pace.tick(FRAMES_A_SECOND)
    return pygame.event.get()


def _glance() -> list[pygame.Event]:
    """Look for input a few times, resting in between."""
    for _ in range(GLANCES_A_STEP):
        pygame.time.wait(GLANCE_MS)
        if events := pygame.event.get():
            break
    return events

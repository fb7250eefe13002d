"""One user's share of the inputs, over several starts of the program."""

import faulthandler
import gc
import shutil
import time
import weakref
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from game import paths
from game.engine.warmup import Warmup
from game.session.practice import sample_hand
from game.storage.settings import SettingsFile
from game.ui.app import App
from game.ui.drawing import sprite_cache
from tools.stress.monkey import places
from tools.stress.monkey.findings import Findings
from tools.stress.monkey.gestures import SMALLEST, Gestures
from tools.stress.monkey.visitor import Visitor
from tools.stress.monkey.workers import Lockstep, Workers
from tools.stress.unseen import (
    USED_FOLDERS,
    UnseenWindow,
    make_a_veteran,
    scratch_home,
    write_site_hands,
)

INPUTS_A_ROUND = 25_000
INPUTS_A_SCENE, INPUTS_A_TABLE = 250, 800  # in one visit
VISITS_A_START = 15
FREE_EVERY = 5  # rounds whose seed is a multiple of this let their threads race
MOST_FAULTS = 10  # then the round is given up
PATIENCE_SECONDS = 900


def prepare_process() -> None:
    """Load everything, and hide it from the garbage collector, as the program does."""
    places.scene_kinds()
    Warmup().job.result()
    gc.set_threshold(20_000)


def watched_round(inputs: int, seed: int, only: Sequence[str] = ()) -> Findings:
    """A crash in compiled code, or a hang, ends the process with every thread's traceback."""
    faulthandler.enable()
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    began = time.process_time()
    findings = play_round(inputs, seed, only)
    findings.seconds = time.process_time() - began
    faulthandler.cancel_dump_traceback_later()
    return findings


def play_round(inputs: int, seed: int, only: Sequence[str] = ()) -> Findings:
    """Seeds take turns to begin with an empty folder, an old release's, and a veteran's."""
    rng, findings, is_free = Random(seed), Findings(), seed % FREE_EVERY == 0
    findings.scenes.update(dict.fromkeys(places.scene_kinds(), 0))  # so that a miss shows
    workers = Workers() if is_free else Lockstep(seed)
    with scratch_home() as home, _sprites_kept(), workers.in_charge():
        if seed % 2 == 0:
            shutil.copytree(rng.choice(USED_FOLDERS), home, dirs_exist_ok=True)
            SettingsFile().save({"display.full_screen": False})
        if seed % 4 == 3:
            make_a_veteran(home)
        gestures = partial(Gestures, rng=rng, used=Counter(), files=_files_to_drop(home))
        lives, apps = MOST_FAULTS, []
        while lives and findings.scenes.total() < inputs:
            try:
                apps.append(_one_start(inputs, gestures, workers, rng, findings, only))
                workers.raise_any_fault()
                if findings.scenes.total() == inputs:
                    _check_all_are_freed(apps)
            except Exception as error:
                verb, given = "may repeat" if is_free else "repeats", findings.scenes.total()
                findings.note(error, f"After {given:,} inputs; --seed {seed} {verb} it.")
                lives -= 1
    return findings


def _one_start(
    inputs: int,
    gestures: Callable[[App], Gestures],
    workers: Workers,
    rng: Random,
    findings: Findings,
    only: Sequence[str],
) -> weakref.ref[App]:
    window = UnseenWindow(SMALLEST)
    with closing(window.app) as app:
        try:
            visitor = Visitor(window, gestures(app), workers, rng, findings)
            for _ in range(VISITS_A_START):
                if app.scenes and (left := inputs - findings.scenes.total()):
                    place, stay = _next_place(rng, findings, only)
                    visitor.visit(place, min(stay, left))
        finally:
            findings.frames += app.frames
            workers.stop_all()
    return weakref.ref(app)


def _check_all_are_freed(apps: list[weakref.ref[App]]) -> None:
    """Every scene holds the app, so this finds any that a cache or a job has kept."""
    gc.collect()
    assert not any(app() for app in apps), "a leak: a scene has outlived its window"


def _next_place(rng: Random, findings: Findings, only: Sequence[str]) -> tuple[places.Place, int]:
    """The table or scene that has had the fewest inputs, and how many to give it."""
    if not only and rng.random() < 0.17:
        ways, counts, stay = places.tables_to_visit(), findings.tables, INPUTS_A_TABLE
    else:
        ways, counts, stay = places.scenes_to_visit(), findings.scenes, INPUTS_A_SCENE
    return ways[min(only or ways, key=lambda name: counts[name] + stay * rng.random())], stay


@contextmanager
def _sprites_kept() -> Iterator[None]:
    """As for a vast screen. Making them again would take most of the time; the soak tries that."""
    sprite_cache.fit_to_screen((12_000, 6_000))
    with mock.patch.object(sprite_cache, "fit_to_screen", lambda _size: None):
        yield


def _files_to_drop(home: Path) -> list[Path]:
    """Good and bad, and in the user's folder, where it does not matter what becomes of them."""
    folder = shutil.copytree(paths.CONFIG / "bots", home / "desktop")
    hand = sample_hand().phh
    (folder / "hand.phh").write_text(hand, encoding="utf-8")
    (folder / "torn.phh").write_text(hand[:200], encoding="utf-8")
    (folder / "typo.ohf").write_text("##f$preflop##\nWHEN Hand$AA Rase FORCE\n")
    (folder / "picture.png").write_bytes(bytes(range(256)))
    write_site_hands(folder)
    return [*sorted(folder.iterdir()), folder, folder / "gone.ohf"]

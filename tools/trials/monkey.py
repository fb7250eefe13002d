"""Random keys, clicks, drags and resizes, across every scene.

It fails on an exception, on chips that do not balance, on a table that stalls, and on a screen from
which the menu cannot be reached. Opponents think on threads, so a seed repeats only roughly.
"""

import argparse
import itertools
import string
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import pygame

from game.ui.keys import NAMES
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.play.flow import Phase
from game.ui.scenes.play.scene import TableScene
from tools.trials.unseen import UnseenWindow, keystroke, scratch_home

INPUTS_A_FRAME = 40
INPUTS_A_VISIT = 500  # then it must find its way back to the menu
VISITS_A_START = 6
INPUTS_A_USER = 30_000  # then it starts again with an empty folder
PATIENCE_SECONDS = 120

SIZES = [(1280, 720), (960, 540), (1366, 768), (1024, 768), (720, 1280), (1920, 1080)]
LETTERS = string.ascii_lowercase + string.digits + "-+=., "
PHRASES = ["<b>x", "%s", "'; --", "🂡😀", "Жора", "\u200b", "9999999", "0", "-1", "AhKd", "22+,AKs"]
WAYS_OUT = ("Leave", "Menu", "End", "Back", "Close")


@dataclass
class Findings:
    inputs: Counter[str] = field(default_factory=Counter)  # by the scene that got them
    faults: dict[str, str] = field(default_factory=dict)  # one traceback for each place

    def note(self, error: Exception) -> None:
        place = traceback.extract_tb(error.__traceback__)[-1]
        key = f"{type(error).__name__} in {place.name}, line {place.lineno}"
        if key not in self.faults:
            self.faults[key] = "".join(traceback.format_exception(error))
            print(self.faults[key], file=sys.stderr, flush=True)


class Monkey:
    def __init__(self, rng: Random, findings: Findings) -> None:
        self._rng, self._findings = rng, findings
        self._window = UnseenWindow()
        self._app = self._window.app

    def visit(self, inputs: int) -> None:
        """Until so many inputs have been given in all, or it has quit."""
        while self._app.scenes and (left := inputs - self._findings.inputs.total()) > 0:
            burst = self._burst(min(left, self._rng.randint(1, 2 * INPUTS_A_FRAME)))
            self._window.frame(burst, self._rng.choice([0.016, 0.25, 0.25]))
            for scene in self._app.scenes:
                if isinstance(scene, TableScene):
                    assert scene.sitting.room.chips_balance, "the chips do not balance"
            if self._app.scenes and self._rng.random() < 0.3:
                self._let_the_table_catch_up()
        self._find_the_menu()

    def close(self) -> None:
        self._app.close()

    def _burst(self, count: int) -> Iterator[pygame.Event]:
        """Made as they are taken, so that each is aimed at the screen as it then is."""
        kinds = self._use_a_control, self._key, self._click, self._drag, self._phrase, self._other
        for give in self._rng.choices(kinds, weights=[30, 35, 20, 8, 3, 4], k=count):
            if self._app.scenes:
                inputs, scene = self._findings.inputs, type(self._app.scene).__name__
                inputs[scene] += 1
                # The more of its time a scene has had, the sooner it leaves; a table can have more.
                share = inputs[scene] / (inputs.total() + INPUTS_A_VISIT)
                is_bored = scene not in ("Menu", "TableScene") and self._rng.random() < 3 * share**2
                yield from keystroke(pygame.K_ESCAPE) if is_bored else give()

    def _use_a_control(self) -> Iterator[pygame.Event]:
        """Ways out are mostly passed over, or it would never get far into anything."""
        widgets = [w for w in self._app.scene.focus.widgets if w.enabled]
        inward = [
            w for w in widgets if w.key != "Esc" and not w.label.startswith(("Quit", "Leave"))
        ]
        if pool := inward if self._rng.random() < 0.97 else widgets:
            widget = self._rng.choice(pool)
            box = self._rng.choice([widget.box, *widget.parts().values()])
            yield from self._press_and_release(self._pixel(*box.center))

    def _key(self) -> Iterator[pygame.Event]:
        rng = self._rng
        if rng.random() < 0.55:
            letter = rng.choice(LETTERS)
            code, typed = ord(letter), letter
        else:
            code, typed = rng.choice([pygame.K_RETURN] * 8 + [*NAMES]), ""
        leaves = code == pygame.K_F11 or (typed == "q" and rng.random() < 0.95)
        if not leaves or rng.random() < 0.02:
            modifiers = rng.choice([0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
            yield from keystroke(code, "" if modifiers & pygame.KMOD_CTRL else typed, modifiers)

    def _click(self) -> Iterator[pygame.Event]:
        return self._press_and_release(self._anywhere(), button=self._rng.choice([1, 1, 1, 2, 3]))

    def _drag(self) -> Iterator[pygame.Event]:
        return self._press_and_release(*(self._anywhere() for _ in range(3)))

    def _phrase(self) -> Iterator[pygame.Event]:
        yield from keystroke(pygame.K_UNKNOWN)
        yield pygame.Event(pygame.TEXTINPUT, text=self._rng.choice(PHRASES))

    def _other(self) -> Iterator[pygame.Event]:
        rng, roll = self._rng, self._rng.random()
        if roll < 0.03:
            self._app.window.size = rng.choice(SIZES)
        elif roll < 0.2:
            yield pygame.Event(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
            yield pygame.Event(pygame.WINDOWFOCUSGAINED)
        elif roll < 0.4:
            held = rng.choice([pygame.K_RSHIFT, pygame.K_LCTRL])
            kind = rng.choice([pygame.KEYDOWN, pygame.KEYUP, pygame.KEYUP])
            yield pygame.Event(kind, key=held, mod=0, unicode="")
        else:
            yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-5, -1, 1, 5]))

    def _press_and_release(self, *path: tuple[int, int], button: int = 1) -> Iterator[pygame.Event]:
        yield pygame.Event(pygame.MOUSEMOTION, pos=path[0], rel=(0, 0), buttons=(0, 0, 0))
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=button)
        for point in path[1:]:
            yield pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
        yield pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=button)

    def _anywhere(self) -> tuple[int, int]:
        width, height = self._app.window.size
        return self._rng.randint(-5, width + 5), self._rng.randint(-5, height + 5)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._app.canvas.scale), round(y * self._app.canvas.scale)

    def _let_the_table_catch_up(self) -> None:
        table, deadline = self._app.scene, time.monotonic() + PATIENCE_SECONDS
        if isinstance(table, TableScene):
            hand = table.picture.number
            while self._app.scene is table and table.flow.phase is Phase.PLAYING:
                assert time.monotonic() < deadline, "the table has stalled"
                if table.picture.number > hand + 1:  # nobody is left to wait for
                    return
                table.flow.hurry()
                self._window.frame(seconds=0.25)
            self._window.frame(seconds=0.3)

    def _find_the_menu(self) -> None:
        """As a person would: by Esc, a button that says it leaves, an answer, or Enter."""
        for attempt in itertools.count():
            if len(self._app.scenes) <= 1:
                return
            scene = self._app.scene
            assert attempt < 200, f"a dead end: {self._app.scenes}, {self._app.canvas.texts}"
            ways = "" if isinstance(scene, Dialog) else WAYS_OUT
            exits = [w for w in scene.focus.widgets if w.enabled and w.label.startswith(ways)]
            if exits and self._rng.random() < 0.7:
                events = self._press_and_release(self._pixel(*self._rng.choice(exits).box.center))
            else:
                events = keystroke(self._rng.choice([pygame.K_ESCAPE] * 3 + [pygame.K_RETURN]))
            self._window.frame(events, 0.3)


def run(inputs: int, seed: int) -> Findings:
    rng, findings = Random(seed), Findings()
    while (given := findings.inputs.total()) < inputs:
        last = min(inputs, given + INPUTS_A_USER)
        with scratch_home():
            while (given := findings.inputs.total()) < last:
                monkey = Monkey(rng, findings)
                try:
                    for visit in range(1, VISITS_A_START + 1):
                        monkey.visit(min(last, given + visit * INPUTS_A_VISIT))
                except Exception as error:
                    findings.note(error)
                finally:
                    monkey.close()
        print(f"{findings.inputs.total():,} inputs, {len(findings.faults)} faults", flush=True)
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    findings = run(options.inputs, options.seed)
    print(", ".join(f"{scene} {count:,}" for scene, count in findings.inputs.most_common()))
    print(*findings.faults, sep="\n")
    return 1 if findings.faults else 0


if __name__ == "__main__":
    sys.exit(main())

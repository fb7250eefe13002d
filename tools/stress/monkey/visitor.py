"""The monkey in one window: it goes somewhere, does as it pleases, and finds its way back."""

import re
from itertools import chain
from random import Random

from game.ui.dialogs import Dialog
from game.ui.gamepad import Pad
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from game.ui.table.action_bar import GUARD_SECONDS
from tools.stress.monkey.checks import beyond_a_pad, check_chips, check_save, key_clashes
from tools.stress.monkey.findings import Findings
from tools.stress.monkey.gestures import Events, Gestures, goes_back, press
from tools.stress.monkey.places import Place
from tools.stress.monkey.workers import Workers
from tools.stress.unseen import UnseenWindow, push

MOST_INPUTS_A_FRAME = 80
ON_A_PAD = 0.3  # of the visits
STALLED_FRAMES = 2000  # with nothing new on the table
TRIES_TO_LEAVE = 60  # for each scene that is open
WAYS_OUT = ("Leave", "Menu", "End", "Back", "Close", "Cancel", "Done", "Go on", "Drive on")


class Visitor:
    def __init__(
        self,
        window: UnseenWindow,
        gestures: Gestures,
        workers: Workers,
        rng: Random,
        findings: Findings,
    ) -> None:
        self._window, self._app, self._gestures = window, window.app, gestures
        self._workers, self._rng, self._findings = workers, rng, findings
        self._hands_seen: tuple[object, int] = (None, 0)
        self._keeps_to = ""  # the scene that it is loath to stray from

    def visit(self, place: Place, inputs: int) -> None:
        """Give so many inputs, unless it quits first. Whenever it is at the menu, it goes again."""
        self._keeps_to = place.scene if self._rng.random() < 0.5 else ""
        self._gestures.holds_a_pad = self._rng.random() < ON_A_PAD
        app, last = self._app, self._findings.scenes.total() + inputs
        while app.scenes and (left := last - self._findings.scenes.total()) > 0:
            count = min(left, self._rng.randint(1, MOST_INPUTS_A_FRAME))
            self._frame(self._burst(count, place), self._rng.choice([0.016, 0.25, 0.25]))
            if self._rng.random() < 0.7:
                self._let_the_table_catch_up()
        for table in self._tables():
            check_save(table)
        self._find_the_menu(
            "gamepad" if self._gestures.holds_a_pad else self._rng.choice(["mouse", "keys"])
        )

    def _frame(self, events: Events | tuple[()] = (), seconds: float = 0.25) -> None:
        self._window.frame(events, seconds)
        self._workers.let_work()
        self._workers.raise_any_fault()
        self._look_at_the_tables()
        for scene in self._app.scenes[-1:]:
            for fault in chain(key_clashes(scene), beyond_a_pad(scene)):
                raise AssertionError(f"in {type(scene).__name__}, {fault}")

    def _tables(self) -> list[TableScene]:
        return [scene for scene in self._app.scenes if isinstance(scene, TableScene)]

    def _look_at_the_tables(self) -> None:
        for table in self._tables():
            if table is self._app.scene:
                table.controller.follow()
            check_chips(table)
            if table.session.holds_the_table:
                room, (seen_in, seen) = table.session.room, self._hands_seen
                if room is seen_in:
                    self._findings.hands[room.table.name] += room.hands_played - seen
                self._hands_seen = room, room.hands_played

    def _burst(self, count: int, place: Place) -> Events:
        """Made as they are taken. At a table it mostly ends once the house has the action."""
        for _ in range(count):
            if not self._app.scenes:
                return
            if len(self._app.scenes) == 1:
                place.go(self._app)
            self._app.refresh()
            gesture = self._gestures.escape if self._is_bored() else self._gestures.choose()
            self._count(gesture.__name__)
            yield from gesture()
            if self._playing_table() and self._rng.random() < 0.25:
                return

    def _playing_table(self) -> TableScene | None:
        top = self._app.scene if self._app.scenes else None
        return (
            top
            if isinstance(top, TableScene) and top.controller.phase is TablePhase.PLAYING
            else None
        )

    def _count(self, gesture: str) -> None:
        findings, scene = self._findings, self._app.scene
        findings.gestures[gesture] += 1
        findings.scenes[type(scene).__name__] += 1
        if isinstance(scene, TableScene) and scene.session.holds_the_table:
            findings.tables[scene.session.room.table.name] += 1
        elif isinstance(scene, Dialog):
            findings.dialogs[re.sub(r"[\d,]+ hands?", "N hands", scene.title)] += 1
            if scene.title == "That did not work":
                findings.refusals[scene.text.rpartition(": ")[2][:70]] += 1

    def _is_bored(self) -> bool:
        """The further that a side scene is over its share, the sooner the monkey leaves it."""
        scene, counts = self._app.scene, self._findings.scenes
        if self._keeps_to not in ("", type(scene).__name__) and not isinstance(scene, Dialog):
            return self._rng.random() < 0.5
        if len(self._app.scenes) < 3 or isinstance(scene, TableScene | Dialog):
            return False
        share = counts[type(scene).__name__] / (counts.total() + 1000)
        return self._rng.random() < 100 * share**2

    def _let_the_table_catch_up(self) -> None:
        """Wait for a turn or a result; where nobody is left to wait for, for a hand or two."""
        if not (table := self._playing_table()):
            return
        hand, idle = table.state.number, 0
        while self._playing_table() is table:
            if table.state.number > hand + 1:
                return
            before = table.state
            table.controller.hurry()
            self._frame()
            idle = idle + 1 if table.state is before else 0
            assert idle < STALLED_FRAMES, "the table has stalled"
        table.now += GUARD_SECONDS  # the buttons ignore whatever comes at once

    def _find_the_menu(self, device: str) -> None:
        """As a person would: by Esc, a button that says it leaves, an answer, or Enter."""
        app, rng = self._app, self._rng
        for _ in range(TRIES_TO_LEAVE * len(app.scenes)):
            if len(app.scenes) == 1:
                return
            usable = [widget for widget in app.scene.focus.widgets if widget.enabled]
            ways = "" if isinstance(app.scene, Dialog) else WAYS_OUT
            exits = [w for w in usable if w.label.startswith(ways) or goes_back(w)]
            if device == "keys":
                keys = (w.action.keys[0] if w.action else "Enter" for w in exits)
                self._frame(press(rng.choice(["Esc", *keys])))
            elif device == "gamepad":
                exit = rng.choice([None, *exits])
                self._frame(self._gestures.steer_to(exit) if exit else push(Pad.B))
            elif exits:
                self._frame(self._gestures.click_on(rng.choice(exits).box))
        assert not app.scenes, f"a dead end for the {device}: {app.scenes}, {app.canvas.texts}"

"""Choosing the keys for playing."""

from dataclasses import dataclass, field
from functools import partial

from game.storage.keys import FREE_KEYS, WHICH_ARE_FREE, as_changes
from game.storage.settings import defaults
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Column, Node, Row
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Paragraph
from game.ui.widgets.panels import popup

GROUPS = {
    "Betting": {
        "fold": "Fold",
        "call": "Check or call",
        "check": "Check only",
        "bet": "Bet, or buy chips",
        "raise": "Bet or raise",
        "multiplier": "Size by the multiplier",
        "autopilot": "Autopilot",
    },
    "The game": {
        "deal": "Deal",
        "leave": "Leave",
        "auto_deal": "Auto-deal",
        "slower": "Slower",
        "faster": "Faster",
        "log": "The log",
        "opponents": "Opponents’ records",
    },
    "Study": {
        "study": "The study tools",
        "hint": "A hint",
        "advisor": "The advisor",
        "coach": "The coach",
        "replay": "Replay",
        "win_chance": "Win chance",
        "win_chance_ranges": "Win chance by ranges",
    },
}
JOBS = {job: words for group in GROUPS.values() for job, words in group.items()}
_HOW = "Choose one, then press its new key. They hold at every table, and in drills and replays."


@dataclass(eq=False)
class _KeyButton(Button):
    """It shows a key that does not press it."""

    chosen: str = field(kw_only=True)

    @property
    def shown_key(self) -> str:
        return self.chosen


class KeySettings(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asking = ""  # the job whose new key is awaited
        self._refusal = ""

    def view(self) -> Node:
        columns = (
            Column(Caption(title), *map(self._button, jobs), gap=Gap.S, width=0, grow=1)
            for title, jobs in GROUPS.items()
        )
        shipped = defaults().keys
        reset = Button(
            "Reset the keys",
            partial(self._change, shipped.by_job()),
            action=Action.RESTORE,
            enabled=self.app.settings.keys != shipped,
        )
        note, colour = _HOW, theme.MUTED
        if self._asking:
            ask = f"Press the new key for “{JOBS[self._asking]}”. {Action.BACK.key} keeps the old."
            note, colour = self._refusal or ask, theme.BAD if self._refusal else theme.BRASS
        foot = Row(Paragraph(note, TextSize.SMALL, colour, width=0, grow=1), reset, height=56)
        return popup("Keys", Row(*columns, gap=Gap.L), foot, close=self.back, width=960)

    def on_key(self, press: KeyPress) -> bool:
        if not self._asking:
            return super().on_key(press)
        if press.button or Action.BACK in press:
            self._asking = ""
        elif press.key.lower() in FREE_KEYS:
            self._take(press.key.lower())
        else:
            self._refusal = f"{press.key} cannot be used. Press {WHICH_ARE_FREE}."
        return True

    def on_press(self, point: Point, button: int) -> None:
        self._asking = ""

    def _button(self, job: str) -> Node:
        is_asked = job == self._asking
        return _KeyButton(
            JOBS[job],
            partial(self._ask_for, job),
            chosen="?" if is_asked else self.app.settings.keys.by_job()[job].upper(),
            tone=Tone.BRASS if is_asked else Tone.WALNUT,
            size=TextSize.SMALL,
            spread=True,
        )

    def _ask_for(self, job: str) -> None:
        self._asking, self._refusal = job, ""

    def _take(self, key: str) -> None:
        job, self._asking = self._asking, ""
        keys = self.app.settings.keys.by_job()
        holder = next((other for other in keys if keys[other] == key and other != job), None)
        if holder is None:
            self._change(keys | {job: key})
            return
        text = f"It is the key for “{JOBS[holder]}”, which would take {keys[job].upper()} instead."
        swap = partial(self._change, keys | {job: key, holder: keys[job]})
        answers = Answer("Swap them", swap, default=True), Answer("Cancel", action=Action.BACK)
        self.app.push(Dialog(self.app, f"{key.upper()} is taken", text, *answers))

    def _change(self, keys: dict[str, str]) -> None:
        """All are saved, which also mends a clash that was typed into the file."""
        self._asking = ""
        self.app.change_settings(as_changes(keys))

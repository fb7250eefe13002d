"""Fold, call and raise: the buttons, their keys, and the two questions that they ask."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules.moves import Action
from game.ui.drawing.theme import Tone
from game.ui.table.acting.guard import Guard
from game.ui.table.acting.keymap import ACTION_KEYS, Intent, intent_of
from game.ui.table.acting.sizing_panel import SizingPanel
from game.ui.table.acting.turn import Turn
from game.ui.table.bars import BottomBar
from game.ui.table.words import money
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_FACES = {
    Intent.FOLD: ("F", Tone.RED, "Fold"),
    Intent.CHECK_OR_CALL: ("C", None, "Check or call"),
    Intent.BET_OR_RAISE: ("R", Tone.GREEN, "Bet or raise"),
}


class ActionBar:
    def __init__(self, guard: Guard, on_action: Callable[[Action], object]) -> None:
        self.turn: Turn | None = None
        self.prompt = ""
        self._guard, self._on_action = guard, on_action
        self._sizing_panel = SizingPanel()

    def offer(self, turn: Turn | None) -> None:
        self.turn, self.prompt = turn, ""
        self._guard.buttons_changed()

    @property
    def is_sizing(self) -> bool:
        sizing = self.turn.sizing if self.turn else None
        return sizing is not None and sizing.least < sizing.most

    def widgets(self, bar: BottomBar) -> Iterator[Widget]:
        turn = self.turn
        labels = turn.labels if turn else {}
        for box, (intent, (key, tone, idle)) in zip(bar.buttons, _FACES.items(), strict=True):
            default = turn is not None and intent is turn.default
            yield Button(
                box,
                labels.get(intent, idle),
                partial(self.click, intent),
                key=key,
                enabled=intent in labels,
                default=default,
                tone=Tone.BRASS if default else tone,
            )
        if turn and turn.sizing and self.is_sizing:
            yield from self._sizing_panel.widgets(bar.side, turn.sizing, turn.all_in_total)

    def on_key(self, key: str) -> bool:
        """True if the key was meant for it, even if it came too soon."""
        turn = self.turn
        if turn is None:
            return False
        if key != "Enter" and key not in ACTION_KEYS:
            return bool(turn.sizing and self.is_sizing and turn.sizing.on_key(key))
        if not self._guard.is_open:
            return True
        if key == "Enter":
            self._take_default(turn)
        elif intent := intent_of(key, turn.options, turn.picture.variant):
            self.take(intent)
        else:
            self.show_options()
        return True

    def show_options(self) -> None:
        if self.turn:
            keyed = (f"{_FACES[intent][0]}: {label}" for intent, label in self.turn.labels.items())
            self.prompt = "\n".join(keyed)

    def click(self, intent: Intent) -> None:
        if self._guard.is_open:
            self.take(intent)

    def take(self, intent: Intent) -> None:
        turn = self.turn
        if turn is None:
            return
        if intent is Intent.FOLD and not turn.options.to_call and turn.asked is not intent:
            self._ask(turn, intent, "You can check for free. Fold again if you mean it.")
        elif intent is Intent.BET_OR_RAISE and turn.sizing and not turn.sizing.is_legal:
            least, most = money(turn.sizing.least), money(turn.sizing.most)
            turn.sizing.choose(turn.sizing.total)
            self._ask(turn, intent, f"The total must be from {least} to {most}.")
        else:
            self.offer(None)
            self._on_action(turn.action(intent))

    def _take_default(self, turn: Turn) -> None:
        intent = turn.default
        if intent is Intent.CHECK_OR_CALL and turn.is_big_call and turn.asked is not intent:
            self._ask(turn, intent, "That is over half your stack. Press Enter again to call.")
        else:
            self.take(intent)

    def _ask(self, turn: Turn, intent: Intent, question: str) -> None:
        turn.asked, self.prompt = intent, question
        self._guard.buttons_changed()

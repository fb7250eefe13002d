"""A person's turn: fold, call and raise as buttons and keys, and the questions that they ask."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.rules import moves
from game.rules.events import Verb
from game.rules.setup import Betting, Chips
from game.rules.view import LegalActions
from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Node
from game.ui.scene import Scene, Shortcuts
from game.ui.table.sizer import BetSizer, SizingPanel
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import TableState
from game.ui.table.timeline import Pace
from game.ui.table.tips import clear_of_cards
from game.ui.table.words import money
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget

BETTING_ACTIONS = Action.FOLD, Action.CHECK_OR_CALL, Action.PASS, Action.BET, Action.RAISE
PLAY_KEYS: dict[type, Action] = {
    moves.Fold: Action.FOLD,
    moves.CheckOrCall: Action.CHECK_OR_CALL,
    moves.RaiseTo: Action.RAISE,
}

GUARD_SECONDS = 0.25

_TONES = {Action.FOLD: Tone.RED, Action.CHECK_OR_CALL: Tone.WALNUT, Action.RAISE: Tone.GREEN}
_MENU_WIDTH, _MENU_ROW = 176, 42


@dataclass(slots=True)
class HumanTurn:
    options: LegalActions
    state: TableState
    sizer: BetSizer | None
    asked: Action | None = None  # it has been queried, and a second press will take it

    @classmethod
    def of(cls, options: LegalActions, state: TableState) -> "HumanTurn":
        if not state.setup or options.min_raise_to is None or options.max_raise_to is None:
            return cls(options, state, None)
        sizer = BetSizer(
            least=options.min_raise_to,
            most=options.max_raise_to,
            pot=sum(state.pots) + state.bets + options.to_call,
            bet_to_match=options.bet_to_match,
            big_blind=state.setup.big_blind,
            ends_only=state.setup.stakes.betting is Betting.FIXED_LIMIT,
            currency=state.currency,
        )
        return cls(options, state, sizer)

    @property
    def all_in_total(self) -> Chips:
        seat = self.state.seats[self.options.seat]
        return seat.bet + seat.stack

    @property
    def default(self) -> Action:
        sized = self.sizer and self.sizer.text is not None
        return Action.RAISE if sized else Action.CHECK_OR_CALL

    @property
    def is_big_call(self) -> bool:
        setup, stack = self.state.setup, self.state.seats[self.options.seat].stack
        big_bet = setup is not None and setup.stakes.betting is not Betting.FIXED_LIMIT
        return big_bet and 2 * self.options.to_call > stack

    @property
    def labels(self) -> dict[Action, str]:
        """The legal actions, in words."""
        to_call, currency = self.options.to_call, self.state.currency
        labels = {
            Action.FOLD: "Fold",
            Action.CHECK_OR_CALL: f"Call {money(to_call, currency)}" if to_call else "Check",
        }
        if self.sizer:
            verb, total = self.options.raise_verb, self.sizer.legal(self.sizer.total)
            word = "Raise to" if verb is Verb.RAISE else verb.capitalize()
            word = "All-in" if total == self.all_in_total else word
            labels[Action.RAISE] = f"{word} {money(total, currency)}"
        return labels

    def meaning_of(self, action: Action | None) -> Action | None:
        """Which of the three buttons a key stands for. None if it is not an option just now."""
        options = self.options
        match action:
            case Action.FOLD | Action.CHECK_OR_CALL:
                return action
            case Action.PASS if not options.to_call:
                return Action.CHECK_OR_CALL
            case Action.BET if options.to_call and self.state.variant.has_up_cards:
                return Action.CHECK_OR_CALL  # at stud, to bet is to put in what is due
            case Action.BET if options.can_raise and options.raise_verb is Verb.BET:
                return Action.RAISE
            case Action.RAISE if options.can_raise:
                return action
        return None

    def move(self, action: Action) -> moves.PlayerAction:
        if action is Action.RAISE and self.sizer:
            return moves.RaiseTo(self.options.seat, self.sizer.total)
        return (moves.Fold if action is Action.FOLD else moves.CheckOrCall)(self.options.seat)


def has_a_turn_to_come(state: TableState) -> bool:
    can_act = (seat.is_human and not seat.all_in for seat in state.live.values())
    return any(can_act) and not state.betting_over


class TypedAhead:
    """An action chosen before its turn."""

    def __init__(self) -> None:
        self.action: Action | None = None
        self._price: Chips = 0

    @property
    def note(self) -> str:
        if self.action is None:
            return ""
        return f"Next: {self.action.value.words.lower()}.\n{Action.BACK.key} takes it back."

    def keep(self, action: Action, state: TableState) -> None:
        if has_a_turn_to_come(state):
            self.action = action

    def take(self) -> Action | None:
        action, self.action = self.action, None
        return action

    def follow(self, state: TableState) -> None:
        """Any lapses with the betting, and one that spends chips when the price goes up."""
        price = max((seat.bet for seat in state.seats.values()), default=0)
        if state.betting_over or (price > self._price and self.action is not Action.FOLD):
            self.action = None
        self._price = price


class Guard:
    """A click or a key that lands just as the buttons change was meant for the ones before."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._changed_at = -math.inf

    @property
    def is_open(self) -> bool:
        return self.is_open_at(self._scene.now)

    def is_open_at(self, moment: float) -> bool:
        at_instant = not Pace.of(self._scene.app.settings.delays).total
        return at_instant or moment >= self._changed_at + GUARD_SECONDS

    def buttons_changed(self) -> None:
        self._changed_at = self._scene.now

    def around(self, work: Callable[[], object]) -> Callable[[], object]:
        return lambda: self.is_open and work()


class ActionBar:
    def __init__(self, guard: Guard, on_move: Callable[[moves.PlayerAction], object]) -> None:
        self.turn: HumanTurn | None = None
        self.prompt = ""
        self.typed = TypedAhead()
        self._guard, self._on_move = guard, on_move
        self._sizing_panel = SizingPanel()

    def offer(self, turn: HumanTurn | None) -> None:
        self.turn, self.prompt = turn, ""
        self._guard.buttons_changed()
        if turn and (action := turn.meaning_of(self.typed.take())):
            self._take(turn, action)

    def buttons(self, state: TableState) -> list[Button]:
        """Before the turn they are greyed, and choose ahead of it as their keys do."""
        turn, buttons = self.turn, []
        labels = turn.labels if turn else {}
        for action, tone in _TONES.items():
            is_default = turn is not None and action is turn.default
            is_chosen = action is self.typed.action
            buttons.append(
                Button(
                    labels.get(action, action.value.words),
                    self.typed.take if is_chosen else partial(self.ask_for, action, state),
                    action=action,
                    enabled=action in labels if turn else has_a_turn_to_come(state),
                    default=is_default,
                    tone=Tone.BRASS if is_default else tone if turn or is_chosen else Tone.DISABLED,
                )
            )
        return buttons

    @property
    def has_a_sizer(self) -> bool:
        return bool(self.turn and self.turn.sizer and self.turn.sizer.has_a_choice)

    def sizer(self) -> Node | None:
        turn = self.turn
        if turn and turn.sizer and self.has_a_sizer:
            return self._sizing_panel.view(turn.sizer, turn.all_in_total)
        return None

    def shortcuts(self, state: TableState) -> Shortcuts:
        keys = {action: partial(self.ask_for, action, state) for action in BETTING_ACTIONS}
        turn = self.turn
        if turn is None:
            return {**keys, Action.BACK: self.typed.take if self.typed.action else None}
        sizes = turn.sizer.shortcuts() if turn.sizer and turn.sizer.has_a_choice else {}
        return {**keys, **sizes, Action.CONFIRM: self._guard.around(partial(self._confirm, turn))}

    def ask_for(self, action: Action, state: TableState) -> None:
        if not self._guard.is_open:
            return
        if self.turn is None:
            self.typed.keep(action, state)
        elif meant := self.turn.meaning_of(action):
            self._take(self.turn, meant)
        else:
            self.show_options()

    def show_options(self) -> None:
        if self.turn:
            keyed = (f"{action.key}: {label}" for action, label in self.turn.labels.items())
            self.prompt = "\n".join(keyed)

    def _confirm(self, turn: HumanTurn) -> None:
        action = turn.default
        if action is Action.CHECK_OR_CALL and turn.is_big_call and turn.asked is not action:
            again = f"Press {Action.CONFIRM.key} again to call."
            self._query(turn, action, f"That is over half your stack. {again}")
        else:
            self._take(turn, action)

    def _take(self, turn: HumanTurn, action: Action) -> None:
        if action is Action.FOLD and not turn.options.to_call and turn.asked is not action:
            self._query(turn, action, "You can check for free. Fold again if you mean it.")
        elif action is Action.RAISE and turn.sizer and not turn.sizer.is_legal:
            least, most = map(turn.sizer.currency.written, (turn.sizer.least, turn.sizer.most))
            turn.sizer.choose(turn.sizer.total)
            self._query(turn, action, f"The total must be from {least} to {most}.")
        else:
            self.offer(None)
            self._on_move(turn.move(action))

    def _query(self, turn: HumanTurn, action: Action, question: str) -> None:
        turn.asked, self.prompt = action, question
        self._guard.buttons_changed()


def mark_default(canvas: Canvas, button: Box) -> None:
    """On the button's top edge, where it is clear of the label and of the nearest seat's tag."""
    has_room = button.h >= 62  # above its label
    tab = Box.around((button.centerx, button.y + (5 if has_room else -7)), 112, 21)
    canvas.plate(tab, theme.CREAM, 11)
    words = f"Default · {Action.CONFIRM.key}"
    canvas.text(words, tab.inset(6, 0), TextSize.CAPTION, theme.INK, Face.BOLD, "centre")


@dataclass(eq=False)
class PlateMenu(Widget):
    """It opens while the left button is held on your name plate."""

    choices: Mapping[Action, str]
    on_choice: Callable[[Action], object]
    is_open: bool
    scenery: Scenery

    takes_focus = False

    def on_let_go(self, point: Point) -> None:
        for action, row in self._rows().items():
            if row.collidepoint(point):
                self.on_choice(action)

    def parts(self) -> dict[str, Box]:
        rows = self._rows().items() if self.is_open else ()
        return {self.label: self.box} | {f"Menu: {self.choices[each]}": row for each, row in rows}

    def draw(self, canvas: Canvas) -> None:
        if not self.state.pressed:
            return
        canvas.panel(self._panel(), theme.BRASS, radius=12)
        for action, row in self._rows().items():
            pointed_at = row.collidepoint(self.state.pointer)
            if pointed_at:
                canvas.plate(row, theme.BRASS, 8)
            colour = theme.INK if pointed_at else theme.CREAM
            words = row.inset(Gap.S, 0)
            canvas.heading(self.choices[action], words, TextSize.BODY, colour, "centre")

    def _panel(self) -> Box:
        size = _MENU_WIDTH, _MENU_ROW * len(self.choices) + 2 * Gap.S
        return clear_of_cards(self.scenery, size, self.box)

    def _rows(self) -> dict[Action, Box]:
        rows = self._panel().inset(Gap.S).grid(1, len(self.choices))
        return dict(zip(self.choices, rows, strict=True))

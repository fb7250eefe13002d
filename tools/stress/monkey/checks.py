"""What must hold on a screen and at a table, whatever has been pressed."""

import re
from collections import defaultdict
from collections.abc import Iterator

import msgspec

from game.session.career import CareerSession
from game.storage.careers import load_career
from game.storage.games import SavedGame, load_game
from game.ui.actions import PAD_KEYS, Action
from game.ui.gamepad import DIRECTIONS, Pad
from game.ui.key_presses import KeyPress
from game.ui.scene import Scene
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from game.ui.widgets.field import TextField
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Widget

# The fields without arrows. Each is a name, or has another control for the same thing.
_ONLY_TYPED = re.compile(
    r"(.* )?[Nn]ame"
    r"|Your cards|Board|Dead cards|Player \d+"  # the deck to pick from
    r"|Range as text|Line \d+|Starting hand"  # a grid to paint
    r"|Amount|Multiplier|.* in ms|.*’s range"  # a slider
    r"|From|To|Path"  # a calendar, and a list of files
)


def key_clashes(scene: Scene) -> Iterator[str]:
    """The keys that stand for two things at once, of which only one could be reached."""
    by_widget = [each.action for each in scene.focus.widgets if each.action and each.enabled]
    by_shortcut = {action for action, handler in scene.shortcuts().items() if handler}
    meanings = defaultdict(list)
    for action in [*by_widget, *(by_shortcut | {Action.BACK, Action.MUTE}) - {*by_widget}]:
        for key in (*action.keys, *(f"The pad's {button.value}" for button in action.buttons)):
            meanings[key].append(action.name)
    for key, names in meanings.items():
        if len(names) > 1 and set(names) != {Action.BACK.name}:  # a page may have two ways back
            yield f"{key} stands for {' and '.join(names)}"


def beyond_a_pad(scene: Scene) -> Iterator[str]:
    """The controls that a gamepad cannot come to, or can do nothing with once it is there."""
    widgets = [each for each in scene.focus.widgets if each.enabled and each.takes_focus]
    taken = {action for action, handler in scene.shortcuts().items() if handler}
    taken |= {each.action for each in widgets if each.action}
    free = set(Pad).difference(*(action.buttons for action in taken))
    # A shoulder button goes through them all. With neither, the D-pad must find a way.
    reached = widgets if free & {Pad.LB, Pad.RB} else _steered_to(widgets, free & {*DIRECTIONS})
    for widget in widgets:
        if widget.action and widget.action.buttons:
            continue
        if widget not in reached and not widget.default:
            yield f"a gamepad cannot come to {widget.label!r}"
        elif not _answers_to_a_pad(widget):
            yield f"a gamepad can do nothing with {widget.label!r}"


def _steered_to(widgets: list[Widget], buttons: set[Pad]) -> list[Widget]:
    focus, starts = Focus(), list[Widget | None]([None])
    focus.show(widgets)
    for start in starts:
        for button in buttons:
            focus.focused = start
            focus.on_key(KeyPress(PAD_KEYS[button], button))
            if focus.focused not in starts:
                starts.append(focus.focused)
    return [widget for widget in starts if widget]


def _answers_to_a_pad(widget: Widget) -> bool:
    if isinstance(widget, TextField):
        return bool(widget.on_step or _ONLY_TYPED.fullmatch(widget.label))
    kind = type(widget)
    return kind.activate is not Widget.activate or kind.on_key is not Widget.on_key


def check_chips(table: TableScene) -> None:
    """The room agrees with its ledger, and what is drawn agrees with the room."""
    room, state = table.session.room, table.state
    assert room.chips_balance, "the chips do not balance"
    if state.setup and not state.is_over:
        dealt_in = sum(held.stack for held in state.seats.values() if held.dealt_in)
        on_show = dealt_in + state.bets + sum(state.pots) + state.rake
        began = sum(player.stack for player in state.setup.players)
        owing = [e for e in state.setup.players if state.seats[e.seat].stack < 0]
        assert all(player.credit for player in owing), "a stack is below nothing"
        assert on_show == began, f"the chips on show do not balance: {on_show}, not {began}"
    elif table.controller.phase is TablePhase.RESULT and table.session.holds_the_table:
        shown = {seat: held.stack for seat, held in state.seats.items() if not held.has_left}
        owned = {seat: who.stack for seat, who in room.seated.items() if seat in shown}
        assert shown.items() >= owned.items(), f"the stacks on show are {shown}, not {owned}"


def check_save(table: TableScene) -> None:
    room = table.session.room
    if table.session.holds_the_table:
        saved = _saved_game(table)
        assert room.is_over or (saved and saved.room == room), "the saved game is not this one"


def _saved_game(table: TableScene) -> SavedGame | None:
    """A night is kept with its career."""
    database, session = table.app.database, table.session
    if not isinstance(session, CareerSession):
        return load_game(database, session.room.table.name)
    stored = load_career(database, session.slot.number)
    return msgspec.json.decode(stored.game, type=SavedGame) if stored and stored.game else None

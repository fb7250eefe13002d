"""What must hold on a screen and at a table, whatever has been pressed."""

from collections import defaultdict
from collections.abc import Iterator

from game.storage.games import load_game
from game.ui.actions import Action
from game.ui.scene import Scene
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene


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
        saved = load_game(table.app.database, room.table.name)
        assert room.is_over or (saved and saved.room == room), "the saved game is not this one"

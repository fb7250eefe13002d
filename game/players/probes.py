"""Players with one idea, whom any sound opponent should beat."""

from game.players.player import Decision, Player, Turn
from game.rules.moves import CheckOrCall, RaiseTo
from game.rules.setup import Chips


def _raise_or_call(turn: Turn, total: Chips | None) -> Decision:
    seat = turn.view.seat
    return Decision(CheckOrCall(seat) if total is None else RaiseTo(seat, total), turn.memory)


class Caller:
    """Checks or calls, whatever it holds."""

    def decide(self, turn: Turn) -> Decision:
        return _raise_or_call(turn, None)


class Raiser:
    """Bets or raises the minimum whenever it may."""

    def decide(self, turn: Turn) -> Decision:
        return _raise_or_call(turn, turn.options.min_raise_to)


class Shover:
    """Bets or raises the maximum whenever it may."""

    def decide(self, turn: Turn) -> Decision:
        return _raise_or_call(turn, turn.options.max_raise_to)


PROBES: dict[str, Player] = {"caller": Caller(), "raiser": Raiser(), "shover": Shover()}

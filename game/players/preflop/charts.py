"""What to play before the flop at no-limit Hold'em. Sizes and stacks are in big blinds."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import exp

from game.cards.range_file import shipped_ranges
from game.cards.ranges import Range
from game.players.preflop.push_fold import (
    CHARTED_PUSHES,
    SHORT_STACKS,
    calls_of,
    small_blind_name,
    solved_push,
)

FULL_RING = 9
RESHOVE_STACK = 25  # in a tournament, a 3-bet from this few is all in
_NOTHING = Range({})


class Position(StrEnum):
    EP = "EP"
    MP = "MP"
    CO = "CO"
    LP = "LP"
    SB = "SB"
    BB = "BB"


class Facing(StrEnum):
    """In the order of the number of raises so far."""

    NO_RAISE = "no raise"
    RAISE = "a raise"
    THREE_BET = "a 3-bet"
    FOUR_BET = "a 4-bet"


EP, MP, CO, LP, SB, BB = Position
CHARTED = (EP, MP, CO, LP)
_LEFT_TO_ACT = {EP: 8, MP: 5, CO: 3, LP: 2, SB: 1, BB: 0}
_BLIND_POSTED = {SB: 0.5, BB: 1.0}


@dataclass(frozen=True, slots=True)
class Conditions:
    seats: int = FULL_RING
    stack: float = 100  # the shorter of the two that meet, with any blind
    tournament: bool = False  # with antes

    @property
    def push_or_fold(self) -> bool:
        return self.tournament and self.stack <= SHORT_STACKS[-1]


@dataclass(frozen=True, slots=True)
class Opponent:
    position: Position = MP
    style: float = 0  # a house player's: from 0.2, the loosest, to -0.2
    aggression: float = 1  # 0.5 if passive, 1.5 if aggressive


@dataclass(frozen=True, slots=True)
class ChartTurn:
    """A first-round decision."""

    position: Position
    facing: Facing = Facing.NO_RAISE
    limpers: int = 0
    raiser: Opponent = Opponent()
    bet: float | None = None  # the raise faced, if it is not the usual size


@dataclass(frozen=True, slots=True)
class Chart:
    raises: Range
    calls: Range
    size: float  # the total to raise to; the whole stack is all in


def position_with(left_to_act: int) -> Position:
    """The position that has so many players still to speak, if nobody has come in."""
    return (BB, SB, LP, CO, MP, MP, EP)[min(left_to_act, 6)]


def chart_for(turn: ChartTurn, conditions: Conditions) -> Chart:
    if turn.facing is Facing.NO_RAISE:
        size = open_size(conditions) + turn.limpers
        chart = Chart(opening_range(turn.position, conditions), _NOTHING, size)
    elif conditions.push_or_fold:
        chart = _against_a_push(turn, conditions)
    elif turn.facing is Facing.RAISE:
        chart = _against_an_open(turn, conditions)
    elif turn.facing is Facing.THREE_BET:
        side = _side(_charted(turn.position, conditions))
        size = 2.3 * (turn.bet or 3 * open_size(conditions))
        chart = _named(f"4-bet from {side}", f"Call a 3-bet from {side}", size)
    else:
        chart = _named("All in over a 4-bet", "Call a 4-bet", conditions.stack)
    return Chart(chart.raises, chart.calls.less(chart.raises), min(chart.size, conditions.stack))


def open_size(conditions: Conditions) -> float:
    if conditions.push_or_fold:
        return conditions.stack
    return 2.2 if conditions.tournament else 2.5 if conditions.seats == 2 else 3


def opening_range(position: Position, conditions: Conditions) -> Range:
    """What the position raises with when nobody has raised before it."""
    ranges, charted = shipped_ranges(), _charted(position, conditions)
    if conditions.push_or_fold:
        push = _push_name(position, conditions)
        return ranges[push] if push in CHARTED_PUSHES else solved_push(push)
    if conditions.seats == 2 and position is not BB:
        return ranges["Heads-up open"]
    if conditions.tournament:  # antes are worth a seat's difference
        if charted is LP:
            return ranges["LP open"].resized(0.5)
        charted = CHARTED[CHARTED.index(charted) + 1]
    return ranges[f"{charted} open"]


def raising_range(opponent: Opponent, conditions: Conditions) -> Range:
    """The opening range of their position, stretched or shrunk to fit their style."""
    usual = opening_range(opponent.position, conditions)
    played = usual.width * exp(3 * opponent.style)  # a style multiplies the odds of playing
    return usual.resized(min(1.0, played / (played + 1 - usual.width) * opponent.aggression))


def _charted(position: Position, conditions: Conditions) -> Position:
    """Whose chart serves: a short table has no early seats, and the blinds have no charts."""
    if position is BB:
        return MP  # it raises limpers out of position, so it needs a sound hand
    seated = position_with(min(_LEFT_TO_ACT[position], conditions.seats - 1))
    return LP if seated is SB else seated


def _side(charted: Position) -> str:
    return "early" if charted in (EP, MP) else "late"


def _push_name(position: Position, conditions: Conditions) -> str:
    if position is not BB and (position is SB or conditions.seats == 2):
        return small_blind_name(conditions.stack)
    return CHARTED_PUSHES[min(2, CHARTED.index(_charted(position, conditions)))]


def _plays_like(opponent: Opponent, conditions: Conditions) -> Position:
    """The position whose usual range is nearest in width to what this raiser holds."""
    width = raising_range(opponent, conditions).width
    full_table = replace(conditions, seats=FULL_RING)
    return min(CHARTED, key=lambda seat: abs(opening_range(seat, full_table).width - width))


def _against_an_open(turn: ChartTurn, conditions: Conditions) -> Chart:
    opener = _plays_like(turn.raiser, conditions)
    which = "an early" if _side(opener) == "early" else "a late"
    blind_battle = turn.position is BB and turn.raiser.position is SB and conditions.seats > 2
    out_of_position = turn.position in (SB, BB) and not blind_battle
    size = (4 if out_of_position else 3) * (turn.bet or open_size(conditions))
    chart = _named(f"3-bet {which} open", f"Call {which} open", size)
    if conditions.tournament and conditions.stack <= RESHOVE_STACK:
        chart = Chart(chart.raises, _NOTHING, conditions.stack)
    if turn.position is BB:
        return replace(chart, calls=shipped_ranges()[f"{MP if opener is EP else opener} open"])
    return chart


def _against_a_push(turn: ChartTurn, conditions: Conditions) -> Chart:
    """Whatever has the pot odds. After a second raise, the pusher is taken to be the tightest."""
    pusher = EP if turn.facing is not Facing.RAISE else turn.raiser.position
    if pusher in CHARTED and turn.facing is Facing.RAISE and conditions.seats > 2:
        pusher = _plays_like(turn.raiser, conditions)
    ours, theirs = (_BLIND_POSTED.get(position, 0) for position in (turn.position, pusher))
    dead = 0 if conditions.seats == 2 else max(0, sum(_BLIND_POSTED.values()) - ours - theirs)
    needed = (conditions.stack - ours) / (2 * conditions.stack + dead)
    played = calls_of(_push_name(pusher, conditions), needed)
    if turn.bet and turn.bet < conditions.stack:  # a smaller raise is answered with everything
        return Chart(played, _NOTHING, conditions.stack)
    return Chart(_NOTHING, played, conditions.stack)


def _named(raises: str, calls: str, size: float) -> Chart:
    return Chart(shipped_ranges()[raises], shipped_ranges()[calls], size)

"""Running a bot's compiled functions.

Code only jumps forward and each function runs once, so every run ends. Nothing here recurses.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeAlias

from game.ppl.operators import NoNumber
from game.ppl.spot import Spot

NO_NUMBER = -1.0


class Op(Enum):
    """Each step works on one current value. Beside each are its two arguments."""

    CONSTANT = auto()  # a number
    SYMBOL = auto()  # a reader of the spot, asked once a run
    ASK = auto()  # a function of the spot and the value, asked every time; the line
    CALL = auto()  # a function; the line
    PUSH = auto()
    PREFIX = auto()  # an operator; the line
    BINARY = auto()  # an operator, whose left side was pushed; the line
    COMPARE = auto()  # a comparison; the number on its right
    IF_FALSE = auto()  # where to go
    IF_TRUE = auto()
    JUMP = auto()
    FIRE = auto()  # a rule
    RETURN = auto()  # the rule that ends the function, or None


Step: TypeAlias = tuple[Op, Any, Any]


@dataclass(slots=True, eq=False)
class Function:
    name: str
    code: list[Step] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Rule:
    number: int | None  # its place among the bot's rules; None for a bare expression
    section: str
    line: int
    text: str
    defers_to: Function | None = None  # when all that it does is to return this function


class Run:
    """One decision's worth of evaluation."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.fired: list[Rule] = []
        self.lines_without_a_number: list[int] = []
        self._known: dict[object, float] = {}
        self._ended_by: dict[Function, Rule | None] = {}

    def reasons(self, function: Function | None) -> list[Rule]:
        """The rule that ended the function, then those to which it left the answer."""
        rules = []
        while function and (rule := self._ended_by.get(function)):
            rules.append(rule)
            function = rule.defers_to
        return rules

    def value_of(self, function: Function | None) -> float:
        if function is None:
            return 0
        # Local names, in the order of `Op`: this loop is where a bot spends its time.
        constant, symbol, ask, call, push, prefix, binary, compare, *rest = Op
        if_false, if_true, jump, fire, _ = rest
        known, spot = self._known, self.spot
        pushed: list[float] = []
        callers: list[tuple[Function, int]] = []
        code, place, value = function.code, 0, 0.0
        if function in known:
            return known[function]
        while True:
            op, first, second = code[place]
            place += 1
            try:
                if op is symbol:
                    value = known[first] if first in known else known.setdefault(first, first(spot))
                elif op is if_false:
                    place = place if value else first
                elif op is compare:
                    value = first(value, second)
                elif op is if_true:
                    place = first if value else place
                elif op is prefix:
                    value = first(value)
                elif op is constant:
                    value = first
                elif op is push:
                    pushed.append(value)
                elif op is binary:
                    value = first(pushed.pop(), value)
                elif op is ask:
                    value = first(spot, value)
                elif op is call and first in known:
                    value = known[first]
                elif op is call:
                    callers.append((function, place))
                    function, code, place = first, first.code, 0
                elif op is jump:
                    place = first
                elif op is fire:
                    self.fired.append(first)
                else:
                    known[function], self._ended_by[function] = value, first
                    if not callers:
                        return value
                    function, place = callers.pop()
                    code = function.code
            except NoNumber:
                value = NO_NUMBER
                self.lines_without_a_number.append(second)

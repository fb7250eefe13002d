"""Compiling an expression into the machine's steps."""

import math

from lark import ParseTree, Token

from game.ppl.faults import Faults
from game.ppl.machine import Op, Step
from game.ppl.names import Names
from game.ppl.operators import AND, BINARY, COMPARISON_RANKS, OR, PERCENT, POWER, PREFIX, Operator
from game.ppl.tokens import line_of

_BASES = {"0x": 16, "0b": 2}


class Code:
    """One function's steps, as they are written."""

    def __init__(self, names: Names, faults: Faults, *, in_rules: bool) -> None:
        self.steps: list[Step] = []
        self._names, self._faults = names, faults
        self._binary = BINARY | {"%": PERCENT} if in_rules else BINARY

    def add(self, op: Op, first: object = None, second: object = None) -> int:
        self.steps.append((op, first, second))
        return len(self.steps) - 1

    def land(self, jump: int) -> None:
        """Aim an earlier jump at the next step."""
        self.steps[jump] = self.steps[jump][0], len(self.steps), None

    def expression(self, tree: ParseTree) -> None:
        if tree.data == "chain":
            self._chain(tree.children)
            return
        *choices, otherwise = (child for child in tree.children if not isinstance(child, Token))
        exits = []
        for test, result in zip(choices[::2], choices[1::2], strict=True):
            self.expression(test)
            skip = self.add(Op.IF_FALSE)
            self.expression(result)
            exits.append(self.add(Op.JUMP))
            self.land(skip)
        self.expression(otherwise)
        for jump in exits:
            self.land(jump)

    def _chain(self, items: list[Token | ParseTree]) -> None:
        """An operator waits until one that binds no tighter comes after its right side."""
        waiting: list[tuple[Operator, int | None, int]] = []
        after_value = False
        for place, item in enumerate(items):
            if not isinstance(item, Token):
                self.expression(item)
                after_value = True
            elif after_value:
                operator = self._binary[item.lower()]
                while waiting and operator is not POWER and waiting[-1][0].rank <= operator.rank:
                    self._apply(*waiting.pop())
                op = Op.IF_FALSE if operator is AND else Op.IF_TRUE if operator is OR else Op.PUSH
                waiting.append((operator, self.add(op), line_of(item)))
                after_value = False
            elif item.type in ("PREFIX", "MINUS"):
                waiting.append((PREFIX[item.lower()], None, line_of(item)))
            else:
                self._value(item, items[max(0, place - 2) : place + 3])
                after_value = True
        while waiting:
            self._apply(*waiting.pop())

    def _apply(self, operator: Operator, after_left: int | None, line: int) -> None:
        steps = self.steps
        if after_left is None:
            self.add(Op.PREFIX, operator.apply, line)
        elif operator is AND:
            self.add(Op.PREFIX, operator.apply, line)
            self.land(after_left)
        elif operator is OR:
            self.land(after_left)
            self.add(Op.PREFIX, operator.apply, line)
        elif (
            operator.rank in COMPARISON_RANKS
            and after_left == len(steps) - 2
            and steps[-1][0] is Op.CONSTANT
        ):
            steps[-2:] = [(Op.COMPARE, operator.apply, steps[-1][1])]
        else:
            self.add(Op.BINARY, operator.apply, line)

    def _value(self, token: Token, neighbours: list[Token | ParseTree]) -> None:
        if token.type == "NUMBER":
            self.add(Op.CONSTANT, self._number(token))
        elif token.type == "ACTION" and self._compares_last_action(token, neighbours):
            self.steps += self._names.action(token)
        else:
            self.steps += self._names.value(token)

    def _compares_last_action(self, token: Token, neighbours: list[Token | ParseTree]) -> bool:
        """There `call` and `bet` are actions, and not amounts."""
        words = [each.lower() if isinstance(each, Token) else "" for each in neighbours]
        place = next(place for place, each in enumerate(neighbours) if each is token)
        sides = words[:place][::-1], words[place + 1 :]
        return any(
            sign in BINARY
            and BINARY[sign].rank in COMPARISON_RANKS
            and other.startswith("botslast")
            for sign, other in (side for side in sides if len(side) == 2)
        )

    def _number(self, token: Token) -> float:
        base = _BASES.get(token[:2].lower())
        number = float(min(int(token, base), 2**1023)) if base else float(token)
        if not math.isfinite(number):
            self._faults.error(line_of(token), "this number is too large", "write a smaller one")
        return number

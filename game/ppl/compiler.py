"""Compiling sections of rules into functions."""

from collections.abc import Iterable, Iterator

from lark import ParseTree, Token

from game.ppl.expressions import Code
from game.ppl.faults import Faults, excerpt
from game.ppl.legacy import legacy_tokens
from game.ppl.machine import Function, Linked, Op, Rule, Step, linked
from game.ppl.names import Names
from game.ppl.operators import finite
from game.ppl.sections import Section
from game.ppl.spot import Spot
from game.ppl.syntax import parse, statements
from game.ppl.tokens import line_of, scan


@finite
def _raise_by(spot: Spot, big_blinds: float) -> float:
    return spot.highest_bet / spot.big_blind + big_blinds


@finite
def _raise_by_percent(spot: Spot, percent: float) -> float:
    return (spot.highest_bet + percent / 100 * (spot.pot + spot.to_call)) / spot.big_blind


class Compiler:
    def __init__(self, names: Names, faults: Faults) -> None:
        self._names, self._faults = names, faults
        self.rules: list[Rule] = []

    def compile(self, section: Section) -> list[Linked]:
        names, faults = self._names, self._faults
        tokens = legacy_tokens(section, names.knows, faults) if names.legacy else [*scan(section)]
        parts = statements(tokens)
        in_rules = any(part[0].type == "WHEN" for part in parts)
        code = Code(names, faults, in_rules=in_rules)
        guard = None  # the jump of the open-ended WHEN in force
        for part in parts:
            if in_rules and part[0].type != "WHEN":
                cause = f"'{excerpt(part[0])}' stands before the first rule"
                faults.error(line_of(part[0]), cause, "start each rule with WHEN")
            elif (tree := parse(part, faults)) is None:
                names.check_spelling(part)
            elif not in_rules:
                code.expression(tree)
                code.add(Op.RETURN, self._described(section, part, code.steps, number=None))
            elif len(branches := _trees(tree)) == 2:
                self._rule(code, section, part, *branches)
            else:
                if guard is not None:
                    code.land(guard)
                code.expression(branches[0])
                guard = code.add(Op.IF_FALSE)
        if guard is not None:
            code.land(guard)
        code.add(Op.CONSTANT, 0)
        code.add(Op.RETURN)
        return linked(code.steps)

    def _rule(
        self, code: Code, section: Section, tokens: list[Token], test: ParseTree, outcome: ParseTree
    ) -> None:
        code.expression(test)
        skip = code.add(Op.IF_FALSE)
        words = [child for child in outcome.children if isinstance(child, Token)]
        is_set = words[0].type == "SET"
        if is_set:
            code.steps += self._names.setting(words[1])
        else:
            self._result(code, words, _trees(outcome))
        result = [] if is_set else code.steps[skip + 1 :]
        self.rules.append(rule := self._described(section, tokens, result, len(self.rules)))
        code.add(Op.FIRE, rule)
        if not is_set:
            code.add(Op.RETURN, rule)
        code.land(skip)

    def _result(self, code: Code, words: list[Token], amount: list[ParseTree]) -> None:
        verb, line, kinds = words[0], line_of(words[0]), {word.type for word in words}
        if "FORCE" not in kinds:
            self._faults.error(line, f"{excerpt(verb)} needs FORCE", "end the rule with FORCE")
        if not amount:
            code.steps += self._names.action(verb, to_take=True)
            return
        code.expression(amount[0])
        if verb.type == "RETURN":
            return
        if verb.type == "ACTION":
            self._check_sized(verb)
        else:
            self._names.check_case(verb, "RaiseTo" if verb.type == "RAISETO" else "RaiseBy")
        if verb.type != "RAISETO":
            code.add(Op.ASK, _raise_by_percent if "OF_POT" in kinds else _raise_by, line)
        elif "OF_POT" in kinds:
            self._faults.error(
                line, "RaiseTo takes big blinds", "use RaiseBy for a share of the pot"
            )

    def _check_sized(self, verb: Token) -> None:
        if verb.lower() not in ("raise", "bet"):
            fix = "put FORCE straight after it, or size a raise with RaiseTo or RaiseBy"
            self._faults.error(line_of(verb), f"{excerpt(verb)} takes no amount", fix)
        elif not self._names.legacy:
            cause = f"{verb} takes an amount only in the legacy dialect"
            self._faults.error(line_of(verb), cause, "write RaiseBy or RaiseTo")

    @staticmethod
    def _described(
        section: Section, tokens: list[Token], result: list[Step], number: int | None
    ) -> Rule:
        text = excerpt(section.body[tokens[0].start_pos : tokens[-1].end_pos])
        defers_to = result[0][1] if len(result) == 1 and result[0][0] is Op.CALL else None
        return Rule(number, section.name, line_of(tokens[0]), text, defers_to)


def check_for_loops(functions: Iterable[Function], faults: Faults) -> None:
    """Follow every call, depth first. One that leads back into the path closes a loop."""
    done: set[Function] = set()
    for start in functions:
        path = {} if start in done else {start: calls_of(start)}
        while path:
            caller = next(reversed(path))
            called, line = next(path[caller], (None, 0))
            if called is None:
                done.add(path.popitem()[0])
            elif called in path:
                through = "" if called is caller else f" through {excerpt(caller.name)}"
                cause = f"{excerpt(called.name)} refers to itself{through}"
                faults.error(line, cause, "break the loop, since a function cannot use itself")
            elif called not in done:
                path[called] = calls_of(called)


def calls_of(function: Function) -> Iterator[tuple[Function, int]]:
    return ((called, line) for op, called, line, _, _ in function.code if op is Op.CALL)


def _trees(tree: ParseTree) -> list[ParseTree]:
    return [child for child in tree.children if not isinstance(child, Token)]

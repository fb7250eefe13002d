"""User variables, which last a hand, and memory, which lasts while the bot stays."""

import operator
import re
from collections.abc import Callable
from typing import TypeAlias

from game.ppl.operators import finite
from game.ppl.spot import Spot

Question: TypeAlias = Callable[[Spot, float], float]

VARIABLE = re.compile(r"user(?!chair$).*", re.IGNORECASE)
MEMORY_READ = re.compile(r"me_re_([^_]+)", re.IGNORECASE)
MEMORY_WRITE = re.compile(r"me_(?:inc_([^_]+)|(st|add|sub)_([^_]+)_(?!me_[^r])(.+))", re.IGNORECASE)
MEMORY_NUMBER = re.compile(r"\d{1,99}(_\d+)?")

_WRITES = {"st": lambda old, new: new, "add": operator.add, "sub": operator.sub}


def read_variable(name: str) -> Question:
    key = name.lower()
    return lambda spot, _: key in spot.notebook.variables


def set_variable(name: str) -> Question:
    def set_it(spot: Spot, _: float) -> float:
        spot.notebook.variables.add(name.lower())
        return 0

    return set_it


def read_memory(name: str) -> Question:
    key = name.lower()
    return lambda spot, _: spot.notebook.numbers.get(key, 0)


def write_memory(how: str, name: str) -> Question:
    key, combine = name.lower(), finite(_WRITES[how.lower()])

    def write(spot: Spot, value: float) -> float:
        numbers = spot.notebook.numbers
        numbers[key] = combine(numbers.get(key, 0), value)
        return 0

    return write

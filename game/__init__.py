"""Brass Button: an offline card room and poker school.

The names in `__all__` are public, and docs/library.md describes them. They load on first use.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.public import BadInput, equity, hand_value, read_phh

__version__ = "0.2.0"
__all__ = ["BadInput", "equity", "hand_value", "read_phh"]


def __getattr__(name: str) -> object:
    if name in __all__:
        return getattr(importlib.import_module("game.public"), name)
    raise AttributeError(f"module 'game' has no attribute '{name}'")

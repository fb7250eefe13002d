"""Spreading a new screen's slow sprites over its first few frames."""

import math
import time
from collections.abc import Callable

OPENING = 0.008  # seconds of each frame


class Allowance:
    """One frame's time for sprites. What it has drawn is remembered, so the next gets further."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._left = seconds
        self.put_off = 0  # how many drawings must wait for another frame

    def spend_on(self, draw: Callable[[], object]) -> None:
        if self._left <= 0:
            self.put_off += 1
            return
        began = time.perf_counter()
        draw()
        self._left -= time.perf_counter() - began

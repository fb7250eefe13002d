"""A frame goes ahead of a worker that is importing.

Each blit lets go of Python, and getting it back from a busy worker takes longer than the blit.
"""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_LONGEST = 0.06  # seconds; a frame that takes longer may be waiting for the worker's own module


class RightOfWay:
    def __init__(self) -> None:
        self._is_clear = threading.Event()
        self._is_clear.set()
        self._taken_at = 0.0

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._taken_at = time.monotonic()
        self._is_clear.clear()
        try:
            yield
        finally:
            self._is_clear.set()

    @contextmanager
    def given(self) -> Iterator[None]:
        """Meanwhile this thread stops before each new module, if the way is taken."""
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(before)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_name == "<module>":
            self._is_clear.wait(self._taken_at + _LONGEST - time.monotonic())

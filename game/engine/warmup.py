"""Getting every kernel ready behind the window.

Compiling holds Python's lock for long stretches, so a separate process does it and leaves the code
in the cache. A thread then loads it. What a hand of Hold'em needs comes first. Meanwhile
the standalone program runs the slower code that it was shipped with, so there nothing waits.
"""

import contextlib
import gc
import importlib
import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any

from game.engine import kernels
from game.engine.jitcache import folder_of, shipped_folder
from game.jobs import Job, Progress, collector_paused

if TYPE_CHECKING:
    from game.engine.jit import Kernel

_POLL_SECONDS = 0.1
_FIRST = f"{kernels.__name__}.values"
_in_the_queue: dict[str, threading.Event] = {}  # by module; set once its code is in the cache


class Warmup:
    """Start one after the first frame. Kernels work without it, but then compile where called."""

    def __init__(self) -> None:
        self.ready_to_play = shipped_folder() is not None
        self.play_fraction = 0.0  # of what play needs; `job.progress` counts everything
        self._queue = {name: threading.Event() for name in _module_names()}
        _in_the_queue.update(self._queue)
        self.job = Job(self._warm)

    def _warm(self, progress: Progress) -> None:
        try:
            with _for_good():
                modules = kernel_modules()
            for_play = list(filter(_needed_to_play, modules))

            def report() -> None:
                self.play_fraction = _share_compiled(for_play)
                progress.report(_share_compiled(modules))

            for done, module in enumerate(_compiled(modules, report), 1):
                self._queue[module.__name__].set()
                with _for_good():
                    module.warm_up()
                self.ready_to_play |= done >= len(for_play)
            progress.report(1)
        finally:
            self.ready_to_play = True
            for waiting in self._queue.values():
                waiting.set()


@contextlib.contextmanager
def _for_good() -> Iterator[None]:
    """Hide what is loaded from the garbage collector: one search of numba costs several frames."""
    with collector_paused():
        yield
        gc.freeze()


def is_being_compiled(module: str) -> bool:
    compiled = _in_the_queue.get(module)
    return compiled is not None and not compiled.is_set() and not _is_cached(module)


def wait_for_compiler(module: str) -> None:
    """Hold a kernel's first caller while a warm-up has yet to compile it."""
    if compiled := _in_the_queue.get(module):
        compiled.wait()


def kernel_modules() -> list[ModuleType]:
    """Every module that has kernels, the most urgent first."""
    modules = map(importlib.import_module, _module_names())
    with_kernels = [module for module in modules if hasattr(module, "warm_up")]
    # Other modules warm up with the kernel that values hands, so it leads.
    return sorted(with_kernels, key=lambda m: (m.__name__ != _FIRST, not _needed_to_play(m)))


def kernels_in(module: ModuleType) -> "dict[str, Kernel[..., Any]]":
    from game.engine.jit import Kernel

    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, Kernel) and value.__module__ == module.__name__
    }


def run_kernels(module: ModuleType) -> list[str]:
    """Run each of a module's kernels once, here and now, and name them."""
    module.warm_up()
    for name, kernel in kernels_in(module).items():
        if not kernel.compiled.overloads:
            raise RuntimeError(f"{module.__name__}.warm_up() leaves out {name}")
        if kernel.lacks_shipped_code():
            raise RuntimeError(f"the code shipped for {name} is missing or damaged")
    return list(kernels_in(module))


def _module_names() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}.")]


def _needed_to_play(module: ModuleType) -> bool:
    return getattr(module, "NEEDED_TO_PLAY", False)


def _compiled(modules: list[ModuleType], report: Callable[[], None]) -> Iterator[ModuleType]:
    """Each module once its code is in the cache, or once the compiler has given up."""
    cold = [module.__name__ for module in modules if not _is_cached(module.__name__)]
    if not cold:
        yield from modules
        return
    compiler = multiprocessing.get_context("spawn").Process(
        target=_compile, args=(cold,), daemon=True
    )
    compiler.start()
    for module in modules:
        while compiler.is_alive() and not _is_cached(module.__name__):
            compiler.join(_POLL_SECONDS)
            report()
        report()
        yield module
    compiler.join()


def _share_compiled(modules: list[ModuleType]) -> float:
    """Of their kernels. numba writes an index for each as it finishes it."""
    stored = sum(len(list(folder_of(module.__name__).glob("*.nbi"))) for module in modules)
    return min(1.0, stored / max(1, sum(len(kernels_in(module)) for module in modules)))


def _is_cached(module: str) -> bool:
    return (folder_of(module) / "complete").exists()


def _compile(modules: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends us
    # The window goes first.
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    for name in modules:
        importlib.import_module(name).warm_up()
        with contextlib.suppress(OSError):
            (folder_of(name) / "complete").touch()

"""Where compiled kernels are kept.

numba's own choice of folder goes stale when a helper in another file changes, and depends on the
working folder in a standalone program. Ours is named after everything that the code was made from.
"""

import atexit
import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.paths import SHIPPED_KERNELS, cache_folder

_FALLBACK = "BRASSBUTTON_KERNEL_CACHE"  # in the environment, so that child processes share it
SHIPPED_VARIABLE = "BRASSBUTTON_SHIPPED_KERNELS"  # for the build that makes them, and for tests
_DIGITS = 16
_KEPT_SECONDS = 14 * 24 * 60 * 60
_ROOT = Path(__file__).resolve().parents[2]
_IMPORT = re.compile(rb"^from (game\.(?:engine|cards)\.[\w.]+) import", re.MULTILINE)


@cache
def folder_of(module: str) -> Path:
    """The folder for one module's kernels. It may not exist yet."""
    import numba

    stamp = hashlib.sha256(f"{sys.version} {numba.__version__}".encode())
    stamp.update(_program_digest() if getattr(sys, "frozen", False) else sources_used_by(module))
    folder = _writable_folder() / f"{module.rpartition('.')[2]}-{stamp.hexdigest()[:_DIGITS]}"
    prune_beside(folder)
    return folder


def shipped_folder() -> Path | None:
    """Where the standalone program has every kernel, compiled for any processor of its kind."""
    if named := os.environ.get(SHIPPED_VARIABLE):
        return Path(named)
    return SHIPPED_KERNELS if getattr(sys, "frozen", False) else None


def prune_beside(folder: Path) -> None:
    """Mark it as in use, and delete the module's other folders once they have long lain unused.

    Not at once, since another version of the program may share the cache.
    """
    with suppress(OSError):
        os.utime(folder)
    for other in folder.parent.glob(folder.name[:-_DIGITS] + "[0-9a-f]" * _DIGITS):
        with suppress(OSError):
            if other != folder and time.time() - other.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(other)


def sources_used_by(module: str) -> bytes:
    """The module's source, and that of each engine or cards module that it draws on."""
    sources: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = _ROOT.joinpath(*name.split(".")).with_suffix(".py")
        if name not in sources:
            sources[name] = path.read_bytes()
            waiting += [found.decode() for found in _IMPORT.findall(sources[name])]
    return b"".join(sources.values())


@cache
def _program_digest() -> bytes:
    path = Path(sys.executable)
    if path.suffix.lower() == ".com":  # on Windows, the console twin shares the game's kernels
        path = path.with_suffix(".exe")
    with path.open("rb") as program:
        return hashlib.file_digest(program, "sha256").digest()


@cache
def _writable_folder() -> Path:
    folder = Path(os.environ.get(_FALLBACK) or cache_folder() / "kernels")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "writable").write_bytes(b"")
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="brassbutton-"))
        os.environ[_FALLBACK] = str(folder)
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder

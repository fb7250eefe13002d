"""Gather the licences of whatever PyInstaller found to bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from game.ui.music import FOLDER as MUSIC

PREFACE = Path(__file__).with_name("NOTICES.txt")
# pygame-ce's wheels bring these libraries without their licences. A name lists those it covers.
NATIVE_LICENCES = Path(__file__).with_name("licences")

_LICENCE_NAME = re.compile(r"licen[cs]e|^copying|^notice|^lgpl|^ofl", re.IGNORECASE)

Notice = tuple[str, Path]


def write_notices(path: Path, bundled: list[Path]) -> None:
    sections = [PREFACE.read_text(encoding="utf-8")]
    notices = [
        *_of_python(),
        *_of_packages(bundled),
        *_of_pygames_libraries(),
        *_of_debian(bundled),
        ("The music’s instruments", MUSIC / "NOTICE.txt"),
    ]
    for title, licence in notices:
        text = licence.read_text(encoding="utf-8", errors="replace")
        sections.append(f"{'=' * 79}\n{title} ({licence.name})\n{'=' * 79}\n\n{text}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(sections), encoding="utf-8")


def _of_python() -> Iterator[Notice]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(folder).glob("LICENSE*.txt"):
            yield f"Python {sys.version.split()[0]}", licence


def _of_packages(bundled: list[Path]) -> Iterator[Notice]:
    sources = set(bundled)
    for package in sorted(metadata.distributions(), key=lambda found: found.name.lower()):
        files = [Path(str(file.locate())) for file in package.files or ()]
        if package.name != "brassbutton" and not sources.isdisjoint(files):
            for file in files:
                if _LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc"):
                    yield f"{package.name} {package.version}", file


def _of_pygames_libraries() -> Iterator[Notice]:
    for licence in sorted(NATIVE_LICENCES.glob("*.txt")):
        yield licence.stem.replace("+", ", "), licence


def _of_debian(bundled: list[Path]) -> Iterator[Notice]:
    """Libraries that came from the system, where it can say whose they are."""
    if not shutil.which("dpkg"):
        return
    libraries = {f"*/{path.name}" for path in bundled if path.match("*-linux-gnu/*.so*")}
    found = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True)
    for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        for licence in Path("/usr/share/doc", package).glob("copyright"):
            yield package, licence

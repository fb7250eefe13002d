"""Build the Windows program under wine, play in its window, and run its self-test.

It needs Debian's wine and wine64, micromamba, and what `.ci/install` installs. Windows and its
Python are set up once, in build/wine, where the screenshots go too.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from packaging.requirements import Requirement

from game import __version__
from game.paths import CONFIG
from tools.driver import INSTANT, ROOT, GameWindow, Report, missing_programs, virtual_screen
from tools.scripted_player import ScriptedPlayer

WORK = ROOT / "build" / "wine"
PYTHON = WORK / "python"
PYTHON_VERSION = "3.11"
ARCHIVE = ROOT / "dist" / f"brassbutton-{__version__}-windows.zip"
PATIENCE_SECONDS = 600  # for each wait; under wine a busy machine is very slow

_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}
# pip reads our dependencies' own markers as on Linux. `pip check`, under wine, proves the list.
_NEEDED_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
_WINE = {
    "WINEPREFIX": str(WORK / "windows"),
    "WINEDEBUG": "-all",
    # No prompts to install Mono or Gecko, no debugger; and numpy needs Microsoft's C library.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
}


def wine(*command: str | Path, **environment: str) -> str:
    """What it printed. Python under wine does not start without pipes."""
    done = subprocess.run(
        ["wine", *command],
        cwd=ROOT,
        env=os.environ | _WINE | environment,
        input="",
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}\n{done.stderr}")
    return done.stdout


def shut_down() -> None:
    """Only our own Windows, and not any other that wine is running."""
    subprocess.run(["wineserver", "--kill"], env=os.environ | _WINE)


def windows_python(*arguments: str) -> str:
    path = f"Z:{PYTHON};Z:{PYTHON / 'Library' / 'bin'}"
    return wine(PYTHON / "python.exe", *arguments, WINEPATH=path, PYTHONPATH="")


def requirements() -> Iterator[str]:
    """What pyproject.toml asks for on Windows, to run and to build."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for line in project["dependencies"] + project["optional-dependencies"]["package"]:
        wanted = Requirement(line)
        if wanted.marker is None or wanted.marker.evaluate(_WINDOWS):
            yield f"{wanted.name}{wanted.specifier}"
    yield from _NEEDED_ON_WINDOWS


def set_up() -> None:
    """It is done again when the requirements have changed."""
    wanted, receipt = sorted(requirements()), WORK / "installed.json"
    if receipt.exists() and json.loads(receipt.read_bytes()) == wanted:
        return
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    conda = f"create -y -q --platform win-64 -c conda-forge python={PYTHON_VERSION} pip -p"
    subprocess.run(
        ["micromamba", *conda.split(), PYTHON],
        env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
        check=True,
    )
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # wine would take it for Lib
    pip = f"install -q --platform win_amd64 --python-version {PYTHON_VERSION} --only-binary :all:"
    target = f"--target={PYTHON / 'Lib' / 'site-packages'}"
    subprocess.run(
        [sys.executable, "-m", "pip", *pip.split(), "--no-compile", target, "pip", *wanted],
        check=True,
    )
    wine("winecfg", "-v", "win10")
    windows_python("-m", "pip", "check")
    receipt.write_text(json.dumps(wanted), encoding="utf-8")


def unpack(place: Path) -> Path:
    shutil.unpack_archive(ARCHIVE, place)
    folder = place / "brassbutton"
    shutil.copy(PYTHON / "ucrtbase.dll", folder)  # Windows has it; wine's own lacks a part
    return folder


def play_a_career_night(game: GameWindow) -> str:
    you = ScriptedPlayer(game, table="CareerTable")
    game.press("c")
    game.wait_for("NewCareer")
    game.write("Ada")
    game.press("Return")
    game.wait_for("RoadMap")
    game.press("Return")
    game.wait_for("RoomLesson")
    game.press("Escape")
    while True:
        hands = you.finish_hand(calling=False)["hand"]
        if "Results" in game.labels:
            break
        game.press("Return")
    game.screenshot(WORK / "night.png")
    game.click("Results")
    game.wait_for("NightsEnd")
    game.press("Tab")
    game.click("Back to the road")
    game.wait_for("RoadMap")
    bankroll = game.state["bankroll"]
    game.press("Escape")
    return f"a career night of {hands} hands, to a bankroll of ${bankroll}"


def play_a_drill(game: GameWindow) -> str:
    game.press("o")
    game.wait_for("SpotTrainer")
    game.press("Return")
    game.wait_for("SpotDrill")
    answered = 0
    while game.scene == "SpotDrill":
        game.wait_for("SpotDrill", asking=True, ready=True)
        game.press("c" if game.find("Check") else "f")
        game.wait_until(lambda: game.state["grade"] and game.state["ready"], "the verdict came")
        answered = game.state["answered"]
        game.screenshot(WORK / "drill.png")
        game.press("Return")
    game.wait_for("SetResult")
    game.press("Escape", "Escape")
    return f"a drill of {answered} spots"


def solve_a_flop(game: GameWindow) -> str:
    game.press("e")
    game.wait_for("StrategyScene")
    game.press("f", "f", "f")
    game.click("Raise")  # on the button, and the big blind calls
    game.press("f", "c")
    game.wait_until(lambda: game.find("At random"), "the flop was due")
    game.press("r")
    game.wait_until(lambda: game.state["board"] and not game.state["solving"], "it was solved")
    if fault := game.state["fault"]:
        sys.exit(f"The solve failed: {fault}")
    game.screenshot(WORK / "solve.png")
    board = game.state["board"]
    game.press("Escape")
    return f"a solve of {board}"


@contextmanager
def window(folder: Path, environment: dict[str, str], scale: float = 1) -> Iterator[GameWindow]:
    """The program for a new user, on a screen of 1920x1080 that Windows scales so."""
    dots = str(round(96 * scale))
    key = r"HKCU\Control Panel\Desktop"
    wine("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
    shut_down()  # it was started with no screen
    home = Path(tempfile.mkdtemp(dir=folder.parent))
    (home / "settings.toml").write_text(INSTANT, encoding="utf-8")
    piped = 'set -o pipefail; : | wine "$0" 2>&1 | cat'
    with (
        virtual_screen() as display,
        GameWindow(
            display,
            home,
            program=["bash", "-c", piped, str(folder / "brassbutton.exe")],
            environment=os.environ | _WINE | environment,
            folder=folder,
            patience=PATIENCE_SECONDS,
        ) as game,
    ):
        yield game
        game.wait_for("Menu")
        game.start_pressing("q")
        game.wait_until(lambda: game.process.poll() == 0, "it had quit")
        # An error in the background does not stop the game, but is printed.
        if complaints := game.output.strip():
            sys.exit(f"The program complained:\n{complaints}")
        shut_down()  # before its screen goes


def try_full_screen(game: GameWindow) -> None:
    width, height = size = game.reports[-1]["size"]
    if width >= 1920 or height >= 1080:
        sys.exit(f"A window of {width}x{height} does not fit the screen.")
    game.screenshot(WORK / "scaled.png")
    game.start_pressing("F11")
    game.wait_until(lambda: game.reports[-1]["size"] == [1920, 1080], "it filled the screen")
    game.start_pressing("F11")
    game.wait_until(lambda: game.reports[-1]["size"] == size, "it was a window again")
    print(f"Opened at {width}x{height}, and went to full screen and back.", flush=True)


def try_the_commands(folder: Path, environment: dict[str, str]) -> None:
    def answer(*arguments: str | Path) -> Report:
        """A fault ends the trial, by the command's exit code."""
        printed = wine(folder / "brassbutton.com", *arguments, "--json", **environment)
        return dict(json.loads(printed))

    print(f"Passed the self-test's {len(answer('selftest')['checks'])} checks.", flush=True)
    bots = answer("bot", "check", CONFIG.relative_to(ROOT) / "bots" / "*.ohf")["bots"]
    print(f"Checked {len(bots)} bots, named by a wildcard.")


def try_the_program() -> None:
    """The window goes first, while the cache of kernels is still empty."""
    with tempfile.TemporaryDirectory(suffix=" jeux préférés") as scratch:  # as folders are named
        folder, cache = unpack(Path(scratch)), {"BRASSBUTTON_KERNEL_CACHE": f"{scratch}/kernels"}
        with window(folder, cache) as game:
            for play in (play_a_career_night, play_a_drill, solve_a_flop):
                game.wait_for("Menu")
                print(f"Played {play(game)}.", flush=True)
        try_the_commands(folder, cache)
        with window(folder, cache, scale=1.5) as game:
            try_full_screen(game)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("--no-build", action="store_true", help="try the archive that is in dist/")
    options = parser.parse_args()
    missing = [name for name in ("wine", "micromamba") if not shutil.which(name)]
    if missing := missing + missing_programs():
        sys.exit(f"First install {', '.join(missing)}.")
    set_up()
    try:
        if not options.no_build:
            print(windows_python("-m", "tools.package"), flush=True)
        try_the_program()
    finally:
        shut_down()


if __name__ == "__main__":
    main()

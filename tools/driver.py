"""Drive the real program in a real window, on a virtual X screen, by keys and mouse.

The program reports each frame through `game.ui.shell.probe`. Every step here waits for those
reports and never for a fixed time, so a busy machine makes a run slower and never wrong.

    with opened("play", settings=INSTANT) as game:
        game.press("Return")
        game.wait_for("TableScene")
        game.screenshot("table.png")
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 120

# By name, xdotool presses the left-hand key as well.
RIGHT_CTRL = "105"

INSTANT = "[delays]\ndeal_ms = 0\nthink_ms = 0\npause_ms = 0\n"

Report = dict[str, Any]


def missing_programs() -> list[str]:
    return [name for name in ("Xvfb", "xdotool", "import") if not shutil.which(name)]


@contextmanager
def virtual_screen(width: int = 1920, height: int = 1080) -> Iterator[str]:
    """Start an X server, and give the value of DISPLAY that reaches it."""
    options = f"-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset"
    with subprocess.Popen(
        ["Xvfb", *options.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class GameWindow:
    """One run of the program: by default this checkout's, in this process's environment."""

    def __init__(
        self,
        display: str,
        home: Path,
        *arguments: str,
        program: Sequence[str] = (sys.executable, "-m", "game"),
        environment: Mapping[str, str] = os.environ,
        folder: Path = ROOT,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        self._display, self._patience = display, patience
        self._under_wine = any(part.endswith(".exe") for part in program)
        self._scratch = Path(tempfile.mkdtemp())
        probe = self._scratch / "probe.jsonl"
        probe.touch()
        self._probe = probe.open("rb")
        self._unread = b""
        self._reports: list[Report] = []
        settings = {
            **{name: value for name, value in environment.items() if name != "SDL_VIDEODRIVER"},
            "DISPLAY": display,
            "BRASSBUTTON_HOME": str(home),
            "BRASSBUTTON_PROBE": str(probe),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # a virtual screen only pretends to have a GPU
        }
        self.started = time.time()
        with (self._scratch / "output").open("wb") as output:
            self.process = subprocess.Popen(
                [*program, *arguments],
                cwd=folder,
                env=settings,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def __enter__(self) -> Self:
        try:
            self.wait_until(lambda: self.reports, "the first frame")
            self.focus()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)  # with any workers that it started
        self.process.wait()
        self._probe.close()
        shutil.rmtree(self._scratch)

    @property
    def reports(self) -> list[Report]:
        *lines, self._unread = (self._unread + self._probe.read()).split(b"\n")
        self._reports += map(json.loads, lines)
        return self._reports

    @property
    def scene(self) -> str:
        """The class of the scene on top, such as "Menu"."""
        return str(self.reports[-1]["scene"])

    @property
    def state(self) -> Report:
        """What the scene on top says about itself."""
        return dict(self.reports[-1]["state"])

    @property
    def text(self) -> str:
        """Everything written on the screen."""
        return "\n".join(self.reports[-1]["texts"])

    @property
    def labels(self) -> list[str]:
        """What the controls that can be used now say."""
        return [control["label"] for control in self._controls()]

    @property
    def seconds_to_first_frame(self) -> float:
        return float(self.reports[0]["time"] - self.started)

    @property
    def output(self) -> str:
        return (self._scratch / "output").read_text(errors="replace")

    def find(self, label: str) -> list[Report]:
        """The usable controls whose labels start so, an exact match first."""
        found = [control for control in self._controls() if control["label"].startswith(label)]
        return sorted(found, key=lambda control: control["label"] != label)

    def wait_until(self, condition: Callable[[], object], what: str = "a condition") -> None:
        deadline = time.monotonic() + self._patience
        while not condition():
            ended = self.process.poll() is not None
            if (ended or time.monotonic() > deadline) and not condition():
                cause = f"The program ended with {self.process.poll()}" if ended else "Time ran out"
                last = self.reports[-1:]
                raise AssertionError(f"{cause} before {what}.\nLast report: {last}\n{self.output}")
            time.sleep(0.005)

    def wait_for(self, scene: str, **state: object) -> None:
        self.wait_until(
            lambda: self.scene == scene and state.items() <= self.state.items(), f"{scene} {state}"
        )

    def press(self, *keys: str) -> None:
        """Keys by their X names, such as Return, Escape, F1, minus or shift+Tab."""
        for key in keys:
            self._send("key", key)

    def start_pressing(self, key: str) -> None:
        """Press a key, without waiting for the program to live through it."""
        self._xdotool("key", key)

    def write(self, text: str) -> None:
        self._send("type", "--", text, inputs=len(text))

    @contextmanager
    def holding(self, modifier: str) -> Iterator[None]:
        self._xdotool("keydown", modifier)
        try:
            self.wait_until(lambda: self.reports[-1]["keys_held"], f"{modifier} went down")
            yield
        finally:
            self._xdotool("keyup", modifier)
        self.wait_until(lambda: not self.reports[-1]["keys_held"], f"{modifier} came up")

    def click(self, label: str) -> None:
        """Click the control with this label, or else the first whose label starts so."""
        self.wait_until(lambda: self.find(label), f"a control called {label!r}")
        left, top, width, height = self.find(label)[0]["rect"]
        self.click_at(left + width // 2, top + height // 2)

    def click_at(self, x: int, y: int, button: int = 1) -> None:
        self._send("mousemove", "--window", self._window, x, y, "click", "--delay", 0, button)

    def focus(self) -> None:
        """Put this window on top, with the keyboard."""
        # Under wine the process has another number, but there the window has a name.
        by_name, by_process = ["--name", "^Brass Button$"], ["--pid", self.reports[-1]["pid"]]
        ours = by_name if self._under_wine else by_process
        self._window = self._xdotool("search", "--sync", "--onlyvisible", *ours).split()[0]
        self._xdotool("windowraise", self._window, "windowfocus", "--sync", self._window)
        self.wait_until(lambda: self.reports[-1]["has_keyboard"], "it had the keyboard")

    def blur(self) -> None:
        """Take the keyboard away, as going to another program does."""
        root = self._xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        self._xdotool("windowfocus", root)
        self.wait_until(lambda: not self.reports[-1]["has_keyboard"], "the focus had gone")

    def resize(self, width: int, height: int) -> None:
        self._xdotool("windowmove", self._window, 0, 0, "windowsize", self._window, width, height)
        self.wait_until(lambda: self.reports[-1]["size"] == [width, height], "the new size")

    def screenshot(self, path: Path | str) -> None:
        self.wait_until(lambda: not self.reports[-1]["fading"], "the screen had faded in")
        command = ["import", "-display", self._display, "-window", str(self._window), str(path)]
        subprocess.run(command, check=True, timeout=PATIENCE_SECONDS)

    def close(self) -> int:
        """Ask it to quit, as closing the window does, and give its exit code."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _controls(self) -> list[Report]:
        return [control for control in self.reports[-1]["widgets"] if control["enabled"]]

    def _send(self, *command: object, inputs: int = 1) -> None:
        """Return once the program has dealt with the input, or has quit because of it."""
        expected = self.reports[-1]["inputs"] + inputs
        self._xdotool(*command)
        self.wait_until(
            lambda: self.reports[-1]["inputs"] >= expected or self.process.poll() == 0,
            f"it took {command}",
        )

    def _xdotool(self, *command: object) -> str:
        return subprocess.check_output(
            ["xdotool", *map(str, command)],
            env={**os.environ, "DISPLAY": self._display},
            text=True,
            timeout=PATIENCE_SECONDS,
        )


@contextmanager
def opened(
    *arguments: str, settings: str = "", large: bool = False, **options: Any
) -> Iterator[GameWindow]:
    """The program on a screen of its own, for a new user with this settings file, if any.

    Its window opens at 1280x720, or at 1920x1080 if the screen is `large`.
    """
    screen = virtual_screen(2560, 1440) if large else virtual_screen()
    with tempfile.TemporaryDirectory() as home, screen as display:
        if settings:
            Path(home, "settings.toml").write_text(settings, encoding="utf-8")
        with GameWindow(display, Path(home), *arguments, **options) as game:
            yield game

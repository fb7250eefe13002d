"""Start Brass Button from a checkout. It needs only Python, and keeps the rest in `.venv`.

python3 tools/run.py [ARGUMENTS]          the game, or any `brassbutton` command
python3 tools/run.py test [ARGUMENTS]     every check; further arguments go to pytest
python3 tools/run.py bench [SUBJECTS]     the measured figures
python3 tools/run.py package [--onefile]  the standalone program, in dist/
python3 tools/run.py test-builds          build the wheel and the programs, and try them
"""

# Kept readable by old Pythons, so that they reach the message that asks for a newer one.
from __future__ import annotations

import hashlib
import os
import platform
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# For each task: the optional packages of pyproject.toml that it needs, and what Python then runs.
TASKS = {
    "bench": (["dev", "package", "rivals"], ["-m", "tools.bench"]),
    "package": (["package"], ["-m", "tools.package"]),
    "test-builds": (["dev", "package"], ["-m", "pytest", "tests/builds", "--durations=5"]),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Brass Button needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    if (sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, Brass Button needs Python 3.11, 3.12 or 3.13.")
    task, *rest = arguments or [""]
    if task == "test":
        install("dev")
        return test(rest)
    if task in TASKS:
        extras, command = TASKS[task]
        install(*extras)
        return hand_over([str(PYTHON), *command, *rest], ROOT)
    install()
    return hand_over([program("brassbutton"), *arguments], Path.cwd())


def program(name: str) -> str:
    return str(PYTHON.with_stem(name))


def install(*extras: str) -> None:
    """Bring the environment up to date. Each step is marked done only once it has ended well."""
    made = ENVIRONMENT / "made"
    installed = [ENVIRONMENT / f"installed-{group}" for group in ("game", *extras)]
    # An environment holds absolute paths, so it does not survive a move or another Python.
    origin = fingerprint(f"{ROOT} {sys.version}".encode())
    wanted = fingerprint((ROOT / "pyproject.toml").read_bytes())
    if not (PYTHON.exists() and is_marked(made, origin)):
        make_environment()
    elif all(is_marked(mark, wanted) for mark in installed):
        return
    say("Installing what Brass Button needs. This takes a minute or two, once.")
    # pip that is cut short can leave half a package that it later takes for a whole one.
    made.unlink(missing_ok=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable"]
    project = f".[{','.join(extras)}]" if extras else "."
    status = subprocess.call([*pip, project], cwd=ROOT, stdout=sys.stderr)
    if status >= 0:  # it was not killed, so even after a failure what was there still works
        made.write_text(origin)
    if status:
        sys.exit("The install failed; pip says why above. It needs the internet, this once.")
    # pip has compiled the libraries; without this the first start would compile the game.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "game"], cwd=ROOT)
    for mark in installed:
        mark.write_text(wanted)


def make_environment() -> None:
    say(f"Making a Python environment in {ENVIRONMENT}")
    try:
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    except OSError as error:
        sys.exit(f"{ENVIRONMENT} cannot be made ({error.strerror}).")
    except subprocess.CalledProcessError:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_marked(mark: Path, expected: str) -> bool:
    return mark.is_file() and mark.read_text() == expected


def test(pytest_arguments: list[str]) -> int:
    """Run every check, even after one fails, and end with the verdicts."""
    # Compiled here once, beside mypy, or else every worker and every window would do it.
    python = str(PYTHON)
    bytecode = [python, "-m", "compileall", "-q", "game", "tools"]
    kernels = [python, "-c", "from game.engine.warmup import Warmup; Warmup().job.result()"]
    compilers = [subprocess.Popen(command, cwd=ROOT) for command in (bytecode, kernels)]
    verdicts = [
        check("lint", "ruff", "check"),
        check("format", "ruff", "format", "--check"),
        check("types", "mypy"),
        check("layers", "lint-imports"),
    ]
    for compiler in compilers:
        compiler.wait()  # whatever fails there fails a test too
    # One more than the cores, since a test of the real window spends much of its time waiting.
    workers = f"--numprocesses={(os.cpu_count() or 1) + 1}"
    verdicts.append(check("tests", "pytest", workers, "--dist=worksteal", *pytest_arguments))
    say("\n" + "\n".join(line for _, line in verdicts))
    return 0 if all(passed for passed, _ in verdicts) else 1


def check(name: str, tool: str, *options: str) -> tuple[bool, str]:
    """Whether it passed, and its line among the verdicts."""
    say(f"\n== {name}")
    start = time.monotonic()
    passed = subprocess.call([program(tool), *options], cwd=ROOT) == 0
    return passed, f"{name:8}{'ok' if passed else 'FAILED':8}{time.monotonic() - start:4.0f} s"


def hand_over(command: list[str], folder: Path) -> int:
    """Become the command, so that its signals and exit code are its own."""
    os.chdir(folder)
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl-C is the child's
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

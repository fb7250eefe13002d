"""Spoil a well-used folder in several ways, then use the window and the commands on it.

Each must say plainly what is wrong, carry on or stop in good order, and overwrite nothing. A full
or read-only disk is a small tmpfs where one can be mounted. Elsewhere a limit on the size of files
stands in for the one, and the folder's permissions for the other.
"""

import argparse
import io
import os
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, redirect_stderr, suppress
from contextlib import redirect_stdout as redirect_output
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from game.cards import group_file, range_file
from game.cli import frame
from game.files import BadInput
from game.room.table_files import DEFAULT_TABLE, load_table, save_table
from game.rules.moves import CheckOrCall
from game.session.session import Session
from game.storage.database import FILE_NAME, Database
from game.storage.games import load_game
from game.storage.hands import stored_phh
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.unsaved import RecoveryOffer
from tools.driver import INSTANT
from tools.stress import kills
from tools.stress.unseen import UnseenWindow, keystroke, scratch_home

# Keys from the menu, for each part of the window that reads or writes the folder.
ERRANDS = ["mm", "hfst", "t\r111", "ty c", "ty \ry", "tn", "us", "r\r\033ts", "2\r\r\r", "a"]
ERRANDS += ["c\r", "x\r\r1\r2", "o\rf"]  # the career, the arcade and the spot trainer
_STEPS = 10  # before the disk fills, and after
JARGON = re.compile(r"Traceback|Errno|[a-z]Error|sqlite3\.[A-Z]|I/O|malformed|readonly")


class CannotStage(Exception):
    """This system gives no way to bring the mishap about."""


class Mishap(NamedTuple):
    animator: Callable[[Path, Random], AbstractContextManager[None]]
    cause: str  # a pattern for what the window and the commands must say


def _mount(*arguments: str | Path) -> bool:
    if program := shutil.which("mount"):
        return (
            subprocess.run([program, *arguments], capture_output=True, check=False).returncode == 0
        )
    return False


@contextmanager
def _small_disk(home: Path) -> Iterator[None]:
    mounted = _mount("-t", "tmpfs", "-o", "size=4m", "tmpfs", home)
    try:
        yield
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", home], check=True)


@contextmanager
def _full(home: Path, _: Random) -> Iterator[None]:
    if home.is_mount():
        ballast = home / ".ballast"
        with suppress(OSError):
            ballast.write_bytes(bytes(shutil.disk_usage(home).total))
        yield
        ballast.unlink()
        return
    try:
        import resource
    except ImportError:
        raise CannotStage("no disk can be mounted, and files have no limit") from None
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def _read_only(home: Path, _: Random) -> Iterator[None]:
    if not (home.is_mount() and _mount("-o", "remount,ro", home)):
        for path in (home, *home.rglob("*")):
            path.chmod(0o500 if path.is_dir() else 0o400)
    if os.access(home, os.W_OK):
        raise CannotStage("no disk can be mounted, and permissions do not bind this user")
    yield


@contextmanager
def _truncated(home: Path, rng: Random) -> Iterator[None]:
    database = home / FILE_NAME
    os.truncate(database, rng.randrange(1, database.stat().st_size))
    yield


@contextmanager
def _newer(home: Path, _: Random) -> Iterator[None]:
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 999")
    for path in (*home.rglob("*.toml"), group_file.user_file()):
        path.write_text(re.sub("(version =|format) 1", r"\1 999", path.read_text()))
    yield


@contextmanager
def _out_of_reach(home: Path, _: Random) -> Iterator[None]:
    """Even asking whether a file is there fails, as in a folder that is another user's."""
    with mock.patch.dict(os.environ, BRASSBUTTON_HOME=str(home / ("x" * 300))):
        yield


MISHAPS = {
    "full": Mishap(_full, "disk is full|No space left|too large|disk may be full"),
    "read-only": Mishap(_read_only, "(?i)read-only|Permission denied"),
    "out of reach": Mishap(_out_of_reach, "cannot be (read|used|written)"),
    "truncated": Mishap(_truncated, "damaged"),
    "newer": Mishap(_newer, "newer Brass Button"),
}


def _play_a_hand(session: Session) -> None:
    session.deal()
    while options := session.options:
        session.act(CheckOrCall(options.seat))


def _furnish(home: Path, seed: int) -> None:
    """One of every file that a user can have, with a game saved in it."""
    (home / "settings.toml").write_text(f"version = 1\n{INSTANT}")
    (home / "cast.toml").write_text('version = 1\n[[cast]]\nname = "Vera"\n')
    save_table(load_table(DEFAULT_TABLE), with_players=False)
    group_file.write_groups(group_file.user_file(), group_file.shipped_groups())
    range_file.keep_range("Mine", next(iter(range_file.shipped_ranges().values())))
    (home / "mine.phhs").touch()
    with closing(Database()) as database:
        session = Session.start(database, load_table(DEFAULT_TABLE), buy_in=300, seed=seed)
        _play_a_hand(session)
        session.close()
    _command("history", "export", home / "mine.phhs")


def _contents(home: Path) -> dict[Path, bytes]:
    """What is the user's, without locks and SQLite's working files."""
    files = (path for path in home.rglob("*") if path.is_file() and path.name != ".ballast")
    return {p: p.read_bytes() for p in files if not p.name.endswith((".lock", "-shm", "-wal"))}


def _command(*words: str | Path) -> str:
    """What it complained of, if it stopped."""
    with redirect_output(io.StringIO()), redirect_stderr(io.StringIO()) as complaint:
        code = frame.run([str(word) for word in words])
    assert code in (0, frame.BAD_INPUT), f"{words} ended with {code}: {complaint.getvalue()}"
    assert complaint.getvalue() or not code, f"{words} stopped without a word"
    return complaint.getvalue().strip()


def _use_the_commands(home: Path, *, may_write: bool) -> set[str]:
    said = {_command(*line.split()) for line in ("tables", "groups", "settings", "history stats")}
    said.add(_command("history", "export", home / "mine.phhs"))
    said.add(_command("history", "import", home / "mine.phhs"))
    if may_write:
        said.add(_command("settings", "set", "name", "Vera"))
    return said - {""}


def _check_the_history_is_in_sight() -> None:
    for forgiving in (False, True):
        with closing(Database(forgiving=forgiving)) as database:
            assert list(stored_phh(database)) and load_game(database, DEFAULT_TABLE)


def _use_the_window(errands: list[str]) -> set[str]:
    window, said = UnseenWindow(), set()
    app = window.app
    with closing(app):
        said.update(app.canvas.texts)
        if isinstance(app.scene, RecoveryOffer):
            app.pop()  # unless it is asked to, nothing may touch the damaged file
        for keys in errands:
            for key in keys:
                window.frame(keystroke(ord(key)), seconds=0.3)
                _let_the_house_play(window)
                said.update(app.canvas.texts)
            while len(app.scenes) > 1:
                app.pop()
    return said


def _let_the_house_play(window: UnseenWindow) -> None:
    while (
        isinstance(table := window.app.scene, TableScene)
        and table.controller.phase is TablePhase.PLAYING
    ):
        table.controller.hurry()
        window.frame()
    window.frame()


def run(name: str, seed: int) -> set[str]:
    """Give what the user was told about the folder."""
    mishap = MISHAPS[name]
    with scratch_home() as home, _small_disk(home):
        _furnish(home, seed)
        with mishap.animator(home, Random(seed)):
            before = _contents(home)
            printed = _use_the_commands(home, may_write=name != "truncated")
            shown = _use_the_window(ERRANDS)
            if name in ("full", "read-only"):
                _check_the_history_is_in_sight()
            after = _contents(home)
            if name == "truncated":
                assert not _command("history", "recover") + _command("history", "stats")
    guarded = [home / FILE_NAME] if name == "truncated" else before.keys() | after.keys()
    changed = [path.name for path in guarded if before.get(path) != after.get(path)]
    assert not changed, f"{name}: {changed} did not stay as they were"
    told = {text for text in shown if re.search(mishap.cause, text)}
    for said in (printed, shown):
        assert any(re.search(mishap.cause, text) for text in said), f"{name}: no cause was given"
        assert not (jargon := list(filter(JARGON.search, said))), f"{name}: {jargon}"
    return told | printed


def fill_during_play(seed: int) -> str:
    """The game goes on while the disk is full, and all of it is stored once there is room."""
    with scratch_home() as home, _small_disk(home):
        _furnish(home, seed)
        with closing(Database(forgiving=True)) as database:
            session = Session.resume(database, DEFAULT_TABLE)
            with _full(home, Random(seed)):
                _play_a_hand(session)
                trouble = database.trouble
            _play_a_hand(session)
            session.close()
        with closing(Database()) as reopened:
            assert reopened.read("PRAGMA integrity_check")[0][0] == "ok"
            assert len(stored_phh(reopened)) == 3, "a hand was lost"
            saved = load_game(reopened, DEFAULT_TABLE)
            assert saved and saved.room == session.room, "the game was not saved again"
    assert trouble, "nothing was said of the full disk"
    assert not database.trouble, "the warning outlasted its cause"
    return trouble


def fill_during_progress(name: str, seed: int) -> str:
    """A career's step is refused whole, and training's answers wait. Neither loses anything."""
    kind = kills.KINDS[name]
    with (
        scratch_home(),
        closing(Database()) as untouched,
        scratch_home() as home,
        _small_disk(home),
    ):
        with closing(Database(forgiving=True)) as database:
            game, unbroken = kind(database), kind(untouched)
            for each in game, unbroken:
                each.begin(seed)
                for _ in range(_STEPS):
                    each.step()
            with _full(home, Random(seed)):
                try:
                    game.step()
                    trouble, is_refused = database.trouble, False
                except BadInput as refusal:
                    trouble, is_refused = str(refusal), True
            assert database.flush(patience=10), "what waited was not stored"
            for each, steps in (game, _STEPS), (unbroken, _STEPS + (not is_refused)):
                for _ in range(steps):
                    each.step()
                each.close()
        with closing(Database()) as reopened:
            assert kind(reopened).saved() == unbroken.saved(), f"{name}: something was lost"
    assert trouble and not JARGON.search(trouble), f"{name}: {trouble}"
    return trouble


def fill_during_an_import(seed: int) -> str:
    """It stops with the cause, and the same command adds the rest once there is room."""
    with scratch_home() as elsewhere, scratch_home() as home, _small_disk(home):
        file = elsewhere / "hands.txt"
        file.write_text(kills.site_hands(5))
        assert not _command("history", "import", file)
        file.write_text(kills.site_hands(50))
        with _full(home, Random(seed)):
            said = _command("history", "import", file)
        assert not _command("history", "import", file)
        with closing(Database()) as database:
            assert kills.whole_hands(database) == 50, "a hand was lost, or stored twice"
    assert re.search(MISHAPS["full"].cause, said) and not JARGON.search(said), said
    return said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    for name in MISHAPS:
        try:
            print(f"{name}:", *sorted(run(name, seed)), sep="\n  ")
            if name == "full":
                print(f"  in mid-game: {fill_during_play(seed)}")
                for kind in "career", "training":
                    print(f"  in {kind}: {fill_during_progress(kind, seed)}")
                print(f"  in an import: {fill_during_an_import(seed)}")
        except CannotStage as reason:
            print(f"{name}: not tried, since {reason}")


if __name__ == "__main__":
    main()

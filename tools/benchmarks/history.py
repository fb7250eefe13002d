"""A long history must cost nothing: its scenes open at once, and importing grows in step with it.

The 100,000 hands are copies of 500 that were played by random choices at the California table.
A scene is timed from its key to its first frame, as first opened in a new program.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

from game import paths
from game.files import KB
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.phh.writing import hands_as_phhs
from game.jobs import Progress
from game.players.player import Decision
from game.room.cashier import sell_chips
from game.room.dealer import Dealer
from game.room.modes import open_room
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall, Fold
from game.storage.database import FILE_NAME, Database
from game.storage.hands import NewHand, store_hand
from game.study.history.entries import imported_entry, played_entry
from game.study.history.importing import import_files
from tools.figure import Figure

STORED, PLAYED, IMPORTED = 100_000, 500, 1_000
_RUNS = 5


def figures() -> Iterator[Figure]:
    home, hands = paths.user_folder(), list(_played(PLAYED))
    for folder, count in (("short", 1), ("long", STORED)):
        with closing(_database(home / folder)) as database, database.writing() as connection:
            for number in range(count):
                store_hand(connection, hands[number % PLAYED])
    size = (home / "long" / FILE_NAME).stat().st_size
    yield Figure("Disk for one eleven-handed hand", size / STORED / KB, "KB")
    runs = [(_openings(home / "short"), _openings(home / "long")) for _ in range(_RUNS)]
    short, long = (
        [min(each) for each in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    yield Figure(
        "Start-up with 100,000 hands, over that with one", long[0] / short[0], "×", at_most=1.1
    )
    yield _slowest(long[1:], "hands")
    yield _with_imports(home, hands)

    few, many = (_import_seconds(home, hands, count) for count in (IMPORTED, 10 * IMPORTED))
    yield Figure("Importing 10,000 hands", many, "s")
    yield Figure("Importing 10,000 hands, over 1,000", many / few, "×", at_most=12)


_SCENES = {
    "History": "H",
    "Statistics": "S",
    "seats and hands": "2",
    "chance": "3",
    "the tracker": "5",
}


def _slowest(openings: list[float], hands: str) -> Figure:
    seconds, scene = max(zip(openings, _SCENES, strict=True))
    name = f"The slowest of {len(_SCENES)} screens to open ({scene}), with {STORED:,} {hands}"
    return Figure(name, 1000 * seconds, "ms", at_most=300)


def _with_imports(home: Path, hands: list[NewHand]) -> Figure:
    entries = []
    for hand in hands:
        data = fields_in(hand.record.phh)
        entries.append(imported_entry(hand.record.phh, data, replay(data).record, datetime.now()))
    with closing(_database(home / "imported")) as database, database.writing() as connection:
        for number in range(STORED):
            store_hand(connection, entries[number % PLAYED])
    _, *best = map(min, zip(*(_openings(home / "imported") for _ in range(_RUNS)), strict=True))
    return _slowest(best, "imported hands")


def _played(count: int) -> Iterator[NewHand]:
    room, rng = open_room(load_table("california"), seed=1, your_name="You"), Random(1)
    for _ in range(count):
        for seat, who in room.seated.items():
            if who.stack < 100:
                sell_chips(room, seat, 200)
        dealer = Dealer(room)
        while options := dealer.hand.options:
            move = Fold if options.to_call and rng.random() < 0.6 else CheckOrCall
            dealer.act(Decision(move(options.seat), {}))
        yield played_entry(dealer, datetime.now())
        dealer.settle()


def _database(folder: Path) -> Database:
    os.environ["BRASSBUTTON_HOME"] = str(folder)
    return Database()


def _import_seconds(home: Path, hands: list[NewHand], count: int) -> float:
    file = home / f"{count}.phhs"
    texts = (f"{hands[number % PLAYED].record.phh}_copy = {number}" for number in range(count))
    file.write_text("".join(hands_as_phhs(texts)), encoding="utf-8")
    with closing(_database(home / str(count))) as database:
        start = time.perf_counter()
        assert import_files(database, [file], Progress()).added == count
        return time.perf_counter() - start


def _openings(home: Path) -> list[float]:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "BRASSBUTTON_HOME": str(home)}
    command = [sys.executable, "-m", __name__]
    done = subprocess.run(command, env=os.environ | unseen, capture_output=True, check=True)
    return [float(word) for word in done.stdout.splitlines()[-1].split()]


def _time_openings() -> Iterator[float]:
    start = time.perf_counter()
    import pygame

    from game.ui.app import App
    from game.ui.scenes.menu import Menu

    app = App()
    app.push(Menu(app))
    app.step()
    yield time.perf_counter() - start
    for key in _SCENES.values():
        start, before = time.perf_counter(), app.scene.report()
        app.step([pygame.Event(pygame.KEYDOWN, key=ord(key.lower()), mod=0, unicode=key)])
        yield time.perf_counter() - start
        assert app.scene.report() != before, f"{key} opened nothing"


if __name__ == "__main__":
    print(*_time_openings())

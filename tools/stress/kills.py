"""Kill a game at random moments, and check each time that it resumes at its last action.

The game is played without a window, as fast as it can be saved, so that many kills land inside a
write. After each, the save must equal that of the same game played unbroken, at the last step that
the dead process reported or at the one that it was making. No hand may be lost or stored twice.
A career is killed in the same way: at its tables, between its nights and as it wins its stars.
So is training, as it answers in the arcade and the drills. An import that is killed must have
stored only whole hands, leave no process behind, and be completed by the next.
"""

import argparse
import json
import multiprocessing
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from functools import cache, partial
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from unittest import mock

import psutil
from msgspec import structs

from game.cards.group_file import shipped_groups
from game.career import bankroll, goals, nights
from game.career.road import BOSS_TABLE, Star
from game.career.slots import CareerSlot
from game.jobs import Progress
from game.rng import Rng
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.session.career import CareerSession
from game.session.session import Session
from game.storage.careers import load_career
from game.storage.database import Database
from game.storage.games import load_game
from game.storage.hands import NewHand, import_hand, stored_phh
from game.study.arcade.dealing import puzzles_on
from game.study.arcade.reading import reading_puzzle
from game.study.arcade.records import ArcadeRecords, RunTicket
from game.study.arcade.rules import PuzzleTopic, arcade_rules
from game.study.arcade.run import ArcadeRun
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.study.history import importing
from game.study.spots.dealing import TrainingSpot
from game.study.spots.practice import SpotPractice
from tests.formats.sites.site_hands import STARS
from tools.stress.unseen import scratch_home

TABLE = "california"
LONGEST_LIFE = 0.1  # seconds after its first step
_DAY = date(2026, 3, 2)
_PATIENCE = 30  # seconds, for a process to be killed or to end


class QuickPlay:
    """A step of this, or of a career, is one transaction."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._session: Session | None = None

    def begin(self, seed: int) -> None:
        shipped = load_table(TABLE)
        house = structs.replace(shipped.house, when_broke="replaced")
        Session.start(self.database, structs.replace(shipped, house=house), seed=seed).close()

    def step(self) -> None:
        session = self._session = self._session or Session.resume(self.database, TABLE)
        if short := session.short_humans:
            session.buy(short[0], 40)
        else:
            _play_on(session)

    def saved(self) -> object:
        return load_game(self.database, TABLE)

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._session = None


class CareerPlay(QuickPlay):
    """The coach is slow, so one stands in who finds no fault."""

    def begin(self, seed: int) -> None:
        CareerSlot(self.database, 1).start(seed=seed)

    def step(self) -> None:
        slot = CareerSlot(self.database, 1)
        career = slot.load()
        if career.unreviewed:
            with slot.changing() as (career, _):
                goals.count_review(career, career.unreviewed.pop(0).worth, [])
        elif career.is_at_table:
            session = self._session = self._session or CareerSession(slot)
            assert isinstance(session, CareerSession)
            if not session.short_humans:
                _play_on(session)
            elif session.top_up:
                session.buy(nights.YOU, session.top_up)
            else:
                session.end_night()
        elif bankroll.stake_on_offer(career):
            slot.take_stake()
        else:
            self.close()
            stops = goals.open_stops(career)
            seats = [(stop, "main") for stop in stops]
            seats += [
                (stop, BOSS_TABLE) for stop in stops if not career.has_star(stop.id, Star.BOSS)
            ]
            seat = [seat for seat in seats if not nights.why_no_seat(career, *seat)][-1]
            self._session = CareerSession.sit_down(slot, *seat)

    def saved(self) -> object:
        career, row = CareerSlot(self.database, 1).load(), load_career(self.database, 1)
        assert row
        assert career.worth == career.accounts.balance, "the money does not balance"
        assert career.hands == len(stored_phh(self.database)), "a hand and its money have parted"
        # A fingerprint holds the time of day.
        career.unreviewed = [structs.replace(hand, fingerprint=b"") for hand in career.unreviewed]
        return career, row.game and json.loads(row.game)


class Training(QuickPlay):
    """An answer in the arcade, then one in a drill of starting hands, and then one to a spot."""

    TABLES = (
        *("arcade_answers", "drill_answers", "spot_answers"),
        *("arcade_runs", "reading_misses", "drill_memory", "spot_misses"),
    )

    def begin(self, seed: int) -> None:
        _a_spot()  # before any victim is forked

    def step(self) -> None:
        counts = " + ".join(f"(SELECT count(*) FROM {table})" for table in self.TABLES[:3])
        number, turn = divmod(self.database.read(f"SELECT {counts}")[0][0], 3)
        (self._arcade, self._drill, self._spot)[turn](number)

    def _arcade(self, number: int) -> None:
        """A run is not taken up again, so its earlier answers are given anew."""
        seed, answered = divmod(number, arcade_rules().lives)
        run = ArcadeRun(arcade_rules(), seed)
        for place in range(answered + 1):
            if place:
                run.carry_on()
            run.ask(puzzle := reading_puzzle(PuzzleTopic.SHOWDOWNS, seed + place))
            run.answer(Random(seed + place).choice(puzzle.options))
        ticket = RunTicket(str(seed), seed, _DAY, is_daily=False, is_ranked=True)
        ArcadeRecords(self.database, today=lambda: _DAY).record(ticket, run)

    def _drill(self, number: int) -> None:
        trainer = Trainer(self.database, shipped_groups(), number, lambda: _DAY)
        drill = trainer.start(Mode.DECK)
        drill.tick(1)
        reply = drill.answer(str(1 + number % 8))
        assert reply
        trainer.record(Mode.DECK, reply)

    def _spot(self, _number: int) -> None:
        SpotPractice(self.database, lambda: _DAY).record("kills", _a_spot(), None)

    def saved(self) -> object:
        return [[*map(tuple, self.database.read(f"SELECT * FROM {each}"))] for each in self.TABLES]


@cache
def _a_spot() -> TrainingSpot:
    spot = next(puzzles_on(PuzzleTopic.OPENS, Rng(1), Progress())).spot
    assert spot
    return spot


KINDS = {"game": QuickPlay, "career": CareerPlay, "training": Training}


def run(kind: type[QuickPlay], kills: int, seed: int) -> int:
    """Give the number of steps taken."""
    rng, steps = Random(seed), 0
    with scratch_home(), closing(Database()) as untouched, scratch_home():  # a folder for each
        unbroken = kind(untouched)
        unbroken.begin(seed)
        with closing(Database()) as database:
            kind(database).begin(seed)
        for kill in range(1, kills + 1):
            victim, reports = _started(partial(_play_until_killed, kind))
            time.sleep(rng.uniform(0, LONGEST_LIFE))
            victim.kill()
            victim.join()
            for _ in range(1 + _count(reports)):
                unbroken.step()
                steps += 1
            _check(unbroken, kill)
        unbroken.close()
    return steps


def kill_imports(kills: int, seed: int, hands: int) -> int:
    """Each dies at a write chosen at random. Give how many hands they had stored by then."""
    rng, kept = Random(seed), 0
    for kill in range(1, kills + 1):
        with scratch_home() as home, closing(Database()) as database:
            file = home / "hands.txt"
            file.write_text(site_hands(hands))
            victim, _ = _started(partial(_import_until_killed, file, rng.randrange(hands)))
            workers = psutil.Process(victim.pid).children()
            victim.kill()
            victim.join()
            stored = whole_hands(database)
            outcome = importing.import_files(database, [file], Progress())
            assert outcome.skipped == stored, f"kill {kill}: a hand was not known again"
            assert whole_hands(database) == hands, f"kill {kill}: a hand is lost, or there twice"
            assert not any(map(_lingers, workers)), f"kill {kill} left a process behind"
            kept += stored
    return kept


def site_hands(hands: int) -> str:
    return "\n".join(STARS.replace("#11", f"#{number}") for number in range(hands))


def _import_until_killed(file: Path, last_hand: int, line: Connection) -> None:
    """It reports from inside the transaction that stores that hand, and carries on."""
    stored = count()

    def reporting(connection: sqlite3.Connection, hand: NewHand) -> tuple[int | None, bool]:
        if next(stored) == last_hand:
            line.send(None)
        return import_hand(connection, hand)

    with mock.patch.object(importing, "import_hand", reporting):
        importing.import_files(Database(), [file], Progress())
    time.sleep(_PATIENCE)


def whole_hands(database: Database) -> int:
    database.check()
    assert not database.fault, database.fault
    hands: int = database.read("SELECT count(*) FROM hands")[0][0]
    for table in "hand_records", "hand_seats", "imported_hands", "your_imports":
        rows = database.read(f"SELECT count(DISTINCT hand) FROM {table}")[0][0]
        assert rows == hands, f"a hand was stored without its part in {table}"
    return hands


def _lingers(process: psutil.Process) -> bool:
    """One that has ended stays a zombie, where nothing adopts orphans."""
    with suppress(psutil.NoSuchProcess):
        for _ in range(10 * _PATIENCE):
            if process.status() == psutil.STATUS_ZOMBIE:
                return False
            time.sleep(0.1)
        process.kill()
        return True
    return False


def _started(work: Callable[[Connection], None]) -> tuple[BaseProcess, Connection]:
    """A victim that has sent its first report, and the line for the rest."""
    # Forking spares each victim the loading of the kernels.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    reports, line = context.Pipe(duplex=False)
    victim = context.Process(target=work, args=(line,))  # type: ignore[attr-defined]
    victim.start()
    line.close()
    reports.recv()
    return victim, reports


def _play_until_killed(kind: type[QuickPlay], line: Connection) -> None:
    game = kind(Database(forgiving=True))  # as the window has it
    while True:
        game.step()
        line.send(None)


def _play_on(session: Session) -> None:
    if session.options is None:
        session.deal()
    elif session.human_to_act:
        session.act(CheckOrCall(session.options.seat))
    else:
        session.act(session.thinking()())


def _count(reports: Connection) -> int:
    reported = 0
    with closing(reports):
        try:
            while reports.recv() is None:
                reported += 1
        except (EOFError, OSError):
            pass
    return reported


def _check(unbroken: QuickPlay, kill: int) -> None:
    with closing(Database()) as database:
        saved = type(unbroken)(database).saved()
        if saved != unbroken.saved():
            unbroken.step()  # it died after saving a step and before reporting it
        assert saved == unbroken.saved(), f"kill {kill} lost or changed an action"
        same = _hand_numbers(database) == _hand_numbers(unbroken.database)
    assert same, f"kill {kill} lost a hand, or stored one twice"


def _hand_numbers(database: Database) -> list[int]:
    return [number for (number,) in database.read("SELECT number FROM hands ORDER BY id")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--imports", type=int, default=10, help="how many of those to kill")
    parser.add_argument("--hands", type=int, default=1200, help="in each import")
    options = parser.parse_args()
    for name, kind in KINDS.items():
        steps = run(kind, options.kills, options.seed)
        print(
            f"{name}: {options.kills} kills over {steps:,} steps; each resumed at its last action."
        )
    kept = kill_imports(options.imports, options.seed, options.hands)
    trial = f"{options.imports} kills, with {kept:,} of {options.imports * options.hands:,} hands"
    print(f"import: {trial} stored; each resumed with the rest.")


if __name__ == "__main__":
    main()

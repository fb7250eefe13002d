"""Kill a game at random moments, and check each time that it resumes at its last action.

The game is played without a window, as fast as it can be saved, so that many kills land inside a
write. After each, the save must equal that of the same game played unbroken, at the last step that
the dead process reported or at the one that it was making. No hand may be lost or stored twice.
A career is killed in the same way: at its tables, between its nights and as it wins its stars.
"""

import argparse
import json
import multiprocessing
import sys
import time
from contextlib import closing
from multiprocessing.connection import Connection
from random import Random

from msgspec import structs

from game.career import bankroll, goals, nights
from game.career.road import BOSS_TABLE, Star
from game.career.slots import CareerSlot
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.session.career import CareerSession
from game.session.session import Session
from game.storage.careers import load_career
from game.storage.database import Database
from game.storage.games import load_game
from game.storage.hands import stored_phh
from tools.stress.unseen import scratch_home

TABLE = "california"
LONGEST_LIFE = 0.1  # seconds after its first step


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


KINDS = {"game": QuickPlay, "career": CareerPlay}


def run(kind: type[QuickPlay], kills: int, seed: int) -> int:
    """Give the number of hands played."""
    rng = Random(seed)
    # Forking spares each victim the loading of the kernels.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with scratch_home(), closing(Database()) as untouched, scratch_home():  # a folder for each
        unbroken = kind(untouched)
        unbroken.begin(seed)
        with closing(Database()) as database:
            kind(database).begin(seed)
        for kill in range(1, kills + 1):
            reports, line = context.Pipe(duplex=False)
            victim = context.Process(target=_play_until_killed, args=(kind, line))  # type: ignore[attr-defined]
            victim.start()
            line.close()
            reports.recv()
            time.sleep(rng.uniform(0, LONGEST_LIFE))
            victim.kill()
            victim.join()
            for _ in range(1 + _count(reports)):
                unbroken.step()
            _check(unbroken, kill)
        unbroken.close()
        return len(stored_phh(untouched))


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
    count = 0
    with closing(reports):
        try:
            while reports.recv() is None:
                count += 1
        except (EOFError, OSError):
            pass
    return count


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
    options = parser.parse_args()
    for name, kind in KINDS.items():
        hands = run(kind, options.kills, options.seed)
        trial = f"{options.kills} kills of a {name} over {hands} hands"
        print(f"{trial}: each resumed at its last action.")


if __name__ == "__main__":
    main()

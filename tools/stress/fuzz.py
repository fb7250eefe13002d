"""Mangle every kind of file that people type, and put each one that is accepted to use.

A file must be refused with its name, a line or key, and a cause; or else it must work: a table is
played, a bot decides, a hand is imported and replayed, and what can be saved reads back the same.
"""

import argparse
import io
import re
import shutil
import sys
import time
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import structs

from game import paths
from game.cards import group_file, range_file
from game.career import road
from game.files import BadInput
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.sites.export import phh_as_pokerstars
from game.jobs import Progress
from game.players.bots import bot_files
from game.public import read_phh
from game.room import simulation
from game.room.cast import read_cast
from game.room.table import SeatConfig, Table
from game.room.table_files import load_table, save_table, table_files
from game.room.venues import read_venues, venues
from game.rules.moves import CheckOrCall
from game.session.session import Session
from game.storage.cosmetics import CATALOGUE
from game.storage.database import Database
from game.storage.games import load_game
from game.storage.settings import SettingsFile, flattened
from game.study.arcade.reading import reading_puzzle
from game.study.arcade.rules import PuzzleTopic, read_rules
from game.study.arcade.run import ArcadeRun, RunPhase
from game.study.history.importing import import_files
from game.study.history.past import PastHand
from game.ui.art.venue_motion import draw_loops
from tests.formats.sites.site_hands import BY_SITE
from tools.stress.mangling import mangled
from tools.stress.unseen import USED_FOLDERS, place_of, scratch_home

SLOWEST_REFUSAL = 2.0  # seconds of processor time
_PLACED = re.compile(r"line \d|hand \d|needs the key|no key called|holds no (PHH )?hand|\.zip")


class Kind(NamedTuple):
    name: str  # in the user's folder
    samples: Callable[[], list[str]]
    use: Callable[[Path, Database], None]
    mangle: Callable[[list[str], Random], bytes] = mangled


def _texts(*patterns: str) -> Callable[[], list[str]]:
    folders = paths.CONFIG, *USED_FOLDERS
    files = sorted(file for at in folders for pattern in patterns for file in at.glob(pattern))
    return lambda: [file.read_text(encoding="utf-8") for file in files]


def _table_texts() -> list[str]:
    """As they are shipped, and as they are saved, with every key spelled out."""
    saved = [save_table(load_table(name), with_players=True) for name in table_files()]
    return [*_texts("tables/*")(), *(file.read_text(encoding="utf-8") for file in saved)]


def _room_texts() -> list[str]:
    return _texts(*(f"career/{stop.id}.toml" for stop in road.road().stops))()


def _hand_texts() -> list[str]:
    matches = [
        simulation.Match(table=load_table(name), hands=2, seed=1, keep_phh=True)
        for name in table_files()
    ]
    return [hand for match in matches for hand in simulation.simulate(match, 1, Progress()).phh]


def _site_texts() -> list[str]:
    """One hand as each site writes it, and simulated hands as we export them."""
    return [*BY_SITE.values(), *filter(None, map(phh_as_pokerstars, _hand_texts()))]


def _mangled_archive(samples: list[str], rng: Random) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(rng.sample(samples, 2)):
            archive.writestr(f"night/{number}.txt", text)
    data = bytearray(packed.getvalue())
    for _ in range(rng.randint(1, 3)):  # mostly in the directory, which is at the end
        data[-rng.randint(1, rng.choice([140, len(data)]))] = rng.randrange(256)
    return bytes(data)


def _use_settings(_: Path, __: Database) -> None:
    file = SettingsFile()
    for problem in file.problems:
        raise problem
    file.save(flattened(file.values))
    assert SettingsFile().values == file.values


def _use_table(path: Path, database: Database) -> None:
    table = load_table(str(path))
    _play(table, database, hands=3)
    save_table(table, with_players=True)
    assert load_table(table.name) == table


def _use_cast(path: Path, database: Database) -> None:
    guests = [SeatConfig(seat, each.name) for seat, each in enumerate(read_cast(path)[-2:], 2)]
    _play(structs.replace(load_table("nolimit"), seats=3, players=tuple(guests)), database)


def _use_groups(path: Path, _: Database) -> None:
    groups = group_file.read_groups(path)
    group_file.write_groups(path, groups)
    assert group_file.read_groups(path) == groups


def _use_ranges(_: Path, __: Database) -> None:
    kept = range_file.kept_ranges()
    range_file.forget_range("")
    assert range_file.kept_ranges() == kept


def _use_bot(path: Path, database: Database) -> None:
    bot_files.load_bot(path).playable()
    players = SeatConfig(2, bot=path.name), SeatConfig(3, bot=path.name)
    _play(structs.replace(load_table("nolimit"), seats=3, players=players), database)


def _use_hands(path: Path, database: Database) -> None:
    read_phh(path)
    outcome = import_files(database, [path], Progress())
    for fault in outcome.faults:
        raise BadInput(fault)
    assert outcome.first and PastHand.load(database, outcome.first).hand.events


def _use_site_hands(path: Path, database: Database) -> None:
    outcome = import_files(database, [path], Progress())
    for fault in outcome.faults:
        raise BadInput(fault)
    assert outcome.first
    past = PastHand.load(database, outcome.first)
    assert past.hand.is_over and not replay(fields_in(past.phh)).discrepancy
    for name, text in ("again.phh", past.phh), ("again.txt", phh_as_pokerstars(past.phh)):
        if text:
            (again := path.with_name(name)).write_text(text, encoding="utf-8")
            outcome = import_files(database, [again], Progress())
            assert outcome.skipped == 1, f"its own export was not known again: {outcome}"


def _road_with(path: Path) -> road.Road:
    """The shipped road, but for that file."""
    for file in road.FOLDER.iterdir():
        if not (copy := path.with_name(file.name)).exists():
            shutil.copyfile(file, copy)
    return road.read_road(path.parent)


def _use_road(path: Path, _: Database) -> None:
    found = _road_with(path)
    assert all(found.price(item) for item in CATALOGUE.values() if item.is_for_sale)


def _use_room(path: Path, database: Database) -> None:
    for table in _road_with(path).stop(path.stem).tables.values():
        _play(table, database)


def _use_arcade(path: Path, _: Database) -> None:
    """A whole run without a miss, so that every round's figures and several perks' are used."""
    run, puzzle = ArcadeRun(read_rules(path), seed=1), reading_puzzle(PuzzleTopic.SHOWDOWNS, 1)
    while run.phase is not RunPhase.OVER:
        if run.phase is RunPhase.PICKING:
            run.pick(run.perks_on_offer[0])
        run.ask(puzzle)
        run.answer(next(option for option in puzzle.options if option.is_right))
        run.carry_on()
    assert run.is_cleared and run.score < 2**63, "the database could not hold the score"


def _use_venues(path: Path, _: Database) -> None:
    """Only the loops that differ from the shipped ones are drawn, since drawing is slow."""
    shipped = {(each.picture, motion) for each in venues().values() for motion in each.motion}
    for venue in read_venues(path).venue:
        for motion in (each for each in venue.motion if (venue.picture, each) not in shipped):
            brief = structs.replace(motion, frames=2)
            for loop in draw_loops(structs.replace(venue, motion=(brief,)), (320, 180), Progress()):
                assert loop.at(1)


def _play(table: Table, database: Database, hands: int = 1) -> None:
    with closing(Session.start(database, table, seed=1)) as session:
        while session.can_deal and session.room.hands_played < hands:
            session.deal()
            while options := session.options:
                is_yours = session.human_to_act
                session.act(CheckOrCall(options.seat) if is_yours else session.thinking()())
            assert session.room.chips_balance
        saved = load_game(database, table.name)
        assert session.room.is_over or (saved and saved.room == session.room)


KINDS = {
    "settings": Kind("settings.toml", _texts("defaults.toml", "settings.toml"), _use_settings),
    "tables": Kind("tables/mine.toml", _table_texts, _use_table),
    "cast": Kind("cast.toml", _texts("cast.toml"), _use_cast),
    "groups": Kind("he_table.txt", _texts("he_table.txt"), _use_groups),
    "ranges": Kind("ranges.toml", _texts("ranges.toml"), _use_ranges),
    "bots": Kind("bots/mine.ohf", _texts("bots/*.ohf"), _use_bot),
    "phh": Kind("mine.phh", _hand_texts, _use_hands),
    "sites": Kind("hands.txt", _site_texts, _use_site_hands),
    "archives": Kind("hands.zip", _site_texts, _use_site_hands, _mangled_archive),
    "road": Kind("career/road.toml", _texts("career/road.toml"), _use_road),
    "rooms": Kind("career/penthouse.toml", _room_texts, _use_room),
    "arcade": Kind("arcade.toml", _texts("arcade.toml"), _use_arcade),
    "venues": Kind("venues.toml", _texts("venues.toml"), _use_venues),
}


def run(name: str, files: int, seed: int) -> Counter[str]:
    """How many were "used" and "refused". Any other key is a fault, and is printed once."""
    kind, outcomes = KINDS[name], Counter[str]()
    with scratch_home() as home, closing(Database()) as database:
        samples, path = kind.samples(), home / kind.name
        path.parent.mkdir(exist_ok=True)
        for number in range(seed, seed + files):
            path.write_bytes(kind.mangle(samples, Random(number)))
            try:
                outcomes[_try(kind, path, database)] += 1
            except Exception as error:
                outcomes[place := place_of(error)] += 1
                if outcomes[place] == 1:
                    traceback.print_exception(error)
                    print(f"`{name} --seed {number} --files 1` repeats it.", file=sys.stderr)
    return outcomes


def _try(kind: Kind, path: Path, database: Database) -> str:
    began = time.process_time()
    try:
        kind.use(path, database)
    except BadInput as refusal:
        said = str(refusal)
        assert path.name in said, f"the file is not named: {said}"
        assert refusal.key or _PLACED.search(said), f"no line or key is named: {said}"
        assert time.process_time() - began < SLOWEST_REFUSAL, f"a slow refusal: {said}"
        return "refused"
    return "used"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"of {', '.join(KINDS)}")
    parser.add_argument("--files", type=int, default=5000, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options, faults = parser.parse_args(), set[str]()
    for name in options.kinds or KINDS:
        outcomes = run(name, options.files, options.seed)
        print(f"{name}:", "; ".join(f"{count:,} {what}" for what, count in outcomes.items()))
        faults |= outcomes.keys() - {"used", "refused"}
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

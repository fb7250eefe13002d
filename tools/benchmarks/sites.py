"""Reading poker sites' hands. The sample is not shipped: it is read from `../shared/data/sites`.

A file is read if it has hands and none is refused. Files marked as broken, and those of games that
we do not deal, are left out. A hand is read wrongly if a payout in its text is not what we give
that player, found by a search that shares no code with the readers, or if its stored PHH or its
export comes to other stacks. The hands imported are the sample's GGPoker hands under new numbers,
in one file, by the command. Memory is the peak of its largest process.

The share of files misses its target because eleven cannot be read rightly. Two hold no hand, one
hand was never dealt, and one stops before the payout. Seven contradict themselves: two pots do
not add up, two have players who are not seated, one deals a card twice, one pays a losing hand, and
one deals four cards at Hold'em.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

from game import paths
from game.files import MB, BadInput
from game.formats.hand_files import HandFiles, hands_in_text
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.phh.writing import as_document, fields_of
from game.formats.record import HandRecord
from game.formats.sites.export import phh_as_pokerstars
from game.formats.sites.texts import SiteText
from game.jobs import Progress
from game.rules.events import BetReturned
from game.rules.totals import seat_totals
from game.study.coach.recorded import review_files
from tools.bench import SHARED_DATA
from tools.figure import Figure

SAMPLE = SHARED_DATA / "sites"
IMPORTED, REVIEWED = 5_000, 200
_MARKED_BROKEN = re.compile("InValid|Cancelled|Missing")
_PAYOUT = (
    r"(?:collected|wins|Collects:|Hand [Rr]esult[-\w ]*?|win=)(?: Lo)?[ \[(\"$€£¥]*(\d[\d.,]*)"
)


def figures() -> Iterator[Figure]:
    if not SAMPLE.is_dir():
        return
    yield from reading()
    hands = [each.text.text for each in HandFiles(sorted(SAMPLE.glob("ggpoker/rush-*")))]
    yield from importing(hands, IMPORTED)
    yield from reviewing(hands, REVIEWED)


def reading() -> Iterator[Figure]:
    files = [file for file in SAMPLE.glob("*/*") if file.suffix in (".txt", ".xml", ".csv")]
    counted = read = hands = wrong = 0
    for file in (file for file in files if file.parent.name != "LICENSES"):
        faults = []
        try:
            texts = [each.text for each in HandFiles([file]) if isinstance(each.text, SiteText)]
        except BadInput as fault:
            texts, faults = [], [fault.cause]
        for text in texts:
            try:
                wrong += not _is_right(text.record(), text.text)
                hands += 1
            except BadInput as fault:
                faults.append(fault.cause)
        is_other_game = any("not a game that we deal" in fault for fault in faults)
        if not is_other_game and not _MARKED_BROKEN.search(file.name):
            counted, read = counted + 1, read + (not faults)
    yield Figure(f"Files read, of {counted}", 100 * read / counted, "%", at_least=97)
    yield Figure(f"Hands read wrongly, of {hands:,}", wrong, at_most=0)


def _is_right(record: HandRecord, text: str) -> bool:
    stacks = [chips / record.scale for chips in record.finishing_stacks.values()]
    phh = as_document(fields_of(record))
    try:
        retold = [replay(fields_in(phh)).stacks]
        retold += [replay(h.fields()).stacks for h in hands_in_text(phh_as_pokerstars(phh) or "")]
    except BadInput:
        return False
    return all(each == stacks for each in retold) and _pays_as_written(record, text)


def _pays_as_written(record: HandRecord, text: str) -> bool:
    """Some sites count a player's uncalled bet among their winnings."""
    totals, events = seat_totals(record.hand.events), record.hand.events
    lines = [line for line in re.split("[\n<]", text) if not line.startswith("Seat")]
    for seat, name in record.names.items():
        own = re.compile(rf"(?:^|Player |\"){re.escape(name)}(?: +\[ME\])?[ :\"]")
        amounts = [
            found for line in lines if own.search(line) for found in re.findall(_PAYOUT, line)
        ]
        if not amounts:  # WPN pays an uncontested pot only in its summary
            amounts = re.findall(rf"Seat \d+: {re.escape(name)} .*won \(?\$([\d.]+)", text)
        written = sum(
            float(re.sub(r",(?=\d\d$)", ".", a.rstrip(".")).replace(",", "")) for a in amounts
        )
        won = totals[seat].won + record.settlement.odd_chips.get(seat, 0)
        back = sum(e.amount for e in events if isinstance(e, BetReturned) and e.seat == seat)
        if round(written * record.scale) not in (won, won + back):
            return False
    return True


def importing(hands: list[str], count: int) -> Iterator[Figure]:
    (few, least), (many, most) = (_import(hands, each) for each in (count, 10 * count))
    yield Figure(f"Hands imported a second, of {10 * count:,}", 10 * count / many, at_least=1000)
    yield Figure("Time for ten times the hands", many / few, "×", at_most=12)
    yield Figure("Memory for ten times the hands", most / least, "×", at_most=1.2)
    yield Figure("Memory", most / MB, "MB")


def _file_of(hands: list[str], count: int) -> Path:
    file = paths.user_folder() / f"{count}.txt"
    with file.open("w", encoding="utf-8") as written:
        for number, hand in enumerate(islice(cycle(hands), count)):
            written.write(re.sub(r"#RC\d+", f"#RC{number}", hand, count=1).rstrip() + "\n\n")
    return file


def _import(hands: list[str], count: int) -> tuple[float, int]:
    """Its seconds and its memory."""
    file = _file_of(hands, count)
    home = os.environ | {"BRASSBUTTON_HOME": str(file.with_suffix(""))}
    command = [sys.executable, "-m", "game", "history", "import", str(file)]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, env=home, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, *(p.memory_info().rss for p in (process, *process.children())))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.1)
        assert process.stdout.read().decode().startswith(f"{count:,} hands added")
    return time.perf_counter() - start, peak


def reviewing(hands: list[str], count: int) -> Iterator[Figure]:
    review_files([_file_of(hands, count // 10)], "Hero", (), 1, Progress())  # compiles the kernels
    file = _file_of(hands, count)
    for jobs in (1, 2):
        start = time.perf_counter()
        review_files([file], "Hero", (), jobs, Progress())
        rate = 60 * count / (time.perf_counter() - start)
        yield Figure(f"Hands reviewed a minute for the hero, with `--jobs {jobs}`", rate)

"""The usual rates, which every read is measured against, are those of good players."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

from game.formats.record import HandRecord
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.strategy.population import Tendency
from game.strategy.reads import STANDARD_ERRORS
from game.strategy.tendencies import LONGEST_MEMORY, tendencies_after
from tools.bench import SHARED_DATA
from tools.fit_limit import total
from tools.fit_reader import records_in
from tools.matches.matches import heading, judged, row

FIRST_ROUND: dict[Tendency, str] = {
    "opens": "opens",
    "reraises": "re-raises before the flop",
    "first_folds": "folds before the flop",
}
LATER: dict[Tendency, str] = {"bets": "bets", "raises": "raises", "later_folds": "folds to a bet"}


def beside_experts(_jobs: int) -> Iterator[str]:
    yield "## Usual rates beside experts\n"
    yield "A read is a gap between what a seat does and what is usual in its spots. Here the usual"
    yield "rates stand beside experts' hands, to which they were not fitted: six-seat no-limit, and"
    yield "the stud games and Omaha Hi-Lo of a 2023 World Series final table. No gap may be wide"
    yield f"enough to make a read in the {LONGEST_MEMORY} chances that a table remembers.\n"
    yield heading("betting", "play", "chances", "experts", "usual")
    yield from _rows("no-limit", _records("pluribus.phhs"), FIRST_ROUND | LATER)
    at_limit = [
        record
        for record in _records("wsop-2023-event-43.phhs")
        if record.setup.stakes.betting is Betting.FIXED_LIMIT and record.setup.variant != HOLDEM
    ]
    yield from _rows("limit", at_limit, LATER)


def _records(file: str) -> list[HandRecord]:
    return list(records_in(SHARED_DATA / "phh" / file, slice(None)))


def _rows(
    betting: str, records: Sequence[HandRecord], plays: Mapping[Tendency, str]
) -> Iterator[str]:
    counts = defaultdict(list)
    for record in records:
        for seen in tendencies_after({}, record.hand.events).values():
            for play in plays:
                counts[play].append(getattr(seen, play))
    for play, title in plays.items():
        count = total(counts[play])
        rate, usual = count.done / count.chances, count.expected / count.chances
        luck = STANDARD_ERRORS * sqrt(usual * (1 - usual) / LONGEST_MEMORY)
        cells = f"{count.chances:,.0f}", f"{rate:.0%}"
        yield row(betting, title, *cells, judged(f"{usual:.0%}", abs(rate - usual) < luck))

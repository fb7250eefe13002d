"""PokerNow's log: a CSV file of sentences, the latest first."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from game.files import BadInput
from game.formats.sites.dialect import SiteDialect
from game.formats.sites.transcript import Bookkeeping, Deed

_COLUMN = r' *"?(?:entry|at|order)"? *'
COLUMNS = re.compile(rf"^{_COLUMN}([,;\t|]){_COLUMN}", re.IGNORECASE | re.MULTILINE)

_ALL_IN = "(?: and go all in)?"
POKERNOW = SiteDialect(
    Bookkeeping(site="PokerNow", takes_rake=False, uncalled_is_won=None),
    opening="-- starting hand #",
    heading=[
        r"^-- starting hand #\d+ (?:\(id: (?P<id>\w+)\))?(?P<game>.*?)"
        r'\((?:dealer: (?P<dealer>".*")|dead button)\) --',
        r"^-- starting hand #(?P<id>\d+)",
        r"^At (?P<time>.*)",
        r"^You are (?P<hero>.*)",
    ],
    seat=r'#(?P<seat>\d{1,4}) (?P<name>".+") \({stack}\)',
    lines={
        Deed.ANTE: r"@ posts (?:an ante|a bet) of {amount}(?: \(bomb pot bet\))?" + _ALL_IN,
        Deed.SMALL_BLIND: "@ posts a small blind of {amount}" + _ALL_IN,
        Deed.BIG_BLIND: "@ posts a big blind of {amount}" + _ALL_IN,
        Deed.DEAD_BLIND: "@ posts a miss(?:ing|ed) small blind of {amount}" + _ALL_IN,
        Deed.LATE_BLIND: "@ posts a miss(?:ing|ed) big blind of {amount}" + _ALL_IN,
        Deed.STRADDLE: "@ posts a straddle of {amount}" + _ALL_IN,
        Deed.FOLD: "@ folds",
        Deed.CHECK: "@ checks",
        Deed.CALL_TO: "@ calls(?: with)? {amount}" + _ALL_IN,
        Deed.RAISE_TO: "@ (?:bets|raises to|raises with) {amount}" + _ALL_IN,
        Deed.STREET: r"{street}(?: \((?P<run>second) (?:run|board)\))?: *(?P<cards>.+)",
        Deed.DEALT: "Your hand is (?P<cards>.+)",
        Deed.LEAVE: "The player @ quits the game.*",
        Deed.SHOW: [r"@ shows a (?P<cards>.+)\.", r"@ wins .*\(hand: (?P<cards>[^)]+)\).*"],
        Deed.RETURNED: "Uncalled bet of {amount} returned to @",
        Deed.COLLECTED: ["@ collected {amount} from pot.*", "@ (?:gained|wins) {amount}(?: .*)?"],
        Deed.INSURANCE_PAID: "@ collected {amount} from the .*bounty.*",
        Deed.INSURANCE_COST: "@ paid {amount} for the .*bounty.*",
    },
    before_name=r"The player |Uncalled bet of \S+ returned to ",
    small_talk="run it twice",
)

_STACKS = "Player stacks: ", "Players stacks: "
_OWN_CARDS = "Your hand is "
_SHOWN = re.compile(r'(".+") shows a (.+)\.')
_SEAT = re.compile(r'#\d+ (".+?") \([^()]*\)(?= \| #|$)')
_ID = re.compile(r'^"(.*) @ [\w-]+"$')

Row = tuple[int, str, str]  # its line in the file, its sentence, and its time


def hands_in_log(lines: Sequence[str]) -> Iterator[list[tuple[int, str]]]:
    """The earliest first, each as numbered lines that `POKERNOW` can read."""
    hands: list[list[Row]] = []
    for row in _in_order(list(_rows(lines))):
        if row[1].startswith(POKERNOW.opening):
            hands.append([])
        if hands:
            hands[-1].append(row)
    hero = _whose_log(hands)
    for (line, opening, time), *rest in hands:
        heading = [opening, f"At {_in_utc(time)}", *[f"You are {hero}"] * bool(hero)]
        told = [(line, text) for text in heading]
        for number, sentence, _ in rest:
            seats = [seat[0] for seat in _seats_in(sentence)]
            told += [(number, text) for text in seats or [sentence]]
        yield told


def nicknames(names: Sequence[str]) -> list[str]:
    """Without the quotation marks and the id, unless two players would then be alike."""
    short = [_ID.sub(r"\1", name) for name in names]
    pairs = zip(names, short, strict=True)
    return [each if short.count(each) == 1 else name.strip('"') for name, each in pairs]


def _rows(lines: Sequence[str]) -> Iterator[Row]:
    top, found = next((n, found) for n, line in enumerate(lines) if (found := COLUMNS.match(line)))
    reader = csv.reader(lines[top:], delimiter=found[1], skipinitialspace=True)
    try:
        columns = [name.strip().lower() for name in next(reader)]
        if "entry" not in columns:
            raise BadInput("has no column called 'entry'", line=top + 1)
        for cells in reader:
            row = dict(zip(columns, cells, strict=False))
            yield top + reader.line_num, row.get("entry", "").strip(), row.get("at", "")
    except csv.Error as error:
        raise BadInput(f"is not valid CSV ({error})", line=top + reader.line_num) from error


def _in_utc(time: str) -> str:
    try:
        when = datetime.fromisoformat(time.strip())
        return f"{when.astimezone(UTC) if when.tzinfo else when:%Y-%m-%d %H:%M:%S} UTC"
    except (ValueError, OverflowError):
        return time


def _in_order(rows: list[Row]) -> list[Row]:
    """A spreadsheet may have sorted them. In time, a hand's start comes before its stacks."""
    first = next((text for _, text, _ in rows if text.startswith((POKERNOW.opening, *_STACKS))), "")
    return rows[::-1] if first.startswith(_STACKS) else rows


def _seats_in(sentence: str) -> Iterator[re.Match[str]]:
    return _SEAT.finditer(sentence[:1000] if sentence.startswith(_STACKS) else "")


def _whose_log(hands: Sequence[Sequence[Row]]) -> str:
    """A log does not say. It is whoever showed "your" cards, or alone sat in all of your hands."""
    showed = Counter[str]()
    always_there: set[str] | None = None
    for hand in hands:
        sentences = [sentence for _, sentence, _ in hand]
        if own := next((each for each in sentences if each.startswith(_OWN_CARDS)), ""):
            cards = set(own.removeprefix(_OWN_CARDS).split(", "))
            shows = filter(None, (_SHOWN.fullmatch(each[:1000]) for each in sentences))
            showed.update(show[1] for show in shows if set(show[2].split(", ")) <= cards)
            seated = {seat[1] for each in sentences for seat in _seats_in(each)}
            always_there = seated if always_there is None else always_there & seated
    candidates = set(showed) or always_there or set()
    return candidates.pop() if len(candidates) == 1 else ""

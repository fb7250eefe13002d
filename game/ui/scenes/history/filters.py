"""The panel of filters beside the list of hands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import partial

from game.cards.range_reader import parse_range
from game.files import BadInput
from game.storage.hand_list import HandFilter
from game.storage.hands import Origin
from game.study.history.entries import POSITIONS
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.button import Button
from game.ui.widgets.choice import Choice
from game.ui.widgets.field import DIGITS, TextField
from game.ui.widgets.spinner import Spinner
from game.ui.widgets.switch import Switch
from game.ui.widgets.widget import Widget

_CAPTIONS = "Table", "Date, from and to", "", "Starting hand", "Position", "Pot, in big blinds"
_SPANS = {0: "Any", 1: "Today", 7: "Week", 30: "Month"}
_POTS = {None: "Any", 10: "10+", 25: "25+", 50: "50+", 100: "100+"}
_FIRST_YEAR, _LAST_YEAR = 1971, 2999  # the system's clock can count these everywhere


@dataclass(frozen=True, slots=True)
class _Form:
    source: tuple[str | None, Origin | None] = (None, None)
    since: str = ""
    until: str = ""
    hands: str = ""
    position: str | None = None
    pot: int | None = None
    starred: bool = False


class Filters:
    def __init__(self, on_change: Callable[[HandFilter], object]) -> None:
        self.tables: dict[str, str] = {}
        self._form, self._on_change = _Form(), on_change
        self._faults: dict[str, str] = {}

    def clear(self) -> None:
        self._form = _Form()
        self.apply()

    def apply(self) -> None:
        """A field that cannot be read filters nothing, and says why."""
        form, self._faults = self._form, {}
        table, origin = form.source
        if table is not None and table not in self.tables:  # its last hand has been deleted
            self._set("source", (None, None))
            return
        wanted = HandFilter(
            table=table,
            origin=origin,
            since=self._midnight("since", 0),
            before=self._midnight("until", 1),
            starting_hands=self._starting_hands(),
            position=form.position,
            least_pot=form.pot,
            starred=form.starred or None,
        )
        self._on_change(wanted)

    def draw(self, canvas: Canvas, box: Box) -> None:
        *rows, note, _ = _rows(box)
        for caption, row in zip(_CAPTIONS, rows, strict=False):
            canvas.caption(caption, row.move_to(y=row.y - 22, h=18))
        canvas.paragraph(next(iter(self._faults.values()), ""), note, 14, theme.BAD)

    def widgets(self, box: Box) -> Iterator[Widget]:
        form, change = self._form, partial(partial, self._set)
        source, span, dates, hands, position, pot, starred, _, clear = _rows(box)
        sources: dict[tuple[str | None, Origin | None], str] = {(None, None): "Every hand"}
        sources |= {
            (name, None): title.removesuffix(" Hold’em") for name, title in self.tables.items()
        }
        sources |= {(None, Origin.IMPORTED): "Imported", (None, Origin.PRACTICE): "Practice"}
        yield Spinner(source, "Table", sources, form.source, change("source"))
        days = next((n for n in _SPANS if (form.since, form.until) == (_days_back(n), "")), -1)
        yield Choice(span, "Date", _SPANS, days, self._set_span, size=14)
        ends = {"since": "From", "until": "To"}.items()
        for (name, label), cell in zip(ends, dates.grid(2, gap=6), strict=True):
            yield self._field(cell, label, name, "yyyy-mm-dd", allowed=DIGITS + "-")
        starting_hand = self._field(hands, "Starting hand", "hands", "such as AKs, or TT+")
        yield replace(starting_hand, key="H", suffix="H")
        places: dict[str | None, str] = {None: "Anywhere", **{name: name for name in POSITIONS}}
        yield Spinner(position, "Position", places, form.position, change("position"))
        yield Choice(pot, "Pot", _POTS, form.pot, change("pot"), size=14)
        yield Switch(starred, "Starred only", form.starred, change("starred"), key="O")
        yield Button(clear, "Clear the filters", self.clear, key="R", enabled=form != _Form())

    def _field(self, box: Box, label: str, name: str, hint: str, allowed: str = "") -> TextField:
        return TextField(
            box,
            label,
            getattr(self._form, name),
            partial(self._set, name),
            placeholder=hint,
            allowed=allowed,
            invalid=name in self._faults,
            submits=False,
            size=15,
        )

    def _set(self, name: str, value: object) -> None:
        self._form = replace(self._form, **{name: value})  # type: ignore[arg-type]
        self.apply()

    def _set_span(self, days: int) -> None:
        self._form = replace(self._form, since=_days_back(days), until="")
        self.apply()

    def _midnight(self, name: str, days_later: int) -> float | None:
        if not (text := getattr(self._form, name)):
            return None
        try:
            day = datetime.strptime(text, "%Y-%m-%d").date()
        except ValueError:
            self._faults[name] = f"Write a date like {date.today()}."
            return None
        day = min(max(day, date(_FIRST_YEAR, 1, 1)), date(_LAST_YEAR, 1, 1))
        return datetime.combine(day + timedelta(days_later), time()).timestamp()

    def _starting_hands(self) -> tuple[str, ...] | None:
        try:
            return parse_range(self._form.hands).hands if self._form.hands.strip() else None
        except BadInput as fault:
            self._faults["hands"] = fault.cause
            return None


def _days_back(days: int) -> str:
    return str(date.today() - timedelta(days - 1)) if days else ""


def _rows(box: Box) -> list[Box]:
    """Each control's box. A caption goes in the gap above it."""
    if not box.is_tall:
        halves, foot = box.rows(None, 42, gap=10)
        left, right = halves.grid(2, gap=28)
        above = left.rows(24, 36, 34, 36, 8, 36)[1::2]
        starred, note, clear = foot.columns(210, None, 220, gap=16)
        return [*above, *right.rows(24, 36, 34, 36, 32, 36)[1::2], starred, note, clear]
    heights = 24, 38, 32, 36, 6, 34, 32, 34, 32, 38, 32, 36, 14, 36, 6, None, 4, 42
    rows = box.rows(*heights)
    return rows[1::2]

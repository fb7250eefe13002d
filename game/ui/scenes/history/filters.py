"""The panel of filters beside the list of hands."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import partial

from game.cards.range_reader import parse_range
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.cards.starting import StartingHand
from game.files import BadInput
from game.storage.hand_list import HandFilter
from game.storage.hands import Origin
from game.study.history.entries import POSITIONS
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row
from game.ui.scenes.history.pickers import DatePicker, HandPicker, countable
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice, Spinner, Switch
from game.ui.widgets.field import NUMERALS, TextField
from game.ui.widgets.labels import Caption, Paragraph
from game.ui.widgets.panels import Panel

_WIDTH = 252
_SPANS = {0: "Any", 1: "Today", 7: "Week", 30: "Month"}
_POTS = {None: "Any", 10: "10+", 25: "25+", 50: "50+", 100: "100+"}
_LONGEST_RANGE = 600  # characters; enough for any that is picked on the grid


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
    def __init__(self, app: App, on_change: Callable[[HandFilter], object]) -> None:
        self._app = app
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

    def view(self) -> Node:
        form, change = self._form, partial(partial, self._set)
        places: dict[str | None, str] = {None: "Anywhere", **dict(POSITIONS.items())}
        when = Column(
            _captioned("Table", Spinner("Table", self._sources(), form.source, change("source"))),
            self._dates(),
            self._hands(),
            width=_WIDTH,
        )
        how = Column(
            _captioned("Position", Spinner("Position", places, form.position, change("position"))),
            _captioned("Pot, in big blinds", Choice("Pot", _POTS, form.pot, change("pot"))),
            Switch("Starred only", form.starred, change("starred"), action=Action.STARRED_ONLY),
            Paragraph(
                next(iter(self._faults.values()), ""),
                TextSize.CAPTION,
                theme.BAD,
                height=Gap.XXL,
                grow=1,
            ),
            Button(
                "Clear the filters",
                self.clear,
                action=Action.CLEAR_FILTERS,
                enabled=form != _Form(),
            ),
            gap=Gap.S,
            width=_WIDTH,
        )
        return Panel(Grid(when, how, across=1, wrap=True), pad=(Gap.L, Gap.M))

    def _sources(self) -> dict[tuple[str | None, Origin | None], str]:
        sources: dict[tuple[str | None, Origin | None], str] = {(None, None): "Every hand"}
        sources |= {
            (name, None): title.removesuffix(" Hold’em") for name, title in self.tables.items()
        }
        sources |= {(None, each): each.capitalize() for each in Origin if each is not Origin.PLAYED}
        return sources

    def _dates(self) -> Node:
        form = self._form
        days = next((n for n in _SPANS if (form.since, form.until) == (_days_back(n), "")), -1)
        field = partial(self._field, hint="yyyy-mm-dd", allowed=NUMERALS + "-")
        pick = partial(Button, size=TextSize.CAPTION, width=0)
        ends = Grid(
            field("From", "since"),
            field("To", "until"),
            pick("Pick a start", partial(self._pick_day, "since", "From")),
            pick("Pick an end", partial(self._pick_day, "until", "To")),
            across=2,
            gap=Gap.XS,
        )
        return _captioned("Date, from and to", Choice("Date", _SPANS, days, self._set_span), ends)

    def _hands(self) -> Node:
        field = self._field("Starting hand", "hands", "AKs, or TT+")
        typed = replace(
            field,
            action=Action.FILTER_BY_HAND,
            suffix=Action.FILTER_BY_HAND.key_or(""),
            limit=_LONGEST_RANGE,
        )
        pick = Button("Pick", self._pick_hands, size=TextSize.SMALL)
        return _captioned("Starting hand", Row(typed, pick, gap=Gap.XS))

    def _field(self, label: str, name: str, hint: str, allowed: str = "") -> TextField:
        return TextField(
            label,
            getattr(self._form, name),
            partial(self._set, name),
            placeholder=hint,
            allowed=allowed,
            invalid=name in self._faults,
            submits=False,
            size=TextSize.SMALL,
            width=0,
            grow=1,
        )

    def _set(self, name: str, value: object) -> None:
        self._form = replace(self._form, **{name: value})  # type: ignore[arg-type]
        self.apply()

    def _set_span(self, days: int) -> None:
        self._form = replace(self._form, since=_days_back(days), until="")
        self.apply()

    def _pick_day(self, name: str, label: str) -> None:
        def use(day: date | None) -> None:
            self._set(name, str(day or ""))

        self._app.push(DatePicker(self._app, f"{label} which day?", self._day(name), use))

    def _pick_hands(self) -> None:
        def use(hands: set[StartingHand]) -> None:
            self._set("hands", range_text(Range.of_hands(hands)) if hands else "")

        self._app.push(HandPicker(self._app, self._starting_hands() or (), use))

    def _midnight(self, name: str, days_later: int) -> float | None:
        day = self._day(name)
        return datetime.combine(day + timedelta(days_later), time()).timestamp() if day else None

    def _day(self, name: str) -> date | None:
        if not (text := getattr(self._form, name)):
            return None
        try:
            return countable(datetime.strptime(text, "%Y-%m-%d").date())
        except ValueError:
            self._faults[name] = f"Write a date like {date.today()}."
            return None

    def _starting_hands(self) -> tuple[str, ...] | None:
        try:
            return parse_range(self._form.hands).hands if self._form.hands.strip() else None
        except BadInput as fault:
            self._faults["hands"] = fault.cause
            return None


def _days_back(days: int) -> str:
    return str(date.today() - timedelta(days - 1)) if days else ""


def _captioned(caption: str, *controls: Node) -> Node:
    return Column(Caption(caption), *controls, gap=Gap.XS)

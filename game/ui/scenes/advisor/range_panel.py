"""The grid: a range to edit, your equity against each of their hands, or your opening chart."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from game.cards.range_writer import combos_text, range_text
from game.cards.ranges import Range
from game.cards.starting import StartingHand, starting_hand_of
from game.strategy.position import Position
from game.study.advisor.advice import percent
from game.study.advisor.first_round import POSITION_CODES, Chart
from game.study.advisor.form import Tab
from game.study.advisor.typed import typed_range
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Node, Row
from game.ui.routes import Route
from game.ui.scenes.advisor.library import RangeLibrary
from game.ui.scenes.advisor.question import FACINGS, POSITION_NAMES, AdvisorQuestion
from game.ui.scenes.advisor.range_brush import RangeBrush
from game.ui.scenes.advisor.range_field import clipboard_line, range_field
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice, Slider
from game.ui.widgets.hand_grid import RAISE_COLOUR, Cell, HandGrid, chart_cell
from game.ui.widgets.labels import Heading, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.widget import COMPACT_HEIGHT

_STORY_COLOUR = (96, 150, 214)
_BEHIND, _EVEN, _AHEAD = (190, 48, 42), (122, 108, 84), (36, 150, 90)
_SEAT_NAMES: dict[Position | None, str] = dict(list(POSITION_NAMES.items())[:-2])  # no blinds
_line = partial(Row, gap=Gap.S, height=COMPACT_HEIGHT)


class GridView(StrEnum):
    THEIRS = "Their range"
    EQUITY = "Your equity"
    STORY = "You represent"


class RangePanel:
    def __init__(self, app: App, question: AdvisorQuestion) -> None:
        self._app, self._question = app, question
        self._chosen = GridView.THEIRS
        self._brush = RangeBrush(lambda: self._range or Range({}), self._use)

    def view(self) -> Node:
        if self._question.form.tab is Tab.OPEN:
            rows = self._chart()
        elif self._shown is GridView.EQUITY:
            rows = [self._head(), self._equity_grid()]
        else:
            rows = [self._head(), *self._editor()]
        return Panel(*rows, pad=(Gap.M, Gap.S), gap=Gap.XS)

    def paste(self) -> None:
        self._write(clipboard_line())

    @property
    def _views(self) -> list[GridView]:
        is_bluff = self._question.form.tab is Tab.BLUFF
        return [view for view in GridView if is_bluff or view is not GridView.STORY]

    @property
    def _shown(self) -> GridView:
        return self._chosen if self._chosen in self._views else GridView.THEIRS

    def _head(self) -> Node:
        form, held = self._question.form, self._range
        views, show = {view: view.value for view in self._views}, partial(setattr, self, "_chosen")
        if held is None:
            words, colour = "Not a range", theme.BAD
        else:
            blockers = form.board_cards + (() if self._is_story else form.hand_cards)
            words, colour = f"{combos_text(held.without(blockers).combos)} left", theme.MUTED
        return _line(
            Choice("Grid", views, self._shown, show, action=Action.GRID_VIEW),
            Text(words, TextSize.SMALL, colour, align="right", width=120, grow=1),
        )

    # Editing a range

    @property
    def _is_story(self) -> bool:
        return self._shown is GridView.STORY

    @property
    def _text(self) -> str:
        form = self._question.form
        return form.perceived if self._is_story else form.their_range

    @property
    def _range(self) -> Range | None:
        return typed_range(self._text)

    def _editor(self) -> list[Node]:
        form, held = self._question.form, self._range
        on_position = form.own_range is None and form.read_range is None and not self._is_story
        seat = form.first_round.raiser.position if on_position else None
        colour = _STORY_COLOUR if self._is_story else RAISE_COLOUR
        share = round(100 * held.width) if held else 0
        field = range_field(
            self._app,
            "Range as text",
            self._text,
            self._write,
            action=Action.TYPE_RANGE,
            placeholder="Type, paste or paint: QQ+, AKs",
            invalid=held is None,
        )
        return [
            self._brush.grid(colour, shaded=form.read_range is not None and not self._is_story),
            _line(
                Choice("Their position", _SEAT_NAMES, seat, self._put_on, grow=1),
                Button("Ranges", self._browse, action=Action.RANGE_LIBRARY, size=TextSize.SMALL),
            ),
            _line(
                field,
                Slider("Top percent", share, self._take_top, curve=1.5),
                Text(f"{share}%", TextSize.SMALL, theme.MUTED, align="right", width=44),
            ),
        ]

    def _write(self, text: str) -> None:
        self._question.set_field("perceived" if self._is_story else "own_range", text)

    def _use(self, held: Range) -> None:
        self._write(range_text(held))

    def _take_top(self, share: int) -> None:
        self._write(f"top {share}%" if share else "")

    def _put_on(self, position: Position | None) -> None:
        assert position is not None
        form = self._question.form
        spot = replace(form.first_round, raiser=replace(form.first_round.raiser, position=position))
        placed = replace(form, first_round=spot, own_range=None, read_range=None)
        if self._is_story:
            self._write(placed.their_range)
        else:
            self._question.change(placed)

    def _browse(self) -> None:
        self._app.push(RangeLibrary(self._app, self._range, self._use))

    # Reading an answer

    def _equity_grid(self) -> Node:
        advice = self._question.advice
        against = advice.against_each if advice else {}

        def cell(hand: StartingHand) -> Cell:
            if hand not in against:
                return Cell()
            edge = 2 * against[hand] - 1
            colour = theme.mix(_EVEN, _AHEAD if edge > 0 else _BEHIND, min(1, 1.4 * abs(edge)))
            return Cell(colour, f"{against[hand]:.0%}")

        def tip(hand: StartingHand) -> str:
            if hand not in against:
                return f"They cannot hold {hand}"
            return f"You have {percent(against[hand])} against {hand}"

        return HandGrid("Equity by hand", cell, self._brush.cursor, tip=tip, grow=1)

    def _chart(self) -> list[Node]:
        form, advice = self._question.form, self._question.advice
        picture, cards, spot = advice and advice.picture, form.hand_cards, form.first_round
        chart = picture if isinstance(picture, Chart) else Chart(Range({}), Range({}))
        grid = HandGrid(
            "Your range",
            partial(chart_cell, chart),
            self._brush.cursor,
            on_paint=lambda hand, _first: self._question.change(form.holding(hand)),
            marked=[starting_hand_of(cards)] if len(cards) == 2 else [],
            grow=1,
        )
        name = f"{POSITION_CODES[spot.position]}, facing {FACINGS[spot.raises].lower()}"
        drill = Button(
            "Drill the raises in the trainer",
            partial(self._app.open, Route.RANGE_DRILL, name, chart.raises),
            action=Action.DRILL_THIS_RANGE,
            enabled=bool(chart.raises.weights),
            size=TextSize.SMALL,
            grow=1,
        )
        return [_line(Heading(f"Your range: {POSITION_NAMES[spot.position]}")), grid, _line(drill)]

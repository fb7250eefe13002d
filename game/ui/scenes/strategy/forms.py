"""The strategy screen's questions: the table, your own spot, another size, and what to copy."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.cards.range_writer import combos_text, range_text
from game.files import BadInput
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import PlayerAction, RaiseTo
from game.rules.view import SeatView
from game.strategy.action_values import Precision
from game.strategy.position import positions
from game.study.advisor.typed import amount_text, sentence, typed_range
from game.study.explorer.forms import OwnSpotForm, TableForm, blinds_in
from game.study.explorer.own_spot import OwnSpot
from game.study.spots.lines import BUBBLE_PRIZES, actors_view, new_line
from game.study.spots.range_strategy import RangeStrategy, range_strategy
from game.study.spots.telling import action_name, size_note
from game.ui.actions import Action, numbered
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Child, Column, Grid, Node, Row, Spacer
from game.ui.scene import Scene
from game.ui.scenes.advisor.range_brush import paint_button
from game.ui.scenes.advisor.range_field import range_field
from game.ui.scenes.replay.copying import copy
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice, Slider, Switch
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Heading, Label, Paragraph, Text
from game.ui.widgets.panels import popup

_WIDTH = 740
_PRIZES = {(): "Chips", (65.0, 35.0): "Prizes 65/35", BUBBLE_PRIZES: "Prizes 50/30/20"}
_STREETS = {1: "Flop", 2: "Turn", 3: "River"}
_USUAL_SIZES = {
    "bets": ("33%", "75%", "33% 75%", "33% 75% 150%", "25% 50% 100% 150% allin"),
    "raises": ("none", "allin", "60%", "60% allin", "50% 100% allin"),
}


class _Form(Scene):
    """It stays open, and says why, while what is typed is at fault."""

    overlay = True

    def __init__(self, app: App, form: object) -> None:
        super().__init__(app)
        self._form, self._fault = form, ""

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self._form, name)

    def _popup(
        self, title: str, verb: str, note: str, then: Callable[[], object], *rows: Child
    ) -> Node:
        def submit() -> None:
            try:
                then()
            except BadInput as fault:
                self._fault = sentence(fault)

        said = Paragraph(
            self._fault or note, TextSize.SMALL, theme.BAD if self._fault else theme.MUTED, grow=1
        )
        foot = Row(said, Button(verb, submit, default=True, width=190))
        fields = Grid(*rows, across=2, weights=(0, 1))
        return popup(title, fields, foot, close=self.back, width=_WIDTH)


class TableQuestion(_Form):
    def __init__(self, app: App, form: TableForm, then: Callable[[HandRecord], object]) -> None:
        super().__init__(app, form)
        self.form, self._then = form, then
        self._stepped: int | None = None  # the seat whose stack the arrows change, or all

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, TableForm(), lambda _answer: None)

    def view(self) -> Node:
        form, seats = self.form, {count: str(count) for count in range(2, 10)}
        order = " ".join(positions(form.seats))
        write, choose = self._setter("stacks"), partial(setattr, self, "_stepped")
        stacks = TextField("Stacks", form.stacks, write, on_step=self._step, suffix="bb", limit=80)
        whose: dict[int | None, str] = {None: "All", **dict(enumerate(positions(form.seats)))}
        return self._popup(
            "The table",
            "Deal",
            f"No-limit. Give one stack for all, or one for each of {order}.",
            lambda: self.close_then(self._then, form.line()),
            *(Label("Seats"), Choice("Seats", seats, form.seats, self._seat)),
            *(Label("Stacks"), stacks),
            *(Label("Arrows change"), Choice("Arrows change", whose, self._stepped, choose)),
            *(Label("Play for"), Choice("Play for", _PRIZES, form.prizes, self._setter("prizes"))),
        )

    def _seat(self, seats: int) -> None:
        self.form.set_seats(seats)
        self._stepped = None

    def _step(self, way: int) -> None:
        with suppress(BadInput):
            self.form.step_stacks(way * (5 if self._stepped is None else 1), self._stepped)


class OwnSpotQuestion(_Form):
    def __init__(self, app: App, form: OwnSpotForm, then: Callable[[OwnSpot], object]) -> None:
        super().__init__(app, form)
        self.form, self._then = form, then

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, OwnSpotForm(), lambda _answer: None)

    def view(self) -> Node:
        form = self.form
        amounts = Row(
            self._amount_field("Pot", "pot", 1),
            Label("Stack"),
            self._amount_field("Stack", "stack", 5),
        )
        exact = Switch(
            "Every turn and river",
            form.every_runout,
            self._setter("every_runout"),
            detail="Exact on the flop, but it may take minutes and gigabytes",
        )
        return self._popup(
            "Your own ranges and sizes",
            "Solve",
            "The first player acts first. Sizes are shares of the pot, and serve every street.",
            lambda: self.close_then(self._then, form.spot()),
            *(Label(form.names[0]), self._range_row(form.names[0], "first")),
            *(Label(form.names[1]), self._range_row(form.names[1], "second")),
            *(Label("Start on"), Choice("Start on", _STREETS, form.street, self._setter("street"))),
            *(Label("Pot"), amounts),
            *(Label("Bets"), self._sizes_field("bets")),
            *(Label("Raises"), self._sizes_field("raises")),
            *(Spacer(), exact),
        )

    def _amount_field(self, label: str, name: str, step: float) -> Node:
        text, write = getattr(self.form, name), self._setter(name)

        def stepped(way: int) -> None:
            with suppress(BadInput):
                write(amount_text(max(step, blinds_in(text, label, 0) + way * step)))

        return TextField(label, text, write, on_step=stepped, suffix="bb", grow=1)

    def _range_row(self, label: str, name: str) -> Node:
        """The slider makes it so many of the best hands."""
        text, write = getattr(self.form, name), self._setter(name)
        held = typed_range(text)
        width = round(100 * held.width) if held else 0
        return Row(
            Column(
                range_field(self.app, f"{label}’s range", text, write, invalid=held is None),
                width=0,
                grow=1,
            ),
            paint_button(self.app, f"{label}’s range", text, write),
            Slider(f"{label}’s width", width, lambda share: write(f"{share}%"), low=1, width=130),
            Text(f"{width}%", align="right", width=52),
            gap=Gap.S,
        )

    def _sizes_field(self, name: str) -> Node:
        text, usual = getattr(self.form, name), _USUAL_SIZES[name]

        def stepped(way: int) -> None:
            place = usual.index(text) + way if text in usual else 0
            setattr(self.form, name, usual[place % len(usual)])

        return TextField(name.capitalize(), text, self._setter(name), on_step=stepped, limit=80)


class SizeQuestion(Scene):
    overlay = True
    first_focus = "Size"

    def __init__(self, app: App, view: SeatView, then: Callable[[PlayerAction], object]) -> None:
        super().__init__(app)
        self._view, self._then = view, then
        faced = view.options.bet_to_match if view.options else 0
        self._total = view.nearest_raise(3 * faced or view.pot // 2)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, actors_view(new_line([100] * 6)), lambda _answer: None)

    def view(self) -> Node:
        view, raised = self._view, RaiseTo(self._view.seat, self._total)
        least, most = view.nearest_raise(0), view.nearest_raise(view.me.bet + view.me.stack)

        def step(chips: int) -> None:
            self._total = view.nearest_raise(self._total + chips)

        slider = Slider(
            "Size",
            self._total,
            lambda to: step(to - self._total),
            low=least,
            high=most,
            curve=3,
            grow=1,
        )
        note = Text(size_note(view, raised), colour=theme.MUTED, align="right", grow=1)
        return popup(
            "Another size",
            Row(Heading(action_name(view, raised), TextSize.TITLE, theme.BRASS), note),
            Row(
                Button("Less", partial(step, -1), action=Action.LESS_CHIPS),
                slider,
                Button("More", partial(step, 1), action=Action.MORE_CHIPS),
            ),
            Row(
                Spacer(),
                Button("Play it", partial(self.close_then, self._then, raised), default=True),
            ),
            close=self.back,
            width=_WIDTH,
        )


class CopyRangeQuestion(Scene):
    overlay = True

    def __init__(self, app: App, strategy: RangeStrategy) -> None:
        super().__init__(app)
        named = {action_name(strategy.view, action): action for action in strategy.actions[::-1]}
        self._ranges = {"The whole range": strategy.range_taking()}
        self._ranges |= {name: strategy.range_taking(action) for name, action in named.items()}
        self._board = strategy.view.board

    @classmethod
    def sample(cls, app: App) -> Scene:
        strategy = range_strategy(new_line([100] * 6), Precision.QUICK, Progress())
        assert strategy
        return cls(app, strategy)

    def view(self) -> Node:
        buttons = (
            Button(
                name,
                partial(
                    self.close_then,
                    copy,
                    self.app,
                    range_text(held),
                    "The range is on the clipboard",
                ),
                action=numbered(number),
                detail=combos_text(round(held.without(self._board).combos, 1)),
                enabled=bool(held.weights),
            )
            for number, (name, held) in enumerate(self._ranges.items(), 1)
        )
        return popup("Copy as text", Column(*buttons, gap=Gap.S), close=self.back, width=580)

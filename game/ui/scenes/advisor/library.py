"""The named ranges, shipped and kept: to use, to drill, to add to and to delete."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game.cards import range_file
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.files import BadInput
from game.study.advisor.advice import amount, percent
from game.study.advisor.first_round import POSITION_CODES
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import confirm
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Child, Column, Node, Row, Stack
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.advisor.question import POSITION_NAMES
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.hand_grid import Cell, GridPicture
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.listing import Browsing, ListColumn, Listing
from game.ui.widgets.panels import popup

_WIDTH, _LIST_HEIGHT, _TEXT_HEIGHT = 1000, 440, 72
_SPELLED_OUT = {POSITION_CODES[row]: name for row, name in POSITION_NAMES.items()}


def _read_kept() -> dict[str, Range] | BadInput:
    try:
        return range_file.kept_ranges()
    except BadInput as problem:
        return problem


class RangeLibrary(Scene):
    """`current` is a range that can be kept, and `use` takes the one that is chosen."""

    overlay = True
    first_focus = "Named ranges"

    def __init__(
        self, app: App, current: Range | None = None, use: Callable[[Range], object] | None = None
    ) -> None:
        super().__init__(app)
        self.current, self.use = current, use
        self.name = ""
        self.at: Browsing[str] = Browsing()
        self.ranges: dict[str, Range] = {}
        self._show({})
        self._reading = Pending(self._show)  # a large file takes seconds, the first time
        self._reading.start(lambda _progress: _read_kept())

    def _show(self, kept: dict[str, Range] | BadInput) -> None:
        """Yours come first. The choice stays at the top until you move it."""
        is_unmoved = self.at.chosen == next(iter(self.ranges), None)
        self.kept, self.problem = ({}, str(kept)) if isinstance(kept, BadInput) else (kept, "")
        shipped = range_file.shipped_ranges()
        self.ranges = self.kept | {n: held for n, held in shipped.items() if n not in self.kept}
        self._places = {name: place for place, name in enumerate(self.ranges)}
        if is_unmoved or self.at.chosen not in self.ranges:
            self.at.chosen, self.at.top = next(iter(self.ranges)), 0

    def update(self, seconds: float) -> bool:
        return self._reading.update()

    def on_close(self) -> None:
        self._reading.cancel()

    def view(self) -> Node:
        name, held = self._chosen, self.ranges[self._chosen]
        names = Listing(
            self.first_focus, list(self.ranges), self._columns(), self.at, height=_LIST_HEIGHT
        )
        preview = Column(
            GridPicture(lambda hand: Cell(theme.BRASS, share=held.share_of(hand)), grow=1),
            Paragraph(
                range_text(held)[:400].replace(",", ", "), TextSize.SMALL, height=_TEXT_HEIGHT
            ),
            gap=Gap.S,
            grow=1,
        )
        button, drill = (
            partial(Button, grow=1),
            partial(self.app.open, Route.RANGE_DRILL, name, held),
        )
        buttons = Row(
            self.use is not None
            and button("Use", self._use, action=Action.USE_RANGE, default=not self.name.strip()),
            button("Drill", drill, action=Action.DRILL_THIS_RANGE, default=not self.use),
            button("Delete", self._delete, action=Action.DELETE_RANGE, enabled=name in self.kept),
        )
        middle = Row(Stack(names, grow=1), preview, gap=Gap.L, wrap=True, grow=1)
        return popup(
            "Ranges", middle, self._keeping(), buttons, close=self.back, width=_WIDTH, gap=Gap.M
        )

    def _keeping(self) -> Child:
        if self.problem:
            return Paragraph(self.problem, TextSize.SMALL, theme.BAD)
        if not (self.current and self.current.weights):
            return None
        field = TextField(
            "Name",
            self.name,
            partial(setattr, self, "name"),
            action=Action.NAME_RANGE,
            suffix=Action.NAME_RANGE.key_or(""),
            limit=range_file.LONGEST_RANGE_NAME,
            placeholder=f"Name the range on your grid, or keep it as {self._spare_name()}",
            grow=2,
        )
        is_named, is_read = bool(self.name.strip()), not self._reading.is_working
        return Row(field, Button("Keep it", self._keep, default=is_named, enabled=is_read, grow=1))

    def report(self) -> dict[str, object]:
        return {"busy": self._reading.is_working}

    @property
    def _chosen(self) -> str:
        assert self.at.chosen
        return self.at.chosen

    def _columns(self) -> list[ListColumn[str]]:
        def combos(name: str) -> float:
            return self.ranges[name].combos

        return [
            ListColumn(
                "Whose", lambda n: "Yours" if n in self.kept else "Ours", self._places.get, 88
            ),
            ListColumn("Name", self._shown_name, lambda n: self._shown_name(n).casefold()),
            ListColumn("Combos", lambda n: amount(combos(n)), combos, 80, "right"),
            ListColumn("Share", lambda n: percent(self.ranges[n].width), combos, 66, "right"),
        ]

    def _shown_name(self, name: str) -> str:
        """A shipped one is spelled out, such as "Early open" for "EP open"."""
        first, space, rest = name.partition(" ")
        return name if name in self.kept else _SPELLED_OUT.get(first, first) + space + rest

    def _use(self) -> None:
        assert self.use
        self.app.pop()
        self.use(self.ranges[self._chosen])

    def _spare_name(self) -> str:
        return next(name for n in count(1) if (name := f"Range {n}") not in self.kept)

    def _keep(self) -> None:
        name = " ".join(self.name.split()) or self._spare_name()

        def keep() -> None:
            assert self.current
            range_file.keep_range(name, self.current)
            self._show(_read_kept())
            self.name, self.at = "", Browsing(name if name in self.ranges else self._chosen)
            self.focus.move_to(self.focus.find(self.first_focus))
            self.app.toast(f"Kept as {name}")

        if name in self.kept:
            text = f"You already keep a range as {name}."
            confirm(self.app, "Replace it?", text, "Replace", keep)
        else:
            keep()

    def _delete(self) -> None:
        def forget() -> None:
            range_file.forget_range(self._chosen)
            self._show(_read_kept())

        confirm(self.app, "Delete this range?", f"{self._chosen} will be gone.", "Delete", forget)

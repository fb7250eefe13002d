"""The named ranges, shipped and kept: to use, to drill, to add to and to delete."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count

from game.cards import range_file
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.files import BadInput
from game.study.advisor.advice import amount, percent
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.advisor.positions import spelled_out
from game.ui.scenes.dialog import confirm
from game.ui.scenes.trainer.drill import DrillScene
from game.ui.widgets.button import Button, close_link
from game.ui.widgets.field import TextField
from game.ui.widgets.hand_grid import Cell, draw_grid
from game.ui.widgets.listing import Browsing, Column, Listing
from game.ui.widgets.widget import Widget


def drill_range(app: App, name: str, held: Range) -> None:
    app.push(DrillScene(app, Trainer.of_range(app.database, name, held), Mode.RANGE))


class RangeLibrary(Scene):
    """`current` is a range that can be kept, and `use` takes the one that is chosen."""

    overlay = True
    first_focus = "Named ranges"

    def __init__(
        self, app: App, current: Range | None = None, use: Callable[[Range], object] | None = None
    ) -> None:
        super().__init__(app)
        self.current, self.use = current, use
        self.name = self.problem = ""
        self.at: Browsing[str] = Browsing()

    def on_show(self) -> None:
        try:
            self.kept, self.problem = range_file.kept_ranges(), ""
        except BadInput as problem:
            self.kept, self.problem = {}, str(problem)
        shipped = range_file.shipped_ranges()
        self.ranges = self.kept | {n: held for n, held in shipped.items() if n not in self.kept}
        self._places = {name: place for place, name in enumerate(self.ranges)}
        if self.at.chosen not in self.ranges:
            self.at.chosen, self.at.top = next(iter(self.ranges)), 0

    def _layout(self) -> list[Box]:
        panel = self.area.centred(*((740, 1280) if self.is_upright else (1000, 640)))
        keeping = 38 if self.current or self.problem else 0
        title, middle, keep, actions = panel.inset(24, 18).rows(36, None, keeping, 48, gap=12)
        names, preview = middle.pair(430, 640, gap=20)
        return [panel, title, names, *preview.rows(None, 74, gap=8), keep, actions]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("Ranges", title, 26)

    def draw(self, canvas: Canvas) -> None:
        _, _, _, grid, words, keep, _ = self._layout()
        held = self.ranges[self._chosen]
        draw_grid(canvas, grid, lambda hand: Cell(theme.BRASS, share=held.share_of(hand)))
        canvas.paragraph(range_text(held)[:400].replace(",", ", "), words, 14, theme.MUTED)
        if self.problem:
            canvas.paragraph(self.problem, keep, 14, theme.BAD)

    def widgets(self) -> Iterable[Widget]:
        _, title, names, _, _, keep, actions = self._layout()
        yield Listing(names, "Named ranges", list(self.ranges), self._columns(), self.at)
        if self.current and self.current.weights and not self.problem:
            field, button = keep.columns(None, 220 if self.is_upright else 430, gap=20)
            yield TextField(
                field,
                "Name",
                self.name,
                partial(setattr, self, "name"),
                key="N",
                limit=range_file.LONGEST_RANGE_NAME,
                placeholder=f"Name the range on your grid, or keep it as {self._spare_name()}",
            )
            named = bool(self.name.strip())
            yield Button(button, "Keep it", self._keep, default=named)
        first, second, third = actions.grid(3, gap=12)
        if self.use:
            yield Button(first, "Use", self._use, key="U", default=not self.name.strip())
        drill = partial(drill_range, self.app, self._chosen, self.ranges[self._chosen])
        yield Button(second if self.use else first, "Drill", drill, key="D", default=not self.use)
        yield Button(third, "Delete", self._delete, key="X", enabled=self._chosen in self.kept)
        yield close_link(title, self.back)

    @property
    def _chosen(self) -> str:
        assert self.at.chosen
        return self.at.chosen

    def _columns(self) -> list[Column[str]]:
        def combos(name: str) -> float:
            return self.ranges[name].combos

        return [
            Column("Whose", lambda n: "Yours" if n in self.kept else "Ours", self._places.get, 88),
            Column("Name", self._shown_name, lambda n: self._shown_name(n).casefold()),
            Column("Combos", lambda n: amount(combos(n)), combos, 80, "right"),
            Column("Share", lambda n: percent(self.ranges[n].width), combos, 66, "right"),
        ]

    def _shown_name(self, name: str) -> str:
        return name if name in self.kept else spelled_out(name)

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
            self.name, self.at = "", Browsing(name)
            self.on_show()
            self.focus.move_to(self.focus.named(self.first_focus))
            self.app.toast(f"Kept as {name}")

        if name in self.kept:
            confirm(
                self.app, "Replace it?", f"You already keep a range as {name}.", "Replace", keep
            )
        else:
            keep()

    def _delete(self) -> None:
        def forget() -> None:
            range_file.forget_range(self._chosen)
            self.on_show()

        confirm(self.app, "Delete this range?", f"{self._chosen} will be gone.", "Delete", forget)

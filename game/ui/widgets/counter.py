"""A figure that counts to each new value, ticking as it goes."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, lerp, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, TextSize
from game.ui.drawing.typesetter import Align
from game.ui.layout import Node, Ruler

_HOP, _HOP_SECONDS = 3, 0.18  # as it lands


@dataclass(eq=False)
class CountingFigure(Node):
    """The scene just gives the true value, and knows the figure again by its `name`."""

    name: str
    value: int
    written: Callable[[int], str] = "{:,}".format
    size: float = TextSize.TITLE
    colour: Colour = theme.CREAM
    _: KW_ONLY
    start: int | None = None  # what it counts from when it first appears; else it starts at rest
    seconds: float = 0.6
    delay: float = 0
    face: Face = Face.HEADING
    align: Align = "left"
    count: "CountUp | None" = field(default=None, init=False)  # lent by the scene

    def content_width(self, ruler: Ruler) -> float:
        """Room for both ends of the count, so that nothing beside it moves meanwhile."""
        ends = self.value, self.value if self.start is None else self.start
        return max(ruler.type.width(self.written(end), self.size, self.face) for end in ends)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return ruler.type.line_height(self.size)

    def draw(self, canvas: Canvas) -> None:
        count = self.count or CountUp(self.value, self.value)
        box = self.box.move(0, -count.hop)
        canvas.text(self.written(count.shown), box, self.size, self.colour, self.face, self.align)


@dataclass(slots=True)
class CountUp:
    start: int
    end: int
    seconds: float = 0
    elapsed: float = 0

    @property
    def shown(self) -> int:
        return round(lerp(self.start, self.end, ease_out(progress(self.elapsed, 0, self.seconds))))

    @property
    def hop(self) -> float:
        share = progress(self.elapsed, self.seconds, _HOP_SECONDS)
        return 4 * _HOP * share * (1 - share) if self.end > self.start else 0

    @property
    def is_over(self) -> bool:
        return self.start == self.end or self.elapsed >= self.seconds + _HOP_SECONDS

    def finish(self) -> None:
        self.elapsed = self.seconds + _HOP_SECONDS


class Counters:
    """The counts under way in one scene."""

    def __init__(self) -> None:
        self._counts: dict[str, CountUp] = {}

    @property
    def are_moving(self) -> bool:
        return not all(count.is_over for count in self._counts.values())

    def show(self, figures: Iterable[CountingFigure]) -> None:
        """Take a scene's newest figures. One whose value has changed sets off from where it is."""
        before, self._counts = self._counts, {}
        for figure in figures:
            first = figure.value if figure.start is None else figure.start
            count = before.get(figure.name) or CountUp(first, first)
            if count.end != figure.value:
                count = CountUp(count.shown, figure.value, figure.seconds, -figure.delay)
            self._counts[figure.name] = figure.count = count

    def update(self, seconds: float) -> bool:
        """True if a figure now reads differently."""
        before = [count.shown for count in self._counts.values()]
        for count in self._counts.values():
            count.elapsed += seconds
        return before != [count.shown for count in self._counts.values()]

    def finish(self) -> None:
        for count in self._counts.values():
            count.finish()

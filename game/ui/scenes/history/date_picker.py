"""Choosing a day on a calendar."""

from calendar import Calendar, day_abbr
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.scene import Scene
from game.ui.widgets.button import Arrow, Button, close_link
from game.ui.widgets.widget import Widget

_FIRST_DAY, _LAST_DAY = date(1971, 1, 1), date(2999, 1, 1)


def countable(day: date) -> date:
    """The nearest day that the system's clock can count everywhere."""
    return min(max(day, _FIRST_DAY), _LAST_DAY)


class DatePicker(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, day: date | None, use: Callable[[date | None], object]
    ) -> None:
        """`use` is given None for no day at all."""
        super().__init__(app)
        self._title, self._day, self._use = title, day, use
        opening = day or date.today()
        self._month, self.first_focus = opening.replace(day=1), str(opening.day)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "From", date(1993, 5, 14), lambda _day: None)

    def _layout(self) -> list[Box]:
        panel = self.area.centred(480, 540)
        return [panel, *panel.inset(24, 18).rows(36, 44, 18, None, 46, gap=12)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, _, weekdays, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(self._title, title, 26)
        for name, box in zip(day_abbr, weekdays.grid(7, gap=6), strict=True):
            canvas.caption(name, box, align="centre")

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(f"{self._month:%B %Y}", self._layout()[2], 21, align="centre")

    def widgets(self) -> Iterable[Widget]:
        _, title, month, _, days, foot = self._layout()
        earlier, _, later = month.columns(56, None, 56)
        yield Arrow(earlier, "Earlier month", partial(self._turn, -1), -1, key="PgUp")
        yield Arrow(later, "Later month", partial(self._turn, 1), 1, key="PgDn")
        shown = Calendar().itermonthdates(self._month.year, self._month.month)
        for day, box in zip(shown, days.grid(7, 6, gap=6), strict=False):
            if day.month == self._month.month:
                tone = Tone.BRASS if day == self._day else None
                yield Button(box, str(day.day), partial(self._choose, day), tone=tone, size=17)
        today, never = foot.grid(2, gap=12)
        yield Button(today, "Today", partial(self._choose, date.today()), key="T")
        yield Button(never, "Any day", partial(self._choose, None), key="X")
        yield close_link(title, self.back)

    def _turn(self, months: int) -> None:
        years, month = divmod(self._month.month - 1 + months, 12)
        self._month = countable(date(self._month.year + years, month + 1, 1))

    def _choose(self, day: date | None) -> None:
        self.app.pop()
        self._use(day)

"""What mistakes have cost over time, and the habits behind them."""

from game.storage.mistakes import MistakeLog
from game.storage.results import YourHands
from game.study.advisor.advice import amount
from game.study.coach.habit import HABITS
from game.study.coach.review import MistakeReport
from game.study.history.scopes import Scope
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row
from game.ui.widgets.chart import Series, line_chart
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Meter, Panel
from game.wording import counted, day_of

_HOW_FOUND = "The coach weighs each of your decisions, and sorts the mistakes by habit."
_UNIT = "big blinds per 100 hands"
_PAD = Gap.L, Gap.M


class CoachSheet:
    """For the statistics."""

    def __init__(self, hands: YourHands, scope: Scope) -> None:
        self._report = MistakeReport.of(MistakeLog.over(hands))

    def view(self) -> Node:
        return mistakes_sheet(self._report)


def mistakes_sheet(report: MistakeReport) -> Node:
    days = [day_of(moment) for moment in report.dates[: len(report.trend)]]
    empty = "Play some hands with the coach on."
    trend = line_chart([Series(report.trend, theme.BAD)], days, amount, empty)
    panels = Row(
        _titled("The cost of your mistakes", trend, grow=3),
        _titled("By habit", _habits(report), grow=2),
        wrap=True,
        height=0,
        grow=1,
    )
    return Column(_worst_habit(report), panels, grow=1)


def _titled(title: str, content: Node, grow: float) -> Node:
    head = Row(Caption(title, grow=1), Text(_UNIT, TextSize.CAPTION, theme.MUTED))
    return Panel(head, content, pad=_PAD, gap=Gap.S, grow=grow)


def _worst_habit(report: MistakeReport) -> Node:
    name, cure = HABITS[report.leaks[0].habit] if report.leaks else ("None found yet", _HOW_FOUND)
    worst = Column(
        Caption("Your most expensive habit"),
        Heading(name, TextSize.TITLE),
        Paragraph(cure, TextSize.SMALL),
        gap=Gap.XS,
        grow=1,
    )
    total = Column(
        Caption(f"All mistakes, {counted(report.hands, 'hand')}"),
        Heading(
            f"{report.per_100:,.1f}", TextSize.TITLE, theme.BAD if report.leaks else theme.GOOD
        ),
        Text(_UNIT, TextSize.SMALL, theme.MUTED),
        gap=Gap.XS,
        align="end",
    )
    return Panel(Row(worst, report.hands > 0 and total, gap=Gap.XL), border=theme.BRASS, pad=_PAD)


def _habits(report: MistakeReport) -> Node:
    """The costliest first, and then those that you are free of."""

    def row(name: str, colour: Colour, figure: str = "", share: float = 0) -> Node:
        words = Row(
            Text(name, TextSize.SMALL, colour, grow=1), Label(figure, TextSize.SMALL), grow=1
        )
        return Column(words, Meter(share, theme.RED, height=Gap.S), gap=0)

    leaks, found = report.leaks, {leak.habit for leak in report.leaks}
    costly = (
        row(
            f"{HABITS[leak.habit][0]} ({leak.times:,})",
            theme.CREAM,
            f"{leak.per_100:,.1f}",
            leak.per_100 / leaks[0].per_100,
        )
        for leak in leaks
    )
    clean = (row(name, theme.FAINT) for habit, (name, _) in HABITS.items() if habit not in found)
    return Grid(*costly, *clean, across=1, gap=Gap.XS, grow=1)

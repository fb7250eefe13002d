"""The guide: chapters down the side, and one illustrated page at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from game.cards.group_file import shipped_groups
from game.cards.ranking import Ranking
from game.strategy.position import Zone
from game.study.guide import Chapter, GuidePage, chapters, no_limit_chapters
from game.study.spots.topics import SPOT_SETS
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Grid, Node, Row, Spacer, Stack
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scenes.guide.illustrations import figures_on_felt, hand_ranks, points, range_charts
from game.ui.scenes.guide.ranking import RankingScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice
from game.ui.widgets.hand_grid import GROUP_COLOURS, GridPicture, group_cell, lettering_on
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate

_BOOKS = {False: "Limit", True: "No-limit"}
_PLAN_HEADS = ("Position", "Play", "Raise", "Re-raise")
_PLAN = {
    Zone.EARLY: (
        "The first two left of the big blind",
        "1 to 3, and often 4",
        "1 and 2 nearly always, 3 often, 4 sometimes",
        "1 and 2, nearly always",
    ),
    Zone.MIDDLE: (
        "Between early and late",
        "1 to 4; 5 if nobody has raised; 6 in a crowded pot",
        "1 to 3, if nobody has raised",
        "1 and 2 almost always, 3 sometimes",
    ),
    Zone.LATE: (
        "The button, and the seat to its right",
        "1 to 4; 5 and 6 in an unraised or crowded pot",
        "Whatever you play, if nobody has raised",
        "1 and 2",
    ),
    Zone.BLINDS: ("Small and big", "Anything, if nobody has raised", "1 to 4", "1 to 3"),
}


def _groups_chart() -> Node:
    groups, legend = shipped_groups(), []
    for group in groups.numbers:
        colour = GROUP_COLOURS[group]
        number = Label(str(group), colour=lettering_on(colour), align="centre")
        kinds = groups.definition(group).items()
        words = "  ".join(f"{kind.name.capitalize()} {hands}." for kind, hands in kinds)
        badge = Plate(number, fill=colour, radius=6, pad=(Gap.S, 2))
        legend.append(Row(badge, Paragraph(words, TextSize.SMALL, grow=1), align="start"))
    grid = GridPicture(partial(group_cell, groups), grow=1)
    return Row(grid, Column(*legend, gap=Gap.S, grow=1), gap=Gap.L, wrap=True, grow=1)


def _plan_chart() -> Node:
    heads = Grid(*map(Caption, _PLAN_HEADS), across=len(_PLAN_HEADS), gap=Gap.L)
    rows = []
    for zone, (where, *advice) in _PLAN.items():
        name = Heading(zone.capitalize(), TextSize.BODY)
        cells = [  # with no widths of their own, the columns of every row are equal
            Column(name, Paragraph(where, TextSize.SMALL), gap=0, width=0),
            *(Paragraph(text, colour=theme.CREAM, width=0) for text in advice),
        ]
        row = Grid(*cells, across=len(cells), gap=Gap.L, align="start")
        rows.append(Plate(row, pad=(Gap.L, Gap.S), grow=1))
    return Column(Stack(heads, pad=(Gap.L, 0)), *rows, gap=Gap.XS, grow=1)


_CHARTS: dict[str, Callable[[], Node]] = {
    "hand-ranks": partial(hand_ranks, Ranking.HIGH),
    "groups": _groups_chart,
    "plan": _plan_chart,
}


def _picture(page: GuidePage) -> Node:
    if page.chart:
        return _CHARTS[page.chart]()
    return range_charts(page.ranges) if page.ranges else figures_on_felt(page.figures)


class Guide(Page):
    title = "Guide"
    key_words = dict.fromkeys(DIGITS, "A chapter")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._open_book(is_no_limit=False)

    def _open_book(self, is_no_limit: bool) -> None:
        self._is_no_limit, self.place = is_no_limit, 0
        self._book: tuple[Chapter, ...] = no_limit_chapters() if is_no_limit else chapters()
        self.pages = [(chapter, page) for chapter in self._book for page in chapter.pages]
        self.subtitle = f"How to play {'no-' * is_no_limit}limit Hold’em, and how to win at it"

    def body(self) -> Node:
        listed = partial(Grid, across=1, gap=Gap.XS, wrap=True)
        side = Panel(
            Choice("Book", _BOOKS, self._is_no_limit, self._open_book, action=Action.OTHER_BOOK),
            Spacer(grow=0),
            listed(*self._chapters()),
            Spacer(),
            listed(*self._extras()),
            pad=Gap.M,
            gap=Gap.XS,
        )
        chapter, page = self.pages[self.place]
        shown = Panel(
            self._head(page.title),
            Paragraph(page.lead, colour=theme.CREAM) if page.lead else None,
            _picture(page),
            points(page.points) if page.points else None,
            self._drill(chapter) if chapter.drill and page is chapter.pages[-1] else None,
            gap=Gap.L,
            grow=1,
        )
        return Row(side, shown, gap=Gap.L, wrap=True)

    def _chapters(self) -> Iterator[Node]:
        open_chapter, _ = self.pages[self.place]
        for number, chapter in enumerate(self._book, 1):
            turn = partial(self._turn_to, self.pages.index((chapter, chapter.pages[0])))
            tone = Tone.BRASS if chapter is open_chapter else Tone.WALNUT
            yield Button(chapter.title, turn, action=numbered(number), tone=tone, spread=True)

    def _extras(self) -> Iterator[Node]:
        app, green = self.app, partial(Button, tone=Tone.GREEN, spread=True)
        if app.scenes.index(self) <= 1:  # the lessons end at a table, so not from within a game
            yield green("Teach me", partial(app.open, Route.LESSONS), action=Action.LESSONS)
        yield green("All 169 hands", lambda: app.push(RankingScene(app)), action=Action.ALL_HANDS)

    def _drill(self, chapter: Chapter) -> Node:
        label, start = (
            SPOT_SETS[chapter.drill].title,
            partial(self.app.open, Route.DRILL_SET, chapter.drill),
        )
        return Button(
            f"Drill it: {label.lower()}", start, action=Action.DRILL_CHAPTER, tone=Tone.GREEN
        )

    def _head(self, title: str) -> Node:
        place, count = self.place, len(self.pages)
        earlier, later = (partial(self._turn_to, place + step) for step in (-1, 1))
        turning = Row(
            Spacer(),
            Text(f"{place + 1} of {count}", TextSize.SMALL, theme.MUTED),
            Button("Previous", earlier, action=Action.PREVIOUS_PAGE, enabled=place > 0),
            Button("Next", later, action=Action.NEXT_PAGE, default=True, enabled=place + 1 < count),
        )
        return Row(Heading(title, TextSize.TITLE, grow=1), turning, wrap=True)

    def _turn_to(self, place: int) -> None:
        self.place = place

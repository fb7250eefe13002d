"""The menu: the career, the other doors, and the way back to a saved game."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game import paths
from game.cards.card import UNKNOWN, parse_cards
from game.files import BadInput
from game.jobs import Job
from game.room.cast import cast_faults
from game.room.table import Table
from game.room.table_files import DEFAULT_TABLE, all_tables, load_table
from game.room.venues import venue_named
from game.storage.arcade import ArcadeLog
from game.storage.careers import slots_in_use
from game.storage.games import saved_tables
from game.storage.settings import Display
from game.study.drills.trainer import standing
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.art import chips, tokens, venues
from game.ui.art.furniture import draw_table
from game.ui.art.props import draw_card
from game.ui.dialogs import Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import DESIGN_SIZE, UPRIGHT_SIZE, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row, Stack
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes import lobby
from game.ui.scenes.doors import door
from game.ui.scenes.doors.career_card import CareerGlance, career_card, glance_at_career
from game.ui.scenes.doors.door import Door
from game.ui.scenes.doors.quick_play import digits_for
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.panels import Plate

_SIGN_SIZE = (484, 600)
_LOGO_ABOVE_FOOT = 304  # of the sign
# Value, height and place, from the back forward; places are from the middle of the logo.
_STACKS = (
    *((100, 8, -176, 140), (5, 5, -124, 166), (1, 3, -204, 192)),
    *((25, 9, 178, 140), (500, 4, 126, 172), (1000, 3, 204, 192)),
)
# These are behind a door, but their keys work from here too.
_BEHIND_DOORS = {
    Action.TRAINER: ("The trainer", Route.TRAINER),
    Action.SPOTS: ("The spot trainer", Route.SPOTS),
    Action.STRATEGY: ("The strategy screen", Route.STRATEGY),
    Action.GUIDE: ("The guide", Route.GUIDE),
    Action.ADVISOR: ("The advisor", Route.ADVISOR),
    Action.SET_UP_TABLE: ("Table setup", Route.TABLE_SETUP),
}
_KEY_WORDS = {
    **dict.fromkeys(DIGITS, "Sit at a table"),
    **{action: words for action, (words, _) in _BEHIND_DOORS.items()},
    Action.NEW_GAME: "A new game at your last table",
}


@lru_cache(maxsize=1)  # slow to draw, and every way leads back to it
def _backdrop(size: tuple[int, int], display: Display, centre: Point) -> pygame.Surface:
    """The logo on the edge of a table in the penthouse, between two cards and some chips."""
    canvas, (x, y) = Canvas(blank(size), display), centre
    table = Box(canvas.area.x - 200, y + 82, canvas.area.w + 400, canvas.area.h)
    above = canvas.pixels(canvas.area.move_to(h=table.y + Gap.XL))
    room = size[0], above.h * 7 // 5
    drawing = venues.drawing_of(venue_named("penthouse"))
    penthouse = Job(lambda _progress: venues.rendered(drawing, room, above))  # on another core
    draw_table(canvas.surface, canvas.pixels(table), canvas.px(60), rail=canvas.px(30))
    (ace,) = parse_cards("As")
    draw_card(canvas, ace, (x - 146, y + 40), 122, angle=18)
    draw_card(canvas, UNKNOWN, (x + 146, y + 40), 122, angle=-18)
    canvas.blit(tokens.logo(canvas.px(300)), (x, y))
    for value, count, across, down in _STACKS:
        stack = chips.stack(value, count, canvas.px(54), display.chip_set)
        canvas.blit(stack, (x + across, y + down))
    picture = pygame.Surface(size)
    picture.blits([(penthouse.result(), above), (canvas.surface, (0, 0))])
    return picture


def _fault_dialog(app: App, faults: list[BadInput]) -> Dialog:
    text = "\n\n".join(map(str, faults))
    if any(fault.file and Path(fault.file).is_relative_to(paths.CONFIG) for fault in faults):
        advice = "Installing Brass Button again will mend it, and your games will stay."
        return Dialog(app, "Part of the game is missing or damaged", f"{advice}\n\n{text}")
    return Dialog(app, "A file of yours cannot be used", text)


class Menu(Scene):
    key_words = _KEY_WORDS

    def __init__(self, app: App, *, is_starting: bool = False) -> None:
        """While the program is starting, the first frame waits only for what it shows."""
        super().__init__(app)
        self._is_starting = is_starting
        self._faults: list[BadInput] = []
        self._tables: list[Table] | None = None
        self._faults_told: list[str] = []
        self._glance: CareerGlance | BadInput | None = None
        self._reading = Pending(partial(setattr, self, "_glance"))

    def on_show(self) -> None:
        database = self.app.database
        self._tables = None
        self.saved = saved_tables(database)
        self.saved_text = lobby.saved_game_text(self.app, self.saved[0]) if self.saved else ""
        self.trainer_text = standing(database)
        _, self._best_run = ArcadeLog(database).totals()
        self._has_career = bool(slots_in_use(database))
        self._reading.cancel()
        if not self._is_first_frame:
            self._glance = glance_at_career(database)

    @property
    def _is_first_frame(self) -> bool:
        return self._is_starting and self.app.frames == 0

    def _read_tables(self) -> list[Table]:
        """Once each time that it is shown, since people edit their files meanwhile."""
        if self._tables is None:
            self._tables, faults = all_tables()
            self._faults = faults + cast_faults()
        return self._tables

    def update(self, seconds: float) -> bool:
        if not self._is_first_frame:
            self._read_tables()
        faults = [str(fault) for fault in self._faults]
        if faults and faults != self._faults_told:
            self._faults_told = faults
            self.app.push(_fault_dialog(self.app, self._faults))
        if self.app.frames and not (self._glance or self._reading.is_working):
            self._reading.start(lambda _progress: glance_at_career(self.app.database))
        return self._reading.update()

    def paint(self, canvas: Canvas) -> None:
        x, foot = self.box_of("sign").midbottom
        canvas.surface.blit(_backdrop(canvas.size, canvas.display, (x, foot - _LOGO_ABOVE_FOOT)))
        if not self.saved:
            canvas.lettering("The California card room", (x, foot - 38), 29, theme.CREAM)

    def view(self) -> Node:
        resumes = bool(self.saved) and not self._has_career  # which is what Enter then does
        label = "Continue" if self._has_career else "Start"
        card = career_card(self._glance, label, self._to(Route.CAREER), is_default=not resumes)
        doors = [*self._doors()]
        links = Row(*self._links(), gap=0)
        bar = Plate(links, fill=theme.INK, border=theme.TRACK, radius=21, pad=(Gap.S, Gap.XS))
        shelf = Grid(*doors, across=len(doors), gap=Gap.L, grow=1)
        entries = Column(card, shelf, bar, gap=Gap.L, grow=1, width=0)
        sign = Stack(
            bool(self.saved) and Anchor(self._resume(is_default=resumes), y="end"),
            id="sign",
            width=_SIGN_SIZE[0],
            height=_SIGN_SIZE[1] if self.is_upright else None,
        )
        width, height = UPRIGHT_SIZE if self.is_upright else DESIGN_SIZE
        both = Row(sign, entries, gap=Gap.XL, wrap=True)
        return Anchor(Stack(both, pad=(Gap.XL, Gap.L + Gap.XS), width=width, height=height))

    def _doors(self) -> Iterator[Door]:
        yield Door(
            "Quick play",
            self._to(Route.QUICK_PLAY),
            action=Action.QUICK_PLAY,
            detail="Any game, any stakes",
            ground=door.GREEN,
            picture=door.cards_and_chips("Jc Qd Ks"),
        )
        yield Door(
            "Arcade",
            self._to(Route.ARCADE),
            action=Action.ARCADE,
            detail=f"High score {self._best_run:,}" if self._best_run else "Three lives, one clock",
            ground=door.PINK,
            picture=door.draw_rising_stacks,
        )
        yield Door(
            "School",
            self._to(Route.SCHOOL),
            action=Action.SCHOOL,
            detail=self.trainer_text,
            ground=door.BLUE,
            picture=door.teacher("doc"),
        )

    def _links(self) -> Iterator[Link]:
        link = partial(Link, grow=1)
        yield link("Teach me", self._to(Route.LESSONS), action=Action.LESSONS)
        yield link("History", self._to(Route.HISTORY), action=Action.HISTORY)
        yield link("Statistics", self._to(Route.STATISTICS), action=Action.YOUR_FIGURES)
        yield link("Trophies", self._to(Route.TROPHIES), action=Action.TROPHY_SHELF)
        yield link("Settings", self._to(Route.SETTINGS), action=Action.SETTINGS)
        yield link("Quit", self.app.quit, action=Action.QUIT)

    def _resume(self, *, is_default: bool) -> Node:
        return Button(
            "Resume",
            partial(lobby.resume, self.app, self.saved[0]),
            action=Action.RESUME if is_default else Action.RESUME_SAVED,
            default=is_default,
            detail=self.saved_text,
            size=TextSize.HEADING,
            width=440,
            height=68,
        )

    def shortcuts(self) -> Shortcuts:
        app, tables = self.app, self._read_tables()
        return {
            Action.CAREER: self._to(Route.CAREER),
            **digits_for(app, lobby.table_groups(tables)),
            Action.DEAL_ME_IN: lambda: lobby.sit_down(app, load_table(DEFAULT_TABLE)),
            Action.NEW_GAME: partial(lobby.start_again, app, tables),
            **{action: self._to(route) for action, (_, route) in _BEHIND_DOORS.items()},
        }

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def _to(self, route: Route) -> Callable[[], None]:
        return partial(self.app.open, route)

"""The menu: what there is to do, and a card for each table."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game import paths
from game.cards.card import parse_cards
from game.files import BadInput
from game.room.cast import cast_faults
from game.room.modes import mode_of
from game.room.table import Table
from game.room.table_files import DEFAULT_TABLE, all_tables, load_table
from game.rules.setup import Betting
from game.storage.games import saved_tables
from game.storage.hands import has_played
from game.storage.settings import Display
from game.study.drills.trainer import standing
from game.ui.actions import DIGITS, Action, KeyPress, numbered
from game.ui.app import App
from game.ui.art import chips, tokens
from game.ui.art.furniture import draw_table, draw_wall
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_card, draw_cards, draw_felt
from game.ui.dialogs import Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Grid, Node, Row, Ruler, Stack
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes import lobby
from game.ui.widgets.buttons import Arrow, Button
from game.ui.widgets.panels import Panel
from game.ui.widgets.widget import draw_key_cap, focus_ring

CARDS_SHOWN = 6
_SIGN_SIZE = (688, 420)
_PANEL_WIDTH = 448
_ARROW_SIZE = (32, 84)
# Value, height and place, from the back forward; places are from the middle of the logo.
_STACKS = (
    *((100, 8, -257, 178), (5, 5, -194, 198), (1, 3, -302, 222)),
    *((25, 10, 283, 176), (5, 5, 221, 198), (1, 3, 334, 222)),
)

_CARD_SIZE = (184, 222)
_BIG_BET_HOLDEM = "Qs Qd"


@lru_cache(maxsize=1)  # slow to draw, and every way leads back to it
def _backdrop(size: tuple[int, int], display: Display, centre: Point) -> pygame.Surface:
    """The logo on the edge of a table, between two cards and some chips."""
    canvas, (x, y) = Canvas(pygame.Surface(size), display), centre
    draw_wall(canvas.surface)
    table = Box(canvas.area.x - 90, y + 82, canvas.area.w + 180, canvas.area.h + 400)
    draw_table(canvas.surface, canvas.pixels(table), canvas.px(300), rail=canvas.px(34))
    ace, king = parse_cards("As Kh")
    draw_card(canvas, ace, (x - 236, y + 22), 134, angle=14)
    draw_card(canvas, king, (x + 236, y + 22), 134, angle=-14)
    canvas.blit(tokens.logo(canvas.px(322)), (x, y))
    for value, count, across, down in _STACKS:
        canvas.blit(chips.stack(value, count, canvas.px(61)), (x + across, y + down))
    canvas.lettering("The California card room", (x, y + 210), 29, theme.CREAM)
    return canvas.surface


def _fault_dialog(app: App, faults: list[BadInput]) -> Dialog:
    text = "\n\n".join(map(str, faults))
    if any(fault.file and Path(fault.file).is_relative_to(paths.CONFIG) for fault in faults):
        advice = "Installing Brass Button again will mend it, and your games will stay."
        return Dialog(app, "Part of the game is missing or damaged", f"{advice}\n\n{text}")
    return Dialog(app, "A file of yours cannot be used", text)


class Menu(Scene):
    key_words = dict.fromkeys(DIGITS, "Sit at a table")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first_card = 0
        self._faults_told: list[str] = []

    def on_show(self) -> None:
        database = self.app.database
        self.tables, self._faults = all_tables()
        self._faults += cast_faults()
        self.saved = saved_tables(database)
        self.saved_text = lobby.saved_game_text(self.app, self.saved[0]) if self.saved else ""
        self.is_first_visit = not (self.saved or has_played(database))
        self.trainer_text = standing(database)
        self._scroll(0)

    def update(self, seconds: float) -> bool:
        faults = [str(fault) for fault in self._faults]
        if faults and faults != self._faults_told:
            self._faults_told = faults
            self.app.push(_fault_dialog(self.app, self._faults))
        return False

    def paint(self, canvas: Canvas) -> None:
        centre = self.box_of("sign").move(0, -Gap.XXL).center
        canvas.surface.blit(_backdrop(canvas.size, canvas.display, centre))

    def view(self) -> Node:
        sign = Node(id="sign", width=_SIGN_SIZE[0], height=_SIGN_SIZE[1])
        entries = Panel(
            *self._entries(), border=theme.BRASS, pad=Gap.L, gap=Gap.S, width=_PANEL_WIDTH
        )
        top = Row(sign, entries, gap=Gap.XXL, wrap=True)
        return Anchor(Column(top, self._cards(), gap=Gap.XXL, align="centre"))

    def _entries(self) -> Iterator[Node]:
        def to(route: Route) -> Callable[[], None]:
            return partial(self.app.open, route)

        first = partial(Button, default=True, size=TextSize.TITLE, height=92)
        entry = partial(Button, size=TextSize.HEADING, height=56)
        if self.saved:
            resume = partial(lobby.resume, self.app, self.saved[0])
            yield first("Resume", resume, action=Action.RESUME, detail=self.saved_text)
            about = "Start again from the buy-in"
            yield entry(
                "New game", self._new_game, action=Action.NEW_GAME, detail=about, tone=Tone.GREEN
            )
        else:
            label, tone = ("Deal me in", Tone.GREEN) if self.is_first_visit else ("Play", None)
            about = next((t.title for t in self.tables if t.name == DEFAULT_TABLE), "Take a seat")
            yield first(label, self._new_game, action=Action.PLAY, detail=about)
            about = "Three hands, step by step"
            yield entry(
                "Teach me", to(Route.LESSONS), action=Action.LESSONS, detail=about, tone=tone
            )
        yield entry("Trainer", to(Route.TRAINER), action=Action.TRAINER, detail=self.trainer_text)
        yield Row(
            Button("Spots", to(Route.SPOTS), action=Action.SPOTS, grow=1),
            Button("Strategy", to(Route.STRATEGY), action=Action.STRATEGY, grow=1),
            Button("Advisor", to(Route.ADVISOR), action=Action.ADVISOR, grow=1),
            gap=Gap.S,
        )
        yield Row(
            Button("Guide", to(Route.GUIDE), action=Action.GUIDE, grow=1),
            Button("History", to(Route.HISTORY), action=Action.HISTORY, grow=1),
            Button("Trophies", to(Route.TROPHIES), action=Action.TROPHY_SHELF, grow=1),
            gap=Gap.S,
        )
        yield Row(
            Button("Table setup", to(Route.TABLE_SETUP), action=Action.SET_UP_TABLE, grow=4),
            Button("Settings", to(Route.SETTINGS), action=Action.SETTINGS, grow=3),
            Button("Quit", self.app.quit, action=Action.QUIT, grow=2),
            gap=Gap.S,
        )

    def _cards(self) -> Node:
        shown = self.tables[self.first_card :][:CARDS_SHOWN]
        cards = [
            TableCard(
                table.label,
                partial(lobby.sit_down, self.app, table),
                action=numbered(number),
                id=table.name,
                table=table,
                saved=table.name in self.saved,
            )
            for number, table in enumerate(shown, self.first_card + 1)
        ]
        return Row(
            self._arrow("Earlier tables", Action.PAGE_UP, -1),
            Grid(*cards, across=len(cards), wrap=True),
            self._arrow("More tables", Action.PAGE_DOWN, 1),
            gap=Gap.S,
            align="centre",
        )

    def _arrow(self, label: str, action: Action, way: int) -> Node:
        """Its room is kept while it has nowhere to lead."""
        arrow = Arrow(label, partial(self._scroll, way * CARDS_SHOWN), action=action, way=way)
        leads_on = 0 <= self.first_card + way <= len(self.tables) - CARDS_SHOWN
        return Stack(leads_on and arrow, width=_ARROW_SIZE[0], height=_ARROW_SIZE[1])

    def shortcuts(self) -> Shortcuts:
        """Digits reach the tables that are out of sight too."""
        tables = zip(DIGITS[1:], self.tables, strict=False)
        return {digit: partial(lobby.sit_down, self.app, table) for digit, table in tables}

    def on_key(self, press: KeyPress) -> bool:
        """An arrow that would leave the cards on show scrolls them."""
        if press.heading and isinstance(card := self.focus.focused, TableCard):
            way = press.heading[0]
            if not 0 <= self.tables.index(card.table) + way - self.first_card < CARDS_SHOWN:
                self._scroll(way)
                self.refresh()
        return super().on_key(press)

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(event.x - event.y)

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def _scroll(self, cards: int) -> None:
        self.first_card = max(0, min(self.first_card + cards, len(self.tables) - CARDS_SHOWN))

    def _new_game(self) -> None:
        names = [table.name for table in self.tables]
        name = next((name for name in self.saved[:1] if name in names), DEFAULT_TABLE)
        lobby.new_game(self.app, load_table(name))


@dataclass(eq=False)
class TableCard(Button):
    _: KW_ONLY
    table: Table
    saved: bool

    def content_width(self, ruler: Ruler) -> float:
        return _CARD_SIZE[0]

    def content_height(self, ruler: Ruler, width: float) -> float:
        return _CARD_SIZE[1]

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box.centred(*_CARD_SIZE)

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        lit = state.hovered or state.focused
        box = self.box.move(0, -6 * max(state.lift, state.focused) * (1 - state.sunk))
        if lit:
            canvas.glow(box, radius=12, blur=20)
        else:
            canvas.shadow(box, 12)
        canvas.blit(_card_image(self.table, canvas.scale, canvas.display), box.center)
        canvas.texts.append(self.label)
        if lit:
            canvas.plate(box, None, 12, border=theme.BRASS, border_width=2)
        if state.focused:
            focus_ring(canvas, box, 12)
        if self.key:
            draw_key_cap(canvas, self.key, (box.right - 22, box.y + 138))
        if self.saved:
            tag = Box.around(box.midtop, 112, 22)
            canvas.plate(tag, theme.BRASS, 11)
            canvas.text("Saved game", tag, TextSize.CAPTION, theme.INK, Face.BOLD, "centre")


@lru_cache(maxsize=6)  # those on show: every way leads back to them
def _card_image(table: Table, scale: float, display: Display) -> pygame.Surface:
    canvas = Canvas.sheet(_CARD_SIZE, scale, display)
    canvas.plate(canvas.area, theme.PANEL, 12, border=theme.DULL_BRASS)
    felt, _, label, stakes, blurb = canvas.area.inset(9, 11).rows(112, 28, 22, 21, 19)
    with canvas.clipped(canvas.area.inset(4)):
        draw_felt(canvas, felt, 48, table.felt, rail=8)
    _draw_emblem(canvas, felt, table)
    canvas.blit(portrait(table.menu.host, canvas.px(46)), (felt.centerx, felt.bottom + 1))
    canvas.heading(table.label, label, TextSize.HEADING, align="centre")
    canvas.text(terms(table), stakes, TextSize.SMALL, theme.BRASS, Face.BOLD, "centre")
    about = table.menu.blurb or f"{table.variant.name} · {table.seats} seats"
    canvas.text(about, blurb, TextSize.SMALL, theme.MUTED, align="centre")
    return canvas.surface


def terms(table: Table) -> str:
    if mode_of(table).hands_per_level(table):
        return "Rising stakes"
    return f"{table.stakes_text} {table.betting.removeprefix('fixed-').replace('-', ' ')}"


def _draw_emblem(canvas: Canvas, felt: Box, table: Table) -> None:
    x, y = felt.centerx, felt.centery - 4
    if mode_of(table).prize_shares(table):
        canvas.blit(tokens.trophy(canvas.px(72)), (x, y))
        for value, across in ((100, -50), (5, 50)):
            canvas.blit(chips.stack(value, 4, canvas.px(28)), (x + across, y + 16))
        return
    big_bet = table.game == "holdem" and table.betting is not Betting.FIXED_LIMIT
    cards = parse_cards(_BIG_BET_HOLDEM if big_bet else table.variant.emblem, allow_unknown=True)
    few = len(cards) == 2
    draw_cards(canvas, cards, Box.around((x, y), 130, 68 if few else 54), fan=12 if few else 4)

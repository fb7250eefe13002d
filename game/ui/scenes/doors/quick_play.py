"""Quick play: a card for every table, all of them open."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.cards.card import parse_cards
from game.room.modes import mode_of
from game.room.table import Table
from game.room.table_files import DEFAULT_TABLE, all_tables
from game.room.venues import venue_of
from game.rules.setup import Betting
from game.storage.games import saved_tables
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.art import chips, tokens
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_cards, draw_felt
from game.ui.art.venues import draw_postcard
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scene import Shortcuts
from game.ui.scenes import lobby
from game.ui.scenes.doors.door import PICTURE_RADIUS, Door
from game.ui.widgets.buttons import Arrow, Button

CARDS_SHOWN = 10
_BIG_BET_HOLDEM = "Qs Qd"


class QuickPlay(Page):
    title = "Quick play"
    subtitle = "Any game, with chips on the house"
    back_label = "Menu"
    key_words = dict.fromkeys(DIGITS, "Sit at a table")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first = 0  # of the cards on show

    def on_show(self) -> None:
        self._tables, _ = all_tables()  # the menu tells of faults
        self._groups = lobby.table_groups(self._tables)
        self._saved = saved_tables(self.app.database)
        self._saved_text = lobby.saved_game_text(self.app, self._saved[0]) if self._saved else ""
        self._first = self._first if self._first < len(self._groups) else 0

    def body(self) -> Node:
        shown = self._groups[self._first :][:CARDS_SHOWN]
        cards = [self._card(number, group) for number, group in enumerate(shown, self._first + 1)]
        blanks = (Node() for _ in range(CARDS_SHOWN - len(cards)))
        across = 2 if self.is_upright else CARDS_SHOWN // 2
        top = Row(*self._ways_in(), *self._arrows())
        return Column(top, Grid(*cards, *blanks, across=across, grow=1), gap=Gap.L)

    def _ways_in(self) -> Iterator[Node]:
        button = partial(Button, size=TextSize.HEADING, height=68)
        start = partial(lobby.start_again, self.app, self._tables)
        if self._saved:
            resume = partial(lobby.resume, self.app, self._saved[0])
            about = self._saved_text
            yield button("Resume", resume, action=Action.RESUME, detail=about, default=True, grow=1)
            yield button("New game", start, action=Action.NEW_GAME, tone=Tone.GREEN)
        else:
            about = next((t.title for t in self._tables if t.name == DEFAULT_TABLE), "Take a seat")
            yield button(
                "Deal me in", start, action=Action.PLAY, detail=about, default=True, grow=1
            )
        set_up = partial(self.app.open, Route.TABLE_SETUP)
        yield button("Table setup", set_up, action=Action.SET_UP_TABLE)

    def _arrows(self) -> Iterator[Node]:
        ways = ("Earlier tables", Action.PAGE_UP, -1), ("More tables", Action.PAGE_DOWN, 1)
        for label, action, way in ways if len(self._groups) > CARDS_SHOWN else ():
            turn = partial(self._turn, way)
            yield Arrow(label, turn, action=action, way=way, enabled=self._has_page(way), height=68)

    def _card(self, number: int, group: Sequence[Table]) -> Node:
        table = lobby.usual_of(group)
        about = table.menu.blurb or f"{table.variant.name} · {table.seats} seats"
        return Door(
            table.label,
            partial(lobby.choose_among, self.app, group),
            action=numbered(number),
            id=table.name,
            picture=partial(_draw_table, table),
            detail=f"{'Easy, Normal or Hard' if group[1:] else terms(table)}\n{about}",
            lines=2,
            size=TextSize.BODY,
            tag="Saved game" if any(each.name in self._saved for each in group) else "",
        )

    def shortcuts(self) -> Shortcuts:
        return digits_for(self.app, self._groups)

    def on_key(self, press: KeyPress) -> bool:
        """An arrow that has no card to go on to turns the page."""
        before = self.focus.focused
        is_used = super().on_key(press)
        if press.heading and isinstance(before, Door) and self.focus.focused is before:
            self._turn(sum(press.heading))
        return is_used

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.x != event.y:
            self._turn(1 if event.x > event.y else -1)

    def _has_page(self, way: int) -> bool:
        return 0 <= self._first + way * CARDS_SHOWN < len(self._groups)

    def _turn(self, way: int) -> None:
        self._first += way * CARDS_SHOWN * self._has_page(way)


def digits_for(app: App, groups: Sequence[Sequence[Table]]) -> Shortcuts:
    """They reach tables that are out of sight, from the menu too."""
    numbers = zip(DIGITS[1:], groups, strict=False)
    return {digit: partial(lobby.choose_among, app, group) for digit, group in numbers}


def terms(table: Table) -> str:
    if mode_of(table).hands_per_level(table):
        return "Rising stakes"
    return f"{table.stakes_text} {table.betting.removeprefix('fixed-').replace('-', ' ')}"


def _draw_table(table: Table, canvas: Canvas, box: Box) -> None:
    draw_postcard(venue_of(table), canvas, box, PICTURE_RADIUS)
    felt = Box(0, 0, min(220, box.w - Gap.L), 96).move_to(midbottom=box.move(0, -6).midbottom)
    draw_felt(canvas, felt, 48, table.felt, rail=8)
    canvas.blit(portrait(table.menu.host, canvas.px(62)), (felt.right - 34, felt.top - 18))
    x, y = felt.center
    if mode_of(table).prize_shares(table):
        canvas.blit(tokens.trophy(canvas.px(72)), (x, y))
        for value, across in ((100, -50), (5, 50)):
            canvas.blit(chips.stack(value, 4, canvas.px(28)), (x + across, y + 12))
        return
    big_bet = table.game == "holdem" and table.betting is not Betting.FIXED_LIMIT
    cards = parse_cards(_BIG_BET_HOLDEM if big_bet else table.variant.emblem, allow_unknown=True)
    few = len(cards) == 2
    draw_cards(canvas, cards, Box.around((x, y), 150, 66 if few else 56), fan=12 if few else 4)

"""The list of hands. It holds only the rows in sight, however long the history is."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial

import pygame

from game.cards.card import UNKNOWN, Cards, parse_cards
from game.storage.hand_list import HandFilter, HandHistory, ListedHand
from game.storage.hands import Origin
from game.study.history.entries import POSITIONS
from game.study.history.past import sign_for
from game.study.history.scopes import CENTS
from game.ui.art.props import draw_card
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Ruler
from game.ui.table.words import gain_colour, short_money, signed
from game.ui.widgets.listing import BAR, HEAD, ScrollBar
from game.ui.widgets.widget import Widget
from game.wording import Currency, day_of

ROW = 54
_CARD = 32


class HandPager:
    """Which hands are wanted, and where the reader is among them."""

    def __init__(self, hands: HandHistory, outcome_of: Callable[[int], str]) -> None:
        self.outcome_of = lru_cache(maxsize=256)(outcome_of)  # each plays its hand through
        self.hands, self.wanted = hands, HandFilter()
        self.count = self.top = self.place = 0
        self.room = 1
        self.rows: list[ListedHand] = []
        self.dragging = False

    @property
    def chosen(self) -> ListedHand | None:
        return next(iter(self.rows[self.place - self.top :]), None)

    def show(self, wanted: HandFilter) -> None:
        if wanted != self.wanted:
            self.wanted, self.top, self.place = wanted, 0, 0
        self.count = self.hands.count(wanted)
        self.choose(self.place)

    def choose(self, place: int) -> None:
        self.place = max(0, min(place, self.count - 1))
        self.scroll_to(min(max(self.top, self.place - self.room + 1), self.place))

    def scroll_to(self, top: int) -> None:
        self.top = max(0, min(top, self.count - self.room))
        self.place = min(max(self.place, self.top), self.top + self.room - 1)
        self.rows = self.hands.page(self.wanted, self.top, self.room)

    def fit(self, box: Box) -> None:
        if (room := max(1, int((box.h - HEAD) // ROW))) != self.room:
            self.room = room
            self.choose(self.place)

    def delete(self, doomed: HandFilter) -> None:
        self.hands.delete(doomed)
        self.outcome_of.cache_clear()  # a new hand may take a deleted one's id

    def toggle_star(self) -> None:
        if (hand := self.chosen) and hand.is_stored:
            self.hands.star(hand.id, not hand.starred)
            self.show(self.wanted)


@dataclass(eq=False)
class HandRows(Widget):
    """A click chooses a row, and another watches it."""

    pager: HandPager
    on_watch: Callable[[], object]

    focus_on_click = True
    stretches = True

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box
        self.pager.fit(box)

    def activate(self) -> None:
        self.on_watch()

    def on_key(self, press: KeyPress) -> bool:
        steps = self._bar.steps
        if move := press.among(steps):
            self.pager.choose(self.pager.place + steps[move])
        return move is not None

    def on_wheel(self, steps: int) -> None:
        self.pager.scroll_to(self.pager.top - 2 * steps)

    def on_press(self, point: Point) -> None:
        self.pager.dragging = self._bar.track.collidepoint(point)
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        if self.pager.dragging:
            self.pager.scroll_to(self._bar.top_for(point))

    def on_click(self, point: Point) -> None:
        pager = self.pager
        for place, row in enumerate(self._rows(), start=pager.top):
            if row.collidepoint(point) and not pager.dragging:
                was_chosen, pager.place = place == pager.place, place
                if point[0] < _cells(row)[0].right:
                    pager.toggle_star()
                elif was_chosen:
                    self.on_watch()

    def part_at(self, point: Point) -> object:
        return next((row.y for row in self._rows() if row.collidepoint(point)), None)

    def draw(self, canvas: Canvas) -> None:
        pager, state = self.pager, self.state
        _, when, cards, board, _, pot, net = _cells(self.box.move_to(w=self.box.w - BAR, h=HEAD))
        for name, cell in (("Hand", when), ("Cards", cards), ("Board", board)):
            canvas.caption(name, cell)
        canvas.caption("Pot", pot, align="right")
        canvas.caption("Result", net, align="right")
        for place, (hand, row) in enumerate(zip(pager.rows, self._rows(), strict=True), pager.top):
            lit = place == pager.place or (state.hovered and row.collidepoint(state.pointer))
            edge = theme.BRASS if state.focused else theme.DULL_BRASS
            fill, border = (
                theme.TRACK if lit else theme.WELL,
                edge if place == pager.place else None,
            )
            canvas.plate(row.inset(0, 2), fill, 8, border=border, border_width=2)
            _draw_hand(canvas, hand, pager.outcome_of(hand.id), row)
        self._bar.draw(canvas, pager.top)

    @property
    def _bar(self) -> ScrollBar:
        return ScrollBar(self.box, self.pager.count, self.pager.room)

    def _rows(self) -> list[Box]:
        height = (self.box.h - HEAD) / self.pager.room
        first = Box(self.box.x, self.box.y + HEAD, self.box.w - BAR, height)
        return [first.move(0, place * height) for place in range(len(self.pager.rows))]


def _cells(row: Box) -> list[Box]:
    """A narrow list has no room for the outcome."""
    outcome, gap = (160, 10) if row.w > 860 else (0, 5)
    return row.inset(10, 0).columns(24, None, 118, 168, outcome, 66, 80, gap=gap)


def _draw_hand(canvas: Canvas, hand: ListedHand, ending: str, row: Box) -> None:
    star, when, cards, board, outcome, pot, net = _cells(row)
    _draw_star(canvas, star.center, lit=hand.starred)
    above, below = when.centred(when.w, 40).columns(None, 5)[0].grid(1, 2)
    canvas.text(hand.title, above, TextSize.SMALL, face=Face.BOLD)
    day = f"{day_of(hand.stored_at)}, {datetime.fromtimestamp(hand.stored_at):%H:%M}"
    if hand.origin == Origin.PLAYED and hand.is_stored:
        canvas.text(
            " · ".join(filter(None, (day, POSITIONS.get(hand.position)))),
            below,
            TextSize.CAPTION,
            theme.MUTED,
        )
    else:
        kind = hand.origin.capitalize() if hand.is_stored else "Unsaved"
        tag = canvas.text(f"{kind} ", below, TextSize.CAPTION, theme.BRASS, Face.BOLD)
        canvas.text(f"· {day}", below.columns(tag.w, None)[1], TextSize.CAPTION, theme.MUTED)
    held, common = parse_cards(hand.cards, allow_unknown=True), parse_cards(hand.board)
    if (
        len(held) >= 4 and len(common) <= 1
    ):  # a long hand takes the board's room, but for a common card
        cards, board = cards.union(board).columns(None, _CARD, gap=10)
    _draw_cards(canvas, (UNKNOWN,) * len(held) if hand.is_secret else held, cards)
    _draw_cards(canvas, common, board)
    if outcome.w and canvas.type.fits(ending, outcome):
        canvas.text(ending, outcome, TextSize.CAPTION, theme.MUTED)
    elif outcome.w:
        canvas.paragraph(ending, outcome.centred(outcome.w, 38), TextSize.CAPTION, theme.MUTED)
    written = partial(short_money, currency=Currency(sign_for(hand.currency), CENTS))
    canvas.text(written(round(CENTS * hand.pot)), pot, TextSize.SMALL, align="right")
    if hand.net is not None:
        colour = theme.FAINT if hand.origin == Origin.PRACTICE else gain_colour(hand.net)
        result = signed(round(CENTS * hand.net), written)
        canvas.heading(result, net, TextSize.BODY, colour, "right")


def _draw_cards(canvas: Canvas, cards: Cards, box: Box) -> None:
    step = min(_CARD + 2, (box.w - _CARD) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        draw_card(canvas, card, (box.x + _CARD / 2 + place * step, box.centery), _CARD)


def _draw_star(canvas: Canvas, centre: Point, *, lit: bool) -> None:
    spokes = (
        pygame.Vector2(0, -4.6 if n % 2 else -11).rotate_rad(n * math.pi / 5) for n in range(10)
    )
    canvas.polygon([spoke + centre for spoke in spokes], theme.BRASS if lit else (84, 74, 63))

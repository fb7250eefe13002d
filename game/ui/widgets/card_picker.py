"""The deck, face up, to choose cards from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.cards.card import (
    ACE,
    FULL_DECK,
    SPADES,
    Card,
    Cards,
    cards_text,
    make_card,
    rank_of,
    suit_of,
)
from game.cards.names import rank_sign
from game.ui.art import cards as card_art
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Ruler
from game.ui.widgets.widget import Widget

_READING_ORDER = sorted(FULL_DECK, key=lambda card: (-suit_of(card), -rank_of(card)))
_TILE, _GAP = 40, 3


@dataclass(slots=True)
class PickerCursor:
    """Where the keyboard is. The scene keeps it from one frame to the next."""

    rank: int = ACE
    suit: int = SPADES

    @property
    def card(self) -> Card:
        return make_card(self.rank, self.suit)


@dataclass(eq=False)
class CardPicker(Widget):
    """A card in use shows where it is, and choosing it again asks for it back."""

    in_use: Mapping[Card, str]
    on_pick: Callable[[Card], object]
    cursor: PickerCursor
    deck: Cards = FULL_DECK

    stretches = True

    def content_width(self, ruler: Ruler) -> float:
        return 13 * (_TILE + _GAP) - _GAP

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 4 * (_TILE + _GAP) - _GAP

    def activate(self) -> None:
        if self.cursor.card in self.deck:
            self.on_pick(self.cursor.card)

    def on_key(self, press: KeyPress) -> bool:
        """At an edge the arrow is left for the focus to follow."""
        across, down = press.heading or (0, 0)
        rank, suit = self.cursor.rank - across, self.cursor.suit - down
        if not (press.heading and 0 <= rank <= ACE and 0 <= suit <= SPADES):
            return False
        self.cursor.rank, self.cursor.suit = rank, suit
        return True

    def on_click(self, point: Point) -> None:
        for card, tile in self._tiles().items():
            if tile.inset(-_GAP / 2).collidepoint(point):
                self.cursor.rank, self.cursor.suit = rank_of(card), suit_of(card)
                self.activate()
                return

    def parts(self) -> dict[str, Box]:
        return {cards_text([card]): tile for card, tile in self._tiles().items()}

    def draw(self, canvas: Canvas) -> None:
        tiles = self._tiles()
        for card, tile in tiles.items():
            hovered = (
                self.state.hovered and tile.collidepoint(self.state.pointer) and card in self.deck
            )
            if card in self.in_use or card not in self.deck:
                edge = theme.BRASS if hovered else theme.TRACK
                canvas.plate(tile, theme.WELL, 6, border=edge)
                canvas.text(
                    self.in_use.get(card, ""), tile, TextSize.CAPTION, theme.MUTED, align="centre"
                )
            else:
                rise = hovered * (2 * self.state.lift - 3 * self.state.sunk)
                _draw_face(canvas, tile.move(0, -rise), card, lit=hovered)
        if self.state.focused:
            ring = tiles[self.cursor.card].inset(-2.5)
            canvas.plate(ring, None, 8, border=theme.BRASS, border_width=3.5)

    def _tiles(self) -> dict[Card, Box]:
        return dict(zip(_READING_ORDER, self.box.grid(13, 4, gap=_GAP), strict=True))


def _draw_face(canvas: Canvas, tile: Box, card: Card, *, lit: bool) -> None:
    palette = card_art.FOUR_COLOURS if canvas.four_colour else card_art.TWO_COLOURS
    ink = palette[suit_of(card)]
    red, green, blue = bytes.fromhex(ink[1:])
    paper = theme.PALE_GOLD if lit else (253, 249, 238)
    canvas.plate(tile, (paper, theme.mix(paper, theme.MUTED, 0.5)), 6)
    index = rank_sign(rank_of(card))
    size = min(tile.h * 0.6, tile.w * (0.4 if len(index) > 1 else 0.46))
    canvas.heading(index, (tile.x + tile.w * 0.3, tile.centery), size, (red, green, blue), "centre")
    sign = card_art.suit(suit_of(card), canvas.px(tile.w * 0.35), ink)
    canvas.blit(sign, (tile.x + tile.w * 0.735, tile.centery))

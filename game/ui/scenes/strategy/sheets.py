"""A range's strategy in figures: one hand's combos, or the whole range by kind of hand."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.cards.card import Cards, rank_of, suit_of
from game.cards.names import rank_sign
from game.cards.starting import COMBOS, STARTING_HANDS, StartingHand
from game.study.spots.range_strategy import PLACES_OF, RangeStrategy
from game.study.spots.telling import action_name
from game.ui.art import cards as card_art
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.widgets.mixes import ActionMix, MixCell, action_colours, draw_mix

_TRACE = 0.01  # of the likeliest combo: anything rarer is shown as out of the range
_HEADS, _TALLEST_ROW, _TWO_LINES = 24, 56, 38
_STRIPE = theme.faded(theme.BLACK, 0.3)


class StrategySheets:
    def __init__(self, strategy: RangeStrategy) -> None:
        self.strategy, self.colours = strategy, action_colours(strategy.actions)
        self._rows = [strategy.actions.index(action) for action in self.colours]

    def mix(self, places: Sequence[int] | slice = slice(None)) -> ActionMix:
        """In the order of `colours`."""
        shares = self.strategy.mix(places)[self._rows].round(3).tolist()
        return tuple(zip(self.colours.values(), shares, strict=True))

    @cached_property
    def cells(self) -> dict[StartingHand, MixCell]:
        shares = {hand: self.strategy.share_of(hand) for hand in STARTING_HANDS}
        most = max(shares.values()) or 1
        return {
            hand: MixCell(round(share / most, 2) * (share >= _TRACE), self.mix(PLACES_OF[hand]))
            for hand, share in shares.items()
        }

    def combos_of(self, hand: StartingHand) -> list[int]:
        return [at for at in PLACES_OF[hand][::-1] if self.strategy.weights[at] >= _TRACE]

    def draw_combos(self, hand: StartingHand, canvas: Canvas, box: Box) -> None:
        """Before the flop suits do not matter, so one combo stands for all."""
        strategy = self.strategy
        places = self.combos_of(hand)[: None if strategy.view.board else 1]
        if not places:
            canvas.text("It is not in this range.", box, colour=theme.MUTED, align="centre")
            return
        heads, body = box.rows(_HEADS, None)
        for (action, colour), cell in zip(
            self.colours.items(), self._columns(heads)[2:], strict=True
        ):
            name = action_name(strategy.view, action)
            canvas.text(name, cell.move(0, -2), TextSize.CAPTION, theme.MUTED, Face.BOLD, "centre")
            canvas.plate(Box(cell.x + 6, cell.bottom - 4, cell.w - 12, 2.5), colour, 1)
        height = min(_TALLEST_ROW, body.h / len(places))
        for place, row in zip(places, body.rows(*[height] * len(places)), strict=True):
            self._draw_combo(canvas, row.inset(0, 1.5 if height >= _TWO_LINES else 0.5), place)
        if not strategy.view.board:
            self.draw_kinds(canvas, body.rows(height + Gap.S, None)[1])

    def _columns(self, row: Box) -> list[Box]:
        """The cards, the bar, and one for each action."""
        each = min(88, (row.w - 170) / len(self.colours))
        return row.inset(Gap.XS, 0).columns(76, None, *[each] * len(self.colours))

    def _draw_combo(self, canvas: Canvas, row: Box, place: int) -> None:
        cards, bar, *cells = self._columns(row)
        is_tall, mix = row.h >= _TWO_LINES, self.mix([place])
        canvas.plate(row, _STRIPE, 6)
        if is_tall:
            draw_cards(canvas, COMBOS[place][::-1], cards.inset(0, 4))
        else:
            _draw_indices(canvas, COMBOS[place][::-1], cards)
        draw_mix(canvas, bar.centred(bar.w - Gap.S, min(16, row.h - 8)), mix)
        if not any(share for _, share in mix):
            return  # it has not been worked out yet
        evs = self.strategy.evs[self._rows, place].round(2) + 0
        for ev, (_, share), cell in zip(evs.tolist(), mix, cells, strict=True):
            worth, colour = (
                f"{ev:.2f}".replace("-", "−"),
                theme.PALE_GOLD if ev == evs.max() else theme.CREAM,
            )
            if is_tall:
                cell, often = cell.centred(cell.w, min(cell.h, 42)).rows(None, 17)
                canvas.text(f"{share:.0%}", often, TextSize.CAPTION, theme.MUTED, align="centre")
            size = TextSize.BODY if is_tall else TextSize.CAPTION
            canvas.text(worth, cell, size, colour, Face.BOLD, "centre")

    @cached_property
    def _kinds(self) -> list[tuple[str, float, ActionMix]]:
        weights = self.strategy.weights
        return [
            (kind.capitalize(), share, self.mix(places))
            for kind, places in self.strategy.by_kind().items()
            if (share := float(np.sum(weights[places]) / weights.sum())) >= 0.0005
        ]

    def draw_kinds(self, canvas: Canvas, box: Box) -> None:
        """Each kind's share of the range, and how it plays."""
        height = min(30, box.h / max(1, len(self._kinds)))
        for (name, share, mix), row in zip(
            self._kinds, box.rows(*[height] * len(self._kinds)), strict=True
        ):
            words, figure, bar = row.inset(Gap.XS, 0).columns(150, 52, None, gap=Gap.S)
            size = TextSize.SMALL if height > 24 else TextSize.CAPTION
            canvas.text(name, words, size)
            canvas.text(f"{share:.1%}", figure, size, theme.MUTED, Face.BOLD, "right")
            draw_mix(canvas, bar.centred(bar.w, min(16, height - 6)), mix)


def _draw_indices(canvas: Canvas, cards: Cards, box: Box) -> None:
    """For a row that is too low for whole cards."""
    inks = card_art.FOUR_COLOURS if canvas.four_colour else card_art.TWO_COLOURS
    for card, tile in zip(cards, box.inset(1).grid(2, gap=2), strict=True):
        ink = inks[suit_of(card)]
        red, green, blue = bytes.fromhex(ink[1:])
        canvas.plate(tile, theme.CREAM, 3)
        rank, suit = tile.columns(None, 15)
        canvas.text(
            rank_sign(rank_of(card)), rank.center, 13, (red, green, blue), Face.BOLD, "centre"
        )
        canvas.blit(card_art.suit(suit_of(card), canvas.px(11), ink), suit.move(-1, 0).center)

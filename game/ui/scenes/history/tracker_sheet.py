"""The sheet of rates that a tracker shows: by position, beside our strategy's own."""

from collections import Counter
from functools import partial

from game.rules.variants import VARIANTS
from game.storage.results import GameKind, YourHands
from game.study.history.entries import POSITIONS
from game.study.history.rates import (
    EVERYWHERE,
    FEWEST_CHANCES,
    RATES,
    Rate,
    rate_table,
    strategy_rates,
)
from game.study.history.scopes import Scope
from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Node, Row
from game.ui.scenes.history.section import remark
from game.ui.widgets.choices import Spinner
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing
from game.wording import counted, few_figures

_SIZES = {2: "heads-up", 6: "3 to 6 players", 9: "7 or more"}
_NAME_WIDTH, _HEAD, _GAME_WIDTH = 140, 24, 440
_ROOMY_CELL, _ROOM_FOR_MEANINGS = 124, 520
_TOO_HIGH, _TOO_LOW = (128, 44, 34), (30, 70, 116)
_KEY = (
    "Your rate and its chances, and in brass the Pro’s, 100 big blinds deep. "
    "Red is clearly above it, and blue clearly below."
)
_KEY_ALONE = "Your rate and its chances. The Pro’s have not been measured for this kind of game."


class TrackerSheet:
    """One kind of game at a time, since rates of different games cannot be added up."""

    def __init__(self, hands: YourHands, scope: Scope) -> None:
        self._hands, self._counts = hands, Counter[GameKind]()
        for game, count in hands.games().items():
            self._counts[GameKind.of(*game)] += count
        self._choose(self._counts.most_common()[0][0])

    def _choose(self, kind: GameKind) -> None:
        self._kind = kind
        self._yours, self._pros = rate_table(self._hands.tallies(kind)), strategy_rates(kind)

    def view(self) -> Node:
        kinds = {kind: _name_of(kind) for kind, _ in self._counts.most_common()}
        game = Spinner(
            "Game", kinds, self._kind, self._choose, action=Action.WHICH_GAME, width=_GAME_WIDTH
        )
        key = Paragraph(_KEY if self._pros else _KEY_ALONE, TextSize.CAPTION, width=0, grow=1)
        head = Row(game, remark(counted(self._counts[self._kind], "hand")), key, gap=Gap.L)
        return Panel(head, Drawing(self._draw, grow=1), pad=(Gap.L, Gap.M), gap=Gap.S)

    def _draw(self, canvas: Canvas, box: Box) -> None:
        places = {EVERYWHERE: "Every seat"}
        places |= {code: name for code, name in POSITIONS.items() if code in self._yours}
        has_room = box.w - len(places) * _ROOMY_CELL > _ROOM_FOR_MEANINGS
        cut = partial(_cells, name_width=_NAME_WIDTH * (1 + has_room), count=len(places))
        head, *rows = box.rows(_HEAD, *[None] * len(RATES), gap=3)
        for name, cell in zip(places.values(), cut(head)[1:], strict=True):
            canvas.caption(name, cell, align="centre")
        for (key, (name, meaning)), row in zip(RATES.items(), rows, strict=True):
            label, *cells = cut(row)
            if has_room:
                label, beside = label.columns(None, None)
                canvas.text(meaning, beside, TextSize.CAPTION, theme.MUTED)
            canvas.text(name, label, TextSize.SMALL, face=Face.BOLD)
            for place, cell in zip(places, cells, strict=True):
                pros = self._pros.get(place, {}).get(key, Rate())
                _draw_rate(canvas, cell, self._yours[place][key], pros, place == EVERYWHERE)


def _cells(row: Box, name_width: float, count: int) -> list[Box]:
    return row.columns(name_width, *[None] * count, gap=Gap.XS)


def _draw_rate(canvas: Canvas, cell: Box, yours: Rate, pros: Rate, is_total: bool) -> None:
    plain = theme.TRACK if is_total else theme.WELL
    canvas.plate(cell, {1: _TOO_HIGH, -1: _TOO_LOW, 0: plain}[yours.compared_with(pros)], 6)
    inside = cell.inset(Gap.S, 0)
    if cell.w < _ROOMY_CELL:  # a tall window has room for two lines
        top, chances = inside.centred(inside.w, min(inside.h, 48)).rows(None, None)
        share, beside = top.columns(None, None)
    else:
        share, chances, beside = inside.centred(min(inside.w, 170), inside.h).columns(50, None, 38)
    if yours.chances:
        colour = theme.CREAM if yours.chances >= FEWEST_CHANCES else theme.MUTED
        canvas.text(f"{yours.share:.0%}", share, TextSize.BODY, colour, Face.BOLD)
        canvas.text(f"of {few_figures(yours.chances)}", chances, TextSize.CAPTION, theme.MUTED)
    else:
        canvas.text("–", share, TextSize.BODY, theme.FAINT)
    if pros.chances >= FEWEST_CHANCES:
        canvas.text(f"{pros.share:.0%}", beside, TextSize.SMALL, theme.BRASS, Face.BOLD, "right")


def _name_of(kind: GameKind) -> str:
    return f"{kind.betting.capitalize()} {VARIANTS[kind.game].name}, {_SIZES[kind.size]}"

"""The trophy shelf, where what a trophy unlocks is put to use, and the news of winning one."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.storage.settings import defaults
from game.storage.trophies import take_unannounced, trophies_won
from game.study.trophies import DEEDS, PRIZES, Trophy
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art import tokens
from game.ui.art.effects import drained
from game.ui.art.props import draw_felt
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import remembered, sprite
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row, Stack
from game.ui.routes import Route
from game.ui.scene import Shortcuts
from game.ui.scenes.history.section import HistoryPage
from game.ui.table.words import listed
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Plate
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.widget import focus_ring
from game.wording import day_of

_CUP = 72
_PLAQUE_WIDTH = 300


def announce_trophies(app: App) -> None:
    """Call it when a result has been shown, so that it gives nothing away."""
    if won := [Trophy(name) for name in take_unannounced(app.database) if name in PRIZES]:
        names = listed([trophy.capitalize() for trophy in won])
        prizes = listed([f"the {PRIZES[trophy].name}" for trophy in won])
        app.toast(f"Trophy: {names}! You can use {prizes}, under History.")


@dataclass(eq=False)
class _Plaque(Button):
    """The ground under a trophy's words."""

    is_won: bool
    in_use: bool

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, theme.DULL_BRASS if self.is_won else theme.TRACK)
        if self.in_use or (self.state.hovered and self.is_won):
            canvas.plate(self.box, None, 14, border=theme.BRASS, border_width=3)
        if self.state.focused:
            focus_ring(canvas, self.box, 14)


class TrophyScene(HistoryPage):
    route = Route.TROPHIES
    title = "Trophies"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._won = trophies_won(app.database)
        count = sum(trophy in self._won for trophy in PRIZES)
        self.subtitle = f"{count} of {len(PRIZES)} won  ·  Each unlocks a card back or a felt"

    def body(self) -> Node:
        return Grid(*map(self._plaque, Trophy), across=4, wrap=True)

    def _plaque(self, trophy: Trophy) -> Node:
        prize, won_at = PRIZES[trophy], self._won.get(trophy)
        is_won, in_use = trophy in self._won, prize.is_equipped(self.app.settings.display)
        title = Heading(trophy.capitalize(), colour=theme.BRASS if is_won else theme.CREAM)
        deed = Column(title, Paragraph(DEEDS[trophy], TextSize.SMALL), gap=Gap.XS, width=0, grow=1)
        name = Column(
            Label(prize.name.replace("card ", "").capitalize(), TextSize.SMALL),
            Text(day_of(won_at) if won_at else "Not won yet", TextSize.CAPTION, theme.MUTED),
            gap=0,
            grow=1,
        )
        word = "In use" if in_use else "Use it" if is_won else "Locked"
        ink = theme.INK if in_use else theme.CREAM if is_won else theme.FAINT
        pill = Plate(
            Label(word, TextSize.CAPTION, ink),
            fill=theme.BRASS if in_use else theme.TRACK,
            radius=13,
            pad=(Gap.M, Gap.XS),
        )
        sample = Drawing(partial(_draw_prize, trophy), width=_CUP, height=_CUP - Gap.M)
        words = Column(
            Row(Drawing(partial(_draw_cup, is_won), width=_CUP), deed, gap=Gap.S, grow=1),
            Plate(fill=theme.TRACK, radius=0, height=1),
            Row(sample, name, pill, gap=Gap.S, align="centre"),
            gap=Gap.S,
        )
        ground = _Plaque(trophy.capitalize(), partial(self._use, trophy), is_won, in_use)
        return Stack(ground, Stack(words, pad=Gap.M), width=_PLAQUE_WIDTH, grow=1)

    def _use(self, trophy: Trophy) -> None:
        """Chosen again, it gives way to the room's own."""
        prize = PRIZES[trophy]
        if trophy not in self._won:
            self.app.toast(f"Still to win: {DEEDS[trophy]}")
            return
        in_use = prize.is_equipped(self.app.settings.display)
        style = getattr(defaults().display, prize.kind) if in_use else prize.style
        self.app.change_settings({prize.setting: style})

    def shortcuts(self) -> Shortcuts:
        return {Action.USE_PRIZE: None}  # the marked plaque answers to it


@remembered
def _dull_trophy(height: int) -> pygame.Surface:
    return drained(tokens.trophy(height))


def _draw_cup(is_won: bool, canvas: Canvas, box: Box) -> None:
    if is_won:
        canvas.glow(box.centred(36, 44), radius=18, blur=26, opacity=0.5)
    cup = tokens.trophy if is_won else _dull_trophy
    canvas.blit(cup(canvas.px(_CUP)), box.center, 1 if is_won else 0.5)


def _draw_prize(trophy: Trophy, canvas: Canvas, box: Box) -> None:
    prize = PRIZES[trophy]
    if prize.kind == "felt":
        draw_felt(canvas, box.centred(box.w, 46), 23, prize.style, rail=5)
    else:
        canvas.blit(sprite(f"cards/backs/{prize.style}", canvas.px(42)), box.center)

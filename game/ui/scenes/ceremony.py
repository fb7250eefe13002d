"""The end of something: a title, a face, a figure that counts up, rewards, and the ways on."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from game.jobs import Job, Progress
from game.room.cast import YOUR_PORTRAIT
from game.room.venues import venue_named
from game.storage.cosmetics import Cosmetic, CosmeticKind
from game.ui.actions import Action, numbered
from game.ui.app import App
from game.ui.art import chips, emblems, expressions, showbiz
from game.ui.art.cosmetics import draw_cosmetic
from game.ui.art.effects import Emphasis
from game.ui.art.portraits import portrait
from game.ui.art.showbiz import Spotlight, gild
from game.ui.art.showers import Shower, confetti
from game.ui.audio import Sound
from game.ui.dialogs import Answer
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, overshoot, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Anchor, Child, Column, Grid, Node, Row, Ruler, Spacer, Stack
from game.ui.scene import Scene, Shortcuts
from game.ui.table.sprites.signs import write_name
from game.ui.table.timeline import Pace
from game.ui.table.words import money
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Heading, Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Drawing

MOST_UNLOCKS = 2  # that are shown

_PODIUM, _PANEL_WIDTH = (770, 672), 416
_CONFETTI = Shower(confetti, 110, fall=0.45, sway=18)
_VELVET, _PLUM = ((150, 34, 40), (78, 16, 24)), ((76, 44, 92), (38, 22, 50))
_SLATE = (58, 56, 70), (28, 26, 36)
_BRONZE = (232, 176, 128), (160, 100, 58)
# When each part begins, and how long it takes, in holds: a hold is a second at Normal.
_ENTRANCE, _COUNT, _STARS, _CONFETTI_FALLS = (0, 0.6), (0.6, 1.6), (2.2, 1.0), (0.2, 8)
_COUNT_TICKS = 14


class RunnerUp(NamedTuple):
    portrait: str
    standing: str
    figure: str


class Unlock(NamedTuple):
    name: str
    kind: str
    draw: Callable[[Canvas, Box], object]
    equip: Callable[[], object] | None = None  # None for what cannot be worn
    is_equipped: Callable[[], bool] = bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Honours:
    caption: str
    title: str
    portrait: str
    standing: str
    figure: int
    written: Callable[[int], str] = money
    remark: str = ""
    venue: str = "cardroom"
    is_triumph: bool = True  # or else it is a moment of quiet
    has_cup: bool = True  # in a triumph; without one the face takes its place
    cup: Callable[[int], pygame.Surface] = showbiz.cup  # given its width in pixels
    stars: int | None = None  # of three
    runners_up: Sequence[RunnerUp] = ()  # two at most
    unlocks: Sequence[Unlock] = ()


class Ceremony(Scene):
    """It closes before an answer acts. Going back takes the answer that has that action."""

    def __init__(
        self,
        app: App,
        honours: Honours,
        details: Callable[[], Child] = lambda: None,
        answers: Sequence[Answer] = (Answer("Go on", default=True),),
    ) -> None:
        super().__init__(app)
        self.honours, self._details, self._answers = honours, details, answers
        self._hold = Pace.of(app.settings.delays).hold
        self._held = 0.0 if self._hold else math.inf  # how many holds have passed
        self._last_beat = _STARS if honours.stars else _COUNT

    @classmethod
    def sample(cls, app: App) -> Scene:
        deck = Cosmetic(CosmeticKind.CARD_BACK, "gold")
        honours = Honours(
            caption="Saturday tournament",
            title="Champion!",
            portrait=YOUR_PORTRAIT,
            standing="You · 1st of 6",
            figure=4800,
            remark="First prize",
            venue="casino",
            stars=2,
            runners_up=(RunnerUp("kiko", "2nd · Kiko", "$2,880"), RunnerUp("lou", "3rd · Lou", "")),
            unlocks=[Unlock("Gold deck", "Card backs", partial(draw_cosmetic, deck), lambda: None)],
        )
        answers = Answer("Play again", default=True), Answer("Back to the menu", None, Action.BACK)
        return cls(app, honours, answers=answers)

    # Time

    @property
    def is_playing(self) -> bool:
        return self._through(self._last_beat) < 1

    def update(self, seconds: float) -> bool:
        was_moving, before = self.is_playing or self._is_showering, self._sounds_so_far()
        self._held += seconds / self._hold if self._hold else 0
        for sound in dict.fromkeys(self._sounds_so_far()[len(before) :]):
            self.app.audio.play(sound)
        return was_moving

    def on_show(self) -> None:
        if not self.now:
            self.app.audio.play(Sound.FANFARE if self.honours.is_triumph else Sound.BUST)

    def _through(self, beat: tuple[float, float]) -> float:
        return progress(self._held, *beat)

    def _sounds_so_far(self) -> list[Sound]:
        ticks = int(_COUNT_TICKS * ease_out(self._through(_COUNT))) if self._counts else 0
        return [Sound.COUNT] * ticks + [Sound.STAR] * self._stars_lit

    @property
    def _counts(self) -> bool:
        return self.honours.is_triumph and self.honours.figure != 0

    @property
    def _stars_lit(self) -> int:
        return min(self.honours.stars or 0, math.ceil(3 * self._through(_STARS)))

    @property
    def _travels(self) -> bool:
        return not self.app.settings.display.reduce_motion

    @property
    def _is_showering(self) -> bool:
        return self.honours.is_triumph and self._travels and self._through(_CONFETTI_FALLS) < 1

    # Input

    def shortcuts(self) -> Shortcuts:
        return {Action.HURRY: self._hurry if self.is_playing else None}

    def on_key(self, press: KeyPress) -> bool:
        if self.is_playing and Action.CONFIRM in press:  # it may have been meant for the table
            self._hurry()
            return True
        return super().on_key(press)

    def on_press(self, point: Point, button: int) -> None:
        self._hurry()

    def back(self) -> None:
        ways_back = (answer.then for answer in self._answers if answer.action is Action.BACK)
        self.close_then(next(ways_back, None) or bool)

    def _hurry(self) -> None:
        self._held = max(self._held, sum(self._last_beat) + 0.01)

    def report(self) -> dict[str, object]:
        return {"moment": "ceremony" if self.is_playing or self._is_showering else ""}

    # What is on it

    def paint(self, canvas: Canvas) -> None:
        x, y = self.box_of("podium").center
        place, is_triumph = (x / canvas.area.w, y / canvas.area.h - 0.05), self.honours.is_triumph
        light = Spotlight(*place, 0.2, (34, 40, 60))
        if is_triumph:
            light = Spotlight(*place, 0.24, (150, 104, 36), has_rays=True)
        venue, brightness = venue_named(self.honours.venue), 0.5 if is_triumph else 0.2
        showbiz.draw_dimmed_room(canvas.surface, venue, [light], brightness)

    def rehearse(self) -> None:
        """Draw its pictures on a worker, while the table still shows the last hand."""
        screen, ruler = self.app.canvas, Ruler(self.app.canvas.type, self.is_upright)

        def draw_unseen(_progress: Progress) -> None:
            showbiz.miniature(venue_named(self.honours.venue), screen.size)
            unseen, root = Canvas.sheet((1, 1), screen.scale, screen.display), self.view()
            root.place(ruler, screen.area.copy())
            for node in root.walk():
                node.draw(unseen)

        Job(draw_unseen)

    def view(self) -> Node:
        podium = Drawing(self._draw_podium, id="podium", width=_PODIUM[0], height=_PODIUM[1])
        panel = Panel(
            self.honours.stars is not None and Drawing(self._draw_stars, height=48),
            self._details(),
            self._unlocks(),
            Spacer(),
            *map(self._button, self._answers),
            border=theme.BRASS,
            pad=Gap.L + Gap.XS,
            width=_PANEL_WIDTH,
            grow=self.is_upright,
        )
        both = Row(Anchor(podium, grow=not self.is_upright), panel, gap=Gap.XL, wrap=True)
        width, height = (800, 1400) if self.is_upright else (1280, 720)
        return Anchor(Stack(both, pad=(Gap.L, Gap.XL), width=width, height=height))

    def _button(self, answer: Answer) -> Node:
        return Button(
            answer.label,
            partial(self.close_then, answer.then or bool),
            action=answer.action,
            default=answer.default,
            tone=answer.tone,
            size=TextSize.TITLE if answer.default else TextSize.BODY,
        )

    def _unlocks(self) -> Child:
        shown = self.honours.unlocks[:MOST_UNLOCKS]
        cards = (self._unlock(number, each) for number, each in enumerate(shown, 1))
        return bool(shown) and Column(
            Caption("You unlocked"), Grid(*cards, across=len(shown)), gap=Gap.S
        )

    def _unlock(self, number: int, unlock: Unlock) -> Node:
        is_on = unlock.is_equipped()
        equip = unlock.equip is not None and Button(
            "Equipped" if is_on else "Equip",
            unlock.equip,
            action=None if is_on else numbered(number),
            id=f"equip {number}",
            enabled=not is_on,
            tone=Tone.GREEN,
        )
        return Plate(
            Drawing(unlock.draw, height=104),
            Heading(unlock.name, TextSize.BODY, align="centre"),
            Text(unlock.kind, TextSize.CAPTION, theme.MUTED, align="centre"),
            equip,
            border=theme.DULL_BRASS,
            gap=Gap.XS,
            pad=Gap.S,
            width=0,
        )

    def _draw_stars(self, canvas: Canvas, box: Box) -> None:
        canvas.caption("Goals", box, theme.MUTED)
        for number, cell in enumerate(box.columns(None, 50, 50, 50)[1:]):
            canvas.blit(emblems.star(canvas.px(46), number < self._stars_lit), cell.center)

    def _draw_podium(self, canvas: Canvas, box: Box) -> None:
        honours, entered = self.honours, self._through(_ENTRANCE)
        if self._is_showering:
            _CONFETTI.draw(canvas, canvas.area, self._through(_CONFETTI_FALLS))
        caption, title, middle, steps = box.rows(22, 128, None, 188)
        metal = showbiz.GILT if honours.is_triumph else showbiz.SILVER
        canvas.caption(honours.caption, caption, theme.CREAM, "centre")
        drop = 150 * (1 - overshoot(entered)) if self._travels and honours.is_triumph else 0
        gild(canvas, honours.title, title.move(0, -drop), 92, Face.LOGO, metal)
        left, centre, right = steps.columns(None, 380, None)
        for runner_up, step, trim in zip(
            honours.runners_up,
            (left.rows(46, None)[1], right.rows(70, None)[1]),
            (showbiz.SILVER, _BRONZE),
            strict=False,
        ):
            _draw_runner_up(canvas, runner_up, step, trim)
        rise = 90 * (1 - ease_out(entered)) if self._travels and honours.is_triumph else 0
        face = partial(portrait, honours.portrait, expression=self._expression)
        if honours.is_triumph and honours.has_cup:
            canvas.blit(honours.cup(canvas.px(420)), middle.move(0, 8 + rise).center, entered)
            self._draw_step(canvas, centre, face(canvas.px(116), Emphasis.LIT))
        else:
            emphasis = Emphasis.LIT if honours.is_triumph else Emphasis.PLAIN
            canvas.blit(face(canvas.px(250), emphasis), middle.move(0, rise).center, entered)
            self._draw_step(canvas, centre, None)

    @property
    def _expression(self) -> expressions.Expression:
        return expressions.DELIGHTED if self.honours.is_triumph else expressions.GUTTED

    def _draw_step(self, canvas: Canvas, box: Box, face: pygame.Surface | None) -> None:
        honours = self.honours
        metal = showbiz.GILT if honours.is_triumph else showbiz.SILVER
        for side, values in ((-1, (100, 500)), (1, (25, 1000))) if self._counts else ():
            for place, value in enumerate(values):
                stack = chips.stack(value, 5 + 2 * place, canvas.px(42), canvas.display.chip_set)
                at = box.centerx + side * (122 + 42 * place), box.top - 22 - 5 * place
                canvas.blit(stack, at)
        canvas.shadow(box, 10, blur=14)
        canvas.plate(box.inset(0, 2), _VELVET if honours.is_triumph else _SLATE, 10)
        canvas.plate(box.inset(-10, 0).move_to(h=18), metal, 8)
        inside = box.rows(18, None)[1].inset(Gap.M)
        canvas.plate(inside, None, 6, border=theme.faded(metal[1], 0.7))
        picture, words = inside.inset(Gap.S).columns(132 if face else 0, None)
        if face:
            canvas.blit(face, picture.center)
        standing, figure, remark = words.rows(28, None, 36)
        write_name(canvas, honours.standing, standing, TextSize.BODY, theme.CREAM, "centre")
        counted = ease_out(self._through(_COUNT)) if self._counts else 1
        so_far = honours.written(round(honours.figure * counted))
        gild(canvas, so_far, figure, 54, metal=metal, counts=counted < 1)
        canvas.text(honours.remark, remark, 27, theme.CREAM, Face.LOGO, "centre")


def _draw_runner_up(canvas: Canvas, runner_up: RunnerUp, step: Box, trim: theme.Fill) -> None:
    step = step.inset(Gap.XS, 0)
    face = portrait(runner_up.portrait, canvas.px(112))
    canvas.blit(face, (step.centerx, step.top - 56))
    canvas.plate(step.inset(0, 2), _PLUM, 8)
    canvas.plate(step.inset(-4, 0).move_to(h=14), trim, 6)
    _, standing, figure, _ = step.inset(Gap.S, 0).rows(30, 32, 34, None)
    write_name(canvas, runner_up.standing, standing, TextSize.HEADING, theme.CREAM, "centre")
    canvas.heading(runner_up.figure, figure, 22, theme.PALE_GOLD, "centre")

"""What lies on the drill's table: the question, its seats, its clock, and the correction."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
import pygame
from numpy.typing import NDArray

from game.cards.card import UNKNOWN
from game.cards.groups import Groups, row_of
from game.cards.names import starting_hand_name
from game.jobs import Job, Progress
from game.strategy.spot import ActionKind
from game.study.drills.drill import (
    ARRIVAL_SECONDS,
    SPRINT_SECONDS,
    Drill,
    DrillPhase,
    Mode,
)
from game.study.drills.questions import (
    BIG_BLIND,
    BUTTON,
    SEATS,
    SMALL_BLIND,
    DrillSpot,
    Question,
)
from game.study.plan import plan_sentence
from game.ui.art import portraits, tokens
from game.ui.art.effects import Emphasis
from game.ui.art.props import CARD_SHAPE, draw_card, draw_felt
from game.ui.art.tokens import Marker
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.scenes.trainer.modes import play_name, right_answer_name
from game.ui.table.sprites.looks import CardLook
from game.ui.widgets.hand_grid import (
    draw_cell,
    group_cell,
    key_colour,
    lettering_on,
    mark_cell,
)
from game.ui.widgets.labels import Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Drawing
from game.wording import counted

HURRY_SECONDS = 3  # the clock turns red and ticks
_RAIL = 20
_WIDEST_CARD = 240
_TILT = 3.0
_QUESTION_WIDTH, _TALLEST_QUESTION = 660, 780
_SIDE = (290, 184)  # the clock's room, which the correction takes over
_STRIP = 44  # a cell of the row under a miss
_DIAL = 164
_RING, _THICKNESS = 66, 13  # the ring's radius, along its middle

_MARKERS = {BUTTON: Marker.BUTTON, SMALL_BLIND: Marker.SMALL_BLIND, BIG_BLIND: Marker.BIG_BLIND}
_TAGS = {  # ground, lettering
    ActionKind.FOLD: (theme.INK, theme.MUTED),
    ActionKind.CALL: (theme.CREAM, theme.INK),
    ActionKind.RAISE: (theme.RED, theme.WHITE),
}
_FACE = 60  # at the largest
_OTHERS = "ace", "doc", "dutch", "ginny", "kiko", "lou", "mae", "nell", "rosa", "sal", "tex"


def _card_width(box: Box) -> int:
    return int(min(box.w / 2.4, box.h / CARD_SHAPE - Gap.S, _WIDEST_CARD))


def load_ahead(canvas: Canvas, box: Box, question: Question) -> None:
    """Load a question's cards on a worker, so that their first frame need not."""

    def load(_progress: Progress) -> None:
        for card in question.cards:
            CardLook(card, _card_width(box), angle=_TILT).load(canvas)

    Job(load)


@dataclass(frozen=True, slots=True)
class DrillFelt:
    """Nothing on it depends on the right answer until the question has been missed."""

    drill: Drill
    groups: Groups
    felt: str
    still: bool  # cards fade instead of travelling
    paused: bool

    def view(self) -> Node:
        situation = self.drill.question.situation
        question = self._position_question(situation) if situation else self._group_question()
        return self.under(question)

    def under(self, node: Node) -> Node:
        table = Drawing(partial(draw_felt, radius=96, felt=self.felt, rail=_RAIL))
        on_it = Stack(node, pad=(_RAIL + Gap.L, _RAIL + Gap.S))
        return Stack(table, on_it, height=0, grow=1)

    @property
    def _missed(self) -> bool:
        return self.drill.phase is DrillPhase.MISSED and not self.paused

    def _group_question(self) -> Node:
        aside = Anchor(self._right_group()) if self._missed else Drawing(self._draw_clock)
        middle = Row(
            Drawing(self._draw_cards, id="cards", grow=1),
            Anchor(Stack(aside, id="clock", width=_SIDE[0], height=_SIDE[1])),
            wrap=not self.drill.groups_open,
            grow=1,
        )
        foot = Drawing(self._draw_row) if self._missed else Anchor(self._name())
        prompt = Heading(self._prompt(), TextSize.TITLE, align="centre")
        parts = Stack(prompt, pad=(Gap.XL, Gap.XS)), middle, Stack(foot, height=_STRIP)
        return Anchor(Column(*parts, gap=Gap.XS, width=_QUESTION_WIDTH, height=_TALLEST_QUESTION))

    def _position_question(self, situation: DrillSpot) -> Node:
        aside = Anchor(self._plan(situation)) if self._missed else Drawing(self._draw_clock)
        hand = Stack(Drawing(self._draw_cards, id="cards"), pad=Gap.M, grow=1)
        return Row(
            Stack(seats(situation), width=0, grow=5),
            Column(hand, Stack(aside, height=_DIAL + Gap.S), gap=0, width=0, grow=3),
            wrap=not self.drill.groups_open,
        )

    def _plan(self, situation: DrillSpot) -> Node:
        question, given = self.drill.question, self.drill.replies[-1].given
        said = f"Not a {play_name(given, question).lower()}" if given else "Out of time"
        plan = Paragraph(plan_sentence(question.group, situation.spot), colour=theme.CREAM)
        verdict = Heading(said, colour=theme.BAD)
        return Panel(verdict, plan, border=theme.RED, pad=Gap.M, gap=0, width=_SIDE[0])

    def _prompt(self) -> str:
        question = self.drill.question
        if not self._missed:
            return "Raise or fold?" if question.raise_or_fold else "Which group is this hand?"
        name, given = starting_hand_name(question.hand), self.drill.replies[-1].given
        if given is None:
            return f"Out of time: {name.lower()}"
        if question.raise_or_fold:
            return f"{name} is {'in' if question.group else 'outside'} the range"
        return f"{name} is not in group {given}" if int(given) else f"{name} has a group"

    def _name(self) -> Node:
        name = Label("Paused" if self.paused else starting_hand_name(self.drill.question.hand))
        return Plate(name, fill=theme.faded(theme.INK, 0.62), radius=15, pad=(Gap.L, Gap.XS))

    def _right_group(self) -> Node:
        question = self.drill.question
        colour, run = key_colour(question.group), self.groups.run_of(question.hand)
        name = right_answer_name(question)
        answer = Heading(name, TextSize.DISPLAY, lettering_on(colour), align="centre")
        kind = {"s": " suited", "o": " offsuit"}.get(question.hand[2:], "")
        ends = f"In this row, from\n{run.hands[0]} down to {run.hands[-1]}"
        if len(run.hands) == 1:
            ends = f"{question.hand} is alone in its row"
        return Panel(
            Plate(answer, fill=colour, pad=Gap.S),
            Label(run.notation + kind, TextSize.HEADING, theme.BRASS, align="centre"),
            Paragraph(ends, TextSize.SMALL, theme.CREAM, align="centre"),
            border=theme.BRASS,
            pad=Gap.M,
            gap=Gap.XS,
            width=_SIDE[0] - Gap.XXL,
        )

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        width = _card_width(box)
        if self.drill.phase is DrillPhase.RIGHT:
            pair = box.centred(2.1 * width, CARD_SHAPE * width + 8)
            canvas.glow(pair, theme.PALE_GOLD, radius=18, blur=30, opacity=1)
        for side, card in zip((-1, 1), self.drill.question.cards, strict=True):
            across, opacity = self._travel(side)
            at = box.centerx + side * width * 0.54 + (0 if self.still else across), box.centery
            shown = UNKNOWN if self.paused else card
            draw_card(canvas, shown, at, width, angle=-_TILT * side, opacity=opacity)

    def _travel(self, side: int) -> tuple[float, float]:
        """How far a card is from its place, and how solid: it slides in, and shakes at a miss."""
        elapsed = self.drill.phase_seconds
        if self.drill.phase is DrillPhase.ARRIVING:
            share = ease_out(progress(elapsed, 0, ARRIVAL_SECONDS))
            return (1 - share) * (-120 - 40 * side), share
        if self.drill.phase is DrillPhase.MISSED:
            return 12 * math.sin(elapsed * 42) * (1 - progress(elapsed, 0, 0.4)), 1
        return 0, 1

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        drill = self.drill
        sprint = drill.mode is Mode.SPRINT
        whole = SPRINT_SECONDS if sprint else drill.countdown
        if drill.in_review or not whole:
            _draw_dial(canvas, box.center, 0, "–", "no clock", theme.BRASS)
            return
        left, stopped = drill.seconds_left, drill.groups_open or self.paused
        colour = theme.RED if left < min(HURRY_SECONDS, whole * 0.4) else theme.BRASS
        figure = f"{left:.1f}" if left < 9.95 else str(math.ceil(left))
        words = "stopped" if stopped else "seconds"
        colour = theme.FAINT if stopped else colour
        _draw_dial(canvas, box.center, left / whole, figure, words, colour)

    def _draw_row(self, canvas: Canvas, box: Box) -> None:
        hand = self.drill.question.hand
        row = row_of(hand)
        strip = box.centred(min(box.w - 60, _STRIP * len(row)), 38)
        canvas.plate(strip.inset(-4), theme.INK, 8)
        cells = dict(zip(row, strip.grid(len(row), gap=2), strict=True))
        for neighbour, cell in cells.items():
            look = group_cell(self.groups, neighbour)
            figure = "" if self.drill.question.raise_or_fold else look.figure
            draw_cell(canvas, cell, neighbour, replace(look, figure=figure))
        mark_cell(canvas, cells[hand])


def _draw_dial(
    canvas: Canvas, centre: Point, share: float, figure: str, words: str, colour: Colour
) -> None:
    face = Box.around(centre, _DIAL, _DIAL)
    canvas.shadow(face, _DIAL)
    canvas.plate(face, theme.PANEL, _DIAL, border=theme.BRASS, border_width=3)
    track = Box.around(centre, *[2 * _RING + _THICKNESS] * 2)
    canvas.plate(track, None, _DIAL, border=theme.TRACK, border_width=_THICKNESS)
    if share > 0:
        canvas.blit(_arc(canvas.scale, share, colour), centre)
        for turned, cap, size in ((0, colour, _THICKNESS), (share, theme.CREAM, _THICKNESS + 4)):
            end = centre + pygame.Vector2(0, -_RING).rotate(360 * turned)
            canvas.plate(Box.around(end, size, size), cap, size)
    _draw_steady(canvas, figure, (centre[0], centre[1] - 8))
    canvas.text(
        words,
        Box.around((centre[0], centre[1] + 28), 96, 20),
        TextSize.SMALL,
        theme.MUTED,
        align="centre",
    )


def _draw_steady(canvas: Canvas, figure: str, centre: Point) -> None:
    """Each digit in a cell of one width, so that a running figure does not jitter."""
    widths = [12 if letter == "." else 26 for letter in figure]
    cells = Box.around(centre, sum(widths), 44).columns(*widths)
    for letter, cell in zip(figure, cells, strict=True):
        canvas.text(letter, cell.center, 42, theme.CREAM, Face.HEADING, "centre")


@lru_cache(maxsize=1)
def _ring(scale: float) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Each pixel's cover by the whole ring, and its share of the way round from the top."""
    size = round(_DIAL * scale)
    x = np.arange(size)[:, None] + 0.5 - size / 2
    cover = np.clip(_THICKNESS * scale / 2 - abs(np.hypot(x, x.T) - _RING * scale) + 0.5, 0, 1)
    turned = np.arctan2(x, -x.T) / (2 * np.pi) % 1
    return (cover * 255).astype(np.uint8), turned.astype(np.float32)


def _arc(scale: float, share: float, colour: Colour) -> pygame.Surface:
    cover, turned = _ring(scale)
    arc = pygame.Surface(cover.shape, pygame.SRCALPHA)
    arc.fill(colour)
    pygame.surfarray.pixels_alpha(arc)[:] = cover * (turned <= share)
    return arc


def seats(situation: DrillSpot) -> Node:
    where = Heading(_seat_name(situation), align="centre")
    words = Column(where, Text(_action_so_far(situation), align="centre"), gap=0)
    inside_the_ring = Stack(Anchor(words), pad=(_FACE + Gap.XL, 0))
    return Stack(Drawing(partial(_draw_seats, situation)), inside_the_ring, id="seats")


def _action_so_far(situation: DrillSpot) -> str:
    spot = situation.spot
    calls = counted(spot.callers, "call")
    if spot.raised:
        return f"A raise and {calls}" if spot.callers else "A raise"
    if spot.callers:
        return f"{calls}, no raise"
    return "Folded to you" if situation.actions else "You are first to act"


def _seat_name(situation: DrillSpot) -> str:
    named = {BUTTON: "late, on the button", SMALL_BLIND: "small blind", BIG_BLIND: "big blind"}
    return named.get(situation.place, situation.spot.zone).capitalize()


def _draw_seats(situation: DrillSpot, canvas: Canvas, box: Box) -> None:
    """You sit at the bottom, and play goes clockwise."""
    done, face = dict(situation.actions), min(_FACE, max(48, box.h / 7))
    for step in range(SEATS):
        place = (situation.place + step) % SEATS
        at = _around(box.inset(face - 22, face - 18), step)
        emphasis = Emphasis.DIM if done.get(place) is ActionKind.FOLD else Emphasis.PLAIN
        name, emphasis = (_OTHERS[step], emphasis) if step else ("you", Emphasis.LIT)
        canvas.blit(portraits.portrait(name, canvas.px(face), emphasis), at - (0, face / 2 - 16))
        if place in done:
            _draw_tag(canvas, at, done[place].capitalize(), *_TAGS[done[place]])
        elif not step:
            _draw_tag(canvas, at, "You", theme.BRASS, theme.INK)
        if place in _MARKERS:
            inward = (box.center - at).normalize() * (face + 2)
            canvas.blit(tokens.marker(_MARKERS[place], canvas.px(28)), at + inward)


def _around(box: Box, step: int) -> pygame.Vector2:
    """A seat on an oval with full corners, which spaces ten of them evenly."""
    angle = math.tau * step / SEATS
    across, down = -math.sin(angle), math.cos(angle)
    x, y = across * 1.04, math.copysign(abs(down) ** 0.8, down)
    return pygame.Vector2(box.centerx + x * box.w / 2, box.centery + y * box.h / 2)


def _draw_tag(
    canvas: Canvas, seat: pygame.Vector2, text: str, ground: theme.Colour, ink: theme.Colour
) -> None:
    tag = Box.around((seat.x, seat.y + 20), 52, 20)
    canvas.plate(tag, ground, 10)
    canvas.text(text, tag, TextSize.CAPTION, ink, Face.BOLD, "centre")

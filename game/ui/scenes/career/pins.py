"""What stands on the map: a pin for each room, and the car."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Unpack

from pygame import Vector2

from game.career.road import Star, Stop
from game.room.venues import venue_named
from game.ui.art import emblems
from game.ui.art.california import Leg, MapFrame, along
from game.ui.art.portraits import portrait
from game.ui.art.venues import medallion
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Container, Node, NodeOptions, Ruler
from game.ui.scenes.career.parts import face_of
from game.ui.widgets.widget import Widget, focus_ring

_DISC, _CHOSEN_DISC, _BOSS = 78, 98, 46
_WIDEST_SIGN, _WIDEST_SIGN_BELOW = 164, 142  # at any size of text; two may stand side by side
_STEEL = (196, 192, 186), (112, 108, 104)


@dataclass(eq=False)
class RoomPin(Widget):
    """A room's picture in a ring, with its boss, its stars and a sign."""

    choose: Callable[[], object]
    _: KW_ONLY
    stop: Stop
    stars: Sequence[Star]
    closed: str  # what would open it
    is_chosen: bool

    def activate(self) -> None:
        self.choose()

    def stand_at(self, ruler: Ruler, centre: Vector2) -> None:
        self._centre = centre
        name = ruler.type.width(self.label, TextSize.SMALL, Face.HEADING)
        width = max(name, ruler.type.width(self.closed, TextSize.CAPTION)) + 2 * Gap.M
        width = min(width, _WIDEST_SIGN_BELOW if self.stop.sign == "below" else _WIDEST_SIGN)
        self._sign = sign = Box(0, 0, width, 48 if self.closed else 30)
        reach = _CHOSEN_DISC / 2
        match self.stop.sign:
            case "left":
                sign.midright = centre.x - reach, centre.y + 10
            case "right":
                sign.midleft = centre.x + reach + _BOSS / 2 + Gap.XS, centre.y + 6
            case "above":
                sign.midbottom = centre.x, centre.y - reach - Gap.XL
            case "below":
                sign.midtop = centre.x, centre.y + reach
        self.box = Box.around(centre, _CHOSEN_DISC, _CHOSEN_DISC).union(sign)

    def draw(self, canvas: Canvas) -> None:
        across = _CHOSEN_DISC if self.is_chosen else _DISC
        disc = Box.around(self._centre, across, across).move(0, -4 * self.state.lift)
        canvas.shadow(disc, across)
        if light := max(self.is_chosen, self.state.light):
            canvas.glow(disc, theme.PALE_GOLD, across, blur=22, opacity=0.9 * light)
        canvas.plate(disc, _STEEL if self.closed else theme.GOLD, across, border=theme.INK)
        canvas.blit(medallion(venue_named(self.stop.venue), canvas.px(across - 11)), disc.center)
        if self.closed:
            canvas.plate(disc.inset(5), theme.faded(theme.INK, 0.4), across)
            canvas.blit(emblems.padlock(canvas.px(32)), disc.center)
        boss = portrait(face_of(self.stop.boss.name), canvas.px(_BOSS))
        canvas.blit(boss, (disc.right, disc.centery + 12))
        for star, turn in zip(() if self.closed else Star, (-36, 0, 36), strict=False):
            at = Vector2(0, -across / 2 - 4).rotate(turn) + disc.center
            canvas.blit(emblems.star(canvas.px(30), star in self.stars), at)
        self._draw_sign(canvas)

    def _draw_sign(self, canvas: Canvas) -> None:
        sign, ink = self._sign, theme.INK if self.is_chosen else theme.CREAM
        canvas.shadow(sign)
        edge = theme.TRACK if self.closed else theme.BRASS
        canvas.plate(sign, theme.GOLD if self.is_chosen else theme.PANEL, 10, border=edge)
        name, why = sign.inset(Gap.XS, 3).rows(24, None)
        canvas.heading(self.label, name, TextSize.SMALL, ink, "centre")
        if self.closed:
            quiet = ink if self.is_chosen else theme.MUTED
            canvas.text(
                self.closed, why.inset(0, -2).move(0, -2), TextSize.CAPTION, quiet, align="centre"
            )
        if self.state.focused:
            focus_ring(canvas, sign)


class Country(Container):
    """The pins, each at its place on the map, over the car, which is so many legs along."""

    def __init__(
        self,
        pins: Sequence[RoomPin],
        legs: Sequence[Leg],
        car: float,
        **options: Unpack[NodeOptions],
    ) -> None:
        super().__init__(*pins, **options)
        self._pins, self._legs, self._car = pins, legs, car

    @property
    def children(self) -> Sequence[Node]:
        return self._pins

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box
        for pin in self._pins:
            pin.stand_at(ruler, MapFrame.within(box).at(pin.stop.route[-1]))

    def draw(self, canvas: Canvas) -> None:
        frame = MapFrame.within(self.box)
        sea = frame.at((110, 546))
        canvas.text("Pacific Ocean", sea, 24, (110, 176, 190), Face.LOGO, "centre")
        if self._legs:
            here, ahead = (along(self._legs, self._car + step) for step in (0, 0.02))
            car = emblems.car(canvas.px(58), faces_left=ahead.x < here.x)
            canvas.blit(car, frame.at(here) - (0, 8))

"""Pictures of a gamepad's buttons, which stand in for key caps while one is in use."""

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, TextSize
from game.ui.gamepad import DIRECTIONS, Glyph, Pad, PadMake

_GREEN, _RED, _BLUE = (112, 208, 96), (255, 112, 100), (108, 176, 255)
_FACE_BUTTONS: dict[PadMake, dict[Pad, Colour]] = {
    PadMake.XBOX: {Pad.A: _GREEN, Pad.B: _RED, Pad.X: _BLUE, Pad.Y: (252, 212, 72)},
    PadMake.PLAYSTATION: {Pad.A: _BLUE, Pad.B: _RED, Pad.X: (244, 148, 216), Pad.Y: (84, 220, 180)},
    PadMake.NINTENDO: dict.fromkeys((Pad.A, Pad.B, Pad.X, Pad.Y), theme.CREAM),
}
_STROKE = 1.8


def is_round(glyph: Glyph) -> bool:
    """The others are as wide as their names."""
    return glyph.button in _FACE_BUTTONS[glyph.make] or glyph.button in DIRECTIONS


def draw_glyph(canvas: Canvas, glyph: Glyph, box: Box, opacity: float) -> None:
    colour = _FACE_BUTTONS[glyph.make].get(glyph.button)
    rim = theme.faded(colour or theme.CREAM, 0.8 * opacity)
    canvas.plate(box, theme.INK, box.h / 2, border=rim, border_width=1.5)
    ink = theme.mix(theme.INK, colour or theme.CREAM, opacity)
    if glyph.button in DIRECTIONS:
        _draw_d_pad(canvas, DIRECTIONS[glyph.button], box, ink)
    elif colour and glyph.make is PadMake.PLAYSTATION:
        _draw_shape(canvas, glyph.button, box.inset(7), ink)
    else:
        canvas.text(str(glyph), box.center, TextSize.CAPTION, ink, Face.BOLD, "centre")


def _draw_d_pad(canvas: Canvas, heading: tuple[int, int], box: Box, ink: Colour) -> None:
    for size in ((17, 6), (6, 17)):
        canvas.plate(box.centred(*size), theme.TRACK, 1)
    canvas.plate(box.centred(6, 6).move(5.5 * heading[0], 5.5 * heading[1]), ink, 1)


def _draw_shape(canvas: Canvas, button: Pad, box: Box, ink: Colour) -> None:
    if button is Pad.A:
        canvas.line(box.topleft, box.bottomright, ink, _STROKE)
        canvas.line(box.bottomleft, box.topright, ink, _STROKE)
    elif button is Pad.Y:
        box = box.inset(-1, 0).move(0, -1)
        corners = box.midtop, box.bottomright, box.bottomleft
        for corner, start in enumerate(corners):
            canvas.line(start, corners[corner - 1], ink, _STROKE)
    else:
        radius = box.h if button is Pad.B else 1
        canvas.plate(box.inset(-1), None, radius, border=ink, border_width=_STROKE)

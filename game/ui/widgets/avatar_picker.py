"""A row of faces, of which one is yours."""

from collections.abc import Callable, Sequence

from game.room.cast import AVATARS
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import PLEASED, REST
from game.ui.art.portraits import portrait
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.layout import Ruler
from game.ui.widgets.choices import Choice
from game.ui.widgets.widget import focus_ring


class AvatarPicker(Choice[str]):
    def __init__(
        self,
        chosen: str,
        on_change: Callable[[str], object],
        diameter: float = 64,
        avatars: Sequence[str] = AVATARS,
    ) -> None:
        names = {avatar: f"Face {number}" for number, avatar in enumerate(avatars, 1)}
        super().__init__("Your face", names, chosen, on_change)
        self.diameter = diameter

    def content_width(self, ruler: Ruler) -> float:
        return len(self.options) * self.diameter * 1.18

    def content_height(self, ruler: Ruler, width: float) -> float:
        return self.diameter

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box
        self._cells = dict(zip(self.options, box.grid(len(self.options), gap=0), strict=True))

    def draw(self, canvas: Canvas) -> None:
        for avatar, cell in self._cells.items():
            is_chosen = avatar == self.value
            is_pointed_at = self.state.hovered and cell.collidepoint(self.state.pointer)
            across = min(self.diameter, cell.w) * (1 if is_chosen or is_pointed_at else 0.86)
            emphasis = Emphasis.LIT if is_chosen else Emphasis.PLAIN
            expression = PLEASED if is_chosen or is_pointed_at else REST
            canvas.blit(portrait(avatar, canvas.px(across), emphasis, expression), cell.center)
        if self.state.focused:
            focus_ring(canvas, self.box, self.diameter / 2)

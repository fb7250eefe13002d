"""A question or a message, over the scene that raised it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.scene import Scene
from game.ui.widgets.button import Button, Link
from game.ui.widgets.widget import Widget

MARGIN = 30


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    action: Callable[[], object] | None = None
    key: str = ""
    default: bool = False
    tone: Tone | None = None


class Dialog(Scene):
    """It closes before the answer acts. Esc closes it without an answer."""

    overlay = True

    def __init__(self, app: App, title: str, text: str, *answers: Answer) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.answers = answers or (Answer("OK", default=True),)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "A message", "It has one answer.")

    def _layout(self) -> list[Box]:
        width = max(520, 220 * len(self.answers))
        text = min(440, self.app.canvas.type.paragraph_height(self.text, width, 17))
        inside = self.area.centred(width, 36 + text + 18 + 52 + 3 * 8)
        return [inside.inset(-MARGIN), *inside.rows(36, text, 18, 52, gap=8)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, text, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(self.title, _head(title)[0] if self._needs_a_way_out else title, 26)
        canvas.paragraph(self.text, text, 17, theme.MUTED)

    def widgets(self) -> Iterable[Widget]:
        _, title, *_, row = self._layout()
        if len(self.answers) == 1:
            row = row.columns(None, 200)[1]
        for box, answer in zip(row.grid(len(self.answers), gap=14), self.answers, strict=True):
            act = partial(self._answer, answer)
            yield Button(
                box, answer.label, act, key=answer.key, default=answer.default, tone=answer.tone
            )

        if self._needs_a_way_out:
            yield Link(_head(title)[1], "Close", self.back, key="Esc")

    @property
    def _needs_a_way_out(self) -> bool:
        """Every answer does something, and the mouse has no Esc."""
        return all(answer.action and answer.key != "Esc" for answer in self.answers)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()


def _head(row: Box) -> list[Box]:
    return row.columns(None, 104)


def confirm(app: App, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. Y goes ahead; Enter and Esc do not."""
    go_ahead = Answer(yes, action, key="Y", tone=Tone.RED)
    app.push(Dialog(app, title, text, go_ahead, Answer("Cancel", default=True)))

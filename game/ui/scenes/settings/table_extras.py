"""The settings for what a table shows besides the game."""

from collections.abc import Iterable
from functools import partial

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import close_link
from game.ui.widgets.choice import Choice
from game.ui.widgets.label import Label
from game.ui.widgets.switch import Switch
from game.ui.widgets.widget import Widget

_PLATES = {"never": "Never", "ladder": "On the ladder", "always": "Always"}
_COACH = {"off": "Off", "key": "On the H key", "after": "After the hand"}
_SIMULATIONS = (1_000, 10_000, 100_000, 1_000_000)


class TableSettings(Scene):
    overlay = True

    def _layout(self) -> list[Box]:
        heights = 36, 40, 52, 40, 52, 40
        inside = self.area.centred(700, sum(heights) + 18 * (len(heights) - 1))
        return [inside.inset(-30), *inside.rows(*heights, gap=18)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("At the table", title, 26)

    def widgets(self) -> Iterable[Widget]:
        _, title, coach, chance, simulations, talk, plates = self._layout()
        play = self.app.settings.play
        label, cells = coach.columns(220, None)
        yield Label(label, "The coach speaks")
        yield Choice(cells, "Coach", _COACH, play.coach, partial(self._set, "coach"), key="K")
        about = "Worked out from the cards that you can see"
        change = partial(self._set, "win_chance")
        yield Switch(chance, "Your win chance", play.win_chance, change, key="W", detail=about)
        label, cells = simulations.columns(220, None)
        counts = {count: f"{count:,}" for count in sorted({*_SIMULATIONS, play.simulations})}
        yield Label(label, "Simulations")
        change = partial(self._set, "simulations")
        yield Choice(cells, "Simulations", counts, play.simulations, change, key="S")
        about = "Now and then a regular has a word to say"
        change = partial(self._set, "table_talk")
        yield Switch(talk, "Table talk", play.table_talk, change, key="T", detail=about)
        label, cells = plates.columns(220, None)
        yield Label(label, "Opponents’ traits show")
        change = partial(self._set, "temperaments")
        yield Choice(cells, "Name plates", _PLATES, play.temperaments, change, key="P")
        yield close_link(title, self.back)

    def _set(self, key: str, value: object) -> None:
        self.app.change_settings({f"play.{key}": value})

"""What the history adds to a table in play: the last hand again, opponents' records, trophies."""

from collections.abc import Iterator

from game.storage.games import game_id
from game.storage.hands import last_hand_of
from game.ui import doors
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.history.fanfare import announce_trophies
from game.ui.scenes.play.flow import Flow, Phase
from game.ui.scenes.play.notebook import Notebook
from game.ui.table.layout import TOP_BAR
from game.ui.widgets.button import Link
from game.ui.widgets.widget import Widget

REPLAY_KEY, NOTEBOOK_KEY = "V", "I"


class Hindsight:
    def __init__(self, app: App, flow: Flow) -> None:
        self._app, self._flow = app, flow
        self._notebook = Notebook(app.database)
        self._phase = flow.phase

    def update(self) -> bool:
        """True if it looks different."""
        flow = self._flow
        if flow.phase is not self._phase:
            self._phase = flow.phase
            if flow.phase is Phase.RESULT:
                announce_trophies(self._app)
        pointer = self._app.controls.pointer
        return self._notebook.update(pointer, flow.playback.scenery, flow.sitting.room)

    def on_key(self, key: str) -> bool:
        """It sees every key, since any other puts the notebook away."""
        if key == NOTEBOOK_KEY:
            self._notebook.turn_page(self._flow.playback.scenery)
        else:
            self._notebook.close()
        return key == NOTEBOOK_KEY

    def widgets(self) -> Iterator[Widget]:
        """Not while a hand plays out: it may be stored already, with a result yet to be shown."""
        if self._flow.phase is not Phase.PLAYING:
            box = Box(self._app.canvas.area.right - 108, TOP_BAR + 26, 104, 30)
            yield Link(box, "Replay", self._replay, key=REPLAY_KEY)

    def draw(self, canvas: Canvas) -> None:
        if seal := self._flow.sitting.seal:
            corner = Box(canvas.area.right - 166, TOP_BAR + 8, 150, 14)
            canvas.text(f"Deck {seal.short}", corner, 13, theme.MUTED, align="right")
        self._notebook.draw(canvas, self._flow.playback.scenery)

    def _replay(self) -> None:
        if hand := last_hand_of(self._app.database, game_id(self._flow.sitting.room)):
            doors.replayer(self._app, hand)
        else:
            self._app.toast("There is no hand to replay yet.")

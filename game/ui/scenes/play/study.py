"""The study tools, behind one button so that the table shows the game. Their keys always work."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.theme import Gap
from game.ui.layout import Anchor, Node, Row, Stack
from game.ui.scene import Scene, Shortcuts
from game.ui.widgets.buttons import Button, close_link
from game.ui.widgets.labels import Heading
from game.ui.widgets.panels import Panel

_WIDTH = 470
_PURPOSES = {
    Action.HINT: "What to do now, and why",
    Action.ADVISOR: "Ranges and odds for this hand",
    Action.COACH: "Go over your last hand",
    Action.REPLAY_HAND: "Watch the last hand again",
    Action.WIN_CHANCE: "Show or hide it",
    Action.OPPONENT_RECORD: "What you have seen of each",
    Action.WHOLE_LOG: "This hand, and the deck’s seal",
    Action.AUTOPILOT: "Let a bot play or fold for you",
    Action.HELP: "Hand ranks, rules and keys",
}


class StudyMenu(Scene):
    overlay = True

    def __init__(
        self, app: App, tools: Sequence[Button], switch: Callable[[], Node | None] = lambda: None
    ) -> None:
        super().__init__(app)
        self._tools, self._switch = tools, switch

    @classmethod
    def sample(cls, app: App) -> Scene:
        app.push(Scene(app))
        actions = {"Hint": Action.HINT, "Win chance": Action.WIN_CHANCE, "Log": Action.WHOLE_LOG}
        return cls(app, [Button(label, app.redraw, action=each) for label, each in actions.items()])

    def view(self) -> Node:
        rows = (
            Button(
                tool.label,
                partial(self.close_then, tool.on_activate),
                action=tool.action,
                enabled=tool.enabled,
                detail=_PURPOSES[tool.action] if tool.action else "",
            )
            for tool in self._tools
        )
        head = Row(Heading("Study", grow=1), close_link(self.back))
        panel = Panel(
            head, *rows, self._switch(), border=theme.BRASS, gap=Gap.S, width=_WIDTH, id="panel"
        )
        return Stack(Anchor(panel, "end", "start"), pad=(Gap.M, Gap.S))

    def shortcuts(self) -> Shortcuts:
        return {Action.STUDY: self.back}

    def on_press(self, point: Point, button: int) -> None:
        if button == pygame.BUTTON_LEFT and not self.box_of("panel").collidepoint(point):
            self.back()

    def show_help(self) -> None:
        self.app.pop()
        self.app.scene.show_help()

"""The bar under a table in play: three buttons that keep their places, and what lies beside."""

from dataclasses import dataclass
from functools import partial

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.scenes.play.controller import Controller
from game.ui.scenes.play.status import GameStatus
from game.ui.scenes.play.table_mode import TableMode
from game.ui.table.action_bar import ActionBar, Guard
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Switch
from game.ui.widgets.panels import Plate

_WIDTHS = 146, 190, 218  # of the three buttons
_SIDE_WIDTH, _BUTTON_HEIGHT = 264, 72
_PANEL = theme.faded(theme.INK, 0.9)


@dataclass(frozen=True, slots=True)
class BottomBar:
    app: App
    controller: Controller
    mode: TableMode
    actions: ActionBar
    guard: Guard
    status: GameStatus

    def view(self, log: Node, *, is_upright: bool) -> Node:
        controller, chance = self.controller, self.status.win_chance
        figure = None if self.mode.notice else self.status.figure()
        arranged = partial(self._arranged, is_upright=is_upright)
        if controller.is_between_hands:  # the figure stands where Raise was
            offer = self.mode.offer()
            for button in offer.buttons:
                button.on_activate = self.guard.around(button.on_activate)
            offer.way_out.height, offer.way_out.grow = 38, 1
            side = Column(self.deal_switch(), offer.way_out, gap=2)
            onward = offer.onward and _large(offer.onward)
            return arranged(_large(offer.aside), onward, figure, _beside(log, side))
        fold, call, bet = map(_large, self.actions.buttons(controller.state))
        has_room = not controller.is_big_bet and chance.shows(controller.playback.scenery)
        middle = self.actions.sizer() or _beside(log, chance.view() if has_room else figure)
        return arranged(fold, call, bet, middle)

    def deal_switch(self) -> Switch | None:
        room = self.controller.room
        if room.is_over or not (self.mode.may_deal_by_itself and room.humans):
            return None
        is_on = self.controller.auto_deals
        return Switch("Auto-deal", is_on, self._set_auto_deal, action=Action.AUTO_DEAL, height=32)

    def _set_auto_deal(self, is_on: bool) -> None:
        self.controller.set_auto_deal(is_on)
        self.app.toast(f"Auto-deal {'on' if is_on else 'off'}")

    def _arranged(
        self, fold: Node, call: Node | None, bet: Node | None, middle: Node, *, is_upright: bool
    ) -> Node:
        """With a size to choose, the sizer comes before the button that bets it."""
        fold, call, bet = (
            Anchor(node or Node(), x="fill", width=width, grow=is_upright)
            for node, width in zip((fold, call, bet), _WIDTHS, strict=True)
        )
        panel = partial(Plate, fill=_PANEL, border=theme.DULL_BRASS, radius=14, pad=(Gap.S, 6))
        middle = Stack(middle, width=0, grow=1)
        if is_upright:
            return Column(panel(middle, height=84), Row(fold, call, bet, grow=1), gap=Gap.S)
        if self.controller.is_big_bet:
            return Row(fold, call, panel(Row(middle, bet), grow=1))
        return Row(fold, call, bet, panel(middle, grow=1))


def _beside(log: Node, side: Node | None) -> Node:
    return Row(log, side and Stack(side, width=_SIDE_WIDTH))


def _large(button: Button) -> Button:
    button.size, button.height = TextSize.HEADING, _BUTTON_HEIGHT
    return button

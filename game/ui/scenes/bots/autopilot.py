"""The table's Autopilot switch, and what the bots there have to report."""

from functools import partial
from pathlib import Path

from game.players.bots.player import bots_play
from game.ppl.sections import Role
from game.rules.setup import Seat
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Node, Stack
from game.ui.scenes.bots.loading import BotPicker, Use, errors_text
from game.ui.scenes.play.controller import Controller, TablePhase
from game.ui.widgets.buttons import Link
from game.ui.widgets.labels import Caption, Text


class Autopilot:
    def __init__(self, app: App, controller: Controller) -> None:
        self._app, self._controller = app, controller
        self._last_choice = ""

    def update(self) -> None:
        if humans := self._controller.room.humans:
            self._controller.deals_by_itself = all(map(self._is_playing, humans))
        self._show_reports()

    def link(self) -> Link | None:
        seat = self._seat
        if seat is None or not bots_play(self._controller.room.table.variant):
            return None
        if self._is_playing(seat):
            return Link("Take over", partial(self._set, seat, ""), action=Action.AUTOPILOT)
        return Link("Autopilot", partial(self._choose, seat), action=Action.AUTOPILOT)

    def view(self) -> Node | None:
        """While a bot is at work: the switch, and what it is doing with which bot."""
        room, seat, switch = self._controller.room, self._seat, self.link()
        if seat is None or not (switch and self._controller.bots.player(room, seat)):
            return None
        doing = Caption("Folding for you" if room[seat].prefold_only else "Playing for you")
        name = Text(Path(room[seat].autopilot).stem, TextSize.CAPTION, width=116)
        return Column(
            switch, Stack(Column(doing, name, gap=0), pad=(Gap.S, 2)), gap=0, align="start"
        )

    def _show_reports(self) -> None:
        bots = self._controller.bots
        if bots.warnings and self._controller.phase is TablePhase.RESULT:
            self._app.toast(bots.warnings.pop(0))
        if bots.errors:
            error = bots.errors.pop(0)
            name = Path(error.file or "").name
            instead = "Its last good version plays on" if bots.has(name) else "It is not playing"
            text = f"{instead}, until you mend {name}.\n\n{errors_text(error)}"
            self._app.push(Dialog(self._app, "A bot’s file has a fault", text))

    @property
    def _seat(self) -> Seat | None:
        """The human whose turn it is; otherwise one whose bot is playing, or else the first."""
        humans = self._controller.room.humans
        if self._controller.phase is TablePhase.YOUR_TURN:
            return self._controller.state.to_act
        return next(filter(self._is_playing, humans), next(iter(humans), None))

    def _is_playing(self, seat: Seat) -> bool:
        room = self._controller.room
        return self._controller.bots.player(room, seat) is not None and not room[seat].prefold_only

    def _choose(self, seat: Seat) -> None:
        engage, current = partial(self._set, seat), self._controller.room[seat].autopilot
        prefold = partial(engage, prefold_only=True)
        uses = [
            *(
                [Use("Turn it off", lambda _: engage(""), Action.AUTOPILOT, None)]
                if current
                else []
            ),
            Use(
                "Only fold for me",
                prefold,
                Action.PREFOLD_ONLY,
                lambda bot: Role.PREFOLD in bot.roles,
            ),
            Use("Play for me", engage, suits=lambda bot: not bot.only_prefolds),
        ]
        self._app.push(BotPicker(self._app, "Autopilot", current or self._last_choice, uses))

    def _set(self, seat: Seat, name: str, *, prefold_only: bool = False) -> None:
        self._last_choice = name or self._controller.room[seat].autopilot
        session = self._controller.session()
        if seat in session.room.humans:  # the hand just shown may have been their last
            session.set_autopilot(seat, name, prefold_only=prefold_only)

"""How the game is going: the news in the pill, and the figure or the win chance on the bar."""

from dataclasses import dataclass

from game.room.modes.cash import CashStatus
from game.room.modes.ladder import ClimbStatus, Rung, rungs
from game.room.modes.sit_and_go import LevelStatus
from game.room.table import Table
from game.rules.setup import Chips
from game.storage.trophies import ladder_record
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.scenes.play import notices
from game.ui.scenes.play.controller import Controller
from game.ui.table.chances import WinChance
from game.ui.table.frame import Notice
from game.ui.table.words import gain_colour, money, percent, short_money, up_or_down
from game.ui.widgets.labels import Caption, Heading, Text
from game.ui.widgets.panels import Meter


class GameStatus:
    def __init__(self, app: App, controller: Controller) -> None:
        self._app, self._controller = app, controller
        self.win_chance = WinChance()
        self.warming_up = ""
        self._read_the_room()

    def update(self) -> bool:
        """True if it looks different."""
        controller, warmup = self._controller, self._app.warmup
        is_new, before = self._room is not controller.room, self.warming_up
        if is_new:
            self._read_the_room()
        self.warming_up = ""
        if warmup and not warmup.ready_to_play and controller.is_waiting_for_the_house:
            self.warming_up = f"The regulars are warming up: {percent(warmup.play_fraction)}"
        play = self._app.settings.play
        simulations = play.simulations if play.win_chance else None
        seen_from = controller.seen_from if play.win_chance_ranges else None
        new_chance = self.win_chance.update(controller.playback.scenery, simulations, seen_from)
        return is_new or new_chance or before != self.warming_up

    def figure(self) -> Node | None:
        """The one that says most."""
        match self._status:
            case LevelStatus(prizes=prizes, players_left=left):
                paid = " · ".join(map(short_money, prizes[:3]))
                return _figure(f"{left} left · {len(prizes)} paid", paid)
            case CashStatus(net=int(net), discount=discount):
                saved = f" · {money(discount)} discount" if discount else ""
                return _figure(f"Tonight{saved}", up_or_down(net), gain_colour(net))
        return self._gauge.view() if self._gauge else None

    def toggle_win_chance(self) -> None:
        shown = not self._app.settings.play.win_chance
        self._app.change_settings({"play.win_chance": shown})
        self._app.toast(f"Win chance {'on' if shown else 'off'}")

    def toggle_ranges(self) -> None:
        play = self._app.settings.play
        uses_ranges = not (play.win_chance and play.win_chance_ranges)
        self._app.change_settings({"play.win_chance": True, "play.win_chance_ranges": uses_ranges})
        self._app.toast(f"Win chance against {'read ranges' if uses_ranges else 'random cards'}")

    def _read_the_room(self) -> None:
        self._room = room = self._controller.room
        self._status, self._gauge = self._controller.mode.status(room), None
        self.notice: Notice | None = notices.notice(room)
        if isinstance(self._status, ClimbStatus):
            record = ladder_record(self._app.database, room.table)
            self._gauge = ClimbGauge(room.table, self._status, record)
            self.notice = self._gauge.notice(notices.forced_bets(room.table, room.table.stakes))


def _figure(caption: str, figure: str, colour: Colour = theme.CREAM) -> Node:
    words = Caption(caption, align="right"), Heading(figure, TextSize.TITLE, colour, align="right")
    return Anchor(Column(*words, gap=Gap.XS), x="fill")


@dataclass(frozen=True, slots=True)
class ClimbGauge:
    table: Table
    climb: ClimbStatus
    record: Chips | None

    def notice(self, forced_bets: str) -> Notice:
        chips, above = self.climb.chips, self.climb.next_rung
        ahead = f"{money(above.chips - chips)} to rung {above.number}" if above else "The top"
        return Notice(f"Rung {self.climb.rung.number}", f"{ahead}  ·  {forced_bets}")

    def view(self) -> Node:
        steps, climb = rungs(self.table), self.climb
        caption = Caption(f"Rung {climb.rung.number} of {len(steps)}")
        record = (
            "Not for the record" if climb.unranked else notices.record_text(self.table, self.record)
        )
        gauge = Column(
            Row(caption, Heading(climb.rung.name, align="right", grow=1), gap=Gap.S),
            Row(*(Meter(self._filled(rung), grow=1) for rung in steps), gap=Gap.XS),
            Text(record, TextSize.SMALL, theme.MUTED),
            gap=Gap.XS,
        )
        return Stack(gauge, pad=(Gap.XS, 0))

    def _filled(self, rung: Rung) -> float:
        climb = self.climb
        if rung != climb.rung or climb.next_rung is None:
            return rung.number <= climb.rung.number
        return max(1, climb.chips - rung.chips) / (climb.next_rung.chips - rung.chips)

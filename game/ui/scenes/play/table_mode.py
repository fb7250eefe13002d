"""Why a person is at the table, and so what it offers once a hand is over."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from game.room.cashier import price_of, usual_purchase
from game.room.events import GameEnded
from game.room.state import Clock
from game.rules.setup import Chips, Seat
from game.storage.mistakes import MistakeLog
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Answer
from game.ui.drawing.theme import Tone
from game.ui.routes import Route
from game.ui.scenes.cashier import send_off
from game.ui.scenes.ceremony import Ceremony
from game.ui.scenes.pause import Pause
from game.ui.scenes.play import notices
from game.ui.scenes.play.controller import Controller, TablePhase
from game.ui.table.frame import Notice
from game.ui.table.words import ENDINGS, does, money
from game.ui.widgets.buttons import Button

BEFORE_A_CEREMONY = 2.0  # holds


@dataclass(frozen=True, slots=True)
class Offer:
    """The buttons between hands. The way out has a place where no action ever lies."""

    aside: Button
    onward: Button | None  # the default; when there is no going on, the way out is
    way_out: Button
    prompt: str = ""

    def __post_init__(self) -> None:
        (self.onward or self.way_out).default = True

    @property
    def buttons(self) -> list[Button]:
        return [button for button in (self.aside, self.onward, self.way_out) if button]


class TableMode:
    """All that the table scene does differently for a game, for practice and for a drill."""

    notice: Notice | None = None  # in place of the room's news and the night's figure
    may_deal_by_itself = False  # there is a next hand, and so a switch for it
    deals_by_itself = False  # how that switch stands until the player sets it
    has_a_past = False  # earlier hands, to replay and to hear the coach on
    gives_help = True  # hints, the advisor and the autopilot

    def offer(self) -> Offer:
        raise NotImplementedError

    def actions(self) -> Iterable[Action]:
        """Its own, for the page of keys."""
        return ()

    def update(self) -> None:
        """Time has passed."""

    def deal(self) -> None:
        """What a right click does."""

    def back(self) -> None:
        """Going back, during a hand too."""


class LiveGame(TableMode):
    has_a_past = may_deal_by_itself = True

    def __init__(self, app: App, controller: Controller, log: MistakeLog) -> None:
        self._app, self._controller, self._log = app, controller, log
        self._sat_down_at = time.time()
        self._sent_off: object = None  # the ending whose ceremony has been held, or passed by
        self._rehearsed: object = None

    def offer(self) -> Offer:
        room, mode = self._controller.room, self._controller.mode
        on_sale = mode.allows_rebuys and not room.is_over and bool(room.humans)
        buy = Button("Buy chips", self._open_cashier, action=Action.BUY_CHIPS, enabled=on_sale)
        leave = Button("Leave", self._leave, action=Action.LEAVE)
        if room.is_over:
            reasons = (
                ENDINGS[e.reason] for e in self._controller.events if isinstance(e, GameEnded)
            )
            way_out = Button("Standings", self._leave, action=Action.LEAVE)
            if self._is_owed_a_ceremony:
                way_out = Button("Results", self._hold_ceremony, action=Action.LEAVE)
            has_won = mode.plays_to_a_finish and room.humans
            return Offer(buy, None, way_out, "Every chip is won!" if has_won else next(reasons, ""))
        for seat in mode.short_humans(room):
            return self._rebuy(seat)
        if room.humans:
            return Offer(buy, Button("Deal", self.deal, action=Action.DEAL), leave)
        if self._controller.deals_by_itself:
            prompt = ""
        elif mode.plays_to_a_finish:
            prompt = "You are out. Watch the others play on, or skip to the end."
        else:
            prompt = "The house has every seat. To take one, open Table setup from the menu."
        skip = Button(
            "Skip to end", self._skip, action=Action.SKIP_TO_END, enabled=mode.plays_to_a_finish
        )
        return Offer(skip, Button("Watch", self._watch, action=Action.WATCH), leave, prompt)

    def actions(self) -> Iterable[Action]:
        yield from (Action.DEAL, Action.LEAVE, Action.REPLAY_HAND)
        if self._app.settings.play.coach != "off":
            yield Action.COACH
        if self._controller.mode.allows_rebuys:
            yield from (Action.BUY_CHIPS, Action.HOLD_FOR_TOTALS)

    def update(self) -> None:
        """Once the last hand has been taken in, its ceremony follows, except at Instant."""
        stay = BEFORE_A_CEREMONY * self._controller.playback.pace.hold
        rested = self._controller.seconds_at_rest
        if not (stay and rested and self._is_owed_a_ceremony):
            return
        if self._rehearsed != self._ending:
            self._rehearsed = self._ending
            self._ceremony().rehearse()
        elif rested > stay and not self._controller.playback.moments.name:
            self._hold_ceremony()

    def deal(self) -> None:
        if self._controller.phase is not TablePhase.RESULT:
            return
        session = self._controller.session()
        if session.can_deal:
            session.deal()
        elif session.short_humans:
            self._open_cashier()

    def back(self) -> None:
        self._app.push(
            Pause(self._app, self._leave, self._pause_note(), self._set_up, self._settings)
        )

    def _pause_note(self) -> str:
        room = self._controller.room
        if room.is_over:
            return "No hands are left to play."
        ending = room.humans and self._controller.mode.short_humans(room) == room.humans
        return "With so few chips, leaving ends the game." if ending else "The game is saved."

    def _rebuy(self, seat: Seat) -> Offer:
        room = self._controller.room
        chips = usual_purchase(room.table, room[seat].stack)
        price = price_of(chips, room.table, Clock(room.hands_played), room[seat])
        is_alone = room.humans == [seat]
        needs = does("You" if is_alone else room[seat].name, "need")
        decline = "End the game" if is_alone else "Give up the seat"
        return Offer(
            Button("Buy chips", self._open_cashier, action=Action.REBUY),
            Button(f"Buy {chips:,}", lambda: self._controller.session().buy(seat, chips)),
            Button(decline, partial(self._give_up, seat), action=Action.GIVE_UP, tone=Tone.RED),
            f"{needs} more chips: {chips:,} cost {money(price)}.\n"
            + notices.total_bought(room, seat),
        )

    def _set_up(self) -> None:
        self._app.open(Route.SETUP_AT_TABLE, self._controller.session())

    def _settings(self) -> None:
        self._controller.show_the_result()  # they list the prizes of trophies
        self._app.open(Route.SETTINGS)

    def _leave(self) -> None:
        session = self._controller.session()
        session.leave()
        self._app.replace(Route.STANDINGS.load()(self._app, session.room, self._log))

    def _give_up(self, seat: Seat) -> None:
        session = self._controller.session()
        session.give_up(seat)
        if session.room.is_over:
            self._leave()

    @property
    def _ending(self) -> object:
        """Something that is new each time that the last person's play comes to an end."""
        room, mode = self._controller.room, self._controller.mode
        if mode.allows_rebuys:
            is_bust = len(room.humans) == 1 and mode.short_humans(room)
            return (room.seed, room.hands_played) if is_bust else None
        is_out = not room.humans and any(player.human for player in room.gone)
        return room.seed if is_out or (room.is_over and room.humans) else None

    @property
    def _is_owed_a_ceremony(self) -> bool:
        return self._ending not in (None, self._sent_off)

    def _hold_ceremony(self) -> None:
        self._sent_off = self._ending
        self._app.push(self._ceremony())

    def _ceremony(self) -> Ceremony:
        app, room = self._app, self._controller.room
        honours = send_off.honours_of(app, room, self._sat_down_at)
        you, briefly = send_off.best_person(room), bool(honours.unlocks)
        best = partial(send_off.best_of_the_night, you, room.hands_played, briefly=briefly)
        return Ceremony(app, honours, best, self._ways_on())

    def _ways_on(self) -> list[Answer]:
        room = self._controller.room
        if self._controller.mode.allows_rebuys:
            (seat,) = room.humans
            chips = usual_purchase(room.table, room[seat].stack)
            price = price_of(chips, room.table, Clock(room.hands_played), room[seat])
            return [
                Answer(
                    f"Buy in for {money(price)}", partial(self._buy_in, seat, chips), None, True
                ),
                Answer("Another amount", self._open_cashier, Action.BUY_CHIPS),
                Answer("Back to the table", None, Action.BACK),
            ]
        return [
            Answer("Play again", partial(send_off.play_again, self._app, room), default=True),
            Answer("Standings", self._leave, Action.LEAVE),
            Answer("Back to the menu", self._app.pop, Action.BACK)
            if room.is_over
            else Answer("Back to the table", None, Action.BACK),
        ]

    def _buy_in(self, seat: Seat, chips: Chips) -> None:
        session = self._controller.session()
        session.buy(seat, chips)
        if session.can_deal:
            session.deal()

    def _open_cashier(self) -> None:
        self._app.open(Route.CASHIER, self._controller.session())

    def _watch(self) -> None:
        self._sent_off = self._ending
        self._controller.deals_by_itself = True
        self.deal()

    def _skip(self) -> None:
        self._controller.skips_to_the_end = True
        self._watch()

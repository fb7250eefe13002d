"""The career's home: the map, the room that is chosen on it, and the news from the road."""

from collections.abc import Iterator
from functools import partial

from game.career import bankroll, goals, nights
from game.career.road import BOSS_TABLE, Star, Stop, road
from game.career.slots import CareerSlot
from game.career.state import StopRecord
from game.files import BadInput
from game.session.career import CareerSession
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.art import california, tokens
from game.ui.audio import Sound
from game.ui.dialogs import Answer
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.page import TitleBar, under_bar
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.career import news, parts
from game.ui.scenes.career.notebook import Notebook
from game.ui.scenes.career.pins import Country, RoomPin
from game.ui.scenes.career.room_panel import room_panel
from game.ui.scenes.career.shop import Shop
from game.ui.scenes.career.table import RoomLesson, take_seat
from game.ui.table.words import money
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Icon

_MAE_SAYS = (
    "Everybody goes broke once, dear.",
    "Back again? Have some pie, and fold a little more.",
    "The cookie jar is always open, dear. So is the School.",
)
_PARKED = 0.5  # legs short of its room, so that the pin does not hide the car
_CAR_SPEED = 2.5  # the share of the way left that it covers in a second


class RoadMap(Scene):
    key_words = dict.fromkeys(DIGITS, "Look at a room")

    def __init__(self, app: App, slot: CareerSlot) -> None:
        super().__init__(app)
        self.slot, self.career = slot, slot.load()
        self._legs = california.legs_of(road().stops)
        self._review: Pending[None] = Pending(lambda _: self._read())
        self._is_gone = self._has_news = False
        self._suggest()
        self._car = self._parking_place

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, parts.sample_slot(app))

    # Keeping up with the career

    def on_show(self) -> None:
        try:
            self._read()
        except BadInput:  # it has been deleted meanwhile
            self._is_gone = True
            return
        if self.career.unreviewed and not self.career.is_at_table:
            self._review.start(self.slot.review_hands)

    def on_close(self) -> None:
        self._review.cancel()

    def update(self, seconds: float) -> bool:
        if self._is_gone:
            self.app.pop()
            return True
        is_reviewed = self._review.update()
        if self._has_news:
            self._has_news = False  # if it cannot be dismissed, it is not told over and over
            news.tell(self.app, self.slot, self.career)
            self.career = self.slot.load()
            return True
        return self._drive(seconds) or is_reviewed

    def _read(self) -> None:
        before, self.career = self.career, self.slot.load()
        self._has_news = bool(self.career.news)
        has_played = before.night != self.career.night
        cannot_sit = nights.why_no_seat(self.career, self.stop, self.table)
        has_moved_on = goals.next_goal(before) != goals.next_goal(self.career)
        if has_moved_on or (has_played and (cannot_sit or self._is_as_suggested)):
            self._suggest()
        if len(before.stops) != len(self.career.stops):
            self.app.repaint()

    @property
    def _is_as_suggested(self) -> bool:
        return self._suggested == (self.stop.id, self.table)

    def _suggest(self) -> None:
        self.stop, self.table = self._best_seat()
        self._suggested = self.stop.id, self.table

    def _best_seat(self) -> tuple[Stop, str]:
        """The table for the next goal, or else the best that the bankroll can pay for."""
        career = self.career
        if career.night and career.is_at_table:
            return road().stop(career.night.stop), career.night.table
        goal = goals.next_goal(career)
        seats = [(goal.stop, BOSS_TABLE)] * (goal.star is Star.BOSS)
        seats += [(s, s.main_key) for s in (goal.stop, *goals.open_stops(career)[::-1])]
        affordable = (seat for seat in seats if not nights.why_no_seat(career, *seat))
        return next(affordable, seats[0])

    @property
    def _parking_place(self) -> float:
        room = min(self.stop.number, len(self.career.stops))
        return max(room - 1 - _PARKED, _PARKED)

    def _drive(self, seconds: float) -> bool:
        way = self._parking_place - self._car
        is_there = abs(way) < 0.004 or self.app.settings.display.reduce_motion
        self._car = self._parking_place if is_there else self._car + way * _CAR_SPEED * seconds
        return bool(way)

    # What is on it

    def paint(self, canvas: Canvas) -> None:
        frame = california.MapFrame.within(self.box_of("country"))
        california.draw_map(canvas, frame, self._legs, travelled=len(self.career.stops) - 1)

    def catch_up(self) -> None:
        if isinstance(pin := self.focus.focused, RoomPin):
            self._look_at(pin.stop)

    def view(self) -> Node:
        title = "The Road" if self.is_upright else "The Road to the Brass Button"
        bar = TitleBar(self, title, "", parts.figures_pill(self.career), back_label="Menu")
        country = Country([*map(self._pin, road().stops)], self._legs, self._car, id="country")
        signs = Column(self._prize(), *self._places(), gap=6, align="end")
        outdoors = Stack(
            country,
            Stack(Anchor(signs, "end", "start"), pad=Gap.M),
            grow=not self.is_upright,
            height=620 if self.is_upright else None,
        )
        choose = partial(setattr, self, "table")
        panel = room_panel(self.career, self.stop, self.table, choose, self._main_button())
        side = Stack(panel, pad=(Gap.S, Gap.M), grow=self.is_upright)
        return under_bar(bar, Row(outdoors, side, gap=0, wrap=True))

    def _pin(self, stop: Stop) -> RoomPin:
        return RoomPin(
            stop.name,
            partial(self._choose, stop),
            action=numbered(stop.number),
            stop=stop,
            stars=self.career.stops.get(stop.id, StopRecord()).stars,
            closed=goals.why_closed(self.career, stop),
            is_chosen=stop is self.stop,
        )

    def _prize(self) -> Node:
        hands, boss = self.career.finished_in, road().stops[-1].boss.called
        words = Column(
            Caption("Yours" if hands else "At the road’s end"),
            Text("The Brass Button", TextSize.HEADING, face=Face.LOGO),
            Text(
                f"Won in {hands:,} hands" if hands else f"Beat {boss} to win it",
                TextSize.SMALL,
                theme.MUTED,
            ),
            gap=0,
        )
        return Panel(Row(Icon(tokens.logo, 68), Anchor(words)), pad=(Gap.M, Gap.S))

    def _places(self) -> Iterator[Node]:
        app, slot = self.app, self.slot
        button = partial(Button, spread=True, width=168, height=36)
        yield button("Rivals", lambda: app.push(Notebook(app, self.career)), action=Action.NOTEBOOK)
        yield button("Shop", lambda: app.push(Shop(app, slot)), action=Action.SHOP)
        yield button("Careers", partial(app.open, Route.CAREERS), action=Action.CAREERS)
        is_open = self.stop.id in self.career.stops
        yield button("Lesson", self._replay_lesson, action=Action.ROOM_LESSON, enabled=is_open)

    def _main_button(self) -> Node:
        career, button = self.career, partial(Button, default=True, size=TextSize.HEADING, id="go")
        if career.is_at_table:
            return button("Back to your seat", partial(self._go_in, None))
        if bankroll.stake_on_offer(career):
            return button("Go and see Mae", self._see_mae)
        is_match, price = self.table == BOSS_TABLE, self.stop.seat_price(self.table)
        verb = f"Play {self.stop.boss.called}" if is_match else "Sit down"
        return button(
            f"{verb} · {money(price)}",
            self._challenge if is_match else self._sit_down,
            enabled=not nights.why_no_seat(career, self.stop, self.table),
        )

    def report(self) -> dict[str, object]:
        career = self.career
        return {
            "room": self.stop.id,
            "table": self.table,
            "bankroll": career.worth,
            "stars": career.stars,
        }

    # What can be done

    def _choose(self, stop: Stop) -> None:
        self.focus.move_to(None)
        self._look_at(stop)

    def _look_at(self, stop: Stop) -> None:
        if stop is not self.stop:
            self.stop, self.table = stop, stop.main_key

    def _replay_lesson(self) -> None:
        self.app.push(RoomLesson(self.app, self.career, self.stop))

    def _see_mae(self) -> None:
        dollars = bankroll.stake_on_offer(self.career)
        line = _MAE_SAYS[min(self.career.times_staked, len(_MAE_SAYS) - 1)]
        text = f"Mae stakes you {money(dollars)}. You owe nothing, but it goes on your record."
        take = Answer(f"Take {money(dollars)}", self._take_stake, default=True)
        self.app.push(parts.Encounter(self.app, "Mae", line, "Down to the felt", text, take))

    def _take_stake(self) -> None:
        self.slot.take_stake()
        self.app.audio.play(Sound.PURCHASE)
        self._read()
        self._suggest()

    def _challenge(self) -> None:
        boss, price = self.stop.boss, self.stop.seat_price(BOSS_TABLE)
        text = f"You each put up {money(price)}. The stakes rise until one of you has it all."
        answers = Answer("Deal", self._sit_down, default=True), Answer("Not yet", None, Action.BACK)
        title = f"Heads-up with {boss.called}"
        self.app.push(parts.Encounter(self.app, boss.name, boss.challenge, title, text, *answers))

    def _sit_down(self) -> None:
        seat = partial(self._go_in, (self.stop, self.table))
        if self.career.stops[self.stop.id].has_seen_intro:
            seat()
        else:
            self.slot.mark_intro_seen(self.stop.id)
            self.app.push(RoomLesson(self.app, self.career, self.stop, then=seat))

    def _go_in(self, seat: tuple[Stop, str] | None) -> None:
        self._review.cancel()  # the table takes it over
        take_seat(
            self.app, CareerSession.sit_down(self.slot, *seat) if seat else CareerSession(self.slot)
        )

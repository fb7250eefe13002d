"""The table in a career: a room's scripted hand, and a night with its goals."""

from collections.abc import Callable, Iterable, Iterator

from game.career import bankroll, goals, nights, rivals
from game.career.goals import GoalProgress
from game.career.nights import YOU
from game.career.road import Star, Stop, road
from game.career.state import Career, CareerNews, NewsKind
from game.files import BadInput
from game.room.venues import venue_named
from game.session.career import CareerSession
from game.ui.actions import Action
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing.theme import Tone
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.career import news, parts
from game.ui.scenes.career.nights_end import NightsEnd
from game.ui.scenes.guide.lesson import ScriptedTable
from game.ui.scenes.pause import Pause
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.play.table_mode import BEFORE_A_CEREMONY, Offer, TableMode
from game.ui.table.frame import Notice
from game.ui.table.moments.signs import TitleCard
from game.ui.table.words import money
from game.ui.widgets.buttons import Button, Link


def take_seat(app: App, session: CareerSession) -> None:
    scene = CareerTable(app, session)
    app.push(scene)
    if not session.room.hands_played and session.can_deal:
        session.deal()


class RoomLesson(ScriptedTable):
    """A room's game and its idea. Whether it is finished or skipped, `then` follows."""

    back_label = "Skip"

    def __init__(
        self, app: App, career: Career, stop: Stop, then: Callable[[], object] = bool
    ) -> None:
        super().__init__(app, stop.scripted_hand(career.name, career.face), venue_named(stop.venue))
        self._stop, self._then = stop, then

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, goals.new_career("You", "", 1), road().stops[0])

    @property
    def title(self) -> str:
        return self._stop.name

    def status(self) -> str:
        return f"{self.script.lesson.title} · a practice hand"

    def after_the_hand(self) -> None:
        self.close_then(self._then)

    def back(self) -> None:
        self.after_the_hand()


class CareerTable(TableScene):
    """Its `career` is as far on as the screen is, and never further."""

    def __init__(self, app: App, session: CareerSession) -> None:
        self.night_session, self.career = session, session.career
        assert self.career.night
        self.stop, self.is_match = road().stop(self.career.night.stop), self.career.night.is_match
        self._night = CareerNight(app, self)
        super().__init__(app, session, self._night)
        self._review: Pending[None] = Pending(lambda _: setattr(self, "_is_behind", True))
        self._is_behind = True  # the stored career may have moved on
        self._hands_seen = session.room.hands_played
        self._news_told = set(self.career.news)
        self._goals = goals.goals_at(self.career, self.stop)
        self._in_sight = Star.SKILL  # the goal that moved last
        if not session.room.hands_played:
            self.regulars.greet(rivals.standings(self.career, session.room.names.values()))

    @classmethod
    def sample(cls, app: App) -> Scene:
        slot = parts.sample_slot(app)
        if slot.load().is_at_table:
            return cls(app, CareerSession(slot))
        session = CareerSession.sit_down(slot, road().stops[0], "main")
        table = cls(app, session)
        session.deal()
        return table

    def advance(self, seconds: float) -> bool:
        try:
            return super().advance(seconds) | self._keep_up()
        except BadInput as fault:  # the step would only be tried again at once, and fail again
            away = Answer("Back to the map", self.app.pop, Action.LEAVE)
            answers = Answer("Try again", default=True), away
            self.app.push(Dialog(self.app, "The night cannot go on", str(fault), *answers))
            return True

    def _keep_up(self) -> bool:
        """With the stored career, and with the hands that wait for the coach."""
        has_changed = False
        self._review.update()
        shown = self.controller.room.hands_played
        self._is_behind |= shown != self._hands_seen
        if self._is_behind and shown == self.session.room.hands_played:
            self._is_behind, self._hands_seen = False, shown
            self._follow(self.night_session.slot.load())
            has_changed = True
        is_idle = not (self._is_behind or self._review.is_working or self._coach.is_reviewing)
        if self.career.unreviewed and is_idle:  # after the coach, whose review it shares
            self._review.start(self.night_session.slot.review_hands)
        return has_changed

    def on_close(self) -> None:
        self._review.cancel()
        super().on_close()

    def _follow(self, career: Career) -> None:
        before, self.career = self._goals, career
        self._goals = goals.goals_at(career, self.stop)
        for star in Star.RESULT, Star.SKILL:
            if self._goals[star].fraction != before[star].fraction:
                self._in_sight = star
        skill = self._goals[Star.SKILL]
        if skill.fraction > before[Star.SKILL].fraction:
            self.app.audio.play(Sound.COUNT)
        elif skill.fraction < before[Star.SKILL].fraction:
            self.app.toast(f"A costly mistake takes your count back to {skill.note}.")
        for item in career.news:
            if item not in self._news_told and not self.controller.room.is_over:
                self._news_told.add(item)
                self._announce(item)

    def _announce(self, item: CareerNews) -> None:
        if item.kind in (NewsKind.STAR, NewsKind.TELL) and not self.playback.pace.travel:
            self.app.toast(f"{news.in_words(item)}.")  # Instant has no title cards
        elif item.kind is NewsKind.STAR and item.subject == self.stop.id:
            goal = self._goals[Star(item.detail)]
            card = TitleCard(goal.text, "A star!", f"{money(goal.purse)} for your bankroll")
            self.playback.moments.announce(card)
            self.app.audio.play(Sound.STAR)
        elif item.kind is NewsKind.TELL:
            self.playback.moments.announce(
                TitleCard("For your notebook", "A tell!", news.in_words(item))
            )

    def status(self) -> str:
        table = self.controller.room.table
        if table.tournament and (level := super().notice()):
            return f"{level.caption} · {level.text}".replace("  ", " ")
        if not table.night_hands:
            return table.variant.name
        hand = f"Hand {max(1, self.state.number)} of {table.night_hands}"
        return f"{hand} · {table.stakes_text} {table.variant.name}"

    def goal(self) -> Notice:
        stars = tuple(goal.is_done for goal in self._goals.values())
        if self.is_match:
            return Notice("", self._goals[Star.BOSS].text, stars)
        goal = next(iter(self.goals_left), None)
        if goal is None:
            return Notice("", "All three" if all(stars) else f"{self.stop.boss.name} awaits", stars)
        has_room = not self.controller.room.table.tournament  # beside its level
        return Notice("", f"{goal.text} · {goal.note}", stars, goal.fraction if has_room else None)

    def notice(self) -> Notice | None:
        """The goal has its room."""
        return None

    @property
    def goals_left(self) -> list[GoalProgress]:
        """Those that this table can win, the one that moved last first."""
        stars = () if self.is_match else dict.fromkeys((self._in_sight, Star.SKILL, Star.RESULT))
        return [self._goals[star] for star in stars if not self._goals[star].is_done]

    def study_tools(self) -> Iterator[Link]:
        return (tool for tool in super().study_tools() if tool.action is not Action.AUTOPILOT)

    def report(self) -> dict[str, object]:
        return super().report() | {"stars": self.career.stars}


class CareerNight(TableMode):
    has_a_past = may_deal_by_itself = deals_by_itself = True

    def __init__(self, app: App, table: CareerTable) -> None:
        self._app, self._table = app, table
        self._is_rehearsed = False

    def offer(self) -> Offer:
        controller, career = self._table.controller, self._table.career
        room, chips = controller.room, self._top_up
        buy = Button("Top up", self._buy, action=Action.BUY_CHIPS, enabled=bool(chips))
        if room.is_over:
            return Offer(buy, None, Button("Results", self._end, action=Action.LEAVE))
        advice = bankroll.reason_to_stop(career)
        if controller.mode.short_humans(room):
            home = Button("End the night", self._end, action=Action.LEAVE, tone=Tone.RED)
            if not chips:
                return Offer(buy, None, home, "You are out of chips, and out of money.")
            prompt = f"You are out of chips. Your bankroll is {money(career.bankroll)}.\n{advice}"
            return Offer(buy, Button(f"Buy {money(chips)}", self._buy), home, prompt.strip())
        leave = Button("Leave", self._ask_to_leave, action=Action.LEAVE)
        return Offer(buy, Button("Deal", self.deal, action=Action.DEAL), leave, advice)

    def actions(self) -> Iterable[Action]:
        yield from (Action.DEAL, Action.LEAVE, Action.REPLAY_HAND)
        if self._app.settings.play.coach != "off":
            yield Action.COACH
        if self._table.controller.mode.allows_rebuys:
            yield Action.BUY_CHIPS

    def update(self) -> None:
        """The end of the night follows its last hand by itself, except at Instant."""
        controller = self._table.controller
        stay, rested = BEFORE_A_CEREMONY * controller.playback.pace.hold, controller.seconds_at_rest
        if not (stay and rested and controller.room.is_over):
            return
        if not self._is_rehearsed:
            self._is_rehearsed = True
            self._nights_end().rehearse()
        elif rested > stay and not controller.playback.moments.name:
            self._end()

    def deal(self) -> None:
        if self._table.controller.phase is TablePhase.RESULT and self._session().can_deal:
            self._session().deal()

    def back(self) -> None:
        left = (f"{goal.text}: {goal.note}" for goal in self._table.goals_left)
        note = "\n".join([self._table.status(), *left, "The night is saved."])
        self._app.push(Pause(self._app, self._ask_to_leave, note, on_settings=self._settings))

    @property
    def _top_up(self) -> int:
        return nights.top_up(self._table.career, self._table.controller.room)

    def _session(self) -> CareerSession:
        self._table.controller.show_the_result()
        return self._table.night_session

    def _settings(self) -> None:
        self._session()  # they list the prizes of trophies
        self._app.open(Route.SETTINGS)

    def _buy(self) -> None:
        session = self._session()
        if chips := session.top_up:
            session.buy(YOU, chips)
            self._table.career = session.career

    def _ask_to_leave(self) -> None:
        session = self._session()
        if session.room.is_over:
            self._end()
            return
        is_cash = self._table.controller.mode.chips_are_money
        text = "Your chips go back into your bankroll."
        if not is_cash:
            text = "If you give up, you finish last of those who are left."
        elif session.hand:
            text = f"This hand is checked or folded for you. {text}"
        end = "End the night" if is_cash else "Give up"
        answers = (
            Answer(end, self._end, Action.END_NIGHT, is_cash, None if is_cash else Tone.RED),
            Answer("Keep my seat", self._app.pop, Action.KEEP_SEAT, not is_cash),
        )
        kept = "Or keep your seat, and come back to the same cards."
        self._app.push(Dialog(self._app, "Leave the table?", f"{text} {kept}", *answers))

    def _end(self) -> None:
        self._session().end_night()
        self._app.replace(self._nights_end())

    def _nights_end(self) -> NightsEnd:
        return NightsEnd(self._app, self._table.night_session.slot, self._play_again)

    def _play_again(self) -> None:
        slot, night = self._table.night_session.slot, self._table.career.night
        assert night
        take_seat(self._app, CareerSession.sit_down(slot, self._table.stop, night.table))

"""The replayer: the real table, with a timeline in place of the action buttons."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from msgspec import structs

from game.cards.card import cards_text
from game.session.practice import can_practise, sample_hand
from game.study.explorer.walk import can_walk
from game.study.history.past import PastHand
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize, Tone
from game.ui.layout import Child, Column, Node, Row
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.coach.in_replay import ReplayCoach
from game.ui.scenes.replay.copying import DeckCheck, offer_copy
from game.ui.scenes.replay.playback import SPEEDS, ReplayPlayback, SteppedHand
from game.ui.scenes.replay.practice import offer_practice
from game.ui.table.frame import Notice, corner
from game.ui.table.page import TablePage
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.widget import Widget

_SECRET = "Others are still playing this game, so its cards stay hidden until it is over."

_LEAST_STEPS = 3  # a short street still needs room for its name


def replay_stored(app: App, hand_id: int, decision: int | None = None) -> Scene:
    """It plays from the deal, or else waits at the decision with that place."""
    replayer = Replayer(app, PastHand.load(app.database, hand_id))
    for number, step in enumerate(replayer.table.stepped.steps):
        if step.to_act is not None and step.decision == decision:
            replayer.table.go_to(number)
    return replayer


class Replayer(TablePage):
    back_label = "Close"
    key_words = dict.fromkeys(DIGITS, "Jump to a street")

    def __init__(self, app: App, past: PastHand) -> None:
        super().__init__(app)
        self.past, self.table = past, ReplayPlayback(app, past)
        steps = enumerate(self.table.stepped.steps)
        self._your_turns = [n for n, step in steps if step.to_act == past.you is not None]
        self._can_practise = can_practise(past)
        self._coach = ReplayCoach(app, self.table)
        self.table.play_or_pause()

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, sample_hand())

    def advance(self, seconds: float) -> bool:
        before = self.table.step, self.table.is_playing
        self.table.update(self.now)
        return self._coach.update() or before != (self.table.step, self.table.is_playing)

    def on_close(self) -> None:
        self._coach.stop()

    # What is on it

    @property
    def playback(self) -> Playback:
        return self.table

    @property
    def title(self) -> str:
        return self.past.title

    def status(self) -> str:
        number, variant = self.past.announced.number, self.past.hand.setup.variant
        chapter = self.table.stepped.steps[self.table.step].chapter
        stops = not self.past.hand.is_over and self.table.step == self.table.stepped.last
        parts = f"Hand {number:,}" if number else variant.name, "Record ends" if stops else chapter
        return "  ·  ".join(part for part in parts if part != self.past.title)

    def notice(self) -> Notice:
        past = self.past
        if past.is_practice:
            return Notice("Practice", "Not in your statistics")
        if past.play is None:
            return Notice("Imported", "You were not in it" if past.you is None else "Your hand")
        seen = "All cards" if self.table.shows_all else "What you saw"
        return Notice("Replay", "What everyone saw" if past.is_secret else seen)

    def controls(self) -> Node:
        table, stepped = self.table, self.table.stepped
        marks, flags = dict.fromkeys(self._your_turns, theme.BRASS), self._coach.flagged_steps
        has_more = table.step < stepped.last
        verb = "Pause" if table.is_playing else "Play" if has_more else "Again"
        cards = "Hide cards" if table.shows_all else "All cards"
        button = partial(Button, size=TextSize.CAPTION, height=36, grow=self.is_upright)
        steps = Row(
            button(
                "Back", partial(self._step, -1), action=Action.STEP_BACK, enabled=table.step > 0
            ),
            button(verb, table.play_or_pause, action=Action.PLAY_OR_PAUSE, default=True, width=128),
            button("Next", partial(self._step, 1), action=Action.STEP_ON, enabled=has_more),
            gap=Gap.S,
        )
        others = Row(
            button(
                cards,
                self._toggle_cards,
                action=Action.ALL_CARDS,
                tone=Tone.GREEN,
                width=130,
                grow=1,
            ),
            button(
                "Play on from here",
                self._play_on,
                action=Action.PLAY_ON,
                enabled=self._can_practise,
            ),
            button(
                "Deck",
                self._check_deck,
                action=Action.CHECK_DECK,
                enabled=self.past.commitment is not None,
            ),
            button("Copy", self._copy, action=Action.COPY),
            gap=Gap.S,
            grow=1,
        )
        timeline = Scrubber("Timeline", stepped, table.step, table.go_to, marks, flags, height=36)
        log = self.log(self._coach.remark)
        if self.is_upright:
            return Column(Row(log, Column(timeline, steps, gap=Gap.S, grow=2), grow=1), Row(others))
        return Row(
            log,
            Column(timeline, Row(steps, others, gap=Gap.S), gap=Gap.XS, grow=3),
            gap=Gap.L,
        )

    def over_the_felt(self) -> Iterable[Child]:
        has_a_spot = can_walk(self.past.hand.setup.variant) and any(self.past.record.decisions())
        strategy = has_a_spot and Link("Strategy", self._study, action=Action.STRATEGY)
        yield corner("end", "start", self._coach.link(), strategy)

    # Input

    def shortcuts(self) -> Shortcuts:
        table = self.table
        streets = zip(DIGITS[1:], table.stepped.chapters.values(), strict=False)
        jumps = {**dict(streets), Action.TO_THE_DEAL: 0, Action.TO_THE_RESULT: table.stepped.last}
        return {
            Action.PLAY_OR_PAUSE: table.play_or_pause,
            Action.STEP_BACK: partial(self._step, -1),
            Action.STEP_ON: partial(self._step, 1),
            Action.YOUR_LAST_DECISION: partial(self._go_to_your_turn, -1),
            Action.YOUR_NEXT_DECISION: partial(self._go_to_your_turn, 1),
            **{action: partial(table.go_to, step) for action, step in jumps.items()},
            Action.SLOWER: partial(self._change_speed, -1),
            Action.FASTER: partial(self._change_speed, 1),
            Action.CLOSE_REPLAY: self.back,
            **super().shortcuts(),
        }

    def _change_speed(self, way: int) -> None:
        place = SPEEDS.index(self.table.speed) + way
        self.table.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
        self.app.toast(f"Replay pace: {self.table.speed}")

    def _step(self, steps: int) -> None:
        self.table.go_to(self.table.step + steps)

    def _go_to_your_turn(self, way: int) -> None:
        now = self.table.step
        beyond = (step for step in self._your_turns[::way] if (step - now) * way > 0)
        self.table.go_to(next(beyond, now))

    def _may_look(self) -> bool:
        if self.past.is_secret:
            self.app.toast(_SECRET)
        return not self.past.is_secret

    def _toggle_cards(self) -> None:
        if self._may_look():
            self.table.show_all(not self.table.shows_all)

    def _hold_at(self, step: int) -> None:
        """An overlay keeps a still of the table, so nothing may be left in the air."""
        self.table.go_to(step)
        self.table.settle()

    def _play_on(self) -> None:
        """From your decision that is on the table, or else the one nearest before it."""
        if self._may_look():
            earlier = [step for step in self._your_turns if step <= self.table.step]
            self._hold_at(earlier[-1] if earlier else self._your_turns[0])
            step = self.table.stepped.steps[self.table.step]
            offer_practice(self.app, self.past, step.decision)

    def _study(self) -> None:
        """The decision on the table, or else the last before it. No hidden card goes along."""
        steps = self.table.stepped.steps[: self.table.step + 1]
        place = max((step.decision for step in steps if step.to_act is not None), default=0)
        view, _ = list(self.past.record.decisions())[place]
        if view.seat != self.past.you or self.past.is_secret:
            view = structs.replace(view, down_cards=())
        self._hold_at(self.table.step)
        self.app.open(Route.STRATEGY_AT, view, self.past.record.facts)

    def _check_deck(self) -> None:
        if self._may_look() and self.past.commitment:
            self.table.show_all(True)
            self._hold_at(self.table.step)
            self.app.push(DeckCheck(self.app, self.past))

    def _copy(self) -> None:
        self._hold_at(self.table.step)
        offer_copy(self.app, self.past, shows_all=self.table.shows_all)

    def report(self) -> dict[str, object]:
        table, state = self.table, self.table.state
        return {
            "step": table.step,
            "mistakes": self._coach.flagged_steps,
            "playing": table.is_playing,
            "over": state.is_over,
            "board": cards_text(state.board),
            "cards": {seat.name: cards_text(seat.cards) for seat in state.seats.values()},
            "stacks": {seat.name: seat.stack for seat in state.seats.values()},
            "equity": {state.seats[s].name: share for s, share in table.scenery.chances.items()},
        }


@dataclass(eq=False)
class Scrubber(Widget):
    """The timeline: the streets side by side, and a dot for every step."""

    stepped: SteppedHand
    step: int
    on_change: Callable[[int], object]
    marks: Mapping[int, Colour]  # steps that stand out
    mistakes: Collection[int]

    takes_focus = False

    def on_press(self, point: Point) -> None:
        for name, label in self.parts().items():
            if label.collidepoint(point):
                self.on_change(self.stepped.chapters[name])
                return
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        dots = self._dots()
        nearest = min(dots, key=lambda step: abs(dots[step] - point[0]))
        if nearest != self.step:
            self.on_change(nearest)

    def parts(self) -> dict[str, Box]:
        return {name: Box(s.x, s.y, min(s.w, 84), 18) for name, s in self._spans().items()}

    def draw(self, canvas: Canvas) -> None:
        dots, y = self._dots(), self.box.bottom - 8
        head = dots.get(self.step, self.box.x)
        for number, (name, span) in enumerate(self._spans().items(), start=1):
            is_now = name == self.stepped.steps[self.step].chapter
            key, label = self.parts()[name].columns(13, None)
            canvas.text(str(number), key, TextSize.CAPTION, theme.FAINT, Face.BOLD)
            canvas.text(
                name, label, TextSize.CAPTION, theme.BRASS if is_now else theme.MUTED, Face.BOLD
            )
            track = Box(span.x, y - 3, span.w, 6)
            canvas.meter(track, (head - track.x) / track.w, theme.DULL_BRASS, 3)
        for step, x in dots.items():
            plain = theme.MUTED if step <= self.step else theme.FAINT
            size = 11 if step in self.marks else 4
            canvas.plate(Box.around((x, y), size, size), self.marks.get(step, plain), size)
        knob = Box.around((head, y), 17, 17)
        canvas.plate(
            knob, self.marks.get(self.step, theme.INK), 9, border=theme.CREAM, border_width=3
        )
        for step in self.mistakes:
            flag, edge = Box.around((dots[step], y), 19, 19), step == self.step
            canvas.plate(flag, theme.RED, 10, border=theme.CREAM if edge else None, border_width=2)
            canvas.text("!", flag.center, TextSize.CAPTION, theme.WHITE, Face.BOLD, "centre")

    def _members(self) -> dict[str, range]:
        starts = self.stepped.chapters
        ends = [*list(starts.values())[1:], self.stepped.last + 1]
        return {name: range(starts[name], end) for name, end in zip(starts, ends, strict=False)}

    def _spans(self) -> dict[str, Box]:
        members = self._members()
        weights = [
            max(len(steps), _LEAST_STEPS, self.stepped.last / 7) for steps in members.values()
        ]
        unit = (self.box.w - 8 * (len(weights) - 1)) / (sum(weights) or 1)
        spans = self.box.columns(*(unit * weight for weight in weights), gap=8)
        return dict(zip(members, spans, strict=True))

    def _dots(self) -> dict[int, float]:
        dots = {0: self.box.x}
        for span, steps in zip(self._spans().values(), self._members().values(), strict=True):
            dots |= {step: span.x + span.w * (n + 0.5) / len(steps) for n, step in enumerate(steps)}
        return dots

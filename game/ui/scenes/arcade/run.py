"""A run at the table. The rules are in `study.arcade`; this paces, shows and sounds them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.jobs import Job, Prefetcher
from game.rng import Rng
from game.room.cast import Regular, regular_named
from game.room.venues import Venue, venue_named
from game.strategy.odds import odds_for
from game.study.arcade.dealing import puzzles_of_a_run
from game.study.arcade.puzzle import PuzzleOption
from game.study.arcade.records import ArcadeRecords
from game.study.arcade.rules import Perk, arcade_rules
from game.study.arcade.run import ArcadeRun, PuzzleReply, RunPhase
from game.study.coach.reasons import is_unraised_start
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.venues import backdrop
from game.ui.audio import Sound
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap
from game.ui.layout import Anchor, Child, Node, Row
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.arcade import hud
from game.ui.scenes.arcade.hud import FLOURISH_SECONDS, HURRY_SECONDS, Flourish
from game.ui.scenes.arcade.perks import ON_LEAVING, PerkChoice
from game.ui.scenes.arcade.result import RunResult
from game.ui.scenes.arcade.table import PuzzleTable
from game.ui.scenes.pause import Pause
from game.ui.scenes.spots.table import waiting_note
from game.ui.table.frame import corner
from game.ui.widgets.buttons import Link
from game.ui.widgets.countdown import StartCountdown
from game.ui.widgets.pictures import Drawing

_AHEAD = 45  # puzzles: so the rivers are solved minutes ahead, but not for a run that ends at once
# Seconds for which each stays, unless it is hurried.
_ROUND_CARD, _BOSS_CARD, _RIGHT, _BOSS_BEATEN = 2.0, 2.4, 0.9, 2.4


@dataclass(frozen=True, slots=True)
class _Interlude:
    draw: Callable[[float, Canvas, Box], object]  # given the seconds since it began
    began: float
    seconds: float


class ArcadeTable(PuzzleTable):
    back_label = "Pause"

    def __init__(self, app: App, records: ArcadeRecords, *, is_daily: bool = False) -> None:
        self._records, self.ticket = records, records.ticket(is_daily=is_daily)
        self.run = ArcadeRun(arcade_rules(), self.ticket.seed)
        super().__init__(app)
        self._queue = Prefetcher(partial(puzzles_of_a_run, self.run.rules, self.run.seed), _AHEAD)
        self._start: StartCountdown | None = StartCountdown(app.audio)
        self._interlude: _Interlude | None = None
        self._flourish: Flourish | None = None
        self._answered_at = self._missed_at = -math.inf

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, ArcadeRecords(app.database, seed=1))

    @property
    def venue(self) -> Venue:
        return venue_named(self.run.round.venue)

    @property
    def is_asking(self) -> bool:
        return self.run.phase is RunPhase.ASKING

    @property
    def _boss(self) -> Regular:
        return regular_named(self.run.round.boss) or Regular(self.run.round.boss)

    # Time

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        self._queue.update()
        run = self.run
        if self._start:
            self._start.update(seconds)
            self._start = None if self._start.is_over else self._start
        if self._interlude and self.now >= self._interlude.began + self._interlude.seconds:
            self._interlude = None
        if self._start or self._interlude:
            return True
        if run.phase is RunPhase.DEALING:
            self._deal()
        elif self.is_asking:
            self._tick(seconds)
        elif self._shows_a_miss:
            return self.now < self._answered_at + FLOURISH_SECONDS + seconds
        elif self.now >= self._answered_at + (_BOSS_BEATEN if run.is_boss_hand else _RIGHT):
            self._go_on()
        return True

    def _deal(self) -> None:
        run = self.run
        if puzzle := self._queue.take():
            run.ask(puzzle)
            self.show_puzzle(puzzle, self._boss, meets=run.is_boss_hand)
            self._flourish = None
            self.app.audio.swell(1 if run.is_boss_hand else 1 - 1 / run.multiplier)
        elif self._queue.is_spent:  # dealing failed, and a message has said why
            self.app.pop()

    def _tick(self, seconds: float) -> None:
        run, before = self.run, math.ceil(self.run.seconds_left)
        if reply := run.tick(seconds):
            self._follow(reply)
        elif math.ceil(run.seconds_left) < before <= HURRY_SECONDS + 1:
            self.app.audio.play(Sound.HEARTBEAT if run.lives == 1 else Sound.TICK)

    # Answers

    def answer(self, given: PuzzleOption) -> None:
        before = self.run.multiplier
        self._follow(self.run.answer(given), has_risen=self.run.multiplier > before)

    def _follow(self, reply: PuzzleReply, *, has_risen: bool = False) -> None:
        """Store, show and sound it."""
        run, audio = self.run, self.app.audio
        self._records.record(self.ticket, run)
        self.show_reply(reply)
        self._answered_at, self._flourish = self.now, self._flourish_for(reply, has_risen)
        if reply.is_missed:
            self._missed_at = self.now
            audio.play(Sound.LIFE_LOST)
        elif reply.is_right:
            audio.play_combo(max(1, run.combo))
        if reply.is_right and (run.is_boss_hand or has_risen):
            audio.play(Sound.KNOCKOUT if run.is_boss_hand else Sound.STAR)
        if run.is_boss_hand:
            line = self._one_of(self._boss.you_win if reply.is_right else self._boss.wins)
            self.playback.restyle(remarks={reply.puzzle.rival: line} if line else {})

    def _flourish_for(self, reply: PuzzleReply, has_risen: bool) -> Flourish | None:
        run = self.run
        if reply.is_missed:
            left = {0: "No lives left", 1: "Last life!"}.get(run.lives, f"{run.lives} lives left")
            return Flourish("Miss!" if reply.given else "Time!", left, self.now, is_good=False)
        if not reply.points:
            return Flourish("Right", "Paused, so no points", self.now) if reply.given else None
        detail = f"{reply.speed_bonus:,} for speed"
        if run.is_boss_hand or has_risen:
            detail = f"{self._boss.name} beaten!" if run.is_boss_hand else f"Now ×{run.multiplier}!"
        return Flourish(f"+{reply.points:,}", detail, self.now, sparkles=detail.endswith("!"))

    def _one_of(self, lines: Sequence[str]) -> str:
        rng = Rng(self.run.seed).child("talk", len(self.run.replies))
        return rng.generator().choice(lines or [""])

    def _go_on(self) -> None:
        app, run = self.app, self.run
        run.carry_on()
        if run.phase is RunPhase.OVER:
            again = partial(ArcadeTable, app, self._records)
            app.replace(RunResult(app, self._records, self.ticket, run, again))
        elif run.phase is RunPhase.PICKING:
            coming, size = (
                venue_named(run.rules.rounds[run.round_number + 1].venue),
                app.canvas.size,
            )
            Job(lambda _progress: backdrop(coming, size))
            self._flourish = None
            app.push(PerkChoice(app, run, self._pick, app.pop))
        elif run.is_boss_hand:
            line = self._one_of(self._boss.first_meeting)
            self._hold(partial(hud.draw_boss_card, self._boss, line), _BOSS_CARD, Sound.ALL_IN)
        else:
            self._deal()

    def _pick(self, perk: Perk) -> None:
        self.run.pick(perk)
        self._hold(partial(hud.draw_round_card, self.run), _ROUND_CARD, Sound.STAMP)

    def _hold(
        self, draw: Callable[[float, Canvas, Box], object], seconds: float, sound: Sound
    ) -> None:
        self._interlude, self._flourish = _Interlude(draw, self.now, seconds), None
        self.clear_table()
        self.guard.buttons_changed()
        self.app.audio.play(sound)

    # Hurrying and pausing

    def shortcuts(self) -> Shortcuts:
        hurry = self._hurry if self._interlude or self._is_cheering else None
        return {Action.HURRY: hurry, Action.CONFIRM: hurry}

    def on_press(self, point: Point, button: int) -> None:
        self._hurry()

    def _hurry(self) -> None:
        if self.guard.is_open:
            self._interlude = None
            if self._is_cheering:
                self._go_on()

    @property
    def _is_cheering(self) -> bool:
        """A right answer moves on by itself, where a miss waits to be read."""
        return self.run.phase is RunPhase.ANSWERED and not self.run.replies[-1].is_missed

    def back(self) -> None:
        note = ON_LEAVING
        if self.is_asking:
            note = "The clock has stopped. This hand will score nothing, and your combo ends."
        if self.run.is_finished:
            self._go_on()
        else:
            self.app.push(Pause(self.app, self.app.pop, note))

    def on_show(self) -> None:
        """Whatever came over the table, the clock stood still for it."""
        self.run.pause()

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST and not self._shows_a_miss:
            self.back()

    @property
    def _shows_a_miss(self) -> bool:
        return self.run.phase is RunPhase.ANSWERED and self.run.replies[-1].is_missed

    def on_close(self) -> None:
        self._queue.close()

    # What is on it

    @property
    def title(self) -> str:
        return f"Round {self.run.round_number + 1} · {self.run.round.name}"

    def status(self) -> str:
        run = self.run
        hand = f"Hand {run.hand_number + 1} of {run.round.hands}"
        hand = f"Boss: {run.round.boss}" if run.is_boss_hand else hand
        return f"{hand} · Daily run" if self.ticket.is_daily else hand

    def links(self) -> Iterable[Node]:
        return [hud.round_marks(self.run), *super().links()][self.is_upright :]

    def controls(self) -> Node:
        run = self.run
        if self.is_asking:
            clock = Drawing(partial(hud.draw_clock, run), width=84)
            return self.asking(clock, note=self._note(), struck=run.struck_out)
        if run.phase is RunPhase.ANSWERED:
            onward = "Result" if run.is_finished else "Next"
            return self.judged(run.replies[-1], onward * self._shows_a_miss, self._go_on)
        if run.phase is RunPhase.PICKING or self._interlude:
            return Row()
        return waiting_note(run.round.about if self._start else self.dealing)

    def _note(self) -> str:
        assert self.puzzle
        if self.run.was_paused:
            return "no points"
        view = self.puzzle.view
        odds = odds_for(view, 0)
        has_a_price = self.run.shows_price and odds.to_call and not is_unraised_start(view)
        return f"needs {odds.needed:.0%}" if has_a_price else ""

    def over_the_felt(self) -> Iterable[Child]:
        run = self.run
        if self._start:
            yield Drawing(self._start.draw)
        elif interlude := self._interlude:
            yield Drawing(partial(interlude.draw, self.now - interlude.began))
        yield hud.gauges(run, self.now - self._missed_at, is_narrow=self.is_upright)
        whisper = partial(Link, action=Action.STRIKE_OUT, enabled=run.may_hint)
        sit_out = partial(Link, action=Action.PASS_HAND, enabled=run.may_pass)
        yield corner(
            "end",
            "end",
            run.hints > 0 and whisper(f"Hint ×{run.hints}", run.hint),
            run.passes > 0
            and sit_out(f"Pass ×{run.passes}", lambda: self._follow(run.pass_hand())),
        )
        if self.is_asking:
            yield Anchor(Drawing(self._draw_fuse, height=1), "fill", "end")

    def _draw_fuse(self, canvas: Canvas, foot: Box) -> None:
        hud.draw_fuse(self.run, canvas, foot.centred(foot.w - 2 * Gap.M, 7).move(0, -2))

    def draw_over(self, canvas: Canvas) -> None:
        if self._flourish:
            layout = self.playback.scenery.layout
            beside_your_cards = layout.in_window(Box.around(layout.hand_name, 0, 0)).move(26, 0)
            self._flourish.draw(canvas, beside_your_cards.center, self.now)

    def render(self, canvas: Canvas) -> None:
        """Under a pause or the help, a hand that is still being asked is out of sight."""
        if self._start or self._interlude:  # nobody is seated yet
            Scene.render(self, canvas)
        elif self.app.scene is self or not self.is_asking:
            super().render(canvas)

    def report(self) -> dict[str, object]:
        run = self.run
        return super().report() | {
            "phase": "countdown" if self._start else run.phase,
            "round": run.round_number + 1,
            "answered": len(run.replies),
            "missed": self._shows_a_miss,
            "lives": run.lives,
            "combo": run.combo,
            "score": run.score,
        }

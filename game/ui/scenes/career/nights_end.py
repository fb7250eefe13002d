"""The end of a night: the money, the goals, and one thing done well before one thing to mend."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.career import bankroll, goals, nights
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.career.state import Career, NewsKind
from game.career.summary import NightSummary, summary_of
from game.files import BadInput
from game.room.venues import venue_named
from game.session.career import CareerSession
from game.ui.actions import Action
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.dialogs import Answer
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row
from game.ui.pending import Pending
from game.ui.scene import Scene
from game.ui.scenes.career import parts
from game.ui.scenes.ceremony import Ceremony, Honours, RunnerUp
from game.ui.table.words import money, ordinal, signed
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.labels import Caption, Heading, Paragraph
from game.wording import counted

_TOLD_HERE = NewsKind.STAR, NewsKind.RANK


class NightsEnd(Ceremony):
    """The coach may still be going over the last hands, so a star can arrive while it is up."""

    def __init__(self, app: App, slot: CareerSlot, play_again: Callable[[], object]) -> None:
        self._slot = slot
        self._read()
        answers = [Answer("Back to the road", default=True)]
        if self._is_worth_another:
            label = "A rematch" if self._summary.night.is_match else "Another night here"
            answers.append(Answer(label, play_again, Action.PLAY_AGAIN))
        super().__init__(app, _honours(self._career, self._summary), self._account, answers)
        self._review: Pending[None] = Pending(lambda _: self._catch_up_with_the_coach())

    @classmethod
    def sample(cls, app: App) -> Scene:
        slot = parts.sample_slot(app)
        if not slot.load().night:
            session = CareerSession.sit_down(slot, road().stops[0], "main")
            session.end_night()
            session.close()
        return cls(app, slot, app.redraw)

    @property
    def music(self) -> str:
        return venue_named(self._summary.stop.venue).music

    @property
    def _is_worth_another(self) -> bool:
        """Not with news on the map, nor when the career's advice is to stop or to step down."""
        summary = self._summary
        seat = self._career, summary.stop, summary.night.table
        objections = nights.why_no_seat(*seat), bankroll.seat_warning(*seat), summary.advice
        return not (any(objections) or summary.night.stars)

    def on_show(self) -> None:
        super().on_show()
        if self._career.unreviewed and not self._review.is_working:
            self._review.start(self._slot.review_hands)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._review.update()

    def on_close(self) -> None:
        self._review.cancel()
        told = (item for item in self._career.news if item.kind in _TOLD_HERE)
        with suppress(BadInput):  # then the map tells it once more
            self._slot.dismiss(*told)

    def _read(self) -> None:
        self._career = self._slot.load()
        self._summary = summary_of(self._career)

    def _catch_up_with_the_coach(self) -> None:
        stars = self._career.stars
        self._read()
        self.honours = _honours(self._career, self._summary)
        if self._career.stars > stars:
            self.app.audio.play(Sound.STAR)

    def _account(self) -> Node:
        summary, night = self._summary, self._summary.night
        before = summary.bankroll - night.net - summary.purses
        worth = CountingFigure(
            "bankroll", summary.bankroll, money, 30, theme.PALE_GOLD, start=before, delay=0.6
        )
        is_promoted = any(item.kind is NewsKind.RANK for item in self._career.news)
        rank = Column(
            Caption("New rank!" if is_promoted else "Rank", _lit(is_promoted), align="right"),
            Heading(goals.career_rank(self._career).name, TextSize.TITLE, align="right", grow=1),
            gap=0,
        )
        rows = (
            parts.goal_row(goal, is_next=star in night.stars, note=self._won_tonight(star))
            for star, goal in summary.goals.items()
        )
        return Column(
            Row(Column(Caption("Bankroll", theme.MUTED), worth, gap=0, grow=1), rank),
            Column(*rows, gap=Gap.XS),
            self._boss_says(),
            _remark("Done well", summary.done_well, theme.GOOD),
            _remark("To mend", summary.to_mend, theme.BRASS),
            self._footnote(),
        )

    def _footnote(self) -> Node | None:
        """Advice to stop, or else why the count for skill is still at nothing."""
        summary = self._summary
        if summary.advice:
            return Paragraph(summary.advice, TextSize.CAPTION, theme.PALE_GOLD)
        if summary.goals[Star.SKILL].fraction:
            return None
        return Paragraph(goals.skill_rule(summary.stop), TextSize.CAPTION, theme.MUTED)

    def _won_tonight(self, star: Star) -> str:
        purse = money(self._summary.stop.purse(star))
        return f"Won tonight, with {purse}" if star in self._summary.night.stars else ""

    def _boss_says(self) -> Node | None:
        if not (line := self._summary.boss_says):
            return None
        words = Anchor(parts.quoted(line, TextSize.BODY), x="fill", grow=1, width=0)
        return Row(parts.face_icon(self._summary.stop.boss.name, 52), words)


def _lit(is_lit: bool) -> Colour:
    return theme.GOOD if is_lit else theme.MUTED


def _remark(caption: str, text: str, colour: Colour) -> Node:
    words = Paragraph(text, TextSize.SMALL, theme.CREAM)
    return Column(Caption(caption, colour, rule=True), words, gap=Gap.XS)


def _honours(career: Career, summary: NightSummary) -> Honours:
    night, stop = summary.night, summary.stop
    level = Honours(
        caption=f"{stop.name} · night {career.stops[stop.id].nights}",
        title="All square",
        portrait=parts.your_face(career),
        standing=f"{career.name} · {counted(night.hands, 'hand')}",
        figure=night.net,
        written=signed,
        remark="The road will wait",
        venue=stop.venue,
        is_triumph=night.net > 0 or bool(night.stars),
        has_cup=night.place == 1,
    )
    if night.is_match:
        boss = stop.boss.called
        if night.place != 1:
            return replace(level, title=f"{stop.boss.name} wins", remark="Ask for a rematch")
        loser = RunnerUp(parts.face_of(stop.boss.name), f"2nd · {stop.boss.name}", "")
        won = replace(level, title=f"You beat {boss}!", remark="Heads-up", runners_up=[loser])
        return replace(won, figure=night.net + summary.purses)
    if night.stars:
        level = replace(level, title="A star!" if len(night.stars) == 1 else "Two stars!")
        level = replace(level, remark=f"And {money(summary.purses)} in star money")
    if not night.is_cash:
        place = f"{ordinal(night.place)} of {stop.tables[night.table].seats}"
        level = replace(level, standing=f"{career.name} · {place}")
    if night.place == 1:
        return replace(level, title="Champion!", remark="First prize")
    if night.stars or not night.net:
        return level
    if night.net > 0:
        title = "A good night!" if night.is_cash else "In the money!"
        return replace(level, title=title, remark="Up on the night")
    if night.was_given_up:
        return replace(level, title="An early night")
    title = "Not your night" if night.is_cash else "Knocked out"
    return replace(level, title=title, remark="Judge the play, not the cards")

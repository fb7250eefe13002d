"""The coach's word over another scene: advice, or the review of a hand's decisions in turn."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.cards.card import Cards
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, StartingHand, starting_hand_of
from game.files import BadInput
from game.jobs import Progress
from game.rules import moves
from game.rules.setup import Seat
from game.session.practice import sample_hand
from game.session.session import Session
from game.strategy.decision_point import DecisionPoint
from game.study.advisor.first_round import Chart
from game.study.coach.explanation import Explanation, Picture, UpCards, sharpening
from game.study.coach.grading import judge
from game.study.coach.review import review
from game.study.coach.verdict import Grade, Verdict
from game.study.coach.wording import play_name
from game.study.explorer.walk import can_walk
from game.study.history.past import PastHand
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Grid, Node, Row, Spacer, Stack
from game.ui.pending import Answerer, Answers
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.advisor.answer import OddsBar
from game.ui.table.action_bar import PLAY_KEYS
from game.ui.widgets.buttons import Button
from game.ui.widgets.hand_grid import EMPTY, Cell, GridPicture, chart_cell
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import CardRow
from game.wording import signed_figure

# Set, so that the buttons stay under the pointer from one decision to the next.
_WORDS_SIZE, _GRID_SIDE = (660, 500), 416
_UP_CARDS_WIDTH = 300


class CoachTalk(Scene):
    """It opens at the costliest mistake, unless `at` is the key of another verdict.

    `think` may give its verdicts more than once, each time sharper.
    """

    overlay = True

    def __init__(
        self,
        app: App,
        think: Answers[Mapping[int, Verdict]],
        names: Mapping[Seat, str],
        at: int | None = None,
    ) -> None:
        super().__init__(app)
        self.act: Callable[[moves.PlayerAction], object] | None = (
            None  # given while the decision is open
        )
        self._cards: list[Explanation] = []
        self._at, self._place = at, 0
        self._thought: Answerer[dict[int, Explanation]] = Answerer()
        self._thought.ask(
            lambda progress: (
                {key: Explanation.of(verdict, names) for key, verdict in verdicts.items()}
                for verdicts in think(progress)
            )
        )

    @classmethod
    def sample(cls, app: App) -> Scene:
        return _review_of(app, sample_hand())

    @property
    def verdicts(self) -> list[Verdict]:
        return [card.verdict for card in self._cards]

    def update(self, seconds: float) -> bool:
        before = self._thought.shown
        changed = self._thought.update(seconds)
        if isinstance(shown := self._thought.shown, BadInput):
            raise shown
        if shown and shown is not before:
            self._take(shown)
        return changed

    def on_close(self) -> None:
        self._thought.close()

    def _take(self, keyed: Mapping[int, Explanation]) -> None:
        self._cards = list(keyed.values())
        costs = (verdict.cost * verdict.is_flagged for verdict in self.verdicts)
        claims = [(key == self._at, cost) for key, cost in zip(keyed, costs, strict=True)]
        self._turn_to(claims.index(max(claims)))

    @property
    def _verdict(self) -> Verdict | None:
        return self._cards[self._place].verdict if self._cards else None

    def _turn_to(self, place: int) -> None:
        self._place = max(0, min(place, len(self.verdicts) - 1))

    def view(self) -> Node:
        verdict, count, parts = self._verdict, len(self.verdicts), ["The coach"]
        if verdict:
            parts.append(verdict.view.setup.variant.streets[verdict.view.street].name)
        if count > 1:
            parts.append(f"Decision {self._place + 1} of {count}")
        if verdict and self._thought.is_busy:
            parts.append("Looking closer…")
        said = verdict_card(self._cards[self._place]) if verdict else self._nothing_yet()
        title = Caption("  ·  ".join(parts))
        panel = Panel(title, said, self._buttons(), border=theme.BRASS, pad=Gap.XL)
        return Stack(Anchor(panel), pad=Gap.L)

    def _nothing_yet(self) -> Node:
        is_working, (width, height) = self._thought.is_busy, _WORDS_SIZE
        words = "Thinking it over…" if is_working else "You made no decision in that hand."
        return Anchor(Text(words, TextSize.HEADING, theme.MUTED), width=width, height=height)

    def _buttons(self) -> Node:
        count, verdict = len(self.verdicts), self._verdict

        def turner(label: str, action: Action, to: int) -> Child:
            turn = partial(self._turn_to, to)
            return count > 1 and Button(label, turn, action=action, enabled=0 <= to < count)

        advice = strategy = None
        if verdict and can_walk(verdict.view.setup.variant):
            facts = verdict.analysis.decision.facts
            look = partial(self.app.open, Route.STRATEGY_AT, verdict.view, facts)
            strategy = Button("Strategy", look, action=Action.STRATEGY)
        if self.act and verdict and (best := verdict.best):
            follow = partial(self._follow, self.act, best)
            advice = Button(play_name(verdict.view, best), follow, action=PLAY_KEYS[type(best)])
        return Row(
            turner("Earlier", Action.EARLIER_VERDICT, self._place - 1),
            turner("Later", Action.LATER_VERDICT, self._place + 1),
            Spacer(),
            strategy,
            advice,
            Button("Go on", self.back, default=True),
        )

    def _follow(
        self, act: Callable[[moves.PlayerAction], object], advised: moves.PlayerAction
    ) -> None:
        self.back()
        act(advised)

    def shortcuts(self) -> Shortcuts:
        """At either end an arrow does nothing, where it would otherwise take the focus."""
        turning = {
            Action.EARLIER_VERDICT: partial(self._turn_to, self._place - 1),
            Action.LATER_VERDICT: partial(self._turn_to, self._place + 1),
        }
        return {Action.CLOSE_COACH: self.back, **(turning if len(self.verdicts) > 1 else {})}

    def report(self) -> dict[str, object]:
        verdict = self._verdict
        return {"thinking": self._thought.is_busy, "grade": verdict and verdict.grade}


def talk_over(app: App, hand: int, decision: int | None = None) -> None:
    """Open the review of a stored hand."""
    app.push(_review_of(app, PastHand.load(app.database, hand), decision))


def _review_of(app: App, past: PastHand, decision: int | None = None) -> CoachTalk:
    def think(progress: Progress) -> Iterator[Mapping[int, Verdict]]:
        yield review(past.record, progress, past.tendencies)

    return CoachTalk(app, think, past.record.names, decision)


def talk_about(app: App, session: Session, taken: moves.PlayerAction | None = None) -> CoachTalk:
    """Open the coach's view of the decision that is due, or of this answer to it."""
    app.push(
        talk := CoachTalk(
            app, partial(_verdicts, session.decision_point, taken), session.room.names
        )
    )
    talk.act = None if taken else session.act
    return talk


def _verdicts(
    decision: DecisionPoint, taken: moves.PlayerAction | None, progress: Progress
) -> Iterator[Mapping[int, Verdict]]:
    if taken:
        yield {0: judge(decision, taken, progress)}
    else:
        yield from ({0: Verdict(analysis=each)} for each in sharpening(decision, progress))


def verdict_card(said: Explanation) -> Node:
    """The play, its cost, the reason, the price, and the range on the grid."""
    verdict, (width, height) = said.verdict, _WORDS_SIZE
    view, gauge = verdict.view, said.gauge
    cards = (CardRow(each, height=84) for each in (view.cards, view.board) if each)
    tag = Plate(
        Caption(verdict.source), fill=None, border=theme.BRASS, radius=Gap.M, pad=(Gap.M, 2)
    )
    colour = theme.GOOD if verdict.grade is Grade.SOUND else theme.BRASS
    words = Column(
        Row(*cards, gap=Gap.XL),
        Heading(said.headline, TextSize.TITLE, theme.BAD if verdict.is_flagged else colour),
        Label(said.detail),
        Paragraph(f"{said.reason} {said.plan}".strip(), height=0, grow=1),
        OddsBar(gauge) if gauge else None,
        _worths(verdict),
        Row(tag, Text(said.grounds, TextSize.SMALL, theme.MUTED, width=0, grow=1)),
        gap=Gap.S,
        width=width,
        height=height,
    )
    picture = _picture(said.picture, view.down_cards) if said.picture else None
    return Row(words, picture, gap=Gap.XL, wrap=True)


def _worths(verdict: Verdict) -> Node:
    analysis, view = verdict.analysis, verdict.view
    edges: dict[moves.PlayerAction | None, Colour] = {
        verdict.taken: theme.BAD if verdict.is_flagged else theme.MUTED,
        verdict.best: theme.GOOD,
    }
    cells = [
        Plate(
            Text(play_name(view, each.action), TextSize.CAPTION, theme.MUTED, align="centre"),
            Label(
                f"{signed_figure(each.ev / view.setup.big_blind, 1)}  ·  {each.frequency:.0%}",
                TextSize.SMALL,
                align="centre",
            ),
            border=edges.get(each.action),
            pad=Gap.XS,
            gap=0,
            width=0,
        )
        for each in analysis.actions
    ]
    title = Caption("Each play’s worth in big blinds, and how often to make it", theme.MUTED)
    return Column(title, Grid(*cells, across=max(4, len(cells)), gap=Gap.S), gap=Gap.XS)


def _picture(picture: Picture, own: Cards) -> Node:
    if isinstance(picture, UpCards):
        rows = (
            Row(Text(name, width=0, grow=1), CardRow(cards, height=56))
            for name, cards in picture.showing
        )
        return Anchor(
            Column(Caption("Showing"), *rows, gap=Gap.S, width=_UP_CARDS_WIDTH), y="start"
        )
    if isinstance(picture, Chart):
        title = "What to play from your seat"
        grid = GridPicture(partial(chart_cell, picture), [starting_hand_of(own)], height=_GRID_SIDE)
        words = "Brass raises and green calls. Your hand is framed."
    else:
        title = f"What {picture.name} may hold"
        grid = GridPicture(_lit_cells(picture.held).__getitem__, height=_GRID_SIDE)
        words = "The brighter a square, the better it fits the betting."
    note = Paragraph(f"{words}\nAKs is ace-king of one suit, and AKo of two.", TextSize.CAPTION)
    return Anchor(Column(Caption(title), grid, note, gap=Gap.S, width=_GRID_SIDE), y="start")


def _lit_cells(held: Range) -> dict[StartingHand, Cell]:
    shares = {hand: held.share_of(hand) for hand in STARTING_HANDS}
    most = max(shares.values())
    return {hand: Cell(theme.mix(EMPTY, theme.BRASS, each / most)) for hand, each in shares.items()}

"""Chances to win. They are worked out from the table's state, so from nothing that is hidden."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from game.jobs import Progress
from game.rules.setup import Seat
from game.rules.variants import Street
from game.strategy.decision_point import DecisionPoint
from game.study.seen_cards import SeenCards
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Node, Row, Stack
from game.ui.pending import Pending
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import TableState
from game.ui.table.words import percent
from game.ui.widgets.labels import Caption, Heading, Paragraph
from game.ui.widgets.panels import Meter, Plate
from game.wording import counted

QUICK_TRIALS = 200_000  # before there is a board, counting every deal could outlast the street


class AllInChances:
    def __init__(self) -> None:
        self.at_every_street = False  # for a watcher who sees all cards; unknown ones are random
        self._asked: SeenCards | None = None
        self._seats: list[Seat] = []  # of the hands asked about
        self._shares: Pending[list[float]] = Pending(self._take)
        self._known: Mapping[Seat, float] = {}

    def of(self, state: TableState) -> Mapping[Seat, float]:
        """Each hand's share of the pot. In play, old figures stand until new ones come."""
        streets = state.variant.streets[: None if self.at_every_street else -1]
        if not self._are_wanted(state):
            self._shares.cancel()
            self._asked, self._known = None, {}
        elif _between_deals(state, streets):
            self._ask(state)
        self._shares.update()
        return self._known

    def _ask(self, state: TableState) -> None:
        seats = list(state.live)
        seen = state.seen_cards(seats, with_mucked=self.at_every_street)
        if (seen, seats) != (self._asked, self._seats):
            self._asked, self._seats = seen, seats
            if self.at_every_street:  # a replay can jump, and then the old figures are wrong
                self._known = {}
            self._shares.start(partial(seen.shares, trials=None if seen.board else QUICK_TRIALS))

    def _take(self, shares: list[float]) -> None:
        self._known = dict(zip(self._seats, shares, strict=False))

    def _are_wanted(self, state: TableState) -> bool:
        live = state.live.values()
        if self.at_every_street:
            is_open = len(live) > 1 and not (state.ranked or state.awards)
            return is_open and any(seat.is_readable for seat in live)
        return state.is_running_out and all(seat.shown for seat in live)


def _between_deals(state: TableState, streets: Sequence[Street]) -> bool:
    """Every hand has all the cards of one of these streets."""
    held = {len(seat.cards) + len(state.board) for seat in state.live.values()}
    dealt = accumulate(street.down + street.up + street.board for street in streets)
    return len(held) == 1 and held <= set(dealt)


class _Chance(NamedTuple):
    share: float | None  # None if the hands cannot all be dealt out
    players: int
    assumption: str


class WinChance:
    def __init__(self) -> None:
        self._subject: tuple[int, Seat] | None = None  # the hand's number, and the viewer
        self._asked: object = None
        self._is_split = False
        self._working: Pending[_Chance] = Pending(partial(setattr, self, "_answer"))
        self._answer: _Chance | None = None

    def update(
        self,
        scenery: Scenery,
        simulations: int | None,
        seen_from: Callable[[Seat], DecisionPoint | None] | None = None,
    ) -> bool:
        """None switches it off. `seen_from` makes it heed the betting. True if it has changed."""
        before, state = (self._asked, self._answer), scenery.state
        subject = _subject(scenery) if simulations else None
        if subject != self._subject:
            self._working.cancel()
            self._subject, self._asked, self._answer = subject, None, None
        if subject and simulations and state.to_act is not None:
            viewer, self._is_split = subject[1], len(state.variant.rankings) > 1
            seen = state.seen_cards([viewer, *(seat for seat in state.live if seat != viewer)])
            if seen_from is None or seen.are_all_known:
                self._ask((seen, simulations), partial(_against_random_cards, seen, simulations))
            elif self._asked != state.step and (known := seen_from(viewer)):
                self._ask(state.step, partial(_against_ranges, known))
        self._working.update()
        return before != (self._asked, self._answer)

    def shows(self, scenery: Scenery) -> bool:
        """It goes with the viewer's cards, in the very frame that they are hidden."""
        return self._asked is not None and self._subject == _subject(scenery)

    def view(self, *, small: bool = False) -> Node:
        share, figure, colour, answer = 0.0, "", theme.BRASS, self._answer
        words = "Too many hands to deal out" if answer else "Working it out…"
        if answer and answer.share is not None:
            share, figure, words = answer.share, percent(answer.share), answer.assumption
            colour = theme.GOOD if share * answer.players >= 1 else theme.BRASS
        size = TextSize.SMALL if small else TextSize.HEADING
        head = Row(
            Caption("Pot share" if self._is_split else "Win chance", grow=1),
            Heading(figure, size, colour),
            gap=Gap.XS,
        )
        note = Paragraph(words, TextSize.CAPTION if small else TextSize.SMALL)
        gauge = Column(head, Meter(share, colour, height=6 if small else 12), note, gap=2)
        if small:
            return Plate(
                gauge, fill=theme.PANEL, border=theme.DULL_BRASS, pad=(Gap.S, 2), width=172
            )
        return Stack(gauge, pad=(Gap.S, 0))

    def _ask(self, question: object, work: Callable[[Progress], _Chance]) -> None:
        if question != self._asked:
            self._asked = question
            self._working.start(work)


def _against_random_cards(seen: SeenCards, simulations: int, progress: Progress) -> _Chance:
    shares = seen.shares(progress, trials=simulations)
    return _Chance(shares[0] if shares else None, len(seen.hands), seen.assumption)


def _against_ranges(known: DecisionPoint, _progress: Progress) -> _Chance:
    from game.strategy.estimate import equity_against_ranges  # slow to import

    others = len(known.view.opponents)
    words = f"against {counted(others, 'range')} read from the betting"
    return _Chance(equity_against_ranges(known.view, known.tendencies), others + 1, words)


def _subject(scenery: Scenery) -> tuple[int, Seat] | None:
    """Someone is looking at their own cards, in a hand that has betting to come."""
    state, viewer = scenery.state, scenery.viewer
    if viewer is None or viewer not in state.live or state.betting_over:
        return None
    is_contested = len(state.live) > 1
    return (state.number, viewer) if is_contested and state.live[viewer].is_readable else None

"""The all-in: the room dims, the hands come forward, and the cards are run out one by one.

The stage shows the same scenery as the table behind it, so it can know nothing sooner. The last
card is peeled before its event is let through, so nothing else moves until it has turned.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.cards.card import UNKNOWN
from game.jobs import Progress
from game.room.venues import Venue
from game.rules import events as ev
from game.rules.setup import Seat
from game.ui.audio import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.pending import Pending
from game.ui.table.layout import FeltPoint
from game.ui.table.moments.odds import Race, RaceOdds, odds_of
from game.ui.table.moments.peel import GROWTH, Peel
from game.ui.table.moments.signs import StageSet
from game.ui.table.moments.stage_layout import stage_layout
from game.ui.table.moments.stage_sprites import Tableau, cards_of, lifted, stage_sprites
from game.ui.table.sprites.animator import Animator, pictures_of
from game.ui.table.sprites.looks import CardLook
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.sprites.sprite import Arrangement
from game.ui.table.state import TableEvent, TableState
from game.ui.table.timeline import INSTANT, Pace

_WORTH_A_STAGE = 0.25  # of a person's chips, when it is an opponent who is all in
# In holds, which are a second at Normal.
_OPENING, _ONE_CARD, _STREET, _WITH_OUTS, _PEELING, _VERDICT = 0.7, 0.1, 0.5, 1.1, 2.0, 1.2
_FORMALITY = 0.8  # the peel, when no card can change the result


def contenders(state: TableState, home: Seat) -> tuple[Seat, ...]:
    """Who goes on stage after the state's latest event, a person first. Mostly nobody does."""
    if not (isinstance(state.latest, ev.BetsCollected) and state.is_running_out and state.setup):
        return ()
    began_with = {player.seat: player.stack for player in state.setup.players}
    people = [seat for seat in state.humans if seat in state.live]
    at_stake = (1 - state.seats[seat].stack / max(1, began_with[seat]) for seat in people)
    if not people or (max(at_stake) < _WORTH_A_STAGE and len(state.seats) > 2):
        return ()
    return tuple(sorted(state.live, key=lambda seat: (seat not in people, seat != home)))


class AllInStage:
    def __init__(self, scenery: Scenery, canvas: Canvas, venue: Venue, felt: str) -> None:
        """The scenery's latest event has ended the betting."""
        state = scenery.state
        assert isinstance(state.latest, ev.BetsCollected)
        seats = contenders(state, scenery.layout.home)
        layout = stage_layout(state.variant, len(seats), canvas.area.size)
        self._tableau = Tableau(
            scenery=scenery,
            layout=layout,
            stage_set=StageSet(venue, felt, layout.horizon),
            seats=seats,
            pots=state.latest.pots,
            odds=RaceOdds(),
            brought=frozenset(cards_of(state)),
        )
        self.peel: Peel | None = None
        self.is_closed = False
        self._window = canvas.area.size
        self._animator = Animator()
        self._race: Race | None = None
        self._odds: Pending[RaceOdds] = Pending(self._take_odds)
        self._now = self._opened_at = self._changed_at = 0.0
        self._pace, self._travels = INSTANT, True

    def pictures(
        self, coming: Iterable[TableState], canvas: Canvas, progress: Progress
    ) -> Iterator[pygame.Surface]:
        """Draw all that these states will show, and work out their odds. For a worker."""
        step = self._tableau
        for state in (step.state, *coming):
            if peel := self._peel_for(step.state, state):
                yield from peel[1].pictures(canvas)
                yield from self._pictures_of(replace(step, is_peeling=True), canvas)
            step = replace(step, scenery=replace(step.scenery, state=state))
            yield from self._pictures_of(step, canvas)  # a card lands before its odds are known
            if race := Race.of(state, step.seats, step.pots):
                step = replace(step, odds=odds_of(race, progress))
                yield from self._pictures_of(step, canvas)

    def _pictures_of(self, tableau: Tableau, canvas: Canvas) -> Iterator[pygame.Surface]:
        return pictures_of(self._arrangement(tableau), canvas)

    def open(self, now: float, pace: Pace, travels: bool) -> None:
        self._now = self._opened_at = self._changed_at = now
        self._pace, self._travels = pace, travels
        self._arrange()

    def show(self, scenery: Scenery) -> None:
        before = self._tableau.scenery
        self._tableau = replace(self._tableau, scenery=scenery)
        if cards_of(scenery.state) != cards_of(before.state):
            self._changed_at = self._now
        race = Race.of(scenery.state, self._tableau.seats, self._tableau.pots)
        if race and race != self._race:
            self._race = race
            self._odds.start(partial(odds_of, race))
            if race.is_run:  # nothing is left to count, and the verdict must not lag
                self._odds.cancel()
                self._tableau = replace(self._tableau, odds=odds_of(race, Progress()))
        if (scenery.state, scenery.dealt) != (before.state, before.dealt):
            self._arrange()

    def update(self, now: float, pace: Pace, canvas: Canvas) -> None:
        if self.peel and pace.hold:
            holds = _FORMALITY if self._tableau.odds.is_settled else _PEELING
            self.peel.advance((now - self._now) / (holds * pace.hold))
        self._now, self._pace = now, pace
        self._odds.update()
        if canvas.area.size != self._window and not self.is_closed:
            self._fit(canvas.area.size)

    def lets_through(self, event: TableEvent) -> bool:
        """Whether it may happen now. If it would turn the last card, that is peeled first."""
        tableau = self._tableau
        after = (tableau.scenery.dealt or tableau.state).then(event)
        if self.peel:
            return self.peel.is_done and self._lay_down(after)
        if tableau.scenery.dealt and not self._is_one_deal(after):
            return False  # a card is still turning
        if self._now < self._changed_at + self._pace.hold * self._stay_before(after):
            return False
        if peel := self._peel_for(tableau.state, after):
            key, self.peel = peel
            self._tableau = replace(tableau, last_card=key, is_peeling=True)
            self._arrange()
            return False
        return True

    def close(self) -> None:
        self._odds.cancel()
        self.is_closed, self.peel, self._changed_at = True, None, self._now
        self._animator.arrange({}, self._now, 2.5 * self._pace.travel, self._travels)

    def forget_images(self) -> None:
        self._animator.forget_images()

    @property
    def is_gone(self) -> bool:
        return self.is_closed and self._now >= self._changed_at + self._pace.travel

    @property
    def is_moving(self) -> bool:
        return bool(self.peel) or self.is_closed or self._animator.is_moving(self._now - 0.05)

    @property
    def hides_the_table(self) -> bool:
        return not self.is_closed and self._now >= self._opened_at + self._pace.travel

    @property
    def sounds(self) -> Iterator[Sound]:
        """Of the way that it stands. Each is played as it first appears here."""
        yield Sound.ALL_IN
        if self.peel:
            yield Sound.HEARTBEAT
        if self.peel and self.peel.turned > 0.13:
            yield Sound.PEEL
        if self._tableau.odds.is_final:
            yield Sound.STAMP

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self._animator.stamps(canvas, self._now))
        canvas.texts += self._animator.words
        if self.peel:
            self.peel.draw(canvas, bends=self._travels)

    def _stay_before(self, after: TableState) -> float:
        """In holds, since the latest card was seen."""
        tableau = self._tableau
        if tableau.odds.is_final:
            return _VERDICT
        if self._changed_at == self._opened_at:
            return _OPENING
        if isinstance(after.latest, ev.StreetStarted):
            return _WITH_OUTS if tableau.odds.outs else _STREET
        return _ONE_CARD

    def _is_one_deal(self, after: TableState) -> bool:
        """At stud a round of cards goes out together, but for the one that is peeled."""
        dealt = self._tableau.scenery.dealt
        assert dealt
        is_round = isinstance(after.latest, ev.CardsDealt) and isinstance(
            dealt.latest, ev.CardsDealt
        )
        return is_round and not self._peel_for(dealt, after)

    def _peel_for(self, before: TableState, after: TableState) -> tuple[Hashable, Peel] | None:
        """If the step turns up one card, and that is the last."""
        seen, coming = cards_of(before), cards_of(after)
        new = [key for key, card in coming.items() if card != seen.get(key, UNKNOWN)]
        variant = after.variant
        held = {len(seat.known_cards) + len(after.board) for seat in after.live.values()}
        if len(new) != 1 or held != {variant.hand_size + variant.board_size}:
            return None
        sprite = self._tableau.card_place(after, new[0])
        assert isinstance(sprite.look, CardLook)
        return new[0], Peel(coming[new[0]], lifted(sprite), GROWTH * sprite.look.width)

    def _lay_down(self, after: TableState) -> bool:
        scenery = replace(self._tableau.scenery, dealt=after)
        self._tableau, self.peel = replace(self._tableau, scenery=scenery, is_peeling=False), None
        self._arrange(at_once=not self._travels)
        return True

    def _take_odds(self, odds: RaceOdds) -> None:
        self._tableau = replace(self._tableau, odds=odds)
        self._arrange()

    def _fit(self, window: tuple[float, float]) -> None:
        tableau, self._window = self._tableau, window
        layout = stage_layout(tableau.state.variant, len(tableau.seats), window)
        stage_set = replace(tableau.stage_set, horizon=layout.horizon)
        self._tableau = replace(tableau, layout=layout, stage_set=stage_set)
        if self.peel:  # it begins again, in its new place
            self._tableau, self.peel = (
                replace(self._tableau, is_peeling=False, last_card=None),
                None,
            )
        self._arrange(at_once=True)

    def _arrange(self, *, at_once: bool = False) -> None:
        sprites, seconds = self._arrangement(self._tableau), 0 if at_once else self._pace.travel
        self._animator.arrange(sprites, self._now, seconds, self._travels)

    def _arrangement(self, tableau: Tableau) -> Arrangement:
        return dict(stage_sprites(tableau, FeltPoint(self._window[0] / 2, self._window[1] / 2)))

"""The kinds of spot that cost you most, each with its name and its drill."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.variants import HOLDEM, VARIANTS
from game.storage.mistakes import SpotCost
from game.strategy.position import Position
from game.study.coach.situations import SHORT_STACK, Situation
from game.study.coach.wording import when
from game.study.spots.topics import SPOT_SETS, SpotTopic, Story

MOST_LEAKS = 5

_TITLES = {
    Situation.SHORT_STACKED: f"With {SHORT_STACK} big blinds or fewer",
    Situation.FIRST_IN: "First in {when}",
    Situation.AFTER_LIMPERS: "After limpers",
    Situation.BLIND_DEFENCE: "Defending your blinds",
    Situation.FACING_A_RAISE: "Facing a raise {when}",
    Situation.FACING_A_THREE_BET: "Facing a 3-bet or more",
    Situation.WITH_THE_LEAD: "As the raiser {when}",
    Situation.WITHOUT_THE_LEAD: "As the caller {when}",
    Situation.FACING_A_BET: "Facing a bet {when}",
    Situation.RAISED: "Facing a raise {when}",
}
_FIRST_ROUND_TOPICS = {
    Situation.SHORT_STACKED: SPOT_SETS["push-fold"].topics,
    Situation.FIRST_IN: SPOT_SETS["opens"].topics,
    Situation.BLIND_DEFENCE: SPOT_SETS["blinds"].topics,
    Situation.FACING_A_RAISE: (
        SpotTopic(Story.FACING_A_RAISE, seats=(Position.HJ, Position.CO, Position.BTN)),
    ),
    Situation.FACING_A_THREE_BET: SPOT_SETS["3-bets"].topics,
}
_LATER_STORIES = {
    Situation.WITH_THE_LEAD: Story.AS_THE_RAISER,
    Situation.WITHOUT_THE_LEAD: Story.AS_THE_CALLER,
    Situation.FACING_A_BET: Story.FACING_A_BET,
    Situation.RAISED: Story.BET_RAISED,
}


@dataclass(frozen=True, slots=True)
class SpotLeak:
    spot: SpotCost

    @property
    def title(self) -> str:
        variant = VARIANTS[self.spot.game]
        title = _TITLES[self._situation].format(when=when(variant.streets[self.spot.street]))
        return title if variant == HOLDEM else f"{variant.name}: {title[0].lower()}{title[1:]}"

    @property
    def topics(self) -> tuple[SpotTopic, ...]:
        """For new hands in this spot. The spot trainer deals only Hold'em, and no limped pots."""
        if self.spot.game != HOLDEM.key:
            return ()
        if story := _LATER_STORIES.get(self._situation):
            return (SpotTopic(story, self.spot.street),)
        return _FIRST_ROUND_TOPICS.get(self._situation, ())

    @property
    def _situation(self) -> Situation:
        return Situation(self.spot.situation)


def costliest_leaks(spots: Sequence[SpotCost]) -> list[SpotLeak]:
    return [*map(SpotLeak, spots[:MOST_LEAKS])]

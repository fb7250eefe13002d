"""What is typed on the strategy screen: a table to start from, or a spot of the user's own."""

from contextlib import suppress
from dataclasses import dataclass
from math import isfinite

from game.cards.range_reader import parse_range
from game.cards.range_writer import range_text
from game.engine.solver.betting_tree import BetSizes
from game.engine.solver.subgame import combo_weights
from game.files import BadInput
from game.formats.record import HandRecord
from game.rules.setup import Betting, Stakes
from game.strategy.position import positions
from game.study.advisor.typed import amount_text
from game.study.explorer.own_spot import OwnSpot
from game.study.solved_street import pot_shares
from game.study.spots.lines import STAKES, new_line
from game.study.spots.range_strategy import RangeStrategy, plain_range

LEAST_STACK, MOST_BLINDS = 2, 10_000


def blinds_in(text: str, name: str, least: float) -> float:
    """An amount in big blinds, with a decimal point or comma."""
    try:
        blinds = float(text.lower().removesuffix("bb").replace(",", "."))
    except ValueError:
        blinds = -1
    if not (isfinite(blinds) and least <= blinds <= MOST_BLINDS):
        raise BadInput(f"{name} must be from {least:g} to {MOST_BLINDS:,} big blinds")
    return blinds


@dataclass(slots=True)
class TableForm:
    seats: int = 6
    stacks: str = "100"  # one for all, or one each in the order of speaking
    prizes: tuple[float, ...] = ()

    def step_stacks(self, blinds: float, seat: int | None) -> None:
        """Add to one seat's stack, by its place in the order of speaking, or with None to all."""
        stacks = [
            min(max(LEAST_STACK, stack + blinds * (seat in (None, place))), MOST_BLINDS)
            for place, stack in enumerate(self._typed_stacks())
        ]
        self._write(stacks)

    def set_seats(self, seats: int) -> None:
        """Each position keeps its stack, and a new one has the first's."""
        with suppress(BadInput):
            stacks = self._typed_stacks()
            by_position = dict(zip(positions(self.seats), stacks, strict=True))
            self._write([by_position.get(position, stacks[0]) for position in positions(seats)])
        self.seats = seats

    def _write(self, stacks: list[float]) -> None:
        self.stacks = " ".join(map(amount_text, stacks if len(set(stacks)) > 1 else stacks[:1]))

    def _typed_stacks(self) -> list[float]:
        typed = self.stacks.replace(", ", " ").split()
        stacks = [blinds_in(each, "a stack", LEAST_STACK) for each in typed]
        if len(stacks) not in (1, self.seats):
            raise BadInput(f"give one stack for all, or {self.seats} with spaces between")
        return stacks * (self.seats // len(stacks))

    def line(self) -> HandRecord:
        stacks = self._typed_stacks()
        from_the_dealer = stacks[::-1] if self.seats == 2 else stacks[-2:] + stacks[:-2]
        return new_line(from_the_dealer, self.prizes[: self.seats])


@dataclass(slots=True)
class OwnSpotForm:
    """Amounts are in big blinds."""

    names: tuple[str, str] = ("First", "Second")
    first: str = "40%"
    second: str = "25%"
    street: int = 1
    pot: str = "5.5"
    stack: str = "97.5"
    bets: str = "33% 75%"
    raises: str = "60%"
    every_runout: bool = False
    stakes: Stakes = STAKES

    @classmethod
    def as_at(cls, line: HandRecord, strategy: RangeStrategy | None) -> "OwnSpotForm":
        """As the street began, if it is one between two players after the flop."""
        if not (strategy and strategy.view.street and len(strategy.view.opponents) == 1):
            return cls()
        view = strategy.view
        first, second = live = [player for player in view.players if not player.folded]
        texts = [
            range_text(plain_range(held / held.max(), view))
            for held in (strategy.street_ranges[player.seat] for player in live)
        ]
        stakes, unit = view.setup.stakes, view.setup.big_blind
        return cls(
            names=(line.names[first.seat], line.names[second.seat]),
            first=texts[0],
            second=texts[1],
            street=view.street,
            pot=amount_text((view.pot - first.bet - second.bet) / unit),
            stack=amount_text(min(player.stack + player.bet for player in live) / unit),
            stakes=STAKES if stakes.betting is Betting.NO_LIMIT else stakes,
        )

    def spot(self) -> OwnSpot:
        unit, ranges = self.stakes.small_bet, []
        for name, text in zip(self.names, (self.first, self.second), strict=True):
            try:
                ranges.append(combo_weights(parse_range(text)))
            except BadInput as fault:
                raise BadInput(f"{name}’s range: {fault}") from fault
        return OwnSpot(
            names=self.names,
            ranges=(ranges[0], ranges[1]),
            street=self.street,
            pot=round(unit * blinds_in(self.pot, "the pot", 2)),
            stack=round(unit * blinds_in(self.stack, "the stack", 1)),
            stakes=self.stakes,
            sizes=BetSizes(pot_shares(self.bets, "bets"), pot_shares(self.raises, "raises")),
            every_runout=self.every_runout,
        )

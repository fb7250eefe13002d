"""What a starting hand makes of a flop, in place of solving the play after it.

Against one opponent, a hand takes its equity in the pot, and an edge on top: for position, for
having raised last, for its shape, and for being well ahead. The edge counts in full with deep
stacks, and not at all when all in. One player's edge is the other's loss.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf

import numpy as np
import tomli_w
from msgspec import Struct, structs

from game.cards.card import ACE, FIVE, JACK, rank_of
from game.cards.starting import COMBOS_OF, MOST_OPPONENTS, STARTING_HANDS, ranked_hands
from game.engine.cardsets import Floats
from game.engine.preflop.arrays import NOBODY, HandMatrices
from game.engine.preflop.solver import hand_matrices
from game.files import KB, checked, read_toml, write_text
from game.paths import CONFIG
from game.rules.setup import Betting

FOLDER = CONFIG / "preflop"
MODEL_FILE = FOLDER / "model.toml"
EQUITIES_FILE = FOLDER / "equities.npy"
MODEL_VERSION = 1
# A rule of thumb, as only two-player flops can be solved: a crowd pays off a small pair's sets.
SET_MINING = 0.97  # its crowding, against three or more
_STRAIGHTS = [{ACE, *range(FIVE + 1)}, *(set(range(low, low + 5)) for low in range(JACK))]
_HEADING = "# Made by tools.fit_to_flops and tools.fit_to_experts; see docs/solver.md.\n"


class FlopModel(Struct, frozen=True, kw_only=True):
    """Shares of the pot. `tools.fit_to_flops` and then `tools.fit_to_experts` fit them."""

    position: float
    initiative: float
    suited: float
    pair: float
    high_pair: float  # aces have all of it, and each lower pair 0.6 of the one above
    connected: float  # a quarter of it for each straight that uses both cards
    big_lead: float  # times the cube of the equity's lead over the opponent's, from -1 to 1
    most_behind: float = inf  # the stack that can come into play, in big blinds
    # A re-raise at limit folds nobody, so any hand would make it if it bought the initiative.
    has_reraise_initiative: bool = True

    def leader(self, raisers: Sequence[int]) -> int:
        """Who has the initiative on the flop, if anyone does."""
        has_one = len(raisers) == 1 or (len(raisers) > 1 and self.has_reraise_initiative)
        return raisers[-1] if has_one else NOBODY

    def weight(self, behind: float, pot: float) -> float:
        """How much of the edge counts."""
        behind = min(behind, self.most_behind)
        return behind / (behind + pot)


@cache
def shipped_model(betting: Betting) -> FlopModel:
    return checked(_sections().get(_section(betting)), FlopModel, MODEL_FILE, _section(betting))


def write_model(betting: Betting, model: FlopModel) -> None:
    sections = _sections() | {_section(betting): structs.asdict(model)}
    write_text(MODEL_FILE, _HEADING + tomli_w.dumps(sections))


def _sections() -> dict[str, object]:
    return read_toml(MODEL_FILE, 8 * KB, MODEL_VERSION)


def _section(betting: Betting) -> str:
    return "fixed_limit" if betting is Betting.FIXED_LIMIT else "big_bet"


@cache
def all_in_equities() -> Floats:
    """As `[my hand, their hand]`, counted exactly by the equity engine."""
    equities: Floats = np.load(EQUITIES_FILE).astype(np.float64)
    return equities


@cache
def crowding() -> Floats:
    """As `[opponents - 1, hand]`: the real odds against it, over the sum of its odds against each.

    So A2o is worse in a crowd than it is heads-up, and 76s better. The opponents' hands are random.
    """
    counts = np.arange(1, MOST_OPPONENTS + 1)
    by_hand = [dict(ranked_hands(count)) for count in counts.tolist()]
    odds = 1 / np.array([[shares[hand] for hand in STARTING_HANDS] for shares in by_hand]) - 1
    factors: Floats = odds / (counts[:, None] * odds[0])
    factors[2:, [STARTING_HANDS.index(2 * rank) for rank in "23456789"]] = SET_MINING
    return factors


def edges(model: FlopModel) -> Floats:
    """The part of the edge that the cards give, as `[my hand, their hand]`."""
    ranks = [{rank_of(card) for card in COMBOS_OF[hand][0]} for hand in STARTING_HANDS]
    shapes = np.array(
        [
            model.pair + model.high_pair * 0.6 ** (ACE - max(held))
            if len(held) == 1
            else model.suited * hand.endswith("s")
            + model.connected * sum(held <= straight for straight in _STRAIGHTS) / 4
            for hand, held in zip(STARTING_HANDS, ranks, strict=True)
        ]
    )
    lead = 2 * all_in_equities() - 1
    by_cards: Floats = shapes[:, None] - shapes + model.big_lead * lead**3
    return by_cards


@lru_cache(maxsize=4)
def matrices_of(model: FlopModel) -> HandMatrices:
    return hand_matrices(all_in_equities(), edges(model), crowding())

"""The ranges that are shown hold the real hands, and estimates leave good players alone."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from statistics import fmean

from game.cards.card import UNKNOWN, Cards
from game.engine.equity.runouts import place_of, without
from game.players.house import HousePlayer
from game.players.temperament import LEVELS, Temperament
from game.room.table_files import load_table
from game.rules.hand import Hand
from game.rules.variants import HOLDEM
from game.strategy.action_values import Precision
from game.strategy.analysis import analyse
from game.strategy.decision_point import DecisionPoint
from game.study.coach.grading import judge
from game.study.coach.recorded import decision_for
from tools.bench import SHARED_DATA
from tools.fit_reader import JUDGED, records_in
from tools.matches.matches import SEED, endless_deals, heading, judged, kept, row

TABLES = ("nolimit", "california")
SHOWDOWNS = 40  # for each level at each table; one between two players takes three solves
SETTLING_IN = 60  # hands, in which the table only gets to know its players
UNLIKELY, MOST_UNLIKELY = 0.1, 0.03


def honesty(_jobs: int) -> Iterator[str]:
    yield "## Ranges at showdowns\n"
    yield "At the last decision before a Hold’em showdown, each opponent's real hand is looked up"
    yield "in the range that the quickest analysis shows, solved or read. Its weight is set against"
    yield "an even spread over all combos, and at most 3% may have under a tenth of that. An even"
    yield "spread would pass too, so the last column must be well above 1. The experts' hands are"
    yield f"those that the reader was not fitted to. Each level plays itself for {SHOWDOWNS}"
    yield f"showdowns at `nolimit` and as many at `california`, after {SETTLING_IN} other hands.\n"
    yield heading("players", "hands shown", "under a tenth", "geometric mean weight")
    yield _row("experts", kept("ranges experts", lambda: weights_in(_experts_showdowns())))
    for level in LEVELS:
        pieces = (kept(f"ranges {level} {t}", partial(_among_level, level, t)) for t in TABLES)
        yield _row(f"level {level}", [weight for piece in pieces for weight in piece])


def estimates(_jobs: int) -> Iterator[str]:
    yield "## Estimates on experts' hands\n"
    yield "Every decision that the coach can only estimate, in the hands that the reader was not"
    yield "fitted to: pots of three or more at six-seat no-limit, and a mixed-game final table of"
    yield "the 2023 World Series. The advice agrees if it is the same of fold, call and raise.\n"
    yield heading("game", "decisions", "advice agrees", "flagged")
    for game, found in kept("estimates", _graded_estimates).items():
        count = found["decisions"]
        yield row(game, count, f"{found['agrees'] / count:.0%}", found["flagged"])


def weights_in(showdowns: Iterable[tuple[DecisionPoint, Hand]]) -> list[float]:
    """Of each real hand in the range shown, as a multiple of an even spread."""
    weights = []
    for decision, hand in showdowns:
        view, ranges = decision.view, analyse(decision, Precision.QUICK).ranges
        for seat, cards in _shown(hand).items():
            if seat != view.seat:
                shown = without(ranges[seat], view.board + view.down_cards)
                combos = math.comb(len(HOLDEM.deck) - len(view.board) - 2, 2)
                weights.append(float(shown[place_of(cards)] / shown.sum() * combos))
    return weights


def house_showdowns(level: int, name: str, seed: int) -> Iterator[tuple[DecisionPoint, Hand]]:
    """Without end: the last decision of each hand that is shown down."""
    player = HousePlayer(Temperament(level))
    for dealer in endless_deals(load_table(name), seed):
        while options := dealer.hand.options:
            decision = dealer.decision_point(options.seat)
            dealer.act(player.decide(decision))
        if dealer.room.hands_played >= SETTLING_IN and len(_shown(dealer.hand)) > 1:
            yield decision, dealer.hand


def _among_level(level: int, table: str) -> list[float]:
    return weights_in(islice(house_showdowns(level, table, SEED), SHOWDOWNS))


def _experts_showdowns() -> Iterator[tuple[DecisionPoint, Hand]]:
    for record in records_in(SHARED_DATA / "phh" / "pluribus.phhs", JUDGED):
        if len(_shown(record.hand)) > 1:
            *_, (view, _) = record.decisions()
            yield decision_for(view), record.hand


def _shown(hand: Hand) -> dict[int, Cards]:
    """The down cards of those who never folded, whether or not they had to turn them over."""
    views = (hand.view(player.seat) for player in hand.setup.players)
    return {view.seat: view.down_cards for view in views if not view.me.folded}


def _row(players: str, weights: list[float]) -> str:
    share = fmean(weight < UNLIKELY for weight in weights)
    mean = math.exp(fmean(math.log(max(weight, 1e-3)) for weight in weights))
    return row(players, len(weights), judged(f"{share:.1%}", share <= MOST_UNLIKELY), f"{mean:.1f}")


def _graded_estimates() -> dict[str, Counter[str]]:
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for file in "pluribus.phhs", "wsop-2023-event-43.phhs":
        for record in records_in(SHARED_DATA / "phh" / file, JUDGED):
            variant = record.setup.variant
            for view, action in record.decisions():
                is_solved = variant == HOLDEM and (not view.street or len(view.opponents) == 1)
                seen = view.down_cards, *(player.up_cards for player in view.players)
                if not is_solved and not any(UNKNOWN in cards for cards in seen):
                    verdict = judge(decision_for(view), action)
                    agrees = type(verdict.analysis.best.action) is type(action)
                    found[variant.name].update(
                        decisions=1, agrees=agrees, flagged=verdict.is_flagged
                    )
    return dict(found)

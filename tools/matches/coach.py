"""The coach passes good play and catches bad play. Either alone would be easy.

The experts' hands are not shipped: they are read from `../shared/data`.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.formats.phh.reading import fields_in, read_hands
from game.formats.phh.replay import Replay, replay
from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.rules.moves import PlayerAction
from game.rules.view import SeatView
from game.study.coach.grading import judge
from game.study.coach.recorded import decision_for, known_decisions
from tools.bench import SHARED_DATA
from tools.matches.blunders import KINDS, fold_the_nut_flush_draw, planted
from tools.matches.matches import SEED, heading, judged, kept, row
from tools.matches.textbook import our_spots, spots_in

BEFORE, HEADS_UP, CROWDED = "before the flop", "after it, two players", "after it, three or more"
MOST_FLAGGED = {BEFORE: 0.02, HEADS_UP: 0.03}
LEAST_CAUGHT = 0.95
PLANTED, PLANTED_ON_THE_FLOP = 20, 5  # of each kind, at each betting; a flop is dear to confirm
LIMIT_HANDS = 600


class Graded(NamedTuple):
    is_flagged: bool
    cost: float


def textbook(_jobs: int) -> Iterator[str]:
    yield "## Textbook spots\n"
    yield "Model-labelled spots. One is right if the hint is among its good plays, every bad play"
    yield "that it lists is flagged, and no fair one is. Ours are in `tools/matches/textbook.toml`."
    yield "Both sets were in view while the margins were set.\n"
    yield heading("spots", "right", "wrong")
    for name, spots in {
        "outside": spots_in(SHARED_DATA / "advice-spots.json"),
        "ours": our_spots(),
    }.items():
        wrong = [f"{spot.name}: {fault}" for spot in spots for fault in islice(spot.faults(), 1)]
        right = judged(f"{len(spots) - len(wrong)} of {len(spots)}", not wrong)
        yield row(name, right, "; ".join(wrong))


def experts(_jobs: int) -> Iterator[str]:
    hands = experts_hands(held_out=True)
    yield "## The coach on experts' hands\n"
    yield f"Every decision in {len(hands)} six-seat no-limit hands of professionals and the program"
    yield "Pluribus, as `review` grades it. These are the file's odd-numbered hands; the margins"
    yield "were set on the even ones. The last column is the flagged cost, for one player.\n"
    yield heading("decisions", "count", "flagged", "target", "bb/100")
    by_part: dict[str, list[Graded]] = defaultdict(list)
    for played in hands:
        for _, view, action in known_decisions(played):
            part = BEFORE if not view.street else CROWDED if len(view.opponents) > 1 else HEADS_UP
            by_part[part].append(_graded(view, action))
    seats = sum(len(played.names) for played in hands)
    for part in BEFORE, HEADS_UP, CROWDED:
        grades, most = by_part[part], MOST_FLAGGED.get(part)
        share = fmean(each.is_flagged for each in grades)
        cost = 100 * sum(each.cost for each in grades if each.is_flagged) / seats
        flagged, target = (
            judged(f"{share:.1%}", share <= (most or 1)),
            most and f"at most {most:.0%}",
        )
        yield row(part, f"{len(grades):,}", flagged, target or "", f"{cost:.1f}")


def blunders(_jobs: int) -> Iterator[str]:
    yield "## Planted blunders\n"
    yield "The betting is real, and the player is given cards that make the play a blunder; the"
    yield "cards need not fit the betting so far. No-limit uses the experts' odd-numbered hands."
    yield f"Limit uses {LIMIT_HANDS} of level 5 at `california`, half heads-up and half six-seat."
    yield "Pots of three or more count too. Each cell is caught, of planted.\n"
    yield heading("blunder", "no-limit", "limit")
    tables = shuffled_views(experts_hands(held_out=True)), shuffled_views(limit_hands(SEED))
    totals: tuple[list[bool], ...] = [], []
    for name, kind in KINDS.items():
        count, cells = PLANTED_ON_THE_FLOP if kind is fold_the_nut_flush_draw else PLANTED, []
        for views, total in zip(tables, totals, strict=True):
            cases = islice(planted(kind, views, Random(SEED)), count)
            caught = [_graded(view, action).is_flagged for view, action in cases]
            cells.append(f"{sum(caught)} of {len(caught)}" if caught else "")
            total.extend(caught)
        yield row(name, *cells)
    shares = (judged(f"{fmean(t):.1%} of {len(t)}", fmean(t) >= LEAST_CAUGHT) for t in totals)
    yield row(f"all; the target is at least {LEAST_CAUGHT:.0%}", *shares)


def experts_hands(*, held_out: bool) -> list[Replay]:
    texts = read_hands(SHARED_DATA / "phh" / "pluribus.phhs")
    return [replay(text.fields()) for text in texts if text.number % 2 == held_out]


def limit_hands(seed: int) -> list[Replay]:
    table, hands = load_table("california"), LIMIT_HANDS // 2
    matches = (
        Match(table=table, hands=hands, seed=seed, players=("level5",) * seats, keep_phh=True)
        for seats in (2, 6)
    )
    return [replay(fields_in(text)) for match in matches for text in simulate(match).phh]


def shuffled_views(hands: Iterable[Replay]) -> list[SeatView]:
    """Whole hands are shuffled, so that the kinds fall on the same pots and share their solves."""
    by_hand = [[view for view, _ in played.record.decisions()] for played in hands]
    Random(SEED).shuffle(by_hand)
    return [view for views in by_hand for view in views]


def _graded(view: SeatView, action: PlayerAction) -> Graded:
    def work() -> Graded:
        verdict = judge(decision_for(view), action)
        return Graded(verdict.is_flagged, verdict.cost)

    case = view.setup, view.down_cards, view.board, list(view.actions), action
    return kept(hashlib.sha256(repr(case).encode()).hexdigest(), work)

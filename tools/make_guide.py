"""Fill `config/guide/strategy.toml`, the no-limit chapters' figures, from the computed strategy."""

from collections.abc import Sequence

import msgspec
import numpy as np
import tomli_w

from game.cards.card import parse_cards
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.cards.starting import COMBOS_OF, Combo
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import CheckOrCall, DealBoard, Fold, RaiseTo
from game.strategy.action_values import Precision
from game.study.guide import STRATEGY_FILE, GuideStrategy, RangeChart
from game.study.spots.lines import BUBBLE_PRIZES, new_line, then
from game.study.spots.range_strategy import PLACES_OF, RangeStrategy, range_strategy

HEADER = (
    "# Made by `python -m tools.make_guide`, for nolimit.toml. Six seats, unless on the bubble.\n"
)
DEEP, SHORT = [100] * 6, [10] * 6
BUBBLE = [30, 10, 5, 15]  # from the small blind, who covers everybody
DRY_FLOP, WET_FLOP = "Qh8d3c", "7h6h5c"


def strategy_at(line: HandRecord) -> RangeStrategy:
    strategy = range_strategy(line, Precision.CAREFUL, Progress())
    assert strategy
    return strategy


def after(stacks: Sequence[float], moves: str, prizes: Sequence[float] = ()) -> RangeStrategy:
    """Each word is a flop, or `f` to fold, `c` to check or call, `r` to raise, `a` for all in."""
    line = new_line(stacks, prizes)
    for word in moves.split():
        if not (options := line.hand.options):
            line = then(line, DealBoard(parse_cards(word)))
        elif word == "a":
            line = then(line, RaiseTo(options.seat, options.max_raise_to or 0))
        elif word == "r":
            line = then(line, raises_of(strategy_at(line))[0])
        else:
            line = then(line, (Fold if word == "f" else CheckOrCall)(options.seat))
    return strategy_at(line)


def raises_of(strategy: RangeStrategy) -> list[RaiseTo]:
    return [action for action in strategy.actions if isinstance(action, RaiseTo)]


def rows_of(strategy: RangeStrategy, kind: type) -> list[int]:
    return [row for row, action in enumerate(strategy.actions) if isinstance(action, kind)]


def figures_of(strategy: RangeStrategy) -> dict[str, float]:
    """Shares of the range, and for its smallest raise the size and what king-jack wins by it."""
    mix, raising = strategy.mix(), rows_of(strategy, RaiseTo)
    folds = mix[rows_of(strategy, Fold)].sum()
    figures = {
        "folds": folds,
        "plays": 1 - folds,
        "calls": mix[rows_of(strategy, CheckOrCall)].sum(),
        "raises": mix[raising].sum(),
    }
    if raising:
        figures["small"], figures["large"] = mix[raising[0]], mix[raising[1:]].sum()
        figures["size"] = raises_of(strategy)[0].to / strategy.view.setup.big_blind
    if raising and not strategy.view.board:
        figures["king_jack"] = strategy.evs[raising[0], PLACES_OF["KJo"][0]]
    return {name: round(float(figure), 3) for name, figure in figures.items()}


def chart_of(strategy: RangeStrategy) -> RangeChart:
    """In tenths, for each starting hand as a whole."""

    def written(rows: list[int]) -> str:
        weights: dict[Combo, float] = {}
        for hand, places in PLACES_OF.items():
            share = strategy.share_of(hand) * float(np.sum(strategy.mix(places)[rows]))
            if tenths := round(share, 1):
                weights |= dict.fromkeys(COMBOS_OF[hand], tenths)
        return range_text(Range(weights))

    raising, calling, folding = (rows_of(strategy, kind) for kind in (RaiseTo, CheckOrCall, Fold))
    small = raising[:1] if strategy.view.board and not folding else []
    return RangeChart(*map(written, (raising[len(small) :], calling, folding, small)))


def guide_strategy() -> GuideStrategy:
    spots = {
        "utg": after(DEEP, ""),
        "cutoff": after(DEEP, "f f"),
        "button": after(DEEP, "f f f"),
        "big_blind_v_utg": after(DEEP, "r f f f f"),
        "big_blind_v_button": after(DEEP, "f f f r f"),
        "small_blind_v_button": after(DEEP, "f f f r"),
        "button_v_3bet": after(DEEP, "f f f r f r"),
        "dry_flop": after(DEEP, f"f f f r f c {DRY_FLOP} c"),
        "wet_flop": after(DEEP, f"f f f r f c {WET_FLOP} c"),
        "facing_small": after(DEEP, f"f f f r f c {DRY_FLOP} c r"),
        "short_utg": after(SHORT, ""),
        "short_button": after(SHORT, "f f f"),
        "short_call": after(SHORT, "f f f a f"),
        "call_for_chips": after(BUBBLE, "f f a"),
        "call_for_prizes": after(BUBBLE, "f f a", BUBBLE_PRIZES),
        "shove_for_chips": after(BUBBLE, "f f"),
        "shove_for_prizes": after(BUBBLE, "f f", BUBBLE_PRIZES),
    }
    return GuideStrategy(
        {name: figures_of(strategy) for name, strategy in spots.items()},
        {name: chart_of(strategy) for name, strategy in spots.items()},
    )


def main() -> None:
    text = tomli_w.dumps(msgspec.to_builtins(guide_strategy()))
    STRATEGY_FILE.write_text(f"{HEADER}\n{text}", encoding="utf-8")


if __name__ == "__main__":
    main()

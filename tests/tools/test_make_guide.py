"""The guide quotes today's strategy. If this fails, run `python -m tools.make_guide`."""

import pytest

from game.cards.starting import STARTING_HANDS
from game.study.advisor.typed import typed_range
from game.study.guide import no_limit_chapters, quoted_strategy
from game.study.spots.topics import SPOT_SETS
from tools.make_guide import guide_strategy


def test_the_guides_figures_and_charts_are_current():
    """Within what another processor's rounding may change."""
    quoted, today = quoted_strategy(), guide_strategy()
    assert quoted.figures.keys() == today.figures.keys()
    for spot, figures in today.figures.items():
        assert quoted.figures[spot] == pytest.approx(figures, abs=0.02), spot
        for action in ("raises", "calls", "folds", "small_bets"):
            old, new = (typed_range(getattr(each.charts[spot], action)) for each in (quoted, today))
            moved = sum(abs(old.share_of(hand) - new.share_of(hand)) for hand in STARTING_HANDS)
            assert moved < 5, spot  # starting hands, of 169


def test_the_sizing_charts_tell_small_bets_from_large():
    charts = quoted_strategy().charts
    dry, wet = (
        typed_range(charts[flop].small_bets).combos / typed_range(charts[flop].raises).combos
        for flop in ("dry_flop", "wet_flop")
    )
    assert dry > 1 > wet


def test_each_of_the_seven_chapters_ends_in_a_drill():
    drills = [chapter.drill for chapter in no_limit_chapters()]
    assert len(set(drills)) == 7 and set(drills) <= set(SPOT_SETS)

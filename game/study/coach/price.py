"""Outside Hold'em the coach reads no ranges, so it grades nothing: it sets equity by the price."""

from game.files import BadInput
from game.players.pro.assessment import Source
from game.rules.moves import Action
from game.rules.view import SeatView
from game.study.advisor.at_table import odds_for
from game.study.coach.reasons import price_of
from game.study.coach.verdict import Verdict

TRIALS = 20_000


def price_verdict(view: SeatView, taken: Action | None) -> Verdict:
    share = _pot_share(view)
    odds = odds_for(view, share or 0)
    price = f"{price_of(odds)}." if odds.to_call else "There is nothing to call."
    if share is None:
        equity = "The deck is too short to deal every hand out, so the coach gives no equity."
    else:
        equity = (
            f"You have about {share:.0%} if every card that you cannot see is random. "
            "Players who bet usually hold better than that, so leave room."
        )
    return Verdict(
        view=view,
        source=Source.ESTIMATE,
        odds=None if share is None else odds,
        reason=f"{price} {equity}",
        taken=taken,
    )


def _pot_share(view: SeatView) -> float | None:
    from game.engine.equity import equity  # it loads the kernels

    hands = [view.cards, *(player.up_cards for player in view.opponents)]
    dead = tuple(card for player in view.players if player.folded for card in player.up_cards)
    try:
        result = equity(view.setup.variant, hands, view.board, dead, trials=TRIALS, threads=1)
    except BadInput:  # a crowded stud table
        return None
    return result.players[0].equity

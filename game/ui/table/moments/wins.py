"""How much is made of a person's result: four sizes of win, and a loss that is felt."""

from enum import IntEnum

from game.cards.card import FIVE
from game.cards.ranking import Category, HandValue
from game.rules.events import PotAwarded, Share
from game.rules.setup import Seat
from game.ui.audio import Sound
from game.ui.table.state import TableState

# The gain, as a share of the stack that the hand began with, and at least in big blinds.
_BIG, _HUGE = (0.25, 6), (0.75, 15)
_BIG_AT_ANY_DEPTH = 25  # big blinds
_FELT_LOSS = 0.15  # of the stack
_FULL_SWELL = 1.5  # the pot, in stacks


class WinSize(IntEnum):
    SMALL = 1
    BIG = 2
    HUGE = 3
    RARE = 4  # for the hand, whatever the pot

    @property
    def sound(self) -> Sound:
        return (Sound.WIN, Sound.WIN_BIG, Sound.WIN_HUGE, Sound.WIN_RARE)[self - 1]


def win_size(state: TableState) -> WinSize | None:
    """Of the pot that the latest event pays to a person, with what they have won before it."""
    if not isinstance(award := state.latest, PotAwarded):
        return None
    ours = [share for share in award.shares if state.seats[share.seat].is_human]
    return max((_size_of(state, share) for share in ours), default=None)


def rare_hand(state: TableState) -> HandValue | None:
    """A person's, if it is what the latest event pays."""
    shares = state.latest.shares if isinstance(state.latest, PotAwarded) else ()
    ours = (share for share in shares if state.seats[share.seat].is_human)
    return next((share.hand for share in ours if _is_rare(state, share)), None)


def is_a_loss(state: TableState) -> bool:
    """The last pot has just been paid, no person had any, and one lost a showdown that mattered."""
    if not isinstance(state.latest, PotAwarded) or any(state.pots):
        return False
    people = [seat for seat in state.humans if seat in state.live]
    has_won = any(state.seats[seat].won for seat in people)
    return not has_won and any(
        state.seats[seat].stack <= (1 - _FELT_LOSS) * _began_with(state, seat) for seat in people
    )


def tension(state: TableState) -> float:
    """From 0 to 1, for the music: the pot against the stack of a person who is playing for it."""
    stacks = [_began_with(state, seat) for seat in state.humans if seat in state.live]
    if not stacks or state.awards:
        return 0
    return min(1, (sum(state.pots) + state.bets) / (_FULL_SWELL * min(stacks)))


def _size_of(state: TableState, share: Share) -> WinSize:
    if _is_rare(state, share):
        return WinSize.RARE
    stack = _began_with(state, share.seat)
    gain = state.seats[share.seat].stack - stack
    blinds = gain / state.setup.big_blind if state.setup else 0
    if gain / stack >= _HUGE[0] and blinds >= _HUGE[1]:
        return WinSize.HUGE
    if (gain / stack >= _BIG[0] and blinds >= _BIG[1]) or blinds >= _BIG_AT_ANY_DEPTH:
        return WinSize.BIG
    return WinSize.BIG if gain / stack >= _HUGE[0] else WinSize.SMALL  # a short stack doubles


def _is_rare(state: TableState, share: Share) -> bool:
    """Four of a kind or better, unless the board made it for everyone; at razz, the wheel."""
    if (hand := share.hand) is None:
        return False
    if hand.ranking.is_low:
        is_wheel = hand.category is Category.HIGH_CARD and hand.ranks[0] == FIVE
        return is_wheel and len(state.variant.rankings) == 1
    telling = hand.cards[:4] if hand.category is Category.FOUR_OF_A_KIND else hand.cards
    return hand.category >= Category.FOUR_OF_A_KIND and not set(telling) <= set(state.board)


def _began_with(state: TableState, seat: Seat) -> int:
    players = state.setup.players if state.setup else ()
    return max(1, next((player.stack for player in players if player.seat == seat), 1))

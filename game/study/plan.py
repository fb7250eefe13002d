"""Austin E. Bryant's plan by position, for the first round of limit Hold'em."""

from dataclasses import dataclass

from game.cards.groups import NO_GROUP, Group, Groups
from game.cards.starting import StartingHand, starting_hand_of
from game.rules.events import Verb
from game.rules.moves import PlayerAction
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.position import Zone, zone_of
from game.strategy.spot import ActionKind, kind_of

CROWD = 4  # this many callers are "many calls", or a crowded pot


@dataclass(frozen=True, slots=True)
class PlanSpot:
    zone: Zone
    raised: bool = False
    callers: int = 0
    free: bool = False  # there is nothing to call
    capped: bool = False  # no further raise is allowed

    @property
    def crowded(self) -> bool:
        return self.callers >= CROWD


_FOLD, _CALL, _RAISE = ActionKind

# For groups 1, 2, 3 and so on, every right answer with the usual one first.
_Row = tuple[tuple[ActionKind, ...], ...]
_UNRAISED: dict[Zone, _Row] = {
    Zone.EARLY: ((_RAISE,), (_RAISE,), (_RAISE, _CALL), (_CALL, _FOLD, _RAISE)),
    Zone.MIDDLE: ((_RAISE,), (_RAISE,), (_RAISE,), (_CALL,), (_CALL,)),
    Zone.LATE: ((_RAISE,),) * 6,
    Zone.BLINDS: ((_RAISE,),) * 4,
}
_RAISED: dict[Zone, _Row] = {
    Zone.EARLY: ((_RAISE,), (_RAISE,), (_CALL,), (_CALL, _FOLD)),
    Zone.MIDDLE: ((_RAISE,), (_RAISE,), (_CALL, _RAISE), (_CALL,)),
    Zone.LATE: ((_RAISE,), (_RAISE,), (_CALL,), (_CALL,)),
    Zone.BLINDS: ((_RAISE,), (_RAISE,), (_RAISE,), (_CALL,)),
}
_WORST_IN_A_CROWD = 6


def plan_spot(view: SeatView) -> PlanSpot:
    """The seat's position, and the first round's action so far."""
    acts = view.actions_on(0)
    return PlanSpot(
        zone_of(view.setup, view.seat),
        raised=any(act.verb.is_aggressive for act in acts),
        callers=len({act.seat for act in acts if act.verb is Verb.CALL} - {view.seat}),
        free=view.options is not None and view.options.to_call == 0,
        capped=view.options is not None and not view.options.can_raise,
    )


def right_answers(group: Group, spot: PlanSpot) -> tuple[ActionKind, ...]:
    """Every answer that the plan allows, the usual one first."""
    barred = {_FOLD: spot.free, _CALL: False, _RAISE: spot.capped}
    answers = (_CALL if barred[answer] else answer for answer in _planned(group, spot))
    return tuple(dict.fromkeys(answers))


def _planned(group: Group, spot: PlanSpot) -> tuple[ActionKind, ...]:
    row = (_RAISED if spot.raised else _UNRAISED)[spot.zone]
    if NO_GROUP < group <= len(row):
        return row[group - 1]
    if spot.zone is Zone.BLINDS:
        return (_FOLD,) if spot.raised else (_CALL,)
    if spot.crowded and NO_GROUP < group <= _WORST_IN_A_CROWD:
        if spot.zone is Zone.MIDDLE and spot.raised:
            return _CALL, _FOLD  # the plan leaves open whether many calls outweigh a raise
        if spot.zone is not Zone.EARLY:
            return (_CALL,)
    return (_FOLD,)


def group_name(group: Group) -> str:
    return "No group" if group == NO_GROUP else f"Group {group}"


def plan_sentence(group: Group, spot: PlanSpot, hand: StartingHand = "") -> str:
    """Such as `AQo (group 3) in early position, unraised pot: often raise, sometimes call.`"""
    usual, *others = (_verb(answer, spot) for answer in right_answers(group, spot))
    verdict = f"often {usual}, sometimes {' or '.join(others)}" if others else usual
    pot = f"{'crowded, ' if spot.crowded else ''}{'raised' if spot.raised else 'unraised'} pot"
    return f"{_hand_in_group(group, hand)} in {spot.zone}, {pot}: {verdict}."


def plan_note(view: SeatView, advised: PlayerAction, groups: Groups) -> str:
    """Beside our advice: the hand's group, and the plan's play if it would not allow ours.

    Empty wherever the plan does not apply.
    """
    setup = view.setup
    if view.street or setup.variant != HOLDEM or setup.stakes.betting is not Betting.FIXED_LIMIT:
        return ""
    hand, spot = starting_hand_of(view.down_cards), plan_spot(view)
    group = groups.of(hand)
    planned = right_answers(group, spot)
    standing = f"{hand} is in {group_name(group).lower()}."
    if kind_of(advised) in planned:
        return standing
    return f"{standing} The 1993 plan differs: it says {_verb(planned[0], spot)}."


def _verb(kind: ActionKind, spot: PlanSpot) -> str:
    if kind is _RAISE:
        return "re-raise" if spot.raised else "raise"
    return "check" if kind is _CALL and spot.free else kind.value


def _hand_in_group(group: Group, hand: StartingHand) -> str:
    if not hand:
        return group_name(group)
    return f"{hand} ({'too weak for a group' if group == NO_GROUP else f'group {group}'})"

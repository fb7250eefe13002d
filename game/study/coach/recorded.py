"""The coach on hands from files, for the commands `hint` and `review`. It knows of no reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from game.cards.card import UNKNOWN
from game.files import BadInput
from game.formats.hand_files import FoundHand, HandFiles
from game.formats.phh.replay import Replay, replay, unfinished_hand
from game.formats.phh.writing import fields_of
from game.jobs import Progress, processes, share_out
from game.names import clean_name
from game.rng import Rng
from game.rules.moves import PlayerAction
from game.rules.view import SeatView, TableFacts
from game.strategy.analysis import analyse
from game.strategy.decision_point import DecisionPoint
from game.study.coach.grading import judge
from game.study.coach.reasons import reason_for

UNGRADED = "ungraded"
_UNREADABLE = "The history leaves out cards that this player could see."
_NO_STAKES = "The hand has no blind, ante or bring-in, so there is nothing to play for."


@dataclass(frozen=True, slots=True)
class NamedAction:
    action: str  # fold, check, call or raise
    to: int | float | None  # in the history's units


@dataclass(frozen=True, slots=True)
class HintChoice(NamedAction):
    frequency: float
    ev: float  # in big blinds, counted from folding


@dataclass(frozen=True, slots=True)
class RecordedHint(NamedAction):
    """The names of the fields are the command's JSON keys, here and below."""

    reason: str
    source: str
    equity: float
    choices: list[HintChoice]


@dataclass(frozen=True, slots=True)
class GradedDecision:
    file: str
    number: int
    step: int
    player: str
    street: int
    action: str
    to: int | float | None
    best: NamedAction | None = None
    grade: str = UNGRADED
    cost: float = 0  # in big blinds
    source: str | None = None
    reason: str = _UNREADABLE


@dataclass(frozen=True, slots=True)
class FileReview:
    decisions: list[GradedDecision] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # one for each hand that is illegal
    players: set[str] = field(default_factory=set)


def hint_in(
    history: Path, prizes: Sequence[float] = (), progress: Progress | None = None
) -> RecordedHint:
    """For the player to act in an unfinished hand."""
    played = unfinished_hand(history)
    options = played.hand.options
    assert options
    view = played.hand.view(options.seat)
    if not _is_readable(view):
        raise BadInput("the cards that lie face up must all be given", history)
    if not view.setup.has_stakes:
        raise BadInput("advice needs a blind, an ante or a bring-in to play for", history)
    analysis = analyse(decision_for(view, prizes), progress=progress)
    unit = view.setup.big_blind
    return RecordedHint(
        *played.named(analysis.best.action, options),
        reason=reason_for(analysis, played.record.names),
        source=analysis.source,
        equity=round(analysis.equity, 4),
        choices=[
            HintChoice(
                *played.named(a.action, options), round(a.frequency, 4), round(a.ev / unit, 3)
            )
            for a in analysis.actions
        ],
    )


def review_files(
    files: Sequence[Path],
    player: str | None,
    prizes: Sequence[float],
    jobs: int,
    progress: Progress,
) -> FileReview:
    """Every decision whose player's cards are known, or only this player's, in the order played."""
    found = HandFiles(files)
    hands = list(found)
    whole = FileReview(errors=found.faults)
    for part in share_out(partial(_review_hand, player, prizes), hands, jobs, progress, processes):
        whole.decisions.extend(part.decisions)
        whole.errors.extend(part.errors)
        whole.players.update(part.players)
    if (
        player is not None
        and whole.players
        and not any(_is_named(player, n) for n in whole.players)
    ):
        some = ", ".join(sorted(whole.players)[:10])
        raise BadInput(f"nobody in these hands is called '{player}'; try {some}", key="--player")
    return whole


def known_decisions(played: Replay) -> Iterator[tuple[int, SeatView, PlayerAction]]:
    """Each with its step. A player's cards count as known if they are shown only at the end."""
    for step, (view, action) in zip(played.steps, played.record.decisions(), strict=True):
        own = played.hand.view(view.seat).down_cards[: len(view.down_cards)]
        if UNKNOWN not in own:
            yield step, structs.replace(view, down_cards=own), action


def decision_for(view: SeatView, prizes: Sequence[float] = ()) -> DecisionPoint:
    """At a table of strangers."""
    facts = TableFacts(len(view.players), paid_places=len(prizes), prizes=tuple(prizes))
    return DecisionPoint(view, facts, {}, {}, Rng(0))


def _review_hand(player: str | None, prizes: Sequence[float], hand: FoundHand) -> FileReview:
    file, text = hand
    try:
        played = replay(text.fields())
    except BadInput as fault:
        return FileReview(errors=[f"{file}: hand {text.number}, {fault}"])
    names, graded = played.record.names, []
    if player is not None and played.source and played.source.unclaimed_cards:
        for seat in (seat for seat, name in names.items() if _is_named(player, name)):
            played = replay(fields_of(played.record.claimed_by(seat)))
    for step, view, action in known_decisions(played):
        if player is not None and not _is_named(player, names[view.seat]):
            continue
        assert view.options
        judged: dict[str, Any] = {}
        if not view.setup.has_stakes:
            judged = {"reason": _NO_STAKES}
        elif _is_readable(view):
            verdict = judge(decision_for(view, prizes), action)
            judged = {
                "best": NamedAction(*played.named(verdict.best, view.options)),
                "grade": verdict.grade,
                "cost": round(verdict.cost, 3),
                "source": verdict.source,
                "reason": reason_for(verdict.analysis, names, action),
            }
        where = str(file), text.number, step, names[view.seat], view.street
        graded.append(GradedDecision(*where, *played.named(action, view.options), **judged))
    return FileReview(graded, players=set(names.values()))


def _is_readable(view: SeatView) -> bool:
    return all(UNKNOWN not in player.up_cards for player in view.players)


def _is_named(asked: str, name: str) -> bool:
    return clean_name(asked).casefold() == name.casefold()

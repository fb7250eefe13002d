"""Playing a recorded hand through the rules. Nothing is repaired: a fault is named instead."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from msgspec import structs

from game.cards.card import UNKNOWN, Cards, cards_text
from game.files import BadInput
from game.formats.phh.fields import (
    DESCRIPTIVE,
    MOST_DECIMALS,
    Fields,
    SetupReader,
    chips_per_unit,
    source_in,
)
from game.formats.phh.reading import amount_in, move_of, read_hands, words_of
from game.formats.record import HandRecord, HandSource, is_decision
from game.formats.unshown import after_showdown, awaits_showdown
from game.names import clean_name
from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.moves import (
    CheckOrCall,
    Fold,
    IllegalMove,
    Move,
    Muck,
    PlayerAction,
    PostBringIn,
    RaiseTo,
    Show,
)
from game.rules.setup import Seat
from game.rules.totals import rake_of, seat_totals
from game.rules.view import LegalActions, TableFacts


@dataclass(frozen=True)
class Replay:
    """A legal history. It may stop before the hand ends. Seat 0 is `p1`."""

    hand: Hand
    fields: Fields
    scale: int  # the hand's chips to one of the history's units: 100 if it has cents
    is_undecided: bool  # it reaches a showdown, and does not tell who wins
    steps: tuple[int, ...]  # where each decision stands in the history's `actions`, from 0
    source: HandSource | None = None

    @cached_property
    def record(self) -> HandRecord:
        hero = self.fields.hero
        record = HandRecord(
            setup=self.hand.setup,
            moves=tuple(self.hand.moves),
            names=dict(enumerate(self.names)),
            facts=TableFacts(chairs=len(self.names)),
            hero=hero - 1 if hero else None,
            scale=self.scale,
            source=self.source,
            settlement=SetupReader(self.fields, self.scale).settlement(self.hand.setup),
        )
        return record.played_as(self.hand)

    @property
    def names(self) -> list[str]:
        """Fit to show. A player who has none is called by their place."""
        return names_to_show(self.fields.players or [""] * len(self.fields.starting_stacks))

    @property
    def stacks(self) -> list[int | float | None]:
        """After the last action, in the history's units; None where it began unknown."""
        amounts = zip(
            self.fields.starting_stacks, self.record.finishing_stacks.values(), strict=True
        )
        return [self.in_units(chips) if began.is_finite() else None for began, chips in amounts]

    @property
    def discrepancy(self) -> str | None:
        """Why there is no result, or how it differs from the history's `finishing_stacks`."""
        if self.is_undecided:
            pot = self.in_units(sum(pot.amount for pot in self.hand.pots))
            return f"the pot of {pot} cannot be awarded: the cards that decide it are not given"
        ours = self.record.finishing_stacks.values()
        recorded = zip(self.fields.finishing_stacks or (), ours, strict=False)
        for seat, (claimed, chips) in enumerate(recorded):
            if self.fields.starting_stacks[seat].is_finite() and not self._agrees(claimed, chips):
                found = self.in_units(chips)
                stopped = "" if self.hand.is_over else ", where the history stops in mid-hand"
                return (
                    f"finishing_stacks gives p{seat + 1} {claimed}, but the rules {found}{stopped}"
                )
        return None

    def _agrees(self, claimed: Decimal, chips: int) -> bool:
        """Some records cut an odd chip in half, where the rules give it to one player."""
        if not _is_sum(claimed):
            return False
        was_split = any(
            isinstance(event, ev.PotAwarded) and (len(event.shares) > 1 or event.is_half)
            for event in self.hand.events
        )
        return abs(claimed * self.scale - chips) <= (Decimal("0.5") if was_split else 0)

    def in_units(self, chips: int) -> int | float:
        return chips / self.scale if chips % self.scale else chips // self.scale

    def named(self, action: PlayerAction, options: LegalActions) -> tuple[str, int | float | None]:
        """As commands print it: fold, check, call or raise, and a raise's total in these units."""
        if isinstance(action, RaiseTo):
            return "raise", self.in_units(action.to)
        return "fold" if isinstance(action, Fold) else "call" if options.to_call else "check", None


def names_to_show(given: Iterable[str]) -> list[str]:
    return [clean_name(name) or f"Player {n}" for n, name in enumerate(given, start=1)]


def replay(data: Mapping[str, Any]) -> Replay:
    """Play a history's fields. An illegal one is refused, naming the action and the rule."""
    fields = Fields.of(data)
    played = replace(_played(fields), source=source_in(data))
    if played.discrepancy and (rake := _unstated_rake(played)):
        raked = replace(_played(structs.replace(fields, rake=rake)), source=played.source)
        return played if raked.discrepancy else raked
    return played


def unfinished_hand(history: Path) -> Replay:
    """A file of one hand, which stops with a player to act whose cards are given."""
    first, *others = read_hands(history)
    try:
        if others:
            raise BadInput(f"it holds {1 + len(others):,} hands; give a file of one")
        played = replay(first.fields())
        if (options := played.hand.options) is None:
            why = "the hand is over" if played.hand.is_over else "it is nobody's turn"
            raise BadInput(f"{why}; end its actions just before the decision")
        if UNKNOWN in played.hand.cards_of(options.seat):
            raise BadInput(f"p{options.seat + 1} is to act, but their cards are not given")
    except BadInput as fault:
        raise fault.within(history) from fault
    return played


def _played(fields: Fields) -> Replay:
    actions = [words_of(action) for action in fields.actions]
    bets = (amount for words in actions if (amount := amount_in(words)))
    scale = chips_per_unit([*fields.amounts, *bets])
    hand = Hand(SetupReader(fields, scale).setup())
    tabled: dict[Seat, Cards] = {}
    idle_check_allowed, steps = True, []
    for number, (action, words) in enumerate(zip(fields.actions, actions, strict=True), start=1):
        try:
            move = move_of(words, scale)
            if isinstance(move, Show):
                tabled[move.seat] = tabled.get(move.seat, ()) + move.cards
            if idle_check_allowed and _is_idle_check(hand, move):
                idle_check_allowed = False
            elif isinstance(move, Show) and _is_partial(hand, move):
                _check_partial_show(hand, move)
            elif move and not _comes_after_the_payout(hand, move):
                hand.apply(ruled := _as_we_rule_it(hand, move))
                steps += [number - 1] * is_decision(ruled)
        except (BadInput, IllegalMove) as fault:
            turn = f" with p{hand.options.seat + 1} to act" if hand.options else ""
            units = f" (amounts times {scale})" if scale > 1 else ""
            quoted = action.strip()[:60]
            raise BadInput(f"action {number}, '{quoted}'{turn}: {fault}{units}") from fault
    if awaits_showdown(hand):
        hand = after_showdown(hand, tabled, _named_winners(hand, fields, scale)) or hand
    if (rake := int(fields.rake * scale)) and hand.is_over and rake != rake_of(hand.events):
        raise BadInput("it is more than the pot", key="_rake")
    return Replay(hand, fields, scale, awaits_showdown(hand), tuple(steps))


def _named_winners(hand: Hand, fields: Fields, scale: int) -> Counter[Seat]:
    """The chips that the history says each player took from the pots."""

    def in_chips(amounts: list[Decimal] | None) -> Counter[Seat]:
        listed = enumerate(amounts or ())
        return Counter({seat: int(each * scale) for seat, each in listed if _is_sum(each)})

    winnings = +in_chips(fields.winnings)
    returned = _returned(hand)  # some sites count it among the winnings
    if winnings.total() > sum(pot.amount for pot in hand.pots):
        winnings -= returned
    winnings = Counter({seat: won for seat, won in winnings.items() if won != returned[seat]})
    return (in_chips(fields.finishing_stacks) - Counter(hand.stacks)) or winnings


def _returned(hand: Hand) -> Counter[Seat]:
    return Counter({e.seat: e.amount for e in hand.events if isinstance(e, ev.BetReturned)})


def _is_sum(amount: Decimal) -> bool:
    return amount.is_finite() and amount.adjusted() <= 20


def _unstated_rake(played: Replay) -> Decimal | None:
    """PHH has no field for it, so a site's history shows it as `winnings` short of the pot."""
    winnings = played.fields.winnings
    if played.fields.rake or not (winnings and all(map(_is_sum, winnings)) and played.hand.is_over):
        return None
    pot = Decimal(sum(pot.amount for pot in played.hand.pots)) / played.scale
    rake = pot - sum(winnings)
    return rake if 0 < rake < pot and rake == round(rake, MOST_DECIMALS) else None


def passed_over(data: Mapping[str, Any], played: Replay) -> Iterator[str]:
    """What a legal history says, or leaves unsaid, that its stacks do not show."""
    fields, hand = played.fields, played.hand
    for key in sorted(data.keys() - DESCRIPTIVE - set(Fields.__struct_encode_fields__)):
        if not key.startswith("_"):
            yield f"PHH has no field '{key[:40]}', so it was ignored"
    is_stud = hand.setup.variant.has_up_cards
    if any(fields.blinds_or_straddles or ()) if is_stud else fields.bring_in:
        unused = "blinds_or_straddles" if is_stud else "bring_in"
        yield f"{hand.setup.variant.name} has no use for '{unused}', so it was ignored"
    totals, returned = seat_totals(hand.events), _returned(hand)
    if not hand.is_over:
        yield "the history stops in mid-hand, so the stacks are without the chips in the pot"
    elif any(winnings := fields.winnings or ()) and not all(
        _is_sum(won) and won * played.scale - totals[seat].won in (0, returned[seat])
        for seat, won in enumerate(winnings)
    ):
        yield "'winnings' differs from the pots, as after a rake; the stacks follow the pots"


def _is_partial(hand: Hand, move: Show) -> bool:
    dealt = hand.cards_of(move.seat) if move.seat in hand.stacks else ()
    return UNKNOWN in (move.cards or dealt)


def _is_idle_check(hand: Hand, move: Move | None) -> bool:
    """Some programs record a check by the last player with chips, who has nobody to bet against."""
    if not isinstance(move, CheckOrCall) or hand.options or not hand.stacks.get(move.seat):
        return False
    view = hand.view(move.seat)
    just_closed = isinstance(hand.events[-1], ev.BetsCollected | ev.StreetStarted)
    all_in = [player.all_in for player in view.opponents]
    return just_closed and not view.me.folded and bool(all_in) and all(all_in)


def _check_partial_show(hand: Hand, move: Show) -> None:
    """A show with unknown cards in it waits for the showdown, but it must be a possible one."""
    if move.seat not in hand.stacks:
        raise IllegalMove("there is no such player in the hand")
    if hand.options:
        raise IllegalMove("hands are shown or mucked only once the betting is over")
    dealt = hand.cards_of(move.seat)
    shown = move.cards or dealt
    if len(shown) != len(dealt) or len({*shown} - {*dealt, UNKNOWN}) > dealt.count(UNKNOWN):
        raise IllegalMove(f"that player was dealt {cards_text(dealt)}")


def _comes_after_the_payout(hand: Hand, move: Move) -> bool:
    """A winner may turn up their cards, or throw them in, once the pot is theirs."""
    if not (hand.is_over and isinstance(move, Show | Muck) and move.seat in hand.stacks):
        return False
    known = set(hand.cards_of(move.seat)) - {UNKNOWN}
    shown = move.cards if isinstance(move, Show) else ()
    return not hand.view(move.seat).me.folded and known <= set(shown or known)


def _as_we_rule_it(hand: Hand, move: Move) -> Move:
    """When the low card is all-in on the ante, some rooms make the next player bring it in."""
    options = hand.options
    if isinstance(move, PostBringIn) and options and not options.bring_in:
        unopened = not any(isinstance(event, ev.Acted) for event in hand.events)
        if unopened and hand.setup.stakes.bring_in:
            return CheckOrCall(move.seat)
    return move


@dataclass(frozen=True, slots=True)
class ReplayResult:
    file: str
    number: int
    stacks: list[int | float | None] | None  # None when it is illegal, or its winner unknown
    error: str | None
    notes: tuple[str, ...] = ()  # what was passed over
    players: tuple[str, ...] | None = None  # in the order of the stacks


class HasFields(Protocol):
    """One hand of a file, of any format."""

    @property
    def number(self) -> int: ...
    def fields(self) -> Mapping[str, Any]: ...


def judge(file: Path | str, text: HasFields) -> ReplayResult:
    try:
        data = text.fields()
        played = replay(data)
    except BadInput as fault:
        return ReplayResult(str(file), text.number, None, f"hand {text.number}, {fault}")
    # A site's names are left whole, where the table would shorten them.
    players = tuple((played.fields.players or ()) if played.source else played.names)
    if fault_found := played.discrepancy:
        stacks = None if played.is_undecided else played.stacks
        error = f"hand {text.number}, {fault_found}"
        return ReplayResult(str(file), text.number, stacks, error, players=players)
    notes = tuple(passed_over(data, played))
    return ReplayResult(str(file), text.number, played.stacks, None, notes, players)


def gathered_notes(notes: Iterable[tuple[str, int, str]]) -> list[str]:
    """One line for each file and note, from the file, hand number and text of each."""
    numbers: dict[tuple[str, str], list[int]] = {}
    for file, number, note in notes:
        numbers.setdefault((file, note), []).append(number)
    return [
        f"{file}: hand {first}{f' and {len(rest):,} more' if rest else ''}: {note}"
        for (file, note), (first, *rest) in numbers.items()
    ]

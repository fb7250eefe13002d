"""Writing hands as PHH."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import Any

import tomli_w

from game.cards.card import cards_text
from game.cards.ranking import Ranking
from game.files import BadInput
from game.formats.phh.fields import betting_of, code_for, usual_blind_kinds
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.record import HandRecord, HandSource
from game.rules import moves
from game.rules.hand import Hand
from game.rules.setup import Betting, Blind, HandSetup, Seat
from game.rules.totals import rake_of, seat_totals
from game.rules.variants import VARIANTS
from game.wording import counted

STANDARD_CODES = ("NT", "FT", "NS", "PO", "FO/8", "F7S", "F7S/8", "FR")
_MOST_NAMED = 20
_OUR_RULES = ("_betting", "_dead_small_blind", "_wraparound", "_runs", "_dead_money", "_cap")
_AMOUNTS = (
    *("antes", "blinds_or_straddles", "bring_in", "small_bet", "big_bet", "min_bet"),
    *("starting_stacks", "finishing_stacks", "_rake", "_rake_by_pot", "_dead_small_blind"),
    *("_dead_money", "_credit", "_chip", "_cap", "_odd_chips", "_cash_outs"),
)


def hand_as_phh(hand: Hand, names: Sequence[str], extras: Mapping[str, Any] | None = None) -> str:
    """One hand as a `.phh` document. The names are in the order of its players."""
    scale = hand.setup.currency.scale
    return as_document(_in_own_units(_fields(hand, names, scale), scale) | dict(extras or {}))


def as_document(fields: Mapping[str, Any]) -> str:
    """One line a field, where tomli-w would give every item of a list its own."""
    return "".join([f"{key} = {_value(value)}\n" for key, value in fields.items()])


def fields_of(record: HandRecord) -> dict[str, Any]:
    """A site's hand, in its own units, with all that is needed to make the record again."""
    setup, extra, scale = record.setup, record.settlement, record.scale
    seats = [player.seat for player in setup.players]
    fields = _fields(record.hand, [record.names[seat] for seat in seats], scale)
    del fields["seats"]
    in_chips: dict[str, Any] = {
        "starting_stacks": [p.stack + extra.over_the_cap.get(p.seat, 0) for p in setup.players],
        "finishing_stacks": list(record.finishing_stacks.values()),
        "_cap": max(player.stack for player in setup.players) if extra.over_the_cap else 0,
        "_odd_chips": extra.odd_chips and [extra.odd_chips.get(seat, 0) for seat in seats],
        "_cash_outs": extra.cash_outs and [extra.cash_outs.get(seat, 0) for seat in seats],
    }
    fields = _in_own_units(fields | {key: each for key, each in in_chips.items() if each}, scale)
    if record.hero is not None:
        fields["_hero"] = seats.index(record.hero) + 1
    return fields | (_source_fields(record.source) if record.source else {})


def _source_fields(source: HandSource) -> dict[str, Any]:
    fields = {
        "venue": source.site,
        "currency": source.currency,
        **(date_fields(source.time) if source.time else {}),
        "time_zone": source.time and source.time.tzinfo and str(source.time.tzinfo),
        "_site": source.site,
        "_hand_id": source.hand_id,
        "_table": source.table,
        "_tournament": source.is_tournament,
        "_unclaimed_cards": cards_text(source.unclaimed_cards),
    }
    return {key: value for key, value in fields.items() if value}


def _fields(hand: Hand, names: Sequence[str], scale: int) -> dict[str, Any]:
    """Only the actions are in the hand's own units yet. Every other amount is in chips."""
    setup = hand.setup
    players = setup.players
    labels = {player.seat: f"p{place}" for place, player in enumerate(players, start=1)}
    credit = _credit(hand)
    fields = _structure(setup) | {
        "starting_stacks": [each.stack + credit[each.seat] for each in players],
        "actions": [_action(move, labels, scale) for move in hand.moves],
        "players": list(names),
        "seats": [player.seat + 1 for player in players],
    }
    if hand.is_over:
        fields["finishing_stacks"] = [stack + credit[seat] for seat, stack in hand.stacks.items()]
    if rake := rake_of(hand.events):
        fields["_rake"] = rake
    if any(credit.values()):
        fields["_credit"] = list(credit.values())
    if scale > 1:
        fields["_chip"] = 1
    return fields


def _in_own_units(fields: dict[str, Any], scale: int) -> dict[str, Any]:
    return fields | {key: _in_units(fields[key], scale) for key in _AMOUNTS if key in fields}


def _in_units(chips: Any, scale: int) -> Any:
    """An amount, or a list of them, as reading the document would give it."""
    if isinstance(chips, list):
        return [_in_units(each, scale) for each in chips]
    return Decimal(chips) / scale if chips % scale else chips // scale


def only_we_can_read(phh: str) -> bool:
    """Whether a reader that skips our own fields would refuse the hand, or name another winner."""
    our_codes = {code for game in VARIANTS.values() for code in game.phh_codes} - {*STANDARD_CODES}
    if not any(word in phh for word in (*_OUR_RULES, *our_codes)):  # spares parsing most hands
        return False
    fields = fields_in(phh)
    if fields.get("variant") in our_codes:
        return True
    plain = {key: value for key, value in fields.items() if key not in _OUR_RULES}
    try:
        return replay(plain).stacks != replay(fields).stacks
    except BadInput:
        return True


def warning_for_other_readers(hands: Sequence[str]) -> str:
    """Which hands of an export only we can read, by their numbers in it. Empty if none."""
    numbers = [number for number, phh in enumerate(hands, start=1) if only_we_can_read(phh)]
    if not numbers:
        return ""
    which = ", ".join(map(str, numbers[:_MOST_NAMED])) + ", …" * (len(numbers) > _MOST_NAMED)
    return (
        f"Only Brass Button can read {counted(len(numbers), 'hand')} ({which}): PHH has no code "
        "for their rules, such as no-limit Omaha. A remark in the file marks each."
    )


def date_fields(when: datetime) -> dict[str, Any]:
    clock = when.time().replace(microsecond=0)
    return {"year": when.year, "month": when.month, "day": when.day, "time": clock}


def hands_as_phhs(hands: Iterable[str]) -> Iterator[str]:
    """`.phh` documents as the numbered parts of one `.phhs` file."""
    for number, hand in enumerate(hands, start=1):
        remark = "  # only Brass Button can read this hand" if only_we_can_read(hand) else ""
        yield f"[{number}]{remark}\n{hand.rstrip()}\n\n"


def _value(value: Any) -> str:
    """The commonest kinds are written here, since an import writes thousands a second."""
    if type(value) is list:
        kinds = set(map(type, value))
        if kinds == {str} and _needs_no_escape("".join(value)):
            return '["' + '", "'.join(value) + '"]'
        return f"[{', '.join(map(str if kinds <= {int, Decimal} else _value, value))}]"
    if type(value) in (int, Decimal, time):
        return str(value)
    if type(value) is str and _needs_no_escape(value):
        return f'"{value}"'
    return tomli_w.dumps({"_": value}).removeprefix("_ = ").rstrip("\n")


def _needs_no_escape(text: str) -> bool:
    return text.isprintable() and '"' not in text and "\\" not in text


def _structure(setup: HandSetup) -> dict[str, Any]:
    stakes, variant = setup.stakes, setup.variant
    code = code_for(variant, stakes.betting)
    bettings = {stakes.betting, betting_of(code)}
    # With two players PHH lists the forced bets in reverse.
    players = setup.players[::-1] if len(setup.players) == 2 else setup.players
    fields: dict[str, Any] = {
        "variant": code,
        "ante_trimming_status": setup.antes_trimmed,
        "antes": [player.ante for player in players],
    }
    if variant.has_up_cards:
        fields["bring_in"] = stakes.bring_in
    else:
        fields["blinds_or_straddles"] = [
            -each.blind if each.blind_kind in (Blind.BUTTON, Blind.LATE) else each.blind
            for each in players
        ]
        kinds = [each.blind_kind for each in players]
        if kinds != usual_blind_kinds(fields["blinds_or_straddles"]):
            fields["_blind_kinds"] = [kind.value if kind else "" for kind in kinds]
    if Betting.FIXED_LIMIT in bettings:
        fields |= {"small_bet": stakes.small_bet, "big_bet": stakes.big_bet}
    if bettings != {Betting.FIXED_LIMIT}:
        fields["min_bet"] = stakes.small_bet
    ours = {
        "_betting": len(bettings) > 1 and stakes.betting.value,
        "_raise_cap": stakes.raise_cap,
        "_heads_up_uncapped": stakes.heads_up_uncapped,
        "_dead_small_blind": setup.dead_small_blind,
        "_wraparound": Ranking.SHORT_DECK_WRAPAROUND in variant.rankings,
        "_runs": setup.runs > 1 and setup.runs,
        "_dead_money": setup.dead_money,
        "_rake_by_pot": list(setup.rake.by_pot),
    }
    return fields | {key: value for key, value in ours.items() if value}


def _credit(hand: Hand) -> dict[Seat, int]:
    """The credit used plus one chip: with it added, a reader never finds the player all-in."""
    totals = seat_totals(hand.events) if any(each.credit for each in hand.setup.players) else {}
    return {
        each.seat: max(0, totals[each.seat].put_in - each.stack + 1) if each.credit else 0
        for each in hand.setup.players
    }


def _action(move: moves.Move, labels: Mapping[Seat, str], scale: int) -> str:
    match move:
        case moves.DealBoard(cards=cards):
            return f"d db {cards_text(cards)}"
        case moves.Deal(seat=seat, cards=cards):
            return f"d dh {labels[seat]} {cards_text(cards)}"
        case moves.Fold(seat=seat):
            return f"{labels[seat]} f"
        case moves.CheckOrCall(seat=seat):
            return f"{labels[seat]} cc"
        case moves.RaiseTo(seat=seat, to=to):
            return f"{labels[seat]} cbr {_in_units(to, scale)}"
        case moves.PostBringIn(seat=seat):
            return f"{labels[seat]} pb"
        case moves.Show(seat=seat, cards=cards):
            return f"{labels[seat]} sm {cards_text(cards) or '-'}"
        case moves.Muck(seat=seat):
            return f"{labels[seat]} sm"

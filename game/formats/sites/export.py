"""A Hold'em or Omaha hand as PokerStars-style text, which trackers read."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from game.cards.card import UNKNOWN, Cards, cards_text
from game.cards.names import hand_name
from game.files import BadInput
from game.formats.fingerprint import fingerprint, tracker_number
from game.formats.phh.fields import UNKNOWN_STACK, time_of
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.record import HandRecord
from game.formats.sites.terms import sign_of
from game.names import printable
from game.rules import events as ev
from game.rules.setup import Betting, Blind, Chips, Seat
from game.rules.totals import rake_of, seat_totals

_GAMES = {"holdem": "Hold'em", "omaha": "Omaha", "omaha8": "Omaha Hi/Lo"}
_BETTINGS = {
    Betting.NO_LIMIT: "No Limit",
    Betting.POT_LIMIT: "Pot Limit",
    Betting.FIXED_LIMIT: "Limit",
}
_POSTS = {
    Blind.SMALL: "small blind",
    Blind.BIG: "big blind",
    Blind.LATE: "big blind",
    Blind.STRADDLE: "straddle",
    Blind.BUTTON: "button blind",
}
_RUNS = "FIRST ", "SECOND ", "THIRD "
_EASTERN = "America/New_York"
_UNDATED = datetime(1971, 1, 1, 12, tzinfo=UTC)


def phh_as_pokerstars(phh: str) -> str | None:
    """With only the hero's cards and those shown. None if such text cannot tell the hand."""
    try:
        record = replay(data := fields_in(phh)).record
        number = tracker_number(fingerprint(data))
    except BadInput:
        return None
    setup = record.setup
    is_known = all(each.stack < UNKNOWN_STACK for each in setup.players)
    is_game = setup.variant.key in _GAMES and record.scale <= 100
    if not (is_game and is_known and record.hand.is_over):
        return None
    title = record.source.table if record.source else data.get("event")
    title = printable(title)[:80] if isinstance(title, str) and title else "Brass Button"
    when = time_of(data)
    when = when if when and _UNDATED.year < when.year < 3000 else _UNDATED
    return "\n".join(_Writer(record).lines(title, when, number)) + "\n"


class _Writer:
    def __init__(self, record: HandRecord) -> None:
        self._record, self._setup, self._hand = record, record.setup, record.hand
        self._totals = seat_totals(self._hand.events)
        self._sign = sign_of(record.source.currency) if record.source else ""
        given = list(record.names.values())
        self._names = {  # a reader tells players apart by name alone
            seat: name if given.count(name) == 1 else f"{name} {seat + 1}"
            for seat, name in record.names.items()
        }
        self._numbers = {each.seat: n for n, each in enumerate(self._setup.players, start=1)}
        self._odd_chips = dict(record.settlement.odd_chips)

    def lines(self, title: str, when: datetime, number: int) -> Iterator[str]:
        yield from self._heading(title, when, number)
        yield from self._play()
        yield from self._summary()

    def _money(self, chips: Chips) -> str:
        whole, part = divmod(chips, self._record.scale)
        return f"{self._sign}{whole}.{part:02}" if part else f"{self._sign}{whole}"

    def _heading(self, title: str, when: datetime, number: int) -> Iterator[str]:
        setup, source, extra = self._setup, self._record.source, self._record.settlement
        stakes, players = setup.stakes, setup.players
        small = next(
            (p.blind for p in players if p.blind_kind is Blind.SMALL), setup.big_blind // 2
        )
        is_limit = stakes.betting is Betting.FIXED_LIMIT
        pair = (stakes.small_bet, stakes.big_bet) if is_limit else (small, setup.big_blind)
        limits = "/".join(map(self._money, pair))
        if extra.over_the_cap:
            limits += f" - {self._cap} Cap - "
        game = f"{_GAMES[setup.variant.key]} {_BETTINGS[stakes.betting]}"
        if source and source.is_tournament:
            what = f"Tournament #{_tournament_number(source.table)}, {game} - Level I ({limits})"
        else:
            what = f" {game} ({limits}{f' {source.currency}' if source and self._sign else ''})"
        time = when.astimezone(ZoneInfo(_EASTERN))
        yield f"PokerStars Hand #{number}: {what} - {time:%Y/%m/%d %H:%M:%S} ET"
        is_play_money = not self._sign and not (source and source.is_tournament)
        table = f"Table '{title}' {len(players)}-max{' (Play Money)' * is_play_money}"
        yield f"{table} Seat #{len(players)} is the button"
        for each in players:
            stack = self._money(each.stack + extra.over_the_cap.get(each.seat, 0))
            yield f"Seat {self._numbers[each.seat]}: {self._names[each.seat]} ({stack} in chips)"
        if setup.dead_money:
            yield f"Cash Drop to Pot : total {self._money(setup.dead_money)}"

    @property
    def _cap(self) -> str:
        return self._money(max(each.stack for each in self._setup.players))

    def _all_in(self, seat: Seat, is_all_in: bool) -> str:
        is_capped = seat in self._record.settlement.over_the_cap
        how = f"has reached the {self._cap} cap" if is_capped else "is all-in"
        return f" and {how}" * is_all_in

    def _play(self) -> Iterator[str]:
        hand, names, hero = self._hand, self._names, self._record.hero
        events = hand.events
        deal = next(n for n, event in enumerate(events) if isinstance(event, ev.StreetStarted))
        yield from self._forced_bets(events[:deal])
        yield "*** HOLE CARDS ***"
        if hero is not None and UNKNOWN not in hand.cards_of(hero):
            yield f"Dealt to {names[hero]} {_bracketed(hand.cards_of(hero))}"
        board: Cards = ()
        run, highest = "", max(each.blind for each in self._setup.players)
        for event in events[deal:]:
            match event:
                case ev.Acted():
                    yield f"{names[event.seat]}: {self._deed(event, highest)}"
                    highest = max(highest, event.total)
                case ev.BetReturned(seat, amount):
                    yield f"Uncalled bet ({self._money(amount)}) returned to {names[seat]}"
                case ev.BetsCollected(betting_over=is_over):
                    highest, run = 0, _RUNS[0] * bool(is_over and hand.earlier_boards)
                case ev.RunStarted(number, board):
                    run = _RUNS[number]
                case ev.BoardDealt(cards):
                    street = {0: "FLOP", 3: "TURN", 4: "RIVER"}[len(board)]
                    so_far = " ".join(_bracketed(each) for each in (board, cards) if each)
                    yield f"*** {run}{street} *** {so_far}"
                    board += cards
        yield from self._showdown()

    def _forced_bets(self, events: list[ev.HandEvent]) -> Iterator[str]:
        posts = [each for each in events if isinstance(each, ev.AntePosted | ev.BlindPosted)]
        # A reader takes the first big blind for the hand's own.
        for post in sorted(posts, key=lambda each: getattr(each, "kind", None) is Blind.LATE):
            what = _POSTS[post.kind] if isinstance(post, ev.BlindPosted) else "the ante"
            amount = self._money(post.paid) + self._all_in(post.seat, post.all_in)
            yield f"{self._names[post.seat]}: posts {what} {amount}"

    def _deed(self, act: ev.Acted, highest: Chips) -> str:
        if act.verb in (ev.Verb.FOLD, ev.Verb.CHECK):
            return f"{act.verb}s"
        by = f"{self._money(act.total - highest)} to " * (act.verb is ev.Verb.RAISE)
        amount = self._money(act.total if by else act.paid)
        return f"{act.verb}s {by}{amount}{self._all_in(act.seat, act.all_in)}"

    def _showdown(self) -> Iterator[str]:
        hand, names, cash_outs = self._hand, self._names, self._record.settlement.cash_outs
        runs: list[list[ev.HandEvent]] = [[]]
        for event in hand.events:
            runs += [[]] * isinstance(event, ev.RunStarted)
            runs[-1].append(event)
        for number, events in enumerate(runs):
            if any(total.showed_down for total in self._totals.values()):
                yield f"*** {_RUNS[number] * (len(runs) > 1)}SHOW DOWN ***"
            values = {e.seat: e.values[0] for e in events if isinstance(e, ev.HandRanked)}
            for seat, cards in self._shown.items():
                made = f" ({hand_name(value)})" if (value := values.get(seat)) else ""
                yield f"{names[seat]}: shows {_bracketed(cards)}{made}"
            for event in events:
                if isinstance(event, ev.CardsMucked) and not self._totals[event.seat].won:
                    yield f"{names[event.seat]}: mucks hand"
            for award in reversed([e for e in events if isinstance(e, ev.PotAwarded)]):
                for share in award.shares:
                    if share.seat not in cash_outs:
                        amount = self._money(share.amount + self._odd_chips.pop(share.seat, 0))
                        yield f"{names[share.seat]} collected {amount} from {self._pot(award.pot)}"
        for seat, gain in cash_outs.items():
            yield f"{names[seat]} cashed out the hand for {self._money(self._won(seat) + gain)}"

    @property
    def _shown(self) -> dict[Seat, Cards]:
        return {e.seat: e.cards for e in self._hand.events if isinstance(e, ev.CardsShown)}

    def _won(self, seat: Seat) -> Chips:
        return self._totals[seat].won + self._record.settlement.odd_chips.get(seat, 0)

    def _pot(self, number: int) -> str:
        pots = len(self._hand.pots)
        if number == 0:
            return "main pot" if pots > 1 else "pot"
        return f"side pot-{number}" if pots > 2 else "side pot"

    def _summary(self) -> Iterator[str]:
        hand = self._hand
        pot, rake = sum(each.amount for each in hand.pots), rake_of(hand.events)
        yield "*** SUMMARY ***"
        yield f"Total pot {self._money(pot)} | Rake {self._money(rake)}"
        if hand.earlier_boards:
            yield f"Hand was run {'twice' if len(hand.earlier_boards) == 1 else 'three times'}"
        for run, board in zip(_RUNS, (*hand.earlier_boards, hand.board), strict=False):
            if board:
                yield f"{run * bool(hand.earlier_boards)}Board {_bracketed(board)}"
        for each in self._setup.players:
            roles = " (button)" * (each is self._setup.players[-1])
            roles += f" ({each.blind_kind})" * (each.blind_kind in (Blind.SMALL, Blind.BIG))
            who = f"Seat {self._numbers[each.seat]}: {self._names[each.seat]}{roles}"
            yield f"{who} {self._ending(each.seat)}"

    def _ending(self, seat: Seat) -> str:
        won = self._won(seat) and f"({self._money(self._won(seat))})"
        if self._totals[seat].folded:
            street = max(act.street for act in self._hand.view(seat).actions if act.seat == seat)
            return "folded " + ("before Flop", "on the Flop", "on the Turn", "on the River")[street]
        if cards := self._shown.get(seat):
            return f"showed {_bracketed(cards)} and {f'won {won}' if won else 'lost'}"
        return f"collected {won}" if won else "mucked"


def _bracketed(cards: Cards) -> str:
    return f"[{cards_text(cards, ' ')}]"


def _tournament_number(table: str) -> int:
    return tracker_number(hashlib.blake2b(table.encode()).digest())

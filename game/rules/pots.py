"""Main pot and side pots: how they form, who wins each, and how it is split."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from game.cards.card import Cards
from game.cards.ranking import HandValue, Ranking
from game.rules.events import BetReturned, HandRanked, Pot, PotAwarded, Share
from game.rules.player_state import PlayerState, by_rank_and_suit
from game.rules.setup import Chips, Seat
from game.rules.variants import Variant


def return_uncalled_bet(players: Sequence[PlayerState]) -> BetReturned | None:
    *_, second, highest = sorted(players, key=attrgetter("bet"))
    excess = highest.bet - second.bet
    if excess == 0:
        return None
    highest.put_in(-excess)
    return BetReturned(highest.seat, excess)


def form_pots(
    players: Sequence[PlayerState], *, antes_trimmed: bool, dead_money: Chips = 0
) -> tuple[Pot, ...]:
    """Each all-in closes a pot. Folded money stays in, but makes no pot of its own."""
    live = [player for player in players if not player.folded]
    if all(player.stack for player in live):
        everything = dead_money + sum([h.invested for h in players])
        return (Pot(everything, tuple([h.seat for h in live])),)
    stake = {h: h.invested if antes_trimmed else h.invested - h.ante for h in players}
    everything = max(stake.values())
    # Whoever has put in the most among the live players also contests what folders left above it.
    deepest = max(stake[player] for player in live)
    reach = {h: stake[h] if h.all_in and stake[h] < deepest else everything for h in live}
    dead_money += 0 if antes_trimmed else sum(player.ante for player in players)
    pots, taken = [], 0
    for level in sorted(set(reach.values())):
        covered = dead_money + sum(min(amount, level) for amount in stake.values())
        pots.append(Pot(covered - taken, tuple(h.seat for h in live if reach[h] >= level)))
        taken = covered
    return tuple(pots)


def after_rake(pots: Sequence[Pot], rake: Chips, by_pot: Sequence[Chips] = ()) -> list[Pot]:
    """Each pot pays its own part, if it has one. The rest comes from the main pot on."""
    left = [pot.amount for pot in pots]
    for parts in (by_pot, [rake] * len(pots)):
        for number, part in enumerate(parts[: len(pots)]):
            taken = min(part, rake, left[number])
            rake -= taken
            left[number] -= taken
    return [Pot(amount, pot.contenders) for amount, pot in zip(left, pots, strict=True)]


def part_for_run(pot: Pot, run: int, runs: int) -> Pot:
    return Pot(_split(pot.amount, runs)[run], pot.contenders)


class Showdown:
    def __init__(self, variant: Variant, shown: Mapping[Seat, Cards], board: Cards) -> None:
        self._variant, self._shown = variant, shown
        self.ranked = [
            HandRanked(seat, tuple(variant.value(r, cards, board) for r in variant.rankings))
            for seat, cards in shown.items()
        ]
        self._values = {entry.seat: entry.values for entry in self.ranked}

    def award(self, number: int, pot: Pot, mucked: Sequence[Seat]) -> Iterator[PotAwarded]:
        """`mucked` is in order: if all of a pot's players muck, it was the last one's by then."""
        seats = [seat for seat in pot.contenders if seat not in mucked]
        if len(seats) < 2:
            winner = seats[0] if seats else max(pot.contenders, key=mucked.index)
            yield PotAwarded(number, (Share(winner, pot.amount, None),), None, False, None)
            return
        contests = self._contests(seats)
        is_half = len(contests) == 2
        odd_chip_order: list[Seat] = []
        for (ranking, hands), amount in zip(
            contests, _split(pot.amount, len(contests)), strict=True
        ):
            best = max(hand.strength for hand in hands.values())
            winners = [seat for seat, hand in hands.items() if hand.strength == best]
            # Players tied both ways take turns at the odd chips.
            if set(winners) != set(odd_chip_order):
                odd_chip_order = self._odd_chip_order(winners, ranking)
            amounts = zip(odd_chip_order, _split(amount, len(winners)), strict=True)
            shares = tuple(Share(seat, won, hands[seat]) for seat, won in amounts)
            served = amount % len(winners)
            odd_chip_order = odd_chip_order[served:] + odd_chip_order[:served]
            yield PotAwarded(number, shares, ranking, is_half, _runner_up(hands, best))

    def _contests(self, seats: Sequence[Seat]) -> list[tuple[Ranking, dict[Seat, HandValue]]]:
        """Each ranking under which one of this pot's own players has a hand."""
        return [
            (ranking, hands)
            for place, ranking in enumerate(self._variant.rankings)
            if (hands := {seat: value for seat in seats if (value := self._values[seat][place])})
        ]

    def _odd_chip_order(self, winners: list[Seat], ranking: Ranking) -> list[Seat]:
        """From the button's left; at stud, by the highest card, or at low the lowest."""
        if not self._variant.has_up_cards:
            return winners
        extreme = min if ranking.is_low else max
        return sorted(
            winners,
            key=lambda seat: extreme(by_rank_and_suit(c, ranking) for c in self._shown[seat]),
            reverse=not ranking.is_low,
        )


def _split(amount: Chips, ways: int) -> list[Chips]:
    """Even parts; the first few get one odd chip each."""
    each, odd = divmod(amount, ways)
    return [each + (place < odd) for place in range(ways)]


def _runner_up(hands: Mapping[Seat, HandValue], best: int) -> Share | None:
    losers = [seat for seat, hand in hands.items() if hand.strength < best]
    if not losers:
        return None
    seat = max(losers, key=lambda loser: hands[loser].strength)
    return Share(seat, 0, hands[seat])

"""A hand's money by its text alone, added up without the rules and held to its own totals."""

from collections import Counter, defaultdict

from game.files import BadInput
from game.formats.sites.seating import BETS, Lineup
from game.formats.sites.terms import cents_in, written
from game.formats.sites.transcript import Cents, Deed, Transcript

# Where a site does not say what it took, more than this share of the pot, and a big blind for a
# jackpot, means that a line is missing.
MOST_RAKE = 0.1

_TOTALS = {Deed.CALL_TO, Deed.RAISE_TO}


class SiteLedger:
    def __init__(self, transcript: Transcript, lineup: Lineup) -> None:
        self._transcript, self._lineup = transcript, lineup
        self.put_in = {p.name: p.ante + p.dead + p.posted for p in lineup.players}
        self.bet_to: dict[int, Cents] = {}  # each bet's total for the street, by place in `told`
        self.cap = cents_in(transcript.heading.get("cap", "0"))
        self._uncalled = Counter[str]()
        self._sums: defaultdict[Deed, Counter[str]] = defaultdict(Counter)
        self._add_up()
        self.dead_money = self._sums[Deed.DEAD_MONEY].total()
        self.pot = sum(self.put_in.values()) + self.dead_money
        self.won = self._winnings()
        self.rake = self.pot - sum(self.won.values())
        self.cash_outs = self._cash_outs()
        self._check_totals()

    def _add_up(self) -> None:
        bets = {player.name: player.posted for player in self._lineup.players}
        for place, (line, name, said) in enumerate(self._transcript.told):
            deed = said.deed
            if deed in BETS:
                total = said.amount + (0 if deed in _TOTALS else bets[name])
                self.put_in[name] += total - bets[name]
                self.bet_to[place] = bets[name] = total
                if self.put_in[name] > self._lineup.by_name[name].stack:
                    raise BadInput(f"{name} bets more than their stack", line=line)
                if said.reaches_cap:
                    self.cap = self.cap or self.put_in[name]
            elif deed is Deed.STREET:
                self._end_street(bets)
                bets = dict.fromkeys(bets, 0)
            elif said.amount or deed is Deed.TOTAL_POT:
                self._sums[deed][name] += said.amount
        self._end_street(bets)

    def _end_street(self, bets: dict[str, Cents]) -> None:
        *_, second, highest = sorted(bets, key=bets.__getitem__)
        if excess := bets[highest] - bets[second]:
            self._uncalled[highest] += excess
            self.put_in[highest] -= excess

    @property
    def _unreturned(self) -> Counter[str]:
        """The uncalled bets that the site leaves in the pot, for their owners to win."""
        is_won = self._transcript.books.uncalled_is_won
        if is_won is None:
            is_won = max(self._sums[deed].total() for deed in (Deed.COLLECTED, Deed.WON)) > self.pot
        return self._uncalled if is_won and not self._sums[Deed.RETURNED] else Counter()

    def _winnings(self) -> dict[str, Cents]:
        """From the pots. A player who has cashed out collects nothing, but is said to have won."""
        collected, summed_up = self._sums[Deed.COLLECTED], self._sums[Deed.WON]
        returned, unreturned = self._sums[Deed.RETURNED], self._unreturned
        if returned and returned != self._uncalled:
            name = min((returned - self._uncalled) + (self._uncalled - returned))
            says, is_due = written(returned[name]), written(self._uncalled[name])
            raise BadInput(f"it returns {says} to {name}, whose uncalled bet is {is_due}")
        won = {}
        for name in {*collected, *summed_up, *unreturned}:
            amount = summed_up[name] or collected[name]
            if collected[name] > amount:
                says = f"{written(collected[name])}, but its summary says {written(amount)}"
                raise BadInput(f"{name} collects {says}")
            if name not in self.put_in:
                raise BadInput(f"{name} is paid, but takes no part in the hand")
            won[name] = amount - unreturned[name]
        return {name: amount for name, amount in won.items() if amount}

    def _cash_outs(self) -> dict[str, Cents]:
        """What each player has, over what the pots gave them."""
        sums = self._sums
        gained = Counter(sums[Deed.INSURANCE_PAID])
        gained.subtract(sums[Deed.INSURANCE_COST])
        for name, amount in sums[Deed.CASHED_OUT].items():
            gained[name] += amount + sums[Deed.COLLECTED][name] - self.won.get(name, 0)
        if strangers := gained.keys() - self.put_in.keys():
            raise BadInput(f"{min(strangers)} is paid, but takes no part in the hand")
        return {name: amount for name, amount in gained.items() if amount}

    def _check_totals(self) -> None:
        books, sums = self._transcript.books, self._sums
        pot, paid = written(self.pot), written(self.pot - self.rake)
        if self.pot and not (sums[Deed.COLLECTED] or sums[Deed.WON]):
            raise BadInput("it stops before the pot is paid")
        for name, staked in sums[Deed.STAKED].items():
            if staked not in (own := self.put_in.get(name, 0), own + self._uncalled[name]):
                raise BadInput(f"{name}'s bets add up to {written(own)}, not {written(staked)}")
        if books.states_pot:
            if not sums[Deed.TOTAL_POT]:
                raise BadInput("it stops before its summary")
            stated = sums[Deed.TOTAL_POT].total()
            counted = self.pot + self._unreturned.total() - self.rake * books.pot_is_after_fees
            if stated != counted:
                raise BadInput(f"its pot adds up to {written(counted)}, not {written(stated)}")
        if books.states_all_fees:
            least = most = sums[Deed.FEE].total()
            dead_blinds = sum(player.dead for player in self._lineup.players)
            if books.may_keep_dead_blinds and self.rake == most + dead_blinds:
                return
        elif books.takes_rake and "tournament" not in self._transcript.heading:
            saw_flop = any(told.said.deed is Deed.STREET for told in self._transcript.told)
            least, most = 0, int(MOST_RAKE * self.pot) + self._lineup.small_bet * saw_flop
        else:
            least = most = 0
        if not least <= self.rake <= most:
            fees = f" and takes {written(most)}" * bool(books.states_all_fees and most)
            raise BadInput(f"it pays {paid}{fees} from a pot of {pot}")

"""Who was dealt in and in what order, their forced bets, and the stakes. All amounts are cents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from game.files import BadInput
from game.formats.sites.terms import cents_in, game_in
from game.formats.sites.transcript import Cents, Deed, Statement, Told, Transcript
from game.rules.setup import Betting, Blind
from game.wording import counted

_LIVE = {
    Deed.SMALL_BLIND: Blind.SMALL,
    Deed.BIG_BLIND: Blind.BIG,
    Deed.BOTH_BLINDS: Blind.LATE,
    Deed.LATE_BLIND: Blind.LATE,
    Deed.BUTTON_BLIND: Blind.BUTTON,
    Deed.STRADDLE: Blind.STRADDLE,
}
_POSTS = {*_LIVE, Deed.ANTE, Deed.DEAD_BLIND}
BETS = {Deed.BRING_IN, Deed.CALL, Deed.BET, Deed.CALL_TO, Deed.RAISE_TO}
ACTIONS = BETS | {Deed.FOLD, Deed.CHECK}
_TAKES_PART = _POSTS | ACTIONS


@dataclass(slots=True)
class Entrant:
    name: str
    stack: Cents
    ante: Cents = 0
    dead: Cents = 0
    posted: Cents = 0  # the live blind, as far as the stack covered it
    blind: Cents = 0  # at its full size
    kind: Blind | None = None

    @property
    def is_all_in(self) -> bool:
        return self.ante + self.dead + self.posted >= self.stack


def name_short_posts(transcript: Transcript) -> None:
    """Before the deal, some sites write only "all in" for an ante or a blind posted short."""
    told = transcript.told
    deal = next((place for place, each in enumerate(told) if each.said.deed is Deed.DEALT), 0)
    for place, (line, name, said) in enumerate(told[:deal]):
        if said.deed is Deed.BET:
            antes = {t.player: t.said.amount for t in told[:deal] if t.said.deed is Deed.ANTE}
            if name not in antes and said.amount <= max(antes.values(), default=0):
                deed = Deed.ANTE
            else:
                deed = Deed.BIG_BLIND if _poster(told, Deed.SMALL_BLIND) else Deed.SMALL_BLIND
            told[place] = Told(line, name, Statement(deed, said.amount))


class Lineup:
    def __init__(self, transcript: Transcript) -> None:
        self._heading = heading = transcript.heading
        self._books = transcript.books
        if "game" not in heading:
            raise BadInput("its heading names no game")
        self.variant, self.betting = game_in(heading["game"])
        self._low, self._high = (cents_in(heading.get(key, "0")) for key in ("low", "high"))
        posts = [told for told in transcript.told if told.said.deed in _POSTS]
        self.players = self._in_order(transcript, posts)
        self.by_name = {player.name: player for player in self.players}
        self.small_blind = self.big_blind = 0
        self._post(posts)
        self.small_bet, self.big_bet = self._bet_sizes(transcript.told)

    @property
    def antes_are_equal(self) -> bool:
        """Then a player who is short of the ante wins only that much of each."""
        ante = max(player.ante for player in self.players)
        return all(not p.dead and p.ante == min(ante, p.stack) for p in self.players)

    def _in_order(self, transcript: Transcript, posts: Sequence[Told]) -> list[Entrant]:
        """From the button's left. A player who does nothing at all is sitting out."""
        seats = transcript.seats
        active = {told.player for told in transcript.told if told.said.deed in _TAKES_PART}
        if strangers := active - seats.keys():
            raise BadInput(f"{min(strangers)[:40]} plays, but has no seat and stack")
        if len(active) == 1:
            raise BadInput("it was never dealt: only one player took part")
        if not 2 <= len(active) <= self.variant.max_seats:
            takes = f"{self.variant.name} takes 2 to {self.variant.max_seats}"
            raise BadInput(f"{counted(len(active), 'player')} took part, and {takes}")
        chairs = list(seats)
        if not transcript.books.seats_are_in_order:
            chairs.sort(key=lambda name: seats[name].number)
        names = [name for name in chairs if name in active]
        first = 0 if self.variant.has_up_cards else self._first(transcript, chairs, names, posts)
        return [Entrant(name, seats[name].stack) for name in names[first:] + names[:first]]

    def _first(
        self, transcript: Transcript, chairs: list[str], names: list[str], posts: Sequence[Told]
    ) -> int:
        """The blinds tell, where the button is on an empty seat or is not given."""
        button = self._heading.get("dealer")
        if number := self._heading.get("button"):
            button = next((n for n in chairs if transcript.seats[n].number == int(number)), None)
        small, big = (_poster(posts, deed) for deed in (Deed.SMALL_BLIND, Deed.BIG_BLIND))
        if len(names) == 2 and (small or big):
            return names.index(big) if big else 1 - names.index(small)
        if button in names:
            return (names.index(button) + 1) % len(names)
        if not big:
            if not small:
                raise BadInput("it does not say who has the button")
            return names.index(small)
        before = names.index(big) - 1
        return before % len(names) if names[before] == small else before + 1

    def _post(self, posts: Sequence[Told]) -> None:
        for _, name, said in posts:
            if said.deed is Deed.ANTE:
                self.by_name[name].ante += said.amount
        small, big = (_poster(posts, deed) for deed in (Deed.SMALL_BLIND, Deed.BIG_BLIND))
        order = list(self.by_name)
        if small and big and len(order) > 2 and order.index(small) > order.index(big):
            small = ""  # a missed one, since the hand's own comes before the big blind
        self._size_blinds(posts, small, big)
        for _, name, said in posts:
            player, deed, amount = self.by_name[name], said.deed, said.amount
            if deed is Deed.SMALL_BLIND and name != small:
                deed = Deed.LATE_BLIND if self._books.late_small_blind_is_live else Deed.DEAD_BLIND
            elif deed is Deed.BIG_BLIND and name != big:
                deed = Deed.BOTH_BLINDS if amount > self.big_blind else Deed.LATE_BLIND
            elif deed is Deed.LATE_BLIND and amount == self.big_blind + self.small_blind:
                deed = Deed.BOTH_BLINDS
            if deed is Deed.DEAD_BLIND:
                player.dead += amount
            elif deed is Deed.BOTH_BLINDS:
                is_live = amount >= self.big_blind or player.ante + amount >= player.stack
                live = min(amount, self.big_blind) if is_live else 0
                player.dead += amount - live
                player.posted, player.kind = live, Blind.LATE if live else None
            elif deed is Deed.STRADDLE:
                player.posted, player.kind = amount, Blind.STRADDLE
            elif deed in _LIVE:
                player.posted, player.kind = player.posted + amount, _LIVE[deed]
        for player in self.players:
            player.blind = max(player.posted, self.big_blind * (player.kind is Blind.BIG))
            if player.ante + player.dead + player.posted > player.stack or not player.stack:
                raise BadInput(f"{player.name} posts more than their stack")
        if not big and not self.variant.has_up_cards:
            self._stand_in_for_the_big_blind(small)

    def _size_blinds(self, posts: Sequence[Told], small: str, big: str) -> None:
        """The posts tell, unless they were short. A limit game's heading may give its bets."""

        def posted(name: str, deed: Deed) -> tuple[Cents, bool]:
            found = (told.said for told in posts if told.player == name)
            amount = next((each.amount for each in found if each.deed is deed), 0)
            return amount, bool(name) and amount + self.by_name[name].ante < self.by_name[
                name
            ].stack

        self.small_blind, small_is_whole = posted(small, Deed.SMALL_BLIND)
        self.big_blind, big_is_whole = posted(big, Deed.BIG_BLIND)
        if not big_is_whole:
            gives_bets = self.betting is Betting.FIXED_LIMIT and self.small_blind != self._low
            stated = self._low if gives_bets else self._high
            self.big_blind = max(self.big_blind, stated or 2 * self.small_blind * small_is_whole)

    def _stand_in_for_the_big_blind(self, small: str) -> None:
        """One who is all in on the ante still sets the price. With none, the small one does."""
        place = 0 if len(self.players) == 2 else int(bool(small) or self.players[0].is_all_in)
        for player in self.players[place], self.players[0]:
            if player.is_all_in and not player.kind and self.big_blind:
                player.kind, player.blind = Blind.BIG, self.big_blind
                return
        if small:
            self.by_name[small].kind = Blind.BIG

    def _bet_sizes(self, told: Sequence[Told]) -> tuple[Cents, Cents]:
        low, high, players = self._low, self._high, self.players
        button_blind = next((p.blind for p in players if p.kind is Blind.BUTTON), 0)
        blind = self.big_blind or button_blind or max(p.blind or p.ante for p in players)
        if self.betting is not Betting.FIXED_LIMIT:
            least = min(blind, high or blind)
            return least, least
        if low and (self.variant.has_up_cards or high > blind):
            return low, high
        big_bet = _first_big_bet(told)  # blinds of 0.06 and 0.12 go with bets of 0.12 and 0.25
        return blind, big_bet if big_bet // 2 == blind else 2 * blind


def _first_big_bet(told: Sequence[Told]) -> Cents:
    from_the_turn = dropwhile(lambda each: each.said.street < 2, told)
    return next((said.amount for _, _, said in from_the_turn if said.deed is Deed.BET), 0)


def _poster(posts: Sequence[Told], deed: Deed) -> str:
    return next((told.player for told in posts if told.said.deed is deed), "")

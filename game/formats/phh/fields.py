"""A history's fields, checked, and the setup that they describe."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, TypeAlias
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct, field

from game.cards.card import Cards, parse_cards
from game.files import BadInput, checked
from game.formats.record import HandSource, Settlement
from game.names import printable
from game.rules.setup import Betting, Blind, Chips, HandSetup, PlayerSetup, Rake, Stakes
from game.rules.variants import VARIANTS, Variant, variant_named

_BETTINGS = {"N": Betting.NO_LIMIT, "P": Betting.POT_LIMIT, "F": Betting.FIXED_LIMIT}
DRAW_GAMES = ("N2L1D", "F2L3D", "FB")


def betting_of(code: str) -> Betting:
    return _BETTINGS[code[0]]


def code_for(variant: Variant, betting: Betting) -> str:
    """Where no code has this betting, our `_betting` field goes with the game's first."""
    codes = variant.phh_codes
    return next((code for code in codes if betting_of(code) is betting), codes[0])


Money: TypeAlias = Decimal

LARGEST_AMOUNT = 10**12
MOST_DECIMALS = 4
UNKNOWN_STACK = 100 * LARGEST_AMOUNT  # stands for `inf`: nobody can put it all-in

# The specification's fields that describe the occasion, and have no bearing on the play.
DESCRIPTIVE = frozenset(
    {"author", "event", "url", "venue", "address", "city", "region", "postal_code", "country"}
    | {"day", "month", "year", "time", "time_zone", "time_zone_abbreviation", "hand", "level"}
    | {"seats", "seat_count", "table", "currency", "currency_symbol", "time_limit", "time_banks"}
)


_ONE_FOR_EACH_PLAYER = (
    *("antes", "blinds_or_straddles", "finishing_stacks", "winnings", "players"),
    *("_blind_kinds", "_odd_chips", "_cash_outs"),
)


class Fields(Struct, frozen=True):
    variant: str
    antes: list[Money]
    starting_stacks: list[Money]
    actions: list[str]
    blinds_or_straddles: list[Money] | None = None
    bring_in: Money | None = None
    small_bet: Money | None = None
    big_bet: Money | None = None
    min_bet: Money | None = None
    ante_trimming_status: bool = False
    finishing_stacks: list[Money] | None = None
    winnings: list[Money] | None = None
    players: list[str] | None = None
    hero: Annotated[int, Meta(ge=1)] | None = field(name="_hero", default=None)
    betting: Betting | None = field(name="_betting", default=None)
    rake: Money = field(name="_rake", default=Decimal(0))
    raise_cap: Annotated[int, Meta(ge=0)] | None = field(name="_raise_cap", default=None)
    heads_up_uncapped: bool = field(name="_heads_up_uncapped", default=False)
    dead_small_blind: Money = field(name="_dead_small_blind", default=Decimal(0))
    wraparound: bool = field(name="_wraparound", default=False)
    blind_kinds: list[str] | None = field(name="_blind_kinds", default=None)
    runs: Annotated[int, Meta(ge=1, le=3)] = field(name="_runs", default=1)
    dead_money: Money = field(name="_dead_money", default=Decimal(0))
    cap: Money | None = field(name="_cap", default=None)
    chip: Money | None = field(name="_chip", default=None)
    rake_by_pot: list[Money] = field(name="_rake_by_pot", default_factory=list)
    odd_chips: list[Money] | None = field(name="_odd_chips", default=None)
    cash_outs: list[Money] | None = field(name="_cash_outs", default=None)

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Fields":
        fields = checked(data, cls, None)
        for key in _ONE_FOR_EACH_PLAYER:
            entries = getattr(fields, key.removeprefix("_"))
            if entries is not None and len(entries) != len(fields.starting_stacks):
                raise BadInput("it needs one entry for each starting stack", key=key)
        if fields.hero and fields.hero > len(fields.starting_stacks):
            raise BadInput("there is no such player in the hand", key="_hero")
        return fields

    @property
    def amounts(self) -> list[Money]:
        """Those that a hand is played with. Finishing stacks only report on it."""
        single = self.bring_in, self.small_bet, self.big_bet, self.min_bet, self.dead_small_blind
        listed = *self.antes, *self.starting_stacks, *(self.blinds_or_straddles or ())
        sites = self.dead_money, self.cap, self.chip, *self.rake_by_pot
        extras = *(self.odd_chips or ()), *(self.cash_outs or ())
        return [*listed, self.rake, *extras, *(a for a in (*single, *sites) if a is not None)]


def source_in(data: Mapping[str, Any]) -> HandSource | None:
    """These only describe the hand, so one that is amiss is left out."""

    def text(key: str) -> str:
        return printable(value)[:80] if isinstance(value := data.get(key), str) else ""

    if not text("_site"):
        return None
    cards: Cards = ()
    with suppress(BadInput):
        cards = parse_cards(text("_unclaimed_cards"))
    return HandSource(
        site=text("_site"),
        hand_id=text("_hand_id"),
        table=text("_table"),
        time=time_of(data),
        currency=currency_of(data) or "",
        is_tournament=data.get("_tournament") is True,
        unclaimed_cards=cards,
    )


def currency_of(data: Mapping[str, Any]) -> str | None:
    """A code such as EUR, or empty for chips. None for a hand that is no site's and names none."""
    if data.get("_tournament") is True:
        return ""
    if isinstance(code := data.get("currency"), str):
        return printable(code).strip().upper()[:80]
    return "" if data.get("_site") else None


def time_of(data: Mapping[str, Any]) -> datetime | None:
    time = None
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        time = datetime.combine(date(data["year"], data["month"], data["day"]), data["time"])
        time = time.replace(tzinfo=ZoneInfo(data["time_zone"]))
    return time


def usual_blind_kinds(listed: Sequence[Money | Chips]) -> list[Blind | None]:
    """What the entries of `blinds_or_straddles` are taken for."""
    posted = [place for place, amount in enumerate(listed) if amount > 0]
    kinds = dict.fromkeys(posted, Blind.STRADDLE)
    if len(posted) > 1 and listed[posted[0]] <= listed[posted[1]]:
        kinds[posted.pop(0)] = Blind.SMALL
    kinds |= dict.fromkeys(posted[:1], Blind.BIG)
    kinds |= {place: Blind.BUTTON for place, amount in enumerate(listed) if amount < 0}
    return [kinds.get(place) for place in range(len(listed))]


def chips_per_unit(amounts: Iterable[Money]) -> int:
    """The rules count whole chips, so a hand with cents in it is played in cents."""
    decimals = 0
    for amount in amounts:
        if amount.is_nan() or (amount.is_finite() and amount.copy_abs() > LARGEST_AMOUNT):
            raise BadInput(f"{amount} is not an amount from 0 to {LARGEST_AMOUNT:,}")
        if amount.is_finite() and amount != amount.to_integral_value():
            if amount != round(amount, MOST_DECIMALS):
                raise BadInput(f"{amount} has more than {MOST_DECIMALS} decimal places")
            decimals = max(decimals, 2 if amount == round(amount, 2) else MOST_DECIMALS)
    return int(10**decimals)


class SetupReader:
    def __init__(self, fields: Fields, scale: int) -> None:
        self._fields, self._scale = fields, scale

    def setup(self) -> HandSetup:
        fields = self._fields
        variant, betting = self._game()
        if not 2 <= len(fields.starting_stacks) <= variant.max_seats:
            cause = f"{variant.name} takes 2 to {variant.max_seats} players"
            raise BadInput(cause, key="starting_stacks")
        return HandSetup(
            variant=variant,
            stakes=self._stakes(variant, betting),
            players=self._players(variant),
            rake=Rake(
                drop=self._chips("_rake", fields.rake),
                by_pot=tuple(self._chips("_rake_by_pot", part) for part in fields.rake_by_pot),
            ),
            antes_trimmed=fields.ante_trimming_status,
            dead_small_blind=self._chips("_dead_small_blind", fields.dead_small_blind),
            dead_money=self._chips("_dead_money", fields.dead_money),
            runs=fields.runs,
        )

    def settlement(self, setup: HandSetup) -> Settlement:
        def by_seat(amounts: Iterable[Money] | None) -> dict[int, Chips]:
            listed = enumerate(amounts or ())
            return {seat: int(a * self._scale) for seat, a in listed if a and a.is_finite()}

        fields = self._fields
        stacks = zip(fields.starting_stacks, setup.players, strict=True)
        return Settlement(
            over_the_cap=by_seat(had - Decimal(each.stack) / self._scale for had, each in stacks),
            odd_chips=by_seat(fields.odd_chips),
            cash_outs=by_seat(fields.cash_outs),
        )

    def _game(self) -> tuple[Variant, Betting]:
        code = self._fields.variant.strip().upper()
        if code in DRAW_GAMES:
            raise BadInput(f"{code} is a draw game, and those are unsupported", key="variant")
        games = {each: key for key, variant in VARIANTS.items() for each in variant.phh_codes}
        if code not in games:
            raise BadInput(f"'{code}' is not one of {', '.join(games)}", key="variant")
        variant = variant_named(games[code], wraparound=self._fields.wraparound)
        return variant, self._fields.betting or betting_of(code)

    def _stakes(self, variant: Variant, betting: Betting) -> Stakes:
        fields = self._fields
        if betting is Betting.FIXED_LIMIT:
            small = self._chips("small_bet", fields.small_bet, least=1)
            big = self._chips("big_bet", fields.big_bet, least=small)
        elif fields.min_bet is None and fields.betting and fields.small_bet:
            small = big = self._chips("small_bet", fields.small_bet, least=1)
        else:
            small = big = self._chips("min_bet", fields.min_bet, least=1)
        bring_in = self._chips("bring_in", fields.bring_in, least=1) if variant.has_up_cards else 0
        if bring_in >= small:
            raise BadInput("it must be less than the small bet", key="bring_in")
        return Stakes(
            betting=betting,
            small_bet=small,
            big_bet=big,
            bring_in=bring_in,
            raise_cap=fields.raise_cap,
            heads_up_uncapped=fields.heads_up_uncapped,
            open_pair_doubles=True,  # rooms differ, and a history does not say
        )

    def _players(self, variant: Variant) -> tuple[PlayerSetup, ...]:
        fields, count = self._fields, len(self._fields.starting_stacks)
        antes = [self._chips("antes", ante) for ante in fields.antes]
        no_blinds: list[tuple[Chips, Blind | None]] = [(0, None)] * count
        blinds = no_blinds if variant.has_up_cards else self._blinds()
        if count == 2:  # then, and only then, PHH lists the forced bets in reverse
            antes, blinds = antes[::-1], blinds[::-1]
        stacks = [
            UNKNOWN_STACK * self._scale
            if stack == Decimal("inf")
            else self._chips("starting_stacks", stack, least=1)
            for stack in fields.starting_stacks
        ]
        if fields.cap is not None:
            stacks = [min(stack, self._chips("_cap", fields.cap, least=1)) for stack in stacks]
        return tuple(
            PlayerSetup(seat=seat, stack=stack, ante=ante, blind=blind, blind_kind=kind)
            for seat, (stack, ante, (blind, kind)) in enumerate(
                zip(stacks, antes, blinds, strict=True)
            )
        )

    def _blinds(self) -> list[tuple[Chips, Blind | None]]:
        listed = self._fields.blinds_or_straddles
        if listed is None:
            raise BadInput("this game needs it", key="blinds_or_straddles")
        kinds = usual_blind_kinds(listed)
        for place, name in enumerate(self._fields.blind_kinds or ()):
            kinds[place] = kinds[place] and checked(name, Blind, None, "_blind_kinds")
        return [
            (self._chips("blinds_or_straddles", abs(amount)), kind)
            for amount, kind in zip(listed, kinds, strict=True)
        ]

    def _chips(self, key: str, amount: Money | None, least: Chips = 0) -> Chips:
        if amount is None:
            raise BadInput("this game needs it", key=key)
        if not amount.is_finite() or amount * self._scale < least:
            raise BadInput(f"{amount} is not a possible amount here", key=key)
        return int(amount * self._scale)

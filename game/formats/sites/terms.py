"""Amounts, cards, games and times, in any of the ways that sites write them."""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from game.cards.card import Cards, parse_cards
from game.files import BadInput
from game.formats.phh.fields import LARGEST_AMOUNT
from game.formats.sites.transcript import Cents
from game.rules.setup import Betting
from game.rules.variants import VARIANTS, Variant

_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR", "₮": "USDT"}
_SIGN = "[$€£¥￥₹₮\ufffd]"
_GAP = "(?:[ '’\u202f]|Â?\xa0)"  # Â is left by saving a no-break space twice over
_CODE = "USD|EUR|GBP|CAD|CNY|INR|SEK"
AMOUNT = (
    rf"{_SIGN}?\d+(?:[.,]\d+|{_GAP}\d{{3}}(?!\d))*+(?:{_GAP}?{_SIGN})?(?: (?:{_CODE}|[Cc]hips))?"
)
_NUMBER = re.compile(r"(\d{1,15}|[1-9]\d{0,2}(?:([., ])\d{3})(?:\2\d{3}){0,4})(?:[.,](\d\d?))?")
_INDIAN = re.compile(r"(?<=\d),(?=(?:\d\d,)+\d{3}(?!\d))")  # 1,00,000
_AROUND_A_NUMBER = re.compile(r"^\D+|\D+$")


@lru_cache(maxsize=4096)
def cents_in(text: str) -> Cents:
    """Three digits after a point or a comma are thousands, and one or two are cents."""
    digits = re.sub(_GAP, " ", _AROUND_A_NUMBER.sub("", text))
    found = _NUMBER.fullmatch(digits) or _NUMBER.fullmatch(_INDIAN.sub("", digits).replace(",", ""))
    if not found or (found.string != digits and not _INDIAN.search(digits)) or "-" in text:
        raise BadInput(f"'{text[:30]}' is not an amount")
    whole = int(re.sub(r"\D", "", found[1]))
    if whole > LARGEST_AMOUNT:
        raise BadInput(f"{text} is not an amount from 0 to {LARGEST_AMOUNT:,}")
    return 100 * whole + int((found[3] or "").ljust(2, "0"))


def written(amount: Cents) -> str:
    return f"{amount / 100:.2f}".removesuffix(".00")


def currency_in(text: str) -> str:
    code = re.search(_CODE, text)
    return code[0] if code else next((c for sign, c in _CURRENCIES.items() if sign in text), "")


def sign_of(currency: str) -> str:
    return next((sign for sign, code in _CURRENCIES.items() if code == currency), "")


# 888's Swedish client writes ess, dam and knekt.
_SWEDISH = {"e": "A", "d": "Q", "kn": "J"}
_SWEDISH_RANK = re.compile(r"\b(E|D|Kn)(?=[cdhs]\b)")


@lru_cache(maxsize=4096)
def cards_in(text: str) -> Cards:
    plain = _SWEDISH_RANK.sub(lambda rank: _SWEDISH[rank[0].lower()], text)
    return parse_cards(re.sub(r"[][]", " ", plain))


_HI_LO = r"(?:[ /]?8\b|.{0,12}?(?:hi(?:gh)?[ /-]?lo|h/?l\b|8 or better))"
# The first that is found counts. None is a game that we do not deal.
_GAMES = [
    (None, r"(?:[5-7]|five|six)[ -]?cards? omaha|omaha[ -]?[56]\b|PLO-?[56]|(?:5|five).card stud"),
    (None, r"(?:swap|split|showtime) hold'?em"),
    ("shortdeck", r"short ?deck|6\+ ?hold|six plus|hold'?em 6\+"),
    ("omaha8", rf"(?:omaha|PLO){_HI_LO}"),
    ("omaha", r"omaha|\bPLO\b"),
    ("razz", r"\brazz\b"),
    ("stud8", rf"stud{_HI_LO}"),
    ("stud", r"stud\b|7card"),
    ("holdem", r"hold ?['’]?em"),
    (None, r"(?:(?:triple|single|5 card) )?draw(?: [2A]-[57])?(?: lowball)?"),
    (None, r"courchevel|badugi|irish|pineapple|fusion"),
]
_BETTINGS = {
    Betting.NO_LIMIT: r"no[ -]?limit|\bNL\b",
    Betting.POT_LIMIT: r"pot[ -]?limit|\bPLO?\b",
    Betting.FIXED_LIMIT: r"limit|\b[FS]?L\b",
}


@lru_cache(maxsize=256)
def game_in(text: str) -> tuple[Variant, Betting]:
    """A mixed game names this hand's in brackets. Unstated betting is the game's usual one."""
    for part in reversed(text.split("(")):
        for key, pattern in _GAMES:
            if found := re.search(pattern, part, re.IGNORECASE):
                if key is None:
                    raise BadInput(f"{found[0]} is not a game that we deal")
                return VARIANTS[key], _betting_in(part + text, VARIANTS[key])
    raise BadInput(f"'{text.strip()[:60]}' is not a game that we deal")


def _betting_in(text: str, variant: Variant) -> Betting:
    for betting, pattern in _BETTINGS.items():
        if re.search(pattern, text, re.IGNORECASE):
            return betting
    if variant.has_up_cards:
        return Betting.FIXED_LIMIT
    return Betting.POT_LIMIT if variant.hole_cards_used else Betting.NO_LIMIT


_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?(?:\.\d+)? ?(?P<zone>[A-Z]+)?"
_TIMES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)[ T-]+{_CLOCK}",
        rf"(?P<day>\d\d?)[ /-](?P<month>\w{{2,3}})[ /-](?P<year>\d{{4}}) {_CLOCK}",
        rf"(?P<month>[A-Za-z]{{3}})[a-z]* (?P<day>\d\d?),? {_CLOCK} (?P<year>\d{{4}})",
    )
]
_ZONES = {
    name: zone
    for zone, names in {
        "UTC": "UTC GMT Z",
        "America/New_York": "ET EST EDT",
        "America/Chicago": "CT",
        "America/Denver": "MT",
        "America/Los_Angeles": "PT",
        "America/Sao_Paulo": "BRT",
        "Europe/Lisbon": "WET",
        "Europe/London": "BST",
        "Europe/Paris": "CET CEST",
        "Europe/Helsinki": "EET EEST",
        "Europe/Moscow": "MSK",
        "Australia/Sydney": "AET",
    }.items()
    for name in names.split()
}


def time_in(text: str) -> datetime | None:
    """With its zone, if it names one that we know. A hand is read even if its time cannot be."""
    for pattern in _TIMES:
        if found := pattern.search(text):
            with suppress(ValueError):
                month, zone = found["month"], _ZONES.get(found["zone"])
                return datetime(
                    int(found["year"]),
                    int(month) if month.isdigit() else _MONTHS.index(month.lower()) + 1,
                    int(found["day"]),
                    int(found["hour"]),
                    int(found["minute"]),
                    int(found["second"] or 0),
                    tzinfo=ZoneInfo(zone) if zone else None,
                )
    return None

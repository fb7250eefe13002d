"""Knowing a hand again, in whatever file it comes back.

Text for trackers drops much of a hand, so it cannot give the same fingerprint. Its hand number
holds the start of the fingerprint, and that short one stands for the hand when it is read back.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any

from game.files import BadInput
from game.formats.phh.reading import words_of

WHOLE_BYTES, SHORT_BYTES = 16, 6

# Fifteen digits, which is more than the site's own have: a tracker must not mix them up.
_OUR_NUMBERS = range(10**14, 10**14 + 256**SHORT_BYTES)
_FIFTEEN_DIGITS = re.compile(r"[0-9]{15}")


def fingerprint(data: Mapping[str, Any]) -> bytes:
    """Of a hand's PHH fields. It is the same however the file was spaced, ordered or saved.

    A site's hand is the same whoever's file it comes from, so the cards seen are no part of it.
    """
    if short := _in_our_number(data):
        return short
    written = data["actions"]
    if "_site" in data:
        written = [action for action in written if " dh " not in action and " sm" not in action]
        data = {key: data.get(key) for key in ("_site", "_hand_id", "players", "starting_stacks")}
    actions = [words for action in written if (words := words_of(action))]
    try:
        text = json.dumps({**data, "actions": actions}, sort_keys=True, default=str)
    except (ValueError, RecursionError):
        raise BadInput("one of its fields is too large or too deeply nested") from None
    return hashlib.blake2b(text.encode(), digest_size=WHOLE_BYTES).digest()


def tracker_number(mark: bytes) -> int:
    """The number that a hand with this fingerprint is exported under."""
    return _OUR_NUMBERS[int.from_bytes(mark[:SHORT_BYTES])]


def _in_our_number(data: Mapping[str, Any]) -> bytes | None:
    number = data.get("_hand_id") if data.get("_site") == "PokerStars" else None
    if (
        isinstance(number, str)
        and _FIFTEEN_DIGITS.fullmatch(number)
        and int(number) in _OUR_NUMBERS
    ):
        return _OUR_NUMBERS.index(int(number)).to_bytes(SHORT_BYTES)
    return None

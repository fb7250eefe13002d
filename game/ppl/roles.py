"""The functions that the table calls by name."""

from collections.abc import Mapping
from enum import StrEnum

from game.ppl.machine import Function


class Role(StrEnum):
    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"
    PREFOLD = "prefold"
    OPPONENTS = "prwin_number_of_opponents"
    ON_STARTUP = "ini_function_on_startup"
    ON_CONNECTION = "ini_function_on_connection"
    ON_HAND = "ini_function_on_handreset"
    ON_STREET = "ini_function_on_new_round"
    ON_MY_TURN = "ini_function_on_my_turn"
    ON_HEARTBEAT = "ini_function_on_heartbeat"


STREET_ROLES = (Role.PREFLOP, Role.FLOP, Role.TURN, Role.RIVER)
NEVER_RUN = {
    f"f${name}"
    for name in (
        "sitin",
        "sitout",
        "leave",
        "close",
        "rebuy",
        "rematch",
        "autopost",
        "chat",
        "delay",
    )
}


def assign_roles(functions: Mapping[str, Function]) -> dict[Role, Function]:
    """With no `f$preflop`, a section such as `f$Tight_Flop` stands for `f$flop`."""
    named = {name.lower(): function for name, function in functions.items()} | dict(functions)
    roles = {role: named[f"f${role}"] for role in Role if f"f${role}" in named}
    if Role.PREFLOP not in roles:
        roles |= {
            role: function
            for role in (*STREET_ROLES, Role.PREFOLD, Role.OPPONENTS)
            for name, function in functions.items()
            if name.lower().endswith(f"_{role}")
        }
    return roles
